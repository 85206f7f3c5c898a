//! An instrument as a recipe for the synthesiser. Times are in seconds and frequencies in hertz.

use serde::Deserialize;

use super::notation;
use crate::content::presentation::sound::check_count;
use crate::content::{Content, Id, Item, Report};

/// Sources that sound together on each note.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Instrument {
    pub id: Id<Self>,
    /// A drum's one pitch, such as `"D2"`. Anything with a pitch can be named in a `Drums` phrase.
    pub pitch: Option<String>,
    /// How long it takes to fall by 60 dB once a note is over. With none it rings on, like a drum.
    pub release: Option<f32>,
    pub sources: Vec<Source>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Source {
    pub body: Body,
    pub level: f32,
    /// Default: 0, which gives a millisecond.
    #[serde(default)]
    pub attack: f32,
    /// How long it takes to fall by 60 dB by itself. With none it holds for as long as the note.
    pub ring: Option<f32>,
    /// In cents. Two sources a few cents apart sound like paired strings. Default: 0.
    #[serde(default)]
    pub detune: f32,
}

/// What vibrates.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Body {
    /// A string.
    Plucked {
        /// Where its treble starts to fall away, at the moment of a hard pluck.
        brightness: f32,
        /// How far along it is plucked: 0.1 is nasal, and 0.5 hollow.
        place: f32,
    },
    /// A pipe, a reed or a bowed string.
    Blown {
        /// The level of each, from the fundamental up.
        harmonics: Vec<f32>,
        /// The level of the air against that of the tone. Default: 0.
        #[serde(default)]
        breath: f32,
        /// In semitones. It grows as a note is held. Default: 0.
        #[serde(default)]
        vibrato: f32,
        /// How long it takes to bend into a note. Default: 0.
        #[serde(default)]
        slide: f32,
    },
    /// One partial of a skin, a bar or a bell.
    Struck {
        /// Its frequency against the pitch.
        ratio: f32,
        /// Semitones above that from which it falls, as a skin does. Default: 0.
        #[serde(default)]
        drop: f32,
    },
    /// A band of noise: a slap, a rattle or a pick.
    Shaken {
        hertz: f32,
        /// Resonance.
        q: f32,
    },
}

impl Item for Instrument {
    const LIST: &'static str = "instruments";
    const NOUN: &'static str = "instrument";

    fn id(&self) -> &Id<Self> {
        &self.id
    }

    fn check(&self, _content: &Content, report: &mut Report<'_>) {
        if let Some(Err(message)) = self.pitch.as_deref().map(notation::pitch) {
            report.field("pitch").complain(message);
        }
        self.release.inspect(|&release| report.range("release", release, 0.03..=4.0));
        check_count(&mut report.field("sources"), self.sources.len(), 8);
        report.each("sources", &self.sources, |source, report| {
            source.body.check(&mut report.field("body"));
            report.range("level", source.level, 0.0..=4.0);
            report.range("attack", source.attack, 0.0..=2.0);
            report.range("detune", source.detune, -50.0..=50.0);
            match source.ring {
                Some(ring) => report.range("ring", ring, 0.01..=8.0),
                None if self.release.is_none() => report.complain(
                    "this would never end: give it a `ring`, or the instrument a `release`",
                ),
                None => {}
            }
        });
    }
}

impl Body {
    fn check(&self, report: &mut Report<'_>) {
        match *self {
            Self::Plucked { brightness, place } => {
                report.range("brightness", brightness, 200.0..=9000.0);
                report.range("place", place, 0.05..=0.5);
            }
            Self::Blown { ref harmonics, breath, vibrato, slide } => {
                check_count(&mut report.field("harmonics"), harmonics.len(), 16);
                report.each("harmonics", harmonics, |&gain, report| report.within(gain, 0.0..=1.0));
                report.range("breath", breath, 0.0..=1.0);
                report.range("vibrato", vibrato, 0.0..=1.0);
                report.range("slide", slide, 0.0..=0.5);
            }
            Self::Struck { ratio, drop } => {
                report.range("ratio", ratio, 0.25..=32.0);
                report.range("drop", drop, 0.0..=24.0);
            }
            Self::Shaken { hertz, q } => {
                report.range("hertz", hertz, 50.0..=9000.0);
                report.range("q", q, 0.5..=30.0);
            }
        }
    }
}
