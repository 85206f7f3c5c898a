//! Reads a file's outline into the schema, and finds every mistake where `ron` stops at the first.
//!
//! It goes on past each mistake with a guess or a stand-in. Invariant: each of those comes with a
//! flaw, so none is ever played.
//!
//! What is generic here is compiled once for each type of the schema, so it is kept to a few lines.

mod deserializer;
#[cfg(test)]
mod tests;
mod value;
mod wording;

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Display;
use std::ops::Range;

use serde::de::DeserializeOwned;

use super::limits;
use super::outline::{Flaw, Node, Step};
use value::Reader;

/// The bytes that may be read again, over all the tries at one file.
const EFFORT: usize = 16 << 20;

/// What could be made of a file.
pub(super) struct Reading<T> {
    /// Each with the way to it.
    pub flaws: Vec<(Vec<Step>, Flaw)>,
    /// With any mistakes bridged, so that the checks on meaning can run too.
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
    Refused(String),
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
        Cause::Refused(why.to_string()).into()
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
    flaws: BTreeMap<(usize, String), (Vec<Step>, Flaw)>,
    doubts: Vec<Vec<Step>>,
    /// Values to pass over.
    refused: BTreeSet<usize>,
    /// By struct: the fields to stand in for.
    missing: BTreeMap<usize, Vec<&'static str>>,
}

impl Notes<'_> {
    fn flaw(&mut self, node: &Node<'_>, message: impl FnOnce() -> String) {
        self.flaw_at(node.at.clone(), message);
    }

    fn flaw_at(&mut self, at: Range<usize>, message: impl FnOnce() -> String) {
        if self.flaws.len() <= limits::PROBLEMS {
            let flaw = Flaw { at, message: message() };
            let path = self.path.iter().copied().map(Step::to_kept).collect();
            self.flaws.insert((flaw.at.start, flaw.message.clone()), (path, flaw));
        }
    }

    /// Checks compare a value with its neighbours, so they are in doubt with it. An item's own
    /// plain fields are the exception: they stand alone, and there is much else in an item to check.
    fn doubt(&mut self, is_plain: bool) {
        const ITEM: usize = 2;
        let depth = self.path.len();
        let stands_alone = depth <= ITEM || (depth == ITEM + 1 && is_plain);
        let scope = &self.path[..if stands_alone { depth } else { depth - 1 }];
        let scope = Vec::from_iter(scope.iter().copied().map(Step::to_kept));
        if self.doubts.last() != Some(&scope) {
            self.doubts.push(scope);
        }
    }
}

pub(super) fn read<T: DeserializeOwned>(text: &str, root: &Node<'_>) -> Reading<T> {
    let notes = RefCell::new(Notes::default());
    let mut value = None;
    for _ in 0..(EFFORT / text.len().max(1)).clamp(1, limits::PROBLEMS) {
        notes.borrow_mut().doubts.clear();
        let reader = Reader { node: Some(root), is_a_variant: false, notes: &notes };
        match T::deserialize(reader).map_err(|stop| *reader.learn_from(stop).0) {
            Ok(read) => value = Some(read),
            Err(Cause::Again) => continue,
            Err(_) => {}
        }
        break;
    }
    let Notes { flaws, doubts, .. } = notes.into_inner();
    let value = value.filter(|_| doubts.len() <= limits::PROBLEMS);
    Reading { flaws: flaws.into_values().collect(), value, doubts }
}

/// A part of the schema, written as a designer would.
#[cfg(test)]
pub fn written<T: DeserializeOwned>(text: &str) -> T {
    let Reading { flaws, value, .. } =
        read(text, &Node::parse(text, limits::Bounds::FILE).unwrap());
    assert_eq!(flaws, []);
    value.unwrap()
}
