//! Where a fight takes place: walls, a floor, and pieces of terrain that may move, crumble or hurt.

use serde::{Deserialize, Serialize};

use super::skill::check_harmful_touch;
use crate::base::{Length, Point, Rect, Ticks};
use crate::content::presentation::scenery::Scenery;
use crate::content::{
    Area, Content, Id, Item, LONGEST, Offset, Report, Size, Skill, Span, Speed, Units, limits,
};

/// The lowest that anything may be stood on, since the view goes no lower.
pub const LOWEST_GROUND: i32 = -32;
/// The most units a tick that a piece may move, on average.
const FASTEST_PIECE: i32 = 4;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Arena {
    pub id: Id<Self>,
    /// What is drawn behind and before the fight.
    pub scenery: Id<Scenery>,
    /// The faces of the left and right walls. The floor is at height 0.
    pub walls: Span,
    /// Heroes alone stand on these. They can be jumped through from below, and dropped through.
    #[serde(default)]
    pub platforms: Vec<Platform>,
    /// Solid to heroes alone, from every side.
    #[serde(default)]
    pub blocks: Vec<Area>,
    /// The terrain that foes and shots meet too.
    #[serde(default)]
    pub pieces: Vec<Piece>,
    /// There is nothing to stand on but the pieces.
    #[serde(default)]
    pub no_floor: bool,
    /// She starts at height 0.
    pub hero_start: Units,
    pub boss_start: Units,
    /// The height of the ground that the boss starts on, if it is not 0.
    #[serde(default)]
    pub boss_height: Option<Units>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Platform {
    pub x: Span,
    pub top: Units,
}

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

    pub fn is_named(&self, name: &Id<Self>) -> bool {
        self.name.as_ref() == Some(name)
    }

    /// The skill that it hurts with.
    pub fn harm(&self) -> Option<&Id<Skill>> {
        match &self.kind {
            PieceKind::Hurt(skill) | PieceKind::Pit(skill) => Some(skill),
            _ => None,
        }
    }

    pub fn is_solid(&self) -> bool {
        matches!(self.kind, PieceKind::Solid | PieceKind::SlopeUp | PieceKind::SlopeDown)
    }

    pub fn bears_weight(&self) -> bool {
        self.is_solid() || self.kind == PieceKind::Platform
    }

    fn check(&self, content: &Content, report: &mut Report<'_>) {
        self.area.check(&mut report.field("area"));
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
            PieceKind::Hurt(skill) | PieceKind::Pit(skill) => {
                check_harmful_touch(skill, content, &mut report.field("kind"));
            }
            PieceKind::Spring(speed) => report.range("kind", speed.0, 60..=1_200),
            PieceKind::Mirror(stagger) => report.range("kind", *stagger, 0..=9_999),
            _ => {}
        }
        report.range("belt", self.belt.0, -600..=600);
        if self.belt.0 != 0 && !self.bears_weight() {
            let message = "nobody can stand on this, so it cannot be a belt";
            report.field("belt").problem(message, "give the belt to the ground under it");
        }
        let sinks = self.moves.map_or(0, |moves| moves.by.1.0.min(0));
        if (self.bears_weight() || self.kind == PieceKind::Water)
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

impl Arena {
    /// Whether a body of `size` that stands at `feet` is clear of all walls and blocks.
    pub(super) fn has_room(&self, Offset(x, y): Offset, size: Size) -> bool {
        let half = i64::from(size.0.0) / 2;
        let (left, right) = (i64::from(x.0) - half, i64::from(x.0) + half);
        let crosses = |span: Span| left < span.1.0.into() && right > span.0.0.into();
        let top = y.0.saturating_add(size.1.0);
        let solids =
            self.pieces.iter().filter(|piece| piece.kind == PieceKind::Solid && !piece.off);
        let mut blocks = self.blocks.iter().chain(solids.map(|piece| &piece.area));
        left >= self.walls.0.0.into()
            && right <= self.walls.1.0.into()
            && !blocks.any(|block| crosses(block.x) && block.y.0.0 < top && block.y.1 > y)
    }

    pub fn hero_place(&self) -> Offset {
        Offset(self.hero_start, Units(0))
    }

    pub fn boss_place(&self) -> Offset {
        Offset(self.boss_start, self.boss_height.unwrap_or_default())
    }

    /// The height of the floor, or else of the widest piece that can be stood on.
    pub fn widest_floor(&self) -> Length {
        let ground = self.pieces.iter().filter(|piece| piece.bears_weight() && self.no_floor);
        let widest = ground.max_by_key(|piece| piece.area.x.1.0 - piece.area.x.0.0);
        widest.map_or(Length::ZERO, |piece| piece.area.y.1.length())
    }
}

impl Item for Arena {
    listed_as!("arenas", "arena");

    fn check(&self, content: &Content, report: &mut Report<'_>) {
        self.walls.check(&mut report.field("walls"));
        self.hero_start.check(&mut report.field("hero_start"));
        self.boss_start.check(&mut report.field("boss_start"));
        self.boss_height.inspect(|height| height.check(&mut report.field("boss_height")));
        report.up_to(limits::OBSTACLES, "platforms", &self.platforms, |platform, report| {
            platform.x.check(&mut report.field("x"));
            platform.top.check_positive(&mut report.field("top"));
        });
        report
            .up_to(limits::OBSTACLES, "blocks", &self.blocks, |block, report| block.check(report));
        report.up_to(limits::PIECES, "pieces", &self.pieces, |piece, report| {
            piece.check(content, report)
        });
        let bears_her = |Piece { area, off, .. }: &Piece| {
            !off && (area.x.0..=area.x.1).contains(&self.hero_start) && area.y.1.0 <= 0
        };
        if self.no_floor
            && !self.pieces.iter().any(|piece| piece.bears_weight() && bears_her(piece))
        {
            let message = "the hero would start with no ground under her";
            report.field("hero_start").problem(message, "start her on a solid or a platform");
        }
    }
}
