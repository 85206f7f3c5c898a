//! One kind of content, by id. A later layer replaces an earlier one's item of the same id.

use std::collections::BTreeMap;
use std::ops::Index;
use std::sync::Arc;

use super::{Content, Id, Problem, Report, SourceFile, suggestion};

/// Something that a document lists by id.
pub trait Item {
    /// The document's field that lists these, such as `skills`.
    const LIST: &'static str;
    /// What one is called in a message, such as `skill`.
    const NOUN: &'static str;

    fn id(&self) -> &Id;

    /// Reports whatever would make the item unusable.
    fn check(&self, content: &Content, report: &mut Report<'_>);
}

/// An id that names nothing.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no {noun} `{id}`{suggestion}")]
pub struct UnknownId {
    noun: &'static str,
    id: String,
    suggestion: String,
}

/// The file that a document came from, and the layer that the file is in.
#[derive(Clone, Debug)]
pub(super) struct Origin {
    pub file: Arc<SourceFile>,
    pub layer: usize,
}

#[derive(Debug)]
struct Entry<T> {
    item: Arc<T>,
    origin: Origin,
    position: usize,
}

#[derive(Debug)]
pub struct Table<T>(BTreeMap<Id, Entry<T>>);

impl<T> Default for Table<T> {
    fn default() -> Self {
        Self(BTreeMap::new())
    }
}

impl<T: Item> Table<T> {
    pub fn get(&self, id: &str) -> Option<&Arc<T>> {
        self.0.get(id).map(|entry| &entry.item)
    }

    pub fn find(&self, id: &str) -> Result<&Arc<T>, UnknownId> {
        self.get(id).ok_or_else(|| UnknownId {
            noun: T::NOUN,
            id: id.to_owned(),
            suggestion: suggestion(id, self.0.keys().map(|known| &**known)),
        })
    }

    /// Every item, in order of id.
    pub fn iter(&self) -> impl Iterator<Item = &Arc<T>> {
        self.0.values().map(|entry| &entry.item)
    }

    /// Calls `check` on every item, with a report that points at the item's place in its file.
    pub fn check_each(
        &self,
        problems: &mut Vec<Problem>,
        mut check: impl FnMut(&T, &mut Report<'_>),
    ) {
        for Entry { item, origin, position } in self.0.values() {
            check(item, &mut Report::new(&origin.file, problems).field(T::LIST).index(*position));
        }
    }

    pub(super) fn check(&self, content: &Content, problems: &mut Vec<Problem>) {
        self.check_each(problems, |item, report| item.check(content, report));
    }

    pub(super) fn absorb(&mut self, items: Vec<T>, origin: &Origin, problems: &mut Vec<Problem>) {
        for (position, item) in items.into_iter().enumerate() {
            let id = item.id().clone();
            let entry = Entry { item: Arc::new(item), origin: origin.clone(), position };
            let earlier = self.0.insert(id.clone(), entry);
            if let Some(twin) = earlier.filter(|earlier| earlier.origin.layer == origin.layer) {
                let message =
                    format!("the {} `{id}` is already in {}", T::NOUN, twin.origin.file.path);
                Report::new(&origin.file, problems)
                    .field(T::LIST)
                    .index(position)
                    .field("id")
                    .problem(message);
            }
        }
    }
}

/// Follows a reference from one item to another. Loading has checked that each one resolves.
impl<T: Item> Index<&Id> for Table<T> {
    type Output = Arc<T>;
    fn index(&self, id: &Id) -> &Arc<T> {
        &self.0[id].item
    }
}
