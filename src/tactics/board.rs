//! The map as the rules read it.

use std::sync::Arc;

use crate::base::Tile;
use crate::content::{Content, LARGEST_MAP, Map, Terrain};

#[derive(Clone, Debug)]
pub struct Cell {
    pub height: u8,
    pub terrain: Arc<Terrain>,
}

/// A value for some of the tiles of a map.
#[derive(Clone, Debug)]
pub struct ByTile<T>(Vec<Option<T>>);

pub type Board = ByTile<Cell>;

fn index(Tile(x, y): Tile) -> Option<usize> {
    let [x, y] = [x, y].map(|axis| usize::try_from(axis).ok().filter(|&axis| axis < LARGEST_MAP));
    Some(y? * LARGEST_MAP + x?)
}

impl<T: Clone> Default for ByTile<T> {
    fn default() -> Self {
        Self(vec![None; LARGEST_MAP * LARGEST_MAP])
    }
}

impl<T> ByTile<T> {
    pub fn get(&self, tile: Tile) -> Option<&T> {
        self.0[index(tile)?].as_ref()
    }

    /// A tile off the largest map is ignored.
    pub fn set(&mut self, tile: Tile, value: T) {
        if let Some(index) = index(tile) {
            self.0[index] = Some(value);
        }
    }

    /// Row by row.
    pub fn iter(&self) -> impl Iterator<Item = (Tile, &T)> {
        let tile = |index: usize| Tile((index % LARGEST_MAP) as i16, (index / LARGEST_MAP) as i16);
        self.0
            .iter()
            .enumerate()
            .filter_map(move |(index, slot)| Some((tile(index), slot.as_ref()?)))
    }

    pub fn tiles(&self) -> impl Iterator<Item = Tile> {
        self.iter().map(|(tile, _)| tile)
    }
}

impl Board {
    pub(super) fn new(map: &Map, content: &Content) -> Self {
        let mut board = Self::default();
        for (tile, height, id) in map.cells() {
            board.set(tile, Cell { height, terrain: Arc::clone(&content.terrains[id]) });
        }
        board
    }

    /// The level of a unit that is `size` tiles each way: that of the highest under it.
    pub fn level(&self, at: Tile, size: i16) -> u8 {
        at.square(size).filter_map(|tile| self.get(tile)).map(|cell| cell.height).max().unwrap_or(0)
    }

    /// The MOVE that it takes such a unit to step there, if it can stand there at all.
    pub(super) fn cost(&self, at: Tile, size: i16) -> Option<u32> {
        at.square(size).try_fold(0, |most, tile| Some(self.get(tile)?.terrain.cost?.max(most)))
    }
}
