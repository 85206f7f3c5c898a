//! One kind of content, by id. A later layer replaces an earlier one's item of the same id.

use std::collections::BTreeMap;
use std::ops::Index;
use std::sync::Arc;

use derive_where::derive_where;

use super::reader::Step;
use super::{Content, Findings, Id, Report, SetupError, SourceFile, limits, suggestion};
use crate::base::Complaint;

/// Something that a document lists by id.
pub trait Item: Sized {
    /// The document's field that lists these, such as `skills`.
    const LIST: &'static str;
    /// What one is called in a message, such as `skill`.
    const NOUN: &'static str;

    fn id(&self) -> &Id<Self>;

    /// Reports whatever would make the item unusable.
    fn check(&self, content: &Content, report: &mut Report<'_>);
}

/// Gives an [`Item`] that has an `id` field its list, its noun and its `id` method.
macro_rules! listed_as {
    ($list:literal, $noun:literal) => {
        const LIST: &'static str = $list;
        const NOUN: &'static str = $noun;

        fn id(&self) -> &Id<Self> {
            &self.id
        }
    };
}

/// An id that names nothing.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct UnknownId(pub(super) Complaint);

impl From<UnknownId> for SetupError {
    fn from(unknown: UnknownId) -> Self {
        Self(unknown.to_string())
    }
}

/// The file that a document came from, and the layer that the file is in.
#[derive(Debug)]
pub(super) struct Origin {
    pub file: Arc<SourceFile>,
    pub layer: usize,
    /// The values of the file that could not be read.
    pub doubts: Vec<Vec<Step>>,
}

#[derive_where(Clone)]
#[derive(Debug)]
struct Entry<T> {
    item: Arc<T>,
    origin: Arc<Origin>,
    position: usize,
}

impl<T: Item> Entry<T> {
    fn check(&self, findings: &mut Findings, check: impl FnOnce(&T, &mut Report<'_>)) {
        let mut report = Report::new(&self.origin.file, &self.origin.doubts, findings);
        check(&self.item, &mut report.field(T::LIST).index(self.position));
    }
}

#[derive_where(Default)]
#[derive(Debug)]
pub struct Table<T> {
    entries: BTreeMap<Id<T>, Entry<T>>,
    /// Items that were read with a mistake, or that repeat another's id. They are checked, but
    /// nothing can refer to them.
    invalid: Vec<Entry<T>>,
}

impl<T: Item> Table<T> {
    pub fn get(&self, id: &str) -> Option<&Arc<T>> {
        self.entries.get(id).map(|entry| &entry.item)
    }

    pub fn find(&self, id: &str) -> Result<&Arc<T>, UnknownId> {
        self.get(id).ok_or_else(|| self.unknown(id))
    }

    pub(super) fn unknown(&self, id: &str) -> UnknownId {
        let help = suggestion(id, self.entries.keys().map(|known| &**known));
        UnknownId(Complaint { message: format!("there is no {} `{id}`", T::NOUN), help })
    }

    /// Whether the item of this id is the game's own, and not a folder's.
    pub fn is_builtin(&self, id: &str) -> bool {
        self.entries.get(id).is_some_and(|entry| entry.origin.file.is_builtin)
    }

    /// Every item, in order of id.
    pub fn iter(&self) -> impl Iterator<Item = &Arc<T>> {
        self.entries.values().map(|entry| &entry.item)
    }

