//! The hud module.
