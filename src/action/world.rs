//! Where a fight's fighters and hazards are kept, and how the passes of a tick reach them.
//!
//! Invariant: a pass meets both in order of serial, whatever history the ECS has.

use hecs::Entity;

use super::Serial;
use super::fighter::{Fighter, FighterRow};
use super::foe::FoeRow;
use super::hazard::Hazard;
use super::hero::HeroRow;

#[derive(Default)]
pub(super) struct World {
    pub fighters: hecs::World,
    /// A new one has the highest serial yet, and so goes last.
    pub hazards: Vec<Hazard>,
}

/// The world, borrowed for as long as no fighter comes or goes. A query costs as much as a whole
/// pass over so few fighters, so the passes share one.
pub(super) struct Cast<'a> {
    pub rows: Vec<FighterRow<'a>>,
    pub hazards: &'a mut Vec<Hazard>,
}

impl World {
    pub fn cast(&mut self) -> Cast<'_> {
        let mut rows = Vec::with_capacity(self.fighters.len() as usize);
        self.fighters.query_mut::<FighterRow>().into_iter().for_each(|row| rows.push(row));
        let mut cast = Cast { rows, hazards: &mut self.hazards };
        cast.sort();
        cast
    }

    pub fn despawn(&mut self, serials: &[Serial]) {
        for &serial in serials {
            let mut all = self.fighters.query_mut::<(Entity, &Fighter)>().into_iter();
            if let Some((entity, _)) = all.find(|(_, fighter)| fighter.serial == serial) {
                _ = self.fighters.despawn(entity);
            }
        }
    }
}

impl Cast<'_> {
    /// A tag changes a row's serial, and so needs this.
    pub fn sort(&mut self) {
        if !self.rows.is_sorted_by_key(|row| row.fighter.serial) {
            self.rows.sort_unstable_by_key(|row| row.fighter.serial);
        }
    }

    #[inline]
    pub fn fighters(&mut self) -> impl Iterator<Item = FighterRow<'_>> {
        self.rows.iter_mut().map(FighterRow::reborrow)
    }

    #[inline]
    pub fn heroes(&mut self) -> impl Iterator<Item = HeroRow<'_>> {
        self.rows.iter_mut().filter_map(FighterRow::as_hero)
    }

    #[inline]
    pub fn hero(&mut self, player: usize) -> HeroRow<'_> {
        self.heroes().find(|row| row.hero.player == player).expect("every player has a hero")
    }

    #[inline]
    pub fn foes(&mut self) -> impl Iterator<Item = FoeRow<'_>> {
        self.rows.iter_mut().filter_map(FighterRow::as_foe)
    }

    #[inline]
    pub fn bosses(&mut self) -> impl Iterator<Item = FoeRow<'_>> {
        self.foes().filter(FoeRow::is_boss)
    }
}
