//! When both sides fall on one tick the party wins, whatever felled them.

use super::*;

/// The hero has no elixir, and both have 1 HP, with no phase left to save the boss.
fn on_the_brink() -> Bench {
    let mut bench = Bench::new();
    bench.fight.context.progress.elixirs = 0;
    bench.fight.context.progress.bench.waiting.clear();
    bench.boss().fighter.combatant.set_hp_floor(0);
    for row in bench.fight.world.cast().rows {
        row.fighter.combatant.override_attribute(Stat::Shield.into(), 0);
        row.fighter.combatant.override_attribute(Stat::Agi.into(), 1_000);
        row.fighter.combatant.override_attribute(Stat::Hp.into(), 1);
    }
    bench
}

/// It lands on its first tick, and goes on for a second.
fn long_blow(damage: &str) -> Arc<crate::content::Skill> {
    skill(&format!(
        r#"effects: [Damage({damage})], action: (windup: 1, active: 1, recovery: 60, cues: [
            (1, Strike(area: (x: (-900, 900), y: (0, 900)), ticks: 1, blow: (look: "punch")))])"#
    ))
}

/// Whether it was won, on which tick, and how many fell.
fn ending(bench: &mut Bench) -> (bool, Ticks, usize) {
    while !bench.fight.is_over() {
        bench.step(&[]);
    }
    let outcome = bench.fight.outcome().unwrap();
    (outcome.won, outcome.ticks, bench.take().iter().filter(|name| *name == "Fell").count())
}

#[test]
fn a_suicide_blow_that_beats_the_party_is_a_win_and_a_plain_one_is_not() {
    for (damage, expected) in
        [("power: 9999, suicide: true", (true, 1, 2)), ("power: 9999", (false, 1, 1))]
    {
        let mut bench = on_the_brink();
        start(bench.boss().fighter, &long_blow(damage), MoveRole::FoeAttack);
        assert_eq!(ending(&mut bench), expected, "{damage}");
        assert_eq!(
            bench.fight.victory().is_some_and(|won| won.felled.contains("tannur")),
            expected.0
        );
    }
}

#[test]
fn a_suicide_blow_is_a_defeat_while_the_boss_has_a_phase_left() {
    let mut bench = on_the_brink();
    toughen(bench.boss().fighter);
    bench.boss().fighter.combatant.set_hp_floor(500);
    start(bench.boss().fighter, &long_blow("power: 99999, suicide: true"), MoveRole::FoeAttack);
    assert_eq!(ending(&mut bench), (false, 1, 1));
}

#[test]
fn two_blows_that_land_together_are_a_win() {
    let mut bench = on_the_brink();
    start(bench.boss().fighter, &long_blow("power: 9999"), MoveRole::FoeAttack);
    start(bench.hero().fighter, &long_blow("power: 9999"), MoveRole::Skill);
    assert_eq!(ending(&mut bench), (true, 1, 2));
}

#[test]
fn poison_that_takes_both_is_a_win() {
    let mut bench = on_the_brink();
    affect(bench.boss().fighter, "Inflict(status: Poison, chance: 999)");
    affect(bench.hero().fighter, "Inflict(status: Poison, chance: 999)");
    // AGI 1,000 gives each a turn on the clock's first tick, which is the fight's twelfth.
    assert_eq!(ending(&mut bench), (true, 12, 2));
}
