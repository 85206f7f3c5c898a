//! Finds a body somewhere to be: out of a solid, back from a pit, or at the end of a leap.
//!
//! Invariant: a place that is found here is between the walls, and inside nothing solid.

use super::{ArenaTerrain, Mover, Surface, SurfaceShape};
use crate::action::body::KinematicBody;
use crate::base::{Length, Point, Rect};
use crate::content::limits::SWITCH_WARNING;
use crate::content::{Piece, PieceKind};

/// How far in from an edge a body is put.
const INSET: Length = Length::units(16);
/// The furthest that a body is pushed out of a solid. Any deeper, and it has been crushed.
const FURTHEST_PUSH: Length = Length::units(48);

impl ArenaTerrain {
    fn has_room(&self, body: Rect, mover: Mover) -> bool {
        let walls = self.arena.walls;
        walls.contains(body.left) && walls.contains(body.right) && !self.buries(body, mover)
    }

    /// Pushes a body out of whatever has moved into it, by the shortest way. Returns whether it is free.
    pub fn push_out(&self, body: &mut KinematicBody, mover: Mover) -> bool {
        let area = body.area();
        if !self.buries(area, mover) {
            return true;
        }
        let near = self.surfaces(mover).filter(|solid| solid.buries(area.grown(FURTHEST_PUSH)));
        let ways = near.flat_map(|solid| {
            let [up, down] = [solid.top_under(area) - area.bottom, solid.area.bottom - area.top];
            let [left, right] = [solid.area.left - area.right, solid.area.right - area.left];
            let zero = Length::ZERO;
            [(zero, up), (left, zero), (right, zero), (zero, down)].map(|(x, y)| Point::new(x, y))
        });
        let is_free = |way: &Point| {
            way.magnitude() <= FURTHEST_PUSH && self.has_room(area.shifted(*way), mover)
        };
        let way = ways.filter(is_free).min_by_key(|way| way.magnitude());
        body.feet = body.feet + way.unwrap_or_default();
        way.is_some()
    }

    /// Whether a body can stand on `surface` for some time and come to no harm.
    pub fn is_safe(&self, body: Rect, surface: &Surface) -> bool {
        let lasts = surface.piece.is_none_or(|piece| {
            self.arena.pieces[piece].crumbles.is_none()
                && self.arena.pieces[piece].pulses.is_none()
                && !self.state(piece).flips_within(SWITCH_WARNING)
        });
        lasts && surface.shape != SurfaceShape::Water && !self.hurts(body, SWITCH_WARNING)
    }

    /// Whether a hero could stand where she is for ever: on still ground that stays, and
    /// clear of all that ever hurts her or carries her off.
    pub fn is_restful(&self, body: &KinematicBody) -> bool {
        let Some(surface) = self.support_of(body).filter(|_| body.grounded) else { return false };
        let is_fixed = surface.piece.map(|piece| &self.arena.pieces[piece]).is_none_or(|piece| {
            let is_plain = piece.name.is_none() && piece.kind != PieceKind::Breakable;
            is_plain && piece.period().is_none() && piece.crumbles.is_none() && piece.belt.0 == 0
        });
        let unsettles = |piece: &Piece| {
            let carries = matches!(piece.kind, PieceKind::Wind(..) | PieceKind::Spring(_));
            piece.harm().is_some() || carries
        };
        let around = Rect { bottom: body.feet.y, ..body.area().grown(INSET / 2) };
        is_fixed
            && surface.shape != SurfaceShape::Water
            && (surface.area.left..=surface.area.right).contains(&body.feet.x)
            && !self.pieces().any(|(piece, _)| unsettles(piece) && piece.extent().overlaps(around))
    }

    /// Where a body of this `shape` can stand: straight under `place`, or else as near to it as can
    /// be. A hero is given safe ground if there is any.
    pub fn footing_near(&self, place: Point, shape: Rect, mover: Mover) -> Option<Point> {
        let is_wary = mover.is_hero();
        let stand = |x: Length, surface: &Surface| {
            let top = surface.top_under(shape.shifted(Point::new(x, Length::ZERO)));
            let body = shape.shifted(Point::new(x, top));
            let is_over_it = (surface.area.left..=surface.area.right).contains(&x);
            (is_over_it && self.has_room(body, mover))
                .then(|| (is_wary && !self.is_safe(body, surface), Point::new(x, top)))
        };
        let under = self.ground_under(shape.shifted(place), mover);
        match under.and_then(|(_, surface)| stand(place.x, &surface)) {
            Some((false, feet)) => return Some(feet),
            _ if !self.has_pieces() => return Some(Point::new(place.x, Length::ZERO)),
            _ => {}
        }

        let walls = self.arena.walls;
        let mut xs = vec![place.x, walls.0.length() - shape.left, walls.1.length() - shape.right];
        for (_, state) in self.pieces() {
            xs.extend([
                state.area.left - shape.right - INSET,
                state.area.right - shape.left + INSET,
            ]);
        }
        let places = self.surfaces(mover).flat_map(|surface| {
            let (Rect { left, right, .. }, middle) = (surface.area, surface.area.centre().x);
            let inset = INSET.max(shape.right / 2);
            let (first, last) = ((left + inset).min(middle), (right - inset).max(middle));
            let within = xs.iter().filter(move |&&x| first < x && x < last).copied();
            within.chain([first, last]).filter_map(move |x| stand(x, &surface))
        });
        let best = places.min_by_key(|&(is_risky, feet)| (is_risky, (feet - place).magnitude()));
        best.map(|(_, feet)| feet)
    }
}
