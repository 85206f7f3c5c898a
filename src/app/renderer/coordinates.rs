//! From the rules' whole numbers, with y up, to the arena as it is drawn, with y down.

use macroquad::prelude::{Rect, Vec2, vec2};

use crate::action::{ArenaTerrain, FoeView, HeroView, Mover, Scene, SurfaceShape};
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

/// The ground that a fighter would land on, as it is drawn.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Underfoot {
    /// Its height under the fighter's middle. On a slope the rules stand a body a little higher.
    pub height: f32,
    /// How far it rises for each unit to the right, and how far right it moved on the last tick.
    pub slope: f32,
    pub moved: f32,
}

/// There is none over a pit.
pub(super) fn underfoot(
    body: base::Rect,
    mover: Mover,
    terrain: &ArenaTerrain,
) -> Option<Underfoot> {
    let (_, surface) = terrain.ground_under(body, mover)?;
    let x = body.centre().x;
    let slope = match surface.shape {
        SurfaceShape::Ramp(rises) if surface.area.left < x && x < surface.area.right => {
            sign(rises) * area(surface.area).h / area(surface.area).w
        }
        _ => 0.0,
    };
    let height = units(surface.top_under(base::Rect { left: x, right: x, ..body }));
    let belt = if mover == Mover::HERO { units(terrain.belt_of(&surface)) } else { 0.0 };
    Some(Underfoot { height, slope, moved: units(terrain.movement_of(&surface).x) + belt })
}

pub(super) fn under_hero(hero: &HeroView, scene: &Scene) -> Option<Underfoot> {
    let body = hero.kit.size.standing().shifted(hero.fighter.feet);
    underfoot(body, Mover::HERO, &scene.terrain)
}

pub(super) fn under_foe(foe: &FoeView, terrain: &ArenaTerrain) -> Option<Underfoot> {
    let body = foe.kit.push_box.standing().shifted(foe.fighter.feet);
    underfoot(body, Mover::Walker { perches: foe.kit.perches }, terrain)
}

pub(super) fn sign(facing: Facing) -> f32 {
    facing.sign() as f32
}
