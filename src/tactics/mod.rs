//! The turn-based battle: a command is checked, then carried out, and events come of it.
//!
//! Invariant: the player, the scripts and a replay all go through [`Battle::check`]. Between
//! commands either someone has the turn or the battle is over, and a clone is a whole snapshot.

mod ai;
mod board;
mod command;
mod deploy;
mod dice;
mod event;
mod forecast;
mod geometry;
mod order;
mod soldier;
mod strike;
#[cfg(test)]
mod tests;
mod threats;
mod tips;
mod turn;

use std::sync::Arc;

use crate::base::{Checksum, TICKS_PER_SECOND, Tile};
use crate::combat::{Outcome, Side, Tally, Victory};
use crate::content::{Bond, Content, Faculty, Id, Scenario, TacticsTuning};
use crate::language::Message;
pub use ai::Commander;
pub use board::{Board, Cell};
pub use command::{Command, Illegal};
pub use deploy::{Deployment, skills_of};
use dice::BattleDice;
pub use event::BattleEvent;
pub use forecast::{Counter, Plan, Prospect};
pub use order::Upcoming;
pub use soldier::{Cast, Soldier, Who};
pub use threats::Menace;
pub use tips::tip_after;

/// What does not change during a battle.
#[derive(Debug)]
pub struct BattleRules {
    pub content: Arc<Content>,
    pub deployment: Deployment,
    pub scenario: Arc<Scenario>,
    pub board: Board,
}

impl BattleRules {
    /// A skirmish goes by its code.
    pub fn name(&self) -> Message {
        let skirmish = self
            .deployment
            .skirmish()
            .map(|code| msg!("battle-skirmish-name", code = code.to_string()));
        skirmish.unwrap_or_else(|| Message::content(&self.scenario.name))
    }
}

#[derive(Clone, Debug)]
pub struct Turn {
    pub who: Who,
    pub has_moved: bool,
    pub has_acted: bool,
    /// The allies who will join a normal attack, if they are near enough.
    willing: Vec<Who>,
}

#[derive(Clone, Debug)]
pub struct Battle {
    pub rules: Arc<BattleRules>,
    /// In the order in which they join. Those still to come are here too.
    soldiers: Vec<Soldier>,
    clock: u32,
    /// How many have begun.
    turns: u32,
    turn: Option<Turn>,
    /// By place in the scenario's list: how many are left.
    supplies: Vec<u32>,
    rolls: BattleDice,
    tally: Tally,
    bonds_called: Vec<Id<Bond>>,
    won: Option<bool>,
    events: Vec<BattleEvent>,
}

impl Battle {
    pub fn soldiers(&self) -> &[Soldier] {
        &self.soldiers
    }

    pub fn clock(&self) -> u32 {
        self.clock
    }

    pub fn turn(&self) -> Option<&Turn> {
        self.turn.as_ref()
    }

    /// The one whose turn it is.
    pub fn actor(&self) -> Option<&Soldier> {
        self.turn.as_ref().map(|turn| &self.soldiers[turn.who])
    }

    /// Whether the turn is the player's to play, and not a script's.
    pub fn awaits_the_player(&self) -> bool {
        self.actor()
            .is_some_and(|actor| actor.takes_orders && actor.combatant.can(Faculty::Control))
    }

    /// What came of the last command, or of the start.
    pub fn events(&self) -> &[BattleEvent] {
        &self.events
    }

    /// Whether the party won, once the battle is over.
    pub fn won(&self) -> Option<bool> {
        self.won
    }

    /// Whoever stands on `tile`, or is in the air above it.
    pub fn occupant(&self, tile: Tile) -> Option<&Soldier> {
        self.on_the_map().find(|soldier| soldier.covers(tile))
    }

    fn on_the_map(&self) -> impl Iterator<Item = &Soldier> + Clone {
        self.soldiers.iter().filter(|soldier| soldier.is_on_the_map())
    }

    /// Everyone on the map whom `user` would attack, and who has not fallen.
    fn opponents<'a>(&'a self, user: &'a Soldier) -> impl Iterator<Item = &'a Soldier> {
        self.on_the_map().filter(|other| user.opposes(other) && !other.combatant.is_fallen())
    }

    fn tuning(&self) -> &TacticsTuning {
        &self.rules.content.tuning().tactics
    }

    /// Its time is the clock, counted as the score counts seconds.
    pub fn tally(&self) -> Tally {
        Tally { ticks: self.clock * TICKS_PER_SECOND, ..self.tally }
    }

    pub fn outcome(&self) -> Option<Outcome> {
        let (won, tally, BattleRules { content, scenario, deployment, .. }) =
            (self.won?, self.tally(), &*self.rules);
        let mut outcome = Outcome {
            ticks: self.clock,
            assisted: deployment.less_damage > 0,
            ..Outcome::new(deployment.seed, &tally, self.checksum())
        };
        if won {
            let score = &content.tuning().score;
            outcome.award(&tally, &scenario.goals.into(), scenario.enemy_ep, score);
            self.felled().for_each(|foe| outcome.collect(&foe.combatant.unit.drops));
        }
        Some(outcome)
    }

    fn felled(&self) -> impl Iterator<Item = &Soldier> {
        self.soldiers.iter().filter(|foe| foe.side == Side::Foes && foe.combatant.is_fallen())
    }

    pub fn victory(&self) -> Option<Victory> {
        let party = self.rules.deployment.party.iter().zip(&self.soldiers);
        Some(Victory {
            outcome: self.outcome().filter(|outcome| outcome.won)?,
            is_coop: false,
            reflects: 0,
            elixirs: 0,
            felled: self.felled().map(|foe| foe.combatant.unit.id.clone()).collect(),
            bonds_called: self.bonds_called.iter().cloned().collect(),
            party: party
                .map(|(member, soldier)| (member.clone(), soldier.combatant.clone()))
                .collect(),
        })
    }

    /// The fields and their order are part of the replay format.
    pub fn checksum(&self) -> u64 {
        let mut sum = Checksum::default();
        self.rolls.add_to(&mut sum);
        let counts = [self.clock, self.tally.combo, self.tally.damage_taken];
        let turn =
            self.turn().map(|turn| [turn.who as u32, turn.has_moved.into(), turn.has_acted.into()]);
        for &count in counts.iter().chain(turn.iter().flatten()).chain(&self.supplies) {
            sum.number(count);
        }
        self.soldiers.iter().for_each(|soldier| soldier.add_to(&mut sum));
        sum.finish()
    }
}
