//! What the player is doing, in the game's own words.
//!
//! Screens read [`Action`]s from [`Controls`], never keys, so a new device or a new binding
//! touches no screen. Only `devices` talks to the window; the rest is pure and tested without one.

mod bindings;
mod controls;
mod defaults;
mod devices;
#[cfg(test)]
mod frame_rates;
mod latch;
mod names;
mod pacer;
mod pinch;
#[cfg_attr(not(target_os = "linux"), path = "places_given.rs")]
mod places;
#[cfg(test)]
mod scripted;
mod seats;
mod shared_keys;
mod toggles;
mod touch;
mod touch_layout;

pub(crate) use bindings::{Action, InputSource, Keymap, Scheme};
pub(crate) use controls::{Controls, Pointer};
pub(crate) use devices::Devices;
pub(crate) use names::{CANCEL_KEY, KeyboardLayout};
pub(crate) use pacer::Pacer;
pub(crate) use seats::{BOT_KEY, Preferences};
pub(crate) use shared_keys::SharedKeys;
pub(crate) use toggles::Toggles;
pub(crate) use touch_layout::{Control, Placements, Ring, TouchLayout};
