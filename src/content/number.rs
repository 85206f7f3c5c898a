//! Numbers as designers write them, and their exact conversion to what the rules hold.
//!
//! Each keeps its written form, so content that is saved into a replay loads back identical.

use std::fmt;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::base::{Chance, Complaint, Length, Point, Rect, TICKS_PER_SECOND, Ticks};
use crate::content::Report;
use crate::content::limits::FARTHEST;

/// The longest that any one timer in content may run: ten minutes.
pub const LONGEST: Ticks = 36_000;

/// A number with at most two decimals, such as `1.5` percent or `0.25` seconds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "f64", into = "f64")]
pub struct Decimal(i32);

impl Decimal {
    pub const fn whole(number: i32) -> Self {
        Self(number * 100)
    }

    pub const fn from_hundredths(hundredths: i32) -> Self {
        Self(hundredths)
    }

    pub const fn hundredths(self) -> i32 {
        self.0
    }

    /// Reads the number as a percentage.
    pub fn chance(self) -> Chance {
        Chance::hundredths(self.0)
    }
}

impl TryFrom<f64> for Decimal {
    type Error = Complaint;

    fn try_from(number: f64) -> Result<Self, Complaint> {
        let hundredths = (number * 100.0).round();
        if number.is_nan() || number.abs() >= 10_000_000.0 {
            Err(Complaint::new(
                format!("{number} is out of range: no number may reach 10,000,000"),
                "write a smaller one",
            ))
        } else if (hundredths - number * 100.0).abs() > 1e-4 {
            Err(Complaint::new(format!("{number} has more than two decimals"), "round it"))
        } else {
            Ok(Self(hundredths as i32))
        }
    }
}

impl From<Decimal> for f64 {
    fn from(decimal: Decimal) -> Self {
        Self::from(decimal.0) / 100.0
    }
}

impl fmt::Display for Decimal {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        f64::from(*self).fmt(formatter)
    }
}

/// A distance in whole view units.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Units(pub i32);

impl Units {
    /// The nearest to `units` that is allowed, for a place that was worked out from others.
    pub fn clamped(units: i32) -> Self {
        Self(units.clamp(-FARTHEST, FARTHEST))
    }

    pub fn length(self) -> Length {
        Length::units(self.0)
    }

    pub fn check(self, report: &mut Report<'_>) {
        report.within(self.0, -FARTHEST..=FARTHEST);
    }

    pub fn check_positive(self, report: &mut Report<'_>) {
        report.within(self.0, 1..=FARTHEST);
    }
}

/// View units a second.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Speed(pub i32);

impl Speed {
    pub const FORWARD: RangeInclusive<i32> = 0..=2_000;
    pub const EITHER_WAY: RangeInclusive<i32> = -2_000..=2_000;

    pub fn per_tick(self) -> Length {
        Length::units(self.0) / TICKS_PER_SECOND as i32
    }
}

/// View units a second, gained each second.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Acceleration(pub i32);

impl Acceleration {
    /// The least is the smallest that does not round to nothing.
    pub const ALLOWED: RangeInclusive<i32> = 15..=100_000;

    pub fn per_tick(self) -> Length {
        Length::units(self.0) / (TICKS_PER_SECOND * TICKS_PER_SECOND) as i32
    }
}

/// `(from, to)` in view units.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Span(pub Units, pub Units);

impl Span {
    pub fn contains(self, length: Length) -> bool {
        (self.0.length()..=self.1.length()).contains(&length)
    }

    pub fn check(self, report: &mut Report<'_>) {
        self.check_within(FARTHEST, report);
    }

    pub fn check_within(self, farthest: i32, report: &mut Report<'_>) {
        report.index(0).within(self.0.0, -farthest..=farthest);
        report.index(1).within(self.1.0, -farthest..=farthest);
        if self.0 >= self.1 {
            let Self(Units(from), Units(to)) = self;
            let message = format!("({from}, {to}) is empty: the first number must be the smaller");
            report.problem(message, "write (from, to)");
        }
    }
}

/// A box. On a fighter, x runs forward from the feet; y always runs up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Area {
    pub x: Span,
    pub y: Span,
}

impl Area {
    pub fn rect(self) -> Rect {
        Rect {
            left: self.x.0.length(),
            right: self.x.1.length(),
            bottom: self.y.0.length(),
            top: self.y.1.length(),
        }
    }

    pub fn check(self, report: &mut Report<'_>) {
        self.x.check(&mut report.field("x"));
        self.y.check(&mut report.field("y"));
    }
}

/// `(width, height)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Size(pub Units, pub Units);

impl Size {
    pub fn standing(self) -> Rect {
        Rect::standing(self.0.length(), self.1.length())
    }

    pub fn centred(self) -> Rect {
        Rect::centred(self.0.length(), self.1.length())
    }

    pub fn check(self, report: &mut Report<'_>) {
        self.0.check_positive(&mut report.index(0));
        self.1.check_positive(&mut report.index(1));
    }
}

/// `(forward, up)` from a fighter's feet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Offset(pub Units, pub Units);

impl Offset {
    /// In whole units. The height is rounded up, so that feet stay above their ground.
    pub fn of(point: Point) -> Self {
        let (x, y, unit) = (point.x.steps(), point.y.steps(), Length::STEPS_PER_UNIT);
        Self(Units(x / unit), Units((y + unit - 1).div_euclid(unit)))
    }

    pub fn point(self) -> Point {
        Point::new(self.0.length(), self.1.length())
    }

    pub fn check(self, report: &mut Report<'_>) {
        self.0.check(&mut report.index(0));
        self.1.check(&mut report.index(1));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn decimals_convert_exactly() {
        for (written, hundredths) in
            [(1.5, 150), (0.07, 7), (-4.35, -435), (9_999_999.99, 999_999_999)]
        {
            assert_eq!(Decimal::try_from(written), Ok(Decimal(hundredths)));
        }
    }

    #[test]
    fn a_number_that_would_be_rounded_is_refused() {
        for written in [0.125, f64::NAN, f64::INFINITY, 1e7] {
            assert!(Decimal::try_from(written).is_err(), "{written}");
        }
    }

    #[test]
    fn speeds_become_steps_per_tick() {
        assert_eq!(Speed(180).per_tick(), Length::units(3));
        assert_eq!(Acceleration(1_800).per_tick(), Length::from_steps(128));
    }
}
