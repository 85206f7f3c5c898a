//! What each page at camp lists.
//!
//! Invariant: a preview is the difference between two real combatants, so it cannot be wrong.

use std::sync::Arc;

use strum::IntoEnumIterator;

use super::super::portraits::Face;
use super::entry::{CampChoice, CampEntry, Icon};
use crate::app::puppet::Costume;
use crate::app::ui::palette::{CREAM, CYAN, DIM, GOLD, MINT, PINK};
use crate::campaign::{Offer, Price, Save, Ware, has_a_slot_for, highest_job_level};
use crate::combat::{Combatant, FULL_SP};
use crate::content::{
    Attribute, BOND_RANKS, Bond, Content, Element, GearSlot, Hero, Id, Member, Stat, Talisman,
};
use crate::language::Message;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray)]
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

impl CampPage {
    pub fn label(self) -> Message {
        match self {
            Self::Status => msg!("camp-page-status"),
            Self::Gear => msg!("camp-page-gear"),
            Self::Talismans => msg!("camp-page-talismans"),
            Self::Bonds => msg!("camp-page-bonds"),
            Self::Upgrades => msg!("camp-page-upgrades"),
            Self::Training => msg!("camp-page-training"),
            Self::Titles => msg!("camp-page-titles"),
            Self::Bestiary => msg!("camp-page-bestiary"),
        }
    }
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
                let entry = |id: &Id<Talisman>, name: &str, text: &str| {
                    self.ware(
                        Ware::Talisman(id.clone()),
                        CampEntry::of_content(name, icon(id), text),
                    )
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
        if entries.is_empty() { vec![CampEntry::nothing()] } else { entries }
    }

