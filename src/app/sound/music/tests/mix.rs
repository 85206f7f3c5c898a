//! How the pieces sit beside each other, and under the warnings. `--nocapture` prints the figures.
//!
//! Each piece is heard for its first few seconds. With `FLASHGUARD_FULL` it is heard from end to end.

use std::f32::consts::TAU;

use ebur128::{EbuR128, Mode};

use super::*;
use crate::app::settings::Settings;
use crate::app::sound::synthesis::tests::make;
use crate::app::sound::{as_played, gain};

/// In LU, from the quietest piece to the loudest.
const WIDEST_SPREAD: f64 = 3.0;
/// In decibels, in some third of an octave. ISO 7731 asks this of a danger signal.
const LEAST_MARGIN: f32 = 13.0;
const WARNINGS: [&str; 3] = ["warn-blockable", "warn-unblockable", "warn-reflectable"];

fn heard(piece: &Piece, is_lifted: bool) -> Frames {
    let score = score(piece);
    let seconds = if std::env::var_os("FLASHGUARD_FULL").is_some() { score.seconds } else { 12.0 };
    hear(&mut Sequencer::new(piece, score), seconds, is_lifted)
}

#[test]
fn every_piece_is_about_as_loud_as_the_others() {
    let loudness = |piece: &Arc<Piece>| {
        let mut meter = EbuR128::new(2, SAMPLE_RATE as u32, Mode::I).unwrap();
        meter.add_frames_f32(heard(piece, false).as_flattened()).unwrap();
        let loudness = meter.loudness_global().unwrap();
        println!("{}: {loudness:.1} LUFS", piece.id);
        loudness
    };
    let mut all = Vec::from_iter(Content::shipped().pieces.iter().map(loudness));
    all.sort_by(f64::total_cmp);
    assert!(all[all.len() - 1] - all[0] <= WIDEST_SPREAD, "{all:?}");
}

/// For each third of an octave from 250 Hz, since a laptop plays little below that: the level of each
/// tenth of a second, from the quietest to the loudest.
fn band_levels(frames: &[[f32; 2]]) -> Vec<Vec<f32>> {
    let band = |band: u8| {
        let angle = TAU * 250.0 * (f32::from(band) / 3.0).exp2() / SAMPLE_RATE;
        let (width, mut past) = (angle.sin() / (2.0 * 4.32), [0.0; 2]);
        let filter = |&[left, right]: &[f32; 2]| {
            let now = (left.midpoint(right) + 2.0 * angle.cos() * past[0]
                - (1.0 - width) * past[1])
                / (1.0 + width);
            let passed = width * (now - past[1]);
            past = [now, past[0]];
            [passed; 2]
        };
        let passed = Vec::from_iter(frames.iter().map(filter));
        let mut levels =
            Vec::from_iter(passed.chunks_exact(SAMPLE_RATE as usize / 10).map(decibels));
        levels.sort_by(f32::total_cmp);
        levels
    };
    (0..15).map(band).collect()
}

/// At the usual volumes, against all but the loudest twentieth of a last phase's music.
#[test]
fn every_warning_stands_out_from_every_fights_music() {
    let (content, usual) = (Content::shipped(), Settings::default());
    let [effects, music] = [usual.effects_volume, usual.music_volume]
        .map(|own| 20.0 * gain(own as f32 / 100.0).log10());
    let warnings = WARNINGS.map(|id| content.sounds.get(id).unwrap());
    let warnings = warnings.map(|sound| band_levels(&as_played(sound, &make(Arc::clone(sound)))));
    let mut least = f32::MAX;
    for piece in content.pieces.iter().filter(|piece| has_lift(piece)) {
        let bed = band_levels(&heard(piece, true));
        let margins = warnings.each_ref().map(|warning| {
            let margin =
                |(own, bed): (&Vec<f32>, &Vec<f32>)| own[own.len() - 1] - bed[bed.len() * 19 / 20];
            warning.iter().zip(&bed).map(margin).fold(f32::MIN, f32::max) + effects - music
        });
        println!("{}: {margins:.1?} dB", piece.id);
        least = margins.into_iter().fold(least, f32::min);
    }
    assert!(least >= LEAST_MARGIN, "{least} dB");
}
