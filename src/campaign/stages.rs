//! What a save keeps of each stage, and what a party takes through the boss's door.
//!
//! Invariant: a secret gives its prize once, at the moment that it is found.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::Save;
use crate::action::{Carried, Setup};
use crate::combat::Victory;
use crate::content::{Content, Encounter, Hero, Id, Member, Offset, Prize, Secret, Stage};
use crate::language::Message;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub(super) struct Travels {
    /// The stages whose exit has been reached.
    pub crossed: BTreeSet<Id<Stage>>,
    /// Where each stage that was left unfinished goes on from.
    pub checkpoints: BTreeMap<Id<Stage>, Offset>,
    secrets: BTreeSet<Id<Secret>>,
    /// For a save from before there were stages, the fights that it had won. Each boss that was open
    /// to it stays open.
    pub won_before_stages: Option<BTreeSet<Id<Encounter>>>,
}

/// A party as it comes through a boss's door.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Arrival {
    pub fight: Id<Encounter>,
    /// By hero: HP, AP and SP.
    heroes: BTreeMap<Id<Hero>, (i32, i32, i32)>,
    /// It is another try, with all HP back.
    is_rested: bool,
}

impl Arrival {
    /// One who has fallen gets up, as between the fights of a Boss Rush.
    pub(super) fn after(victory: &Victory, fight: &Id<Encounter>, content: &Content) -> Self {
        let least = content.tuning().growth.rush_heal_percent;
        let heroes = victory.party.iter().map(|(member, hero)| {
            let hp = if hero.is_fallen() { hero.share_of_hp(least) } else { hero.hp() };
            (member.hero.clone(), (hp, hero.ap(), hero.sp()))
        });
        Self { fight: fight.clone(), heroes: heroes.collect(), is_rested: false }
    }

    pub(super) fn rested(&self) -> Self {
        Self { is_rested: true, ..self.clone() }
    }

    /// One who joins at the door is fresh.
    pub(super) fn bring(&self, setup: &mut Setup, elixirs: u32) {
        let (mut hp, mut ap, mut sp) = (Vec::new(), Vec::new(), Vec::new());
        for member in &setup.party {
            let own = self.heroes.get(&member.hero);
            hp.push(own.filter(|_| !self.is_rested).map_or(i32::MAX, |own| own.0));
            ap.push(own.map(|own| own.1));
            sp.push(own.map_or(0, |own| own.2));
        }
        setup.carried = Some(Carried { hp, ap, sp, elixirs });
    }
}

impl Save {
    pub fn has_crossed(&self, stage: &str) -> bool {
        self.travels.crossed.contains(stage)
    }

    pub fn checkpoint(&self, stage: &str) -> Option<Offset> {
        self.travels.checkpoints.get(stage).copied()
    }

    pub fn has_found(&self, secret: &str) -> bool {
        self.travels.secrets.contains(secret)
    }

    /// Whether the door of a fight that she has come to is open. `earlier` is the fight before it.
    pub(super) fn is_at_door(&self, fight: &str, earlier: Option<&str>, content: &Content) -> bool {
        let was_open = |won: &BTreeSet<_>| earlier.is_none_or(|earlier| won.contains(earlier));
        content.stage_before(fight).is_none_or(|stage| self.has_crossed(&stage.id))
            || self.travels.won_before_stages.as_ref().is_some_and(was_open)
    }

    /// At first its own heroes. Once its boss has been reached, all who have joined.
    pub(super) fn party_on(&self, stage: &Stage, content: &Content) -> Vec<Member> {
        let is_known = |fight: &Id<Encounter>| self.has_won(fight) || self.has_crossed(&stage.id);
        let joined = stage.leads_to.as_ref().is_some_and(is_known).then(|| self.frontier(content));
        self.ordered(joined.map_or(&stage.party, |fight| &fight.party), content)
    }

    pub(super) fn find(&mut self, id: &Id<Secret>, content: &Content) {
        let Some(secret) =
            content.secrets.get(id).filter(|_| self.travels.secrets.insert(id.clone()))
        else {
            return;
        };
        let add = |count: &mut u32, more| *count = count.saturating_add(more);
        match &secret.gives {
            Prize::Crystals(count) => add(&mut self.crystals, *count),
            Prize::Talisman(id) if self.talismans.insert(id.clone()) => {}
            Prize::Talisman(id) => add(&mut self.coins, content.talismans[id].price),
            Prize::Bond(id, points) => add(self.bonds.entry(id.clone()).or_default(), *points),
        }
    }

    /// What finding a secret would give this save, in words.
    pub fn prize_in_words(&self, secret: &Secret, content: &Content) -> Message {
        match &secret.gives {
            _ if self.has_found(&secret.id) => msg!("prize-found-before"),
            Prize::Crystals(count) => msg!("prize-crystals", count = *count),
            Prize::Talisman(id) => {
                let (name, price) =
                    (Message::content(&content.talismans[id].name), content.talismans[id].price);
                match self.talismans.contains(id) {
                    true => msg!("prize-second-talisman", name = name, count = price),
                    false => msg!("prize-talisman", name = name),
                }
            }
            Prize::Bond(id, _) => {
                let name = Message::content(&content.bonds[id].name);
                match self.bonds.contains_key(id) {
                    true => msg!("prize-deeper-bond", name = name),
                    false => msg!("prize-bond", name = name),
                }
            }
        }
    }
}
