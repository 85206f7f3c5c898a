//! The places that a hero can stand, and the cheapest way to each.
//!
//! A cost is in units of walking.

use crate::action::{ArenaTerrain, Mover, Surface, SurfaceShape};
use crate::base::{Length, Point, Rect, Ticks};
use crate::bots::body::BodyModel;
use crate::content::limits::SWITCH_WARNING;
use crate::content::{Hero, Piece, PieceKind};

/// How far from an edge, and from what hurts, she keeps.
const EDGE: Length = Length::units(4);
/// What she leaves to spare of a jump's height.
const HEADROOM: Length = Length::units(4);
const JUMP_COST: i32 = 30;
/// How long she will wait for a piece to come within reach, tried in these steps.
const WAITS: [Ticks; 7] = [0, 30, 60, 100, 140, 190, 250];

/// A stretch of one surface, all of it equally risky.
#[derive(Clone, Copy, Debug)]
pub(super) struct Ledge {
    /// Where her feet can be.
    pub left: Length,
    pub right: Length,
    pub surface: Surface,
    /// The cost of staying on it.
    pub risk: i32,
}

impl Ledge {
    /// Where it will be `ahead` of the `terrain` as it is now.
    pub fn on(mut self, terrain: &ArenaTerrain, ahead: Ticks) -> Self {
        let piece = self.surface.piece.map(|piece| &terrain.arena.pieces[piece]);
        if let Some(piece) = piece.filter(|piece| piece.moves.is_some()) {
            let by = piece.area_at(terrain.clock + ahead).feet() - self.surface.area.feet();
            (self.left, self.right) = (self.left + by.x, self.right + by.x);
            self.surface.area = self.surface.area.shifted(by);
        }
        self
    }

    pub fn moves(&self, terrain: &ArenaTerrain) -> bool {
        self.surface.piece.is_some_and(|piece| terrain.arena.pieces[piece].moves.is_some())
    }

    /// The nearest x to this one that is at least `inset` from its ends, or else its middle.
    pub fn nearest(&self, x: Length, inset: Length) -> Length {
        let inset = inset.min((self.right - self.left) / 2);
        x.clamp(self.left + inset, self.right - inset)
    }

    /// Her feet, standing as near to `x` as it allows.
    pub fn stand(&self, x: Length, shape: Rect) -> Point {
        let x = self.nearest(x, Length::ZERO);
        Point::new(x, self.surface.top_under(shape.shifted(Point::new(x, Length::ZERO))))
    }

    pub fn holds(&self, body: Rect) -> bool {
        let (x, slack) = (body.centre().x, (body.right - body.left) / 2 + EDGE);
        self.surface.supports(body) && (self.left - slack..=self.right + slack).contains(&x)
    }

    /// Her feet where she would leave it for `other`, coming from `x`, and where she would arrive.
    pub fn crossing(&self, other: &Self, x: Length, shape: Rect) -> (Point, Point) {
        let to = other.stand(self.nearest(x, Length::ZERO), shape);
        (self.stand(to.x, shape), to)
    }

    /// Whether she can walk from it to `other`.
    pub fn adjoins(&self, other: &Self, shape: Rect) -> bool {
        let (from, to) = self.crossing(other, other.left, shape);
        let has_ramp =
            [self, other].iter().any(|ledge| matches!(ledge.surface.shape, SurfaceShape::Ramp(_)));
        let width = shape.right - shape.left;
        (to.x - from.x).abs() < width + EDGE
            && (to.y - from.y).abs() <= if has_ramp { width } else { Length::ZERO }
    }
}

/// How far a hero can jump.
#[derive(Clone, Copy)]
pub(super) struct Range {
    pub height: Length,
    /// How far a dash takes her.
    pub dash: Length,
    pub run: Length,
    gravity: Length,
    rise_ticks: i32,
}

impl Range {
    /// One who is not agile only walks, and falls.
    pub fn of(kit: &Hero, is_agile: bool) -> Self {
        let movement = &kit.movement;
        let (speed, gravity) = (movement.jump.per_tick(), movement.gravity.per_tick());
        let (slowing, agile) = (speed.steps() / gravity.steps().max(1), i32::from(is_agile));
        Self {
            height: (speed * movement.jump_hold as i32 + speed * slowing / 2) * agile,
            dash: movement.dash.per_tick() * movement.dash_ticks as i32 * agile,
            run: movement.run.per_tick(),
            gravity,
            rise_ticks: (movement.jump_hold as i32 + slowing) * agile,
        }
    }

