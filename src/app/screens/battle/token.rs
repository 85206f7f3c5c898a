//! A soldier as it is drawn, which lags behind the rules while their events are shown.

use std::collections::VecDeque;
use std::rc::Rc;

use macroquad::prelude::{Color, FloatExt, Rect, Vec2, WHITE, vec2};

use super::isometric::{IsometricView, Spot};
use crate::app::easing::{jolt, pulse};
use crate::app::gfx::{Gfx, INK, Paint, placed};
use crate::app::puppet::{Animator, LoadedPuppet, Motion};
use crate::app::ui::palette::{BLUE, GOLD, GREEN, RED, Ramp};
use crate::app::ui::{Art, Gauge, Level, StatusBadge, Theme};
use crate::combat::{Side, Tier};
use crate::content::presentation::puppet::ClipCue;
use crate::content::{Stat, Status, TroopRole};
use crate::tactics::Soldier;

/// Ticks for a step from one tile to the next.
pub const STEP: f32 = 10.0;
/// How far above its tile a jumper hangs, in view units.
const ALOFT: f32 = 420.0;

pub struct Token {
    pub soldier: Soldier,
    pub spot: Spot,
    /// Where it is yet to step, and how far it is into the step from `spot` to the first of them.
    route: VecDeque<Spot>,
    stride: f32,
    own: Rc<LoadedPuppet>,
    /// Its own, or a bond's during that one's Special.
    puppet: Rc<LoadedPuppet>,
    animator: Animator,
    clip: String,
    tick: f32,
    /// The ticks left of a clip that plays once.
    busy: f32,
    lift: f32,
    opacity: f32,
    hp: Level,
    /// Ticks since it was hit.
    struck: f32,
    pub is_down: bool,
}

pub fn colours(soldier: &Soldier) -> Ramp {
    match soldier.side {
        Side::Foes => RED,
        Side::Party if soldier.takes_orders => BLUE,
        Side::Party => GREEN,
    }
}

pub fn hp_share(soldier: &Soldier) -> f32 {
    soldier.combatant.hp() as f32 / soldier.combatant.get(Stat::Hp) as f32
}

impl Token {
    /// How large a puppet is drawn, on a board that is not scaled.
    pub fn size_of(soldier: &Soldier) -> f32 {
        if matches!(soldier.part, TroopRole::Boss { .. }) { 0.56 } else { 0.7 }
    }

    pub fn new(soldier: &Soldier, puppet: &Rc<LoadedPuppet>, field: &IsometricView) -> Self {
        Self {
            spot: field.spot(soldier.tile, soldier.size()),
            route: VecDeque::new(),
            stride: 0.0,
            own: Rc::clone(puppet),
            puppet: Rc::clone(puppet),
            animator: puppet.animator(),
            clip: String::new(),
            // Out of step, or they would all breathe together.
            tick: 17.0 * soldier.who as f32,
            busy: 0.0,
            lift: if soldier.is_aloft() { ALOFT } else { 0.0 },
            opacity: soldier.is_on_the_map().into(),
            hp: Level::at(hp_share(soldier)),
            struck: f32::INFINITY,
            is_down: !soldier.combatant.is_alive(),
            soldier: soldier.clone(),
        }
    }

    pub fn portrait(&self) -> &Rc<LoadedPuppet> {
        &self.own
    }

    pub fn follow(&mut self, route: impl Iterator<Item = Spot>) {
        (self.route, self.stride) = (route.collect(), 0.0);
    }

    /// Plays a clip once, as someone else if there is a `stand_in`. Returns the ticks to its impact, and its length.
    pub fn perform(&mut self, name: &str, stand_in: Option<&Rc<LoadedPuppet>>) -> (f32, f32) {
        self.wear(&Rc::clone(stand_in.unwrap_or(&self.own)));
        (self.clip, self.tick) = (self.puppet.clip_for(name).to_owned(), 0.0);
        self.busy = if self.clip == "idle" { 0.0 } else { self.puppet.clip_length(&self.clip) };
        (self.puppet.impact(&self.clip).unwrap_or(12.0), self.busy)
    }

    /// It flinches in whatever it is doing, or else plays `hurt`.
    pub fn take_hit(&mut self, tier: Tier) {
        self.struck = 0.0;
        if !self.animator.flinch(tier, 1.0) {
            self.perform("hurt", None);
        }
    }

