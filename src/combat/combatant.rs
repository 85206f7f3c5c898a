//! A unit in a fight: its modifiers, and the HP, AP and SP that it has left.
//!
//! Invariant: each of the three stays between nothing and its maximum.

use std::sync::Arc;

use super::attributes::{Layers, Modifier, Source, grown};
use crate::base::Checksum;
use crate::content::{
    Attribute, Change, Content, Cost, Element, Id, Loadout, Stat, Tuning, Unit, Weapon,
};

pub const FULL_SP: i32 = 100;

/// Something that a skill can cost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Resource {
    Ap,
    Sp,
}

#[derive(Clone, Debug)]
pub struct Combatant {
    pub unit: Arc<Unit>,
    pub level: u32,
    pub(super) weapon: Weapon,
    pub(super) tuning: Arc<Tuning>,
    modifiers: Vec<Modifier>,
    hp: i32,
    ap: i32,
    /// In hundredths, since one hit is worth less than a point.
    sp: i32,
}

impl Combatant {
    pub fn new(content: &Content, unit: &Id, loadout: &Loadout) -> Self {
        let gear = || loadout.gear.iter().map(|id| &content.gear[id]);
        let modifiers = gear().flat_map(|gear| {
            let source = Source::Gear(gear.id.clone());
            gear.changes.iter().map(move |&change| Modifier { source: source.clone(), change })
        });
        let mut combatant = Self {
            unit: Arc::clone(&content.units[unit]),
            level: loadout.level,
            weapon: gear().find_map(|gear| gear.weapon).unwrap_or(Weapon::BARE),
            tuning: Arc::clone(content.tuning()),
            modifiers: modifiers.collect(),
            hp: 0,
            ap: 0,
            sp: 0,
        };
        combatant.hp = combatant.get(Stat::Hp);
        combatant.ap = combatant.get(Stat::Ap) * combatant.get(Stat::StartingAp) / 100;
        combatant
    }

    /// An attribute's final value, with every modifier applied.
    pub fn get(&self, attribute: impl Into<Attribute>) -> i32 {
        let attribute = attribute.into();
        Layers::of(attribute, self.base(attribute), &self.modifiers).value(attribute)
    }

    fn base(&self, attribute: Attribute) -> i32 {
        let held = |written| attribute.held(written);
        let own = match self.unit.growth.get(&attribute) {
            Some(&(first, last)) => grown(held(first), held(last), self.level),
            None => self.unit.attributes.get(&attribute).copied().map_or(0, held),
        };
        match (attribute, self.unit.element) {
            (Attribute::ElementResist(against), Some(element)) => {
                own + wheel(element, against) * self.tuning.hits.wheel_resist
            }
            _ => own,
        }
    }

