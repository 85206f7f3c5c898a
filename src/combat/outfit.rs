//! What a unit brings to a fight, turned into terms once, as it enters.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::AttributeLayer::{Base, BaseAdd, JobScale};
use super::attributes::{AttributeLayer, Standing, Term, TermSource, grown};
use super::{Combatant, CombatantId};
use crate::content::{
    Ability, Attribute, Change, Content, Decimal, Element, Id, Loadout, Passive, Skill, Stat,
    Status, Unit, Weapon,
};

/// Who enters a fight, and on what terms.
#[derive(Clone, Copy)]
pub struct Enlistment<'a> {
    pub id: CombatantId,
    pub unit: &'a Arc<Unit>,
    pub loadout: &'a Loadout,
    /// The passives of its side's leader and mercenary. The same one twice counts twice.
    pub leader_skills: &'a [Id<Passive>],
    pub is_boss: bool,
}

impl Enlistment<'_> {
    /// Each passive that works on the unit, with its source.
    fn passives<'c>(&self, content: &'c Content) -> Vec<(&'c Passive, TermSource)> {
        let own = self.loadout.abilities(self.unit, content).into_iter().filter_map(|ability| {
            match ability {
                Ability::Passive(id) => Some((id, TermSource::Passive(id.clone()))),
                Ability::Skill(_) => None,
            }
        });
        let led = self.leader_skills.iter().map(|id| (id, TermSource::Leader(id.clone())));
        let all = own.chain(led).map(|(id, source)| (&*content.passives[id], source));
        all.filter(|(passive, _)| passive.only.admits(self.unit)).collect()
    }

    pub(super) fn innate_statuses(&self, content: &Content) -> Vec<Status> {
        let passives =
            self.passives(content).into_iter().flat_map(|(passive, _)| &passive.statuses);
        passives
            .chain(self.loadout.talismans.iter().flat_map(|id| &content.talismans[id].statuses))
            .chain(self.loadout.bond_in(content).into_iter().flat_map(|(_, rank)| &rank.statuses))
            .copied()
            .collect()
    }

    pub(super) fn weapon(&self, content: &Content) -> Weapon {
        let held = self.loadout.gear.iter().find_map(|id| content.gear[id].weapon);
        held.or(self.loadout.job_in(content).and_then(|(job, _)| job.weapon))
            .unwrap_or(Weapon::BARE)
    }

    pub(super) fn terms(&self, content: &Content) -> BTreeMap<Attribute, Vec<Term>> {
        let (unit, loadout, mut all) = (self.unit, self.loadout, Terms::default());
        for (&attribute, &(first, last)) in &unit.growth {
            let value = grown(attribute.held(first), attribute.held(last), loadout.level);
            all.add(attribute, Base, TermSource::Own, value);
        }
        all.extend(&unit.attributes, Base, &TermSource::Own);
        if loadout.limit_break > 0 {
            let breaks = loadout.limit_break as i32;
            all.add(Stat::Combo.into(), BaseAdd, TermSource::LimitBreak, breaks);
        }
        if let Some((job, levels)) = loadout.job_in(content) {
            let source = TermSource::Job(job.id.clone());
            all.extend(&job.attributes, Base, &source);
            for (&attribute, &percent) in &job.scales {
                all.add(attribute, JobScale, source.clone(), percent);
            }
            for (level, number) in levels.iter().zip(1..) {
                all.extend(&level.equipment, BaseAdd, &TermSource::JobLevel(number));
            }
        }
        all.base_unless_given(Stat::CriticalDamage.into(), content.tuning().hits.critical_percent);
        if let Some(id) = &loadout.skin {
            all.extend(&content.skins[id].adds, BaseAdd, &TermSource::Skin(id.clone()));
        }
        for id in &loadout.gear {
            let (gear, source) = (&content.gear[id], TermSource::Gear(id.clone()));
            all.extend(&gear.sets, Base, &source);
            all.add_changes(&gear.changes, &source);
        }
        for id in &loadout.talismans {
            all.add_changes(&content.talismans[id].changes, &TermSource::Talisman(id.clone()));
        }
        if let Some((bond, rank)) = loadout.bond_in(content) {
            all.add_changes(&rank.changes, &TermSource::Bond(bond.id.clone()));
        }
        for (id, &steps) in &loadout.upgrades {
            for (&attribute, &amount) in content.upgrades[id].adds.iter().filter(|_| steps > 0) {
                let amount = attribute.held(amount).saturating_mul(steps as i32);
                all.add(attribute, BaseAdd, TermSource::Upgrade(id.clone()), amount);
            }
        }
        for (passive, source) in self.passives(content) {
            all.add_changes(&passive.changes, &source);
        }
        all.0.values_mut().for_each(|terms| mark_outclassed(terms));
        all.0
    }
}

