//! A battlefield: a height and a terrain for each tile.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::base::Tile;
use crate::content::{Content, Id, Item, Report, Skill};

pub const LARGEST_MAP: usize = 16;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Terrain {
    pub id: Id<Self>,
    pub name: String,
    /// The MOVE that a step onto it takes. With none, nobody can stand there.
    #[serde(default)]
    pub cost: Option<u32>,
    /// A skill whose `self_effects` befall whoever ends a turn on it.
    #[serde(default)]
    pub underfoot: Option<Id<Skill>>,
    /// Its sprites in the sheet are `GROUND-top`, any of `GROUND-top-2` and `-3`, and `GROUND-side`.
    pub ground: String,
    /// What stands on it: sprites, in a loop.
    #[serde(default)]
    pub prop: Vec<String>,
    #[serde(default = "Terrain::usual_sheet")]
    pub sheet: String,
}

impl Terrain {
    pub const SHEET: &str = "assets/art/tiles.svg";

    fn usual_sheet() -> String {
        Self::SHEET.to_owned()
    }
}

impl Item for Terrain {
    listed_as!("terrains", "terrain");

    fn check(&self, content: &Content, report: &mut Report<'_>) {
        report.range("cost", self.cost.unwrap_or(1), 1..=9);
        report.may_refer("underfoot", &self.underfoot, &content.skills);
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Map {
    /// A terrain for each letter that `tiles` uses.
    pub legend: BTreeMap<char, Id<Terrain>>,
    /// Rows from north to south. Each tile is a digit for its height and a letter, or `..` for none, and then a space.
    pub tiles: Vec<String>,
}

impl Map {
    fn words(&self) -> impl Iterator<Item = (Tile, &str)> {
        let rows = self.tiles.iter().zip(0..LARGEST_MAP as i16);
        rows.flat_map(|(row, y)| {
            row.split_whitespace()
                .zip(0..LARGEST_MAP as i16)
                .map(move |(word, x)| (Tile(x, y), word))
        })
    }

    fn read(&self, word: &str) -> Option<(u8, &Id<Terrain>)> {
        let mut letters = word.chars();
        let (height, terrain) = (letters.next()?.to_digit(10)?, self.legend.get(&letters.next()?)?);
        letters.next().is_none().then_some((height as u8, terrain))
    }

    /// Every tile that there is, with its height and terrain.
    pub fn cells(&self) -> impl Iterator<Item = (Tile, u8, &Id<Terrain>)> {
        self.words()
            .filter_map(|(tile, word)| self.read(word).map(|(height, id)| (tile, height, id)))
    }

    pub(super) fn can_stand_on(&self, tile: Tile, content: &Content) -> bool {
        let is_open = |id| content.terrains.get(id).is_none_or(|terrain| terrain.cost.is_some());
        self.cells().any(|(at, _, id)| at == tile && is_open(id))
    }

    pub(super) fn check(&self, content: &Content, report: &mut Report<'_>) {
        self.legend
            .values()
            .for_each(|id| _ = report.field("legend").refers(id, &content.terrains));
        let widest = self.tiles.iter().map(|row| row.split_whitespace().count()).max();
        if widest.unwrap_or(0).max(self.tiles.len()) > LARGEST_MAP {
            let message = format!("a map is at most {LARGEST_MAP} tiles each way");
            report.field("tiles").problem(message, "remove rows or columns");
        }
        for (tile, word) in
            self.words().filter(|&(_, word)| word != ".." && self.read(word).is_none())
        {
            report.field("tiles").index(tile.1 as usize).problem(
                format!("`{word}` at {tile} is not a digit and a letter of the legend, nor `..`"),
                "write a height and a letter, as in `0g`, or add the letter to `legend`",
            );
        }
    }
}
