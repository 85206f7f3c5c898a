//! Healing, costs, use counts, knockback, and buffs under every timing.

use super::*;

const STRONGER: &str = r#"changes: [Add("patk", 10)]"#;

#[test]
fn healing_is_a_share_of_matk_or_of_max_hp_and_never_passes_the_maximum() {
    let after = |heal: &str| {
        let mut subject = unit("").wounded(500);
        subject.takes_from(&unit("matk=80"), heal, 99);
        subject.hp()
    };
    assert_eq!(
        ["Heal(percent: 150)", "Heal(percent: 25, of: MaxHp)", "Heal(percent: 90, of: MaxHp)"]
            .map(after),
        [620, 750, 1_000]
    );
}

#[test]
fn the_dead_take_no_healing_or_status() {
    let mut subject = unit("");
    subject.takes("Inflict(status: Blind), Damage(power: 9999), Heal(percent: 50, of: MaxHp), Inflict(status: Poison)");
    assert_eq!((subject.hp(), subject.conditions().len()), (0, 0));
}

#[test]
fn costs_are_scaled_by_their_rates_and_paid_whole_or_not_at_all() {
    let costly = skill("cost: (hp: 400, ap: 10)");
    let mut subject = unit("ap=30 starting_ap=100 ap_cost_rate=-25 hp_cost_rate=25");
    assert_eq!((subject.uses(&costly).hp(), subject.ap()), (500, 23));
    assert_eq!((subject.begin_skill(&costly), subject.ap()), (Err(Refusal::Hp), 23));
    assert_eq!(unit("ap=9 starting_ap=100").refusal(&costly), Some(Refusal::Ap));
    assert_eq!(unit("").refusal(&skill("cost: (sp: 1)")), Some(Refusal::Sp));
}

#[test]
fn a_limited_skill_runs_out_later_with_skill_use_count() {
    let limited = skill("uses: 2");
    let uses =
        |mut user: Combatant| (0..9).take_while(|_| user.begin_skill(&limited).is_ok()).count();
    assert_eq!([unit(""), unit("skill_use_count=3")].map(uses), [2, 5]);
}

#[test]
fn gain_ap_and_auto_ap_add_flat_amounts() {
    let mut subject = unit("ap=50 gain_ap=2 auto_ap=7");
    subject.earn_ap(4);
    assert_eq!([subject.ap(), subject.turns(1).ap()], [6, 13]);
}

#[test]
fn knockback_lands_at_its_chance_with_assist_and_resist_unless_it_is_disabled() {
    let knocks = |mut target: Combatant, roll: i32| {
        let facts =
            Facts { knockback: Some(crate::content::Decimal::whole(50)), ..Facts::default() };
        resolve(&unit("knockback_assist=30"), &mut target, &effects(""), &facts, POOR, &mut || {
            Chance::hundredths(roll * 100)
        })
        .knocks_back
    };
    assert_eq!([69, 70].map(|roll| knocks(unit("knockback_resist=10"), roll)), [true, false]);
    assert!(!knocks(unit("").takes("Inflict(status: DisableKnockback)").clone(), 0));
}

#[test]
fn the_same_buff_replaces_its_copy_and_different_ones_sum() {
    let (mut subject, buff) = (unit(""), format!("Buff({STRONGER}, lasts: For(2, TurnEnd))"));
    assert_eq!(subject.takes(&buff).turns(1).takes(&buff).value("patk"), 110);
    assert_eq!(subject.turns(1).value("patk"), 110);
    let other = Skill { id: "other".into(), ..skill(&format!("self_effects: [{buff}]")) };
    assert_eq!(subject.uses(&other).value("patk"), 120);
}

#[test]
fn each_timing_counts_its_own_beat_and_no_other() {
    type Beat = fn(&mut Combatant);
    let beats: [(&str, Beat); 8] = [
        ("ActionStart", |user| user.start_turn(Chance::ALWAYS)),
        ("ActionStart TurnEnd", |user| _ = user.turns(1)),
        ("SkillEnd", |user| _ = user.uses(&effects("Heal(percent: 1)"))),
        ("SkillEnd AttackEnd", |user| _ = user.uses(&effects("Damage(power: 1)"))),
        ("DamageEnd", |user| _ = user.takes("Damage(power: 1)")),
        ("DamageEnd GutsEnd", |user| _ = user.takes("Damage(power: 9999)")),
        ("Movement", Combatant::note_movement),
        ("Clock", Combatant::advance_clock),
    ];
    for timing in <crate::content::Timing as strum::IntoEnumIterator>::iter()
        .map(|timing| format!("{timing:?}"))
    {
        for (counted, beat) in beats {
            let mut subject = unit("guts_rate=100");
            subject.takes(&format!("Buff({STRONGER}, lasts: For(2, {timing}))"));
            let after = [(); 2].map(|()| (beat(&mut subject), subject.value("patk")).1);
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
    let mut subject = unit("");
    subject.start_turn(Chance::ALWAYS);
    subject.takes(&format!("Buff({STRONGER}, lasts: For(1, TurnEnd))")).end_turn(FULL_TURN);
    assert_eq!([subject.value("patk"), subject.turns(1).value("patk")], [110, 100]);
    subject.uses(&skill(&format!("self_effects: [Buff({STRONGER}, lasts: For(1, SkillEnd))]")));
    assert_eq!([subject.value("patk"), subject.uses(&skill("")).value("patk")], [110, 100]);
}

#[test]
fn a_pending_buff_changes_nothing_until_the_next_turn_starts() {
    let mut subject = unit("");
    subject
        .takes(&format!("Buff({STRONGER}, lasts: For(1, Clock), starts_next_turn: true)"))
        .advance_clock();
    assert_eq!([subject.value("patk"), subject.turns(1).value("patk")], [100, 110]);
}

#[test]
fn buff_turn_and_debuff_turn_lengthen_only_their_own_kind_and_only_turns() {
    let left = |kind: &str, timing: &str| {
        let mut subject = unit("");
        let effect = format!("{kind}({STRONGER}, lasts: For(3, {timing}))");
        subject.takes_from(&unit("buff_turn=2 debuff_turn=-9"), &effect, 0);
        subject.buffs()[0].timer.left()
    };
    assert_eq!(
        [left("Buff", "TurnEnd"), left("Debuff", "ActionStart"), left("Buff", "Clock")],
        [5, 1, 3]
    );
}

#[test]
fn a_buff_or_debuff_lands_at_its_chance_with_assist_and_resist_unless_it_is_disabled() {
    for (kind, stem) in [("Buff", "buff"), ("Debuff", "debuff")] {
        let lands = |mut target: Combatant, roll| {
            let effect = format!("{kind}({STRONGER}, lasts: Eternal, chance: 50)");
            target.takes_from(&unit(&format!("{stem}_assist=30")), &effect, roll);
            target.buffs().len() == 1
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
        let mut subject = unit_with(&format!("gender: {gender}"), "");
        (subject.takes(&list).has(Status::Charm), subject.value("patk"))
    };
    assert_eq!(["Male", "Female"].map(on), [(true, 100), (false, 110)]);
}
