//! The bestiary: every monster in order of meeting, each closed until it has been beaten once.

use std::sync::Arc;

use super::super::portraits::Face;
use super::entry::{Choice, Entry, Icon};
use super::pages::icon;
use crate::app::puppet::Costume;
use crate::app::ui::palette::{CREAM, GOLD};
use crate::app::ui::plural;
use crate::campaign::Save;
use crate::content::{Content, Foe};

pub(super) fn entries(content: &Content, save: &Save) -> Vec<Entry> {
    let mut monsters: Vec<Foe> = Vec::new();
    for fight in content.lessons().into_iter().chain(content.campaign()) {
        for foe in content.reached(fight, &[], None).foes {
            if foe.shares_wounds == 0 && !monsters.iter().any(|it| it.unit == foe.unit) {
                monsters.push(foe);
            }
        }
    }
    let entry = |foe: Foe| match save.beaten.contains(&foe.unit) {
        true => open_entry(foe, content),
        false => Entry::new("? ? ?", icon("lock"), "Beat it once, and this page opens."),
    };
    monsters.into_iter().map(entry).collect()
}

fn open_entry(foe: Foe, content: &Content) -> Entry {
    let unit = &content.units[&foe.unit];
    let coins = (unit.drops.coins > 0).then(|| plural(unit.drops.coins, "coin"));
    let drops: Vec<_> = coins
        .into_iter()
        .chain(unit.drops.item.iter().map(|id| content.items[id].name.clone()))
        .collect();
    let entry = Entry::new(&unit.name, Icon::Face(Face::of_foe(unit)), "")
        .and(content.backstory(&unit.id), CREAM)
        .and(
            if drops.is_empty() {
                String::new()
            } else {
                format!("Drops {}.", drops.join(" and "))
            },
            GOLD,
        );
    Entry {
        note: format!("Lv {}", foe.loadout.level),
        model: Some(Costume::of(unit, &foe.loadout, content)),
        caption: Some((unit.name.clone(), unit.title.clone())),
        verb: "Every attribute".to_owned(),
        choice: Some(Choice::InspectFoe(Arc::new(foe))),
        ..entry
    }
}
