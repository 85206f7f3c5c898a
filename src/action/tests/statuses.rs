//! What each status does in real time.

use super::Button::*;
use super::*;
use crate::content::{Lasts, Status, Timing};

/// Out of the boss's reach, with a status for good.
fn hero_with(status: &str) -> Bench {
    let mut bench = Bench::new().at(200, 0).with_boss_at(650);
    affect(bench.hero().fighter, &format!("Inflict(status: {status}, lasts: Eternal)"));
    bench
}

/// What comes of trying each button in turn.
fn abilities(status: &str) -> String {
    let works = |button: &Button| {
        let mut bench = hero_with(status);
        let hero = bench.wait(1).hold(&[*button], 2).scene().hero.fighter;
        match button {
            Right | Dash => hero.feet.x > Length::units(200),
            Jump => !hero.grounded,
            Guard => matches!(hero.activity, Activity::Guarding),
            Attack => bench.saw("slash-1"),
            _ => bench.saw("gale"),
        }
    };
    let working = [Right, Jump, Dash, Guard, Attack, Skill].into_iter().filter(works);
    working.map(|button| format!("{button:?} ")).collect()
}

/// The boss, left to itself with the hero 100 away, for half a minute: each move that it begins.
fn boss_moves(effects: &str) -> Vec<String> {
    let mut bench = Bench::invulnerable();
    affect(bench.boss().fighter, effects);
    let mut moves = Vec::new();
    for _ in 0..1_800 {
        bench.fight.step(Input::NONE);
        moves.extend(bench.fight.moves_begun().map(str::to_owned));
    }
    moves
}

#[test]
fn each_status_takes_away_its_own_buttons() {
    assert_eq!(abilities("Poison"), "Right Jump Dash Guard Attack Skill ");
    assert_eq!(["Sleep", "Stun", "Stop", "Petrify"].map(abilities), [""; 4]);
    assert_eq!(abilities("Bind"), "Guard Attack Skill ");
    assert_eq!(abilities("Daze"), "Right Jump Dash Guard Skill ");
    assert_eq!(abilities("Silence"), "Right Jump Dash Guard Attack ");
}

#[test]
fn the_clock_advances_every_12_ticks_and_a_turn_comes_at_100_ct() {
    // AGI 103 takes ten advances, and poison a tenth of 200 HP.
    let mut bench = hero_with("Poison");
    assert_eq!(bench.wait(119).take(), [""; 0]);
    assert_eq!(bench.wait(1).take(), ["Poisoned(20)"]);
}

#[test]
fn poison_counts_as_damage_but_ends_no_combo_and_can_kill() {
    let mut bench = hero_with("Poison");
    let tally = bench.hero_starts("tap").wait(200).scene().tally;
    assert_eq!((tally.combo, tally.damage_taken), (1, 20));
    assert!(bench.wait(1_200).saw("Revived"));
}

#[test]
fn a_death_sentence_and_stone_each_fell_her_and_the_elixir_undoes_both() {
    for effect in
        ["Inflict(status: DeathSentence, lasts: For(1, ActionStart))", "Inflict(status: Petrify)"]
    {
        let mut bench = Bench::new();
        affect(bench.hero().fighter, effect);
        let happened = bench.wait(300).take();
        assert!(
            happened.contains(&"Fell".to_owned()) && happened.contains(&"Revived".to_owned()),
            "{happened:?}"
        );
        assert!(bench.press(&[Jump]).saw("Jumped"));
        affect(bench.hero().fighter, effect);
        assert_eq!(bench.wait(300).fight.outcome().map(|outcome| outcome.won), Some(false));
    }
}

#[test]
fn a_hit_wakes_her() {
    let mut bench = hero_with("Sleep");
    assert_eq!(bench.wait(1).poked(&[]), ["Hurt", "Freed(Sleep)"]);
}

#[test]
fn paralysis_seizes_her_for_half_a_second_on_a_turn() {
    let mut bench = hero_with("Paralyzed, strength: (value: 100)");
    assert!(bench.wait(120).saw("Seized"));
    assert_eq!([bench.hold(&[Right], 30).place().0, bench.hold(&[Right], 2).place().0], [200, 202]);
}

#[test]
fn slow_halves_her_speed_and_haste_changes_it_and_her_recovery_by_a_quarter() {
    let second = |status| {
        let mut bench = hero_with(status);
        let from = bench.hold(&[Right], 10).place().0;
        bench.hold(&[Right], 60).place().0 - from
    };
    assert_eq!(["Blind", "Slow", "Quicken", "Delay"].map(second), [180, 90, 225, 135]);
    let strike = |status| hero_with(status).press(&[Attack]).hero().fighter.lasts.unwrap();
    assert_eq!(["Blind", "Quicken", "Delay"].map(strike), [7 + 12, 7 + 9, 7 + 16]);
}

