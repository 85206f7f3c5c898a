//! The computer's turns. A script weighs every place that it can walk to, with the best thing to do
//! from there. The planner plays out the likeliest few, and a beginner does not think at all.
//!
//! Invariant: none of them knows more than the screen shows, and all give only commands that
//! [`Battle::check`] allows.

mod beginner;
mod choices;
mod evaluation;
mod ground;
mod planner;
mod scoring;

use std::collections::VecDeque;

use super::{Battle, Command, Side, Soldier, Turn};
use crate::base::{Heading, Tile};
use crate::content::{Difficulty, Faculty, Script};
use ground::TileScorer;
use planner::Search;
use scoring::Appraiser;

/// Gives the commands of whoever has the turn, a little thought at a time. Make a new one whenever
/// the battle has had a command from anywhere else, or has gone back.
#[derive(Default)]
pub struct Commander {
    /// Whether it plans for the units that take the player's orders.
    plans_for_the_party: bool,
    search: Option<Search>,
    decided: VecDeque<Command>,
}

impl Commander {
    pub fn new(plans_for_the_party: bool) -> Self {
        Self { plans_for_the_party, ..Self::default() }
    }

    /// Thinks for about as long as a script takes over one turn. Returns whether there is more to do.
    pub fn think(&mut self, battle: &Battle) -> bool {
        let Some((turn, user)) =
            battle.turn().zip(battle.actor()).filter(|_| self.decided.is_empty())
        else {
            return false;
        };
        let difficulty =
            Some(battle.rules.deployment.difficulty).filter(|_| user.side == Side::Foes);
        let plans = user.plans
            || difficulty == Some(Difficulty::Hard)
            || (user.takes_orders && self.plans_for_the_party);
        match &mut self.search {
            Some(search) => {
                self.decided.extend(search.step().into_iter().flatten());
                self.search.take_if(|_| !self.decided.is_empty());
            }
            None if difficulty == Some(Difficulty::Easy) && battle.is_a_blunder_due() => {
                self.decided.push_back(battle.blunder(turn, user))
            }
            None if plans && user.combatant.can(Faculty::Control) => {
                self.search = Some(Search::new(battle, turn, user))
            }
            None => self.decided.extend(battle.advice()),
        }
        self.decided.is_empty()
    }

    /// Finishes thinking. The command must be carried out before it is asked again.
    pub fn command(&mut self, battle: &Battle) -> Option<Command> {
        while self.think(battle) {}
        let command = self.decided.pop_front()?;
        if battle.check(&command).is_ok() {
            return Some(command);
        }
        // A buff that ran out with the move can leave the action impossible.
        self.decided.clear();
        battle.advice()
    }
}

impl Battle {
    /// The next command of the one whose turn it is, by its script.
    pub fn advice(&self) -> Option<Command> {
        let (turn, user) = (self.turn()?, self.actor()?);
        let (at, action) = self.scripted(turn, user);
        let command = if at == user.tile { action } else { Some(Command::Move(at)) };
        let command = command.filter(|command| self.check(command).is_ok());
        Some(command.unwrap_or_else(|| Command::Face(self.best_facing(user))))
    }

    /// Where its script would stand, and what it would do there.
    fn scripted(&self, turn: &Turn, user: &Soldier) -> (Tile, Option<Command>) {
        if turn.has_moved && turn.has_acted {
            return (user.tile, None);
        }
        let (ground, mut appraiser) =
            (TileScorer::new(self, user, turn.has_acted), Appraiser::new(self, user));
        let options = self.places(turn, user).into_iter().map(|at| {
            let action = appraiser.best_from(at);
            let worth =
                action.as_ref().map_or(0, |(worth, _)| *worth) + ground.worth(at, action.is_some());
            (worth + i64::from(at == user.tile), at, action)
        });
        let (_, at, action) =
            options.max_by_key(|(worth, ..)| *worth).unwrap_or((0, user.tile, None));
        let guards =
            user.cast.is_none() && (user.script == Script::Guard || ground.is_near_a_foe(at));
        (at, action.map(|(_, command)| command).or(guards.then_some(Command::Guard)))
    }

    fn places(&self, turn: &Turn, user: &Soldier) -> Vec<Tile> {
        if turn.has_moved { vec![user.tile] } else { self.reach(user) }
    }

    /// Toward the foes, the nearest counting most.
    pub(super) fn best_facing(&self, user: &Soldier) -> Heading {
        let threat = |heading: &Heading| -> u32 {
            let before = self
                .opponents(user)
                .filter(|foe| user.heading_from(user.tile, foe.tile) == *heading);
            before.map(|foe| 10_000 / user.distance_from(user.tile, foe.tile).max(1).pow(2)).sum()
        };
        Heading::ALL
            .into_iter()
            .max_by_key(|way| (threat(way), *way == user.facing))
            .unwrap_or(user.facing)
    }
}
