//! Draws the fighters, with what clings to them: shadows, shields, gauges and the weak point.

use std::f32::consts::TAU;

use macroquad::prelude::{BLACK, Vec2, WHITE, vec2};

use super::Renderer;
use super::actor::{Actor, GHOST_TICKS};
use super::art::Stock;
use super::coordinates::{FLOOR, Underfoot, area, under_foe, units};
use super::players::player_colour;
use crate::action::{Activity, FighterView, FoeView, HeroView};
use crate::app::easing::{pop, share, stretched, wave};
use crate::app::gfx::{Gfx, Paint, mix, placed, rgb};

/// The width of the `shadow` sprite.
const SHADOW_SPRITE: f32 = 64.0;
/// The sizes between which a bond goes from being lit like a hero to being dimmed like a boss.
const SMALL_BOND: f32 = 80.0;
const LARGE_BOND: f32 = 130.0;
/// How far a drawing may reach past its measured bounds.
const WALL_MARGIN: f32 = 16.0;
/// In ticks.
const MAGIC_SHIELD_LIFE: f32 = 28.0;
const GLANCE_LIFE: f32 = 14.0;
const STRUCK_LIFE: f32 = 10.0;
const FADE_LIFE: f32 = 30.0;
const RIM_LIFE: f32 = 22.0;

impl Renderer {
    pub(super) fn draw_shadow(
        &self,
        gfx: &mut Gfx,
        view: &FighterView,
        feet: Vec2,
        ground: Option<Underfoot>,
    ) {
        let Some(ground) = ground.map(|ground| FLOOR - ground.height) else { return };
        let nearness = 1.0 - 0.5 * share(ground - feet.y, 0.0, 140.0);
        let width = (area(view.hurt_area).w * 1.25 + 14.0) / SHADOW_SPRITE;
        let scale = vec2(width, width.sqrt()) * nearness;
        let paint = WHITE.with_alpha(0.4 * nearness);
        self.art.sheets.stock(gfx, Stock::Shadow, stretched(vec2(feet.x, ground), scale), paint);
    }

    /// A boss's wreck stays. Its escort's fade away.
    pub(super) fn draw_foes(&self, gfx: &mut Gfx, flash: f32) {
        for (index, (actor, view)) in self.foes.iter().zip(self.scene.foes()).enumerate() {
            let left = if index < self.scene.boss.iter().len() {
                1.0
            } else {
                share(actor.dead_for(), FADE_LIFE, 0.0)
            };
            if left > 0.0 {
                gfx.faded(left, |gfx| self.draw_foe(gfx, actor, view, flash));
            }
        }
    }

    /// The outline to cut a foe to, so that a tail or a wing passes behind a wall. There is none
    /// if it reaches no wall, or is being shoved in from beyond one.
    fn between_walls(&self, actor: &Actor) -> Vec<Vec2> {
        let (walls, bounds) = (self.scene.terrain.arena.walls, actor.bounds());
        let (left, right) = (units(walls.0.length()), units(walls.1.length()));
        let reaches = bounds.left() < left + WALL_MARGIN || bounds.right() > right - WALL_MARGIN;
        if !reaches || !(left..=right).contains(&actor.figure().feet.x) {
            return Vec::new();
        }
        let (top, bottom) = (bounds.top() - bounds.h, bounds.bottom() + bounds.h);
        vec![vec2(left, top), vec2(right, top), vec2(right, bottom), vec2(left, bottom)]
    }

    fn draw_foe(&self, gfx: &mut Gfx, actor: &Actor, view: &FoeView, flash: f32) {
        let sheets = &self.art.sheets;
        // What is left after a death may be any size, so the shadow goes.
        let is_down = matches!(view.fighter.activity, Activity::Down);
        let shade = if is_down {
            share(view.fighter.elapsed as f32, 120.0, 60.0)
        } else {
            view.fighter.is_present.into()
        };
        let ground = under_foe(view, &self.scene.terrain);
        gfx.faded(shade, |gfx| self.draw_shadow(gfx, &view.fighter, actor.figure().feet, ground));
        let struck = share(actor.struck, STRUCK_LIFE, 0.0);
        let paint = self.paint(&view.fighter, if struck > 0.0 { flash } else { 0.0 });
        let ringing = wave(actor.struck, 3.1) * 2.0 * struck * f32::from(actor.rings);
        gfx.clipped(&self.between_walls(actor), |gfx| {
            gfx.moved(vec2(ringing, 0.0), |gfx| actor.puppet.draw(gfx, actor.figure(), paint))
        });

        let body = area(view.fighter.hurt_area);
        if actor.glanced < GLANCE_LIFE {
            self.draw_dome(gfx, body, 0.7 * share(actor.glanced, GLANCE_LIFE, 0.0));
        }
        self.draw_stances(gfx, view);
        let is_staggered = matches!(view.fighter.activity, Activity::Staggered);
        if let Some(weak) = view
            .weak_point
            .filter(|_| is_staggered || self.scene.heroes().any(|hero| hero.is_empowered))
        {
            // A pose may carry the drawn weak point away, but the ring says where to strike.
            let weak = area(weak);
            let at = actor.figure().locate("core").unwrap_or(weak.center());
            let at = at.clamp(weak.point(), weak.point() + weak.size());
            let size = (0.95 + 0.08 * wave(self.clock, 24.0)) * (body.h / 76.0).clamp(0.55, 1.0);
            sheets.stock(gfx, Stock::WeakPoint, placed(at, self.clock * 0.03, size), WHITE);
        }
        if is_staggered {
            let head = actor.figure().locate("dome").unwrap_or(vec2(body.center().x, body.top()));
            for star in 0..4u8 {
                let turn = Vec2::from_angle(self.clock * 0.09 + f32::from(star) * TAU / 4.0);
                let at = head + turn * vec2(body.w.min(80.0) * 0.42, 7.0)
                    - vec2(0.0, body.h.min(80.0) / 4.0);
                sheets.stock(
                    gfx,
                    Stock::Dizzy,
                    placed(at, self.clock * 0.1, 1.1 + 0.25 * turn.y),
                    WHITE,
                );
            }
        }
    }

