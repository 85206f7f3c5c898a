//! Carries out a move's cues, for heroes and foes alike.

use std::sync::Arc;

use hecs::World;

use super::body::KinematicBody;
use super::context::Context;
use super::fighter::{ActiveMove, Fighter, FighterRow};
use super::hazard::Hazard;
use super::{Activity, Happening, Side, warning};
use crate::base::{Facing, Length, Point, Ticks};
use crate::content::{Arena, Cue, Verb};

/// The share of its speed that a drive leaves behind as a short slide.
const SLIDE_DIVISOR: i32 = 3;

/// Applies the verbs that move a performer. They override whatever its controller asked for.
pub(super) fn steer(world: &mut World, context: &mut Context) {
    for FighterRow { body, fighter, .. } in world.query_mut::<FighterRow>() {
        let target = fighter.aim(body).centre().x;
        if let Activity::Performing(performance) = &mut fighter.activity {
            performance.steer(fighter.elapsed, body, target, &context.progress.arena);
        }
    }
}

impl ActiveMove {
    fn steer(&mut self, now: Ticks, body: &mut KinematicBody, target: Length, arena: &Arena) {
        let skill = Arc::clone(&self.skill);
        for Cue(at, verb) in &skill.action.cues {
            let Some(age) = now.checked_sub(*at) else { break };
            match *verb {
                Verb::Face if age == 0 => body.face(target),
                Verb::Drive { speed, ticks } if age <= ticks => {
                    self.halted &= age > 0;
                    let speed = if self.halted { Length::ZERO } else { speed.per_tick() };
                    let divisor = if age == ticks { SLIDE_DIVISOR } else { 1 };
                    body.velocity.x = body.facing.forward(speed / divisor);
                }
                Verb::Rise { speed, ticks } if age < ticks => body.velocity.y = speed.per_tick(),
                Verb::Leap { height, ticks, away } if age <= ticks => {
                    if age == 0 {
                        self.leap = Some((body.feet, landing(body, target, away.length(), arena)));
                    }
                    let Some((from, to)) = self.leap else { continue };
                    let next = along_arc(from, to, height.length(), ticks.min(age + 1), ticks);
                    body.velocity = next - body.feet;
                }
                _ => {}
            }
        }
    }
}

/// It keeps to its own side of `target`, unless the wall there leaves too little room.
fn landing(body: &KinematicBody, target: Length, away: Length, arena: &Arena) -> Length {
    let own = Facing::toward(target, body.feet.x).unwrap_or(body.facing.opposite());
    let [near, far] =
        [own, own.opposite()].map(|side| body.held_by_walls(target + side.forward(away), arena));
    if (near - target).abs() >= away * 3 / 4 { near } else { far }
}

/// Where a leap from `from` to the floor at `to` has come after `done` of its `ticks`.
fn along_arc(from: Point, to: Length, height: Length, done: Ticks, ticks: Ticks) -> Point {
    let (done, all) = (i64::from(done), i64::from(ticks));
    let part = |length: Length, over: i64, under: i64| {
        Length::from_steps((i64::from(length.steps()) * over / under) as i32)
    };
    let arch = part(height, 4 * done * (all - done), all * all);
    Point::new(from.x + part(to - from.x, done, all), part(from.y, all - done, all) + arch)
}

/// Lets loose the blows that are due on this tick, and sounds the warning for the next.
pub(super) fn release(world: &mut World, context: &mut Context) {
    let mut released = Vec::new();
    for FighterRow { body, fighter, .. } in Fighter::in_order(world) {
        if let Activity::Performing(ActiveMove { skill, .. }) = &fighter.activity
            && fighter.elapsed == skill.action.windup
        {
            let dice = &mut context.progress.rolls.effects;
            fighter.combatant.affect_self(skill, Some(&skill.action.doses), &mut || dice.roll());
        }
        let Some(performance) = fighter.performance() else { continue };
        let cues = performance.skill.action.cues.iter().enumerate();
        for (cue, _) in cues.filter(|(_, Cue(at, _))| *at == fighter.elapsed) {
            let blow = (&performance.skill, cue);
            released.extend(Hazard::release(blow, performance.role, (body, fighter), context));
        }
        if fighter.side == Side::Foes
            && fighter.fights_for() == Side::Foes
            && let Some(threat) = warning::starting(performance, fighter.elapsed)
        {
            context.announce_on(Happening::Warned(threat), body);
        }
    }
    world.extend(released.into_iter().map(|hazard| (hazard,)));
}
