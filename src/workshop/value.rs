//! A RON value as it is written, with its place in the text.

use std::ops::Range;

use crate::content::{Dialect, LONGEST, Mistake, Node};
use crate::platform::content_files::composed;

/// One step of the way to a value.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Step {
    Field(&'static str),
    /// Of a map.
    Key(String),
    Index(usize),
}

#[derive(Debug)]
pub struct Value {
    /// In bytes.
    pub(super) at: Range<usize>,
    /// All of a number, a word or a quoted text, or else the name before the bracket.
    pub word: String,
    /// What a quoted text says.
    pub text: Option<String>,
    pub entries: Vec<Entry>,
}

/// A field, a map's entry or a list's element.
#[derive(Debug)]
pub struct Entry {
    pub name: Option<String>,
    /// From its name to the end of its value.
    pub(super) at: Range<usize>,
    pub value: Value,
}

impl Value {
    pub(super) fn parse(text: &str) -> Result<Self, Mistake> {
        Node::parse(text, Dialect::FILE).map(|node| Self::of(&node))
    }

    pub(super) fn of(node: &Node<'_>) -> Self {
        if let ("Some", [only]) = (node.word, &node.children[..]) {
            return Self::of(&only.value);
        }
        let text_of = |node: &Node<'_>| {
            node.word
                .ends_with(['"', '#'])
                .then(|| ron::from_str(node.word).ok())
                .flatten()
                .map(composed)
        };
        let entries = node.children.iter().map(|child| Entry {
            name: child.key.as_ref().map(|key| text_of(key).unwrap_or(key.word.to_owned())),
            at: child.key.as_ref().unwrap_or(&child.value).at.start..child.value.at.end,
            value: Self::of(&child.value),
        });
        Self {
            at: node.at.clone(),
            word: node.word.to_owned(),
            text: text_of(node),
            entries: entries.collect(),
        }
    }

    pub(super) fn position(&self, step: &Step) -> Option<usize> {
        let named =
            |name: &str| self.entries.iter().position(|entry| entry.name.as_deref() == Some(name));
        match step {
            Step::Field(name) => named(name),
            Step::Key(name) => named(name),
            &Step::Index(index) => (index < self.entries.len()).then_some(index),
        }
    }

    /// A written `None` counts as left out.
    pub(super) fn step(&self, step: &Step) -> Option<&Self> {
        Some(&self.entries[self.position(step)?].value).filter(|value| value.word != "None")
    }

    pub fn field(&self, name: &'static str) -> Option<&Self> {
        self.step(&Step::Field(name))
    }

    pub fn index(&self, index: usize) -> Option<&Self> {
        self.step(&Step::Index(index))
    }

    /// The values within it.
    pub fn items(&self) -> impl Iterator<Item = &Self> {
        self.entries.iter().map(|entry| &entry.value)
    }

    /// The same for a field, which may be left out.
    pub fn list(&self, name: &'static str) -> impl Iterator<Item = &Self> {
        self.field(name).into_iter().flat_map(Self::items)
    }

    pub fn text_of(&self, name: &'static str) -> Option<&str> {
        self.field(name)?.text.as_deref()
    }

    /// Every quoted text in it, but the keys of maps.
    pub fn texts(&self) -> Vec<&str> {
        self.text.as_deref().into_iter().chain(self.items().flat_map(Self::texts)).collect()
    }

    pub fn number(&self) -> Option<f64> {
        let whole = || ron::from_str::<i64>(&self.word).ok().map(|whole| whole as f64);
        self.word.parse().ok().or_else(whole).filter(|number: &f64| number.is_finite())
    }

    /// A time. Whatever is written, it is one that sums cannot overflow with.
    pub fn ticks(&self) -> u32 {
        (self.number().unwrap_or(0.0) as u32).min(LONGEST)
    }

    pub fn ticks_of(&self, name: &'static str) -> u32 {
        self.field(name).map_or(0, Self::ticks)
    }

    /// The tick that a key or a cue begins with.
    pub fn tick(&self) -> u32 {
        self.index(0).map_or(0, Self::ticks)
    }

    pub fn pair(&self) -> Option<(f32, f32)> {
        Some((self.index(0)?.number()? as f32, self.index(1)?.number()? as f32))
    }
}

/// As RON writes a text.
pub fn quoted(text: &str) -> String {
    format!("{text:?}")
}

/// With at most two decimals.
pub fn number(value: impl Into<f64>) -> String {
    // Adding zero turns -0 into 0.
    ((value.into() * 100.0).round() / 100.0 + 0.0).to_string()
}
