//! The RON files of a mod over the game's own, read and changed by the place of a value.
//!
//! Invariant: a change that would leave a file unreadable is not made, and is noted as trouble.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::splice;
use super::value::{Entry, Step, Value, quoted};
use crate::content::builtin_files;

/// One RON file.
#[derive(Debug)]
pub(super) struct Document {
    pub text: String,
    /// There is none if the text has a mistake of syntax.
    pub root: Option<Value>,
}

/// By path.
pub(super) type Files = BTreeMap<String, Arc<Document>>;

/// Where a value is: in the item with this id, in whichever file has that.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Place {
    list: &'static str,
    id: String,
    steps: Vec<Step>,
}

/// It is cheap to copy.
#[derive(Clone)]
pub struct Documents {
    pub(super) own: Files,
    builtin: Arc<Files>,
    /// Each of the game's files that has been copied into `own`, as it was then.
    pub(super) copies: Files,
    pub(super) trouble: Option<String>,
}

impl Document {
    pub fn new(text: String) -> Arc<Self> {
        Arc::new(Self { root: Value::parse(&text).ok(), text })
    }

    fn position(&self, list: &'static str, id: &str) -> Option<usize> {
        self.root.as_ref()?.list(list).position(|item| item.text_of("id") == Some(id))
    }
}

impl Place {
    pub fn item(list: &'static str, id: &str) -> Self {
        Self { list, id: id.to_owned(), steps: Vec::new() }
    }

    fn then(&self, step: Step) -> Self {
        Self { steps: [&self.steps[..], &[step]].concat(), ..self.clone() }
    }

    pub fn field(&self, name: &'static str) -> Self {
        self.then(Step::Field(name))
    }

    pub fn key(&self, name: &str) -> Self {
        self.then(Step::Key(name.to_owned()))
    }

    pub fn index(&self, index: usize) -> Self {
        self.then(Step::Index(index))
    }

    /// Such as `cues.0.1.area`.
    pub fn path(&self) -> String {
        let steps = self.steps.iter().map(|step| match step {
            Step::Field(name) => (*name).to_owned(),
            Step::Key(name) => name.clone(),
            Step::Index(index) => index.to_string(),
        });
        Vec::from_iter(steps).join(".")
    }
}

/// The entry that puts `value` at the end of `steps`, with brackets for all but the first of them.
fn entry(steps: &[Step], value: &str) -> String {
    let inner = match steps.get(1) {
        None => value.to_owned(),
        Some(Step::Field(_)) => format!("({})", entry(&steps[1..], value)),
        Some(Step::Key(_)) => format!("{{{}}}", entry(&steps[1..], value)),
        Some(Step::Index(_)) => format!("[{}]", entry(&steps[1..], value)),
    };
    match &steps[0] {
        Step::Field(name) => format!("{name}: {inner}"),
        Step::Key(name) => format!("{}: {inner}", quoted(name)),
        Step::Index(_) => inner,
    }
}

/// `text` with `value` at the end of `steps` from `parent`.
fn with_value(text: &str, parent: &Value, steps: &[Step], value: &str) -> Option<String> {
    let (step, rest) = steps.split_first()?;
    let Some(index) = parent.position(step) else {
        let has_brackets = text[..parent.at.end].ends_with([')', ']', '}']);
        // A short field goes before a list that runs on from the same line, and not after its end.
        let runs_on = |last: &Entry| {
            matches!(step, Step::Field(_)) && splice::runs_on(text, last) && !value.contains('\n')
        };
        let index = parent.entries.len() - usize::from(parent.entries.last().is_some_and(runs_on));
        return has_brackets.then(|| splice::inserted(text, parent, index, &entry(steps, value)));
    };
    match (&parent.entries[index], parent.step(step)) {
        (_, Some(old)) if !rest.is_empty() => with_value(text, old, rest, value),
        (_, Some(old)) => Some(splice::replaced(text, old.at.clone(), value)),
        (none, None) => Some(splice::replaced(text, none.at.clone(), &entry(steps, value))),
    }
}

impl Documents {
    /// With no file of the mod's own yet.
    pub(super) fn new() -> Self {
        let files = builtin_files().into_iter().filter(|file| file.path.ends_with(".ron"));
        let builtin = files.map(|file| (file.path, Document::new(file.text.into_owned())));
        Self {
            own: Files::new(),
            builtin: Arc::new(builtin.collect()),
            copies: Files::new(),
            trouble: None,
        }
    }

    /// The file that has the item, and the item's place in its list there.
    fn find(&self, place: &Place) -> Option<(&String, &Arc<Document>, usize)> {
        let mut files = self.own.iter().chain(&*self.builtin);
        files.find_map(|(path, file)| Some((path, file, file.position(place.list, &place.id)?)))
    }

    pub fn get(&self, place: &Place) -> Option<&Value> {
        let (_, file, index) = self.find(place)?;
        let item = file.root.as_ref()?.field(place.list)?.index(index)?;
        place.steps.iter().try_fold(item, Value::step)
    }

    /// The text of a value, with its later lines indented as if its first were not.
    pub fn written(&self, place: &Place) -> Option<String> {
        let (text, at) = (&self.find(place)?.1.text, self.get(place)?.at.clone());
        Some(text[at.clone()].replace(&format!("\n{}", splice::indent(text, at.start)), "\n"))
    }

    /// The ids in `list` of the file that has the item at `place`.
    pub fn ids_beside(&self, place: &Place, list: &'static str) -> Vec<String> {
        let root = self.find(place).and_then(|(_, file, _)| file.root.as_ref());
        root.iter()
            .flat_map(|root| root.list(list))
            .filter_map(|item| item.text_of("id"))
            .map(str::to_owned)
            .collect()
    }

