//! CT: its gain, the order of turns, and casts.

use super::*;

fn gain(agi: i32, effects: &str) -> i32 {
    let mut subject = unit(&format!("agi={agi}"));
    subject.takes(effects).advance_clock();
    subject.charge().0
}

#[test]
fn a_clock_tick_adds_agi_in_tenths_changed_by_half_for_each_point_of_haste() {
    let with = |status: &str| gain(93, &format!("Inflict(status: {status})"));
    assert_eq!(
        ["Blind", "Quicken", "Quicken, strength: (value: 2)", "Delay", "Stop"].map(with),
        [93, 139, 186, 46, 0]
    );
    assert_eq!([gain(0, ""), with("Delay, strength: (value: 5)")], [1, 1]);
}

#[test]
fn quicken_and_delay_remove_each_other() {
    assert_eq!(gain(100, "Inflict(status: Quicken), Inflict(status: Delay)"), 50);
    assert_eq!(gain(100, "Inflict(status: Delay), Inflict(status: Quicken)"), 150);
}

#[test]
fn stop_holds_for_35_clock_ticks() {
    let mut subject = unit("agi=10");
    subject.takes("Inflict(status: Stop)");
    (0..36).for_each(|_| subject.advance_clock());
    assert_eq!(subject.charge().0, 10);
}

#[test]
fn a_stop_that_is_counted_in_turns_would_never_end_and_is_refused() {
    let lists = r#"skills: [(id: "s", name: "", effects: [Inflict(status: Stop, lasts: For(1, TurnEnd))])]"#;
    assert!(
        Content::shipped_with(lists).unwrap_err().to_string().contains("count Stop in `Clock`")
    );
}

#[test]
fn the_furthest_past_its_own_threshold_goes_first_and_a_tie_to_the_first_to_join() {
    let first = |mut units: [Combatant; 2]| {
        units.iter_mut().for_each(Combatant::advance_clock);
        next_turn(&units)
    };
    assert_eq!(first([unit("agi=999"), unit("agi=999")]), None);
    assert_eq!(first([unit("agi=1000"), unit("agi=1000")]), Some(0));
    assert_eq!(first([unit("agi=1100"), unit("agi=910 charge_time_rate=-20")]), Some(1));
}

#[test]
fn what_a_turn_does_not_cost_carries_over_but_never_a_debt() {
    let after = |cost| {
        let mut subject = unit("agi=900");
        subject.advance_clock();
        subject.end_turn(cost);
        subject.charge().0
    };
    assert_eq!([600, 1_000].map(after), [300, 0]);
}

#[test]
fn a_cast_goes_by_its_own_speed_with_the_casters_rate_and_haste() {
    assert_eq!(unit("agi=500").cast_time(300), Some(4));
    assert_eq!(unit("cast_time_rate=-40").cast_time(300), Some(2));
    let under = |status: &str| unit("").takes(&format!("Inflict(status: {status})")).cast_time(100);
    assert_eq!(["Quicken", "Delay", "Stop"].map(under), [Some(7), Some(20), None]);
}
