//! The five-layer formula behind every attribute.
//!
//! `((base * job scale + adds) * scales + buff adds) * buff scales`. Invariant: a value is never
//! stored. It is worked out from the same terms that the combatant screen lists, so the two cannot
//! disagree, and the order in which modifiers arrived cannot matter.

use std::sync::Arc;

use super::Combatant;
use crate::content::{
    Attribute, Bond, Change, Element, Gear, HIGHEST_LEVEL, Id, Job, Passive, Skin, Status,
    Talisman, Upgrade,
};

/// What a term comes from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TermSource {
    /// The unit at its level.
    Own,
    /// The wheel of elements.
    Element,
    LimitBreak,
    Job(Id<Job>),
    /// The equipment of this job level.
    JobLevel(u32),
    Skin(Id<Skin>),
    Gear(Id<Gear>),
    Talisman(Id<Talisman>),
    Bond(Id<Bond>),
    Upgrade(Id<Upgrade>),
    Passive(Id<Passive>),
    /// A passive, from a leader.
    Leader(Id<Passive>),
    /// The passive buff of a boss's phase.
    Phase,
    /// A buff or a debuff, by name.
    Buff(Arc<str>),
    Status(Status),
    /// A boss's resistance after disabling statuses.
    Hardening,
    /// `calc --set`.
    Override,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum AttributeLayer {
    Base,
    JobScale,
    BaseAdd,
    BaseScale,
    BuffAdd,
    BuffScale,
    /// Replaces the result.
    Fixed,
}

impl AttributeLayer {
    pub fn is_scale(self) -> bool {
        matches!(self, Self::JobScale | Self::BaseScale | Self::BuffScale)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Counts,
    /// Something else takes its place: higher gear, or the weapon's own figure.
    Outclassed,
    /// It starts with the next turn.
    Pending,
}

/// One contribution to one attribute. A scale's amount is a percent to add to 100.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Term {
    pub layer: AttributeLayer,
    pub source: TermSource,
    pub amount: i32,
    pub standing: Standing,
}

impl Term {
    pub(super) fn new(layer: AttributeLayer, source: TermSource, amount: i32) -> Self {
        Self { layer, source, amount, standing: Standing::Counts }
    }

    /// It wins over any other that fixes the value.
    fn is_override(&self) -> bool {
        self.source == TermSource::Override
    }

    /// Gear changes the base; anything else is a buff.
    pub(super) fn of_change(change: Change, source: TermSource) -> (Attribute, Self) {
        let is_gear = matches!(source, TermSource::Gear(_));
        let (add, scale) = match is_gear {
            true => (AttributeLayer::BaseAdd, AttributeLayer::BaseScale),
            false => (AttributeLayer::BuffAdd, AttributeLayer::BuffScale),
        };
        let (attribute, layer, amount) = match change {
            Change::Add(attribute, amount) => (attribute, add, attribute.held(amount)),
            Change::Scale(attribute, percent) => (attribute, scale, percent),
        };
        (attribute, Self::new(layer, source, amount))
    }
}

/// Everything behind one attribute.
#[derive(Clone, Debug)]
pub struct Breakdown {
    pub attribute: Attribute,
    /// In order of layer.
    pub terms: Vec<Term>,
}

/// The running value of `terms`, in any order, once `last` and every layer before it have been applied.
fn value_after<'a>(last: AttributeLayer, terms: impl Iterator<Item = &'a Term>) -> i64 {
    let (mut sums, mut fixed) = ([0; AttributeLayer::Fixed as usize], None::<&Term>);
    for term in terms.filter(|term| term.standing == Standing::Counts && term.layer <= last) {
        match sums.get_mut(term.layer as usize) {
            Some(sum) => *sum += i64::from(term.amount),
            None if fixed.is_some_and(Term::is_override) && !term.is_override() => {}
            None => fixed = Some(term),
        }
    }
    let [base, job_scale, base_add, base_scale, buff_add, buff_scale] = sums;
    let layered =
        || scaled(scaled(scaled(base, job_scale) + base_add, base_scale) + buff_add, buff_scale);
    fixed.map_or_else(layered, |term| term.amount.into())
}

