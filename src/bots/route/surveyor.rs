//! Makes a [`Survey`], by trying each stunt from each place that she comes to.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;
use std::sync::Arc;

use super::place::Place;
use super::stunt::{Landing, Stunt};
use super::survey::{Key, Link, MOST_NODES, Node, Survey, spot};
use crate::action::{Agility, ArenaTerrain, KinematicBody, Mover};
use crate::base::{Length, Point, Rect, Ticks};
use crate::bots::body::{BodyModel, Physique};
use crate::content::{Arena, PieceKind};

/// How far round her the terrain is held. It need only outreach her strike.
const AROUND: Point = Point::new(Length::units(80), Length::units(80));
/// How far a stunt is taken to go at most, when asking which switches bear on it.
const STUNT_REACH: Length = Length::units(480);
/// Moving terrain is tried this many ticks apart, but at no more than so many moments.
const MOMENTS: (Ticks, Ticks) = (24, 12);
/// She keeps this many ticks clear of something that is about to hurt.
pub(super) const SLACK: Ticks = 8;
/// In ticks: what a jump costs besides its time, and a landing with her middle over the edge.
const JUMP_COST: Ticks = 3;
const TIPTOE_COST: Ticks = 24;

/// Where one stunt takes her.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Outcome {
    /// With none, it ends at the exit.
    place: Option<Place>,
    struck: Vec<usize>,
    /// The exits and the secrets on the way.
    touches: Vec<usize>,
}

/// How she first came to a place.
#[derive(Clone)]
struct Stance {
    /// With her feet where they are while the place's piece is at the start of its trip.
    body: KinematicBody,
    agility: Agility,
}

/// All that can be done from one place.
#[derive(Default)]
struct Choices {
    outcomes: Vec<(usize, Outcome, Ticks)>,
    can_fall_out: bool,
}

impl Survey {
    /// From her start, and from each checkpoint. It stops at [`MOST_NODES`].
    pub fn of(arena: &Arc<Arena>, physique: &Physique<'_>) -> Self {
        let terrain = ArenaTerrain::of_stage(arena, arena.hero_place().point(), AROUND);
        let throws =
            arena.pieces.iter().enumerate().filter_map(|(index, piece)| match &piece.kind {
                PieceKind::Breakable => Some((index, (piece.extent(), true))),
                PieceKind::Switch { pieces, lasts } => {
                    let flips =
                        terrain.all_named(pieces).iter().map(|&own| arena.pieces[own].extent());
                    Some((index, (flips.fold(piece.extent(), Rect::joined), lasts.is_some())))
                }
                _ => None,
            });
        let (throws, stunts) = (throws.collect(), Stunt::all(physique));
        let survey = Self { nodes: Vec::new(), stunts, numbers: BTreeMap::new(), throws };
        let (keys, stances, known) = Default::default();
        let mut surveyor = Surveyor { survey, terrain, physique, keys, stances, known };
        let checkpoints = arena.pieces.iter().filter(|piece| piece.kind == PieceKind::Checkpoint);
        let starts = checkpoints.map(|piece| piece.area.rect().feet());
        [arena.hero_place().point()].into_iter().chain(starts).for_each(|at| surveyor.start_at(at));
        let mut next = 0;
        while next < surveyor.keys.len().min(MOST_NODES) {
            surveyor.link(next);
            next += 1;
        }
        surveyor.survey
    }
}

/// A survey under way.
struct Surveyor<'a> {
    survey: Survey,
    /// As the stage begins.
    terrain: ArenaTerrain,
    physique: &'a Physique<'a>,
    /// By node.
    keys: Vec<Key>,
    stances: BTreeMap<Place, Stance>,
    /// By place, and by those of the struck pieces that are near it.
    known: BTreeMap<Key, Rc<Choices>>,
}

