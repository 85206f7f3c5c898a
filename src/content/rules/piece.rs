//! One piece of an arena: ground, something that moves or hurts, or one of a stage's fixtures.

use serde::{Deserialize, Serialize};

use super::skill::check_harmful_touch;
use crate::base::{Point, Rect, Ticks};
use crate::content::{
    Area, Content, Foe, Id, LONGEST, Offset, Report, Secret, Skill, Span, Speed, limits,
};

/// The lowest that anything in a boss's arena may be stood on, since the view goes no lower.
pub const LOWEST_GROUND: i32 = -32;
/// The most units a tick that a piece may move, on average.
const FASTEST_PIECE: i32 = 4;
/// The widest and the highest that a room may be, so that all of it is in play at once.
const LARGEST_ROOM: (i32, i32) = (640, 400);

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Piece {
    pub kind: PieceKind,
    pub area: Area,
    /// What moves and phases call it. Several pieces may share a name.
    #[serde(default)]
    pub name: Option<Id<Self>>,
    #[serde(default)]
    pub moves: Option<Shuttle>,
    /// `(after, for)`: it goes that long after a hero steps on it, and stays away for that long.
    #[serde(default)]
    pub crumbles: Option<(Ticks, Ticks)>,
    #[serde(default)]
    pub pulses: Option<Pulse>,
    /// Carries a hero who stands on it to the right, at this speed.
    #[serde(default)]
    pub belt: Speed,
    /// It is not there until it is switched on.
    #[serde(default)]
    pub off: bool,
    /// One of the scenery's `tiles`. Without it the game draws the piece plainly.
    #[serde(default)]
    pub tile: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PieceKind {
    Solid,
    /// Its top edge can be jumped through from below, and dropped through.
    Platform,
    /// A solid wedge that rises to the right, or falls to the right.
    SlopeUp,
    SlopeDown,
    /// A hero floats in it, slowed. A foe stands on it.
    Water,
    /// Carries heroes to the right and lifts them, at these speeds.
    Wind(Speed, Speed),
    /// Throws a hero who touches it straight up, at this speed.
    Spring(Speed),
    /// Hurts a hero with this skill of the boss's, and throws her up.
    Hurt(Id<Skill>),
    /// Hurts her likewise, and puts her back on safe ground.
    Pit(Id<Skill>),
    /// Turns a foe's shot or beam on its owner, and adds this to the owner's stagger gauge.
    Mirror(i32),
    /// Only a place for moves to name: the middle of its top edge.
    Mark,
    /// A hero climbs it, and can stand on its top.
    Ladder,
    /// She climbs it as far as her hands reach.
    Rope,
    /// A pit that can be seen: it hurts her, and puts her back on safe ground.
    Spikes(Id<Skill>),
    /// A solid that looks as if it opens.
    Door,
    /// A solid that a hero's strike breaks for good. This and all below are for stages only.
    Breakable,
    /// A strike on it brings the pieces of this name that are off, and takes away the rest.
    Switch {
        pieces: Id<Piece>,
        #[serde(default)]
        lasts: Option<Ticks>,
    },
    /// A hero who enters it flips the pieces that share its name, until she has beaten the foes that do.
    Room,
    /// Where a foe stands. One with a `wave`, counted from 1, waits for its room to be entered.
    Foe {
        foe: Id<Foe>,
        #[serde(default)]
        wave: u32,
    },
    Checkpoint,
    Exit,
    Coin,
    Heart,
    Secret(Id<Secret>),
    /// Words that show while she is at it, after the key for a `button`.
    Sign {
        text: String,
        #[serde(default)]
        button: Option<SignButton>,
    },
}

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::EnumString,
    strum::VariantNames,
)]
#[strum(ascii_case_insensitive)]
pub enum SignButton {
    Up,
    Down,
    Jump,
    Attack,
    Guard,
    Dash,
    Tag,
}

/// It is there for `on` ticks and gone for `off`, for ever.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pulse {
    pub on: Ticks,
    pub off: Ticks,
    /// How long it has already been going when the fight begins.
    #[serde(default)]
    pub head_start: Ticks,
}

impl Pulse {
    /// Whether it is there when the arena's clock reads `clock`, and the ticks until that changes.
    pub fn at(self, clock: Ticks) -> (bool, Ticks) {
        let period = self.on + self.off;
        let phase = (clock + self.head_start) % period;
        if phase < self.on { (true, self.on - phase) } else { (false, period - phase) }
    }
}

/// A trip there and back again, for ever, slowing at each end.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Shuttle {
    /// To the right, and up.
    pub by: Offset,
    /// For one way.
    pub ticks: Ticks,
    /// How long it has already been going when the fight begins.
    #[serde(default)]
    pub head_start: Ticks,
}

impl Shuttle {
    fn offset(self, clock: Ticks) -> Point {
        let all = i64::from(self.ticks);
        let trip = (i64::from(clock) + i64::from(self.head_start)) % (2 * all);
        let out = trip.min(2 * all - trip);
        // Smoothstep, in 65,536ths.
        let eased = ((out * out * (3 * all - 2 * out)) << 16) / (all * all * all);
        let by = self.by.point();
        Point::new(by.x.share(eased, 1 << 16), by.y.share(eased, 1 << 16))
    }
}

impl Piece {
    /// Where it is when the arena's clock reads `clock`.
    pub fn area_at(&self, clock: Ticks) -> Rect {
        self.area.rect().shifted(self.moves.map_or(Point::ZERO, |moves| moves.offset(clock)))
    }

    /// All that it covers, at one time or another.
    pub fn extent(&self) -> Rect {
        let area = self.area.rect();
        self.moves.map_or(area, |moves| area.joined(area.shifted(moves.by.point())))
    }

