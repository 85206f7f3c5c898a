//! Reading a scene as a player does: what is coming, when it arrives, and where to stand.

use super::body::Physique;
use crate::action::{Button, FoeView, Scene};
use crate::base::{Facing, Length, Rect};

/// The foe to go for from `x`: the nearest that stands.
pub(super) fn nearest_foe(scene: &Scene, x: Length) -> Option<&FoeView> {
    let standing = scene.foes().filter(|foe| !foe.fighter.combatant.is_fallen());
    standing.min_by_key(|foe| (foe.fighter.feet.x - x).abs()).or(scene.boss.as_ref())
}

/// The hitbox of the active hero's first strike, forward from the feet.
pub(super) fn strike(scene: &Scene) -> Rect {
    Physique::of(scene).reach()
}

/// The furthest from a foe's feet that a strike still lands.
pub(super) fn striking_distance(scene: &Scene, foe: &FoeView) -> Length {
    foe.fighter.hurt_area.right - foe.fighter.feet.x + strike(scene).right
}

pub(super) fn is_flying(foe: &FoeView) -> bool {
    foe.kit.phases[foe.phase].hovers.0 > 0
}

pub(super) fn button_for(way: Facing) -> Button {
    match way {
        Facing::Left => Button::Left,
        Facing::Right => Button::Right,
    }
}
