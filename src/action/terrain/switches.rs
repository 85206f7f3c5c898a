//! What a hero changes in a stage's terrain: switches thrown, walls broken and things taken.
//!
//! Invariant: a piece is either as it began or flipped, so throwing a switch twice undoes nothing.

use std::sync::Arc;

use super::{ArenaTerrain, PieceState};
use crate::base::{Rect, Ticks};
use crate::content::PieceKind;

/// A timed switch that was thrown this recently is not thrown again, so one swing throws it once.
const RESTRIKE: Ticks = 20;

impl ArenaTerrain {
    /// Takes away a piece that began on, or brings one that began off, for good unless it `lasts`.
    pub fn flip(&mut self, piece: usize, lasts: Option<Ticks>) {
        if self.flipped.get(&piece) != Some(&None) {
            Arc::make_mut(&mut self.flipped).insert(piece, lasts.map(|lasts| self.clock + lasts));
            self.refresh(piece);
        }
    }

    /// Puts it back as it began.
    pub fn unflip(&mut self, piece: usize) {
        Arc::make_mut(&mut self.flipped).remove(&piece);
        self.refresh(piece);
    }

    fn refresh(&mut self, piece: usize) {
        if let Ok(held) = self.states.binary_search_by_key(&piece, |state| state.index) {
            self.states[held] = self.fresh(piece);
            self.lay_out();
        }
    }

    /// Those that are flipped now, in order.
    pub fn flipped(&self) -> impl Iterator<Item = usize> {
        let flipped = self.flipped.iter();
        let lasting = flipped.filter(|(_, until)| until.is_none_or(|until| self.clock < until));
        lasting.map(|(&piece, _)| piece)
    }

    /// Throws a switch, or breaks a wall.
    pub fn throw(&mut self, piece: usize) {
        let arena = Arc::clone(&self.arena);
        let PieceKind::Switch { pieces, lasts } = &arena.pieces[piece].kind else {
            return self.flip(piece, None);
        };
        for own in [&[piece], self.all_named(pieces)].concat() {
            self.flip(own, *lasts);
        }
    }

    /// Throws and breaks all that a hero's `blow` touches, and returns those pieces.
    pub fn strike(&mut self, blow: Rect) -> Vec<usize> {
        let gives = |kind: &PieceKind, state: &PieceState| match *kind {
            PieceKind::Switch { lasts: Some(lasts), .. } if !state.is_on => {
                state.flips_within(lasts - RESTRIKE)
            }
            PieceKind::Switch { .. } | PieceKind::Breakable => state.is_on,
            _ => false,
        };
        let touched = self.pieces().filter(|(_, state)| state.area.overlaps(blow));
        let struck = touched.filter(|(piece, state)| gives(&piece.kind, state));
        let struck = Vec::from_iter(struck.map(|(_, state)| state.index));
        struck.iter().for_each(|&piece| self.throw(piece));
        struck
    }
}
