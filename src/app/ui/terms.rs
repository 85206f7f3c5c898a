//! The words and units that differ between a fight and a battle, so that a screen serves both alike.

use super::{clock, plural};
use crate::base::{TICKS_PER_SECOND, Ticks};
use crate::combat::{Advice, Mode};
use crate::content::Skill;

pub struct ModeTerms {
    /// The guards that are counted.
    pub guards: &'static str,
    pub foe_hp: &'static str,
    /// What the review lists, and what it can lay over the picture.
    pub incidents: &'static str,
    pub overlay: &'static str,
    /// Whether the review steps by frames, and not by turns.
    pub has_frames: bool,
    pub has_phases: bool,
    /// The ticks of a timeline that one tick of an outcome takes up.
    pub timeline_ticks: Ticks,
    /// How long it took, from an outcome's ticks.
    pub time: fn(Ticks) -> String,
    /// A place on a timeline's axis.
    pub time_mark: fn(Ticks) -> String,
    /// A step toward the next rank.
    pub advice: fn(&Advice) -> String,
    /// What to learn from a defeat, given the attack that hurt most.
    pub lesson: fn(Option<&Skill>) -> String,
}

const FIGHT: ModeTerms = ModeTerms {
    guards: "Flash Guards",
    foe_hp: "Boss HP",
    incidents: "Hits",
    overlay: "Hitboxes",
    has_frames: true,
    has_phases: true,
    timeline_ticks: 1,
    time: |ticks| clock(ticks).0 + &clock(ticks).1,
    time_mark: |tick| clock(tick).0,
    advice: |advice| advice.to_string(),
    lesson: |worst| match worst {
        Some(skill) => format!("{} hurt most: {}.", skill.name, skill.action.answer.hint()),
        None => "Time ran out. Strike back after each Flash Guard.".to_owned(),
    },
};

const BATTLE: ModeTerms = ModeTerms {
    guards: "Blocks",
    foe_hp: "Foe HP",
    incidents: "Turns",
    overlay: "Danger",
    has_frames: false,
    has_phases: false,
    timeline_ticks: TICKS_PER_SECOND,
    time: |ticks| format!("clock {ticks}"),
    time_mark: |tick| (tick / TICKS_PER_SECOND).to_string(),
    advice: |advice| match advice {
        Advice::SecondsSooner(ticks) => format!("win {} sooner", plural(*ticks, "clock tick")),
        advice => advice.to_string(),
    },
    lesson: |worst| match worst {
        Some(skill) => format!("{} hurt most. Danger shows where foes can reach.", skill.name),
        None => "The clock ran out.".to_owned(),
    },
};

impl ModeTerms {
    pub fn of(mode: Mode) -> &'static Self {
        match mode {
            Mode::Fight => &FIGHT,
            Mode::Battle => &BATTLE,
        }
    }
}
