//! Everything that can hit: a swing's hitbox, a shot, an eruption, a burning body.
//!
//! Invariant: the shape that a warning shows is worked out by the code that makes the hazard, so
//! the two cannot differ.

use std::sync::Arc;

use hecs::{Entity, World};

use super::body::KinematicBody;
use super::context::{Context, FightRules, Serial};
use super::fighter::Fighter;
use super::{Happening, MoveRole, Side};
use crate::base::{Facing, Length, Point, Rect, Ticks};
use crate::content::presentation::look::Look;
use crate::content::{Aim, Blow, Id, Skill, Threat, Verb};

/// A shot that has met nothing by then is gone.
const LONGEST_FLIGHT: Ticks = 600;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HazardKind {
    /// Stays with its owner, and hits each target once.
    Swing,
    Shot,
    Eruption,
    /// Stays with its owner, and hurts whenever it touches.
    Flames,
}

/// Where something hurts, when, and how it moves: what a player can read off the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Danger {
    pub form: HazardKind,
    pub threat: Threat,
    pub area: Rect,
    /// For each tick, once it is live.
    pub velocity: Point,
    pub gravity: Length,
    /// Ticks until it is live.
    pub delay: Ticks,
    /// Ticks for which it is live from then on.
    pub ticks: Ticks,
}

impl Danger {
    /// Predictions look at most this many ticks ahead.
    pub const FORESIGHT: Ticks = 120;

    /// The ticks until it first touches someone who stays in `area`.
    pub fn arrival(&self, area: Rect) -> Option<Ticks> {
        let (mut place, mut velocity) = (self.area, self.velocity);
        for tick in 0..self.ticks.min(Self::FORESIGHT) {
            if place.overlaps(area) {
                return Some(self.delay + tick);
            }
            velocity.y += -self.gravity;
            place = place.shifted(velocity);
            if velocity == Point::ZERO
                || (self.form == HazardKind::Shot && place.bottom < Length::ZERO)
            {
                break;
            }
        }
        None
    }
}

/// Names one blow of one performance, from its warning until it is gone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BlowId {
    pub owner: Serial,
    pub(super) act: u32,
    pub(super) cue: usize,
}

#[derive(Clone, Debug)]
pub struct HazardView {
    pub serial: Serial,
    pub blow: BlowId,
    pub side: Side,
    pub role: MoveRole,
    pub look: Id<Look>,
    pub danger: Danger,
    pub facing: Facing,
    /// Ticks since it appeared.
    pub age: Ticks,
    /// Empowered, or reflected.
    pub charged: bool,
    /// It has met its target, and cannot again.
    pub spent: bool,
}

#[derive(Clone, Debug)]
pub(super) struct Hazard {
    pub serial: Serial,
    pub id: BlowId,
    /// Whose hit it is: its owner's, until it is reflected.
    pub dealer: Serial,
    pub side: Side,
    pub skill: Arc<Skill>,
    pub role: MoveRole,
    pub danger: Danger,
    pub facing: Facing,
    pub age: Ticks,
    pub empowered: bool,
    /// It now belongs to the other side, and homes on its owner.
    pub reflected: bool,
    pub struck: Vec<Serial>,
}

impl Hazard {
    /// What `verb` would let loose from where the fighter stands now, if it is a blow.
    pub fn shape(
        verb: &Verb,
        body: &KinematicBody,
        fighter: &Fighter,
        rules: &FightRules,
    ) -> Option<Danger> {
        let (threat, target) = (verb.blow()?.threat, fighter.aim(body));
        let still = |form, area, delay, ticks| Danger {
            form,
            threat,
            area,
            velocity: Point::ZERO,
            gravity: Length::ZERO,
            delay,
            ticks,
        };
        Some(match *verb {
            Verb::Strike { area, ticks, .. } => {
                still(HazardKind::Swing, area.rect().placed(body.feet, body.facing), 0, ticks)
            }
            Verb::Ignite { ticks, .. } => still(HazardKind::Flames, body.area(), 0, ticks),
            Verb::Erupt { at, size, delay, ticks, .. } => {
                let floor = Point::new(fighter.site(at, body), Length::ZERO);
                still(HazardKind::Eruption, size.standing().shifted(floor), delay, ticks)
            }
            Verb::Shoot { from, size, aim, .. } => {
                let area = size.centred().shifted(from.point()).placed(body.feet, body.facing);
                let (velocity, gravity) =
                    flight(aim, target.centre() - area.centre(), body.facing, rules);
                Danger { velocity, gravity, ..still(HazardKind::Shot, area, 0, LONGEST_FLIGHT) }
            }
            _ => return None,
        })
    }

    /// Lets loose the skill's `cue`, if it is a blow, and announces it.
    pub fn release(
        (skill, cue): (&Arc<Skill>, usize),
        role: MoveRole,
        (body, fighter): (&KinematicBody, &Fighter),
        context: &mut Context,
    ) -> Option<Self> {
        let danger = Self::shape(&skill.action.cues[cue].1, body, fighter, &context.rules)?;
        let hazard = Self {
            serial: context.next_serial(),
            id: BlowId { owner: fighter.serial, act: fighter.act, cue },
            dealer: fighter.serial,
            side: fighter.fights_for(),
            skill: Arc::clone(skill),
            role,
            facing: Facing::toward(Length::ZERO, danger.velocity.x).unwrap_or(body.facing),
            danger,
            age: 0,
            empowered: role.is_normal_strike()
                && fighter.performance().is_some_and(|active| active.empowered),
            reflected: false,
            struck: Vec::new(),
        };
        context.announce(Happening::HazardBegan(hazard.view()), danger.area.centre(), body.facing);
        Some(hazard)
    }

