//! Opening the window, with a plain message when that fails or the game crashes.
//!
//! Wrap the call that opens the window in [`open`], and call [`opened`] first thing inside it.

#[cfg_attr(target_arch = "wasm32", path = "web.rs")]
#[cfg_attr(not(target_arch = "wasm32"), path = "desktop.rs")]
mod driver;

pub(crate) use driver::{open, opened};

/// Why there is no window, in one line.
#[derive(Debug, thiserror::Error)]
#[error("cannot open a window: {0}")]
pub(crate) struct NoWindow(pub(crate) String);
