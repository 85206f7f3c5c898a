//! The band that sweeps across the view with its owner's face and colours, to name a Special.

use macroquad::prelude::{Color, Rect, Vec2, WHITE, vec2};

use super::art::{LoadedSheets, Stock};
use crate::app::easing::{ease_out, share, stretched};
use crate::app::gfx::{Gfx, TextStyle, VIEW, mix, placed, rgb};
use crate::app::puppet::LoadedPuppet;
use crate::language::Message;

/// In ticks.
const LIFE: f32 = 46.0;
/// The part of the view that it passes through.
pub(super) const BAND: Rect = Rect { x: 0.0, y: 64.0, w: VIEW.w, h: 68.0 };
const STREAKS: u8 = 9;

pub(super) struct CutIn {
    name: Message,
    player: usize,
    is_duet: bool,
    age: f32,
}

impl CutIn {
    pub fn new(name: Message, player: usize) -> Self {
        Self { name, player, is_duet: false, age: 0.0 }
    }

    /// It has both faces.
    pub fn duet() -> Self {
        Self { is_duet: true, ..Self::new(msg!("popup-duet"), 0) }
    }

    /// Returns whether it is over.
    pub fn tick(&mut self) -> bool {
        self.age += 1.0;
        self.age > LIFE
    }

    /// `puppet` gives each player's.
    pub fn draw<'a>(
        &self,
        gfx: &mut Gfx,
        sheets: &LoadedSheets,
        puppet: impl Fn(usize) -> &'a LoadedPuppet,
        blend: f32,
    ) {
        let (age, owner) = (self.age + blend, puppet(self.player));
        let (coming, leaving) =
            (1.0 - ease_out(share(age, 0.0, 8.0)), share(age, LIFE - 8.0, LIFE));
        let slide = 560.0 * (leaving * leaving - coming) + age * 0.3;
        gfx.transformed(placed(BAND.center() + vec2(slide, 0.0), 0.0, 1.2), |gfx| {
            sheets.stock(gfx, Stock::CutIn, placed(Vec2::ZERO, 0.0, 1.0), WHITE);
            if let Some(colours) = owner.colours() {
                paint_over(gfx, sheets, colours, age);
            }
            let window = [(-165.0, -40.0), (-60.0, -40.0), (-60.0, 18.0), (-165.0, 21.0)];
            gfx.clipped(&window.map(Vec2::from), |gfx| {
                gfx.moved(vec2(-116.0, -3.0), |gfx| owner.draw_portrait(gfx, "fierce", 22.0, 1.0));
            });
            if self.is_duet {
                let window = [(60.0, -40.0), (165.0, -40.0), (165.0, 11.5), (60.0, 14.5)];
                gfx.clipped(&window.map(Vec2::from), |gfx| {
                    gfx.moved(vec2(116.0, -9.5), |gfx| {
                        puppet(1).draw_portrait(gfx, "fierce", 22.0, -1.0)
                    });
                });
            }
            let pale = owner.colours().map_or(rgb(0xffd04a), |(light, _)| mix(light, WHITE, 0.5));
            let style =
                TextStyle::heavy(14.0).outlined().centred().fit(220.0).gradient(WHITE, pale);
            gfx.transformed(
                placed(vec2(if self.is_duet { 0.0 } else { 36.0 }, -1.0), -0.03, 1.0),
                |gfx| gfx.text(&self.name.local().to_uppercase(), Vec2::ZERO, &style),
            );
        });
    }
}

/// Fills the band between its gold edges: light behind the face, dark behind the name.
fn paint_over(gfx: &mut Gfx, sheets: &LoadedSheets, (light, dark): (Color, Color), age: f32) {
    let slanted = |x: f32, y: f32| vec2(x, y - x / 34.0);
    let corners =
        [(-170.0, -16.5, light), (170.0, -16.5, dark), (170.0, 16.5, dark), (-170.0, 16.5, light)];
    gfx.shaded_polygon(&corners.map(|(x, y, colour)| (slanted(x, y), colour)));
    for streak in (0..STREAKS).map(f32::from) {
        let x = 140.0 - (age * (9.0 + streak % 3.0 * 4.0) + streak * 97.0) % 280.0;
        let place = stretched(slanted(x, 3.5 * streak - 14.0), vec2(-0.7, 0.8));
        sheets.stock(gfx, Stock::Streak, place, mix(light, WHITE, 0.5).with_alpha(0.55));
    }
}
