//! The flash limit, measured on rendered frames: no more than two flashes in any second over more
//! than 2.8% of the screen, which is one under the accepted limit of three. A flash is a pair of
//! opposing changes of 10% in relative luminance.
//!
//! The luminance that is followed is the mean of a square of that area, at every place on the screen.
//! Single pixels would not do: they swing whenever an outline moves across them.

use std::collections::VecDeque;
use std::path::Path;
use std::time::{Duration, Instant};

use serde_json::Value;
use tempfile::TempDir;

use crate::desk::{Desk, PATIENCE};
use crate::film::Picture;
use crate::program::{edited, ids, is_full, run_in, ticks_of};

const WIDTH: usize = 160;
const HEIGHT: usize = 90;
/// In pixels: the side of a square that is 2.8% of the screen, and the step from one to the next.
const SIDE: usize = 20;
const STEP: usize = 5;
const LEAST_CHANGE: f32 = 0.1;
const MOST_CHANGES: usize = 4;
/// Three flashes.
const ACCEPTED_CHANGES: usize = 6;
const SECOND: usize = 60;
/// More frames than any entrance, and any ending with its result, takes.
const ENTRANCE: u64 = 400;
const ENDING: u64 = 500;

/// One square's luminance over time.
#[derive(Clone, Default)]
struct Swing {
    /// The least and the most since it last changed.
    range: Option<(f32, f32)>,
    is_rising: Option<bool>,
    /// The frames of the last second on which it turned.
    turns: VecDeque<usize>,
}

impl Swing {
    /// Returns how often it has turned in the last second.
    fn follow(&mut self, frame: usize, luminance: f32) -> usize {
        let (least, most) = self.range.map_or((luminance, luminance), |(least, most)| {
            (least.min(luminance), most.max(luminance))
        });
        self.range = Some((least, most));
        let rises = self.is_rising != Some(true) && luminance - least >= LEAST_CHANGE;
        let falls = self.is_rising != Some(false) && most - luminance >= LEAST_CHANGE;
        if rises || falls {
            (self.range, self.is_rising) = (Some((luminance, luminance)), Some(rises));
            self.turns.push_back(frame);
        }
        self.turns.pop_front_if(|turn| *turn + SECOND <= frame);
        self.turns.len()
    }
}

/// The mean luminance of each square, in a picture that is a whole number of times 160x90.
fn squares(picture: &Picture) -> Vec<f32> {
    let linear: [f32; 256] = std::array::from_fn(|level| match level as f32 / 255.0 {
        dark @ ..=0.04045 => dark / 12.92,
        light => ((light + 0.055) / 1.055).powf(2.4),
    });
    let weighed = |rgba: &[u8; 4]| {
        [0.2126, 0.7152, 0.0722]
            .iter()
            .zip(rgba)
            .map(|(weight, &level)| weight * linear[usize::from(level)])
            .sum()
    };
    let (width, scale) = (picture.width, picture.width / WIDTH);
    assert_eq!((width, picture.height), (WIDTH * scale, HEIGHT * scale));
    let luminances: Vec<f32> = picture.pixels.iter().map(weighed).collect();
    let corners = (0..=HEIGHT - SIDE)
        .step_by(STEP)
        .flat_map(|y| (0..=WIDTH - SIDE).step_by(STEP).map(move |x| (y * width + x) * scale));
    let side = SIDE * scale;
    let sum = |corner: usize| {
        (0..side).flat_map(|row| &luminances[corner + row * width..][..side]).sum::<f32>()
    };
    corners.map(|corner| sum(corner) / (side * side) as f32).collect()
}

/// The most changes that any square makes in one second, were these frames shown one after another.
fn most_changes_in(film: &Path, frames: impl Iterator<Item = u64>) -> usize {
    let mut swings = Vec::new();
    let changes = |(place, frame)| {
        let squares = squares(&Picture::of_frame(film, frame));
        swings.resize(squares.len(), Swing::default());
        let counts = swings.iter_mut().zip(squares).map(|(swing, mean)| swing.follow(place, mean));
        (counts.max().unwrap(), frame)
    };
    let (worst, frame) = frames.enumerate().map(changes).max().unwrap();
    println!("{worst} changes in the second before frame {frame}");
    worst
}

