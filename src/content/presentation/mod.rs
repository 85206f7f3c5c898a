//! Schemas for how things look and sound. The rules never read these, so they may hold floats.

pub mod effect;
pub mod look;
pub mod music;
pub mod needs;
pub(super) mod picture;
pub mod puppet;
pub mod scenery;
pub mod sound;
pub mod sprites;
pub mod svg;
