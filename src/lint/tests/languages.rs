//! The game's own translations are whole, and each fault in a mod's is a warning.

use std::sync::Arc;

use crate::content::{Content, Findings, SourceFile};
use crate::lint::{languages, load, warnings};

fn with(path: &str, text: &str) -> Arc<Content> {
    Arc::new(load(vec![vec![SourceFile::new(path, text)]]).unwrap())
}

#[test]
fn each_shipped_language_has_every_message_and_no_other() {
    let mut findings = Findings::default();
    languages::check_files(&Content::shipped(), |_| true, &mut findings);
    assert_eq!(findings.finish().err().map(|found| found.to_string()), None);
}

#[test]
fn each_fault_is_warned_of_at_its_line_and_the_rest_of_the_file_is_used() {
    let text = "\u{feff}back = Volver\r\nbakc = x\r\nago-days = { $cuenta }\r\nretry x\r\nback = Vuelta\r\n";
    let content = with("assets/languages/ES/mine.ftl", text);
    let found =
        warnings(&content).into_iter().map(|found| format!("{} {}", found.line, found.message));
    assert_eq!(
        Vec::from_iter(found),
        [
            "2 nothing uses `bakc`",
            "3 `ago-days` has `$cuenta`, but the English has `$count`",
            "4 this message is not read: Expected a token starting with \"=\"",
            "5 `back` is given twice, and the later one is used",
        ]
    );
    let spanish = content.languages.language("es");
    let said = [msg!("back"), msg!("ago-days", count = 2)].map(|message| spanish.say(&message));
    assert_eq!(said, ["Vuelta", "2 days ago"]);
}

#[test]
fn a_file_that_cannot_be_used_is_left_out_with_the_reason() {
    let deep = format!("back = {}", "{".repeat(100_000));
    let hidden = format!("back = {}", "{ F(\"})\", ".repeat(100_000));
    let long = format!("back = {{ {} ->\n [one] a\n *[other] b\n}}", "9".repeat(400));
    for (path, text, reason) in [
        ("assets/de.ftl", "back = Zurück", "a file here is not read"),
        ("assets/languages/Deutsch/a.ftl", "back = Zurück", "is not a language's tag"),
        ("assets/languages/de/a.ftl", &deep, "more than 16 deep"),
        ("assets/languages/de/a.ftl", &hidden, "more than 16 deep"),
        ("assets/languages/de/a.ftl", &long, "more than 15 digits"),
        ("assets/languages/de/a.ttf", "AAAA", "this font cannot be read"),
    ] {
        let content = with(path, text);
        let found = warnings(&content);
        assert!(found.len() == 1 && found[0].message.contains(reason), "{found:?}");
        assert_eq!(content.languages.language("de").say(&msg!("back")), "Back");
    }
}

#[test]
fn messages_that_lead_to_each_other_without_end_fall_back() {
    let chain =
        String::from_iter((0..5_000).map(|n| format!("m{n} = {{ m{0} }}{{ m{0} }}\n", n + 1)));
    let content = with(
        "assets/languages/de/a.ftl",
        &format!("back = {{ m0 }}\nretry = {{ retry }}\n{chain}"),
    );
    let german = content.languages.language("de");
    assert_eq!(
        [msg!("back"), msg!("retry")].map(|message| german.say(&message)),
        ["Back", "Retry"]
    );
}

#[test]
fn the_nearest_language_is_the_first_wanted_one_that_there_is() {
    let content = Content::shipped();
    let nearest = |wanted: &[&str]| content.languages.nearest(wanted);
    assert_eq!(nearest(&["de-DE", "fr-CA", "es"]).unwrap(), "fr");
    assert_eq!(nearest(&["pt-PT"]).unwrap(), "pt-BR");
    assert_eq!(nearest(&["en-GB", "es"]).unwrap(), "en");
    assert_eq!(nearest(&["C", "", "ja"]), None);
}
