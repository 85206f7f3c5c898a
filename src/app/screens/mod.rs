//! The screens. Each reads actions, never keys, and returns what the player chose.

mod battle;
mod camp;
mod chart;
mod combatant;
mod credits;
mod fight;
mod map;
mod pause;
mod portraits;
mod practice;
mod records;
mod result;
mod review;
mod ringside;
mod settings;
mod story;
mod title;

pub use battle::{BattleChoice, BattleScreen, Briefing, Chronicle, Leaving};
pub use camp::CampScreen;
pub use credits::CreditsScreen;
pub use fight::{Attempt, FightChoice, FightScreen};
pub use map::{MapArt, MapChoice, MapScreen};
pub use practice::{PracticeChoice, PracticeOptions, PracticeScreen};
pub use records::{RecordsChoice, RecordsScreen};
pub use result::{ResultChoice, ResultScreen};
pub use review::{Footage, Reel, ReviewChoice, ReviewScreen, Rival};
pub use settings::SettingsScreen;
pub use story::StoryScreen;
pub use title::{TitleChoice, TitleScreen};

use macroquad::prelude::{Rect, vec2};

use crate::app::gfx::{Gfx, TextStyle};
use crate::app::ui::palette::{AMBER, CREAM};
use crate::app::ui::{Gauge, Level};

/// Needs no art, so it can be shown while the art is being made.
pub fn draw_loading(gfx: &mut Gfx) {
    let style = TextStyle::heavy(10.0).centred().outlined().tracked(14.0).coloured(CREAM);
    gfx.text("LOADING", vec2(320.0, 168.0), &style);
    let level = Level::at(gfx.progress());
    Gauge::new(Rect::new(240.0, 184.0, 160.0, 6.0), AMBER).draw(gfx, level);
}
