//! What can be asked of the soldier whose turn it is, whether it may, and doing it.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::soldier::delivery;
use super::{Battle, BattleEvent, Cast, Soldier};
use crate::base::{Heading, Tile};
use crate::combat::Refusal;
use crate::content::{Faculty, Id, Release, Skill};
use crate::language::Message;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Command {
    Move(Tile),
    /// One of its skills, or one of the party's supplies, at a tile.
    Use(Id<Skill>, Tile),
    Guard,
    /// Ends the turn. It is always legal.
    Face(Heading),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.label())]
pub enum Illegal {
    Over,
    HasMoved,
    HasActed,
    OutOfReach,
    Unknown,
    OutOfRange,
    NoTarget,
    Refused(Refusal),
}

impl Illegal {
    pub fn label(self) -> Message {
        match self {
            Self::Over => msg!("battle-refused-over"),
            Self::HasMoved => msg!("battle-refused-has-moved"),
            Self::HasActed => msg!("battle-refused-has-acted"),
            Self::OutOfReach => msg!("battle-refused-out-of-reach"),
            Self::Unknown => msg!("battle-refused-unknown"),
            Self::OutOfRange => msg!("battle-refused-out-of-range"),
            Self::NoTarget => msg!("battle-refused-no-target"),
            Self::Refused(Refusal::Disabled(_)) => msg!("battle-refused-disabled"),
            Self::Refused(Refusal::NoUses) => msg!("battle-refused-no-uses"),
            Self::Refused(Refusal::Hp) => msg!("battle-refused-hp"),
            Self::Refused(Refusal::Ap) => msg!("battle-refused-ap"),
            Self::Refused(Refusal::Sp) => msg!("battle-refused-sp"),
        }
    }
}

