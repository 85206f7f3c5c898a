//! Finds every mistake in a file that `ron` has refused, since `ron` stops at the first.
//!
//! It reads the file's outline into the same schema, and goes on past each mistake with a guess or
//! a stand-in. Invariant: it runs only once the file is refused, so no guess is ever played.

mod reader;
mod wording;

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Display;

use serde::de::DeserializeOwned;

use super::limits;
use super::outline::{Flaw, Node, Step};
use reader::Reader;

/// The bytes that may be read again, over all the tries at one file.
const EFFORT: usize = 16 << 20;

/// What could be made of a refused file.
pub(super) struct Diagnosis<T> {
    /// Each with the way to it.
    pub flaws: Vec<(Vec<Step>, Flaw)>,
    /// The file with its mistakes bridged, so that the checks on meaning can run too.
    pub salvaged: Option<T>,
    /// The values that hold a stand-in, or lack an entry. What the checks say of these is noise.
    pub doubts: Vec<Vec<Step>>,
}

/// Why a try ends.
#[derive(Debug, thiserror::Error)]
enum Stop {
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

impl serde::de::Error for Stop {
    fn custom<T: Display>(why: T) -> Self {
        Self::Refused(why.to_string())
    }

    fn missing_field(field: &'static str) -> Self {
        Self::Missing(field)
    }
}

/// What the tries have learnt. A value is known by the byte at which it starts.
#[derive(Default)]
struct Notes {
    /// The way to the value that is being read.
    path: Vec<Step>,
    flaws: BTreeMap<(usize, String), (Vec<Step>, Flaw)>,
    doubts: Vec<Vec<Step>>,
    /// Values to pass over.
    refused: BTreeSet<usize>,
    /// By struct: the fields to stand in for.
    missing: BTreeMap<usize, Vec<&'static str>>,
}

impl Notes {
    fn flaw(&mut self, node: &Node<'_>, message: impl FnOnce() -> String) {
        if self.flaws.len() <= limits::PROBLEMS {
            let flaw = Flaw { at: node.at.clone(), message: message() };
            self.flaws.insert((node.at.start, flaw.message.clone()), (self.path.clone(), flaw));
        }
    }

    /// Checks compare a value with its neighbours, so they are in doubt with it. An item's own
    /// plain fields are the exception: they stand alone, and there is much else in an item to check.
    fn doubt(&mut self, is_plain: bool) {
        const ITEM: usize = 2;
        let depth = self.path.len();
        let stands_alone = depth <= ITEM || (depth == ITEM + 1 && is_plain);
        let scope = &self.path[..if stands_alone { depth } else { depth - 1 }];
        if self.doubts.last().is_none_or(|last| last != scope) {
            self.doubts.push(scope.to_vec());
        }
    }
}

pub(super) fn diagnose<T: DeserializeOwned>(text: &str, root: &Node<'_>) -> Diagnosis<T> {
    let notes = RefCell::new(Notes::default());
    let mut salvaged = None;
    for _ in 0..(EFFORT / text.len().max(1)).clamp(1, limits::PROBLEMS) {
        notes.borrow_mut().doubts.clear();
        let reader = Reader { text, node: Some(root), notes: &notes };
        match reader.read(std::marker::PhantomData::<T>) {
            Ok(value) => salvaged = Some(value),
            Err(Stop::Again) => continue,
            Err(_) => {}
        }
        break;
    }
    let Notes { flaws, doubts, .. } = notes.into_inner();
    let salvaged = salvaged.filter(|_| doubts.len() <= limits::PROBLEMS);
    Diagnosis { flaws: flaws.into_values().collect(), salvaged, doubts }
}
