//! How well a battle stands for one side, in about HP.
//!
//! A buff or a status is worth what it does to the blows that its holder gives and takes, for as
//! long as it lasts.

use super::ground::steps;
use super::scoring::is_beneficial;
use crate::combat::{Combatant, Condition, FULL_TURN, Facts, Forecast, Side, Timer};
use crate::content::{Faculty, Lasts, Objective, Script, Stat, Status, Timing, TroopRole};
use crate::tactics::geometry::Ways;
use crate::tactics::{Battle, Soldier};

const WIN: i64 = 20_000;
const PER_CLOCK_TO_WIN: i64 = 10;
/// Being alive is worth this many of a unit's turns, and as many again shrink with its HP. They
/// shrink fastest near the end, so that finishing one foe beats wounding two.
const TURNS_FOR_LIFE: i64 = 2;
const LEAST_TURN: i64 = 30;
const PER_AP: i64 = 4;
const PER_SP: i64 = 1;
const SUPPLY: i64 = 110;
/// For each Special that counts toward the party's rank.
const SPECIAL: i64 = 160;
/// In percent: what a ward and a leader who is the goal count for.
const WARD: i64 = 300;
const LEADER: i64 = 200;
const PER_STEP_TO_THE_FLAG: i64 = 70;
/// A step from the nearest foe costs 1, and 1 more each time that the clock has run this far.
const PATIENCE: i64 = 12;
/// No effect is counted for longer, in tenths of a turn.
const LONGEST: i64 = 30;

pub(super) struct Judge {
    side: Side,
    /// By soldier: the nearest of the other side, as it is now, and what a turn is worth.
    rivals: Vec<(Soldier, i64)>,
    /// By soldier, for one who has a flag to reach.
    to_flags: Vec<Option<Ways>>,
}

/// What the normal attack of `user`, made by `attacker`, takes on average.
fn blow(user: &Soldier, attacker: &Combatant, defender: &Combatant) -> i64 {
    user.skills[0].damage().map_or(0, |damage| {
        let hit = Forecast::of(attacker, defender, damage, &Facts::default());
        let percent = i64::from(hit.hit_percent) * i64::from(100 + hit.critical_percent) / 100;
        (hit.least.damage + hit.most.damage).min(2 * i64::from(i32::MAX)) * percent / 200
    })
}

/// In tenths of a turn.
fn time_left(timer: Timer) -> i64 {
    match timer.lasts {
        Lasts::Eternal => LONGEST,
        Lasts::For(ticks, Timing::Clock) => i64::from(ticks).min(LONGEST),
        Lasts::For(count, _) => (10 * i64::from(count)).min(LONGEST),
    }
}

impl Judge {
    pub fn new(battle: &Battle, user: &Soldier) -> Self {
        let rival = |soldier: &Soldier| {
            let others = battle.on_the_map().filter(|other| other.side != soldier.side);
            let rival =
                others.min_by_key(|other| other.tile.distance(soldier.tile)).unwrap_or(soldier);
            let turn = blow(soldier, &soldier.combatant.unaffected(), &rival.combatant);
            (rival.clone(), turn.max(LEAST_TURN))
        };
        let to_flags = |soldier: &Soldier| match &battle.rules.scenario.objective {
            Objective::Reach(flags) if soldier.takes_orders => {
                Some(battle.spread(soldier, flags.iter().copied(), u32::MAX / 2, |_| true))
            }
            _ => None,
        };
        Self {
            side: user.fights_for(),
            rivals: battle.soldiers.iter().map(rival).collect(),
            to_flags: battle.soldiers.iter().map(to_flags).collect(),
        }
    }

    pub fn worth(&self, battle: &Battle) -> i64 {
        let sign = |side| if side == self.side { 1 } else { -1 };
        let soldiers = battle.soldiers.iter().filter(|soldier| !soldier.combatant.is_fallen());
        let armies: i64 = soldiers
            .map(|soldier| {
                sign(soldier.side) * self.soldier(soldier) * weight(battle, soldier) / 100
            })
            .sum();
        let supplies = SUPPLY * battle.supplies.iter().map(|&left| i64::from(left)).sum::<i64>();
        let win = WIN - PER_CLOCK_TO_WIN * i64::from(battle.clock);
        let goal =
            battle.won.map_or_else(|| self.progress(battle), |won| if won { win } else { -win });
        let specials = battle.tally.specials.min(battle.rules.scenario.goals.specials);
        let rank = if self.side == Side::Party { SPECIAL * i64::from(specials) } else { 0 };
        armies + rank + sign(Side::Party) * (supplies + goal) - self.hanging_back(battle)
    }

