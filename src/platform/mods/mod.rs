//! Mods as single files: the zip, its manifest, and those that a player has added to the game.
//!
//! Invariant: nothing in a zip is ever written to disk under its own name, or run.

mod archive;
#[cfg(feature = "app")]
pub(crate) mod library;
mod manifest;
#[cfg(test)]
mod tests;

pub(crate) use archive::{PackedMod, is_a_zip};
pub(crate) use manifest::Manifest;
#[cfg(not(target_arch = "wasm32"))]
pub(super) use manifest::{ID_FILE, MANIFEST_FILE, id_in, is_an_id, slug};
