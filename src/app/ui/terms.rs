//! The words and units that differ between a fight and a battle, so that a screen serves both alike.

use super::clock;
use crate::base::{TICKS_PER_SECOND, Ticks};
use crate::combat::Mode;
use crate::content::Skill;
use crate::language::Message;

pub struct ModeTerms {
    /// The guards that are counted.
    pub guards: fn() -> Message,
    pub guards_counted: fn(usize) -> Message,
    pub foe_hp: fn() -> Message,
    /// What the review lists, and what it can lay over the picture.
    pub incidents: fn() -> Message,
    pub overlay: fn() -> Message,
    /// Whether the review steps by frames, and not by turns.
    pub has_frames: bool,
    pub has_phases: bool,
    /// The ticks of a timeline that one tick of an outcome takes up.
    pub timeline_ticks: Ticks,
    /// How long it took, from an outcome's ticks.
    pub time: fn(Ticks) -> String,
    /// A place on a timeline's axis.
    pub time_mark: fn(Ticks) -> String,
    /// What to learn from a defeat, given the attack that hurt most.
    pub lesson: fn(Option<&Skill>) -> Message,
}

const FIGHT: ModeTerms = ModeTerms {
    guards: || msg!("review-flash-guards"),
    guards_counted: |count| msg!("timeline-flash-guards", count = count),
    foe_hp: || msg!("timeline-boss-hp"),
    incidents: || msg!("review-hits"),
    overlay: || msg!("review-hitboxes"),
    has_frames: true,
    has_phases: true,
    timeline_ticks: 1,
    time: |ticks| clock(ticks).0 + &clock(ticks).1,
    time_mark: |tick| clock(tick).0,
    lesson: |worst| match worst {
        Some(skill) => {
            let (attack, answer) = (Message::content(&skill.name), skill.action.answer.hint());
            msg!("result-worst-attack", attack = attack, answer = answer)
        }
        None => msg!("result-time-out"),
    },
};

const BATTLE: ModeTerms = ModeTerms {
    guards: || msg!("review-blocks"),
    guards_counted: |count| msg!("timeline-blocks", count = count),
    foe_hp: || msg!("timeline-foe-hp"),
    incidents: || msg!("review-turns"),
    overlay: || msg!("review-danger"),
    has_frames: false,
    has_phases: false,
    timeline_ticks: TICKS_PER_SECOND,
    time: |ticks| tr!("result-clock", ticks = ticks),
    time_mark: |tick| (tick / TICKS_PER_SECOND).to_string(),
    lesson: |worst| match worst {
        Some(skill) => msg!("result-worst-in-battle", attack = Message::content(&skill.name)),
        None => msg!("result-clock-out"),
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
