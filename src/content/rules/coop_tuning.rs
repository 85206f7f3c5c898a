//! The numbers for two players. `assets/tuning.ron` says what each does.

use serde::{Deserialize, Serialize};

use crate::base::Ticks;
use crate::content::Report;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CoopTuning {
    pub foe_hp_percent: i32,
    pub stagger_percent: i32,
    pub damage_percent: i32,
    pub switch_percent: u32,
    pub team_window: Ticks,
    pub duet_window: Ticks,
    pub spirit_delay: Ticks,
    pub spirit_hp_percent: i32,
}

/// For a tuning that has none.
impl Default for CoopTuning {
    fn default() -> Self {
        Self {
            foe_hp_percent: 170,
            stagger_percent: 130,
            damage_percent: 78,
            switch_percent: 60,
            team_window: 6,
            duet_window: 20,
            spirit_delay: 300,
            spirit_hp_percent: 25,
        }
    }
}

impl CoopTuning {
    pub(super) fn check(&self, report: &mut Report<'_>) {
        check_ranges!(report, self, 100..=1_000, [foe_hp_percent, stagger_percent]);
        check_ranges!(report, self, 0..=3_600, [team_window, duet_window, spirit_delay]);
        report.range("damage_percent", self.damage_percent, 10..=200);
        report.range("switch_percent", self.switch_percent, 0..=100);
        report.range("spirit_hp_percent", self.spirit_hp_percent, 1..=100);
    }
}
