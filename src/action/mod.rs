//! The real-time fight: content, a seed and one [`Input`] a player a tick go in; scenes and events come out.
//!
//! Invariant: [`Fight::step`] is a pure function of the fight and the input.

mod aiming;
mod body;
mod buttons;
mod clash;
mod contact;
mod context;
mod coop;
mod cues;
mod danger;
mod event;
mod fighter;
mod foe;
mod habits;
mod hazard;
mod hero;
mod input;
mod objective;
mod scene;
mod setup;
mod snapshot;
mod stage;
mod staging;
mod terrain;
#[cfg(test)]
mod tests;
mod upkeep;
mod warning;
mod world;

use std::sync::Arc;

use crate::base::{Ticks, count_down};
use crate::combat::{Outcome, Side, Tally, Victory};
use crate::content::{Content, SetupError, Stat};
pub use body::{KinematicBody, drag};
use context::{Context, Ending};
pub use context::{FightRules, Serial};
pub use danger::{Course, Danger, HazardKind};
pub use event::{FightEvent, Happening};
pub use fighter::{Activity, MoveRole};
pub use hazard::{BlowId, HazardView};
pub use hero::{Agility, AirJump, SWIMMING_PERCENT, Support};
pub(crate) use input::Inputs;
pub use input::{Button, Input};
pub use scene::{FighterView, FoeView, HeroView, Scene};
pub use setup::{Carried, Setup};
pub use snapshot::Snapshot;
pub use stage::{Loot, Pickup, StageView};
pub use staging::{FoePlacement, Routine, ScriptedAttack, Staging, Variation};
pub use terrain::{ArenaTerrain, DRAUGHT, Mover, PieceState, Surface, SurfaceShape};
pub use warning::Warning;
use world::World;

/// A boss fight or a stage in progress.
pub struct Fight {
    world: World,
    context: Context,
}

impl Fight {
    /// Stands everyone at their marks, ready for the first step.
    pub fn new(content: &Arc<Content>, setup: Setup) -> Result<Self, SetupError> {
        let mut context = Context::new(FightRules::new(content, setup)?);
        let mut world = World::default();
        world.fighters.spawn(hero::enter(&mut context));
        let has_partner = context.rules.setup.partner.as_ref().is_some_and(|own| !own.is_late);
        coop::attend(has_partner, &mut world, &mut context);
        coop::count_standing(&mut world.cast(), &mut context);
        context.events.clear();
        match &Arc::clone(&context.rules).setup.staging {
            Some(staging) => staging.set(&mut world, &mut context),
            None => world.fighters.extend(foe::enter(&mut context)),
        }
        let cast = &mut world.cast();
        context.progress.boss_hp = (cast.bosses())
            .fold(0, |sum, boss| boss.fighter.combatant.get(Stat::Hp).saturating_add(sum));
        staging::keep_endless(cast, &mut context);
        coop::hold_together(cast, &mut context);
        stage::follow_hero(&mut world, &mut context);
        context.events.retain(|_| context.progress.stage.is_none());
        Ok(Self { world, context })
    }

    /// Advances one sixtieth of a second. After the end, bodies settle but the outcome stays.
    pub fn step(&mut self, input: Input) {
        self.step_players(input.into());
    }

    /// The same for two players.
    pub(crate) fn step_players(&mut self, inputs: Inputs) {
        let Self { world, context } = self;
        context.events.clear();
        let is_over = context.progress.ending.is_some();
        for (player, input) in
            context.progress.players.iter_mut().zip([Some(inputs.first), inputs.second])
        {
            player.buttons.read(input.filter(|_| !is_over).unwrap_or(Input::NONE), &context.rules);
        }
        context.progress.ticks += u32::from(!is_over);

        let decision = if context.progress.hit_stop > 0 {
            count_down(&mut context.progress.hit_stop);
            objective::decide(&mut world.cast(), context)
        } else {
            coop::attend(inputs.second.is_some(), world, context);
            tick(world, context)
        };
        if let Some(won) = decision {
            self.context.progress.ending = Some(Ending { won, checksum: self.checksum() });
        }
    }

