//! The buttons beside the board, which work at any time.

use std::borrow::Cow;

use macroquad::prelude::{Rect, vec2};

use crate::app::input::{Action, Controls};
use crate::app::ui::Toolbar;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BattleTool {
    Danger,
    Turn,
    Zoom,
    Inspect,
    Rewind,
    Auto,
    Fast,
    Menu,
}

const TOOLS: [(BattleTool, &str, Action); 8] = [
    (BattleTool::Danger, "Danger", Action::Guard),
    (BattleTool::Turn, "Turn view", Action::Tag),
    (BattleTool::Zoom, "Zoom", Action::Attack),
    (BattleTool::Inspect, "Inspect", Action::Inspect),
    (BattleTool::Menu, "Menu", Action::Pause),
    (BattleTool::Rewind, "Rewind", Action::Retry),
    (BattleTool::Auto, "Auto", Action::Special),
    (BattleTool::Fast, "Fast", Action::Skill),
];
pub const COLUMN: Rect = Rect { x: 568.0, y: 72.0, w: 68.0, h: PITCH * TOOLS.len() as f32 };
const PITCH: f32 = 17.5;
/// How many of them, from the first, are of use before the battle begins.
const EARLY: usize = 5;

pub fn bar(has_begun: bool) -> Toolbar<BattleTool> {
    let tools = Cow::Borrowed(if has_begun { &TOOLS[..] } else { &TOOLS[..EARLY] });
    Toolbar { first: Rect { h: PITCH, ..COLUMN }, step: vec2(0.0, PITCH), tools }
}

/// While orders are being given, the key that is both Pause and Back is Back.
pub fn picked(controls: &Controls, has_begun: bool, is_ordering: bool) -> Option<BattleTool> {
    let is_pressed =
        |action| controls.pressed(action) && !(is_ordering && controls.pressed(Action::Back));
    bar(has_begun).picked(controls, is_pressed)
}
