//! What a frame of a fight may cost, in counts that are the same on every machine.

use std::ops::RangeInclusive;
use std::path::Path;
use std::process::Command;

use serde_json::Value;

use crate::desk::{Desk, Process};
use crate::program::{ids, is_full, ticks_of};

const MOST_DRAW_CALLS: u64 = 12;
const STRIDE: u64 = 30;

/// The log of one frame in [`STRIDE`] of a bot's fight.
fn frames_of(fight: &str) -> Vec<Value> {
    let folder = tempfile::TempDir::new().unwrap();
    std::fs::create_dir(folder.path().join("assets")).unwrap();
    let log = folder.path().join("frames");
    let film = format!("{},1-{}/{STRIDE}", folder.path().join("film").display(), ticks_of(fight));
    let mut desk = Desk::with_variables(
        folder.path(),
        "play",
        &format!("{fight} --bot expert --seed 1 --window 640x360"),
        &[("FLASHGUARD_FILM", &film), ("FLASHGUARD_FRAMES", log.to_str().unwrap())],
    );
    assert!(desk.game.0.wait().unwrap().success(), "{}", desk.terminal());
    let log = std::fs::read_to_string(log).unwrap();
    log.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// In full, for every boss. Otherwise for the last.
#[test]
fn a_fight_takes_few_draw_calls_and_rasterises_only_while_it_loads() {
    for boss in ids("bosses").iter().rev().take(if is_full() { usize::MAX } else { 1 }) {
        let (loading, fighting): (Vec<_>, Vec<_>) =
            frames_of(boss).into_iter().partition(|frame| frame["screen"] == "loading");
        assert!(loading.iter().any(|frame| frame["rasterised"] != 0), "{boss}");
        assert_eq!(fighting.len() as u64, ticks_of(boss).div_ceil(STRIDE), "{boss}");
        for frame in fighting {
            let draw_calls = frame["draw_calls"].as_u64().unwrap();
            assert!((2..=MOST_DRAW_CALLS).contains(&draw_calls), "{frame}");
            assert!(frame["rasterised"] == 0 && frame["lacks_sounds"] == false, "{frame}");
        }
    }
}

/// The game in a fight, and a way to read the last line of its frame log.
fn logged(folder: &Path, arguments: &str) -> (Desk, impl Fn() -> Value) {
    let log = folder.join("frames");
    let desk = Desk::with_variables(
        folder,
        "play",
        arguments,
        &[("FLASHGUARD_FRAMES", log.to_str().unwrap())],
    );
    desk.until(|status| status["tick"].as_u64() > Some(0), || {});
    let last = move || {
        let log = std::fs::read_to_string(&log).unwrap();
        log.lines().rev().find_map(|line| serde_json::from_str(line).ok()).unwrap()
    };
    (desk, last)
}

#[test]
fn a_pause_repeats_its_picture_until_a_key_and_a_hidden_window_pauses_and_draws_nothing() {
    let folder = tempfile::TempDir::new().unwrap();
    let (desk, last) = logged(folder.path(), "tannur --seed 1 --window 700x360");
    let draws = |calls: RangeInclusive<u64>| {
        desk.until(|_| calls.contains(&last()["draw_calls"].as_u64().unwrap()), || {});
    };
    desk.xdotool("search --class flashguard windowunmap");
    desk.reach("pause");
    draws(0..=0);
    desk.xdotool("search --class flashguard windowmap");
    draws(1..=1);
    desk.visit(&[("Escape", "fight")]);
    draws(2..=MOST_DRAW_CALLS);
}

#[test]
fn late_frames_lower_the_scenery_unless_the_settings_keep_it_sharp() {
    for is_kept_sharp in [false, true] {
        let folder = tempfile::TempDir::new().unwrap();
        std::fs::create_dir(folder.path().join("home")).unwrap();
        let settings = format!(r#"{{"version": 1, "sharp_scenery": {is_kept_sharp}}}"#);
        std::fs::write(folder.path().join("home/settings.json"), settings).unwrap();
        let (desk, last) = logged(folder.path(), "tannur --seed 1 --bot expert --window 640x360");
        // It is let run for less than its shortest frame at a time, so frames are late on any machine.
        let script = "while kill -STOP $0; do sleep 0.03; kill -CONT $0; sleep 0.001; done";
        let hold_up =
            Command::new("sh").args(["-c", script, &desk.game.0.id().to_string()]).spawn();
        let _hold_up = Process(hold_up.unwrap());
        let log = || std::fs::read_to_string(folder.path().join("frames")).unwrap();
        let is_lowered = || log().contains(r#""lowered":true"#);
        if is_kept_sharp {
            // Frames are judged two seconds at a time, and the first judgement may count earlier ones.
            let at = || last()["at"].as_f64().unwrap();
            let (time, frames) = (at() + 5.0, log().lines().count() + 20);
            desk.until(|_| at() > time && log().lines().count() > frames, || {});
            assert!(!is_lowered());
        } else {
            desk.until(|_| is_lowered(), || {});
        }
    }
}