    /// How the fight ended, once it has.
    pub fn outcome(&self) -> Option<Outcome> {
        let Context { rules, progress, .. } = &self.context;
        let Ending { won, checksum } = progress.ending?;
        let tally = progress.tally();
        let mut outcome = Outcome::new(rules.setup.seed, &tally, checksum);
        outcome.assisted = rules.setup.is_assisted();
        if won {
            let fight = &rules.challenge;
            outcome.award(&tally, &fight.goals(), fight.enemy_ep(), &rules.tuning.score);
            outcome.coins = tally.coins;
            // A stage's foes drop their coins where they fall.
            let scene = self.scene();
            for foe in scene.foes().filter(|foe| !foe.is_summoned && scene.stage.is_none()) {
                let combatant = &foe.fighter.combatant;
                if combatant.is_fallen() {
                    outcome.collect(&combatant.unit.drops);
                }
            }
        }
        Some(outcome)
    }

    /// All that a campaign takes from the fight, once it is won.
    pub(crate) fn victory(&self) -> Option<Victory> {
        let (outcome, progress) =
            (self.outcome().filter(|outcome| outcome.won)?, &self.context.progress);
        let mut standing = Vec::from_iter(self.scene().party().cloned());
        standing.sort_by_key(|combatant| combatant.id);
        let party = self.rules().setup.party.iter().cloned().zip(standing);
        Some(Victory {
            outcome,
            is_coop: self.rules().setup.partner.is_some(),
            reflects: progress.tally().reflects,
            elixirs: progress.elixirs,
            felled: progress.felled.clone(),
            bonds_called: progress.bonds_called.clone(),
            party: party.collect(),
        })
    }

    /// What each player has done.
    pub(crate) fn tallies(&self) -> Vec<Tally> {
        self.context.progress.players.iter().map(|player| player.tally).collect()
    }

    /// The steps taken so far, hit-stop included.
    pub(crate) fn ticks(&self) -> Ticks {
        self.context.progress.ticks
    }

    pub(crate) fn is_over(&self) -> bool {
        self.context.progress.ending.is_some()
    }

    /// What happened in the last step.
    pub(crate) fn events(&self) -> &[FightEvent] {
        &self.context.events
    }

    /// The same, without what only another player's hero did or met.
    pub(crate) fn events_of(&self, player: usize) -> impl Iterator<Item = &FightEvent> {
        self.events().iter().filter(move |event| event.player.is_none_or(|own| own == player))
    }

    pub(crate) fn terrain(&self) -> &ArenaTerrain {
        &self.context.progress.terrain
    }

    pub(crate) fn rules(&self) -> &Arc<FightRules> {
        &self.context.rules
    }
}

/// Every pass of a step that is not hit-stop. If that ends the fight, returns whether it is won.
fn tick(world: &mut World, context: &mut Context) -> Option<bool> {
    let mut cast = world.cast();
    coop::count_standing(&mut cast, context);
    body::move_terrain(&mut cast, context);
    fighter::take_aim(&mut cast, context);
    hero::control(&mut cast, context);
    foe::think(&mut cast, context);
    cues::steer(&mut cast, context);
    body::travel(&mut cast, context);
    hero::hold(&mut cast, context);
    hazard::advance(&mut cast, context);
    cues::release(&mut cast, context);
    let summons = foe::summons_due(&mut cast, context);
    if !summons.is_empty() {
        foe::summon(summons, world, context);
        cast = world.cast();
    }
    foe::arm_harmful_bodies(&mut cast, context);
    contact::bump(&mut cast, context);
    stage::meet_blows(&mut cast, context);
    clash::meet_mirrors(&mut cast, context);
    clash::resolve(&mut cast, context);
    clash::hurt_heroes(&mut cast, context);
    hero::answer_shield(&mut cast, context);
    coop::revive_spirits(&mut cast, context);
    upkeep::run_clock(&mut cast, context);
    staging::keep_endless(&mut cast, context);
    upkeep::settle(&mut cast, context);
    body::rescue(&mut cast, context);
    let gone = foe::fallen_summons(&mut cast, context);
    if !gone.is_empty() {
        world.despawn(&gone);
        cast = world.cast();
    }
    coop::hold_together(&mut cast, context);
    if context.progress.stage.is_some() {
        stage::follow_hero(world, context);
        cast = world.cast();
    }
    coop::spare_guard_timing(&mut cast, context);
    fighter::age(&mut cast, context);
    objective::decide(&mut cast, context)
}
