//! A foe's AI: rest, walk up, turn, and start the next attack.
//!
//! Invariant: it never starts an attack on a hero who is down, and no hero's footwork can keep it
//! from attacking, since it turns at most once after its rest is over. Foes take turns: none starts
//! a move while another's blows are still to come or in the air, unless one of them attacks freely.

mod escort;
mod movement;
mod picker;
mod reaction;
mod roaming;

use std::sync::Arc;

use hecs::Query;

use super::body::KinematicBody;
use super::context::Context;
use super::fighter::Fighter;
use super::{Activity, Happening, MoveRole, Routine, Serial, Side};
use crate::action::world::Cast;
use crate::base::{Facing, Length, Point, Rect, Ticks, count_down};
use crate::combat::{Combatant, Enlistment};
use crate::content::{self, Foe, Id, Loadout, Offset, Phase, Skill, Status, Units, Verb};
pub(super) use escort::{Company, arm_harmful_bodies, fallen_summons, summon, summons_due};
pub(super) use picker::Picker;
pub(super) use reaction::Triggers;
pub(super) use roaming::Post;

#[derive(Clone, Debug)]
pub(super) struct FoeState {
    pub kit: Arc<content::Foe>,
    pub phase: usize,
    pub stagger: i32,
    pub rest: Ticks,
    /// How much longer it will walk after the hero before an opening attack.
    patience: Ticks,
    pub picker: Picker,
    pub is_summoned: bool,
    /// Whether one of the foes that shield it is standing.
    pub is_shielded: bool,
    /// The height that its phase's `hovers` is measured from.
    base: Length,
    /// The player whose hero it is after.
    pub quarry: usize,
    /// The boss that it serves. A boss serves itself.
    pub boss: Serial,
    /// What that boss is to lose this tick for this foe's wounds.
    pub shared_wounds: i64,
    /// Its place among the marks of a staged fight.
    pub mark: Option<usize>,
    /// Where a stage has put it.
    pub post: Option<Post>,
}

#[derive(Query)]
pub(super) struct FoeRow<'a> {
    pub body: &'a mut KinematicBody,
    pub fighter: &'a mut Fighter,
    pub foe: &'a mut FoeState,
}

/// The fight's own boss enters first, and leads. Its escort and any other bosses follow.
pub(super) fn enter(context: &mut Context) -> Vec<(KinematicBody, Fighter, FoeState)> {
    let rules = Arc::clone(&context.rules);
    let Some(encounter) = rules.challenge.encounter() else { return Vec::new() };
    let mut bring = |id: &Id<Foe>, at, boss| {
        let kit = &rules.content.foes[id];
        let body = KinematicBody::standing(at, rules.arena.hero_start, kit.push_box.standing());
        arrive(kit, body, (boss, 0), context)
    };
    let mut foes = vec![bring(&encounter.boss, rules.arena.boss_place(), None)];
    let leader = Some(foes[0].1.serial);
    foes.extend(encounter.escort.iter().map(|(id, x)| bring(id, Offset(*x, Units(0)), leader)));
    foes.extend(
        rules.setup.more_bosses.iter().map(|(id, x)| bring(id, Offset(*x, Units(0)), None)),
    );
    foes
}

