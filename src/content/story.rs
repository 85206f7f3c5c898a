//! What holds the campaign together: its chapters, each character's backstory, and titles.
//!
//! No fight reads any of it, so a replay carries none.

use std::collections::BTreeMap;

use serde::Deserialize;

use crate::content::presentation::puppet::Puppet;
use crate::content::{Bond, Content, Encounter, Id, Item, Loot, Report, Unit};
use crate::language::Message;

/// The story round one fight, and what a win gives besides its drops.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Chapter {
    /// The fight's, the stage's or the battle's.
    pub id: Id<Self>,
    /// Before the first attempt.
    #[serde(default)]
    pub before: Vec<Line>,
    /// What the boss says at each entrance.
    #[serde(default)]
    pub taunt: String,
    /// After the first win.
    #[serde(default)]
    pub after: Vec<Line>,
    /// By speaker: a clip whose end is shown in `after`, in place of `idle`.
    #[serde(default)]
    pub after_clips: BTreeMap<Id<Speaker>, String>,
    /// Headings with their text, rolled after that.
    #[serde(default)]
    pub credits: Vec<(String, String)>,
    /// Met on the first win.
    #[serde(default)]
    pub bonds: Vec<Id<Bond>>,
    /// Synth Crystals for each win.
    #[serde(default)]
    pub crystals: u32,
    /// For each win too, with how many of each.
    #[serde(default)]
    pub items: Vec<(Id<Loot>, u32)>,
    /// The units whose master ability a win unlocks.
    #[serde(default)]
    pub masters: Vec<Id<Unit>>,
}

#[derive(Clone, Debug, Deserialize)]
pub enum Line {
    /// A unit or a bond, and what it says.
    Says(Id<Speaker>, String),
    Told(String),
}

impl Line {
    pub fn speaker(&self) -> Option<&Id<Speaker>> {
        match self {
            Self::Says(speaker, _) => Some(speaker),
            Self::Told(_) => None,
        }
    }

    pub fn text(&self) -> &str {
        let (Self::Says(_, text) | Self::Told(text)) = self;
        text
    }
}

/// Someone who can be shown and named: a unit or a bond.
#[derive(Clone, Copy, Debug)]
pub struct Character<'a> {
    pub name: &'a str,
    pub puppet: &'a Id<Puppet>,
}

impl Content {
    pub(crate) fn character(&self, id: &str) -> Option<Character<'_>> {
        let unit = self.units.get(id).and_then(|unit| Some((&unit.name, unit.puppet.as_ref()?)));
        let (name, puppet) = unit.or(self.bonds.get(id).map(|bond| (&bond.name, &bond.puppet)))?;
        Some(Character { name, puppet })
    }

    pub(crate) fn backstory(&self, id: &str) -> &str {
        self.backstories.get(id).map_or("", |backstory| &backstory.text)
    }

    fn check_character(&self, id: &str, report: &mut Report<'_>) {
        if self.character(id).is_none() && !report.is_excused(id) {
            let message = format!("`{id}` is neither a bond nor a unit with a puppet");
            report.problem(message, "name one that is, or give the unit a `puppet`");
        }
    }
}

impl Item for Chapter {
    const LIST: &'static str = "chapters";
    const NOUN: &'static str = "chapter";

    fn id(&self) -> &Id<Self> {
        &self.id
    }

    fn check(&self, content: &Content, report: &mut Report<'_>) {
        if content.battles.get(&self.id).is_none() && content.stages.get(&self.id).is_none() {
            report.field("id").refers(&self.id, &content.fights);
        }
        report.each("items", &self.items, |(id, count), report| {
            report.refers(id, &content.items);
            report.index(1).within(*count, 1..=999);
        });
        report.each("masters", &self.masters, |id, report| _ = report.refers(id, &content.units));
        for (name, lines) in [("before", &self.before), ("after", &self.after)] {
            report.each(name, lines, |line, report| {
                line.speaker().inspect(|speaker| content.check_character(speaker, report));
            });
        }
        for (speaker, clip) in &self.after_clips {
            let mut report = report.field("after_clips");
            content.check_character(speaker, &mut report);
            if let Some(puppet) = content
                .character(speaker)
                .and_then(|character| content.puppets.get(character.puppet))
            {
                puppet.require_clip(clip, &mut report);
            }
        }
        report.each("bonds", &self.bonds, |id, report| _ = report.refers(id, &content.bonds));
        report.range("crystals", self.crystals, 0..=999);
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Backstory {
    /// A unit's or a bond's.
    pub id: Id<Self>,
    pub text: String,
}

impl Item for Backstory {
    const LIST: &'static str = "backstories";
    const NOUN: &'static str = "backstory";

    fn id(&self) -> &Id<Self> {
        &self.id
    }

    fn check(&self, content: &Content, report: &mut Report<'_>) {
        content.check_character(&self.id, &mut report.field("id"));
    }
}

/// A name that any hero may go by, once the deed is done.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Title {
    pub id: Id<Self>,
    pub name: String,
    pub deed: Deed,
}

/// Only wins count toward a deed.
#[derive(Clone, Debug, Deserialize)]
pub enum Deed {
    Win(Id<Encounter>),
    FlashGuards(u32),
    Reflects(u32),
    PerfectHits(u32),
    Combo(u32),
    Unhurt,
    /// Against this many bosses.
    RankS(u32),
    WinOnHard(u32),
    /// A bond at its last rank.
    TrueBond,
    BossRush,
}

impl Deed {
    pub fn text(&self, content: &Content) -> Message {
        match self {
            Self::Win(fight) => {
                let boss = content.boss_of(&content.fights[fight]);
                msg!("camp-deed-win", boss = Message::content(&boss.name))
            }
            Self::FlashGuards(count) => msg!("camp-deed-flash-guards", count = *count),
            Self::Reflects(count) => msg!("camp-deed-reflects", count = *count),
            Self::PerfectHits(count) => msg!("camp-deed-perfect-hits", count = *count),
            Self::Combo(count) => msg!("camp-deed-combo", count = *count),
            Self::RankS(count) => msg!("camp-deed-rank-s", count = *count),
            Self::WinOnHard(count) => msg!("camp-deed-hard", count = *count),
            Self::Unhurt => msg!("camp-deed-unhurt"),
            Self::TrueBond => msg!("camp-deed-bond"),
            Self::BossRush => msg!("camp-deed-rush"),
        }
    }
}

impl Item for Title {
    const LIST: &'static str = "titles";
    const NOUN: &'static str = "title";

    fn id(&self) -> &Id<Self> {
        &self.id
    }

    fn check(&self, content: &Content, report: &mut Report<'_>) {
        if let Deed::Win(fight) = &self.deed {
            report.field("deed").refers(fight, &content.fights);
        }
    }
}

/// What an id names when it may be a unit or a bond.
pub enum Speaker {}