    fn wear(&mut self, puppet: &Rc<LoadedPuppet>) {
        if !Rc::ptr_eq(puppet, &self.puppet) {
            (self.puppet, self.animator) = (Rc::clone(puppet), puppet.animator());
        }
    }

    /// Where it is now, with the hop of a step up or down.
    pub fn place(&self) -> Spot {
        let Some(next) = self.route.front() else { return self.spot };
        let hop = if next.level == self.spot.level {
            0.0
        } else {
            6.0 * self.stride * (1.0 - self.stride)
        };
        Spot {
            ground: self.spot.ground.lerp(next.ground, self.stride),
            level: self.spot.level.lerp(next.level, self.stride) + hop,
        }
    }

    pub fn height(&self, field: &IsometricView) -> f32 {
        field.scale * if self.soldier.size() > 1 { 96.0 } else { 41.0 }
    }

    pub fn chest(&self, field: &IsometricView) -> Vec2 {
        field.project(self.place()) - vec2(0.0, self.height(field) * 0.47)
    }

    /// What a pointer can pick it by.
    pub fn body(&self, field: &IsometricView) -> Rect {
        let size = vec2(0.5, 0.95) * self.height(field);
        Rect::new(-size.x / 2.0, -size.y, size.x, size.y).offset(field.project(self.place()))
    }

    /// `rest` is the clip for when it has nothing else to show.
    pub fn animate(&mut self, field: &IsometricView, rest: &str, ticks: f32) -> Vec<ClipCue> {
        let (before, soldier) = (self.place().ground, &self.soldier);
        self.stride += ticks / STEP;
        while self.stride >= 1.0
            && let Some(reached) = self.route.pop_front()
        {
            (self.spot, self.stride) = (reached, self.stride - 1.0);
        }
        (self.busy, self.struck) = (self.busy - ticks, self.struck + ticks);
        let is_walking = !self.route.is_empty() && self.busy <= 0.0;
        let wanted = match () {
            _ if self.is_down => "down",
            _ if is_walking => "walk",
            _ if soldier.cast.is_some() => "channel",
            _ if soldier.is_guarding => "guard",
            _ if soldier.combatant.has(Status::Sleep) || soldier.combatant.has(Status::Stun) => {
                "stunned"
            }
            _ => rest,
        };
        let way = if is_walking {
            field.along(self.place().ground - before)
        } else {
            field.way(soldier.facing)
        };
        let is_still =
            soldier.combatant.has(Status::Stop) || soldier.combatant.has(Status::Petrify);
        let has_lain = self.is_down
            && self.clip == self.own.clip_for("down")
            && self.tick > self.own.clip_length(&self.clip).min(200.0) + 10.0;
        self.opacity = (self.opacity
            + ticks / 14.0 * if soldier.arrives.is_some() || has_lain { -1.0 } else { 1.0 })
        .clamp(0.0, 1.0);
        self.lift =
            (self.lift + ticks * if soldier.is_aloft() { 22.0 } else { -40.0 }).clamp(0.0, ALOFT);
        self.hp.follow(hp_share(soldier), ticks / 60.0);
        if self.busy <= 0.0 || self.is_down {
            self.wear(&Rc::clone(&self.own));
            if self.clip != self.own.clip_for(wanted) {
                self.tick = if self.clip.is_empty() && !self.is_down { self.tick } else { 0.0 };
                self.clip = self.own.clip_for(wanted).to_owned();
            }
        }
        let ticks = if is_still { 0.0 } else { ticks };
        self.tick += ticks;
        let facing = if way.x == 0.0 { self.animator.figure().facing } else { way.x.signum() };
        let feet = field.project(self.place()) - vec2(0.0, self.lift);
        self.animator.advance(
            Motion { clip: &self.clip, tick: self.tick, timing: None, feet, facing, slope: None },
            ticks,
        )
    }

    /// Where a part of its puppet is, and the way that it faces.
    pub fn locate(&self, part: &str, field: &IsometricView) -> (Vec2, f32) {
        let figure = self.figure(field);
        (figure.locate(part).unwrap_or(figure.feet), figure.facing)
    }

