//! A way to a place, the buttons that follow it, and a forecast of how it would go.

use super::ledges::{Ledge, Range};
use super::reading::Track;
use crate::action::{Button, Input, Mover, SurfaceShape};
use crate::base::{Facing, Length, Point, Rect, Ticks};
use crate::bots::body::{BodyModel, Physique};
use crate::bots::perception::button_for;

/// How many steps a forecast looks ahead, and how many more it gives her to land.
pub(super) const HORIZON: i32 = 72;
const LANDING: i32 = 50;
const CLOSE_ENOUGH: Length = Length::units(4);
/// How far in from a ledge's ends she aims to land.
pub(super) const INSET: Length = Length::units(12);
/// The room, and the ticks, that she likes to have to spare from a blow.
const MARGIN: Length = Length::units(5);
const SLACK: i32 = 3;
/// About how long a jump to another ledge takes, for leading one that moves.
const FLIGHT: Ticks = 24;

#[derive(Clone, Default)]
pub(super) struct Plan {
    /// The ledges that she has yet to leave or reach. With none she stays where she is.
    pub path: Vec<Ledge>,
    /// Her goal, from the left end of the last of them.
    pub goal: Length,
    /// The step on which she is to make a full jump, and that on which she is to dash.
    pub jump: Option<i32>,
    pub dash: Option<i32>,
    /// She holds Jump until she comes down.
    pub is_leaping: bool,
}

/// What a forecast is measured against.
pub(super) struct Outlook<'a> {
    pub physique: Physique<'a>,
    pub range: Range,
    /// The blows that no guard stops.
    pub tracks: Vec<Track>,
    /// The bodies that she would bump into.
    pub bulks: Vec<Rect>,
}

/// How a plan would go.
#[derive(Default)]
pub(super) struct Forecast {
    /// The first step on which she would be hurt.
    pub harm: Option<i32>,
    /// She would bump into a foe, or have nothing to spare.
    pub is_tight: bool,
    /// Her body after each step.
    pub trace: Vec<Rect>,
}

impl Forecast {
    pub fn is_clean(&self) -> bool {
        self.harm.is_none() && !self.is_tight
    }

    /// Higher is better.
    pub fn merit(&self) -> (i32, bool) {
        (self.harm.unwrap_or(i32::MAX), !self.is_tight)
    }
}

fn toward(model: &BodyModel, x: Length, physique: &Physique<'_>) -> Option<Facing> {
    let (body, movement) = (&model.body, &physique.kit.movement);
    let grip = if body.grounded { movement.ground_grip } else { movement.air_grip }.per_tick();
    let speed = body.velocity.x;
    let stops_at =
        body.feet.x + speed.share(speed.abs().steps().into(), 2 * i64::from(grip.steps().max(1)));
    Facing::toward(stops_at, x).filter(|_| (x - stops_at).abs() > CLOSE_ENOUGH)
}

impl Plan {
    pub fn to(path: Vec<Ledge>, x: Length) -> Self {
        Self { goal: x - path.last().map_or(x, |ledge| ledge.left), path, ..Self::default() }
    }

    pub fn has_arrived(&self, model: &BodyModel) -> bool {
        let is_there = |ledge: &Ledge| {
            let ledge = ledge.on(&model.terrain, 0);
            ledge.holds(model.body.area())
                && (ledge.left + self.goal - model.body.feet.x).abs() <= CLOSE_ENOUGH * 2
        };
        model.body.grounded
            && self.jump.is_none()
            && self.dash.is_none()
            && self.path.last().is_none_or(is_there)
    }

