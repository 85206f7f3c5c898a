//! Units, geometry, dice and checksums: the words that every other module is written in.
//!
//! Everything here is integer arithmetic, so it gives the same answer on every machine.

mod checksum;
mod complaint;
mod dice;
mod geometry;
mod grid;
mod store;
mod text;
mod units;

pub use checksum::Checksum;
pub use complaint::Complaint;
pub use dice::{Deck, Dice, DiceStream};
pub use geometry::{Facing, Point, Rect};
pub use grid::{Heading, Tile};
#[cfg(test)]
pub use store::Memory;
pub use store::Store;
#[cfg(test)]
pub use tests::seeds;
pub use text::{FolderFile, Unreadable, decode, printable};
pub use units::{Chance, Length, TICKS_PER_SECOND, Ticks, count_down};

#[cfg(test)]
mod tests {
    /// The seeds for a property test: a sample, or ten times as many under `scripts/test --full`.
    pub fn seeds(sample: u64) -> std::ops::Range<u64> {
        0..if std::env::var_os("FLASHGUARD_FULL").is_some() { sample * 10 } else { sample }
    }
}
