//! The timeline: HP on both sides, the phases, the hits taken, the Flash Guards and the big hits.

use macroquad::prelude::{Color, Rect, Vec2, WHITE, vec2};

use crate::app::gfx::{Gfx, INK, Rib, placed};
use crate::app::ui::palette::{CREAM, DIM, GOLD, GREEN, RED, RULE};
use crate::app::ui::{Art, ModeTerms, Theme};
use crate::base::{TICKS_PER_SECOND, Ticks};
use crate::combat::{Outcome, Tier};
use crate::replay::{Moment, MomentKind, Timeline};

/// The seconds between labels: the first of these that needs no more than [`MOST_LABELS`].
const LABEL_STEPS: [u32; 6] = [5, 10, 15, 30, 60, 120];
const MOST_LABELS: u32 = 7;

pub(super) struct Chart {
    panel: Rect,
    area: Rect,
    /// A tick of a battle's clock counts as a second.
    ticks: Ticks,
    terms: &'static ModeTerms,
}

impl Chart {
    pub fn new(panel: Rect, outcome: &Outcome, terms: &'static ModeTerms) -> Self {
        let area = Rect::new(panel.x + 38.0, panel.y + 30.0, panel.w - 54.0, panel.h - 58.0);
        Self { panel, area, ticks: outcome.ticks * terms.timeline_ticks, terms }
    }

    /// The tick under a point of the view.
    pub fn tick_at(&self, point: Vec2) -> Ticks {
        (((point.x - self.area.x) / self.area.w).clamp(0.0, 1.0) * self.ticks as f32).round()
            as Ticks
    }

    /// The boss's HP in another run, for as long as this one lasted.
    pub fn draw_rival(&self, gfx: &mut Gfx, rival: &Timeline) {
        let moments =
            &rival.moments[..rival.moments.partition_point(|moment| moment.tick <= self.ticks)];
        let until = rival.moments.last().map_or(0, |moment| moment.tick).min(self.ticks);
        let share = |moment: &Moment| moment.boss_hp as f32 / rival.boss_max_hp as f32;
        line(gfx, &self.steps(moments, until, share), 0.9, WHITE.with_alpha(0.85));
    }

    pub fn draw_playhead(&self, gfx: &mut Gfx, tick: Ticks) {
        let tick = tick.min(self.ticks);
        let top = self.point(tick, 1.0) - vec2(0.0, 3.0);
        let foot = self.point(tick, 0.0) + vec2(0.0, 9.0);
        let handle = [top + vec2(0.0, 3.0), top + vec2(4.0, -3.0), top + vec2(-4.0, -3.0)];
        gfx.polyline(&[top, foot], 3.2, INK);
        gfx.outline(&handle, 2.0, INK);
        gfx.polyline(&[top, foot], 1.4, GOLD);
        gfx.polygon(&handle, GOLD);
    }

    fn point(&self, tick: Ticks, share: f32) -> Vec2 {
        let along = tick as f32 / self.ticks.max(1) as f32;
        self.area.point() + self.area.size() * vec2(along, 1.0 - share)
    }

    /// A staircase that starts full and follows `share` up to the tick `until`.
    fn steps(&self, moments: &[Moment], until: Ticks, share: impl Fn(&Moment) -> f32) -> Vec<Vec2> {
        let (mut points, mut level) = (vec![self.point(0, 1.0)], 1.0);
        for moment in moments {
            if share(moment) != level {
                points.extend([level, share(moment)].map(|share| self.point(moment.tick, share)));
                level = share(moment);
            }
        }
        points.push(self.point(until, level));
        points.dedup();
        points
    }
}

/// `drawn`, from 0 to 1, is how much of the fight to show.
pub(super) fn draw(gfx: &mut Gfx, theme: &Theme, chart: &Chart, timeline: &Timeline, drawn: f32) {
    let Chart { panel, ticks, terms, .. } = *chart;
    theme.frame(gfx, Art::Panel, panel);
    draw_legend(gfx, theme, chart, timeline);
    draw_axes(gfx, theme, chart);

    let until = (ticks as f32 * drawn) as Ticks;
    let moments =
        &timeline.moments[..timeline.moments.partition_point(|moment| moment.tick <= until)];
    let hero_share = |moment: &Moment| moment.hero_hp as f32 / timeline.hero_max_hp as f32;
    let boss_share = |moment: &Moment| moment.boss_hp as f32 / timeline.boss_max_hp as f32;
    let boss = chart.steps(moments, until, boss_share);
    let ribs = boss.iter().map(|&top| Rib {
        outer: (top, RED.base.with_alpha(0.1 + 0.4 * (chart.area.bottom() - top.y) / chart.area.h)),
        inner: (vec2(top.x, chart.area.bottom()), RED.base.with_alpha(0.1)),
    });
    gfx.strip(&ribs.collect::<Vec<_>>());
    line(gfx, &boss, 1.3, RED.base);
    let hero = chart.steps(moments, until, hero_share);
    line(gfx, &hero, 3.0, INK);
    line(gfx, &hero, 1.5, GREEN.base);

    let phase = |gfx: &mut Gfx, tick, phase: usize| {
        let foot = chart.point(tick, 0.0);
        gfx.polyline(&[foot, chart.point(tick, 1.0)], 0.7, DIM);
        let label = theme.label(4.8, 36.0).coloured(CREAM).outlined();
        let x = (foot.x + 4.0).min(chart.area.right() - 32.0);
        gfx.text(&tr!("fight-phase", phase = phase + 1), vec2(x, foot.y - 6.0), &label);
    };
    if terms.has_phases && !timeline.is_stage {
        phase(gfx, 0, 0);
    }
    for moment in moments {
        let on_hero = chart.point(moment.tick, hero_share(moment));
        match moment.beat {
            MomentKind::Phase(index) => phase(gfx, moment.tick, index),
            MomentKind::HitTaken { .. } => theme.icon(gfx, Art::MarkHit, on_hero),
            MomentKind::Revived => theme.icon(gfx, Art::Elixir, on_hero),
            MomentKind::FlashGuard => {
                theme.icon(gfx, Art::MarkFlash, chart.point(moment.tick, 0.0) + vec2(0.0, 6.0))
            }
            MomentKind::HitLanded { .. } if is_big(&moment.beat) => {
                let on_boss = chart.point(moment.tick, boss_share(moment));
                theme.draw(gfx, Art::TierPerfect, placed(on_boss, 0.0, 0.5), WHITE)
            }
            MomentKind::Checkpoint(_) => line(
                gfx,
                &[0.0, 1.0].map(|share| chart.point(moment.tick, share)),
                0.8,
                GOLD.with_alpha(0.7),
            ),
            MomentKind::HitLanded { .. } | MomentKind::HpChanged | MomentKind::Travelled => {}
        }
    }
}

