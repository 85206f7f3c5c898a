//! Each status: its default, how it stacks, what it disables and what ends it.

use strum::IntoEnumIterator;

use super::*;
use crate::content::{Dose, Faculty, Lasts, Timing};

fn with(attributes: &str, statuses: &str) -> Combatant {
    let mut subject = unit(attributes);
    statuses.split(';').for_each(|status| _ = subject.takes(&format!("Inflict(status: {status})")));
    subject
}

#[test]
fn every_status_has_its_default_length() {
    assert_eq!(Status::iter().count(), 25);
    for status in Status::iter() {
        let expected = match status {
            Status::DeathSentence => Lasts::For(3, Timing::ActionStart),
            Status::Stun => Lasts::For(1, Timing::ActionStart),
            Status::Stop | Status::Quicken | Status::Delay => Lasts::For(35, Timing::Clock),
            Status::GoodSleep | Status::Zombie | Status::Petrify | Status::DisableKnockback => {
                Lasts::Eternal
            }
            _ => Lasts::For(3, Timing::TurnEnd),
        };
        assert_eq!(
            with("", &format!("{status:?}")).conditions()[0].timer.lasts,
            expected,
            "{status}"
        );
    }
}

#[test]
fn every_status_disables_what_it_should_and_no_more() {
    use Faculty::*;
    let all: Vec<_> = Faculty::iter().collect();
    for status in Status::iter() {
        let expected: &[Faculty] = match status {
            Status::Berserk | Status::Rage => &[Control, Skills, Guard, Items, TeamAttacks],
            Status::Charm | Status::Zombie => &[Control, Skills, Items, TeamAttacks],
            Status::Petrify | Status::Sleep | Status::Stun | Status::Stop => &all,
            Status::Bind => &[Movement],
            Status::Daze => &[Attacks],
            Status::Silence => &[Skills, Reactions],
            _ => &[],
        };
        let subject = with("", &format!("{status:?}"));
        assert_eq!(
            Vec::from_iter(Faculty::iter().filter(|&faculty| !subject.can(faculty))),
            expected,
            "{status}"
        );
    }
}

#[test]
fn a_status_lands_at_its_chance_plus_assist_less_resist() {
    let lands = |roll| {
        let mut subject = unit("poison_resist=45");
        subject.takes_from(&unit("poison_assist=20"), "Inflict(status: Poison, chance: 60)", roll);
        subject.has(Status::Poison)
    };
    assert_eq!([34, 35].map(lands), [true, false]);
}

#[test]
fn a_delivery_gives_its_own_length_and_strength() {
    let dose: Dose = written("(lasts: For(9, Clock), strength: (value: 2))");
    let (doses, mut subject) = ([(Status::Poison, dose)].into(), unit(""));
    let facts = Facts { doses: Some(&doses), ..Facts::default() };
    subject.hit_by(&unit(""), &effects("Inflict(status: Poison, lasts: Eternal)"), facts, POOR);
    assert_eq!(
        (subject.turns(1).hp(), subject.conditions()[0].timer.lasts),
        (980, Lasts::For(9, Timing::Clock))
    );
}

#[test]
fn poison_bites_three_times_for_at_least_one_and_can_kill() {
    assert_eq!(with("", "Poison").turns(5).hp(), 700);
    assert_eq!(with("hp=5", "Poison").turns(1).hp(), 4);
    assert!(!with("guts_rate=100", "Poison").wounded(90).turns(1).is_alive());
}

#[test]
fn instances_coexist_and_the_strongest_applies() {
    let mut subject =
        with("", "Poison, strength: (value: 1, fixed: 250), lasts: For(1, TurnEnd); Poison");
    assert_eq!([subject.turns(1).hp(), subject.turns(1).hp()], [750, 650]);
    assert_eq!(
        with("move=5", "Slow, strength: (value: 3); Slow, strength: (value: 7)").value("move"),
        3
    );
    assert_eq!(with("move=0", "Slow").value("move"), 1);
}

#[test]
fn poison_damage_adds_to_the_rate_and_scales_the_fixed_part_and_poison_turn_lengthens_it() {
    let total = |strength: &str| {
        let mut subject = unit("");
        let poison = format!("Inflict(status: Poison, strength: ({strength}))");
        subject.takes_from(&unit("poison_damage=5 poison_turn=1"), &poison, 0);
        1_000 - subject.turns(9).hp()
    };
    assert_eq!(["value: 10", "fixed: 200"].map(total), [4 * 150, 4 * 210]);
}

