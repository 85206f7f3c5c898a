//! Measures what comes out of the players, for every shipped piece and instrument.
//!
//! Each piece is heard across its seam. With `FLASHGUARD_FULL` it is heard from end to end.

mod export;
mod measures;
mod mix;

use std::collections::BTreeSet;

use super::*;
use crate::app::sound::synthesis::tests::peak;
use crate::content::presentation::music::{Note, Role};
use measures::{CLICK, Frames, amplitude, decibels, sharpest_step};

/// Where the speaker starts to round the mix off. At full volume the music alone stays under it.
const KNEE: f32 = 0.7;

fn score(piece: &Piece) -> Score {
    Score::of(piece, &Content::shipped().instruments).unwrap()
}

fn tannur() -> Arc<Piece> {
    Arc::clone(Content::shipped().pieces.get("tannur").unwrap())
}

fn has_lift(piece: &Piece) -> bool {
    piece.parts.iter().any(|part| part.lift)
}

fn hear(sequencer: &mut Sequencer, seconds: f32, is_lifted: bool) -> Frames {
    let mut frames = Vec::new();
    for _ in 0..(seconds / BLOCK_SECONDS).round() as usize {
        frames.extend_from_slice(&sequencer.next_block(is_lifted));
        assert!(sequencer.voices() + 8 <= sequencer::MOST_VOICES, "notes may be left out");
    }
    frames
}

#[test]
fn every_screen_and_fight_has_a_piece_and_every_fight_a_lift() {
    let content = Content::shipped();
    let id = |cue: Music| cue.piece(&content).map(|piece| piece.id.to_string());
    let screens = [Music::Title, Music::Map, Music::Tactics, Music::Victory, Music::Defeat];
    assert_eq!(
        screens.map(|cue| id(cue).unwrap()),
        ["title", "map", "tactics", "victory", "defeat"]
    );
    assert_eq!(id(Music::Silence), None);
    for fight in content.fights.iter() {
        let cue = Music::Fight { id: fight.id.clone(), is_lifted: false };
        let piece = cue.piece(&content).unwrap();
        let is_a_boss = content.campaign().iter().any(|boss| boss.id == fight.id);
        assert_eq!(&*piece.id, if is_a_boss { &fight.id } else { STAND_IN });
        assert!(has_lift(piece), "{}", piece.id);
    }
}

#[test]
fn every_piece_has_melody_harmony_bass_and_drums_in_each_of_its_sections() {
    for piece in Content::shipped().pieces.iter() {
        let Score { seconds, notes } = score(piece);
        assert!((30.0..=60.0).contains(&seconds), "{} lasts {seconds} s", piece.id);
        let sections = piece.sections.len();
        for (role, fewest) in
            [(Role::Melody, 7), (Role::Harmony, 5), (Role::Bass, 5), (Role::Drums, 3)]
        {
            let is_wanted = |note: &&Note| {
                let part = &piece.parts[note.part];
                part.role == role && !part.lift && part.level > 0.0
            };
            let played = || notes.iter().filter(is_wanted);
            let pitches: BTreeSet<_> = played().map(|note| note.pitch).collect();
            assert!(pitches.len() >= fewest, "{}'s {role:?} has {pitches:?}", piece.id);
            let heard_in: BTreeSet<_> =
                played().map(|note| (note.start / seconds * sections as f32) as usize).collect();
            assert_eq!(heard_in.len(), sections, "{}'s {role:?}", piece.id);
        }
    }
}

#[test]
fn no_piece_clips_clicks_or_stands_out_and_each_lift_adds() {
    let is_full = std::env::var_os("FLASHGUARD_FULL").is_some();
    for piece in Content::shipped().pieces.iter() {
        let (id, score) = (&piece.id, score(piece));
        let before_seam = if is_full { score.seconds } else { 3.0 };
        let loudness = |is_lifted| {
            let mut sequencer =
                Sequencer::new(piece, score.clone()).skipping_to(score.seconds - before_seam);
            let frames = hear(&mut sequencer, before_seam + 2.0, is_lifted);
            assert!(peak(&frames) < KNEE, "{id} peaks at {}", peak(&frames));
            let step = sharpest_step(&frames);
            assert!(step < CLICK, "{id} has a step of {step}");
            let seam = (before_seam * SAMPLE_RATE) as usize;
            assert!(decibels(&frames[seam - 800..seam]) > -50.0, "{id} has a gap at its seam");
            decibels(&frames)
        };
        let plain = loudness(false);
        assert!((-26.5..-21.5).contains(&plain), "{id} is at {plain} dB");
        if has_lift(piece) {
            let added = loudness(true) - plain;
            assert!((1.0..4.5).contains(&added), "{id}'s lift adds {added} dB");
        }
    }
}

