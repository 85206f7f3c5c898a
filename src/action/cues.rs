//! Carries out a move's cues, for heroes and foes alike.

use super::body::KinematicBody;
use super::context::Context;
use super::fighter::{ActiveMove, FighterRow};
use super::foe::FoeState;
use super::hazard::Hazard;
use super::terrain::{ArenaTerrain, Mover};
use super::world::Cast;
use super::{Activity, Happening, Side, warning};
use crate::base::{Facing, Length, Point, Rect, Ticks};
use crate::content::{Arena, Cue, Verb};

/// The share of its speed that a drive leaves behind as a short slide.
const SLIDE_DIVISOR: i32 = 3;

/// Applies the verbs that move a performer. They override whatever its controller asked for.
pub(super) fn steer(cast: &mut Cast<'_>, context: &mut Context) {
    for FighterRow { body, fighter, mut foe, .. } in cast.fighters() {
        let (target, now) = (fighter.aim(body), fighter.elapsed);
        let Activity::Performing(ActiveMove { skill, trip, halted, .. }) = &mut fighter.activity
        else {
            continue;
        };
        for Cue(at, verb) in &skill.action.cues {
            let Some(age) = now.checked_sub(*at) else { break };
            if age == 0 && verb.is_trip() {
                let terrain = context.progress.terrain.after(verb.ticks() - 1);
                let end = trip_end(verb, (body, target), foe.as_deref_mut(), &terrain);
                *trip = Some((body.feet, end));
            }
            follow((verb, age), (*trip, halted), body, target.centre().x);
        }
    }
}

/// Moves a body as one verb says, `age` ticks after its cue.
fn follow(
    (verb, age): (&Verb, Ticks),
    (trip, halted): (Option<(Point, Point)>, &mut bool),
    body: &mut KinematicBody,
    target: Length,
) {
    let arch = match *verb {
        Verb::Leap { height, .. } | Verb::Perch { height, .. } => height.length(),
        _ => Length::ZERO,
    };
    match (verb, trip) {
        (Verb::Face, _) if age == 0 => body.face(target),
        (&Verb::Drive { speed, ticks }, _) if age <= ticks => {
            *halted &= age > 0;
            let speed = if *halted { Length::ZERO } else { speed.per_tick() };
            let divisor = if age == ticks { SLIDE_DIVISOR } else { 1 };
            body.velocity.x = body.facing.forward(speed / divisor);
        }
        (&Verb::Rise { speed, ticks }, _) if age < ticks => body.velocity.y = speed.per_tick(),
        (Verb::Teleport { .. }, Some((_, to))) if age == 0 => {
            (body.feet, body.velocity) = (to, Point::ZERO);
        }
        (
            Verb::Leap { ticks, .. } | Verb::Perch { ticks, .. } | Verb::Burrow { ticks, .. },
            Some(trip),
        ) if age <= *ticks => {
            body.velocity = along_arc(trip, arch, (age + 1).min(*ticks), *ticks) - body.feet;
        }
        _ => {}
    }
}

/// Where a leap, a flight, a burrow or a teleport ends, on the `terrain` as it will be by then.
fn trip_end(
    verb: &Verb,
    (body, target): (&KinematicBody, Rect),
    foe: Option<&mut FoeState>,
    terrain: &ArenaTerrain,
) -> Point {
    let mover = foe.as_ref().map_or(Mover::GROUND, |foe| foe.on_foot());
    let ground_near = |place| terrain.footing_near(place, body.shape, mover).unwrap_or(body.feet);
    match (verb, verb.destination(), foe) {
        (_, Some(site), Some(foe)) => foe.go_to(site, body, target, terrain),
        (_, Some(site), None) => ground_near(site.point(body, target, terrain)),
        (Verb::Leap { away, .. }, ..) => {
            let x = landing(body, target.centre().x, away.length(), &terrain.arena);
            ground_near(Point::new(x, target.bottom))
        }
        _ => body.feet,
    }
}

/// It keeps to its own side of `target`, unless the wall there leaves too little room.
fn landing(body: &KinematicBody, target: Length, away: Length, arena: &Arena) -> Length {
    let own = Facing::toward(target, body.feet.x).unwrap_or(body.facing.opposite());
    let [near, far] =
        [own, own.opposite()].map(|side| body.held_by_walls(target + side.forward(away), arena));
    if (near - target).abs() >= away * 3 / 4 { near } else { far }
}

/// Where a trip has come after `done` of its `ticks`.
fn along_arc((from, to): (Point, Point), height: Length, done: Ticks, ticks: Ticks) -> Point {
    let (done, all) = (i64::from(done), i64::from(ticks));
    let arch = height.share(4 * done * (all - done), all * all);
    let y = to.y + (from.y - to.y).share(all - done, all) + arch;
    Point::new(from.x + (to.x - from.x).share(done, all), y)
}

/// Lets loose the blows and switches that are due on this tick, and sounds the warning for the next.
pub(super) fn release(cast: &mut Cast<'_>, context: &mut Context) {
    for FighterRow { body, fighter, .. } in &mut cast.rows {
        if let Activity::Performing(ActiveMove { skill, .. }) = &fighter.activity
            && fighter.elapsed == skill.action.windup
        {
            let dice = &mut context.progress.rolls.effects;
            fighter.combatant.affect_self(skill, Some(&skill.action.doses), &mut || dice.roll());
        }
        let Some(performance) = fighter.performance() else { continue };
        let cues = performance.skill.action.cues.iter().enumerate();
        for (cue, Cue(_, verb)) in cues.filter(|(_, Cue(at, _))| *at == fighter.elapsed) {
            if let &Verb::Switch { ref pieces, on, delay, lasts } = verb {
                context.progress.terrain.switch(pieces, on, delay, lasts);
            }
            let blow = (&performance.skill, cue);
            cast.hazards.extend(Hazard::release(blow, performance.role, (body, fighter), context));
        }
        if fighter.side == Side::Foes
            && fighter.fights_for() == Side::Foes
            && let Some(threat) = warning::starting(performance, fighter.elapsed)
        {
            context.announce_on(Happening::Warned(threat), body);
        }
    }
}
