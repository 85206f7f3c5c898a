//! Reads RON into any schema, and finds every mistake and its place where `ron` stops at the first.
//! It knows nothing of the game: limits and advice come in as a [`Dialect`].
//!
//! It goes on past each mistake with a guess or a stand-in. Invariant: each of those comes with a
//! mistake, so none is ever played.
//!
//! What is generic here is compiled once for each type of the schema, so it is kept to a few lines.

mod deserializer;
mod spelling;
mod syntax;
#[cfg(test)]
mod tests;
mod value;
mod wording;

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Display;
use std::ops::Range;

use serde::de::DeserializeOwned;

use crate::base::Complaint;
pub use spelling::{choices, nearest, suggestion};
pub use syntax::{Child, Mistake, Node, Step};
use value::Reader;

/// A file is read again after each mistake that stops serde. This limits the bytes read in all.
const EFFORT: usize = 16 << 20;

/// What the owner of a format tells the reader: the most that a text may hold, and how to advise.
#[derive(Clone, Copy)]
pub struct Dialect {
    pub bytes: usize,
    /// Of any one list or map.
    pub entries: usize,
    /// Of all lists, maps and groups of fields together.
    pub values: usize,
    /// The characters between a pair of quotes.
    pub text_length: usize,
    /// Brackets within brackets.
    pub nesting: usize,
    /// The reader stops looking after this many.
    pub mistakes: usize,
    /// How many steps lead from the root to an item, which is checked apart from the other items.
    pub item_depth: usize,
    /// The fields that the smallest file has, as they are written.
    pub least_fields: &'static str,
    /// What to do about this fraction, where a whole number is needed.
    pub fraction_help: fn(f64) -> String,
}

/// What could be made of a file.
pub struct Reading<T> {
    /// Each with the way to it.
    pub mistakes: Vec<(Vec<Step>, Mistake)>,
    /// With a stand-in for each mistaken value, so that the checks on meaning can run too.
    pub value: Option<T>,
    /// The values that hold a stand-in, or lack an entry. What the checks say of these is noise.
    pub doubts: Vec<Vec<Step>>,
}

/// Why a try ends. It is boxed to keep every `Result` of the schema small.
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
struct Stop(Box<Cause>);

#[derive(Debug, thiserror::Error)]
enum Cause {
    #[error("missing field `{0}`")]
    Missing(&'static str),
    /// A type has refused a value of the right shape.
    #[error("{0}")]
    Refused(Complaint),
    /// A type has refused its stand-in too.
    #[error("no stand-in will do")]
    NoStandIn,
    /// The cause is noted, and the next try gets past it.
    #[error("try again")]
    Again,
}

impl From<Cause> for Stop {
    #[cold]
    fn from(cause: Cause) -> Self {
        Self(Box::new(cause))
    }
}

impl serde::de::Error for Stop {
    fn custom<T: Display>(why: T) -> Self {
        Cause::Refused(Complaint::from_printed(why)).into()
    }

    fn missing_field(field: &'static str) -> Self {
        Cause::Missing(field).into()
    }
}

/// What the tries have learnt. A value is known by the byte at which it starts.
#[derive(Default)]
struct Notes<'a> {
    /// The way to the value that is being read.
    path: Vec<Step<&'a str>>,
    mistakes: BTreeMap<(usize, String), (Vec<Step>, Mistake)>,
    most_mistakes: usize,
    doubts: Vec<Vec<Step>>,
    item_depth: usize,
    /// Values to pass over.
    refused: BTreeSet<usize>,
    /// By struct: the fields to stand in for.
    missing: BTreeMap<usize, Vec<&'static str>>,
}

impl Notes<'_> {
    fn mistake_at(&mut self, at: Range<usize>, complaint: impl FnOnce() -> Complaint) {
        if self.mistakes.len() <= self.most_mistakes {
            let mistake = Mistake { at, complaint: complaint() };
            let path = self.path.iter().copied().map(Step::to_kept).collect();
            self.mistakes
                .insert((mistake.at.start, mistake.complaint.to_string()), (path, mistake));
        }
    }

    /// Marks the current value as unreliable, and its siblings too, since checks compare them. An
    /// item's own plain fields are marked singly, so that the rest of the item is still checked.
    fn doubt(&mut self, is_plain: bool) {
        let (depth, item) = (self.path.len(), self.item_depth);
        let stands_alone = depth <= item || (depth == item + 1 && is_plain);
        let scope = &self.path[..if stands_alone { depth } else { depth - 1 }];
        let scope = Vec::from_iter(scope.iter().copied().map(Step::to_kept));
        if self.doubts.last() != Some(&scope) {
            self.doubts.push(scope);
        }
    }
}

pub fn read<T: DeserializeOwned>(text: &str, root: &Node<'_>, dialect: Dialect) -> Reading<T> {
    let Dialect { mistakes: most_mistakes, item_depth, fraction_help, .. } = dialect;
    let notes = RefCell::new(Notes { most_mistakes, item_depth, ..Notes::default() });
    let mut value = None;
    for _ in 0..(EFFORT / text.len().max(1)).clamp(1, most_mistakes) {
        notes.borrow_mut().doubts.clear();
        let reader = Reader { node: Some(root), is_a_variant: false, fraction_help, notes: &notes };
        match T::deserialize(reader).map_err(|stop| *reader.learn_from(stop).0) {
            Ok(read) => value = Some(read),
            Err(Cause::Again) => continue,
            Err(_) => {}
        }
        break;
    }
    let Notes { mistakes, doubts, .. } = notes.into_inner();
    let value = value.filter(|_| doubts.len() <= most_mistakes);
    Reading { mistakes: mistakes.into_values().collect(), value, doubts }
}

/// A part of the schema, written as a designer would.
#[cfg(test)]
pub fn written<T: DeserializeOwned>(text: &str) -> T {
    let Reading { mistakes, value, .. } =
        read(text, &Node::parse(text, Dialect::FILE).unwrap(), Dialect::FILE);
    assert_eq!(mistakes, []);
    value.unwrap()
}
