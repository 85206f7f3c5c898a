//! What is on screen after a step: all that drawing and bots may know.
//!
//! Invariant: a scene holds no dice and none of a foe's plans.

use std::sync::Arc;

use super::body::KinematicBody;
use super::fighter::Fighter;
use super::foe::FoeState;
use super::hazard::Hazard;
use super::hero::HeroState;
use super::{
    Activity, Agility, ArenaTerrain, BlowId, Danger, Fight, HazardView, MoveRole, Serial, Side,
    StageView, Warning, coop, stage, warning,
};
use crate::base::{Facing, Length, Point, Rect, Ticks};
use crate::combat::{Combatant, Tally};
use crate::content::{self, Stat, Verb};

/// How far to each side of the hero's feet, and above them, the camera always shows.
const SIGHT: (Length, Length) = (Length::units(48), Length::units(64));

/// It is seen from one player's side.
#[derive(Clone, Debug)]
pub struct Scene {
    /// The ticks for which everything will stay as it is.
    pub hit_stop: Ticks,
    /// The ticks since the CT clock last advanced.
    pub since_clock: Ticks,
    pub terrain: ArenaTerrain,
    pub stage: Option<StageView>,
    /// How often the drill has yet to be done.
    pub drill_left: u32,
    pub hero: HeroView,
    /// The rest of the party, in the order in which they will enter.
    pub bench: Vec<Combatant>,
    pub tag_cooldown: Ticks,
    /// The other player's hero, and the point between the two that the view holds.
    pub partner: Option<HeroView>,
    pub middle: Option<Point>,
    /// The first boss that is still standing, or else the first. A stage has none.
    pub boss: Option<FoeView>,
    /// All the other foes, in order of arrival.
    pub escort: Vec<FoeView>,
    /// In order of serial.
    pub hazards: Vec<HazardView>,
    pub warnings: Vec<Warning>,
    /// Of all the players together.
    pub tally: Tally,
    pub elixirs: u32,
    /// Whether the party won, once the fight is over.
    pub won: Option<bool>,
}

#[derive(Clone, Debug)]
pub struct FighterView {
    pub serial: Serial,
    /// All of it is open to a player, on the combatant screen.
    pub combatant: Combatant,
    pub max_hp: i32,
    pub feet: Point,
    pub velocity: Point,
    pub facing: Facing,
    pub grounded: bool,
    /// False while nothing can touch it: fallen, under water, or in a Special.
    pub is_present: bool,
    pub hurt_area: Rect,
    pub activity: Activity,
    /// Ticks since the activity began, and how long it is to last.
    pub elapsed: Ticks,
    pub lasts: Option<Ticks>,
    pub barrier: Ticks,
}

#[derive(Clone, Debug)]
pub struct HeroView {
    pub player: usize,
    /// If she is a spirit, the ticks until she can be revived.
    pub spirit_wait: Option<Ticks>,
    pub fighter: FighterView,
    pub kit: Arc<content::Hero>,
    pub guard_gauge: i32,
    pub guard_is_broken: bool,
    pub is_empowered: bool,
    pub agility: Agility,
}

#[derive(Clone, Debug)]
pub struct FoeView {
    pub fighter: FighterView,
    pub kit: Arc<content::Foe>,
    pub phase: usize,
    pub stagger: i32,
    /// The player whose hero it is after.
    pub quarry: usize,
    pub is_summoned: bool,
    pub is_shielded: bool,
    /// It lies in wait.
    pub is_lurking: bool,
    pub weak_point: Option<Rect>,
}

impl Scene {
    /// The hero, and then any partner's.
    pub fn heroes(&self) -> impl Iterator<Item = &HeroView> {
        [&self.hero].into_iter().chain(&self.partner)
    }

    /// The active heroes, and then the bench.
    pub fn party(&self) -> impl Iterator<Item = &Combatant> {
        self.heroes().map(|hero| &hero.fighter.combatant).chain(&self.bench)
    }

    /// The boss, and then its escort.
    pub fn foes(&self) -> impl Iterator<Item = &FoeView> {
        self.boss.iter().chain(&self.escort)
    }

    /// For what is only ever done in a boss fight.
    pub fn the_boss(&self) -> &FoeView {
        self.boss.as_ref().expect("this is a boss fight")
    }

    /// What is left to do: the boss's HP, or in a stage, the units across to the exit.
    pub fn remaining(&self) -> i32 {
        let across = || (self.terrain.arena.boss_start.length() - self.hero.fighter.feet.x).abs();
        let hp = self.boss.as_ref().map(|boss| boss.fighter.combatant.hp());
        hp.unwrap_or_else(|| across().steps() / Length::STEPS_PER_UNIT)
    }

    pub fn is_in_last_phase(&self) -> bool {
        self.boss.as_ref().is_some_and(FoeView::is_in_last_phase)
    }

    /// The first of the blows that `fighter` is about to let loose.
    pub fn warning_of(&self, fighter: &FighterView) -> Option<&Warning> {
        self.warnings.iter().find(|warning| warning.blow.owner == fighter.serial)
    }

    /// Every blow of a foe's that is on its way and has a known place.
    pub fn dangers(&self) -> impl Iterator<Item = (BlowId, &Danger)> {
        let warned = self
            .warnings
            .iter()
            .filter(|warning| warning.is_placed)
            .map(|warning| (warning.blow, &warning.danger));
        let loose = self.hazards.iter().filter(|hazard| hazard.side == Side::Foes && !hazard.spent);
        warned.chain(loose.map(|hazard| (hazard.blow, &hazard.danger)))
    }

