//! The arena as it stands on one tick: which pieces are there, and where.
//!
//! Invariant: a piece's place follows from the clock alone, and a piece comes or goes only at the
//! end of a countdown that is shown. So a player can tell what the terrain will be. In a stage only the
//! pieces near the hero are held, so a tick costs the same however long the stage is.

mod collision;
mod footing;
mod layout;
mod nearby;
mod surfaces;
mod switches;

use std::collections::BTreeMap;
use std::sync::Arc;

use super::body::KinematicBody;
use crate::base::{Checksum, Length, Point, Rect, Ticks};
use crate::content::{
    Arena, Condition, Content, Encounter, Id, LOWEST_GROUND, Phase, Piece, PieceKind, Site,
};
pub use layout::Feature;
pub use surfaces::{DRAUGHT, Mover, Surface, SurfaceShape};

/// How long the pieces that a phase switches are warned of.
const PHASE_WARNING: Ticks = 120;
/// How long a piece that pulses shows that it is about to come or go.
const PULSE_WARNING: Ticks = 45;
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
    /// The pieces of a stage that are not as they began, each with the clock at which that ends.
    flipped: Arc<BTreeMap<usize, Option<Ticks>>>,
    /// With none, every piece is held.
    window: Option<nearby::Window>,
    layout: layout::Layout,
}

#[derive(Clone, Copy, Debug)]
pub struct PieceState {
    /// Its place among the arena's pieces.
    pub index: usize,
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
    /// As the clock has it. `flipped` is its entry among the flipped pieces.
    fn fresh(index: usize, piece: &Piece, clock: Ticks, flipped: Option<Option<Ticks>>) -> Self {
        let flipped = flipped.filter(|until| until.is_none_or(|until| clock < until));
        let (mut is_on, mut flips_in) =
            (piece.off == flipped.is_some(), flipped.flatten().map(|until| until - clock));
        if let Some(pulse) = piece.pulses.filter(|_| is_on) {
            let left;
            (is_on, left) = pulse.at(clock);
            flips_in = (left <= PULSE_WARNING).then_some(left);
        }
        Self { index, area: piece.area_at(clock), moved: Point::ZERO, is_on, flips_in, lasts: None }
    }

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
        let pieces = arena.pieces.iter().enumerate();
        let states =
            pieces.map(|(index, piece)| PieceState::fresh(index, piece, 0, None)).collect();
        Self::holding(arena, states, None)
    }

    fn holding(
        arena: &Arc<Arena>,
        states: Vec<PieceState>,
        window: Option<nearby::Window>,
    ) -> Self {
        let (arena, (flipped, layout)) = (Arc::clone(arena), Default::default());
        let mut terrain = Self { arena, clock: 0, states, flipped, window, layout };
        terrain.lay_out();
        terrain
    }

    pub fn has_pieces(&self) -> bool {
        !self.arena.pieces.is_empty()
    }

    /// Every piece that is held, whether it is there or not.
    pub fn pieces(&self) -> impl Iterator<Item = (&Piece, &PieceState)> {
        let all = &self.arena.pieces[..];
        self.states.iter().map(move |state| (&all[state.index], state))
    }

    /// The pieces that are there, each with its place.
    pub fn present(&self) -> impl Iterator<Item = (&Piece, Rect)> {
        self.pieces().filter(|(_, state)| state.is_on).map(|(piece, state)| (piece, state.area))
    }

    /// Of any piece, held or not.
    pub fn state(&self, piece: usize) -> PieceState {
        match self.states.binary_search_by_key(&piece, |state| state.index) {
            Ok(held) => self.states[held],
            Err(_) => self.fresh(piece),
        }
    }

    fn fresh(&self, piece: usize) -> PieceState {
        let flipped = self.flipped.get(&piece).copied();
        PieceState::fresh(piece, &self.arena.pieces[piece], self.clock, flipped)
    }

    /// Moves on by `ticks`. Over more than one, a piece that is switched comes or goes at most once.
    pub fn advance(&mut self, ticks: Ticks) {
        self.clock += ticks;
        let mut has_changed = false;
        for state in &mut self.states {
            let (piece, was_on) = (&self.arena.pieces[state.index], state.is_on);
            if piece.moves.is_some() {
                let area = piece.area_at(self.clock);
                (state.moved, state.area) = (area.feet() - state.area.feet(), area);
            }
            if piece.pulses.is_some() {
                let flipped = self.flipped.get(&state.index).copied();
                let fresh = PieceState::fresh(state.index, piece, self.clock, flipped);
                *state = PieceState { moved: state.moved, ..fresh };
            } else if let Some(left) = &mut state.flips_in {
                *left = left.saturating_sub(ticks);
                if *left == 0 {
                    (state.is_on, state.flips_in) = (!state.is_on, state.lasts.take());
                }
            }
            has_changed |= state.is_on != was_on;
        }
        if has_changed {
            self.lay_out();
        } else if self.has(Feature::Motion) {
            self.layout.follow(&self.states);
        }
    }

    pub fn after(&self, ticks: Ticks) -> Self {
        let mut later = self.clone();
        later.advance(ticks);
        later
    }

    fn named(&mut self, name: &Id<Piece>) -> impl Iterator<Item = &mut PieceState> {
        let pieces = &self.arena.pieces;
        self.states.iter_mut().filter(move |state| pieces[state.index].is_named(name))
    }

    /// Brings or takes away the pieces of a name at once, for a fight that is staged.
    pub fn set(&mut self, name: &Id<Piece>, on: bool) {
        self.named(name).for_each(|state| state.is_on = on);
        self.lay_out();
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
        if !(body.grounded && self.has(Feature::Crumbling)) {
            return;
        }
        for state in &mut self.states {
            if let Some((after, gone_for)) = self.arena.pieces[state.index].crumbles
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
            state.area.overlaps(body) && piece.harm().is_some() && state.is_on_within(ticks)
        })
    }

    /// Whether `body` has gone down a pit or out of the arena, or is a hero's and on spikes.
    pub fn has_lost(&self, body: Rect, mover: Mover) -> bool {
        let takes_it = |piece: &Piece| match piece.kind {
            PieceKind::Pit(_) => true,
            PieceKind::Spikes(_) => mover.is_hero(),
            _ => false,
        };
        body.bottom < DEPTH || self.touching(body, Feature::Pit).any(|(piece, _)| takes_it(piece))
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
