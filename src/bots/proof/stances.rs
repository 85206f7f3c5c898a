//! Where everyone stands as an attack begins, and what state the terrain is in.

use std::collections::BTreeSet;

use crate::action::{ArenaTerrain, FoePlacement, Mover, SurfaceShape, Variation};
use crate::base::{Length, Point, Rect};
use crate::content::{
    Area, Content, Cue, Foe, Id, Offset, Phase, Site, Size, Skill, Span, Units, Verb,
};

/// The units between places on the ground, and between those in the air.
const PITCH: usize = 24;
const AIR_PITCH: usize = 72;
/// How far in from the ends of a piece the outermost places are.
const EDGE: i32 = 6;
/// The top of a jump, and of a bounce off a foe.
const AIR_HEIGHTS: [i32; 2] = [80, 160];
/// Where the other foes stand in a crowd, from the hero.
const CROWD: [i32; 10] = [110, -110, 190, -190, 270, -270, 350, -350, 430, -430];
/// At how many times in its longest round trip moving terrain is tried.
const MOMENTS: u32 = 4;

/// Where the attacker stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum AttackerPlace {
    Middle,
    LeftWall,
    RightWall,
    /// Near enough to a wall to pin her against it.
    Cornering,
    /// In the middle, with the hero just behind it.
    Crossed,
    /// At this piece of the arena, to which a move can take it.
    At(usize),
}

impl AttackerPlace {
    /// The usual five, and every piece that one of the phase's moves can take the foe to.
    pub fn all(phase: &Phase, terrain: &ArenaTerrain, content: &Content) -> Vec<Self> {
        let named = BTreeSet::from_iter(
            verbs(phase, content).filter_map(|verb| verb.destination().and_then(Site::piece)),
        );
        let pieces = terrain.arena.pieces.iter().enumerate();
        let perches = pieces
            .filter(|(_, piece)| piece.name.as_ref().is_some_and(|name| named.contains(name)));
        let usual = [Self::Middle, Self::LeftWall, Self::RightWall, Self::Cornering, Self::Crossed];
        usual.into_iter().chain(perches.map(|(piece, _)| Self::At(piece))).collect()
    }
}

fn verbs<'a>(phase: &'a Phase, content: &'a Content) -> impl Iterator<Item = &'a Verb> {
    let cues = phase.skills().flat_map(|id| &content.skills[id].action.cues);
    cues.map(|Cue(_, verb)| verb)
}

/// The states to try the terrain in: as the phase begins, at other moments of its movement, and
/// after each move of these `phases` that switches pieces.
pub(super) fn variations<'a>(
    terrain: &ArenaTerrain,
    phases: impl Iterator<Item = &'a Phase>,
    content: &Content,
) -> Vec<Variation> {
    let mut switches = vec![Vec::new()];
    for id in phases.flat_map(Phase::skills) {
        let switched =
            Vec::from_iter(content.skills[id].action.cues.iter().filter_map(|Cue(_, verb)| {
                match verb {
                    Verb::Switch { pieces, on, .. } => Some((pieces.clone(), *on)),
                    _ => None,
                }
            }));
        if !switches.contains(&switched) {
            switches.push(switched);
        }
    }
    let trips = terrain.arena.pieces.iter().filter_map(|piece| Some(2 * piece.moves?.ticks));
    let (longest, count) = trips.max().map_or((0, 1), |longest| (longest, MOMENTS as usize));
    let variation = |nth: usize| Variation {
        decoy: None,
        clock: longest * (nth % count) as u32 / MOMENTS,
        switched: switches[nth % switches.len()].clone(),
        forced: None,
    };
    (0..count.max(switches.len())).map(variation).collect()
}

/// The terrain, and the body that is to be stood in it.
#[derive(Clone)]
pub(super) struct StandingRoom {
    pub terrain: ArenaTerrain,
    pub variation: Variation,
    pub hero: Size,
}

fn whole(length: Length) -> i32 {
    length.steps().div_euclid(Length::STEPS_PER_UNIT)
}

/// The first whole height that is not below this one.
fn above(length: Length) -> i32 {
    -whole(-length)
}

fn offset((x, y): (i32, i32)) -> Offset {
    Offset(Units::clamped(x), Units::clamped(y))
}

