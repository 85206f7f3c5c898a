//! What each page at camp lists.
//!
//! Invariant: a preview is the difference between two real combatants, so it cannot be wrong.

use std::sync::Arc;

use strum::IntoEnumIterator;

use super::super::portraits::Face;
use super::entry::{CampChoice, CampEntry, Icon};
use crate::app::puppet::Costume;
use crate::app::ui::palette::{CREAM, CYAN, DIM, GOLD, MINT, PINK};
use crate::app::ui::{grouped, plural};
use crate::campaign::{Offer, Price, Save, Ware, has_a_slot_for, highest_job_level};
use crate::combat::{Combatant, FULL_SP};
use crate::content::{
    Attribute, BOND_RANKS, Bond, Content, GearSlot, Hero, Id, Member, Stat, Talisman,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::VariantArray)]
pub(super) enum CampPage {
    Status,
    Gear,
    Talismans,
    Bonds,
    Upgrades,
    Training,
    Titles,
    Bestiary,
}

/// One hero in one save.
pub(super) struct HeroAtCamp<'a> {
    pub content: &'a Arc<Content>,
    pub save: &'a Save,
    pub member: Member,
    pub hero: Combatant,
}

impl<'a> HeroAtCamp<'a> {
    pub fn new(content: &'a Arc<Content>, save: &'a Save, hero: &Id<Hero>) -> Option<Self> {
        let member = save.roster(content).into_iter().find(|member| member.hero == *hero)?;
        let hero = Combatant::alone(content, content.unit_of(&member), &member.loadout, false);
        Some(Self { content, save, member, hero })
    }

    pub fn entries(&self, page: CampPage) -> Vec<CampEntry> {
        let content = self.content;
        let entries: Vec<_> = match page {
            CampPage::Status => self.status(),
            CampPage::Gear => GearSlot::iter().flat_map(|slot| self.gear(slot)).collect(),
            CampPage::Talismans => {
                let mut all: Vec<_> = content.talismans.iter().collect();
                all.sort_by_key(|talisman| talisman.price);
                let entry = |id: &Id<Talisman>, name, text| {
                    self.ware(Ware::Talisman(id.clone()), CampEntry::new(name, icon(id), text))
                };
                all.into_iter()
                    .map(|talisman| entry(&talisman.id, &talisman.name, &talisman.text))
                    .collect()
            }
            CampPage::Bonds => {
                let chapters = content
                    .campaign()
                    .into_iter()
                    .filter_map(|fight| content.chapters.get(&fight.id));
                chapters
                    .flat_map(|chapter| &chapter.bonds)
                    .map(|id| self.bond(&content.bonds[id]))
                    .collect()
            }
            CampPage::Upgrades => self.upgrades(),
            CampPage::Training => self.training(),
            CampPage::Titles => self.titles(),
            CampPage::Bestiary => super::bestiary::entries(content, self.save),
        };
        if entries.is_empty() {
            vec![CampEntry::new("Nothing here", Icon::None, "")]
        } else {
            entries
        }
    }

    fn status(&self) -> Vec<CampEntry> {
        let (content, hero, growth) = (self.content, &self.hero, self.save.growth(&self.member));
        let term = |name: &str, note: String, about: &str| CampEntry {
            note,
            choice: Some(CampChoice::InspectHero),
            verb: "Every attribute".to_owned(),
            ..CampEntry::new(name, Icon::None, about)
        };
        let stat = |name, stat: Stat| {
            let attribute = Attribute::from(stat);
            term(name, attribute.show(hero.get(stat).into()), &attribute.meaning().local())
        };
        let title = self.save.title(&self.member, content).to_owned();
        let next = growth.needed(content).saturating_sub(growth.ep);
        vec![
            term("Title", title, content.backstory(&hero.unit.id)),
            term(
                "Level",
                hero.loadout.level.to_string(),
                "Each level raises every stat that grows.",
            ),
            term(
                "EP",
                grouped(growth.ep),
                "Experience Points since the last level. A higher score earns more.",
            ),
            term("Next", grouped(next), "The EP still needed for the next level."),
            stat("HP", Stat::Hp),
            stat("AP", Stat::Ap),
            term(
                "SP",
                FULL_SP.to_string(),
                "Special Points come from damage dealt and from Flash Guards. A Special takes them all.",
            ),
            stat("Attack", hero.weapon.stat.into()),
            stat("Defence", Stat::Pdef),
            stat("Barrier", Stat::Barrier),
            stat("Shield", Stat::Shield),
            stat("Luck", Stat::Luck),
            term(
                "Element",
                element(hero),
                "Water beats Fire, Fire Wind, Wind Thunder and Thunder Water. Light and Dark beat each other.",
            ),
        ]
    }

