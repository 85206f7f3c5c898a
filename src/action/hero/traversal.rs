//! Getting about by more than running and jumping: ladders, and each hero's own way.
//!
//! These work on a bare body, so that a bot's idea of its hero follows the same rules as the hero.

use super::Agility;
use crate::action::body::KinematicBody;
use crate::action::{ArenaTerrain, Button, DRAUGHT, Input, Mover};
use crate::base::{Facing, Length, Point, Rect, Ticks};
use crate::content::{HeroMovement, LOWEST_GROUND, PieceKind, Traversal, Tuning};

/// The percent of her running speed at which she climbs.
const CLIMBING_PERCENT: i32 = 65;
/// How far she moves toward the middle of a ladder in a tick.
const CENTRING: Length = Length::units(2);
/// How far under the top of a rope her feet stop.
const ROPE_END: Length = Length::units(40);
/// How long after leaving a wall she can still jump off it, and for how long that jump carries her.
const WALL_GRACE: Ticks = 7;
const WALL_KICK: Ticks = 9;
/// What reaches no higher than this above her feet is no wall.
const KERB: Length = Length::units(2);
/// How fast a diver who does not steer drifts up, and how quickly he changes speed, in a tick.
const DRIFT_UP: Length = Length::from_steps(128);
const STROKE: Length = Length::from_steps(64);

/// What holds her up, when gravity does not have her.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Support {
    Ladder,
    /// She is under it.
    Water,
}

/// A jump that needs no ground.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AirJump {
    Second,
    /// Off the wall on this side.
    Wall(Facing),
}

impl Agility {
    pub fn mover(&self, tuning: &Tuning) -> Mover {
        match self.support {
            Some(Support::Water) => Mover::Diver,
            _ => Mover::Hero(tuning.feel.corner_correction.length()),
        }
    }

    /// The jump that a press would give her in the air. Just above the ground there is none, so that
    /// an early press still becomes a whole jump as she lands.
    pub fn air_jump(
        &self,
        body: &KinematicBody,
        terrain: &ArenaTerrain,
        (movement, tuning): (&HeroMovement, &Tuning),
    ) -> Option<AirJump> {
        let jump = match movement.traversal? {
            _ if body.grounded || self.coyote > 0 || self.support.is_some() => return None,
            Traversal::SecondJump { .. } if self.has_second_jump => AirJump::Second,
            Traversal::WallJump { .. } => AirJump::Wall(self.wall?.0),
            _ => return None,
        };
        let falls = -body.velocity.y * tuning.feel.buffer.cast_signed();
        let ground = terrain.ground_under(body.area(), Mover::HERO);
        ground.is_none_or(|(top, _)| body.feet.y - top > falls).then_some(jump)
    }

    pub fn jump_in_air(
        &mut self,
        jump: AirJump,
        body: &mut KinematicBody,
        movement: &HeroMovement,
    ) {
        match (jump, movement.traversal) {
            (AirJump::Second, Some(Traversal::SecondJump { jump, jump_hold })) => {
                (body.velocity.y, self.jump_hold) = (jump.per_tick(), jump_hold);
                self.has_second_jump = false;
            }
            (AirJump::Wall(side), Some(Traversal::WallJump { away, .. })) => {
                body.facing = side.opposite();
                body.velocity =
                    Point::new(body.facing.forward(away.per_tick()), movement.jump.per_tick());
                (self.jump_hold, self.knocked) = (movement.jump_hold, WALL_KICK);
                (self.wall, self.last_wall) = (None, Some(side));
            }
            _ => {}
        }
    }

    /// Whether she has slid on a wall, or jumped off one, and is yet to land.
    pub fn is_on_walls(&self) -> bool {
        self.wall.is_some() || self.last_wall.is_some()
    }

    /// Whether she is against a wall on this tick.
    pub fn is_sliding(&self) -> bool {
        self.wall.is_some_and(|(_, left)| left + 1 >= WALL_GRACE)
    }

