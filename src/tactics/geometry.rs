//! Where a soldier can walk, where it can aim, and whom a skill then touches.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::board::ByTile;
use super::soldier::delivery;
use super::{Battle, Cast, Soldier};
use crate::base::{Heading, Tile};
use crate::content::{Faculty, Shape, Skill, Stat, Touches};

/// For each tile that a walk gets to: what it took, and the tile before.
pub type Ways = ByTile<(u32, Tile)>;

impl Battle {
    /// Spreads from `starts` by the steps that `walker` can take, up to `most` MOVE.
    pub(super) fn spread(
        &self,
        walker: &Soldier,
        starts: impl Iterator<Item = Tile>,
        most: u32,
        can_pass: impl Fn(Tile) -> bool,
    ) -> Ways {
        let (board, size, jump) =
            (&self.rules.board, walker.size(), walker.combatant.get(Stat::Jump));
        let (mut ways, mut open) =
            (Ways::default(), BinaryHeap::from_iter(starts.map(|tile| Reverse((0, tile, tile)))));
        while let Some(Reverse((spent, tile, from))) = open.pop() {
            if ways.get(tile).is_some() {
                continue;
            }
            ways.set(tile, (spent, from));
            for next in Heading::ALL.map(|way| tile.stepped(way, 1)) {
                let Some(cost) = board.cost(next, size).filter(|_| ways.get(next).is_none()) else {
                    continue;
                };
                let climb = i32::from(board.level(next, size).abs_diff(board.level(tile, size)));
                if climb <= jump && spent + cost <= most && can_pass(next) {
                    open.push(Reverse((spent + cost, next, tile)));
                }
            }
        }
        ways
    }

    /// Allies can be passed; foes cannot.
    fn ways(&self, walker: &Soldier) -> Ways {
        let can_move = walker.combatant.can(Faculty::Movement);
        let most = if can_move { walker.combatant.get(Stat::Move) } else { 0 };
        let barring = self
            .on_the_map()
            .filter(|other| other.who != walker.who && other.side != walker.fights_for());
        let barred: Vec<_> = barring.flat_map(Soldier::tiles).collect();
        let can_pass = |at: Tile| at.square(walker.size()).all(|tile| !barred.contains(&tile));
        self.spread(walker, [walker.tile].into_iter(), most.cast_unsigned(), can_pass)
    }

    pub(super) fn has_room(&self, soldier: &Soldier, at: Tile) -> bool {
        let is_free = |tile| self.occupant(tile).is_none_or(|other| other.who == soldier.who);
        self.rules.board.cost(at, soldier.size()).is_some()
            && at.square(soldier.size()).all(is_free)
    }

    /// Where it can end a move, its own tile included.
    pub fn reach(&self, walker: &Soldier) -> Vec<Tile> {
        self.ways(walker).tiles().filter(|&tile| self.has_room(walker, tile)).collect()
    }

    /// Every tile from its own to `goal`, if that is in reach.
    pub fn path(&self, walker: &Soldier, goal: Tile) -> Option<Vec<Tile>> {
        let ways = self.ways(walker);
        ways.get(goal).filter(|_| self.has_room(walker, goal))?;
        let back =
            |&tile: &Tile| ways.get(tile).map(|&(_, from)| from).filter(|&from| from != tile);
        let mut path: Vec<_> = std::iter::successors(Some(goal), back).collect();
        path.reverse();
        Some(path)
    }

    pub fn span<'a>(&'a self, user: &'a Soldier, skill: &Skill) -> SkillReach<'a> {
        let (grid, bonus) = (delivery(skill), |stat| user.combatant.get(stat));
        let grown = |size: i16| (i32::from(size) + bonus(Stat::EffectScope)).clamp(0, 9) as i16;
        let (least, most) = grid.range;
        let extended = most.saturating_add_signed(bonus(Stat::EffectRange)).max(1);
        SkillReach {
            battle: self,
            user,
            // Effect Range does not lengthen a melee skill.
            range: least..=if most > 1 { extended } else { most },
            height: grid.height.saturating_add_signed(bonus(Stat::EffectHeight)),
            shape: match grid.shape {
                Shape::Single => Shape::Single,
                Shape::Diamond(size) => Shape::Diamond(grown(size)),
                Shape::Line(size) => Shape::Line(grown(size)),
                Shape::Sweep(size) => Shape::Sweep(grown(size)),
            },
            touches: grid.touches,
        }
    }

    /// Where a cast would come down if it did so now.
    pub fn aim_of(&self, cast: &Cast) -> Tile {
        cast.follows.map_or(cast.tile, |who| self.soldiers[who].tile)
    }
}

/// One skill's range and area in the hands of one soldier. Each method takes the tile that it stands `at`.
pub struct SkillReach<'a> {
    battle: &'a Battle,
    user: &'a Soldier,
    pub range: std::ops::RangeInclusive<u32>,
    height: u32,
    pub shape: Shape,
    touches: Touches,
}

impl<'a> SkillReach<'a> {
    fn is_level(&self, tile: Tile, with: u8) -> bool {
        let cell = self.battle.rules.board.get(tile);
        cell.is_some_and(|cell| u32::from(cell.height.abs_diff(with)) <= self.height)
    }

    /// How far from its aim it can touch.
    pub(super) fn slack(&self) -> u32 {
        match self.shape {
            Shape::Diamond(size) | Shape::Line(size) | Shape::Sweep(size) => size as u32,
            Shape::Single => 0,
        }
    }

    pub fn admits(&self, at: Tile, aim: Tile) -> bool {
        self.range.contains(&self.user.distance_from(at, aim))
            && self.is_level(aim, self.battle.rules.board.level(at, self.user.size()))
    }

    /// A diamond that is aimed at the user itself lies round all of its tiles.
    pub fn area(&self, at: Tile, aim: Tile) -> Vec<Tile> {
        let (heading, level) =
            (self.user.heading_from(at, aim), self.battle.rules.board.level(aim, 1));
        let mut tiles: Vec<_> = match self.shape {
            Shape::Single => vec![aim],
            Shape::Line(size) => (0..=size).map(|step| aim.stepped(heading, step)).collect(),
            Shape::Sweep(size) => {
                (-size..=size).map(|step| aim.stepped(heading.turned(1), step)).collect()
            }
            Shape::Diamond(size) => {
                let is_own = *self.range.end() == 0;
                let distance = |tile| {
                    if is_own { self.user.distance_from(at, tile) } else { aim.distance(tile) }
                };
                let (corner, width) = if is_own { (at, self.user.size()) } else { (aim, 1) };
                let square = Tile(corner.0 - size, corner.1 - size).square(2 * size + width);
                square.filter(|&tile| distance(tile) <= size as u32).collect()
            }
        };
        tiles.retain(|&tile| self.is_level(tile, level));
        tiles
    }

    /// No skill reaches a unit in the air, and only an ally's reaches a petrified one.
    pub fn targets(&self, at: Tile, area: &[Tile]) -> Vec<&'a Soldier> {
        let user = self.user;
        let is_touched = |other: &&Soldier| {
            let stands = if other.who == user.who { at } else { other.tile };
            area.iter().any(|&tile| other.distance_from(stands, tile) == 0)
                && !other.is_aloft()
                && match self.touches {
                    Touches::Allies => other.who == user.who || other.side == user.fights_for(),
                    _ if other.combatant.is_fallen() => false,
                    Touches::Foes => user.opposes(other),
                    Touches::Others => other.who != user.who,
                }
        };
        self.battle.on_the_map().filter(is_touched).collect()
    }
}
