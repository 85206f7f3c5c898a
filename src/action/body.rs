//! Bodies, and the passes that move them all: with the terrain, by their velocity, and back from a fall.
//!
//! Invariant: no tick ends with a body inside what is solid to it, or lost down a pit.

use super::context::{Context, Progress};
use super::fighter::FighterRow;
use super::terrain::{ArenaTerrain, Mover};
use super::world::Cast;
use super::{Happening, Side};
use crate::base::{Facing, Length, Point, Rect, Ticks};
use crate::content::{Arena, Offset, Units, Verb};

/// How long a hero who has been put back on safe ground cannot be hurt.
const RESCUE_BARRIER: Ticks = 60;

#[derive(Clone, Debug)]
pub struct KinematicBody {
    pub feet: Point,
    pub velocity: Point,
    pub facing: Facing,
    pub grounded: bool,
    /// Relative to the feet.
    pub shape: Rect,
}

impl KinematicBody {
    pub(super) fn standing(at: Offset, looking_at: Units, shape: Rect) -> Self {
        Self {
            feet: at.point(),
            velocity: Point::ZERO,
            facing: Facing::toward(at.0.length(), looking_at.length()).unwrap_or(Facing::Right),
            grounded: true,
            shape,
        }
    }

    /// At rest in the air, facing right.
    pub fn at(feet: Point, shape: Rect) -> Self {
        Self { feet, velocity: Point::ZERO, facing: Facing::Right, grounded: false, shape }
    }

    #[inline]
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

    /// Changes a hero's shape. If she then overlaps a block, she moves to her start.
    pub(super) fn reshape(&mut self, shape: Rect, terrain: &ArenaTerrain) {
        let arena = &terrain.arena;
        self.shape = shape;
        self.feet.x = self.held_by_walls(self.feet.x, arena);
        if terrain.has_pieces() {
            self.free_or_rescue(Mover::HERO, terrain);
        } else if terrain.buries(self.area(), Mover::HERO) {
            *self = Self::standing(arena.hero_place(), arena.boss_start, shape);
        }
    }

    /// Stands it on the nearest ground that has room for it, or failing that at the hero's start.
    pub(super) fn set_down(&mut self, near: Point, mover: Mover, terrain: &ArenaTerrain) {
        let near = Point::new(self.held_by_walls(near.x, &terrain.arena), near.y);
        let footing = terrain.footing_near(near, self.shape, mover);
        self.feet = footing.unwrap_or(terrain.arena.hero_place().point());
        (self.velocity, self.grounded) = (Point::ZERO, footing.is_some());
    }

    /// Pushes it out of any solid. Returns false if it is crushed, or lost down a pit.
    fn free(&mut self, mover: Mover, terrain: &ArenaTerrain) -> bool {
        let can_be_lost = mover.is_hero() || matches!(mover, Mover::Walker { .. });
        !(can_be_lost && terrain.has_lost(self.area(), mover)) && terrain.push_out(self, mover)
    }

    /// Returns whether it had to be taken somewhere else.
    fn free_or_rescue(&mut self, mover: Mover, terrain: &ArenaTerrain) -> bool {
        let needs_rescue = !self.free(mover, terrain);
        if needs_rescue {
            self.set_down(self.feet, mover, terrain);
        }
        needs_rescue
    }
}

impl FighterRow<'_> {
    pub fn mover(&self, context: &Context) -> Mover {
        match (&self.foe, &self.hero) {
            (Some(foe), _) if !self.fighter.is_under(Verb::is_trip) => foe.mover(self.fighter),
            (_, Some(hero)) => hero.agility.mover(&context.rules.tuning),
            _ => Mover::Traveller,
        }
    }
}

/// Starts the tick: the terrain moves, and takes along whoever it carries or pushes.
pub(super) fn move_terrain(cast: &mut Cast<'_>, context: &mut Context) {
    if !context.progress.terrain.has_pieces() {
        return;
    }
    context.progress.terrain.advance(1);
    for row in cast.fighters() {
        let mover = row.mover(context);
        context.progress.terrain.carry(row.body, mover);
    }
    rescue(cast, context);
}

pub(super) fn travel(cast: &mut Cast<'_>, context: &mut Context) {
    let mut pulls = Vec::new();
    // A pull draws only the hero that it is aimed at, since the other may be on any ledge.
    let staging = context.rules.setup.staging.as_ref();
    let has_decoy = staging.is_some_and(|staging| staging.variation.decoy.is_some());
    for FighterRow { body, fighter, foe, .. } in &cast.rows {
        let Some(foe) = foe.as_ref().filter(|_| !has_decoy) else { continue };
        let Some(performance) = fighter.performance() else { continue };
        for (_, verb) in performance.verbs_at(fighter.elapsed) {
            if let Verb::Pull { speed, .. } = verb {
                pulls.push((foe.quarry, body.feet.x, speed.per_tick()));
            }
        }
    }
    for row in cast.fighters() {
        let (mover, FighterRow { body, fighter, hero, .. }) = (row.mover(context), row);
        let was_grounded = body.grounded;
        let player = hero.as_ref().filter(|_| fighter.is_present()).map(|hero| hero.player);
        let pulled = pulls.iter().filter(|(quarry, ..)| Some(*quarry) == player);
        let drift =
            pulled.fold(Length::ZERO, |sum, &(_, x, speed)| sum + drag(body.feet.x, x, speed));
        context.progress.terrain.sweep(body, mover, drift);
        if fighter.side == Side::Party {
            context.progress.terrain.bear(body);
        }
        if body.grounded && !was_grounded {
            context.announce_of(
                hero.as_deref(),
                Happening::TouchedDown(fighter.side),
                body.feet,
                body.facing,
            );
            fighter.touch_down();
        }
    }
}

/// How far a `Pull` at this `speed` by a foe at `puller` moves a hero at `x`, in a tick.
pub fn drag(x: Length, puller: Length, speed: Length) -> Length {
    Facing::toward(x, puller).map_or(Length::ZERO, |way| way.forward(speed))
}

/// Frees whoever is inside a solid, and puts back on the ground whoever is crushed or has fallen out.
pub(super) fn rescue(cast: &mut Cast<'_>, context: &mut Context) {
    if !context.progress.terrain.has_pieces() {
        return;
    }
    for mut row in cast.fighters() {
        let mover = row.mover(context);
        let Progress { terrain, stage, .. } = &mut context.progress;
        if !row.body.free(mover, terrain) {
            // In a stage the nearest ground might be the far side of a gap, so she goes back.
            let footing = stage.as_ref().filter(|_| mover.is_hero()).map(|stage| stage.footing);
            footing.inspect(|&place| terrain.focus(place));
            let mover = if mover == Mover::Diver { Mover::HERO } else { mover };
            row.body.set_down(footing.unwrap_or(row.body.feet), mover, terrain);
            context.announce_of(
                row.hero.as_deref(),
                Happening::Rescued(row.fighter.side),
                row.body.feet,
                row.body.facing,
            );
            if let Some(mut hero) = row.as_hero() {
                hero.recover_footing();
                hero.fighter.raise_barrier(RESCUE_BARRIER);
            }
        }
    }
}
