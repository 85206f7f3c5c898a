//! What the terrain's pieces add up to on one tick, listed so that a body's many questions are quick.
//!
//! Invariant: it is listed anew whenever a piece comes or goes, and follows the pieces as they move.

use strum::EnumCount;

use super::{ArenaTerrain, DRAUGHT, Mover, PieceState, Surface, SurfaceShape};
use crate::base::{Facing, Length, Point, Rect};
use crate::content::limits::STAGE_WIDTH;
use crate::content::{LOWEST_GROUND, Piece, PieceKind};

/// Something that only some arenas have, so that the others need not look for it.
#[derive(Clone, Copy, EnumCount)]
pub enum Feature {
    Belt,
    Crumbling,
    Harm,
    Mirror,
    Motion,
    /// Spikes too.
    Pit,
    Ramp,
    Spring,
    Water,
    Wind,
}

const HERO: u8 = 1;
const DIVER: u8 = 1 << 1;
const PERCHER: u8 = 1 << 2;
const WALKER: u8 = 1 << 3;
const FLIER: u8 = 1 << 4;
const TRAVELLER: u8 = 1 << 5;

impl Mover {
    fn bit(self) -> u8 {
        match self {
            Self::Hero(_) => HERO,
            Self::Diver => DIVER,
            Self::Walker { perches: true } => PERCHER,
            Self::Walker { perches: false } => WALKER,
            Self::Flier => FLIER,
            Self::Traveller => TRAVELLER,
        }
    }
}

#[derive(Clone, Copy, Debug)]
struct Listed {
    surface: Surface,
    /// A bit for each kind of mover that meets it.
    movers: u8,
    /// Its piece's place among the states, if that piece moves.
    follows: Option<usize>,
    /// How far it went on the last tick.
    moved: Point,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Layout {
    surfaces: Vec<Listed>,
    /// By [`Feature`]: all that the pieces with it, among those that are there, ever cover.
    extents: [Option<Rect>; Feature::COUNT],
}

impl Layout {
    pub fn follow(&mut self, states: &[PieceState]) {
        for listed in &mut self.surfaces {
            if let Some(state) = listed.follows {
                listed.moved = states[state].moved;
                listed.surface.area = listed.surface.area.shifted(listed.moved);
            }
        }
    }

    fn add_piece(&mut self, piece: &Piece, (place, state): (usize, &PieceState)) {
        let (area, solid) = (state.area, !TRAVELLER);
        let mut add = |area, shape, movers| {
            let surface = Surface { area, shape, piece: Some(state.index) };
            let follows = piece.moves.map(|_| place);
            self.surfaces.push(Listed { surface, movers, follows, moved: state.moved });
        };
        match piece.kind {
            PieceKind::Solid | PieceKind::Door | PieceKind::Breakable => {
                add(area, SurfaceShape::Block, solid)
            }
            PieceKind::SlopeUp => add(area, SurfaceShape::Ramp(Facing::Right), solid),
            PieceKind::SlopeDown => add(area, SurfaceShape::Ramp(Facing::Left), solid),
            PieceKind::Platform => add(area, SurfaceShape::Thin, HERO | PERCHER),
            PieceKind::Ladder => add(area, SurfaceShape::Thin, HERO),
            PieceKind::Water => {
                add(area, SurfaceShape::Water, PERCHER | WALKER);
                if area.top - area.bottom >= DRAUGHT {
                    add(Rect { top: area.top - DRAUGHT, ..area }, SurfaceShape::Water, HERO);
                }
            }
            _ => {}
        }
        let of_its_kind = match piece.kind {
            PieceKind::Mirror(_) => Some(Feature::Mirror),
            PieceKind::Pit(_) | PieceKind::Spikes(_) => Some(Feature::Pit),
            PieceKind::SlopeUp | PieceKind::SlopeDown => Some(Feature::Ramp),
            PieceKind::Spring(_) => Some(Feature::Spring),
            PieceKind::Water => Some(Feature::Water),
            PieceKind::Wind(..) => Some(Feature::Wind),
            _ => None,
        };
        let features = [
            of_its_kind,
            (piece.belt.0 != 0).then_some(Feature::Belt),
            piece.crumbles.map(|_| Feature::Crumbling),
            piece.harm().map(|_| Feature::Harm),
            piece.moves.map(|_| Feature::Motion),
        ];
        for feature in features.into_iter().flatten() {
            let (all, own) = (&mut self.extents[feature as usize], piece.extent());
            *all = Some(all.map_or(own, |all| all.joined(own)));
        }
    }
}

impl ArenaTerrain {
    pub(super) fn lay_out(&mut self) {
        let (arena, layout) = (&*self.arena, &mut self.layout);
        layout.surfaces.clear();
        layout.extents = Default::default();
        let mut add = |area, shape, movers| {
            let surface = Surface { area, shape, piece: None };
            layout.surfaces.push(Listed { surface, movers, follows: None, moved: Point::ZERO });
        };
        let (top, movers) = match arena.no_floor {
            true => (Length::units(LOWEST_GROUND), FLIER | TRAVELLER),
            false => (Length::ZERO, u8::MAX),
        };
        let far = Length::units(2 * STAGE_WIDTH);
        add(Rect { left: -far, right: far, bottom: -far, top }, SurfaceShape::Block, movers);
        arena.blocks.iter().for_each(|block| add(block.rect(), SurfaceShape::Block, HERO | DIVER));
        for platform in &arena.platforms {
            let (left, right) = (platform.x.0.length(), platform.x.1.length());
            let top = platform.top.length();
            add(Rect { left, right, bottom: top, top }, SurfaceShape::Thin, HERO | DIVER);
        }
        for held in self.states.iter().enumerate().filter(|(_, state)| state.is_on) {
            layout.add_piece(&arena.pieces[held.1.index], held);
        }
    }

    /// Whether any piece that is there has it.
    #[inline]
    pub fn has(&self, feature: Feature) -> bool {
        self.layout.extents[feature as usize].is_some()
    }

    /// If not, `body` overlaps no piece that has the `feature`.
    #[inline]
    pub(super) fn is_near(&self, body: Rect, feature: Feature) -> bool {
        self.layout.extents[feature as usize].is_some_and(|extent| extent.overlaps(body))
    }

    /// The pieces that are there and that `body` overlaps, or none if it is near no piece with the `feature`.
    #[inline]
    pub fn touching(&self, body: Rect, feature: Feature) -> impl Iterator<Item = (&Piece, Rect)> {
        let states = if self.is_near(body, feature) { &self.states[..] } else { &[] };
        let touched = states.iter().filter(move |state| state.area.overlaps(body) && state.is_on);
        touched.map(|state| (&self.arena.pieces[state.index], state.area))
    }

    #[inline]
    pub fn surfaces(&self, mover: Mover) -> impl Iterator<Item = Surface> {
        self.surfaces_in_motion(mover).map(|(surface, _)| surface)
    }

    /// Each with how far it went on the last tick.
    #[inline]
    pub(super) fn surfaces_in_motion(
        &self,
        mover: Mover,
    ) -> impl Iterator<Item = (Surface, Point)> {
        let bit = mover.bit();
        let met = self.layout.surfaces.iter().filter(move |listed| listed.movers & bit != 0);
        met.map(|listed| (listed.surface, listed.moved))
    }
}