/// Films every `step`th of these frames of a bot's fight, and measures them as if there were no others.
fn most_changes_at_step(
    folder: &Path,
    fight: &str,
    (first, last): (u64, u64),
    step: usize,
) -> usize {
    let bot = if ids("battles").iter().any(|id| id == fight) { "planner" } else { "expert" };
    let film = folder.join("film");
    let frames = format!("{},{first}-{last}/{step}", film.display());
    let mut desk = Desk::with_variables(
        folder,
        "play",
        &format!("{fight} --bot {bot} --seed 1 --window {WIDTH}x{HEIGHT}"),
        &[("FLASHGUARD_FILM", &frames)],
    );
    assert!(desk.game.0.wait().unwrap().success(), "{}", desk.terminal());
    print!("{fight}: ");
    most_changes_in(&film, (first..=last).step_by(step))
}

fn most_changes(folder: &Path, fight: &str, frames: (u64, u64)) -> usize {
    most_changes_at_step(folder, fight, frames, 1)
}

/// The review of `expert`'s fight with the last boss, filmed while real keys and clicks work it.
/// Its window is larger than the small frame that the game measures.
struct Review {
    desk: Desk,
    folder: TempDir,
}

impl Review {
    /// Paused, with the pointer on the timeline, this many pixels from the left of the window.
    fn paused_at(x: u32) -> Self {
        let folder = edited("levels/terrace.ron", &[]);
        run_in(folder.path(), &format!("sim {} --record run.replay", ids("bosses").pop().unwrap()));
        let path = |name: &str| folder.path().join(name).display().to_string();
        let (film, log) = (format!("{},1-60000", path("film")), path("log"));
        let variables = [("FLASHGUARD_FILM", &*film), ("FLASHGUARD_FRAMES", &*log)];
        let watch = format!("watch {}", path("run.replay"));
        let desk = Desk::with_variables(folder.path(), "replay", &watch, &variables);
        let review = Self { desk, folder };
        review.run_for(1);
        review.act("search --name Flashguard windowmove 0 0 windowsize 480 270");
        review.act(&format!("mousemove {x} 218 click 1"));
        review
    }

    /// The log of each frame that has been filmed.
    fn frames(&self) -> Vec<Value> {
        let log = std::fs::read_to_string(self.folder.path().join("log")).unwrap_or_default();
        let frames = log.lines().filter_map(|line| serde_json::from_str::<Value>(line).ok());
        frames.filter(|frame| frame["screen"] != "loading").collect()
    }

    fn run_for(&self, frames: usize) {
        let (goal, began) = (self.frames().len() + frames, Instant::now());
        while self.frames().len() < goal {
            assert!(began.elapsed() < PATIENCE, "the film is stuck: {}", self.desk.terminal());
            std::thread::sleep(Duration::from_millis(20));
        }
    }

    /// Makes a call, and waits until the game has taken it in.
    fn act(&self, call: &str) {
        self.desk.xdotool(call);
        self.run_for(5);
    }

    /// Checks the frames of `play`, which must have needed dimming. Returns how far each one moved
    /// through the fight, in ticks.
    fn holds_the_limit_through(self, play: impl Fn(&Self)) -> Vec<i64> {
        let first = self.frames().len();
        play(&self);
        let frames = self.frames().split_off(first);
        drop(self.desk);
        // A frame is logged before its picture is saved, so the last picture may be unfinished.
        let saved = first as u64 + 1..(first + frames.len()) as u64;
        assert!(most_changes_in(&self.folder.path().join("film"), saved) <= MOST_CHANGES);
        assert!(frames.iter().any(|frame| frame["dimmed"] == true));
        let tick = |frame: &Value| frame["tick"].as_i64().unwrap();
        frames.windows(2).map(|pair| tick(&pair[1]) - tick(&pair[0])).collect()
    }
}

#[test]
fn a_review_at_double_speed_does_not_flash_too_often() {
    let review = Review::paused_at(90);
    (0..3).for_each(|_| review.act("key x"));
    let steps = review.holds_the_limit_through(|review| {
        review.act("key Return");
        review.run_for(if is_full() { 2000 } else { 500 });
    });
    assert!(steps.iter().filter(|&&step| step == 2).count() > 450, "{steps:?}");
}

#[test]
fn a_scrubbed_review_does_not_flash_too_often() {
    let steps = Review::paused_at(45).holds_the_limit_through(|review| {
        review.act("keydown Right");
        review.run_for(200);
        review.act("keyup Right mousedown 1");
        // To and fro between the first arena and the last, which is much darker.
        for x in 0..40 {
            review.desk.xdotool(&format!("mousemove {} 218", [60 + x, 435 - x][x % 2]));
            review.run_for(2);
        }
    });
    assert!(steps.iter().filter(|&&step| step == 7).count() > 100, "{steps:?}");
    assert!(steps.iter().filter(|step| step.abs() > 2000).count() > 20, "{steps:?}");
}

