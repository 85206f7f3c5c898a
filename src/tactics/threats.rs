//! Where a soldier could strike in its next turn, and who could strike a tile.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::forecast::after_paying;
use super::soldier::delivery;
use super::{Battle, Prospect, Soldier, Who};
use crate::base::{Chance, Tile};
use crate::content::{Release, Skill, Touches};

/// The worst that one soldier could do to another.
#[derive(Clone, Debug)]
pub struct Menace {
    pub who: Who,
    pub skill: Arc<Skill>,
    /// It is a spell that is already on its way.
    pub is_cast: bool,
    pub prospect: Prospect,
}

impl Soldier {
    /// What it could harm another with, given the AP that its next turn brings.
    fn weapons(&self) -> impl Iterator<Item = &Arc<Skill>> {
        let mut rested = self.combatant.clone();
        rested.start_turn(Chance::HIGHEST_ROLL);
        self.skills.iter().filter(move |skill| {
            let grid = delivery(skill);
            grid.touches != Touches::Allies
                && !matches!(grid.timing, Release::Reaction(_))
                && rested.refusal(skill).is_none()
        })
    }
}

impl Battle {
    /// The tiles on which one of the skills of `soldier` could fall in its next turn.
    pub fn threatened_by(&self, soldier: &Soldier) -> BTreeSet<Tile> {
        let (reach, mut tiles) = (self.reach(soldier), BTreeSet::new());
        for span in soldier.weapons().map(|skill| self.span(soldier, skill)) {
            for &at in &reach {
                let aims = self.rules.board.tiles().filter(|&aim| span.admits(at, aim));
                tiles.extend(aims.flat_map(|aim| span.area(at, aim)));
            }
        }
        tiles
    }

    /// All who could hit `who` if it stood on `tile` and faced the foes, with the worst first.
    pub fn menaces(&self, who: Who, tile: Tile) -> Vec<Menace> {
        let mut ghost = self.clone();
        ghost.soldiers[who].tile = tile;
        ghost.soldiers[who].facing = ghost.best_facing(&ghost.soldiers[who]);
        let victim = &ghost.soldiers[who];
        let others = ghost.on_the_map().filter(|other| other.who != who);
        let mut menaces = Vec::from_iter(others.filter_map(|other| {
            let next_turn = || ghost.worst_blow(other, victim).filter(|_| other.opposes(victim));
            ghost.spell_over(other, victim).or_else(next_turn)
        }));
        menaces.sort_by_key(|menace| std::cmp::Reverse(menace.prospect.loss.1));
        menaces
    }

    /// The spell of `caster`, if it would harm `victim` were it to come down now.
    pub(super) fn spell_over(&self, caster: &Soldier, victim: &Soldier) -> Option<Menace> {
        let cast =
            caster.cast.as_ref().filter(|cast| delivery(&cast.skill).touches != Touches::Allies)?;
        let span = self.span(caster, &cast.skill);
        let targets = span.targets(caster.tile, &span.area(caster.tile, self.aim_of(cast)));
        let is_touched = targets.iter().any(|target| target.who == victim.who);
        is_touched.then(|| Menace {
            is_cast: true,
            ..self.menace((caster, caster.tile), &cast.skill, victim)
        })
    }

    fn worst_blow(&self, foe: &Soldier, victim: &Soldier) -> Option<Menace> {
        let (reach, mut blows) = (self.reach(foe), Vec::new());
        for skill in foe.weapons() {
            let span = self.span(foe, skill);
            let is_near = |&aim: &Tile| victim.distance_from(victim.tile, aim) <= span.slack();
            let aims = Vec::from_iter(self.rules.board.tiles().filter(is_near));
            let strikes_from = |&at: &Tile| {
                let mut aims = aims.iter().copied().chain([at]).filter(|&aim| span.admits(at, aim));
                aims.any(|aim| span.area(at, aim).into_iter().any(|tile| victim.covers(tile)))
            };
            blows.extend(reach.iter().copied().filter(strikes_from).map(|at| (skill, at)));
        }
        let harm = |&(skill, at): &(&Arc<Skill>, Tile)| {
            let facts = self.facts((foe, at), victim, skill, 0);
            let prospect = Prospect::of(&foe.combatant, victim, skill, &facts);
            let takes_hp = skill.damage().is_some_and(|damage| !damage.takes_ap);
            (takes_hp, !prospect.is_blocked, prospect.loss.1, facts.flank)
        };
        let (skill, at) = blows.into_iter().max_by_key(harm)?;
        Some(self.menace((foe, at), skill, victim))
    }

    fn menace(&self, (foe, at): (&Soldier, Tile), skill: &Arc<Skill>, victim: &Soldier) -> Menace {
        let facts = self.facts((foe, at), victim, skill, 0);
        let prospect = Prospect::whole(&after_paying(foe, skill), victim, skill, &facts);
        Menace { who: foe.who, skill: Arc::clone(skill), is_cast: false, prospect }
    }
}