    /// The input for the next step.
    pub fn steer(&mut self, model: &BodyModel, outlook: &Outlook<'_>) -> Input {
        let (body, terrain) = (&model.body, &model.terrain);
        let standing = self
            .path
            .iter()
            .rposition(|ledge| body.grounded && ledge.on(terrain, 0).holds(body.area()));
        self.path.drain(..standing.unwrap_or(0));
        let mut input = match (&self.path[..], standing) {
            ([], _) => Input::NONE,
            ([last], Some(_)) => Input::from_iter(
                toward(model, last.on(terrain, 0).left + self.goal, &outlook.physique)
                    .map(button_for),
            ),
            (&[here, next, ..], Some(_)) => {
                let input = self.leave(here.on(terrain, 0), next, model, outlook);
                let is_off = input.holds(Button::Jump);
                self.path.drain(..usize::from(is_off));
                input
            }
            _ => self.fly(model, outlook),
        };
        self.is_leaping &= !body.grounded;
        if self.jump.is_some_and(|step| step <= 0) && model.can_jump() {
            (self.jump, self.is_leaping, input) = (None, true, input.without(Button::Down));
        }
        if self.dash.is_some_and(|step| step <= 0) && model.can_dash() {
            (self.dash, input) = (None, input.with(Button::Dash));
        }
        for due in [&mut self.jump, &mut self.dash] {
            *due = due.map(|step| step - 1).filter(|&step| step > -12);
        }
        if self.is_leaping { input.with(Button::Jump) } else { input }
    }

    /// Where on `ledge` she means to come down.
    fn landing(&self, ledge: &Ledge, is_last: bool, x: Length) -> Length {
        let near = ledge.nearest(x, INSET);
        match ledge.left + self.goal {
            goal if is_last && (near == x || (goal - near).abs() < INSET * 4) => goal,
            _ => near,
        }
    }

    /// From the ledge that she stands on toward the next.
    fn leave(&self, here: Ledge, next: Ledge, model: &BodyModel, outlook: &Outlook<'_>) -> Input {
        let (body, range, x) = (&model.body, outlook.range, model.body.feet.x);
        let walk = |to| Input::from_iter(Facing::toward(x, to).map(button_for));
        let next = next.on(&model.terrain, FLIGHT);
        let (leaves, lands) = here.crossing(&next, x, body.shape);
        let (aim, rise) = (next.nearest(x, INSET), lands.y - leaves.y);
        let clear_of = |area: Rect| {
            [area.left - body.shape.right - MARGIN, area.right - body.shape.left + MARGIN]
        };
        if here.adjoins(&next, body.shape) {
            return walk(aim);
        }
        if rise < Length::ZERO && (lands.x - leaves.x).abs() < body.shape.right * 2 {
            let can_drop = here.surface.shape == SurfaceShape::Thin && range.height > Length::ZERO;
            let ends = clear_of(here.surface.area).into_iter();
            let end = ends.min_by_key(|&end| {
                (end - x).abs() + (next.nearest(end, Length::ZERO) - end).abs() * 8
            });
            return match can_drop && (aim - x).abs() <= INSET {
                true => Input::from_iter(
                    [Button::Down, Button::Jump].into_iter().filter(|_| model.can_jump()),
                ),
                false if can_drop && here.nearest(aim, Length::ZERO) == aim => walk(aim),
                false => walk(end.unwrap_or(aim)),
            };
        }
        let overhang = next.surface.area;
        if rise > Length::ZERO && next.surface.is_solid() && overhang.shares_width(body.area()) {
            let ends = clear_of(overhang).into_iter();
            return walk(
                ends.min_by_key(|&end| {
                    (end - x).abs() + (here.nearest(end, Length::ZERO) - end).abs() * 8
                })
                .unwrap_or(aim),
            );
        }
        let (gap, across) =
            ((aim - x).abs(), range.across(next.stand(aim, body.shape).y - body.feet.y));
        let is_at_edge = (leaves.x - x).abs() <= CLOSE_ENOUGH * 2
            || here.nearest(x, Length::ZERO) != x
                && (lands.x - x).abs() < (lands.x - leaves.x).abs();
        match across {
            Some(_) if range.height == Length::ZERO => walk(aim),
            Some(across)
                if gap <= across * 3 / 4
                    || (is_at_edge && gap <= across + range.dash * 3 / 4 + INSET) =>
            {
                let way = toward(model, aim, &outlook.physique)
                    .filter(|_| model.can_jump() || !is_at_edge);
                way.map(button_for)
                    .into_iter()
                    .chain(model.can_jump().then_some(Button::Jump))
                    .collect()
            }
            _ => Input::from_iter(toward(model, leaves.x, &outlook.physique).map(button_for)),
        }
    }