/// Creates a foe on the ground nearest to `body`, or a flier that far above it. If it `serves` no boss, it is a boss itself.
pub(super) fn arrive(
    kit: &Arc<content::Foe>,
    mut body: KinematicBody,
    (serves, phase): (Option<Serial>, usize),
    context: &mut Context,
) -> (KinematicBody, Fighter, FoeState) {
    let (rules, serial) = (Arc::clone(&context.rules), context.next_serial());
    let content = &rules.content;
    let boss = rules.challenge.encounter().map(|fight| &content.foes[&fight.boss]);
    let leader_skill = boss.and_then(|boss| boss.loadout.leader_skill(&content.units[&boss.unit]));
    let leader_skills = Vec::from_iter(leader_skill.cloned());
    let level = rules.challenge.stage().map_or(kit.loadout.level, |stage| stage.level);
    let (unit, loadout) = (&content.units[&kit.unit], &Loadout { level, ..kit.loadout.clone() });
    let entry = Enlistment {
        id: serial.into(),
        unit,
        loadout,
        leader_skills: &leader_skills,
        is_boss: serves.is_none(),
    };
    let mut fighter =
        Fighter::new(serial, Side::Foes, Combatant::new(content, entry), kit.hurt_box.standing());
    let mut foe = FoeState {
        kit: Arc::clone(kit),
        phase,
        stagger: 0,
        rest: 0,
        patience: 0,
        picker: Picker::default(),
        is_summoned: false,
        is_shielded: false,
        base: body.feet.y,
        boss: serves.unwrap_or(serial),
        quarry: 0,
        shared_wounds: 0,
        mark: None,
        post: None,
    };
    match foe.current().hovers.length() {
        Length::ZERO => body.set_down(body.feet, foe.on_foot(), &context.progress.terrain),
        height => (body.feet.y, body.grounded) = (foe.base + height, false),
    }
    FoeRow { body: &mut body, fighter: &mut fighter, foe: &mut foe }.begin_phase(phase, context);
    (body, fighter, foe)
}

/// Each boss loses what its parts have passed on to it.
pub(super) fn share_wounds(cast: &mut Cast<'_>) {
    let mut wounds = Vec::new();
    for FoeRow { foe, .. } in cast.foes().filter(|row| row.foe.shared_wounds != 0) {
        wounds.push((foe.boss, std::mem::take(&mut foe.shared_wounds)));
    }
    for FoeRow { fighter, .. } in cast.bosses() {
        let own = wounds.iter().filter(|(boss, _)| *boss == fighter.serial);
        fighter.combatant.share_wound(own.map(|(_, hp)| hp).sum());
    }
}

pub(super) fn think(cast: &mut Cast<'_>, context: &mut Context) {
    let mut company = std::mem::take(&mut context.company);
    company.survey(cast);
    for mut row in cast.foes() {
        row.foe.is_shielded = row.foe.current().shielded_by.iter().any(|id| company.has(id));
        let finished = match context.progress.ending.is_none() && row.follow_up(&company, context) {
            true => {
                company.note(row.fighter);
                None
            }
            false => row.fighter.advance(),
        };
        match finished {
            Some(Activity::Turning) | None => {}
            Some(Activity::Staggered) => {
                row.foe.stagger = 0;
                row.take_rest(context);
            }
            Some(_) => row.take_rest(context),
        }
        let velocity = &mut row.body.velocity;
        velocity.x =
            velocity.x.approach(Length::ZERO, context.rules.tuning.action.foe_grip.per_tick());
        let is_level = row.hold_height(context);
        match row.fighter.target.filter(|_| context.progress.ending.is_none()) {
            None => row.foe.rest = row.foe.current().rest.1,
            Some(_) if matches!(context.rules.routine(), Routine::Still | Routine::Floored) => {}
            Some(target) if matches!(row.fighter.activity, Activity::Free) && is_level => {
                if row.roam(target, context) {
                    continue;
                }
                row.close_in(
                    target,
                    matches!(finished, Some(Activity::Turning)),
                    &company,
                    context,
                );
                company.note(row.fighter);
            }
            Some(_) => {}
        }
    }
    context.company = company;
}

impl FoeState {
    pub fn current(&self) -> &Phase {
        &self.kit.phases[self.phase]
    }

    pub fn is_in_last_phase(&self) -> bool {
        self.phase + 1 == self.kit.phases.len()
    }

    pub fn age(&mut self) {
        count_down(if self.rest > 0 { &mut self.rest } else { &mut self.patience });
        self.picker.age();
    }

