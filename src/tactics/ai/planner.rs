//! The planner: it plays each choice out on a snapshot, for a round of everyone's scripts, and takes
//! the one that leaves its side best off.
//!
//! Invariant: the snapshot has none of the battle's dice, and the work does not depend on how it is
//! split into steps. So the same board gives the same choice, on any machine and with any seed.

use super::choices::{Choice, choices};
use super::evaluation::Judge;
use crate::combat::FULL_TURN;
use crate::content::Stat;
use crate::tactics::dice::BattleDice;
use crate::tactics::{Battle, Command, Soldier, Turn};

/// It looks as far as its own next turn, within these ticks of the clock, and this many more.
const ROUND: (i32, i32) = (8, 16);
const BEYOND: u32 = 3;
/// The most turns that are played out for a choice, however quick the units are.
const MOST_TURNS: u32 = 20;
/// A script's view of a choice counts for one part in this many. It allows for the odds, which
/// middling rolls do not, and it settles what a round leaves equal.
const SCRIPT_SHARE: i64 = 4;

pub(super) struct Search {
    start: Battle,
    judge: Judge,
    horizon: u32,
    /// Those still to be tried, each with a script's view of it. The last is being played out.
    left: Vec<(Choice, i64)>,
    future: Option<Battle>,
    best: Option<(i64, Choice)>,
}

impl Search {
    pub fn new(battle: &Battle, turn: &Turn, user: &Soldier) -> Self {
        let round = (FULL_TURN / user.combatant.get(Stat::Agi).max(1)).clamp(ROUND.0, ROUND.1);
        Self {
            start: Battle { rolls: BattleDice::IMAGINED, events: Vec::new(), ..battle.clone() },
            judge: Judge::new(battle, user),
            horizon: battle.clock + round.cast_unsigned() + BEYOND,
            left: choices(battle, turn, user),
            future: None,
            best: None,
        }
    }

    /// Plays out one more turn. Once it has chosen, it gives the commands up to the first roll of the dice.
    pub fn step(&mut self) -> Option<Vec<Command>> {
        let Some((choice, scripts_worth)) = self.left.last() else {
            return self.best.as_ref().map(|(_, choice)| self.start.opening(choice));
        };
        let future = match self.future.take() {
            Some(future) => future.after_a_scripted_turn(),
            None => self.start.clone().after(choice),
        };
        if future.won.is_none()
            && future.clock < self.horizon
            && future.turns <= self.start.turns + MOST_TURNS
        {
            self.future = Some(future);
            return None;
        }
        let worth = self.judge.worth(&future) + scripts_worth / SCRIPT_SHARE;
        let tried = self.left.pop().map(|(choice, _)| (worth, choice));
        self.best = self.best.take().filter(|(best, _)| *best > worth).or(tried);
        None
    }
}

impl Battle {
    fn opening(&self, Choice { at, deed, .. }: &Choice) -> Vec<Command> {
        let walk = self.actor().filter(|user| user.tile != *at).map(|_| Command::Move(*at));
        walk.into_iter().chain(deed.clone()).collect()
    }

    /// Gives each command for as long as the turn lasts. One that is refused is passed over.
    fn give(&mut self, commands: impl IntoIterator<Item = Command>, turn: u32) {
        for command in commands {
            _ = (self.turns == turn).then(|| self.apply(&command));
        }
    }

    fn finish(mut self, turn: u32) -> Self {
        self.give(self.actor().map(|user| Command::Face(self.best_facing(user))), turn);
        self
    }

    fn after(mut self, choice: &Choice) -> Self {
        let turn = self.turns;
        self.give(self.opening(choice).into_iter().chain(choice.retreat.map(Command::Move)), turn);
        self.finish(turn)
    }

    /// As [`Battle::advice`] would, but it does not think again between the move and the action.
    fn after_a_scripted_turn(mut self) -> Self {
        let (number, Some((turn, user))) = (self.turns, self.turn().zip(self.actor())) else {
            return self;
        };
        let (at, action) = self.scripted(turn, user);
        let (walk, acts) = ((at != user.tile).then_some(Command::Move(at)), action.is_some());
        let may_leave = walk.is_none() && acts;
        self.give(walk.into_iter().chain(action), number);
        if may_leave && self.turns == number {
            self.give(self.advice(), number);
        }
        self.finish(number)
    }
}
