//! Particle effects: what is thrown out when something happens.
//!
//! Distances are view units, with x forward and y up; times are ticks; angles are degrees
//! anticlockwise from forward. A pair that is called a range is rolled for each particle.

use serde::Deserialize;

use super::sprites::{Tint, check_pair, check_range, check_sprite_count, default_sheet};
use crate::base::Ticks;
use crate::content::{Content, Id, Item, Report, limits};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ParticleEffect {
    pub id: Id<Self>,
    #[serde(default = "default_sheet")]
    pub sheet: String,
    /// How far the camera is thrown.
    #[serde(default)]
    pub shake: f32,
    /// Drawn in this order.
    pub emitters: Vec<Emitter>,
}

/// A number of particles of one kind.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Emitter {
    /// Frames, played once over a particle's life.
    pub sprites: Vec<String>,
    pub count: u32,
    /// A range.
    pub life: (Ticks, Ticks),
    /// A range: the wait before a particle shows.
    pub delay: (Ticks, Ticks),
    pub offset: (f32, f32),
    /// Half the width and height of the box in which particles start.
    pub area: (f32, f32),
    /// A range of headings, shared out evenly among the particles.
    pub angle: (f32, f32),
    /// How far along its heading a particle starts, which keeps sparks off what was struck.
    pub radius: f32,
    /// A range, in units a tick. Below zero, particles close in.
    pub speed: (f32, f32),
    /// In units a tick, each tick. Below zero, particles rise.
    pub gravity: f32,
    /// The share of its speed that a particle loses each tick.
    pub drag: f32,
    /// The scale at birth and at death.
    pub size: (f32, f32),
    /// The share by which a particle may be smaller.
    pub vary: f32,
    /// Height over width, to lay a ring on the floor.
    pub squash: f32,
    pub turn: Orientation,
    /// The most that a particle turns in a tick, either way.
    pub spin: f32,
    pub tint: Tint,
    /// The share of its life, at the end, over which a particle fades.
    pub fade: f32,
    /// Whether it is drawn behind the fighters.
    pub behind: bool,
}

/// Which way a particle's sprite points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Orientation {
    Upright,
    Random,
    Heading,
}

impl Default for Emitter {
    fn default() -> Self {
        Self {
            sprites: Vec::new(),
            count: 1,
            life: (20, 20),
            delay: (0, 0),
            offset: (0.0, 0.0),
            area: (0.0, 0.0),
            angle: (0.0, 360.0),
            radius: 0.0,
            speed: (0.0, 0.0),
            gravity: 0.0,
            drag: 0.0,
            size: (1.0, 1.0),
            vary: 0.0,
            squash: 1.0,
            turn: Orientation::Upright,
            spin: 0.0,
            tint: Tint::NONE,
            fade: 0.3,
            behind: false,
        }
    }
}

impl Item for ParticleEffect {
    const LIST: &'static str = "effects";
    const NOUN: &'static str = "effect";

    fn id(&self) -> &Id<Self> {
        &self.id
    }

    fn check(&self, _: &Content, report: &mut Report<'_>) {
        report.range("shake", self.shake, 0.0..=8.0);
        report.up_to(limits::INGREDIENTS, "emitters", &self.emitters, Emitter::check);
    }
}

impl Emitter {
    fn check(&self, report: &mut Report<'_>) {
        check_sprite_count(&self.sprites, report);
        report.range("count", self.count, 1..=64);
        check_range(report, "life", self.life, 1..=600);
        check_range(report, "delay", self.delay, 0..=600);
        check_pair(report, "offset", self.offset, -1000.0..=1000.0);
        check_pair(report, "area", self.area, 0.0..=1000.0);
        check_range(report, "angle", self.angle, -360.0..=360.0);
        report.range("radius", self.radius, 0.0..=1000.0);
        check_range(report, "speed", self.speed, -50.0..=50.0);
        report.range("gravity", self.gravity, -5.0..=5.0);
        report.range("drag", self.drag, 0.0..=1.0);
        check_pair(report, "size", self.size, 0.0..=8.0);
        report.range("vary", self.vary, 0.0..=1.0);
        report.range("squash", self.squash, 0.0..=8.0);
        report.range("spin", self.spin, 0.0..=90.0);
        report.range("fade", self.fade, 0.0..=1.0);
    }
}

/// An effect played again and again.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Repeat {
    pub effect: Id<ParticleEffect>,
    pub every: Ticks,
}

impl Repeat {
    /// The effect, on the ticks when it plays.
    pub fn due(&self, tick: Ticks) -> Option<&Id<ParticleEffect>> {
        tick.is_multiple_of(self.every).then_some(&self.effect)
    }

    pub fn check(&self, content: &Content, report: &mut Report<'_>) {
        report.field("effect").refers(&self.effect, &content.effects);
        report.range("every", self.every, 1..=600);
    }
}
