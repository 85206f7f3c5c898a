//! Takes a one-trick bot across terrain to a place from which it can strike, or on through a stage.
//! It heeds no blow.

use super::PLANNING;
use super::ledges::{Range, Routes};
use super::offence::{self, Reach};
use super::plan::{Outlook, Plan};
use crate::action::{Input, Scene};
use crate::base::{Length, Ticks, count_down};
use crate::bots::body::{InputHistory, Physique};
use crate::bots::route::{Guides, Journey};

/// In a stage it stops only for a foe that is right in its way.
const DETOUR: Length = Length::units(24);

pub(in crate::bots) struct Traveller {
    inputs: InputHistory,
    plan: Plan,
    /// The foe that it is after, by its place in [`Scene::foes`].
    target: usize,
    until_plan: Ticks,
    is_under_way: bool,
    journey: Journey,
}

/// How a journey stands.
#[derive(Clone, Copy)]
pub(in crate::bots) enum Progress {
    /// This input takes her on.
    UnderWay(Input),
    /// She is as near as she can get to the foe at this place in [`Scene::foes`].
    Arrived { target: usize, must_jump: bool },
}

impl Traveller {
    pub fn new(reaction: Ticks, guides: Guides) -> Self {
        let (inputs, plan) = (InputHistory::new(reaction), Plan::default());
        let journey = Journey::new(guides, DETOUR);
        Self { inputs, plan, target: 0, until_plan: 0, is_under_way: false, journey }
    }

    /// It must be told of each input that the bot gives, its own or not.
    pub fn note(&mut self, input: Input) {
        self.inputs.push(input);
        count_down(&mut self.until_plan);
    }

    pub fn travel(&mut self, scene: &Scene) -> Progress {
        let physique = Physique::of(scene);
        let (model, range) = (self.inputs.feel(scene, &physique), Range::of(physique.kit, true));
        if !self.journey.stops_to_fight(scene, &model) {
            self.until_plan = 0;
            return Progress::UnderWay(self.journey.press_on(&model, &physique));
        }
        if self.until_plan == 0 && model.body.grounded {
            let approach = offence::approach(scene, &Routes::from(&model, range), &model, range);
            (self.plan, self.target) = approach.unwrap_or_default();
            self.until_plan = PLANNING;
        }
        let foe = scene.foes().nth(self.target).or(scene.boss.as_ref());
        let reach =
            foe.map_or(Reach::Nothing, |foe| offence::reach(model.body.feet, foe, scene, range));
        if model.body.grounded {
            let can_strike = reach == Reach::Standing && self.plan.path.len() <= 1;
            self.is_under_way = !can_strike && !self.plan.has_arrived(&model);
        }
        if !self.is_under_way {
            return Progress::Arrived { target: self.target, must_jump: reach == Reach::Jumping };
        }
        let outlook = Outlook { physique, range, tracks: Vec::new(), bulks: Vec::new() };
        Progress::UnderWay(self.plan.steer(&model, &outlook))
    }
}
