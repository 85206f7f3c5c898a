//! Seeded randomness that is the same on every machine and in every release.
//!
//! Only the generator comes from `rand`. Its range sampling and shuffling may change in a minor
//! version, which would break stored replays, so those few lines are ours and pinned by tests.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::Chance;

/// What a run of rolls is for. Each has its own generator, so a new roll in one shifts no other.
///
/// The numbers are part of the replay format.
#[derive(Clone, Copy, Debug)]
pub enum DiceStream {
    FoeChoice = 1,
    Tiers = 2,
    Shield = 3,
    Luck = 4,
    Effects = 5,
    Bot = 6,
    FoeTiers = 7,
    FoeShield = 8,
    Dodges = 9,
    /// Who joins a Team Attack, and who reacts.
    Impulses = 10,
    /// What bursts from a stage's foes.
    Loot = 11,
    /// The making of a skirmish.
    Skirmish = 12,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dice(Xoshiro256PlusPlus);

impl Dice {
    pub fn new(seed: u64, stream: DiceStream) -> Self {
        // An odd multiplier with mixed bits keeps neighbouring seeds out of each other's streams.
        let offset = (stream as u64).wrapping_mul(0xD134_2543_DE82_EF95);
        Self(Xoshiro256PlusPlus::seed_from_u64(seed ^ offset))
    }

    /// A number from 0 up to but not including `sides`; 0 if there are no sides.
    pub fn below(&mut self, sides: u32) -> u32 {
        ((u128::from(self.0.next_u64()) * u128::from(sides)) >> 64) as u32
    }

    /// A number from `least` to `most`, both included.
    pub fn between(&mut self, least: u32, most: u32) -> u32 {
        least + self.below(most.saturating_sub(least) + 1)
    }

    pub fn roll(&mut self) -> Chance {
        Chance::hundredths(self.below(Chance::ALWAYS.in_hundredths() as u32) as i32)
    }

    /// Stands for the generator's state in a checksum.
    pub fn fingerprint(&self) -> u64 {
        self.0.clone().next_u64()
    }
}

/// Rolls dealt from a shuffled deck in which each card covers an equal slice of the range.
///
/// Every chance comes up at its stated rate, as with dice, but streaks are bounded.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deck {
    dice: Dice,
    size: u32,
    undealt: Vec<u32>,
}

impl Deck {
    /// `size` must divide 10,000, so that the slices are equal.
    pub fn new(dice: Dice, size: u32) -> Self {
        Self { dice, size, undealt: Vec::new() }
    }

    pub fn draw(&mut self) -> Chance {
        if self.undealt.is_empty() {
            self.undealt.extend(0..self.size);
        }
        let pick = self.dice.below(self.undealt.len() as u32);
        let card = self.undealt.swap_remove(pick as usize);
        let slice = Chance::ALWAYS.in_hundredths() as u32 / self.size;
        Chance::hundredths((card * slice + self.dice.below(slice)) as i32)
    }

    pub fn fingerprint(&self) -> u64 {
        self.dice.fingerprint()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The values come from a separate implementation of SplitMix64 and xoshiro256++.
    #[test]
    fn the_generator_matches_its_pinned_vector() {
        let mut dice = Dice::new(1, DiceStream::Tiers);
        assert_eq!([(); 5].map(|()| dice.below(10_000)), [3330, 1489, 3663, 1196, 555]);
    }

    #[test]
    fn streams_of_one_seed_differ() {
        assert_ne!(
            Dice::new(7, DiceStream::Tiers).fingerprint(),
            Dice::new(7, DiceStream::Shield).fingerprint()
        );
    }

    #[test]
    fn between_reaches_both_ends_and_nothing_beyond() {
        let mut dice = Dice::new(3, DiceStream::Luck);
        let seen: std::collections::BTreeSet<_> = (0..200).map(|_| dice.between(4, 7)).collect();
        assert_eq!(Vec::from_iter(seen), [4, 5, 6, 7]);
    }

    #[test]
    fn every_pass_through_a_deck_meets_a_chance_at_exactly_its_rate() {
        let mut deck = Deck::new(Dice::new(9, DiceStream::Shield), 20);
        for _ in 0..50 {
            let met = (0..20).filter(|_| Chance::hundredths(1_500).is_met_by(deck.draw())).count();
            assert_eq!(met, 3);
        }
    }
}