    /// The ticks that it takes to fall this far from rest.
    pub fn fall_ticks(self, drop: Length) -> i32 {
        (2 * drop.steps().max(0) / self.gravity.steps().max(1)).isqrt()
    }

    /// How far across a jump takes her to ground that is `rise` higher, if she can get up there.
    pub fn across(self, rise: Length) -> Option<Length> {
        (rise <= Length::ZERO || rise + HEADROOM <= self.height)
            .then(|| self.run * (self.rise_ticks + self.fall_ticks(self.height - rise)))
    }
}

fn whole(length: Length) -> i32 {
    length.steps().abs() / Length::STEPS_PER_UNIT
}

fn ledges(terrain: &ArenaTerrain, shape: Rect) -> Vec<Ledge> {
    let (walls, mut ledges) = (terrain.arena.walls, Vec::<Ledge>::new());
    let solids = terrain.surfaces(Mover::HERO).filter(Surface::is_solid).map(|solid| solid.area);
    let harms = terrain.pieces().filter(|(piece, state)| {
        piece.harm().is_some() && (piece.pulses.is_some() || state.is_on_within(SWITCH_WARNING))
    });
    let lifts = |piece: &Piece| matches!(piece.kind, PieceKind::Wind(_, up) | PieceKind::Spring(up) if up.0 > 0);
    let updraughts = || terrain.present().filter(|(piece, _)| lifts(piece)).map(|(_, area)| area);
    let pulses_under = |body| {
        let mut pulsing = terrain.pieces().filter(|(piece, _)| piece.pulses.is_some());
        pulsing.any(|(piece, state)| piece.harm().is_some() && state.area.overlaps(body))
    };
    let obstacles =
        Vec::from_iter(solids.chain(harms.map(|(_, state)| state.area)).chain(updraughts()));
    for surface in terrain.surfaces(Mover::HERO) {
        let first = (surface.area.left + EDGE).max(walls.0.length() - shape.left);
        let last = (surface.area.right - EDGE).min(walls.1.length() - shape.right);
        let band =
            Rect { bottom: surface.area.top, top: surface.area.top + shape.top, ..surface.area };
        let in_the_way = obstacles.iter().filter(|area| area.overlaps(band));
        let sides = in_the_way
            .flat_map(|area| [area.left - shape.right - EDGE, area.right - shape.left + EDGE]);
        let mut cuts =
            Vec::from_iter(sides.chain([first, last]).filter(|x| (first..=last).contains(x)));
        cuts.sort();
        cuts.dedup();
        for pair in cuts.windows(2) {
            let mut ledge = Ledge { left: pair[0], right: pair[1], surface, risk: 0 };
            let body = shape.shifted(ledge.stand((pair[0] + pair[1]) / 2, shape));
            let state =
                surface.piece.map(|piece| (&terrain.arena.pieces[piece], terrain.state(piece)));
            ledge.risk = match state {
                _ if terrain.buries(body, Mover::HERO) => continue,
                _ if terrain.hurts(body, 0) => 3_000,
                _ if terrain.hurts(body, SWITCH_WARNING) || pulses_under(body) => 1_200,
                Some((_, state)) if state.flips_within(40) => 1_000,
                _ if terrain.is_in_water(body) || updraughts().any(|area| area.overlaps(body)) => {
                    700
                }
                Some((piece, state))
                    if piece.crumbles.is_none() && state.flips_within(SWITCH_WARNING) =>
                {
                    900
                }
                Some((piece, _)) if piece.crumbles.is_some() => 40,
                _ => 0,
            };
            ledges.push(ledge);
        }
    }
    ledges
}

/// The cheapest known way to one ledge.
#[derive(Clone, Copy)]
struct Arrival {
    cost: i32,
    x: Length,
    from: Option<usize>,
}

pub(super) struct Routes {
    ledges: Vec<Ledge>,
    arrivals: Vec<Option<Arrival>>,
}

