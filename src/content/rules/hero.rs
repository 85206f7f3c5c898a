//! How a unit handles when a player controls it in real time.

use serde::{Deserialize, Serialize};

use super::skill::check_performable;
use crate::base::Ticks;
use crate::content::{
    Acceleration, Content, Id, Item, Report, Size, Skill, Slot, Speed, Unit, Units,
};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Hero {
    pub id: Id<Self>,
    pub unit: Id<Unit>,
    /// The body, which is also what can be hit.
    pub size: Size,
    pub crouch_height: Units,
    pub movement: HeroMovement,
    pub moves: MoveSet,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct HeroMovement {
    pub run: Speed,
    pub ground_grip: Acceleration,
    pub air_grip: Acceleration,
    /// The steering that is left while she is being knocked back.
    pub knocked_grip: Acceleration,
    pub jump: Speed,
    /// The jump keeps its speed for as long as the button is held, up to this.
    pub jump_hold: Ticks,
    pub gravity: Acceleration,
    /// Below this vertical speed, with jump held, `apex_gravity` applies.
    pub apex: Speed,
    pub apex_gravity: Acceleration,
    pub fastest_fall: Speed,
    /// Off whatever the down strike hits.
    pub bounce: Speed,
    pub dash: Speed,
    pub dash_ticks: Ticks,
    /// From the end of one dash to the start of the next.
    pub dash_cooldown: Ticks,
    #[serde(default)]
    pub traversal: Option<Traversal>,
}

/// A way of getting about that is one hero's own.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Traversal {
    /// One more jump between each touch of the ground and the next.
    SecondJump { jump: Speed, jump_hold: Ticks },
    /// She slides down a wall that she pushes against, and can jump off it, but not off the same
    /// side twice running.
    WallJump { slide: Speed, away: Speed },
    /// She swims under water.
    Dive { speed: Speed },
}

/// The skill behind each way of pressing a button.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MoveSet {
    /// Repeated attacks on the ground, in order.
    pub string: Vec<Id<Skill>>,
    pub crouch: Id<Skill>,
    pub air_forward: Id<Skill>,
    pub air_up: Id<Skill>,
    pub air_down: Id<Skill>,
    pub skill: Id<Skill>,
    pub skill_up: Id<Skill>,
    pub skill_down: Id<Skill>,
    pub special: Id<Skill>,
    /// Performed on entering by choice.
    #[serde(default)]
    pub tag: Option<Id<Skill>>,
}

impl MoveSet {
    fn singles(&self) -> [(&'static str, &Id<Skill>); 8] {
        [
            ("crouch", &self.crouch),
            ("air_forward", &self.air_forward),
            ("air_up", &self.air_up),
            ("air_down", &self.air_down),
            ("skill", &self.skill),
            ("skill_up", &self.skill_up),
            ("skill_down", &self.skill_down),
            ("special", &self.special),
        ]
    }

    /// Puts a skill from a job or gear in its slot. One with no slot is for the grid only.
    pub fn grant(&mut self, skill: &Skill) {
        let slot = match skill.action.slot.filter(|_| skill.action.length() > 0) {
            Some(Slot::Level) => &mut self.skill,
            Some(Slot::Up) => &mut self.skill_up,
            Some(Slot::Down) => &mut self.skill_down,
            None => return,
        };
        slot.clone_from(&skill.id);
    }

    pub fn skills(&self) -> impl Iterator<Item = &Id<Skill>> {
        self.string.iter().chain(self.singles().map(|(_, id)| id)).chain(&self.tag)
    }
}

impl HeroMovement {
    fn check(&self, report: &mut Report<'_>) {
        check_ranges!(report, self, Speed::FORWARD, [run.0, jump.0, apex.0]);
        check_ranges!(report, self, Speed::FORWARD, [fastest_fall.0, bounce.0, dash.0]);
        check_ranges!(report, self, Acceleration::ALLOWED, [ground_grip.0, air_grip.0]);
        check_ranges!(report, self, Acceleration::ALLOWED, [knocked_grip.0, gravity.0]);
        check_ranges!(report, self, Acceleration::ALLOWED, [apex_gravity.0]);
        check_ranges!(report, self, 1..=120, [jump_hold, dash_ticks]);
        report.range("dash_cooldown", self.dash_cooldown, 0..=600);
        let mut report = report.field("traversal");
        match self.traversal {
            Some(Traversal::SecondJump { jump, jump_hold }) => {
                report.range("jump", jump.0, Speed::FORWARD);
                report.range("jump_hold", jump_hold, 0..=120);
            }
            Some(Traversal::WallJump { slide, away }) => {
                report.range("slide", slide.0, 10..=2_000);
                report.range("away", away.0, Speed::FORWARD);
            }
            Some(Traversal::Dive { speed }) => report.range("speed", speed.0, 10..=600),
            None => {}
        }
    }
}

impl Item for Hero {
    listed_as!("heroes", "hero");

    fn check(&self, content: &Content, report: &mut Report<'_>) {
        report.field("unit").refers(&self.unit, &content.units);
        self.size.check(&mut report.field("size"));
        report.range("crouch_height", self.crouch_height.0, 1..=self.size.1.0);
        self.movement.check(&mut report.field("movement"));
        let mut report = report.field("moves");
        if self.moves.string.is_empty() {
            report.field("string").problem("the string needs at least one skill", "add one");
        }
        report.each("string", &self.moves.string, |id, report| {
            check_performable(id, content, report)
        });
        for (name, id) in
            self.moves.singles().into_iter().chain(self.moves.tag.as_ref().map(|id| ("tag", id)))
        {
            check_performable(id, content, &mut report.field(name));
        }
    }
}