fn along(from: i32, to: i32, pitch: usize) -> impl Iterator<Item = i32> {
    (from..to).step_by(pitch).chain([to])
}

pub(super) fn bulk(mark: &FoePlacement, content: &Content) -> Rect {
    let foe = &content.foes[&mark.foe];
    let height = mark.y.length() + foe.phases[mark.phase].hovers.length();
    foe.push_box.standing().shifted(Point::new(mark.x.length(), height))
}

impl StandingRoom {
    /// The first and the last x at which a body of `size` is between the walls.
    fn span(&self, size: Size) -> (i32, i32) {
        let (half, walls) = ((size.0.0 + 1) / 2, self.terrain.arena.walls);
        let first = walls.0.0 + half;
        (first, (walls.1.0 - half).max(first))
    }

    /// Stands a foe in its `phase` as near to `place` as it can be. It looks left.
    fn stand(&self, (foe, phase): (&Foe, usize), place: Point) -> FoePlacement {
        let mover = Mover::Walker { perches: foe.perches };
        let feet = match foe.phases[phase].hovers.0 {
            0 => self.terrain.footing_near(place, foe.push_box.standing(), mover).unwrap_or(place),
            _ => place,
        };
        let Offset(x, y) = offset((whole(feet.x), above(feet.y)));
        FoePlacement { foe: foe.id.clone(), phase, x, y, looks_at: Units::clamped(x.0 - 1) }
    }

    pub fn place_foe(&self, (foe, phase): (&Foe, usize), stance: AttackerPlace) -> FoePlacement {
        let ((first, last), height) =
            (self.span(foe.push_box), self.terrain.arena.boss_place().1.0);
        let (x, y) = match stance {
            AttackerPlace::Middle | AttackerPlace::Crossed => ((first + last) / 2, height),
            AttackerPlace::LeftWall => (first, height),
            AttackerPlace::RightWall => (last, height),
            AttackerPlace::Cornering => ((first + self.hero.0.0 + 40).min(last), height),
            AttackerPlace::At(piece) => {
                let area = self.terrain.state(piece).area;
                (
                    whole(area.centre().x).clamp(first, last),
                    above(area.top) - foe.phases[phase].hovers.0,
                )
            }
        };
        self.stand((foe, phase), offset((x, y)).point())
    }

    /// Places all along the floor, the platforms, the water and the blocks that she can climb.
    pub fn footholds(&self) -> Vec<Offset> {
        let (first, last) = self.span(self.hero);
        let mut places = Vec::new();
        for surface in self.terrain.surfaces(Mover::HERO) {
            let is_too_high = surface.piece.is_none()
                && surface.shape == SurfaceShape::Block
                && whole(surface.area.top) > AIR_HEIGHTS[1];
            let inset = if surface.piece.is_some() { EDGE } else { 0 };
            let (from, to) = (
                (whole(surface.area.left) + inset).max(first),
                (whole(surface.area.right) - inset).min(last),
            );
            let xs = along(from, to, PITCH).filter(|_| !is_too_high && from <= to);
            let top =
                |x| above(surface.top_under(self.hero.standing().shifted(offset((x, 0)).point())));
            places.extend(xs.map(|x| offset((x, top(x)))));
        }
        places.retain(|&place| self.is_fair_start(place));
        places
    }

    /// Her body at `place`. A place is in whole units, so it may be just above the ground that it is on.
    pub fn body_at(&self, place: Offset) -> Rect {
        let body = self.hero.standing().shifted(place.point());
        let gap = self.terrain.ground_under(body, Mover::HERO).map(|(top, _)| body.bottom - top);
        let gap = gap.filter(|&gap| gap < Length::units(1)).unwrap_or_default();
        body.shifted(Point::new(Length::ZERO, -gap))
    }

    /// Whether she is clear of the terrain there, and would come down on ground that does not hurt.
    fn is_fair_start(&self, place: Offset) -> bool {
        let (terrain, body) = (&self.terrain, self.hero.standing().shifted(place.point()));
        let is_safe = |(top, _)| {
            let fall = Rect { bottom: top, ..body };
            // Ground that moves would not be under her by the time that she came down.
            !terrain.hurts(fall, 0) && (body.bottom - top < Length::units(1) || self.is_still(body))
        };
        !terrain.buries(body, Mover::HERO)
            && terrain.ground_under(body, Mover::HERO).is_some_and(is_safe)
    }

