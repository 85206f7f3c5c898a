//! The damage formula, term by term, and the chance to hit.

use super::*;

fn dealt(attacker: &Combatant, defender: &str, damage: &str, facts: Facts) -> i64 {
    forecast(attacker, &unit(defender), damage, facts).least.damage
}

fn plain(damage: &str) -> i64 {
    dealt(&unit(""), "", damage, Facts::default())
}

#[test]
fn the_formula_truncates_at_each_step() {
    let mut defender = unit("pdef=100 slash_resist=20");
    let damage = "Damage(power: 140, weapon: (power: 13), attack_type: Slash, ignore_defense: -5)";
    let (_, steps) =
        defender.takes_from(&unit("patk=200 slash_attack=30"), damage, 0).damage.unwrap();
    assert_eq!(
        [steps.attack_base, steps.skill_damage, steps.attack, steps.power, steps.damage],
        [260, 364, 473, 378, 302]
    );
    assert_eq!(defender.hp(), 698);
}

#[test]
fn a_skill_scales_adds_or_is_fixed() {
    assert_eq!(
        ["Scaling", "Adding", "Fixed"]
            .map(|formula| plain(&format!("power: 30, formula: {formula}"))),
        [30, 130, 30]
    );
    assert_eq!(
        dealt(&unit("patk=500"), "pdef=5", "power: 30, formula: Fixed", Facts::default()),
        25
    );
}

#[test]
fn the_weapon_picks_the_attack_stat_and_the_kind_picks_the_defence() {
    let damage = "power: 100, kind: Magical, weapon: (power: 20, stat: Matk)";
    assert_eq!(dealt(&unit("matk=40"), "pdef=70 mdef=10", damage, Facts::default()), 70);
}

#[test]
fn spread_and_luck_each_add_from_nothing_to_their_whole() {
    let shown = forecast(&unit("luck=44"), &unit(""), "power: 100, spread: 50", Facts::default());
    assert_eq!([shown.least.damage, shown.most.skill_damage, shown.most.damage], [100, 150, 162]);
}

#[test]
fn the_hp_ap_fallen_and_level_terms_add_to_the_power() {
    let attacker = unit("ap=40 starting_ap=25").wounded(600);
    let facts = Facts { fallen_allies: 2, ..Facts::default() };
    let with = |term: &str| dealt(&attacker, "", &format!("power: 100, {term}"), facts);
    assert_eq!(
        ["hp_term: 50", "hp_term: -50", "ap_term: 40", "fallen_term: 15"].map(with),
        [130, 70, 110, 130]
    );
    let [low, high] = [5, 12].map(|level| {
        enlist(&Content::shipped(), blank("", ""), &format!("level: {level}"), &[], false)
    });
    let gap =
        |from, at| forecast(from, at, "power: 100, level_term: 3", Facts::default()).least.damage;
    assert_eq!([gap(&low, &high), gap(&high, &low)], [121, 100]);
}

#[test]
fn a_suicide_skill_scales_with_hp_adds_half_of_it_and_costs_it_all() {
    let mut attacker = unit("").wounded(400);
    assert_eq!(dealt(&attacker, "", "power: 200, suicide: true", Facts::default()), 80 + 200);
    assert!(!attacker.uses(&effects("Damage(power: 200, suicide: true)")).is_alive());
}

#[test]
fn an_ap_attack_takes_twice_the_root_of_its_power_and_nothing_else_applies() {
    let mut defender = unit("ap=50 starting_ap=100 pdef=10 slash_resist=90 shield=40");
    let skill = effects("Damage(power: 100, takes_ap: true, attack_type: Slash)");
    let draws = Draws { shield: Chance::NEVER, tier: Chance::NEVER, ..POOR };
    defender.hit_by(&unit("perfect_chance=100"), &skill, Facts::default(), draws);
    assert_eq!((defender.ap(), defender.hp()), (50 - 18, 1_000));
}

