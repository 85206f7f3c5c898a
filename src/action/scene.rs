//! What is on screen after a step: all that drawing and bots may know.
//!
//! Invariant: a scene holds no dice and none of a boss's plans.

use std::sync::Arc;

use super::body::Body;
use super::fighter::Fighter;
use super::foe::Foe;
use super::hazard::Hazard;
use super::hero::Hero;
use super::{Activity, Fight, HazardView, Warning, warning};
use crate::base::{Facing, Point, Rect, Ticks};
use crate::combat::Tally;
use crate::content::{self, Boss, Stat, Unit};

#[derive(Clone, Debug)]
pub struct Scene {
    /// The ticks for which everything will stay as it is.
    pub hit_stop: Ticks,
    pub hero: HeroView,
    pub boss: BossView,
    /// In order of serial.
    pub hazards: Vec<HazardView>,
    pub warnings: Vec<Warning>,
    pub tally: Tally,
    pub elixirs: u32,
    /// Whether the party won, once the fight is over.
    pub won: Option<bool>,
}

#[derive(Clone, Debug)]
pub struct FighterView {
    pub unit: Arc<Unit>,
    pub level: u32,
    pub feet: Point,
    pub velocity: Point,
    pub facing: Facing,
    pub grounded: bool,
    pub hurt_area: Rect,
    pub activity: Activity,
    /// Ticks since the activity began.
    pub elapsed: Ticks,
    pub barrier: Ticks,
    pub hp: i32,
    pub max_hp: i32,
}

#[derive(Clone, Debug)]
pub struct HeroView {
    pub fighter: FighterView,
    pub kit: Arc<content::Hero>,
    pub ap: i32,
    pub max_ap: i32,
    pub sp: i32,
    pub guard_gauge: i32,
    pub guard_is_broken: bool,
    pub is_empowered: bool,
}

#[derive(Clone, Debug)]
pub struct BossView {
    pub fighter: FighterView,
    pub boss: Arc<Boss>,
    pub phase: usize,
    pub stagger: i32,
    pub weak_point: Option<Rect>,
}

impl FighterView {
    fn of(body: &Body, fighter: &Fighter) -> Self {
        Self {
            unit: Arc::clone(&fighter.combatant.unit),
            level: fighter.combatant.level,
            feet: body.feet,
            velocity: body.velocity,
            facing: body.facing,
            grounded: body.grounded,
            hurt_area: fighter.hurt_box.shifted(body.feet),
            activity: fighter.activity.clone(),
            elapsed: fighter.elapsed,
            barrier: fighter.barrier,
            hp: fighter.combatant.hp(),
            max_hp: fighter.combatant.get(Stat::Hp),
        }
    }
}

impl Fight {
    pub(crate) fn scene(&self) -> Scene {
        let mut heroes = self.world.query::<(&Body, &Fighter, &Hero)>();
        let mut foes = self.world.query::<(&Body, &Fighter, &Foe)>();
        let ((body, fighter, hero), (boss_body, boss_fighter, foe)) =
            heroes.iter().zip(foes.iter()).next().expect("a fight always has a hero and a boss");
        let mut hazards: Vec<_> = self.world.query::<&Hazard>().iter().map(Hazard::view).collect();
        hazards.sort_by_key(|hazard| hazard.serial);
        let progress = &self.context.progress;
        Scene {
            hit_stop: progress.hit_stop,
            hero: HeroView {
                fighter: FighterView::of(body, fighter),
                kit: Arc::clone(&hero.kit),
                ap: fighter.combatant.ap(),
                max_ap: fighter.combatant.get(Stat::Ap),
                sp: fighter.combatant.sp(),
                guard_gauge: hero.guard.gauge,
                guard_is_broken: hero.guard.broken > 0,
                is_empowered: hero.guard.empowered > 0,
            },
            boss: BossView {
                fighter: FighterView::of(boss_body, boss_fighter),
                boss: Arc::clone(&foe.boss),
                phase: foe.phase,
                stagger: foe.stagger,
                weak_point: foe.weak_point(boss_body, boss_fighter),
            },
            hazards,
            warnings: warning::of(boss_body, boss_fighter, body.area(), &self.context.rules),
            tally: progress.tally,
            elixirs: progress.elixirs,
            won: progress.ending.map(|ending| ending.won),
        }
    }
}
