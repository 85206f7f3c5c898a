//! Whether a skill can be used, what it costs, and what its beginning and end bring.
//!
//! Invariant: a cost is paid whole or not at all, and never kills.

use super::Combatant;
use super::attributes::scaled;
use crate::content::{Cost, Faculty, Skill, Stat, Status, Timing};

/// Why a skill cannot be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Disabled(Status),
    NoUses,
    Hp,
    Ap,
    Sp,
}

impl Combatant {
    pub fn cost_of(&self, skill: &Skill) -> Cost {
        let rated = |amount: i32, rate| scaled(amount.into(), self.get(rate).into()) as i32;
        let Cost { hp, ap, sp } = skill.cost;
        Cost { hp: rated(hp, Stat::HpCostRate), ap: rated(ap, Stat::ApCostRate), sp }
    }

    /// Nothing, if the skill has no limit.
    pub fn uses_left(&self, skill: &Skill) -> Option<u32> {
        let allowed = skill.uses?.saturating_add_signed(self.get(Stat::SkillUseCount));
        Some(allowed.saturating_sub(self.used.get(&skill.id).copied().unwrap_or(0)))
    }

    pub fn refusal(&self, skill: &Skill) -> Option<Refusal> {
        let faculty = if skill.normal { Faculty::Attacks } else { Faculty::Skills };
        self.disabled_by(faculty).map(Refusal::Disabled).or(self.lack(skill))
    }

    /// What it is short of, whatever its statuses.
    pub fn lack(&self, skill: &Skill) -> Option<Refusal> {
        let cost = self.cost_of(skill);
        let lacks = [
            (self.uses_left(skill) == Some(0), Refusal::NoUses),
            (self.hp() <= cost.hp, Refusal::Hp),
            (self.ap() < cost.ap, Refusal::Ap),
            (self.sp() < cost.sp, Refusal::Sp),
        ];
        lacks.into_iter().find_map(|(is_lacking, refusal)| is_lacking.then_some(refusal))
    }

    /// Pays for a skill, or says why not.
    pub fn begin_skill(&mut self, skill: &Skill) -> Result<(), Refusal> {
        self.refusal(skill).map_or(Ok(()), Err)?;
        self.pay_for(skill);
        Ok(())
    }

    /// For a skill that it does not [`Self::lack`] the means for.
    pub fn pay_for(&mut self, skill: &Skill) {
        let cost = self.cost_of(skill);
        self.lose_hp(cost.hp.into());
        self.change_ap((-cost.ap).into());
        self.gain_sp_hundredths(-cost.sp * 100);
        if skill.uses.is_some() {
            *self.used.entry(skill.id.clone()).or_default() += 1;
        }
        self.arm(&[Timing::SkillEnd, Timing::AttackEnd]);
    }

    /// For a skill that took effect. One that was interrupted first is only paid for.
    pub fn finish_skill(&mut self, skill: &Skill) {
        self.count(Timing::SkillEnd);
        if let Some(damage) = skill.damage() {
            self.count(Timing::AttackEnd);
            if damage.suicide {
                self.lose_hp(i64::MAX);
            }
        }
    }
}
