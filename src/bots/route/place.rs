//! The places at which one stunt ends and the next begins. Nearby positions count as one place.

use crate::action::{Support, SurfaceShape};
use crate::base::Length;
use crate::bots::body::BodyModel;
use crate::content::{Piece, PieceKind};

/// The width of a place on the ground, and the side of any other.
const STRIDE: Length = Length::units(24);
const CELL: Length = Length::units(32);
/// How far she keeps from what hurts, when she waits.
const ELBOW_ROOM: Length = Length::units(4);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Place {
    /// So many strides from the left end of a piece, wherever that has moved to.
    On {
        piece: Option<usize>,
        along: i32,
    },
    Spring {
        piece: usize,
        along: i32,
    },
    /// The rest are cells of the arena.
    Ladder(i32, i32),
    UnderWater(i32, i32),
    /// With whether she still has her dash, and her second jump.
    Updraught(i32, i32, [bool; 2]),
}

impl Place {
    /// There is none in free flight.
    pub fn of(BodyModel { body, agility, terrain, .. }: &BodyModel) -> Option<Self> {
        let [x, y] = [body.feet.x, body.feet.y].map(|at| at.steps().div_euclid(CELL.steps()));
        match agility.support {
            Some(Support::Ladder) => return Some(Self::Ladder(x, y)),
            Some(Support::Water) => return Some(Self::UnderWater(x, y)),
            None => {}
        }
        if body.grounded {
            let surface = terrain.support_of(body)?;
            let along = (body.feet.x - surface.area.left).steps().div_euclid(STRIDE.steps());
            return Some(Self::On { piece: surface.piece, along });
        }
        let mut touched =
            terrain.pieces().filter(|(_, state)| state.is_on && state.area.overlaps(body.area()));
        touched.find_map(|(piece, state)| match piece.kind {
            PieceKind::Spring(_) if body.velocity.y > Length::ZERO => {
                let along = (body.feet.x - state.area.left).steps().div_euclid(STRIDE.steps() / 2);
                Some(Self::Spring { piece: state.index, along })
            }
            PieceKind::Wind(_, up) if up.0 > 0 && body.velocity.y >= up.per_tick() => {
                Some(Self::Updraught(x, y, [agility.has_air_dash, agility.has_second_jump]))
            }
            _ => None,
        })
    }

    /// The piece that it moves with.
    pub fn piece(self) -> Option<usize> {
        match self {
            Self::On { piece, .. } => piece,
            Self::Spring { piece, .. } => Some(piece),
            _ => None,
        }
    }
}

/// Whether she can stay where she is until the way on is clear.
pub(super) fn can_wait(BodyModel { body, agility, terrain, .. }: &BodyModel) -> bool {
    let stays = terrain.support_of(body).filter(|_| body.grounded).is_some_and(|surface| {
        surface.piece.is_none_or(|index| {
            let piece = &terrain.arena.pieces[index];
            let is_timed = piece.pulses.is_some() || terrain.state(index).flips_in.is_some();
            surface.shape == SurfaceShape::Water || !(is_timed || piece.crumbles.is_some())
        })
    });
    let around = body.area().grown(ELBOW_ROOM);
    let threatens = |piece: &Piece| piece.harm().is_some() && piece.extent().overlaps(around);
    (stays || agility.support.is_some()) && !terrain.pieces().any(|(piece, _)| threatens(piece))
}
