//! Help that changes the rules, in either mode, and so marks the run.

use serde::{Deserialize, Serialize};

use crate::base::Ticks;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Assists {
    /// Added to the Flash Guard window. A battle has no such window, and ignores it.
    pub wider_flash_guard: Ticks,
    /// The percent taken off damage to the party.
    pub less_damage: i32,
}

impl Assists {
    /// The percent taken off a hit on the party, where the difficulty deals `percent_dealt` of it.
    pub fn softening(self, percent_dealt: i32) -> i32 {
        100 - percent_dealt * (100 - self.less_damage) / 100
    }
}
