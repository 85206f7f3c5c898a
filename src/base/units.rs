//! Time, distance and probability.

use std::ops::{Add, AddAssign, Div, Mul, Neg, Sub};

/// A duration in steps of the real-time rules.
pub type Ticks = u32;

pub const TICKS_PER_SECOND: Ticks = 60;

/// Takes one tick off a timer that rests at zero.
pub fn count_down(timer: &mut Ticks) {
    *timer = timer.saturating_sub(1);
}

/// A distance, or a distance per tick, in 1/256 of a view unit.
///
/// Division rounds toward zero, so a move to the left mirrors the same move to the right.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Length(i32);

impl Length {
    pub const ZERO: Self = Self(0);
    pub const STEPS_PER_UNIT: i32 = 256;

    #[inline]
    pub const fn units(units: i32) -> Self {
        Self(units * Self::STEPS_PER_UNIT)
    }

    #[inline]
    pub const fn from_steps(steps: i32) -> Self {
        Self(steps)
    }

    #[inline]
    pub const fn steps(self) -> i32 {
        self.0
    }

    #[inline]
    pub const fn abs(self) -> Self {
        Self(self.0.abs())
    }

    /// This length times `over`, divided by `under`, with no overflow on the way.
    #[inline]
    pub const fn share(self, over: i64, under: i64) -> Self {
        Self((self.0 as i64 * over / under) as i32)
    }

    /// Moves by at most `step` toward `goal`.
    #[inline]
    pub fn approach(self, goal: Self, step: Self) -> Self {
        goal.clamp(self - step, self + step)
    }
}

impl Add for Length {
    type Output = Self;
    #[inline]
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl AddAssign for Length {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        self.0 += other.0;
    }
}

impl Sub for Length {
    type Output = Self;
    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}

impl Neg for Length {
    type Output = Self;
    #[inline]
    fn neg(self) -> Self {
        Self(-self.0)
    }
}

impl Mul<i32> for Length {
    type Output = Self;
    #[inline]
    fn mul(self, factor: i32) -> Self {
        Self(self.0 * factor)
    }
}

impl Div<i32> for Length {
    type Output = Self;
    #[inline]
    fn div(self, divisor: i32) -> Self {
        Self(self.0 / divisor)
    }
}

/// A probability, or a roll against one, in hundredths of a percent.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Chance(i32);

impl Chance {
    pub const NEVER: Self = Self(0);
    pub const ALWAYS: Self = Self(10_000);
    pub const HIGHEST_ROLL: Self = Self(9_999);

    /// Holds the value to the range from never to always.
    pub fn hundredths(hundredths: i32) -> Self {
        Self(hundredths.clamp(Self::NEVER.0, Self::ALWAYS.0))
    }

    pub const fn in_hundredths(self) -> i32 {
        self.0
    }

    /// A roll succeeds when it is below the chance. Rolls stop short of 100%, so 100% never fails.
    pub fn is_met_by(self, roll: Self) -> bool {
        roll < self
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn left_mirrors_right_when_a_length_is_divided() {
        assert_eq!(Length::from_steps(7) / 2, Length::from_steps(3));
        assert_eq!(Length::from_steps(-7) / 2, Length::from_steps(-3));
    }

    #[test]
    fn approach_stops_at_the_goal() {
        let [one, four, five] = [1, 4, 5].map(Length::units);
        assert_eq!(Length::ZERO.approach(five, four), four);
        assert_eq!(four.approach(five, four), five);
        assert_eq!(five.approach(-five, four), one);
    }

    #[test]
    fn zero_percent_never_happens_and_a_hundred_always_does() {
        assert!(!Chance::NEVER.is_met_by(Chance::hundredths(0)));
        assert!(Chance::ALWAYS.is_met_by(Chance::hundredths(9_999)));
    }
}