    /// Slows her fall along a wall that she pushes against, if she can jump off it.
    pub fn slide(
        &mut self,
        body: &mut KinematicBody,
        terrain: &ArenaTerrain,
        movement: &HeroMovement,
        held: Input,
    ) {
        let Some(Traversal::WallJump { slide, .. }) = movement.traversal else { return };
        let Some(side) = held.direction().filter(|&side| self.last_wall != Some(side)) else {
            return;
        };
        let beside = Point::new(side.forward(Length::units(1)), Length::ZERO);
        let chest = Rect { bottom: body.feet.y + KERB, ..body.area() }.shifted(beside);
        if !body.grounded && terrain.buries(chest, Mover::Flier) {
            self.wall = Some((side, WALL_GRACE));
            body.velocity.y = body.velocity.y.max(-slide.per_tick());
        }
    }

    /// Takes hold of a ladder or goes under water, if `held` asks for that, and moves her there.
    /// Returns whether either has her.
    pub fn climb_or_dive(
        &mut self,
        body: &mut KinematicBody,
        terrain: &ArenaTerrain,
        movement: &HeroMovement,
        held: Input,
    ) -> bool {
        self.support = if self.climb(body, terrain, movement, held) {
            Some(Support::Ladder)
        } else {
            self.dive(body, terrain, movement, held).then_some(Support::Water)
        };
        self.support.is_some()
    }

    fn climb(
        &mut self,
        body: &mut KinematicBody,
        terrain: &ArenaTerrain,
        movement: &HeroMovement,
        held: Input,
    ) -> bool {
        let (rise, has_hold) = (held.rise(), self.support == Some(Support::Ladder));
        let wants_to = has_hold || rise > 0 || (rise < 0 && body.grounded);
        let Some((piece, area)) = wants_to.then(|| terrain.ladder_at(body.area())).flatten() else {
            return false;
        };
        let speed = movement.run.per_tick() * CLIMBING_PERCENT / 100;
        let top = if piece.kind == PieceKind::Rope { area.top - ROPE_END } else { area.top };
        // She does not catch hold in the middle of a jump up it, nor stay on at the top of a ladder.
        let is_past = body.feet.y > top || (body.feet.y == area.top && rise >= 0);
        if is_past || (!has_hold && body.velocity.y > speed) {
            body.velocity.y = if has_hold { Length::ZERO } else { body.velocity.y };
            return false;
        }
        if body.grounded && rise <= 0 && !(rise < 0 && terrain.drop_through(body)) {
            return false;
        }
        let across = (area.centre().x - body.feet.x).clamp(-CENTRING, CENTRING);
        body.velocity = Point::new(across, (speed * rise).min(top - body.feet.y));
        (body.grounded, self.jump_hold, self.knocked) = (false, 0, 0);
        true
    }

    fn dive(
        &mut self,
        body: &mut KinematicBody,
        terrain: &ArenaTerrain,
        movement: &HeroMovement,
        held: Input,
    ) -> bool {
        let Some(Traversal::Dive { speed }) = movement.traversal else { return false };
        let (rise, is_under) = (held.rise(), self.support == Some(Support::Water));
        let wants_to = is_under || (rise < 0 && body.velocity.y <= Length::ZERO);
        let Some(water) = wants_to.then(|| terrain.water_round(body.area())).flatten() else {
            return false;
        };
        let (afloat, bed) = (water.top - DRAUGHT, water.bottom.max(Length::units(LOWEST_GROUND)));
        if afloat <= bed || (body.feet.y >= afloat && rise >= 0) {
            return false;
        }
        let speed = speed.per_tick();
        let across = held.direction().map_or(Length::ZERO, |way| way.forward(speed));
        let up = body.velocity.y.approach(if rise == 0 { DRIFT_UP } else { speed * rise }, STROKE);
        body.velocity =
            Point::new(body.velocity.x.approach(across, STROKE), up.max(bed - body.feet.y));
        (body.grounded, self.jump_hold, self.coyote) = (false, 0, 0);
        true
    }
}

impl Input {
    /// Left and right together cancel out.
    pub(crate) fn direction(self) -> Option<Facing> {
        match (self.holds(Button::Left), self.holds(Button::Right)) {
            (true, false) => Some(Facing::Left),
            (false, true) => Some(Facing::Right),
            _ => None,
        }
    }

    /// 1 for up, and -1 for down.
    fn rise(self) -> i32 {
        i32::from(self.holds(Button::Up)) - i32::from(self.holds(Button::Down))
    }
}
