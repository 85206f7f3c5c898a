//! Angles and straight lines in whole numbers, for beams and for shots that turn.

use super::{Facing, Length, Point, Rect, TICKS_PER_SECOND};

/// The denominator of a sine, and of a share of a line.
const WHOLE: i64 = 1 << 16;

/// In hundredths of a degree, anticlockwise.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Angle(i32);

impl Angle {
    const HALF_TURN: i32 = 18_000;

    pub const fn degrees(degrees: i32) -> Self {
        Self(degrees * 100)
    }

    /// What is turned in one tick at this many degrees a second.
    pub fn per_tick(degrees: i32) -> Self {
        Self::degrees(degrees).share(1, TICKS_PER_SECOND as i32)
    }

    pub fn share(self, over: i32, under: i32) -> Self {
        Self(self.0 * over / under)
    }

    /// The same turn for one who faces this way, so that positive is upward.
    pub fn mirrored(self, facing: Facing) -> Self {
        Self(self.0 * facing.sign())
    }

    /// By Bhaskara's formula, which is within 0.002 and exact at every multiple of 90 degrees.
    fn sine(self) -> i64 {
        let half = i64::from(Self::HALF_TURN);
        let angle = i64::from(self.0).rem_euclid(2 * half);
        let product = (angle % half) * (half - angle % half);
        let size = WHOLE * 16 * product / (5 * half * half - 4 * product);
        if angle < half { size } else { -size }
    }
}

impl Point {
    /// Turned about the origin. Its length may be off by a few parts in a thousand.
    pub fn turned(self, by: Angle) -> Self {
        let (sine, cosine) = (by.sine(), Angle(by.0 + Angle::HALF_TURN / 2).sine());
        let (x, y) = (i64::from(self.x.steps()), i64::from(self.y.steps()));
        let length = |scaled: i64| Length::from_steps((scaled / WHOLE) as i32);
        Self::new(length(x * cosine - y * sine), length(x * sine + y * cosine))
    }

    /// Turned toward the direction of `goal` by no more than `most`, at its own length.
    pub fn turned_toward(self, goal: Self, most: Angle) -> Self {
        let side = |from: Self| {
            let wide = |length: Length| i64::from(length.steps());
            (wide(from.x) * wide(goal.y) - wide(from.y) * wide(goal.x)).signum() as i32
        };
        let turned = self.turned(most.share(side(self), 1));
        if side(turned) == side(self) { turned } else { goal }.with_magnitude(self.magnitude())
    }
}

impl Rect {
    /// Where the straight line from `from` to `to` first enters the box, if it does.
    pub fn entered_by(self, from: Point, to: Point) -> Option<Point> {
        let (mut enters, mut leaves) = (0, WHOLE);
        for (start, end, least, most) in
            [(from.x, to.x, self.left, self.right), (from.y, to.y, self.bottom, self.top)]
        {
            let way = i64::from((end - start).steps());
            if way != 0 {
                let [a, b] = [least, most].map(|at| i64::from((at - start).steps()) * WHOLE / way);
                (enters, leaves) = (enters.max(a.min(b)), leaves.min(a.max(b)));
            } else if start <= least || start >= most {
                return None;
            }
        }
        let along = |length: Length| length.share(enters, WHOLE);
        (enters < leaves).then(|| from + Point::new(along(to.x - from.x), along(to.y - from.y)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn point(x: i32, y: i32) -> Point {
        Point::new(Length::units(x), Length::units(y))
    }

    #[test]
    fn quarter_turns_are_exact_and_thirty_degrees_rises_by_half() {
        let turned = |degrees| point(100, 0).turned(Angle::degrees(degrees));
        assert_eq!([90, 180, -90].map(turned), [point(0, 100), point(-100, 0), point(0, -100)]);
        assert_eq!(turned(30).y, Length::units(50));
    }

    #[test]
    fn a_turn_toward_a_goal_stops_at_it() {
        let toward = |most| point(5, 0).turned_toward(point(30, -40), Angle::degrees(most));
        assert_eq!(toward(60), point(3, -4));
        assert_eq!((toward(30).y.steps() + 640).abs() / 2, 0);
    }

    #[test]
    fn a_line_enters_a_box_at_its_near_side_and_not_along_an_edge() {
        let area = Rect::standing(Length::units(20), Length::units(20));
        assert_eq!(area.entered_by(point(-30, 0), point(10, 20)), Some(point(-10, 10)));
        assert_eq!(area.entered_by(point(-30, 20), point(30, 20)), None);
        assert_eq!(area.entered_by(point(-30, 5), point(-11, 5)), None);
    }
}
