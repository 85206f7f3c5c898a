//! What a frame of a fight may cost, in counts that are the same on every machine.

use serde_json::Value;

use crate::desk::Desk;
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
