//! A bot's feel for its own hero: where the buttons that it has pressed will have taken her.
//!
//! It knows her moves and the terrain, and nothing of what any foe will do.

use std::collections::VecDeque;

use crate::action::{
    Activity, Agility, ArenaTerrain, Button, Input, KinematicBody, SWIMMING_PERCENT, Scene,
    Support, drag,
};
use crate::base::{Facing, Length, Point, Rect, Ticks, count_down};
use crate::bots::perception::button_for;
use crate::content::{Content, Faculty, Hero, Move, Tuning, Verb};

/// How far across, and up and down, a stage's terrain is held round her. Less is quicker.
pub(super) const AROUND: Point = Point::new(Length::units(260), Length::units(180));

/// What stays the same from one step of a forecast to the next.
pub(super) struct Physique<'a> {
    pub kit: &'a Hero,
    pub tuning: &'a Tuning,
    pub strike: &'a Move,
    can_move: bool,
}

impl<'a> Physique<'a> {
    pub fn new(kit: &'a Hero, content: &'a Content) -> Self {
        let strike = &content.skills[&kit.moves.string[0]].action;
        Self { kit, tuning: content.tuning(), strike, can_move: true }
    }

    pub fn of(scene: &'a Scene) -> Self {
        let hero = &scene.hero.fighter.combatant;
        Self { can_move: hero.can(Faculty::Movement), ..Self::new(&scene.hero.kit, hero.content()) }
    }

    /// The hitbox of her first strike, forward from the feet.
    pub fn reach(&self) -> Rect {
        let swing = self.strike.blows().find_map(|(_, verb, _)| verb.swing());
        swing.map_or(self.kit.size.standing(), |area| area.rect())
    }
}

/// The input of the step that led to the scene that a bot sees, and of each since.
pub(super) struct InputHistory(VecDeque<Input>);

impl InputHistory {
    pub fn new(reaction: Ticks) -> Self {
        Self(vec![Input::NONE; reaction as usize + 1].into())
    }

    pub fn push(&mut self, input: Input) {
        self.0.pop_front();
        self.0.push_back(input);
    }

    /// The hero as she must be by now.
    pub fn feel(&self, scene: &Scene, physique: &Physique<'_>) -> BodyModel {
        let mut model = BodyModel::of(scene, self.0[0]);
        let since = self.0.iter().skip(1 + scene.hit_stop as usize);
        since.for_each(|&input| model.step(input, physique));
        model.last = self.0.back().copied().unwrap_or_default();
        model
    }
}

#[derive(Clone)]
pub(super) struct BodyModel {
    pub body: KinematicBody,
    pub terrain: ArenaTerrain,
    pub agility: Agility,
    pub last: Input,
    pub dash_left: Ticks,
    /// While this runs no press acts.
    pub busy: Ticks,
    /// While this runs she does not walk, though she can jump or dash.
    pub rooted: Ticks,
    /// A foe's pull: its x, its speed, and the ticks left.
    pub pull: (Length, Length, Ticks),
    /// The steps until a strike from the ground meets the terrain.
    swings_in: Option<Ticks>,
}

impl BodyModel {
    /// With nothing pressed, and nothing under way.
    pub fn idle(body: KinematicBody, agility: Agility, terrain: ArenaTerrain) -> Self {
        let (last, dash_left, busy, rooted, pull, swings_in) = Default::default();
        Self { body, terrain, agility, last, dash_left, busy, rooted, pull, swings_in }
    }

    /// As the scene shows her. `last` is the input of the step that led to it.
    pub fn of(scene: &Scene, last: Input) -> Self {
        let hero = &scene.hero.fighter;
        let left = hero.lasts.unwrap_or(0).saturating_sub(hero.elapsed);
        let (dash_left, busy, rooted) = match &hero.activity {
            Activity::Dashing => (left, 0, 0),
            Activity::Performing(active) => {
                (0, active.skill.action.recovery_start().saturating_sub(hero.elapsed), left)
            }
            Activity::Hurt => (0, left, 0),
            Activity::Down | Activity::Stunned => (0, left.max(30), left.max(30)),
            _ => (0, 0, 0),
        };
        let pullers = scene.foes().filter(|foe| foe.quarry == scene.hero.player);
        let mut pulls = pullers.flat_map(|foe| {
            foe.fighter.verbs().filter_map(|(age, verb)| match verb {
                Verb::Pull { speed, ticks } => {
                    Some((foe.fighter.feet.x, speed.per_tick(), ticks - age))
                }
                _ => None,
            })
        });
        Self {
            body: KinematicBody {
                feet: hero.feet,
                velocity: hero.velocity,
                facing: hero.facing,
                grounded: hero.grounded,
                shape: scene.hero.kit.size.standing(),
            },
            terrain: scene.terrain.around(hero.feet, AROUND),
            swings_in: None,
            agility: scene.hero.agility,
            pull: pulls.next().unwrap_or_default(),
            last,
            dash_left,
            busy,
            rooted,
        }
    }

