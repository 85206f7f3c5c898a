//! Where the view looks in a stage: ahead of her across, and at the ground that she is on or is
//! falling to, so that a jump does not bob it.
//!
//! Invariant: her `sight` is always in view, as far as the stage reaches.

use macroquad::prelude::{FloatExt, Vec2, vec2};

use super::coordinates::{FLOOR, area, sign, units};
use crate::action::{Activity, Scene};
use crate::app::gfx::VIEW;

/// The height in the view at which she stands.
const FOOTLINE: f32 = 248.0;
/// How far ahead of her the middle of the view is.
const LEAD: f32 = 62.0;
/// The share of the way to its goal that the lead moves in a tick, and the view up or down.
const TURNING: f32 = 0.035;
const CLIMBING: f32 = 0.08;
const CATCHING_UP: f32 = 0.2;
/// The view goes up with her once she is this far above her last ground, as no jump takes her.
const LEAP: f32 = 84.0;
/// While she falls it looks this many ticks down. After a crouch this long, it looks this far down.
const FALL_LEAD: f32 = 12.0;
const PEEK: (u32, f32) = (24, 70.0);
/// The room that a shake needs round her sight.
const MARGIN: f32 = 8.0;

#[derive(Debug)]
pub(super) struct Scrolling {
    /// Her x at the last tick, and how far right of it the view's middle was.
    x: f32,
    lead: f32,
    /// The height that she last stood at, or has fallen or been carried to since.
    perch: f32,
    rise: f32,
}

impl Scrolling {
    pub fn new(scene: &Scene) -> Self {
        let (hero, perch) = (&scene.hero.fighter, units(scene.hero.fighter.feet.y));
        let (x, lead) = (units(hero.feet.x), LEAD * sign(hero.facing));
        Self { x, lead, perch, rise: (perch + FOOTLINE - FLOOR).max(0.0) }
    }

    /// Moves on by a tick. Returns the x at the left of the view, and how far the view has risen.
    pub fn follow(&mut self, scene: &Scene) -> Vec2 {
        let (hero, sight) = (&scene.hero.fighter, area(scene.sight()));
        let feet = scene.middle.unwrap_or(hero.feet);
        let (x, height) = (units(feet.x), units(feet.y));
        let room = scene.stage.as_ref().and_then(|stage| stage.room);
        let ahead = room.map_or(LEAD * sign(hero.facing), |room| area(room).center().x - x);
        let most = VIEW.w / 2.0 - MARGIN - (sight.right() - x).max(x - sight.left());
        self.lead = match scene.hero.agility.is_on_walls() {
            // Between two heroes there is no lead, but the view eases over when one is carried.
            _ if scene.middle.is_some() => (self.lead + self.x - x) * (1.0 - CATCHING_UP),
            // The view does not swing to and fro as she goes up a shaft.
            true => (self.lead + self.x - x).clamp(-most, most) * (1.0 - TURNING),
            false => self.lead.lerp(ahead.clamp(-most, most), TURNING),
        };
        self.x = x;

        self.perch =
            match scene.middle.is_some() || hero.grounded || scene.hero.agility.support.is_some() {
                true => height,
                false => self.perch.clamp(height - LEAP, height),
            };
        let below = match hero.activity {
            _ if scene.middle.is_some() => 0.0,
            Activity::Crouching if hero.elapsed > PEEK.0 => PEEK.1,
            _ if height == self.perch => -FALL_LEAD * units(hero.velocity.y).min(0.0),
            _ => 0.0,
        };
        let rise = self.rise.lerp(self.perch - below + FOOTLINE - FLOOR, CLIMBING);
        self.rise = rise.min(VIEW.h - MARGIN - sight.bottom()).max(MARGIN - sight.top()).max(0.0);

        let walls = scene.terrain.arena.walls;
        let (left, right) = (units(walls.0.length()), units(walls.1.length()) - VIEW.w);
        let centred = left.midpoint(right);
        let scroll = (x + self.lead - VIEW.w / 2.0).clamp(left.min(centred), right.max(centred));
        vec2(scroll, self.rise)
    }
}
