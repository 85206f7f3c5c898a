//! What a mod says of itself: the id that its saves are filed under, and what a player is shown.
//!
//! Invariant: an id is safe as a file's name, and each text is one short line.

use serde::{Deserialize, Serialize};

use crate::base::{decode, printable};
use crate::language::Message;
use crate::platform::content_files::composed;

/// Beside `assets/`. The first has only the id, and outranks the second.
pub(in crate::platform) const ID_FILE: &str = "mod-id.txt";
pub(in crate::platform) const MANIFEST_FILE: &str = "mod.json";
/// In characters, of the id and of each text.
const LONGEST: usize = 64;

/// A text that the file leaves out is empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Manifest {
    pub id: String,
    pub name: String,
    pub author: String,
    pub version: String,
}

impl Manifest {
    pub(crate) fn from_bytes(bytes: &[u8]) -> Result<Self, Message> {
        let text = decode(bytes).map_err(|_| msg!("trouble-not-text"))?;
        serde_json::from_str::<Self>(&text)
            .map_err(|error| msg!("trouble-manifest", detail = printable(&error.to_string())))?
            .checked()
    }

    pub(crate) fn checked(self) -> Result<Self, Message> {
        let line = |text: String, refusal: Message| match text.trim() {
            text if text.chars().count() <= LONGEST && printable(text) == text => {
                Ok(text.to_owned())
            }
            _ => Err(refusal),
        };
        Ok(Self {
            id: if self.id.is_empty() { self.id } else { id_in(self.id.as_bytes())? },
            name: line(self.name, msg!("trouble-manifest-name", most = LONGEST))?,
            author: line(self.author, msg!("trouble-manifest-author", most = LONGEST))?,
            version: line(self.version, msg!("trouble-manifest-version", most = LONGEST))?,
        })
    }

    /// Such as `Jaras 1.2`.
    pub(crate) fn title(&self) -> String {
        let name = if self.name.is_empty() { &self.id } else { &self.name };
        format!("{name} {}", self.version).trim_end().to_owned()
    }
}

/// The id that is written in these bytes.
pub(in crate::platform) fn id_in(bytes: &[u8]) -> Result<String, Message> {
    let text = decode(bytes).map_err(|_| msg!("trouble-not-text"))?;
    // Some disks tell capitals apart and some do not, so no id has any.
    Some(composed(text.trim().to_lowercase()))
        .filter(|id| is_an_id(id))
        .ok_or(msg!("trouble-manifest-id", most = LONGEST))
}

pub(in crate::platform) fn is_an_id(text: &str) -> bool {
    (1..=LONGEST).contains(&text.chars().count())
        && text.chars().all(|letter| letter.is_alphanumeric() || "-_".contains(letter))
}

/// An id made of a name, and of a number that tells it from others of that name.
pub(in crate::platform) fn slug(name: &str, number: u64) -> String {
    let plain =
        name.chars().map(|letter| if letter.is_ascii_alphanumeric() { letter } else { '-' });
    let plain = String::from_iter(plain.take(40)).to_lowercase();
    format!("{plain}-{:08x}", number as u32).trim_start_matches('-').to_owned()
}