    pub fn is_swimming(&self) -> bool {
        self.terrain.is_in_water(self.body.area())
    }

    pub fn can_dash(&self) -> bool {
        let is_ready = self.agility.dash_cooldown == 0 && self.agility.has_air_dash;
        is_ready && self.busy <= 1 && !self.last.holds(Button::Dash) && !self.is_swimming()
    }

    pub fn can_jump(&self) -> bool {
        (self.body.grounded || self.agility.coyote > 0)
            && self.agility.support != Some(Support::Water)
            && self.busy <= 1
            && !self.last.holds(Button::Jump)
    }

    pub fn step(&mut self, input: Input, physique: &Physique<'_>) {
        let Physique { kit, tuning, strike, can_move } = *physique;
        let (movement, last) = (&kit.movement, self.last);
        let pressed = |button| input.holds(button) && !last.holds(button);
        let way =
            [Facing::Left, Facing::Right].into_iter().find(|&way| input.holds(button_for(way)));
        let is_ready = self.busy <= 1 && can_move;
        let (run, can_dash, can_jump) = (movement.run.per_tick(), self.can_dash(), self.can_jump());
        if self.terrain.has_pieces() {
            self.terrain.advance(1);
            self.terrain.carry(&mut self.body, self.agility.mover(tuning));
        }
        if self.dash_left == 1 {
            self.body.velocity.x = self.body.velocity.x.clamp(-run, run);
        }
        [&mut self.dash_left, &mut self.busy, &mut self.rooted, &mut self.pull.2]
            .into_iter()
            .for_each(count_down);
        let Self { body, agility, .. } = self;
        if self.busy == 0 && (self.rooted == 0 || input != last) {
            body.facing = way.filter(|_| self.dash_left == 0).unwrap_or(body.facing);
        }
        if self.busy == 0 && input.holds(Button::Guard) {
            (self.rooted, self.dash_left) = (self.rooted.max(2), 0);
        }
        if pressed(Button::Dash) && can_dash && can_move {
            (self.dash_left, self.rooted) = (movement.dash_ticks, 0);
            body.velocity = Point::new(body.facing.forward(movement.dash.per_tick()), Length::ZERO);
            agility.dash_cooldown = movement.dash_ticks + movement.dash_cooldown;
            (agility.has_air_dash, agility.jump_hold, agility.knocked) = (false, 0, 0);
        } else if pressed(Button::Jump) && can_jump && can_move {
            let lets_go = agility.support.take().is_some();
            if !(input.holds(Button::Down) && (lets_go || self.terrain.drop_through(body))) {
                (body.velocity.y, agility.jump_hold) =
                    (movement.jump.per_tick(), movement.jump_hold);
            }
            (body.grounded, agility.coyote, self.dash_left, self.rooted) = (false, 0, 0, 0);
        } else if pressed(Button::Jump)
            && is_ready
            && let Some(jump) = agility.air_jump(body, &self.terrain, (movement, tuning))
        {
            agility.jump_in_air(jump, body, movement);
            (self.dash_left, self.rooted) = (0, 0);
        }
        if [Button::Attack, Button::Skill, Button::Special].into_iter().any(pressed)
            && self.busy == 0
        {
            (self.busy, self.rooted, self.dash_left) =
                (strike.recovery_start(), strike.length(), 0);
            self.swings_in = body.grounded.then_some(strike.windup);
        }
        if self.dash_left > 0 {
            agility.support = None;
        }
        let held = if self.rooted == 0 { input } else { Input::NONE };
        if self.dash_left == 0 && !agility.climb_or_dive(body, &self.terrain, movement, held) {
            let speed = if self.terrain.is_in_water(body.area()) {
                run * SWIMMING_PERCENT / 100
            } else {
                run
            };
            let way = way.filter(|_| can_move && (self.rooted == 0 || !body.grounded));
            agility.steer(body, way.map_or(Length::ZERO, |way| way.forward(speed)), movement);
            agility.fall(body, input.holds(Button::Jump), movement);
            agility.slide(body, &self.terrain, movement, held);
        }
        if let Some(speed) = self.terrain.spring_at(body.area()) {
            self.dash_left = 0;
            agility.launch(body, Point::new(body.velocity.x.clamp(-run, run), speed));
        }
        let (puller, speed, left) = self.pull;
        let drift = if left > 0 { drag(body.feet.x, puller, speed) } else { Length::ZERO };
        self.terrain.sweep(body, agility.mover(tuning), drift);
        self.terrain.bear(body);
        if self.swings_in == Some(0) {
            self.terrain.strike(physique.reach().placed(body.feet, body.facing));
        }
        self.swings_in = self.swings_in.and_then(|left| left.checked_sub(1));
        self.terrain.focus(body.feet);
        agility.age(body.grounded, tuning);
        self.last = input;
    }
}
