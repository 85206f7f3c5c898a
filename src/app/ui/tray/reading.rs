//! Turns the lines of text that were drawn on a card back into paragraphs, and names with values.

use macroquad::prelude::Color;

use crate::app::gfx::{Entry, INK, Phrase};
use crate::app::ui::palette::GOLD;

/// In heights of a capital: the lines of a paragraph are closer than this, and other lines are not.
const LINE_STEP: f32 = 1.85;

/// Words that read on from each other.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Run {
    pub text: String,
    pub colour: Color,
    pub is_heavy: bool,
}

/// What stood at one height, from the left.
pub(super) type Passage = Vec<Run>;

/// Only a key cap has dark letters.
pub(super) fn is_a_key(phrase: &Phrase) -> bool {
    phrase.colour.with_alpha(1.0) == INK
}

fn continues(above: &Phrase, line: &Phrase) -> bool {
    let step = (line.at.y - above.at.y) / line.size;
    (above.colour, above.size) == (line.colour, line.size)
        && (above.at.x - line.at.x).abs() < 0.01
        && (0.5..LINE_STEP).contains(&step)
}

/// From the top.
pub(super) fn passages(entry: &Entry) -> Vec<Passage> {
    let shown = Vec::from_iter(entry.phrases.iter().filter(|line| !line.text.trim().is_empty()));
    let mut paragraphs = Vec::from_iter(shown.chunk_by(|above, line| continues(above, line)));
    paragraphs.sort_by(|a, b| a[0].at.y.total_cmp(&b[0].at.y));
    let level = paragraphs.chunk_by_mut(|a, b| b[0].at.y - a[0].at.y < 0.6 * a[0].size);
    let run = |lines: &&[&Phrase]| Run {
        text: Vec::from_iter(lines.iter().map(|line| line.text.trim())).join(" "),
        // What is faint in the picture must still be read here.
        colour: if is_a_key(lines[0]) { GOLD } else { lines[0].colour }
            .with_alpha(lines[0].colour.a.max(0.6)),
        is_heavy: lines[0].is_heavy,
    };
    level
        .map(|beside| {
            beside.sort_by(|a, b| a[0].at.x.total_cmp(&b[0].at.x));
            beside.iter().map(run).collect()
        })
        .collect()
}
