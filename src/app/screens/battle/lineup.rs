//! Who is picked for a battle, and where each stands.
//!
//! Invariant: it has from one member to as many as there is room for, each on a start of their own.

use crate::base::Tile;
use crate::content::{Hero, Id, Member, Scenario};
use crate::language::Message;
use crate::tactics::Deployment;

pub struct Lineup {
    pub candidates: Vec<Member>,
    /// Each by its place among the candidates. The first leads.
    picked: Vec<(usize, Tile)>,
    pub starts: Vec<Tile>,
    pub room: usize,
}

impl Lineup {
    /// It is as it was `last` time if that is still possible, and otherwise as `usual`.
    pub fn new(
        scenario: &Scenario,
        usual: &Deployment,
        candidates: Vec<Member>,
        last: &[(Id<Hero>, Tile)],
    ) -> Self {
        let (starts, room) =
            (Vec::from_iter(scenario.all_starts().map(|(tile, _)| tile)), usual.party.len());
        let mut left = Vec::from_iter(candidates.iter().enumerate());
        let again = last.iter().map(|(hero, tile)| {
            let place = left.iter().position(|(_, member)| member.hero == *hero)?;
            starts.contains(tile).then(|| (left.remove(place).0, *tile))
        });
        let again = again.collect::<Option<Vec<_>>>().filter(|all| (1..=room).contains(&all.len()));
        let as_usual =
            || usual.starts(scenario).into_iter().map(|(tile, _)| tile).enumerate().collect();
        Self { picked: again.unwrap_or_else(as_usual), candidates, starts, room }
    }

    pub fn count(&self) -> usize {
        self.picked.len()
    }

    /// A candidate's place in the party, and her tile.
    pub fn place_of(&self, candidate: usize) -> Option<(usize, Tile)> {
        let place = self.picked.iter().position(|(own, _)| *own == candidate)?;
        Some((place, self.picked[place].1))
    }

    pub fn candidate_on(&self, tile: Tile) -> Option<usize> {
        self.picked.iter().find(|(_, own)| *own == tile).map(|(candidate, _)| *candidate)
    }

    /// Whoever stood there changes places with her, or is left out if she is new.
    pub fn put(&mut self, candidate: usize, tile: Tile) -> Result<(), Message> {
        let other = self.picked.iter().position(|(_, own)| *own == tile);
        match (self.place_of(candidate), other) {
            _ if !self.starts.contains(&tile) => return Err(msg!("battle-muster-not-a-start")),
            (Some((place, was)), other) => {
                other.into_iter().for_each(|other| self.picked[other].1 = was);
                self.picked[place].1 = tile;
            }
            (None, Some(other)) => self.picked[other].0 = candidate,
            (None, None) if self.count() < self.room => self.picked.push((candidate, tile)),
            (None, None) => return Err(msg!("battle-muster-full")),
        }
        Ok(())
    }

    pub fn leave_out(&mut self, candidate: usize) -> Result<(), Message> {
        if self.count() == 1 && self.place_of(candidate).is_some() {
            return Err(msg!("battle-muster-nobody"));
        }
        self.picked.retain(|(own, _)| *own != candidate);
        Ok(())
    }

    pub fn lead_with(&mut self, candidate: usize) -> Result<(), Message> {
        let (place, _) = self.place_of(candidate).ok_or(msg!("battle-muster-unplaced"))?;
        self.picked[..=place].rotate_right(1);
        Ok(())
    }

    pub fn deployment(&self, usual: &Deployment) -> Deployment {
        let all =
            self.picked.iter().map(|&(candidate, tile)| (self.candidates[candidate].clone(), tile));
        let (party, places) = all.unzip();
        Deployment { party, places, ..usual.clone() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::{Dice, DiceStream};
    use crate::content::Content;
    use crate::tactics::Battle;

    #[test]
    fn whatever_is_picked_and_placed_can_begin_as_shown_and_is_remembered() {
        let (content, mut dice) = (Content::shipped(), Dice::new(1, DiceStream::Bot));
        let usual = Deployment::new(&content, "yard-drill", 1).unwrap();
        let (scenario, late) =
            (&content.battles[&usual.battle], &content.battles[&"kite-road".into()]);
        let candidates = [&usual.party[..], &late.party[2..]].concat();
        let (mut lineup, mut counts) =
            (Lineup::new(scenario, &usual, candidates.clone(), &[]), [0; 3]);
        for _ in 0..300 {
            let (who, tile) = (
                dice.below(5) as usize,
                lineup.starts[dice.below(lineup.starts.len() as u32) as usize],
            );
            _ = match dice.below(4) {
                0 => lineup.leave_out(who),
                1 => lineup.lead_with(who),
                _ => lineup
                    .put(who, tile)
                    .inspect(|()| assert_eq!(lineup.candidate_on(tile), Some(who))),
            };
            counts[lineup.count() - 1] += 1;
            let deployment = lineup.deployment(&usual);
            let battle = Battle::new(&content, deployment.clone()).unwrap();
            let last = Vec::from_iter(
                deployment
                    .party
                    .iter()
                    .zip(battle.soldiers())
                    .map(|(member, soldier)| (member.hero.clone(), soldier.tile)),
            );
            assert_eq!(
                Lineup::new(scenario, &usual, candidates.clone(), &last).picked,
                lineup.picked
            );
        }
        assert!(counts.iter().all(|&count| count > 0), "{counts:?}");
    }
}
