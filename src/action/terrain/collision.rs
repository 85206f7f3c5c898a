//! Moves one body against the terrain. Heroes, foes and the bots' idea of themselves all use it.
//!
//! Invariant: a body never moves into a wall or into anything that is solid to it. Each axis is
//! swept, so no speed can tunnel through. A wall that closes in on a body shoves it out.

use super::{ArenaTerrain, DRAUGHT, Feature, Mover, Surface, SurfaceShape};
use crate::action::body::KinematicBody;
use crate::base::{Facing, Length, Point, Rect};
use crate::content::PieceKind;

/// How far a wall moves a body that is inside it, each tick.
const SHOVE: Length = Length::units(6);
/// How fast water lifts her, and how quickly an updraught speeds her up, in a tick.
const BUOYANCY: Length = Length::units(3);
const LIFT: Length = Length::units(1);

fn across(x: Length) -> Point {
    Point::new(x, Length::ZERO)
}

impl ArenaTerrain {
    /// Takes a body along with whatever moved under it on the last [`advance`](Self::advance).
    pub fn carry(&self, body: &mut KinematicBody, mover: Mover) {
        let (area, mut ride) = (body.area(), None::<Point>);
        if !self.is_near(area.grown(Length::from_steps(1)), Feature::Motion) {
            return;
        }
        for (surface, moved) in self.surfaces_in_motion(mover) {
            let before = Surface { area: surface.area.shifted(Point::ZERO - moved), ..surface };
            if !before.area.shares_width(area) {
                continue;
            }
            let top = before.top_under(area);
            let is_ridden = body.grounded && before.supports(area);
            let is_scooped = (top..top + moved.y).contains(&area.bottom);
            let by = Point::new(
                if is_ridden { moved.x } else { Length::ZERO },
                top + moved.y - area.bottom,
            );
            if (is_ridden || is_scooped) && ride.is_none_or(|other| by.y > other.y) {
                ride = Some(by);
            }
        }
        if let Some(by) = ride {
            body.feet.y += by.y;
            let slid = area.shifted(by);
            match body.held_by_walls(body.feet.x + by.x, &self.arena) == body.feet.x + by.x {
                true if !self.buries(slid, mover) => body.feet.x += by.x,
                _ => {}
            }
        }
    }

    /// Moves a body by its velocity, and by a `drift` across that does not change its velocity.
    pub fn sweep(&self, body: &mut KinematicBody, mover: Mover, mut drift: Length) {
        if self.has_pieces() && matches!(mover, Mover::Hero(_)) {
            drift += self.blow_and_float(body) + self.belt_under(body);
        }
        if drift != Length::ZERO {
            self.move_across(body, drift, mover);
        }
        if !self.move_across(body, body.velocity.x, mover) {
            body.velocity.x = Length::ZERO;
        }
        if body.velocity.y > Length::ZERO {
            self.move_up(body, mover);
        } else {
            self.move_down(body, mover);
        }
    }

    /// Applies updraughts and buoyancy, and returns how far the wind carries her across.
    fn blow_and_float(&self, body: &mut KinematicBody) -> Length {
        let (own, mut drift) = (body.area(), Length::ZERO);
        let feature = if self.is_near(own, Feature::Wind) { Feature::Wind } else { Feature::Water };
        for (piece, area) in self.touching(own, feature) {
            let rising = &mut body.velocity.y;
            match piece.kind {
                PieceKind::Wind(across, up) => {
                    drift += across.per_tick();
                    if up.0 > 0 && *rising < up.per_tick() {
                        *rising = rising.approach(up.per_tick(), LIFT);
                    }
                }
                PieceKind::Water if own.bottom < area.top - DRAUGHT => {
                    *rising = (*rising).max(BUOYANCY.min(area.top - DRAUGHT - own.bottom));
                }
                _ => {}
            }
        }
        drift
    }