    /// Replaces whatever `source` gave before.
    pub fn set_changes(&mut self, source: &Source, changes: &[Change]) {
        self.modifiers.retain(|modifier| modifier.source != *source);
        let modifier = |&change| Modifier { source: source.clone(), change };
        self.modifiers.extend(changes.iter().map(modifier));
        self.hp = self.hp.min(self.get(Stat::Hp));
        self.ap = self.ap.min(self.get(Stat::Ap));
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

    pub fn is_alive(&self) -> bool {
        self.hp > 0
    }

    /// The HP that is `percent` of the maximum, and at least 1.
    pub fn share_of_hp(&self, percent: i32) -> i32 {
        ((i64::from(self.get(Stat::Hp)) * i64::from(percent) / 100) as i32).max(1)
    }

    /// Takes HP down to no less than `floor`, and returns how much went.
    pub(super) fn lose_hp(&mut self, damage: i64, floor: i32) -> i32 {
        let lost = damage.min((self.hp - floor).max(0).into()) as i32;
        self.hp -= lost;
        lost
    }

    pub fn revive(&mut self, percent: i32) {
        self.hp = self.share_of_hp(percent);
    }

    pub fn gain_ap(&mut self, amount: i32) {
        self.ap = (self.ap + amount).clamp(0, self.get(Stat::Ap));
    }

    pub fn gain_sp_hundredths(&mut self, amount: i32) {
        self.sp = (self.sp + amount).clamp(0, FULL_SP * 100);
    }

    /// Pays all of `cost`, or pays nothing and names what is lacking.
    pub fn pay(&mut self, cost: Cost) -> Result<(), Resource> {
        if self.ap < cost.ap {
            return Err(Resource::Ap);
        }
        if self.sp() < cost.sp {
            return Err(Resource::Sp);
        }
        self.ap -= cost.ap;
        self.sp -= cost.sp * 100;
        Ok(())
    }

    pub fn add_to(&self, checksum: &mut Checksum) {
        checksum.number(self.hp).number(self.ap).number(self.sp);
    }
}

/// 1 if a unit of the element `own` resists `against`, -1 if it is weak to it, else 0.
fn wheel(own: Element, against: Element) -> i32 {
    let beaten_by = |element| match element {
        Element::Water => Element::Fire,
        Element::Fire => Element::Wind,
        Element::Wind => Element::Thunder,
        Element::Thunder => Element::Water,
        Element::Light => Element::Dark,
        Element::Dark => Element::Light,
    };
    if beaten_by(against) == own { -1 } else { (beaten_by(own) == against).into() }
}

#[cfg(test)]
impl Combatant {
    /// A unit with 10,000 HP, Critical Damage 200, and otherwise only these attributes.
    pub(super) fn having(element: Option<Element>, attributes: &[(&str, f64)]) -> Self {
        let content = Content::shipped();
        let given = [("hp", 10_000.0), ("critical_damage", 200.0)].iter().chain(attributes);
        let unit = Unit {
            element,
            growth: [].into(),
            attributes: given
                .map(|&(name, value)| (name.parse().unwrap(), value.try_into().unwrap()))
                .collect(),
            ..Unit::clone(&content.units[&"nadira".into()])
        };
        let loadout = Loadout { level: 1, gear: Vec::new() };
        let mut combatant = Self::new(&content, &unit.id, &loadout);
        combatant.unit = Arc::new(unit);
        (combatant.hp, combatant.ap) = (combatant.get(Stat::Hp), 0);
        combatant
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_unit_resists_what_it_beats_and_is_weak_to_what_beats_it() {
        use Element::*;
        let resists = |own| {
            let unit = Combatant::having(Some(own), &[]);
            [Fire, Water, Wind, Thunder, Light, Dark]
                .map(|it| unit.get(Attribute::ElementResist(it)))
        };
        assert_eq!(resists(Fire), [0, -25, 25, 0, 0, 0]);
        assert_eq!(resists(Water), [25, 0, 0, -25, 0, 0]);
        assert_eq!(resists(Wind), [-25, 0, 0, 25, 0, 0]);
        assert_eq!(resists(Thunder), [0, 25, -25, 0, 0, 0]);
        assert_eq!(resists(Light), [0, 0, 0, 0, 0, -25]);
        assert_eq!(resists(Dark), [0, 0, 0, 0, -25, 0]);
    }

    #[test]
    fn a_lower_maximum_clamps_hp_and_a_higher_one_does_not_heal() {
        let mut unit = Combatant::having(None, &[]);
        unit.set_changes(&Source::Phase, &[Change::Scale(Stat::Hp.into(), -40)]);
        assert_eq!(unit.hp(), 6_000);
        unit.set_changes(&Source::Phase, &[Change::Scale(Stat::Hp.into(), 40)]);
        assert_eq!((unit.hp(), unit.get(Stat::Hp)), (6_000, 14_000));
    }

    #[test]
    fn a_cost_is_paid_whole_or_not_at_all() {
        let mut unit = Combatant::having(None, &[("ap", 8.0)]);
        unit.gain_ap(20);
        unit.gain_sp_hundredths(9_999);
        assert_eq!(unit.pay(Cost { ap: 4, sp: 100 }), Err(Resource::Sp));
        assert_eq!(unit.pay(Cost { ap: 9, sp: 0 }), Err(Resource::Ap));
        assert_eq!(unit.pay(Cost { ap: 8, sp: 99 }), Ok(()));
        assert_eq!((unit.ap(), unit.sp()), (0, 0));
    }
}
