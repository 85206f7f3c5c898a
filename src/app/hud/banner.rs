//! Announcements that take over the view: the boss's name, the call to fight, a new phase, the
//! verdict.
//!
//! Invariant: each is drawn from its age in seconds alone, and is invisible outside its life.

use macroquad::prelude::{Affine2, Color, Rect, Vec2, WHITE, vec2};

use crate::app::easing::{ease_out, jolt, overshoot, shake, span};
use crate::app::gfx::{Gfx, INK, Rib, Role, TextStyle, VIEW, placed};
use crate::app::ui::palette::{AMBER, CREAM, GOLD, RED, Ramp};
use crate::app::ui::{Art, Theme, rays};
use crate::language::Message;

/// Seconds that [`shout`] lasts.
pub const SHOUT_SECONDS: f32 = 0.9;

/// What a [`shout`] covers once it has landed: in the open sky, or low, where it hides no face.
pub const HIGH_SHOUT: Rect = Rect { x: 190.0, y: 70.0, w: 260.0, h: 68.0 };
pub const LOW_SHOUT: Rect = Rect { x: 215.0, y: 298.0, w: 210.0, h: 54.0 };

/// A dark, gold-edged band across the view that thins out at both ends.
fn band(gfx: &mut Gfx, middle: f32, half_height: f32, colour: Color) {
    gfx.note(Role::Card, Rect { y: middle - 27.0, h: 54.0, ..VIEW });
    let mut stripe = |from: f32, to: f32, colour: Color| {
        gfx.strip(&[(0.0, 0.0), (0.22, 1.0), (0.78, 1.0), (1.0, 0.0)].map(|(across, strength)| {
            let (x, colour) = (across * VIEW.w, colour.with_alpha(colour.a * strength));
            Rib { outer: (vec2(x, middle + from), colour), inner: (vec2(x, middle + to), colour) }
        }));
    };
    stripe(-half_height, half_height, colour);
    stripe(-half_height - 1.2, -half_height, GOLD);
    stripe(half_height, half_height + 1.2, GOLD);
}

/// The boss's name and title, low in the view so that its face stays clear. It leaves when `left`,
/// the seconds until the fight, runs out.
pub fn name_card(gfx: &mut Gfx, theme: &Theme, (name, title): (&str, &str), age: f32, left: f32) {
    const MIDDLE: f32 = 322.0;
    let open = ease_out(span(age, 0.0, 0.3)) * span(left, 0.0, 0.2);
    if open <= 0.0 {
        return;
    }
    gfx.faded(open, |gfx| {
        band(gfx, MIDDLE, 27.0 * open, INK.with_alpha(0.9));
        theme.icon(gfx, Art::Flourish, vec2(320.0, MIDDLE - 27.6 * open));
        let arrived = ease_out(span(age, 0.1, 0.4));
        let style = TextStyle::heavy(22.0).outlined().centred().fit(380.0);
        let style = style.tracked(14.0 + 70.0 * (1.0 - arrived)).gradient(AMBER.light, AMBER.shade);
        gfx.faded(arrived, |gfx| gfx.text(&name.to_uppercase(), vec2(320.0, MIDDLE - 6.0), &style));
        let titled = ease_out(span(age, 0.35, 0.4));
        let style = theme.label(8.5, 380.0).centred().tracked(12.0).coloured(CREAM);
        let at = vec2(320.0 + 30.0 * (1.0 - titled), MIDDLE + 16.0);
        gfx.faded(titled, |gfx| gfx.text(title, at, &style));
    });
}

/// What the boss says, high in the view. It comes and goes with the name card.
pub fn taunt(gfx: &mut Gfx, theme: &Theme, line: &str, age: f32, left: f32) {
    let open = ease_out(span(age, 0.0, 0.3)) * span(left, 0.0, 0.2);
    if !line.is_empty() {
        gfx.faded(open, |gfx| {
            band(gfx, 26.0, 13.0 * open, INK.with_alpha(0.85));
            gfx.text(
                &tr!("fight-taunt", line = Message::content(line)),
                vec2(320.0, 26.0),
                &theme.label(8.5, 420.0).centred().outlined().coloured(CREAM),
            );
        });
    }
}

/// A word slammed into an `area` of the view.
pub fn shout(gfx: &mut Gfx, theme: &Theme, word: &str, ramp: Ramp, area: Rect, age: f32) {
    const LANDS: f32 = 0.12;
    let (arriving, leaving) = (span(age, 0.0, LANDS), span(age, SHOUT_SECONDS - 0.2, 0.2));
    let centre = area.center() + shake(age - LANDS, 0.3) * 4.0;
    let size = (1.0 + 1.8 * (1.0 - arriving * arriving)) * area.h / HIGH_SHOUT.h;
    let stretch = vec2(1.0 + leaving * 0.8, 1.0 - leaving) * size;
    gfx.faded(arriving * (1.0 - leaving), |gfx| {
        let flare = Affine2::from_scale_angle_translation(vec2(22.0, 3.5), -0.07, centre);
        let light = ramp.base.with_alpha(jolt(age - LANDS, 0.5));
        gfx.additive(|gfx| theme.draw(gfx, Art::Twinkle, flare, light));
        gfx.transformed(Affine2::from_scale_angle_translation(stretch, -0.07, centre), |gfx| {
            let style = TextStyle::heavy(40.0).outlined().rimmed(WHITE).centred().tracked(6.0);
            let style = style.fit(area.w * HIGH_SHOUT.h / area.h);
            gfx.text(word, Vec2::ZERO, &style.gradient(ramp.light, ramp.shade));
        });
    });
}

/// The ribbon that ends a fight: it springs open for a victory and sinks in for a defeat.
pub fn verdict(gfx: &mut Gfx, theme: &Theme, won: bool, age: f32) {
    let centre = vec2(320.0, 96.0);
    if won {
        let open = overshoot(span(age, 0.0, 0.35));
        gfx.faded(span(age, 0.0, 0.1), |gfx| {
            gfx.additive(|gfx| rays(gfx, centre, 190.0 * open, age * 2.0, GOLD.with_alpha(0.6)));
            gfx.transformed(placed(centre, 0.0, 1.4 * open), |gfx| theme.verdict(gfx, true));
            theme.confetti(gfx, VIEW, 70, age);
        });
    } else {
        let sunk = ease_out(span(age, 0.0, 0.8));
        gfx.faded(sunk, |gfx| {
            gfx.wash(VIEW, INK.with_alpha(0.7), RED.shade.with_alpha(0.2));
            let drooping = placed(centre - vec2(0.0, 26.0 * (1.0 - sunk)), 0.035 * sunk, 1.4);
            gfx.transformed(drooping, |gfx| theme.verdict(gfx, false));
        });
    }
}
