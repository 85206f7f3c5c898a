//! Holds the source tree to the code map in `src/lib.rs`.

use crate::program::project;

/// Each module, and all of ours that it may import.
const LAYERS: [(&str, &str); 14] = [
    ("base", ""),
    ("language", "base"),
    ("content", "base language"),
    ("combat", "base language content"),
    ("action", "base language content combat"),
    ("tactics", "base language content combat"),
    ("replay", "base language content combat action tactics"),
    ("campaign", "base language content combat action tactics replay"),
    ("bots", "base language content combat action tactics replay campaign"),
    ("lint", "base language content combat action tactics replay campaign bots"),
    ("platform", "base language"),
    ("cli", "base language content combat action tactics replay campaign bots lint platform"),
    ("workshop", "base language content combat action tactics replay campaign bots lint platform"),
    (
        "app",
        "base language content combat action tactics replay campaign bots lint platform workshop",
    ),
];
/// The rooms of `content`, each a folder or a file. A room may import only those before it, so
/// there is no cycle.
const CONTENT_ROOMS: [&str; 21] = [
    "reader",
    "id",
    "limits",
    "source",
    "languages",
    "problems",
    "table",
    "number",
    "presentation",
    "rules",
    "maps",
    "status_look",
    "story",
    "tables",
    "texts",
    "skirmish",
    "document",
    "reachable",
    "stand_in_art",
    "carried",
    "digest",
];
/// The names that go against that order, each with the rooms that may import it. `tables` holds
/// every schema, and a schema is checked against all the tables.
const UPWARD: [(&str, &str); 2] =
    [("Content", "table presentation rules status_look story"), ("Document", "presentation")];
/// The rooms of `app`, in the same way. Any of them may use what `app/mod.rs` itself defines.
const APP_ROOMS: &str = "easing icon gfx languages input sound puppet ui renderer hud settings mods screens frame_log rest watch game filming viewer editor web";
const PURE: [&str; 8] =
    ["tactics", "campaign", "base", "content", "combat", "action", "replay", "bots"];
/// Words that would let a fight depend on the machine, or reach outside it.
const IMPURE: [&str; 18] = [
    "tr",
    "translated",
    "HashMap",
    "HashSet",
    "Instant",
    "SystemTime",
    "fs",
    "env",
    "thread",
    "thread_local",
    "OnceLock",
    "LazyLock",
    "Mutex",
    "print",
    "println",
    "eprint",
    "eprintln",
    "dbg",
];
/// Crates that one module alone may use.
const OWNED: [(&str, &str); 2] = [("hecs", "action"), ("macroquad", "app")];
const MOST_LINES: usize = 400;