#[test]
fn a_quickened_foe_never_gives_a_shorter_warning() {
    let mut bench = Bench::new();
    affect(bench.boss().fighter, "Inflict(status: Quicken, strength: (value: 10), lasts: Eternal)");
    assert!(!bench.boss_starts("haymaker").wait(43).saw("Hurt") && bench.wait(1).saw("Hurt"));
}

#[test]
fn a_berserk_hero_attacks_by_herself_and_steers_but_cannot_guard_or_use_skills() {
    let mut bench = hero_with("Berserk");
    assert_eq!(bench.hold(&[Right, Guard], 21).take(), ["slash-1", "slash-2", "slash-3"]);
    assert!(
        bench.place().0 > 250
            && bench.wait(21).press(&[Skill]).wait(9).saw("Denied(Disabled(Berserk))")
    );
}

fn hp_lost_by_each_foe(bench: &Bench) -> Vec<i32> {
    bench.scene().foes().map(|foe| foe.fighter.max_hp - foe.fighter.combatant.hp()).collect()
}

#[test]
fn rage_hurts_only_its_cause_and_ends_when_that_dies() {
    let mut bench = Bench::in_fight("escorted");
    let taunt = skill(
        r#"effects: [Inflict(status: Rage, lasts: Eternal)], action: (windup: 1, active: 1, recovery: 0,
        cues: [(1, Strike(area: (x: (-900, 900), y: (0, 9)), ticks: 1, blow: (look: "punch")))])"#,
    );
    start(foes(&mut bench.fight.world)[1].fighter, &taunt, MoveRole::FoeAttack);
    assert_eq!(hp_lost_by_each_foe(bench.wait(30)), [0, 0]);
    let cause = &mut foes(&mut bench.fight.world)[1];
    cause.fighter.combatant.set_hp_floor(0);
    affect(cause.fighter, "Inflict(status: DeathSentence, lasts: For(1, Clock))");
    assert!(bench.wait(13).saw("Freed(Rage)"));
    assert!(
        hp_lost_by_each_foe(bench.wait(40).press(&[Attack]).wait(9))[0] > 0
            && !bench.fight.is_over()
    );
}

#[test]
fn a_charmed_hero_cannot_hurt_foes_and_a_charmed_foe_fights_its_own_side() {
    for status in ["Charm", "Zombie"] {
        let charm = format!("Inflict(status: {status}, lasts: Eternal)");
        let mut bench = Bench::in_fight("escorted");
        affect(bench.hero().fighter, &charm);
        assert_eq!(hp_lost_by_each_foe(bench.press(&[Attack]).wait(9)), [0, 0]);

        let mut bench = Bench::in_fight("escorted");
        affect(foes(&mut bench.fight.world)[1].fighter, &charm);
        for _ in 0..400 {
            assert!(bench.wait(1).scene().warnings.is_empty());
        }
        assert!(hp_lost_by_each_foe(&bench)[0] > 0);
        assert_eq!((bench.scene().tally.damage_taken, bench.scene().tally.combo), (0, 0));
    }
}

#[test]
fn a_foe_keeps_to_what_its_statuses_leave_it() {
    let under = |status: &str| boss_moves(&format!("Inflict(status: {status}, lasts: Eternal)"));
    let skills =
        |moves: Vec<String>| moves.into_iter().map(|id| &CONTENT.skills[&id.as_str().into()]);
    let free = boss_moves("");
    assert!(skills(free.clone()).any(|skill| skill.action.travels()));
    assert_eq!(under("Stun"), [""; 0]);
    for (status, is_allowed) in [
        ("Silence", (|skill| skill.normal) as fn(&crate::content::Skill) -> bool),
        ("Berserk", |skill| skill.normal),
        ("Daze", |skill| !skill.normal),
        ("Bind", |skill| !skill.action.travels()),
    ] {
        assert!(
            under(status).len() > 3 && skills(under(status)).all(|skill| is_allowed(skill)),
            "{status}"
        );
    }
    assert!(under("Berserk").len() > under("Silence").len());
}

#[test]
fn a_stun_cuts_a_foes_attack_short() {
    let mut bench = Bench::new();
    affect(
        bench.boss_starts("haymaker").wait(40).boss().fighter,
        "Inflict(status: Stun, lasts: For(2, Clock))",
    );
    assert_eq!(bench.wait(60).take(), ["Freed(Stun)"]);
}