    fn gear(&self, slot: GearSlot) -> Vec<CampEntry> {
        let content = self.content;
        let mut all: Vec<_> = content
            .gear
            .iter()
            .filter(|gear| gear.slot == Some(slot) && gear.fits(&self.hero.unit.id))
            .collect();
        all.sort_by_key(|gear| gear.price);
        let heading = (!all.is_empty()).then(|| CampEntry::heading(slot));
        let entries = all.into_iter().map(|gear| {
            let mut entry = self.ware(
                Ware::Gear(gear.id.clone()),
                CampEntry::new(&gear.name, icon(&gear.id), &gear.text),
            );
            if let Some(item) =
                gear.needs.as_ref().filter(|&item| !self.save.items.contains_key(item))
            {
                entry.verb = format!("Needs the {}", content.items[item].name);
            } else if gear.level > self.member.loadout.level {
                entry.verb = format!("Needs level {}", gear.level);
            } else if !has_a_slot_for(&self.member, gear, content) {
                entry.verb = "Needs a slot, from limit breaks".to_owned();
            }
            entry
        });
        heading.into_iter().chain(entries).collect()
    }

    fn bond(&self, bond: &Bond) -> CampEntry {
        let content = self.content;
        let Some(rank) = self.save.bond_rank(&bond.id, content) else {
            return CampEntry::new("? ? ?", icon("lock"), "Someone whom you have yet to meet.");
        };
        let progress =
            self.save.bond_progress(&bond.id, content).map_or(String::new(), |(points, next)| {
                format!(
                    " {} to the next: a win earns one, and its Special another.",
                    plural(next - points, "point")
                )
            });
        let special = &content.skills[&bond.special].name;
        let entry = CampEntry::new(&bond.name, Icon::Face(Face::of_bond(&bond.puppet)), "")
            .and(content.backstory(&bond.id), DIM)
            .and(format!("{}: {}", bond.ability, bond.ranks[rank - 1].text), CREAM)
            .and(format!("Bond Special: {special}, with ↑ and Special."), PINK.base)
            .and(format!("Rank {rank} of {BOND_RANKS}.{progress}"), MINT);
        let mut entry = self.ware(Ware::Bond(bond.id.clone()), entry);
        if entry.note_colour.is_none() {
            entry.note = format!("rank {rank}");
        }
        let caption = Some((bond.name.clone(), bond.title.clone()));
        CampEntry { model: Some(Costume::plain(&bond.puppet)), caption, ..entry }
    }

    fn upgrades(&self) -> Vec<CampEntry> {
        let entries = self.content.upgrades.iter().map(|upgrade| {
            let taken = self.member.loadout.upgrades.get(&upgrade.id).unwrap_or(&0);
            let entry = self.ware(
                Ware::Upgrade(upgrade.id.clone()),
                CampEntry::new(&upgrade.name, icon(&upgrade.id), &upgrade.text),
            );
            CampEntry {
                note: format!("{taken} / {}", upgrade.steps.len()),
                note_colour: Some(CYAN.base),
                ..entry
            }
        });
        entries.collect()
    }

    fn titles(&self) -> Vec<CampEntry> {
        let entries = self.content.titles.iter().map(|title| {
            let entry = CampEntry::new(&title.name, icon("title"), title.deed.text(self.content));
            let entry = self.ware(Ware::Title(title.id.clone()), entry);
            let (done, needed) = self.save.progress(&title.deed, self.content);
            match entry.choice {
                Some(_) => entry,
                None => CampEntry {
                    icon: icon("lock"),
                    note: format!("{done} / {needed}"),
                    verb: "Not yet earned".to_owned(),
                    ..entry
                },
            }
        });
        let mut entries: Vec<_> = entries.collect();
        entries.sort_by_key(|entry| entry.choice.is_none());
        entries
    }

