//! A boss's mind: rest, walk up, turn, and pick the next attack.
//!
//! Invariant: it never starts an attack on a hero who is down, and no hero's footwork can keep it
//! from attacking, since it turns at most once after its rest is over.

use std::sync::Arc;

use hecs::{Query, World};

use super::body::Body;
use super::context::Context;
use super::fighter::Fighter;
use super::{Activity, Happening, Role, Side, hero};
use crate::base::{Facing, Length, Point, Rect, Ticks, count_down};
use crate::combat::{Combatant, Source};
use crate::content::{Boss, Id, Phase, Pick, Verb};

#[derive(Clone, Debug)]
pub(super) struct Foe {
    pub boss: Arc<Boss>,
    pub phase: usize,
    pub stagger: i32,
    pub rest: Ticks,
    /// How much longer it will walk after the hero before an opening attack.
    patience: Ticks,
    /// How many of the phase's opening attacks have been made.
    opened: usize,
    /// By pick.
    pub cooldowns: Vec<Ticks>,
    /// The last pick, and how many times it has followed itself.
    streak: Option<(usize, u32)>,
}

#[derive(Query)]
pub(super) struct FoeRow<'a> {
    pub body: &'a mut Body,
    pub fighter: &'a mut Fighter,
    pub foe: &'a mut Foe,
}

pub(super) fn enter(context: &mut Context) -> (Body, Fighter, Foe) {
    let serial = context.next_serial();
    let (content, arena) = (&context.rules.content, &context.rules.arena);
    let boss = Arc::clone(&content.bosses[&context.rules.encounter.boss]);
    let mut body = Body::standing(arena.boss_start, arena.hero_start, boss.push_box.standing());
    let combatant = Combatant::new(content, &boss.unit, &boss.loadout);
    let mut fighter = Fighter::new(serial, Side::Foes, combatant, boss.hurt_box.standing());
    let cooldowns = Vec::new();
    let mut foe = Foe {
        boss,
        phase: 0,
        stagger: 0,
        rest: 0,
        patience: 0,
        opened: 0,
        cooldowns,
        streak: None,
    };
    FoeRow { body: &mut body, fighter: &mut fighter, foe: &mut foe }.begin_phase(0, context);
    (body, fighter, foe)
}

pub(super) fn boss(world: &mut World) -> FoeRow<'_> {
    world.query_mut::<FoeRow>().into_iter().next().expect("a fight always has its boss")
}

pub(super) fn think(world: &mut World, context: &mut Context) {
    let hero = hero::active(world);
    let is_fair_game = hero.fighter.combatant.is_alive() && context.progress.ending.is_none();
    let hero = hero.body.feet;
    let mut boss = boss(world);
    let finished = boss.fighter.advance();
    match finished {
        Some(Activity::Turning) | None => {}
        Some(Activity::Staggered) => {
            boss.foe.stagger = 0;
            boss.take_rest(context);
        }
        Some(_) => boss.take_rest(context),
    }
    let velocity = &mut boss.body.velocity;
    velocity.x = velocity.x.approach(Length::ZERO, context.rules.tuning.action.foe_grip.per_tick());
    velocity.y += -boss.foe.boss.gravity.per_tick();
    if !is_fair_game {
        boss.foe.rest = boss.foe.current().rest.1;
    } else if matches!(boss.fighter.activity, Activity::Free) && boss.body.grounded {
        boss.close_in(hero, matches!(finished, Some(Activity::Turning)), context);
    }
}

impl Foe {
    pub fn current(&self) -> &Phase {
        &self.boss.phases[self.phase]
    }

    pub fn age(&mut self) {
        count_down(if self.rest > 0 { &mut self.rest } else { &mut self.patience });
        self.cooldowns.iter_mut().for_each(count_down);
    }

    /// The HP at which the next phase begins, or 0 in the last.
    pub fn hp_floor(&self, combatant: &Combatant) -> i32 {
        self.boss.phases.get(self.phase + 1).map_or(0, |next| combatant.share_of_hp(next.from))
    }

    /// Where the weak point is, unless it is shut.
    pub fn weak_point(&self, body: &Body, fighter: &Fighter) -> Option<Rect> {
        let area = match fighter.activity {
            Activity::Staggered => self.boss.stagger.weak_point,
            _ => self.boss.weak_point,
        };
        let is_shut = fighter.is_under(|verb| matches!(verb, Verb::Ignite { .. }));
        (!is_shut && fighter.combatant.is_alive())
            .then(|| area.rect().placed(body.feet, body.facing))
    }

