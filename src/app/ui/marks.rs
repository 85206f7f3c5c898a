//! The badges of statuses and buffs, each with a ring and a figure for the time that it has left.

use std::f32::consts::{FRAC_PI_2, TAU};

use macroquad::prelude::{Vec2, WHITE, vec2};

use super::Theme;
use super::palette::{CREAM, GOLD, RULE, TROUGH};
use crate::app::gfx::{Gfx, INK, TextStyle, placed};
use crate::base::{TICKS_PER_SECOND, Ticks};
use crate::combat::{Combatant, Timer};
use crate::content::{Lasts, Timing};

const RADIUS: f32 = 8.6;
const RING_STEPS: f32 = 24.0;

#[derive(Clone, Debug, PartialEq)]
pub struct StatusBadge {
    pub emblem: &'static str,
    /// From 1 down to 0.
    share: f32,
    /// Seconds for the clock, and otherwise the count.
    figure: String,
    is_pending: bool,
}

impl StatusBadge {
    /// From one badge to the next.
    pub const PITCH: f32 = 21.0;

    /// One for each status, timed by its longest instance, and then one for each buff.
    /// In real time, with the ticks `since_clock`, the clock is shown as seconds.
    pub fn all_on(combatant: &Combatant, since_clock: Option<Ticks>) -> Vec<Self> {
        let period = combatant.content().tuning().action.clock;
        let mark = |emblem, timer: Timer, is_pending| {
            let (left, figure) = match timer.lasts {
                Lasts::Eternal => (timer.whole as f32, String::new()),
                Lasts::For(count, Timing::Clock) if let Some(since_clock) = since_clock => {
                    let ticks = (count * period).saturating_sub(since_clock);
                    let seconds = ticks.div_ceil(TICKS_PER_SECOND);
                    (ticks as f32 / period as f32, tr!("hud-status-seconds", seconds = seconds))
                }
                Lasts::For(count, _) => (count as f32, count.to_string()),
            };
            Self { emblem, share: left / timer.whole as f32, figure, is_pending }
        };
        let mut conditions: Vec<_> = combatant.conditions().iter().collect();
        conditions.sort_by_key(|held| (held.status, std::cmp::Reverse(held.timer.left())));
        conditions.dedup_by_key(|held| held.status);
        let buffs = combatant.buffs().iter().map(|buff| {
            mark(if buff.is_debuff { "debuff" } else { "buff" }, buff.timer, buff.is_pending)
        });
        let statuses = conditions.iter().map(|held| mark(held.status.into(), held.timer, false));
        statuses.chain(buffs).collect()
    }
}

impl Theme {
    /// Draws `marks` from `first`, in rows of `across`. `way` is the sign of each axis.
    pub fn marks(
        &self,
        gfx: &mut Gfx,
        marks: &[StatusBadge],
        first: Vec2,
        across: usize,
        way: Vec2,
    ) {
        for (index, mark) in marks.iter().enumerate() {
            let at = first
                + vec2((index % across) as f32, (index / across) as f32) * StatusBadge::PITCH * way;
            gfx.faded(if mark.is_pending { 0.55 } else { 1.0 }, |gfx| self.mark(gfx, mark, at));
        }
    }

    fn mark(&self, gfx: &mut Gfx, mark: &StatusBadge, at: Vec2) {
        gfx.disc(at, RADIUS + 1.7, INK);
        gfx.disc(at, RADIUS, TROUGH);
        gfx.ring(at, RADIUS, 1.4, RULE);
        let steps = (mark.share * RING_STEPS).ceil().max(1.0);
        let point = |step: u8| {
            at + Vec2::from_angle(TAU * mark.share * f32::from(step) / steps - FRAC_PI_2) * RADIUS
        };
        gfx.polyline(&(0..=steps as u8).map(point).collect::<Vec<_>>(), 1.4, GOLD);
        self.emblem(gfx, mark.emblem, at, 0.95);
        let style = TextStyle::heavy(5.0).outlined().right().fit(16.0).coloured(CREAM);
        gfx.text(&mark.figure, at + vec2(10.5, 7.5), &style);
    }

    /// A status's emblem by its id, or `buff`, `debuff` or `scare`.
    pub fn emblem(&self, gfx: &mut Gfx, id: &str, at: Vec2, size: f32) {
        if let Ok(sprite) = self.badges.get(id) {
            gfx.sprite(sprite, placed(at, 0.0, size), WHITE);
        }
    }
}
