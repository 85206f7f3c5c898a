//! One language's messages, and those that it falls back on.
//!
//! Invariant: saying a message cannot fail. One that a language lacks, or gets wrong, comes from the
//! next language in line, and the last is the game's own English.

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use include_dir::{Dir, include_dir};

use super::{Message, PSEUDO, pseudo};

pub const ENGLISH: &str = "en";
static OUR_ENGLISH: Dir<'_> = include_dir!("$FLASHGUARD_CONTENT/assets/languages/en");
/// Fluent's hook for numbers is not told the language, so it leaves these for [`Language::say`].
const THOUSANDS_MARK: char = '\u{f8f0}';
const DECIMAL_MARK: char = '\u{f8f1}';

type Bundle = FluentBundle<FluentResource>;

pub struct Language {
    /// The first that has a message gives it.
    bundles: Vec<Bundle>,
    is_pseudo: bool,
}

impl Language {
    /// `files` are the tag and the text of each Fluent file. A later one's messages win.
    pub fn new(tag: &str, files: &[(&str, &str)]) -> Self {
        let mut tags = vec![tag, tag.split('-').next().unwrap_or(tag), ENGLISH];
        tags.dedup();
        let of = |tag| files.iter().filter(move |file| file.0 == tag).map(|file| file.1);
        let mut bundles = Vec::from_iter(tags.into_iter().map(|tag| bundle(tag, of(tag))));
        bundles.push(bundle(ENGLISH, OUR_ENGLISH.files().filter_map(|file| file.contents_utf8())));
        let is_pseudo = tag == PSEUDO;
        if is_pseudo {
            bundles.iter_mut().for_each(|bundle| bundle.set_transform(Some(pseudo::stretch)));
        }
        Self { bundles, is_pseudo }
    }

    #[cfg(target_arch = "wasm32")]
    pub(super) fn tag(&self) -> String {
        self.bundles[0].locales[0].to_string()
    }

    pub fn say(&self, message: &Message) -> String {
        let mut said = self.marked(message);
        for (mark, sign) in [
            (THOUSANDS_MARK, msg!("thousands-separator")),
            (DECIMAL_MARK, msg!("decimal-separator")),
        ] {
            if said.contains(mark) {
                said = said.replace(mark, &self.marked(&sign));
            }
        }
        said
    }

    fn marked(&self, message: &Message) -> String {
        let joined = |items: &[Message], between: Message| {
            Vec::from_iter(items.iter().map(|item| self.marked(item))).join(&self.marked(&between))
        };
        match message {
            Message::Fluent(id, values) => {
                let values = values.iter().map(|(name, value)| (*name, self.value(value)));
                self.format(id, &values.collect()).unwrap_or_else(|| (*id).to_owned())
            }
            Message::Content(text) if self.is_pseudo => pseudo::stretch(text).into_owned(),
            Message::Content(text) => {
                self.format(&content_id(text), &FluentArgs::new()).unwrap_or_else(|| text.clone())
            }
            Message::Verbatim(text) => text.clone(),
            Message::Number(number) => figures(*number as f64),
            Message::Hundredths(hundredths) => figures(*hundredths as f64 / 100.0),
            Message::List(items) => joined(items, msg!("list-separator")),
            Message::Sentences(items) => joined(items, msg!("sentence-separator")),
        }
    }

    fn value(&self, message: &Message) -> FluentValue<'static> {
        match *message {
            Message::Number(number) => number.into(),
            Message::Hundredths(hundredths) => (hundredths as f64 / 100.0).into(),
            _ => self.marked(message).into(),
        }
    }

    fn format(&self, id: &str, values: &FluentArgs<'_>) -> Option<String> {
        self.bundles.iter().find_map(|bundle| {
            let (pattern, mut errors) = (bundle.get_message(id)?.value()?, Vec::new());
            let text = bundle.format_pattern(pattern, Some(values), &mut errors);
            errors.is_empty().then(|| text.into_owned())
        })
    }
}

fn bundle<'a>(tag: &str, files: impl Iterator<Item = &'a str>) -> Bundle {
    let mut bundle = Bundle::new(vec![tag.parse().unwrap_or_default()]);
    // The marks that isolate a variable are for scripts that run right to left, which are not drawn.
    bundle.set_use_isolating(false);
    bundle.set_formatter(Some(|value, _| match value {
        FluentValue::Number(number) => Some(figures(number.value)),
        _ => None,
    }));
    for text in files {
        let read = FluentResource::try_new(text.to_owned());
        bundle.add_resource_overriding(read.unwrap_or_else(|(sound_part, _)| sound_part));
    }
    bundle
}

fn figures(number: f64) -> String {
    let mut text = number.to_string().replace('.', &DECIMAL_MARK.to_string());
    let (first, end) = (usize::from(number < 0.0), text.find(DECIMAL_MARK).unwrap_or(text.len()));
    for at in (first + 1..=end).rev().step_by(3).skip(1) {
        text.insert(at, THOUSANDS_MARK);
    }
    text
}

/// The id of the message that translates a text from a data file: `text-flame-punch`.
///
/// It is made from the text and not from its item. So a replay's copy of a name is translated too,
/// and a text that a mod rewrites never shows the translation of what it said before.
pub fn content_id(text: &str) -> String {
    const MOST_WORDS: usize = 4;
    let lower = text.to_ascii_lowercase().replace('\'', "");
    let words = lower.split(|letter: char| !letter.is_ascii_alphanumeric());
    let words = Vec::from_iter(words.filter(|word| !word.is_empty()).take(MOST_WORDS));
    let id = format!("text-{}", words.join("-"));
    match words.join(" ") == lower {
        true => id,
        false => format!("{id}-{:06x}", xxhash_rust::xxh64::xxh64(text.as_bytes(), 0) >> 40),
    }
}
