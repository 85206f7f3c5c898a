//! A skill's delivery in real time: three phases, and a timed list of verbs.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::base::Ticks;
use crate::content::{Blow, Content, Dose, Foe, Id, LONGEST, Report, Status, Verb, limits};
use crate::language::Message;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Move {
    pub windup: Ticks,
    pub active: Ticks,
    pub recovery: Ticks,
    /// The puppet's clip, when it is not named after the skill.
    #[serde(default)]
    pub clip: Option<String>,
    /// The intended way out of a foe's attack.
    #[serde(default)]
    pub answer: Answer,
    /// Touching the ground cuts the move short.
    #[serde(default)]
    pub ends_on_landing: bool,
    /// Where a job or gear grants the skill, the hero's own skill that it takes the place of.
    #[serde(default)]
    pub slot: Option<Slot>,
    /// How long and how strong the skill's statuses are in real time.
    #[serde(default)]
    pub doses: BTreeMap<Status, Dose>,
    /// `(tick, verb)`, in order of tick, counted from the move's start.
    #[serde(default)]
    pub cues: Vec<Cue>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Answer {
    #[default]
    Guard,
    Jump,
    Dash,
    Leave,
}

/// The skill button alone, or with a direction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Slot {
    Level,
    Up,
    Down,
}

impl Answer {
    /// The answer as advice to a player.
    pub fn hint(self) -> Message {
        match self {
            Self::Guard => msg!("answer-guard"),
            Self::Jump => msg!("answer-jump"),
            Self::Dash => msg!("answer-dash"),
            Self::Leave => msg!("answer-leave"),
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Cue(pub Ticks, pub Verb);

impl Move {
    /// The tick on which recovery begins.
    pub fn recovery_start(&self) -> Ticks {
        self.windup.saturating_add(self.active)
    }

    pub fn length(&self) -> Ticks {
        self.recovery_start().saturating_add(self.recovery)
    }

    /// Whether it takes its performer anywhere.
    pub fn travels(&self) -> bool {
        self.cues.iter().any(|Cue(_, verb)| matches!(verb, Verb::Drive { .. }) || verb.is_trip())
    }

    /// Whether it deals any blow that is no feint.
    pub fn can_hurt(&self) -> bool {
        self.blows().any(|(_, verb, _)| !matches!(verb, Verb::Feint { .. }))
    }

    /// Whether there is anything in it for a hero to answer: a blow, a pull or a change of terrain.
    pub fn threatens(&self) -> bool {
        let unsettles = |verb: &Verb| matches!(verb, Verb::Pull { .. } | Verb::Switch { .. });
        self.cues.iter().any(|Cue(_, verb)| verb.blow().is_some() || unsettles(verb))
    }

    /// The cues that are warned of, each with its tick.
    pub fn blows(&self) -> impl Iterator<Item = (Ticks, &Verb, &Blow)> {
        self.cues.iter().filter_map(|Cue(at, verb)| Some((*at, verb, verb.blow()?)))
    }

    /// The foes that it brings in, each with the most of its kind that may stand.
    pub fn summons(&self) -> impl Iterator<Item = (&Id<Foe>, usize)> {
        self.cues.iter().filter_map(|Cue(_, verb)| match verb {
            Verb::Summon { foe, most, .. } => Some((foe, *most)),
            _ => None,
        })
    }

    pub(super) fn check(&self, content: &Content, report: &mut Report<'_>) {
        check_ranges!(report, self, 0..=LONGEST, [windup, active, recovery]);
        for (status, dose) in &self.doses {
            dose.check(*status, &mut report.field("doses").field(&format!("{status:?}")));
        }
        let loose: u32 = self.cues.iter().map(|Cue(_, verb)| verb.loose_blows()).sum();
        let needed = loose.saturating_sub(1) * limits::TICKS_PER_LOOSE_BLOW;
        if needed > self.length() {
            let message = format!("{loose} shots and eruptions are too many for a move this short");
            report.problem(message, format!("make it last {needed} ticks"));
        }
        let mut previous = 0;
        report.up_to(limits::CUES, "cues", &self.cues, |Cue(at, verb), report| {
            verb.check(content, &mut report.index(1));
            let (first, end, phase, last) = match verb.blow() {
                Some(_) => {
                    (self.windup, self.recovery_start(), "the move's active phase", "active")
                }
                None => (0, self.length(), "the move", "recovery"),
            };
            let until = at.saturating_add(verb.ticks());
            if *at < first || until > end {
                let advice = match *at < first {
                    true => format!("start it at {first}, or shorten `windup`"),
                    false => format!("end it sooner, or add {} to `{last}`", until - end),
                };
                report.problem(
                    format!(
                        "the cue runs from tick {at} to {until}, outside {phase} ({first} to {end})"
                    ),
                    advice,
                );
            }
            if *at < previous {
                let message = format!("cues must be in order of tick, but {at} follows {previous}");
                report.problem(message, "move this one up the list");
            }
            previous = *at;
        });
    }
}
