//! Where a foe goes between its moves: falling, hovering, walking up and turning, until it attacks.

use std::sync::Arc;

use super::picker::Situation;
use super::{FoeRow, FoeState, escort};
use crate::action::body::KinematicBody;
use crate::action::context::Context;
use crate::action::fighter::Fighter;
use crate::action::{Activity, ArenaTerrain, Mover, Routine};
use crate::base::{Facing, Length, Point, Rect};
use crate::content::{Faculty, Site};

impl FoeState {
    /// What it meets when it is not flying.
    pub fn on_foot(&self) -> Mover {
        Mover::Walker { perches: self.kit.perches }
    }

    /// What it meets now, unless it is on a trip.
    pub fn mover(&self, fighter: &Fighter) -> Mover {
        let is_in_control = matches!(
            fighter.activity,
            Activity::Free | Activity::Turning | Activity::Performing(_)
        );
        if is_in_control && self.current().hovers.0 > 0 { Mover::Flier } else { self.on_foot() }
    }

    /// Where its feet will be at `site`. A flier goes to a mark itself, and stays at that height.
    pub fn go_to(
        &mut self,
        site: &Site,
        body: &KinematicBody,
        target: Rect,
        terrain: &ArenaTerrain,
    ) -> Point {
        let point = site.point(body, target, terrain);
        let point = Point::new(body.held_by_walls(point.x, &terrain.arena), point.y);
        let hovers = self.current().hovers.length();
        if hovers == Length::ZERO {
            return terrain.footing_near(point, body.shape, self.on_foot()).unwrap_or(body.feet);
        }
        self.base = match terrain.mark(site, body.feet, target.feet()) {
            Some(mark) => mark.y - hovers,
            None => terrain.ground_under(target, Mover::GROUND).map_or(self.base, |(top, _)| top),
        };
        Point::new(point.x, self.base + hovers)
    }
}

impl FoeRow<'_> {
    /// Falls, or flies. Returns whether it is at the height that it attacks from.
    pub(super) fn hold_height(&mut self, context: &Context) -> bool {
        let (hovers, body) = (self.foe.current().hovers.length(), &mut *self.body);
        let (terrain, mover) = (&context.progress.terrain, self.foe.mover(self.fighter));
        let (height, climb) =
            (self.foe.base + hovers, context.rules.tuning.action.foe_climb.per_tick());
        body.velocity.y = match self.fighter.activity {
            _ if hovers == Length::ZERO => body.velocity.y - self.foe.kit.gravity.per_tick(),
            Activity::Free | Activity::Turning => (height - body.feet.y).clamp(-climb, climb),
            Activity::Performing(_) => Length::ZERO,
            _ if terrain.ground_under(body.area(), mover).is_none() => Length::ZERO,
            _ => body.velocity.y - self.foe.kit.gravity.per_tick(),
        };
        let is_blocked = || {
            terrain.buries(body.area().shifted(Point::new(Length::ZERO, body.velocity.y)), mover)
        };
        match hovers {
            Length::ZERO => body.grounded,
            _ => body.feet.y == height || (terrain.has_pieces() && is_blocked()),
        }
    }

    pub(super) fn close_in(
        &mut self,
        hero: Rect,
        has_just_turned: bool,
        company: &escort::Company,
        context: &mut Context,
    ) {
        let (kit, target) = (&self.foe.kit, hero.feet());
        let ground = self.foe.post.map_or(Length::ZERO, |post| post.at.y);
        let offset = Point::new(target.x - self.body.feet.x, target.y - ground);
        let phase = &kit.phases[self.foe.phase];
        let walks = offset.x.abs() > phase.walks_to.length()
            && self.fighter.combatant.can(Faculty::Movement);
        let (is_due, is_first) = match context.rules.routine() {
            Routine::Script { .. } => {
                let next = context.progress.acts.front();
                let is_next = next.is_some_and(|act| {
                    Some(act.mark) == self.foe.mark && act.not_before <= context.progress.ticks
                });
                (is_next, context.progress.ticks == 1)
            }
            _ => (!(walks && self.foe.picker.is_opening(phase) && self.foe.patience > 0), false),
        };
        let is_ready = self.foe.rest == 0 && is_due && company.lets_attack(self.fighter);
        let is_behind =
            Facing::toward(self.body.feet.x, target.x) == Some(self.body.facing.opposite());
        if is_behind && !(is_ready && (has_just_turned || is_first)) {
            self.body.facing = self.body.facing.opposite();
            self.fighter.begin(Activity::Turning, Some(kit.turn));
        } else if is_ready {
            self.body.velocity.x = Length::ZERO;
            if let Some(act) = context.progress.acts.pop_front() {
                if matches!(context.rules.routine(), Routine::Script { repeats: true, .. }) {
                    context.progress.acts.push_back(act.clone());
                }
                return self.perform(&act.skill, context);
            }
            let situation = Situation { offset, hero, own: self.body.area(), company };
            let kit = Arc::clone(kit);
            let phase = &kit.phases[self.foe.phase];
            match self.foe.picker.next(phase, &situation, &self.fighter.combatant, context) {
                Some(skill) => self.perform(skill, context),
                None => self.take_rest(context),
            }
        } else if walks && self.can_walk_on(context) {
            let speed = self.fighter.paced(phase.walk.per_tick(), &context.rules.tuning.action);
            self.body.velocity.x = self.body.facing.forward(speed);
        }
    }
}
