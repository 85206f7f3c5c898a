//! The small plates of those who wait on the bench, with the prompt to tag the next one in.

use macroquad::prelude::{Rect, Vec2, vec2};

use crate::action::Scene;
use crate::app::gfx::{Gfx, placed, rgb};
use crate::app::input::{Action, Controls};
use crate::app::renderer::FightArt;
use crate::app::ui::palette::{CREAM, DIM, GOLD, GREEN};
use crate::app::ui::{Art, Gauge, Level, Theme};
use crate::base::TICKS_PER_SECOND;
use crate::content::Stat;
use crate::language::translated;

const FIRST: Vec2 = vec2(22.0, 82.0);
const PITCH: f32 = 28.0;

/// Where the plates end, for whatever goes under them.
pub fn below(scene: &Scene) -> Vec2 {
    FIRST + vec2(-2.0, PITCH * scene.bench.len() as f32 - 2.0)
}

pub fn draw(gfx: &mut Gfx, theme: &Theme, controls: &Controls, scene: &Scene, art: &FightArt) {
    let next = scene.bench.iter().position(|hero| !hero.is_fallen());
    for (place, hero) in scene.bench.iter().enumerate() {
        gfx.moved(FIRST + vec2(0.0, PITCH * place as f32), |gfx| {
            theme.plate(gfx, Art::PlateLarge, vec2(44.0, 0.0), 96.0);
            let (mood, colour) = if hero.is_fallen() { ("hurt", DIM) } else { ("calm", CREAM) };
            let style = theme.heading(5.4, 34.0).coloured(colour);
            gfx.text(&translated(&hero.unit.name).to_uppercase(), vec2(17.0, -3.4), &style);
            let share = hero.hp() as f32 / hero.get(Stat::Hp) as f32;
            Gauge::new(Rect::new(17.0, 2.4, 60.0, 3.0), GREEN).draw(gfx, Level::at(share));
            gfx.transformed(placed(Vec2::ZERO, 0.0, 0.5), |gfx| {
                theme.portrait(gfx, art.puppet(hero), mood, rgb(0x7a74e8), 1.0, hero.element());
            });
            let state = theme.label(4.8, 26.0).right();
            match scene.tag_cooldown {
                _ if hero.is_fallen() => {
                    _ = gfx.text(&tr!("hud-down"), vec2(80.0, -3.4), &state.coloured(DIM))
                }
                _ if next != Some(place) => {}
                0 => {
                    gfx.text(&tr!("hud-tag-in"), vec2(80.0, -3.4), &state.coloured(GOLD));
                    gfx.transformed(placed(vec2(99.0, 0.0), 0.0, 0.75), |gfx| {
                        theme.key_cap(gfx, controls, Action::Tag, Vec2::ZERO)
                    });
                }
                left => {
                    let wait = tr!("hud-tag-wait", seconds = left.div_ceil(TICKS_PER_SECOND));
                    gfx.text(&wait, vec2(80.0, -3.4), &state.coloured(DIM));
                }
            }
        });
    }
}
