//! Battles that are made from a seed, and where a party may start.

use std::collections::{BTreeSet, HashSet};

use strum::IntoEnumIterator;

use super::*;
use crate::base::seeds;
use crate::bots::General;
use crate::combat::FULL_TURN;
use crate::content::{Objective, Skirmish, SkirmishSize};

/// Of each size in turn.
fn skirmish(seed: u64) -> Battle {
    let size = SkirmishSize::iter().cycle().nth(seed as usize).unwrap();
    let (skirmish, content) = (Skirmish { size, seed, ..Skirmish::default() }, Content::shipped());
    Battle::new(&content, Deployment::of_skirmish(&content, skirmish).unwrap()).unwrap()
}

#[test]
fn in_1000_skirmishes_everyone_can_walk_to_everyone_and_the_party_to_a_flag_in_time() {
    let (mut maps, mut goals) = (BTreeSet::new(), HashSet::new());
    for battle in (0..1_000).map(skirmish) {
        let scenario = &battle.rules.scenario;
        let mut to_a_flag = Vec::new();
        for walker in &battle.soldiers {
            let ways = battle.spread(walker, [walker.tile].into_iter(), u32::MAX / 2, |_| true);
            let others = battle.soldiers.iter().map(|other| other.tile);
            let mut places = others.chain(scenario.all_starts().map(|(tile, _)| tile));
            assert!(places.all(|tile| ways.get(tile).is_some()), "{}", scenario.id);
            if let (Objective::Reach(flags), true) = (&scenario.objective, walker.takes_orders) {
                let stat = |stat| walker.combatant.get(stat).cast_unsigned();
                let steps = flags.iter().map(|&flag| ways.get(flag).unwrap().0).min().unwrap();
                let turn = FULL_TURN.cast_unsigned().div_ceil(stat(Stat::Agi));
                to_a_flag.push(steps.div_ceil(stat(Stat::Move)) * turn);
            }
        }
        // The quickest has a turn or two to spare.
        let quickest = to_a_flag.into_iter().min();
        assert!(quickest < Some(scenario.clock_limit - 10), "{}: {quickest:?}", scenario.id);
        let kinds = BTreeSet::from_iter(scenario.troops.iter().map(|troop| &troop.unit));
        assert!(kinds.len() >= 3, "{}", scenario.id);
        maps.insert(scenario.map.tiles.clone());
        goals.insert(std::mem::discriminant(&scenario.objective));
    }
    assert_eq!((maps.len(), goals.len()), (1_000, 5));
}

#[test]
fn every_skirmish_ends_by_its_limit_and_its_replay_verifies() {
    for seed in seeds(100) {
        let journal = General::Auto.play_out(skirmish(seed));
        let end = journal.battle();
        assert!(end.won().is_some() && end.clock <= end.rules.scenario.clock_limit);
        if seed % 20 == 0 {
            let bytes = journal.replay().unwrap().to_bytes();
            assert_eq!(crate::verify_replay(&bytes).ok(), journal.outcome());
        }
    }
}

#[test]
fn a_member_may_start_on_any_starting_tile_but_on_no_other_and_not_on_anothers() {
    let content = Content::shipped();
    let placed = |places: &[(i16, i16)]| {
        let places = places.iter().map(|&(x, y)| Tile(x, y)).collect();
        let deployment =
            Deployment { places, ..Deployment::new(&content, "yard-drill", 1).unwrap() };
        Battle::new(&content, deployment).map(|battle| battle.soldiers[0].tile)
    };
    assert_eq!(placed(&[(4, 7), (5, 6), (6, 6)]).unwrap(), Tile(4, 7));
    for places in [&[(3, 3), (5, 6), (6, 6)][..], &[(5, 6), (5, 6), (6, 6)], &[(5, 6)]] {
        assert!(placed(places).unwrap_err().to_string().contains("a starting tile of their own"));
    }
}
