//! The clock between turns: who is ready, reinforcements, and how a battle ends.
//!
//! Invariant: every turn costs CT and the clock has a limit, so every battle ends.

use std::cmp::Reverse;
use std::sync::Arc;

use super::dice::Roll;
use super::soldier::delivery;
use super::{Battle, BattleEvent, Side, Soldier, Turn, Upcoming, Who};
use crate::base::Chance;
use crate::content::{Faculty, Objective, Stat, Status, TroopRole, limits};

impl Battle {
    /// Furthest past its own threshold; on a tie a spell before a unit, and then whoever joined first.
    pub(super) fn next_ready(&self) -> Option<Upcoming> {
        let spells = self
            .on_the_map()
            .filter(|soldier| !soldier.combatant.has(Status::Stop))
            .filter_map(|soldier| {
                let cast = soldier.cast.as_ref()?;
                Some((cast.ct - soldier.combatant.cast_threshold(), soldier.who, Some(&cast.skill)))
            });
        let units = self
            .on_the_map()
            .filter(|soldier| !soldier.is_aloft())
            .filter_map(|soldier| Some((soldier.combatant.readiness()?, soldier.who, None)));
        let ready = spells.chain(units).filter(|(past, ..)| *past >= 0);
        let (_, who, spell) = ready.min_by_key(|(past, ..)| Reverse(*past))?;
        Some(Upcoming { who, spell: spell.cloned() })
    }

    /// One in the air gains no CT, and none of its timers runs.
    pub(super) fn advance_clock(&mut self) {
        self.clock += 1;
        for who in 0..self.soldiers.len() {
            let soldier = &mut self.soldiers[who];
            if soldier.arrives.is_some() {
                self.enter_if_due(who);
                continue;
            }
            if let Some(cast) = &mut soldier.cast {
                let speed = delivery(&cast.skill).timing.speed().unwrap_or(0);
                cast.ct += soldier.combatant.charge_rate(speed);
            }
            if !soldier.is_aloft() {
                soldier.combatant.advance_clock();
            }
        }
    }

    /// It takes the free place nearest to its own, or else waits for one.
    fn enter_if_due(&mut self, who: Who) {
        let soldier = &self.soldiers[who];
        let is_due = soldier.arrives <= Some(self.clock);
        let places =
            self.rules.board.tiles().filter(|&tile| is_due && self.has_room(soldier, tile));
        if let Some(tile) = places.min_by_key(|tile| tile.distance(soldier.tile)) {
            (self.soldiers[who].tile, self.soldiers[who].arrives) = (tile, None);
            self.report(who);
            self.events.push(BattleEvent::Arrived(who));
        }
    }

    pub(super) fn run_to_a_turn(&mut self) {
        while self.settle().is_none() && self.turn.is_none() {
            match self.next_ready() {
                Some(Upcoming { who, spell: Some(_), .. }) => self.finish_cast(who),
                Some(Upcoming { who, .. }) => self.begin_turn(who),
                None => self.advance_clock(),
            }
        }
        self.turn.take_if(|_| self.won.is_some());
    }

    /// A cast pays as it resolves, and is lost if it cannot.
    fn finish_cast(&mut self, who: Who) {
        let Some(cast) = self.soldiers[who].cast.take() else { return };
        match self.soldiers[who].combatant.lack(&cast.skill) {
            None => self.release(who, &cast.skill, self.aim_of(&cast)),
            Some(_) => self.events.push(BattleEvent::CastLost(who)),
        }
        self.report(who);
    }

    pub(super) fn begin_turn(&mut self, who: Who) {
        self.turns += 1;
        let soldier = &mut self.soldiers[who];
        soldier.is_guarding = false;
        soldier.combatant.start_turn(self.rolls.roll(Roll::Effect));
        let is_able = soldier.combatant.is_alive() && soldier.combatant.can(Faculty::Turn);
        let is_stone = soldier.combatant.has(Status::Petrify);
        let event = if is_able { BattleEvent::TurnBegan } else { BattleEvent::TurnSkipped };
        self.events.extend((!is_stone).then_some(event(who)));
        self.report(who);
        let willing = if is_able { self.roll_for_helpers(who) } else { Vec::new() };
        self.turn = Some(Turn { who, has_moved: false, has_acted: false, willing });
        if !is_able {
            self.end_turn();
        }
    }

