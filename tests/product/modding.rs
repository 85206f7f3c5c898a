//! The modding tutorial works, and `docs/modding-reference.md` has every field and verb.

use std::collections::BTreeSet;
use std::fs;

use tempfile::TempDir;

use crate::program::{is_full, project, run_in, run_with, sweep_in};

fn page(name: &str) -> String {
    fs::read_to_string(project().join("docs").join(name)).unwrap()
}

#[test]
fn following_the_walk_through_gives_its_fixture_and_all_that_it_says() {
    let (manual, home) = (page("modding-as-text.md"), TempDir::new().unwrap());
    let run = |call: &str| run_in(home.path(), &format!("{call} --data my-mod"));
    let wins = |bot: &str| {
        let runs = run(&format!("sim golem --bot {bot} --runs 20 --json")).json()["runs"].take();
        runs.as_array().unwrap().iter().filter(|run| run["won"] == true).count()
    };
    let files = run("new boss golem --json").json()["files"].take();
    let mut reports = Vec::new();
    for listing in manual.split("```diff\n--- ").skip(1) {
        let (path, lines) = listing.split("```").next().unwrap().split_once('\n').unwrap();
        let without = |mark| {
            let kept = lines.lines().filter(|line| !line.starts_with(mark));
            String::from_iter(kept.flat_map(|line| [&line[1..], "\n"]))
        };
        let file = home.path().join("my-mod").join(path);
        let text = fs::read_to_string(&file).unwrap();
        assert_eq!(text.matches(&without('+')).count(), 1, "{lines}");
        fs::write(file, text.replace(&without('+'), &without('-'))).unwrap();
        reports.extend(Some(run("check")).filter(|check| check.code != 0).map(|check| check.out));
    }
    assert!(manual.contains(&format!("```text\n{}```", reports[0])), "{}", reports[0]);
    assert_eq!(run("check").code, 0);
    assert!(wins("masher") < 5 && wins("average") > 10);
    for path in files.as_array().unwrap().iter().map(|file| file.as_str().unwrap()) {
        let made = fs::read_to_string(home.path().join("my-mod").join(path)).unwrap();
        expect_test::expect_file![project().join("tests/fixtures/walk-through").join(path)]
            .assert_eq(&made);
    }
    assert_eq!(run("prove golem --sample 29 --json").json()["fair"], true);
}

#[test]
fn an_export_passes_check_plays_the_same_and_is_never_overwritten() {
    let home = TempDir::new().unwrap();
    let run = |call: &str| run_in(home.path(), call);
    assert!(run("export all --json").json()["written"].as_u64() > Some(100));
    assert_eq!(run("check --data all").code, 0);
    for fight in ["tannur", "yard-drill"] {
        assert_eq!(
            run(&format!("sim {fight} --json --data all")).json(),
            run(&format!("sim {fight} --json")).json()
        );
    }
    assert_eq!(run("export all --json").json()["written"], 0);

    let [edited, removed] =
        ["levels/yard.ron", "assets/dummy.ron"].map(|file| home.path().join("all").join(file));
    fs::write(&edited, "my work").unwrap();
    fs::remove_file(&removed).unwrap();
    let refused = run("export all");
    assert!(
        refused.code == 1 && refused.err.contains("yard.ron: it is there already"),
        "{}",
        refused.err
    );
    assert_eq!((&*fs::read_to_string(edited).unwrap(), removed.exists()), ("my work", false));
}

#[test]
fn new_takes_any_fair_name_and_never_replaces_or_strays() {
    let home = TempDir::new().unwrap();
    let new = |name| run_with(home.path(), &["new", "boss", name, "--data", "my mod", "--json"]);
    assert_eq!(new("Djinné Queen").json()["id"], "djinné-queen");
    assert_eq!(new("starter_2").json()["id"], "starter_2");
    let listed = run_with(home.path(), &["list", "--data", "my mod"]).out;
    assert!(listed.find("Djinné Queen").unwrap() < listed.find("Starter 2").unwrap());
    for (name, code) in
        [("starter_2", 1), ("tannur", 1), ("menu", 1), ("../up", 2), ("a\"b", 2), ("", 2)]
    {
        assert_eq!(new(name).code, code, "{name}");
    }
    assert_eq!(run_in(home.path(), "new boss golem").code, 2);
    let files = walkdir::WalkDir::new(home.path()).into_iter().map(Result::unwrap);
    assert_eq!(files.filter(|entry| entry.file_type().is_file()).count(), 6);
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| !letter.is_alphanumeric() && letter != '_')
        .filter(|word| !word.is_empty())
}

