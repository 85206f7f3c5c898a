//! The closed list of things that a move can do, and the blows that some of them deal.
//!
//! There are no variables or jumps. A new behaviour is a new verb, with its tests.

use serde::{Deserialize, Serialize};

use crate::base::Ticks;
use crate::content::presentation::look::Look;
use crate::content::{
    Aim, Area, Content, FARTHEST, Fan, Foe, Id, LONGEST, MOST_ESCORTS, Offset, Piece, Report,
    ShotPath, Size, Speed, Units, limits,
};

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
#[serde(deny_unknown_fields)]
pub enum Verb {
    /// A hitbox that stays with the performer.
    Strike {
        area: Area,
        ticks: Ticks,
        blow: Blow,
    },
    /// The warning of a strike that never comes.
    Feint {
        area: Area,
        blow: Blow,
    },
    /// A strike that holds its victim `at` a place for `holds` ticks, and then throws her forward and up.
    Grab {
        area: Area,
        ticks: Ticks,
        at: Offset,
        holds: Ticks,
        throw: (Speed, Speed),
        blow: Blow,
    },
    /// A projectile that lasts until it hits something.
    Shoot {
        from: Offset,
        size: Size,
        aim: Aim,
        #[serde(default)]
        path: Option<ShotPath>,
        #[serde(default)]
        fan: Option<Fan>,
        blow: Blow,
    },
    /// Shows a line; after `delay` it hurts for `ticks`, turning from one of the `angles` to the other.
    Beam {
        from: Offset,
        /// `(length, width)`.
        size: Size,
        /// Degrees up from level, or if it is `aimed`, from the way to the opponent.
        angles: (i32, i32),
        #[serde(default)]
        aimed: bool,
        #[serde(default)]
        delay: Ticks,
        ticks: Ticks,
        blow: Blow,
    },
    /// Marks the ground; after `delay` it hurts for `ticks`.
    Erupt {
        #[serde(default)]
        at: Site,
        size: Size,
        delay: Ticks,
        ticks: Ticks,
        blow: Blow,
    },
    /// The body harms on contact, and its weak point shuts.
    Ignite {
        ticks: Ticks,
        blow: Blow,
    },
    /// Moves forward at a steady speed.
    Drive {
        speed: Speed,
        ticks: Ticks,
    },
    /// Moves up at a steady speed, free of gravity; 0 hovers.
    Rise {
        speed: Speed,
        ticks: Ticks,
    },
    /// Jumps in an arc to where the opponent stands now, or that far `away` on the roomier side.
    Leap {
        height: Units,
        ticks: Ticks,
        #[serde(default)]
        away: Units,
    },
    /// Jumps or flies to a place, in an arc of this `height`, which a flier may give as a dip.
    Perch {
        at: Site,
        height: Units,
        ticks: Ticks,
    },
    /// Goes to a place in a straight line, and nothing can touch it on the way.
    Burrow {
        to: Site,
        ticks: Ticks,
    },
    Teleport {
        to: Site,
    },
    /// Drags heroes toward the performer. A negative speed pushes them away.
    Pull {
        speed: Speed,
        ticks: Ticks,
    },
    /// Strikes from the front glance off, and set off the move's `Struck` follow-up at once.
    Counter {
        ticks: Ticks,
    },
    /// Nothing can hurt the performer.
    Protect {
        ticks: Ticks,
    },
    /// Turns to the opponent.
    Face,
    /// Brings in a lesser foe, unless `most` of its kind are standing.
    Summon {
        foe: Id<Foe>,
        at: Site,
        most: usize,
    },
    /// After a warning of `delay`, brings or takes away the pieces of a name, for good unless it `lasts`.
    Switch {
        pieces: Id<Piece>,
        on: bool,
        delay: Ticks,
        #[serde(default)]
        lasts: Option<Ticks>,
    },
}

/// A place on the ground. A name that the arena lacks stands for the opponent.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Site {
    #[default]
    Opponent,
    /// This far before the performer.
    Ahead(Units),
    /// This far past the opponent. A negative distance stops short of her.
    Beyond(Units),
    /// This far from the left edge of the arena.
    Arena(Units),
    /// Of the pieces of this name, the nearest to the opponent, or the farthest from her.
    Nearest(Id<Piece>),
    Farthest(Id<Piece>),
    /// The one after that which the performer is nearest to, round and round in the arena's order.
    Next(Id<Piece>),
}

impl Site {
    pub fn piece(&self) -> Option<&Id<Piece>> {
        match self {
            Self::Nearest(name) | Self::Farthest(name) | Self::Next(name) => Some(name),
            _ => None,
        }
    }