    fn roll_for_helpers(&mut self, who: Who) -> Vec<Who> {
        let (user, divisor) = (&self.soldiers[who], self.tuning().combo_divisor);
        let allies = self.soldiers.iter().filter(|ally| ally.who != who && ally.side == user.side);
        let joins = |ally: &&Soldier| {
            let percent =
                (user.combatant.get(Stat::Combo) + ally.combatant.get(Stat::Combo)) * 100 / divisor;
            Chance::hundredths(percent.min(100) * 100).is_met_by(self.rolls.roll(Roll::Impulse))
        };
        allies.filter(|ally| ally.is_on_the_map()).filter(joins).map(|ally| ally.who).collect()
    }

    pub(super) fn end_turn(&mut self) {
        let Some(Turn { who, has_moved, has_acted, .. }) = self.turn.take() else { return };
        let (rules, tuning) = (Arc::clone(&self.rules), self.tuning());
        let cost = tuning.turn_cost
            + tuning.move_cost * i32::from(has_moved)
            + tuning.action_cost * i32::from(has_acted);
        let soldier = &mut self.soldiers[who];
        let underfoot =
            rules.board.get(soldier.tile).and_then(|cell| cell.terrain.underfoot.as_ref());
        if let Some(id) =
            underfoot.filter(|_| !soldier.is_aloft() && !soldier.combatant.is_fallen())
        {
            soldier.combatant.affect_self(&rules.content.skills[id], None, &mut || {
                self.rolls.roll(Roll::Effect)
            });
        }
        soldier.combatant.end_turn(cost);
        soldier.combatant.end_seizure();
        self.report(who);
    }

    /// Announces what has befallen a soldier, and how it is now.
    pub(super) fn report(&mut self, who: Who) {
        let soldier = &mut self.soldiers[who];
        let notes = soldier.combatant.take_notes();
        // Nobody watches an imagined battle, and copying soldiers would be much of its cost.
        if !self.rolls.is_imagined() {
            self.events.push(BattleEvent::Became(Box::new(soldier.clone())));
        }
        for note in notes {
            if let (Some(lost), Side::Party) = (note.wound(), soldier.side) {
                self.tally.count_damage(lost);
            }
            self.events.push(BattleEvent::Befell(who, note));
        }
    }

    /// Handles deaths and interrupted casts. Returns whether the party has won, once that is decided.
    pub(super) fn settle(&mut self) -> Option<bool> {
        for who in 0..self.soldiers.len() {
            let soldier = &self.soldiers[who];
            if soldier.cast.is_some()
                && !(soldier.combatant.is_alive() && soldier.combatant.can_hold_a_cast())
            {
                self.drop_cast(who);
                self.report(who);
            }
            let soldier = &mut self.soldiers[who];
            if !soldier.combatant.is_alive() && !std::mem::replace(&mut soldier.is_down, true) {
                let dead = soldier.combatant.id;
                self.soldiers
                    .iter_mut()
                    .for_each(|soldier| soldier.combatant.end_rage_against(dead));
                self.events.push(BattleEvent::Fell(who));
            }
        }
        self.won =
            self.won.or_else(|| self.verdict()).or((self.turns > limits::TURNS).then_some(false));
        self.won
    }

    /// A win beats a loss at the same moment.
    fn verdict(&self) -> Option<bool> {
        let (scenario, is_fallen) =
            (&self.rules.scenario, |soldier: &Soldier| soldier.combatant.is_fallen());
        let foes = || self.soldiers.iter().filter(|soldier| soldier.side == Side::Foes);
        let party = || self.soldiers.iter().filter(|soldier| soldier.takes_orders);
        let mut wards = self.soldiers.iter().filter(|soldier| soldier.part == TroopRole::Ward);
        let is_ward_lost = scenario.objective == Objective::Protect && wards.any(is_fallen);
        if is_ward_lost && self.rules.content.tuning().some_ties_lose {
            return Some(false);
        }
        let is_met = match &scenario.objective {
            Objective::Rout | Objective::Protect => false,
            Objective::DefeatLeader => foes().next().is_some_and(is_fallen),
            Objective::Survive(clock) => self.clock >= *clock,
            Objective::Reach(tiles) => {
                party().any(|hero| !is_fallen(hero) && tiles.contains(&hero.tile))
            }
        };
        if is_met || foes().all(is_fallen) {
            return Some(true);
        }
        (is_ward_lost || party().all(is_fallen) || self.clock >= scenario.clock_limit)
            .then_some(false)
    }
}