    fn is_still(&self, body: Rect) -> bool {
        let piece =
            self.terrain.ground_under(body, Mover::HERO).and_then(|(_, surface)| surface.piece);
        piece.is_none_or(|piece| self.terrain.arena.pieces[piece].moves.is_none())
    }

    /// All that her body could touch: between the walls, and up to a bounce above the highest ledge.
    pub fn reachable(&self) -> Rect {
        let heights = || self.footholds().into_iter().map(|place| place.1.0).chain([0]);
        let top = Units::clamped(heights().max().unwrap_or(0) + AIR_HEIGHTS[1] + self.hero.1.0);
        Area { x: self.terrain.arena.walls, y: Span(Units(heights().min().unwrap_or(0)), top) }
            .rect()
    }

    /// Every place for the hero, from left to right: along the floor, the ledges and the air, right
    /// beside the `attacker`, and at the edges of where it picks `skill`.
    pub fn places(
        &self,
        attacker: &FoePlacement,
        skill: &Id<Skill>,
        content: &Content,
    ) -> Vec<Offset> {
        let ((first, last), foe) = (self.span(self.hero), &content.foes[&attacker.foe]);
        let mut places =
            Vec::from_iter(self.footholds().iter().map(|place| (place.0.0, place.1.0)));
        places.extend(
            AIR_HEIGHTS.iter().flat_map(|&y| along(first, last, AIR_PITCH).map(move |x| (x, y))),
        );
        let (beside, level) = ((foe.push_box.0.0 + self.hero.0.0) / 2 + 1, attacker.y.0);
        let over = level + foe.phases[attacker.phase].hovers.0 + foe.push_box.1.0 + 1;
        let mut near = vec![(beside, level), (0, over), (0, level)];
        for pick in foe.phases[attacker.phase].picks.iter().filter(|pick| pick.skill == *skill) {
            let lowest = pick.height.map_or(level, |height| height.0.0.max(level));
            near.extend(
                pick.range.iter().flat_map(|range| [(range.0.0, lowest), (range.1.0, lowest)]),
            );
        }
        places.extend(
            near.into_iter().flat_map(|(x, y)| [(attacker.x.0 - x, y), (attacker.x.0 + x, y)]),
        );
        places.retain(|(x, _)| (first..=last).contains(x));
        places.sort_by_key(|&(x, y)| (y, x));
        places.dedup();
        let places = places.into_iter().map(offset);
        places
            .filter(|&place| {
                self.is_clear(place, bulk(attacker, content)) && self.is_fair_start(place)
            })
            .collect()
    }

    fn is_clear(&self, place: Offset, of: Rect) -> bool {
        !self.hero.standing().shifted(place.point()).overlaps(of)
    }

    /// Stands `others` to either side of the hero, each with its phase, wherever there is room.
    pub fn crowd(
        &self,
        others: &[(&Id<Foe>, usize)],
        hero: Offset,
        attacker: &FoePlacement,
        content: &Content,
    ) -> Vec<FoePlacement> {
        let mut marks: Vec<FoePlacement> = Vec::new();
        for &(foe, phase) in others {
            let foe = &*content.foes[foe];
            let ((first, last), level) =
                (self.span(foe.push_box), if self.terrain.has_pieces() { hero.1.0 } else { 0 });
            let at = |x: i32| FoePlacement {
                looks_at: hero.0,
                ..self.stand((foe, phase), offset((x.clamp(first, last), level)).point())
            };
            let has_room = |mark: &FoePlacement| {
                let own = bulk(mark, content);
                self.is_clear(hero, own)
                    && marks
                        .iter()
                        .chain([attacker])
                        .all(|other| !bulk(other, content).overlaps(own))
            };
            let spots = CROWD.iter().map(|by| hero.0.0 + by).filter(|x| (first..=last).contains(x));
            let far_wall = if hero.0.0 * 2 < first + last { last } else { first };
            let spot = spots.map(at).find(has_room).unwrap_or_else(|| at(far_wall));
            marks.push(spot);
        }
        marks
    }
}
