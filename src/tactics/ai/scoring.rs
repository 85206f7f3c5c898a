//! What an action is worth to a script, in about HP.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::base::{Chance, Tile};
use crate::combat::{Combatant, Height, Side};
use crate::content::{
    Effect, Faculty, Flank, Id, Objective, Release, Script, Skill, Stat, Status, Touches, TroopRole,
};
use crate::tactics::forecast::after_paying;
use crate::tactics::geometry::SkillReach;
use crate::tactics::soldier::delivery;
use crate::tactics::{Battle, Command, Prospect, Soldier, Who};

const KILL: i64 = 250;
const STATUS: i64 = 45;
/// For a status that takes away turns or control.
const DISABLING: i64 = 110;
const BUFF: i64 = 30;
const CURE: i64 = 80;
const PER_AP: i64 = 3;
/// A supply is kept for when it is really needed.
const SUPPLY: i64 = 70;
/// The planner still tries an action that a script thinks is up to this much worse than none.
pub(super) const DOUBT: i64 = 25;
/// In percent: the odds that a target is still there when a cast comes down.
const STAYS_ON_A_TILE: i64 = 60;
const OUTLASTS_A_CAST: i64 = 85;

struct Candidate<'a> {
    skill: &'a Arc<Skill>,
    span: SkillReach<'a>,
    paid: Combatant,
    /// What using it is worth whomever it touches: its costs, and its effects on the user.
    base: i64,
    /// Tiles near enough to someone for it to touch them.
    aims: Vec<Tile>,
}

#[derive(Clone, Copy)]
pub(super) struct Action<'a> {
    pub skill: &'a Arc<Skill>,
    aim: Tile,
    /// Of those whom it touches.
    pub first: Who,
    pub worth: i64,
}

impl Action<'_> {
    pub fn command(self) -> Command {
        Command::Use(self.skill.id.clone(), self.aim)
    }
}

pub(super) struct Appraiser<'a> {
    battle: &'a Battle,
    user: &'a Soldier,
    candidates: Vec<Candidate<'a>>,
    /// By tool, target and all that the place changes about a hit.
    known: BTreeMap<(usize, Who, Flank, Height, u8), i64>,
}

pub(super) fn is_beneficial(status: Status) -> bool {
    use Status::*;
    matches!(status, AutoHeal | AutoAp | GoodSleep | Quicken | DisableKnockback | DisableDebuff)
}

fn share(worth: i64, chance: Chance) -> i64 {
    worth * i64::from(chance.in_hundredths()) / 10_000
}

/// The good that the effects other than damage and statuses do to `it`. Harm is below zero.
fn good_done(effects: &[Effect], skill: &Id<Skill>, target: &Combatant) -> i64 {
    let is_new = !target.buffs().iter().any(|buff| *buff.source == **skill);
    let good = |effect: &Effect| match effect {
        Effect::Cure { statuses } => statuses
            .iter()
            .filter(|&&one| target.has(one))
            .map(|&one| if is_beneficial(one) { -CURE } else { CURE })
            .sum(),
        Effect::Buff(buff) if is_new && buff.only.admits(&target.unit) => BUFF,
        Effect::Debuff(buff) if is_new && buff.only.admits(&target.unit) => -BUFF,
        Effect::Burn { percent } => -i64::from(target.share_of_hp(*percent)),
        Effect::Calm { .. } if target.is_scared() => BUFF,
        _ => 0,
    };
    effects.iter().map(good).sum()
}

impl<'a> Appraiser<'a> {
    pub fn new(battle: &'a Battle, user: &'a Soldier) -> Self {
        let usable = battle.repertoire(user).filter(|skill| battle.check_skill(&skill.id).is_ok());
        // Another action would throw away a spell that is on its way.
        let candidates = usable.filter(|_| user.cast.is_none()).map(|skill| {
            let (span, combatant) = (battle.span(user, skill), &user.combatant);
            let cost = combatant.cost_of(skill);
            let is_suicide = skill.damage().is_some_and(|damage| damage.suicide);
            let life = if is_suicide { i64::from(combatant.hp()) } else { 0 };
            let price = i64::from(cost.ap) * PER_AP
                + i64::from(cost.hp)
                + life
                + SUPPLY * i64::from(user.skill(&skill.id).is_none());
            let slack = span.slack();
            let helps = delivery(skill).touches == Touches::Allies;
            let is_touched = |other: &&Soldier| match delivery(skill).touches {
                Touches::Foes => user.opposes(other),
                _ => !helps || other.who == user.who || other.side == user.fights_for(),
            };
            let touched = Vec::from_iter(battle.on_the_map().filter(is_touched));
            let is_near_someone = |&tile: &Tile| {
                touched.iter().any(|other| other.distance_from(other.tile, tile) <= slack)
            };
            let aims = battle.rules.board.tiles().filter(is_near_someone).collect();
            let base = good_done(&skill.self_effects, &skill.id, combatant) - price;
            Candidate { skill, span, paid: after_paying(user, skill), base, aims }
        });
        Self { battle, user, candidates: candidates.collect(), known: BTreeMap::new() }
    }