    /// The ticks after which it moves and pulses as it did before, or the longer of the two.
    pub fn period(&self) -> Option<Ticks> {
        let pulse = self.pulses.map(|pulse| pulse.on + pulse.off);
        self.moves.map(|moves| 2 * moves.ticks).max(pulse)
    }

    pub fn is_named(&self, name: &Id<Self>) -> bool {
        self.name.as_ref() == Some(name)
    }

    /// The skill that it hurts with.
    pub fn harm(&self) -> Option<&Id<Skill>> {
        match &self.kind {
            PieceKind::Hurt(skill) | PieceKind::Pit(skill) | PieceKind::Spikes(skill) => {
                Some(skill)
            }
            _ => None,
        }
    }

    pub fn is_solid(&self) -> bool {
        use PieceKind::{Breakable, Door, SlopeDown, SlopeUp, Solid};
        matches!(self.kind, Solid | SlopeUp | SlopeDown | Door | Breakable)
    }

    pub fn is_climbed(&self) -> bool {
        matches!(self.kind, PieceKind::Ladder | PieceKind::Rope)
    }

    /// Whether it does nothing outside a stage.
    pub fn is_for_stages(&self) -> bool {
        use PieceKind as Kind;
        let is_found = matches!(self.kind, Kind::Coin | Kind::Heart | Kind::Secret(_));
        is_found
            || matches!(self.kind, Kind::Breakable | Kind::Switch { .. } | Kind::Sign { .. })
            || matches!(self.kind, Kind::Room | Kind::Foe { .. } | Kind::Checkpoint | Kind::Exit)
    }

    pub fn bears_weight(&self) -> bool {
        self.is_solid() || self.kind == PieceKind::Platform
    }

    pub(super) fn check(&self, in_stage: bool, content: &Content, report: &mut Report<'_>) {
        self.area.x.check_within(limits::width(in_stage), &mut report.field("area").field("x"));
        self.area.y.check(&mut report.field("area").field("y"));
        if self.is_for_stages() && !in_stage {
            let help = "remove it, or give the map an `exit` in place of its `boss`";
            report.field("kind").problem("only a stage can have this", help);
        }
        let [width, height] =
            [self.area.x, self.area.y].map(|Span(from, to)| to.0.saturating_sub(from.0));
        match &self.kind {
            PieceKind::SlopeUp | PieceKind::SlopeDown if height > width => {
                let message = "this slope is steeper than 45 degrees";
                report.field("area").problem(message, "make it at least as wide as it is high");
            }
            PieceKind::Wind(across, up) => {
                report.range("kind", across.0, -600..=600);
                report.range("kind", up.0, 0..=600);
            }
            PieceKind::Hurt(skill) | PieceKind::Pit(skill) | PieceKind::Spikes(skill) => {
                check_harmful_touch(skill, content, &mut report.field("kind"));
            }
            PieceKind::Spring(speed) => report.range("kind", speed.0, 60..=1_200),
            PieceKind::Mirror(stagger) => report.range("kind", *stagger, 0..=9_999),
            PieceKind::Switch { lasts, .. } => {
                report.range("kind", lasts.unwrap_or(30), 30..=3_600)
            }
            PieceKind::Foe { foe, wave } => {
                report.field("kind").refers(foe, &content.foes);
                report.range("kind", *wave, 0..=9);
            }
            PieceKind::Room if width > LARGEST_ROOM.0 || height > LARGEST_ROOM.1 => {
                let message = format!("a room is at most {} by {}", LARGEST_ROOM.0, LARGEST_ROOM.1);
                report.field("area").problem(message, "make it smaller");
            }
            _ => {}
        }
        if (self.moves.is_some() || self.pulses.is_some()) && self.is_for_stages() {
            report.problem("this cannot move or pulse", "remove those properties");
        } else if self.moves.is_some() && self.is_climbed() {
            report.field("moves").problem("a ladder or a rope cannot move", "keep it still");
        }
        if let Some(Pulse { on, off, head_start }) = self.pulses {
            let mut report = report.field("pulses");
            report.range("on", on, 30..=3_600);
            report.range("off", off, 30..=3_600);
            report.range("head_start", head_start, 0..=LONGEST);
            if self.crumbles.is_some() {
                report.problem("a piece cannot both pulse and crumble", "choose one");
            }
        }
        report.range("belt", self.belt.0, -600..=600);
        if self.belt.0 != 0 && !self.bears_weight() {
            let message = "nobody can stand on this, so it cannot be a belt";
            report.field("belt").problem(message, "give the belt to the ground under it");
        }
        let sinks = self.moves.map_or(0, |moves| moves.by.1.0.min(0));
        if (self.bears_weight() || self.kind == PieceKind::Water)
            && !in_stage
            && self.area.y.1.0.saturating_add(sinks) < LOWEST_GROUND
        {
            let message =
                format!("its top goes below height {LOWEST_GROUND}, which is out of view");
            report.field("area").problem(message, "start the hero on the lowest ground");
        }
        if let Some(Shuttle { by, ticks, head_start }) = self.moves {
            let mut report = report.field("moves");
            by.check(&mut report.field("by"));
            let way = by.0.0.unsigned_abs().max(by.1.0.unsigned_abs());
            let least = way.div_ceil(FASTEST_PIECE.cast_unsigned()).clamp(1, 3_600);
            report.range("ticks", ticks, least..=3_600);
            report.range("head_start", head_start, 0..=LONGEST);
        }
        if let Some((after, gone_for)) = self.crumbles {
            report.field("crumbles").index(0).within(after, 1..=600);
            report.field("crumbles").index(1).within(gone_for, 1..=LONGEST);
        }
    }
}
