//! One value of a syntax tree, taken as the kind that the schema asks for. `ron` reads its literals.

use std::borrow::Cow;
use std::cell::RefCell;
use std::collections::BTreeSet;
use std::str::FromStr;

use serde::de::DeserializeOwned;

use super::wording::{Wanted, mismatch, split_numbers};
use super::{Cause, Child, Node, Notes, Step, Stop, choices, nearest};
use crate::base::Complaint;

pub(super) type Names = &'static [&'static str];

#[derive(Clone, Copy)]
pub(super) struct Reader<'a, 'n> {
    /// With none, it gives a stand-in of whatever kind is asked for.
    pub node: Option<&'a Node<'a>>,
    /// The name before its bracket has been read as a choice.
    pub is_a_variant: bool,
    pub fraction_help: fn(f64) -> String,
    pub notes: &'n RefCell<Notes<'a>>,
}

/// One value in a pair of brackets.
#[derive(Clone, Copy)]
pub(super) struct BracketedValue<'a> {
    pub step: Step<&'a str>,
    /// Only in a map.
    pub key: Option<&'a Node<'a>>,
    pub value: Option<&'a Node<'a>>,
}

impl<'a> BracketedValue<'a> {
    fn at(index: usize, value: Option<&'a Node<'a>>) -> Self {
        Self { step: Step::Index(index), key: None, value }
    }

    fn field(name: &'a str, value: Option<&'a Node<'a>>) -> Self {
        Self { step: Step::Field(name), key: None, value }
    }
}

