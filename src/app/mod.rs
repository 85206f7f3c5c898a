//! The game in a window.

mod gfx;
mod hud;
mod input;
mod puppet;
mod screens;
mod sound;
mod stage;
mod ui;
