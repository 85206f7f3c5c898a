//! `--set KEY=VALUE`: overrides of a combatant or of the skill.
//!
//! Invariant: a key that is not known, and a value that content could not hold, are refused by name.

use std::ops::RangeInclusive;
use std::str::FromStr;
use std::sync::Arc;

use super::{Recruit, one_of};
use crate::base::Complaint;
use crate::combat::Combatant;
use crate::content::{
    Attribute, Content, Damage, Decimal, HIGHEST_LEVEL, Report, Stat, Weapon, suggestion,
};

/// What can be set on a combatant besides its attributes.
const UNIT_FIELDS: [&str; 6] = ["element", "kind", "level", "current_hp", "current_ap", "scare"];
const SKILL_FIELDS: [&str; 20] = [
    "power",
    "weapon",
    "stat",
    "formula",
    "kind",
    "attack_type",
    "element",
    "element_value",
    "ignore_defense",
    "side_defense",
    "back_defense",
    "spread",
    "hp_term",
    "ap_term",
    "fallen_term",
    "level_term",
    "killer",
    "uses_height",
    "takes_ap",
    "suicide",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumIter)]
#[strum(serialize_all = "snake_case")]
pub(super) enum Stand {
    Attacker,
    Defender,
    Skill,
}

#[derive(Clone, Debug)]
pub(super) struct Setting {
    stand: Stand,
    field: String,
    value: String,
}

impl FromStr for Setting {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (key, value) =
            text.split_once('=').ok_or("write KEY=VALUE, such as attacker.patk=200")?;
        let key = key.trim().to_lowercase();
        let unit_fields =
            || UNIT_FIELDS.map(str::to_owned).into_iter().chain(Attribute::all().map(String::from));
        let keys: Vec<_> = (unit_fields().map(|field| (Stand::Attacker, field)))
            .chain(unit_fields().map(|field| (Stand::Defender, field)))
            .chain(SKILL_FIELDS.map(|field| (Stand::Skill, field.to_owned())))
            .collect();
        let name = |(stand, field): &(Stand, String)| format!("{stand}.{field}");
        match keys.iter().find(|known| name(known) == key) {
            Some((stand, field)) => {
                Ok(Self { stand: *stand, field: field.clone(), value: value.trim().to_owned() })
            }
            None => {
                // A shared beginning would make every key look alike, so the parts are judged apart.
                let (stand, field) = key.rsplit_once('.').unwrap_or(("attacker", &key));
                let distance = |known: &&(Stand, String)| {
                    strsim::osa_distance(field, &known.1)
                        + strsim::osa_distance(stand, &known.0.to_string())
                };
                let nearest = keys.iter().min_by_key(distance);
                let nearest = nearest.filter(|known| distance(known) <= 2 + field.len() / 3);
                let help = nearest.map_or_else(
                    || suggestion(&key, keys.iter().map(name)),
                    |known| Some(format!("did you mean `{}`?", name(known))),
                );
                Err(Complaint { message: format!("there is no key `{key}`"), help }.to_string())
            }
        }
    }
}

impl Setting {
    fn blamed(&self, cause: String) -> String {
        format!("{}.{}: {cause}", self.stand, self.field)
    }

    fn number(&self) -> Result<i32, String> {
        self.value.parse().map_err(|_| match self.value.parse::<i128>() {
            Ok(_) => format!("{} is out of range", self.value),
            Err(_) => format!("`{}` is not a whole number", self.value),
        })
    }

    fn within(&self, allowed: RangeInclusive<i32>) -> Result<i32, String> {
        let (number, least, most) = (self.number()?, allowed.start(), allowed.end());
        let why = format!("{number} is out of range: it must be from {least} to {most}");
        allowed.contains(&number).then_some(number).ok_or(why)
    }

    fn flag(&self) -> Result<bool, String> {
        let Self { value, .. } = self;
        value.to_lowercase().parse().map_err(|_| format!("`{value}` is neither true nor false"))
    }

    /// The value `none` gives `None`.
    fn optional<T>(
        &self,
        parse: impl FnOnce(&str) -> Result<T, String>,
    ) -> Result<Option<T>, String> {
        (!self.value.eq_ignore_ascii_case("none")).then(|| parse(&self.value)).transpose()
    }

