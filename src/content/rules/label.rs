//! The rules' own terms and effects, as a player reads them.

use crate::content::{
    AttackType, Change, Content, Cost, DamageKind, Difficulty, Effect, Element, Faculty, Filter,
    Formula, GearSlot, Gender, Heal, HealBase, Infliction, Passive, SkirmishSize, Status,
};
use crate::language::Message;

impl Element {
    pub fn label(self) -> Message {
        match self {
            Self::Fire => msg!("element-fire"),
            Self::Water => msg!("element-water"),
            Self::Wind => msg!("element-wind"),
            Self::Thunder => msg!("element-thunder"),
            Self::Light => msg!("element-light"),
            Self::Dark => msg!("element-dark"),
        }
    }
}

impl AttackType {
    pub fn label(self) -> Message {
        match self {
            Self::Slash => msg!("attack-type-slash"),
            Self::Pierce => msg!("attack-type-pierce"),
            Self::Strike => msg!("attack-type-strike"),
            Self::Missile => msg!("attack-type-missile"),
            Self::Magic => msg!("attack-type-magic"),
            Self::Jump => msg!("attack-type-jump"),
            Self::Reaction => msg!("attack-type-reaction"),
        }
    }
}

impl DamageKind {
    pub fn label(self) -> Message {
        match self {
            Self::Physical => msg!("damage-kind-physical"),
            Self::Magical => msg!("damage-kind-magical"),
        }
    }
}

impl Gender {
    pub fn label(self) -> Message {
        match self {
            Self::Female => msg!("gender-female"),
            Self::Male => msg!("gender-male"),
        }
    }
}

impl GearSlot {
    pub fn label(self) -> Message {
        match self {
            Self::Weapon => msg!("gear-slot-weapon"),
            Self::Shield => msg!("gear-slot-shield"),
            Self::Armour => msg!("gear-slot-armour"),
            Self::Ring => msg!("gear-slot-ring"),
            Self::Relic => msg!("gear-slot-relic"),
        }
    }
}

impl Difficulty {
    pub fn label(self) -> Message {
        match self {
            Self::Easy => msg!("difficulty-easy"),
            Self::Normal => msg!("difficulty-normal"),
            Self::Hard => msg!("difficulty-hard"),
        }
    }
}

impl SkirmishSize {
    pub fn label(self) -> Message {
        match self {
            Self::Small => msg!("skirmish-size-small"),
            Self::Medium => msg!("skirmish-size-medium"),
            Self::Large => msg!("skirmish-size-large"),
        }
    }
}

impl Faculty {
    pub fn label(self) -> Message {
        match self {
            Self::Control => msg!("faculty-control"),
            Self::Turn => msg!("faculty-turn"),
            Self::Movement => msg!("faculty-movement"),
            Self::Attacks => msg!("faculty-attacks"),
            Self::Skills => msg!("faculty-skills"),
            Self::Guard => msg!("faculty-guard"),
            Self::Items => msg!("faculty-items"),
            Self::TeamAttacks => msg!("faculty-team-attacks"),
            Self::Reactions => msg!("faculty-reactions"),
            Self::Dodges => msg!("faculty-dodges"),
            Self::Casts => msg!("faculty-casts"),
        }
    }
}

impl Status {
    pub fn name(self, content: &Content) -> Message {
        Message::content(&content.statuses[&self.id()].name)
    }
}

impl Cost {
    /// One for each pool that it draws on.
    pub fn labels(self) -> impl Iterator<Item = Message> {
        let all = [
            (self.hp > 0).then(|| msg!("cost-hp", amount = self.hp)),
            (self.ap > 0).then(|| msg!("cost-ap", amount = self.ap)),
            (self.sp > 0).then(|| msg!("cost-sp", amount = self.sp)),
        ];
        all.into_iter().flatten()
    }
}

