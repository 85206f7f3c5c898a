//! A bot that plays the game as it is meant: it answers what is coming, and otherwise attacks.
//!
//! It sees a delayed scene, so it works out where it is from its inputs since then. It goes to the
//! nearest place from which it can strike, and stays there until a blow or the ground drives it off.

mod evasion;
mod hit_stops;
mod ledges;
mod offence;
mod plan;
mod reading;
mod talent;
mod travel;
mod traveller;

use std::collections::VecDeque;

use super::body::{BodyModel, InputHistory, Physique};
use super::perception::{button_for, strike};
use super::route::{Guides, Journey};
use crate::action::{Button, FoeView, Input, Scene};
use crate::base::{Dice, Facing, Length, Rect, Ticks, count_down};
use crate::combat::Tier;
use hit_stops::UnseenStops;
use ledges::{Range, Routes};
use offence::Reach;
use plan::{HORIZON, Outlook, Plan};
use reading::{Readings, Track};
pub(super) use talent::Talent;
pub(super) use traveller::{Progress, Traveller};

/// How many steps before a blow it means to press guard, and how long past it it keeps guarding.
const GUARD_LEAD: i32 = 4;
const FOLLOW_THROUGH: i32 = 4;
/// How much longer it keeps guarding if a strike of its own may yet stop the clock.
const DOUBT: i32 = 10;
/// It stands still for a blow that it will guard within this many steps.
const BRACING: i32 = 16;
/// It holds back its strikes for a blow that will pass this near.
const WARINESS: Length = Length::units(16);
/// How far ahead it looks for a blow to guard.
const GUARD_HORIZON: i32 = 56;
/// The steps between one plan and the next, unless something new is seen.
const PLANNING: Ticks = 6;
/// It does not tag again until it can have seen the last tag.
const TAG_WAIT: Ticks = 60;

pub(super) struct Skilled {
    talent: Talent,
    dice: Dice,
    readings: Readings,
    inputs: InputHistory,
    plan: Plan,
    /// Where the plan is to take her on each of the coming steps.
    trace: VecDeque<Rect>,
    /// The foe that it is after, by its place in [`Scene::foes`].
    target: usize,
    until_plan: Ticks,
    until_attack: Ticks,
    until_tag: Ticks,
    stops: UnseenStops,
    /// The steps left of a guard, and the way that it faces. On the last it strikes back.
    guard: (Ticks, Facing),
    journey: Journey,
}

impl Skilled {
    pub fn new(talent: Talent, dice: Dice, guides: Guides) -> Self {
        Self {
            talent,
            dice,
            readings: Readings::default(),
            inputs: InputHistory::new(talent.reaction),
            plan: Plan::default(),
            trace: VecDeque::new(),
            target: 0,
            until_plan: 0,
            until_attack: 0,
            until_tag: 0,
            stops: UnseenStops::default(),
            guard: (0, Facing::Right),
            journey: Journey::new(guides, travel::DETOUR),
        }
    }

    pub fn play(&mut self, scene: &Scene) -> Input {
        if self.readings.update(scene, self.talent, &mut self.dice) {
            self.until_plan = 0;
            self.journey.navigator.forget_plan();
        }
        self.stops.update(scene);
        let input = self.decide(scene);
        self.inputs.push(input);
        if self.trace.len() > 1 {
            self.trace.pop_front();
        }
        let Self { until_plan, until_attack, until_tag, guard, .. } = self;
        [until_plan, until_attack, until_tag, &mut guard.0].into_iter().for_each(count_down);
        input
    }

