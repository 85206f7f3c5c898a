//! A battle's dice, and those that stand in for them when a battle is only imagined.

use crate::base::{Chance, Checksum, Dice, DiceStream};

/// In the order of the replay's checksum.
const STREAMS: [DiceStream; 6] = [
    DiceStream::Luck,
    DiceStream::Tiers,
    DiceStream::Shield,
    DiceStream::Dodges,
    DiceStream::Effects,
    DiceStream::Impulses,
];

#[derive(Clone, Copy)]
pub(super) enum Roll {
    Luck,
    Tier,
    Shield,
    Dodge,
    Effect,
    Impulse,
}

/// By [`Roll`].
#[derive(Clone, Debug)]
pub(super) struct BattleDice(Option<[Dice; 6]>);

impl BattleDice {
    /// Every roll is a middling one: all that is likely happens, and nothing else does.
    pub const IMAGINED: Self = Self(None);

    pub fn new(seed: u64) -> Self {
        Self(Some(STREAMS.map(|stream| Dice::new(seed, stream))))
    }

    pub fn is_imagined(&self) -> bool {
        self.0.is_none()
    }

    pub fn roll(&mut self, roll: Roll) -> Chance {
        self.0.as_mut().map_or(Chance::hundredths(4_999), |all| all[roll as usize].roll())
    }

    pub fn add_to(&self, sum: &mut Checksum) {
        self.0.iter().flatten().for_each(|dice| _ = sum.bits(dice.fingerprint()));
    }
}
