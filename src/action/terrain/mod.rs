//! The arena as it stands on one tick: which pieces are there, and where.
//!
//! Invariant: a piece's place follows from the clock alone, and a piece comes or goes only at the
//! end of a countdown that is shown. So a player can tell what the terrain will be.

mod collision;
mod footing;

use std::sync::Arc;

use super::body::KinematicBody;
use crate::base::{Checksum, Length, Point, Rect, Ticks};
use crate::content::{
    Arena, Condition, Content, Encounter, Id, LOWEST_GROUND, Phase, Piece, PieceKind, Site,
};
pub use collision::{Mover, Surface, SurfaceShape};

/// How long the pieces that a phase switches are warned of.
const PHASE_WARNING: Ticks = 120;
/// How near a body must be to a mark to be at it.
const BESIDE: Length = Length::units(24);
/// Whoever falls this far has left the arena.
pub const DEPTH: Length = Length::units(LOWEST_GROUND - 96);

#[derive(Clone, Debug)]
pub struct ArenaTerrain {
    pub arena: Arc<Arena>,
    pub clock: Ticks,
    /// In the order of the arena's pieces.
    states: Vec<PieceState>,
}

#[derive(Clone, Copy, Debug)]
pub struct PieceState {
    pub area: Rect,
    /// How far it went on the last tick.
    pub moved: Point,
    pub is_on: bool,
    /// The ticks until it comes, or goes.
    pub flips_in: Option<Ticks>,
    /// How long that change will then last.
    lasts: Option<Ticks>,
}

impl PieceState {
    /// Whether it will be there at some time in the next `ticks`, as far as is shown.
    pub fn is_on_within(&self, ticks: Ticks) -> bool {
        self.is_on || self.flips_within(ticks)
    }

    pub fn flips_within(&self, ticks: Ticks) -> bool {
        self.flips_in.is_some_and(|left| left <= ticks)
    }

    /// A change for good is never undone by one that only lasts a while.
    fn switch(&mut self, on: bool, delay: Ticks, lasts: Option<Ticks>) {
        (self.flips_in, self.lasts) = match (self.is_on == on, self.flips_in) {
            (true, None) => return,
            (true, Some(left)) => (lasts.map(|lasts| left.max(delay + lasts)), None),
            (false, None) => (Some(delay), lasts),
            (false, Some(left)) => (Some(left.min(delay)), self.lasts.and(lasts)),
        };
    }
}

impl ArenaTerrain {
    /// As it is in the boss's `phase`, counted from 0, once that phase's switches are done.
    pub fn in_phase(fight: &Encounter, phase: usize, content: &Content) -> Self {
        let mut terrain = Self::new(&content.arenas[fight.arena_in(phase)]);
        for phase in &content.foes[&fight.boss].phases[..=phase] {
            phase.switches_off.iter().for_each(|name| terrain.set(name, false));
            phase.switches_on.iter().for_each(|name| terrain.set(name, true));
        }
        terrain
    }

    pub(super) fn new(arena: &Arc<Arena>) -> Self {
        let state = |piece: &Piece| PieceState {
            area: piece.area_at(0),
            moved: Point::ZERO,
            is_on: !piece.off,
            flips_in: None,
            lasts: None,
        };
        let states = arena.pieces.iter().map(state).collect();
        Self { arena: Arc::clone(arena), clock: 0, states }
    }

    pub fn has_pieces(&self) -> bool {
        !self.states.is_empty()
    }

    /// Every piece, whether it is there or not.
    pub fn pieces(&self) -> impl Iterator<Item = (&Piece, &PieceState)> {
        self.arena.pieces.iter().zip(&self.states)
    }

    /// The pieces that are there, each with its place.
    pub fn present(&self) -> impl Iterator<Item = (&Piece, Rect)> {
        self.pieces().filter(|(_, state)| state.is_on).map(|(piece, state)| (piece, state.area))
    }

    pub fn state(&self, piece: usize) -> &PieceState {
        &self.states[piece]
    }

    /// Moves on by `ticks`. Over more than one, a piece comes or goes at most once.
    pub fn advance(&mut self, ticks: Ticks) {
        self.clock += ticks;
        for (piece, state) in self.arena.pieces.iter().zip(&mut self.states) {
            if piece.moves.is_some() {
                let area = piece.area_at(self.clock);
                (state.moved, state.area) = (area.feet() - state.area.feet(), area);
            }
            state.flips_in = state.flips_in.map(|left| left.saturating_sub(ticks));
            if state.flips_in == Some(0) {
                (state.is_on, state.flips_in) = (!state.is_on, state.lasts.take());
            }
        }
    }