    fn decide(&mut self, scene: &Scene) -> Input {
        let physique = Physique::of(scene);
        let model = self.inputs.feel(scene, &physique);
        let (body, lag) = (
            model.body.area(),
            self.talent.reaction as i32 - (scene.hit_stop + self.stops.ticks()) as i32 + 1,
        );
        let guardable = self.readings.tracks(scene, true, (lag, GUARD_HORIZON), body.centre());
        let arrival = |trace: &VecDeque<Rect>| {
            let then = |step: i32| {
                trace.get(step.max(0) as usize).or(trace.back()).copied().unwrap_or(body)
            };
            let mut steps = -GUARD_LEAD..GUARD_HORIZON;
            steps.find_map(|step| {
                Some((step, guardable.iter().find(|track| track.touches(then(step), step))?.blow))
            })
        };
        let is_bracing = model.body.grounded
            && (self.guard.0 > 0
                || arrival(&VecDeque::new()).is_some_and(|(step, _)| step <= BRACING));
        let is_settled = |foe: &&FoeView| {
            !self.journey.is_stalled()
                && foe.fighter.is_present
                && foe.fighter.velocity.magnitude() < Length::units(3)
        };
        let mut outlook = Outlook {
            range: Range::of(physique.kit, self.talent.is_agile),
            bulks: scene.foes().filter(is_settled).map(offence::bulk).collect(),
            tracks: Vec::new(),
            physique,
        };
        if self.until_plan == 0 || self.until_attack == 0 || self.guard.0 == 1 {
            outlook.tracks = self.readings.tracks(scene, false, (lag, HORIZON), body.centre());
        }
        let onward = (!self.journey.stops_to_fight(scene, &model))
            .then(|| self.travel(scene, &model, &outlook, is_bracing));
        if self.until_plan == 0 && onward.is_none() {
            self.make_plan(scene, &model, &outlook, is_bracing);
        }

        let incoming = arrival(&self.trace);
        if let Some((step, blow)) =
            incoming.filter(|&(step, _)| step <= GUARD_LEAD && !model.last.holds(Button::Guard))
        {
            self.readings.settle(blow);
            let owner = scene.foes().find(|foe| foe.fighter.serial == blow.owner);
            let x = owner.or(scene.boss.as_ref()).map(|owner| owner.fighter.feet.x);
            let way = x.and_then(|x| Facing::toward(model.body.feet.x, x)).unwrap_or(Facing::Right);
            let doubt = if self.stops.is_in_doubt() { DOUBT } else { 0 };
            self.guard = ((step.max(0) + FOLLOW_THROUGH + doubt + 2) as Ticks, way);
        }
        let near = (-GUARD_LEAD..GUARD_HORIZON)
            .find(|&step| guardable.iter().any(|track| track.touches(body.grown(WARINESS), step)));
        let time = incoming.map(|(step, _)| step).into_iter().chain(near).min().unwrap_or(i32::MAX);
        let strike = onward.is_none().then(|| self.strike(scene, &model, &outlook, time)).flatten();
        let input = onward.unwrap_or_else(|| self.plan.steer(&model, &outlook));
        let is_moving_off =
            !model.body.grounded || input.holds(Button::Jump) || input.holds(Button::Dash);
        match (self.guard, strike) {
            ((2.., _), _) if is_moving_off => input.with(Button::Guard),
            ((2.., way), _) => Input::NONE.with(button_for(way)).with(Button::Guard),
            (_, Some(press)) if !model.body.grounded => {
                let is_steering = input.holds(Button::Left) || input.holds(Button::Right);
                let aim = [Button::Left, Button::Right]
                    .into_iter()
                    .filter(|_| is_steering)
                    .fold(press, Input::without);
                let held = [Button::Left, Button::Right, Button::Jump]
                    .into_iter()
                    .filter(|&button| input.holds(button));
                held.fold(aim, Input::with)
            }
            (_, Some(press)) if !is_moving_off => press,
            _ => input,
        }
    }

    fn make_plan(
        &mut self,
        scene: &Scene,
        model: &BodyModel,
        outlook: &Outlook<'_>,
        is_bracing: bool,
    ) {
        let routes = Routes::from(model, outlook.range);
        let approach = offence::approach(scene, &routes, model, outlook.range);
        self.target = approach.as_ref().map_or(0, |&(_, target)| target);
        let (approach, present) = (approach.map(|(plan, _)| plan), Some(self.plan.clone()));
        let is_safe_here =
            routes.reachable().any(|(_, ledge)| ledge.holds(model.body.area()) && ledge.risk < 100);
        let wanted = match model.body.grounded {
            true => [(is_bracing && is_safe_here).then(Plan::default), approach, present],
            false if model.agility.knocked > 0 || self.plan.path.is_empty() => {
                [None, approach, present]
            }
            false => [None, present, approach],
        };
        let (plan, forecast) =
            evasion::choose(wanted.into_iter().flatten().collect(), &routes, model, outlook);
        (self.plan, self.trace, self.until_plan) = (plan, forecast.trace.into(), PLANNING);
    }

