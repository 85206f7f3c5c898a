//! The CT clock, and what the start and the end of a turn bring.
//!
//! CT is held in tenths. Invariant: both modes advance this same clock, so every timer means the
//! same in each.

use super::attributes::scaled;
use super::{CombatNote, Combatant};
use crate::base::Chance;
use crate::content::{Stat, Status, Strength, Timing};

/// The CT that makes a unit or a spell ready, and that a turn with a move and an action costs.
pub const FULL_TURN: i32 = 1_000;

impl Combatant {
    /// The CT that something of this `speed` gains in one advance: the unit itself, or its spell.
    pub fn charge_rate(&self, speed: i32) -> i32 {
        if self.has(Status::Stop) { 0 } else { (speed * (2 + self.haste()) / 2).max(1) }
    }

    pub fn advance_clock(&mut self) {
        if self.is_alive() {
            self.ct = self.ct.saturating_add(self.charge_rate(self.get(Stat::Agi)));
            self.count(Timing::Clock);
        }
    }

    /// Its CT, and what it needs for a turn.
    pub fn charge(&self) -> (i32, i32) {
        (self.ct, scaled(FULL_TURN.into(), self.get(Stat::ChargeTimeRate).into()) as i32)
    }

    /// How far past its threshold it is, if it is ready for a turn.
    pub fn readiness(&self) -> Option<i32> {
        let (ct, threshold) = self.charge();
        (self.is_alive() && ct >= threshold && !self.has(Status::Stop)).then(|| ct - threshold)
    }

    /// The advances that a cast of this `speed` takes it. One that is stopped never finishes.
    pub fn cast_time(&self, speed: i32) -> Option<u32> {
        let rate = self.charge_rate(speed).cast_unsigned();
        (rate > 0).then(|| self.cast_threshold().cast_unsigned().div_ceil(rate))
    }

    /// The CT that its spells need.
    pub fn cast_threshold(&self) -> i32 {
        scaled(FULL_TURN.into(), self.get(Stat::CastTimeRate).into()) as i32
    }

    /// Regeneration, then the timers that count turns' starts, then the roll for paralysis.
    pub fn start_turn(&mut self, roll: Chance) {
        self.arm(&[Timing::TurnEnd]);
        self.start_pending_buffs();
        self.regenerate();
        self.count(Timing::ActionStart);
        let paralysis = self.strongest(Status::Paralyzed).map_or(0, |status| status.strength.value);
        self.is_seized = Chance::hundredths(paralysis * 100).is_met_by(roll);
        self.notes.extend(self.is_seized.then_some(CombatNote::Seized));
    }

    fn regenerate(&mut self) {
        let strength = |status| self.strongest(status).map(|active| active.strength);
        let amount =
            |status, pool| strength(status).map_or(0, |strength| self.amount(strength, pool));
        let mut hp = amount(Status::AutoHeal, Stat::Hp);
        let mut ap = amount(Status::AutoAp, Stat::Ap) + i64::from(self.get(Stat::AutoAp));
        if let Some(rest) = strength(Status::GoodSleep).filter(|_| self.has(Status::Sleep)) {
            hp += self.amount(rest, Stat::Hp);
            ap += self.amount(Strength { value: rest.secondary, ..Strength::default() }, Stat::Ap);
        }
        self.heal(hp);
        let gained = self.change_ap(ap);
        self.notes.extend((gained > 0).then_some(CombatNote::ApGained(gained)));
    }

    /// Poison, then the timers that count turns' ends. What the turn did not cost carries over.
    pub fn end_turn(&mut self, cost: i32) {
        if let Some(poison) = self.strongest(Status::Poison) {
            let lost = self.waste(self.amount(poison.strength, Stat::Hp));
            self.notes.push(CombatNote::Poisoned(lost));
        }
        self.count(Timing::TurnEnd);
        self.ct = (self.ct - cost).max(0);
    }

    pub fn is_seized(&self) -> bool {
        self.is_seized
    }

    /// Ends the hold of paralysis. Each mode decides when to call it.
    pub fn end_seizure(&mut self) {
        self.is_seized = false;
    }

    /// Makes any paralysis take hold, without a roll.
    pub fn seize(&mut self) {
        self.is_seized = self.has(Status::Paralyzed);
    }
}

/// Who goes next, if anyone is ready: the furthest past its own threshold, or the first to join.
pub fn next_turn(units: &[Combatant]) -> Option<usize> {
    let ready =
        units.iter().enumerate().filter_map(|(index, unit)| Some((index, unit.readiness()?)));
    ready.min_by_key(|&(_, past)| std::cmp::Reverse(past)).map(|(index, _)| index)
}
