//! Something to say, before it is put into a language.

use crate::base::StoreError;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Message {
    /// A message's id, and the value of each of its variables.
    Fluent(&'static str, Vec<(&'static str, Message)>),
    /// From a data file. It stands as written unless the language translates it.
    Content(String),
    /// Never translated: a path, a person's own words, or text that is in the language already.
    Verbatim(String),
    /// It picks a plural, and its thousands are grouped.
    Number(i64),
    /// A number with up to two decimal places.
    Hundredths(i64),
    /// Items with commas between them.
    List(Vec<Message>),
    /// Whole sentences, one after another.
    Sentences(Vec<Message>),
}

impl Message {
    pub fn content(text: &str) -> Self {
        Self::Content(text.to_owned())
    }

    pub fn list(items: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        Self::List(items.into_iter().map(Into::into).collect())
    }

    pub fn sentences(items: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        Self::Sentences(items.into_iter().map(Into::into).collect())
    }
}

impl From<String> for Message {
    fn from(text: String) -> Self {
        Self::Verbatim(text)
    }
}

impl From<&str> for Message {
    fn from(text: &str) -> Self {
        Self::Verbatim(text.to_owned())
    }
}

impl From<&String> for Message {
    fn from(text: &String) -> Self {
        Self::Verbatim(text.clone())
    }
}

impl From<&Self> for Message {
    fn from(message: &Self) -> Self {
        message.clone()
    }
}

impl From<StoreError> for Message {
    fn from(error: StoreError) -> Self {
        match error {
            StoreError::Read { path, detail } => msg!("trouble-read", path = path, detail = detail),
            StoreError::Write { path, detail } => {
                msg!("trouble-write", path = path, detail = detail)
            }
            StoreError::MakeFolder { path, detail } => {
                msg!("trouble-make-folder", path = path, detail = detail)
            }
            StoreError::Remove { path, detail } => {
                msg!("trouble-remove", path = path, detail = detail)
            }
            StoreError::DiskFull => msg!("trouble-disk-full"),
            StoreError::NoHomeFolder => msg!("trouble-no-home"),
            StoreError::BrowserRefused => msg!("trouble-browser-storage"),
            StoreError::TooManySetAside => msg!("trouble-too-many-set-aside"),
        }
    }
}

/// A failure that a player may be told of is a clause, to follow a colon.
impl std::error::Error for Message {}

macro_rules! numbers {
    ($($Whole:ty)*) => {
        $(impl From<$Whole> for Message {
            fn from(number: $Whole) -> Self {
                Self::Number(i64::try_from(i128::from(number)).unwrap_or(i64::MAX))
            }
        })*
    };
}

numbers!(u8 u16 u32 u64 i32 i64);

impl From<usize> for Message {
    fn from(number: usize) -> Self {
        Self::from(number as u64)
    }
}
