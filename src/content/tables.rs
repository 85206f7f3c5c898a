//! The one list of every kind of content, from which both a file's shape and the tables follow.

use serde::{Deserialize, Serialize};

use super::show::{effect, look, puppet, scenery, sound, status};
use super::table::Origin;
use super::{
    Arena, Backstory, Bond, Chapter, Encounter, Foe, Gear, Hero, Job, Loot, Passive, Problem,
    Scenario, Skill, Skin, StatusRule, Table, Talisman, Terrain, Title, Tuning, Unit, Upgrade,
};

macro_rules! tables {
    (rules { $($rule:ident: $Rule:ty,)* } show { $($show:ident: $Show:ty,)* }) => {
        /// Any file may hold any of the lists; how they are split is the designer's choice.
        ///
        /// Only what the rules read is ever written back, which is what a replay carries.
        #[derive(Debug, Default, Serialize, Deserialize)]
        #[serde(deny_unknown_fields)]
        pub struct Document {
            pub version: u32,
            $(#[serde(default, skip_serializing_if = "Vec::is_empty")] pub $rule: Vec<$Rule>,)*
            $(#[serde(default, skip_serializing)] pub $show: Vec<$Show>,)*
        }

        /// Everything that designers write: units, skills, bosses, arenas, tuning, art and sound.
        #[derive(Debug, Default)]
        pub struct Content {
            $(pub(crate) $rule: Table<$Rule>,)*
            $(pub(crate) $show: Table<$Show>,)*
            /// The text of each SVG file, by path.
            pub(super) art: std::collections::BTreeMap<String, String>,
        }

        impl Content {
            pub(super) fn absorb(
                &mut self,
                document: Document,
                origin: &Origin,
                problems: &mut Vec<Problem>,
            ) {
                $(self.$rule.absorb(document.$rule, origin, problems);)*
                $(self.$show.absorb(document.$show, origin, problems);)*
            }

            pub(super) fn check_tables(&self, problems: &mut Vec<Problem>) {
                $(self.$rule.check(self, problems);)*
                $(self.$show.check(self, problems);)*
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
        terrains: Terrain,
        battles: Scenario,
    }
    show {
        puppets: puppet::Puppet,
        effects: effect::Effect,
        looks: look::Look,
        sceneries: scenery::Scenery,
        sounds: sound::Sound,
        status_looks: status::StatusLook,
        chapters: Chapter,
        backstories: Backstory,
        titles: Title,
    }
}
