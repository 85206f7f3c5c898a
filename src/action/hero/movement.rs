//! Running, crouching, jumping, dashing and falling.

use super::HeroRow;
use crate::action::context::Context;
use crate::action::{Activity, Button, Happening, MoveRole};
use crate::base::{Length, Point};
use crate::content::Faculty;

impl HeroRow<'_> {
    pub(super) fn dash(&mut self, context: &mut Context) {
        let is_ready =
            self.hero.dash_cooldown == 0 && self.hero.has_air_dash && self.can(Faculty::Movement);
        if !(is_ready && self.can_cancel() && context.player(self.hero).buttons.take(Button::Dash))
        {
            return;
        }
        self.face_as_steered(context);
        let movement = &self.hero.kit.movement;
        self.fighter.begin(Activity::Dashing, Some(movement.dash_ticks));
        let speed = self.fighter.paced(movement.dash.per_tick(), &context.rules.tuning.action);
        self.body.velocity = Point::new(self.body.facing.forward(speed), Length::ZERO);
        self.hero.dash_cooldown = movement.dash_ticks + movement.dash_cooldown;
        (self.hero.has_air_dash, self.hero.jump_hold, self.hero.knocked) = (false, 0, 0);
        self.announce(Happening::Dashed, context);
    }

    /// A dash that runs its course leaves no slide, so its length can be judged.
    pub(super) fn come_out_of_dash(&mut self) {
        let run = self.hero.kit.movement.run.per_tick();
        self.body.velocity.x = self.body.velocity.x.clamp(-run, run);
    }

    pub(super) fn jump(&mut self, context: &mut Context) {
        let has_footing =
            (self.body.grounded || self.hero.coyote > 0) && self.can(Faculty::Movement);
        if !(has_footing
            && self.can_cancel()
            && context.player(self.hero).buttons.take(Button::Jump))
        {
            return;
        }
        let drops = context.buttons(self.hero).is_aimed(Button::Jump, Button::Down)
            && self.body.is_on_thin_platform(&context.progress.arena);
        self.fighter.go_free();
        (self.body.grounded, self.hero.coyote) = (false, 0);
        if drops {
            self.body.feet.y += Length::from_steps(-1);
        } else {
            self.body.velocity.y = self.hero.kit.movement.jump.per_tick();
            self.hero.jump_hold = self.hero.kit.movement.jump_hold;
            self.announce(Happening::Jumped, context);
        }
    }

    pub(super) fn crouch(&mut self, context: &Context) {
        let wants_to = self.body.grounded && context.buttons(self.hero).holds(Button::Down);
        match self.fighter.activity {
            Activity::Free if wants_to => self.fighter.begin(Activity::Crouching, None),
            Activity::Crouching if !wants_to => self.fighter.go_free(),
            _ => {}
        }
        let is_low = matches!(self.fighter.activity, Activity::Crouching)
            || self
                .fighter
                .performance()
                .is_some_and(|active| active.role == MoveRole::CrouchStrike);
        self.fighter.hurt_box.top =
            if is_low { self.hero.kit.crouch_height.length() } else { self.body.shape.top };
    }

    pub(super) fn run(&mut self, context: &Context) {
        let steers = match self.fighter.activity {
            Activity::Dashing => return,
            _ if !self.can(Faculty::Movement) => false,
            Activity::Free | Activity::Hurt => true,
            Activity::Down => false,
            // She cannot stop attacking, so her attacks must not root her.
            Activity::Performing(_) if self.fighter.combatant.is_frenzied() => true,
            _ => !self.body.grounded,
        };
        if matches!(
            self.fighter.activity,
            Activity::Free | Activity::Crouching | Activity::Guarding
        ) {
            self.face_as_steered(context);
        }
        let movement = &self.hero.kit.movement;
        let direction = context.buttons(self.hero).direction().filter(|_| steers);
        let speed = self.fighter.paced(movement.run.per_tick(), &context.rules.tuning.action);
        let goal = direction.map_or(Length::ZERO, |way| way.forward(speed));
        let grip = match (self.hero.knocked, self.body.grounded) {
            (1.., _) => movement.knocked_grip,
            (0, true) => movement.ground_grip,
            (0, false) => movement.air_grip,
        };
        self.body.velocity.x = self.body.velocity.x.approach(goal, grip.per_tick());
    }

    pub(super) fn fall(&mut self, context: &Context) {
        let holds_jump = context.buttons(self.hero).holds(Button::Jump);
        if !holds_jump || self.body.velocity.y <= Length::ZERO {
            self.hero.jump_hold = 0;
        }
        if self.hero.jump_hold > 0 || matches!(self.fighter.activity, Activity::Dashing) {
            return;
        }
        let movement = &self.hero.kit.movement;
        let floats = holds_jump && self.body.velocity.y.abs() < movement.apex.per_tick();
        let gravity = if floats { movement.apex_gravity } else { movement.gravity };
        let fastest = -movement.fastest_fall.per_tick();
        self.body.velocity.y = (self.body.velocity.y - gravity.per_tick()).max(fastest);
    }
}
