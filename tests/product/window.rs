//! Presses real keys and clicks in a real window.

use serde_json::Value;

use crate::desk::{Desk, TO_THE_PRACTICE_ROOM};
use crate::program::{edited, flat, shorten_the_first_stage};

const BEGIN: &str = "Pick and place your squad: Begin.";
const NEXT_STAGE: &str = "The Four Hundred Steps: not yet won. 0 of 3 secrets found.";

#[test]
fn real_keys_go_from_the_title_to_a_ranked_victory_and_a_retry_without_a_word_on_the_terminal() {
    let folder = flat(&[(r#""hp": "#, r#""hp": 200, "matk": "#)]);
    shorten_the_first_stage(folder.path());
    let mut desk = Desk::open(folder.path(), "--seed 1");
    desk.reach("title");
    desk.visit(&[("Return", "slots"), ("Return", "map")]);
    desk.cross_the_first_stage();
    desk.until(|status| status["tick"].as_u64() > Some(0), || {});
    desk.xdotool("keydown Right");
    let result = desk.until(|status| status["screen"] == "result", || desk.xdotool("key x"));
    desk.xdotool("keyup Right");
    assert!(result["hits"].as_u64() > Some(1), "{result}");
    assert!(result["summary"].as_str().unwrap().starts_with("Victory. Rank "), "{result}");

    let id = std::fs::read_to_string(folder.path().join("mod-id.txt")).unwrap();
    let save = folder.path().join(format!("home/mods/{}/slot-1.json", id.trim()));
    let save = std::fs::read_to_string(save).unwrap();
    assert_eq!(serde_json::from_str::<Value>(&save).unwrap()["save"]["coins"], 300);

    // The review shows the first hit or the start, and takes over from there; leaving comes back to it.
    desk.visit(&[
        ("Tab", "review"),
        ("f", "fight"),
        ("Escape", "pause"),
        ("Up Return", "review"),
        ("Escape", "result"),
    ]);
    desk.xdotool("key r");
    assert_eq!(desk.reach("fight")["hits"], 0);
    // A click on the boss's bar opens its page, and one on a row selects that.
    desk.xdotool("mousemove 700 680 click 1");
    assert_eq!(desk.reach("combatant")["summary"], "Tannur: HP 200");
    desk.xdotool("mousemove 560 200 click 1");
    desk.until(|status| status["summary"] == "Tannur: PATK 42", || {});
    desk.xdotool("key Left");
    desk.until(|status| status["summary"] == "Nadira: HP 256", || {});
    desk.xdotool("key Tab");
    desk.reach("fight");
    desk.xdotool("key Escape");
    desk.reach("pause");
    // The pointer picks Leave, and the win's scene is still shown.
    desk.xdotool("mousemove 640 400 click 1");
    assert!(desk.reach("story")["summary"].as_str().unwrap().starts_with("Tannur: Oh."));
    desk.xdotool("key Escape");
    assert_eq!(desk.reach("map")["summary"], NEXT_STAGE);
    // Then Camp, Bonds, Hold in the heart and Close.
    desk.xdotool("mousemove 288 40 click 1");
    desk.reach("camp");
    desk.follow(&[
        ("mousemove 506 40 click 1", "Bonds: Habiba, rank 1. Hold in the heart"),
        // A double click must not let go again.
        ("mousemove 1036 622 click --repeat 2 --delay 200 1", "Bonds: Habiba, Nadira. Let go"),
        ("mousemove 1036 560 sleep 0.5", "Bonds: Habiba, Nadira. Let go"),
        ("mousemove 1204 40 click 1", NEXT_STAGE),
        ("key Left", "Yard Drill: not yet won."),
    ]);
    // By keys alone: a turn of a battle, which is then suspended, resumed and given up.
    desk.xdotool("key Return");
    desk.reach("story");
    desk.follow(&[
        ("key Escape", BEGIN),
        ("key Return", "Nadira: choose."),
        ("key Up Return", "Nadira: face North."),
        ("key Right", "Nadira: face East."),
        ("key Return", "Habiba: choose."),
        ("key Escape", "Paused."),
        ("key Down Return", "Yard Drill: not yet won. Suspended on Normal."),
        ("key Return", "Habiba: choose."),
        ("key Escape", "Paused."),
        ("key Up Return", "All that has been played of this battle will be lost. Keep playing."),
        ("key Down Return", "Yard Drill: not yet won."),
    ]);
    // Title, and Quit.
    desk.xdotool("mousemove 98 40 click 1");
    desk.reach("title");
    desk.xdotool("mousemove 880 640 click 1");
    assert!(desk.closes());
    assert_eq!(desk.terminal(), "");
}

#[test]
fn the_mouse_alone_plays_a_turn_of_a_battle_rewinds_it_and_steers_the_camera() {
    let folder = edited("levels/battles/yard-drill.ron", &[]);
    let desk = Desk::open(folder.path(), "yard-drill --seed 1");
    desk.until(|status| status["summary"] == BEGIN, || {});
    desk.follow(&[
        ("mousemove 100 190 click 1", "Nadira: choose."),
        ("mousemove 438 522", "Nadira: move to (3, 6)."),
        ("click 1", "Nadira: choose."),
        ("mousemove 360 462", "Nadira: Slash at (2, 6)."),
        ("click 1", "Nadira: face West."),
        ("mousemove 960 200", "Nadira: face North."),
        ("click 1", "Habiba: choose."),
        ("mousemove 1204 336 click 1", "Nadira: choose."),
        ("mousemove 438 522", "Nadira: move to (3, 6)."),
        // The wheel zooms about that tile, and a drag takes it along.
        (
            "click --repeat 4 4 mousedown 1 sleep 0.5 mousemove 638 422 sleep 0.5 mouseup 1",
            "Nadira: move to (3, 6).",
        ),
        ("sleep 0.5 mousemove 740 370", "Nadira: move to (3, 5)."),
        ("mousemove 638 422", "Nadira: move to (3, 6)."),
    ]);
    assert_eq!(desk.terminal(), "");
}

#[test]
fn an_edit_comes_back_in_the_same_phase_and_a_broken_one_is_shown_over_the_last_good() {
    let folder = edited("assets/bosses/tannur.ron", &[("from: 78", "from: 99")]);
    let desk = Desk::open(folder.path(), "tannur --bot masher --seed 1 --window 320x180");
    desk.until(|status| status["summary"] == "Fighting Tannur, phase 2.", || {});
    let file = folder.path().join("assets/bosses/tannur.ron");
    let text = std::fs::read_to_string(&file).unwrap();
    std::fs::write(&file, text.replacen("windup: 44", "windup: x", 1)).unwrap();
    let broken = desk.until(|status| status["notice"].is_string(), || {});
    assert!(
        broken["notice"].as_str().unwrap().contains("tannur.ron:") && broken["screen"] == "fight",
        "{broken}"
    );
    std::fs::write(&file, text.replacen(r#"name: "Tannur""#, r#"name: "Forge""#, 1)).unwrap();
    desk.until(|status| status["summary"] == "Fighting Forge, phase 2.", || {});
    assert!(!desk.statuses().contains("Fighting Forge."));
    assert_eq!(desk.terminal(), "");
}

#[test]
fn a_strangers_replay_is_marked_and_can_be_raced_and_the_practice_room_shows_an_answer() {
    let folder = edited("levels/terrace.ron", &[]);
    let file = folder.path().join("golem.replay");
    crate::program::run(&format!(
        "sim golem --data tests/fixtures/walk-through --record {}",
        file.display()
    ));
    std::fs::create_dir(folder.path().join("home")).unwrap();
    std::fs::write(folder.path().join("home/settings.json"), "{").unwrap();
    let desk = Desk::run(folder.path(), "replay", &format!("watch {}", file.display()));
    let review = desk.reach("review");
    assert!(review["summary"].as_str().unwrap().ends_with("Played under other rules."), "{review}");
    assert!(
        review["notice"].as_str().unwrap().starts_with("The settings were damaged"),
        "{review}"
    );
    desk.visit(&[("r", "fight"), ("Escape", "pause"), ("Up Return", "review")]);
    desk.visit(&[("Escape", "title")]);
    desk.follow(TO_THE_PRACTICE_ROOM);
    desk.follow(&[("key Down", "Flashguard. Skirmish.")]);
    desk.visit(&[("Down Return", "records")]);
    let listed = desk.reach("records")["summary"].as_str().unwrap().to_owned();
    assert!(
        listed.starts_with("Opened: golem") && listed.ends_with("by the bot expert, other rules"),
        "{listed}"
    );
    desk.visit(&[
        ("x", "fight"),
        ("Escape", "pause"),
        ("Up Return", "records"),
        ("f", "question"),
        ("Down Return", "records"),
    ]);
    desk.until(
        |status| status["summary"].as_str().unwrap().starts_with("Files that you open"),
        || {},
    );
    desk.visit(&[("Escape", "title")]);
    desk.follow(TO_THE_PRACTICE_ROOM);
    desk.visit(&[("Return", "practice-menu")]);
    desk.follow(&[
        ("key Up", "Leave."),
        ("key Up", "Show me."),
        ("key Return", "A clean answer to Brass Haymaker."),
    ]);
    assert_eq!(desk.terminal(), "");
}

#[test]
fn retry_asks_before_it_ends_a_boss_rush_whose_result_shows_how_it_stands() {
    let folder = edited("assets/bosses/tannur.ron", &[(r#""hp": "#, r#""hp": 200, "matk": "#)]);
    let desk = Desk::open(folder.path(), "--rush --bot expert --seed 1 --window 320x180");
    let result = desk.reach("result");
    assert!(result["summary"].as_str().unwrap().contains(" 1 of 6 bosses, "), "{result}");
    desk.until(
        |status| status["summary"] == "Fighting Barq.",
        || desk.xdotool("mousemove 20 20 key Return"),
    );
    desk.follow(&[
        ("key r", "This ends the Boss Rush, in which you have won 1 fight. Keep playing."),
        ("key Escape", "Fighting Barq."),
        ("key r", "This ends the Boss Rush, in which you have won 1 fight. Keep playing."),
        ("key Down Return", "Fighting Tannur."),
    ]);
}

#[test]
fn two_presses_start_a_quick_fight_which_makes_no_save_and_leaves_for_the_title() {
    let folder = edited("assets/tuning.ron", &[]);
    let desk = Desk::open(folder.path(), "--window 320x180");
    desk.reach("title");
    desk.follow(&[("mousemove 20 20 key Down", "Flashguard. Quick fight.")]);
    desk.xdotool("key Return");
    desk.until(|status| status["screen"] == "fight" && status["tick"].as_u64() > Some(0), || {});
    desk.visit(&[("Escape", "pause"), ("Up Return", "title")]);
    desk.follow(&[("key Return", "Choose a save slot. Slot 1: new game.")]);
    assert_eq!(desk.terminal(), "");
}

#[test]
fn a_stage_that_is_left_goes_on_from_its_checkpoint_and_a_saved_map_keeps_her_where_she_stands() {
    let folder = flat(&[]);
    shorten_the_first_stage(folder.path());
    let file = folder.path().join("levels/short-stage.ron");
    let text = std::fs::read_to_string(&file).unwrap();
    // A wall stops her just past the checkpoint.
    let wall = "(kind: Solid, area: (x: (300, 340), y: (0, 400))), (kind: Exit";
    std::fs::write(&file, text.replace("(kind: Exit", wall)).unwrap();
    let desk = Desk::open(folder.path(), "--window 320x180");
    desk.reach("title");
    desk.visit(&[("Return", "slots"), ("Return", "map"), ("Right Return", "story")]);
    desk.visit(&[("Escape", "fight")]);
    let id = std::fs::read_to_string(folder.path().join("mod-id.txt")).unwrap();
    let save = folder.path().join(format!("home/mods/{}/slot-1.json", id.trim()));
    desk.xdotool("keydown Right");
    let travels = || {
        let save: Value = serde_json::from_slice(&std::fs::read(&save).ok()?).ok()?;
        Some(save["save"]["travels"].to_string())
    };
    desk.until(|_| travels().is_some_and(|travels| travels.contains("bakers-row")), || {});
    desk.xdotool("keyup Right");
    desk.visit(&[("Escape", "pause"), ("Up Return", "map"), ("Return", "fight")]);
    desk.visit(&[("r", "question"), ("Down Return", "fight")]);
    desk.until(|status| status["tick"].as_u64() > Some(0), || {});
    // The exit is moved to where she should be, and she wins with no step.
    let wins_at = |desk: &Desk, file: &std::path::Path, exit| {
        std::fs::write(file, text.replace("(580, 620)", exit)).unwrap();
        assert!(desk.reach("result")["summary"].as_str().unwrap().starts_with("Victory."));
        assert_eq!(desk.terminal(), "");
    };
    wins_at(&desk, &file, "(196, 236)");

    let other = flat(&[]);
    let file = other.path().join("levels/short-stage.ron");
    std::fs::write(&file, text.replace("(kind: Exit", wall)).unwrap();
    let desk = Desk::open(other.path(), "bakers-row --window 320x180");
    desk.reach("fight");
    desk.xdotool("mousemove 20 20 keydown Right");
    let since = desk.reach("fight")["tick"].as_u64().unwrap();
    desk.until(|status| status["tick"].as_u64() > Some(since + 180), || {});
    desk.xdotool("keyup Right");
    wins_at(&desk, &file, "(270, 310)");
}

#[test]
fn a_key_keeps_its_place_whatever_the_layout_prints_on_it() {
    let folder = tempfile::TempDir::new().unwrap();
    let desk = Desk::open(folder.path(), "--window 320x180");
    desk.reach("title");
    desk.follow(&TO_THE_PRACTICE_ROOM[..1]);
    for layout in ["ru", "gr", "us(dvorak)", "fr", "us"] {
        desk.use_layout(layout);
        // X11's codes for the places of S and W. A release that went unheard would lose the next press.
        desk.follow(&[
            ("key 39", "Flashguard. Practice room."),
            ("key 39", "Flashguard. Skirmish."),
            ("key 25", "Flashguard. Practice room."),
            ("key 25", "Flashguard. Quick fight."),
        ]);
    }
}

#[test]
fn a_delay_is_set_by_hand_kept_through_a_failed_measurement_and_cleared() {
    let folder = tempfile::TempDir::new().unwrap();
    let desk = Desk::open(folder.path(), "tannur --window 320x180");
    let stored = || {
        let bytes = std::fs::read(folder.path().join("home/settings.json")).unwrap();
        serde_json::from_slice::<Value>(&bytes).unwrap()["sight_delay"].as_u64()
    };
    desk.until(|status| status["tick"].as_u64() > Some(0), || {});
    desk.visit(&[("Escape", "pause")]);
    desk.visit(&[("Up sleep 0.5 key Up sleep 0.5 key Return", "settings")]);
    desk.follow(&[
        ("key Down", "Timing: Not set."),
        ("key Return", "Measure by sight."),
        ("key Down", "Delay by sight: Not set."),
        ("key Right", "Delay by sight: 10 ms."),
        ("key Up", "Measure by sight."),
        ("key Return", "Press Guard, or tap anywhere, just as each spark is in the ring."),
    ]);
    desk.until(|status| status["summary"].as_str().unwrap().contains("no steady beat"), || {});
    assert_eq!(stored(), Some(10));
    desk.follow(&[("key Up", "Clear."), ("key Return sleep 0.5 key Escape", "Timing: Not set.")]);
    assert_eq!(stored(), None);
}