impl Surveyor<'_> {
    fn start_at(&mut self, near: Point) {
        let shape = self.physique.kit.size.standing();
        let terrain = self.terrain.around(near, crate::bots::body::AROUND);
        let feet = terrain.footing_near(near, shape, Mover::HERO).unwrap_or(near);
        let body = KinematicBody { grounded: true, ..KinematicBody::at(feet, shape) };
        let model = BodyModel::idle(body, Agility::FRESH, terrain);
        if let Some(place) = Place::of(&model) {
            self.note_stance(place, &model);
            self.number(place, [].into_iter());
        }
    }

    fn note_stance(&mut self, place: Place, model: &BodyModel) {
        self.stances.entry(place).or_insert_with(|| {
            let (mut body, mut agility) = (model.body.clone(), model.agility);
            body.feet = body.feet - trip_of(place, &model.terrain);
            body.velocity.x = Length::ZERO;
            (agility.dash_cooldown, agility.knocked) = (0, 0);
            Stance { body, agility }
        });
    }

    fn number(&mut self, place: Place, struck: impl Iterator<Item = usize>) -> usize {
        let (feet, next) = (self.stances[&place].body.feet, self.keys.len());
        let key = (place, self.survey.remembered(struck, feet));
        *self.survey.numbers.entry(key.clone()).or_insert_with(|| {
            self.keys.push(key);
            self.survey.nodes.push(Node { feet, links: Vec::new(), can_fall_out: false });
            next
        })
    }

    fn link(&mut self, node: usize) {
        let ((place, struck), feet) = (self.keys[node].clone(), self.survey.nodes[node].feet);
        let bears =
            |piece: &usize| self.survey.throws[piece].0.grown(STUNT_REACH).overlaps(spot(feet));
        let local = (place, Vec::from_iter(struck.iter().copied().filter(bears)));
        let choices = self.known.get(&local).cloned().unwrap_or_else(|| {
            let choices = Rc::new(self.try_all(&local));
            self.known.insert(local, Rc::clone(&choices));
            choices
        });
        let mut links = Vec::new();
        for (stunt, outcome, cost) in &choices.outcomes {
            let all = || struck.iter().chain(&outcome.struck).copied();
            let to = outcome.place.map(|place| self.number(place, all()));
            links.push(Link { stunt: *stunt, to, cost: *cost, touches: outcome.touches.clone() });
        }
        // She can always wait for a timed switch to run out.
        for &piece in &struck {
            if let PieceKind::Switch { lasts: Some(cost), .. } =
                self.terrain.arena.pieces[piece].kind
            {
                let to =
                    Some(self.number(place, struck.iter().copied().filter(|&own| own != piece)));
                links.push(Link { stunt: 0, to, cost, touches: Vec::new() });
            }
        }
        self.survey.nodes[node] = Node { feet, links, can_fall_out: choices.can_fall_out };
    }

    /// Her model at a place when the clock reads `clock`, unless she cannot be there then.
    fn model(&self, (place, struck): &Key, clock: Ticks) -> Option<BodyModel> {
        let Stance { mut body, agility } = self.stances[place].clone();
        let mut terrain = self.terrain.clone();
        terrain.advance(clock);
        struck.iter().for_each(|&piece| terrain.throw(piece));
        body.feet = body.feet + trip_of(*place, &terrain);
        terrain.focus(body.feet);
        let is_there = place.piece().is_none_or(|piece| terrain.state(piece).is_on);
        (is_there && !terrain.buries(body.area(), Mover::HERO))
            .then(|| BodyModel::idle(body, agility, terrain))
    }

    fn try_all(&mut self, key: &Key) -> Choices {
        let (mut choices, feet) = (Choices::default(), self.stances[&key.0].body.feet);
        let near = self.terrain.around(feet, Point::new(STUNT_REACH, STUNT_REACH));
        let timed = Vec::from_iter(
            near.pieces().filter_map(|(piece, _)| Some((piece.extent(), piece.period()?))),
        );
        let (mut models, mut is_thrown_off) = (BTreeMap::new(), false);
        for stunt in 0..self.survey.stunts.len() {
            let mut swept = self.physique.kit.size.standing().shifted(feet);
            let (mut found, mut period, mut tries) = (BTreeMap::new(), 0, 0);
            while tries < (period / MOMENTS.0).clamp(1, MOMENTS.1) {
                let clock = tries * MOMENTS.0.max(period / MOMENTS.1);
                let model = models.entry(clock).or_insert_with(|| self.model(key, clock)).clone();
                match model.map(|model| self.try_one(stunt, model, &mut swept)) {
                    Some(Ok((outcome, cost))) => {
                        let (least, count) = found.entry(outcome).or_insert((cost, 0));
                        (*least, *count) = (cost.min(*least), *count + 1);
                    }
                    Some(Err(Landing::Lost | Landing::Stopped)) | None => is_thrown_off = true,
                    _ => {}
                }
                if tries == 0 {
                    let met = timed
                        .iter()
                        .filter(|(extent, _)| extent.overlaps(swept.grown(Length::units(2))));
                    period = met.map(|&(_, period)| period).max().unwrap_or(0);
                }
                tries += 1;
            }
            // The rarer the moment for it, the longer she waits.
            let with_wait = |(outcome, (cost, count))| {
                (stunt, outcome, cost + period * (tries - count) / tries / 2)
            };
            choices.outcomes.extend(found.into_iter().map(with_wait));
        }
        let rests = |model: &BodyModel| model.terrain.is_restful(&model.body);
        choices.can_fall_out = is_thrown_off && !models.values().flatten().any(rests);
        choices
    }

    /// `swept` grows to hold all her way.
    fn try_one(
        &mut self,
        stunt: usize,
        mut model: BodyModel,
        swept: &mut Rect,
    ) -> Result<(Outcome, Ticks), Landing> {
        let (stunt, before) = (self.survey.stunts[stunt], Vec::from_iter(model.terrain.flipped()));
        let (mut touches, mut ticks, mut is_out) = (BTreeSet::new(), 0, false);
        let landing =
            stunt.play(&mut model, self.physique, |_, BodyModel { body, terrain, .. }| {
                (ticks, *swept) = (ticks + 1, swept.joined(body.area()));
                for (piece, state) in
                    terrain.pieces().filter(|(_, own)| own.is_on && own.area.overlaps(body.area()))
                {
                    is_out |= piece.kind == PieceKind::Exit;
                    if matches!(piece.kind, PieceKind::Exit | PieceKind::Secret(_)) {
                        touches.insert(state.index);
                    }
                }
                !is_out && !terrain.hurts(body.area(), SLACK)
            });
        let place = match landing {
            Landing::At(place) => Some(place),
            Landing::Stopped if is_out => None,
            failed => return Err(failed),
        };
        place.inspect(|&place| self.note_stance(place, &model));
        let is_new =
            |piece: &usize| self.survey.throws.contains_key(piece) && !before.contains(piece);
        let struck = model.terrain.flipped().filter(is_new).collect();
        Ok((
            Outcome { place, struck, touches: touches.into_iter().collect() },
            cost_of(&stunt, ticks, &model),
        ))
    }
}

/// Of a stunt that took so many `ticks`, and ended with `model`.
pub(super) fn cost_of(
    stunt: &Stunt,
    ticks: Ticks,
    BodyModel { body, terrain, .. }: &BodyModel,
) -> Ticks {
    let ground = terrain.support_of(body).filter(|_| stunt.is_a_jump());
    let is_on_tiptoe =
        ground.is_some_and(|own| !(own.area.left..=own.area.right).contains(&body.feet.x));
    ticks + JUMP_COST * Ticks::from(stunt.is_a_jump()) + TIPTOE_COST * Ticks::from(is_on_tiptoe)
}

/// How far the piece of a place has come from where it starts.
fn trip_of(place: Place, terrain: &ArenaTerrain) -> Point {
    place.piece().map_or(Point::ZERO, |piece| {
        terrain.state(piece).area.feet() - terrain.arena.pieces[piece].area.rect().feet()
    })
}