    /// The part of the arena that is on screen at any zoom. Any other threat is shown where it is
    /// if the view takes it in, and otherwise by a marker at the view's edge.
    pub fn sight(&self) -> Rect {
        let around = match self.stage {
            Some(_) => stage::sight(self.middle.unwrap_or(self.hero.fighter.feet)),
            None => Rect::standing(SIGHT.0 * 2, SIGHT.1).shifted(self.hero.fighter.feet),
        };
        let walls = self.terrain.arena.walls;
        let (left, right) = (around.left.max(walls.0.length()), around.right.min(walls.1.length()));
        Rect { left, right, bottom: around.bottom.max(Length::ZERO), ..around }
    }

    /// The hero, the foes, and then any partner.
    pub fn fighters(&self) -> impl Iterator<Item = &FighterView> {
        let partners = self.partner.iter().map(|partner| &partner.fighter);
        [&self.hero.fighter].into_iter().chain(self.foes().map(|foe| &foe.fighter)).chain(partners)
    }
}

impl FoeView {
    /// Alive, and in the last of several.
    pub fn is_in_last_phase(&self) -> bool {
        self.phase > 0
            && self.phase + 1 == self.kit.phases.len()
            && self.fighter.combatant.is_alive()
    }
}

impl FighterView {
    /// The verbs of its move that are at work.
    pub fn verbs(&self) -> impl Iterator<Item = (Ticks, &Verb)> {
        let active = match &self.activity {
            Activity::Performing(active) => Some(active),
            _ => None,
        };
        active.into_iter().flat_map(|active| active.verbs_at(self.elapsed))
    }

    /// The bond who is attacking in this hero's place.
    pub fn stand_in(&self) -> Option<&content::Bond> {
        let is_away = matches!(&self.activity, Activity::Performing(active) if active.role == MoveRole::BondSpecial);
        let (bond, _) =
            self.combatant.loadout.bond_in(self.combatant.content()).filter(|_| is_away)?;
        Some(bond)
    }

    fn of(body: &KinematicBody, fighter: &Fighter) -> Self {
        Self {
            serial: fighter.serial,
            combatant: fighter.combatant.clone(),
            max_hp: fighter.combatant.get(Stat::Hp),
            feet: body.feet,
            velocity: body.velocity,
            facing: body.facing,
            grounded: body.grounded,
            is_present: fighter.is_present(),
            hurt_area: fighter.hurt_box.shifted(body.feet),
            activity: fighter.activity.clone(),
            elapsed: fighter.elapsed,
            lasts: fighter.lasts,
            barrier: fighter.barrier,
        }
    }
}

impl Fight {
    /// As the first player sees it.
    pub(crate) fn scene(&self) -> Scene {
        self.scene_of(0)
    }

    /// A second player who is not there sees what the first does.
    pub(crate) fn scene_of(&self, player: usize) -> Scene {
        let mut query = self.world.fighters.query::<(&KinematicBody, &Fighter, &HeroState)>();
        let mut heroes: Vec<_> = query.iter().collect();
        heroes.sort_by_key(|(.., hero)| hero.player);
        let mut heroes = Vec::from_iter(heroes.into_iter().map(|(body, fighter, hero)| HeroView {
            player: hero.player,
            spirit_wait: coop::spirit_wait(
                (hero.player, fighter),
                &self.context.progress,
                &self.context.rules.tuning,
            ),
            fighter: FighterView::of(body, fighter),
            kit: Arc::clone(&hero.kit),
            guard_gauge: hero.guard.gauge,
            guard_is_broken: hero.guard.broken > 0,
            is_empowered: hero.guard.empowered > 0,
            agility: hero.agility,
        }));
        let mut query = self.world.fighters.query::<(&KinematicBody, &Fighter, &FoeState)>();
        let mut foes: Vec<_> = query.iter().collect();
        foes.sort_by_key(|(_, fighter, _)| fighter.serial);
        let is_standing_boss = |(_, fighter, foe): &(_, &Fighter, &FoeState)| {
            foe.boss == fighter.serial && !fighter.combatant.is_fallen()
        };
        let boss = foes.iter().position(is_standing_boss).unwrap_or(0);
        let boss = self.context.progress.stage.is_none().then_some(boss);
        let mut views = Vec::from_iter(foes.iter().map(|(body, fighter, foe)| FoeView {
            fighter: FighterView::of(body, fighter),
            kit: Arc::clone(&foe.kit),
            phase: foe.phase,
            stagger: foe.stagger,
            quarry: foe.quarry,
            is_summoned: foe.is_summoned,
            is_shielded: foe.is_shielded,
            is_lurking: foe.post.is_some_and(|post| post.is_lurking),
            weak_point: foe.weak_point(body, fighter),
        }));
        let hazards = self.world.hazards.iter().map(Hazard::view).collect();
        let progress = &self.context.progress;
        let bench = &progress.bench;
        Scene {
            hit_stop: progress.hit_stop,
            since_clock: progress.since_clock,
            terrain: progress.terrain.clone(),
            stage: progress.stage.as_ref().map(stage::StageProgress::view),
            drill_left: progress.objective.drill_left(),
            hero: heroes.remove(player.min(heroes.len() - 1)),
            bench: bench.waiting.iter().map(|(fighter, _)| fighter.combatant.clone()).collect(),
            tag_cooldown: bench.cooldown,
            partner: heroes.pop(),
            middle: progress.middle,
            boss: boss.map(|boss| views.remove(boss)),
            escort: views,
            hazards,
            warnings: foes
                .iter()
                .flat_map(|(body, fighter, foe)| {
                    warning::of(body, fighter, foe.mover(fighter), &self.context)
                })
                .collect(),
            tally: progress.tally(),
            elixirs: progress.elixirs,
            won: progress.ending.map(|ending| ending.won),
        }
    }
}
