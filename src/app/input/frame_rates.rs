//! The path from key events to ticks, driven as the frame loop drives it.

use macroquad::input::KeyCode;

use super::bindings::InputSource;
use super::{Controls, Pacer};
use crate::action::{Fight, Setup};
use crate::base::{Dice, DiceStream};
use crate::content::Content;

/// A key going down or up, with its time in seconds.
type Stroke = (f64, KeyCode, bool);

/// Plays `strokes` through frames of these lengths.
fn play(strokes: &[Stroke], frames: impl IntoIterator<Item = f32>) -> Fight {
    let content = Content::shipped();
    let mut fight = Fight::new(&content, Setup::new(&content, "tannur", 3).unwrap()).unwrap();
    let (mut controls, mut pacer, mut now) = (Controls::default(), Pacer::default(), 0.0);
    let mut strokes = strokes.iter().peekable();
    for seconds in frames {
        now += f64::from(seconds);
        controls.begin_frame(seconds);
        while let Some(&(_, key, down)) = strokes.next_if(|(time, ..)| *time <= now) {
            controls.set(InputSource::Key(key), down);
        }
        (0..pacer.advance(seconds)).for_each(|_| fight.step(controls.next_tick()));
    }
    fight
}

fn steady(rate: u16, seconds: usize) -> impl Iterator<Item = f32> {
    std::iter::repeat_n(1.0 / f32::from(rate), usize::from(rate) * seconds)
}

#[test]
fn the_same_keys_give_the_same_fight_at_30_60_144_and_240_frames_a_second() {
    let keys = [KeyCode::Right, KeyCode::Left, KeyCode::Z, KeyCode::X, KeyCode::X, KeyCode::C];
    let mut dice = Dice::new(5, DiceStream::Bot);
    // A frame at 30 cannot tell its two ticks apart, so each stroke falls in the first of a pair.
    let stroke = |frame| {
        let key = keys[dice.below(keys.len() as u32) as usize];
        (f64::from(frame) / 30.0 + 0.008, key, dice.below(2) == 0)
    };
    let strokes: Vec<_> = (0..600).map(stroke).collect();
    let fights = [30, 60, 144, 240].map(|rate| play(&strokes, steady(rate, 20)));
    let tally = fights[0].scene().tally;
    assert!(tally.ticks == 1_200 && tally.tiers.total() > 0 && tally.damage_taken > 0, "{tally:?}");
    assert_eq!(fights.each_ref().map(Fight::checksum), [fights[0].checksum(); 4]);
}

#[test]
fn a_tap_shorter_than_a_frame_counts_at_any_rate() {
    for rate in [30, 60, 144, 240] {
        let fight =
            play(&[(0.9001, KeyCode::Z, true), (0.9002, KeyCode::Z, false)], steady(rate, 1));
        assert!(!fight.scene().hero.fighter.grounded, "{rate}");
    }
}

#[test]
fn a_five_second_stall_does_not_fast_forward_the_fight() {
    let frames = steady(60, 1).chain([5.0]).chain(steady(60, 1));
    assert_eq!(play(&[], frames).scene().tally.ticks, 60 + 8 + 60);
}
