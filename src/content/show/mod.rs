//! Schemas for how things look and sound. The rules never read these, so they may hold floats.

pub mod sound;
