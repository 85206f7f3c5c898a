//! Files as people really save them, and as strangers might send them.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value;
use tempfile::TempDir;

use crate::program::{Run, project, run_in, run_with};

const FILES: [&str; 3] =
    ["assets/bosses/starter.ron", "assets/puppets/starter.ron", "assets/art/starter.svg"];
const DATA: &str = "Zoë's new mod";

fn starter(path: &str) -> String {
    fs::read_to_string(project().join("docs/starter").join(path)).unwrap()
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(bytes).collect()
}

/// A content folder, with room beside it for what must stay out of reach.
struct Mod(TempDir);

impl Mod {
    fn of(save: impl Fn(&str, String) -> (String, Vec<u8>)) -> Self {
        let folder = Self(TempDir::new().unwrap());
        FILES
            .map(|file| save(file, starter(file)))
            .iter()
            .for_each(|(path, bytes)| folder.put(path, bytes));
        folder
    }

    fn clean() -> Self {
        Self::of(|path, text| (path.into(), text.into()))
    }

    fn path(&self, path: &str) -> PathBuf {
        self.0.path().join(DATA).join(path)
    }

    fn put(&self, path: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(path).parent().unwrap()).unwrap();
        fs::write(self.path(path), bytes).unwrap();
    }

    fn run(&self, call: &str) -> Run {
        run_with(self.0.path(), &Vec::from_iter(call.split(' ').chain(["--data", DATA])))
    }

    fn outcome(&self) -> Value {
        self.run("sim starter --json").json()
    }

    /// Requires exactly these problems: each a place, and words of its message.
    fn has(&self, expected: &[(&str, &str)]) {
        let problems = self.run("check --json").json()["problems"].take();
        let line = |problem: &Value| {
            format!(
                "{}:{}:{} {}",
                problem["file"].as_str().unwrap(),
                problem["line"],
                problem["column"],
                problem["message"]
            )
        };
        let found = Vec::from_iter(problems.as_array().unwrap().iter().map(line));
        let fits = |(line, (place, cause)): (&String, &(&str, &str))| {
            line.starts_with(place) && line.contains(cause)
        };
        assert!(
            found.len() == expected.len() && found.iter().zip(expected).all(fits),
            "{found:#?}"
        );
    }
}

#[test]
fn every_way_of_saving_gives_the_same_fight() {
    let clean = Mod::clean().outcome();
    let ways: [fn(String) -> Vec<u8>; 6] = [
        |text| format!("\u{feff}{}", text.replace('\n', "\r\n")).into(),
        |text| text.replace('\n', "\r").into(),
        |text| utf16(&text.replace('\n', "\r\n"), u16::to_le_bytes),
        |text| utf16(&text, u16::to_be_bytes),
        |text| {
            text.replace("    ", "\t")
                .replace("turn: 16,", "turn: /* é */ 16, // )")
                .trim_end()
                .into()
        },
        |text| text.replace("centre: 56", "centre: 56.0").replace("24000", "24000.0").into(),
    ];
    for (index, way) in ways.iter().enumerate() {
        assert_eq!(Mod::of(|path, text| (path.into(), way(text))).outcome(), clean, "{index}");
    }
    // As macOS names a file, with the accent apart from its letter.
    let renamed = Mod::of(|path, text| {
        let path =
            path.replace("starter", "my ge\u{301}nie").replace("ron", "RON").replace("svg", "SVG");
        (path, text.replace("starter.svg", "my génie.svg").into())
    });
    let litter = ".DS_Store Thumbs.db desktop.ini ._boss.ron .#boss.ron #boss.ron# boss.ron~ boss.ron.bak \
        .boss.ron.swp ~$boss.ron boss.bak.ron boss.svg.2026_01_31.0.svg __MACOSX/boss.ron .git/boss.ron";
    litter.split(' ').for_each(|name| renamed.put(&format!("assets/{name}"), b"\0\xff("));
    assert_eq!(renamed.outcome(), clean);
}

