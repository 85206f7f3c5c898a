//! The party: who waits on the bench, and Tag In.
//!
//! Invariant: exactly one hero of each party is in the world. The rest wait in the order in which they will enter.

use std::sync::Arc;

use hecs::World;

use super::{HeroRow, HeroState, active};
use crate::action::body::KinematicBody;
use crate::action::context::{Context, Player};
use crate::action::fighter::Fighter;
use crate::action::hazard::Hazard;
use crate::action::{Activity, Button, Happening, MoveRole, Mover};
use crate::base::{Chance, Ticks};
use crate::combat::{Combatant, Enlistment, FULL_SP, FULL_TURN, Side};
use crate::content;

#[derive(Clone, Debug, Default)]
pub(in crate::action) struct Bench {
    /// The next to enter is first.
    pub waiting: Vec<(Fighter, HeroState)>,
    /// Until a tag by choice is allowed again.
    pub cooldown: Ticks,
}

impl Bench {
    /// The place of the first who can still fight.
    pub fn next(&self) -> Option<usize> {
        self.waiting.iter().position(|(fighter, _)| !fighter.combatant.is_fallen())
    }

    /// Their clocks run too, and each turn of rest calms them.
    pub fn advance_clock(&mut self, calm: i32) {
        for (Fighter { combatant, .. }, _) in &mut self.waiting {
            combatant.advance_clock();
            if combatant.readiness().is_some() {
                combatant.start_turn(Chance::ALWAYS);
                combatant.end_turn(FULL_TURN);
                combatant.calm(calm);
            }
            combatant.take_notes();
        }
    }
}

/// The first member leads and starts. The rest go to the bench.
pub(in crate::action) fn enter(
    player: usize,
    context: &mut Context,
) -> (KinematicBody, Fighter, HeroState) {
    let rules = Arc::clone(&context.rules);
    let (content, party) =
        (&rules.content, rules.setup.parties().nth(player).expect("it has a party"));
    let carried = rules.setup.carried.as_ref().filter(|_| player == 0);
    let hired =
        rules.setup.mercenary.iter().map(|hired| (&hired.loadout, &content.units[&hired.unit]));
    let leaders = [(&party[0].loadout, content.unit_of(&party[0]))].into_iter().chain(hired);
    let leader_skills: Vec<_> =
        leaders.filter_map(|(loadout, unit)| loadout.leader_skill(unit)).cloned().collect();
    for (place, member) in party.iter().enumerate() {
        let (serial, unit, loadout) =
            (context.next_serial(), content.unit_of(member), &member.loadout);
        let entry = Enlistment {
            id: serial.into(),
            unit,
            loadout,
            leader_skills: &leader_skills,
            is_boss: false,
        };
        let mut combatant = Combatant::new(content, entry);
        combatant.less_poison = rules.setup.assists.less_damage;
        if let Some(carried) = carried {
            let own = |amounts: &[i32]| amounts.get(place).copied();
            let (hp, ap) = (own(&carried.hp), carried.ap.get(place).copied().flatten());
            combatant.start_from(hp.unwrap_or(combatant.hp()), ap.unwrap_or(combatant.ap()), 0);
            if let Some(sp) = own(&carried.sp) {
                combatant.gain_sp_hundredths(100 * (sp.clamp(0, FULL_SP) - combatant.sp()));
            }
        }
        let mut kit = content::Hero::clone(&content.heroes[&member.hero]);
        combatant.granted_skills().for_each(|id| kit.moves.grant(&content.skills[id]));
        let fighter = Fighter::new(serial, Side::Party, combatant, kit.size.standing());
        let hero = HeroState::new(player, Arc::new(kit), &rules.tuning.guard);
        context.player(&hero).bench.waiting.push((fighter, hero));
    }
    let (fighter, hero) = context.progress.players[player].bench.waiting.remove(0);
    let (arena, shape) = (&rules.arena, hero.kit.size.standing());
    let mut body = KinematicBody::standing(rules.start(), arena.boss_start, shape);
    if rules.challenge.stage().is_some() {
        body.set_down(body.feet, Mover::HERO, &context.progress.terrain);
    }
    (body, fighter, hero)
}

/// Brings in the next hero, if the active one has been down long enough or tags out. The last one
/// standing drinks the elixir instead.
pub(super) fn tag(player: usize, world: &mut World, context: &mut Context, is_down_over: bool) {
    let mut row = active(world, player);
    let Player { bench, buttons, .. } = &mut context.progress.players[player];
    let is_able = row.can_cancel() || matches!(row.fighter.activity, Activity::Stunned);
    let outgoing = row.fighter.serial;
    match bench.next() {
        None if is_down_over && context.progress.elixirs > 0 => return row.drink_elixir(context),
        None if is_down_over => return row.fighter.begin(Activity::Down, None),
        Some(next) if is_down_over => {
            row.swap(next, context);
            row.fighter.raise_barrier(context.rules.tuning.action.tag_barrier);
        }
        Some(next) if is_able && bench.cooldown == 0 && buttons.take(Button::Tag) => {
            bench.cooldown = context.rules.tuning.action.tag_cooldown;
            row.fighter.go_free();
            row.fighter.combatant.cure_all();
            row.swap(next, context);
            row.enter_attacking(context);
        }
        _ => return,
    }
    let incoming = row.fighter.serial;
    world
        .query_mut::<&mut Hazard>()
        .into_iter()
        .for_each(|hazard| hazard.hand_over(outgoing, incoming));
}

impl HeroRow<'_> {
    fn swap(&mut self, next: usize, context: &mut Context) {
        let (mut fighter, hero) = context.player(self.hero).bench.waiting.remove(next);
        let mut hero = HeroState::new(hero.player, hero.kit, &context.rules.tuning.guard);
        hero.agility.support = self.hero.agility.support;
        (fighter.barrier, fighter.target) = (0, self.fighter.target);
        fighter.go_free();
        let left = (std::mem::replace(self.fighter, fighter), std::mem::replace(self.hero, hero));
        context.player(self.hero).bench.waiting.push(left);
        self.body.reshape(self.hero.kit.size.standing(), &context.progress.terrain);
        self.announce(Happening::TaggedIn, context);
    }

    fn enter_attacking(&mut self, context: &mut Context) {
        let Some(id) = &self.hero.kit.moves.tag else { return };
        let skill = Arc::clone(&context.rules.content.skills[id]);
        let tuning = &context.rules.tuning.action;
        if self.fighter.perform(&skill, MoveRole::Skill, false, tuning).is_ok() {
            self.body.face(self.fighter.aim(self.body).centre().x);
            self.announce(Happening::MoveBegan(skill, MoveRole::Skill), context);
        }
    }
}