#[test]
fn the_elements_of_unit_and_skill_both_count_but_only_the_units_own_assist() {
    let attacker = unit_with("element: Water", "water_assist=10 wind_assist=99");
    let damage = "power: 100, element: Wind, element_value: 15";
    let shown = forecast(&attacker, &unit_with("element: Fire", ""), damage, Facts::default());
    // (10 + 25) for water, and (15 - 25) for wind.
    assert_eq!(shown.least.damage, 125);
}

#[test]
fn killer_weak_point_and_each_helper_add_fifty_before_defence() {
    let with = |kind: &str, facts| {
        let defender = unit_with(&format!(r#"kind: "{kind}""#), "pdef=20");
        forecast(&unit(""), &defender, r#"power: 100, killer: ["construct"]"#, facts).least.damage
    };
    assert_eq!([with("beast", Facts::default()), with("construct", Facts::default())], [80, 130]);
    assert_eq!(with("beast", Facts { weak_point: true, helpers: 2, ..Facts::default() }), 230);
}

#[test]
fn height_counts_only_for_a_skill_that_uses_it() {
    let from = |height, uses| {
        let damage = format!("power: 100, uses_height: {uses}");
        dealt(&unit("patk=200"), "pdef=100", &damage, Facts { height, ..Facts::default() })
    };
    assert_eq!(
        [from(Height::Above, true), from(Height::Below, true), from(Height::Above, false)],
        [115, 85, 100]
    );
}

#[test]
fn a_skill_can_ignore_more_defence_from_the_side_and_from_behind() {
    let damage = "power: 100, ignore_defense: -50, flank_defense: (-25, -75)";
    let from = |flank| dealt(&unit(""), "pdef=80", damage, Facts { flank, ..Facts::default() });
    assert_eq!([Flank::Front, Flank::Side, Flank::Back].map(from), [60, 80, 100]);
}

#[test]
fn a_reaction_counts_as_its_own_type_and_as_a_reaction() {
    let attacker = unit("slash_attack=10 reaction_attack=40");
    let as_a = |is_reaction| {
        let facts = Facts { is_reaction, ..Facts::default() };
        dealt(
            &attacker,
            "slash_resist=10 reaction_resist=10",
            "power: 100, attack_type: Slash",
            facts,
        )
    };
    assert_eq!([false, true].map(as_a), [99, 120]);
}

#[test]
fn neither_defence_nor_resistance_nor_a_penalty_ever_heals() {
    let slash = |attacker, defender| {
        dealt(&unit(attacker), defender, "power: 100, attack_type: Slash", Facts::default())
    };
    assert_eq!(
        [
            slash("", "pdef=500"),
            slash("", "slash_resist=300"),
            slash("slash_attack=-300", "slash_resist=300")
        ],
        [0; 3]
    );
}

#[test]
fn avoid_comes_from_agi_dex_rates_type_and_flank() {
    let (attacker, defender) =
        (unit("dex=101 hit_rate=3"), unit("agi=150 avoid_rate=30 slash_avoid=12"));
    let from = |flank| {
        let facts = Facts { flank, ..Facts::default() };
        forecast(&attacker, &defender, "power: 1, attack_type: Slash", facts).hit_percent
    };
    // 4 + (150 - 50) * 12 / 100 + 30 + 12 - 3 = 55.
    assert_eq!([Flank::Front, Flank::Side, Flank::Back].map(from), [45, 70, 95]);
    assert_eq!(
        forecast(&unit("dex=999"), &unit(""), "power: 1", Facts::default()).hit_percent,
        100
    );
}

#[test]
fn nobody_dodges_a_team_attack_or_while_asleep() {
    let mut nimble = unit("avoid_rate=200");
    let chance = |target: &Combatant, helpers| {
        forecast(&unit(""), target, "power: 1", Facts { helpers, ..Facts::default() }).hit_percent
    };
    assert_eq!([chance(&nimble, 0), chance(&nimble, 1)], [0, 100]);
    assert_eq!(chance(nimble.takes("Inflict(status: Sleep)"), 0), 100);
}