impl Passive {
    /// What it does. It is made from the rules, so it cannot fall out of step with them.
    pub fn text(&self, content: &Content) -> Message {
        let always = |status: &Status| msg!("passive-always", status = status.name(content));
        let changes = self.changes.iter().map(Change::label);
        let gifts = Vec::from_iter(changes.chain(self.statuses.iter().map(always)));
        match self.only.traits() {
            _ if gifts.is_empty() => msg!("passive-nothing"),
            traits if traits.is_empty() => msg!("passive-gives", gifts = Message::List(gifts)),
            traits => msg!(
                "passive-gives-to-some",
                gifts = Message::List(gifts),
                traits = Message::List(traits)
            ),
        }
    }
}

impl Effect {
    pub fn label(&self, content: &Content) -> Message {
        match self {
            Self::Damage(damage) => {
                let power = match damage.formula {
                    Formula::Scaling => msg!("percent", percent = damage.power),
                    Formula::Adding => msg!("amount-added", amount = damage.power),
                    Formula::Fixed => damage.power.into(),
                };
                let kinds = [
                    damage.element.map(Element::label),
                    Some(damage.kind.label()),
                    damage.attack_type.map(AttackType::label),
                ];
                let kinds = Message::list(kinds.into_iter().flatten());
                match damage.takes_ap {
                    true => msg!("effect-ap-damage", power = power, kinds = kinds),
                    false => msg!("effect-damage", power = power, kinds = kinds),
                }
            }
            Self::Heal(Heal { percent, of: HealBase::Matk }) => {
                msg!("effect-heal-by-matk", percent = *percent)
            }
            Self::Heal(Heal { percent, of: HealBase::MaxHp }) => {
                msg!("effect-heal-by-hp", percent = *percent)
            }
            Self::Inflict(Infliction { chance, status, .. }) => {
                let percent = Message::Hundredths(chance.hundredths().into());
                msg!("effect-inflict", percent = percent, status = status.name(content))
            }
            Self::Cure { statuses } => {
                let names = statuses.iter().map(|status| status.name(content));
                msg!("effect-cure", statuses = Message::list(names))
            }
            Self::Buff(buff) | Self::Debuff(buff) => {
                Message::list(buff.changes.iter().map(Change::label))
            }
            Self::Burn { percent } => msg!("effect-burn", percent = *percent),
            Self::Calm { amount } => msg!("effect-calm", amount = *amount),
        }
    }
}

impl Filter {
    /// All that a unit must be.
    fn traits(&self) -> Vec<Message> {
        let traits = [
            self.element.map(Element::label),
            self.gender.map(Gender::label),
            self.origin.as_deref().map(Message::content),
        ];
        traits.into_iter().flatten().collect()
    }
}

impl Change {
    /// `PATK +6`, `Shield +5%`, `PATK ×115%`.
    pub fn label(&self) -> Message {
        match *self {
            Self::Add(attribute, amount) => {
                let amount = attribute.added(attribute.held(amount).into());
                msg!("change-add", attribute = attribute.label(), amount = amount)
            }
            Self::Scale(attribute, percent) => {
                msg!("change-scale", attribute = attribute.label(), percent = 100 + percent)
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::{Attribute, Stat};

    #[test]
    fn a_change_reads_in_its_attributes_own_measure() {
        let add = |name: &str, amount: f64| {
            Change::Add(name.parse().unwrap(), amount.try_into().unwrap()).label().to_string()
        };
        assert_eq!(add("patk", -6.0), "PATK -6");
        assert_eq!(add("lucky_chance", 1.5), "Lucky Chance +1.5%");
        assert_eq!(add("barrier", 0.25), "Barrier +0.25 s");
        assert_eq!(add("death_sentence_resist", 30.0), "Death Sentence Resist +30%");
        assert_eq!(Change::Scale(Stat::Move.into(), 15).label().to_string(), "MOVE ×115%");
    }

    #[test]
    fn only_a_player_is_shown_grouped_thousands() {
        let hp = Attribute::from(Stat::Hp);
        assert_eq!([hp.amount(12_000).to_string(), hp.show(12_000)], ["12,000", "12000"]);
    }

    #[test]
    fn a_passive_says_whom_it_is_for() {
        let content = Content::shipped();
        assert_eq!(
            content.passives[&"west-wind".into()].text(&content).to_string(),
            "Gives PATK ×105%. Only for units of this kind: Wind."
        );
    }
}
