//! Turns, casts, jumps, reinforcements and goals.

use super::*;
use crate::content::{Objective, TroopRole};

fn caster(timing: &str) -> Battle {
    let spell = format!("{HIT}, cost: (ap: 30), grid: (range: (1, 9), timing: {timing})");
    bench().knowing(0, "spell", &spell).begun().then(using("spell", 1, 0))
}

fn once_cast(battle: Battle) -> Battle {
    battle.passed_until(|now| now.soldiers[0].cast.is_none())
}

#[test]
fn a_turn_costs_60_ct_and_20_more_each_for_moving_and_for_acting() {
    let (step, guard) = (Command::Move(Tile(0, 1)), Command::Guard);
    for (commands, next) in
        [(vec![], 16), (vec![step.clone()], 18), (vec![guard.clone()], 18), (vec![guard, step], 20)]
    {
        let battle = commands.into_iter().fold(bench().begun(), Battle::then);
        assert_eq!((battle.clock, battle.passed_to(0).clock), (10, next));
    }
}

#[test]
fn a_turn_has_one_move_and_one_action_and_a_refusal_changes_nothing() {
    let mut battle = bench().begun().then(Command::Move(Tile(0, 1))).then(Command::Guard);
    let before = battle.checksum();
    assert_eq!(battle.apply(&Command::Move(Tile(0, 0))), Err(Illegal::HasMoved));
    assert_eq!(battle.apply(&using("strike", 1, 1)), Err(Illegal::HasActed));
    assert_eq!(battle.checksum(), before);
    for (command, why) in [
        (using("strike", 0, 1), Illegal::NoTarget),
        (using("strike", i16::MIN, i16::MAX), Illegal::OutOfRange),
        (using("nothing", 1, 0), Illegal::Unknown),
        (Command::Move(Tile(i16::MAX, -1)), Illegal::OutOfReach),
    ] {
        assert_eq!(bench().begun().check(&command), Err(why));
    }
}

#[test]
fn a_cast_pays_as_it_lands_and_follows_a_unit_but_not_from_a_tile() {
    for (timing, hurt) in [("CastAtUnit(250)", vec![2]), ("CastAtTile(250)", vec![])] {
        let battle = caster(timing).passed_to(2).then(Command::Move(Tile(3, 0)));
        assert_eq!(battle.soldiers[0].combatant.ap(), 50);
        let battle = once_cast(battle);
        assert_eq!((battle.hurt(), battle.soldiers[0].combatant.ap()), (hurt, 20), "{timing}");
    }
}

#[test]
fn silence_or_another_action_ends_a_cast_and_stop_pauses_it() {
    let silenced = caster("CastAtUnit(250)").under(0, "Inflict(status: Silence)");
    assert_eq!(once_cast(silenced).hurt(), [0; 0]);
    let slow = caster("CastAtUnit(10)").passed_to(0);
    assert!(
        slow.soldiers[0].cast.is_some() && slow.then(Command::Guard).soldiers[0].cast.is_none()
    );
    let stopped = once_cast(caster("CastAtUnit(250)").passed().under(0, "Inflict(status: Stop)"));
    assert!(stopped.clock > 45 && stopped.hurt() == [2]);
}

#[test]
fn one_in_the_air_has_ended_her_turn_and_cannot_be_touched() {
    let battle = caster("Jump(250)");
    assert_eq!(battle.whose_turn(), 1);
    let battle = battle.passed();
    assert_eq!(battle.check(&using("strike", 0, 0)), Err(Illegal::NoTarget));
    assert_eq!(once_cast(battle).hurt(), [2]);
}

#[test]
fn a_reinforcement_enters_on_its_clock_beside_whoever_has_its_tile_and_must_be_beaten_too() {
    let battle = bench_with(|scenario| scenario.troops[1].arrives = 25)
        .at(1, (7, 3), East)
        .wounded(2, 1)
        .begun()
        .then(using("strike", 1, 0));
    assert_eq!(battle.won(), None);
    let battle = battle.passed_until(|now| now.soldiers[3].is_on_the_map());
    assert!((25..31).contains(&battle.clock) && battle.soldiers[3].tile.distance(Tile(7, 3)) == 1);
}

#[test]
fn each_goal_ends_a_battle_in_its_own_way() {
    let with =
        |objective| bench_with(|scenario| scenario.objective = objective).wounded(2, 1).begun();
    let to_the_end = |battle: Battle| battle.passed_until(|now| now.won.is_some());
    let led = with(Objective::DefeatLeader).then(using("strike", 1, 0));
    assert_eq!(led.outcome().map(|end| (end.won, end.coins)), Some((true, 7)));
    assert_eq!(
        with(Objective::Reach(vec![Tile(0, 2)])).then(Command::Move(Tile(0, 2))).won(),
        Some(true)
    );
    for (objective, end) in
        [(Objective::Survive(40), (40, Some(true))), (Objective::Rout, (300, Some(false)))]
    {
        let battle = to_the_end(with(objective));
        assert_eq!((battle.clock, battle.won()), end);
    }
    let warded = bench_with(|scenario| {
        (scenario.objective, scenario.troops[1].part) = (Objective::Protect, TroopRole::Ward)
    });
    let warded = warded.at(3, (2, 0), East).wounded(3, 1).begun().passed_to(2);
    assert_eq!(warded.then(using("strike", 2, 0)).won(), Some(false));
}

#[test]
fn a_last_foe_that_falls_together_with_a_ward_or_the_party_is_a_win() {
    const BLAST: &str = "effects: [Damage(power: 100, suicide: true)], grid: ()";
    let first_rules = Content::carried(&CONTENT.all_rules().to_ron(), 1).unwrap();
    let ward_tie = |content: &Arc<Content>| {
        let battle = bench_in(content, 1, |scenario| {
            (scenario.objective, scenario.troops[1].part) = (Objective::Protect, TroopRole::Ward);
        });
        let battle = battle.at(3, (2, 0), East).wounded(3, 1).knowing(2, "blast", BLAST);
        battle.begun().passed_to(2).then(using("blast", 2, 0)).won()
    };
    assert_eq!([ward_tie(&CONTENT), ward_tie(&Arc::new(first_rules))], [Some(true), Some(false)]);

    let duel = bench_with(|scenario| (scenario.mercenary, _) = (None, scenario.troops.pop()));
    let duel = duel.wounded(0, 1).knowing(1, "blast", BLAST).begun().passed_to(1);
    let duel = duel.then(using("blast", 0, 0));
    assert_eq!((duel.hp(0), duel.hp(1), duel.won()), (0, 0, Some(true)));
}
