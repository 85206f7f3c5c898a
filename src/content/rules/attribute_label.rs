//! Attributes as a player reads them: their names, their values and what they do.

use crate::base::TICKS_PER_SECOND;
use crate::content::{Attribute, Decimal, Measure, Stat, Status};
use crate::language::Message;

fn hundredths_of_a_second(ticks: i64) -> i64 {
    ticks * 100 / i64::from(TICKS_PER_SECOND)
}

impl Attribute {
    /// `PATK`, `Critical Damage`, `Fire Resist`.
    pub fn label(self) -> Message {
        match self {
            Self::Stat(stat) => stat.label(),
            Self::ElementAssist(element) => msg!("stat-element-assist", element = element.label()),
            Self::ElementResist(element) => msg!("stat-element-resist", element = element.label()),
            Self::TypeAttack(kind) => msg!("stat-type-attack", kind = kind.label()),
            Self::TypeResist(kind) => msg!("stat-type-resist", kind = kind.label()),
            Self::TypeAvoid(kind) => msg!("stat-type-avoid", kind = kind.label()),
            Self::StatusAssist(status) => msg!("stat-status-assist", status = resisted(status)),
            Self::StatusResist(status) => msg!("stat-status-resist", status = resisted(status)),
        }
    }

    /// A held value in the attribute's own measure: `1,076`, `200%`, `1.5%`, `1.25 s`.
    pub fn amount(self, held: i64) -> Message {
        match self.measure() {
            Measure::Points => held.into(),
            Measure::Percent => msg!("percent", percent = held),
            Measure::Chance => msg!("percent", percent = Message::Hundredths(held)),
            Measure::Seconds => {
                msg!("amount-seconds", seconds = Message::Hundredths(hundredths_of_a_second(held)))
            }
        }
    }

    /// The same, with its sign.
    pub fn added(self, held: i64) -> Message {
        if held < 0 { self.amount(held) } else { msg!("amount-added", amount = self.amount(held)) }
    }

    /// A held value for a designer, who may type its figures back: they are never grouped.
    pub fn show(self, held: i64) -> String {
        let hundredths = |value: i64| {
            Decimal::from_hundredths(value.clamp(i32::MIN.into(), i32::MAX.into()) as i32)
        };
        match self.measure() {
            Measure::Points => held.to_string(),
            Measure::Percent => format!("{held}%"),
            Measure::Chance => format!("{}%", hundredths(held)),
            Measure::Seconds => format!("{} s", hundredths(hundredths_of_a_second(held))),
        }
    }

    /// What it does, in a sentence.
    pub fn meaning(self) -> Message {
        match self {
            Self::Stat(stat) => stat_meaning(stat),
            Self::ElementAssist(_) => msg!("stat-element-assist-about"),
            Self::ElementResist(_) => msg!("stat-element-resist-about"),
            Self::TypeAttack(_) => msg!("stat-type-attack-about"),
            Self::TypeResist(_) => msg!("stat-type-resist-about"),
            Self::TypeAvoid(_) => msg!("stat-type-avoid-about"),
            Self::StatusAssist(_) => msg!("stat-status-assist-about"),
            Self::StatusResist(_) => msg!("stat-status-resist-about"),
        }
    }

    /// Whether it means nothing in the real-time fight.
    pub fn is_tactics_only(self) -> bool {
        use Stat::*;
        match self {
            Self::Stat(stat) => matches!(
                stat,
                Dex | HitRate
                    | AvoidRate
                    | Move
                    | Jump
                    | Combo
                    | CombinationRange
                    | EffectRange
                    | EffectScope
                    | EffectHeight
                    | CastTimeRate
            ),
            Self::TypeAvoid(_) => true,
            _ => false,
        }
    }
}

impl Stat {
    pub fn label(self) -> Message {
        match self {
            Self::Hp => msg!("stat-hp"),
            Self::Ap => msg!("stat-ap"),
            Self::Patk => msg!("stat-patk"),
            Self::Pdef => msg!("stat-pdef"),
            Self::Matk => msg!("stat-matk"),
            Self::Mdef => msg!("stat-mdef"),
            Self::Dex => msg!("stat-dex"),
            Self::Agi => msg!("stat-agi"),
            Self::Crit => msg!("stat-crit"),
            Self::Luck => msg!("stat-luck"),
            Self::Combo => msg!("stat-combo"),
            Self::Move => msg!("stat-move"),
            Self::Jump => msg!("stat-jump"),
            Self::CriticalRate => msg!("stat-critical-rate"),
            Self::CriticalDamage => msg!("stat-critical-damage"),
            Self::MagicalChance => msg!("stat-magical-chance"),
            Self::LuckyChance => msg!("stat-lucky-chance"),
            Self::PerfectChance => msg!("stat-perfect-chance"),
            Self::HitRate => msg!("stat-hit-rate"),
            Self::AvoidRate => msg!("stat-avoid-rate"),
            Self::Barrier => msg!("stat-barrier"),
            Self::BarrierBreak => msg!("stat-barrier-break"),
            Self::Shield => msg!("stat-shield"),
            Self::GutsRate => msg!("stat-guts-rate"),
            Self::ScareLimit => msg!("stat-scare-limit"),
            Self::StartingAp => msg!("stat-starting-ap"),
            Self::GainAp => msg!("stat-gain-ap"),
            Self::AutoAp => msg!("stat-auto-ap"),
            Self::ApCostRate => msg!("stat-ap-cost-rate"),
            Self::HpCostRate => msg!("stat-hp-cost-rate"),
            Self::SkillUseCount => msg!("stat-skill-use-count"),
            Self::ChargeTimeRate => msg!("stat-charge-time-rate"),
            Self::CastTimeRate => msg!("stat-cast-time-rate"),
            Self::BuffTurn => msg!("stat-buff-turn"),
            Self::DebuffTurn => msg!("stat-debuff-turn"),
            Self::PoisonDamage => msg!("stat-poison-damage"),
            Self::PoisonTurn => msg!("stat-poison-turn"),
            Self::EffectRange => msg!("stat-effect-range"),
            Self::EffectScope => msg!("stat-effect-scope"),
            Self::EffectHeight => msg!("stat-effect-height"),
            Self::CombinationRange => msg!("stat-combination-range"),
        }
    }
}

