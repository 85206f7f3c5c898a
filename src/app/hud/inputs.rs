//! The buttons that a replay or a demonstration holds on this tick.

use macroquad::prelude::{Rect, Vec2, vec2};

use crate::action::{Button, Input};
use crate::app::gfx::{Gfx, INK, TextStyle};
use crate::app::ui::palette::{DIM, GOLD};

const BUTTONS: [(Button, &str, f32); 11] = [
    (Button::Left, "←", 16.0),
    (Button::Right, "→", 16.0),
    (Button::Up, "↑", 16.0),
    (Button::Down, "↓", 16.0),
    (Button::Jump, "JUMP", 38.0),
    (Button::Attack, "ATTACK", 50.0),
    (Button::Guard, "GUARD", 46.0),
    (Button::Dash, "DASH", 38.0),
    (Button::Skill, "SKILL", 40.0),
    (Button::Special, "SPECIAL", 52.0),
    (Button::Tag, "TAG", 30.0),
];

/// In one row about `centre`. A held button is filled in.
pub fn draw(gfx: &mut Gfx, input: Input, centre: Vec2) {
    let mut x = centre.x - BUTTONS.iter().map(|(.., width)| width).sum::<f32>() / 2.0;
    for (button, name, width) in BUTTONS {
        let (fill, ink) =
            if input.holds(button) { (GOLD, INK) } else { (INK.with_alpha(0.75), DIM) };
        gfx.wash(Rect::new(x + 1.0, centre.y - 8.0, width - 2.0, 16.0), fill, fill);
        let style = TextStyle::heavy(7.5).centred().fit(width - 6.0).coloured(ink);
        gfx.text(name, vec2(x + width / 2.0, centre.y), &style);
        x += width;
    }
}
