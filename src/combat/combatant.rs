//! A unit in a fight, and the HP, AP, SP and Scare that it has.
//!
//! Invariant: each of the four stays between nothing and its maximum.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::{ActiveBuff, Condition, Enlistment, Term};
use crate::base::Checksum;
use crate::content::{Attribute, Content, Id, Loadout, Skill, Stat, Status, Tuning, Unit, Weapon};

pub const FULL_SP: i32 = 100;

/// Tells the combatants of one fight apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct CombatantId(pub u32);

/// Something that befell a combatant, for its mode to show.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CombatNote {
    Healed(i32),
    Poisoned(i32),
    Burned(i32),
    ApGained(i32),
    ApLost(i32),
    Inflicted(Status),
    Resisted(Status),
    /// Its last instance is gone.
    Freed(Status),
    Buffed(Arc<str>),
    Debuffed(Arc<str>),
    Guts,
    Scared,
    Seized,
}

impl CombatNote {
    /// The HP that it took, with no hit.
    pub fn wound(&self) -> Option<u32> {
        match self {
            Self::Poisoned(lost) | Self::Burned(lost) => Some(lost.cast_unsigned()),
            _ => None,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Combatant {
    pub id: CombatantId,
    pub unit: Arc<Unit>,
    pub loadout: Arc<Loadout>,
    pub weapon: Weapon,
    /// The percent of poison and burns that an assist spares it. A hit is softened by whoever resolves it.
    pub less_poison: i32,
    pub(super) is_boss: bool,
    pub(super) content: Arc<Content>,
    pub(super) tuning: Arc<Tuning>,
    /// All that does not come and go with a timer.
    pub(super) terms: Arc<BTreeMap<Attribute, Vec<Term>>>,
    pub(super) innate: Arc<[Status]>,
    pub(super) conditions: Vec<Condition>,
    pub(super) buffs: Vec<ActiveBuff>,
    /// How many disabling statuses have landed on a boss.
    pub(super) hardening: i32,
    /// Paralysis has taken hold.
    pub(super) is_seized: bool,
    /// In tenths.
    pub(super) ct: i32,
    /// How often each limited skill has been used.
    pub(super) used: BTreeMap<Id<Skill>, u32>,
    pub(super) notes: Vec<CombatNote>,
    hp: i32,
    /// Nothing takes HP below this: a boss's next phase.
    hp_floor: i32,
    ap: i32,
    /// In hundredths, since one hit is worth less than a point.
    sp: i32,
    scare: i32,
}

impl Combatant {
    pub fn new(content: &Arc<Content>, entry: Enlistment<'_>) -> Self {
        let mut combatant = Self {
            id: entry.id,
            unit: Arc::clone(entry.unit),
            loadout: Arc::new(entry.loadout.clone()),
            weapon: entry.weapon(content),
            less_poison: 0,
            is_boss: entry.is_boss,
            content: Arc::clone(content),
            tuning: Arc::clone(content.tuning()),
            terms: Arc::new(entry.terms(content)),
            innate: entry.innate_statuses(content).into(),
            conditions: Vec::new(),
            buffs: Vec::new(),
            hardening: 0,
            is_seized: false,
            ct: 0,
            used: BTreeMap::new(),
            notes: Vec::new(),
            hp: 0,
            hp_floor: 0,
            ap: 0,
            sp: 0,
            scare: 0,
        };
        combatant.add_innate_statuses();
        combatant.refill();
        combatant
    }

    /// Gives it the HP and AP that a fight starts with.
    pub fn refill(&mut self) {
        self.hp = self.get(Stat::Hp);
        self.ap = self.get(Stat::Ap) * self.get(Stat::StartingAp) / 100;
    }

    pub fn content(&self) -> &Content {
        &self.content
    }

    pub fn hp(&self) -> i32 {
        self.hp
    }

    pub fn ap(&self) -> i32 {
        self.ap
    }

    pub fn sp(&self) -> i32 {
        self.sp / 100
    }

    pub fn scare(&self) -> i32 {
        self.scare
    }

    pub fn is_alive(&self) -> bool {
        self.hp > 0
    }

    /// Dead or petrified.
    pub fn is_fallen(&self) -> bool {
        !self.is_alive() || self.has(Status::Petrify)
    }

    /// While it is, every hit on it is at least Critical. A limit of 0 is never reached.
    pub fn is_scared(&self) -> bool {
        self.scare > 0 && self.scare >= self.get(Stat::ScareLimit)
    }

    /// The HP that is `percent` of the maximum, and at least 1.
    pub fn share_of_hp(&self, percent: i32) -> i32 {
        ((i64::from(self.get(Stat::Hp)) * i64::from(percent) / 100) as i32).max(1)
    }

    pub fn set_hp_floor(&mut self, floor: i32) {
        self.hp_floor = floor;
    }

    pub fn is_at_hp_floor(&self) -> bool {
        self.is_alive() && self.hp <= self.hp_floor
    }

    /// Whether losing `amount` HP would kill it.
    pub(super) fn is_fatal_damage(&self, amount: i64) -> bool {
        self.hp_floor == 0 && amount >= self.hp.into()
    }

    /// Returns how much went. The dead keep no status, buff or Scare.
    pub(super) fn lose_hp(&mut self, amount: i64) -> i32 {
        let lost = amount.clamp(0, (self.hp - self.hp_floor).max(0).into()) as i32;
        self.hp -= lost;
        if !self.is_alive() {
            self.conditions.clear();
            self.buffs.clear();
            (self.is_seized, self.scare, self.ct) = (false, 0, 0);
            self.hold_to_maximums();
        }
        lost
    }

    /// Loses HP to poison or a burn, of which a boss feels only so much. Returns how much went.
    pub(super) fn waste(&mut self, amount: i64) -> i32 {
        let boss_cap = self.share_of_hp(self.tuning.hits.boss_poison_percent);
        let dose = if self.is_boss { amount.min(boss_cap.into()) } else { amount };
        self.lose_hp(dose * i64::from(100 - self.less_poison) / 100)
    }

    /// Loses HP because one of its parts, such as a boss's tail, was hit.
    pub fn share_wound(&mut self, amount: i64) {
        self.lose_hp(amount);
    }

    pub fn heal(&mut self, amount: i64) {
        let gained = amount.min((self.get(Stat::Hp) - self.hp).into()) as i32;
        if gained > 0 && self.is_alive() && !self.has(Status::DisableHeal) {
            self.hp += gained;
            self.notes.push(CombatNote::Healed(gained));
        }
    }

    /// Brings back one who is dead or stone, with at least `percent` of its HP.
    pub fn revive(&mut self, percent: i32) {
        self.cure(Status::Petrify);
        self.hp = self.hp.max(self.share_of_hp(percent));
        self.add_innate_statuses();
    }

    /// Sets where a calculation or a fight starts from. Each is held to its range.
    pub fn start_from(&mut self, hp: i32, ap: i32, scare: i32) {
        (self.hp, self.ap, self.scare) = (hp.max(1), ap.max(0), scare.max(0));
        self.hold_to_maximums();
    }

    /// Returns the change that there was room for.
    pub(super) fn change_ap(&mut self, amount: i64) -> i32 {
        let before = self.ap;
        self.ap = (i64::from(before) + amount).clamp(0, self.get(Stat::Ap).into()) as i32;
        self.ap - before
    }

    /// For a normal attack that lands: `base`, and the combatant's own Gain AP.
    pub fn earn_ap(&mut self, base: i32) {
        self.change_ap((base + self.get(Stat::GainAp)).max(0).into());
    }

    pub fn gain_sp_hundredths(&mut self, amount: i32) {
        self.sp = (self.sp + amount).clamp(0, FULL_SP * 100);
    }

    pub(super) fn add_scare(&mut self, amount: i32) {
        let was_scared = self.is_scared();
        self.scare = (self.scare + amount).min(self.get(Stat::ScareLimit));
        if self.is_scared() && !was_scared {
            self.notes.push(CombatNote::Scared);
        }
    }

    pub fn calm(&mut self, amount: i32) {
        self.scare = (self.scare - amount).max(0);
    }

    /// A lower maximum takes away what is above it; a higher one gives nothing.
    pub(super) fn hold_to_maximums(&mut self) {
        self.hp = self.hp.min(self.get(Stat::Hp));
        self.ap = self.ap.min(self.get(Stat::Ap));
        self.scare = self.scare.min(self.get(Stat::ScareLimit));
    }

    /// What has befallen it since the last call.
    pub fn take_notes(&mut self) -> Vec<CombatNote> {
        std::mem::take(&mut self.notes)
    }

    pub fn add_to(&self, checksum: &mut Checksum) {
        for number in [self.hp, self.ap, self.sp, self.scare, self.ct] {
            checksum.number(number);
        }
        for condition in &self.conditions {
            checksum.text(condition.status.into()).number(condition.timer.left());
        }
        for buff in &self.buffs {
            checksum.text(&buff.origin).number(buff.timer.left());
        }
    }
}
