//! The party: who waits on the bench, Tag In, and whom a second player takes.
//!
//! Invariant: each player has exactly one hero in the world. The rest wait in the order in which they will enter.

use std::sync::Arc;

use super::{HeroRow, HeroState};
use crate::action::body::KinematicBody;
use crate::action::context::{Context, Progress};
use crate::action::fighter::Fighter;
use crate::action::world::{Cast, World};
use crate::action::{Activity, Button, Happening, MoveRole, Mover};
use crate::base::{Chance, Length, Ticks};
use crate::combat::{Combatant, Enlistment, FULL_SP, FULL_TURN, Side};
use crate::content::{self, Member};

/// A second player arrives up to this many steps of this length behind the first.
const BESIDE: (usize, Length) = (9, Length::units(4));

#[derive(Clone, Debug, Default)]
pub(in crate::action) struct Bench {
    /// The next to enter is first.
    pub waiting: Vec<(Fighter, HeroState)>,
    /// Until a tag by choice is allowed again.
    pub cooldown: Ticks,
    /// A second player's guest, while she is away. Nobody else can play him.
    guest: Option<(Fighter, HeroState)>,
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

/// The member at this `place` in the party, as the fight finds her.
fn enlist(member: &Member, place: usize, context: &mut Context) -> (Fighter, HeroState) {
    let rules = Arc::clone(&context.rules);
    let (content, party, carried) = (&rules.content, &rules.setup.party, &rules.setup.carried);
    let hired =
        rules.setup.mercenary.iter().map(|hired| (&hired.loadout, &content.units[&hired.unit]));
    let leaders = [(&party[0].loadout, content.unit_of(&party[0]))].into_iter().chain(hired);
    let leader_skills: Vec<_> =
        leaders.filter_map(|(loadout, unit)| loadout.leader_skill(unit)).cloned().collect();
    let (serial, unit, loadout) = (context.next_serial(), content.unit_of(member), &member.loadout);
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
    (fighter, HeroState::new(0, Arc::new(kit), &rules.tuning.guard))
}

/// The first member leads and starts. The rest go to the bench.
pub(in crate::action) fn enter(context: &mut Context) -> (KinematicBody, Fighter, HeroState) {
    let rules = Arc::clone(&context.rules);
    let party = rules.setup.party.iter().enumerate();
    context.progress.bench.waiting =
        party.map(|(place, member)| enlist(member, place, context)).collect();
    let (fighter, hero) = context.progress.bench.waiting.remove(0);
    let (arena, shape) = (&rules.arena, hero.kit.size.standing());
    let mut body = KinematicBody::standing(rules.start(), arena.boss_start, shape);
    if rules.challenge.stage().is_some() {
        body.set_down(body.feet, Mover::HERO, &context.progress.terrain);
    }
    (body, fighter, hero)
}

/// The second player takes her guest or the next hero. With none left standing, she comes as a spirit.
pub(in crate::action) fn join(world: &mut World, context: &mut Context) {
    let rules = Arc::clone(&context.rules);
    let bench = &mut context.progress.bench;
    let (mut fighter, hero) = match rules.setup.members().enumerate().nth(rules.setup.party.len()) {
        Some((place, guest)) => bench.guest.take().unwrap_or_else(|| enlist(guest, place, context)),
        None => bench.waiting.remove(bench.next().unwrap_or(0)),
    };
    let hero = HeroState::new(1, hero.kit, &rules.tuning.guard);
    fighter.combatant.less_poison = rules.setup.assists_of(1).less_damage;
    match fighter.combatant.is_fallen() {
        true => fighter.begin(Activity::Down, None),
        false => fighter.go_free(),
    }
    let (terrain, mut body) = (&context.progress.terrain, world.cast().hero(0).body.clone());
    body.reshape(hero.kit.size.standing(), terrain);
    for _ in 0..BESIDE.0 {
        let mut next = body.clone();
        terrain.move_across(&mut next, body.facing.forward(-BESIDE.1), Mover::HERO);
        // An arena may start them on ground that heats or goes later, and she must still be seen.
        let is_as_good_a_start = context.progress.ticks == 0
            && terrain.support_of(&next).is_some_and(|own| Some(own) == terrain.support_of(&body));
        body = if terrain.is_restful(&next) || is_as_good_a_start { next } else { body };
    }
    context.progress.playing = 2;
    context.announce_of(Some(&hero), Happening::Joined, body.feet, body.facing);
    world.fighters.spawn((body, fighter, hero));
}

/// Her hero goes back to the bench, and all that she had in the air is gone.
pub(in crate::action) fn leave(world: &mut World, context: &mut Context) {
    let mut cast = world.cast();
    let row = cast.hero(1);
    row.fighter.go_free();
    context.announce(Happening::Left, row.body.feet, row.body.facing);
    let (serial, left) = (row.fighter.serial, (row.fighter.clone(), row.hero.clone()));
    world.despawn(&[serial]);
    world.hazards.retain(|hazard| hazard.dealer != serial);
    let Progress { bench, playing, .. } = &mut context.progress;
    match context.rules.setup.party.len() {
        1 => bench.guest = Some(left),
        _ => bench.waiting.push(left),
    }
    *playing = 1;
}

/// Brings in the next hero, if the active one has been down long enough or tags out. The last one
/// standing drinks the elixir instead, and one whose partner still stands stays down as a spirit.
pub(super) fn tag(player: usize, cast: &mut Cast<'_>, context: &mut Context, is_down_over: bool) {
    let is_last = cast.heroes().all(|row| row.fighter.combatant.is_fallen());
    let mut row = cast.hero(player);
    let Progress { bench, players, playing, ending, elixirs, .. } = &mut context.progress;
    let is_deserted = *playing < players.len() && ending.is_none() && row.fighter.is_beaten();
    let (buttons, is_down_over) = (&mut players[player].buttons, is_down_over || is_deserted);
    let is_able = row.can_cancel() || matches!(row.fighter.activity, Activity::Stunned);
    let outgoing = row.fighter.serial;
    match bench.next() {
        None if is_down_over && is_last && *elixirs > 0 => {
            return row.drink_elixir(context);
        }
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
    cast.hazards.iter_mut().for_each(|hazard| hazard.hand_over(outgoing, incoming));
    cast.sort();
}

impl HeroRow<'_> {
    fn swap(&mut self, next: usize, context: &mut Context) {
        let (mut fighter, hero) = context.progress.bench.waiting.remove(next);
        let mut hero = HeroState::new(self.hero.player, hero.kit, &context.rules.tuning.guard);
        fighter.combatant.less_poison = context.rules.setup.assists_of(hero.player).less_damage;
        hero.agility.support = self.hero.agility.support;
        (fighter.barrier, fighter.target) = (0, self.fighter.target);
        fighter.go_free();
        let left = (std::mem::replace(self.fighter, fighter), std::mem::replace(self.hero, hero));
        context.progress.bench.waiting.push(left);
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