#[test]
fn a_planted_click_is_found() {
    let frames = hear(&mut Sequencer::new(&tannur(), score(&tannur())), 0.5, true);
    assert!(sharpest_step(&frames) < CLICK);
    let mut nudged = frames.clone();
    nudged[8003..].iter_mut().for_each(|frame| frame[1] += 2.0 * CLICK);
    assert!(sharpest_step(&nudged) > CLICK);
    // A loop that cut its tails off would do this.
    let cut = [&frames[..9000], &frames[..]].concat();
    assert!(sharpest_step(&cut) > CLICK);
}

#[test]
fn the_second_time_round_is_the_first_with_the_last_notes_ringing_over_it() {
    let (piece, score) = (tannur(), score(&tannur()));
    let from = |score: &Score, seconds| Sequencer::new(&piece, score.clone()).skipping_to(seconds);
    let looped = hear(&mut from(&score, score.seconds - 1.0), 1.5, false).split_off(32_000);
    let opening = hear(&mut from(&score, 0.0), 0.5, false);
    let unlooped = Score { seconds: 2.0 * score.seconds, ..score.clone() };
    let tails = hear(&mut from(&unlooped, score.seconds - 1.0), 1.5, false).split_off(32_000);
    assert!(peak(&tails) > 0.02);
    assert!(
        (0..looped.len()).all(|at| (looped[at][0] - opening[at][0] - tails[at][0]).abs() < 1e-4)
    );
}

#[test]
fn the_lift_joins_on_the_next_beat() {
    let (piece, beat) = (tannur(), 60.0 / tannur().tempo);
    let [plain, lifted] = [false, true].map(|is_lifted| {
        let mut sequencer = Sequencer::new(&piece, score(&piece));
        [hear(&mut sequencer, 0.2 * beat, false), hear(&mut sequencer, beat, is_lifted)].concat()
    });
    let joined = plain.iter().zip(&lifted).position(|(plain, lifted)| plain != lifted).unwrap();
    assert!((joined as f32 / SAMPLE_RATE - beat).abs() < 2.0 * BLOCK_SECONDS, "frame {joined}");
}

#[test]
fn every_tuned_instrument_is_within_ten_cents_of_its_note() {
    let (content, mut piece) = (Content::shipped(), Piece::clone(&tannur()));
    piece.reverb.level = 0.0;
    for instrument in content.instruments.iter().filter(|instrument| instrument.pitch.is_none()) {
        for (pitch, hertz) in [(45, 110.0), (81, 880.0)] {
            let note = Note {
                start: 0.0,
                seconds: 1.0,
                part: 0,
                instrument: Arc::clone(instrument),
                pitch,
                bend: 0.0,
                force: 1.0,
                is_on_beat: true,
            };
            let score = Score { seconds: 1.0, notes: vec![note] };
            let frames = hear(&mut Sequencer::new(&piece, score), 0.2, false);
            let at = |cents: i32| amplitude(&frames, hertz * (cents as f32 / 1200.0).exp2());
            let strongest =
                (-6..=6).map(|step| step * 10).max_by_key(|&cents| (at(cents) * 1e7) as u32);
            assert!(strongest.unwrap().abs() <= 10, "{} at {hertz}: {strongest:?}", instrument.id);
        }
    }
}

#[test]
fn a_crowd_of_notes_is_held_to_the_limit_of_voices() {
    let mut crowd = score(&tannur());
    crowd.notes.iter_mut().for_each(|note| note.start = 0.0);
    let mut sequencer = Sequencer::new(&tannur(), crowd);
    sequencer.next_block(true);
    assert!((120..=sequencer::MOST_VOICES).contains(&sequencer.voices()));
}

#[test]
fn slow_frames_and_a_stall_leave_no_gap_and_change_no_sample() {
    let piece = tannur();
    let whole = hear(&mut Sequencer::new(&piece, score(&piece)), 7.0, false);
    for frame_rate in [8, 144] {
        let mut feed = Feed::new(Sequencer::new(&piece, score(&piece)));
        let (mut pushed, mut queued) = (Frames::new(), 0);
        for frame in 0..4 * frame_rate {
            let elapsed = if frame == 2 * frame_rate { 1.2 } else { 1.0 / frame_rate as f32 };
            let played = (elapsed * SAMPLE_RATE) as usize;
            assert!(pushed.is_empty() || queued > played, "a gap at {frame} of {frame_rate}");
            queued = queued.saturating_sub(played);
            feed.supply(queued, elapsed, false, |frames| {
                assert!(frames.len() < 20_000, "a stall is made good all at once");
                queued += frames.len();
                pushed.extend_from_slice(frames);
            });
        }
        // It fades in over the first 8,000 frames.
        assert!(pushed.len() > 160_000 && pushed[8100..] == whole[8100..pushed.len()]);
    }
}
