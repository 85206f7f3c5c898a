//! Everything that can hit: a swing's hitbox, a shot, a beam, an eruption, a burning body.

use std::sync::Arc;

use super::aiming::{self, LONGEST_FLIGHT};
use super::body::KinematicBody;
use super::context::{Context, Serial};
use super::danger::{Course, Danger, HazardKind};
use super::fighter::Fighter;
use super::world::Cast;
use super::{Happening, MoveRole, Side};
use crate::base::{Facing, Length, Rect, Ticks};
use crate::content::presentation::look::Look;
use crate::content::{Blow, Id, Skill, Threat, Verb};

/// How long a beam shines back from a mirror.
const GLINT: Ticks = 20;

/// Names one blow of one performance, from its warning until it is gone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BlowId {
    pub owner: Serial,
    pub(super) act: u32,
    pub(super) cue: usize,
    /// Which shot of a fan it is.
    pub(super) part: usize,
}

impl BlowId {
    /// Whether the two are of one performance.
    pub fn is_with(self, other: Self) -> bool {
        (self.owner, self.act) == (other.owner, other.act)
    }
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
    /// Lets loose the skill's `cue`, if it is a blow, and announces it.
    pub fn release(
        (skill, cue): (&Arc<Skill>, usize),
        role: MoveRole,
        (body, fighter): (&KinematicBody, &Fighter),
        context: &mut Context,
    ) -> Vec<Self> {
        let verb = &skill.action.cues[cue].1;
        if matches!(verb, Verb::Feint { .. }) {
            context.announce_on(Happening::Feinted, body);
            return Vec::new();
        }
        let dangers = aiming::dangers(verb, body, fighter, context).into_iter().enumerate();
        let hazards = Vec::from_iter(dangers.map(|(part, danger)| Self {
            serial: context.next_serial(),
            id: BlowId { owner: fighter.serial, act: fighter.act, cue, part },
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
        }));
        if let Some(first) = hazards.first() {
            let began = Happening::HazardBegan(first.view());
            context.announce(began, first.danger.area.centre(), body.facing);
        }
        hazards
    }

    /// The blow of a piece of terrain, for the one tick on which it meets a hero. It is no entity.
    pub fn of_ground(skill: Arc<Skill>, area: Rect, boss: &Fighter) -> Self {
        Self {
            serial: boss.serial,
            // No performance has this number, so the ground sets off no follow-up.
            id: BlowId { owner: boss.serial, act: u32::MAX, cue: 0, part: 0 },
            dealer: boss.serial,
            side: Side::Foes,
            skill,
            role: MoveRole::Contact,
            danger: Danger::still(HazardKind::Ground, Threat::Unblockable, area, 1),
            facing: Facing::Right,
            age: 0,
            empowered: false,
            reflected: false,
            struck: Vec::new(),
        }
    }

    pub fn verb(&self) -> &Verb {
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
        let danger = &mut self.danger;
        (danger.gravity, danger.ticks, danger.course) = match danger.course {
            Course::Beam(_) => (Length::ZERO, GLINT, danger.course),
            _ => (Length::ZERO, LONGEST_FLIGHT, Course::Plain),
        };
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
        if self.danger.form == HazardKind::Beam && !self.reflected && owner.act != self.id.act {
            return false;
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
                let swing =
                    self.verb().swing().map(|area| area.rect().placed(body.feet, body.facing));
                self.danger.area = swing.unwrap_or(body.area());
                owner.act == self.id.act
            }
            HazardKind::Shot if self.reflected => {
                let way = owner.hurt_box.shifted(body.feet).centre() - self.danger.area.centre();
                let speed = context.rules.tuning.guard.reflect_speed.per_tick();
                self.danger.velocity = way.with_magnitude(speed);
                self.danger.area = self.danger.area.shifted(self.danger.velocity);
                owner.is_present()
            }
            HazardKind::Shot | HazardKind::Beam if !self.reflected => {
                self.fly(body, owner, context)
            }
            _ => true,
        };
        is_there && self.danger.ticks > 0
    }

    fn fly(&mut self, body: &KinematicBody, owner: &Fighter, context: &Context) -> bool {
        let target = owner.target.unwrap_or(body.area()).centre();
        let is_in_play = self.danger.travel(&context.progress.terrain, target);
        if self.danger.course != Course::Plain {
            self.facing =
                Facing::toward(Length::ZERO, self.danger.velocity.x).unwrap_or(self.facing);
        }
        is_in_play
    }

    /// The shots that it becomes, if its time to split has come.
    fn parts(&self) -> Option<Vec<Self>> {
        let Course::Splitting { left: 0, fan } = self.danger.course else { return None };
        let part = |velocity| Self {
            danger: Danger { velocity, course: Course::Plain, ..self.danger },
            facing: Facing::toward(Length::ZERO, velocity.x).unwrap_or(self.facing),
            ..self.clone()
        };
        Some(fan.spread(self.danger.velocity).map(part).collect())
    }
}

pub(super) fn advance(cast: &mut Cast<'_>, context: &mut Context) {
    let mut parts = Vec::new();
    cast.hazards.retain_mut(|hazard| {
        let owner = cast.rows.iter().find(|row| row.fighter.serial == hazard.id.owner);
        owner.is_some_and(|owner| hazard.advance(owner.body, owner.fighter, context))
            && hazard.parts().map(|own| parts.extend(own)).is_none()
    });
    for mut part in parts {
        part.serial = context.next_serial();
        part.id.part = part.serial.0 as usize + crate::content::limits::FAN as usize;
        cast.hazards.push(part);
    }
}