    fn allows(&self, index: usize, pick: &Pick, hero: Point, context: &Context) -> bool {
        let difficulty = context.rules.setup.difficulty;
        self.cooldowns[index] == 0
            && self.streak.is_none_or(|(last, repeats)| last != index || repeats < pick.repeats)
            && pick.range.is_none_or(|range| range.contains(hero.x.abs()))
            && pick.height.is_none_or(|height| height.contains(hero.y))
            && (pick.difficulties.is_empty() || pick.difficulties.contains(&difficulty))
    }

    /// `hero` is measured from the boss's feet.
    fn pick(&mut self, hero: Point, context: &mut Context) -> Id {
        let boss = Arc::clone(&self.boss);
        let phase = &boss.phases[self.phase];
        let picks = phase.picks.iter().enumerate();
        let allowed: Vec<_> =
            picks.filter(|(at, pick)| self.allows(*at, pick, hero, context)).collect();
        let total = allowed.iter().map(|(_, pick)| pick.weight).sum();
        let roll = context.progress.rolls.foe_choice.below(total);
        let mut below = 0;
        let chosen = allowed.into_iter().find(|(_, pick)| {
            below += pick.weight;
            roll < below
        });
        self.streak = chosen.map(|(index, _)| match self.streak {
            Some((last, repeats)) if last == index => (index, repeats + 1),
            _ => (index, 0),
        });
        let Some((index, pick)) = chosen else { return phase.fallback.clone() };
        self.cooldowns[index] = pick.cooldown;
        pick.skill.clone()
    }
}

impl FoeRow<'_> {
    pub fn begin_phase(&mut self, phase: usize, context: &mut Context) {
        let foe = &mut *self.foe;
        (foe.phase, foe.stagger, foe.opened, foe.streak) = (phase, 0, 0, None);
        foe.cooldowns = vec![0; foe.current().picks.len()];
        self.fighter.combatant.set_changes(&Source::Phase, &foe.current().changes);
        self.fighter.go_free();
        self.body.velocity = Point::ZERO;
        self.take_rest(context);
        if let Some(entrance) = self.foe.current().entrance.clone() {
            self.perform(&entrance, context);
        }
    }

    /// Fills the stagger gauge, and floors the boss if that leaves it full.
    pub fn shake(&mut self, amount: i32, context: &mut Context) {
        let stagger = &self.foe.boss.stagger;
        if self.foe.stagger == stagger.limit || !self.fighter.combatant.is_alive() {
            return;
        }
        self.foe.stagger = (self.foe.stagger + amount).min(stagger.limit);
        if self.foe.stagger == stagger.limit {
            self.fighter.begin(Activity::Staggered, Some(stagger.ticks));
            self.body.velocity = Point::ZERO;
            context.announce(Happening::Staggered, self.body.area().centre(), self.body.facing);
        }
    }

    pub fn recoil(&mut self, context: &Context) {
        self.fighter.begin(Activity::Recoiling, Some(self.foe.boss.recoil));
        let speed = context.rules.tuning.action.recoil_speed.per_tick();
        self.body.velocity = Point::new(self.body.facing.forward(-speed), Length::ZERO);
    }

    fn take_rest(&mut self, context: &mut Context) {
        let (least, most) = self.foe.current().rest;
        self.foe.rest = context.progress.rolls.foe_choice.between(least, most);
        self.foe.patience = context.rules.tuning.action.opening_patience;
    }

    fn close_in(&mut self, hero: Point, has_just_turned: bool, context: &mut Context) {
        let (phase, offset) = (self.foe.current(), hero - self.body.feet);
        let is_far = offset.x.abs() > phase.walks_to.length();
        let opening = phase.opening.get(self.foe.opened);
        let is_ready =
            self.foe.rest == 0 && !(opening.is_some() && is_far && self.foe.patience > 0);
        let is_behind =
            Facing::toward(self.body.feet.x, hero.x) == Some(self.body.facing.opposite());

        if is_behind && !(is_ready && has_just_turned) {
            self.body.facing = self.body.facing.opposite();
            self.fighter.begin(Activity::Turning, Some(self.foe.boss.turn));
        } else if is_ready {
            let skill = opening.cloned().unwrap_or_else(|| self.foe.pick(offset, context));
            self.foe.opened += 1;
            self.body.velocity.x = Length::ZERO;
            self.perform(&skill, context);
        } else if is_far {
            self.body.velocity.x = self.body.facing.forward(phase.walk.per_tick());
        }
    }

    fn perform(&mut self, skill: &Id, context: &mut Context) {
        let skill = Arc::clone(&context.rules.content.skills[skill]);
        self.fighter.perform(&skill, Role::FoeAttack, false);
        let began = Happening::MoveBegan(skill, Role::FoeAttack);
        context.announce(began, self.body.feet, self.body.facing);
    }
}
