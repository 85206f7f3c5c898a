//! From the rules' whole numbers, with y up, to the arena as it is drawn, with y down.

use macroquad::prelude::{Rect, Vec2, vec2};

use crate::base::{self, Facing, Length, Point};

/// The height in the view of the floor that fighters stand on.
pub(super) const FLOOR: f32 = 298.0;

pub(super) fn units(length: Length) -> f32 {
    length.steps() as f32 / Length::STEPS_PER_UNIT as f32
}

pub(super) fn spot(point: Point) -> Vec2 {
    vec2(units(point.x), FLOOR - units(point.y))
}

pub(super) fn area(rect: base::Rect) -> Rect {
    let corner = spot(Point::new(rect.left, rect.top));
    Rect::new(corner.x, corner.y, units(rect.right - rect.left), units(rect.top - rect.bottom))
}

pub(super) fn sign(facing: Facing) -> f32 {
    facing.sign() as f32
}