    pub fn face(&self, field: &IsometricView) -> Option<Rect> {
        self.puppet.face(&self.figure(field)).filter(|_| self.opacity > 0.0 && !self.is_down)
    }

    fn figure(&self, field: &IsometricView) -> crate::app::puppet::Figure {
        let mut figure = self.animator.figure().clone();
        figure.size = Self::size_of(&self.soldier) * field.scale;
        figure
    }

    /// On the ground: a ring in its side's colour, with a point the way that it faces.
    fn draw_base(&self, gfx: &mut Gfx, field: &IsometricView) {
        let (at, tiles, ramp) =
            (field.project(self.place()), f32::from(self.soldier.size()), colours(&self.soldier));
        let ring = field.diamond(at, tiles - 0.3);
        gfx.polygon(&ring, INK.with_alpha(0.3));
        gfx.outline(&ring, 1.6, ramp.base);
        let (ahead, aside) =
            (field.way(self.soldier.facing), field.way(self.soldier.facing.turned(1)));
        let edge = at + ahead * (tiles / 2.0 - 0.17);
        let arrow = [edge + ahead * 0.34, edge + aside * 0.27, edge - aside * 0.27];
        gfx.outline(&arrow, 2.4, INK);
        gfx.polygon(&arrow, GOLD);
    }

    pub fn draw(&self, gfx: &mut Gfx, field: &IsometricView, rim: Option<Color>) {
        if self.opacity <= 0.0 {
            return;
        }
        if !self.is_down {
            gfx.faded(self.opacity, |gfx| self.draw_base(gfx, field));
        }
        let (figure, combatant) = (self.figure(field), &self.soldier.combatant);
        let looks = combatant
            .conditions()
            .iter()
            .filter_map(|held| combatant.content().status_looks.get(&held.status.id())?.wash);
        let wash = looks.map(|tint| Color::from(tint.0)).max_by(|a, b| a.a.total_cmp(&b.a));
        let paint = match (jolt(self.struck, 12.0), wash) {
            (0.0, Some(wash)) => Paint::flash(wash.with_alpha(1.0), wash.a),
            (flash, _) => Paint::flash(WHITE, 0.8 * flash),
        };
        gfx.faded(self.opacity, |gfx| {
            rim.inspect(|&colour| self.puppet.draw_rim(gfx, &figure, 1.3, colour));
            self.puppet.draw(gfx, &figure, paint);
        });
    }

    /// Over everything: itself if a tile hides it, its HP, and its statuses.
    pub fn draw_signs(&self, gfx: &mut Gfx, theme: &Theme, field: &IsometricView, age: f32) {
        if self.is_down || self.opacity <= 0.0 {
            return;
        }
        if field.is_hidden(self.place()) {
            gfx.faded(0.6, |gfx| self.draw_base(gfx, field));
            self.puppet.draw(
                gfx,
                &self.figure(field),
                Paint::flash(colours(&self.soldier).light, 0.2),
            );
        }
        let (feet, tiles) = (field.project(self.place()), f32::from(self.soldier.size()));
        let ramp = if self.soldier.side == Side::Foes { RED } else { GREEN };
        Gauge::new(
            Rect::new(feet.x - 11.0 * tiles, feet.y + 4.0 + 4.0 * tiles, 22.0 * tiles, 2.6),
            ramp,
        )
        .draw(gfx, self.hp);
        let (marks, head) = (
            StatusBadge::all_on(&self.soldier.combatant, None),
            feet - vec2(0.0, self.height(field) + 3.0),
        );
        let shown = &marks[..marks.len().min(4)];
        gfx.transformed(placed(head, 0.0, 0.55), |gfx| {
            theme.marks(
                gfx,
                shown,
                vec2(-StatusBadge::PITCH * (shown.len() as f32 - 1.0) / 2.0, 0.0),
                4,
                Vec2::ONE,
            );
        });
        if self.soldier.is_guarding {
            theme.draw(gfx, Art::Guard, placed(feet + vec2(-17.0 * tiles, 6.0), 0.0, 0.9), WHITE);
        }
        if self.soldier.cast.is_some() {
            let size = 0.9 + 0.25 * pulse(age, 1.5);
            theme.draw(
                gfx,
                Art::TierMagical,
                placed(feet + vec2(17.0 * tiles, 6.0), age, size),
                WHITE,
            );
        }
    }
}
