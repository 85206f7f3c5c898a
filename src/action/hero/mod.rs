//! The controller: what the buttons make each player's active hero do.
//!
//! Invariant: only a status takes her steering away for longer than one of her own moves.

mod attack;
mod bond;
mod grabbed;
mod guard;
mod movement;
mod party;
mod traversal;

use std::sync::Arc;

use hecs::Query;

use super::body::KinematicBody;
use super::context::Context;
use super::fighter::Fighter;
use super::{Activity, Happening};
use crate::action::world::Cast;
use crate::base::{Facing, Point, Ticks};
use crate::content::{self, Faculty, GuardTuning, Knockback, Tuning};
pub(super) use bond::answer_shield;
pub(super) use grabbed::{Hold, hold};
use guard::Guard;
pub use movement::SWIMMING_PERCENT;
pub(super) use party::{Bench, enter, join, leave};
pub use traversal::{AirJump, Support};

#[derive(Clone, Debug)]
pub(super) struct HeroState {
    /// The index of the player whose party she is in.
    pub player: usize,
    pub kit: Arc<content::Hero>,
    pub guard: Guard,
    pub agility: Agility,
    /// The grab that has her.
    pub held: Option<Hold>,
    /// The way that she is being pushed out of a body.
    pub escaping: Option<Facing>,
    /// The magic shield rose on this tick.
    pub has_raised_shield: bool,
}

/// What she can do with her body just now, all of which a player can feel.
#[derive(Clone, Copy, Debug)]
pub struct Agility {
    /// While this runs she can jump, with or without ground under her.
    pub coyote: Ticks,
    /// While this runs, holding jump keeps her rising at full speed.
    pub jump_hold: Ticks,
    pub dash_cooldown: Ticks,
    /// There is one dash between each touch of the ground and the next.
    pub has_air_dash: bool,
    /// While this runs she is being knocked back, and steers only weakly.
    pub knocked: Ticks,
    pub support: Option<Support>,
    pub has_second_jump: bool,
    /// The side of a wall that she can jump off, and for how much longer.
    pub wall: Option<(Facing, Ticks)>,
    /// The side of the last wall that she jumped off, since she was last on the ground.
    last_wall: Option<Facing>,
}

impl Agility {
    pub const FRESH: Self = Self {
        coyote: 0,
        jump_hold: 0,
        dash_cooldown: 0,
        has_air_dash: true,
        knocked: 0,
        support: None,
        has_second_jump: true,
        wall: None,
        last_wall: None,
    };
}

#[derive(Query)]
pub(super) struct HeroRow<'a> {
    pub body: &'a mut KinematicBody,
    pub fighter: &'a mut Fighter,
    pub hero: &'a mut HeroState,
}

pub(super) fn control(cast: &mut Cast<'_>, context: &mut Context) {
    (0..context.progress.playing).for_each(|player| control_hero(player, cast, context));
}

/// Where two presses compete for one tick, the earlier line here wins.
fn control_hero(player: usize, cast: &mut Cast<'_>, context: &mut Context) {
    let mut hero = cast.hero(player);
    let finished = hero.fighter.advance();
    if matches!(finished, Some(Activity::Dashing)) {
        hero.come_out_of_dash();
    }
    party::tag(player, cast, context, matches!(finished, Some(Activity::Down)));
    let mut hero = cast.hero(player);
    let act = hero.fighter.act;
    hero.guard(context);
    for attempt in [HeroRow::dash, HeroRow::jump, HeroRow::attack] {
        if hero.fighter.act == act || hero.is_unoccupied() {
            attempt(&mut hero, context);
        }
    }
    hero.crouch(context);
    if !hero.climb_or_dive(context) && hero.hero.held.is_none() {
        hero.run(context);
        hero.fall(context);
        hero.spring(context);
    }
}

impl HeroState {
    fn new(player: usize, kit: Arc<content::Hero>, tuning: &GuardTuning) -> Self {
        Self {
            player,
            kit,
            guard: Guard::new(tuning),
            agility: Agility::FRESH,
            held: None,
            escaping: None,
            has_raised_shield: false,
        }
    }

    pub fn age(&mut self, body: &KinematicBody, tuning: &Tuning) {
        self.agility.age(body.grounded, tuning);
        self.guard.age(&tuning.guard);
    }
}

impl HeroRow<'_> {
    pub fn knock(&mut self, away: Facing, knockback: Knockback, percent: i32) {
        let across = away.forward(knockback.away.per_tick() * percent / 100);
        self.body.velocity.x = across;
        if knockback.up.0 > 0 {
            self.launch(Point::new(across, knockback.up.per_tick() * percent.min(100) / 100));
        }
        self.hero.agility.knocked = knockback.ticks;
    }

    pub fn launch(&mut self, velocity: Point) {
        self.hero.agility.launch(self.body, velocity);
    }

    /// Springs off whatever the move that was her `act` has hit, and ends that move.
    pub fn bounce(&mut self, act: u32) {
        self.launch(Point::new(self.body.velocity.x, self.hero.kit.movement.bounce.per_tick()));
        if self.fighter.act == act {
            self.fighter.go_free();
        }
    }

    /// After being put back on the ground: nothing carries her on any more.
    pub fn recover_footing(&mut self) {
        (self.hero.agility.knocked, self.hero.agility.support, self.hero.held) = (0, None, None);
        if matches!(self.fighter.activity, Activity::Dashing | Activity::Performing(_)) {
            self.fighter.go_free();
        }
    }

    fn is_swimming(&self, context: &Context) -> bool {
        context.progress.terrain.is_in_water(self.body.area())
    }

    fn drink_elixir(&mut self, context: &mut Context) {
        context.progress.elixirs -= 1;
        self.get_up(context.rules.tuning.action.elixir_hp_percent, Happening::Revived, context);
    }

    /// With this `percent` of her HP, and at the cost of the Revive Bonus.
    pub fn get_up(&mut self, percent: i32, how: Happening, context: &mut Context) {
        let tuning = &context.rules.tuning;
        self.fighter.combatant.revive(percent);
        self.fighter.raise_barrier(tuning.action.elixir_barrier);
        self.hero.guard = Guard::new(&tuning.guard);
        context.player(self.hero).tally.revives += 1;
        self.announce(how, context);
    }

    pub fn announce(&self, what: Happening, context: &mut Context) {
        context.announce_of(Some(self.hero), what, self.body.feet, self.body.facing);
    }

    /// Doing nothing that a press has to wait for or cancel.
    fn is_unoccupied(&self) -> bool {
        match self.fighter.activity {
            Activity::Free | Activity::Crouching => true,
            // Nothing else may start on the tick on which the guard went up.
            Activity::Guarding => !self.hero.guard.has_just_risen(),
            _ => false,
        }
    }

    /// Guard, dash and jump cut short a dash or a move's recovery.
    fn can_cancel(&self) -> bool {
        self.is_unoccupied()
            || matches!(self.fighter.activity, Activity::Dashing)
            || self.fighter.recovering_for().is_some()
    }

    fn can(&self, faculty: Faculty) -> bool {
        self.fighter.combatant.can(faculty)
    }

    fn face_as_steered(&mut self, context: &Context) {
        self.body.facing = context.buttons(self.hero).direction().unwrap_or(self.body.facing);
    }
}
