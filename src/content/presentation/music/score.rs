//! Writes a piece out in full: every note of one time round, in order, timed in seconds.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::sync::Arc;

use super::notation::{self, Chord, Mark, PITCHES, Scale, Tone, Word};
use super::{Instrument, Part, Piece, Role};
use crate::base::Complaint;
use crate::content::{Report, Table, suggestion};

pub(super) const TEMPOS: RangeInclusive<f32> = 40.0..=240.0;
pub(super) const BEATS: RangeInclusive<u32> = 1..=8;
pub(super) const BARS: RangeInclusive<u32> = 2..=32;
const SECONDS: RangeInclusive<f32> = 1.0..=300.0;
const MOST_NOTES: usize = 10_000;
/// Strokes a second in a roll: about what a wrist can do.
const ROLL_RATE: f32 = 13.0;
/// Seconds between the strings of a chord.
const STRUM: f32 = 0.009;
/// In semitones: the most by which a note bends in from the last, and by how much after a rest.
const WIDEST_BEND: f32 = 2.0;
const SCOOP: f32 = -0.7;

#[derive(Clone, Debug)]
pub struct Score {
    pub seconds: f32,
    pub notes: Vec<Note>,
}

#[derive(Clone, Debug)]
pub struct Note {
    pub start: f32,
    pub seconds: f32,
    /// Its place in the piece's `parts`.
    pub part: usize,
    pub instrument: Arc<Instrument>,
    /// In semitones, with middle C at 60.
    pub pitch: i32,
    /// Where an instrument that slides comes in from, in semitones above the pitch.
    pub bend: f32,
    /// How hard it is played, up to 1.
    pub force: f32,
    pub is_on_beat: bool,
}

/// Why a piece has no score.
#[derive(Debug)]
pub enum Fault {
    /// The tempo, the beat or the bar is out of its range.
    Metre,
    Field(&'static str, Complaint),
    Section(usize, Complaint),
    Phrase(String, Complaint),
    Part(usize, &'static str, Complaint),
}

impl Fault {
    pub(super) fn report(self, report: &mut Report<'_>) {
        match self {
            // The piece's own check has said which.
            Self::Metre => {}
            Self::Field(field, why) => report.field(field).complain(why),
            Self::Section(at, why) => report.field("sections").index(at).complain(why),
            Self::Phrase(name, why) => report.field("phrases").field(&name).complain(why),
            Self::Part(at, field, why) => {
                report.field("parts").index(at).field(field).complain(why);
            }
        }
    }
}

impl Score {
    pub fn of(piece: &Piece, instruments: &Table<Instrument>) -> Result<Self, Fault> {
        let Piece { tempo, beat, bar, .. } = *piece;
        if !(TEMPOS.contains(&tempo) && BEATS.contains(&beat) && BARS.contains(&bar)) {
            return Err(Fault::Metre);
        }
        let scale = Scale::read(&piece.scale).map_err(|why| Fault::Field("scale", why.into()))?;
        let mut copyist = Copyist {
            piece,
            instruments,
            step_seconds: 60.0 / tempo / beat as f32,
            sections: Vec::new(),
            phrases: BTreeMap::new(),
        };
        for (at, text) in piece.sections.iter().enumerate() {
            let chords = notation::chords(text, bar, scale);
            copyist.sections.push(chords.map_err(|why| Fault::Section(at, why.into()))?);
        }
        for (name, text) in &piece.phrases {
            let words = notation::phrase(text, bar, scale);
            copyist
                .phrases
                .insert(name, words.map_err(|why| Fault::Phrase(name.clone(), why.into()))?);
        }
        let steps: usize = copyist.sections.iter().map(Vec::len).sum();
        let seconds = steps as f32 * copyist.step_seconds;
        if !SECONDS.contains(&seconds) {
            let (least, most) = SECONDS.into_inner();
            let message = format!("they last {seconds:.1} s, but must last from {least} to {most}");
            return Err(Fault::Field("sections", message.into()));
        }
        let mut notes = Vec::new();
        for at in 0..piece.parts.len() {
            let player = copyist.player(at)?;
            copyist
                .write_part(&player, &mut notes)
                .map_err(|complaint| Fault::Part(at, "plays", complaint))?;
        }
        notes.sort_unstable_by(|a, b| a.start.total_cmp(&b.start).then(a.part.cmp(&b.part)));
        Ok(Self { seconds, notes })
    }
}

/// A piece whose text has been read.
struct Copyist<'a> {
    piece: &'a Piece,
    instruments: &'a Table<Instrument>,
    step_seconds: f32,
    /// The chord at each step of each.
    sections: Vec<Vec<Chord>>,
    phrases: BTreeMap<&'a str, Vec<Word<'a>>>,
}

/// A part whose names have been looked up.
struct ResolvedPart<'a> {
    at: usize,
    part: &'a Part,
    instrument: Option<&'a Arc<Instrument>>,
    lowest: i32,
}

