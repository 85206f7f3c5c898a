//! A save as the bytes of a file, and the migration from earlier formats.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use super::Save;
use super::suspended::SuspendedBattle;
use crate::base::{decode, printable};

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
    Damaged(String),
    /// It is whole as far as we know, so it must be left alone.
    Newer,
}

/// Whether the bytes are a save of any release, even one that this release cannot open.
pub fn is_a_save(bytes: &[u8]) -> bool {
    let parse = |text: String| serde_json::from_str::<SaveFile<Map<String, Value>>>(&text);
    decode(bytes).is_ok_and(|text| parse(text).is_ok())
}

/// It refuses to write what could not be read back.
pub(super) fn to_bytes(save: &Save) -> Result<Vec<u8>, String> {
    let file = SaveFile { version: FORMAT_VERSION, save };
    let bytes = serde_json::to_vec_pretty(&file).expect("a save is plain data");
    (bytes.len() <= MOST_BYTES).then_some(bytes).ok_or_else(too_large)
}

fn too_large() -> String {
    format!("the save is larger than {} MB", MOST_BYTES >> 20)
}

pub(super) fn from_bytes(bytes: &[u8]) -> Result<Save, Unusable> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u32,
    }
    if bytes.len() > MOST_BYTES {
        return Err(Unusable::Damaged(too_large()));
    }
    let text = decode(bytes).map_err(|unreadable| Unusable::Damaged(unreadable.why.to_string()))?;
    let damaged = |why: serde_json::Error| Unusable::Damaged(printable(&why.to_string()));
    let Versioned { version } = serde_json::from_str(&text).map_err(damaged)?;
    match version {
        0 => Err(Unusable::Damaged("there is no version 0".to_owned())),
        1 => from_version_1(&text).map_err(damaged),
        FORMAT_VERSION => {
            serde_json::from_str(&text).map(|file: SaveFile<_>| file.save).map_err(damaged)
        }
        _ => Err(Unusable::Newer),
    }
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