    /// In the air, or on ground that is no part of the plan.
    fn fly(&mut self, model: &BodyModel, outlook: &Outlook<'_>) -> Input {
        let (body, range) = (&model.body, outlook.range);
        // A ledge that she has walked off is behind her.
        if self.path.len() > 1 && !self.is_leaping && body.velocity.y <= Length::ZERO {
            let first = self.path[0].on(&model.terrain, 0);
            self.path.drain(..usize::from(body.feet.y < first.stand(body.feet.x, body.shape).y));
        }
        let ledge = self.path[0].on(&model.terrain, FLIGHT / 2);
        let aim = self.landing(&ledge, self.path.len() == 1, body.feet.x);
        let to = ledge.stand(body.feet.x, body.shape) - body.feet;
        let way = toward(model, aim, &outlook.physique);
        let climbs = model.last.holds(Button::Jump)
            && !model.last.holds(Button::Down)
            && !body.grounded
            && (to.y + INSET > Length::ZERO || to.x.abs() > INSET);
        let falling = range.fall_ticks(-to.y) * 3 / 4;
        let falls_short =
            to.x.abs() > range.run * falling + body.shape.right && to.y <= Length::ZERO;
        let dashes = !body.grounded
            && body.velocity.y <= Length::ZERO
            && falls_short
            && range.dash > Length::ZERO
            && way.is_some()
            && model.can_dash();
        [way.map(button_for), climbs.then_some(Button::Jump), dashes.then_some(Button::Dash)]
            .into_iter()
            .flatten()
            .collect()
    }

    /// Plays the plan on the bot's idea of itself, with `extra` pressed on the first step.
    pub fn forecast(
        &self,
        model: &BodyModel,
        outlook: &Outlook<'_>,
        extra: Option<Button>,
    ) -> Forecast {
        let (mut plan, mut model, mut forecast) =
            (self.clone(), model.clone(), Forecast::default());
        let is_changing = model.pull.2 > 0
            || model.terrain.pieces().any(|(_, state)| state.flips_within(HORIZON as Ticks));
        let busy_until = outlook
            .tracks
            .iter()
            .map(Track::end)
            .max()
            .unwrap_or(0)
            .max(HORIZON * i32::from(is_changing));
        let is_inside = |model: &BodyModel, bulk: &Rect| bulk.overlaps(model.body.area());
        let bulks = Vec::from_iter(outlook.bulks.iter().filter(|bulk| !is_inside(&model, bulk)));
        for step in 0..HORIZON + LANDING {
            let (input, before) = (plan.steer(&model, outlook), model.body.feet.x);
            model.step(
                extra.filter(|_| step == 0).map_or(input, |button| input.with(button)),
                &outlook.physique,
            );
            if model.dash_left == 0 && bulks.iter().any(|bulk| is_inside(&model, bulk)) {
                (forecast.is_tight, model.body.feet.x) = (true, before);
            }
            let body = model.body.area();
            let roomy = body.grown(MARGIN).shifted(Point::new(Length::ZERO, MARGIN / 2));
            forecast.trace.push(body);
            if outlook.tracks.iter().any(|track| track.touches(body, step))
                || model.terrain.hurts(body, 0)
                || model.terrain.has_lost(body, Mover::HERO)
            {
                forecast.harm = Some(step);
                break;
            }
            forecast.is_tight |= outlook.tracks.iter().any(|track| {
                [step - SLACK, step, step + SLACK]
                    .into_iter()
                    .any(|then| track.touches(roomy, then))
            });
            if model.body.grounded
                && (step >= HORIZON || (step >= busy_until && plan.has_arrived(&model)))
            {
                break;
            }
        }
        forecast
    }
}