impl<'a> Copyist<'a> {
    fn player(&self, at: usize) -> Result<ResolvedPart<'a>, Fault> {
        let part = &self.piece.parts[at];
        let instrument = match (&part.instrument, part.role) {
            (None, Role::Drums) => Ok(None),
            (Some(_), Role::Drums) => Err("drums have none: their phrases name them".into()),
            (None, _) => Err("any part but the drums needs an instrument".into()),
            (Some(id), _) => self.instruments.find(id).map(Some).map_err(|unknown| unknown.0),
        };
        let lowest = notation::pitch(part.lowest.as_deref().unwrap_or("A2"));
        Ok(ResolvedPart {
            at,
            part,
            instrument: instrument.map_err(|complaint| Fault::Part(at, "instrument", complaint))?,
            lowest: lowest.map_err(|why| Fault::Part(at, "lowest", why.into()))?,
        })
    }

    fn write_part(
        &self,
        player: &ResolvedPart<'_>,
        notes: &mut Vec<Note>,
    ) -> Result<(), Complaint> {
        let names = player.part.plays.split_whitespace();
        let (named, needed) = (names.clone().count(), self.sections.len());
        if named != 1 && named != needed {
            let needs = format!("needs 1, or {needed}: one a section");
            return Err(format!("this names {named} phrases, but {needs}").into());
        }
        let mut first_step = 0;
        for (name, chords) in names.cycle().zip(&self.sections) {
            if name != "-" {
                let words = self.phrases.get(name).ok_or_else(|| Complaint {
                    message: format!("there is no phrase `{name}`"),
                    help: suggestion(name, self.phrases.keys()),
                })?;
                self.write_section(player, words, chords, first_step, notes).map_err(|why| {
                    Complaint { message: format!("in `{name}`, {}", why.message), ..why }
                })?;
            }
            first_step += chords.len();
        }
        Ok(())
    }

    fn write_section(
        &self,
        player: &ResolvedPart<'_>,
        words: &[Word<'_>],
        chords: &[Chord],
        first_step: usize,
        notes: &mut Vec<Note>,
    ) -> Result<(), Complaint> {
        let (beat, bar) = (self.piece.beat as usize, self.piece.bar as usize);
        let length: usize = words.iter().map(|word| word.steps as usize).sum();
        if !chords.len().is_multiple_of(length) {
            let (bars, room) = (length / bar, chords.len() / bar);
            return Err(format!("{bars} bars do not go evenly into a section of {room}").into());
        }
        let (mut step, mut last_pitch) = (0, None);
        for word in words.iter().cycle() {
            let Some(&chord) = chords.get(step) else { break };
            let came_from = last_pitch.take();
            let is_on_beat = (step % bar).is_multiple_of(beat);
            for (string, &tone) in word.tones.iter().enumerate() {
                let (instrument, pitch) = self.resolve(player, tone, chord, word.tones.len())?;
                let strum = if player.instrument.is_some() { string as f32 * STRUM } else { 0.0 };
                let note = Note {
                    start: (first_step + step) as f32 * self.step_seconds + strum,
                    seconds: word.steps as f32 * self.step_seconds - strum,
                    part: player.at,
                    instrument: Arc::clone(instrument),
                    pitch,
                    bend: came_from.map_or(SCOOP, |from: i32| {
                        ((from - pitch) as f32).clamp(-WIDEST_BEND, WIDEST_BEND)
                    }),
                    force: match word.mark {
                        Some(Mark::Accent) => 1.0,
                        Some(Mark::Soft) => 0.45,
                        _ if is_on_beat => 0.85,
                        _ => 0.72,
                    },
                    is_on_beat,
                };
                if word.mark == Some(Mark::Roll) {
                    roll(&note, notes)
                } else {
                    notes.push(note)
                }
                last_pitch = Some(pitch);
            }
            if notes.len() > MOST_NOTES {
                return Err(format!("the piece passes its limit of {MOST_NOTES} notes").into());
            }
            step += word.steps as usize;
        }
        Ok(())
    }

    /// What plays `tone`, and at what pitch, as one of `at_once`.
    fn resolve(
        &self,
        player: &ResolvedPart<'a>,
        tone: Tone<'_>,
        chord: Chord,
        at_once: usize,
    ) -> Result<(&'a Arc<Instrument>, i32), Complaint> {
        let ResolvedPart { part, lowest, .. } = *player;
        let (instrument, pitch) = match (tone, player.instrument) {
            (Tone::Drum(id), None) => {
                let drum = self.instruments.find(id).map_err(|unknown| unknown.0)?;
                let pitch = drum.pitch.as_deref().and_then(|name| notation::pitch(name).ok());
                (drum, pitch.ok_or_else(|| format!("`{id}` needs a `pitch` to be a drum"))?)
            }
            (Tone::Drum(id), Some(_)) => return Err(format!("only `Drums` can play `{id}`").into()),
            (_, None) => return Err("there are notes, which `Drums` cannot play".into()),
            (Tone::Pitch(pitch), Some(own)) => (own, pitch + 12 * i32::from(part.octave)),
            (Tone::OfChord(tone), Some(own)) if at_once == 1 => (own, chord.pitch(tone, lowest)),
            // Within one octave, each voice takes the shortest way to the next chord.
            (Tone::OfChord(tone), Some(own)) => (own, notation::fold(chord.pitch(tone, 0), lowest)),
        };
        let found = PITCHES.contains(&pitch).then_some((instrument, pitch));
        found.ok_or_else(|| "a note is moved outside `C1` to `C8`".into())
    }
}

/// Plays `note` as quick strokes: its own, and then light ones that swell a little.
fn roll(note: &Note, notes: &mut Vec<Note>) {
    let strokes = (note.seconds * ROLL_RATE).round().max(2.0);
    let seconds = note.seconds / strokes;
    notes.push(Note { seconds, ..note.clone() });
    notes.extend((1..strokes as usize).map(|stroke| Note {
        start: note.start + stroke as f32 * seconds,
        seconds,
        bend: 0.0,
        force: 0.38 + 0.2 * stroke as f32 / strokes,
        is_on_beat: false,
        ..note.clone()
    }));
}
