//! The short moves that a route is made of, such as "run to the edge, jump, and dash at the top".

use super::place::Place;
use crate::action::{AirJump, Button, Input, Mover};
use crate::base::{Facing, Length, Point, Rect, Ticks};
use crate::bots::body::{BodyModel, Physique};
use crate::bots::perception::button_for;
use crate::content::{PieceKind, Traversal};

/// She steers until she lands.
const ALL_THE_WAY: Ticks = Ticks::MAX;
const FULL_JUMP: Ticks = 36;
/// A stunt is given up if she has gone nowhere after the first of these, or not landed after the second.
const PATIENCE: (Ticks, Ticks) = (48, 420);
const WAIT: Ticks = 14;
/// From this long into a flight she reaches for any ladder.
const REACHES_FROM: Ticks = 10;
/// How far ahead an edge may be for her to run up to it, and how near it is when she jumps.
const RUN_UP: [i32; 4] = [12, 24, 36, 48];
const TAKE_OFF: Length = Length::units(7);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Start {
    /// She walks, swims, or goes on through the air.
    Go,
    /// With the ticks for which it is held.
    Jump(Ticks),
    RunUp,
    Dash,
    Drop,
    /// With Up or Down.
    Climb(Button),
    Strike,
    Wait,
}

#[derive(Clone, Copy)]
pub(super) struct Stunt {
    way: Option<Facing>,
    start: Start,
    /// These count from when she leaves the ground, or a wall.
    steers_for: Ticks,
    jumps_again_at: Option<Ticks>,
    dashes_at: Option<Ticks>,
    /// She jumps from wall to wall for as long as she can.
    climbs_walls: bool,
}

/// How a stunt has ended.
pub(super) enum Landing {
    At(Place),
    /// The watcher stopped it.
    Stopped,
    /// Down a pit, on spikes or crushed.
    Lost,
    Nowhere,
}

impl Stunt {
    const fn new(way: Option<Facing>, start: Start, steers_for: Ticks) -> Self {
        Self { way, start, steers_for, jumps_again_at: None, dashes_at: None, climbs_walls: false }
    }

    /// All that a hero can do. The first is to wait.
    pub fn all(physique: &Physique<'_>) -> Vec<Self> {
        let (up, down) = (Start::Climb(Button::Up), Start::Climb(Button::Down));
        let jump = Start::Jump(FULL_JUMP);
        let mut all = Vec::from(
            [Start::Wait, jump, Start::Drop, up, down].map(|start| Self::new(None, start, 0)),
        );
        let traversal = physique.kit.movement.traversal;
        let has_second_jump = matches!(traversal, Some(Traversal::SecondJump { .. }));
        all.extend(has_second_jump.then_some(Self { jumps_again_at: Some(22), ..all[1] }));
        for way in [Facing::Right, Facing::Left].map(Some) {
            let of = |start, steers_for| Self::new(way, start, steers_for);
            all.extend([3, 12, 24, 40, ALL_THE_WAY].map(|ticks| of(Start::Go, ticks)));
            all.extend([10, 18, 28, ALL_THE_WAY].map(|ticks| of(jump, ticks)));
            all.extend([20, 30, ALL_THE_WAY].map(|ticks| of(Start::RunUp, ticks)));
            all.extend([Start::Jump(5), Start::Dash].map(|start| of(start, ALL_THE_WAY)));
            all.push(of(Start::Strike, 1));
            all.extend(
                matches!(traversal, Some(Traversal::Dive { .. })).then_some(of(down, ALL_THE_WAY)),
            );
            let dashes = [(Start::Go, 4), (Start::Go, 24), (Start::RunUp, 22)];
            for (start, at) in dashes {
                let steers = [at + 1, ALL_THE_WAY];
                all.extend(steers.map(|ticks| Self { dashes_at: Some(at), ..of(start, ticks) }));
            }
            if has_second_jump {
                let twice =
                    |start, at, ticks| Self { jumps_again_at: Some(at), ..of(start, ticks) };
                all.extend(
                    [(1, 20), (1, ALL_THE_WAY), (24, ALL_THE_WAY)]
                        .map(|(at, ticks)| twice(Start::Go, at, ticks)),
                );
                all.extend([42, ALL_THE_WAY].map(|ticks| twice(Start::RunUp, 28, ticks)));
                all.push(twice(jump, 22, ALL_THE_WAY));
                all.push(Self { dashes_at: Some(46), ..twice(Start::RunUp, 30, ALL_THE_WAY) });
            }
            if matches!(traversal, Some(Traversal::WallJump { .. })) {
                let climbs = [(Start::Go, ALL_THE_WAY), (jump, ALL_THE_WAY), (jump, 28)];
                all.extend(
                    climbs.map(|(start, ticks)| Self { climbs_walls: true, ..of(start, ticks) }),
                );
            }
        }
        all
    }

    pub fn is_a_jump(&self) -> bool {
        matches!(self.start, Start::Jump(_) | Start::RunUp)
    }

    /// Whether it is worth trying from here.
    fn suits(&self, model: &BodyModel, physique: &Physique<'_>) -> bool {
        let (body, terrain) = (&model.body, &model.terrain);
        let has_footing = body.grounded || model.agility.coyote > 0;
        let is_plain = self.dashes_at.or(self.jumps_again_at).is_none() && !self.climbs_walls;
        let nears_edge =
            || RUN_UP.iter().any(|&ahead| self.is_at_edge(model, Length::units(ahead)));
        match self.start {
            // On level ground all the ways of going are one.
            Start::Go if body.grounded => {
                (is_plain && self.steers_for == ALL_THE_WAY) || nears_edge()
            }
            Start::Go | Start::Wait => true,
            Start::Jump(_) => has_footing,
            Start::RunUp => body.grounded && nears_edge(),
            Start::Dash => body.grounded && model.can_dash(),
            Start::Drop => has_footing,
            Start::Climb(_) if self.way.is_some() => model.is_swimming(),
            Start::Climb(_) => terrain.ladder_at(body.area()).is_some() || model.is_swimming(),
            Start::Strike => {
                let blow = physique.reach().placed(body.feet, self.way.unwrap_or(body.facing));
                let gives = |kind: &PieceKind| {
                    matches!(kind, PieceKind::Switch { .. } | PieceKind::Breakable)
                };
                let mut struck = terrain.pieces().filter(|(_, state)| state.area.overlaps(blow));
                body.grounded && !model.is_swimming() && struck.any(|(piece, _)| gives(&piece.kind))
            }
        }
    }

