//! What would have earned the next rank.
//!
//! Invariant: advice is found by scoring the improved fight, so following it does earn the rank.

use super::{Bonuses, Mode, Rank, Tally};
use crate::base::TICKS_PER_SECOND;
use crate::content::{Goals, ScoreTuning};
use crate::language::Message;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Advice {
    SecondsSooner(u32),
    ComboOf(u32),
    NoRevive,
    LessDamage(u32),
    MoreSpecials(u32),
    MoreCoins(u32),
    FromTheStart,
}

impl Advice {
    /// Each way to raise one bonus, the least demanding first. `bonus` counts in display order.
    fn ladder(bonus: usize, tally: &Tally, goals: &Goals) -> Box<dyn Iterator<Item = Self>> {
        let late = tally.ticks.div_ceil(TICKS_PER_SECOND).saturating_sub(goals.par_seconds);
        let excess = tally.damage_taken.saturating_sub(goals.damage_allowance);
        match bonus {
            0 if tally.is_resumed => Box::new([Self::FromTheStart].into_iter()),
            2 if tally.is_resumed && tally.revives == 0 => Box::new([].into_iter()),
            0 => Box::new((1..=late).map(Self::SecondsSooner)),
            1 => Box::new((tally.best_combo + 1..=tally.combo_goal(goals)).map(Self::ComboOf)),
            2 => Box::new([Self::NoRevive].into_iter()),
            3 => Box::new((excess + 1..=tally.damage_taken).map(Self::LessDamage)),
            _ if let Some(coins) = goals.coins => {
                Box::new((1..=coins.saturating_sub(tally.coins)).map(Self::MoreCoins))
            }
            _ => Box::new(
                (1..=goals.specials.saturating_sub(tally.specials)).map(Self::MoreSpecials),
            ),
        }
    }

    fn followed(self, mut tally: Tally) -> Tally {
        match self {
            Self::SecondsSooner(seconds) => {
                tally.ticks = tally.ticks.saturating_sub(seconds * TICKS_PER_SECOND);
            }
            Self::ComboOf(combo) => tally.best_combo = combo,
            Self::NoRevive => tally.revives = 0,
            Self::LessDamage(damage) => tally.damage_taken -= damage,
            Self::MoreSpecials(more) => tally.specials += more,
            Self::MoreCoins(more) => tally.coins += more,
            Self::FromTheStart => {
                (tally.is_resumed, tally.ticks) = (false, 0);
            }
        }
        tally
    }

    /// A clause that tells the player what to do.
    pub fn words(self, mode: Mode) -> Message {
        match self {
            Self::SecondsSooner(count) if mode == Mode::Battle => {
                msg!("advice-ticks", count = count)
            }
            Self::SecondsSooner(count) => msg!("advice-seconds", count = count),
            Self::ComboOf(count) => msg!("advice-combo", count = count),
            Self::NoRevive => msg!("advice-no-revive"),
            Self::LessDamage(count) => msg!("advice-damage", count = count),
            Self::MoreSpecials(count) => msg!("advice-specials", count = count),
            Self::MoreCoins(count) => msg!("advice-coins", count = count),
            Self::FromTheStart => msg!("advice-from-start"),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NextRank {
    pub rank: Rank,
    pub points_short: u32,
    /// To be followed all together.
    pub advice: Vec<Advice>,
}

impl NextRank {
    /// Improves the bonus that lost the most, and then the next if that is not enough.
    pub fn after(tally: &Tally, goals: &Goals, tuning: &ScoreTuning) -> Option<Self> {
        let total = |tally: &Tally| Bonuses::earned(tally, goals, tuning).total();
        let (rank, least) = Rank::ladder(tuning).rfind(|&(_, least)| total(tally) < least)?;
        let earned = Bonuses::earned(tally, goals, tuning).in_order();
        let most = Bonuses::most(tuning).in_order();
        let mut bonuses: Vec<_> =
            (0..most.len()).filter(|&bonus| earned[bonus] < most[bonus]).collect();
        bonuses.sort_by_key(|&bonus| std::cmp::Reverse(most[bonus] - earned[bonus]));

        let (mut improved, mut advice) = (*tally, Vec::new());
        for bonus in bonuses {
            let ladder = || Advice::ladder(bonus, tally, goals);
            let enough = ladder().find(|step| total(&step.followed(improved)) >= least);
            if let Some(step) = enough.or_else(|| ladder().last()) {
                improved = step.followed(improved);
                advice.push(step);
            }
            if enough.is_some() {
                break;
            }
        }
        Some(Self { rank, points_short: least - total(tally), advice })
    }
}

#[cfg(test)]
mod tests {
    use super::super::score::tests::{GOALS, flawless};
    use super::*;
    use crate::base::{Dice, DiceStream};
    use crate::content::Content;

    fn next(tally: Tally) -> Option<NextRank> {
        NextRank::after(&tally, &GOALS, &Content::shipped().tuning().score)
    }

    #[test]
    fn an_s_needs_no_advice() {
        assert_eq!(next(flawless()), None);
    }

    #[test]
    fn the_advice_is_the_least_change_to_the_bonus_that_lost_most() {
        // 60 damage costs 900 and 4 seconds cost 100. Each point of damage is worth 15.
        let next = next(Tally { damage_taken: 60, ticks: 3_840, ..flawless() }).unwrap();
        assert_eq!((next.rank, next.points_short), (Rank::S, 500));
        assert_eq!(next.advice, [Advice::LessDamage(34)]);
    }

    #[test]
    fn following_the_advice_always_earns_the_rank() {
        let (mut dice, content) = (Dice::new(1, DiceStream::Bot), Content::shipped());
        let tuning = &content.tuning().score;
        for _ in 0..500 {
            let tally = Tally {
                ticks: dice.below(14_000),
                best_combo: dice.between(1, 60),
                damage_taken: dice.below(400),
                specials: dice.below(3),
                revives: dice.below(2),
                ..flawless()
            };
            let Some(next) = next(tally) else { continue };
            let improved = next.advice.iter().fold(tally, |tally, advice| advice.followed(tally));
            let total = Bonuses::earned(&improved, &GOALS, tuning).total();
            assert!(Rank::of(total, tuning) >= next.rank, "{tally:?} {next:?}");
        }
    }
}
