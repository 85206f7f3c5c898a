//! Keeps a stage's terrain to the pieces that are near a place.
//!
//! Invariant: every piece that can come within the window's `reach` of its place is held. One that
//! is let go keeps only what the clock and the switches say of it, so it has finished crumbling.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::ArenaTerrain;
use crate::base::{Length, Point, Rect};
use crate::content::{Arena, Id, Piece};

/// The window moves in steps of this size.
const CELL: Length = Length::units(64);
/// The width of the strips that the pieces are listed by.
const COLUMN: Length = Length::units(512);

/// Finds a stage's pieces without going through them all.
#[derive(Debug, Default)]
struct PieceIndex {
    /// Each piece that reaches into a column, with its extent.
    columns: BTreeMap<i32, Vec<(usize, Rect)>>,
    names: BTreeMap<Id<Piece>, Vec<usize>>,
}

#[derive(Clone, Debug)]
pub(super) struct Window {
    index: Arc<PieceIndex>,
    /// To each side, and up and down.
    reach: Point,
    cell: Option<(i32, i32)>,
}

fn columns(area: Rect) -> std::ops::RangeInclusive<i32> {
    area.left.steps().div_euclid(COLUMN.steps())..=area.right.steps().div_euclid(COLUMN.steps())
}

impl PieceIndex {
    fn of(arena: &Arena) -> Self {
        let mut index = Self::default();
        for (number, piece) in arena.pieces.iter().enumerate() {
            for column in columns(piece.extent()) {
                index.columns.entry(column).or_default().push((number, piece.extent()));
            }
            if let Some(name) = &piece.name {
                index.names.entry(name.clone()).or_default().push(number);
            }
        }
        index
    }
}

impl ArenaTerrain {
    /// As a stage begins, with the pieces that are within `reach` of `place`.
    pub fn of_stage(arena: &Arc<Arena>, place: Point, reach: Point) -> Self {
        let window = Some(Window { index: Arc::new(PieceIndex::of(arena)), reach, cell: None });
        let mut terrain = Self::holding(arena, Vec::new(), window);
        terrain.focus(place);
        terrain
    }

    /// The same terrain with another window. A boss's arena has none, and stays whole.
    pub fn around(&self, place: Point, reach: Point) -> Self {
        let mut terrain = self.clone();
        if let Some(window) = &mut terrain.window {
            (window.reach, window.cell) = (reach, None);
        }
        terrain.focus(place);
        terrain
    }

    /// Moves the window to `place`.
    pub fn focus(&mut self, place: Point) {
        let cell = [place.x, place.y].map(|at| at.steps().div_euclid(CELL.steps()));
        let Some(window) = self.window.as_mut().filter(|own| own.cell != Some(cell.into())) else {
            return;
        };
        window.cell = Some(cell.into());
        let middle = Point::new(CELL * cell[0] + CELL / 2, CELL * cell[1] + CELL / 2);
        let held =
            Rect::centred(window.reach.x * 2 + CELL, window.reach.y * 2 + CELL).shifted(middle);
        let listed = window.index.columns.range(columns(held)).flat_map(|(_, pieces)| pieces);
        let mut near =
            Vec::from_iter(listed.filter(|(_, extent)| extent.overlaps(held)).map(|&(own, _)| own));
        near.sort_unstable();
        near.dedup();
        self.states = near.into_iter().map(|piece| self.state(piece)).collect();
        self.lay_out();
    }

    /// All of a stage's pieces of this name, near or far.
    pub fn all_named(&self, name: &Id<Piece>) -> &[usize] {
        let named = self.window.as_ref().and_then(|window| window.index.names.get(name));
        named.map_or(&[], Vec::as_slice)
    }
}
