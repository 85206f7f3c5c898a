//! Importing and exporting files. The web build uses downloads and a file picker. The desktop build
//! has no dialogs, so its files stay in the game's own folder.

#[cfg_attr(target_arch = "wasm32", path = "web.rs")]
#[cfg_attr(not(target_arch = "wasm32"), path = "desktop.rs")]
mod driver;

pub(crate) use driver::{download, pick, picked, read, zips_at_hand};
