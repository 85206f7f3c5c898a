//! The bestiary: every monster in order of meeting, each closed until it has been beaten once.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::super::portraits::Face;
use super::entry::{CampChoice, CampEntry, Icon};
use super::pages::unknown;
use crate::app::puppet::Costume;
use crate::app::ui::palette::GOLD;
use crate::campaign::Save;
use crate::combat::Combatant;
use crate::content::{Challenge, Content, Id, Loadout, Skill, TroopRole, Unit};
use crate::language::Message;
use crate::tactics::skills_of;

#[derive(Clone, Debug)]
pub(super) struct Monster {
    pub combatant: Combatant,
    pub skills: Vec<Id<Skill>>,
}

/// One that is met in both modes is listed once, as it is in real time.
fn monsters(content: &Arc<Content>) -> Vec<Monster> {
    let fights = content.lessons().into_iter().chain(content.campaign());
    let alone = |unit: &Id<Unit>, loadout: &Loadout, is_boss| {
        Combatant::alone(content, &content.units[unit], loadout, is_boss)
    };
    let foes = fights.flat_map(|fight| content.reached(fight, &[], None).foes);
    let stages = content.stages_in_order().into_iter().cloned().map(Challenge::Stage);
    let foes = foes.chain(stages.flat_map(|stage| content.reached_in(&stage, &[], None).foes));
    let foes = foes.filter(|foe| foe.shares_wounds == 0).map(|foe| {
        let is_boss = content.campaign().iter().any(|fight| fight.boss == foe.id);
        let skills = foe.skills().cloned().collect();
        Monster { combatant: alone(&foe.unit, &foe.loadout, is_boss), skills }
    });
    let troops = content.battles_in_order().into_iter().flat_map(|battle| &battle.troops);
    let troops = troops.filter(|troop| troop.part != TroopRole::Ward).map(|troop| {
        let combatant = alone(&troop.unit, &troop.loadout, troop.part != TroopRole::Foe);
        let skills = skills_of(&combatant).iter().map(|skill| skill.id.clone()).collect();
        Monster { combatant, skills }
    });
    let mut seen = BTreeSet::new();
    foes.chain(troops).filter(|monster| seen.insert(monster.combatant.unit.name.clone())).collect()
}

pub(super) fn entries(content: &Arc<Content>, save: &Save) -> Vec<CampEntry> {
    let is_beaten = |name: &str| {
        save.beaten.iter().filter_map(|id| content.units.get(id)).any(|unit| unit.name == name)
    };
    let entry = |monster: Monster| match is_beaten(&monster.combatant.unit.name) {
        true => open_entry(monster, content),
        false => unknown(msg!("camp-monster-unbeaten")),
    };
    monsters(content).into_iter().map(entry).collect()
}

fn open_entry(monster: Monster, content: &Content) -> CampEntry {
    let unit = Arc::clone(&monster.combatant.unit);
    let item = unit.drops.item.as_ref().map(|id| Message::content(&content.items[id].name));
    let drops = match (unit.drops.coins, item) {
        (0, None) => None,
        (0, Some(item)) => Some(msg!("camp-drops-item", item = item)),
        (count, None) => Some(msg!("camp-drops-coins", count = count)),
        (count, Some(item)) => Some(msg!("camp-drops-both", count = count, item = item)),
    };
    let face = Icon::Face(Face::of_foe(&unit));
    let entry =
        CampEntry::of_content(&unit.name, face, content.backstory(&unit.id)).and(drops, GOLD);
    CampEntry {
        note: Some(msg!("camp-monster-level", level = monster.combatant.loadout.level)),
        model: Some(Costume::worn_by(&monster.combatant)),
        caption: Some((Message::content(&unit.name), Message::content(&unit.title))),
        verb: Some(msg!("camp-every-attribute")),
        choice: Some(CampChoice::InspectFoe(Box::new(monster))),
        ..entry
    }
}