#[derive(Default)]
struct Terms(BTreeMap<Attribute, Vec<Term>>);

impl Terms {
    fn add(
        &mut self,
        attribute: Attribute,
        layer: AttributeLayer,
        source: TermSource,
        amount: i32,
    ) {
        self.0.entry(attribute).or_default().push(Term::new(layer, source, amount));
    }

    fn add_changes(&mut self, changes: &[Change], source: &TermSource) {
        for &change in changes {
            let (attribute, term) = Term::of_change(change, source.clone());
            self.0.entry(attribute).or_default().push(term);
        }
    }

    fn base_unless_given(&mut self, attribute: Attribute, amount: i32) {
        let terms = self.0.entry(attribute).or_default();
        if terms.iter().all(|term| term.layer != Base) {
            terms.push(Term::new(Base, TermSource::Own, amount));
        }
    }

    fn extend(
        &mut self,
        amounts: &BTreeMap<Attribute, Decimal>,
        layer: AttributeLayer,
        source: &TermSource,
    ) {
        for (&attribute, &amount) in amounts {
            self.add(attribute, layer, source.clone(), attribute.held(amount));
        }
    }
}

/// Of gear's adds only the highest counts, and a base that a weapon sets replaces any other.
fn mark_outclassed(terms: &mut [Term]) {
    let is_gear_in =
        |term: &Term, layer| term.layer == layer && matches!(term.source, TermSource::Gear(_));
    let adds = terms.iter().enumerate().filter(|(_, term)| is_gear_in(term, BaseAdd));
    let best = adds.max_by_key(|(_, term)| term.amount).map(|(index, _)| index);
    let is_set = terms.iter().any(|term| is_gear_in(term, Base));
    for (index, term) in terms.iter_mut().enumerate() {
        let is_lower = is_gear_in(term, BaseAdd) && best != Some(index);
        if is_lower || (is_set && term.layer == Base && !is_gear_in(term, Base)) {
            term.standing = Standing::Outclassed;
        }
    }
}

impl Combatant {
    /// As it would enter a fight by itself, under its own leader skill.
    pub fn alone(
        content: &Arc<Content>,
        unit: &Arc<Unit>,
        loadout: &Loadout,
        is_boss: bool,
    ) -> Self {
        let leader_skills = &Vec::from_iter(loadout.leader_skill(unit).cloned());
        Self::new(content, Enlistment { id: CombatantId(0), unit, loadout, leader_skills, is_boss })
    }

    /// The element of its attacks. What it resists goes by its unit's own.
    pub fn element(&self) -> Option<Element> {
        self.loadout.element(&self.unit, &self.content)
    }

    /// The skill that its bond uses when the magic shield rises.
    pub fn shield_answer<'a>(&self, content: &'a Content) -> Option<&'a Arc<Skill>> {
        let (_, rank) = self.loadout.bond_in(content)?;
        Some(&content.skills[rank.answer.as_ref()?])
    }

    /// The skills that its job, master ability and gear grant.
    pub fn granted_skills(&self) -> impl Iterator<Item = &Id<Skill>> {
        let abilities = self.loadout.abilities(&self.unit, &self.content);
        abilities.into_iter().filter_map(|ability| match ability {
            Ability::Skill(id) => Some(id),
            Ability::Passive(_) => None,
        })
    }
}
