//! The words that a player reads, from the Fluent files in `assets/languages`.
//!
//! `msg!` makes a [`Message`], which is plain data in no language, so the rules may make one too.
//! Its `Display` is always the game's own English, which is what the command line prints. The window
//! calls [`Message::local`], or `tr!` to do both at once. Names and descriptions in data files go
//! through [`Message::content`], or [`translated`].
//!
//! Invariant: a message's id is a literal at the place where it is made, so that a test can hold the
//! code and the files to each other.

/// `msg!("hits-taken", count = 3)`. Each value is anything that converts to a [`Message`].
macro_rules! msg {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::language::Message::Fluent(
            $id,
            vec![$((stringify!($name), $crate::language::Message::from($value))),*],
        )
    };
}

/// `msg!`, as text in the player's language.
#[cfg(feature = "app")]
macro_rules! tr {
    ($($message:tt)*) => {
        msg!($($message)*).local()
    };
}

mod catalogue;
mod message;
mod pseudo;
#[cfg(test)]
mod tests;

use std::cell::RefCell;

pub use catalogue::{ENGLISH, Language, content_id};
pub use message::Message;
pub use pseudo::PSEUDO;

thread_local! {
    static OUR_ENGLISH: Language = Language::new(ENGLISH, &[]);
    static PLAYERS: RefCell<Option<Language>> = const { RefCell::new(None) };
}

/// Sets the player's language, which is English until then.
pub fn speak(language: Language) {
    PLAYERS.set(Some(language));
}

/// The tag of the player's language.
#[cfg(target_arch = "wasm32")]
pub fn spoken() -> String {
    PLAYERS.with_borrow(|language| language.as_ref().map_or(ENGLISH.to_owned(), Language::tag))
}

/// A name or a description from a data file, in the player's language.
pub fn translated(text: &str) -> String {
    Message::content(text).local()
}

impl Message {
    /// In the player's language.
    pub fn local(&self) -> String {
        let said = PLAYERS.with_borrow(|language| Some(language.as_ref()?.say(self)));
        said.unwrap_or_else(|| self.to_string())
    }
}

impl std::fmt::Display for Message {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.pad(&OUR_ENGLISH.with(|english| english.say(self)))
    }
}
