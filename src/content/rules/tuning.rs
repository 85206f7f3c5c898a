//! The numbers that hold for every fight. `assets/tuning.ron` says what each one does.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::base::Ticks;
use crate::content::rules::coop_tuning::CoopTuning;
use crate::content::{
    Acceleration, BOND_RANKS, Content, Decimal, Difficulty, HIGHEST_LEVEL, Id, Item, LONGEST,
    Report, Speed, TacticsTuning, Units,
};

/// A fight uses the tuning of this id; replacing it retunes the whole game.
pub const STANDARD_TUNING: &str = "standard";
/// No single timer in a fight lasts longer than ten seconds.
const TIMER: RangeInclusive<Ticks> = 0..=600;
const AMOUNT: RangeInclusive<i32> = 0..=9_999;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tuning {
    pub id: Id<Self>,
    pub hits: HitTuning,
    pub growth: GrowthTuning,
    pub feel: Feel,
    pub guard: GuardTuning,
    pub action: ActionTuning,
    pub tactics: TacticsTuning,
    #[serde(default)]
    pub coop: CoopTuning,
    pub easy: DifficultyTuning,
    pub hard: DifficultyTuning,
    pub score: ScoreTuning,
    /// Makes two ties a defeat: a boss that falls by the end of the move which beats the party, and
    /// a ward that falls together with the last foe. Replays of the first rules need it.
    #[serde(default)]
    pub some_ties_lose: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct HitTuning {
    pub wheel_resist: i32,
    pub weak_point_bonus: i32,
    pub luck_per_percent: i32,
    pub lucky_chance_per_luck: Decimal,
    /// For a unit that has no Critical Damage of its own or from its job.
    #[serde(default = "HitTuning::usual_critical_percent")]
    pub critical_percent: i32,
    pub magical_percent: i32,
    pub lucky_percent: i32,
    pub perfect_percent: i32,
    pub shield_cap: Decimal,
    pub killer_bonus: i32,
    pub helper_bonus: i32,
    pub height_bonus: i32,
    pub base_avoid: i32,
    pub avoid_per_agi_percent: i32,
    /// From the side, and from behind.
    pub flank_accuracy: (i32, i32),
    pub boss_poison_percent: i32,
    pub boss_resist_step: i32,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GrowthTuning {
    /// From rarity 1.
    pub rarities: Vec<RarityCaps>,
    pub job_unlocks: Vec<u32>,
    pub gear_slots: u32,
    pub ep_per_level: u32,
    pub rush_heal_percent: i32,
    /// For each rank after the first.
    pub bond_points: [u32; BOND_RANKS - 1],
    pub gear_slot_unlocks: Vec<u32>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RarityCaps {
    pub level: u32,
    pub job_level: u32,
    pub limit_break: u32,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Feel {
    pub coyote: Ticks,
    pub buffer: Ticks,
    pub corner_correction: Units,
    pub string_link: Ticks,
    /// From Normal to Perfect.
    pub hit_stop: [Ticks; 5],
    pub block_stop: Ticks,
    pub flash_guard_stop: Ticks,
    pub least_warning: Ticks,
    pub least_first_boss_warning: Ticks,
    pub hurt: Knockback,
    pub hurt_stun: Ticks,
    pub bump: Knockback,
    pub block: Knockback,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Knockback {
    pub away: Speed,
    pub up: Speed,
    /// How long steering stays weak.
    pub ticks: Ticks,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GuardTuning {
    pub window: Ticks,
    pub wait: Ticks,
    pub tap_holds: Ticks,
    pub magic_shield_barrier: Ticks,
    pub empowered: Ticks,
    pub gauge: i32,
    pub block_drain: i32,
    pub flash_guard_refill: i32,
    pub refill_per_tick: i32,
    pub refill_delay: Ticks,
    pub broken: Ticks,
    pub reflect_speed: Speed,
    pub flash_guard_stagger: i32,
    pub reflect_stagger: i32,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ActionTuning {
    pub ap_per_hit: i32,
    pub sp_per_boss: i32,
    pub sp_per_flash_guard: i32,
    pub elixir_delay: Ticks,
    pub elixir_hp_percent: i32,
    pub elixir_barrier: Ticks,
    pub opening_patience: Ticks,
    pub recoil_speed: Speed,
    pub foe_grip: Acceleration,
    pub foe_climb: Speed,
    pub summon_lies: Ticks,
    pub lob_gravity: Acceleration,
    pub time_limit: Ticks,
    pub clock: Ticks,
    pub stride: Units,
    pub seizure: Ticks,
    pub freedom: Ticks,
    pub slow_percent: i32,
    pub haste_percent: i32,
    pub blind_aim: Units,
    pub calm_per_flash_guard: i32,
    pub calm_per_bench_turn: i32,
    pub tag_cooldown: Ticks,
    pub tag_barrier: Ticks,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ScoreTuning {
    pub time: u32,
    pub combo: u32,
    pub revive: u32,
    pub damage: u32,
    pub special: u32,
    pub time_runs_out_at_pars: u32,
    /// The least totals for S, A, B and C.
    pub ranks: [u32; 4],
    pub most_extra_ep_percent: u32,
}

/// Percents of what holds at Normal.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DifficultyTuning {
    pub rest: u32,
    pub damage: i32,
}

impl Tuning {
    pub fn at(&self, difficulty: Difficulty) -> DifficultyTuning {
        match difficulty {
            Difficulty::Easy => self.easy,
            Difficulty::Normal => DifficultyTuning { rest: 100, damage: 100 },
            Difficulty::Hard => self.hard,
        }
    }
}

impl HitTuning {
    /// For a tuning that was written before it had this field.
    fn usual_critical_percent() -> i32 {
        200
    }

    fn check(&self, report: &mut Report<'_>) {
        report.range("wheel_resist", self.wheel_resist, 0..=100);
        check_ranges!(report, self, AMOUNT, [weak_point_bonus, killer_bonus, helper_bonus]);
        check_ranges!(report, self, AMOUNT, [height_bonus, base_avoid, avoid_per_agi_percent]);
        check_ranges!(report, self, AMOUNT, [flank_accuracy.0, flank_accuracy.1, boss_resist_step]);
        report.range("boss_poison_percent", self.boss_poison_percent, 0..=100);
        report.range("luck_per_percent", self.luck_per_percent, 1..=1_000);
        check_ranges!(report, self, Decimal::whole(0)..=Decimal::whole(1), [lucky_chance_per_luck]);
        check_ranges!(report, self, 100..=9_999, [critical_percent, magical_percent]);
        check_ranges!(report, self, 100..=9_999, [lucky_percent, perfect_percent]);
        report.range("shield_cap", self.shield_cap, Decimal::whole(0)..=Decimal::whole(100));
    }
}

impl GrowthTuning {
    fn check(&self, report: &mut Report<'_>) {
        report.range("ep_per_level", self.ep_per_level, 1..=99_999);
        report.range("gear_slots", self.gear_slots, 0..=9);
        report.range("rush_heal_percent", self.rush_heal_percent, 0..=100);
        report.each("rarities", &self.rarities, |caps, report| {
            report.range("level", caps.level, 1..=HIGHEST_LEVEL);
            report.range("job_level", caps.job_level, 1..=99);
            report.range("limit_break", caps.limit_break, 0..=99);
        });
    }
}

impl Feel {
    fn check(&self, report: &mut Report<'_>) {
        check_ranges!(report, self, TIMER, [coyote, buffer, string_link, block_stop]);
        check_ranges!(report, self, TIMER, [flash_guard_stop, least_warning]);
        check_ranges!(report, self, TIMER, [least_first_boss_warning, hurt_stun]);
        report.range("corner_correction", self.corner_correction.0, 0..=32);
        report.each("hit_stop", &self.hit_stop, |ticks, report| report.within(*ticks, TIMER));
        for (name, knockback) in [("hurt", self.hurt), ("bump", self.bump), ("block", self.block)] {
            let mut report = report.field(name);
            check_ranges!(report, knockback, Speed::FORWARD, [away.0, up.0]);
            report.range("ticks", knockback.ticks, TIMER);
        }
    }
}

impl GuardTuning {
    fn check(&self, report: &mut Report<'_>) {
        check_ranges!(report, self, TIMER, [window, wait, tap_holds, magic_shield_barrier]);
        check_ranges!(report, self, TIMER, [empowered, refill_delay, broken]);
        check_ranges!(report, self, AMOUNT, [block_drain, flash_guard_refill, refill_per_tick]);
        check_ranges!(report, self, AMOUNT, [flash_guard_stagger, reflect_stagger]);
        report.range("gauge", self.gauge, 1..=9_999);
        report.range("reflect_speed", self.reflect_speed.0, Speed::FORWARD);
    }
}

impl ActionTuning {
    fn check(&self, report: &mut Report<'_>) {
        check_ranges!(report, self, AMOUNT, [ap_per_hit, sp_per_boss, sp_per_flash_guard]);
        check_ranges!(report, self, TIMER, [elixir_delay, elixir_barrier, opening_patience]);
        report.range("elixir_hp_percent", self.elixir_hp_percent, 1..=100);
        report.range("recoil_speed", self.recoil_speed.0, Speed::FORWARD);
        report.range("foe_grip", self.foe_grip.0, Acceleration::ALLOWED);
        report.range("foe_climb", self.foe_climb.0, 10..=1_000);
        report.range("summon_lies", self.summon_lies, TIMER);
        report.range("lob_gravity", self.lob_gravity.0, 15..=5_000);
        check_ranges!(report, self, TIMER, [seizure, freedom]);
        check_ranges!(report, self, AMOUNT, [calm_per_flash_guard, calm_per_bench_turn]);
        check_ranges!(report, self, TIMER, [tag_cooldown, tag_barrier]);
        report.range("clock", self.clock, 1..=600);
        report.range("stride", self.stride.0, 8..=1_000);
        report.range("slow_percent", self.slow_percent, 1..=100);
        report.range("haste_percent", self.haste_percent, 0..=100);
        report.range("blind_aim", self.blind_aim.0, 0..=1_000);
        report.range("time_limit", self.time_limit, 1..=LONGEST);
    }
}

impl ScoreTuning {
    fn check(&self, report: &mut Report<'_>) {
        let Self { time, combo, revive, damage, special, .. } = *self;
        check_ranges!(report, self, 1..=999_999, [time, combo, revive, damage, special]);
        report.range("time_runs_out_at_pars", self.time_runs_out_at_pars, 2..=100);
        report.range("most_extra_ep_percent", self.most_extra_ep_percent, 0..=1_000);
        let mut most =
            [time, combo, revive, damage, special].into_iter().fold(0, u32::saturating_add);
        report.each("ranks", &self.ranks, |least, report| {
            report.within(*least, 1..=most);
            most = least.saturating_sub(1);
        });
    }
}

impl Item for Tuning {
    listed_as!("tunings", "tuning");

    fn check(&self, content: &Content, report: &mut Report<'_>) {
        if &*self.id != STANDARD_TUNING {
            let message = "nothing would use this tuning";
            report.field("id").problem(message, format!("its id must be `{STANDARD_TUNING}`"));
        }
        self.hits.check(&mut report.field("hits"));
        self.growth.check(&mut report.field("growth"));
        self.feel.check(&mut report.field("feel"));
        self.guard.check(&mut report.field("guard"));
        self.action.check(&mut report.field("action"));
        for (name, difficulty) in [("easy", self.easy), ("hard", self.hard)] {
            report.field(name).range("rest", difficulty.rest, 0..=1_000);
            report.field(name).range("damage", difficulty.damage, 0..=1_000);
        }
        self.tactics.check(content, &mut report.field("tactics"));
        self.coop.check(&mut report.field("coop"));
        self.score.check(&mut report.field("score"));
    }
}