impl<'a> Reader<'a, '_> {
    /// Notes for the next try what the value's type has objected to.
    pub fn learn_from(self, stop: Stop) -> Stop {
        let node = match (*stop.0, self.node) {
            (Cause::Again, _) => return Cause::Again.into(),
            (_, None) => return Cause::NoStandIn.into(),
            (Cause::Missing(field), Some(node)) => {
                let none = node.field(field);
                self.mistake(none.unwrap_or(node), || match none {
                    Some(_) => Complaint::new(
                        format!("the field `{field}` is needed, so it cannot be `None`"),
                        "give it a value",
                    ),
                    None => Complaint::new(
                        format!("the field `{field}` is missing"),
                        format!("add `{field}: …`"),
                    ),
                });
                self.notes.borrow_mut().missing.entry(node.at.start).or_default().push(field);
                return Cause::Again.into();
            }
            (Cause::Refused(why), Some(node)) => {
                self.mistake(node, || why);
                node
            }
            (Cause::NoStandIn, Some(node)) => node,
        };
        let is_new = self.notes.borrow_mut().refused.insert(node.at.start);
        if is_new { Cause::Again } else { Cause::NoStandIn }.into()
    }

    /// The reader of a value within this one. [`Self::leave`] must follow.
    pub fn enter(self, step: Step<&'a str>, node: Option<&'a Node<'a>>) -> Self {
        self.notes.borrow_mut().path.push(step);
        self.of(node.filter(|node| !self.is_refused(node)))
    }

    pub fn leave(self, stop: Option<&mut Stop>) {
        if let Some(stop) = stop {
            *stop = self.learn_from(std::mem::replace(stop, Cause::Again.into()));
        }
        self.notes.borrow_mut().path.pop();
    }

    fn of(self, node: Option<&'a Node<'a>>) -> Self {
        Self { node, is_a_variant: false, ..self }
    }

    fn is_refused(self, node: &Node<'_>) -> bool {
        self.notes.borrow().refused.contains(&node.at.start)
    }

    fn mistake(self, node: &Node<'_>, complaint: impl FnOnce() -> Complaint) {
        self.notes.borrow_mut().mistake_at(node.at.clone(), complaint);
    }

    /// Notes that this is not what was `wanted`, and that a stand-in takes its place.
    fn stand_in(self, wanted: Wanted) {
        self.node.inspect(|node| self.mistake(node, || mismatch(wanted, node, self.fraction_help)));
        self.notes.borrow_mut().doubt(wanted.is_plain());
    }

    /// An entry of this list or map is left out.
    fn lose_entry(self) {
        let mut notes = self.notes.borrow_mut();
        notes.path.push(Step::Index(0));
        notes.doubt(false);
        notes.path.pop();
    }

    fn plain<T>(self, wanted: Wanted, stand_in: T, read: impl FnOnce(&'a str) -> Option<T>) -> T {
        let written = self.node.filter(|node| node.bracket.is_none());
        written.and_then(|node| read(node.word)).unwrap_or_else(|| {
            self.stand_in(wanted);
            stand_in
        })
    }

    pub fn whole(self, least: i128, most: i128) -> i64 {
        let fits = |value: &i64| (least..=most).contains(&(*value).into());
        self.plain(Wanted::Whole(least, most), 1, |word| number(word).filter(fits))
    }

    pub fn number(self) -> f64 {
        // `ron` reads `0xff` and `0b11` only as whole numbers.
        let whole = |word| number::<i64>(word).map(|whole| whole as f64);
        self.plain(Wanted::Number, 1.0, |word| number(word).or_else(|| whole(word)))
    }

    pub fn truth(self) -> bool {
        self.plain(Wanted::Truth, false, |word| word.parse().ok())
    }

    pub fn letter(self) -> char {
        self.plain(Wanted::Letter, '?', |word| ron::from_str(word).ok())
    }

    pub fn text(self) -> Cow<'a, str> {
        let guess = self.node.map_or("?", |node| node.word.trim_matches(['"', '\'']));
        self.plain(Wanted::Text, guess.into(), |word| {
            let unescaped = word.strip_prefix('"').filter(|body| !body.contains('\\'));
            let as_written = unescaped.and_then(|body| body.strip_suffix('"')).map(Cow::from);
            as_written.or_else(|| ron::from_str::<String>(word).ok().map(Cow::from))
        })
    }

    /// The reader of what an option holds, if it holds anything.
    pub fn option(self) -> Option<Self> {
        match self.node.map(|node| (node.word, &node.children[..])) {
            None => {
                self.stand_in(Wanted::Text);
                None
            }
            Some(("None", [])) => None,
            Some(("Some", [Child { key: None, value }])) => Some(self.of(Some(value))),
            _ => Some(self),
        }
    }

    /// The children, if it has this bracket and they all have names, or all have none.
    fn children(self, bracket: char, are_named: bool) -> Option<&'a [Child<'a>]> {
        let node = self.node.filter(|node| node.bracket == Some(bracket))?;
        node.children.iter().all(|child| child.key.is_some() == are_named).then_some(&node.children)
    }

    /// RON lets a type's own name stand before its bracket.
    fn check_name(self, own: &str) {
        let is_stray = |node: &&Node<'_>| !self.is_a_variant && !["", own].contains(&node.word);
        if let Some(node) = self.node.filter(is_stray) {
            self.mistake(node, || {
                Complaint::new(
                    "no name goes before this bracket",
                    format!("remove `{}`", node.word),
                )
            });
        }
    }

    pub fn list(self) -> Vec<BracketedValue<'a>> {
        let children = self.children('[', false).unwrap_or_else(|| {
            self.stand_in(Wanted::List);
            &[]
        });
        let mut entries = Vec::with_capacity(children.len());
        for (index, Child { value, .. }) in children.iter().enumerate() {
            match self.is_refused(value) {
                true => self.lose_entry(),
                false => entries.push(BracketedValue::at(index, Some(value))),
            }
        }
        entries
    }

    pub fn tuple(self, name: &str, count: usize) -> Vec<BracketedValue<'a>> {
        let children = self.children('(', false).filter(|values| values.len() == count);
        match children {
            Some(_) => self.check_name(name),
            None if self.note_split_numbers() => self.notes.borrow_mut().doubt(false),
            None => self.stand_in(Wanted::Tuple(count)),
        }
        (0..count).map(|at| BracketedValue::at(at, children.map(|all| &all[at].value))).collect()
    }

    /// Notes each comma that stands inside a number, as in `24,000`. Returns whether there is any.
    fn note_split_numbers(self) -> bool {
        let splits = self.node.map_or_else(Vec::new, split_numbers);
        let mut notes = self.notes.borrow_mut();
        splits
            .iter()
            .for_each(|split| notes.mistake_at(split.at.clone(), || split.complaint.clone()));
        !splits.is_empty()
    }

    pub fn map(self) -> Vec<BracketedValue<'a>> {
        if let Some(node) = self.node.filter(|node| node.bracket == Some('{'))
            && let Some(stray) = node.children.iter().find(|child| child.key.is_none())
        {
            if !self.note_split_numbers() {
                self.mistake(&stray.value, || {
                    Complaint::new("this value has no key", "write `key: value`")
                });
            }
            self.notes.borrow_mut().doubt(false);
            return Vec::new();
        }
        let children = self.children('{', true).unwrap_or_else(|| {
            self.stand_in(Wanted::Map);
            &[]
        });
        let (mut seen, mut entries) = (BTreeSet::new(), Vec::with_capacity(children.len()));
        for child in children {
            let Some((key, name)) = child.key.as_ref().zip(child.name()) else { continue };
            if !seen.insert(name) {
                self.repeated(key);
            } else if self.is_refused(key) {
                self.lose_entry();
            } else {
                entries.push(BracketedValue {
                    key: Some(key),
                    ..BracketedValue::field(name, Some(&child.value))
                });
            }
        }
        entries
    }

    pub fn fields(self, name: &str, fields: Names) -> Vec<BracketedValue<'a>> {
        let has_fields = |node: &&Node<'_>| {
            node.bracket == Some('(')
                && node.children.first().is_none_or(|child| child.key.is_some())
        };
        let Some(node) = self.node.filter(has_fields) else {
            self.stand_in(Wanted::Fields(fields));
            return fields.iter().map(|field| BracketedValue::field(field, None)).collect();
        };
        self.check_name(name);
        let mut entries: Vec<BracketedValue<'a>> = Vec::with_capacity(node.children.len());
        let mut given = Vec::with_capacity(node.children.len());
        let has_split_number = self.note_split_numbers();
        if has_split_number {
            self.notes.borrow_mut().doubt(false);
        }
        for child in node.children.iter().filter(|child| child.key.is_some() || !has_split_number) {
            match self.field_of(child, fields, node) {
                Some(field) if !given.contains(&field) => {
                    given.push(field);
                    // `None` leaves a field out, whether or not its type is an option.
                    entries.extend(
                        (!child.value.is_none())
                            .then(|| BracketedValue::field(field, Some(&child.value))),
                    );
                }
                Some(_) => child.key.iter().for_each(|key| self.repeated(key)),
                None => {}
            }
        }
        let notes = self.notes.borrow();
        let missing = notes.missing.get(&node.at.start).into_iter().flatten();
        entries.extend(missing.map(|field| BracketedValue::field(field, None)));
        entries
    }

    /// The field that `child` gives: the one that it names, or else the free one that it nearly does.
    fn field_of(self, child: &Child<'_>, fields: Names, owner: &Node<'_>) -> Option<&'static str> {
        let Some((key, name)) = child.key.as_ref().zip(child.name()) else {
            self.mistake(&child.value, || {
                Complaint::new("this value has no field's name", "write `name: value`")
            });
            return None;
        };
        let known = fields.iter().copied().find(|&field| field == name);
        if known.is_some() && key.word != name {
            self.mistake(key, || {
                Complaint::new("a field's name takes no quotes", format!("write `{name}:`"))
            });
        }
        known.or_else(|| {
            let free = || fields.iter().copied().filter(|field| owner.field(field).is_none());
            self.mistake(key, || {
                let help = free().next().map_or("remove it".to_owned(), |_| choices(name, free()));
                Complaint::new(format!("there is no field `{name}` here"), help)
            });
            nearest(name, free())
        })
    }

    fn repeated(self, key: &Node<'_>) {
        self.mistake(key, || {
            Complaint::new(format!("`{}` is given twice", key.word.trim_matches('"')), "remove one")
        });
    }

    /// The one of `variants` that it names or nearly names, and the reader of that one's values.
    pub fn choice(self, variants: Names) -> (&'static str, Self) {
        let name = self.node.map_or("", |node| node.word.trim_matches('"'));
        let known = variants.iter().copied().find(|&variant| variant == name);
        match self.node {
            Some(node) if known.is_none() => self.mistake(node, || {
                let message = match name {
                    "" => "a name is missing before this bracket".to_owned(),
                    _ => format!("`{name}` is not one of the choices here"),
                };
                Complaint::new(message, choices(name, variants))
            }),
            Some(node) if node.word != name => {
                self.mistake(node, || {
                    Complaint::new("this choice takes no quotes", format!("write `{name}`"))
                });
            }
            _ => {}
        }
        match known.or_else(|| nearest(name, variants.iter().copied())) {
            Some(variant) => (variant, Self { is_a_variant: true, ..self }),
            None => {
                self.notes.borrow_mut().doubt(true);
                (variants.first().unwrap_or(&""), self.of(None))
            }
        }
    }

    /// For the variant `name`, which has no values.
    pub fn nothing(self, name: &str) {
        if let Some(node) = self.node.filter(|node| node.bracket.is_some()) {
            self.mistake(node, || {
                Complaint::new(format!("`{name}` takes no values"), "remove its brackets")
            });
        }
    }

    /// The reader of the one value of the variant `name`, and whether it has been entered.
    pub fn only_value(self, name: &str) -> (Self, bool) {
        match (self.children('(', false), self.node.filter(|node| node.bracket.is_none())) {
            (Some([only]), _) => (self.enter(Step::Index(0), Some(&only.value)), true),
            (_, Some(bare)) => {
                self.mistake(bare, || {
                    Complaint::new(format!("`{name}` needs a value"), format!("write `{name}(…)`"))
                });
                (self.of(None), false)
            }
            // The variant's brackets are those of the struct in it.
            _ => (self, false),
        }
    }
}

/// Nearly all are in plain digits, which `ron` is slow to read.
fn number<T: FromStr + DeserializeOwned>(word: &str) -> Option<T> {
    word.parse().ok().or_else(|| ron::from_str(word).ok())
}
