//! A skill's delivery in real time: three phases, and timed cues from a closed list of verbs.
//!
//! There are no variables, conditions or jumps. A new behaviour is a new verb, with its tests.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::base::Ticks;
use crate::content::presentation::look::Look;
use crate::content::{
    Area, Content, Dose, FARTHEST, Foe, Id, LONGEST, MOST_ESCORTS, Offset, Report, Size, Speed,
    Status, Units, limits,
};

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
    pub fn hint(self) -> &'static str {
        match self {
            Self::Guard => "guard just as it lands",
            Self::Jump => "no guard stops it, so jump over it",
            Self::Dash => "no guard stops it, so dash clear",
            Self::Leave => "no guard stops it, so move away",
        }
    }
}

/// What a guard does against an attack.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Threat {
    #[default]
    Blockable,
    Unblockable,
    /// Blockable, and a Flash Guard turns it on its owner.
    Reflectable,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Cue(pub Ticks, pub Verb);

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Verb {
    /// A hitbox that stays with the performer.
    Strike { area: Area, ticks: Ticks, blow: Blow },
    /// A projectile that lasts until it hits something.
    Shoot { from: Offset, size: Size, aim: Aim, blow: Blow },
    /// Marks the floor; after `delay` it hurts for `ticks`.
    Erupt {
        #[serde(default)]
        at: Site,
        size: Size,
        delay: Ticks,
        ticks: Ticks,
        blow: Blow,
    },
    /// The body harms on contact, and its weak point shuts.
    Ignite { ticks: Ticks, blow: Blow },
    /// Moves forward at a steady speed.
    Drive { speed: Speed, ticks: Ticks },
    /// Moves up at a steady speed, free of gravity; 0 hovers.
    Rise { speed: Speed, ticks: Ticks },
    /// Jumps in an arc to where the opponent stands now, or that far `away` on the roomier side.
    Leap {
        height: Units,
        ticks: Ticks,
        #[serde(default)]
        away: Units,
    },
    /// Nothing can hurt the performer.
    Protect { ticks: Ticks },
    /// Turns to the opponent.
    Face,
    /// Brings in a lesser foe, unless `most` of its kind are standing. Only a foe can.
    Summon { foe: Id<Foe>, at: Site, most: usize },
}

/// A place on the floor.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Site {
    #[default]
    Opponent,
    /// This far before the performer.
    Ahead(Units),
    /// This far from the left edge of the arena.
    Arena(Units),
}

impl Site {
    fn check(self, report: &mut Report<'_>) {
        if let Self::Ahead(x) | Self::Arena(x) = self {
            x.check(report);
        }
    }
}

/// How a hitbox behaves when it meets someone. What it does to them is the skill's effects.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Blow {
    /// How it is drawn.
    pub look: Id<Look>,
    #[serde(default)]
    pub threat: Threat,
    /// Ticks taken off a barrier that it meets.
    #[serde(default)]
    pub barrier_break: Ticks,
    /// A percent of the usual knockback.
    #[serde(default = "Blow::usual_knockback")]
    pub knockback: i32,
    /// The performer springs off whatever it touches.
    #[serde(default)]
    pub bounces: bool,
}

impl Blow {
    fn usual_knockback() -> i32 {
        100
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum Aim {
    /// Level; a negative speed goes backward.
    Straight(Speed),
    /// At the opponent's middle.
    Aimed(Speed),
    /// In an arc that comes down on the opponent after this many ticks.
    Lobbed(Ticks),
}

impl Verb {
    /// The blow that this verb deals, if it can hurt.
    pub fn blow(&self) -> Option<&Blow> {
        match self {
            Self::Strike { blow, .. }
            | Self::Shoot { blow, .. }
            | Self::Erupt { blow, .. }
            | Self::Ignite { blow, .. } => Some(blow),
            _ => None,
        }
    }

    /// How long the verb occupies the performer.
    pub fn ticks(&self) -> Ticks {
        match *self {
            Self::Strike { ticks, .. }
            | Self::Ignite { ticks, .. }
            | Self::Drive { ticks, .. }
            | Self::Rise { ticks, .. }
            | Self::Leap { ticks, .. }
            | Self::Protect { ticks } => ticks,
            Self::Shoot { .. } | Self::Erupt { .. } | Self::Face | Self::Summon { .. } => 1,
        }
    }

    fn check(&self, content: &Content, report: &mut Report<'_>) {
        report.range("ticks", self.ticks(), 1..=LONGEST);
        if let Some(blow) = self.blow() {
            report.field("blow").range("barrier_break", blow.barrier_break, 0..=LONGEST);
            report.field("blow").range("knockback", blow.knockback, 0..=400);
        }
        match *self {
            Self::Strike { area, .. } => area.check(&mut report.field("area")),
            Self::Shoot { from, size, aim, .. } => {
                from.check(&mut report.field("from"));
                size.check(&mut report.field("size"));
                match aim {
                    Aim::Straight(speed) => report.range("aim", speed.0, Speed::EITHER_WAY),
                    Aim::Aimed(speed) => report.range("aim", speed.0, Speed::FORWARD),
                    Aim::Lobbed(ticks) => report.range("aim", ticks, 10..=300),
                }
            }
            Self::Erupt { at, size, delay, ticks, .. } => {
                at.check(&mut report.field("at"));
                size.check(&mut report.field("size"));
                report.range("delay", delay, 0..=limits::ERUPTION_TICKS);
                report.range("ticks", ticks, 1..=limits::ERUPTION_TICKS);
            }
            Self::Drive { speed, .. } | Self::Rise { speed, .. } => {
                report.range("speed", speed.0, Speed::EITHER_WAY)
            }
            Self::Leap { height, away, .. } => {
                height.check_positive(&mut report.field("height"));
                report.range("away", away.0, 0..=FARTHEST);
            }
            Self::Summon { ref foe, at, most } => {
                report.field("foe").refers(foe, &content.foes);
                at.check(&mut report.field("at"));
                report.range("most", most, 1..=MOST_ESCORTS);
            }
            Self::Ignite { .. } | Self::Protect { .. } | Self::Face => {}
        }
    }
}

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
        self.cues.iter().any(|Cue(_, verb)| matches!(verb, Verb::Drive { .. } | Verb::Leap { .. }))
    }

    /// The cues that can hurt, each with its tick.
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
        let is_loose = |verb: &&Verb| matches!(verb, Verb::Shoot { .. } | Verb::Erupt { .. });
        let loose = self.cues.iter().map(|cue| &cue.1).filter(is_loose).count() as u32;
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