fn is_letter(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

/// A file without its comments and its tests.
fn shipped_code(text: &str) -> String {
    let ends =
        ["#[cfg(test)]\nmod tests {", "#[cfg(test)]\npub(super) mod tests {", "#[cfg(test)]\nimpl"];
    let shipped = &text[..ends.iter().filter_map(|end| text.find(end)).min().unwrap_or(text.len())];
    shipped.lines().flat_map(|line| [line.split("//").next().unwrap(), "\n"]).collect()
}

/// The first word of each path that opens `text`: `a` of `a::b`, or `a` and `c` of `{a::b, c}`.
fn path_heads(text: &str) -> Vec<&str> {
    let (mut heads, mut depth) = (Vec::new(), 0);
    for part in text.split_inclusive(['{', ',', '}']) {
        let word = part.trim_start().split(|letter| !is_letter(letter)).next().unwrap();
        heads.extend((depth <= 1 && !word.is_empty()).then_some(word));
        depth += i32::from(part.ends_with('{')) - i32::from(part.ends_with('}'));
        if depth == 0 || !text.starts_with('{') {
            break;
        }
    }
    heads
}

/// What the file at `path`, which runs from `src/content/`, imports from a room after its own.
///
/// `facade` is the text of `content/mod.rs`, whose `use` lines say which room each name is from.
fn room_faults(path: &str, text: &str, facade: &str) -> Vec<String> {
    if path == "mod.rs" || path.contains("tests") {
        return Vec::new();
    }
    let place = |room: &str| CONTENT_ROOMS.iter().position(|known| *known == room);
    let room = path.split(['/', '.']).next().unwrap();
    let Some(own) = place(room) else { return vec!["is in no room".to_owned()] };
    let facade = shipped_code(facade);
    let source_of = |name: &str| {
        let mut lists = facade.split("use ").skip(1).filter_map(|rest| rest.split(';').next());
        let list =
            lists.find(|list| list.split(|letter| !is_letter(letter)).any(|word| word == name));
        place(list?.split("::").next()?)
    };
    let is_allowed = |name: &str| {
        place(name).or_else(|| source_of(name)).is_some_and(|source| source <= own)
            || UPWARD.iter().any(|(upward, rooms)| {
                *upward == name && rooms.split_whitespace().any(|allowed| allowed == room)
            })
    };
    let up_to_content = "super::".repeat(path.trim_end_matches("/mod.rs").split('/').count());
    let code = shipped_code(text).replace(&up_to_content, "crate::content::");
    let names = code.split("crate::content::").skip(1).flat_map(|rest| match path_heads(rest) {
        heads if heads.is_empty() => vec!["*"],
        heads => heads,
    });
    names.filter(|name| !is_allowed(name)).map(|name| format!("imports `{name}`")).collect()
}

/// What the file at `path`, which runs from `src/app/`, imports from a room after its own.
fn app_room_faults(path: &str, text: &str) -> Vec<String> {
    if path == "mod.rs" || path.contains("tests") {
        return Vec::new();
    }
    let place = |room: &str| APP_ROOMS.split(' ').position(|known| known == room);
    let Some(own) = place(path.split(['/', '.']).next().unwrap()) else {
        return vec!["is in no room".to_owned()];
    };
    let up_to_app = "super::".repeat(path.trim_end_matches("/mod.rs").split('/').count());
    let code = shipped_code(text).replace(&up_to_app, "crate::app::");
    let names = code.split("crate::app::").skip(1).flat_map(path_heads);
    names.filter(|name| place(name) > Some(own)).map(|name| format!("imports `{name}`")).collect()
}

/// What is wrong with the file at `path`, which runs from `src/`.
fn faults(path: &str, text: &str) -> Vec<String> {
    let mut faults = Vec::new();
    if !text.starts_with("//!") {
        faults.push("does not open with its purpose".to_owned());
    }
    if text.lines().count() > MOST_LINES {
        faults.push("is too long to have one job".to_owned());
    }
    let Some((module, _)) = path.split_once('/') else { return faults };
    let Some((_, allowed)) = LAYERS.iter().find(|(name, _)| *name == module) else {
        return vec!["is in no layer".to_owned()];
    };
    if path.contains("/tests") {
        return faults;
    }
    let code = shipped_code(text);
    for rest in code.split("crate::").skip(1) {
        let import = rest.split(|letter| !is_letter(letter)).next().unwrap();
        if import != module && !allowed.split_whitespace().any(|name| name == import) {
            faults.push(format!("imports `{import}`"));
        }
    }
    for word in code.split(|letter| !is_letter(letter)) {
        let is_float = matches!(word, "f32" | "f64") && module != "content";
        let is_impure = PURE.contains(&module) && (is_float || IMPURE.contains(&word));
        if is_impure || OWNED.iter().any(|&(name, owner)| word == name && module != owner) {
            faults.push(format!("uses `{word}`"));
        }
    }
    faults
}

#[test]
fn every_source_file_keeps_to_its_layer() {
    let source = project().join("src");
    let facade = std::fs::read_to_string(source.join("content/mod.rs")).unwrap();
    let files = walkdir::WalkDir::new(&source)
        .into_iter()
        .map(Result::unwrap)
        .filter(|entry| entry.path().extension().is_some_and(|ending| ending == "rs"));
    let all: Vec<_> = files
        .flat_map(|file| {
            let path =
                file.path().strip_prefix(&source).unwrap().to_string_lossy().replace('\\', "/");
            let text = std::fs::read_to_string(file.path()).unwrap();
            let mut found = faults(&path, &text);
            if let Some(within) = path.strip_prefix("content/") {
                found.extend(room_faults(within, &text, &facade));
            } else if let Some(within) = path.strip_prefix("app/") {
                found.extend(app_room_faults(within, &text));
            }
            found.into_iter().map(move |fault| format!("src/{path} {fault}"))
        })
        .collect();
    assert_eq!(all, [""; 0]);
}

#[test]
fn each_kind_of_planted_fault_is_found() {
    let planted =
        "//! A job.\nuse crate::app::Gfx; use hecs::World; // f64\nfn f(x: f32) { println!() }";
    let found = ["imports `app`", "uses `hecs`", "uses `f32`", "uses `println`"];
    assert_eq!(faults("combat/hit.rs", planted), found);
    assert_eq!(faults("app/mod.rs", "fn f(x: f32) {}"), ["does not open with its purpose"]);
    assert_eq!(faults("utils/mod.rs", "//! Odds and ends."), ["is in no layer"]);
}

#[test]
fn a_planted_import_from_a_later_room_of_content_is_found() {
    let facade = "pub use id::Id;\npub use rules::unit::{Loot, Unit};\npub use tables::Content;";
    let found = |path, text| room_faults(path, text, facade);
    let grouped = "use crate::content::{Content, Id, reader::{Node, Step}, Unit};";
    assert_eq!(found("problems/report.rs", grouped), ["imports `Content`", "imports `Unit`"]);
    assert_eq!(found("rules/foe.rs", grouped), [""; 0]);
    assert_eq!(found("reader/mod.rs", "super::limits::ITEMS"), ["imports `limits`"]);
    assert_eq!(found("reader/value.rs", "super::Notes; super::super::Id"), ["imports `Id`"]);
    let by_path = "use crate::content::rules::foe::Foe;";
    assert_eq!(found("presentation/look.rs", by_path), ["imports `rules`"]);
    assert_eq!(found("table.rs", "use super::*;"), ["imports `*`"]);
    assert_eq!(found("utils.rs", ""), ["is in no room"]);
}

#[test]
fn a_planted_import_from_a_later_room_of_app_is_found() {
    let planted =
        "use crate::app::{StartError, gfx::Gfx, screens::Screen}; use super::super::hud::Hud;";
    assert_eq!(app_room_faults("ui/menu.rs", planted), ["imports `screens`", "imports `hud`"]);
    assert_eq!(app_room_faults("screens/pause.rs", planted), [""; 0]);
    assert_eq!(app_room_faults("utils.rs", ""), ["is in no room"]);
}
