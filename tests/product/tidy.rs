//! Holds the source tree to the code map in `src/lib.rs`.

use crate::program::project;

/// Each module, and all of ours that it may import.
const LAYERS: [(&str, &str); 12] = [
    ("base", ""),
    ("content", "base"),
    ("combat", "base content"),
    ("action", "base content combat"),
    ("tactics", "base content combat"),
    ("replay", "base content combat action tactics"),
    ("campaign", "base content combat action tactics replay"),
    ("bots", "base content combat action tactics replay campaign"),
    ("lint", "base content combat action tactics replay campaign bots"),
    ("platform", "base"),
    ("cli", "base content combat action tactics replay campaign bots lint platform"),
    ("app", "base content combat action tactics replay campaign bots lint platform"),
];
const PURE: [&str; 8] =
    ["tactics", "campaign", "base", "content", "combat", "action", "replay", "bots"];
/// Words that would let a fight depend on the machine, or reach outside it.
const IMPURE: [&str; 16] = [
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
    let ends =
        ["#[cfg(test)]\nmod tests {", "#[cfg(test)]\npub(super) mod tests {", "#[cfg(test)]\nimpl"];
    let shipped = &text[..ends.iter().filter_map(|end| text.find(end)).min().unwrap_or(text.len())];
    let code: String =
        shipped.lines().flat_map(|line| [line.split("//").next().unwrap(), "\n"]).collect();
    let is_letter = |letter: char| letter.is_alphanumeric() || letter == '_';

    for rest in code.split("crate::").skip(1) {
        let import = rest.split(|it| !is_letter(it)).next().unwrap();
        if import != module && !allowed.split_whitespace().any(|it| it == import) {
            faults.push(format!("imports `{import}`"));
        }
    }
    for word in code.split(|it| !is_letter(it)) {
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
    let files = walkdir::WalkDir::new(&source)
        .into_iter()
        .map(Result::unwrap)
        .filter(|entry| entry.path().extension().is_some_and(|ending| ending == "rs"));
    let all: Vec<_> = files
        .flat_map(|file| {
            let path =
                file.path().strip_prefix(&source).unwrap().to_string_lossy().replace('\\', "/");
            let text = std::fs::read_to_string(file.path()).unwrap();
            faults(&path, &text).into_iter().map(move |fault| format!("src/{path} {fault}"))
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