    fn check(&self, report: &mut Report<'_>) {
        if let Self::Ahead(x) | Self::Beyond(x) | Self::Arena(x) = self {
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

impl Verb {
    /// The blow that this verb warns of. All but a feint then deal it.
    pub fn blow(&self) -> Option<&Blow> {
        match self {
            Self::Strike { blow, .. }
            | Self::Feint { blow, .. }
            | Self::Grab { blow, .. }
            | Self::Shoot { blow, .. }
            | Self::Beam { blow, .. }
            | Self::Erupt { blow, .. }
            | Self::Ignite { blow, .. } => Some(blow),
            _ => None,
        }
    }

    /// The hitbox that it swings, forward from the feet.
    pub fn swing(&self) -> Option<Area> {
        match *self {
            Self::Strike { area, .. } | Self::Grab { area, .. } => Some(area),
            _ => None,
        }
    }

    /// The place that it takes the performer to, if it names one.
    pub fn destination(&self) -> Option<&Site> {
        match self {
            Self::Perch { at: to, .. } | Self::Burrow { to, .. } | Self::Teleport { to } => {
                Some(to)
            }
            _ => None,
        }
    }

    /// Whether it takes the performer to a place that is chosen as it begins.
    pub fn is_trip(&self) -> bool {
        matches!(self, Self::Leap { .. }) || self.destination().is_some()
    }

    /// The name of the pieces that it is about.
    pub fn piece(&self) -> Option<&Id<Piece>> {
        match self {
            Self::Switch { pieces, .. } => Some(pieces),
            Self::Erupt { at, .. } | Self::Summon { at, .. } => at.piece(),
            _ => self.destination()?.piece(),
        }
    }

    /// How long the verb occupies the performer.
    pub fn ticks(&self) -> Ticks {
        match *self {
            Self::Strike { ticks, .. }
            | Self::Grab { ticks, .. }
            | Self::Ignite { ticks, .. }
            | Self::Drive { ticks, .. }
            | Self::Rise { ticks, .. }
            | Self::Leap { ticks, .. }
            | Self::Perch { ticks, .. }
            | Self::Burrow { ticks, .. }
            | Self::Pull { ticks, .. }
            | Self::Counter { ticks }
            | Self::Protect { ticks } => ticks,
            Self::Beam { delay, ticks, .. } => delay.saturating_add(ticks),
            Self::Feint { .. }
            | Self::Shoot { .. }
            | Self::Erupt { .. }
            | Self::Teleport { .. }
            | Self::Face
            | Self::Summon { .. }
            | Self::Switch { .. } => 1,
        }
    }

    /// How many shots and eruptions come of it, which outlive the move.
    pub(super) fn loose_blows(&self) -> u32 {
        let count = |Fan(count, _)| u32::min(count, limits::FAN);
        match *self {
            Self::Shoot { fan, path: Some(ShotPath::Splits { fan: parts, .. }), .. } => {
                fan.map_or(1, count) * count(parts)
            }
            Self::Shoot { fan, .. } => fan.map_or(1, count),
            Self::Erupt { .. } => 1,
            _ => 0,
        }
    }

    pub(super) fn check(&self, content: &Content, report: &mut Report<'_>) {
        report.range("ticks", self.ticks(), 1..=LONGEST);
        if let Some(blow) = self.blow() {
            report.field("blow").range("barrier_break", blow.barrier_break, 0..=LONGEST);
            report.field("blow").range("knockback", blow.knockback, 0..=400);
        }
        match *self {
            Self::Strike { area, .. } | Self::Feint { area, .. } => {
                area.check(&mut report.field("area"))
            }
            Self::Grab { area, at, holds, throw, ref blow, .. } => {
                area.check(&mut report.field("area"));
                at.check(&mut report.field("at"));
                report.range("holds", holds, 1..=120);
                report.field("throw").index(0).within(throw.0.0, Speed::EITHER_WAY);
                report.field("throw").index(1).within(throw.1.0, Speed::EITHER_WAY);
                if blow.threat != Threat::Unblockable {
                    let message = "no guard stops a grab";
                    report.field("blow").problem(message, "write `threat: Unblockable`");
                }
            }
            Self::Shoot { from, size, aim, path, fan, .. } => {
                from.check(&mut report.field("from"));
                size.check(&mut report.field("size"));
                path.inspect(|path| path.check(&mut report.field("path")));
                fan.inspect(|fan| fan.check(&mut report.field("fan")));
                match aim {
                    Aim::Straight(speed) => report.range("aim", speed.0, Speed::EITHER_WAY),
                    Aim::Aimed(speed) => report.range("aim", speed.0, Speed::FORWARD),
                    Aim::Angled(speed, degrees) => {
                        report.range("aim", speed.0, Speed::FORWARD);
                        report.range("aim", degrees, -180..=180);
                    }
                    Aim::Lobbed(ticks) => report.range("aim", ticks, 10..=300),
                }
            }
            Self::Beam { from, size, angles, delay, ticks, .. } => {
                from.check(&mut report.field("from"));
                size.check(&mut report.field("size"));
                report.field("angles").index(0).within(angles.0, -360..=360);
                report.field("angles").index(1).within(angles.1, -360..=360);
                report.range("delay", delay, 0..=limits::ERUPTION_TICKS);
                report.range("ticks", ticks, 1..=limits::ERUPTION_TICKS);
            }
            Self::Erupt { ref at, size, delay, ticks, .. } => {
                at.check(&mut report.field("at"));
                size.check(&mut report.field("size"));
                report.range("delay", delay, 0..=limits::ERUPTION_TICKS);
                report.range("ticks", ticks, 1..=limits::ERUPTION_TICKS);
            }
            Self::Drive { speed, .. } | Self::Rise { speed, .. } | Self::Pull { speed, .. } => {
                report.range("speed", speed.0, Speed::EITHER_WAY)
            }
            Self::Leap { height, away, .. } => {
                height.check_positive(&mut report.field("height"));
                report.range("away", away.0, 0..=FARTHEST);
            }
            Self::Perch { ref at, height, .. } => {
                at.check(&mut report.field("at"));
                height.check(&mut report.field("height"));
            }
            Self::Burrow { ref to, .. } | Self::Teleport { ref to } => {
                to.check(&mut report.field("to"))
            }
            Self::Summon { ref foe, ref at, most } => {
                report.field("foe").refers(foe, &content.foes);
                at.check(&mut report.field("at"));
                report.range("most", most, 1..=MOST_ESCORTS);
            }
            Self::Switch { delay, lasts, .. } => {
                report.range("delay", delay, 1..=limits::SWITCH_WARNING);
                report.range("lasts", lasts.unwrap_or(1), 1..=LONGEST);
            }
            Self::Ignite { .. } | Self::Counter { .. } | Self::Protect { .. } | Self::Face => {}
        }
    }
}