    /// The best action from `at`, if any does some good.
    pub fn best_from(&mut self, at: Tile) -> Option<(i64, Command)> {
        let mut best = None::<Action<'_>>;
        self.weigh_all_from(at, |action| {
            if action.worth > best.map_or(0, |best| best.worth) {
                best = Some(action);
            }
        });
        best.map(|best| (best.worth, best.command()))
    }

    /// Gives every use of a skill from `at` that touches someone.
    pub fn weigh_all_from(&mut self, at: Tile, mut take: impl FnMut(Action<'a>)) {
        let (battle, user) = (self.battle, self.user);
        for (index, candidate) in self.candidates.iter().enumerate() {
            let helpers = battle.helpers(user, at, candidate.skill).len();
            let odds = match delivery(candidate.skill).timing {
                Release::CastAtTile(_) | Release::Jump(_) => STAYS_ON_A_TILE,
                Release::CastAtUnit(_) => OUTLASTS_A_CAST,
                Release::AtOnce | Release::Reaction(_) => 100,
            };
            let aims = candidate.aims.iter().copied().chain([at]);
            for aim in aims.filter(|&aim| candidate.span.admits(at, aim)) {
                let targets = candidate.span.targets(at, &candidate.span.area(at, aim));
                let worths = targets.iter().map(|target| {
                    let facts = battle.facts((user, at), target, candidate.skill, helpers);
                    let key = (index, target.who, facts.flank, facts.height, facts.helpers);
                    *self.known.entry(key).or_insert_with(|| {
                        let prospect =
                            Prospect::of(&candidate.paid, target, candidate.skill, &facts);
                        worth(battle, user, target, candidate.skill, &prospect)
                    })
                });
                let worth = worths.sum::<i64>() * odds / 100 + candidate.base;
                if let Some(first) = targets.first() {
                    take(Action { skill: candidate.skill, aim, first: first.who, worth });
                }
            }
        }
    }
}

/// Helping an ally or harming a foe scores above zero, and the reverse below.
fn worth(
    battle: &Battle,
    user: &Soldier,
    target: &Soldier,
    skill: &Skill,
    prospect: &Prospect,
) -> i64 {
    let (combatant, is_foe) = (&target.combatant, user.opposes(target));
    let (hp, most) = (i64::from(combatant.hp()), i64::from(combatant.get(Stat::Hp)));
    let mut good = good_done(&skill.effects, &skill.id, combatant);
    if hp * 4 < most * 3 {
        good += prospect.healing
            * if hp * 3 < most { 2 } else { 1 }
            * if user.script == Script::Healer { 2 } else { 1 };
    }
    for &(status, chance) in prospect.statuses.iter().filter(|(status, _)| !combatant.has(*status))
    {
        let disabled = &combatant.content().statuses[&status.id()].disables;
        let disables = disabled.contains(&Faculty::Turn) || disabled.contains(&Faculty::Control);
        let harm = if disables { DISABLING } else { STATUS };
        good += share(if is_beneficial(status) { STATUS } else { -harm }, chance);
    }
    if let Some(hit) = &prospect.hit {
        let takes_ap = skill.damage().is_some_and(|damage| damage.takes_ap);
        let loss = (prospect.loss.0 + prospect.loss.1) / 2;
        let harm = match takes_ap {
            true => loss.min(combatant.ap().into()) * PER_AP * 3,
            false if prospect.loss.0 >= hp => hp + KILL,
            // Even a scratch earns AP.
            false => loss.min(hp).max(1),
        };
        let expected = (good - harm) * i64::from(hit.hit_percent) / 100;
        good = if prospect.is_blocked { -1 } else { expected };
    }
    if !is_foe {
        return good * if good < 0 { 2 } else { 1 };
    }
    let leader = battle.soldiers().iter().find(|soldier| soldier.side == Side::Foes);
    let is_leader = leader.is_some_and(|leader| leader.who == target.who);
    let is_objective = target.part == TroopRole::Ward
        || (is_leader && battle.rules.scenario.objective == Objective::DefeatLeader);
    let preference = match user.script {
        Script::Flanker => 100 + 30 * prospect.flank as i64 + 50 * (most - hp) / most,
        _ => 100,
    };
    -good * preference / 100 * if is_objective { 3 } else { 2 } / 2
}
