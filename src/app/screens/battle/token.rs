//! A soldier as it is drawn, which lags behind the rules while their events are shown.

use std::collections::VecDeque;
use std::rc::Rc;

use macroquad::prelude::{Color, FloatExt, Rect, Vec2, WHITE, vec2};

use super::board::{SHARPEST, VEILED};
use super::isometric::{IsometricView, Spot};
use super::signs;
use crate::app::easing::{ease_out, jolt, span};
use crate::app::gfx::{ArtError, Gfx, Paint};
use crate::app::puppet::{Animator, Costume, Figure, LoadedPuppet, Motion};
use crate::app::ui::Level;
use crate::app::ui::palette::{BLUE, GREEN, RED, Ramp};
use crate::combat::{Side, Tier};
use crate::content::presentation::puppet::ClipCue;
use crate::content::{Content, Skill, Stat, Status};
use crate::tactics::Soldier;

/// The room for a unit of one tile as it stands idle, and the most that its puppet is scaled by.
const ROOM: Vec2 = vec2(44.0, 39.0);
const LARGEST: f32 = 0.7;
/// How far a blow takes it toward its target, in tiles.
const LUNGE: f32 = 0.3;
/// Ticks for a step from one tile to the next.
pub const STEP: f32 = 10.0;
/// How far above its tile a jumper hangs, in view units.
const ALOFT: f32 = 420.0;

/// A puppet, at the size that fits its tiles.
#[derive(Clone)]
pub struct Miniature {
    pub art: Rc<LoadedPuppet>,
    size: f32,
    height: f32,
}

impl Miniature {
    pub fn load(
        gfx: &mut Gfx,
        content: &Content,
        costume: &Costume,
        tiles: i16,
    ) -> Result<Self, ArtError> {
        // This one is dropped before anything is rasterised: it only gives the measurements.
        let draft = LoadedPuppet::load(gfx, content, costume, 1.0)?;
        let bounds = draft.bounds(&draft.frame(draft.clip_for("idle"), 0.0, None));
        let whole = vec2(bounds.w, -bounds.top()).max(Vec2::ONE);
        let size = (ROOM * f32::from(tiles) / whole).min_element().min(LARGEST);
        // Its portrait is drawn from the same art.
        let art = LoadedPuppet::load(gfx, content, costume, (size * SHARPEST).max(1.0))?;
        Ok(Self { art, size, height: whole.y * size })
    }
}

pub struct Token {
    pub soldier: Soldier,
    pub spot: Spot,
    /// Where it is yet to step, and how far it is into the step from `spot` to the first of them.
    route: VecDeque<Spot>,
    stride: f32,
    own: Miniature,
    /// Its own, or a bond's during that one's Special.
    puppet: Miniature,
    animator: Animator,
    clip: String,
    tick: f32,
    /// The ticks left of a clip that plays once.
    busy: f32,
    lift: f32,
    pub opacity: f32,
    /// From 0 to 1: how far it has faded, since it is in the way.
    pub veil: f32,
    /// The way to what it strikes, and the tick of its clip at which it does.
    lunge: Option<(Vec2, f32)>,
    pub hp: Level,
    /// Ticks since it was hit.
    struck: f32,
    pub is_down: bool,
    /// It has lain for long enough.
    is_gone: bool,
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
    pub fn new(soldier: &Soldier, puppet: &Miniature, field: &IsometricView) -> Self {
        Self {
            spot: field.spot(soldier.tile, soldier.size()),
            route: VecDeque::new(),
            stride: 0.0,
            own: puppet.clone(),
            puppet: puppet.clone(),
            animator: puppet.art.animator(),
            clip: String::new(),
            // Out of step, or they would all breathe together.
            tick: 17.0 * soldier.who as f32,
            busy: 0.0,
            lift: if soldier.is_aloft() { ALOFT } else { 0.0 },
            opacity: soldier.is_on_the_map().into(),
            veil: 0.0,
            lunge: None,
            hp: Level::at(hp_share(soldier)),
            struck: f32::INFINITY,
            is_down: !soldier.combatant.is_alive(),
            is_gone: !soldier.combatant.is_alive(),
            soldier: soldier.clone(),
        }
    }

    pub fn portrait(&self) -> &Rc<LoadedPuppet> {
        &self.own.art
    }

    pub fn size(&self) -> f32 {
        self.puppet.size
    }

    /// The clip that it has for a skill in the fights.
    pub fn clip_in_fights<'a>(&'a self, skill: &'a Skill) -> Option<&'a str> {
        Some(self.own.art.clip_of(skill)).filter(|clip| self.own.art.has_clip(clip))
    }

    /// It steps into the blow that it has just begun.
    pub fn lunge(&mut self, way: Vec2, impact: f32) {
        self.lunge = Some((way, impact));
    }

    pub fn follow(&mut self, route: impl Iterator<Item = Spot>) {
        (self.route, self.stride) = (route.collect(), 0.0);
    }

    /// Plays a clip once, as someone else if there is a `stand_in`. Returns the ticks to its impact, and its length.
    pub fn perform(&mut self, name: &str, stand_in: Option<&Miniature>) -> (f32, f32) {
        self.wear(stand_in.unwrap_or(&self.own).clone());
        let art = &self.puppet.art;
        (self.clip, self.tick, self.lunge) = (art.clip_for(name).to_owned(), 0.0, None);
        self.busy = if self.clip == "idle" { 0.0 } else { art.clip_length(&self.clip) };
        (art.impact(&self.clip).unwrap_or(12.0), self.busy)
    }

