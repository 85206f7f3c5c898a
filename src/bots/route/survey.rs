//! Which places of a stage lead to which, for one hero, without her being hurt and with no foe there.
//!
//! Invariant: every link was played on her model, though perhaps only at one moment of the terrain's
//! movement. So a place that it lacks is out of her stunts' reach, but a route through it is proved
//! only by playing that route.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, BinaryHeap};

use super::place::Place;
use super::stunt::Stunt;
use crate::base::{Length, Point, Rect, Ticks};
use crate::bots::body::BodyModel;

/// A timed switch or a broken wall is forgotten once she is this far from all that it changed.
const MEMORY: Length = Length::units(120);
/// The most places, counting each set of thrown switches apart.
pub(super) const MOST_NODES: usize = 400_000;

/// A place, and the switches and walls that she has struck and that still matter there.
pub(super) type Key = (Place, Vec<usize>);

pub(super) struct Link {
    /// Its place among her stunts.
    pub stunt: usize,
    pub to: Option<usize>,
    pub cost: Ticks,
    pub touches: Vec<usize>,
}

pub(in crate::bots) struct Node {
    pub feet: Point,
    pub(super) links: Vec<Link>,
    /// She cannot rest here, and a fall or a hurt would put her somewhere else.
    pub(super) can_fall_out: bool,
}

pub(in crate::bots) struct Survey {
    /// The first is her start.
    pub nodes: Vec<Node>,
    pub(super) stunts: Vec<Stunt>,
    pub(super) numbers: BTreeMap<Key, usize>,
    /// By switch or breakable wall: all that it changes, and whether it is forgotten away from that.
    pub(super) throws: BTreeMap<usize, (Rect, bool)>,
}

pub(super) fn spot(feet: Point) -> Rect {
    Rect::standing(Length::ZERO, Length::ZERO).shifted(feet)
}

impl Survey {
    /// Whether it ran out of room.
    pub fn is_cut_short(&self) -> bool {
        self.nodes.len() > MOST_NODES
    }

    pub(super) fn remembered(
        &self,
        struck: impl Iterator<Item = usize>,
        feet: Point,
    ) -> Vec<usize> {
        let matters = |piece: &usize| {
            let throw = self.throws.get(piece);
            throw.is_some_and(|&(area, fades)| !fades || area.grown(MEMORY).overlaps(spot(feet)))
        };
        Vec::from_iter(BTreeSet::from_iter(struck.filter(matters)))
    }

    /// The node that she is at, if she is at one.
    pub(super) fn node_of(&self, model: &BodyModel) -> Option<usize> {
        let place = Place::of(model)?;
        let bare =
            self.numbers.range((place, Vec::new())..).next().filter(|(key, _)| key.0 == place);
        let struck = self.remembered(model.terrain.flipped(), self.nodes[*bare?.1].feet);
        self.numbers.get(&(place, struck)).copied()
    }

    /// By node: about how many ticks it takes to touch one of the `goals` from there.
    pub fn distances_to(&self, goals: &[usize]) -> Vec<Option<Ticks>> {
        let (mut back, mut open) = (vec![Vec::new(); self.nodes.len()], BinaryHeap::new());
        for (from, node) in self.nodes.iter().enumerate() {
            for link in &node.links {
                if link.touches.iter().any(|piece| goals.contains(piece)) {
                    open.push(Reverse((link.cost, from)));
                } else if let Some(to) = link.to {
                    back[to].push((from, link.cost));
                }
            }
        }
        let mut distances = vec![None; self.nodes.len()];
        while let Some(Reverse((distance, node))) = open.pop() {
            if distances[node].is_none() {
                distances[node] = Some(distance);
                open.extend(
                    back[node].iter().map(|&(from, cost)| Reverse((distance + cost, from))),
                );
            }
        }
        distances
    }

    /// The nodes that she can come to from her start.
    pub fn reached(&self) -> BTreeSet<usize> {
        let (mut reached, mut open) =
            (BTreeSet::new(), Vec::from_iter((0..self.nodes.len()).take(1)));
        while let Some(node) = open.pop() {
            if reached.insert(node) {
                open.extend(self.nodes[node].links.iter().filter_map(|link| link.to));
            }
        }
        reached
    }

    /// The nodes with no way to the exit, whose `distances` are given, not even by a fall.
    pub fn traps(&self, distances: &[Option<Ticks>]) -> Vec<&Node> {
        let stuck = (0..self.nodes.len()).filter(|&node| distances[node].is_none());
        let mut stuck = BTreeSet::from_iter(stuck);
        loop {
            let gets_out = |&node: &usize| {
                let Node { links, can_fall_out, .. } = &self.nodes[node];
                *can_fall_out
                    || links.iter().any(|link| link.to.is_some_and(|to| !stuck.contains(&to)))
            };
            let freed = Vec::from_iter(stuck.iter().copied().filter(gets_out));
            if freed.is_empty() {
                return stuck.into_iter().map(|node| &self.nodes[node]).collect();
            }
            freed.iter().for_each(|node| _ = stuck.remove(node));
        }
    }
}