fn is_big(beat: &MomentKind) -> bool {
    matches!(beat, MomentKind::HitLanded { tier: Tier::Magical | Tier::Lucky | Tier::Perfect, .. })
}

/// Segment by segment, since a mitre would spike where a step is shorter than the line is wide.
fn line(gfx: &mut Gfx, points: &[Vec2], width: f32, colour: Color) {
    for pair in points.windows(2) {
        let cap = (pair[1] - pair[0]).normalize_or_zero() * width / 2.0;
        gfx.polyline(&[pair[0] - cap, pair[1] + cap], width, colour);
    }
}

fn draw_axes(gfx: &mut Gfx, theme: &Theme, chart: &Chart) {
    let style = theme.label(5.2, 24.0).coloured(DIM);
    for percent in [0u8, 50, 100] {
        let share = f32::from(percent) / 100.0;
        gfx.polyline(&[chart.point(0, share), chart.point(chart.ticks, share)], 0.6, RULE);
        gfx.text(
            &tr!("percent", percent = percent),
            chart.point(0, share) - vec2(5.0, 0.0),
            &style.right(),
        );
    }
    let seconds = chart.ticks / TICKS_PER_SECOND;
    let step = LABEL_STEPS.into_iter().find(|step| seconds / step < MOST_LABELS).unwrap_or(seconds);
    for tick in (0..=chart.ticks).step_by((step * TICKS_PER_SECOND) as usize) {
        let label = (chart.terms.time_mark)(tick);
        gfx.text(&label, chart.point(tick, 0.0) + vec2(0.0, 15.5), &style.centred());
    }
}

fn draw_legend(gfx: &mut Gfx, theme: &Theme, chart: &Chart, timeline: &Timeline) {
    let Chart { panel, terms, .. } = *chart;
    let y = panel.y + 16.0;
    let style = theme.heading(7.0, 100.0).coloured(GOLD);
    let heading = gfx.text(&tr!("timeline-heading"), vec2(panel.x + 14.0, y), &style);
    let count = |matches: fn(&MomentKind) -> bool| {
        timeline.moments.iter().filter(|moment| matches(&moment.beat)).count()
    };
    let taken = count(|beat| matches!(beat, MomentKind::HitTaken { .. }));
    let foes = if timeline.is_stage { msg!("timeline-way-left") } else { (terms.foe_hp)() };
    let entries = [
        (
            (terms.guards_counted)(count(|beat| *beat == MomentKind::FlashGuard)).local(),
            Ok(Art::MarkFlash),
        ),
        (tr!("timeline-hits-taken", count = taken), Ok(Art::MarkHit)),
        (tr!("timeline-big-hits", count = count(is_big)), Ok(Art::TierPerfect)),
        (foes.local(), Err(RED.base)),
        (tr!("timeline-party-hp"), Err(GREEN.base)),
    ];
    // They shrink together, to stay clear of the heading.
    let mut style = theme.label(5.8, f32::INFINITY).right().coloured(WHITE);
    let room = panel.w - 30.0 - heading - 22.0 * entries.len() as f32;
    let wanted: f32 = entries.iter().map(|(text, _)| gfx.measure(text, &style)).sum();
    style.size *= (room / wanted).min(1.0);
    let mut x = panel.right() - 16.0;
    for (text, key) in entries {
        x -= gfx.text(&text, vec2(x, y), &style) + 8.0;
        match key {
            Ok(Art::TierPerfect) => {
                theme.draw(gfx, Art::TierPerfect, placed(vec2(x, y), 0.0, 0.5), WHITE)
            }
            Ok(mark) => theme.icon(gfx, mark, vec2(x, y)),
            Err(colour) => gfx.polyline(&[vec2(x - 7.0, y), vec2(x + 4.0, y)], 1.8, colour),
        }
        x -= 14.0;
    }
}
