//! A skirmish's ground: a slope with knolls, patches and props on it.
//!
//! Invariant: anyone can walk between any two of its open tiles, one level at a step.

use std::collections::{BTreeMap, BTreeSet};

use super::any;
use crate::base::{Dice, Heading, Tile};
use crate::content::rules::skirmish_recipe::Land;
use crate::content::{Content, Id, Map, Terrain};

/// One tile in this many gets a prop, and one in this many is the heart of a patch, or of a knoll.
const TILES_PER_PROP: u32 = 10;
const TILES_PER_PATCH: u32 = 22;
const TILES_PER_KNOLL: u32 = 36;
/// The lowest level of the high ground.
const HIGH: u32 = 3;

pub struct Field<'a> {
    side: i16,
    cells: BTreeMap<Tile, (u32, &'a Id<Terrain>)>,
    /// The tiles that can be stood on, and those of them that do nothing to whoever does.
    open: BTreeSet<Tile>,
    pub plain: BTreeSet<Tile>,
}

fn neighbours(tile: Tile) -> [Tile; 4] {
    Heading::ALL.map(|way| tile.stepped(way, 1))
}

impl<'a> Field<'a> {
    pub fn new(side: i16, land: &'a Land, content: &Content, dice: &mut Dice) -> Self {
        let mut field = Self::bare(side, land, dice);
        let count = field.cells.len() as u32;
        for _ in (0..count / TILES_PER_PATCH).filter(|_| !land.patches.is_empty()) {
            let (terrain, mut tile) = (any(&land.patches, dice), field.any_tile(dice));
            for _ in 0..dice.between(1, 4) {
                field.lay(tile, terrain, content);
                tile = *any(&neighbours(tile), dice);
            }
        }
        for _ in (0..count / TILES_PER_PROP).filter(|_| !land.props.is_empty()) {
            let tile = field.any_tile(dice);
            field.lay(tile, any(&land.props, dice), content);
        }
        field
    }

    /// It rises away from the viewer, so that little is hidden. No step is more than one level.
    fn bare(side: i16, land: &'a Land, dice: &mut Dice) -> Self {
        let last = side.cast_unsigned().into();
        let mut anywhere = || Tile(dice.below(last) as i16, dice.below(last) as i16);
        let knolls = Vec::from_iter((0..=last * last / TILES_PER_KNOLL).map(|_| anywhere()));
        let (near, run) = (Tile(side - 1, side - 1), dice.between(3, 5));
        let slope = |tile: Tile| tile.distance(near) / run;
        let corners = [Tile(0, side - 1), Tile(side - 1, 0), near];
        let cuts = corners.map(|corner| (corner, dice.between(1, last / 4 + 1)));
        let is_cut = |tile: Tile| cuts.iter().any(|&(corner, depth)| tile.distance(corner) < depth);
        let cells = Tile(0, 0).square(side).filter(|&tile| !is_cut(tile)).map(|tile| {
            let knoll =
                |&top: &Tile| (slope(top) + 2).saturating_sub(tile.distance(top).max(1) - 1);
            let height = knolls.iter().map(knoll).fold(slope(tile), u32::max).min(9);
            (tile, (height, if height < HIGH { &land.low } else { &land.high }))
        });
        let cells = BTreeMap::from_iter(cells);
        let open = BTreeSet::from_iter(cells.keys().copied());
        Self { side, cells, plain: open.clone(), open }
    }

    fn any_tile(&self, dice: &mut Dice) -> Tile {
        *any(&Vec::from_iter(self.plain.iter().copied()), dice)
    }

    /// Does nothing if the tile is taken, or if it would cut the open ground in two.
    fn lay(&mut self, tile: Tile, terrain: &'a Id<Terrain>, content: &Content) {
        let is_solid = content.terrains.get(terrain).is_some_and(|own| own.cost.is_none());
        if !self.plain.contains(&tile) || (is_solid && !self.is_whole_without(tile)) {
            return;
        }
        self.plain.remove(&tile);
        self.open.retain(|&own| !is_solid || own != tile);
        self.cells.entry(tile).and_modify(|cell| cell.1 = terrain);
    }

    fn is_whole_without(&self, lost: Tile) -> bool {
        let mut unseen = self.open.clone();
        unseen.remove(&lost);
        let mut reached = Vec::from_iter(unseen.pop_first());
        while let Some(tile) = reached.pop() {
            reached.extend(neighbours(tile).into_iter().filter(|next| unseen.remove(next)));
        }
        unseen.is_empty()
    }

    pub fn map(&self) -> Map {
        let terrains = BTreeSet::from_iter(self.cells.values().map(|&(_, terrain)| terrain));
        let letters = BTreeMap::from_iter(terrains.into_iter().zip('A'..));
        let word = |tile| {
            let cell = self.cells.get(&tile);
            cell.map_or("..".to_owned(), |(height, terrain)| {
                format!("{height}{}", letters[terrain])
            })
        };
        let row = |y| Vec::from_iter((0..self.side).map(|x| word(Tile(x, y)))).join(" ");
        Map {
            tiles: (0..self.side).map(row).collect(),
            legend: letters.iter().map(|(&terrain, &letter)| (letter, terrain.clone())).collect(),
        }
    }
}
