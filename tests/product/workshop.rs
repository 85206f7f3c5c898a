//! The workshop in a real window, worked with real clicks and keys. It reports where its controls are.

use std::fs;
use std::path::Path;

use serde_json::Value;
use tempfile::TempDir;

use crate::desk::Desk;
use crate::program::run_in;

const FILES: [&str; 3] =
    ["assets/art/golem.svg", "assets/bosses/golem.ron", "assets/puppets/golem.ron"];

struct Designer(Desk);

impl Designer {
    fn place(&self, control: &str) -> [i64; 2] {
        let status = self.0.until(|status| status["places"][control].is_array(), || {});
        serde_json::from_value(status["places"][control].clone()).unwrap()
    }

    fn click(&self, control: &str) {
        let [x, y] = self.place(control);
        self.0.xdotool(&format!("mousemove {x} {y} click 1"));
    }

    /// From this far beside a control, by this far. It waits until the control `moves` is elsewhere.
    fn drag(&self, control: &str, beside: [i64; 2], by: [i64; 2], moves: &str) {
        let ([x, y], before) = (self.place(control), Value::from(self.place(moves).to_vec()));
        let (x, y) = (x + beside[0], y + beside[1]);
        self.0.xdotool(&format!(
            "mousemove {x} {y} mousedown 1 mousemove {} {} mouseup 1",
            x + by[0],
            y + by[1]
        ));
        let has_moved = |place: &Value| place.is_array() && *place != before;
        self.0.until(|status| has_moved(&status["places"][moves]), || {});
    }

    fn sees(&self, words: &str) -> Value {
        let has = |status: &Value, field: &str| {
            status[field].as_str().is_some_and(|own| own.contains(words))
        };
        self.0.until(|status| has(status, "summary") || has(status, "notice"), || {})
    }
}

/// The lines that are only in the new text, if it still has every old one in order.
fn added_lines<'a>(old: &str, new: &'a str) -> Vec<&'a str> {
    let mut old_lines = old.lines().peekable();
    let added =
        new.lines().filter(|line| old_lines.next_if_eq(line).is_none()).map(str::trim).collect();
    assert_eq!(old_lines.next(), None, "{new}");
    added
}

fn texts(folder: &Path) -> [String; 3] {
    FILES.map(|path| fs::read_to_string(folder.join(path)).unwrap())
}

#[test]
fn an_attack_is_added_posed_made_unfair_shown_to_be_mended_and_saved() {
    let folder = TempDir::new().unwrap();
    run_in(folder.path(), "new boss golem --data .");
    let before = texts(folder.path());
    let mut designer = Designer(Desk::run(folder.path(), "edit", "golem"));
    designer.click("New");
    designer.place("Add it");
    designer.0.xdotool("key S l a m Return");
    designer.sees("golem-slam, tick 0.");

    designer.click("key 2");
    designer.sees("tick 22.");
    designer.drag("pivot head", [12, -55], [25, 10], "pivot dome");
    designer.sees("Fair");

    // The blow now covers the arena, and no guard stops it.
    designer.click("cue 1");
    designer.click("more action.cues.0.1.blow");
    designer.click("option threat");
    designer.place("action.cues.0.1.blow.threat");
    designer.drag("Strike top right", [0, 0], [300, -250], "Strike top right");
    designer.sees("Unfair: golem, phase 1: ");
    designer.click("red mark");
    designer
        .0
        .until(|status| status["screen"] == "trial" && status["tick"].as_u64() > Some(0), || {});
    designer.0.visit(&[("F5", "workshop")]);
    designer.click("remove action.cues.0.1.blow.threat");
    designer.sees("Fair");
    designer.0.visit(&[("F5", "trial"), ("Escape", "workshop")]);
    designer.0.xdotool("key ctrl+q");
    designer.sees("Save your changes");
    assert_eq!(texts(folder.path()), before);
    designer.click("Save and close");
    assert!(designer.0.closes() && designer.0.terminal().is_empty());

    let after = texts(folder.path());
    let added = [0, 1, 2].map(|file| added_lines(&before[file], &after[file]).join("\n"));
    expect_test::expect_file!["../fixtures/workshop-diff.txt"].assert_eq(&added.join("\n\n"));
}

#[test]
fn what_is_still_being_typed_is_saved_and_a_key_that_is_cut_and_pasted_keeps_its_pose() {
    let folder = TempDir::new().unwrap();
    run_in(folder.path(), "new boss golem --data .");
    let designer = Designer(Desk::run(folder.path(), "edit", "golem"));
    let saves = |words: &str| {
        designer.0.xdotool("key ctrl+s");
        designer.0.until(|_| texts(folder.path()).concat().contains(words), || {});
    };
    designer.click("tick 10");
    designer.sees("tick 10.");
    designer.0.xdotool("key k");
    designer.place("more poses.hammer-10");
    designer.0.xdotool("key c Delete");
    designer.0.until(|status| status["places"]["key 7"].is_null(), || {});
    designer.0.xdotool("key v");
    designer.place("key 7");
    saves(r#""hammer-10": ()"#);

    designer.click("Body");
    designer.click("attributes.hp");
    designer.0.xdotool("sleep 2 type 52000");
    saves(r#""hp": 52000,"#);
}
