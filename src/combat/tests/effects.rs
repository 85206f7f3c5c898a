//! Healing, costs, use counts, knockback, and buffs under every timing.

use super::*;

const STRONGER: &str = r#"changes: [Add("patk", 10)]"#;

#[test]
fn healing_is_a_share_of_matk_or_of_max_hp_and_never_passes_the_maximum() {
    let after = |heal: &str| {
        let mut it = unit("").wounded(500);
        it.takes_from(&unit("matk=80"), heal, 99);
        it.hp()
    };
    assert_eq!(
        ["Heal(percent: 150)", "Heal(percent: 25, of: MaxHp)", "Heal(percent: 90, of: MaxHp)"]
            .map(after),
        [620, 750, 1_000]
    );
}

#[test]
fn the_dead_take_no_healing_or_status() {
    let mut it = unit("");
    it.takes("Inflict(status: Blind), Damage(power: 9999), Heal(percent: 50, of: MaxHp), Inflict(status: Poison)");
    assert_eq!((it.hp(), it.conditions().len()), (0, 0));
}

#[test]
fn costs_are_scaled_by_their_rates_and_paid_whole_or_not_at_all() {
    let costly = skill("cost: (hp: 400, ap: 10)");
    let mut it = unit("ap=30 starting_ap=100 ap_cost_rate=-25 hp_cost_rate=25");
    assert_eq!((it.uses(&costly).hp(), it.ap()), (500, 23));
    assert_eq!((it.begin_skill(&costly), it.ap()), (Err(Refusal::Hp), 23));
    assert_eq!(unit("ap=9 starting_ap=100").refusal(&costly), Some(Refusal::Ap));
    assert_eq!(unit("").refusal(&skill("cost: (sp: 1)")), Some(Refusal::Sp));
}

#[test]
fn a_limited_skill_runs_out_later_with_skill_use_count() {
    let limited = skill("uses: 2");
    let uses = |mut it: Combatant| (0..9).take_while(|_| it.begin_skill(&limited).is_ok()).count();
    assert_eq!([unit(""), unit("skill_use_count=3")].map(uses), [2, 5]);
}

#[test]
fn gain_ap_and_auto_ap_add_flat_amounts() {
    let mut it = unit("ap=50 gain_ap=2 auto_ap=7");
    it.earn_ap(4);
    assert_eq!([it.ap(), it.turns(1).ap()], [6, 13]);
}

#[test]
fn knockback_lands_at_its_chance_with_assist_and_resist_unless_it_is_disabled() {
    let knocks = |mut it: Combatant, roll: i32| {
        let facts =
            Facts { knockback: Some(crate::content::Decimal::whole(50)), ..Facts::default() };
        resolve(&unit("knockback_assist=30"), &mut it, &effects(""), &facts, POOR, &mut || {
            Chance::hundredths(roll * 100)
        })
        .knocks_back
    };
    assert_eq!([69, 70].map(|roll| knocks(unit("knockback_resist=10"), roll)), [true, false]);
    assert!(!knocks(unit("").takes("Inflict(status: DisableKnockback)").clone(), 0));
}

#[test]
fn the_same_buff_replaces_its_copy_and_different_ones_sum() {
    let (mut it, buff) = (unit(""), format!("Buff({STRONGER}, lasts: For(2, TurnEnd))"));
    assert_eq!(it.takes(&buff).turns(1).takes(&buff).value("patk"), 110);
    assert_eq!(it.turns(1).value("patk"), 110);
    let other = Skill { id: "other".into(), ..skill(&format!("self_effects: [{buff}]")) };
    assert_eq!(it.uses(&other).value("patk"), 120);
}

