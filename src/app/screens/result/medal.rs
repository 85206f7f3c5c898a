//! The rank's medal, stamped down once the count is over.

use macroquad::prelude::{Affine2, Rect, Vec2, WHITE, vec2};

use crate::app::easing::{overshoot, shake, span};
use crate::app::gfx::{Gfx, TextStyle, placed};
use crate::app::ui::palette::{AMBER, DIM, GOLD};
use crate::app::ui::{Art, Theme, rays};
use crate::combat::Rank;

/// Seconds that the medal takes to come down.
const FALL: f32 = 0.16;

/// Draws about the origin. `age` is the seconds since it landed; a defeat has a broken shield.
pub(super) fn draw(gfx: &mut Gfx, theme: &Theme, rank: Option<Rank>, age: f32) {
    let fallen = span(age, -FALL, FALL);
    let stamp = placed(shake(age, 0.3) * 4.0, 0.0, 1.0 + 1.4 * (1.0 - fallen * fallen));
    let (medal, laurel) = match rank {
        Some(Rank::S) => (Art::MedalS, Some(Art::Laurel)),
        Some(Rank::A) => (Art::MedalA, Some(Art::LaurelShort)),
        Some(Rank::B) => (Art::MedalB, None),
        Some(Rank::C) => (Art::MedalC, None),
        Some(Rank::D) => (Art::MedalD, None),
        None => (Art::BrokenShield, None),
    };
    let opened = overshoot(span(age, 0.0, 0.35));
    if rank.is_some() && age > 0.0 {
        rays(gfx, Vec2::ZERO, 170.0 * opened, -age, GOLD.with_alpha(0.6));
        theme.draw(gfx, Art::MedalTails, placed(Vec2::ZERO, 0.0, opened), WHITE);
        for (laurel, side) in laurel.into_iter().flat_map(|laurel| [(laurel, 1.0), (laurel, -1.0)])
        {
            theme.draw(gfx, laurel, Affine2::from_scale(vec2(side, 1.0) * opened), WHITE);
        }
    }
    gfx.faded(fallen, |gfx| {
        gfx.transformed(stamp, |gfx| {
            theme.draw(gfx, medal, Affine2::IDENTITY, WHITE);
            if let Some(rank) = rank {
                let letter =
                    TextStyle::heavy(46.0).outlined().centred().gradient(WHITE, AMBER.base);
                gfx.text(&rank.to_string(), Vec2::ZERO, &letter);
            }
            let (word, colour) = if rank.is_some() {
                (tr!("result-rank"), GOLD)
            } else {
                (tr!("result-no-rank"), DIM)
            };
            let style = TextStyle::heavy(9.0).fit(140.0).centred().tracked(14.0).coloured(colour);
            let width = gfx.measure(&word, &style) + 32.0;
            theme.plate(gfx, Art::PlateLarge, vec2(0.0, 56.0), width);
            gfx.text(&word, vec2(0.0, 56.0), &style);
        });
    });
    if rank >= Some(Rank::A) && age > 0.0 {
        theme.twinkles(gfx, Rect::new(-64.0, -64.0, 128.0, 110.0), 4, 1.0, age);
    }
}
