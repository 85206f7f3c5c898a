//! Reads the text in which scales, chords and phrases are written. An error is a message for its writer.
//!
//! A pitch is a number of semitones, with middle C (`C4`) at 60. Its class is that number modulo 12.

use std::ops::RangeInclusive;

/// `C1` to `C8`.
pub(super) const PITCHES: RangeInclusive<i32> = 24..=108;
const MOST_BARS: usize = 32;
const MOST_AT_ONCE: usize = 4;
/// What follows a chord's root, and the semitones from that to its third and its fifth.
const QUALITIES: [(&str, [i32; 2]); 4] =
    [("", [4, 7]), ("m", [3, 7]), ("dim", [3, 6]), ("sus", [5, 7])];
/// How a chord's tones are numbered, from its root up through two octaves.
const DEGREES: [&str; 7] = ["1", "3", "5", "8", "10", "12", "15"];

/// One of the things that a word sounds.
#[derive(Clone, Copy, Debug)]
pub(super) enum Tone<'a> {
    Pitch(i32),
    /// A tone of the chord of the moment, counted from 0 at the root.
    OfChord(usize),
    Drum(&'a str),
}

/// A note, a chord, a stroke or a rest.
#[derive(Clone, Debug)]
pub(super) struct Word<'a> {
    /// A rest has none.
    pub tones: Vec<Tone<'a>>,
    pub steps: u32,
    pub mark: Option<Mark>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mark {
    Accent,
    Soft,
    Roll,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Chord {
    root: i32,
    third_and_fifth: [i32; 2],
}

impl Chord {
    /// The pitch of a tone, with the root in the octave that starts at `lowest`.
    pub(super) fn pitch(self, tone: usize, lowest: i32) -> i32 {
        let [third, fifth] = self.third_and_fifth;
        fold(self.root, lowest) + [0, third, fifth][tone % 3] + 12 * (tone / 3) as i32
    }
}

/// Moves `pitch` into the octave that starts at `lowest`.
pub(super) fn fold(pitch: i32, lowest: i32) -> i32 {
    lowest + (pitch - lowest).rem_euclid(12)
}

/// Whether each class is in it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Scale([bool; 12]);

impl Scale {
    pub(super) fn read(text: &str) -> Result<Self, String> {
        let mut scale = Self([false; 12]);
        for name in text.split_whitespace() {
            let Some((class, "")) = class_and_rest(name) else {
                return Err(format!("`{name}` is not a note's name, such as `D`, `Eb` or `F#`"));
            };
            scale.0[fold(class, 0) as usize] = true;
        }
        Ok(scale)
    }

    fn require(self, pitch: i32, name: &str) -> Result<(), String> {
        let is_in = self.0[fold(pitch, 0) as usize];
        is_in.then_some(()).ok_or_else(|| format!("`{name}` goes outside the piece's scale"))
    }
}

/// The semitones above C of the letter and sign that open `text`, and what follows them.
fn class_and_rest(text: &str) -> Option<(i32, &str)> {
    let (letter, rest) = text.split_at_checked(1)?;
    let natural = [0, 2, 4, 5, 7, 9, 11]["CDEFGAB".find(letter)?];
    let sharp = rest.strip_prefix('#').map(|rest| (natural + 1, rest));
    sharp.or(rest.strip_prefix('b').map(|rest| (natural - 1, rest))).or(Some((natural, rest)))
}

pub(super) fn pitch(name: &str) -> Result<i32, String> {
    class_and_rest(name)
        .and_then(|(class, octave)| Some(class + 12 * (i32::from(octave.parse::<u8>().ok()?) + 1)))
        .filter(|pitch| PITCHES.contains(pitch))
        .ok_or_else(|| format!("`{name}` is not a note from `C1` to `C8`, such as `F#4`"))
}

/// The chord at each step. Chords with no length of their own share their bar equally.
pub(super) fn chords(text: &str, bar: u32, scale: Scale) -> Result<Vec<Chord>, String> {
    let read = |text: &str| {
        let share = bar / text.split_whitespace().count().clamp(1, bar as usize) as u32;
        let read = |word| {
            let (name, steps) = with_steps(word, share, bar)?;
            Ok((chord(name, scale)?, steps))
        };
        text.split_whitespace().map(read).collect()
    };
    let chords = bars(text, bar, read, |&(_, steps)| steps)?.into_iter();
    Ok(chords.flat_map(|(chord, steps)| std::iter::repeat_n(chord, steps as usize)).collect())
}

fn chord(name: &str, scale: Scale) -> Result<Chord, String> {
    let known = class_and_rest(name).and_then(|(root, quality)| {
        let &(_, third_and_fifth) = QUALITIES.iter().find(|(name, _)| *name == quality)?;
        Some(Chord { root, third_and_fifth })
    });
    let chord = known
        .ok_or_else(|| format!("`{name}` is not a chord, such as `Eb`, `Gm`, `Adim` or `Dsus`"))?;
    (0..3).try_for_each(|tone| scale.require(chord.pitch(tone, 0), name))?;
    Ok(chord)
}

/// A word with no length of its own has that of the one before it in the bar, or else one step.
pub(super) fn phrase<'a>(text: &'a str, bar: u32, scale: Scale) -> Result<Vec<Word<'a>>, String> {
    let read = |text: &'a str| {
        let mut usual = 1;
        let read = |text: &'a str| {
            let marks = [('!', Mark::Accent), ('?', Mark::Soft), ('*', Mark::Roll)];
            let marked =
                marks.iter().find_map(|&(sign, mark)| Some((text.strip_suffix(sign)?, mark)));
            let (names, steps) = with_steps(marked.map_or(text, |(text, _)| text), usual, bar)?;
            usual = steps;
            Ok(Word { tones: tones(names, scale)?, steps, mark: marked.map(|(_, mark)| mark) })
        };
        text.split_whitespace().map(read).collect()
    };
    bars(text, bar, read, |word| word.steps)
}

