//! The statuses that a combatant has: landing, stacking, what they change and what they forbid.
//!
//! Invariant: instances of one status coexist, each on its own timer, and only the strongest applies.

use std::sync::Arc;

use super::Side;
use super::attributes::{AttributeLayer, Term, TermSource, scaled};
use super::timer::Timer;
use super::{CombatNote, Combatant, CombatantId};
use crate::base::Chance;
use crate::content::{
    Attribute, Decimal, Dose, Faculty, Infliction, Lasts, Stat, Status, StatusRule, Strength,
};

/// One instance of a status.
#[derive(Clone, Debug)]
pub struct Condition {
    pub status: Status,
    pub rule: Arc<StatusRule>,
    pub strength: Strength,
    pub timer: Timer,
    /// Whoever inflicted it.
    cause: CombatantId,
}

impl Combatant {
    pub fn conditions(&self) -> &[Condition] {
        &self.conditions
    }

    pub fn has(&self, status: Status) -> bool {
        self.conditions.iter().any(|condition| condition.status == status)
    }

    /// The instance that applies. Of equals it is the newest.
    pub fn strongest(&self, status: Status) -> Option<&Condition> {
        let instances = self.conditions.iter().filter(|condition| condition.status == status);
        instances.max_by_key(|Condition { strength, .. }| match status {
            Status::Poison | Status::AutoHeal => self.amount(*strength, Stat::Hp),
            Status::AutoAp => self.amount(*strength, Stat::Ap),
            Status::Blind | Status::Berserk => {
                (strength.value.abs() + strength.secondary.abs()).into()
            }
            Status::Slow => (-strength.value).into(),
            _ => strength.value.into(),
        })
    }

    /// The more of a strength's percent of `pool`, and its fixed amount. It is at least 1, or a
    /// tenth of a hero's few AP would be nothing.
    pub(super) fn amount(&self, strength: Strength, pool: Stat) -> i64 {
        (i64::from(self.get(pool)) * i64::from(strength.value) / 100)
            .max(strength.fixed.max(1).into())
    }

    /// The status that takes `faculty` away, if any does. With no turn there is nothing else either.
    pub fn disabled_by(&self, faculty: Faculty) -> Option<Status> {
        let mut active = self
            .conditions
            .iter()
            .filter(|active| active.status != Status::Paralyzed || self.is_seized);
        let disables = |active: &&Condition| {
            active.rule.disables.iter().any(|&lost| lost == faculty || lost == Faculty::Turn)
        };
        active.find(disables).map(|condition| condition.status)
    }

    pub fn can(&self, faculty: Faculty) -> bool {
        self.disabled_by(faculty).is_none()
    }

    /// Stop only pauses a cast. Any other status that takes away skills or turns ends it.
    pub fn can_hold_a_cast(&self) -> bool {
        let mut awake = self.clone();
        awake.conditions.retain(|active| active.status != Status::Stop);
        awake.can(Faculty::Skills) && awake.can(Faculty::Casts)
    }

    /// Whether a status forces it to attack.
    pub fn is_frenzied(&self) -> bool {
        self.has(Status::Berserk) || self.has(Status::Rage)
    }

    /// Whether it fights for the other side.
    pub fn is_turncoat(&self) -> bool {
        self.has(Status::Charm) || self.has(Status::Zombie)
    }

    /// The side that its blows help, given that it belongs to `own`.
    pub fn fights_for(&self, own: Side) -> Side {
        match (own, self.is_turncoat()) {
            (Side::Party, false) | (Side::Foes, true) => Side::Party,
            _ => Side::Foes,
        }
    }

    /// The only one that it can hurt, if it is enraged.
    pub fn rage_target(&self) -> Option<CombatantId> {
        self.strongest(Status::Rage).map(|rage| rage.cause)
    }

    /// Ends any rage against one who has died.
    pub fn end_rage_against(&mut self, dead: CombatantId) {
        self.end_conditions(|condition| {
            condition.status == Status::Rage && condition.cause == dead
        });
    }

    /// The points of Quicken, or less those of Delay.
    pub fn haste(&self) -> i32 {
        let points = |status| self.strongest(status).map_or(0, |active| active.strength.value);
        points(Status::Quicken) - points(Status::Delay)
    }

    /// Ends every debuff, and every status but those that its passives give.
    pub fn cure_all(&mut self) {
        self.buffs.retain(|buff| !buff.is_debuff);
        self.conditions.clear();
        self.is_seized = false;
        self.add_innate_statuses();
        self.hold_to_maximums();
    }

    pub(super) fn cure(&mut self, status: Status) {
        self.end_conditions(|condition| condition.status == status);
    }

    pub(super) fn end_conditions(&mut self, mut is_over: impl FnMut(&mut Condition) -> bool) {
        let mut ended: Vec<_> = self
            .conditions
            .extract_if(.., |condition| is_over(condition))
            .map(|ended| ended.status)
            .collect();
        ended.sort_unstable();
        ended.dedup();
        ended.retain(|&status| !self.has(status));
        self.notes.extend(ended.into_iter().map(CombatNote::Freed));
        self.hold_to_maximums();
    }

