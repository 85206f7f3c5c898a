//! A bot's way through a stage: on to the exit, but stopping for the foes that it can get at.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::{Guide, Navigator, Survey, Wariness};
use crate::action::{Fight, FightRules, FoeView, Input, Mover, Scene, Serial, Surface};
use crate::base::{Facing, Length, Point, Rect, Ticks};
use crate::bots::body::{BodyModel, Physique};
use crate::bots::perception::striking_distance;
use crate::content::{Arena, Hero, Id, PieceKind};

/// It gives up on a foe after this long, unless it is locked in with it.
const PATIENCE: Ticks = 600;
const STALEMATE: Ticks = 240;
/// How far above her feet a foe's may be, for her to go for it.
const IN_REACH: Length = Length::units(44);

/// By hero: the way to a stage's exit. It takes a second or so to work out, so runs can share it.
#[derive(Clone, Default)]
pub struct Guides(BTreeMap<Id<Hero>, Arc<Guide>>);

impl Guides {
    /// For all the heroes of a fight. A boss fight needs none.
    pub fn of(fight: &Fight) -> Self {
        let mut guides = Self::default();
        while !guides.are_all_there(fight.rules()) {
            guides.add_one(fight.rules());
        }
        guides
    }

    pub fn are_all_there(&self, rules: &FightRules) -> bool {
        self.lacking(rules).is_none()
    }

    /// Works out one of those that it lacks.
    pub fn add_one(&mut self, rules: &FightRules) {
        if let Some(hero) = self.lacking(rules) {
            self.get(&rules.arena, &Physique::new(&rules.content.heroes[hero], &rules.content));
        }
    }

    fn lacking<'a>(&self, rules: &'a FightRules) -> Option<&'a Id<Hero>> {
        rules.challenge.stage()?;
        rules.setup.members().map(|member| &member.hero).find(|&hero| !self.0.contains_key(hero))
    }

    fn get(&mut self, arena: &Arc<Arena>, physique: &Physique<'_>) -> &Guide {
        self.0.entry(physique.kit.id.clone()).or_insert_with(|| {
            Arc::new(Guide::to(
                arena.all(|kind| *kind == PieceKind::Exit),
                &Arc::new(Survey::of(arena, physique)),
            ))
        })
    }
}

pub(in crate::bots) struct Journey {
    guides: Guides,
    pub navigator: Navigator,
    /// How far out of her way she goes for a foe.
    detour: Length,
    /// The foe that it is after, and the steps that it has spent on each.
    quarry: Option<Serial>,
    spent: BTreeMap<Serial, Ticks>,
    /// The hits that she has landed, and the steps that it has fought since the last.
    lull: (u32, Ticks),
}

impl Journey {
    pub fn new(guides: Guides, detour: Length) -> Self {
        let (navigator, quarry, spent, lull) = Default::default();
        Self { guides, navigator, detour, quarry, spent, lull }
    }

    /// Whether to fight on this step, and not to travel. In a boss fight it always is.
    pub fn stops_to_fight(&mut self, scene: &Scene, model: &BodyModel) -> bool {
        let Some(stage) = &scene.stage else { return true };
        let is_wanted = |foe: &&FoeView| {
            let has_patience =
                self.spent.get(&foe.fighter.serial).is_none_or(|&spent| spent < PATIENCE);
            has_patience
                && !foe.fighter.combatant.is_fallen()
                && scene.sight().overlaps(foe.fighter.hurt_area)
        };
        let mut wanted = scene.foes().filter(is_wanted);
        let kept = |foe: &FoeView| Some(foe.fighter.serial) == self.quarry && !model.body.grounded;
        let found = wanted.find(|foe| kept(foe) || self.can_get_at(foe, scene, model));
        self.quarry = found.map(|foe| foe.fighter.serial);
        self.quarry.inspect(|&foe| *self.spent.entry(foe).or_default() += 1);
        let fights = self.quarry.is_some() || stage.room.is_some();
        let hits = scene.tally.tiers.total();
        self.lull = (hits, if fights && hits == self.lull.0 { self.lull.1 + 1 } else { 0 });
        if fights {
            self.navigator.forget_plan();
        }
        fights
    }

    /// Whether a fight in a stage has gone on with no hit for so long that she should take a bump.
    pub fn is_stalled(&self) -> bool {
        self.lull.1 > STALEMATE
    }

    /// Whether she can walk to within a strike of it, over ground that she could wait on.
    fn can_get_at(
        &self,
        foe: &FoeView,
        scene: &Scene,
        BodyModel { body, terrain, .. }: &BodyModel,
    ) -> bool {
        let apart = foe.fighter.feet - body.feet;
        let walk = (apart.x.abs() - striking_distance(scene, foe) * 3 / 4).max(Length::ZERO);
        let way = Facing::toward(Length::ZERO, apart.x).unwrap_or(body.facing);
        let mut there = body.clone();
        let is_open = |_| {
            let has_room = terrain.move_across(&mut there, way.forward(walk / 8), Mover::HERO);
            let stands = |(top, surface): (Length, Surface)| {
                let piece = surface.piece.map(|piece| &terrain.arena.pieces[piece]);
                top == there.feet.y
                    && piece.is_none_or(|own| own.crumbles.is_none() && own.pulses.is_none())
            };
            let burns = |area: Rect| area.overlaps(there.area());
            has_room
                && terrain.ground_under(there.area(), Mover::HERO).is_some_and(stands)
                && !terrain
                    .pieces()
                    .any(|(piece, _)| piece.harm().is_some() && burns(piece.extent()))
        };
        let is_level =
            |feet: Point| (-IN_REACH / 2..=IN_REACH).contains(&(foe.fighter.feet.y - feet.y));
        body.grounded
            && walk <= self.detour
            && !terrain.is_in_water(body.area())
            && (0..8).all(is_open)
            && is_level(there.feet)
    }

    /// Makes a plan, unless it has one that still holds. Returns whether it has made one.
    pub fn plan(
        &mut self,
        model: &BodyModel,
        physique: &Physique<'_>,
        wariness: Wariness<'_>,
    ) -> bool {
        let is_needed = !self.navigator.has_plan_for(model);
        if is_needed {
            let guide = self.guides.get(&model.terrain.arena, physique);
            self.navigator.plan(guide, model, physique, wariness);
        }
        is_needed
    }

    /// The next input of one who heeds nothing but pits and spikes.
    pub fn press_on(&mut self, model: &BodyModel, physique: &Physique<'_>) -> Input {
        self.plan(model, physique, Wariness { berth: None, is_struck: &|_, _| false });
        self.navigator.next()
    }
}