fn tones<'a>(names: &'a str, scale: Scale) -> Result<Vec<Tone<'a>>, String> {
    if names == "." {
        return Ok(Vec::new());
    }
    if names.split('+').count() > MOST_AT_ONCE {
        return Err(format!("`{names}` has more than {MOST_AT_ONCE} notes at once"));
    }
    let read = |name: &'a str| match name.chars().next() {
        Some('a'..='z') => Ok(Tone::Drum(name)),
        Some('0'..='9') => {
            DEGREES.iter().position(|degree| *degree == name).map(Tone::OfChord).ok_or_else(|| {
                format!("`{name}` is not one of a chord's tones: {}", DEGREES.join(", "))
            })
        }
        _ => pitch(name).and_then(|pitch| scale.require(pitch, name).map(|()| Tone::Pitch(pitch))),
    };
    names.split('+').map(read).collect()
}

fn with_steps(word: &str, usual: u32, bar: u32) -> Result<(&str, u32), String> {
    let Some((name, steps)) = word.split_once(':') else { return Ok((word, usual)) };
    let steps = steps.parse().ok().filter(|steps| (1..=bar).contains(steps));
    Ok((name, steps.ok_or_else(|| format!("`{word}` needs a length from 1 to {bar} steps"))?))
}

/// All that `read` finds in each bar, which must fill it exactly. `%` is the bar before, again.
fn bars<'a, T>(
    text: &'a str,
    bar: u32,
    read: impl Fn(&'a str) -> Result<Vec<T>, String>,
    steps: fn(&T) -> u32,
) -> Result<Vec<T>, String> {
    if text.split('|').count() > MOST_BARS {
        return Err(format!("this has more than {MOST_BARS} bars"));
    }
    let (mut all, mut latest) = (Vec::new(), "");
    for (number, text) in (1..).zip(text.split('|')) {
        if text.trim() != "%" {
            latest = text;
        }
        let words = read(latest).map_err(|message| format!("bar {number}: {message}"))?;
        let total: u64 = words.iter().map(|word| u64::from(steps(word))).sum();
        if total != u64::from(bar) {
            return Err(format!("bar {number} has {total} steps, but needs {bar}"));
        }
        all.extend(words);
    }
    Ok(all)
}