    /// Where the weak point is, unless it is shut.
    pub fn weak_point(&self, body: &KinematicBody, fighter: &Fighter) -> Option<Rect> {
        let area = match fighter.activity {
            Activity::Staggered => self.kit.stagger.weak_point,
            _ => self.kit.weak_point,
        };
        let is_shut = fighter.is_under(|verb| matches!(verb, Verb::Ignite { .. }));
        (!is_shut && !fighter.combatant.is_fallen())
            .then(|| area.rect().placed(body.feet, body.facing))
    }
}

impl FoeRow<'_> {
    pub fn is_boss(&self) -> bool {
        self.foe.boss == self.fighter.serial
    }

    pub fn begin_phase(&mut self, phase: usize, context: &mut Context) {
        let (foe, combatant) = (&mut *self.foe, &mut self.fighter.combatant);
        (foe.phase, foe.stagger) = (phase, 0);
        foe.picker = Picker::for_phase(foe.current());
        combatant.set_phase_changes(&foe.current().changes);
        let next = foe.kit.phases.get(phase + 1);
        combatant.set_hp_floor(next.map_or(0, |next| combatant.share_of_hp(next.from)));
        combatant.calm(combatant.scare());
        self.fighter.go_free();
        self.body.velocity = Point::ZERO;
        self.take_rest(context);
        if let Some(entrance) = self.foe.current().entrance.clone() {
            self.perform(&entrance, context);
        }
    }

    /// Fills the stagger gauge, and floors the foe if that leaves it full.
    pub fn shake(&mut self, amount: i32, context: &mut Context) {
        let stagger = &self.foe.kit.stagger;
        if self.foe.stagger == stagger.limit || self.fighter.combatant.is_fallen() {
            return;
        }
        let percent =
            if context.is_two_on_one() { context.rules.tuning.coop.stagger_percent } else { 100 };
        let amount = (i64::from(amount) * 100 / i64::from(percent)) as i32;
        self.foe.stagger = (self.foe.stagger + amount).min(stagger.limit);
        if self.foe.stagger == stagger.limit {
            self.fighter.begin(Activity::Staggered, Some(stagger.ticks));
            self.body.velocity = Point::ZERO;
            context.announce_on(Happening::Staggered(self.fighter.serial), self.body);
        }
    }

    pub fn recoil(&mut self, context: &Context) {
        self.fighter.begin(Activity::Recoiling, Some(self.foe.kit.recoil));
        let speed = context.rules.tuning.action.recoil_speed.per_tick();
        self.body.velocity = Point::new(self.body.facing.forward(-speed), Length::ZERO);
    }

    /// Starts the pause before its next attack. A frenzied foe does not pause.
    fn take_rest(&mut self, context: &mut Context) {
        let (least, most) = self.foe.current().rest;
        let percent = context.rules.tuning.at(context.rules.setup.difficulty).rest;
        let rest = context.progress.rolls.foe_choice.between(least, most) * percent / 100;
        self.foe.rest = match context.rules.routine() {
            Routine::Script { rest, .. } => *rest,
            _ if self.fighter.combatant.is_frenzied() => 0,
            _ => rest,
        };
        self.foe.quarry = context.next_quarry(self.foe.quarry);
        self.foe.patience = context.rules.tuning.action.opening_patience;
    }

    fn perform(&mut self, skill: &Id<Skill>, context: &mut Context) {
        let (skill, tuning) =
            (Arc::clone(&context.rules.content.skills[skill]), &context.rules.tuning.action);
        if self.fighter.perform(&skill, MoveRole::FoeAttack, false, tuning).is_err() {
            return;
        }
        if let Some(trigger) =
            context.rules.setup.staging.as_ref().and_then(|own| own.variation.forced)
        {
            self.fighter.note(trigger, self.fighter.act);
        }
        if self.fighter.combatant.has(Status::Blind) {
            let side =
                [Facing::Left, Facing::Right][context.progress.rolls.foe_choice.below(2) as usize];
            self.fighter.aim_error = side.forward(tuning.blind_aim.length());
        }
        let began = Happening::MoveBegan(skill, MoveRole::FoeAttack);
        context.announce(began, self.body.feet, self.body.facing);
    }
}
