//! The panel of a hero's level: the EP filling its gauge, any level gained, and what the next needs.

use macroquad::prelude::{Rect, WHITE, vec2};

use crate::app::gfx::Gfx;
use crate::app::ui::palette::{CYAN, DIM, GREEN};
use crate::app::ui::{Art, Gauge, Level, Theme};
use crate::campaign::Growth;
use crate::content::Content;

const PANEL: Rect = Rect { x: 12.0, y: 196.0, w: 184.0, h: 41.0 };

pub(super) struct GrowthPanel {
    levels: (u32, u32),
    /// Of the gauge, before and after.
    shares: (f32, f32),
    next: u32,
}

impl GrowthPanel {
    pub fn new((before, after): (Growth, Growth), content: &Content) -> Self {
        let share = |growth: Growth| (growth.ep as f32 / growth.needed(content) as f32).min(1.0);
        let next = after.needed(content).saturating_sub(after.ep);
        Self { levels: (before.level, after.level), shares: (share(before), share(after)), next }
    }

    /// `done`, from 0 to 1, is how much of the EP has gone in.
    pub fn draw(&self, gfx: &mut Gfx, theme: &Theme, done: f32) {
        theme.frame(gfx, Art::Panel, PANEL);
        let ((first, last), (left, right, y)) =
            (self.levels, (PANEL.x + 13.0, PANEL.right() - 13.0, PANEL.y + 15.0));
        let along = self.shares.0 + ((last - first) as f32 + self.shares.1 - self.shares.0) * done;
        let gained = (along as u32).min(last - first);
        let level = tr!("hud-level", level = first + gained);
        let width = gfx.text(&level, vec2(left, y), &theme.heading(8.0, 44.0).coloured(WHITE));
        if gained > 0 {
            let style =
                theme.heading(7.0, 99.0 - width).outlined().gradient(GREEN.light, GREEN.base);
            gfx.text(&tr!("result-level-up"), vec2(left + width + 6.0, y), &style);
        }
        if done >= 1.0 {
            let style = theme.label(6.0, 50.0).right().coloured(DIM);
            gfx.text(&tr!("result-next-level", ep = self.next), vec2(right, y), &style);
        }
        Gauge::new(Rect::new(left, y + 9.0, right - left - 2.0, 5.0), CYAN)
            .draw(gfx, Level::at(along - gained as f32));
    }
}