    /// Fills in the offer for `ware`, and what taking it would change.
    pub fn ware(&self, ware: Ware, entry: CampEntry) -> CampEntry {
        let (content, offer) = (self.content, self.save.offer(&self.member, &ware, self.content));
        let holder = self
            .save
            .holder(&ware)
            .and_then(|id| content.units.get(content.heroes.get(id).map_or(id, |hero| &hero.unit)));
        let (note, note_colour) = match (holder, offer) {
            (Some(unit), _) => (unit.name.clone(), Some(MINT)),
            (_, Offer::Has | Offer::TakeOff) => ("worn".to_owned(), Some(MINT)),
            (_, Offer::Wear) => ("yours".to_owned(), None),
            (_, Offer::Buy(Price::Coins(coins))) => (grouped(coins), Some(GOLD)),
            (_, Offer::TooDear(Price::Coins(coins))) => (grouped(coins), Some(DIM)),
            _ => ("locked".to_owned(), Some(DIM)),
        };
        let mut tried = self.save.clone();
        tried.try_on(&self.member, &ware, content);
        let then = HeroAtCamp::new(content, &tried, &self.member.hero).map(|visit| visit.hero);
        CampEntry {
            note,
            note_colour,
            verb: verb(&ware, offer),
            changes: then.as_ref().map_or(Vec::new(), |then| changes(&self.hero, then)),
            model: then.as_ref().map(Costume::worn_by),
            choice: offer.can_be_taken().then_some(CampChoice::Take(ware, offer)),
            ..entry
        }
    }
}

pub(super) fn icon(id: &str) -> Icon {
    Icon::Ware(id.to_owned())
}

fn element(hero: &Combatant) -> String {
    hero.element().map_or("None".to_owned(), |element| format!("{element:?}"))
}

fn verb(ware: &Ware, offer: Offer) -> String {
    let cost = |price| match price {
        Price::Coins(coins) => plural(coins, "coin"),
        Price::Crystals(crystals) => plural(crystals, "Synth Crystal"),
    };
    match (ware, offer) {
        (_, Offer::TooDear(price)) => format!("Needs {}", cost(price)),
        (Ware::Upgrade(_), Offer::Buy(price)) => format!("Use {}", cost(price)),
        (_, Offer::Buy(price)) => format!("Buy for {}", cost(price)),
        (Ware::Bond(_), Offer::Wear) => "Hold in the heart".to_owned(),
        (Ware::Bond(_), Offer::TakeOff) => "Let go".to_owned(),
        (Ware::Upgrade(_) | Ware::JobLevel, _) | (Ware::Item(_), Offer::Has) => {
            "At its limit".to_owned()
        }
        (Ware::Job(_), Offer::Wear) => "Take up this job".to_owned(),
        (Ware::Job(_), Offer::Has) => "The present job".to_owned(),
        (Ware::Item(_), Offer::Wear) => "Use one".to_owned(),
        (Ware::Item(_), _) => "None left".to_owned(),
        (Ware::Squad, Offer::Wear) => "Pick for battles".to_owned(),
        (Ware::Squad, Offer::Locked) => "The squad is full".to_owned(),
        (Ware::Squad, _) => "Stand down".to_owned(),
        (_, Offer::Wear) => "Wear".to_owned(),
        (_, Offer::TakeOff) => "Take off".to_owned(),
        (_, Offer::Has) => "Worn".to_owned(),
        (_, Offer::Locked) => "Not for sale".to_owned(),
    }
}

/// Everything that differs: its name, and its value before and after.
fn changes(now: &Combatant, then: &Combatant) -> Vec<[String; 3]> {
    let both = |name: &str, value: &dyn Fn(&Combatant) -> String| {
        [name.to_owned(), value(now), value(then)]
    };
    let caps = |hero: &Combatant| hero.loadout.caps_in(&hero.unit, hero.content());
    let basics = [
        both("Level", &|hero| hero.loadout.level.to_string()),
        both("Highest level", &|hero| caps(hero).level.to_string()),
        both("Highest job level", &|hero| {
            highest_job_level(&hero.unit, &hero.loadout, hero.content()).unwrap_or(0).to_string()
        }),
        both("Gear slots", &|hero| caps(hero).gear.to_string()),
        both("Weapon power", &|hero| hero.weapon.power.to_string()),
        both("Element", &element),
    ];
    let attributes = Attribute::all()
        .map(|one| both(&one.label().local(), &|hero| one.show(hero.get(one).into())));
    let statuses = now.conditions().iter().chain(then.conditions()).map(|held| {
        both(&held.rule.name, &|hero| if hero.has(held.status) { "yes" } else { "no" }.to_owned())
    });
    basics
        .into_iter()
        .chain(attributes)
        .chain(statuses)
        .filter(|[_, now, then]| now != then)
        .collect()
}
