//! Where everyone stands as an attack begins.

use crate::action::FoePlacement;
use crate::base::{Point, Rect};
use crate::content::{Area, Arena, Content, Foe, Id, Offset, Size, Skill, Span, Units};

/// The units between places on the ground, and between those in the air.
const PITCH: usize = 24;
const AIR_PITCH: usize = 72;
/// The top of a jump, and of a bounce off a foe.
const AIR_HEIGHTS: [i32; 2] = [80, 160];
/// Where the other foes stand in a crowd, from the hero.
const CROWD: [i32; 10] = [110, -110, 190, -190, 270, -270, 350, -350, 430, -430];

/// Where the attacker stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumIter)]
pub(super) enum AttackerPlace {
    Middle,
    LeftWall,
    RightWall,
    /// Near enough to a wall to pin her against it.
    Cornering,
    /// In the middle, with the hero just behind it.
    Crossed,
}

/// An arena, and the body that is to be stood in it.
#[derive(Clone, Copy)]
pub(super) struct StandingRoom<'a> {
    pub arena: &'a Arena,
    pub hero: Size,
}

/// The first and the last x at which a body of `size` is between the walls.
fn span(arena: &Arena, size: Size) -> (i32, i32) {
    let half = (size.0.0 + 1) / 2;
    let first = arena.walls.0.0 + half;
    (first, (arena.walls.1.0 - half).max(first))
}

fn along(from: i32, to: i32, pitch: usize, y: i32) -> impl Iterator<Item = (i32, i32)> {
    (from..to).step_by(pitch).chain([to]).map(move |x| (x, y))
}

fn bulk(mark: &FoePlacement, content: &Content) -> Rect {
    let foe = &content.foes[&mark.foe];
    foe.push_box
        .standing()
        .shifted(Point::new(mark.x.length(), foe.phases[mark.phase].hovers.length()))
}

impl StandingRoom<'_> {
    pub fn x_of(self, foe: &Foe, stance: AttackerPlace) -> Units {
        let (first, last) = span(self.arena, foe.push_box);
        Units::clamped(match stance {
            AttackerPlace::Middle | AttackerPlace::Crossed => (first + last) / 2,
            AttackerPlace::LeftWall => first,
            AttackerPlace::RightWall => last,
            AttackerPlace::Cornering => (first + self.hero.0.0 + 40).min(last),
        })
    }

    /// Places all along the floor, the platforms and the blocks that she can climb.
    pub fn footholds(self) -> Vec<Offset> {
        let (first, last) = span(self.arena, self.hero);
        let platforms = self.arena.platforms.iter().map(|ledge| (ledge.x, ledge.top));
        let blocks = self.arena.blocks.iter().map(|block| (block.x, block.y.1));
        let ledges = platforms.chain(blocks.filter(|(_, top)| top.0 <= AIR_HEIGHTS[1]));
        let ledges = ledges.flat_map(|(x, top)| along(x.0.0, x.1.0, PITCH, top.0));
        let places = along(first, last, PITCH, 0).chain(ledges);
        let places = places.filter(|(x, _)| (first..=last).contains(x));
        places.map(|(x, y)| Offset(Units::clamped(x), Units::clamped(y))).collect()
    }

    /// All that her body could touch: between the walls, and up to a bounce above the highest ledge.
    pub fn reachable(self) -> Rect {
        let highest = self.footholds().iter().map(|place| place.1.0).max().unwrap_or(0);
        let top = Units::clamped(highest + AIR_HEIGHTS[1] + self.hero.1.0);
        Area { x: self.arena.walls, y: Span(Units(0), top) }.rect()
    }

    /// Every place for the hero, from left to right: along the floor, the ledges and the air, right
    /// beside the `attacker`, and at the edges of where it picks `skill`.
    pub fn places(
        self,
        attacker: &FoePlacement,
        skill: &Id<Skill>,
        content: &Content,
    ) -> Vec<Offset> {
        let ((first, last), foe) = (span(self.arena, self.hero), &content.foes[&attacker.foe]);
        let mut places =
            Vec::from_iter(self.footholds().iter().map(|place| (place.0.0, place.1.0)));
        places.extend(AIR_HEIGHTS.iter().flat_map(|&y| along(first, last, AIR_PITCH, y)));
        let beside = (foe.push_box.0.0 + self.hero.0.0) / 2 + 1;
        let above = foe.phases[attacker.phase].hovers.0 + foe.push_box.1.0 + 1;
        let mut near = vec![(beside, 0), (0, above), (0, 0)];
        for pick in foe.phases[attacker.phase].picks.iter().filter(|pick| pick.skill == *skill) {
            let lowest = pick.height.map_or(0, |height| height.0.0.max(0));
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
        let places = places.into_iter().map(|(x, y)| Offset(Units::clamped(x), Units::clamped(y)));
        places.filter(|&place| self.is_clear(place, bulk(attacker, content))).collect()
    }

    fn is_clear(self, place: Offset, of: Rect) -> bool {
        let body = self.hero.standing().shifted(place.point());
        !body.overlaps(of) && !self.arena.blocks.iter().any(|block| block.rect().overlaps(body))
    }

    /// Stands `others` to either side of the hero, each with its phase, wherever there is room.
    pub fn crowd(
        self,
        others: &[(&Id<Foe>, usize)],
        hero: Offset,
        attacker: &FoePlacement,
        content: &Content,
    ) -> Vec<FoePlacement> {
        let mut marks: Vec<FoePlacement> = Vec::new();
        for &(foe, phase) in others {
            let (first, last) = span(self.arena, content.foes[foe].push_box);
            let at = |x: i32| FoePlacement {
                foe: foe.clone(),
                phase,
                x: Units::clamped(x.clamp(first, last)),
                looks_at: hero.0,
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
