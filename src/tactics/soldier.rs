//! A combatant on the grid: where it is, what it can use, and what it is in the middle of.

use std::sync::Arc;

use crate::base::{Checksum, Heading, Tile};
use crate::combat::{Combatant, Side};
use crate::content::{Delivery, Flank, Id, Release, Script, Skill, TroopRole};

/// A place in [`super::Battle::soldiers`].
pub type Who = usize;

/// A spell on its way.
#[derive(Clone, Debug)]
pub struct Cast {
    pub skill: Arc<Skill>,
    pub(super) tile: Tile,
    pub(super) follows: Option<Who>,
    /// In tenths.
    pub(super) ct: i32,
}

#[derive(Clone, Debug)]
pub struct Soldier {
    pub who: Who,
    pub combatant: Combatant,
    pub side: Side,
    pub takes_orders: bool,
    pub part: TroopRole,
    /// Its own script is the planner, at any difficulty.
    pub plans: bool,
    /// The manner in which it fights, which a planner starts from.
    pub script: Script,
    /// Its north-west tile.
    pub tile: Tile,
    pub facing: Heading,
    /// The clock at which it is due, until it has entered.
    pub arrives: Option<u32>,
    /// Its normal attack comes first, and its Specials last.
    pub skills: Arc<[Arc<Skill>]>,
    pub cast: Option<Cast>,
    pub is_guarding: bool,
    /// It has blocked, so its next attack is at least Critical.
    pub has_riposte: bool,
    /// Its fall has been announced.
    pub(super) is_down: bool,
}

/// Only skills that have one reach a battle.
pub(super) fn delivery(skill: &Skill) -> &Delivery {
    skill.grid.as_ref().expect("a battle holds only skills with a grid delivery")
}

impl Soldier {
    pub fn size(&self) -> i16 {
        self.part.size()
    }

    pub fn tiles(&self) -> impl Iterator<Item = Tile> + Clone + use<> {
        self.tile.square(self.size())
    }

    pub fn covers(&self, tile: Tile) -> bool {
        self.distance_from(self.tile, tile) == 0
    }

    /// To `tile` from the nearest of its own, were it standing `at`.
    pub fn distance_from(&self, at: Tile, tile: Tile) -> u32 {
        self.nearest_from(at, tile).distance(tile)
    }

    pub(super) fn nearest_from(&self, at: Tile, tile: Tile) -> Tile {
        Tile(tile.0.clamp(at.0, at.0 + self.size() - 1), tile.1.clamp(at.1, at.1 + self.size() - 1))
    }

    /// The way to `tile`, were it standing `at`.
    pub fn heading_from(&self, at: Tile, tile: Tile) -> Heading {
        let from = self.nearest_from(at, tile);
        Heading::of(tile.0 - from.0, tile.1 - from.1).unwrap_or(self.facing)
    }

    /// The larger offset decides the side, and an exact diagonal favours the defender.
    pub fn flank(&self, attacker: Tile) -> Flank {
        let (edge, (east, south)) = (self.nearest_from(self.tile, attacker), self.facing.offset());
        let (x, y) = (attacker.0 - edge.0, attacker.1 - edge.1);
        let (ahead, across) = (x * east + y * south, (x * south - y * east).abs());
        match ahead {
            _ if ahead >= across => Flank::Front,
            _ if -ahead > across => Flank::Back,
            _ => Flank::Side,
        }
    }

    /// A petrified unit still occupies its tile, and a dead one does not.
    pub fn is_on_the_map(&self) -> bool {
        self.arrives.is_none() && self.combatant.is_alive()
    }

    pub fn is_aloft(&self) -> bool {
        self.cast
            .as_ref()
            .is_some_and(|cast| matches!(delivery(&cast.skill).timing, Release::Jump(_)))
    }

    /// The side that its blows help.
    pub fn fights_for(&self) -> Side {
        self.combatant.fights_for(self.side)
    }

    /// Whether it would attack `other`.
    pub fn opposes(&self, other: &Self) -> bool {
        let is_enemy = other.side != self.fights_for();
        other.who != self.who
            && self.combatant.rage_target().map_or(is_enemy, |target| target == other.combatant.id)
    }

    pub fn skill(&self, id: &Id<Skill>) -> Option<&Arc<Skill>> {
        self.skills.iter().find(|skill| skill.id == *id)
    }

    pub(super) fn add_to(&self, sum: &mut Checksum) {
        self.combatant.add_to(sum);
        sum.number(self.tile.0).number(self.tile.1).number(self.facing as u8);
        sum.number(self.is_guarding).number(self.has_riposte).number(self.arrives.is_some());
        if let Some(cast) = &self.cast {
            sum.text(&cast.skill.id).number(cast.ct).number(cast.tile.0).number(cast.tile.1);
        }
    }
}
