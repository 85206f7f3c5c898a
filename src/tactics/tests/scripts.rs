//! What the scripts do, and the statuses that hand a turn to one.

use super::*;
use crate::content::Script;

impl Battle {
    fn playing(mut self, script: Script) -> Self {
        (self.soldiers[0].script, self.soldiers[0].takes_orders) = (script, false);
        self
    }
}

#[test]
fn every_script_takes_a_kill() {
    for script in [Script::Brute, Script::Flanker, Script::Healer, Script::Caster, Script::Guard] {
        let battle = bench().playing(script).at(3, (0, 2), North).wounded(3, 5).begun();
        assert_eq!(battle.scripted_turn().hp(3), 0, "{script}");
    }
}

#[test]
fn a_brute_comes_on_a_flanker_goes_behind_a_guard_holds_and_a_caster_keeps_away() {
    let place = |battle: Battle| battle.begun().scripted_turn().soldiers[0].tile;
    let far = || bench().at(2, (7, 0), West).at(1, (0, 1), East);
    assert_eq!(place(far()).0, 3);
    assert_eq!(place(far().playing(Script::Guard)), Tile(0, 0));
    assert_eq!(place(bench().with(0, Stat::Move, 4).playing(Script::Flanker)), Tile(2, 0));
    let dart = "effects: [Damage(power: 200)], grid: (range: (1, 3))";
    let darts = bench().playing(Script::Caster).knowing(0, "dart", dart);
    assert_eq!(place(darts).distance(Tile(1, 0)), 3);
}

#[test]
fn a_healer_mends_the_hurt_before_it_fights() {
    let mend = "effects: [Heal(percent: 30, of: MaxHp)], grid: (range: (0, 2), touches: Allies)";
    let battle = bench().playing(Script::Healer).knowing(0, "mend", mend).wounded(1, 100);
    assert_eq!(battle.begun().scripted_turn().hp(1), 400);
}

#[test]
fn a_script_steps_out_of_a_cast() {
    let doom = "effects: [Damage(power: 500)], grid: (range: (1, 9), shape: Diamond(1), timing: CastAtTile(250))";
    let battle = bench()
        .knowing(0, "doom", doom)
        .begun()
        .then(using("doom", 1, 0))
        .passed_to(2)
        .scripted_turn();
    assert_eq!(battle.passed_until(|now| now.soldiers[0].cast.is_none()).hp(2), 1_000);
}

#[test]
fn berserk_attacks_a_foe_and_charm_and_zombie_an_ally_without_asking_the_player() {
    for (status, victim) in [("Berserk", 2), ("Charm", 1), ("Zombie", 1)] {
        let battle =
            bench().at(1, (0, 1), East).under(0, &format!("Inflict(status: {status})")).begun();
        assert!(!battle.awaits_the_player());
        assert_eq!(battle.scripted_turn().hurt(), [victim], "{status}");
    }
}

#[test]
fn rage_goes_past_a_nearer_foe_for_the_one_who_caused_it() {
    let taunt = "effects: [Inflict(status: Rage)], grid: (range: (1, 9))";
    let battle =
        bench().at(3, (0, 2), North).at(1, (7, 3), West).knowing(3, "taunt", taunt).begun();
    let battle = battle.passed_to(3).then(using("taunt", 0, 0)).passed_to(0);
    assert!(!battle.awaits_the_player());
    assert_eq!(battle.scripted_turn().hurt(), [3]);
}
