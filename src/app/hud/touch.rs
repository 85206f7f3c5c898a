//! The stick and the buttons that are drawn for a player who is using touch.

use macroquad::prelude::{Color, Vec2, WHITE, vec2};

use crate::app::gfx::{Gfx, INK, TextStyle, placed};
use crate::app::input::{Action, Control, Controls, Ring};
use crate::app::ui::palette::{CREAM, CYAN, GOLD, GREEN, PINK, RED};
use crate::language::Message;

/// Each control is drawn at this radius, and then scaled to its own.
const RADIUS: f32 = 28.0;

pub fn name(control: Control) -> Message {
    match control {
        Control::Stick => msg!("touch-stick"),
        Control::Jump => msg!("touch-jump"),
        Control::Attack => msg!("touch-attack"),
        Control::Guard => msg!("touch-guard"),
        Control::Dash => msg!("touch-dash"),
        Control::Skill => msg!("touch-skill"),
        Control::Special => msg!("touch-special"),
        Control::Tag => msg!("touch-tag"),
        Control::Pause => msg!("touch-pause"),
    }
}

fn pad(gfx: &mut Gfx, centre: Vec2, radius: f32, colour: Color, is_held: bool) {
    gfx.disc(centre, radius, INK.with_alpha(0.42));
    gfx.disc(centre, radius, colour.with_alpha(if is_held { 0.75 } else { 0.12 }));
    gfx.ring(centre, radius, 3.0, INK.with_alpha(0.6));
    gfx.ring(centre, radius, 1.3, colour.with_alpha(0.9));
}

fn stick(gfx: &mut Gfx, controls: &Controls) {
    pad(gfx, Vec2::ZERO, RADIUS, CREAM, false);
    for (action, way) in [
        (Action::Left, -Vec2::X),
        (Action::Right, Vec2::X),
        (Action::Up, -Vec2::Y),
        (Action::Down, Vec2::Y),
    ] {
        let tip = way * (RADIUS - 4.0);
        let arrow = [tip, tip - way * 5.0 + way.perp() * 4.5, tip - way * 5.0 - way.perp() * 4.5];
        gfx.polygon(&arrow, if controls.held(action) { GOLD } else { CREAM.with_alpha(0.7) });
    }
    let lean = controls.fingers().lean();
    pad(gfx, lean.clamp_length_max(0.65) * RADIUS, 11.5, CREAM, lean != Vec2::ZERO);
}

fn button(gfx: &mut Gfx, control: Control, is_held: bool) {
    let colour = match control {
        Control::Guard => CYAN.base,
        Control::Attack => RED.light,
        Control::Jump => GREEN.light,
        Control::Special => PINK.base,
        _ => CREAM,
    };
    pad(gfx, Vec2::ZERO, RADIUS, colour, is_held);
    if control == Control::Pause {
        for x in [-5.5, 5.5] {
            gfx.polyline(&[vec2(x, -10.0), vec2(x, 10.0)], 5.5, WHITE);
        }
    } else {
        let style = TextStyle::heavy(9.0).centred().outlined().fit(RADIUS * 1.7);
        gfx.text(&name(control).local().to_uppercase(), Vec2::ZERO, &style);
    }
}

/// It draws outside the view. The `marked` control has a second ring.
pub fn draw(gfx: &mut Gfx, controls: &Controls, marked: Option<Control>) {
    for Ring { control, centre, radius } in controls.placements.layout(&gfx.view()).0 {
        gfx.transformed(placed(centre, 0.0, radius / RADIUS), |gfx| {
            match control.action() {
                Some(action) => button(gfx, control, controls.held(action)),
                None => stick(gfx, controls),
            }
            if marked == Some(control) {
                gfx.ring(Vec2::ZERO, RADIUS + 1.0, 5.0, INK);
                gfx.ring(Vec2::ZERO, RADIUS + 1.0, 3.0, GOLD);
            }
        });
    }
}
