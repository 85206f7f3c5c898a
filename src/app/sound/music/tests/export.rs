//! Writes the music out to listen to, with a table of its levels and its cost.

use std::path::{Path, PathBuf};
use std::time::Instant;

use super::*;
use crate::app::sound::synthesis::tests::write_audio_file;
use crate::content::{SourceFile, builtin_files};

/// The content with `assets/music` as it now is on disk, so that an edit needs no new build.
fn as_edited() -> Content {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/music");
    let read = |path: PathBuf| {
        SourceFile::new(&path.to_string_lossy(), &std::fs::read_to_string(&path).unwrap())
    };
    let files = folder.read_dir().unwrap().map(|entry| read(entry.unwrap().path())).collect();
    Content::load(vec![builtin_files(), files]).unwrap_or_else(|problems| panic!("{problems}"))
}

/// The level of one part alone, over the half seconds in which it plays.
fn part_decibels(piece: &Piece, score: &Score, part: usize) -> f32 {
    let mut solo = score.clone();
    solo.notes.retain(|note| note.part == part);
    let frames = hear(&mut Sequencer::new(piece, solo), score.seconds, true);
    let floor = decibels(&frames) - 10.0;
    let playing = frames.chunks(SAMPLE_RATE as usize / 2).filter(|chunk| decibels(chunk) > floor);
    decibels(&playing.collect::<Vec<_>>().concat())
}

#[test]
#[ignore = "writes every piece to the folder that FLASHGUARD_MUSIC names"]
fn export_music() {
    let folder = PathBuf::from(std::env::var_os("FLASHGUARD_MUSIC").expect("FLASHGUARD_MUSIC"));
    let content = as_edited();
    for piece in content.pieces.iter() {
        let score = Score::of(piece, &content.instruments).unwrap();
        for is_lifted in [false, true].into_iter().filter(|&lifted| !lifted || has_lift(piece)) {
            let name = format!("{}{}", piece.id, if is_lifted { "-lifted" } else { "" });
            // A little more than once round, to hear the seam.
            let (seconds, began) = (score.seconds + 4.0, Instant::now());
            let frames = hear(&mut Sequencer::new(piece, score.clone()), seconds, is_lifted);
            let cost = 1000.0 * began.elapsed().as_secs_f32() / seconds;
            let (level, peak, step) = (decibels(&frames), peak(&frames), sharpest_step(&frames));
            println!(
                "{name}: {:.1} s, {level:.1} dB, peak {peak:.2}, step {step:.4}, {cost:.1} ms a second",
                score.seconds
            );
            assert!(peak < 1.0, "{name} clips");
            write_audio_file(&folder, &name, &frames);
        }
        let parts = (0..piece.parts.len()).map(|part| part_decibels(piece, &score, part));
        println!("{}'s parts: {:.1?} dB", piece.id, parts.collect::<Vec<_>>());
    }
}
