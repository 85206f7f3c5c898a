//! The screens. Each reads actions, never keys, and returns a request to the stack.

mod art_cache;
mod battle;
mod camp;
mod combatant;
mod credits;
mod fight;
mod fight_view;
mod guide_cache;
mod joining;
mod map;
mod mods;
mod pause;
mod portraits;
mod practice;
mod question;
mod records;
mod result;
mod review;
mod routes;
mod screen;
mod settings;
mod skirmish;
mod story;
mod timeline_chart;
mod title;
mod touch_editor;
#[cfg(test)]
mod tour;

pub use art_cache::ArtCache;
#[cfg(all(feature = "workshop", not(target_arch = "wasm32")))]
pub use fight_view::FightView;
pub use joining::{draw_invitation, follow_seats};
pub use mods::add_mod;
pub use question::quit;
pub use review::review_file;
pub use routes::{explain, screen_for};
pub use screen::{Cover, Request, Response, Screen, ScreenContext, Shared, TouchControls};
pub use settings::{apply_settings, start_with_settings};

use macroquad::prelude::{Rect, vec2};

use crate::app::gfx::{Gfx, TextStyle};
use crate::app::ui::palette::{AMBER, CREAM};
use crate::app::ui::{Gauge, Level};

/// Needs no art, so it can be shown while the art is being made.
pub fn draw_loading(gfx: &mut Gfx) {
    let style = TextStyle::heavy(10.0).centred().outlined().tracked(14.0).coloured(CREAM);
    gfx.text(&tr!("loading").to_uppercase(), vec2(320.0, 168.0), &style);
    let level = Level::at(gfx.progress());
    Gauge::new(Rect::new(240.0, 184.0, 160.0, 6.0), AMBER).draw(gfx, level);
}