    /// Calls `check` on every item, with a report that points at the item's place in its file.
    pub fn check_each(&self, findings: &mut Findings, mut check: impl FnMut(&T, &mut Report<'_>)) {
        for entry in self.entries.values().chain(&self.invalid) {
            entry.check(findings, &mut check);
        }
    }

    pub(super) fn copy(&self) -> Self {
        Self { entries: self.entries.clone(), invalid: Vec::new() }
    }

    pub(super) fn with_builtin_from(&self, older: &Self) -> Self {
        let mut table = self.copy();
        for (id, entry) in &older.entries {
            if self.get(id).is_none() || self.is_builtin(id) {
                table.entries.insert(id.clone(), entry.clone());
            }
        }
        table
    }

    /// Makes each of `ids` that names nothing refer to the item `fallback`.
    pub(super) fn stand_in<'a>(&mut self, ids: impl Iterator<Item = &'a Id<T>>, fallback: &str)
    where
        T: 'a,
    {
        if let Some(entry) = self.entries.get(fallback).cloned() {
            ids.for_each(|id| _ = self.entries.entry(id.clone()).or_insert_with(|| entry.clone()));
        }
    }

    pub(super) fn replace(&mut self, id: &Id<T>, item: Arc<T>) {
        self.entries.entry(id.clone()).and_modify(|entry| entry.item = item);
    }

    pub(super) fn check(&self, content: &Content, findings: &mut Findings) {
        self.check_each(findings, |item, report| {
            let (id, most) = (item.id(), limits::ID_LENGTH);
            if !(1..=most).contains(&id.chars().count()) || id.contains(char::is_control) {
                let message = format!("an id is 1 to {most} characters, with no control character");
                report.field("id").problem(message, "write one such as \"my-boss\"");
            }
            item.check(content, report);
        });
    }

    pub(super) fn absorb(&mut self, items: Vec<T>, origin: &Arc<Origin>, findings: &mut Findings) {
        for (position, item) in items.into_iter().enumerate() {
            let id = item.id().clone();
            let entry = Entry { item: Arc::new(item), origin: Arc::clone(origin), position };
            let place = [Step::Field(T::LIST.to_owned()), Step::Index(position)];
            let duplicate =
                self.entries.get(&id).filter(|other| other.origin.layer == origin.layer);
            if self.entries.len() + self.invalid.len() >= limits::ITEMS {
                let (most, list) = (limits::ITEMS, T::LIST);
                let too_many = format!("there are more than {most} `{list}`");
                return entry
                    .check(findings, |_, report| report.problem(too_many, "leave some out"));
            } else if let Some(duplicate) = duplicate {
                let (noun, other) = (T::NOUN, &duplicate.origin.file.path);
                let advice = match *other == origin.file.path {
                    true => "give this one an id of its own",
                    false => {
                        "give one another id, or if a file is a spare copy, move it out of the folder"
                    }
                };
                let message = format!("the {noun} `{id}` is already in {other}");
                entry.check(findings, |_, report| report.field("id").problem(message, advice));
                self.invalid.push(entry);
            } else if origin
                .doubts
                .iter()
                .any(|doubt| doubt.starts_with(&place) || place.starts_with(doubt))
            {
                findings.excuse(&id);
                self.invalid.push(entry);
            } else {
                self.entries.insert(id, entry);
            }
        }
    }
}

/// Follows a reference from one item to another. Loading has checked that each one resolves.
impl<T: Item> Index<&Id<T>> for Table<T> {
    type Output = Arc<T>;
    fn index(&self, id: &Id<T>) -> &Arc<T> {
        &self.entries[id].item
    }
}

impl Report<'_> {
    /// Requires this id to be in `table`, and gives what it names.
    pub fn refers<'t, T: Item>(&mut self, id: &str, table: &'t Table<T>) -> Option<&'t T> {
        let item = table.get(id).map(|item| &**item);
        if item.is_none() && !self.is_excused(id) && !self.is_deaf() {
            let UnknownId(Complaint { message, help }) = table.unknown(id);
            let add_it = || format!("add it to `{}`, or name one that is there", T::LIST);
            self.problem(message, help.unwrap_or_else(add_it));
        }
        item
    }

    /// The same for the optional id in the field `name`.
    pub fn may_refer<T: Item>(&mut self, name: &str, id: &Option<Id<T>>, table: &Table<T>) {
        id.iter().for_each(|id| _ = self.field(name).refers(id, table));
    }
}