    /// The party's, toward a flag. Whoever is nearest counts most.
    fn progress(&self, battle: &Battle) -> i64 {
        let Objective::Reach(flags) = &battle.rules.scenario.objective else { return 0 };
        let runners = battle.on_the_map().filter_map(|soldier| {
            Some(steps(self.to_flags[soldier.who].as_ref()?, flags, soldier.tile))
        });
        let all = Vec::from_iter(runners);
        let mean = all.iter().sum::<i64>() * PER_STEP_TO_THE_FLAG / all.len().max(1) as i64;
        -(all.iter().min().unwrap_or(&0) * PER_STEP_TO_THE_FLAG + mean)
    }

    /// Waiting for the other side to come is often best for a round, and would be for ever.
    fn hanging_back(&self, battle: &Battle) -> i64 {
        let has_to_fight = self.side == Side::Foes
            || !matches!(
                battle.rules.scenario.objective,
                Objective::Survive(_) | Objective::Reach(_)
            );
        let ours = battle.on_the_map().filter(|own| {
            has_to_fight
                && own.side == self.side
                && (own.takes_orders || own.script != Script::Guard)
        });
        let gaps = ours.filter_map(|own| {
            let gap =
                battle.opponents(own).map(|foe| foe.distance_from(foe.tile, own.tile)).min()?;
            Some(i64::from(gap.saturating_sub(3)))
        });
        gaps.sum::<i64>() * (1 + i64::from(battle.clock) / PATIENCE)
    }

    fn soldier(&self, soldier: &Soldier) -> i64 {
        let (combatant, turn) = (&soldier.combatant, self.rivals[soldier.who].1);
        let (hp, life) = (i64::from(combatant.hp()), TURNS_FOR_LIFE * turn);
        let health = (hp * 10_000 / i64::from(combatant.get(Stat::Hp).max(1))).isqrt();
        let readiness = i64::from(combatant.charge().0 * i32::from(soldier.arrives.is_none()));
        let poised = i64::from(soldier.has_riposte) + i64::from(soldier.cast.is_some());
        let statuses: i64 =
            combatant.conditions().iter().map(|held| status(soldier, held, turn)).sum();
        hp + life
            + life * health / 100
            + PER_AP * i64::from(combatant.ap())
            + PER_SP * i64::from(combatant.sp())
            + turn * readiness / i64::from(FULL_TURN)
            + turn * poised * 3 / 4
            + statuses
            + self.changes(soldier)
    }

    /// What its buffs and statuses have done to its attributes.
    fn changes(&self, soldier: &Soldier) -> i64 {
        let ((rival, turn), now) = (&self.rivals[soldier.who], &soldier.combatant);
        let statuses = now
            .conditions()
            .iter()
            .filter(|held| matches!(held.status, Status::Blind | Status::Berserk | Status::Slow));
        let timers =
            now.buffs().iter().map(|buff| buff.timer).chain(statuses.map(|held| held.timer));
        let times = Vec::from_iter(timers.map(time_left));
        if times.is_empty() {
            return 0;
        }
        let might = |own: &Combatant| {
            let stat = |stat| i64::from(own.get(stat));
            let mobility = turn * (2 * stat(Stat::Move) + stat(Stat::Jump)) / 30;
            (blow(soldier, own, &rival.combatant) + mobility) * stat(Stat::Agi) / 100
                - blow(rival, &rival.combatant, own)
        };
        (might(now) - might(&now.unaffected())) * times.iter().sum::<i64>()
            / (10 * times.len() as i64)
    }
}

/// In percent.
fn weight(battle: &Battle, soldier: &Soldier) -> i64 {
    let is_leader = || {
        battle
            .soldiers
            .iter()
            .find(|own| own.side == Side::Foes)
            .is_some_and(|own| own.who == soldier.who)
    };
    match battle.rules.scenario.objective {
        Objective::Protect if soldier.part == TroopRole::Ward => WARD,
        Objective::DefeatLeader if is_leader() => LEADER,
        _ => 100,
    }
}

/// What a status does besides changing attributes, where one of its holder's turns is worth `turn`.
fn status(soldier: &Soldier, held: &Condition, turn: i64) -> i64 {
    let (combatant, lost) = (&soldier.combatant, &held.rule.disables);
    let of_hp = || i64::from(combatant.share_of_hp(held.strength.value).max(held.strength.fixed));
    let each_turn = match held.status {
        Status::Poison => -of_hp(),
        Status::AutoHeal => of_hp() / 2,
        Status::DeathSentence => return -i64::from(combatant.hp()) / 2 - TURNS_FOR_LIFE * turn,
        Status::Charm | Status::Zombie => -2 * turn,
        Status::Stop => -turn,
        Status::Quicken => turn * i64::from(held.strength.value) / 2,
        Status::Delay => -turn / 2,
        _ if lost.contains(&Faculty::Turn) && held.rule.ends_on_damage => -turn / 2,
        _ if lost.contains(&Faculty::Turn) => -turn,
        _ if lost.contains(&Faculty::Attacks) => -turn / 2,
        status if is_beneficial(status) => turn / 8,
        _ => -turn * lost.len().min(2) as i64 / 8,
    };
    each_turn * time_left(held.timer) / 10
}