    fn status(&self) -> Vec<CampEntry> {
        let (content, hero, growth) = (self.content, &self.hero, self.save.growth(&self.member));
        let term = |name, note, about: Message| CampEntry {
            note: Some(note),
            choice: Some(CampChoice::InspectHero),
            verb: Some(msg!("camp-every-attribute")),
            ..CampEntry::new(name, Icon::None).and(about, CREAM)
        };
        let stat = |name, stat: Stat| {
            let attribute = Attribute::from(stat);
            term(name, attribute.amount(hero.get(stat).into()), attribute.meaning())
        };
        let title = Message::content(self.save.title(&self.member, content));
        let next = growth.needed(content).saturating_sub(growth.ep);
        vec![
            term(msg!("camp-title"), title, Message::content(content.backstory(&hero.unit.id))),
            term(msg!("camp-level"), hero.loadout.level.into(), msg!("camp-level-about")),
            term(msg!("camp-ep"), growth.ep.into(), msg!("camp-ep-about")),
            term(msg!("camp-next"), next.into(), msg!("camp-next-about")),
            stat(Stat::Hp.label(), Stat::Hp),
            stat(Stat::Ap.label(), Stat::Ap),
            term(msg!("stat-sp"), FULL_SP.into(), msg!("camp-sp-about")),
            stat(msg!("camp-attack"), hero.weapon.stat.into()),
            stat(msg!("camp-defence"), Stat::Pdef),
            stat(Stat::Barrier.label(), Stat::Barrier),
            stat(Stat::Shield.label(), Stat::Shield),
            stat(msg!("camp-luck"), Stat::Luck),
            term(msg!("camp-element"), element(hero), msg!("camp-element-about")),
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
        let heading = (!all.is_empty()).then(|| CampEntry::heading(slot.label()));
        let entries = all.into_iter().map(|gear| {
            let mut entry = self.ware(
                Ware::Gear(gear.id.clone()),
                CampEntry::of_content(&gear.name, icon(&gear.id), &gear.text),
            );
            if let Some(item) =
                gear.needs.as_ref().filter(|&item| !self.save.items.contains_key(item))
            {
                entry.verb = Some(msg!(
                    "camp-needs-item",
                    item = Message::content(&content.items[item].name)
                ));
            } else if gear.level > self.member.loadout.level {
                entry.verb = Some(msg!("camp-needs-level", level = gear.level));
            } else if !has_a_slot_for(&self.member, gear, content) {
                entry.verb = Some(msg!("camp-needs-slot"));
            }
            entry
        });
        heading.into_iter().chain(entries).collect()
    }

    fn bond(&self, bond: &Bond) -> CampEntry {
        let content = self.content;
        let Some(rank) = self.save.bond_rank(&bond.id, content) else {
            return unknown(msg!("camp-bond-unmet"));
        };
        let progress = self.save.bond_progress(&bond.id, content);
        let progress =
            progress.map(|(points, next)| msg!("camp-bond-points", count = next - points));
        let standing = msg!("camp-bond-rank", rank = rank, ranks = BOND_RANKS);
        let [name, title, ability, text, special] = [
            &bond.name,
            &bond.title,
            &bond.ability,
            &bond.ranks[rank - 1].text,
            &content.skills[&bond.special].name,
        ]
        .map(|text| Message::content(text));
        let entry = CampEntry::new(name.clone(), Icon::Face(Face::of_bond(&bond.puppet)))
            .and(Message::content(content.backstory(&bond.id)), DIM)
            .and(msg!("labelled", label = ability, value = text), CREAM)
            .and(msg!("camp-bond-special", skill = special), PINK.base)
            .and(Message::sentences([standing].into_iter().chain(progress)), MINT);
        let mut entry = self.ware(Ware::Bond(bond.id.clone()), entry);
        if entry.note_colour.is_none() {
            entry.note = Some(msg!("camp-note-rank", rank = rank));
        }
        let caption = Some((name, title));
        CampEntry { model: Some(Costume::plain(&bond.puppet)), caption, ..entry }
    }

    fn upgrades(&self) -> Vec<CampEntry> {
        let entries = self.content.upgrades.iter().map(|upgrade| {
            let taken = self.member.loadout.upgrades.get(&upgrade.id).unwrap_or(&0);
            let entry = self.ware(
                Ware::Upgrade(upgrade.id.clone()),
                CampEntry::of_content(&upgrade.name, icon(&upgrade.id), &upgrade.text),
            );
            CampEntry {
                note: Some(msg!("camp-progress", done = *taken, all = upgrade.steps.len())),
                note_colour: Some(CYAN.base),
                ..entry
            }
        });
        entries.collect()
    }

    fn titles(&self) -> Vec<CampEntry> {
        let entries = self.content.titles.iter().map(|title| {
            let entry = CampEntry::new(Message::content(&title.name), icon("title"))
                .and(title.deed.text(self.content), CREAM);
            let entry = self.ware(Ware::Title(title.id.clone()), entry);
            let (done, needed) = self.save.progress(&title.deed, self.content);
            match entry.choice {
                Some(_) => entry,
                None => CampEntry {
                    icon: icon("lock"),
                    note: Some(msg!("camp-progress", done = done, all = needed)),
                    verb: Some(msg!("camp-not-earned")),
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
            (Some(unit), _) => (Message::content(&unit.name), Some(MINT)),
            (_, Offer::Has | Offer::TakeOff) => (msg!("camp-note-worn"), Some(MINT)),
            (_, Offer::Wear) => (msg!("camp-note-yours"), None),
            (_, Offer::Buy(Price::Coins(coins))) => (coins.into(), Some(GOLD)),
            (_, Offer::TooDear(Price::Coins(coins))) => (coins.into(), Some(DIM)),
            _ => (msg!("camp-note-locked"), Some(DIM)),
        };
        let mut tried = self.save.clone();
        tried.try_on(&self.member, &ware, content);
        let then = HeroAtCamp::new(content, &tried, &self.member.hero).map(|visit| visit.hero);
        CampEntry {
            note: Some(note),
            note_colour,
            verb: Some(verb(&ware, offer)),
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

/// A row whose name is still a secret.
pub(super) fn unknown(about: Message) -> CampEntry {
    CampEntry::new(msg!("camp-unknown"), icon("lock")).and(about, CREAM)
}

fn element(hero: &Combatant) -> Message {
    hero.element().map_or(msg!("camp-no-element"), Element::label)
}

fn verb(ware: &Ware, offer: Offer) -> Message {
    match (ware, offer) {
        (_, Offer::TooDear(Price::Coins(count))) => msg!("camp-needs-coins", count = count),
        (_, Offer::TooDear(Price::Crystals(count))) => msg!("camp-needs-crystals", count = count),
        (_, Offer::Buy(Price::Coins(count))) => msg!("camp-buy", count = count),
        (_, Offer::Buy(Price::Crystals(count))) => msg!("camp-use-crystals", count = count),
        (Ware::Bond(_), Offer::Wear) => msg!("camp-hold-bond"),
        (Ware::Bond(_), Offer::TakeOff) => msg!("camp-let-bond-go"),
        (Ware::Upgrade(_) | Ware::JobLevel, _) | (Ware::Item(_), Offer::Has) => {
            msg!("camp-at-limit")
        }
        (Ware::Job(_), Offer::Wear) => msg!("camp-take-job"),
        (Ware::Job(_), Offer::Has) => msg!("camp-present-job"),
        (Ware::Item(_), Offer::Wear) => msg!("camp-use-one"),
        (Ware::Item(_), _) => msg!("camp-none-left"),
        (Ware::Squad, Offer::Wear) => msg!("camp-pick"),
        (Ware::Squad, Offer::Locked) => msg!("camp-squad-full"),
        (Ware::Squad, _) => msg!("camp-stand-down"),
        (_, Offer::Wear) => msg!("camp-wear"),
        (_, Offer::TakeOff) => msg!("camp-take-off"),
        (_, Offer::Has) => msg!("camp-worn"),
        (_, Offer::Locked) => msg!("camp-not-for-sale"),
    }
}

/// Everything that differs: its name, and its value before and after.
fn changes(now: &Combatant, then: &Combatant) -> Vec<[Message; 3]> {
    let both =
        |name: Message, value: &dyn Fn(&Combatant) -> Message| [name, value(now), value(then)];
    let caps = |hero: &Combatant| hero.loadout.caps_in(&hero.unit, hero.content());
    let basics = [
        both(msg!("camp-level"), &|hero| hero.loadout.level.into()),
        both(msg!("camp-highest-level"), &|hero| caps(hero).level.into()),
        both(msg!("camp-highest-job-level"), &|hero| {
            highest_job_level(&hero.unit, &hero.loadout, hero.content()).unwrap_or(0).into()
        }),
        both(msg!("camp-gear-slots"), &|hero| caps(hero).gear.into()),
        both(msg!("camp-weapon-power"), &|hero| hero.weapon.power.into()),
        both(msg!("camp-element"), &element),
    ];
    let attributes =
        Attribute::all().map(|one| both(one.label(), &|hero| one.amount(hero.get(one).into())));
    let statuses = now.conditions().iter().chain(then.conditions()).map(|held| {
        both(Message::content(&held.rule.name), &|hero| {
            if hero.has(held.status) { msg!("camp-yes") } else { msg!("camp-no") }
        })
    });
    basics
        .into_iter()
        .chain(attributes)
        .chain(statuses)
        .filter(|[_, now, then]| now != then)
        .collect()
}
