//! The engine's mechanics, each with its numbers worked by hand.

mod attributes;
mod clock;
mod damage;
mod effects;
mod properties;
mod statuses;
mod tiers;
pub(super) mod wiring;

use std::sync::Arc;

use super::*;
use crate::base::Chance;
use crate::content::{
    Attribute, Content, Id, Loadout, Passive, Skill, Stat, Status, Unit, written,
};

/// The least damage, the Normal tier, and no Shield.
const POOR: Draws = Draws {
    spread: Chance::NEVER,
    luck: Chance::NEVER,
    tier: Chance::ALWAYS,
    shield: Chance::ALWAYS,
};

/// `fields` of a unit besides its id, name and attributes. It has 1,000 HP, 100 PATK and Critical
/// Damage 200 unless `attributes`, a list such as `pdef=5 luck=3`, says otherwise.
fn blank(fields: &str, attributes: &str) -> Unit {
    let mut unit: Unit = written(&format!(r#"(id: "u", name: "U", {fields})"#));
    for pair in format!("hp=1000 patk=100 critical_damage=200 {attributes}").split_whitespace() {
        let (name, value) = pair.split_once('=').unwrap();
        unit.attributes
            .insert(name.parse().unwrap(), value.parse::<f64>().unwrap().try_into().unwrap());
    }
    unit
}

fn enlist(
    content: &Arc<Content>,
    unit: Unit,
    loadout: &str,
    leader_skills: &[Id<Passive>],
    is_boss: bool,
) -> Combatant {
    let (unit, loadout): (_, Loadout) = (&Arc::new(unit), written(&format!("({loadout})")));
    Combatant::new(
        content,
        Enlistment { id: CombatantId(1), unit, loadout: &loadout, leader_skills, is_boss },
    )
}

fn unit_with(fields: &str, attributes: &str) -> Combatant {
    enlist(&Content::shipped(), blank(fields, attributes), "level: 1", &[], false)
}

fn unit(attributes: &str) -> Combatant {
    unit_with("", attributes)
}

fn boss(attributes: &str) -> Combatant {
    enlist(&Content::shipped(), blank("", attributes), "level: 1", &[], true)
}

fn skill(fields: &str) -> Skill {
    written(&format!(r#"(id: "s", name: "S", {fields})"#))
}

fn effects(list: &str) -> Skill {
    skill(&format!("effects: [{list}]"))
}

/// The forecast of a skill whose one effect is `Damage` with these fields.
fn forecast(attacker: &Combatant, defender: &Combatant, damage: &str, facts: Facts) -> Forecast {
    let skill = effects(&format!("Damage({damage})"));
    Forecast::of(attacker, defender, skill.damage().unwrap(), &facts)
}

impl Combatant {
    /// Is hit by `skill`, with every further roll at 0.
    fn hit_by(&mut self, attacker: &Self, skill: &Skill, facts: Facts, draws: Draws) -> Hit {
        resolve(attacker, self, skill, &facts, draws, &mut || Chance::NEVER)
    }

    /// Takes these effects from `attacker`, with every further roll at `percent`.
    fn takes_from(&mut self, attacker: &Self, list: &str, percent: i32) -> Hit {
        resolve(attacker, self, &effects(list), &Facts::default(), POOR, &mut || {
            Chance::hundredths(percent * 100)
        })
    }

    fn takes(&mut self, list: &str) -> &mut Self {
        self.takes_from(&unit(""), list, 0);
        self
    }

    fn wounded(mut self, hp: i32) -> Self {
        self.start_from(hp, self.ap(), 0);
        self
    }

    fn turns(&mut self, count: u32) -> &mut Self {
        for _ in 0..count {
            self.start_turn(Chance::ALWAYS);
            self.end_turn(FULL_TURN);
        }
        self
    }

    fn uses(&mut self, skill: &Skill) -> &mut Self {
        self.begin_skill(skill).unwrap();
        self.affect_self(skill, None, &mut || Chance::NEVER);
        self.finish_skill(skill);
        self
    }

    fn value(&self, name: &str) -> i32 {
        self.get(name.parse::<Attribute>().unwrap())
    }
}