fn final_value<'a>(attribute: Attribute, terms: impl Iterator<Item = &'a Term>) -> i32 {
    let (least, most) = attribute.bounds().into_inner();
    value_after(AttributeLayer::Fixed, terms).clamp(least.into(), most.into()) as i32
}

impl Breakdown {
    /// The running value once `last` and every layer before it have been applied.
    pub fn after(&self, last: AttributeLayer) -> i64 {
        value_after(last, self.terms.iter())
    }

    /// The final value, held to the attribute's bounds.
    pub fn value(&self) -> i32 {
        final_value(self.attribute, self.terms.iter())
    }
}

impl Combatant {
    /// An attribute's final value, with every modifier applied.
    pub fn get(&self, attribute: impl Into<Attribute>) -> i32 {
        let attribute = attribute.into();
        let (lasting, passing) = self.terms_of(attribute);
        final_value(attribute, lasting.iter().chain(&passing))
    }

    pub fn breakdown(&self, attribute: Attribute) -> Breakdown {
        let (lasting, passing) = self.terms_of(attribute);
        let mut terms = [lasting, &passing].concat();
        terms.sort_by_key(|term| (term.layer, term.is_override()));
        Breakdown { attribute, terms }
    }

    /// Those that it was enlisted with, and then the rest.
    fn terms_of(&self, attribute: Attribute) -> (&[Term], Vec<Term>) {
        let mut terms = Vec::new();
        if let (Attribute::ElementResist(against), Some(own)) = (attribute, self.unit.element) {
            let resist = wheel(own, against) * self.tuning.hits.wheel_resist;
            terms.extend(
                (resist != 0).then(|| Term::new(AttributeLayer::Base, TermSource::Element, resist)),
            );
        }
        self.add_status_terms(attribute, &mut terms);
        self.add_buff_terms(attribute, &mut terms);
        (self.terms.get(&attribute).map_or(&[], Vec::as_slice), terms)
    }

    /// Replaces the buff that a boss's phase gave before.
    pub fn set_phase_changes(&mut self, changes: &[Change]) {
        let terms = std::sync::Arc::make_mut(&mut self.terms);
        terms.values_mut().for_each(|terms| terms.retain(|term| term.source != TermSource::Phase));
        for (attribute, term) in
            changes.iter().map(|&change| Term::of_change(change, TermSource::Phase))
        {
            terms.entry(attribute).or_default().push(term);
        }
        self.hold_to_maximums();
    }

    /// Makes `value` the attribute's final value, whatever else bears on it.
    pub fn override_attribute(&mut self, attribute: Attribute, value: i32) {
        let term = Term::new(AttributeLayer::Fixed, TermSource::Override, value);
        std::sync::Arc::make_mut(&mut self.terms).entry(attribute).or_default().push(term);
        self.hold_to_maximums();
    }
}

/// `amount` changed by `percent`. A reduction of more than 100% gives 0.
pub(super) fn scaled(amount: i64, percent: i64) -> i64 {
    amount.saturating_mul((100 + percent).max(0)) / 100
}

/// The value at `level` of something that is `first` at level 1 and `last` at the highest.
pub fn grown(first: i32, last: i32, level: u32) -> i32 {
    let gain = (i64::from(last) - i64::from(first)) * i64::from(level - 1);
    (i64::from(first) + gain / i64::from(HIGHEST_LEVEL - 1)) as i32
}

/// 1 if a unit of the element `own` resists `against`, -1 if it is weak to it, else 0.
fn wheel(own: Element, against: Element) -> i32 {
    let victim_of = |element| match element {
        Element::Water => Element::Fire,
        Element::Fire => Element::Wind,
        Element::Wind => Element::Thunder,
        Element::Thunder => Element::Water,
        Element::Light => Element::Dark,
        Element::Dark => Element::Light,
    };
    if victim_of(against) == own { -1 } else { (victim_of(own) == against).into() }
}
