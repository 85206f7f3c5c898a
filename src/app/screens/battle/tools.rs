//! The buttons beside the board that work at any time, and the battle's pause menu.

use macroquad::prelude::{Rect, Vec2, WHITE, vec2};

use crate::app::gfx::{Gfx, INK, TextStyle, VIEW};
use crate::app::input::{Action, Controls};
use crate::app::ui::palette::{AMBER, PANEL};
use crate::app::ui::{Art, Button, Menu, Theme, Toolbar};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Danger,
    Turn,
    Inspect,
    Rewind,
    Auto,
    Fast,
    Menu,
}

const TOOLS: [(Tool, &str, Action); 7] = [
    (Tool::Danger, "Danger", Action::Guard),
    (Tool::Turn, "Turn view", Action::Tag),
    (Tool::Inspect, "Inspect", Action::Inspect),
    (Tool::Rewind, "Rewind", Action::Retry),
    (Tool::Auto, "Auto", Action::Special),
    (Tool::Fast, "Fast", Action::Skill),
    (Tool::Menu, "Menu", Action::Pause),
];
pub const COLUMN: Rect = Rect { x: 568.0, y: 72.0, w: 68.0, h: PITCH * TOOLS.len() as f32 };
const PITCH: f32 = 17.5;
pub const BAR: Toolbar<Tool, 7> =
    Toolbar { first: Rect { h: PITCH, ..COLUMN }, step: vec2(0.0, PITCH), tools: TOOLS };

/// While orders are being given, the key that is both Pause and Back is Back.
pub fn picked(controls: &Controls, is_ordering: bool) -> Option<Tool> {
    let is_pressed =
        |action| controls.pressed(action) && !(is_ordering && controls.pressed(Action::Back));
    BAR.picked(controls, is_pressed)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Leaving {
    No,
    Suspend,
    Settings,
    Restart,
    GiveUp,
}

/// Only a battle that belongs to a save can be suspended.
pub fn pause_menu(can_suspend: bool) -> Menu<Leaving> {
    let menu =
        Menu::new(Button::new(Leaving::No, "Resume").or(Action::Back), vec2(320.0, 150.0), 150.0);
    let menu = if can_suspend { menu.and(Button::new(Leaving::Suspend, "Suspend")) } else { menu };
    menu.and(Button::new(Leaving::Settings, "Settings"))
        .and(Button::new(Leaving::Restart, "Restart"))
        .and(Button::new(Leaving::GiveUp, "Give up"))
}

pub fn draw_pause(gfx: &mut Gfx, theme: &Theme, controls: &Controls, menu: &Menu<Leaving>) {
    gfx.wash(VIEW, PANEL.with_alpha(0.72), INK.with_alpha(0.86));
    let style = TextStyle::heavy(24.0).outlined().centred().tracked(10.0);
    gfx.text("PAUSED", vec2(320.0, 98.0), &style.gradient(WHITE, AMBER.base));
    theme.icon(gfx, Art::Flourish, Vec2::new(320.0, 124.0));
    menu.draw(gfx, theme, controls);
}
