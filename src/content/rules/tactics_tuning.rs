//! The numbers that hold for every battle on the grid. `assets/tuning.ron` says what each one does.

use serde::{Deserialize, Serialize};

use crate::content::{Content, Id, Report, Skill};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TacticsTuning {
    pub attack: Id<Skill>,
    pub turn_cost: i32,
    pub move_cost: i32,
    pub action_cost: i32,
    pub combo_divisor: i32,
    /// From the front, the side and behind.
    pub ap_per_hit: [i32; 3],
    pub sp_per_hit: i32,
    pub sp_per_wound: i32,
    pub sp_per_block: i32,
    pub highest_knockback_step: u8,
    pub coins_per_job_level: u32,
    #[serde(default = "TacticsTuning::usual_blunder_percent")]
    pub blunder_percent: u32,
}

impl TacticsTuning {
    fn usual_blunder_percent() -> u32 {
        50
    }

    pub(super) fn check(&self, content: &Content, report: &mut Report<'_>) {
        super::skill::check_on_grid(&self.attack, content, &mut report.field("attack"));
        report.range("turn_cost", self.turn_cost, 100..=1_000);
        check_ranges!(report, self, 0..=1_000, [move_cost, action_cost]);
        report.range("combo_divisor", self.combo_divisor, 1..=9_999);
        report.each("ap_per_hit", &self.ap_per_hit, |ap, report| report.within(*ap, 0..=999));
        check_ranges!(report, self, 0..=100, [sp_per_hit, sp_per_wound, sp_per_block]);
        report.range("blunder_percent", self.blunder_percent, 0..=100);
        report.range("coins_per_job_level", self.coins_per_job_level, 0..=99_999);
    }
}