    pub(super) fn draw_hero(&self, gfx: &mut Gfx, (view, actor): (&HeroView, &Actor), glare: f32) {
        let (puppet, figure) = (&actor.puppet, actor.figure());
        for (ghost, age) in &actor.ghosts {
            gfx.faded(0.3 * (1.0 - age / GHOST_TICKS), |gfx| {
                puppet.draw_shape(gfx, ghost, rgb(0x8ff5dc))
            });
        }
        if view.fighter.stand_in().is_none() {
            gfx.faded(0.5 + 0.5 * glare, |gfx| {
                self.draw_guards(gfx, view, figure.feet - vec2(0.0, 26.0), figure.facing)
            });
        }
        let size = |_| share(actor.bounds().size().min_element(), SMALL_BOND, LARGE_BOND);
        let bulk = view.fighter.stand_in().map_or(0.0, size);
        if self.hero_rimmed[view.player] < RIM_LIFE {
            puppet.draw_rim(gfx, figure, 1.4, WHITE);
        } else if view.is_empowered {
            puppet.draw_rim(gfx, figure, 1.25 + 0.2 * wave(self.clock, 14.0), rgb(0xff9cf4));
        } else if bulk < 0.5 {
            let own = self.scene.partner.as_ref().map(|_| player_colour(view.player));
            puppet.draw_rim(gfx, figure, 1.0, own.unwrap_or(rgb(0xfff3dc)));
        }
        let struck = share(actor.struck, STRUCK_LIFE, 0.0);
        let paint = self.paint(&view.fighter, struck);
        if view.fighter.stand_in().is_some() {
            // A large, bright body that moves fast has to share the gloom.
            let tint = mix(paint.tint, BLACK, 0.4 * bulk * (1.0 - glare));
            return puppet.draw(gfx, figure, Paint { tint, ..paint });
        }
        puppet.draw(gfx, figure, paint);
        self.draw_guard_gauge(gfx, view, figure.feet - vec2(0.0, 64.0));
        view.spirit_wait.inspect(|&wait| self.draw_spirit(gfx, (view, actor), wait));
    }

    fn draw_guards(&self, gfx: &mut Gfx, hero: &HeroView, middle: Vec2, facing: f32) {
        let (view, sheets, shield) =
            (&hero.fighter, &self.art.sheets, self.magic_shield[hero.player]);
        let before = |reach: f32, size: f32| {
            stretched(middle + vec2(facing * reach, 0.0), vec2(facing, 1.0) * size)
        };
        if shield < MAGIC_SHIELD_LIFE {
            let paint =
                WHITE.with_alpha(share(shield, MAGIC_SHIELD_LIFE, MAGIC_SHIELD_LIFE - 10.0));
            sheets.stock(
                gfx,
                Stock::MagicShield,
                before(12.0, pop(share(shield, -3.0, 6.0))),
                paint,
            );
        } else if view.barrier > 0 && !view.combatant.is_fallen() {
            let paint = WHITE.with_alpha(share(view.barrier as f32, 0.0, 14.0));
            let size = 0.82 + 0.02 * wave(self.clock, 20.0);
            sheets.stock(gfx, Stock::Barrier, placed(middle, 0.0, size), paint);
        }
        if matches!(view.activity, Activity::Guarding) && shield >= MAGIC_SHIELD_LIFE {
            sheets.stock(
                gfx,
                Stock::GuardArc,
                before(14.0, pop(share(view.elapsed as f32, -2.0, 5.0))),
                WHITE,
            );
        }
    }

    /// One small shield for each block that is left. A full gauge is not shown.
    fn draw_guard_gauge(&self, gfx: &mut Gfx, view: &HeroView, centre: Vec2) {
        let tuning = &self.art.content.tuning().guard;
        if view.guard_gauge >= tuning.gauge
            || view.fighter.combatant.is_fallen()
            || self.scene.won.is_some()
        {
            return;
        }
        let slots = (tuning.gauge / tuning.block_drain.max(1)).clamp(1, 6);
        let filled = view.guard_gauge as f32 / tuning.gauge as f32 * slots as f32;
        for slot in 0..slots {
            let at = centre + vec2((slot as f32 - (slots - 1) as f32 / 2.0) * 10.0, 0.0);
            let (size, colour) = match view.guard_is_broken {
                true => (0.6, rgb(0xff2e4d)),
                false => ((filled - slot as f32).clamp(0.0, 1.0), rgb(0xffd04a)),
            };
            self.art.sheets.stock(gfx, Stock::GaugeSlot, placed(at, 0.0, 1.0), WHITE);
            self.art.sheets.stock(gfx, Stock::GaugeFill, placed(at, 0.0, size * 0.85), colour);
        }
    }
}
