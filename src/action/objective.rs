//! What the players must do to win, and the end of the fight.
//!
//! Invariant: nothing else ends a fight, and a win beats a loss on the same tick.

use super::context::{Context, FightRules};
use super::world::Cast;
use super::{Activity, stage, upkeep};
use crate::base::{Facing, Ticks};
use crate::content::{Challenge, Defence, limits};

/// The knockback that pushes heroes away from a defeated boss, as a percent of a hit's.
const BLAST: i32 = 160;

#[derive(Clone, Copy, Debug)]
pub(super) enum FightObjective {
    BeatBosses,
    /// No blow hurts a foe until this defence has been done so many more times. Then the bosses are
    /// to be beaten.
    Drill(Defence, u32),
    ReachExit,
}

impl FightObjective {
    pub fn of(rules: &FightRules) -> Self {
        match (&rules.challenge, rules.drill()) {
            (Challenge::Stage(_), _) => Self::ReachExit,
            (_, Some((defence, count))) => Self::Drill(defence, count),
            (_, None) => Self::BeatBosses,
        }
    }

    /// Blows do not hurt a foe until a drill is done, so the bosses decide that too.
    fn is_met(self, cast: &mut Cast<'_>, context: &Context) -> bool {
        match self {
            Self::ReachExit => stage::is_at_exit(cast, context),
            _ => cast.bosses().all(|boss| boss.fighter.combatant.is_fallen()),
        }
    }

    pub fn drill_left(self) -> u32 {
        if let Self::Drill(_, left) = self { left } else { 0 }
    }

    pub fn count(&mut self, done: Defence) {
        if let Self::Drill(asked, left) = self {
            *left = left.saturating_sub(u32::from(*asked == done));
        }
    }
}

/// If the fight is decided on this step, brings everyone to a stop and returns whether it is won.
pub(super) fn decide(cast: &mut Cast<'_>, context: &mut Context) -> Option<bool> {
    if context.progress.ending.is_some() {
        return None;
    }
    let is_won = context.progress.objective.is_met(cast, context);
    let is_lost = cast.heroes().all(|hero| hero.fighter.is_beaten());
    let lasts = context.rules.setup.staging.as_ref().and_then(|staging| staging.lasts);
    let time_limit = match context.rules.challenge {
        Challenge::Boss(_) => lasts.unwrap_or(context.rules.tuning.action.time_limit),
        // Exploring takes time, so only the length of a replay limits it.
        Challenge::Stage(_) => limits::REPLAY_TICKS as Ticks,
    };
    (is_won || is_lost || context.progress.ticks >= time_limit).then(|| {
        let won = is_won || end_boss_moves(cast, context);
        finish_activities(cast, context, won);
        won
    })
}

/// The end of a fight ends each boss's move too, and that can kill it, as the end of a suicide skill
/// does. Returns whether the players have won after all.
fn end_boss_moves(cast: &mut Cast<'_>, context: &mut Context) -> bool {
    if context.rules.tuning.some_ties_lose {
        return false;
    }
    cast.bosses().for_each(|boss| boss.fighter.go_free());
    let is_won = context.progress.objective.is_met(cast, context);
    if is_won {
        upkeep::settle(cast, context);
    }
    is_won
}

/// The fallen stay down, every foe falls with its boss, and the rest drop what they were doing.
fn finish_activities(cast: &mut Cast<'_>, context: &mut Context, won: bool) {
    cast.hazards.clear();
    context.progress.players.iter_mut().for_each(|player| player.buttons = Default::default());
    let boss_xs = Vec::from_iter(cast.bosses().map(|boss| boss.body.feet.x));
    let won = won && !boss_xs.is_empty();
    for mut row in cast.fighters() {
        row.fighter.barrier = 0;
        match row.fighter.activity {
            Activity::Down => row.fighter.lasts = None,
            _ if won && row.foe.is_some() => row.fighter.begin(Activity::Down, None),
            _ => row.fighter.go_free(),
        }
        if let Some(mut hero) = row.as_hero().filter(|_| won) {
            let x = hero.body.feet.x;
            let nearest = boss_xs.iter().min_by_key(|&&boss_x| ((boss_x - x).abs(), boss_x));
            let away =
                nearest.and_then(|&boss_x| Facing::toward(boss_x, x)).unwrap_or(hero.body.facing);
            hero.knock(away, context.rules.tuning.feel.hurt, BLAST);
        }
    }
}
