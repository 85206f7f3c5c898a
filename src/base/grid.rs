//! Tiles, and the four ways to face on them.

use serde::{Deserialize, Serialize};

/// A column and a row, counted from the north-west corner.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Tile(pub i16, pub i16);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Heading {
    North,
    East,
    South,
    West,
}

impl Tile {
    /// In steps, none of them diagonal.
    pub fn distance(self, other: Self) -> u32 {
        u32::from(self.0.abs_diff(other.0)) + u32::from(self.1.abs_diff(other.1))
    }

    pub fn stepped(self, heading: Heading, steps: i16) -> Self {
        let (east, south) = heading.offset();
        Self(self.0.saturating_add(east * steps), self.1.saturating_add(south * steps))
    }

    /// The tiles of a square that has this one at its north-west corner.
    pub fn square(self, size: i16) -> impl Iterator<Item = Self> + Clone {
        (0..size * size).map(move |index| {
            self.stepped(Heading::East, index % size).stepped(Heading::South, index / size)
        })
    }
}

impl std::fmt::Display for Tile {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(formatter, "({}, {})", self.0, self.1)
    }
}

impl Heading {
    /// Clockwise.
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    /// East, and then south.
    pub fn offset(self) -> (i16, i16) {
        [(0, -1), (1, 0), (0, 1), (-1, 0)][self as usize]
    }

    /// After this many quarter turns clockwise.
    pub fn turned(self, quarters: usize) -> Self {
        Self::ALL[(self as usize + quarters) % 4]
    }

    /// The way of the larger part of an offset. On a diagonal it is east or west.
    pub fn of(east: i16, south: i16) -> Option<Self> {
        Some(match east.abs() >= south.abs() {
            _ if (east, south) == (0, 0) => return None,
            true if east > 0 => Self::East,
            true => Self::West,
            false if south > 0 => Self::South,
            false => Self::North,
        })
    }
}
