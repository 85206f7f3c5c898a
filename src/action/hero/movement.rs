//! Running, crouching, jumping, dashing and falling.

use super::{Agility, HeroRow, Support};
use crate::action::body::KinematicBody;
use crate::action::context::Context;
use crate::action::{Activity, Button, Happening, Input, MoveRole};
use crate::base::{Length, Point, count_down};
use crate::content::{Faculty, Habit, HeroMovement, Tuning};

/// The percent of her speed that water leaves her.
pub const SWIMMING_PERCENT: i32 = 55;

impl Agility {
    /// Ends a tick.
    pub fn age(&mut self, is_grounded: bool, tuning: &Tuning) {
        let has_footing = match self.support {
            Some(support) => support == Support::Ladder,
            None => is_grounded,
        };
        if has_footing {
            self.coyote = 1 + tuning.feel.coyote;
            self.renew();
        } else {
            count_down(&mut self.coyote);
        }
        self.wall = self.wall.and_then(|(side, left)| (left > 1).then(|| (side, left - 1)));
        [&mut self.jump_hold, &mut self.dash_cooldown, &mut self.knocked]
            .into_iter()
            .for_each(count_down);
    }

    /// Sends her up by something other than a jump.
    pub fn launch(&mut self, body: &mut KinematicBody, velocity: Point) {
        (body.velocity, body.grounded) = (velocity, false);
        (self.coyote, self.jump_hold, self.support) = (0, 0, None);
        self.renew();
    }

    /// Gives back all that she has used in the air.
    fn renew(&mut self) {
        (self.has_air_dash, self.has_second_jump) = (true, true);
        (self.wall, self.last_wall) = (None, None);
    }

    /// Changes her speed across toward `goal`, as fast as her grip allows.
    pub fn steer(&self, body: &mut KinematicBody, goal: Length, movement: &HeroMovement) {
        let grip = match (self.knocked, body.grounded) {
            (1.., _) => movement.knocked_grip,
            (0, true) => movement.ground_grip,
            (0, false) => movement.air_grip,
        };
        body.velocity.x = body.velocity.x.approach(goal, grip.per_tick());
    }

    /// Applies gravity, unless a held jump is still lifting her.
    pub fn fall(&mut self, body: &mut KinematicBody, holds_jump: bool, movement: &HeroMovement) {
        if !holds_jump || body.velocity.y <= Length::ZERO {
            self.jump_hold = 0;
        }
        if self.jump_hold == 0 {
            let floats = holds_jump && body.velocity.y.abs() < movement.apex.per_tick();
            let gravity = if floats { movement.apex_gravity } else { movement.gravity };
            let fastest = -movement.fastest_fall.per_tick();
            body.velocity.y = (body.velocity.y - gravity.per_tick()).max(fastest);
        }
    }
}