/// Each type that is read from a file, with the names of its fields and variants.
fn schema(source: &str) -> Vec<(&str, Vec<&str>)> {
    let derived = source.split("#[derive(").skip(1).filter_map(|rest| rest.split_once(")]"));
    let bodies = derived.filter(|(traits, rest)| {
        traits.contains("Deserialize") && !rest.starts_with("\n#[serde(try_from")
    });
    let types = bodies.filter_map(|(_, rest)| {
        let (head, body) = rest.split_once("\npub ")?.1.split_once('\n')?;
        let lines = body.split("\n}").next()?.lines().map(str::trim);
        let names = lines.filter(|line| !line.starts_with(['/', '#'])).flat_map(|line| {
            let fields = line.split(':').rev().skip(1).filter_map(|before| words(before).last());
            fields.chain(words(line).next().filter(|word| word.starts_with(char::is_uppercase)))
        });
        let names = names.filter(|name| !["id", "super"].contains(name));
        head.ends_with('{').then(|| (head, names.collect()))
    });
    types.collect()
}

/// The types that no one section of `manual` has every name of.
fn undocumented(source: &str, manual: &str) -> Vec<String> {
    let quoted =
        |section| BTreeSet::from_iter(str::split(section, '`').skip(1).step_by(2).flat_map(words));
    let sections = Vec::from_iter(manual.split("\n#").map(quoted));
    let gaps = schema(source).into_iter().filter_map(|(head, names)| {
        let lacking = sections
            .iter()
            .map(|section| Vec::from_iter(names.iter().filter(|&name| !section.contains(name))));
        lacking
            .min_by_key(Vec::len)
            .filter(|names| !names.is_empty())
            .map(|names| format!("{head} {names:?}"))
    });
    gaps.collect()
}

#[test]
fn the_reference_has_every_list_field_and_verb() {
    let reference = page("modding-reference.md").split_once("\n## Reference").unwrap().1.to_owned();
    let manual =
        ["tactics.md", "rules.md", "art-and-sound.md", "arenas.md", "stages.md"].map(page).concat()
            + &reference;
    let files =
        walkdir::WalkDir::new(project().join("src/content")).into_iter().map(Result::unwrap);
    let source = String::from_iter(files.filter_map(|entry| fs::read_to_string(entry.path()).ok()));
    assert!(schema(&source).len() > 100);
    assert_eq!(undocumented(&source, &manual), [""; 0]);

    let lists = source.split_once("\ntables! {").unwrap().1.split("\n}").next().unwrap();
    for list in lists.lines().filter_map(|line| line.trim().split_once(": ")) {
        assert!(reference.contains(&format!("`{}`", list.0)), "{list:?}");
    }

    let planted = source.replace("    Protect {", "    Hover {");
    assert_eq!(undocumented(&planted, &manual), [r#"enum Verb { ["Hover"]"#]);
}

#[test]
fn each_starter_is_fair_and_can_be_won_and_lost_as_it_is_written() {
    let home = TempDir::new().unwrap();
    let run = |call: &str| run_in(home.path(), &format!("{call} --data my-mod --json"));
    for (kind, id, winner, loser) in [
        ("boss", "golem", "expert", "idle"),
        ("hero", "lamis", "expert", "idle"),
        ("battle", "ford", "auto", "random"),
    ] {
        assert_eq!(run(&format!("new {kind} {id}")).json()["id"], id);
        let wins =
            [winner, loser].map(|bot| run(&format!("sim {id} --bot {bot}")).json()["wins"].take());
        assert_eq!(wins, [1, 0], "{kind}");
        assert_eq!(run(&format!("new hero {id}")).code + run(&format!("new battle {id}")).code, 2);
    }
    assert_eq!(run("check").json(), serde_json::json!({ "problems": [], "warnings": [] }));
    assert_eq!(run("sim barq --party lamis --level 30").json()["wins"], 1);
    let sample = if is_full() { 7 } else { 199 };
    for id in ["golem", "lamis"] {
        let call = format!("prove {id} --sample {sample} --data my-mod --json");
        assert_eq!(sweep_in(home.path(), &call).json()["fair"], true, "{id}");
    }
}
