//! A sound effect as a recipe for the synthesiser. `docs/modding-reference.md` has every field.
//!
//! Times are in seconds and frequencies in hertz. The bounds keep every filter and feedback loop
//! stable, and every sound short enough to hold in memory.

use serde::Deserialize;

use crate::content::{Content, Id, Item, Report};

/// Layers that are mixed, put in a space, and brought to a level.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sound {
    pub id: Id<Self>,
    /// The highest sample of the finished sound, of 1.
    pub peak: f32,
    /// How hard the mix is saturated, which makes it denser and louder at one peak. Default: 0.
    #[serde(default)]
    pub punch: f32,
    /// Each playing is up to this many semitones off pitch. Default: 0.
    #[serde(default)]
    pub vary: f32,
    /// How many may ring at once before the oldest is cut. Default: 3.
    #[serde(default = "three")]
    pub voices: usize,
    pub echo: Option<Echo>,
    pub reverb: Option<Reverb>,
    pub layers: Vec<SoundLayer>,
}

/// Repeats that cross from side to side.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Echo {
    pub delay: f32,
    /// Each repeat's level against the one before.
    pub feedback: f32,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Reverb {
    pub level: f32,
    /// How long it takes to fall by 60 dB.
    pub decay: f32,
}

/// One oscillator, through its drive, filter and envelope.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SoundLayer {
    pub wave: Wave,
    /// Points spread evenly over a note, which it glides through. `Noise` has none.
    #[serde(default)]
    pub pitch: Vec<f32>,
    /// The peak of each note against the other layers' notes. Default: 1.
    #[serde(default = "one")]
    pub level: f32,
    /// When each note starts, and by how many semitones it is moved. Default: `[(0, 0)]`.
    #[serde(default = "one_note")]
    pub notes: Vec<(f32, f32)>,
    /// Default: a millisecond, the shortest that does not click.
    #[serde(default = "shortest_attack")]
    pub attack: f32,
    /// Default: 0.
    #[serde(default)]
    pub hold: f32,
    pub decay: f32,
    /// From -1 (left) to 1; every second note takes the other side. Default: 0.
    #[serde(default)]
    pub pan: f32,
    /// Distortion before the filter. Default: 0.
    #[serde(default)]
    pub drive: f32,
    pub fm: Option<Fm>,
    /// Its depth is in semitones.
    pub vibrato: Option<Wobble>,
    /// Its depth is the share of the level that it takes away.
    pub tremolo: Option<Wobble>,
    pub filter: Option<SoundFilter>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Wave {
    Sine,
    Triangle,
    Saw,
    Square,
    /// The partials of a tuned chime.
    Bell,
    /// The clashing partials of a struck plate.
    Metal,
    Noise,
    /// Random pops, as many a second as the pitch says.
    Crackle,
}

