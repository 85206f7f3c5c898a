//! The one list of every kind of content, from which both a file's shape and the tables follow.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::presentation::{effect, look, music, puppet, scenery, sound};
use super::table::Origin;
use super::{
    Arena, Backstory, Bond, Chapter, Encounter, Findings, Foe, Gear, Hero, Job, Loot, Passive,
    Scenario, Secret, Skill, Skin, SourceFile, Stage, StatusRule, Table, Talisman, Terrain, Title,
    Tuning, Unit, Upgrade,
};

/// The content format that this release writes, and the newest that it reads.
pub const FORMAT_VERSION: u32 = 1;

macro_rules! tables {
    (rules { $($rule:ident: $Rule:ty,)* } presentation { $($shown:ident: $Shown:ty,)* }) => {
        /// Any file may hold any of the lists; how they are split is the designer's choice.
        ///
        /// Only what the rules read is ever written back, which is what a replay carries.
        #[derive(Debug, Default, Serialize, Deserialize)]
        #[serde(deny_unknown_fields)]
        pub struct Document {
            pub version: u32,
            $(#[serde(default, skip_serializing_if = "Vec::is_empty")] pub $rule: Vec<$Rule>,)*
            $(#[serde(default, skip_serializing)] pub $shown: Vec<$Shown>,)*
        }

        /// Everything that designers write: units, skills, bosses, arenas, tuning, art and sound.
        #[derive(Debug, Default)]
        pub struct Content {
            $(pub(crate) $rule: Table<$Rule>,)*
            $(pub(crate) $shown: Table<$Shown>,)*
            /// Each SVG file, by path.
            pub(super) art: BTreeMap<String, Arc<SourceFile>>,
            pub(crate) languages: super::Languages,
        }

        impl Content {
            pub(super) fn absorb(
                &mut self,
                document: Document,
                origin: &Arc<Origin>,
                findings: &mut Findings,
            ) {
                $(self.$rule.absorb(document.$rule, origin, findings);)*
                $(self.$shown.absorb(document.$shown, origin, findings);)*
            }

            /// Every item of the rules, of which any replay carries a part.
            pub(crate) fn all_rules(&self) -> Document {
                Document {
                    version: FORMAT_VERSION,
                    $($rule: self.$rule.iter().map(|item| <$Rule>::clone(item)).collect(),)*
                    ..Document::default()
                }
            }

            /// These rules, with `older` ones in place of the game's own. A mod's items stay.
            pub(super) fn with_builtin_rules_from(&self, older: &Self) -> Self {
                Self { $($rule: self.$rule.with_builtin_from(&older.$rule),)* ..Self::default() }
            }

            pub(super) fn take_presentation_from(&mut self, other: &Self) {
                $(self.$shown = other.$shown.copy();)*
                self.art.clone_from(&other.art);
                self.languages.clone_from(&other.languages);
            }

            pub(super) fn check_rules(&self, findings: &mut Findings) {
                $(self.$rule.check(self, findings);)*
            }

            pub(super) fn check_presentation(&self, findings: &mut Findings) {
                $(self.$shown.check(self, findings);)*
            }
        }
    };
}

tables! {
    rules {
        tunings: Tuning,
        statuses: StatusRule,
        units: Unit,
        jobs: Job,
        skins: Skin,
        passives: Passive,
        items: Loot,
        gear: Gear,
        talismans: Talisman,
        bonds: Bond,
        upgrades: Upgrade,
        skills: Skill,
        heroes: Hero,
        foes: Foe,
        arenas: Arena,
        fights: Encounter,
        stages: Stage,
        terrains: Terrain,
        battles: Scenario,
    }
    presentation {
        puppets: puppet::Puppet,
        effects: effect::ParticleEffect,
        looks: look::Look,
        sceneries: scenery::Scenery,
        sounds: sound::Sound,
        instruments: music::Instrument,
        pieces: music::Piece,
        status_looks: super::status_look::StatusLook,
        chapters: Chapter,
        backstories: Backstory,
        titles: Title,
        secrets: Secret,
        skirmishes: super::rules::skirmish_recipe::SkirmishRecipe,
    }
}
