//! Bumping into a foe: the hero is knocked away, unhurt and still steerable.
//!
//! Invariant: she is pushed toward a side that has room for her, so no corner is a trap, and
//! toward safe ground if either side has it.

use super::context::Context;
use super::foe::FoeRow;
use super::world::Cast;
use super::{Activity, Happening, Mover};
use crate::base::{Facing, Length, Point, Rect};
use crate::content::Verb;

/// About how far past a body a bump sends her.
const FLIGHT: Length = Length::units(36);

pub(super) fn bump(cast: &mut Cast<'_>, context: &mut Context) {
    (0..context.progress.playing).for_each(|player| bump_hero(player, cast, context));
}

fn bump_hero(player: usize, cast: &mut Cast<'_>, context: &mut Context) {
    let area = cast.hero(player).body.area();
    // Among pits, a foe that is on its way somewhere must not shoulder her off a ledge.
    let has_pieces = context.progress.terrain.has_pieces();
    let is_solid = |foe: &FoeRow<'_>| {
        foe.fighter.is_present() && !(has_pieces && foe.fighter.is_under(Verb::is_trip))
    };
    let met = cast.foes().find(|foe| foe.body.area().overlaps(area) && is_solid(foe));
    let bulk = met.map(|foe| foe.body.area());
    let mut hero = cast.hero(player);
    let passes = matches!(hero.fighter.activity, Activity::Dashing)
        || !hero.fighter.is_present()
        || hero.hero.held.is_some();
    let Some(bulk) = bulk.filter(|_| !passes) else {
        hero.hero.escaping = None;
        return;
    };

    let terrain = &context.progress.terrain;
    let beside = |side: Facing, beyond: Length| {
        let shift = match side {
            Facing::Left => bulk.left - area.right,
            Facing::Right => bulk.right - area.left,
        };
        area.shifted(Point::new(shift + side.forward(beyond), Length::ZERO))
    };
    let has_room = |side| {
        let there = beside(side, Length::ZERO);
        let x = there.feet().x;
        hero.body.held_by_walls(x, &terrain.arena) == x && !terrain.buries(there, Mover::Flier)
    };
    let is_safe = |side| {
        let there = beside(side, FLIGHT);
        let ground = terrain.ground_under(there, Mover::HERO);
        has_room(side)
            && ground.is_some_and(|(top, _)| !terrain.hurts(Rect { bottom: top, ..there }, 0))
    };
    let nearest = Facing::toward(bulk.centre().x, hero.body.feet.x);
    let side = hero.hero.escaping.or(nearest).unwrap_or(hero.body.facing.opposite());
    let turns = !has_room(side) || (has_pieces && !is_safe(side) && is_safe(side.opposite()));
    let side = if turns { side.opposite() } else { side };

    let bump = context.rules.tuning.feel.bump;
    if hero.hero.escaping.replace(side).is_none() {
        hero.knock(side, bump, 100);
        context.announce_of(Some(hero.hero), Happening::Bumped, area.meeting_point(bulk), side);
    } else {
        let outward = side.forward(hero.body.velocity.x).max(Length::ZERO);
        hero.body.velocity.x = side.forward(outward.max(bump.away.per_tick()));
    }
}
