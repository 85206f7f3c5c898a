//! From a mod's zip to content that can be played.

use std::sync::Arc;

use crate::content::Content;
use crate::language::Message;
use crate::lint;
use crate::platform::mods::library::{self, Listing};
use crate::platform::mods::{Manifest, PackedMod};
use crate::platform::storage::Storage;

/// It has passed every check.
#[derive(Clone)]
pub struct LoadedMod {
    pub manifest: Manifest,
    pub content: Arc<Content>,
}

/// Which mod the game is playing, and who chose it.
#[derive(Clone, Debug, Default)]
pub enum ModInUse {
    #[default]
    None,
    Added(Manifest),
    /// The command line named it, so no other can take its place.
    #[cfg(not(target_arch = "wasm32"))]
    Named,
}

impl LoadedMod {
    pub fn from_zip(zip: &[u8]) -> Result<Self, Message> {
        let PackedMod { manifest, files } = PackedMod::read(zip)?;
        let content = lint::load_folder(files)
            .map_err(|problems| msg!("trouble-mod-mistake", detail = problems.summary()))?;
        Ok(Self { manifest, content: Arc::new(content) })
    }

    /// One that has been added.
    pub fn open(id: &str) -> Result<Self, Message> {
        Self::from_zip(&library::zip(&Storage::Settings, id)?)
    }

    /// Adds it to the player's mods, in place of any earlier version.
    pub fn keep(&self, zip: &[u8], link: Option<String>) -> Result<(), Message> {
        let listing = Listing { manifest: self.manifest.clone(), link };
        Ok(library::add(&mut Storage::Settings, &listing, zip)?)
    }
}

impl ModInUse {
    pub fn manifest(&self) -> Option<&Manifest> {
        if let Self::Added(manifest) = self { Some(manifest) } else { None }
    }
}
