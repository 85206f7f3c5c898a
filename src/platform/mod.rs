//! Everything that differs between a desktop and a browser.
//!
//! Each job has one interface, with a desktop and a web file behind it. Nothing here knows the
//! game's rules or its content.

#[cfg(feature = "app")]
pub(crate) mod audio;
#[cfg(all(feature = "app", target_arch = "wasm32"))]
pub(crate) mod browser;
#[cfg(feature = "app")]
pub(crate) mod clock;
#[cfg(any(feature = "app", not(target_arch = "wasm32")))]
pub(crate) mod content_files;
#[cfg(feature = "app")]
pub(crate) mod desktop;
#[cfg(feature = "app")]
pub(crate) mod display;
#[cfg(feature = "app")]
pub(crate) mod exchange;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) mod files;
#[cfg(feature = "app")]
pub(crate) mod film;
#[cfg(feature = "app")]
pub(crate) mod gamepad;
#[cfg(all(feature = "app", target_arch = "wasm32"))]
pub(crate) mod launch;
#[cfg(feature = "app")]
pub(crate) mod line_log;
#[cfg(feature = "app")]
pub(crate) mod locale;
#[cfg(feature = "app")]
pub(crate) mod memory;
#[cfg(any(feature = "app", not(target_arch = "wasm32")))]
pub(crate) mod mods;
#[cfg(feature = "app")]
pub(crate) mod motion;
#[cfg(all(feature = "app", target_arch = "wasm32"))]
mod page;
#[cfg(feature = "app")]
pub(crate) mod status;
#[cfg(any(feature = "app", not(target_arch = "wasm32")))]
pub(crate) mod storage;
