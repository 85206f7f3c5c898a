//! From the rules' whole numbers, with y up, to the arena as it is drawn, with y down.

use macroquad::prelude::{Rect, Vec2, vec2};

use crate::action::FighterView;
use crate::base::{self, Facing, Length, Point};
use crate::content::Arena;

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

/// The height of the platform, the block or the floor that a hero would land on.
pub(super) fn ground_under(hero: &FighterView, arena: &Arena) -> Length {
    let platforms = arena.platforms.iter().map(|platform| (platform.x, platform.top));
    let ledges = platforms.chain(arena.blocks.iter().map(|block| (block.x, block.y.1)));
    let body = hero.hurt_area;
    ledges
        .filter(|(x, _)| x.0.length() < body.right && body.left < x.1.length())
        .map(|(_, top)| top.length())
        .filter(|&top| top <= hero.feet.y)
        .fold(Length::ZERO, Length::max)
}

pub(super) fn sign(facing: Facing) -> f32 {
    facing.sign() as f32
}
