//! What a party did in a fight, and the bonuses, rank and EP that it earns.

use serde::{Deserialize, Serialize};

use super::Tier;
use crate::base::{TICKS_PER_SECOND, Ticks};
use crate::content::{Goals, ScoreTuning};

/// The hits landed in each tier.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct TierCounts {
    /// Hits for plain damage.
    pub normal: u32,
    /// Hits for the attacker's Critical Damage, usually double.
    pub critical: u32,
    /// Hits for five times the damage.
    pub magical: u32,
    /// Hits for seven times the damage.
    pub lucky: u32,
    /// Hits for ten times the damage.
    pub perfect: u32,
}

impl TierCounts {
    /// From Normal to Perfect.
    pub(crate) fn in_order(&self) -> [u32; 5] {
        [self.normal, self.critical, self.magical, self.lucky, self.perfect]
    }

    pub(crate) fn total(&self) -> u32 {
        self.in_order().iter().sum()
    }
}

/// The running count of all that a score is made from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub ticks: Ticks,
    pub tiers: TierCounts,
    pub combo: u32,
    pub best_combo: u32,
    pub damage_taken: u32,
    pub flash_guards: u32,
    pub specials: u32,
    pub reflects: u32,
    pub revives: u32,
    /// Gathered in a stage.
    pub coins: u32,
    /// It began at a checkpoint, and so earns nothing for its time or for needing no revive.
    pub is_resumed: bool,
}

impl Tally {
    /// What two players have done between them. A combo is one player's, so the longer counts.
    pub fn together_with(self, other: Self) -> Self {
        let (ours, theirs) = (self.tiers.in_order(), other.tiers.in_order());
        let [normal, critical, magical, lucky, perfect] =
            std::array::from_fn(|tier| ours[tier] + theirs[tier]);
        Self {
            ticks: self.ticks.max(other.ticks),
            tiers: TierCounts { normal, critical, magical, lucky, perfect },
            combo: self.combo.max(other.combo),
            best_combo: self.best_combo.max(other.best_combo),
            damage_taken: self.damage_taken.saturating_add(other.damage_taken),
            flash_guards: self.flash_guards + other.flash_guards,
            specials: self.specials + other.specials,
            reflects: self.reflects + other.reflects,
            revives: self.revives + other.revives,
            coins: self.coins.saturating_add(other.coins),
            is_resumed: self.is_resumed || other.is_resumed,
        }
    }

    pub fn count_hit_landed(&mut self, tier: Tier) {
        *match tier {
            Tier::Normal => &mut self.tiers.normal,
            Tier::Critical => &mut self.tiers.critical,
            Tier::Magical => &mut self.tiers.magical,
            Tier::Lucky => &mut self.tiers.lucky,
            Tier::Perfect => &mut self.tiers.perfect,
        } += 1;
        self.combo += 1;
        self.best_combo = self.best_combo.max(self.combo);
    }

    /// For HP lost to anything but a hit, such as poison.
    pub fn count_damage(&mut self, hp_lost: u32) {
        self.damage_taken = self.damage_taken.saturating_add(hp_lost);
    }

    /// Only a hit that hurts ends the combo.
    pub fn count_hit_taken(&mut self, hp_lost: u32) {
        self.count_damage(hp_lost);
        if hp_lost > 0 {
            self.combo = 0;
        }
    }

    /// The combo that earns the whole bonus: the fight's goal, or every hit if there were fewer.
    pub fn combo_goal(&self, goals: &Goals) -> u32 {
        goals.combo.min(self.tiers.total())
    }
}

/// The five parts of a Total Score.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Bonuses {
    /// For winning within par.
    pub time: u32,
    /// For the best combo.
    pub combo: u32,
    /// For not being revived.
    pub revive: u32,
    /// For taking little damage.
    pub damage: u32,
    /// For using Specials, or in a stage, for gathering coins.
    pub special: u32,
}

impl Bonuses {
    pub(crate) fn earned(tally: &Tally, goals: &Goals, tuning: &ScoreTuning) -> Self {
        let par = goals.par_seconds * TICKS_PER_SECOND;
        let last = par * tuning.time_runs_out_at_pars;
        let unhurt = goals.damage_allowance.saturating_sub(tally.damage_taken);
        let is_whole = u32::from(!tally.is_resumed);
        Self {
            time: share(tuning.time, last.saturating_sub(tally.ticks), last - par) * is_whole,
            combo: share(tuning.combo, tally.best_combo, tally.combo_goal(goals)),
            revive: if tally.revives == 0 { tuning.revive * is_whole } else { 0 },
            damage: share(tuning.damage, unhurt, goals.damage_allowance),
            special: match goals.coins {
                Some(coins) => share(tuning.special, tally.coins, coins),
                None => share(tuning.special, tally.specials, goals.specials),
            },
        }
    }

    pub(crate) fn most(tuning: &ScoreTuning) -> Self {
        let ScoreTuning { time, combo, revive, damage, special, .. } = *tuning;
        Self { time, combo, revive, damage, special }
    }