#[test]
fn each_timing_counts_its_own_beat_and_no_other() {
    type Beat = fn(&mut Combatant);
    let beats: [(&str, Beat); 8] = [
        ("ActionStart", |it| it.start_turn(Chance::ALWAYS)),
        ("ActionStart TurnEnd", |it| _ = it.turns(1)),
        ("SkillEnd", |it| _ = it.uses(&effects("Heal(percent: 1)"))),
        ("SkillEnd AttackEnd", |it| _ = it.uses(&effects("Damage(power: 1)"))),
        ("DamageEnd", |it| _ = it.takes("Damage(power: 1)")),
        ("DamageEnd GutsEnd", |it| _ = it.takes("Damage(power: 9999)")),
        ("Movement", Combatant::note_movement),
        ("Clock", Combatant::advance_clock),
    ];
    for timing in
        <crate::content::Timing as strum::IntoEnumIterator>::iter().map(|it| format!("{it:?}"))
    {
        for (counted, beat) in beats {
            let mut it = unit("guts_rate=100");
            it.takes(&format!("Buff({STRONGER}, lasts: For(2, {timing}))"));
            let after = [(); 2].map(|()| (beat(&mut it), it.value("patk")).1);
            assert_eq!(
                after,
                [110, if counted.contains(&timing) { 100 } else { 110 }],
                "{timing} on {counted}"
            );
        }
    }
}

#[test]
fn the_turn_or_the_skill_that_applies_a_buff_does_not_count_against_it() {
    let mut it = unit("");
    it.start_turn(Chance::ALWAYS);
    it.takes(&format!("Buff({STRONGER}, lasts: For(1, TurnEnd))")).end_turn(FULL_TURN);
    assert_eq!([it.value("patk"), it.turns(1).value("patk")], [110, 100]);
    it.uses(&skill(&format!("self_effects: [Buff({STRONGER}, lasts: For(1, SkillEnd))]")));
    assert_eq!([it.value("patk"), it.uses(&skill("")).value("patk")], [110, 100]);
}

#[test]
fn a_pending_buff_changes_nothing_until_the_next_turn_starts() {
    let mut it = unit("");
    it.takes(&format!("Buff({STRONGER}, lasts: For(1, Clock), starts_next_turn: true)"))
        .advance_clock();
    assert_eq!([it.value("patk"), it.turns(1).value("patk")], [100, 110]);
}

#[test]
fn buff_turn_and_debuff_turn_lengthen_only_their_own_kind_and_only_turns() {
    let left = |kind: &str, timing: &str| {
        let mut it = unit("");
        it.takes_from(
            &unit("buff_turn=2 debuff_turn=-9"),
            &format!("{kind}({STRONGER}, lasts: For(3, {timing}))"),
            0,
        );
        it.buffs()[0].timer.left()
    };
    assert_eq!(
        [left("Buff", "TurnEnd"), left("Debuff", "ActionStart"), left("Buff", "Clock")],
        [5, 1, 3]
    );
}

#[test]
fn a_buff_or_debuff_lands_at_its_chance_with_assist_and_resist_unless_it_is_disabled() {
    for (kind, stem) in [("Buff", "buff"), ("Debuff", "debuff")] {
        let lands = |mut it: Combatant, roll| {
            it.takes_from(
                &unit(&format!("{stem}_assist=30")),
                &format!("{kind}({STRONGER}, lasts: Eternal, chance: 50)"),
                roll,
            );
            it.buffs().len() == 1
        };
        let resistant = unit(&format!("{stem}_resist=20"));
        assert_eq!([59, 60].map(|roll| lands(resistant.clone(), roll)), [true, false]);
        // Resist bears on what the ward stops, and not on the ward.
        let mut warded = unit(&format!("{stem}_resist=100"));
        assert!(
            warded.takes(&format!("Inflict(status: Disable{kind})")).conditions().len() == 1
                && !lands(warded, 0)
        );
    }
}

#[test]
fn an_effect_can_be_for_one_gender_only() {
    let list = format!(
        "Inflict(status: Charm, only: (gender: Male)), Buff({STRONGER}, lasts: Eternal, only: (gender: Female))"
    );
    let on = |gender: &str| {
        let mut it = unit_with(&format!("gender: {gender}"), "");
        (it.takes(&list).has(Status::Charm), it.value("patk"))
    };
    assert_eq!(["Male", "Female"].map(on), [(true, 100), (false, 110)]);
}