impl Routes {
    pub fn from(model: &BodyModel, range: Range) -> Self {
        let BodyModel { body, terrain, .. } = model;
        let ledges = ledges(terrain, body.shape);
        let rising = body.velocity.y.max(Length::ZERO);
        let rise_ticks = rising.steps() / range.gravity.steps().max(1);
        let apex = body.feet.y + rising * (rise_ticks / 2 + model.agility.jump_hold as i32);
        let first = |ledge: &Ledge| {
            let to = ledge.stand(body.feet.x, body.shape);
            let gap = (to.x - body.feet.x).abs();
            let dash = range.dash * i32::from(model.agility.has_air_dash);
            let is_in_range = match body.grounded {
                true => ledge.holds(body.area()),
                false => {
                    to.y <= apex
                        && gap
                            <= range.run * (rise_ticks + range.fall_ticks(apex - to.y))
                                + dash
                                + body.shape.right
                }
            };
            let falls_to = if body.grounded { 0 } else { ledge.risk / 4 };
            is_in_range.then(|| Arrival { cost: whole(gap) + falls_to, x: to.x, from: None })
        };
        let mut routes = Self { arrivals: ledges.iter().map(first).collect(), ledges };
        let mut open = Vec::from_iter(0..routes.ledges.len());
        loop {
            let reached = open
                .iter()
                .enumerate()
                .filter_map(|(place, &at)| Some((place, routes.arrivals[at]?)));
            let Some((place, arrival)) = reached.min_by_key(|(_, arrival)| arrival.cost) else {
                return routes;
            };
            let from = open.swap_remove(place);
            for &to in &open {
                let hop = hop(&routes.ledges[from], &routes.ledges[to], arrival.x, model, range);
                let Some((cost, x)) = hop.map(|(cost, x)| (arrival.cost + cost, x)) else {
                    continue;
                };
                if routes.arrivals[to].is_none_or(|known| cost < known.cost) {
                    routes.arrivals[to] = Some(Arrival { cost, x, from: Some(from) });
                }
            }
        }
    }

    /// Each ledge that she can get to, with its number.
    pub fn reachable(&self) -> impl Iterator<Item = (usize, &Ledge)> {
        self.ledges.iter().enumerate().filter(|&(index, _)| self.arrivals[index].is_some())
    }

    /// Of going to `x` on a reachable ledge, and staying there.
    pub fn cost(&self, ledge: usize, x: Length) -> i32 {
        let way = self.arrivals[ledge].map_or(0, |arrival| arrival.cost + whole(x - arrival.x));
        way + self.ledges[ledge].risk
    }

    /// The ledges on the way to one, ending with it.
    pub fn path(&self, ledge: usize) -> Vec<Ledge> {
        let back = std::iter::successors(Some(ledge), |&at| self.arrivals[at]?.from);
        let mut path = Vec::from_iter(back.map(|at| self.ledges[at]));
        path.reverse();
        path
    }
}

/// The cost of going from `x` on one ledge to another, and the x at which she arrives.
fn hop(
    from: &Ledge,
    to: &Ledge,
    x: Length,
    model: &BodyModel,
    range: Range,
) -> Option<(i32, Length)> {
    let (terrain, shape) = (&model.terrain, model.body.shape);
    let is_moving = from.moves(terrain) || to.moves(terrain);
    WAITS[..if is_moving { WAITS.len() } else { 1 }].iter().find_map(|&wait| {
        let (here, there) = (from.on(terrain, wait), to.on(terrain, wait));
        let (leaves, lands) = here.crossing(&there, x, shape);
        let (gap, rise) = ((lands.x - leaves.x).abs(), lands.y - leaves.y);
        let walk = whole(leaves.x - x) + whole(gap) + 2 * wait as i32 + to.risk / 4;
        let arrives = to.nearest(lands.x, Length::ZERO);
        if here.adjoins(&there, shape) {
            return Some((walk, arrives));
        }
        let dash =
            if from.surface.shape == SurfaceShape::Water { Length::ZERO } else { range.dash };
        let midway = Point::new((leaves.x + lands.x) / 2, leaves.y.max(lands.y));
        let is_walled_off = terrain.buries(shape.shifted(midway), Mover::HERO);
        // To get down from a solid she must be able to come off one of its ends.
        let can_drop = from.surface.shape == SurfaceShape::Thin && range.height > Length::ZERO;
        let is_under = rise < Length::ZERO
            && there.left > here.left - shape.right
            && there.right < here.right + shape.right;
        let is_possible =
            gap <= range.across(rise)? + dash * 3 / 4 && !is_walled_off && (can_drop || !is_under);
        is_possible.then_some((walk + JUMP_COST + whole(gap) / 2, arrives))
    })
}
