//! Fits a picture that was painted for one width to another, without stretching it.
//!
//! The picture is laid out in upright strips, of which every other one is mirrored. A wider place
//! repeats the middle of it, and a narrower one shows its left part and then that part's mirror image.
//!
//! Invariant: neighbouring strips meet on the same column of the picture, so no seam shows.

use std::ops::Range;

use macroquad::prelude::{Affine2, vec2};

/// The width of the picture's outer edge that is repeated to fill whatever lies beyond it.
const EDGE: f32 = 24.0;
/// However narrow the picture, it may be repeated in strips this wide, which keeps them few.
const LEAST_REPEAT: f32 = 100.0;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Strip {
    /// Where it is drawn.
    pub span: Range<f32>,
    /// The picture's x at the left of `span`.
    source: f32,
    /// 1, or -1 if it is mirrored.
    direction: f32,
}

impl Strip {
    /// From the picture to where it is drawn.
    pub fn placement(&self) -> Affine2 {
        Affine2::from_translation(vec2(self.span.start - self.direction * self.source, 0.0))
            * Affine2::from_scale(vec2(self.direction, 1.0))
    }

    /// The picture's x at the right of `span`.
    fn source_end(&self) -> f32 {
        self.source + self.direction * (self.span.end - self.span.start)
    }
}

pub(super) struct WidthFit {
    /// From left to right. There is always at least one.
    strips: Vec<Strip>,
}

impl WidthFit {
    /// Lays out the columns `picture`, so that the ends of `painted` land on the ends of `wanted`.
    pub fn new(picture: Range<f32>, painted: Range<f32>, wanted: Range<f32>) -> Self {
        let (has, needs) = (painted.end - painted.start, wanted.end - wanted.start);
        // The columns at which the picture starts, turns back, and ends.
        let mut turns = vec![picture.start];
        if needs < has {
            turns.extend([painted.start + needs / 2.0, picture.start]);
        } else {
            let (middle, extra) = (painted.start + has / 2.0, needs - has);
            let repeats = (extra / 2.0 / (has / 2.0).max(LEAST_REPEAT)).ceil();
            for _ in 0..repeats as usize {
                let reach = extra / repeats / 4.0;
                turns.extend([middle + reach, middle - reach]);
            }
            turns.push(picture.end);
        }
        let mut right = wanted.start - (painted.start - picture.start);
        let strip = |ends: &[f32]| {
            let (left, length) = (right, ends[1] - ends[0]);
            right += length.abs();
            Strip { span: left..right, source: ends[0], direction: length.signum() }
        };
        Self { strips: turns.windows(2).map(strip).collect() }
    }

    /// The strips that fill `seen`, however far that is beyond the picture.
    pub fn strips_in(&self, seen: &Range<f32>) -> Vec<Strip> {
        let (first, last) = (&self.strips[0], &self.strips[self.strips.len() - 1]);
        let mut strips = self.strips.clone();
        // Each end has an x, a column of the picture, and the directions that lead inward in both.
        for (x, column, inward, inward_in_picture) in [
            (first.span.start, first.source, 1.0, first.direction),
            (last.span.end, last.source_end(), -1.0, -last.direction),
        ] {
            let [one, other] = [seen.start, seen.end].map(|side| (x - side) * inward / EDGE);
            for step in one.min(other).max(0.0) as u32..one.max(other).ceil() as u32 {
                // Going outward, the first strip runs into the picture and the second back out.
                let boundary = |step: u32| {
                    let depth = EDGE * (step % 2) as f32;
                    (x - inward * EDGE * step as f32, column + inward_in_picture * depth)
                };
                let (near, far) = (boundary(step), boundary(step + 1));
                let (left, right) = if near.0 < far.0 { (near, far) } else { (far, near) };
                let direction = (right.1 - left.1).signum();
                strips.push(Strip { span: left.0..right.0, source: left.1, direction });
            }
        }
        strips.retain(|strip| strip.span.start < seen.end && seen.start < strip.span.end);
        strips
    }

    /// A placement for each copy of a prop at the picture's column `x`. One that is past an end of
    /// the picture goes with that end.
    pub fn placements_of(&self, x: f32) -> impl Iterator<Item = Affine2> {
        let (first, last) = (&self.strips[0], &self.strips[self.strips.len() - 1]);
        let right_end = if last.direction > 0.0 { last.source_end() } else { f32::INFINITY };
        let x = x.clamp(first.source, right_end);
        let has_it = move |strip: &&Strip| {
            let (start, end) = (strip.source, strip.source_end());
            (start.min(end)..=start.max(end)).contains(&x)
        };
        self.strips.iter().filter(has_it).map(Strip::placement)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn fitted(walls: Range<f32>) -> WidthFit {
        WidthFit::new(0.0..760.0, 24.0..736.0, walls)
    }

    fn places(fit: &WidthFit, x: f32) -> Vec<f32> {
        fit.placements_of(x).map(|place| place.transform_point2(vec2(x, 0.0)).x).collect()
    }

    #[test]
    fn a_picture_of_the_right_width_is_only_moved() {
        let strips = fitted(-100.0..612.0).strips_in(&(-124.0..516.0));
        assert_eq!(strips, [Strip { span: -124.0..636.0, source: 0.0, direction: 1.0 }]);
    }

    #[test]
    fn a_narrower_place_has_the_left_wall_at_both_ends() {
        let fit = fitted(-300.0..300.0);
        assert_eq!(places(&fit, 24.0), [-300.0, 300.0]);
        assert_eq!(places(&fit, -4.0), [-328.0, 328.0]);
        assert_eq!(places(&fit, 736.0), [0.0; 0]);
    }

    #[test]
    fn a_wider_place_has_each_wall_once_and_the_middle_again() {
        let fit = fitted(0.0..1112.0);
        assert_eq!([places(&fit, 24.0), places(&fit, 736.0)], [[0.0], [1112.0]]);
        assert_eq!(places(&fit, 380.0), [356.0, 556.0, 756.0]);
        assert_eq!(places(&fit, 788.0), [1164.0]);
    }

    #[test]
    fn strips_fill_any_view_with_no_gap_and_no_seam() {
        for walls in [0.0..1.0, -300.0..300.0, 24.0..736.0, 24.0..737.0, -10_000.0..10_000.0] {
            for left in [-12_000.0, -700.0, -320.0, 0.0, 500.0, 9_700.0] {
                let mut strips = fitted(walls.clone()).strips_in(&(left..left + 640.0));
                strips.sort_by(|a, b| a.span.start.total_cmp(&b.span.start));
                assert!(strips[0].span.start <= left, "{walls:?} from {left}");
                assert!(strips.last().unwrap().span.end >= left + 640.0, "{walls:?} from {left}");
                for pair in strips.windows(2) {
                    assert_eq!(pair[0].span.end, pair[1].span.start);
                    assert!((pair[0].source_end() - pair[1].source).abs() < 0.01, "{pair:?}");
                }
            }
        }
    }
}
