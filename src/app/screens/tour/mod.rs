//! Visits every screen at the largest text, and finds no English in the pseudo-language, and in any
//! language no line that is too small, is cut off, leaves its panel or lies over another.

mod visitor;

use std::collections::BTreeSet;

use macroquad::input::KeyCode::{self, *};
use macroquad::prelude::Rect;

use super::Request;
use super::credits::CreditsScreen;
use super::touch_editor::TouchEditor;
use crate::app::gfx::Line;
use crate::bots::BotName;
use crate::campaign::{Destination, Mission};
use crate::language::PSEUDO;
use visitor::{Visitor, english_in, layout_faults};

const FINISHED_SAVE: &[u8] =
    include_bytes!("../../../../tests/fixtures/released/dcd8f34/home/slot-2.json");

/// Takes a route in the pseudo-language, and in the full run in each real one too.
fn tour(route: fn(&mut Visitor), screens: &[&str]) {
    let mut faults = Vec::new();
    let is_full = crate::base::seeds(1).end > 1;
    for language in
        [PSEUDO, "en", "es", "fr", "pt-BR"].into_iter().take(if is_full { 5 } else { 1 })
    {
        let mut visitor = Visitor::new(language);
        route(&mut visitor);
        let expected = BTreeSet::from_iter(screens.iter().copied().chain(["title"]));
        let strays = visitor.seen.symmetric_difference(&expected);
        faults.extend(
            strays.map(|screen| format!("{language}: `{screen}` is missed, or not listed")),
        );
        faults.extend(
            visitor.faults.iter().map(|(fault, text)| format!("{language} {fault}: {text}")),
        );
    }
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

/// Chooses the title's button that is this many below the first.
#[track_caller]
fn from_the_title(visitor: &mut Visitor, below: usize, screen: &str) {
    visitor.go(Destination::Title);
    visitor.press(&vec![Down; below]);
    visitor.reach(&[Enter], screen);
}

fn load_a_finished_save(visitor: &mut Visitor) {
    visitor.shared.playthrough.import(1, FINISHED_SAVE).unwrap();
    visitor.shared.playthrough.play_slot(1);
}

fn read_pages(visitor: &mut Visitor, count: usize, next: KeyCode) {
    for _ in 0..count {
        visitor.read_every_row();
        visitor.press(&[next]);
    }
}

fn enter(visitor: &mut Visitor, mission: Mission, screen: &str) {
    visitor.go(Destination::enter(mission));
    while visitor.screen() == "story" {
        visitor.press(&[Enter]);
    }
    assert_eq!(visitor.screen(), screen);
}

#[test]
fn the_menus_read_well() {
    let route = |visitor: &mut Visitor| {
        load_a_finished_save(visitor);
        from_the_title(visitor, 0, "slots");
        visitor.reach(&[Down, Down, Down, Enter], "question");
        visitor.press(&[Down, Enter, Down, Enter]);
        from_the_title(visitor, 3, "skirmish");
        visitor.read_every_row();
        from_the_title(visitor, 5, "mods");
        from_the_title(visitor, 6, "settings");
        read_pages(visitor, 5, Q);
        visitor.controls.seats.join_by_keys();
        read_pages(visitor, 5, Q);
        visitor.reach(&[Down, Enter], "timing");
        visitor.read_every_row();
        visitor.press(&[Enter]);
        (0..40).for_each(|_| visitor.wait(4));
        visitor.open(Request::push(TouchEditor::new()));
        visitor.wait(4);
        visitor.go(Destination::Title);
    };
    tour(route, &["slots", "question", "skirmish", "mods", "settings", "timing", "touch-editor"]);
}

#[test]
fn the_map_and_the_camp_read_well() {
    let route = |visitor: &mut Visitor| {
        load_a_finished_save(visitor);
        visitor.go(Destination::Map(None));
        visitor.press(&[[Left; 16], [Right; 16]].concat());
        visitor.reach(&[V], "camp");
        for _hero in 0..3 {
            read_pages(visitor, 8, Right);
            visitor.press(&[Q]);
        }
    };
    tour(route, &["map", "camp"]);
}

#[test]
fn a_fight_and_all_that_follows_it_read_well() {
    let route = |visitor: &mut Visitor| {
        visitor.shared.playthrough.play_slot(1);
        visitor.shared.bot = Some(BotName::Average);
        enter(visitor, Mission::Story("tannur".into()), "fight");
        visitor.wait(40);
        visitor.reach(&[Escape], "pause");
        visitor.reach(&[Tab], "combatant");
        read_pages(visitor, 4, Right);
        visitor.reach(&[Escape, Escape], "fight");
        visitor.watch_until("result");
        (0..20).for_each(|_| visitor.wait(4));
        visitor.reach(&[Tab], "review");
        visitor.read_every_row();
        visitor.press(&[V, V, C, X]);

        visitor.shared.bot = None;
        enter(visitor, Mission::Trial("tannur".into()), "fight");
        visitor.watch_until("result");
        (0..20).for_each(|_| visitor.wait(4));
        from_the_title(visitor, 4, "records");
        visitor.read_every_row();
    };
    tour(route, &["story", "fight", "pause", "combatant", "result", "review", "records"]);
}

#[test]
fn the_lessons_a_stage_for_two_and_the_credits_read_well() {
    let route = |visitor: &mut Visitor| {
        from_the_title(visitor, 2, "practice-menu");
        visitor.read_every_row();
        visitor.press(&[Escape, Q]);
        (0..20).for_each(|_| visitor.wait(3));
        visitor.shared.playthrough.play_slot(1);
        let content = visitor.shared.content();
        for lesson in 0..content.lessons().len() {
            enter(visitor, Mission::Lesson(lesson), "fight");
            (0..20).for_each(|_| visitor.wait(4));
        }
        (visitor.shared.bot, visitor.shared.partner_bot) =
            (Some(BotName::Expert), Some(BotName::Expert));
        enter(visitor, Mission::Stage("bakers-row".into()), "fight");
        visitor.watch_until("result");
        (0..20).for_each(|_| visitor.wait(4));
        let last = content.chapters.iter().find(|chapter| !chapter.credits.is_empty()).unwrap();
        let credits = visitor.with(|cx| CreditsScreen::load(cx.gfx, &content, last)).unwrap();
        visitor.open(Request::push(credits));
        visitor.watch_until("map");
    };
    tour(route, &["practice-menu", "practice", "story", "fight", "result", "credits", "map"]);
}

#[test]
fn a_battle_reads_well() {
    let route = |visitor: &mut Visitor| {
        load_a_finished_save(visitor);
        enter(visitor, Mission::Battle("yard-drill".into()), "battle");
        visitor.wait(30);
        visitor.press(&[Down, Enter, Escape, Up, Enter]);
        visitor.wait(60);
        visitor.press(&[Down, Down, Enter, Down, Down, Enter, Right, Right, Escape, Escape]);
        visitor.press(&[Enter, Right, Up, Escape, C]);
        visitor.reach(&[P], "pause");
        visitor.reach(&[Up, Enter], "question");
        visitor.reach(&[Escape, Escape, F, V], "battle");
        visitor.watch_until("result");
        (0..20).for_each(|_| visitor.wait(4));
        visitor.reach(&[Tab], "review");
        visitor.read_every_row();
        visitor.press(&[V, V]);
    };
    tour(route, &["battle", "pause", "question", "result", "review"]);
}

#[test]
fn each_kind_of_planted_fault_is_found() {
    let line = |text: &str, x, h| Line {
        text: text.to_owned(),
        area: Rect::new(x, 100.0, 50.0, h),
        panel: (x == 300.0).then_some(Rect::new(300.0, 90.0, 40.0, 30.0)),
    };
    let lines =
        [line("a", 0.0, 3.0), line("b", 600.0, 8.0), line("c", 300.0, 8.0), line("d", 340.0, 8.0)];
    let kinds = layout_faults(&lines).into_iter().map(|(kind, _)| kind.replace(" near y 100", ""));
    assert_eq!(Vec::from_iter(kinds), ["too small", "cut off", "off its panel", "overlap"]);
    assert_eq!(["Rånkñ S, MN-12.", "Rånkñ up"].map(english_in), [None, Some("up")]);
}
