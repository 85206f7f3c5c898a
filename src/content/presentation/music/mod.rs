//! A looping piece of music as note data. `docs/art-and-sound.md` explains how to write one.
//!
//! Time is counted in steps, the shortest notes of the piece. The bounds keep a piece's score small
//! enough to work out within a frame.

mod instrument;
mod notation;
mod score;

use std::collections::BTreeMap;

use serde::Deserialize;

use super::sound::{Reverb, check_count};
use crate::content::{Content, Id, Item, Report};
pub use instrument::{Body, Instrument, Source};
pub use score::{Note, Score};

/// Sections that follow one another for ever, and the parts that play over them.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Piece {
    /// `title`, `map`, `tactics`, `victory`, `defeat`, a fight's id, or `sparring` for any other fight.
    pub id: Id<Self>,
    /// Beats a minute.
    pub tempo: f32,
    /// Steps in a beat. Beats are counted afresh in each bar, so its last may be short.
    pub beat: u32,
    /// Steps in a bar.
    pub bar: u32,
    /// Every note that the piece may use, such as `"D Eb F# G A Bb C"`.
    pub scale: String,
    pub reverb: Reverb,
    /// The chords of each section, such as `"Gm | Eb Cm | D"`, which also give its length.
    pub sections: Vec<String>,
    /// Bars of notes, by name.
    pub phrases: BTreeMap<String, String>,
    pub parts: Vec<Part>,
}

/// One player.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Part {
    pub role: Role,
    /// `Drums` have none, since their phrases name a drum for each stroke.
    pub instrument: Option<Id<Instrument>>,
    /// A phrase for each section, or one for all; `-` rests. A phrase repeats to fill its section.
    pub plays: String,
    pub level: f32,
    /// From -1 (left) to 1. Default: 0.
    #[serde(default)]
    pub pan: f32,
    /// Octaves by which named notes are moved. Default: 0.
    #[serde(default)]
    pub octave: i8,
    /// The bottom of the octave in which a chord's root is put. Default: `"A2"`.
    pub lowest: Option<String>,
    /// Whether it plays only in a boss's last phase. Default: false.
    #[serde(default)]
    pub lift: bool,
}

/// What a part is for. The bass is kept out of the reverberation, and the drums mostly so.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Role {
    Melody,
    Harmony,
    Bass,
    Drums,
}

impl Item for Piece {
    const LIST: &'static str = "pieces";
    const NOUN: &'static str = "piece";

    fn id(&self) -> &Id<Self> {
        &self.id
    }

    fn check(&self, content: &Content, report: &mut Report<'_>) {
        report.range("tempo", self.tempo, score::TEMPOS);
        report.range("beat", self.beat, score::BEATS);
        report.range("bar", self.bar, score::BARS);
        self.reverb.check(&mut report.field("reverb"));
        check_count(&mut report.field("sections"), self.sections.len(), 16);
        check_count(&mut report.field("phrases"), self.phrases.len(), 64);
        check_count(&mut report.field("parts"), self.parts.len(), 16);
        report.each("parts", &self.parts, |part, report| {
            report.range("level", part.level, 0.0..=2.0);
            report.range("pan", part.pan, -1.0..=1.0);
            report.range("octave", part.octave, -3..=3);
        });
        if let Err(fault) = Score::of(self, &content.instruments) {
            fault.report(report);
        }
    }
}

#[cfg(test)]
mod tests;
