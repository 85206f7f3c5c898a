//! The widgets that the HUD and every screen are built from.
//!
//! Invariant: widgets read actions and the pointer, never keys, and any text that is meant to be
//! read takes its style from the [`Theme`], which applies the player's text scale.

mod figures;
mod form;
mod frames;
mod gauge;
mod keys;
mod list;
mod marks;
mod menu;
pub mod palette;
mod pointing;
mod sparkle;
mod terms;
mod theme;
mod toolbar;
mod tray;

pub use figures::{ago, clock, grouped};
pub use form::{Form, FormField, Value, cycled};
pub use gauge::{Gauge, Level};
pub use list::List;
pub use marks::StatusBadge;
pub use menu::{Menu, MenuButton};
pub use pointing::{click, drag, is_clicked, tabbed};
pub use sparkle::rays;
pub use terms::ModeTerms;
pub use theme::{Art, Theme, load_badges};
pub use toolbar::Toolbar;
pub use tray::Tray;
