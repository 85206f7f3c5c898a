//! The buttons that a replay or a demonstration holds on this tick.

use macroquad::prelude::{Rect, Vec2, vec2};

use crate::action::{Button, Input};
use crate::app::gfx::{Gfx, INK, TextStyle};
use crate::app::ui::palette::{DIM, GOLD};

/// Each with its name and its width.
fn buttons() -> [(Button, String, f32); 11] {
    [
        (Button::Left, "←".to_owned(), 16.0),
        (Button::Right, "→".to_owned(), 16.0),
        (Button::Up, "↑".to_owned(), 16.0),
        (Button::Down, "↓".to_owned(), 16.0),
        (Button::Jump, tr!("hud-button-jump"), 38.0),
        (Button::Attack, tr!("hud-button-attack"), 50.0),
        (Button::Guard, tr!("hud-button-guard"), 46.0),
        (Button::Dash, tr!("hud-button-dash"), 38.0),
        (Button::Skill, tr!("hud-button-skill"), 40.0),
        (Button::Special, tr!("hud-button-special"), 52.0),
        (Button::Tag, tr!("hud-button-tag"), 30.0),
    ]
}

/// In one row about `centre`. A held button is filled in.
pub fn draw(gfx: &mut Gfx, input: Input, centre: Vec2) {
    let buttons = buttons();
    let mut x = centre.x - buttons.iter().map(|(.., width)| width).sum::<f32>() / 2.0;
    for (button, name, width) in buttons {
        let (fill, ink) =
            if input.holds(button) { (GOLD, INK) } else { (INK.with_alpha(0.75), DIM) };
        gfx.wash(Rect::new(x + 1.0, centre.y - 8.0, width - 2.0, 16.0), fill, fill);
        let style = TextStyle::heavy(7.5).centred().fit(width - 6.0).coloured(ink);
        gfx.text(&name, vec2(x + width / 2.0, centre.y), &style);
        x += width;
    }
}
