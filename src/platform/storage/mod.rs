//! Named bytes that outlast the program: files in the user's data folder, or the page's localStorage.

#[cfg_attr(target_arch = "wasm32", path = "web.rs")]
#[cfg_attr(not(target_arch = "wasm32"), path = "desktop.rs")]
mod driver;
#[cfg(not(target_arch = "wasm32"))]
mod mods;

use std::any::Any;
use std::sync::OnceLock;

use crate::base::Store;

/// The folder that a mod's saves and replays are kept in.
static MOD: OnceLock<String> = OnceLock::new();

#[derive(Clone, Copy)]
pub(crate) enum Storage {
    /// Saves and replays, of which each mod has its own.
    Progress,
    Settings,
}

impl Storage {
    /// Gives the mod in `folder` saves and replays of its own, from now on.
    #[cfg(not(target_arch = "wasm32"))]
    pub(crate) fn use_for_mod(folder: &std::path::Path) -> Result<(), String> {
        let id = mods::settle_id(folder, driver::folder().ok().as_deref())?;
        MOD.get_or_init(|| format!("{}/{id}/", mods::FOLDER));
        Ok(())
    }

    fn scoped(self, name: &str) -> String {
        let folder = MOD.get().filter(|_| matches!(self, Self::Progress));
        format!("{}{name}", folder.map_or("", String::as_str))
    }

    /// Where a player can find what is kept under `name`.
    pub(crate) fn whereabouts(self, name: &str) -> String {
        driver::whereabouts(&self.scoped(name))
    }
}

impl Store for Storage {
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, String> {
        driver::read(&self.scoped(name))
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> Result<(), String> {
        driver::write(&self.scoped(name), bytes)
    }

    fn remove(&mut self, name: &str) -> Result<(), String> {
        driver::remove(&self.scoped(name))
    }

    fn lock(&mut self) -> Box<dyn Any> {
        Box::new(driver::lock())
    }

    fn list(&self, folder: &str) -> Result<Vec<String>, String> {
        driver::list(&self.scoped(folder))
    }
}