    fn attribute_value(&self, attribute: Attribute) -> Result<i32, String> {
        let number: f64 =
            self.value.parse().map_err(|_| format!("`{}` is not a number", self.value))?;
        let written = Decimal::try_from(number).map_err(|why| why.to_string())?;
        let bounds = attribute.bounds();
        if !bounds.contains(&attribute.held(written)) {
            let [least, most] =
                [bounds.start(), bounds.end()].map(|&bound| attribute.show(bound.into()));
            return Err(format!("{written} is out of range: it must be from {least} to {most}"));
        }
        attribute.refusal(written).map_or(Ok(attribute.held(written)), |why| Err(why.to_string()))
    }

    /// Applies element, kind and level first, then attributes, then current HP, AP and Scare.
    pub fn enlist(
        all: &[Self],
        stand: Stand,
        mut recruit: Recruit,
        content: &Arc<Content>,
    ) -> Result<Combatant, String> {
        let each = |apply: &mut dyn FnMut(&Self) -> Result<(), String>| {
            all.iter()
                .filter(|setting| setting.stand == stand)
                .try_for_each(|setting| apply(setting).map_err(|why| setting.blamed(why)))
        };
        each(&mut |setting| {
            match &*setting.field {
                "element" => recruit.unit.element = setting.optional(one_of)?,
                "kind" => recruit.unit.kind = setting.optional(|kind| Ok(kind.into()))?,
                "level" => {
                    recruit.loadout.level =
                        setting.within(1..=HIGHEST_LEVEL as i32)?.cast_unsigned()
                }
                _ => {}
            }
            Ok(())
        })?;
        let mut unit = recruit.enlist(content, stand as u32);
        each(&mut |setting| {
            if let Ok(attribute) = setting.field.parse() {
                unit.override_attribute(attribute, setting.attribute_value(attribute)?);
            }
            Ok(())
        })?;
        unit.refill();
        let (mut hp, mut ap, mut scare) = (unit.hp(), unit.ap(), 0);
        each(&mut |setting| {
            match &*setting.field {
                "current_hp" => hp = setting.within(1..=unit.get(Stat::Hp))?,
                "current_ap" => ap = setting.within(0..=unit.get(Stat::Ap))?,
                "scare" => scare = setting.within(0..=unit.get(Stat::ScareLimit))?,
                _ => {}
            }
            Ok(())
        })?;
        unit.start_from(hp, ap, scare);
        Ok(unit)
    }

    /// `held` is the weapon that the skill uses unless it has its own.
    pub fn edit(all: &[Self], damage: &mut Damage, held: Weapon) -> Result<(), String> {
        for setting in all.iter().filter(|setting| setting.stand == Stand::Skill) {
            setting.edit_one(damage, held).map_err(|why| setting.blamed(why))?;
            let problem = Report::first_of(|report| damage.check(report));
            problem.map_or(Ok(()), |(_, why)| Err(setting.blamed(why)))?;
        }
        Ok(())
    }

    fn edit_one(&self, damage: &mut Damage, held: Weapon) -> Result<(), String> {
        match &*self.field {
            "power" => damage.power = self.number()?,
            "weapon" => damage.weapon.get_or_insert(held).power = self.number()?,
            "stat" => damage.weapon.get_or_insert(held).stat = one_of(&self.value)?,
            "formula" => damage.formula = one_of(&self.value)?,
            "kind" => damage.kind = one_of(&self.value)?,
            "attack_type" => damage.attack_type = self.optional(one_of)?,
            "element" => damage.element = self.optional(one_of)?,
            "element_value" => damage.element_value = self.number()?,
            "ignore_defense" => damage.ignore_defense = self.number()?,
            "side_defense" => damage.flank_defense.0 = self.number()?,
            "back_defense" => damage.flank_defense.1 = self.number()?,
            "spread" => damage.spread = self.number()?,
            "hp_term" => damage.hp_term = self.number()?,
            "ap_term" => damage.ap_term = self.number()?,
            "fallen_term" => damage.fallen_term = self.number()?,
            "level_term" => damage.level_term = self.number()?,
            "killer" => damage.killer = self.value.split(',').map(Into::into).collect(),
            "uses_height" => damage.uses_height = self.flag()?,
            "takes_ap" => damage.takes_ap = self.flag()?,
            "suicide" => damage.suicide = self.flag()?,
            other => return Err(format!("a skill has no `{other}`")),
        }
        Ok(())
    }
}
