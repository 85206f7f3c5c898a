//! Moves bodies by their velocity, against the floor, the walls, platforms and blocks.
//!
//! Invariant: a body never moves into a wall, the floor or a block that is solid to it. Each axis
//! is swept, so no speed can tunnel through. A wall that closes in on a body shoves it out.

use std::sync::Arc;

use hecs::World;

use super::context::Context;
use super::fighter::{Fighter, FighterRow};
use super::{Happening, Side};
use crate::base::{Facing, Length, Point, Rect};
use crate::content::{Arena, Units};

/// How far a wall moves a body that is inside it, each tick.
const SHOVE: Length = Length::units(6);

#[derive(Clone, Debug)]
pub(super) struct KinematicBody {
    pub feet: Point,
    pub velocity: Point,
    pub facing: Facing,
    pub grounded: bool,
    /// Relative to the feet.
    pub shape: Rect,
}

impl KinematicBody {
    pub fn standing(x: Units, looking_at: Units, shape: Rect) -> Self {
        Self {
            feet: Point::new(x.length(), Length::ZERO),
            velocity: Point::ZERO,
            facing: Facing::toward(x.length(), looking_at.length()).unwrap_or(Facing::Right),
            grounded: true,
            shape,
        }
    }

    pub fn area(&self) -> Rect {
        self.shape.shifted(self.feet)
    }

    pub fn face(&mut self, x: Length) {
        self.facing = Facing::toward(self.feet.x, x).unwrap_or(self.facing);
    }

    /// The nearest place to `x` at which the body is between the walls.
    pub fn held_by_walls(&self, x: Length, arena: &Arena) -> Length {
        x.min(arena.walls.1.length() - self.shape.right)
            .max(arena.walls.0.length() - self.shape.left)
    }

    /// Changes the body's shape. If it then overlaps a block, it moves to the hero's start.
    pub fn reshape(&mut self, shape: Rect, arena: &Arena) {
        self.shape = shape;
        self.feet.x = self.held_by_walls(self.feet.x, arena);
        if blocks(arena).any(|block| block.overlaps(self.area())) {
            *self = Self::standing(arena.hero_start, arena.boss_start, shape);
        }
    }

    pub fn is_on_thin_platform(&self, arena: &Arena) -> bool {
        let under = |ledge: &Rect| ledge.top == self.feet.y && shares_width(*ledge, self.area());
        self.grounded
            && platforms(arena).any(|ledge| under(&ledge))
            && !blocks(arena).any(|block| under(&block))
    }
}

fn blocks(arena: &Arena) -> impl Iterator<Item = Rect> {
    arena.blocks.iter().map(|block| block.rect())
}

fn platforms(arena: &Arena) -> impl Iterator<Item = Rect> {
    arena.platforms.iter().map(|platform| {
        let top = platform.top.length();
        Rect { left: platform.x.0.length(), right: platform.x.1.length(), bottom: top, top }
    })
}

fn shares_width(a: Rect, b: Rect) -> bool {
    a.left < b.right && b.left < a.right
}

/// The parts of the arena that one body collides with. Foes ignore platforms and blocks.
struct ArenaTerrain<'a> {
    arena: &'a Arena,
    has_ledges: bool,
    corner_correction: Length,
}

pub(super) fn travel(world: &mut World, context: &mut Context) {
    let (rules, arena) = (Arc::clone(&context.rules), Arc::clone(&context.progress.arena));
    for FighterRow { body, fighter, .. } in Fighter::in_order(world) {
        let terrain = ArenaTerrain {
            arena: &arena,
            has_ledges: fighter.side == Side::Party,
            corner_correction: rules.tuning.feel.corner_correction.length(),
        };
        let was_grounded = body.grounded;
        terrain.move_across(body);
        if body.velocity.y > Length::ZERO {
            terrain.move_up(body);
        } else {
            terrain.move_down(body);
        }
        if body.grounded && !was_grounded {
            context.announce(Happening::TouchedDown(fighter.side), body.feet, body.facing);
            fighter.touch_down();
        }
    }
}

impl ArenaTerrain<'_> {
    fn blocks(&self) -> impl Iterator<Item = Rect> {
        blocks(self.arena).filter(|_| self.has_ledges)
    }

    fn move_across(&self, body: &mut KinematicBody) {
        let area = body.area();
        let most = body.velocity.x.abs().max(SHOVE);
        let goal = body.held_by_walls(body.feet.x + body.velocity.x, self.arena);
        let mut shift = (goal - body.feet.x).clamp(-most, most);
        for block in
            self.blocks().filter(|block| block.bottom < area.top && area.bottom < block.top)
        {
            shift = if block.left >= area.right {
                shift.min(block.left - area.right)
            } else {
                shift.max(block.right - area.left)
            };
        }
        body.feet.x += shift;
        if shift != body.velocity.x {
            body.velocity.x = Length::ZERO;
        }
    }

    fn ceiling(&self, area: Rect, rise: Length) -> Option<Rect> {
        let swept = Rect { top: area.top + rise, ..area };
        self.blocks().filter(|block| block.overlaps(swept)).min_by_key(|block| block.bottom)
    }

    fn move_up(&self, body: &mut KinematicBody) {
        let (area, rise) = (body.area(), body.velocity.y);
        body.grounded = false;
        let Some(ceiling) = self.ceiling(area, rise) else {
            return body.feet.y += rise;
        };
        let slips_round = |&shift: &Length| {
            let x = body.feet.x + shift;
            shift.abs() <= self.corner_correction
                && body.held_by_walls(x, self.arena) == x
                && self.ceiling(area.shifted(Point::new(shift, Length::ZERO)), rise).is_none()
        };
        match [ceiling.left - area.right, ceiling.right - area.left].into_iter().find(slips_round) {
            Some(shift) => body.feet = body.feet + Point::new(shift, rise),
            None => {
                body.feet.y += ceiling.bottom - area.top;
                body.velocity.y = Length::ZERO;
            }
        }
    }

    fn move_down(&self, body: &mut KinematicBody) {
        let area = body.area();
        let ledges = self.blocks().chain(platforms(self.arena).filter(|_| self.has_ledges));
        let below = ledges.filter(|ledge| ledge.top <= area.bottom && shares_width(*ledge, area));
        let ground = below.map(|ledge| ledge.top).fold(Length::ZERO, Length::max);
        body.feet.y = ground.max(body.feet.y + body.velocity.y);
        body.grounded = body.feet.y == ground;
        if body.grounded {
            body.velocity.y = Length::ZERO;
        }
    }
}
