//! Where a fight takes place: walls, a floor, and pieces of terrain that may move, crumble or hurt.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::base::Length;
use crate::content::presentation::scenery::Scenery;
use crate::content::reader::suggestion;
use crate::content::{
    Area, Content, Id, Item, Offset, Piece, PieceKind, Report, Size, Span, Units, limits,
};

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
    pub hero_start: Units,
    /// In a stage, the height at which she starts, if it is not 0.
    #[serde(default)]
    pub hero_height: Option<Units>,
    /// She starts facing this. In a stage it is the exit.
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
        Offset(self.hero_start, self.hero_height.unwrap_or_default())
    }

    /// Whether it is a stage's, and not a boss's.
    pub fn has_exit(&self) -> bool {
        self.pieces.iter().any(|piece| piece.kind == PieceKind::Exit)
    }

    /// A switch must flip something, and a room and its waves need each other.
    fn check_names(&self, report: &mut Report<'_>) {
        let names = |is_wanted: fn(&PieceKind) -> bool| {
            let wanted = self.pieces.iter().filter(|piece| is_wanted(&piece.kind));
            BTreeSet::from_iter(wanted.flat_map(|piece| piece.name.as_deref()))
        };
        let (all, rooms) = (names(|_| true), names(|kind| *kind == PieceKind::Room));
        let waves = names(|kind| matches!(kind, PieceKind::Foe { wave: 1.., .. }));
        report.each("pieces", &self.pieces, |piece, report| {
            let is_among =
                |names: &BTreeSet<&str>| names.contains(piece.name.as_deref().unwrap_or(""));
            match &piece.kind {
                PieceKind::Switch { pieces, .. } if !all.contains(&**pieces) => report.problem(
                    format!("this switch flips `{pieces}`, but no piece has that name"),
                    suggestion(pieces, all.iter().copied()).unwrap_or("name its door so".into()),
                ),
                PieceKind::Room if !is_among(&waves) => report.problem(
                    "this room has no foes",
                    "give it a name, and give that name and a `wave` to each of its foes",
                ),
                PieceKind::Foe { wave: 1.., .. } if !is_among(&rooms) => {
                    report.problem("this foe has a `wave`, but no room", "give it its room's name")
                }
                _ => {}
            }
        });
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
        let is_stage = self.has_exit();
        let width = limits::width(is_stage);
        self.walls.check_within(width, &mut report.field("walls"));
        report.range("hero_start", self.hero_start.0, -width..=width);
        report.range("boss_start", self.boss_start.0, -width..=width);
        match self.hero_height {
            Some(height) if is_stage => height.check(&mut report.field("hero_height")),
            Some(_) => report.field("hero_height").problem("only a stage has this", "remove it"),
            None => {}
        }
        self.boss_height.inspect(|height| height.check(&mut report.field("boss_height")));
        report.up_to(limits::OBSTACLES, "platforms", &self.platforms, |platform, report| {
            platform.x.check(&mut report.field("x"));
            platform.top.check_positive(&mut report.field("top"));
        });
        report
            .up_to(limits::OBSTACLES, "blocks", &self.blocks, |block, report| block.check(report));
        let most = if is_stage { limits::STAGE_PIECES } else { limits::PIECES };
        report.up_to(most, "pieces", &self.pieces, |piece, report| {
            piece.check(is_stage, content, report)
        });
        if is_stage && self.pieces.len() <= most {
            self.check_names(report);
        }
        let bears_her = |Piece { area, off, .. }: &Piece| {
            !off && (area.x.0..=area.x.1).contains(&self.hero_start)
                && area.y.1 <= self.hero_place().1
        };
        if self.no_floor
            && !self.pieces.iter().any(|piece| piece.bears_weight() && bears_her(piece))
        {
            let message = "the hero would start with no ground under her";
            report.field("hero_start").problem(message, "start her on a solid or a platform");
        }
    }
}
