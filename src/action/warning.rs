//! What a foe's move shows before each blow.
//!
//! Invariant: a blow is warned of from the moment the one before it was let loose, or from the
//! move's start. Warnings are derived, so no move can leave one out.

use super::body::KinematicBody;
use super::context::Context;
use super::fighter::{ActiveMove, Fighter};
use super::terrain::Mover;
use super::{BlowId, Danger, HazardKind, Side, aiming};
use crate::base::{Length, Point, Ticks};
use crate::content::{Cue, Speed, Threat, Verb};

#[derive(Clone, Debug)]
pub struct Warning {
    pub blow: BlowId,
    /// As it would be if nobody moved.
    pub danger: Danger,
    /// False while the place still depends on where the hero goes.
    pub is_placed: bool,
    /// The blow will not come, and its sign shows that to a sharp eye.
    pub is_feint: bool,
    /// Ticks since the warning began, and until the blow is let loose.
    pub age: Ticks,
    pub left: Ticks,
}

/// The ticks of the last blow up to `now`, or 0, and of the next one.
fn gap_around(performance: &ActiveMove, now: Ticks) -> Option<(Ticks, Ticks)> {
    let ticks = || performance.skill.action.blows().map(|(at, ..)| at);
    Some((ticks().filter(|&at| at <= now).last().unwrap_or(0), ticks().find(|&at| at > now)?))
}

/// The threat whose warning begins on tick `now`.
pub(super) fn starting(performance: &ActiveMove, now: Ticks) -> Option<Threat> {
    let (_, next) = gap_around(performance, now).filter(|&(last, _)| last == now)?;
    performance.skill.action.blows().find(|&(at, ..)| at == next).map(|(.., blow)| blow.threat)
}

pub(super) fn of(
    body: &KinematicBody,
    fighter: &Fighter,
    mover: Mover,
    context: &Context,
) -> Vec<Warning> {
    let now = fighter.elapsed;
    let is_hostile = fighter.fights_for() == Side::Foes;
    let Some(performance) = fighter.performance().filter(|_| is_hostile) else { return Vec::new() };
    let Some((last, next)) = gap_around(performance, now) else { return Vec::new() };
    let (action, terrain) = (&performance.skill.action, &context.progress.terrain);

    let mut then = body.clone();
    let mut stands_there = true;
    for Cue(at, verb) in action.cues.iter().take_while(|Cue(at, _)| *at <= next) {
        let to_go = (at + verb.ticks()).min(next + 1).saturating_sub((*at).max(now + 1));
        let way = |speed: Speed| speed.per_tick() * to_go.min(3_000) as i32;
        match *verb {
            Verb::Face if *at > now => stands_there = false,
            _ if verb.is_trip() && *at > now => stands_there = false,
            _ if verb.is_trip() && now < at + verb.ticks() => {
                (then.feet, then.grounded) =
                    (performance.trip.map_or(body.feet, |(_, to)| to), true);
            }
            Verb::Drive { speed, .. } if terrain.has_pieces() => {
                let step = body.facing.forward(speed.per_tick());
                (0..to_go).take_while(|_| terrain.move_across(&mut then, step, mover)).count();
            }
            Verb::Drive { speed, .. } => {
                let x = then.feet.x + body.facing.forward(way(speed));
                then.feet.x = body.held_by_walls(x, &terrain.arena);
            }
            Verb::Rise { speed, .. } => then.feet.y = (then.feet.y + way(speed)).max(Length::ZERO),
            _ => {}
        }
    }
    let mut velocity = Point::ZERO;
    for (_, verb) in performance.verbs_at(next) {
        match verb {
            Verb::Drive { speed, .. } => velocity.x = body.facing.forward(speed.per_tick()),
            Verb::Rise { speed, .. } => velocity.y = speed.per_tick(),
            _ => {}
        }
    }

    let due = action.cues.iter().enumerate().filter(|(_, Cue(at, _))| *at == next);
    let mut warnings = Vec::new();
    for (cue, Cue(_, verb)) in due {
        let waits_for_her = matches!(verb, Verb::Erupt { .. } | Verb::Beam { aimed: true, .. });
        for (part, mut danger) in
            aiming::dangers(verb, &then, fighter, context).into_iter().enumerate()
        {
            danger.delay += next - now;
            if matches!(danger.form, HazardKind::Swing | HazardKind::Flames) {
                danger.velocity = velocity;
            }
            warnings.push(Warning {
                blow: BlowId { owner: fighter.serial, act: fighter.act, cue, part },
                is_placed: stands_there && !waits_for_her,
                is_feint: matches!(verb, Verb::Feint { .. }),
                danger,
                age: now - last,
                left: next - now,
            });
        }
    }
    warnings
}
