//! Keeps two heroes on one screen: whoever is left behind is carried to the one who leads.
//!
//! Invariant: someone who has fallen, or who touches no button, never holds the other back.

use crate::action::Happening;
use crate::action::context::{Context, Progress};
use crate::action::hero::{self, HeroRow};
use crate::action::world::Cast;
use crate::base::{Length, Point, Ticks};

/// How far apart they may be, across and up.
const IN_A_STAGE: Point = Point::new(Length::units(400), Length::units(190));
const IN_AN_ARENA: Point = Point::new(Length::units(480), Length::units(250));
/// At this percent of that she is leaving the view, and is carried even to one who is in the air.
const OUT_OF_VIEW: i32 = 125;
/// Someone who has pressed nothing for this long is not leading.
const IDLE: Ticks = 120;
const ARRIVAL_BARRIER: Ticks = 60;

/// Ends a tick. It sets who leads, and the point between them that the view is to hold.
pub(in crate::action) fn hold_together(cast: &mut Cast<'_>, context: &mut Context) {
    if context.progress.playing < 2 {
        (context.progress.leader, context.progress.middle) = (0, None);
        return;
    }
    let (leader, is_in_stage) = (leader(cast, context), context.progress.stage.is_some());
    let limit = if is_in_stage { IN_A_STAGE } else { IN_AN_ARENA };
    let Progress { terrain, stage, .. } = &context.progress;
    let HeroRow { body, hero, .. } = cast.hero(leader);
    let (body, support) = (body.clone(), hero.agility.support);
    let is_safe = (body.grounded || support.is_some()) && !terrain.hurts(body.area(), 0);
    let mut other = cast.hero(1 - leader);
    let gap = other.body.feet - body.feet;
    let is_beyond = |percent: i32| {
        gap.x.abs() > limit.x * percent / 100 || gap.y.abs() > limit.y * percent / 100
    };
    let room =
        stage.as_ref().and_then(|stage| stage.room()).filter(|room| room.overlaps(body.area()));
    let is_shut_out = room.is_some_and(|room| {
        other.body.area().left < room.left
            || other.body.area().right > room.right
            || !room.overlaps(other.body.area())
    });
    if ((is_beyond(100) || is_shut_out) && is_safe) || is_beyond(OUT_OF_VIEW) {
        let own = &mut *other.body;
        (own.feet, own.velocity, own.grounded) = (body.feet, Point::ZERO, body.grounded);
        other.recover_footing();
        other.hero.agility.support = support.filter(|&own| own == hero::Support::Ladder);
        other.fighter.raise_barrier(ARRIVAL_BARRIER);
        other.announce(Happening::Carried, context);
    }
    let gap = other.body.feet - body.feet;
    let half = |gap: Length, limit: Length| gap.clamp(-limit, limit) / 2;
    let middle = body.feet + Point::new(half(gap.x, limit.x), half(gap.y, limit.y));
    (context.progress.leader, context.progress.middle) = (leader, Some(middle));
}

/// The one who is standing, playing and nearer the goal, in that order.
fn leader(cast: &mut Cast<'_>, context: &Context) -> usize {
    let Progress { stage, players, .. } = &context.progress;
    let boss = cast.foes().next().map(|boss| boss.body.feet).filter(|_| stage.is_none());
    let room = stage.as_ref().and_then(|stage| stage.room());
    let goal = boss.unwrap_or(context.rules.arena.boss_place().point());
    let heroes = cast.heroes();
    let best = heroes.min_by_key(|HeroRow { body, fighter, hero }| {
        let is_outside = room.is_some_and(|room| !room.overlaps(body.area()));
        let is_idle = players[hero.player].teamwork.idle >= IDLE;
        let way = goal - body.feet;
        (is_outside, fighter.combatant.is_fallen(), is_idle, way.x.abs() + way.y.abs(), hero.player)
    });
    best.map_or(0, |row| row.hero.player)
}