    /// Makes sure that the item at `place` is in a file of the mod's, and returns that file's path.
    /// A copy of one of the game's files leaves out what the mod has already.
    pub(super) fn adopt(&mut self, place: &Place) -> Option<String> {
        let (path, file, _) = self.find(place)?;
        if self.own.get(path).is_some_and(|own| Arc::ptr_eq(own, file)) {
            return Some(path.clone());
        }
        let numbered = (2..).map(|number| path.replace(".ron", &format!("-{number}.ron")));
        let path =
            [path.clone()].into_iter().chain(numbered).find(|path| !self.own.contains_key(path))?;
        let mut copy = Arc::clone(file);
        while let Some(shorter) = self.without_a_repeat(&copy) {
            copy = Document::new(shorter);
        }
        self.own.insert(path.clone(), Arc::clone(&copy));
        self.copies.insert(path.clone(), copy);
        Some(path)
    }

    fn without_a_repeat(&self, file: &Document) -> Option<String> {
        file.root.as_ref()?.entries.iter().find_map(|list| {
            let roots = self.own.values().filter_map(|own| own.root.as_ref());
            let lists = roots.flat_map(|root| &root.entries).filter(|own| own.name == list.name);
            let ids = Vec::from_iter(
                lists.flat_map(|own| own.value.items()).map(|item| item.text_of("id")),
            );
            let index = list.value.items().position(|item| ids.contains(&item.text_of("id")))?;
            Some(splice::removed(&file.text, &list.value, index))
        })
    }

    /// `how` is given the text and the root of the file that has `place`, and the way there.
    fn rewrite(
        &mut self,
        place: &Place,
        how: impl FnOnce(&str, &Value, &[Step]) -> Option<String>,
    ) {
        let attempt = |documents: &mut Self| {
            let path = documents.adopt(place)?;
            let (_, file, index) = documents.find(place)?;
            let steps = [&[Step::Field(place.list), Step::Index(index)], &place.steps[..]].concat();
            Some((path, how(&file.text, file.root.as_ref()?, &steps)?))
        };
        match attempt(self).map(|(path, text)| (path, Value::parse(&text), text)) {
            Some((path, Ok(root), text)) => {
                _ = self.own.insert(path, Arc::new(Document { text, root: Some(root) }))
            }
            Some((_, Err(mistake), _)) => self.trouble = Some(mistake.complaint.to_string()),
            None => {
                self.trouble = Some(format!("`{}` has no `{}` to change", place.id, place.path()))
            }
        }
    }

    /// `how` is given the text, what holds the value at `place`, and the value's index in that.
    fn rewrite_entry(
        &mut self,
        place: &Place,
        how: impl FnOnce(&str, &Value, usize) -> Option<String>,
    ) {
        self.rewrite(place, |text, root, steps| {
            let (last, above) = steps.split_last()?;
            let parent = above.iter().try_fold(root, Value::step)?;
            how(text, parent, parent.position(last)?)
        });
    }

    /// Writes a value, and whatever is missing on the way to it. The same number is left as it is spelt.
    pub fn set(&mut self, place: &Place, value: &str) {
        let is_same = |old: &Value| old.number().is_some() && old.number() == value.parse().ok();
        if !self.get(place).is_some_and(is_same) && self.written(place).as_deref() != Some(value) {
            self.rewrite(place, |text, root, steps| with_value(text, root, steps, value));
        }
    }

    /// Writes a tuple. Of one that is there, only the values that differ are changed.
    pub fn set_all(&mut self, place: &Place, values: &[String]) {
        match self.get(place).is_some_and(|old| old.entries.len() == values.len()) {
            true => values
                .iter()
                .enumerate()
                .for_each(|(index, value)| self.set(&place.index(index), value)),
            false => self.set(place, &format!("({})", values.join(", "))),
        }
    }

    /// Writes what the designer has typed, if that is one value.
    pub fn set_typed(&mut self, place: &Place, typed: &str) {
        match Value::parse(&format!("({typed})")) {
            Ok(list) if list.entries.len() == 1 && list.entries[0].name.is_none() => {
                let at = &list.entries[0].at;
                self.set(place, &typed[at.start - 1..at.end - 1]);
            }
            _ => {
                self.trouble = Some(
                    "that is not one whole value; look at its brackets, quotes and commas"
                        .to_owned(),
                )
            }
        }
    }

    /// Puts `value` into the list at `place`, before the one at `index` or else at the end.
    pub fn insert(&mut self, place: &Place, index: usize, value: &str) {
        match self.get(place).map_or(0, |list| list.entries.len()) {
            count if index >= count => self.set(&place.index(count), value),
            _ => self.rewrite_entry(&place.index(index), |text, list, index| {
                Some(splice::inserted(text, list, index, value))
            }),
        }
    }

    pub fn push(&mut self, place: &Place, value: &str) {
        self.insert(place, usize::MAX, value);
    }

    /// Adds an item to `list`, in the file that has the item `beside`.
    pub fn add_item(&mut self, beside: &Place, list: &'static str, item: &str) {
        self.rewrite(beside, |text, root, _| {
            with_value(text, root, &[Step::Field(list), Step::Index(usize::MAX)], item)
        });
    }

    /// Removes a value, or a whole item, if it is there.
    pub fn remove(&mut self, place: &Place) {
        if self.get(place).is_some() {
            self.rewrite_entry(place, |text, parent, index| {
                Some(splice::removed(text, parent, index))
            });
        }
    }

    pub fn swap_with_next(&mut self, place: &Place) {
        self.rewrite_entry(place, |text, list, index| {
            (index + 1 < list.entries.len()).then(|| splice::swapped(text, list, index))
        });
    }
}