    pub(super) fn add_innate_statuses(&mut self) {
        for &status in &*Arc::clone(&self.innate) {
            let rule = Arc::clone(&self.content.statuses[&status.id()]);
            let timer = Timer::new(Lasts::Eternal, 0);
            let (strength, cause) = (rule.strength, self.id);
            self.add_condition(Condition { status, rule, strength, timer, cause });
        }
    }

    /// `chance`, plus the attacker's assist with `status`, less this combatant's resist.
    pub(super) fn odds_from(&self, attacker: &Self, chance: Decimal, status: Status) -> Chance {
        let edge = attacker.get(Attribute::StatusAssist(status))
            - self.get(Attribute::StatusResist(status));
        Chance::hundredths(chance.hundredths() + edge * 100)
    }

    /// The chance that a status lands, if the hit does.
    pub fn odds_of(&self, attacker: &Self, infliction: &Infliction) -> Chance {
        let is_immune =
            self.is_boss && self.content.statuses[&infliction.status.id()].spares_bosses;
        match infliction.status.wards_off() {
            _ if is_immune || !infliction.only.admits(&self.unit) => Chance::NEVER,
            Some(_) => infliction.chance.chance(),
            None => self.odds_from(attacker, infliction.chance, infliction.status),
        }
    }

    /// `dose` overrides the infliction's own length and strength, which override the status's.
    pub(super) fn inflict(
        &mut self,
        attacker: &Self,
        infliction: &Infliction,
        dose: Dose,
        is_spared: bool,
        roll: Chance,
    ) {
        let (status, rule) =
            (infliction.status, Arc::clone(&self.content.statuses[&infliction.status.id()]));
        if (is_spared && rule.restrains()) || !self.odds_of(attacker, infliction).is_met_by(roll) {
            // Report a resist only if the status would have landed at its base chance.
            return self.notes.extend(
                infliction.chance.chance().is_met_by(roll).then_some(CombatNote::Resisted(status)),
            );
        }
        let mut strength = dose.strength.or(infliction.strength).unwrap_or(rule.strength);
        let mut extra_turns = 0;
        if status == Status::Poison {
            let bonus = attacker.get(Stat::PoisonDamage);
            strength.value = (strength.value + bonus).max(0);
            strength.fixed = scaled(strength.fixed.into(), bonus.into()) as i32;
            extra_turns = attacker.get(Stat::PoisonTurn);
        }
        let timer = Timer::new(dose.lasts.or(infliction.lasts).unwrap_or(rule.lasts), extra_turns);
        if let Some(opposite) = rule.removes {
            self.cure(opposite);
        }
        if self.is_boss && !rule.disables.is_empty() {
            self.hardening = (self.hardening + 1).min(MOST_HARDENING);
        }
        self.add_condition(Condition { status, rule, strength, timer, cause: attacker.id });
        self.notes.push(CombatNote::Inflicted(status));
    }

    /// Of two otherwise identical instances only the longer is kept, which keeps the list short.
    fn add_condition(&mut self, new: Condition) {
        let is_twin = |old: &Condition| {
            (old.status, old.strength, old.cause) == (new.status, new.strength, new.cause)
                && old.timer.timing() == new.timer.timing()
        };
        let sentence =
            |old: &Condition| old.status == Status::DeathSentence && new.status == old.status;
        let Some(index) = self.conditions.iter().position(|old| is_twin(old) || sentence(old))
        else {
            return self.conditions.push(new);
        };
        let (old, left) = (self.conditions[index].timer.left(), new.timer.left());
        // A second Death Sentence only shortens the count.
        if if new.status == Status::DeathSentence { left < old } else { left >= old } {
            self.conditions.remove(index);
            self.conditions.push(new);
        }
    }

    pub(super) fn add_status_terms(&self, attribute: Attribute, terms: &mut Vec<Term>) {
        use AttributeLayer::{BuffAdd, BuffScale, Fixed};
        use Stat::*;
        let (status, layer, is_secondary) = match attribute {
            Attribute::Stat(Patk | Matk) => (Status::Berserk, BuffScale, false),
            Attribute::Stat(Pdef | Mdef) => (Status::Berserk, BuffScale, true),
            Attribute::Stat(HitRate) => (Status::Blind, BuffAdd, false),
            Attribute::Stat(AvoidRate) => (Status::Blind, BuffAdd, true),
            Attribute::Stat(Move) => (Status::Slow, Fixed, false),
            Attribute::StatusResist(status) if self.hardening > 0 => {
                let disables = !self.content.statuses[&status.id()].disables.is_empty();
                let resist = self.hardening * self.tuning.hits.boss_resist_step;
                return terms
                    .extend(disables.then(|| Term::new(BuffAdd, TermSource::Hardening, resist)));
            }
            _ => return,
        };
        if let Some(Condition { strength, .. }) = self.strongest(status) {
            let amount = if is_secondary { strength.secondary } else { strength.value };
            terms.push(Term::new(layer, TermSource::Status(status), amount));
        }
    }
}

const MOST_HARDENING: i32 = 100;