    pub(crate) fn in_order(&self) -> [u32; 5] {
        [self.time, self.combo, self.revive, self.damage, self.special]
    }

    pub(crate) fn total(&self) -> u32 {
        self.in_order().iter().sum()
    }
}

/// `part` over `whole` of `most`, and never more. A `whole` of 0 gives 0.
fn share(most: u32, part: u32, whole: u32) -> u32 {
    (u64::from(most) * u64::from(part.min(whole))).checked_div(whole.into()).unwrap_or(0) as u32
}

/// The grade of a win. A better rank compares greater.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, strum::Display,
)]
#[non_exhaustive]
pub enum Rank {
    /// The lowest.
    D,
    /// From 5,500 in the standard tuning.
    C,
    /// From 7,000.
    B,
    /// From 8,500.
    A,
    /// From 9,500.
    S,
}

impl Rank {
    /// Each rank that has to be earned, with its least total, best first.
    pub(super) fn ladder(tuning: &ScoreTuning) -> impl DoubleEndedIterator<Item = (Self, u32)> {
        [Self::S, Self::A, Self::B, Self::C].into_iter().zip(tuning.ranks)
    }

    pub(crate) fn of(total: u32, tuning: &ScoreTuning) -> Self {
        Self::ladder(tuning).find(|&(_, least)| total >= least).map_or(Self::D, |(rank, _)| rank)
    }
}

/// What a win is worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FightScore {
    pub bonuses: Bonuses,
    pub rank: Rank,
    pub ep: u32,
}

impl FightScore {
    pub fn of(tally: &Tally, goals: &Goals, enemy_ep: u32, tuning: &ScoreTuning) -> Self {
        let bonuses = Bonuses::earned(tally, goals, tuning);
        let most_extra =
            (u64::from(enemy_ep) * u64::from(tuning.most_extra_ep_percent) / 100) as u32;
        let extra = share(most_extra, bonuses.total(), Bonuses::most(tuning).total());
        Self { bonuses, rank: Rank::of(bonuses.total(), tuning), ep: enemy_ep + extra }
    }
}

#[cfg(test)]
pub(super) mod tests {
    use super::*;
    use crate::content::Content;

    pub const GOALS: Goals =
        Goals { par_seconds: 60, combo: 40, damage_allowance: 200, specials: 2, coins: None };

    /// A win that earns every bonus in full.
    pub fn flawless() -> Tally {
        let tiers = TierCounts { normal: 100, ..TierCounts::default() };
        Tally { ticks: 3_600, tiers, best_combo: 40, specials: 2, ..Tally::default() }
    }

    fn score(tally: Tally) -> FightScore {
        FightScore::of(&tally, &GOALS, 1_200, &Content::shipped().tuning().score)
    }

    #[test]
    fn a_flawless_win_earns_ten_thousand_and_half_the_ep_again() {
        let score = score(flawless());
        assert_eq!((score.bonuses.total(), score.rank, score.ep), (10_000, Rank::S, 1_800));
    }

    #[test]
    fn the_time_bonus_falls_evenly_from_par_to_three_times_par() {
        let at = |ticks| score(Tally { ticks, ..flawless() }).bonuses.time;
        assert_eq!(
            [1, 3_600, 3_601, 7_200, 10_800, 30_000].map(at),
            [3_000, 3_000, 2_999, 1_500, 0, 0]
        );
    }

    #[test]
    fn the_combo_goal_is_every_hit_when_there_were_fewer() {
        let of = |best_combo, normal| {
            let tiers = TierCounts { normal, ..TierCounts::default() };
            score(Tally { best_combo, tiers, ..flawless() }).bonuses.combo
        };
        assert_eq!([of(10, 100), of(10, 20), of(90, 100), of(0, 0)], [500, 1_000, 2_000, 0]);
    }

    #[test]
    fn damage_revives_and_specials_each_cost_their_own_bonus() {
        let score = score(Tally { damage_taken: 50, revives: 1, specials: 1, ..flawless() });
        assert_eq!(score.bonuses.in_order(), [3_000, 2_000, 0, 2_250, 500]);
        assert_eq!((score.rank, score.ep), (Rank::B, 1_665));
    }

    #[test]
    fn each_rank_starts_at_its_total() {
        use Rank::*;
        let totals = [9_500, 9_499, 8_500, 8_499, 7_000, 6_999, 5_500, 5_499];
        let ranks = totals.map(|total| Rank::of(total, &Content::shipped().tuning().score));
        assert_eq!(ranks, [S, A, A, B, B, C, C, D]);
    }

    #[test]
    fn only_a_hit_that_hurts_ends_the_combo() {
        let mut tally = Tally::default();
        tally.count_hit_landed(Tier::Normal);
        tally.count_hit_taken(0);
        tally.count_hit_landed(Tier::Lucky);
        tally.count_hit_taken(1);
        assert_eq!((tally.combo, tally.best_combo, tally.tiers.lucky), (0, 2, 1));
    }
}