    pub fn after(&self, ticks: Ticks) -> Self {
        let mut later = self.clone();
        later.advance(ticks);
        later
    }

    fn named(&mut self, name: &Id<Piece>) -> impl Iterator<Item = &mut PieceState> {
        let all = self.arena.pieces.iter().zip(&mut self.states);
        all.filter(move |(piece, _)| piece.is_named(name)).map(|(_, state)| state)
    }

    /// Brings or takes away the pieces of a name at once, for a fight that is staged.
    pub fn set(&mut self, name: &Id<Piece>, on: bool) {
        self.named(name).for_each(|state| state.is_on = on);
    }

    pub(super) fn switch(
        &mut self,
        name: &Id<Piece>,
        on: bool,
        delay: Ticks,
        lasts: Option<Ticks>,
    ) {
        self.named(name).for_each(|state| state.switch(on, delay, lasts));
    }

    pub(super) fn begin_phase(&mut self, phase: &Phase) {
        phase.switches_off.iter().for_each(|name| self.switch(name, false, PHASE_WARNING, None));
        phase.switches_on.iter().for_each(|name| self.switch(name, true, PHASE_WARNING, None));
    }

    /// Starts whatever a hero stands on crumbling, if it is the kind that does.
    pub fn bear(&mut self, body: &KinematicBody) {
        for (piece, state) in self.arena.pieces.iter().zip(&mut self.states) {
            if let Some((after, gone_for)) = piece.crumbles
                && body.grounded
                && state.is_on
                && state.flips_in.is_none()
                && state.area.grown(Length::from_steps(1)).overlaps(body.area())
                && body.feet.y > state.area.bottom
            {
                state.switch(false, after, Some(gone_for));
            }
        }
    }

    /// Whether `body` is in something that hurts, or will within `ticks`.
    pub fn hurts(&self, body: Rect, ticks: Ticks) -> bool {
        self.pieces().any(|(piece, state)| {
            piece.harm().is_some() && state.is_on_within(ticks) && state.area.overlaps(body)
        })
    }

    /// Whether `body` has gone down a pit, or out of the arena.
    pub fn has_lost(&self, body: Rect) -> bool {
        let is_pit = |piece: &Piece| matches!(piece.kind, PieceKind::Pit(_));
        body.bottom < DEPTH
            || self.present().any(|(piece, area)| is_pit(piece) && area.overlaps(body))
    }

    /// The middle of the top of the piece that `site` names, if it names one that is there.
    pub fn mark(&self, site: &Site, own: Point, opponent: Point) -> Option<Point> {
        let name = site.piece()?;
        let named = self.present().filter(|(piece, _)| piece.is_named(name));
        let marks = Vec::from_iter(named.map(|(_, area)| Point::new(area.centre().x, area.top)));
        let distance = |from: Point| move |&(_, mark): &(usize, &Point)| (*mark - from).magnitude();
        let (index, _) = match site {
            Site::Farthest(_) => marks.iter().enumerate().max_by_key(distance(opponent)),
            Site::Next(_) => marks.iter().enumerate().min_by_key(distance(own)),
            _ => marks.iter().enumerate().min_by_key(distance(opponent)),
        }?;
        Some(marks[(index + usize::from(matches!(site, Site::Next(_)))) % marks.len()])
    }

    /// Whether a condition holds with these two bodies, if the terrain alone can say.
    pub fn verdict(&self, condition: &Condition, hero: Rect, foe: Rect) -> Option<bool> {
        let named = |name| self.present().filter(move |(piece, _)| piece.is_named(name));
        let is_at = |name, body: Rect| {
            named(name).any(|(piece, area)| match piece.kind {
                PieceKind::Mark => area.grown(BESIDE).overlaps(body),
                PieceKind::Platform => area.shares_width(body) && area.top == body.bottom,
                _ => area.grown(Length::from_steps(1)).overlaps(body),
            })
        };
        Some(match condition {
            Condition::HeroAt(name) => is_at(name, hero),
            Condition::FoeAt(name) => is_at(name, foe),
            Condition::Above(span) => span.contains(hero.bottom - foe.bottom),
            Condition::On(name) => named(name).next().is_some(),
            Condition::Off(name) => named(name).next().is_none(),
            Condition::With(_) | Condition::Without(_) | Condition::Keeps(..) => return None,
        })
    }

    pub(super) fn add_to(&self, checksum: &mut Checksum) {
        for state in &self.states {
            checksum.point(state.area.feet()).number(u32::from(state.is_on));
            checksum.number(state.flips_in.unwrap_or(0));
        }
    }
}
