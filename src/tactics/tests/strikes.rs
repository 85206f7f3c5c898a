//! Flanks, guards, Team Attacks, reactions, items and limits.

use super::*;
use crate::combat::{Landed, Refusal};
use crate::content::{Flank, TroopRole};

fn strike() -> Command {
    using("strike", 1, 0)
}

#[test]
fn the_larger_offset_decides_the_flank_and_a_diagonal_favours_the_defender() {
    let battle = bench().at(2, (3, 2), North);
    let flanks =
        [(3, 0), (4, 1), (5, 1), (4, 3), (3, 3)].map(|(x, y)| battle.soldiers[2].flank(Tile(x, y)));
    assert_eq!(flanks, [Flank::Front, Flank::Front, Flank::Side, Flank::Side, Flank::Back]);
}

#[test]
fn a_normal_attack_earns_more_ap_from_the_side_and_from_behind() {
    let earned = |facing| {
        bench().at(2, (1, 0), facing).begun().then(strike()).soldiers[0].combatant.ap() - 50
    };
    assert_eq!([West, South, East].map(earned), CONTENT.tuning().tactics.ap_per_hit);
}

#[test]
fn a_boss_fills_its_square_and_has_a_weak_side() {
    let is_weak = |facing| {
        let battle = bench_with(|scenario| {
            scenario.troops[0].part = TroopRole::Boss { size: 2, weak: Flank::Back }
        });
        let battle =
            battle.at(0, (0, 1), East).at(2, (1, 0), facing).begun().then(using("strike", 1, 1));
        battle.saw(|event| matches!(event, BattleEvent::Hit(Landed { weak_point: true, .. })))
    };
    assert_eq!([West, South, East].map(is_weak), [false, false, true]);
}

#[test]
fn a_guard_blocks_one_hit_from_the_front_and_the_next_attack_is_critical() {
    let struck = |facing| {
        bench()
            .begun()
            .then(Command::Guard)
            .then(Command::Face(facing))
            .passed()
            .then(using("strike", 0, 0))
    };
    assert_eq!(struck(South).hurt(), [0]);
    let blocked = struck(East);
    assert!(blocked.hurt().is_empty() && !blocked.soldiers[0].is_guarding);
    let answered = blocked.passed_to(0).then(strike());
    assert_eq!(answered.hits()[0].1, Tier::Critical);
    assert_eq!(answered.passed_to(0).then(strike()).hits()[0].1, Tier::Normal);
}

#[test]
fn an_ally_beside_the_attacker_joins_for_half_as_much_again() {
    let damage = |place| {
        bench().with(0, Stat::Combo, 128).at(1, place, East).begun().then(strike()).hits()[0].2
    };
    assert_eq!(damage((0, 1)), damage((0, 2)) * 3 / 2);
}

#[test]
fn a_reaction_answers_within_its_range_and_sets_off_no_other() {
    let counter = format!("{HIT}, grid: (timing: Reaction(100))");
    let battle = bench().knowing(0, "counter", &counter).knowing(2, "counter", &counter);
    let victims = |battle: Battle| Vec::from_iter(battle.hits().iter().map(|hit| hit.0));
    assert_eq!(victims(battle.clone().begun().then(strike())), [2, 0]);
    assert_eq!(victims(battle.clone().wounded(2, 1).begun().then(strike())), [2]);
    let far =
        battle.at(2, (2, 0), West).knowing(0, "dart", &format!("{HIT}, grid: (range: (2, 2))"));
    assert_eq!(victims(far.begun().then(using("dart", 2, 0))), [2]);
}

#[test]
fn supplies_are_shared_by_the_party_and_uses_run_out() {
    let none_left = Err(Illegal::Refused(Refusal::NoUses));
    let battle = bench().wounded(0, 500).begun().then(using("salve", 0, 0)).passed();
    assert_eq!((battle.hp(0), battle.check(&using("salve", 0, 3))), (600, none_left));
    assert_eq!(battle.passed().check(&using("salve", 1, 0)), Err(Illegal::Unknown));
    let once = bench().knowing(0, "once", &format!("{HIT}, uses: 1, grid: ()")).begun();
    assert_eq!(once.then(using("once", 1, 0)).passed_to(0).check(&using("once", 1, 0)), none_left);
}

#[test]
fn the_leaders_skill_and_the_mercenarys_both_reach_the_whole_party() {
    let lists = PROPS.replace(
        r#"puppet: "nadira","#,
        r#"puppet: "nadira", leader_skill: {1: "rally"}, rarity: (1, 1),"#,
    );
    let rally = r#"passives: [(id: "rally", name: "Rally", changes: [Add("pdef", 10)])]"#;
    let content = Arc::new(Content::shipped_with(&format!("{rally}, {lists}")).unwrap());
    let defence = Vec::from_iter(
        bench_in(&content, 1, |_| {})
            .soldiers
            .iter()
            .map(|soldier| soldier.combatant.get(Stat::Pdef)),
    );
    assert_eq!(defence, [20, 20, 10, 10]);
}