/// A sine that bends the wave's phase, less and less as the note dies.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Fm {
    /// Its frequency against the pitch. Whole numbers sound like reeds, others like metal.
    pub ratio: f32,
    /// In radians.
    pub depth: f32,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Wobble {
    pub rate: f32,
    pub depth: f32,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SoundFilter {
    pub pass: Pass,
    /// Points spread evenly over a note, like the pitch.
    pub cutoff: Vec<f32>,
    /// Resonance. Default: 1.
    #[serde(default = "one")]
    pub q: f32,
}

#[derive(Clone, Copy, Debug, Deserialize)]
pub enum Pass {
    Low,
    Band,
    High,
}

fn one() -> f32 {
    1.0
}

fn three() -> usize {
    3
}

fn one_note() -> Vec<(f32, f32)> {
    vec![(0.0, 0.0)]
}

fn shortest_attack() -> f32 {
    0.001
}

impl Item for Sound {
    const LIST: &'static str = "sounds";
    const NOUN: &'static str = "sound";

    fn id(&self) -> &Id<Self> {
        &self.id
    }

    fn check(&self, _content: &Content, report: &mut Report<'_>) {
        report.range("peak", self.peak, 0.0..=0.9);
        report.range("punch", self.punch, 0.0..=8.0);
        report.range("vary", self.vary, 0.0..=6.0);
        report.range("voices", self.voices, 1..=8);
        if let Some(Echo { delay, feedback }) = self.echo {
            report.field("echo").range("delay", delay, 0.01..=0.4);
            report.field("echo").range("feedback", feedback, 0.01..=0.6);
        }
        if let Some(reverb) = self.reverb {
            reverb.check(&mut report.field("reverb"));
        }
        check_count(&mut report.field("layers"), self.layers.len(), 16);
        report.each("layers", &self.layers, SoundLayer::check);
    }
}

impl Reverb {
    pub(super) fn check(self, report: &mut Report<'_>) {
        report.range("level", self.level, 0.0..=1.0);
        report.range("decay", self.decay, 0.1..=4.0);
    }
}

impl SoundLayer {
    /// The length of one note.
    pub fn seconds(&self) -> f32 {
        self.attack + self.hold + self.decay
    }

    fn check(&self, report: &mut Report<'_>) {
        if self.wave != Wave::Noise {
            check_glide(report, "pitch", &self.pitch);
        } else if !self.pitch.is_empty() {
            report.field("pitch").problem("Noise has no pitch", "shape it with a filter");
        }
        report.range("level", self.level, 0.0..=4.0);
        check_count(&mut report.field("notes"), self.notes.len(), 32);
        report.each("notes", &self.notes, |&(start, semitones), report| {
            report.index(0).within(start, 0.0..=4.0);
            report.index(1).within(semitones, -48.0..=48.0);
        });
        report.range("attack", self.attack, shortest_attack()..=2.0);
        report.range("hold", self.hold, 0.0..=3.0);
        report.range("decay", self.decay, 0.01..=4.0);
        report.range("pan", self.pan, -1.0..=1.0);
        report.range("drive", self.drive, 0.0..=20.0);
        if let Some(Fm { ratio, depth }) = self.fm {
            report.field("fm").range("ratio", ratio, 0.01..=16.0);
            report.field("fm").range("depth", depth, 0.0..=12.0);
        }
        for (name, wobble, deepest) in
            [("vibrato", self.vibrato, 12.0), ("tremolo", self.tremolo, 1.0)]
        {
            if let Some(Wobble { rate, depth }) = wobble {
                report.field(name).range("rate", rate, 0.1..=200.0);
                report.field(name).range("depth", depth, 0.0..=deepest);
            }
        }
        if let Some(filter) = &self.filter {
            check_glide(&mut report.field("filter"), "cutoff", &filter.cutoff);
            report.field("filter").range("q", filter.q, 0.3..=30.0);
        }
    }
}

fn check_glide(report: &mut Report<'_>, name: &str, points: &[f32]) {
    check_count(&mut report.field(name), points.len(), 16);
    report.each(name, points, |&hertz, report| report.within(hertz, 10.0..=16_000.0));
}

pub(super) fn check_count(report: &mut Report<'_>, count: usize, most: usize) {
    if !(1..=most).contains(&count) {
        let message = format!("this list needs from 1 to {most} entries, but has {count}");
        report.problem(message, "add one, or leave some out");
    }
}

#[cfg(test)]
mod tests {
    use crate::content::Content;

    /// The fields that are reported for a sound whose one layer is `layer`.
    fn faulty_fields(layer: &str) -> Vec<String> {
        let sounds = format!(r#"sounds: [(id: "test", peak: 0.5, layers: [{layer}])]"#);
        let problems = Content::shipped_with(&sounds).err();
        let problems = problems.iter().flat_map(|problems| problems.list());
        problems.map(|problem| problem.field.replace("sounds[0].", "")).collect()
    }

    #[test]
    fn a_layer_needs_only_a_wave_a_pitch_and_a_decay() {
        assert_eq!(faulty_fields("(wave: Sine, pitch: [440], decay: 1)"), [""; 0]);
    }

    #[test]
    fn each_unusable_value_is_reported_at_its_field() {
        for (layer, field) in [
            ("", "layers"),
            ("(wave: Sine, decay: 1)", "layers[0].pitch"),
            ("(wave: Noise, pitch: [440], decay: 1)", "layers[0].pitch"),
            ("(wave: Sine, pitch: [440, 0], decay: 1)", "layers[0].pitch[1]"),
            ("(wave: Noise, decay: NaN)", "layers[0].decay"),
            ("(wave: Noise, decay: 1, notes: [(-1, 0)])", "layers[0].notes[0][0]"),
            ("(wave: Noise, decay: 1, filter: (pass: Low, cutoff: []))", "layers[0].filter.cutoff"),
            ("(wave: Noise, decay: 1, tremolo: (rate: 5, depth: 2))", "layers[0].tremolo.depth"),
        ] {
            assert_eq!(faulty_fields(layer), [field], "{layer}");
        }
    }
}
