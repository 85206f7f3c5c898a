//! `calc`, with every expected number worked by hand.

use serde_json::{Value, json};

use crate::program::run;

const PLAIN: &str = "calc hit --attacker dummy --defender dummy --skill strike";

/// `settings` are split at spaces, and each one with `=` gets its `--set`.
fn call(settings: &str) -> String {
    let words = settings
        .split_whitespace()
        .map(|word| if word.contains('=') { format!(" --set {word}") } else { format!(" {word}") });
    PLAIN.to_owned() + &words.collect::<String>()
}

fn hit(settings: &str) -> Value {
    run(&format!("{} --json", call(settings))).json()
}

#[test]
fn a_hit_shows_each_step() {
    let report = hit(
        "attacker.patk=200 skill.weapon=13 skill.power=140 attacker.slash_attack=30 defender.pdef=100 skill.ignore_defense=-5 defender.slash_resist=20",
    );
    let step = |name: &str| {
        report["steps"].as_array().unwrap().iter().find(|step| step["name"] == name).unwrap()["min"]
            .clone()
    };
    assert_eq!(
        ["attack_base", "skill_damage", "attack", "power", "damage"].map(step),
        [260, 364, 473, 378, 302]
    );
    assert_eq!(
        ["min", "max", "hit_percent", "critical_percent"].map(|field| report[field].clone()),
        [302, 302, 96, 0]
    );
}

#[test]
fn each_option_and_kind_of_key_reaches_the_rules() {
    let cases = [
        ("--tier critical", 200),
        ("--tier perfect attacker.luck=50", 1_100),
        ("--helpers 2", 200),
        ("--height above skill.uses_height=true defender.pdef=40", 67),
        ("--facing back skill.back_defense=-100 defender.pdef=40", 100),
        ("attacker.element=fire attacker.fire_assist=10 defender.element=wind", 135),
        (
            "defender.element=fire defender.water_resist=5 skill.element=water skill.element_value=15",
            110,
        ),
        ("attacker.hp=200 attacker.current_hp=50 skill.hp_term=100", 125),
        ("defender.kind=beast skill.killer=beast", 150),
        ("defender.scare_limit=3 defender.scare=3", 200),
        ("skill.takes_ap=true", 20),
    ];
    for (settings, most) in cases {
        assert_eq!(hit(&format!("attacker.patk=100 {settings}"))["max"], most, "{settings}");
    }
    assert_eq!(hit("--facing side defender.avoid_rate=40")["hit_percent"], 81);
    assert_eq!(
        hit("attacker.crit=100 defender.luck=36 attacker.critical_rate=2")["critical_percent"],
        19
    );
}

#[test]
fn a_shipped_unit_comes_as_it_is_first_met() {
    // PATK 76 with a weapon of 13 is 98; fire resists wind by 25; PDEF is 14; LUCK 40 adds up to 8%.
    let report = run("calc hit --attacker nadira --defender tannur --skill slash-1 --json").json();
    assert_eq!([&report["min"], &report["max"]], [59, 63]);
}

#[test]
fn turns_casts_and_growth_follow_the_clock_and_the_curve() {
    let turns = |call: &str| run(&format!("calc turns {call} --json")).json()["turns"].take();
    let expected = |pairs: &[(u32, u32)]| {
        Value::from_iter(pairs.iter().map(|(unit, clock)| json!({ "unit": unit, "clock": clock })))
    };
    assert_eq!(
        turns("--agi 100,150 --count 5"),
        expected(&[(1, 7), (0, 10), (1, 14), (0, 20), (1, 20)])
    );
    assert_eq!(turns("--agi 100 --count 2 --cost 60"), expected(&[(0, 10), (0, 16)]));
    assert_eq!(turns("--agi 0").as_array().unwrap().len(), 20);
    assert_eq!(run("calc cast --speed 250 --rate -40 --json").json(), json!({ "clock": 3 }));
    assert_eq!(
        run("calc growth --first 50 --last 230 --level 50 --json").json(),
        json!({ "value": 139 })
    );
}

#[test]
fn a_mistyped_key_gets_a_suggestion_and_a_bad_value_is_refused_by_name() {
    let refusals = [
        (call("attacker.ptak=1"), "did you mean `attacker.patk`?"),
        (call("defendr.slash_resit=1"), "did you mean `defender.slash_resist`?"),
        (call("skill.powr=1"), "did you mean `skill.power`?"),
        (call("patk=1"), "did you mean `attacker.patk`?"),
        (call("attacker.patk=-1"), "attacker.patk: -1 is out of range: it must be from 0 to 99999"),
        (call("attacker.patk=1.5"), "attacker.patk: `patk` must be a whole number"),
        (call("attacker.patk=1e99"), "attacker.patk: "),
        (call("attacker.patk=lots"), "attacker.patk: `lots` is not a number"),
        (call("attacker.element=fier"), "did you mean `fire`?"),
        (call("skill.ignore_defense=-101"), "skill.ignore_defense: -101 is out of range"),
        (call("skill.power=99999999999"), "skill.power: 99999999999 is out of range"),
        (call("--tier magic"), "did you mean `magical`?"),
        (call("--helpers -1"), "--helpers"),
        (PLAIN.replace("strike", "roar"), "`roar` deals no damage"),
        (PLAIN.replacen("dummy", "dumy", 1), "did you mean `dummy`?"),
        ("calc turns --agi 5,-5".to_owned(), "--agi"),
        ("calc cast --speed 0".to_owned(), "--speed"),
        ("calc growth --first 1 --last 2 --level 101".to_owned(), "--level"),
    ];
    for (call, cause) in refusals {
        let refused = run(&call);
        assert!(refused.code == 2 && refused.err.contains(cause), "{call}: {}", refused.err);
    }
}
