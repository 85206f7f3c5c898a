//! What is wrong with something that a person wrote, and what to do about it.

use std::fmt::{self, Display};

/// Printed as `message; help`, or with `{:#}` as the message alone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Complaint {
    pub message: String,
    pub help: Option<String>,
}

impl Complaint {
    pub fn new(message: impl Into<String>, help: impl Into<String>) -> Self {
        Self { message: message.into(), help: Some(help.into()) }
    }

    /// Adds to the message what it is about, unless that is empty.
    pub fn about(mut self, subject: &str) -> Self {
        if !subject.is_empty() {
            self.message += &format!(" ({subject})");
        }
        self
    }

    /// Recovers a complaint that serde has passed on as something printable. The length of the
    /// message says where the help starts, so a semicolon within either is only text.
    pub fn from_printed(printed: impl Display) -> Self {
        let (whole, message) = (printed.to_string(), format!("{printed:#}"));
        let help = whole.strip_prefix(&format!("{message}; ")).map(str::to_owned);
        Self { message, help }
    }
}

/// A message with no help.
impl<T: Into<String>> From<T> for Complaint {
    fn from(message: T) -> Self {
        Self { message: message.into(), help: None }
    }
}

impl Display for Complaint {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.help {
            Some(help) if !formatter.alternate() => write!(formatter, "{}; {help}", self.message),
            _ => formatter.write_str(&self.message),
        }
    }
}