#[test]
fn regeneration_comes_as_a_turn_starts_and_disable_heal_stops_only_the_hp() {
    let after = |statuses| {
        let mut subject = with("ap=200", statuses).wounded(100);
        subject.start_turn(Chance::ALWAYS);
        (subject.hp(), subject.ap())
    };
    assert_eq!(after("AutoHeal; AutoAp"), (200, 20));
    assert_eq!(
        after("AutoHeal, strength: (value: 1, fixed: 70); AutoAp, strength: (fixed: 3)"),
        (170, 3)
    );
    assert_eq!([after("GoodSleep"), after("GoodSleep; Sleep")], [(100, 0), (200, 10)]);
    assert_eq!(after("AutoHeal; GoodSleep; Sleep; DisableHeal"), (100, 10));
    assert_eq!(with("ap=8", "AutoAp").turns(1).ap(), 1);
    assert_eq!(with("", "DisableHeal").wounded(9).takes("Heal(percent: 50, of: MaxHp)").hp(), 9);
}

#[test]
fn a_death_sentence_kills_at_the_third_turns_start_and_a_second_only_shortens_it() {
    let lives = |statuses| {
        let mut subject = with("guts_rate=100", statuses);
        (0..9).take_while(|_| subject.turns(1).is_alive()).count()
    };
    assert_eq!(lives("DeathSentence"), 2);
    assert_eq!(lives("DeathSentence; DeathSentence, lasts: For(7, ActionStart)"), 2);
    assert_eq!(lives("DeathSentence; DeathSentence, lasts: For(1, ActionStart)"), 0);
    assert_eq!(lives("DeathSentence; Petrify"), 9);
    assert!(with("", "DeathSentence").takes("Cure(statuses: [DeathSentence])").turns(9).is_alive());
}

#[test]
fn blind_and_berserk_change_attributes_by_their_strongest_instance() {
    let blind = with("", "Blind; Blind, strength: (value: -20, secondary: -5)");
    assert_eq!([blind.value("hit_rate"), blind.value("avoid_rate")], [-15, -15]);
    let berserk = with("matk=50 pdef=50 mdef=20", "Berserk");
    assert_eq!(["patk", "matk", "pdef", "mdef"].map(|name| berserk.value(name)), [110, 55, 45, 18]);
}

#[test]
fn damage_ends_sleep_and_charm_but_not_zombie_nor_the_sleep_that_it_brings() {
    let mut subject = with("", "Sleep; Charm; Zombie");
    assert_eq!(subject.takes("Damage(power: 0)").conditions().len(), 3);
    assert_eq!(
        Vec::from_iter(
            subject.takes("Damage(power: 1)").conditions().iter().map(|left| left.status)
        ),
        [Status::Zombie]
    );
    assert!(subject.takes("Damage(power: 1), Inflict(status: Sleep)").has(Status::Sleep));
}

#[test]
fn rage_is_at_whoever_caused_it_and_ends_when_they_die() {
    let (mut subject, mut cause) = (unit(""), unit(""));
    cause.id = CombatantId(7);
    subject.takes_from(&cause, "Inflict(status: Rage)", 0);
    subject.end_rage_against(CombatantId(8));
    assert_eq!(subject.rage_target(), Some(CombatantId(7)));
    subject.end_rage_against(CombatantId(7));
    assert_eq!(subject.rage_target(), None);
}

#[test]
fn stone_counts_as_fallen_until_it_is_cured() {
    let mut subject = with("", "Petrify");
    assert!(
        subject.turns(99).is_fallen() && !subject.takes("Cure(statuses: [Petrify])").is_fallen()
    );
}

#[test]
fn a_stun_ends_as_the_turn_starts_and_paralysis_takes_four_turns_in_five() {
    let can_act = |status, roll: i32| {
        let mut subject = with("", status);
        subject.start_turn(Chance::hundredths(roll));
        subject.can(Faculty::Movement)
            && subject.can(Faculty::Attacks)
            && subject.can(Faculty::Skills)
    };
    assert_eq!(
        [can_act("Stun", 0), can_act("Paralyzed", 7_999), can_act("Paralyzed", 8_000)],
        [true, false, true]
    );
}

#[test]
fn daze_stops_normal_attacks_and_silence_the_other_skills() {
    let refused = |status| {
        ["normal: true", ""].map(|fields| with("", status).refusal(&skill(fields)).is_some())
    };
    assert_eq!([refused("Daze"), refused("Silence")], [[true, false], [false, true]]);
}

#[test]
fn a_boss_is_immune_to_four_takes_little_poison_and_resists_more_after_each_disabling_status() {
    let lands =
        |status: &Status| boss("").takes(&format!("Inflict(status: {status:?})")).has(*status);
    let immune: Vec<_> = Status::iter().filter(|status| !lands(status)).collect();
    assert_eq!(immune, [Status::DeathSentence, Status::Charm, Status::Zombie, Status::Petrify]);
    let mut subject = boss("");
    assert_eq!(subject.takes("Inflict(status: Poison)").turns(1).hp(), 990);
    subject.takes("Inflict(status: Stun), Inflict(status: Bind)");
    assert_eq!(["sleep_resist", "poison_resist"].map(|name| subject.value(name)), [50, 0]);
}