    /// Returns whether it went the whole way.
    pub fn move_across(&self, body: &mut KinematicBody, by: Length, mover: Mover) -> bool {
        let (start, most) = (body.area(), by.abs().max(SHOVE));
        let wanted =
            (body.held_by_walls(body.feet.x + by, &self.arena) - body.feet.x).clamp(-most, most);
        if wanted == Length::ZERO {
            return by == Length::ZERO;
        }
        // A ramp that it walks onto lifts it first, so that it clears whatever the ramp leads up to.
        let climbs = |surface: &Surface| match surface.shape {
            SurfaceShape::Ramp(_) => surface.top_under(start) <= start.bottom,
            _ => false,
        };
        let lift_at = |shift: Length| {
            let there = start.shifted(across(shift));
            let ramps = self.surfaces(mover).filter(|ramp| climbs(ramp) && ramp.buries(there));
            ramps.map(|ramp| ramp.top_under(there) - start.bottom).max().unwrap_or_default()
        };
        let lift = if self.has(Feature::Ramp) { lift_at(wanted) } else { Length::ZERO };
        let (area, mut shift) = (start.shifted(Point::new(Length::ZERO, lift)), wanted);
        self.surfaces(mover).for_each(|surface| {
            let block = surface.area;
            if surface.is_solid()
                && block.bottom < area.top
                && area.bottom < block.top
                && !climbs(&surface)
            {
                shift = match block.left >= area.right {
                    true => shift.min(block.left - area.right),
                    false => shift.max(block.right - area.left),
                };
            }
        });
        let mut step = across(shift);
        if self.has_pieces() {
            step.y = if shift == wanted { lift } else { lift_at(shift) };
            let there = start.shifted(step);
            let is_over_edge = matches!(mover, Mover::Walker { .. }) && body.grounded && {
                let toes = across(
                    Facing::toward(Length::ZERO, shift).map_or(shift, |way| way.forward(SHOVE)),
                );
                let sole = Rect::standing(SHOVE, SHOVE).shifted(there.feet() + toes);
                // On a ramp its middle is above the ground by up to half its width.
                !self.ground_under(sole, mover).is_some_and(|(top, surface)| match surface.shape {
                    SurfaceShape::Ramp(_) => true,
                    _ => top == there.bottom || self.is_on_ramp(start, mover),
                })
            };
            if shift.abs() > wanted.abs() || is_over_edge || self.buries(there, mover) {
                return false;
            }
            // It keeps to a ramp on the way down.
            if self.has(Feature::Ramp)
                && body.grounded
                && body.velocity.y <= Length::ZERO
                && let Some((top, surface)) = self.ground_under(there, mover)
                && there.bottom - top <= shift.abs() + Length::from_steps(1)
                && (matches!(surface.shape, SurfaceShape::Ramp(_)) || self.is_on_ramp(start, mover))
            {
                step.y = top - start.bottom;
            }
        }
        body.feet = body.feet + step;
        shift == by
    }

    fn is_on_ramp(&self, body: Rect, mover: Mover) -> bool {
        self.surfaces(mover)
            .any(|surface| matches!(surface.shape, SurfaceShape::Ramp(_)) && surface.supports(body))
    }

    fn ceiling(&self, area: Rect, rise: Length, mover: Mover) -> Option<Rect> {
        let swept = Rect { top: area.top + rise, ..area };
        let above = self.surfaces(mover).filter(|surface| surface.buries(swept));
        above.map(|surface| surface.area).min_by_key(|block| block.bottom)
    }

    fn move_up(&self, body: &mut KinematicBody, mover: Mover) {
        let (area, rise) = (body.area(), body.velocity.y);
        body.grounded = false;
        let Some(ceiling) = self.ceiling(area, rise, mover) else {
            return body.feet.y += rise;
        };
        let slips_round = |&shift: &Length| {
            let x = body.feet.x + shift;
            matches!(mover, Mover::Hero(correction) if shift.abs() <= correction)
                && body.held_by_walls(x, &self.arena) == x
                && self.ceiling(area.shifted(across(shift)), rise, mover).is_none()
        };
        match [ceiling.left - area.right, ceiling.right - area.left].into_iter().find(slips_round) {
            Some(shift) => body.feet = body.feet + Point::new(shift, rise),
            None => {
                body.feet.y += ceiling.bottom - area.top;
                body.velocity.y = Length::ZERO;
            }
        }
    }

    fn move_down(&self, body: &mut KinematicBody, mover: Mover) {
        let ground = self.ground_under(body.area(), mover).map(|(top, _)| top);
        body.feet.y += body.velocity.y;
        body.grounded = ground.is_some_and(|top| body.feet.y <= top);
        if let Some(top) = ground.filter(|_| body.grounded) {
            (body.feet.y, body.velocity.y) = (top, Length::ZERO);
        }
    }
}
