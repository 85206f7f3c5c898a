//! Where a blow hurts and how it moves: what a player can read off the screen.
//!
//! Invariant: the rules move a shot or a beam with the very code that a forecast of it uses.

use super::terrain::{ArenaTerrain, DEPTH, Mover, SurfaceShape};
use crate::base::{Angle, Facing, Length, Point, Rect, Ticks};
use crate::content::{FARTHEST, Fan, PieceKind, ShotPath, Threat};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HazardKind {
    /// Stays with its owner, and hits each target once.
    Swing,
    Shot,
    /// A line that lasts as long as its owner's move, and hits each target once.
    Beam,
    Eruption,
    /// Stays with its owner, and hurts whenever it touches.
    Flames,
    /// A piece of the terrain, which hurts whenever it touches.
    Ground,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Danger {
    pub form: HazardKind,
    pub threat: Threat,
    /// For a beam, a box round all of it.
    pub area: Rect,
    /// For each tick, once it is live.
    pub velocity: Point,
    pub gravity: Length,
    /// Ticks until it is live.
    pub delay: Ticks,
    /// Ticks for which it is live from then on.
    pub ticks: Ticks,
    pub course: Course,
}

/// How a blow moves, beyond its velocity and gravity. Each `left` counts down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Course {
    Plain,
    Homing {
        turn: Angle,
        left: Ticks,
    },
    /// It loses `braking` from its velocity on each tick, and is gone once it is back.
    Returning {
        braking: Point,
    },
    Bouncing {
        left: u32,
    },
    Splitting {
        left: Ticks,
        fan: Fan,
    },
    /// `heading` is its first velocity, which takes it out from the `centre`.
    Orbiting {
        centre: Point,
        heading: Point,
        turn: Angle,
        radius: Length,
        age: Ticks,
    },
    Beam(Ray),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ray {
    pub from: Point,
    /// Where it ends: at its full length, or at a solid or a mirror.
    pub to: Point,
    pub width: Length,
    /// Its full length in the direction that it is turned from, and how far it is turned.
    pub(super) axis: Point,
    pub(super) sweep: Angle,
    /// The ticks of the sweep that are behind it, and that it takes in all.
    pub(super) progress: (Ticks, Ticks),
}

impl Ray {
    /// Points it the way that its sweep has come to, as far as the terrain lets it go.
    fn cast(&mut self, terrain: &ArenaTerrain) {
        let (done, all) = self.progress;
        let end = self.from + self.axis.turned(self.sweep.share(done as i32, all.max(1) as i32));
        let solids = terrain.surfaces(Mover::Flier).map(|solid| match solid.shape {
            SurfaceShape::Ramp(_) => Rect { top: solid.area.centre().y, ..solid.area },
            _ => solid.area,
        });
        let mirrors =
            terrain.present().filter(|(piece, _)| matches!(piece.kind, PieceKind::Mirror(_)));
        let stops = solids.chain(mirrors.map(|(_, area)| area));
        self.to = stops.fold(end, |to, stop| stop.entered_by(self.from, to).unwrap_or(to));
    }

    fn bounds(&self) -> Rect {
        let Self { from, to, .. } = *self;
        let (left, right) = (from.x.min(to.x), from.x.max(to.x));
        Rect { left, right, bottom: from.y.min(to.y), top: from.y.max(to.y) }.grown(self.width / 2)
    }
}

impl Fan {
    /// The velocity of each of its shots.
    pub(super) fn spread(self, aim: Point) -> impl Iterator<Item = Point> {
        let Self(count, degrees) = self;
        (0..count as i32).map(move |shot| match 2 * shot + 1 - count as i32 {
            0 => aim,
            halves => aim.turned(Angle::degrees(degrees).share(halves, 2)),
        })
    }
}

impl Danger {
    /// Predictions look at most this many ticks ahead.
    pub const FORESIGHT: Ticks = 120;

    /// One that stays where it is, and is live at once.
    pub(super) fn still(form: HazardKind, threat: Threat, area: Rect, ticks: Ticks) -> Self {
        let (velocity, gravity, course) = (Point::ZERO, Length::ZERO, Course::Plain);
        Self { form, threat, area, velocity, gravity, delay: 0, ticks, course }
    }

    /// The same shot on a `path`. One who faces right orbits anticlockwise.
    pub(super) fn on_path(mut self, path: ShotPath, facing: Facing) -> Self {
        let Self { velocity, area, .. } = self;
        self.course = match path {
            ShotPath::Homes { turn, ticks } => {
                Course::Homing { turn: Angle::per_tick(turn), left: ticks }
            }
            ShotPath::Returns { ticks } => {
                (self.ticks, self.gravity) = (2 * ticks, Length::ZERO);
                let ticks = ticks as i32;
                Course::Returning { braking: Point::new(velocity.x / ticks, velocity.y / ticks) }
            }
            ShotPath::Bounces { times } => Course::Bouncing { left: times },
            ShotPath::Splits { ticks, fan } => Course::Splitting { left: ticks, fan },
            ShotPath::Orbits { turn, radius, ticks } => {
                (self.ticks, self.gravity) = (ticks, Length::ZERO);
                let (turn, radius) = (Angle::per_tick(turn).mirrored(facing), radius.length());
                Course::Orbiting { centre: area.centre(), heading: velocity, turn, radius, age: 0 }
            }
        };
        self
    }

    /// Makes it a beam along `ray`.
    pub(super) fn along(mut self, mut ray: Ray, terrain: &ArenaTerrain) -> Self {
        ray.cast(terrain);
        (self.area, self.course) = (ray.bounds(), Course::Beam(ray));
        self
    }

    /// Makes it a beam that stays between two points.
    pub(super) fn redirect(&mut self, from: Point, to: Point) {
        if let Course::Beam(ray) = &mut self.course {
            (ray.from, ray.to) = (from, to);
            self.area = ray.bounds();
        }
    }

    pub fn ray(&self) -> Option<&Ray> {
        match &self.course {
            Course::Beam(ray) => Some(ray),
            _ => None,
        }
    }

    /// Where it meets `body`, if it does.
    pub fn touch(&self, body: Rect) -> Option<Point> {
        match self.ray() {
            _ if !self.area.overlaps(body) => None,
            Some(ray) => body.grown(ray.width / 2).entered_by(ray.from, ray.to),
            None => Some(self.area.meeting_point(body)),
        }
    }

    /// Moves it by one live tick, with its opponent's middle at `target`. Returns whether it is
    /// still in play.
    pub fn travel(&mut self, terrain: &ArenaTerrain, target: Point) -> bool {
        match &mut self.course {
            Course::Beam(ray) => {
                ray.progress.0 += 1;
                ray.cast(terrain);
                self.area = ray.bounds();
                return true;
            }
            Course::Orbiting { centre, heading, turn, radius, age } => {
                *age += 1;
                let out = (heading.magnitude() * *age as i32).min(*radius);
                let arm = heading.with_magnitude(out).turned(turn.share(*age as i32, 1));
                self.velocity = *centre + arm - self.area.centre();
            }
            Course::Homing { turn, left: left @ 1.. } => {
                *left -= 1;
                self.velocity = self.velocity.turned_toward(target - self.area.centre(), *turn);
            }
            Course::Returning { braking } => self.velocity = self.velocity - *braking,
            Course::Splitting { left, .. } => *left = left.saturating_sub(1),
            _ => {}
        }
        self.velocity.y += -self.gravity;
        self.bounce(terrain);
        self.area = self.area.shifted(self.velocity);
        let is_tethered = matches!(self.course, Course::Returning { .. } | Course::Orbiting { .. });
        self.form != HazardKind::Shot || is_tethered || is_in_play(self.area, terrain)
    }

    fn bounce(&mut self, terrain: &ArenaTerrain) {
        let Course::Bouncing { left: left @ 1.. } = &mut self.course else { return };
        let Point { x, y } = self.velocity;
        let ways = [(x, y), (x, -y), (-x, y), (-x, -y)].map(|(x, y)| Point::new(x, y));
        let way = ways.into_iter().find(|&way| is_in_play(self.area.shifted(way), terrain));
        if let Some(way) = way.filter(|&way| way != self.velocity) {
            (*left, self.velocity) = (*left - 1, way);
        }
    }

    /// Where it will be on each tick from the one on which it is live, if its opponent stays at `target`.
    pub fn forecast(mut self, terrain: &ArenaTerrain, target: Point) -> impl Iterator<Item = Self> {
        (0..self.ticks.min(Self::FORESIGHT))
            .map_while(move |tick| (tick == 0 || self.travel(terrain, target)).then_some(self))
    }

    /// The ticks until it first touches someone who stays in `area`.
    pub fn arrival(&self, area: Rect, terrain: &ArenaTerrain) -> Option<Ticks> {
        let mut forecast = self.forecast(terrain, area.centre());
        Some(self.delay + forecast.position(|then| then.touch(area).is_some())? as Ticks)
    }
}

fn is_in_play(shot: Rect, terrain: &ArenaTerrain) -> bool {
    let lowest = if terrain.arena.no_floor { DEPTH } else { Length::ZERO };
    let is_stopped =
        || terrain.surfaces(Mover::Flier).any(|solid| solid.piece.is_some() && solid.buries(shot));
    (lowest..Length::units(FARTHEST)).contains(&shot.bottom)
        && terrain.arena.walls.contains(shot.centre().x)
        && !(terrain.has_pieces() && is_stopped())
}
