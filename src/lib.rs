//! Flashguard: a 2D boss-battle action RPG.

mod action;
#[cfg(feature = "app")]
mod app;
mod base;
mod bots;
#[cfg(not(target_arch = "wasm32"))]
mod cli;
mod combat;
mod content;
mod lint;
mod platform;
mod replay;
