//! How well each bot plays. The figures for `expert` are those measured of people.

use crate::base::{Dice, Ticks};

#[derive(Clone, Copy, Debug)]
pub(in crate::bots) struct Talent {
    /// How long it takes to see that something has happened, and so how old its scene is.
    pub reaction: Ticks,
    /// How long it takes to tell which attack has begun.
    pub recognition: Ticks,
    /// The standard deviation of a timed press, in thousandths of the wait for it.
    pub spread: u32,
    /// The ticks by which it presses early on average.
    pub haste: i32,
    /// The percent of blows that it fails to notice, and of feints that it falls for.
    pub lapses: u32,
    pub gullibility: u32,
    /// The percent of counter-attacks that it aims at the weak point.
    pub flair: u32,
    /// Ticks between its presses of attack.
    pub tempo: Ticks,
    /// Whether it ever presses Jump or Dash.
    pub is_agile: bool,
}

impl Talent {
    pub const EXPERT: Self = Self {
        reaction: 14,
        recognition: 23,
        spread: 53,
        haste: 0,
        lapses: 2,
        gullibility: 20,
        flair: 100,
        tempo: 5,
        is_agile: true,
    };
    pub const AVERAGE: Self = Self {
        reaction: 18,
        recognition: 27,
        spread: 105,
        haste: 2,
        lapses: 12,
        gullibility: 60,
        flair: 25,
        tempo: 11,
        is_agile: true,
    };
    pub const NOVICE: Self = Self {
        reaction: 24,
        recognition: 36,
        spread: 160,
        haste: 3,
        lapses: 20,
        gullibility: 90,
        flair: 0,
        tempo: 16,
        is_agile: true,
    };

    /// The ticks by which it will be early for a blow that it waits this long for.
    pub(super) fn timing_error(self, wait: Ticks, dice: &mut Dice) -> i32 {
        // Three even rolls from -1,000 to 1,000 add up to a bell whose standard deviation is 1,000.
        let bell: i32 = (0..3).map(|_| dice.between(0, 2_000) as i32 - 1_000).sum();
        let millionths = bell * (self.spread * wait) as i32;
        self.haste + (millionths + 500_000).div_euclid(1_000_000)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::DiceStream;

    #[test]
    fn the_experts_timing_spreads_with_the_wait_as_that_of_people_does() {
        let mut dice = Dice::new(1, DiceStream::Bot);
        let mut spread_ms = |wait| {
            let errors = (0..4_000).map(|_| Talent::EXPERT.timing_error(wait, &mut dice));
            (errors.map(|ticks| i64::from(ticks * 1_000 / 60).pow(2)).sum::<i64>() / 4_000).isqrt()
        };
        // People: 32 ms after 0.6 s, and 63 ms after 1.2 s.
        assert!((30..=34).contains(&spread_ms(36)) && (60..=66).contains(&spread_ms(72)));
    }
}
