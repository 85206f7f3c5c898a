//! Skirmishes: battles that are made from a seed, and the codes that name them.
//!
//! Invariant: the same content, size and seed make the same battle on every machine.

mod armies;
mod field;

use std::str::FromStr;

use strum::IntoEnumIterator;

use super::rules::skirmish_recipe::{STANDARD, SkirmishSize};
use super::{Content, Difficulty, Id, Item, Scenario, SetupError};
use crate::base::{Dice, DiceStream};

/// It is written as its code: the initials of its size and its difficulty, and its seed, as in `MN-4821`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Skirmish {
    pub size: SkirmishSize,
    pub difficulty: Difficulty,
    /// Of the battle, and of its dice too.
    pub seed: u64,
}

fn initial(name: impl ToString) -> char {
    name.to_string().chars().next().unwrap_or_default()
}

impl std::fmt::Display for Skirmish {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(formatter, "{}{}-{}", initial(self.size), initial(self.difficulty), self.seed)
    }
}

impl FromStr for Skirmish {
    type Err = ();

    /// In either case, and with or without the hyphen and spaces.
    fn from_str(code: &str) -> Result<Self, ()> {
        let code = code.to_uppercase();
        let mut letters = code.chars().filter(|&letter| letter != '-' && !letter.is_whitespace());
        let (size, difficulty) = (letters.next(), letters.next());
        Ok(Self {
            size: SkirmishSize::iter().find(|&own| Some(initial(own)) == size).ok_or(())?,
            difficulty: Difficulty::iter()
                .find(|&own| Some(initial(own)) == difficulty)
                .ok_or(())?,
            seed: String::from_iter(letters).parse().map_err(drop)?,
        })
    }
}

impl SkirmishSize {
    /// What the ids of its battles begin with.
    pub fn family(self) -> String {
        format!("skirmish-{self}").to_lowercase()
    }
}

impl Skirmish {
    /// The word for any skirmish, where an id or a code is expected.
    pub const ANY: &str = "skirmish";

    pub fn battle_id(self) -> Id<Scenario> {
        format!("{}-{}", self.size.family(), self.seed).as_str().into()
    }

    /// The one whose battle has this id.
    pub fn of_battle(id: &str, difficulty: Difficulty) -> Option<Self> {
        let seed = id.rsplit('-').next()?.parse().ok()?;
        let mut all = SkirmishSize::iter().map(|size| Self { size, difficulty, seed });
        all.find(|skirmish| *skirmish.battle_id() == *id)
    }

    /// The one that a user means by `name`: a code, or the word for `any`. An id of the content goes first.
    pub fn named(name: &str, any: Self, content: &Content) -> Option<Self> {
        let skirmish = if name == Self::ANY { Some(any) } else { name.parse().ok() };
        skirmish.filter(|_| content.is_battle(name).is_err())
    }

    pub(super) fn make(self, content: &Content) -> Result<Scenario, SetupError> {
        let refuse = |why| SetupError(format!("no skirmish can be made from this content: {why}"));
        let recipe = content.skirmishes.find(STANDARD)?;
        let mut dice = Dice::new(self.seed, DiceStream::Skirmish);
        let scenario = armies::scenario(self, recipe, content, &mut dice);
        SetupError::first_of(|report| scenario.check(content, report)).map_err(refuse)?;
        Ok(scenario)
    }
}

/// One of `all`, which must not be empty.
fn any<'a, T>(all: &'a [T], dice: &mut Dice) -> &'a T {
    &all[dice.below(all.len() as u32) as usize]
}

/// The same, and takes it out.
fn draw<T>(all: &mut Vec<T>, dice: &mut Dice) -> T {
    all.remove(dice.below(all.len() as u32) as usize)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_reads_back_however_it_is_typed() {
        let skirmish =
            Skirmish { size: SkirmishSize::Large, difficulty: Difficulty::Hard, seed: 4821 };
        assert_eq!(skirmish.to_string(), "LH-4821");
        for code in ["LH-4821", "lh4821", " Lh 004 821 "] {
            assert_eq!(code.parse(), Ok(skirmish));
        }
        for code in ["", "LH", "XH-1", "LX-1", "LH-1x", "LH-99999999999999999999", "sea-1"] {
            assert_eq!(code.parse::<Skirmish>(), Err(()), "{code}");
        }
        assert_eq!(Skirmish::of_battle(&skirmish.battle_id(), Difficulty::Hard), Some(skirmish));
        assert_eq!(Skirmish::of_battle("skirmish-large-04821", Difficulty::Hard), None);
    }
}