#[test]
fn each_file_that_is_ambiguous_is_one_problem_that_names_the_cause() {
    let folder = Mod::clean();
    let ansi = starter(FILES[1]).replace("How", "H\u{1}w").into_bytes();
    folder.put(
        FILES[1],
        Vec::from_iter(ansi.iter().map(|&byte| if byte == 1 { 0xf6 } else { byte })),
    );
    folder.put("assets/a.ron", "(version: 1, items: [(id: \"gem\", name: \"Gem\")])");
    folder.put("assets/a (1).ron", "(version: 1, items: [(id: \"gem\", name: \"Gem\")])");
    folder.put("assets/b.ron.txt", "(version: 1)");
    folder.put("assets/c.ron", &utf16("(version: 1)", u16::to_le_bytes)[2..]);
    folder.put("assets/d.ron", "");
    folder.put("stray.ron", "(version: 1)");
    folder.has(&[
        ("assets/a.ron:1:27", "already in assets/a (1).ron"),
        ("assets/b.ron.txt", "ends in `.txt`"),
        ("assets/c.ron", "no byte-order mark"),
        ("assets/d.ron", "empty"),
        ("assets/puppets/starter.ron:1:5", "ANSI"),
        ("stray.ron", "is not read"),
    ]);
}

#[test]
fn what_is_past_a_limit_is_refused_as_such() {
    let folder = Mod::clean();
    let items = |file: usize| {
        let items = (0..1_000).map(|index| format!("(id: \"{file}-{index}\", name: \"\"),"));
        format!("(version: 1, items: [{}])", String::from_iter(items))
    };
    folder.put("assets/a.ron", "(".repeat(500_000));
    folder.put("assets/b.ron", " ".repeat((1 << 20) + 1));
    folder.put("assets/c.ron", format!("(version: 1, items: [{}])", "1,".repeat(1_001)));
    folder.put("assets/d.ron", format!("(version: 1, x: \"{}\")", "é".repeat(4_001)));
    folder.put(
        "assets/e.svg",
        format!("<svg>{}{}</svg>", "<g>".repeat(90_000), "</g>".repeat(90_000)),
    );
    folder.put("assets/f.svg", "<!DOCTYPE svg [<!ENTITY a \"aa\">]><svg>&a;</svg>");
    fs::File::create(folder.path("assets/g.svg")).unwrap().set_len(17 << 20).unwrap();
    (0..2).for_each(|file| folder.put(&format!("assets/h{file}.ron"), items(file)));
    folder.has(&[
        ("assets/a.ron:1:33", "more than 32 deep"),
        ("assets/b.ron", "larger than 1 MB"),
        ("assets/c.ron", "more than 1000 entries"),
        ("assets/d.ron", "longer than 4000"),
        ("assets/e.svg", "more than 64 deep"),
        ("assets/f.svg", "entities"),
        ("assets/g.svg", "larger than 16 MB"),
        ("assets/h1.ron", "more than 2000 `items`"),
    ]);
}

fn replay(folder: &Path, json: &str) -> Run {
    let packed = miniz_oxide::deflate::compress_to_vec_zlib(json.as_bytes(), 1);
    fs::write(folder.join("a.replay"), [&b"FLASHGRD\x01\0\0\0"[..], &packed].concat()).unwrap();
    run_in(folder, "replay verify a.replay")
}

