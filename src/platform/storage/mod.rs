//! Named bytes that outlast the program: files in the user's data folder, or the page's localStorage.

#[cfg_attr(target_arch = "wasm32", path = "web.rs")]
#[cfg_attr(not(target_arch = "wasm32"), path = "desktop.rs")]
mod driver;
#[cfg(not(target_arch = "wasm32"))]
mod mods;

use std::any::Any;
use std::sync::{PoisonError, RwLock};

use crate::base::{Store, StoreError};

/// It holds a folder of saves and replays for each mod's id.
const MODS_FOLDER: &str = "mods";

/// What comes before the name of each save and replay. It is empty while no mod is in use.
static PROGRESS_FOLDER: RwLock<String> = RwLock::new(String::new());

#[derive(Clone, Copy)]
pub(crate) enum Storage {
    /// Saves and replays, of which each mod has its own.
    Progress,
    /// Settings, and the mods that have been added.
    Settings,
}

impl Storage {
    /// Keeps saves and replays as those of the mod with this id, from now on.
    pub(crate) fn use_saves_of(id: Option<&str>) {
        *PROGRESS_FOLDER.write().unwrap_or_else(PoisonError::into_inner) =
            id.map_or(String::new(), |id| format!("{MODS_FOLDER}/{id}/"));
    }

    /// The same for the mod in a folder or a zip.
    #[cfg(not(target_arch = "wasm32"))]
    pub(crate) fn use_for_mod(path: &std::path::Path) -> Result<(), String> {
        let id = match path.is_file() {
            true => super::files::read_packed_mod(path).map_err(|why| why.to_string())?.manifest.id,
            false => mods::settle_id(path, driver::folder().ok().as_deref())?,
        };
        Self::use_saves_of(Some(&id));
        Ok(())
    }

    /// What the mod in `folder` says of itself. One that has no id is given one.
    #[cfg(not(target_arch = "wasm32"))]
    pub(crate) fn manifest_of(folder: &std::path::Path) -> Result<super::mods::Manifest, String> {
        let stated = mods::stated_manifest(folder)?;
        let id = mods::settle_id(folder, driver::folder().ok().as_deref())?;
        Ok(super::mods::Manifest { id, ..stated })
    }

    fn scoped(self, name: &str) -> String {
        match self {
            Self::Progress => {
                PROGRESS_FOLDER.read().unwrap_or_else(PoisonError::into_inner).clone() + name
            }
            Self::Settings => name.to_owned(),
        }
    }

    /// Where a player can find what is kept under `name`.
    pub(crate) fn whereabouts(self, name: &str) -> String {
        driver::whereabouts(&self.scoped(name))
    }
}

impl Store for Storage {
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, StoreError> {
        driver::read(&self.scoped(name))
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> Result<(), StoreError> {
        driver::write(&self.scoped(name), bytes)
    }

    fn remove(&mut self, name: &str) -> Result<(), StoreError> {
        driver::remove(&self.scoped(name))
    }

    fn lock(&mut self) -> Box<dyn Any> {
        Box::new(driver::lock())
    }

    fn list(&self, folder: &str) -> Result<Vec<String>, StoreError> {
        driver::list(&self.scoped(folder))
    }
}
