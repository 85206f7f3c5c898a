//! The party as the player has made it: its order, and what each hero has taken on.
//!
//! Invariant: whatever a save holds, the party that comes of it can enter the fight.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::growth::level_cap;
use super::{Mission, Save, StoryScene};
use crate::content::{
    Bond, Content, Encounter, Gear, GearSlot, Hero, Id, Job, Loadout, Member, Scenario, SetupError,
    TALISMAN_SLOTS, Talisman, Title, Upgrade,
};
use crate::tactics::Deployment;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SavedLoadout {
    /// The one worn longest is first.
    pub talismans: Vec<Id<Talisman>>,
    /// In place of the gear that she joined with.
    pub gear: BTreeMap<GearSlot, Id<Gear>>,
    pub bond: Option<Id<Bond>>,
    pub upgrades: BTreeMap<Id<Upgrade>, usize>,
    pub title: Option<Id<Title>>,
    /// In place of the one that she joined with.
    pub job: Option<Id<Job>>,
    pub job_levels: BTreeMap<Id<Job>, u32>,
    pub evolutions: u32,
    pub limit_breaks: u32,
}

impl SavedLoadout {
    fn dress(&self, member: &mut Member, content: &Content) {
        let unit = content.unit_of(member);
        let slots = member.loadout.caps_in(unit, content).gear;
        let Loadout { level, gear, talismans, upgrades, .. } = &mut member.loadout;
        for piece in self.gear.values().filter_map(|id| content.gear.get(id)) {
            let mut worn = gear.clone();
            worn.retain(|id| {
                let old = &content.gear[id];
                old.slot != piece.slot && !(old.weapon.is_some() && piece.weapon.is_some())
            });
            let has_room = worn.len() < gear.len().max(slots);
            if piece.slot.is_some() && piece.fits(&unit.id) && piece.level <= *level && has_room {
                worn.push(piece.id.clone());
                *gear = worn;
            }
        }
        let known: BTreeSet<_> =
            self.talismans.iter().filter(|id| content.talismans.get(id).is_some()).collect();
        *talismans = known.into_iter().take(TALISMAN_SLOTS).cloned().collect();
        let steps = self.upgrades.iter().filter_map(|(id, &steps)| {
            Some((id.clone(), steps.min(content.upgrades.get(id)?.steps.len())))
        });
        *upgrades = steps.collect();
    }
}

/// Whether the battle itself brings her, outside the party.
fn is_on_the_field(member: &Member, battle: &Id<Scenario>, content: &Content) -> bool {
    let (scenario, unit) = (&content.battles[battle], &content.unit_of(member).id);
    scenario.mercenary.iter().any(|(hired, ..)| hired.unit == *unit)
        || scenario.troops.iter().any(|troop| troop.unit == *unit)
}

impl Save {
    /// The fight's own heroes, in the player's order and with all that they have earned.
    pub fn party(&self, fight: &Encounter, content: &Content) -> Vec<Member> {
        self.ordered(&fight.party, content)
    }

    pub(super) fn ordered(&self, party: &[Member], content: &Content) -> Vec<Member> {
        let mut party = party.to_vec();
        party.sort_by_key(|member| {
            self.order.iter().position(|id| *id == member.hero).unwrap_or(usize::MAX)
        });
        party.iter().map(|member| self.dressed(member, content)).collect()
    }

    /// `joined` is the member as the content brings her in.
    pub fn dressed(&self, joined: &Member, content: &Content) -> Member {
        let (mut member, outfit) =
            (joined.clone(), self.outfits.get(&joined.hero).cloned().unwrap_or_default());
        outfit.train(&mut member, content);
        let least = member.loadout.gear.iter().map(|id| content.gear[id].level).fold(1, u32::max);
        member.loadout.level =
            self.growth(joined).level.min(level_cap(&member, content)).max(least);
        member.loadout.mastered |= self.mastered.contains(&content.unit_of(joined).id)
            && content.unit_of(joined).master_ability.is_some();
        outfit.dress(&mut member, content);
        let bond = outfit.bond.filter(|id| content.bonds.get(id).is_some());
        member.loadout.bond = bond.and_then(|id| Some((id.clone(), self.bond_rank(&id, content)?)));
        member
    }

