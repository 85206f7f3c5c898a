//! Languages from outside: the code's messages against the files, a translator's steps, and a window.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use tempfile::TempDir;

use crate::program::{command, project, run_in};

fn texts_under(folder: &str, endings: &[&str]) -> Vec<String> {
    let files = walkdir::WalkDir::new(project().join(folder)).into_iter().map(Result::unwrap);
    let is_wanted = |path: &Path| endings.iter().any(|own| path.extension() == Some(own.as_ref()));
    files
        .filter(|file| is_wanted(file.path()))
        .map(|file| fs::read_to_string(file.path()).unwrap())
        .collect()
}

fn word(text: &str) -> String {
    text.chars().take_while(|&letter| letter.is_alphanumeric() || "_-".contains(letter)).collect()
}

/// The id and the variables of each `msg!` and `tr!` in some code.
fn calls(code: &str) -> Vec<(String, BTreeSet<String>)> {
    let code = String::from_iter(
        code.lines().filter(|line| !line.trim_start().starts_with("//")).map(str::trim),
    );
    let starts = code.match_indices("msg!(\"").chain(code.match_indices("tr!(\""));
    let starts = starts.filter(|(at, _)| !code[..*at].ends_with("_s"));
    let call = |(at, start): (usize, &str)| {
        let (id, rest) = code[at + start.len()..].split_once('"').unwrap();
        let (mut depth, mut is_quoted, mut variables) = (0, false, BTreeSet::new());
        for (at, letter) in rest.char_indices() {
            match letter {
                '"' => is_quoted = !is_quoted,
                _ if is_quoted => {}
                '(' | '[' | '{' => depth += 1,
                ')' if depth == 0 => break,
                ')' | ']' | '}' => depth -= 1,
                ',' if depth == 0 => {
                    let next = rest[at + 1..].trim_start();
                    variables
                        .extend(next[word(next).len()..].starts_with(" =").then(|| word(next)));
                }
                _ => {}
            }
        }
        (id.to_owned(), variables)
    };
    starts.map(call).collect()
}

#[test]
fn the_code_and_the_english_have_the_same_messages_with_the_same_variables() {
    let mut english = BTreeMap::new();
    for text in texts_under("assets/languages/en", &["ftl"]) {
        for entry in fluent_syntax::parser::parse_runtime(&*text).unwrap().body {
            let fluent_syntax::ast::Entry::Message(message) = &entry else { continue };
            let id = message.id.name.to_owned();
            let written = fluent_syntax::serializer::serialize(&fluent_syntax::ast::Resource {
                body: vec![entry],
            });
            english.insert(id, BTreeSet::from_iter(written.split('$').skip(1).map(word)));
        }
    }
    let used = Vec::from_iter(texts_under("src", &["rs"]).iter().flat_map(|code| calls(code)));
    let unlike = used.iter().filter(|(id, variables)| english.get(id) != Some(variables));
    assert_eq!(
        Vec::from_iter(unlike.map(|(id, _)| id)),
        [""; 0],
        "missing, or with other variables"
    );
    let page = texts_under("web", &["js", "html"]).concat() + include_str!("../../scripts/web");
    let is_used = |id: &String| {
        used.iter().any(|call| call.0 == *id)
            || (id.starts_with("page-") && page.contains(&id[5..]))
    };
    assert_eq!(Vec::from_iter(english.keys().filter(|id| !is_used(id))), [""; 0], "unused");
}

#[test]
fn a_call_is_read_past_brackets_and_strings() {
    let found =
        calls("// msg!(\"no\")\ntr!(\n\"a\", x = f(1, z = 2), y = \"), w = \",\n) g(v = 1)");
    assert_eq!(found, [("a".to_owned(), ["x", "y"].map(String::from).into())]);
}

#[test]
fn a_translator_is_given_only_what_is_missing_and_check_follows_her_work() {
    let home = TempDir::new().unwrap();
    let run = |call: &str| run_in(home.path(), call);
    let warnings = || run("check --data mod --json").json()["warnings"].to_string();
    assert_eq!(run("new language pt_pt --data mod --json").json()["id"], "pt-PT");
    assert_eq!(warnings(), "[]");
    let languages = run("list --data mod --json").json()["languages"].clone();
    assert_eq!(languages, serde_json::json!(["en", "es", "fr", "pt-BR", "pt-PT"]));

    run("new boss golem --data mod");
    assert!(warnings().contains("`pt-PT` lacks"), "{}", warnings());
    for (tag, file) in [("pt-PT", "texts-2.ftl"), ("es", "texts.ftl")] {
        let path = format!("assets/languages/{tag}/{file}");
        let written = run(&format!("new language {tag} --data mod --json")).json();
        assert_eq!(written["files"], serde_json::json!([path]));
        let text = fs::read_to_string(home.path().join("mod").join(path)).unwrap();
        assert!(text.contains("text-golem = Golem") && !text.contains("Tannur"), "{text}");
    }
    assert_eq!(warnings(), "[]");
    for (call, reason) in [
        ("new language german --data mod", "`german` is not a language's tag"),
        ("new language de --data none.zip", "must name a folder"),
        ("play --language de", "the languages are en, es, fr, pt-BR"),
    ] {
        let refused = run(call);
        assert!(refused.code == 2 && refused.err.contains(reason), "{call}: {}", refused.err);
    }
}

#[test]
fn the_command_line_prints_the_same_whatever_the_systems_language() {
    for call in ["calc hit --attacker nadira --defender tannur --skill strike --json", "list"] {
        let [english, french] = ["en_US.UTF-8", "fr_FR.UTF-8"].map(|locale| {
            command().args(call.split(' ')).env("LANGUAGE", locale).output().unwrap().stdout
        });
        assert!(!english.is_empty() && english == french, "{call}");
    }
}

#[cfg(all(target_os = "linux", feature = "app"))]
#[test]
fn the_window_speaks_the_systems_language_unless_it_is_told_another() {
    use crate::desk::Desk;
    for (flag, play) in [("", "Jouer"), (" --language es-MX", "Jugar")] {
        let home = TempDir::new().unwrap();
        let (arguments, system) = (format!("--window 320x180{flag}"), [("LANGUAGE", "xx:fr_CA")]);
        let title = Desk::with_variables(home.path(), "play", &arguments, &system).reach("title");
        assert!(title["summary"].as_str().unwrap().contains(play), "{title}");
    }
}

#[cfg(feature = "workshop")]
#[test]
fn a_font_in_a_language_pack_supplies_its_letters_and_is_packed_unchanged() {
    let home = TempDir::new().unwrap();
    let folder = home.path().join("mod/assets/languages/es");
    fs::create_dir_all(&folder).unwrap();
    fs::write(folder.join("mine.ftl"), "back = Назад\n").unwrap();
    let warnings = |data| {
        run_in(home.path(), &format!("check --data {data} --json")).json()["warnings"].to_string()
    };
    assert!(warnings("mod").contains("no font has the letters `Надз`"));
    let fonts = egui_macroquad::egui::FontDefinitions::default();
    fs::write(folder.join("Cyrillic.TTF"), &fonts.font_data["Hack"].font).unwrap();
    assert_eq!(run_in(home.path(), "pack mod").code, 0);
    assert_eq!([warnings("mod"), warnings("mod.zip")], ["[]", "[]"]);
}
