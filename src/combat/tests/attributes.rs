//! The five layers, and all that a unit brings to them.

use std::sync::LazyLock;

use super::*;
use crate::content::Passive;

static CONTENT: LazyLock<Arc<Content>> = LazyLock::new(|| {
    let lists = r#"
        jobs: [(id: "job", name: "", attributes: {"move": 4, "starting_ap": 30}, scales: {"patk": 20}, weapon: (power: 7, stat: Matk),
            levels: [(equipment: {"patk": 3}), (equipment: {"patk": 4}, abilities: [Skill("gale"), Passive("regen")])])],
        skins: [(id: "skin", name: "", adds: {"patk": 2})],
        gear: [
            (id: "ring", name: "", changes: [Add("patk", 10), Add("pdef", 9), Scale("patk", 4)]),
            (id: "charm", name: "", changes: [Add("patk", 25), Scale("patk", 6)]),
            (id: "rapier", name: "", weapon: (power: 12), sets: {"hit_rate": 10, "critical_rate": 5, "critical_damage": 150}),
            (id: "fang", name: "", abilities: [Skill("whirl")], on_hit: [Inflict(status: Poison)]),
        ],
        passives: [
            (id: "regen", name: "", statuses: [AutoHeal]),
            (id: "edge", name: "", changes: [Add("patk", 9)]),
            (id: "tide", name: "", only: (element: Water), changes: [Scale("patk", 30)]),
            (id: "kin", name: "", only: (gender: Male, origin: "reef"), changes: [Scale("hp", 10)]),
        ]"#;
    Arc::new(Content::shipped_with(lists).unwrap())
});

fn outfitted(fields: &str, loadout: &str, leaders: &[&str]) -> Combatant {
    let leaders: Vec<Id<Passive>> = leaders.iter().map(|&id| id.into()).collect();
    enlist(&CONTENT, blank(fields, "ap=50"), &format!("level: 1, {loadout}"), &leaders, false)
}

#[test]
fn growth_runs_from_the_first_value_to_the_last() {
    assert_eq!([1, 50, 100].map(|level| grown(50, 230, level)), [50, 139, 230]);
    assert_eq!(grown(10, 0, 50), 6);
}

#[test]
fn the_five_layers_apply_in_order() {
    let loadout = r#"job: ("job", 2), skin: "skin", gear: ["ring", "charm"], mastered: true"#;
    let mut subject =
        outfitted(r#"element: Water, master_ability: Passive("edge")"#, loadout, &["tide"]);
    subject.takes(r#"Buff(changes: [Scale("patk", 10)], lasts: Eternal)"#);
    // 100 * 120% = 120; + 3 + 4 + 2 + 25 = 154; * 110% = 169; + 9 = 178; * 140% = 249.
    let layers = [
        AttributeLayer::JobScale,
        AttributeLayer::BaseAdd,
        AttributeLayer::BaseScale,
        AttributeLayer::BuffAdd,
        AttributeLayer::BuffScale,
    ];
    assert_eq!(
        layers.map(|layer| subject.breakdown(Stat::Patk.into()).after(layer)),
        [120, 154, 169, 178, 249]
    );
    assert_eq!(subject.value("patk"), 249);
}

#[test]
fn gear_takes_the_highest_add_for_each_attribute_by_itself() {
    let subject = outfitted("", r#"gear: ["charm", "ring"]"#, &[]);
    assert_eq!([subject.value("patk"), subject.value("pdef")], [137, 9]);
}

#[test]
fn a_job_gives_base_values_a_weapon_and_its_levels_abilities() {
    let [novice, adept] =
        [1, 2].map(|level| outfitted("", &format!(r#"job: ("job", {level})"#), &[]));
    assert_eq!((novice.value("move"), novice.ap(), novice.weapon.power), (4, 15, 7));
    assert_eq!((novice.granted_skills().count(), novice.has(Status::AutoHeal)), (0, false));
    assert_eq!((adept.granted_skills().count(), adept.wounded(1).turns(9).hp()), (1, 901));
}

#[test]
fn a_weapon_sets_the_attack_accuracy_and_critical_figures() {
    let subject = outfitted("", r#"job: ("job", 1), gear: ["rapier"]"#, &[]);
    assert_eq!(
        [
            subject.weapon.power,
            subject.value("hit_rate"),
            subject.value("critical_rate"),
            subject.value("critical_damage")
        ],
        [12, 10, 5, 150]
    );
}

#[test]
fn gear_grants_skills_and_adds_its_effects_to_normal_attacks_only() {
    let subject = outfitted("", r#"gear: ["fang"]"#, &[]);
    assert_eq!(Vec::from_iter(subject.granted_skills()), [&"whirl".into()]);
    let poisons = |normal| {
        let (mut target, skill) = (unit(""), Skill { normal, ..effects("Damage(power: 1)") });
        target.hit_by(&subject, &skill, Facts::default(), POOR);
        target.has(Status::Poison)
    };
    assert_eq!([true, false].map(poisons), [true, false]);
}

#[test]
fn leader_skills_stack_and_are_filtered_by_element_gender_and_origin() {
    assert_eq!(outfitted("element: Water", "", &["tide", "tide"]).value("patk"), 160);
    assert_eq!(outfitted("element: Fire", "", &["tide"]).value("patk"), 100);
    let units = [
        r#"gender: Male, origin: "reef""#,
        r#"gender: Female, origin: "reef""#,
        r#"gender: Male, origin: "dune""#,
    ];
    assert_eq!(units.map(|fields| outfitted(fields, "", &["kin"]).hp()), [1_100, 1_000, 1_000]);
}

#[test]
fn a_leader_skill_changes_with_rarity() {
    let unit = blank(r#"rarity: (1, 5), leader_skill: {2: "edge", 4: "tide"}"#, "");
    let at = |rarity| {
        Loadout { rarity: Some(rarity), ..Loadout::default() }.leader_skill(&unit).map(|id| &**id)
    };
    assert_eq!(
        [1, 2, 3, 4, 5].map(at),
        [None, Some("edge"), Some("edge"), Some("tide"), Some("tide")]
    );
}

#[test]
fn a_master_ability_needs_unlocking_and_each_limit_break_adds_combo() {
    let subject = outfitted(r#"master_ability: Passive("edge")"#, "limit_break: 7", &[]);
    assert_eq!([subject.value("patk"), subject.value("combo")], [100, 7]);
}

#[test]
fn a_unit_resists_what_it_beats_and_is_weak_to_what_beats_it() {
    let resists = |own: &str| {
        let subject = unit_with(&format!("element: {own}"), "");
        ["fire", "water", "wind", "thunder", "light", "dark"]
            .map(|against| subject.value(&format!("{against}_resist")))
    };
    assert_eq!(resists("Fire"), [0, -25, 25, 0, 0, 0]);
    assert_eq!(resists("Water"), [25, 0, 0, -25, 0, 0]);
    assert_eq!(resists("Wind"), [-25, 0, 0, 25, 0, 0]);
    assert_eq!(resists("Thunder"), [0, 25, -25, 0, 0, 0]);
    assert_eq!(resists("Light"), [0, 0, 0, 0, 0, -25]);
    assert_eq!(resists("Dark"), [0, 0, 0, 0, -25, 0]);
}

#[test]
fn a_lower_maximum_clamps_hp_and_a_higher_one_does_not_heal() {
    let mut subject = unit("");
    assert_eq!(
        subject.takes(r#"Debuff(changes: [Scale("hp", -40)], lasts: For(1, TurnEnd))"#).hp(),
        600
    );
    assert_eq!((subject.turns(1).hp(), subject.value("hp")), (600, 1_000));
}