    /// Whether this far `ahead` she would have no ground, or be in what ever hurts.
    fn is_at_edge(&self, BodyModel { body, terrain, .. }: &BodyModel, ahead: Length) -> bool {
        let Some(way) = self.way else { return false };
        let there = body.area().shifted(Point::new(way.forward(ahead), Length::ZERO));
        let probe = Rect { bottom: there.bottom + ahead, ..there };
        terrain.ground_under(probe, Mover::HERO).is_none_or(|(top, _)| top < there.bottom - ahead)
            || terrain.pieces().any(|(piece, state)| {
                piece.harm().is_some() && state.area.grown(TAKE_OFF).overlaps(there)
            })
    }

    /// Plays it on `model`. `watch` sees each step, and stops the stunt by returning false.
    pub fn play(
        mut self,
        model: &mut BodyModel,
        physique: &Physique<'_>,
        mut watch: impl FnMut(Input, &BodyModel) -> bool,
    ) -> Landing {
        if !self.suits(model, physique) {
            return Landing::Nowhere;
        }
        let (from, mut has_left) = (Place::of(model), false);
        // The ticks since she left the ground.
        let mut flown = (!model.body.grounded && !self.is_a_jump()).then_some(0);
        for tick in 0..PATIENCE.1 {
            let input = self.input(tick, &mut flown, model, physique);
            model.step(input, physique);
            let mover = model.agility.mover(physique.tuning);
            if model.terrain.has_lost(model.body.area(), mover)
                || !model.terrain.push_out(&mut model.body, mover)
            {
                return Landing::Lost;
            }
            if !watch(input, model) {
                return Landing::Stopped;
            }
            let is_off = flown.is_some() || (!model.body.grounded && !self.is_a_jump());
            flown = is_off.then(|| flown.map_or(0, |flown| flown + 1));
            let place = Place::of(model);
            let is_launching = matches!((from, place), (Some(Place::Spring { .. }), Some(Place::Spring { .. })) if !has_left);
            has_left |= place != from && !is_launching && (flown.is_some() || !self.is_a_jump());
            let is_done = match self.start {
                Start::Wait => tick >= WAIT,
                Start::Strike => tick > 0 && model.rooted == 0,
                _ => (has_left || from.is_none()) && model.dash_left == 0,
            };
            match place {
                Some(place) if is_done => return Landing::At(place),
                Some(_) if tick >= PATIENCE.0 && !has_left => break,
                _ => {}
            }
        }
        Landing::Nowhere
    }

    fn input(
        &mut self,
        tick: Ticks,
        flown: &mut Option<Ticks>,
        model: &BodyModel,
        physique: &Physique<'_>,
    ) -> Input {
        let was_held = model.last.holds(Button::Jump);
        let mut jumps = match (self.start, *flown) {
            (Start::Jump(_), None) => model.can_jump(),
            (Start::RunUp, None) => model.can_jump() && self.is_at_edge(model, TAKE_OFF),
            (Start::Drop, None | Some(0)) => model.can_jump(),
            (Start::Jump(hold), Some(flown)) if hold < FULL_JUMP => was_held && flown < hold,
            // She lets go as she begins to fall fast, ready for the next press.
            (_, Some(_)) => {
                was_held && model.body.velocity.y > -physique.kit.movement.apex.per_tick()
            }
            _ => false,
        };
        if jumps && flown.is_none() {
            *flown = Some(0);
        }
        let so_far = *flown;
        let since = |at: Option<Ticks>| at.zip(so_far).is_some_and(|(at, flown)| flown >= at);
        if since(self.jumps_again_at) || self.climbs_walls {
            let rules = (&physique.kit.movement, physique.tuning);
            if let Some(jump) = model.agility.air_jump(&model.body, &model.terrain, rules)
                && (jump == AirJump::Second || model.body.velocity.y <= Length::units(1))
            {
                jumps = !was_held;
                if let (true, AirJump::Wall(side)) = (jumps, jump) {
                    (self.way, *flown) = (Some(side.opposite()), Some(0));
                    return [Button::Jump, button_for(side.opposite())].into_iter().collect();
                }
            }
        }
        let dashes = match self.start {
            Start::Dash => tick == 0,
            _ => since(self.dashes_at) && model.can_dash(),
        };
        self.dashes_at = self.dashes_at.filter(|_| !dashes);
        let steers = match self.start {
            Start::Strike => tick == 0,
            _ => !since(Some(self.steers_for)) || model.agility.support.is_some(),
        };
        let aim = match self.start {
            Start::Climb(button) => Some(button),
            Start::Drop => (jumps).then_some(Button::Down),
            Start::Strike => (tick == 0).then_some(Button::Attack),
            _ => {
                (since(Some(REACHES_FROM)) && model.agility.support.is_none()).then_some(Button::Up)
            }
        };
        let pressed = [jumps.then_some(Button::Jump), dashes.then_some(Button::Dash), aim];
        pressed.into_iter().chain([self.way.filter(|_| steers).map(button_for)]).flatten().collect()
    }
}