impl Battle {
    /// The party's supplies, each with how many are left. Foes have none.
    pub fn supplies_for<'a>(
        &'a self,
        user: &'a Soldier,
    ) -> impl Iterator<Item = (&'a Arc<Skill>, u32)> {
        let stock =
            self.rules.scenario.supplies.iter().zip(&self.supplies).filter(|_| user.takes_orders);
        stock.map(|((id, _), &left)| (&self.rules.content.skills[id], left))
    }

    /// All that `user` could ever ask to use: no reactions.
    pub fn repertoire<'a>(&'a self, user: &'a Soldier) -> impl Iterator<Item = &'a Arc<Skill>> {
        let all = user.skills.iter().chain(self.supplies_for(user).map(|(skill, _)| skill));
        all.filter(|skill| !matches!(delivery(skill).timing, Release::Reaction(_)))
    }

    fn acting(&self) -> Result<&Soldier, Illegal> {
        let turn = self.turn.as_ref().ok_or(Illegal::Over)?;
        if turn.has_acted { Err(Illegal::HasActed) } else { Ok(&self.soldiers[turn.who]) }
    }

    /// Whether the one whose turn it is can use this at all, wherever it is aimed.
    pub fn check_skill(&self, id: &Id<Skill>) -> Result<&Arc<Skill>, Illegal> {
        let user = self.acting()?;
        let skill = self.repertoire(user).find(|skill| skill.id == *id).ok_or(Illegal::Unknown)?;
        let combatant = &user.combatant;
        let refusal = match user.skill(id) {
            Some(_) => combatant.refusal(skill),
            None if self.supplies_for(user).any(|(supply, left)| supply.id == *id && left == 0) => {
                Some(Refusal::NoUses)
            }
            None => combatant
                .disabled_by(Faculty::Items)
                .map(Refusal::Disabled)
                .or(combatant.lack(skill)),
        };
        let is_cast = delivery(skill).timing.speed().is_some();
        let refusal = refusal
            .or(combatant.disabled_by(Faculty::Casts).filter(|_| is_cast).map(Refusal::Disabled));
        refusal.map_or(Ok(skill), |why| Err(Illegal::Refused(why)))
    }

    pub fn check(&self, command: &Command) -> Result<(), Illegal> {
        let turn = self.turn.as_ref().ok_or(Illegal::Over)?;
        let user = &self.soldiers[turn.who];
        let needs = |faculty| {
            let status = user.combatant.disabled_by(faculty);
            status.map_or(Ok(()), |status| Err(Illegal::Refused(Refusal::Disabled(status))))
        };
        match command {
            Command::Face(_) => Ok(()),
            Command::Move(_) if turn.has_moved => Err(Illegal::HasMoved),
            Command::Move(tile) => {
                needs(Faculty::Movement)?;
                let path = self.path(user, *tile).filter(|path| path.len() > 1);
                path.map(drop).ok_or(Illegal::OutOfReach)
            }
            // Paralysis does not disable Guard as such, but a seized unit may only turn.
            Command::Guard if user.combatant.is_seized() => {
                needs(Faculty::Attacks).and(needs(Faculty::Guard)).and(self.acting().map(drop))
            }
            Command::Guard => self.acting().and_then(|_| needs(Faculty::Guard)),
            Command::Use(id, aim) => {
                let skill = self.check_skill(id)?;
                let span = self.span(user, skill);
                let is_at_a_tile =
                    matches!(delivery(skill).timing, Release::CastAtTile(_) | Release::Jump(_));
                if !span.admits(user.tile, *aim) {
                    return Err(Illegal::OutOfRange);
                }
                let has_target =
                    || !span.targets(user.tile, &span.area(user.tile, *aim)).is_empty();
                if is_at_a_tile || has_target() { Ok(()) } else { Err(Illegal::NoTarget) }
            }
        }
    }

    /// Carries out a command, and then runs the clock if the turn is over. An illegal one changes nothing.
    pub fn apply(&mut self, command: &Command) -> Result<(), Illegal> {
        self.check(command)?;
        self.events.clear();
        let mut turn = self.turn.clone().ok_or(Illegal::Over)?;
        let who = turn.who;
        match command {
            Command::Move(tile) => {
                let path = self.path(&self.soldiers[who], *tile).ok_or(Illegal::OutOfReach)?;
                let walker = &mut self.soldiers[who];
                let before = path[path.len() - 2];
                walker.facing =
                    Heading::of(tile.0 - before.0, tile.1 - before.1).unwrap_or(walker.facing);
                (walker.tile, turn.has_moved) = (*tile, true);
                walker.combatant.note_movement();
                self.events.push(BattleEvent::Walked(who, path));
            }
            Command::Use(id, aim) => {
                self.start(&Arc::clone(self.check_skill(id)?), *aim);
                turn.has_acted = true;
            }
            Command::Guard => {
                self.drop_cast(who);
                (self.soldiers[who].is_guarding, turn.has_acted) = (true, true);
                self.events.push(BattleEvent::Guarded(who));
            }
            Command::Face(heading) => self.soldiers[who].facing = *heading,
        }
        self.report(who);
        self.settle();
        let user = &self.soldiers[who];
        let is_done = matches!(command, Command::Face(_))
            || user.is_aloft()
            || !user.combatant.is_alive()
            || !user.combatant.can(Faculty::Turn);
        self.turn = self.won.is_none().then_some(turn);
        if is_done {
            self.end_turn();
            self.run_to_a_turn();
        }
        Ok(())
    }

    /// Uses a skill now, or begins to cast it.
    pub(super) fn start(&mut self, skill: &Arc<Skill>, aim: Tile) {
        let Some(who) = self.turn.as_ref().map(|turn| turn.who) else { return };
        self.drop_cast(who);
        let user = &mut self.soldiers[who];
        user.facing = user.heading_from(user.tile, aim);
        if user.skill(&skill.id).is_none() {
            let stock = self.rules.scenario.supplies.iter().zip(&mut self.supplies);
            stock.filter(|((id, _), _)| *id == skill.id).for_each(|(_, left)| *left -= 1);
        }
        let timing = delivery(skill).timing;
        if timing.speed().is_none() {
            return self.release(who, skill, aim);
        }
        let target = self.occupant(aim).filter(|_| matches!(timing, Release::CastAtUnit(_)));
        let follows = target.map(|target| target.who);
        self.soldiers[who].cast =
            Some(Cast { skill: Arc::clone(skill), tile: aim, follows, ct: 0 });
        self.events.push(BattleEvent::CastBegan(who, Arc::clone(skill)));
    }

    pub(super) fn drop_cast(&mut self, who: usize) {
        self.events.extend(self.soldiers[who].cast.take().map(|_| BattleEvent::CastLost(who)));
    }
}
