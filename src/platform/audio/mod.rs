//! Plays stereo sound: finished clips for effects, and streams for music, each at its own gain.
//!
//! Having no sound device is normal: [`Speaker::open`] then gives nothing, and prints nothing.
//! A [`Finder`] goes on looking for one.
//! However many clips play at once, the mix bends softly under full scale and never clips.

#[cfg_attr(target_arch = "wasm32", path = "web.rs")]
#[cfg_attr(all(not(target_arch = "wasm32"), feature = "audio"), path = "desktop.rs")]
#[cfg_attr(all(not(target_arch = "wasm32"), not(feature = "audio")), path = "absent.rs")]
mod driver;

pub(crate) use driver::{AudioClip, Finder, Speaker, Stream, Voice};