/// In full, every frame of every boss. Otherwise the last boss's last seconds, and its fall.
#[test]
fn no_boss_fight_flashes_too_often() {
    let bosses = ids("bosses");
    let counts = bosses.iter().skip(if is_full() { 0 } else { bosses.len() - 1 }).map(|boss| {
        let folder = edited("levels/terrace.ron", &[]);
        let ticks = ticks_of(boss);
        (
            boss,
            most_changes(
                folder.path(),
                boss,
                (if is_full() { 1 } else { ticks - 300 }, ENTRANCE + ticks + ENDING),
            ),
        )
    });
    assert_eq!(Vec::from_iter(counts.filter(|(_, count)| *count > MOST_CHANGES)), []);
}

/// A stage scrolls, and a battle's camera moves in on every action.
#[test]
fn no_stage_or_battle_flashes_too_often() {
    let frames = (200, if is_full() { 1_400 } else { 500 });
    for level in ["kite-canyon", "furnace-gate"] {
        let folder = edited("levels/terrace.ron", &[]);
        assert!(most_changes(folder.path(), level, frames) <= MOST_CHANGES, "{level}");
    }
}

/// Each fight is short, and has the Special of one hero and that of one bond in it.
#[test]
fn no_special_flashes_too_often() {
    let pairs = ids("bonds").into_iter().zip(ids("heroes").into_iter().cycle());
    let counts = pairs.take(if is_full() { usize::MAX } else { 1 }).map(|(bond, hero)| {
        let folder = edited("assets/tuning.ron", &[("sp_per_flash_guard: 5", "sp_per_flash_guard: 100"), ("time_limit: 36000", "time_limit: 1200")]);
        let fight = format!(
            r#"(version: 1, fights: [(id: "show", order: 9, boss: "tannur", arena: "terrace", elixirs: 0, enemy_ep: 0,
                party: [(hero: "{hero}", loadout: (level: 12, bond: ("{bond}", 1)))],
                goals: (par_seconds: 10, combo: 1, damage_allowance: 1, specials: 2))])"#
        );
        std::fs::write(folder.path().join("assets/show.ron"), fight).unwrap();
        run_in(folder.path(), "sim show --data . --record show.replay");
        let bytes = std::fs::read(folder.path().join("show.replay")).unwrap();
        let story = String::from_utf8(miniz_oxide::inflate::decompress_to_vec_zlib(&bytes[12..]).unwrap()).unwrap();
        let inputs = serde_json::from_str::<Value>(&story).unwrap()["inputs"].take();
        // The bot presses Special, the tenth button, with Up, the third, for the bond's.
        let calls = |with_up: u64| inputs.as_array().unwrap().iter().filter_map(|input| input[0].as_u64()).any(|buttons| buttons & 0x204 == 0x200 | with_up);
        assert!(calls(4) && calls(0), "{hero} and {bond}");
        (most_changes(folder.path(), "show", (200, ENTRANCE + 1200)), hero, bond)
    });
    assert_eq!(Vec::from_iter(counts.filter(|(count, ..)| *count > MOST_CHANGES)), []);
}

/// The first fight, with a large white lamp that is lit for 8 ticks in every 16.
fn planted_strobe() -> TempDir {
    let folder = edited("assets/tuning.ron", &[]);
    let sheet = r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="-90 -90 180 180" data-scale="1">
        <g id="lamp"><rect x="-60" y="-60" width="120" height="120" fill="#fff"/></g></svg>"##;
    let effect = r#"(version: 1, effects: [(id: "drifting-embers", sheet: "assets/lamp.svg",
        emitters: [(sprites: ["lamp"], life: (8, 8), fade: 0)])])"#;
    for (name, text) in [("assets/lamp.svg", sheet), ("assets/strobe.ron", effect)] {
        std::fs::write(folder.path().join(name), text).unwrap();
    }
    folder
}

/// Every 17th frame is one tick further through the strobe. To the game, that is a slow blink, which
/// it leaves alone. Shown one after another, those frames are the strobe with no limit on it.
#[test]
fn a_planted_strobe_is_found() {
    let changes = most_changes_at_step(planted_strobe().path(), "tannur", (1, 1200), 17);
    assert!(changes > ACCEPTED_CHANGES);
}

#[test]
fn a_planted_strobe_is_held_to_the_limit() {
    let changes = most_changes(planted_strobe().path(), "tannur", (1, 400));
    assert!((2..=MOST_CHANGES).contains(&changes));
}
