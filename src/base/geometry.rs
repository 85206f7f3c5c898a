//! Points and boxes on the side-view plane: x grows to the right, y grows up from the floor.

use std::ops::{Add, Sub};

use super::Length;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Facing {
    Left,
    Right,
}

impl Facing {
    /// The way from `from` to `to`, unless they are the same place.
    #[inline]
    pub fn toward(from: Length, to: Length) -> Option<Self> {
        (from != to).then_some(if to < from { Self::Left } else { Self::Right })
    }

    #[inline]
    pub fn opposite(self) -> Self {
        match self {
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }

    #[inline]
    pub fn sign(self) -> i32 {
        match self {
            Self::Left => -1,
            Self::Right => 1,
        }
    }

    /// A forward distance as a change of x, or the reverse.
    #[inline]
    pub fn forward(self, distance: Length) -> Length {
        distance * self.sign()
    }
}

/// A place, or a velocity per tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Point {
    pub x: Length,
    pub y: Length,
}

impl Point {
    pub const ZERO: Self = Self::new(Length::ZERO, Length::ZERO);

    #[inline]
    pub const fn new(x: Length, y: Length) -> Self {
        Self { x, y }
    }

    #[inline]
    pub fn magnitude(self) -> Length {
        let (x, y) = (i64::from(self.x.steps()), i64::from(self.y.steps()));
        Length::from_steps((x * x + y * y).isqrt() as i32)
    }

    /// The same direction at another magnitude. Zero has no direction and stays zero.
    #[inline]
    pub fn with_magnitude(self, magnitude: Length) -> Self {
        let own = self.magnitude().steps().max(1);
        let scale = |part: Length| part.share(magnitude.steps().into(), own.into());
        Self::new(scale(self.x), scale(self.y))
    }
}

impl Add for Point {
    type Output = Self;
    #[inline]
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;
    #[inline]
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

/// An upright box. Two boxes that only share an edge do not overlap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rect {
    pub left: Length,
    pub right: Length,
    pub bottom: Length,
    pub top: Length,
}

impl Rect {
    /// A box standing on the origin.
    #[inline]
    pub fn standing(width: Length, height: Length) -> Self {
        Self { left: -width / 2, right: width / 2, bottom: Length::ZERO, top: height }
    }

    /// A box centred on the origin.
    #[inline]
    pub fn centred(width: Length, height: Length) -> Self {
        Self { left: -width / 2, right: width / 2, bottom: -height / 2, top: height / 2 }
    }

    #[inline]
    pub fn shifted(self, by: Point) -> Self {
        Self {
            left: self.left + by.x,
            right: self.right + by.x,
            bottom: self.bottom + by.y,
            top: self.top + by.y,
        }
    }

    /// Takes a box whose x runs forward from an owner's feet into the arena.
    #[inline]
    pub fn placed(self, feet: Point, facing: Facing) -> Self {
        match facing {
            Facing::Right => self,
            Facing::Left => Self { left: -self.right, right: -self.left, ..self },
        }
        .shifted(feet)
    }

    #[inline]
    pub fn overlaps(self, other: Self) -> bool {
        self.left < other.right
            && other.left < self.right
            && self.bottom < other.top
            && other.bottom < self.top
    }

    #[inline]
    pub fn shares_width(self, other: Self) -> bool {
        self.left < other.right && other.left < self.right
    }

    /// Larger by this much on every side.
    #[inline]
    pub fn grown(self, by: Length) -> Self {
        let Self { left, right, bottom, top } = self;
        Self { left: left - by, right: right + by, bottom: bottom - by, top: top + by }
    }

    /// The least box that holds both.
    #[inline]
    pub fn joined(self, other: Self) -> Self {
        Self {
            left: self.left.min(other.left),
            right: self.right.max(other.right),
            bottom: self.bottom.min(other.bottom),
            top: self.top.max(other.top),
        }
    }

    /// The middle of its bottom edge.
    #[inline]
    pub fn feet(self) -> Point {
        Point::new(self.centre().x, self.bottom)
    }

    #[inline]
    pub fn centre(self) -> Point {
        let half = Point::new((self.right - self.left) / 2, (self.top - self.bottom) / 2);
        Point::new(self.left, self.bottom) + half
    }

    /// The middle of what two overlapping boxes share.
    #[inline]
    pub fn meeting_point(self, other: Self) -> Point {
        Self {
            left: self.left.max(other.left),
            right: self.right.min(other.right),
            bottom: self.bottom.max(other.bottom),
            top: self.top.min(other.top),
        }
        .centre()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rect(left: i32, right: i32, bottom: i32, top: i32) -> Rect {
        let [left, right, bottom, top] = [left, right, bottom, top].map(Length::units);
        Rect { left, right, bottom, top }
    }

    fn point(x: i32, y: i32) -> Point {
        Point::new(Length::units(x), Length::units(y))
    }

    #[test]
    fn boxes_that_share_an_edge_do_not_overlap() {
        assert!(!rect(0, 10, 0, 10).overlaps(rect(10, 20, 0, 10)));
        assert!(rect(0, 11, 0, 10).overlaps(rect(10, 20, 0, 10)));
    }

    #[test]
    fn a_box_is_mirrored_for_an_owner_who_faces_left() {
        assert_eq!(rect(4, 50, 8, 46).placed(point(100, 10), Facing::Left), rect(50, 96, 18, 56));
    }

    #[test]
    fn a_direction_keeps_its_slope_at_a_new_magnitude() {
        assert_eq!(point(-30, 40).with_magnitude(Length::units(5)), point(-3, 4));
        assert_eq!(Point::ZERO.with_magnitude(Length::units(5)), Point::ZERO);
    }
}
