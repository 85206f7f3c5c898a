//! Units, geometry, dice and checksums: the basic types that every other module uses.
//!
//! Everything here is integer arithmetic, so it gives the same answer on every machine.

mod angle;
mod checksum;
mod complaint;
pub mod cores;
mod dice;
mod geometry;
mod grid;
mod store;
mod text;
mod units;

pub use angle::Angle;
pub use checksum::Checksum;
pub use complaint::Complaint;
pub use dice::{Deck, Dice, DiceStream};
pub use geometry::{Facing, Point, Rect};
pub use grid::{Heading, Tile};
#[cfg(test)]
pub use store::Memory;
pub use store::{Store, StoreError};
#[cfg(test)]
pub use tests::{for_all, seeds};
pub use text::{FolderFile, Unreadable, decode, printable};
pub use units::{Chance, Length, TICKS_PER_SECOND, Ticks, count_down};

#[cfg(test)]
mod tests {
    use proptest::strategy::Strategy;
    use proptest::test_runner::{Config, RngSeed, TestRunner};

    /// The seeds for a sweep: a sample, or ten times as many under `scripts/test --full`.
    pub fn seeds(sample: u64) -> std::ops::Range<u64> {
        0..if std::env::var_os("FLASHGUARD_FULL").is_some() { sample * 10 } else { sample }
    }

    /// Tests a property on as many cases as [`seeds`] gives, the same ones on every run. A case that
    /// fails is shrunk, and then reported.
    pub fn for_all<S: Strategy>(sample: u64, cases: S, property: impl FnMut(S::Value)) {
        let mut runner = TestRunner::new(Config {
            cases: seeds(sample).end as u32,
            rng_seed: RngSeed::Fixed(1),
            failure_persistence: None,
            max_shrink_iters: 200,
            ..Config::default()
        });
        let property = std::cell::RefCell::new(property);
        let run = runner.run(&cases, |case| {
            property.borrow_mut()(case);
            Ok(())
        });
        run.unwrap_or_else(|failure| panic!("{failure}"));
    }
}
