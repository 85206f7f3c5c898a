//! Bumping into a foe: the hero is knocked away, unhurt and still steerable.
//!
//! Invariant: she is pushed toward a side that has room for her, so no corner is a trap.

use hecs::World;

use super::context::Context;
use super::{Activity, Happening, Mover, foe, hero};
use crate::base::{Facing, Length, Point};

pub(super) fn bump(world: &mut World, context: &mut Context) {
    (0..context.progress.players.len()).for_each(|player| bump_hero(player, world, context));
}

fn bump_hero(player: usize, world: &mut World, context: &mut Context) {
    let area = hero::active(world, player).body.area();
    let mut solid = foe::in_order(world).into_iter().filter(|foe| foe.fighter.is_present());
    let bulk = solid.find_map(|foe| Some(foe.body.area()).filter(|bulk| bulk.overlaps(area)));
    let mut hero = hero::active(world, player);
    let passes = matches!(hero.fighter.activity, Activity::Dashing)
        || !hero.fighter.is_present()
        || hero.hero.held.is_some();
    let Some(bulk) = bulk.filter(|_| !passes) else {
        hero.hero.escaping = None;
        return;
    };

    let has_room = |side: Facing| {
        let shift = match side {
            Facing::Left => bulk.left - area.right,
            Facing::Right => bulk.right - area.left,
        };
        let x = hero.body.feet.x + shift;
        let (terrain, there) =
            (&context.progress.terrain, area.shifted(Point::new(shift, Length::ZERO)));
        hero.body.held_by_walls(x, &terrain.arena) == x && !terrain.buries(there, Mover::Flier)
    };
    let nearest = Facing::toward(bulk.centre().x, hero.body.feet.x);
    let side = hero.hero.escaping.or(nearest).unwrap_or(hero.body.facing.opposite());
    let side = if has_room(side) { side } else { side.opposite() };

    let bump = context.rules.tuning.feel.bump;
    if hero.hero.escaping.replace(side).is_none() {
        hero.knock(side, bump, 100);
        context.announce(Happening::Bumped, area.meeting_point(bulk), side);
    } else {
        let outward = side.forward(hero.body.velocity.x).max(Length::ZERO);
        hero.body.velocity.x = side.forward(outward.max(bump.away.per_tick()));
    }
}
