//! The review, the practice room and the game's logs, in a real window.

use crate::desk::{Desk, TO_THE_PRACTICE_ROOM};
use crate::program::{FLAT, edited, flat, run_in};

const BOSS: &str = "assets/bosses/tannur.ron";

#[test]
fn the_last_hit_of_a_lost_fight_is_taken_over_before_it_lands() {
    let folder = edited(BOSS, &[]);
    let played = run_in(folder.path(), "sim tannur --bot idle --record lost.replay --json").json();
    let end = played["runs"][0]["ticks"].as_u64().unwrap();
    let file = folder.path().join("lost.replay");
    let desk = Desk::run(folder.path(), "replay", &format!("watch {}", file.display()));
    desk.reach("review");
    // Up goes round to the last hit, which plays to the end of the fight.
    desk.xdotool("mousemove 20 20 key Up");
    desk.until(|status| status["tick"].as_u64() > Some(end - 61), || {});
    desk.xdotool("key f");
    desk.reach("fight");
    let statuses = desk.statuses();
    let first = statuses.lines().find(|line| line.contains(r#""screen":"fight""#)).unwrap();
    let first: serde_json::Value = serde_json::from_str(first).unwrap();
    // The count of three plays the 135 ticks before the start.
    let start = first["tick"].as_u64().unwrap() + 135;
    assert!((end - 400..=end - 44).contains(&start), "{start} of {end}");
    assert_eq!(desk.terminal(), "");
}

#[test]
fn the_practice_room_keeps_its_options_even_when_its_attack_is_edited_away() {
    let folder = flat(&[]);
    let desk = Desk::open(folder.path(), "--window 640x360");
    desk.reach("title");
    desk.follow(TO_THE_PRACTICE_ROOM);
    desk.visit(&[("Return", "practice-menu")]);
    let press = |steps: &[(&str, &str)]| {
        steps.iter().for_each(|(key, summary)| desk.follow(&[(&format!("key {key}"), summary)]));
    };
    let down_to_the_attack = [("Down", "Foe: Tannur."), ("Down", "Phase: 1 of 2.")];
    press(&down_to_the_attack);
    press(&[
        ("Down", "Attack: All, as it chooses."),
        ("Right", "Attack: Brass Haymaker."),
        ("Down", "Hero: Nadira."),
        ("Down", "Difficulty: Normal."),
        ("Down", "Hitboxes: Off."),
        ("Down", "Frame advance: Off."),
        ("Right", "Frame advance: On."),
        ("Down", "Show me."),
        ("Return", "A clean answer to Brass Haymaker."),
    ]);
    // It plays to its end by itself.
    desk.until(|status| status["summary"] == "Guard as the needle crosses the band.", || {});
    let leave = |keys: &[(&str, &str)]| {
        press(keys);
        desk.visit(&[("Return", "title")]);
    };
    leave(&[("Escape", "Show me."), ("Down", "Leave.")]);
    desk.follow(TO_THE_PRACTICE_ROOM);
    desk.visit(&[("Return", "practice-menu")]);
    press(&down_to_the_attack);
    press(&[("Down", "Attack: Brass Haymaker.")]);
    leave(&[
        ("Up", "Phase: 1 of 2."),
        ("Up", "Foe: Tannur."),
        ("Up", "Practise."),
        ("Up", "Leave."),
    ]);

    let file = folder.path().join(FLAT);
    let text = std::fs::read_to_string(&file).unwrap();
    let text = text.replace(r#""haymaker", "haymaker", "#, "");
    std::fs::write(&file, text.replace(r#"skill: "haymaker""#, r#"skill: "bull-rush""#)).unwrap();
    desk.until(|status| status["notice"] == "Reloaded.", || {});
    desk.reach("title");
    desk.follow(TO_THE_PRACTICE_ROOM);
    desk.visit(&[("Return", "practice-menu")]);
    press(&[("Up", "Leave."), ("Up", "Show me."), ("Up", "Frame advance: On.")]);
    press(&[("Up", "Hitboxes: Off."), ("Up", "Difficulty: Normal."), ("Up", "Hero: Nadira.")]);
    press(&[("Up", "Attack: All, as it chooses.")]);
    assert_eq!(desk.terminal(), "");
}

#[test]
fn a_log_is_added_to_an_earlier_log_and_to_nothing_else() {
    let folder = edited(BOSS, &[]);
    let (boss, earlier) = (folder.path().join(BOSS), "{\"screen\":\"credits\"}\n");
    let source = std::fs::read(&boss).unwrap();
    std::fs::write(folder.path().join("statuses"), earlier).unwrap();
    let frames = [("FLASHGUARD_FRAMES", boss.to_str().unwrap())];
    let desk = Desk::with_variables(folder.path(), "play", "--window 320x180", &frames);
    desk.reach("title");
    assert!(desk.statuses().starts_with(earlier));
    let warning = format!("warning: FLASHGUARD_FRAMES: cannot write {}: ", boss.display());
    assert!(desk.terminal().starts_with(&warning), "{}", desk.terminal());
    assert_eq!(std::fs::read(&boss).unwrap(), source);
}
