//! What there is for each kind of body to stand on, to run into and to hold.

use super::{ArenaTerrain, Feature};
use crate::action::body::KinematicBody;
use crate::base::{Facing, Length, Point, Rect};
use crate::content::{Piece, PieceKind};

/// How far under the surface a floating hero's feet are, and how deep water must be to slow her.
pub const DRAUGHT: Length = Length::units(24);
const WADING: Length = Length::units(12);
/// How far to each side of a ladder or a rope she can catch hold of it.
const GRASP: Length = Length::units(6);

/// Who is moving, which decides what it meets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mover {
    /// With the tuning's corner correction.
    Hero(Length),
    /// A hero under water, who neither floats nor meets its surface.
    Diver,
    /// A foe on its feet, or thrown off. It never walks off an edge.
    Walker { perches: bool },
    /// A flier or a shot meets only what is solid.
    Flier,
    /// A foe in a leap or a burrow meets nothing on the way but the floor.
    Traveller,
}

impl Mover {
    /// For asking where a hero can stand.
    pub const HERO: Self = Self::Hero(Length::ZERO);
    /// For asking where the ground is that marks and eruptions lie on.
    pub const GROUND: Self = Self::Walker { perches: true };

    pub fn is_hero(self) -> bool {
        matches!(self, Self::Hero(_) | Self::Diver)
    }
}

/// Something that can be stood on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Surface {
    pub area: Rect,
    pub shape: SurfaceShape,
    /// Its place among the arena's pieces, if it is one.
    pub piece: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SurfaceShape {
    Block,
    /// It rises this way.
    Ramp(Facing),
    /// Only its top edge, and only from above.
    Thin,
    /// The same, but it cannot be dropped through.
    Water,
}

impl Surface {
    /// The height of its highest point under `body`.
    #[inline]
    pub fn top_under(&self, body: Rect) -> Length {
        let SurfaceShape::Ramp(rises) = self.shape else { return self.area.top };
        let Rect { left, right, bottom, top } = self.area;
        let along = if rises == Facing::Right { body.right - left } else { right - body.left };
        let along = along.clamp(Length::ZERO, right - left);
        bottom + (top - bottom).share(along.steps().into(), (right - left).steps().into())
    }

    #[inline]
    pub fn is_solid(&self) -> bool {
        matches!(self.shape, SurfaceShape::Block | SurfaceShape::Ramp(_))
    }

    #[inline]
    pub fn buries(&self, body: Rect) -> bool {
        self.is_solid() && self.area.overlaps(body) && body.bottom < self.top_under(body)
    }

    #[inline]
    pub fn supports(&self, body: Rect) -> bool {
        self.area.shares_width(body) && self.top_under(body) == body.bottom
    }
}

impl ArenaTerrain {
    pub fn buries(&self, body: Rect, mover: Mover) -> bool {
        self.surfaces(mover).any(|surface| surface.buries(body))
    }

    /// What `body` would come down on, with the height of its feet there.
    pub fn ground_under(&self, body: Rect, mover: Mover) -> Option<(Length, Surface)> {
        let mut best: Option<(Length, Surface)> = None;
        self.surfaces(mover).filter(|surface| surface.area.shares_width(body)).for_each(
            |surface| {
                let top = surface.top_under(body);
                if top <= body.bottom && best.is_none_or(|(highest, _)| top > highest) {
                    best = Some((top, surface));
                }
            },
        );
        best
    }

    /// How far a surface went on the last tick.
    pub fn movement_of(&self, surface: &Surface) -> Point {
        surface.piece.map_or(Point::ZERO, |piece| self.state(piece).moved)
    }

    /// How far to the right a surface carries a hero in a tick, besides moving itself.
    pub fn belt_of(&self, surface: &Surface) -> Length {
        surface.piece.map_or(Length::ZERO, |piece| self.arena.pieces[piece].belt.per_tick())
    }

    /// The belt under a hero.
    pub(super) fn belt_under(&self, body: &KinematicBody) -> Length {
        if !body.grounded || !self.has(Feature::Belt) {
            return Length::ZERO;
        }
        self.support_of(body).map_or(Length::ZERO, |surface| self.belt_of(&surface))
    }

    /// What a hero stands on. Astride two things, it is the one under her middle.
    pub fn support_of(&self, body: &KinematicBody) -> Option<Surface> {
        let supports = self.surfaces(Mover::HERO).filter(|surface| surface.supports(body.area()));
        supports.min_by_key(|Surface { area, piece, .. }| {
            let across = body.feet.x.clamp(area.left, area.right) - body.feet.x;
            // A belt may be laid level with the floor.
            (across.abs(), piece.is_none())
        })
    }

    /// The ladder or rope that a hero's `body` is at, or on top of.
    pub fn ladder_at(&self, body: Rect) -> Option<(&Piece, Rect)> {
        let x = body.centre().x;
        self.present().find(|&(piece, area)| {
            piece.is_climbed()
                && (area.left - GRASP..=area.right + GRASP).contains(&x)
                && area.bottom < body.centre().y
                && body.bottom <= area.top
        })
    }

    /// The speed of the strongest spring that `body` touches.
    pub fn spring_at(&self, body: Rect) -> Option<Length> {
        let touched =
            self.touching(body, Feature::Spring).filter_map(|(piece, _)| match piece.kind {
                PieceKind::Spring(speed) => Some(speed.per_tick()),
                _ => None,
            });
        touched.max()
    }

    /// Lets a hero fall through the thin platform that she stands on, if she stands on nothing else.
    pub fn drop_through(&self, body: &mut KinematicBody) -> bool {
        let area = body.area();
        let supports = || self.surfaces(Mover::HERO).filter(|surface| surface.supports(area));
        let sinks = supports().map(|surface| self.movement_of(&surface).y).min();
        let is_thin =
            body.grounded && supports().all(|surface| surface.shape == SurfaceShape::Thin);
        let Some(sinks) = sinks.filter(|_| is_thin) else { return false };
        body.feet.y += Length::from_steps(-1);
        body.velocity.y += sinks.min(Length::ZERO) * 2;
        true
    }

    /// Whether a hero is in water that is deep enough to slow her.
    pub fn is_in_water(&self, body: Rect) -> bool {
        self.water_round(body).is_some()
    }

    /// That water. Of several, it is the highest.
    pub fn water_round(&self, body: Rect) -> Option<Rect> {
        let waters = self.touching(body, Feature::Water).filter(|(piece, area)| {
            matches!(piece.kind, PieceKind::Water) && area.top - body.bottom >= WADING
        });
        waters.map(|(_, area)| area).max_by_key(|area| area.top)
    }
}
