//! A skill is one list of effects, with a delivery for each mode.

use serde::{Deserialize, Serialize};

use super::{AttackType, Content, Element, Id, Item, Move, Report, Weapon};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Skill {
    pub id: Id,
    /// Shown as the Attack Name.
    pub name: String,
    #[serde(default)]
    pub cost: Cost,
    /// What happens to each target that the skill reaches.
    #[serde(default)]
    pub effects: Vec<Effect>,
    /// How it is performed in the real-time fight.
    #[serde(default)]
    pub action: Move,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Cost {
    pub ap: i32,
    pub sp: i32,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Effect {
    Damage(Damage),
}

/// Which defence a hit meets.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum DamageKind {
    #[default]
    Physical,
    Magical,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Damage {
    /// A percent of the attack base.
    pub power: i32,
    #[serde(default)]
    pub kind: DamageKind,
    /// With none, no attack, resist or avoid by type applies.
    #[serde(default)]
    pub attack_type: Option<AttackType>,
    /// Used in place of the weapon that the attacker holds.
    #[serde(default)]
    pub weapon: Option<Weapon>,
    #[serde(default)]
    pub element: Option<Element>,
    /// The skill's own assist with its element.
    #[serde(default)]
    pub element_value: i32,
    /// A percent added to the defence: -100 ignores all of it.
    #[serde(default)]
    pub ignore_defense: i32,
}

impl Damage {
    fn check(&self, report: &mut Report<'_>) {
        report.range("power", self.power, 0..=99_999);
        report.range("element_value", self.element_value, -999..=999);
        report.range("ignore_defense", self.ignore_defense, -100..=100);
        if let Some(weapon) = self.weapon {
            weapon.check(&mut report.field("weapon"));
        }
    }
}

impl Skill {
    /// The name of the puppet's clip for it.
    pub fn clip(&self) -> &str {
        self.action.clip.as_ref().unwrap_or(&self.id)
    }
}

impl Item for Skill {
    const LIST: &'static str = "skills";
    const NOUN: &'static str = "skill";

    fn id(&self) -> &Id {
        &self.id
    }

    fn check(&self, _: &Content, report: &mut Report<'_>) {
        report.field("cost").range("ap", self.cost.ap, 0..=9_999);
        report.field("cost").range("sp", self.cost.sp, 0..=100);
        report.each("effects", &self.effects, |effect, report| match effect {
            Effect::Damage(damage) => damage.check(report),
        });
        self.action.check(&mut report.field("action"));
    }
}

/// Requires `id` to name a skill that can be performed in the real-time fight.
pub(super) fn check_performable<'c>(
    id: &Id,
    content: &'c Content,
    report: &mut Report<'_>,
) -> Option<&'c Skill> {
    let skill = report.refers(id, &content.skills)?;
    if skill.action.length() == 0 {
        report.problem(format!(
            "the skill `{id}` has no `action`, so it cannot be used in real time"
        ));
    }
    Some(skill)
}
