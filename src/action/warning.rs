//! What a foe's move shows before each blow.
//!
//! Invariant: a blow is warned of from the moment the one before it was let loose, or from the
//! move's start. Warnings are derived, so no move can leave one out.

use super::body::KinematicBody;
use super::context::Context;
use super::fighter::{ActiveMove, Fighter};
use super::hazard::Hazard;
use super::{BlowId, Danger, HazardKind, Side};
use crate::base::{Length, Point, Ticks};
use crate::content::{Cue, Speed, Threat, Verb};

#[derive(Clone, Debug)]
pub struct Warning {
    pub blow: BlowId,
    /// As it would be if nobody moved.
    pub danger: Danger,
    /// False while the place still depends on where the hero goes.
    pub is_placed: bool,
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

pub(super) fn of(body: &KinematicBody, fighter: &Fighter, context: &Context) -> Vec<Warning> {
    let now = fighter.elapsed;
    let is_hostile = fighter.fights_for() == Side::Foes;
    let Some(performance) = fighter.performance().filter(|_| is_hostile) else { return Vec::new() };
    let Some((last, next)) = gap_around(performance, now) else { return Vec::new() };
    let action = &performance.skill.action;

    let mut then = body.clone();
    let mut stands_there = true;
    for Cue(at, verb) in action.cues.iter().take_while(|Cue(at, _)| *at <= next) {
        let to_go = (at + verb.ticks()).min(next + 1).saturating_sub((*at).max(now + 1));
        let way = |speed: Speed| speed.per_tick() * to_go.min(3_000) as i32;
        match *verb {
            Verb::Leap { .. } | Verb::Face if *at > now => stands_there = false,
            Verb::Leap { ticks, .. } if now < at + ticks => {
                let lands = performance.leap.map_or(body.feet.x, |(_, to)| to);
                then.feet = Point::new(lands, Length::ZERO);
            }
            Verb::Drive { speed, .. } => {
                let x = then.feet.x + body.facing.forward(way(speed));
                then.feet.x = body.held_by_walls(x, &context.progress.arena);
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
    due.filter_map(|(cue, Cue(_, verb))| {
        let mut danger = Hazard::shape(verb, &then, fighter, &context.rules)?;
        danger.delay += next - now;
        if matches!(danger.form, HazardKind::Swing | HazardKind::Flames) {
            danger.velocity = velocity;
        }
        Some(Warning {
            blow: BlowId { owner: fighter.serial, act: fighter.act, cue },
            is_placed: stands_there && danger.form != HazardKind::Eruption,
            danger,
            age: now - last,
            left: next - now,
        })
    })
    .collect()
}