    /// All who have joined, as they did: the heroes of the last open fight, and then those of each open battle.
    pub(super) fn joined<'a>(&self, content: &'a Content) -> Vec<&'a Member> {
        let is_open = |id: &Id<Scenario>| self.is_open(&Mission::Battle(id.clone()), content);
        let battles = content.battles_in_order().into_iter().filter(|battle| is_open(&battle.id));
        let all =
            self.frontier(content).party.iter().chain(battles.flat_map(|battle| &battle.party));
        let mut seen = BTreeSet::new();
        all.filter(|member| seen.insert(&member.hero)).collect()
    }

    /// The same, as they are now.
    pub fn roster(&self, content: &Content) -> Vec<Member> {
        self.joined(content).into_iter().map(|member| self.dressed(member, content)).collect()
    }

    /// Those who may be sent into a battle: its own party, and that of each fight and battle whose
    /// opening scene has introduced it. Nobody who is on the field already comes a second time.
    fn eligible<'a>(&self, battle: &Id<Scenario>, content: &'a Content) -> Vec<&'a Member> {
        let is_told = |id: &str| {
            id == &**battle
                || self.has_won(id)
                || !self.is_due(&StoryScene::Before(id.into()), content)
        };
        let fights = content.campaign().into_iter().map(|own| (&*own.id, &own.party));
        let all = fights.chain(content.battles.iter().map(|own| (&*own.id, &own.party)));
        let met = all.filter(|(id, _)| is_told(id)).flat_map(|(_, party)| party);
        let met = BTreeSet::from_iter(met.map(|member| &member.hero));
        let mut members = self.joined(content);
        members.retain(|member| {
            met.contains(&member.hero) && !is_on_the_field(member, battle, content)
        });
        members
    }

    /// The same, as they are now.
    pub(super) fn candidates(&self, battle: &Id<Scenario>, content: &Content) -> Vec<Member> {
        self.eligible(battle, content)
            .into_iter()
            .map(|member| self.dressed(member, content))
            .collect()
    }

    /// Those whom the player has picked, and then the battle's own, for as long as there is room.
    pub fn deployment(
        &self,
        battle: &Id<Scenario>,
        content: &Content,
        seed: u64,
    ) -> Result<Deployment, SetupError> {
        let (own, joined) = (Deployment::new(content, battle, seed)?, self.joined(content));
        let find = |id: &Id<Hero>| joined.iter().copied().find(|member| member.hero == *id);
        let picked = self.squad.iter().filter_map(find);
        let eligible = self.eligible(battle, content);
        let picked = picked.filter(|member| eligible.contains(member));
        let usual = own.party.iter().map(|member| find(&member.hero).unwrap_or(member));
        let mut seen = BTreeSet::new();
        let members = picked.chain(usual).filter(|member| seen.insert(&member.hero));
        let party =
            members.take(own.party.len()).map(|member| self.dressed(member, content)).collect();
        Ok(Deployment { party, difficulty: self.difficulty, ..own })
    }

    /// Those who are picked for battles, and for whom this one has no room.
    pub fn left_at_home<'a>(&self, battle: &Id<Scenario>, content: &'a Content) -> Vec<&'a Member> {
        let party = self.deployment(battle, content, 0).map_or(Vec::new(), |going| going.party);
        let mut members = self.eligible(battle, content);
        members.retain(|member| {
            self.squad.contains(&member.hero) && party.iter().all(|going| going.hero != member.hero)
        });
        members
    }

    /// A hero's place among those picked for battles, from 1.
    pub fn place_in_squad(&self, hero: &Id<Hero>, content: &Content) -> Option<usize> {
        self.picked(content).iter().position(|id| *id == hero).map(|index| index + 1)
    }

    /// The squad, less anyone whom the content no longer has.
    pub(super) fn picked(&self, content: &Content) -> Vec<&Id<Hero>> {
        let joined = self.joined(content);
        self.squad.iter().filter(|id| joined.iter().any(|member| member.hero == **id)).collect()
    }

    /// Sends the leader of this fight's party to the back.
    pub fn rotate_party(&mut self, fight: &Encounter, content: &Content) {
        let mut ids: Vec<_> =
            self.party(fight, content).into_iter().map(|member| member.hero).collect();
        ids.rotate_left(1);
        self.order.retain(|id| !ids.contains(id));
        self.order.splice(0..0, ids);
    }

    /// The title that a hero goes by.
    pub fn title<'a>(&self, member: &Member, content: &'a Content) -> &'a str {
        let chosen = self
            .outfits
            .get(&member.hero)
            .and_then(|outfit| content.titles.get(outfit.title.as_ref()?));
        chosen.map_or(&content.unit_of(member).title, |title| &title.name)
    }
}