impl HeroRow<'_> {
    pub(super) fn dash(&mut self, context: &mut Context) {
        let is_ready = self.hero.agility.dash_cooldown == 0
            && self.hero.agility.has_air_dash
            && self.can(Faculty::Movement)
            && !self.is_swimming(context);
        if !(is_ready && self.can_cancel() && context.player(self.hero).buttons.take(Button::Dash))
        {
            return;
        }
        self.face_as_steered(context);
        let movement = &self.hero.kit.movement;
        self.fighter.begin(Activity::Dashing, Some(movement.dash_ticks));
        let speed = self.fighter.paced(movement.dash.per_tick(), &context.rules.tuning.action);
        self.body.velocity = Point::new(self.body.facing.forward(speed), Length::ZERO);
        self.hero.agility.dash_cooldown = movement.dash_ticks + movement.dash_cooldown;
        (self.hero.agility.has_air_dash, self.hero.agility.jump_hold, self.hero.agility.knocked) =
            (false, 0, 0);
        context.note_habit(self.hero, Habit::Dashing);
        self.announce(Happening::Dashed, context);
    }

    /// A dash that runs its course leaves no slide, so its length can be judged.
    pub(super) fn come_out_of_dash(&mut self) {
        let run = self.hero.kit.movement.run.per_tick();
        self.body.velocity.x = self.body.velocity.x.clamp(-run, run);
    }

    pub(super) fn jump(&mut self, context: &mut Context) {
        let (agility, movement) = (self.hero.agility, &self.hero.kit.movement);
        let has_footing =
            (self.body.grounded || agility.coyote > 0) && agility.support != Some(Support::Water);
        let rules = (movement, &*context.rules.tuning);
        let air_jump = agility.air_jump(self.body, &context.progress.terrain, rules);
        if !((has_footing || air_jump.is_some())
            && self.can(Faculty::Movement)
            && self.can_cancel()
            && context.player(self.hero).buttons.take(Button::Jump))
        {
            return;
        }
        self.fighter.go_free();
        if let Some(jump) = air_jump {
            self.hero.agility.jump_in_air(jump, self.body, &self.hero.kit.movement);
            return self.announce(Happening::JumpedInAir(jump), context);
        }
        let drops = context.buttons(self.hero).is_aimed(Button::Jump, Button::Down)
            && (agility.support.is_some() || context.progress.terrain.drop_through(self.body));
        (self.body.grounded, self.hero.agility.coyote) = (false, 0);
        self.hero.agility.support = None;
        if !drops {
            context.note_habit(self.hero, Habit::Jumping);
            self.body.velocity.y = self.hero.kit.movement.jump.per_tick();
            self.hero.agility.jump_hold = self.hero.kit.movement.jump_hold;
            self.announce(Happening::Jumped, context);
        }
    }

    /// It pushes for as long as she touches it, so she always rises as far above its top.
    pub(super) fn spring(&mut self, context: &mut Context) {
        let Some(speed) = context.progress.terrain.spring_at(self.body.area()) else { return };
        if matches!(self.fighter.activity, Activity::Dashing) {
            self.fighter.go_free();
            self.come_out_of_dash();
        }
        if self.body.velocity.y < speed * 3 / 4 {
            self.announce(Happening::Bounced, context);
        }
        self.launch(Point::new(self.body.velocity.x, speed));
    }

    /// Returns whether a ladder or the water holds her. She can strike and guard from a ladder.
    pub(super) fn climb_or_dive(&mut self, context: &mut Context) -> bool {
        let (terrain, was) = (&context.progress.terrain, self.hero.agility.support);
        let held = match self.fighter.activity {
            _ if !(terrain.has_pieces() && self.can(Faculty::Movement)) => None,
            Activity::Free | Activity::Crouching => Some(context.buttons(self.hero).held()),
            Activity::Guarding | Activity::Performing(_) => Some(Input::NONE),
            _ => None,
        };
        let Some(held) = held.filter(|_| self.hero.held.is_none()) else {
            self.hero.agility.support = None;
            return false;
        };
        if !self.hero.agility.climb_or_dive(self.body, terrain, &self.hero.kit.movement, held) {
            return false;
        }
        if matches!(self.fighter.activity, Activity::Crouching) {
            self.fighter.go_free();
        }
        self.body.facing = held.direction().unwrap_or(self.body.facing);
        if was.is_none() && self.hero.agility.support == Some(Support::Water) {
            self.announce(Happening::Dived, context);
        }
        true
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
        let speed = if self.is_swimming(context) { speed * SWIMMING_PERCENT / 100 } else { speed };
        let goal = direction.map_or(Length::ZERO, |way| way.forward(speed));
        self.hero.agility.steer(self.body, goal, movement);
    }

    pub(super) fn fall(&mut self, context: &Context) {
        if !matches!(self.fighter.activity, Activity::Dashing) {
            let holds_jump = context.buttons(self.hero).holds(Button::Jump);
            self.hero.agility.fall(self.body, holds_jump, &self.hero.kit.movement);
        }
        if matches!(self.fighter.activity, Activity::Free) && self.can(Faculty::Movement) {
            let (terrain, held) = (&context.progress.terrain, context.buttons(self.hero).held());
            self.hero.agility.slide(self.body, terrain, &self.hero.kit.movement, held);
        }
    }
}
