//! Tiers, Scare, Shield and Guts.

use super::*;

fn hit(attacker: &str, defender: &mut Combatant, facts: Facts, tier: i32, shield: i32) -> Hit {
    let draws =
        Draws { tier: Chance::hundredths(tier), shield: Chance::hundredths(shield), ..POOR };
    let skill = effects("Damage(power: 10), Inflict(status: Poison)");
    defender.hit_by(&unit(attacker), &skill, facts, draws)
}

fn tiers<const N: usize>(attacker: &str, rolls: [i32; N]) -> [Tier; N] {
    rolls.map(|roll| {
        hit(attacker, &mut unit("luck=50"), Facts::default(), roll, 0).damage.unwrap().0
    })
}

#[test]
fn critical_chance_is_cut_to_a_whole_percent_at_the_end() {
    // 2 * 5.477 - 7.071 / 2 + 3 = 10.419.
    assert_eq!(tiers("crit=30 critical_rate=3", [999, 1_000]), [Tier::Critical, Tier::Normal]);
}

#[test]
fn one_draw_tries_the_best_tier_first() {
    use Tier::*;
    // Lucky is 1.1%, and 0.01% for each of 40 LUCK.
    let hero = "perfect_chance=0.5 lucky_chance=1.1 luck=40 magical_chance=4";
    assert_eq!(
        tiers(hero, [49, 50, 199, 200, 599, 600]),
        [Perfect, Lucky, Lucky, Magical, Magical, Normal]
    );
    assert_eq!(tiers("luck=500", [0]), [Normal]);
}

#[test]
fn chances_past_certainty_squeeze_out_the_lower_tiers() {
    let hero = "perfect_chance=60 magical_chance=60 critical_rate=90";
    assert_eq!(tiers(hero, [5_999, 6_000, 9_999]), [Tier::Perfect, Tier::Magical, Tier::Magical]);
}

#[test]
fn the_tiers_multiply_by_one_critical_damage_five_seven_and_ten() {
    let of = |tier| {
        let facts = Facts { tier: TierRule::Exactly(tier), ..Facts::default() };
        hit("critical_damage=250", &mut unit(""), facts, 0, 0).hp_lost
    };
    assert_eq!(
        Vec::from_iter(<Tier as strum::IntoEnumIterator>::iter().map(of)),
        [10, 25, 50, 70, 100]
    );
}

#[test]
fn a_least_tier_raises_a_poor_draw_and_a_hit_on_ones_own_side_draws_none() {
    let with = |facts, roll| hit("perfect_chance=1", &mut unit(""), facts, roll, 0).hp_lost;
    let empowered = Facts { tier: TierRule::AtLeast(Tier::Magical), ..Facts::default() };
    assert_eq!(
        [
            with(empowered, 9_999),
            with(empowered, 0),
            with(Facts { is_own_side: true, ..Facts::default() }, 0)
        ],
        [50, 100, 10]
    );
}

#[test]
fn once_scare_is_full_every_hit_is_critical_until_something_lowers_it() {
    let mut subject = unit("scare_limit=3");
    assert_eq!(
        [(); 5].map(|()| hit("", &mut subject, Facts::default(), 0, 0).hp_lost),
        [10, 10, 10, 20, 20]
    );
    assert!(subject.turns(5).is_scared());
    assert_eq!(hit("", subject.takes("Calm(amount: 1)"), Facts::default(), 0, 0).hp_lost, 10);
}

#[test]
fn a_hit_adds_as_much_scare_as_its_tier_multiplies() {
    let mut subject = unit("scare_limit=99");
    hit("lucky_chance=100", &mut subject, Facts::default(), 0, 0);
    assert_eq!(subject.scare(), 7);
}

#[test]
fn shield_cancels_a_hit_with_its_statuses_and_scare_but_never_above_forty_percent() {
    let after = |roll| {
        let mut subject = unit("shield=90 scare_limit=9");
        hit("", &mut subject, Facts::default(), 0, roll);
        (subject.hp(), subject.has(Status::Poison), subject.scare())
    };
    assert_eq!([3_999, 4_000].map(after), [(1_000, false, 0), (990, true, 1)]);
}

#[test]
fn guts_leaves_one_hp_at_its_rate() {
    let after = |roll| {
        let mut subject = unit("guts_rate=30");
        subject.takes_from(&unit(""), "Damage(power: 5000)", roll);
        subject.hp()
    };
    assert_eq!([29, 30].map(after), [1, 0]);
}

#[test]
fn nothing_takes_hp_below_a_floor() {
    let mut subject = boss("");
    subject.set_hp_floor(995);
    assert_eq!(subject.takes("Damage(power: 5000), Inflict(status: Poison)").turns(2).hp(), 995);
}

#[test]
fn critical_damage_is_200_unless_the_unit_its_job_or_its_weapon_gives_one() {
    let lists = r#"jobs: [(id: "keen", name: "", attributes: {"critical_damage": 130}, levels: [()])],
        gear: [(id: "ring", name: "", changes: [Add("critical_damage", 40)]),
            (id: "rapier", name: "", weapon: (power: 10), sets: {"critical_damage": 150})]"#;
    let content = Arc::new(Content::shipped_with(lists).unwrap());
    let critical_damage = |attributes: &str, loadout: &str| {
        let unit =
            written(&format!(r#"(id: "u", name: "", attributes: {{"hp": 1, {attributes}}})"#));
        enlist(&content, unit, &format!("level: 1, {loadout}"), &[], false)
            .get(Stat::CriticalDamage)
    };
    assert_eq!(critical_damage("", ""), 200);
    assert_eq!(critical_damage(r#""critical_damage": 0"#, ""), 0);
    assert_eq!(critical_damage("", r#"job: ("keen", 1)"#), 130);
    assert_eq!(critical_damage("", r#"gear: ["ring"]"#), 240);
    assert_eq!(critical_damage("", r#"gear: ["rapier"]"#), 150);
}
