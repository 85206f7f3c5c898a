//! The stick and the buttons that are drawn for a player who is using touch.

use macroquad::prelude::{Color, Vec2, WHITE, vec2};

use crate::app::gfx::{Gfx, INK, TextStyle};
use crate::app::input::touch::{BUTTONS, STICK};
use crate::app::input::{Action, Controls};
use crate::app::ui::palette::{CREAM, CYAN, GOLD, GREEN, PINK, RED};

fn pad(gfx: &mut Gfx, centre: Vec2, radius: f32, colour: Color, is_held: bool) {
    gfx.disc(centre, radius, if is_held { colour.with_alpha(0.75) } else { INK.with_alpha(0.42) });
    gfx.ring(centre, radius, 3.4, INK.with_alpha(0.6));
    gfx.ring(centre, radius, 1.5, colour.with_alpha(0.9));
}

pub fn draw(gfx: &mut Gfx, controls: &Controls) {
    let (centre, radius) = STICK;
    pad(gfx, centre, radius, CREAM, false);
    for (action, way) in [
        (Action::Left, -Vec2::X),
        (Action::Right, Vec2::X),
        (Action::Up, -Vec2::Y),
        (Action::Down, Vec2::Y),
    ] {
        let tip = centre + way * (radius - 6.0);
        let arrow = [tip, tip - way * 8.0 + way.perp() * 7.0, tip - way * 8.0 - way.perp() * 7.0];
        gfx.polygon(&arrow, if controls.held(action) { GOLD } else { CREAM.with_alpha(0.7) });
    }
    let lean = controls.fingers().lean();
    pad(gfx, centre + lean.clamp_length_max(radius - 14.0), 18.0, CREAM, lean != Vec2::ZERO);
    for (action, centre, radius) in BUTTONS {
        let colour = match action {
            Action::Guard => CYAN.base,
            Action::Attack => RED.light,
            Action::Jump => GREEN.light,
            Action::Special => PINK.base,
            _ => CREAM,
        };
        pad(gfx, centre, radius, colour, controls.held(action));
        if action == Action::Pause {
            [-3.0, 3.0].into_iter().for_each(|x| {
                gfx.polyline(&[centre + vec2(x, -5.5), centre + vec2(x, 5.5)], 3.0, WHITE)
            });
        } else {
            gfx.text(
                &action.to_string().to_uppercase(),
                centre,
                &TextStyle::heavy(radius * 0.28).centred().outlined().fit(radius * 1.7),
            );
        }
    }
}
