//! Files that pass between the game and its player. A page downloads and picks them. A desktop has
//! no dialogs: there they lie in the game's own folder.

#[cfg_attr(target_arch = "wasm32", path = "web.rs")]
#[cfg_attr(not(target_arch = "wasm32"), path = "desktop.rs")]
mod driver;

pub(crate) use driver::{download, pick, picked};
