//! The mods that a player has added, and the one that the game starts with.
//!
//! Invariant: a mod that the game did not manage to start with is not started with again until the
//! player chooses it. Removing a mod leaves its saves.

use serde::{Deserialize, Serialize};

use super::Manifest;
use super::manifest::is_an_id;
use crate::base::{Store, StoreError};
use crate::language::Message;

/// It holds `ID.zip` as it came, and `ID.json` for the list.
const FOLDER: &str = "installed-mods";
const CHOSEN: &str = "chosen-mod.txt";
/// It is there from when a mod begins to load until the game is up.
const STARTING: &str = "starting-mod.txt";

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Listing {
    pub manifest: Manifest,
    /// The address that it was opened from.
    pub link: Option<String>,
}

/// By name. One whose listing is damaged goes by its id, so that it can still be played or removed.
pub(crate) fn list(store: &impl Store) -> Result<Vec<Listing>, StoreError> {
    let names = store.list(FOLDER)?;
    let ids = names.iter().filter_map(|name| name.strip_suffix(".zip")).filter(|id| is_an_id(id));
    let mut all = Vec::from_iter(ids.map(|id| {
        let bytes = store.read(&format!("{FOLDER}/{id}.json")).ok().flatten().unwrap_or_default();
        let listing = serde_json::from_slice::<Listing>(&bytes).ok();
        let (manifest, link) = listing.map(|own| (own.manifest, own.link)).unzip();
        let manifest = manifest.and_then(|own| own.checked().ok()).unwrap_or_default();
        Listing { manifest: Manifest { id: id.to_owned(), ..manifest }, link: link.flatten() }
    }));
    all.sort_by_key(|listing| listing.manifest.title().to_lowercase());
    Ok(all)
}

/// It replaces any of the same id.
pub(crate) fn add(store: &mut impl Store, listing: &Listing, zip: &[u8]) -> Result<(), StoreError> {
    let (id, json) = (&listing.manifest.id, serde_json::to_vec(listing).expect("it is plain data"));
    store.write(&format!("{FOLDER}/{id}.zip"), zip)?;
    store.write(&format!("{FOLDER}/{id}.json"), &json)
}

pub(crate) fn zip(store: &impl Store, id: &str) -> Result<Vec<u8>, Message> {
    store.read(&format!("{FOLDER}/{id}.zip"))?.ok_or(msg!("trouble-mod-gone"))
}

pub(crate) fn remove(store: &mut impl Store, id: &str) -> Result<(), StoreError> {
    if chosen(store).as_deref() == Some(id) {
        choose(store, None)?;
    }
    ["zip", "json"].iter().try_for_each(|ending| store.remove(&format!("{FOLDER}/{id}.{ending}")))
}

pub(crate) fn chosen(store: &impl Store) -> Option<String> {
    String::from_utf8(store.read(CHOSEN).ok()??).ok().filter(|id| is_an_id(id))
}

pub(crate) fn choose(store: &mut impl Store, id: Option<&str>) -> Result<(), StoreError> {
    match id {
        Some(id) => store.write(CHOSEN, id.as_bytes()),
        None => store.remove(CHOSEN),
    }
}

/// The zip of the chosen mod, whose id this is. [`has_started`] must follow once the game is up.
pub(crate) fn begin_start(store: &mut impl Store, id: &str) -> Result<Vec<u8>, Message> {
    if store.read(STARTING)?.is_some() {
        return Err(msg!("trouble-mod-unfinished"));
    }
    // A store that is full must not keep the mod from being played.
    _ = store.write(STARTING, id.as_bytes());
    zip(store, id)
}

pub(crate) fn has_started(store: &mut impl Store) {
    _ = store.remove(STARTING);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::Memory;

    fn with_a_mod() -> Memory {
        let (mut store, id) = (Memory::default(), "golem".to_owned());
        let listing = Listing { manifest: Manifest { id, ..Manifest::default() }, link: None };
        add(&mut store, &listing, b"zip").and_then(|()| choose(&mut store, Some("golem"))).unwrap();
        store
    }

    #[test]
    fn a_start_that_never_finished_is_not_tried_again() {
        let mut store = with_a_mod();
        assert_eq!(begin_start(&mut store, "golem").unwrap(), b"zip");
        has_started(&mut store);
        assert!(begin_start(&mut store, "golem").is_ok());
        assert!(
            begin_start(&mut store, "golem").unwrap_err().to_string().contains("did not finish")
        );
    }

    #[test]
    fn a_mod_with_a_damaged_listing_can_be_removed_and_its_saves_stay() {
        let mut store = with_a_mod();
        store.write("installed-mods/golem.json", b"{").unwrap();
        store.write("mods/golem/slot-1.json", b"won").unwrap();
        assert_eq!(list(&store).unwrap()[0].manifest.title(), "golem");
        remove(&mut store, "golem").unwrap();
        assert_eq!(Vec::from_iter(store.files.keys()), ["mods/golem/slot-1.json"]);
    }
}
