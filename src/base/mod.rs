//! Units, geometry, dice and checksums: the words that every other module is written in.
//!
//! Everything here is integer arithmetic, so it gives the same answer on every machine.

mod checksum;
mod dice;
mod geometry;
mod units;

pub use checksum::Checksum;
pub use dice::{Deck, Dice, Stream};
pub use geometry::{Facing, Point, Rect};
pub use units::{Chance, Length, TICKS_PER_SECOND, Ticks, count_down};
