//! The gfx module.
