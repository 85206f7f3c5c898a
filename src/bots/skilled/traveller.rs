//! Takes a one-trick bot across terrain to a place from which it can strike. It heeds no blow.

use super::PLANNING;
use super::body::{InputHistory, Physique};
use super::ledges::{Range, Routes};
use super::offence::{self, Reach};
use super::plan::{Outlook, Plan};
use crate::action::{Input, Scene};
use crate::base::{Ticks, count_down};

pub(in crate::bots) struct Traveller {
    inputs: InputHistory,
    plan: Plan,
    /// The foe that it is after, by its place in [`Scene::foes`].
    target: usize,
    until_plan: Ticks,
    is_under_way: bool,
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
    pub fn new(reaction: Ticks) -> Self {
        let (inputs, plan) = (InputHistory::new(reaction), Plan::default());
        Self { inputs, plan, target: 0, until_plan: 0, is_under_way: false }
    }

    /// It must be told of each input that the bot gives, its own or not.
    pub fn note(&mut self, input: Input) {
        self.inputs.push(input);
        count_down(&mut self.until_plan);
    }

    pub fn travel(&mut self, scene: &Scene) -> Progress {
        let physique = Physique::of(scene);
        let (model, range) = (self.inputs.feel(scene, &physique), Range::of(physique.kit, true));
        if self.until_plan == 0 && model.body.grounded {
            let approach = offence::approach(scene, &Routes::from(&model, range), &model, range);
            (self.plan, self.target) = approach.unwrap_or_default();
            self.until_plan = PLANNING;
        }
        let foe = scene.foes().nth(self.target).unwrap_or(&scene.boss);
        let reach = offence::reach(model.body.feet, foe, scene, range);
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
