//! The flash limit, measured on rendered frames: no more than three flashes in any second over more
//! than 2.8% of the screen. A flash is a pair of opposing changes of 10% in relative luminance.
//!
//! The luminance that is followed is the mean of a square of that area, at every place on the screen.
//! Single pixels would not do: they swing whenever an outline moves across them.

use std::collections::VecDeque;
use std::path::Path;

use serde_json::Value;

use crate::desk::Desk;
use crate::program::{edited, ids, is_full, run_in, ticks_of};

const WIDTH: usize = 160;
const HEIGHT: usize = 90;
/// In pixels: the side of a square that is 2.8% of the screen, and the step from one to the next.
const SIDE: usize = 20;
const STEP: usize = 5;
const LEAST_CHANGE: f32 = 0.1;
const MOST_CHANGES: usize = 6;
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
        self.turns.pop_front_if(|it| *it + SECOND <= frame);
        self.turns.len()
    }
}

/// The mean luminance of each square.
fn squares(file: &Path) -> Vec<f32> {
    let linear: [f32; 256] = std::array::from_fn(|level| match level as f32 / 255.0 {
        dark @ ..=0.04045 => dark / 12.92,
        light => ((light + 0.055) / 1.055).powf(2.4),
    });
    let mut reader = png::Decoder::new(std::fs::File::open(file).unwrap()).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size()];
    reader.next_frame(&mut pixels).unwrap();
    let weighed = |rgba: &[u8]| {
        [0.2126, 0.7152, 0.0722]
            .iter()
            .zip(rgba)
            .map(|(weight, &level)| weight * linear[usize::from(level)])
            .sum()
    };
    let picture: Vec<f32> = pixels.chunks(4).map(weighed).collect();
    assert_eq!(picture.len(), WIDTH * HEIGHT);
    let corners = (0..=HEIGHT - SIDE)
        .step_by(STEP)
        .flat_map(|y| (0..=WIDTH - SIDE).step_by(STEP).map(move |x| y * WIDTH + x));
    let sum = |corner: usize| {
        (0..SIDE).flat_map(|row| &picture[corner + row * WIDTH..][..SIDE]).sum::<f32>()
    };
    corners.map(|corner| sum(corner) / (SIDE * SIDE) as f32).collect()
}

/// The most changes that any square makes in one second of these frames of a bot's fight.
fn most_changes(folder: &Path, fight: &str, (first, last): (u64, u64)) -> usize {
    let film = folder.join("film");
    let frames = format!("{},{first}-{last}", film.display());
    let mut desk = Desk::with_variables(
        folder,
        "play",
        &format!("{fight} --bot expert --seed 1 --window {WIDTH}x{HEIGHT}"),
        &[("FLASHGUARD_FILM", &frames)],
    );
    assert!(desk.game.0.wait().unwrap().success(), "{}", desk.terminal());
    let mut swings = Vec::new();
    let changes = |frame: u64| {
        let squares = squares(&film.join(format!("{frame:05}.png")));
        swings.resize(squares.len(), Swing::default());
        (
            swings
                .iter_mut()
                .zip(squares)
                .map(|(swing, it)| swing.follow(frame as usize, it))
                .max()
                .unwrap(),
            frame,
        )
    };
    let (worst, frame) = (first..=last).map(changes).max().unwrap();
    println!("{fight}: {worst} changes in the second before frame {frame}");
    worst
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
        let calls = |with_up: u64| inputs.as_array().unwrap().iter().filter_map(|it| it[0].as_u64()).any(|it| it & 0x204 == 0x200 | with_up);
        assert!(calls(4) && calls(0), "{hero} and {bond}");
        (most_changes(folder.path(), "show", (200, ENTRANCE + 1200)), hero, bond)
    });
    assert_eq!(Vec::from_iter(counts.filter(|(count, ..)| *count > MOST_CHANGES)), []);
}

#[test]
fn a_planted_strobe_is_found() {
    let folder = edited("assets/tuning.ron", &[]);
    let sheet = r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="-90 -90 180 180" data-scale="1">
        <g id="lamp"><rect x="-60" y="-60" width="120" height="120" fill="#fff"/></g></svg>"##;
    let effect = r#"(version: 1, effects: [(id: "drifting-embers", sheet: "assets/lamp.svg",
        emitters: [(sprites: ["lamp"], life: (8, 8), fade: 0)])])"#;
    for (name, text) in [("assets/lamp.svg", sheet), ("assets/strobe.ron", effect)] {
        std::fs::write(folder.path().join(name), text).unwrap();
    }
    assert!(most_changes(folder.path(), "tannur", (1, 120)) > MOST_CHANGES);
}
