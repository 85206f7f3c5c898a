//! Reading a scene as a player does: what is coming, when it arrives, and where to stand.

use crate::action::{Button, Danger, FoeView, Scene};
use crate::base::{Facing, Length, Rect};
use crate::content::Verb;

/// The foe to go for from `x`: the nearest that stands.
pub(super) fn nearest_foe(scene: &Scene, x: Length) -> &FoeView {
    let standing = scene.foes().filter(|foe| !foe.fighter.combatant.is_fallen());
    standing.min_by_key(|foe| (foe.fighter.feet.x - x).abs()).unwrap_or(&scene.boss)
}

/// The hitbox of the active hero's first strike, forward from the feet.
pub(super) fn strike(scene: &Scene) -> Rect {
    let (content, kit) = (scene.hero.fighter.combatant.content(), &scene.hero.kit);
    let strike =
        content.skills[&kit.moves.string[0]].action.blows().find_map(|(_, verb, _)| match verb {
            Verb::Strike { area, .. } => Some(area.rect()),
            _ => None,
        });
    strike.unwrap_or(kit.size.standing())
}

/// Whether she can use the skill that is aimed down.
pub(super) fn has_skill(scene: &Scene) -> bool {
    let hero = &scene.hero.fighter.combatant;
    hero.refusal(&hero.content().skills[&scene.hero.kit.moves.skill_down]).is_none()
}

/// The furthest from a foe's feet that a strike still lands.
pub(super) fn striking_distance(scene: &Scene, foe: &FoeView) -> Length {
    foe.fighter.hurt_area.right - foe.fighter.feet.x + strike(scene).right
}

/// Whether it flies, and is too high for a strike from the ground.
pub(super) fn is_overhead(scene: &Scene, foe: &FoeView) -> bool {
    is_flying(foe) && foe.fighter.hurt_area.bottom >= strike(scene).top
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

/// The stretch of floor that `danger` sweeps, as a box of its own height.
pub(super) fn swept(danger: &Danger) -> Rect {
    let travel = danger.velocity.x * danger.ticks.min(Danger::FORESIGHT) as i32;
    Rect {
        left: danger.area.left + travel.min(Length::ZERO),
        right: danger.area.right + travel.max(Length::ZERO),
        ..danger.area
    }
}
