//! An ordinary foe in a stage: it patrols or lies in wait at its post, until it notices a hero.
//!
//! Invariant: it begins no attack from off screen, and never walks far from its post.

use super::FoeRow;
use crate::action::Activity;
use crate::action::context::Context;
use crate::action::stage::sight;
use crate::base::{Facing, Length, Point, Rect, Ticks};
use crate::content::{Faculty, Stat};

/// How far from its post it will follow her.
const LEASH: Length = Length::units(220);
/// The percent of its walking speed at which it patrols.
const STROLL_PERCENT: i32 = 60;
/// How far ahead it looks for a ledge, a wall or something that hurts.
const LOOK_AHEAD: Length = Length::units(3);
/// How long one that lay in wait takes to get up.
const WAKING: Ticks = 30;

#[derive(Clone, Copy, Debug)]
pub(in crate::action) struct Post {
    /// Its place among the arena's pieces.
    pub piece: usize,
    pub at: Point,
    pub is_lurking: bool,
    /// It is shut in a room with her, and comes for her from anywhere.
    pub is_in_wave: bool,
}

impl FoeRow<'_> {
    /// Whether a hero would see it begin an attack. Outside a stage the view takes in every foe.
    pub(super) fn is_on_screen(&self, hero: Rect, context: &Context) -> bool {
        let middle = context.progress.middle.unwrap_or(hero.feet());
        context.progress.stage.is_none() || sight(middle).overlaps(self.body.area())
    }

    /// Returns whether it is doing this, and so is not to close in and attack.
    pub(super) fn roam(&mut self, hero: Rect, context: &Context) -> bool {
        let is_on_screen = self.is_on_screen(hero, context);
        let Some(post) = &mut self.foe.post else { return !is_on_screen };
        let (roams, combatant) = (self.foe.kit.roams, &self.fighter.combatant);
        let (across, up) = (hero.feet().x - self.body.feet.x, hero.bottom - post.at.y);
        let is_near =
            across.abs() <= roams.notices.0.length() && up.abs() <= roams.notices.1.length();
        let is_provoked = post.is_in_wave || combatant.hp() < combatant.get(Stat::Hp);
        let notices = is_on_screen && (is_near || is_provoked);
        if post.is_lurking {
            post.is_lurking = !notices;
            self.foe.rest = WAKING;
            return true;
        }
        if notices {
            return false;
        }
        let astray = self.body.feet.x - post.at.x;
        let wants_to_turn = match post.is_in_wave {
            true => Facing::toward(Length::ZERO, across) == Some(self.body.facing.opposite()),
            false if roams.patrols.0 == 0 => return true,
            false => self.body.facing.forward(astray) >= roams.patrols.length(),
        };
        let is_in_wave = post.is_in_wave;
        if wants_to_turn || !(is_in_wave || self.can_walk_on(context)) {
            self.body.facing = self.body.facing.opposite();
            self.fighter.begin(Activity::Turning, Some(self.foe.kit.turn));
        } else if self.fighter.combatant.can(Faculty::Movement) && self.can_walk_on(context) {
            let speed = self.foe.current().walk.per_tick() * STROLL_PERCENT / 100;
            self.body.velocity.x = self.body.facing.forward(speed);
        }
        true
    }

    /// Whether the way that it faces is open to it.
    pub(super) fn can_walk_on(&self, context: &Context) -> bool {
        let Some(post) = &self.foe.post else { return true };
        let (terrain, mut ahead) = (&context.progress.terrain, self.body.clone());
        let step = ahead.facing.forward(LOOK_AHEAD);
        (post.is_in_wave || ahead.facing.forward(ahead.feet.x - post.at.x) < LEASH)
            && terrain.move_across(&mut ahead, step, self.foe.mover(self.fighter))
            && !terrain
                .pieces()
                .any(|(piece, state)| piece.harm().is_some() && state.area.overlaps(ahead.area()))
    }
}