fn stat_meaning(stat: Stat) -> Message {
    match stat {
        Stat::Hp => msg!("stat-hp-about"),
        Stat::Ap => msg!("stat-ap-about"),
        Stat::Patk => msg!("stat-patk-about"),
        Stat::Pdef => msg!("stat-pdef-about"),
        Stat::Matk => msg!("stat-matk-about"),
        Stat::Mdef => msg!("stat-mdef-about"),
        Stat::Dex => msg!("stat-dex-about"),
        Stat::Agi => msg!("stat-agi-about"),
        Stat::Crit => msg!("stat-crit-about"),
        Stat::Luck => msg!("stat-luck-about"),
        Stat::Combo => msg!("stat-combo-about"),
        Stat::Move => msg!("stat-move-about"),
        Stat::Jump => msg!("stat-jump-about"),
        Stat::CriticalRate => msg!("stat-critical-rate-about"),
        Stat::CriticalDamage => msg!("stat-critical-damage-about"),
        Stat::MagicalChance => msg!("stat-magical-chance-about"),
        Stat::LuckyChance => msg!("stat-lucky-chance-about"),
        Stat::PerfectChance => msg!("stat-perfect-chance-about"),
        Stat::HitRate => msg!("stat-hit-rate-about"),
        Stat::AvoidRate => msg!("stat-avoid-rate-about"),
        Stat::Barrier => msg!("stat-barrier-about"),
        Stat::BarrierBreak => msg!("stat-barrier-break-about"),
        Stat::Shield => msg!("stat-shield-about"),
        Stat::GutsRate => msg!("stat-guts-rate-about"),
        Stat::ScareLimit => msg!("stat-scare-limit-about"),
        Stat::StartingAp => msg!("stat-starting-ap-about"),
        Stat::GainAp => msg!("stat-gain-ap-about"),
        Stat::AutoAp => msg!("stat-auto-ap-about"),
        Stat::ApCostRate => msg!("stat-ap-cost-rate-about"),
        Stat::HpCostRate => msg!("stat-hp-cost-rate-about"),
        Stat::SkillUseCount => msg!("stat-skill-use-count-about"),
        Stat::ChargeTimeRate => msg!("stat-charge-time-rate-about"),
        Stat::CastTimeRate => msg!("stat-cast-time-rate-about"),
        Stat::BuffTurn => msg!("stat-buff-turn-about"),
        Stat::DebuffTurn => msg!("stat-debuff-turn-about"),
        Stat::PoisonDamage => msg!("stat-poison-damage-about"),
        Stat::PoisonTurn => msg!("stat-poison-turn-about"),
        Stat::EffectRange => msg!("stat-effect-range-about"),
        Stat::EffectScope => msg!("stat-effect-scope-about"),
        Stat::EffectHeight => msg!("stat-effect-height-about"),
        Stat::CombinationRange => msg!("stat-combination-range-about"),
    }
}

/// What a status's assist and resist bear on. For a ward, that is what it [`Status::wards_off`].
fn resisted(status: Status) -> Message {
    match status {
        Status::DeathSentence => msg!("resisted-death-sentence"),
        Status::Poison => msg!("resisted-poison"),
        Status::AutoHeal => msg!("resisted-auto-heal"),
        Status::GoodSleep => msg!("resisted-good-sleep"),
        Status::AutoAp => msg!("resisted-auto-ap"),
        Status::DisableHeal => msg!("resisted-disable-heal"),
        Status::Blind => msg!("resisted-blind"),
        Status::Berserk => msg!("resisted-berserk"),
        Status::Rage => msg!("resisted-rage"),
        Status::Charm => msg!("resisted-charm"),
        Status::Zombie => msg!("resisted-zombie"),
        Status::Petrify => msg!("resisted-petrify"),
        Status::Sleep => msg!("resisted-sleep"),
        Status::Stun => msg!("resisted-stun"),
        Status::Paralyzed => msg!("resisted-paralyzed"),
        Status::Slow => msg!("resisted-slow"),
        Status::Bind => msg!("resisted-bind"),
        Status::Daze => msg!("resisted-daze"),
        Status::Silence => msg!("resisted-silence"),
        Status::DisableKnockback => msg!("resisted-knockback"),
        Status::DisableBuff => msg!("resisted-buff"),
        Status::DisableDebuff => msg!("resisted-debuff"),
        Status::Stop => msg!("resisted-stop"),
        Status::Quicken => msg!("resisted-quicken"),
        Status::Delay => msg!("resisted-delay"),
    }
}
