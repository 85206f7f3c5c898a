//! What note data comes to, and what is said of data that is wrong.

use super::*;
use crate::content::{Findings, SourceFile, builtin_files};

/// Two bars of a second each, at four steps a second.
const SOUND: &str = r#"(version: 1, pieces: [(
    id: "test", tempo: 120, beat: 2, bar: 4, scale: "D Eb F# G A Bb C",
    reverb: (level: 0.2, decay: 1), sections: ["D | Gm"],
    phrases: {"tune": "D4:2 .:1 F#4 | %", "beat": "dum:4"},
    parts: [(role: Melody, instrument: "oud", plays: "tune", level: 1),
            (role: Drums, plays: "beat", level: 1)],
)], instruments: [
    (id: "pipe", release: 0.1, sources: [(body: Blown(harmonics: [1]), level: 1)]),
])"#;

/// The shipped instruments and [`SOUND`] with one change, and what is said to be wrong with them.
fn load(old: &str, new: &str) -> (Content, Vec<String>) {
    assert!(SOUND.contains(old), "{old}");
    let mut files = builtin_files();
    files.retain(|file| file.path == "assets/music/instruments.ron");
    files.push(SourceFile::new("new.ron", &SOUND.replacen(old, new, 1)));
    // Loading all of the game's content for each case would take seconds.
    let (mut content, mut findings) = (Content::default(), Findings::default());
    files.into_iter().for_each(|file| content.take_in_document(file.into(), 0, &mut findings));
    content.check_presentation(&mut findings);
    (content, findings.finish().err().map(|problems| problems.sentences()).unwrap_or_default())
}

/// The start and pitch of each of the melody's notes, if it plays `tune`.
fn melody(tune: &str) -> Vec<(f32, i32)> {
    let (content, problems) = load("D4:2 .:1 F#4 | %", tune);
    assert_eq!(problems, [""; 0]);
    let score = Score::of(content.pieces.get("test").unwrap(), &content.instruments).unwrap();
    score.notes.iter().filter(|note| note.part == 0).map(|note| (note.start, note.pitch)).collect()
}

#[test]
fn lengths_carry_on_within_a_bar_and_a_bar_can_be_repeated() {
    assert_eq!(melody("D4:2 .:1 F#4 | %"), [(0.0, 62), (0.75, 66), (1.0, 62), (1.75, 66)]);
}

#[test]
fn numbers_follow_the_chords_and_stay_in_one_octave_when_played_together() {
    assert_eq!(melody("1:2 10"), [(0.0, 50), (0.5, 66), (1.0, 55), (1.5, 70)]);
    let pitches: Vec<_> = melody("1+3+5:4").iter().map(|&(_, pitch)| pitch).collect();
    assert_eq!(pitches, [50, 54, 45, 55, 46, 50]);
}

#[test]
fn a_roll_is_thirteen_strokes_a_second() {
    assert_eq!(melody("D4:4* | .:4").len(), 13);
}

#[test]
fn each_mistake_is_named_at_its_field() {
    let endless = format!("D4:4{}", " | %".repeat(32));
    for (old, new, expected) in [
        ("tempo: 120", "tempo: NaN", "tempo: NaN is out of range"),
        ("bar: 4", "bar: 0", "bar: 0 is out of range"),
        ("beat: 2", "beat: 0", "beat: 0 is out of range"),
        ("Bb C", "Bb H", "scale: `H` is not a note's name"),
        ("D | Gm", "D | G", "sections[0]: bar 2: `G` goes outside the piece's scale"),
        ("D | Gm", "D | G13", "sections[0]: bar 2: `G13` is not a chord"),
        ("D | Gm", "D |", "sections[0]: bar 2 has 0 steps, but needs 4"),
        ("D | Gm", "D | D | D", "plays: in `tune`, 2 bars do not go evenly into a section of 3"),
        ("tempo: 120, beat: 2", "tempo: 240, beat: 8", "sections: they last 0.2 s"),
        ("F#4", "F4", "tune: bar 1: `F4` goes outside the piece's scale"),
        ("F#4", "é", "tune: bar 1: `é` is not a note from `C1` to `C8`"),
        ("F#4", "D99", "`D99` is not a note"),
        ("F#4", "F#4:2", "tune: bar 1 has 5 steps, but needs 4"),
        ("F#4", "F#4:0", "`F#4:0` needs a length from 1 to 4 steps"),
        ("F#4", "2", "`2` is not one of a chord's tones: 1, 3, 5, 8"),
        ("F#4", "1+1+1+1+1", "more than 4 notes at once"),
        ("F#4", "dum", "parts[0].plays: in `tune`, only `Drums` can play `dum`"),
        ("D4:2 .:1 F#4 | %", &endless, "tune: this has more than 32 bars"),
        ("dum:4", "dumm:4", "there is no instrument `dumm`; did you mean `dum`?"),
        ("dum:4", "oud:4", "`oud` needs a `pitch` to be a drum"),
        ("dum:4", "D4:4", "parts[1].plays: in `beat`, there are notes"),
        ("plays: \"tune", "plays: \"tunes", "no phrase `tunes`; did you mean `tune`?"),
        ("plays: \"tune", "plays: \"tune -", "this names 2 phrases"),
        ("instrument: \"oud\",", "", "parts[0].instrument: any part but the drums needs"),
        ("Melody,", "Melody, lowest: \"low\",", "parts[0].lowest: `low` is not a note"),
        ("Melody,", "Melody, pan: 2,", "parts[0].pan: 2 is out of range"),
        ("Melody,", "Melody, loud: true,", "loud"),
        ("release: 0.1,", "", "sources[0]: this would never end"),
        ("[1]", "[]", "harmonics: this list needs from 1 to 16 entries"),
    ] {
        let (_, problems) = load(old, new);
        assert!(problems.len() == 1 && problems[0].contains(expected), "{new}: {problems:?}");
    }
}

#[test]
fn a_piece_of_too_many_notes_is_refused() {
    let (content, _) = load("D4:2 .:1 F#4 | %", "1+3+5+8:4*");
    let mut piece = Piece::clone(content.pieces.get("test").unwrap());
    piece.sections = vec![format!("D{}", " | %".repeat(31)); 8];
    let fault = Score::of(&piece, &content.instruments).unwrap_err();
    assert!(format!("{fault:?}").contains("limit of 10000 notes"), "{fault:?}");
}