#[test]
fn a_blind_foe_aims_to_one_side_and_its_warning_says_where() {
    let mut bench = Bench::invulnerable().at(200, 0).with_boss_at(650);
    affect(bench.boss().fighter, "Inflict(status: Blind, lasts: Eternal)");
    let misses = (0..9_000).find_map(|_| {
        bench.fight.step(Input::NONE);
        let scene = bench.scene();
        let leap = scene.the_boss().fighter.velocity.y > Length::ZERO
            && scene.hero.fighter.velocity == Point::ZERO;
        let shown = scene
            .warnings
            .first()
            .filter(|warning| leap && warning.is_placed)?
            .danger
            .area
            .centre()
            .x;
        Some((shown - scene.hero.fighter.feet.x).abs()).filter(|_| shown > Length::units(72))
    });
    assert_eq!(misses, Some(Length::units(90)));
}

#[test]
fn without_knockback_a_hit_or_a_block_leaves_her_where_she_stands() {
    for held in [&[][..], &[Guard]] {
        assert_eq!(
            hero_with("DisableKnockback").hold(held, 12).boss_starts("poke").hold(held, 30).place(),
            (200, 0)
        );
    }
}

#[test]
fn nothing_restrains_her_again_within_a_second_of_her_freedom() {
    let snare = skill(
        r#"effects: [Inflict(status: Bind)], action: (windup: 1, active: 1, recovery: 0, doses: {Bind: (lasts: For(1, Clock))},
        cues: [(1, Strike(area: (x: (-900, 900), y: (0, 9)), ticks: 1, blow: (look: "punch", barrier_break: 999)))])"#,
    );
    let lands_after = |free_ticks: Ticks| {
        let mut bench = Bench::new();
        start(bench.boss().fighter, &snare, MoveRole::FoeAttack);
        while !bench.wait(1).saw("Freed(Bind)") {}
        start(bench.wait(free_ticks - 1).boss().fighter, &snare, MoveRole::FoeAttack);
        bench.wait(1).saw("Inflicted(Bind)")
    };
    assert_eq!([59, 60].map(lands_after), [false, true]);
}

#[test]
fn no_shipped_foe_restrains_a_hero_for_more_than_90_ticks() {
    let is_brief = |skill: &crate::content::Skill| {
        skill.effects.iter().all(|effect| match effect {
            crate::content::Effect::Inflict(infliction) if infliction.status != Status::Paralyzed => {
                let lasts = skill.action.doses.get(&infliction.status).and_then(|dose| dose.lasts);
                let is_short = matches!(lasts, Some(Lasts::For(count, Timing::Clock)) if count * CONTENT.tuning().action.clock <= 90);
                is_short || !CONTENT.statuses[&infliction.status.id()].restrains()
            }
            _ => true,
        })
    };
    assert!(
        CONTENT.foes.iter().flat_map(|foe| foe.skills()).all(|id| is_brief(&CONTENT.skills[id]))
    );
    assert!(!is_brief(&skill(
        "effects: [Inflict(status: Sleep)], action: (windup: 1, active: 1, recovery: 1, doses: {Sleep: (lasts: For(8, Clock))})"
    )));
}

#[test]
fn a_flash_guard_calms_her() {
    let mut bench = Bench::new();
    (0..3).for_each(|_| _ = bench.wait(80).poked(&[]));
    bench.wait(80).poked(&[Guard]);
    assert_eq!(bench.hero_stats().scare(), 1);
}

#[test]
fn gear_grants_a_skill_in_its_slot_and_adds_to_her_strikes() {
    assert!(Bench::wearing(&["tome"]).press(&[Up, Skill]).saw("tap"));
    assert!(Bench::wearing(&["venom-charm"]).press(&[Attack]).wait(5).saw("Inflicted(Poison)"));
}

#[test]
fn a_mercenarys_leader_skill_stacks_with_the_leaders() {
    let hire = |setup: &mut Setup| {
        let loadout = crate::content::Loadout { level: 1, rarity: Some(5), ..Default::default() };
        setup.mercenary = Some(crate::content::Mercenary { unit: "nadira".into(), loadout });
    };
    // 68 before buffs; 5% from her own, and 10% from the other.
    let patk = |mut bench: Bench| bench.hero_stats().get(crate::content::Stat::Patk);
    assert_eq!([Bench::new(), Bench::set_up(hire)].map(patk), [71, 78]);
}

#[test]
fn a_win_collects_the_drops_of_the_fallen() {
    let mut bench = Bench::in_fight("escorted");
    bench.boss().fighter.combatant.set_hp_floor(0);
    bench.hero_stats().override_attribute(crate::content::Stat::Patk.into(), 9_999);
    let outcome = bench.hero_starts("crush").wait(1).fight.outcome().unwrap();
    assert_eq!((outcome.coins, outcome.items), (300, vec!["furnace-ember".to_owned()]));
}
