//! How a shot is aimed, and how it flies.

use serde::{Deserialize, Serialize};

use crate::base::Ticks;
use crate::content::{Report, Speed, Units, limits};

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum Aim {
    /// Level; a negative speed goes backward.
    Straight(Speed),
    /// At the opponent's middle.
    Aimed(Speed),
    /// At this many degrees up from level.
    Angled(Speed, i32),
    /// In an arc that comes down on the opponent after this many ticks.
    Lobbed(Ticks),
}

/// `(count, degrees)`: so many shots, so far apart, spread evenly about the aim.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fan(pub u32, pub i32);

/// What a shot does after it is fired. A `turn` is in degrees a second.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum ShotPath {
    /// Steers after the opponent for `ticks`.
    Homes { turn: i32, ticks: Ticks },
    /// Slows to a stop in `ticks`, and comes back the same way.
    Returns { ticks: Ticks },
    /// Off the floor, the walls and solids.
    Bounces { times: u32 },
    /// Becomes a fan of shots after `ticks`.
    Splits { ticks: Ticks, fan: Fan },
    /// Circles the place that it was fired from for `ticks`, moving out by its aim as far as `radius`.
    Orbits { turn: i32, radius: Units, ticks: Ticks },
}

impl Fan {
    pub(super) fn check(self, report: &mut Report<'_>) {
        report.index(0).within(self.0, 1..=limits::FAN);
        report.index(1).within(self.1, 0..=180);
    }
}

impl ShotPath {
    pub(super) fn check(self, report: &mut Report<'_>) {
        match self {
            Self::Homes { turn, ticks } => {
                report.range("turn", turn, 1..=720);
                report.range("ticks", ticks, 1..=300);
            }
            Self::Returns { ticks } => report.range("ticks", ticks, 1..=300),
            Self::Bounces { times } => report.range("times", times, 1..=16),
            Self::Splits { ticks, fan } => {
                report.range("ticks", ticks, 1..=300);
                fan.check(&mut report.field("fan"));
            }
            Self::Orbits { turn, radius, ticks } => {
                report.range("turn", turn, -720..=720);
                report.range("radius", radius.0, 1..=1_000);
                report.range("ticks", ticks, 1..=600);
            }
        }
    }
}