#[test]
fn a_replay_past_a_limit_is_refused_before_it_is_played() {
    let folder = TempDir::new().unwrap();
    let commands =
        format!(r#"{{"rules_version": 1, "log": {{"commands": [{}0]}}}}"#, "0,".repeat(9_003));
    for (json, cause) in [
        (" ".repeat(65 << 20), "unpacks to more than 64 MB"),
        (r#"{"rules_version": 1, "inputs": [[0, 216001]]}"#.into(), "longer than 216000 ticks"),
        (commands, "more than 9003 commands"),
    ] {
        let refused = replay(folder.path(), &json);
        assert!(refused.code == 1 && refused.err.contains(cause), "{}", refused.err);
    }
}

#[cfg(unix)]
#[test]
fn nothing_is_read_or_written_outside_the_folder() {
    use std::os::unix::fs::symlink;

    let folder = Mod::clean();
    let outside = folder.0.path().join("outside");
    fs::create_dir(&outside).unwrap();
    fs::write(outside.join("private.ron"), "private words").unwrap();
    fs::write(outside.join("private.svg"), starter(FILES[2])).unwrap();
    symlink(outside.join("private.ron"), folder.path("assets/a.ron")).unwrap();
    symlink(&outside, folder.path("levels")).unwrap();
    folder.put(FILES[1], starter(FILES[1]).replace(FILES[2], "../outside/private.svg"));
    folder.has(&[
        ("assets/a.ron", "leads out of the folder"),
        (FILES[1], "there is no file"),
        ("levels", "a link to a folder"),
    ]);
    assert!(!folder.run("check").out.contains("private words"));
    let exported = run_with(folder.0.path(), &["export", DATA]);
    assert!(exported.code == 1 && exported.err.contains("leads out"), "{}", exported.err);
    assert_eq!(fs::read_dir(outside).unwrap().count(), 2);
}

#[test]
fn a_strangers_text_cannot_steer_the_terminal() {
    const ESCAPES: &str = "\u{1b}[2J\u{9b}\u{7}\u{202e}";
    let folder = Mod::clean();
    let (home, quoted) = (folder.0.path(), Value::from(ESCAPES));
    folder.put(FILES[0], starter(FILES[0]).replace("\"Starter\"", &format!("\"{ESCAPES}\"")));
    let mut runs = vec![folder.run("list")];
    folder.put("assets/a.ron", format!("(version: 1, items: [(id: \"{ESCAPES}\", name: \"\")])"));
    runs.extend([folder.run("check"), folder.run("check --json"), folder.run("sim starter")]);
    fs::write(home.join("a.json"), format!(r#"{{"version": 1, "save": {{{quoted}: 1}}}}"#))
        .unwrap();
    runs.extend([
        run_in(home, "save import 1 a.json"),
        replay(home, &format!(r#"{{"rules_version": 1, {quoted}: 1}}"#)),
    ]);
    for Run { out, err, .. } in runs {
        let printed = format!("{out}{err}");
        assert!(!printed.contains(['\u{1b}', '\u{9b}', '\u{7}', '\u{202e}']), "{printed:?}");
        assert!(printed.contains(r"u001b[2J"), "{printed}");
    }
}

#[test]
fn a_save_from_notepad_is_the_same_save() {
    let home = TempDir::new().unwrap();
    let text = fs::read_to_string(project().join("tests/fixtures/save-v1.json")).unwrap();
    fs::write(home.path().join("in.json"), utf16(&text.replace('\n', "\r\n"), u16::to_le_bytes))
        .unwrap();
    fs::write(home.path().join("clean.json"), &text).unwrap();
    let [from_notepad, clean] = ["in.json", "clean.json"].map(|file| {
        assert_eq!(run_in(home.path(), &format!("save import 1 {file}")).code, 0);
        assert_eq!(run_in(home.path(), "save export 1 out.json").code, 0);
        serde_json::from_slice::<Value>(&fs::read(home.path().join("out.json")).unwrap()).unwrap()
    });
    assert_eq!((&from_notepad, &clean["save"]["coins"]), (&clean, &300.into()));
}

#[test]
fn the_page_never_takes_text_for_markup() {
    for file in fs::read_dir(project().join("web")).unwrap().map(|entry| entry.unwrap().path()) {
        let source = fs::read_to_string(&file).unwrap_or_default();
        for sink in ["innerHTML", "outerHTML", "insertAdjacentHTML", "document.write", "eval("] {
            assert!(!source.contains(sink), "{} uses {sink}", file.display());
        }
    }
}