    fn verb(&self) -> &Verb {
        &self.skill.action.cues[self.id.cue].1
    }

    pub fn blow(&self) -> &Blow {
        self.verb().blow().expect("a hazard's cue is a blow")
    }

    pub fn view(&self) -> HazardView {
        HazardView {
            serial: self.serial,
            blow: self.id,
            side: self.side,
            role: self.role,
            look: self.blow().look.clone(),
            danger: self.danger,
            facing: self.facing,
            age: self.age,
            charged: self.empowered || self.reflected,
            spent: !self.struck.is_empty(),
        }
    }

    /// On a tag, passes `outgoing`'s shots and eruptions to `incoming`. Swings are not passed on.
    pub fn hand_over(&mut self, outgoing: Serial, incoming: Serial) {
        if self.dealer == outgoing
            && matches!(self.danger.form, HazardKind::Shot | HazardKind::Eruption)
        {
            self.dealer = incoming;
            self.id.owner = if self.reflected { self.id.owner } else { incoming };
        }
    }

    pub fn send_back(&mut self, by: &Fighter) {
        (self.dealer, self.side) = (by.serial, by.fights_for());
        (self.reflected, self.facing) = (true, self.facing.opposite());
        (self.danger.gravity, self.danger.ticks) = (Length::ZERO, LONGEST_FLIGHT);
        self.struck.clear();
    }

    /// Returns whether it is still there.
    fn advance(&mut self, body: &KinematicBody, owner: &Fighter, context: &Context) -> bool {
        self.age += 1;
        if !self.reflected {
            self.side = owner.fights_for();
        }
        if self.role == MoveRole::Contact {
            (self.facing, self.danger.area, self.danger.ticks) =
                (body.facing, body.area(), LONGEST_FLIGHT);
            return owner.is_on_its_feet();
        }
        if self.danger.delay > 0 {
            self.danger.delay -= 1;
            return true;
        }
        self.danger.ticks = self.danger.ticks.saturating_sub(1);
        let is_there = match self.danger.form {
            HazardKind::Swing | HazardKind::Flames => {
                self.facing = body.facing;
                self.danger.velocity = body.velocity;
                self.danger.area = match self.verb() {
                    Verb::Strike { area, .. } => area.rect().placed(body.feet, body.facing),
                    _ => body.area(),
                };
                owner.act == self.id.act
            }
            HazardKind::Shot if self.reflected && !owner.is_present() => false,
            HazardKind::Shot => self.fly(owner.hurt_box.shifted(body.feet), context),
            HazardKind::Eruption => true,
        };
        is_there && self.danger.ticks > 0
    }

    fn fly(&mut self, owner: Rect, context: &Context) -> bool {
        let danger = &mut self.danger;
        if self.reflected {
            let speed = context.rules.tuning.guard.reflect_speed.per_tick();
            danger.velocity = (owner.centre() - danger.area.centre()).with_magnitude(speed);
        }
        danger.velocity.y += -danger.gravity;
        danger.area = danger.area.shifted(danger.velocity);
        let is_in_play = danger.area.bottom >= Length::ZERO
            && danger.area.bottom < Length::units(crate::content::FARTHEST)
            && context.progress.arena.walls.contains(danger.area.centre().x);
        is_in_play || self.reflected
    }
}

/// A shot's first velocity and its gravity. `offset` runs from the muzzle to the target.
fn flight(aim: Aim, offset: Point, facing: Facing, rules: &FightRules) -> (Point, Length) {
    match aim {
        Aim::Straight(speed) => {
            (Point::new(facing.forward(speed.per_tick()), Length::ZERO), Length::ZERO)
        }
        Aim::Aimed(speed) => (offset.with_magnitude(speed.per_tick()), Length::ZERO),
        Aim::Lobbed(ticks) => {
            let (gravity, ticks) = (rules.tuning.action.lob_gravity.per_tick(), ticks as i32);
            (Point::new(offset.x / ticks, offset.y / ticks + gravity * (ticks + 1) / 2), gravity)
        }
    }
}

pub(super) fn in_order(world: &World) -> Vec<Entity> {
    let mut all: Vec<_> = world
        .query::<(Entity, &Hazard)>()
        .iter()
        .map(|(entity, hazard)| (hazard.serial, entity))
        .collect();
    all.sort_by_key(|&(serial, _)| serial);
    all.into_iter().map(|(_, entity)| entity).collect()
}

pub(super) fn advance(world: &mut World, context: &Context) {
    let mut ended = Vec::new();
    let mut fighters = world.query::<(&KinematicBody, &Fighter)>();
    for hazard in &mut world.query::<&mut Hazard>() {
        let owner = fighters.iter().find(|(_, fighter)| fighter.serial == hazard.id.owner);
        if !owner.is_some_and(|(body, owner)| hazard.advance(body, owner, context)) {
            ended.push(hazard.serial);
        }
    }
    drop(fighters);
    if !ended.is_empty() {
        clear(world, |hazard| ended.contains(&hazard.serial));
    }
}

/// Removes the hazards that `is_over` picks.
pub(super) fn clear(world: &mut World, is_over: impl Fn(&Hazard) -> bool) {
    let hazards = world.query_mut::<(Entity, &Hazard)>().into_iter();
    let over: Vec<_> =
        hazards.filter(|(_, hazard)| is_over(hazard)).map(|(entity, _)| entity).collect();
    for entity in over {
        _ = world.despawn(entity);
    }
}