    /// It flinches in whatever it is doing, or else plays `hurt`.
    pub fn take_hit(&mut self, tier: Tier) {
        self.struck = 0.0;
        if !self.animator.flinch(tier, 1.0) {
            self.perform("hurt", None);
        }
    }

    fn wear(&mut self, puppet: Miniature) {
        if !Rc::ptr_eq(&puppet.art, &self.puppet.art) {
            (self.animator, self.puppet) = (puppet.art.animator(), puppet);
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

    pub fn height(&self) -> f32 {
        self.own.height
    }

    pub fn chest(&self, field: &IsometricView) -> Vec2 {
        field.project(self.place()) - vec2(0.0, self.height() * 0.47)
    }

    /// What a pointer can pick it by.
    pub fn body(&self, field: &IsometricView) -> Rect {
        let (width, height) = (0.55 * ROOM.x * f32::from(self.soldier.size()), self.height());
        Rect::new(-width / 2.0, -height, width, height).offset(field.project(self.place()))
    }

    /// All that it and its signs cover, at most.
    pub fn room(soldier: &Soldier, field: &IsometricView) -> Rect {
        let Vec2 { x, y } = ROOM * f32::from(soldier.size());
        let room = Rect::new(-0.4 * x, -y, 0.8 * x, y + signs::plate_drop(soldier) + 5.0);
        room.offset(field.project(field.spot(soldier.tile, soldier.size())))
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
        let down = self.own.art.clip_for("down");
        self.is_gone |= self.is_down
            && self.clip == down
            && self.tick > self.own.art.clip_length(down).min(200.0) + 10.0;
        let is_absent = soldier.arrives.is_some() || self.is_gone;
        self.opacity =
            (self.opacity + ticks / if is_absent { -14.0 } else { 14.0 }).clamp(0.0, 1.0);
        self.lift =
            (self.lift + ticks * if soldier.is_aloft() { 22.0 } else { -40.0 }).clamp(0.0, ALOFT);
        self.hp.follow(hp_share(soldier), ticks / 60.0);
        if self.busy <= 0.0 || self.is_down {
            self.wear(self.own.clone());
            if self.clip != self.own.art.clip_for(wanted) {
                self.lunge = None;
                self.tick = if self.clip.is_empty() && !self.is_down { self.tick } else { 0.0 };
                self.clip = self.own.art.clip_for(wanted).to_owned();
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
    pub fn locate(&self, part: &str) -> (Vec2, f32) {
        let figure = self.figure();
        (figure.locate(part).unwrap_or(figure.feet), figure.facing)
    }

    /// What its puppet covers, about its feet.
    #[cfg(test)]
    pub fn drawn(&self) -> Rect {
        let (art, size) = (&self.puppet.art, self.puppet.size);
        let Rect { x, y, w, h } = art.bounds(&art.frame(&self.clip, self.tick, None));
        Rect::new(x * size, y * size, w * size, h * size)
    }

    pub fn face(&self) -> Option<Rect> {
        self.puppet.art.face(&self.figure()).filter(|_| self.opacity > 0.0 && !self.is_down)
    }

    fn figure(&self) -> Figure {
        let mut figure = self.animator.figure().clone();
        figure.size = self.puppet.size;
        if let Some((way, impact)) = self.lunge {
            let out = ease_out(span(self.tick, impact - 6.0, 6.0)).min(span(self.busy, 0.0, 8.0));
            figure.feet += way * LUNGE * out;
        }
        figure
    }

    pub fn draw(&self, gfx: &mut Gfx, field: &IsometricView, rim: Option<Color>) {
        if self.opacity <= 0.0 {
            return;
        }
        if !self.is_down {
            gfx.faded(self.opacity, |gfx| signs::base(gfx, field, self));
        }
        let (figure, combatant) = (self.figure(), &self.soldier.combatant);
        let looks = combatant
            .conditions()
            .iter()
            .filter_map(|held| combatant.content().status_looks.get(&held.status.id())?.wash);
        let wash = looks.map(|tint| Color::from(tint.0)).max_by(|a, b| a.a.total_cmp(&b.a));
        let paint = match (jolt(self.struck, 12.0), wash) {
            (0.0, Some(wash)) => Paint::flash(wash.with_alpha(1.0), wash.a),
            (flash, _) => Paint::flash(WHITE, 0.8 * flash),
        };
        gfx.faded(self.opacity * 1.0.lerp(VEILED, self.veil), |gfx| {
            rim.inspect(|&colour| self.puppet.art.draw_rim(gfx, &figure, 1.0, colour));
            self.puppet.art.draw(gfx, &figure, paint);
        });
    }

    /// Its shape, over the ground that hides it.
    pub fn draw_through(&self, gfx: &mut Gfx) {
        let paint = Paint::flash(colours(&self.soldier).light, 0.2);
        gfx.faded(1.0.lerp(VEILED, self.veil), |gfx| {
            self.puppet.art.draw(gfx, &self.figure(), paint)
        });
    }
}