    /// A press of Attack, Skill, Special or Tag, if there is time for one. It may plan a jump instead.
    fn strike(
        &mut self,
        scene: &Scene,
        model: &BodyModel,
        outlook: &Outlook<'_>,
        time: i32,
    ) -> Option<Input> {
        let is_counter = self.guard.0 == 1;
        // A strike's hit-stop would upset its timing, unless there is time to see it happen.
        let is_free = self.guard.0 == 0
            && self.until_attack == 0
            && model.busy <= 1
            && !self.readings.is_unsure()
            && !(self.stops.is_in_doubt() && time < GUARD_HORIZON)
            && time
                >= self.talent.reaction.max(outlook.physique.strike.recovery_start()) as i32
                    + 2 * GUARD_LEAD;
        if !(is_counter || is_free) {
            return None;
        }
        let is_calm = outlook.tracks.is_empty() && scene.warnings.is_empty();
        if is_calm && model.body.grounded && self.until_tag == 0 && offence::wants_to_tag(scene) {
            self.until_tag = TAG_WAIT;
            return Some(Input::NONE.with(Button::Tag));
        }
        let foe = scene.foes().nth(self.target).or(scene.boss.as_ref())?;
        let spare = if is_calm && self.plan.has_arrived(model) { time } else { 0 };
        let Some((press, action)) = offence::attack(scene, foe, model, spare) else {
            let needs_a_jump = self.plan.has_arrived(model)
                && !foe.is_shielded
                && foe.fighter.is_present
                && offence::reach(model.body.feet, foe, scene, outlook.range) == Reach::Jumping;
            let jump = Plan { jump: Some(0), ..self.plan.clone() };
            if let Some(forecast) = needs_a_jump
                .then(|| jump.forecast(model, outlook, None))
                .filter(plan::Forecast::is_clean)
            {
                (self.plan, self.trace, self.until_plan) = (jump, forecast.trace.into(), PLANNING);
            }
            return None;
        };
        let is_leaving = self.plan.path.len() > 1 && model.body.grounded && !is_counter;
        let is_rash = || {
            let forecast = self.plan.forecast(model, outlook, Some(Button::Attack));
            forecast.harm.is_some() || (forecast.is_tight && !outlook.tracks.is_empty())
        };
        // The hit-stop would upset the timing of the jump.
        let is_evading = !model.body.grounded && outlook.tracks.iter().any(Track::is_to_come);
        if is_leaving || is_evading || is_rash() {
            self.until_attack = 2;
            return None;
        }
        self.until_attack = self.talent.tempo;
        let feel = &scene.hero.fighter.combatant.content().tuning().feel;
        let tier = if is_counter { Tier::Magical } else { Tier::Normal };
        let (each, count) = (feel.hit_stop[tier as usize], action.blows().count() as Ticks);
        let last_blow = action.blows().map(|(tick, ..)| tick).max().unwrap_or(0);
        let wait = self.talent.reaction + feel.flash_guard_stop + last_blow;
        // Beside a partner, no strike stops the clock while there is a blow to time.
        if scene.partner.as_ref().is_none_or(|other| other.fighter.combatant.is_fallen()) {
            self.stops.expect(each, count, wait + each * count.saturating_sub(1));
        }
        let is_high =
            foe.weak_point.is_some_and(|area| area.bottom >= model.body.feet.y + strike(scene).top);
        let hops = is_counter
            && (time >= GUARD_HORIZON
                || offence::is_one_blow(&scene.hero.kit.moves.air_forward, scene))
            && is_high
            && self.talent.is_agile
            && model.body.grounded
            && press.holds(Button::Attack);
        Some(if hops && self.dice.below(100) < self.talent.flair {
            press.with(Button::Jump)
        } else {
            press
        })
    }
}
