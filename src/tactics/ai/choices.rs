//! The few ways of spending a turn that the planner thinks worth playing out.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::ground::TileScorer;
use super::scoring::{Action, Appraiser};
use crate::base::{Heading, Tile};
use crate::content::Stat;
use crate::tactics::{Battle, Command, Soldier, Turn};

/// The most uses of skills that are tried, each with its own skill or its own target.
const MOST_ACTIONS: usize = 7;
/// The best few of them are also tried from the safest place.
const WARY_ACTIONS: usize = 2;
/// In HP: what a place loses for each foe who could get at it.
const PER_FOE: i64 = 12;
/// What it makes of facing the way that a script would.
const HABIT: i64 = 40;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Choice {
    pub at: Tile,
    /// An action or a facing. With none, it moves and then thinks again.
    pub deed: Option<Command>,
    /// Where it goes after acting from where it stood.
    pub retreat: Option<Tile>,
}

/// Each choice comes with what a script would make of it.
pub(super) fn choices(battle: &Battle, turn: &Turn, user: &Soldier) -> Vec<(Choice, i64)> {
    if turn.has_moved && turn.has_acted {
        let choice = |way| Choice { at: user.tile, deed: Some(Command::Face(way)), retreat: None };
        return Heading::ALL
            .map(|way| (choice(way), HABIT * i64::from(way == battle.best_facing(user))))
            .into();
    }
    let (places, ground) =
        (battle.places(turn, user), TileScorer::new(battle, user, turn.has_acted));
    let ranges = Vec::from_iter(battle.opponents(user).map(|foe| {
        let attack = *battle.span(foe, &foe.skills[0]).range.end();
        (foe, attack.saturating_add_signed(foe.combatant.get(Stat::Move)))
    }));
    let exposure = |at: Tile| {
        ranges.iter().filter(|(foe, range)| foe.distance_from(foe.tile, at) <= *range).count()
            as i64
    };
    let standing = |at: Tile, can_act| ground.worth(at, can_act) - PER_FOE * exposure(at);
    let best_place = |worth: &dyn Fn(Tile) -> i64| {
        places.iter().copied().max_by_key(|&at| (worth(at), at == user.tile)).unwrap_or(user.tile)
    };
    let wary = best_place(&|at| standing(at, false) - 3 * PER_FOE * exposure(at));
    let bold = best_place(&|at| standing(at, false) / 4 - PER_FOE * ground.steps_to_a_foe(at));

    let (mut appraiser, mut uses) = (Appraiser::new(battle, user), BTreeMap::<_, Vec<_>>::new());
    for &at in &places {
        appraiser.weigh_all_from(at, |action| {
            uses.entry((&action.skill.id, action.first)).or_default().push((at, action));
        });
    }
    let merit = |&(at, action): &(Tile, Action<'_>)| action.worth + standing(at, true);
    let mut uses = Vec::from_iter(uses.into_values());
    uses.iter_mut().for_each(|ways| ways.sort_by_cached_key(|way| Reverse(merit(way))));
    uses.retain(|ways| ways[0].1.worth > -super::scoring::DOUBT);
    uses.sort_by_cached_key(|ways| Reverse(merit(&ways[0])));

    let mut all = Vec::<(Choice, i64)>::new();
    let mut offer = |at, action: Option<Command>, retreat: Option<Tile>, worth| {
        let deed = action.or((at == user.tile).then(|| Command::Face(battle.best_facing(user))));
        let choice = Choice { at, deed, retreat: retreat.filter(|&tile| tile != at) };
        if all.iter().all(|(known, _)| *known != choice) {
            let ground = ground.worth(choice.retreat.unwrap_or(at), worth > 0);
            all.push((choice, worth + ground));
        }
    };
    for (rank, ways) in uses.iter().take(MOST_ACTIONS).enumerate() {
        let mut offer = |&(at, action): &(Tile, Action<'_>), retreat| {
            offer(at, Some(action.command()), retreat, action.worth)
        };
        offer(&ways[0], None);
        if rank < WARY_ACTIONS {
            let safest =
                ways.iter().min_by_key(|&&(at, action)| 3 * PER_FOE * exposure(at) - action.worth);
            safest.inspect(|way| offer(way, None));
            ways.iter().find(|(at, _)| *at == user.tile).inspect(|way| offer(way, Some(wary)));
        }
    }
    let can_guard = user.cast.is_none() && battle.check(&Command::Guard).is_ok();
    let (scripted, action) = battle.scripted(turn, user);
    let worth = appraiser.best_from(scripted).map_or(0, |(worth, _)| worth);
    offer(scripted, action.filter(|action| *action != Command::Guard || can_guard), None, worth);
    for at in [wary, bold, user.tile] {
        offer(at, (can_guard && exposure(at) > 0).then_some(Command::Guard), None, 0);
    }
    all
}
