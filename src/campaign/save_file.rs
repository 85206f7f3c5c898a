//! A save as the bytes of a file, and the migration from earlier formats.

use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use super::Save;
use super::suspended::SuspendedBattle;
use crate::base::{Unreadable, decode, printable};
use crate::language::Message;

const FORMAT_VERSION: u32 = 2;
/// A finished campaign with every battle suspended takes a hundredth of this.
const MOST_BYTES: usize = 16 << 20;

#[derive(Serialize, Deserialize)]
struct SaveFile<T> {
    version: u32,
    save: T,
}

pub(super) enum Unusable {
    /// With what is wrong.
    Damaged(Message),
    /// It is whole as far as we know, so it must be left alone.
    Newer,
}

/// Whether the bytes are a save of any release, even one that this release cannot open.
pub fn is_a_save(bytes: &[u8]) -> bool {
    let parse = |text: String| serde_json::from_str::<SaveFile<Map<String, Value>>>(&text);
    decode(bytes).is_ok_and(|text| parse(text).is_ok())
}

/// It refuses to write what could not be read back.
pub(super) fn to_bytes(save: &Save) -> Result<Vec<u8>, Message> {
    let file = SaveFile { version: FORMAT_VERSION, save };
    let bytes = serde_json::to_vec_pretty(&file).expect("a save is plain data");
    (bytes.len() <= MOST_BYTES).then_some(bytes).ok_or_else(too_large)
}

fn too_large() -> Message {
    msg!("trouble-save-too-large", megabytes = MOST_BYTES >> 20)
}

pub(super) fn from_bytes(bytes: &[u8]) -> Result<Save, Unusable> {
    #[derive(Deserialize)]
    struct Outline {
        version: u32,
        save: Option<IgnoredAny>,
    }
    if bytes.len() > MOST_BYTES {
        return Err(Unusable::Damaged(too_large()));
    }
    let text = decode(bytes).map_err(|Unreadable { legible, .. }| fault(&legible, None))?;
    let damaged = |error| fault(&text, Some(error));
    let Outline { version, save } = serde_json::from_str(&text).map_err(damaged)?;
    match version {
        ..=FORMAT_VERSION if save.is_none() => Err(Unusable::Damaged(msg!("trouble-not-a-save"))),
        0 => Err(Unusable::Damaged(msg!("trouble-save-version-0"))),
        1 => from_version_1(&text).map_err(damaged),
        FORMAT_VERSION => {
            serde_json::from_str(&text).map(|file: SaveFile<_>| file.save).map_err(damaged)
        }
        _ => Err(Unusable::Newer),
    }
}

/// What is wrong with `text`, in a player's terms. With no `error`, not all of the file was text.
fn fault(text: &str, error: Option<serde_json::Error>) -> Unusable {
    let is_an_object = text.trim_start().starts_with('{');
    Unusable::Damaged(match error {
        _ if text.trim().is_empty() => msg!("trouble-save-empty"),
        Some(error) if is_an_object && error.is_eof() => msg!("trouble-save-cut-short"),
        _ if !is_an_object || !text.contains("\"save\"") => msg!("trouble-not-a-save"),
        None => msg!("trouble-save-garbled"),
        Some(error) => {
            // A parser quotes what it refuses, however long that is.
            let detail = String::from_iter(printable(&error.to_string()).chars().take(120));
            msg!("trouble-save-unreadable", detail = detail)
        }
    })
}

/// Version 1 held at most one suspended battle, as its commands alone, and had no stages.
fn from_version_1(text: &str) -> serde_json::Result<Save> {
    let SaveFile::<Map<String, Value>> { save: mut fields, .. } = serde_json::from_str(text)?;
    let log = fields.insert("suspended".to_owned(), json!({}));
    fields.insert("paid_wins".to_owned(), json!([]));
    let mut save: Save = serde_json::from_value(fields.into())?;
    let won = save.all_records().into_iter().flat_map(|records| records.fights.keys().cloned());
    save.travels.won_before_stages = Some(won.collect());
    if let Some(log) = serde_json::from_value(log.unwrap_or_default())? {
        let battle = SuspendedBattle::of_first_release(log);
        save.suspended.insert(battle.log.deployment.battle.clone(), battle);
    }
    Ok(save)
}
