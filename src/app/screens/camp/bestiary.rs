//! The bestiary: every monster in order of meeting, each closed until it has been beaten once.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::super::portraits::Face;
use super::entry::{CampChoice, CampEntry, Icon};
use super::pages::icon;
use crate::app::puppet::Costume;
use crate::app::ui::palette::{CREAM, GOLD};
use crate::app::ui::plural;
use crate::campaign::Save;
use crate::combat::Combatant;
use crate::content::{Challenge, Content, Id, Loadout, Skill, TroopRole, Unit};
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
        false => CampEntry::new("? ? ?", icon("lock"), "Beat it once, and this page opens."),
    };
    monsters(content).into_iter().map(entry).collect()
}

fn open_entry(monster: Monster, content: &Content) -> CampEntry {
    let unit = Arc::clone(&monster.combatant.unit);
    let coins = (unit.drops.coins > 0).then(|| plural(unit.drops.coins, "coin"));
    let drops: Vec<_> = coins
        .into_iter()
        .chain(unit.drops.item.iter().map(|id| content.items[id].name.clone()))
        .collect();
    let drops =
        if drops.is_empty() { String::new() } else { format!("Drops {}.", drops.join(" and ")) };
    let entry = CampEntry::new(&unit.name, Icon::Face(Face::of_foe(&unit)), "")
        .and(content.backstory(&unit.id), CREAM)
        .and(drops, GOLD);
    CampEntry {
        note: format!("Lv {}", monster.combatant.loadout.level),
        model: Some(Costume::worn_by(&monster.combatant)),
        caption: Some((unit.name.clone(), unit.title.clone())),
        verb: "Every attribute".to_owned(),
        choice: Some(CampChoice::InspectFoe(Box::new(monster))),
        ..entry
    }
}
