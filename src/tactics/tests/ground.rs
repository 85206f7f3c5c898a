//! Walking, ranges, areas and knockback.

use super::*;
use crate::combat::CombatNote;

/// The columns of the first row that pawn 0 can reach, when the second row is a gap.
fn reach(row: &str, arrange: impl Fn(Battle) -> Battle) -> Vec<i16> {
    let battle = arrange(bench_on(&[row, ".."]).at(2, (5, 3), West));
    battle.reach(&battle.soldiers[0]).iter().map(|tile| tile.0).collect()
}

#[test]
fn a_walk_is_limited_by_move_jump_ground_and_foes_but_passes_allies() {
    let flat = "0s 0s 0s 0s 0s 0s";
    assert_eq!(reach(flat, |battle| battle), [0, 1, 2, 3]);
    assert_eq!(reach("0s 0w 0s 0s 0s", |battle| battle), [0, 1, 2]);
    assert_eq!(reach("0s 0s 0P 0s 0s", |battle| battle), [0, 1]);
    assert_eq!(reach("0s 1s 3s 3s 0s", |battle| battle), [0, 1]);
    assert_eq!(reach("2s 0s 0s 0s 0s", |battle| battle), [0]);
    assert_eq!(reach(flat, |battle| battle.at(1, (1, 0), East)), [0, 2, 3]);
    assert_eq!(reach(flat, |battle| battle.at(2, (2, 0), East)), [0, 1]);
    assert_eq!(reach(flat, |battle| battle.under(0, "Inflict(status: Bind)")), [0]);
}

#[test]
fn ground_befalls_whoever_ends_a_turn_on_it() {
    let battle = bench_on(&["0s 0s", "0e 0s"]).begun();
    let burnt = battle.clone().then(Command::Move(Tile(0, 1))).passed();
    assert!(burnt.saw(|event| matches!(event, BattleEvent::Befell(0, CombatNote::Burned(120)))));
    assert!(burnt.hurt() == [0] && burnt.soldiers[0].combatant.conditions().is_empty());
    assert_eq!(battle.then(Command::Move(Tile(0, 2))).passed().hurt(), [0; 0]);
}

#[test]
fn each_shape_covers_its_tiles_but_for_those_too_high() {
    let battle = bench_on(&["0s 0s 0s 0s 0s", "0s 0s 0s 0s 3s"]).at(0, (0, 1), East);
    let area = |shape: &str| {
        let span = battle.span(
            &battle.soldiers[0],
            &skill("s", &format!("grid: (range: (2, 3), shape: {shape})")),
        );
        assert_eq!(
            [1, 2, 3, 4].map(|x| span.admits(Tile(0, 1), Tile(x, 1))),
            [false, true, true, false]
        );
        Vec::from_iter(span.area(Tile(0, 1), Tile(2, 1)).iter().map(|tile| (tile.0, tile.1)))
    };
    assert_eq!(area("Single"), [(2, 1)]);
    assert_eq!(area("Line(2)"), [(2, 1), (3, 1)]);
    assert_eq!(area("Sweep(1)"), [(2, 0), (2, 1), (2, 2)]);
    assert_eq!(area("Diamond(1)"), [(2, 0), (1, 1), (2, 1), (3, 1), (2, 2)]);
}

#[test]
fn an_area_touches_the_side_that_it_names() {
    for (touches, hurt) in [("Foes", vec![2]), ("Others", vec![1, 2]), ("Allies", vec![0, 1])] {
        let burst = format!("{HIT}, grid: (range: (0, 0), shape: Diamond(1), touches: {touches})");
        let battle = bench().at(1, (0, 1), East).knowing(0, "burst", &burst).begun();
        assert_eq!(battle.then(using("burst", 0, 0)).hurt(), hurt, "{touches}");
    }
}

#[test]
fn knockback_stops_at_an_edge_a_unit_or_a_high_step() {
    let end = |battle: Battle| {
        let shove = format!("{HIT}, grid: (knockback: (3, 100))");
        battle.knowing(0, "shove", &shove).begun().then(using("shove", 1, 0)).soldiers[2].tile.0
    };
    assert_eq!(end(bench()), 4);
    assert_eq!(end(bench().at(3, (4, 0), West)), 3);
    assert_eq!(end(bench_on(&["0s 0s 0s"])), 2);
    assert_eq!(end(bench_on(&["0s 0s 2s 5s 5s"])), 2);
    assert_eq!(end(bench().under(2, "Inflict(status: DisableKnockback)")), 1);
}
