//! Nothing is declared and then left unwired: changing any attribute or field of a hit
//! changes some outcome. `action::tests::wiring` does the same for statuses, timings and effects.

use strum::IntoEnumIterator;

use super::*;
use crate::content::{AttackType, Element};

/// Only a battle reads these, and `tactics::tests::wiring` pins each.
pub const GRID_ATTRIBUTES: [Stat; 7] = [
    Stat::Combo,
    Stat::Move,
    Stat::Jump,
    Stat::EffectRange,
    Stat::EffectScope,
    Stat::EffectHeight,
    Stat::CombinationRange,
];
/// The real-time fight reads these, and its own tests pin them: see `action::tests::barriers`.
const REAL_TIME_ONLY: [&str; 2] = ["barrier", "barrier_break"];

const BASE: &str = "ap=400 starting_ap=50 matk=100 agi=100 crit=100 luck=100 lucky_chance=1 avoid_rate=30 scare_limit=1";

/// Skills that between them ask every question that the engine can.
fn battery() -> Vec<Skill> {
    let hits = AttackType::iter()
        .filter(|&kind| kind != AttackType::Reaction)
        .map(|kind| format!("Damage(power: 50, attack_type: {kind:?})"));
    let statuses = Status::iter().map(|status| format!("Inflict(status: {status:?}, chance: 50)"));
    let others = [
        "Damage(power: 9999)",
        "Damage(power: 50, kind: Magical, weapon: (power: 10, stat: Matk))",
        r#"Buff(changes: [Scale("hp", -1)], lasts: For(1, TurnEnd), chance: 50)"#,
        r#"Debuff(changes: [Scale("hp", -1)], lasts: For(1, TurnEnd), chance: 50)"#,
    ];
    let all = hits.chain(statuses).chain(others.map(str::to_owned));
    all.map(|effect| skill(&format!("cost: (hp: 50, ap: 40), uses: 1, effects: [{effect}]")))
        .collect()
}

/// All that can be seen to happen when the two meet, leaving out the attributes themselves.
fn outcomes(attacker: &Combatant, defender: &Combatant, battery: &[Skill]) -> String {
    let facts = Facts {
        is_reaction: true,
        knockback: Some(crate::content::Decimal::whole(50)),
        ..Facts::default()
    };
    let mut seen = String::new();
    for (skill, percent) in
        battery.iter().flat_map(|skill| [10, 22, 40, 60].map(|percent| (skill, percent)))
    {
        let (mut attacker, mut defender, roll) =
            (attacker.clone(), defender.clone(), Chance::hundredths(percent * 100));
        let hit_percent = skill
            .damage()
            .map(|damage| Forecast::of(&attacker, &defender, damage, &facts).hit_percent);
        attacker.uses(skill).earn_ap(1);
        let draws = Draws { spread: roll, luck: roll, tier: roll, shield: roll };
        let hit = resolve(&attacker, &mut defender, skill, &facts, draws, &mut || roll);
        (0..9).for_each(|_| attacker.advance_clock());
        let attacker = (
            attacker.hp(),
            attacker.ap(),
            attacker.refusal(skill),
            attacker.readiness(),
            attacker.cast_time(100),
        );
        let later = (
            defender.turns(1).buffs().len(),
            defender.turns(4).hp(),
            defender.ap(),
            defender.take_notes(),
        );
        seen += &format!("{:?}", (hit_percent, hit.hp_lost, hit.knocks_back, attacker, later));
    }
    seen
}

#[test]
fn every_attribute_changes_an_outcome_but_those_that_need_a_grid() {
    let battery = battery();
    let is_wired = |attribute: Attribute| {
        let element = match attribute {
            Attribute::ElementAssist(element) | Attribute::ElementResist(element) => element,
            _ => Element::Fire,
        };
        let fields = format!("element: {element:?}");
        let change = match attribute {
            Attribute::Stat(Stat::ChargeTimeRate) => -25,
            Attribute::Stat(Stat::Hp | Stat::Ap | Stat::StartingAp) => 99,
            _ => 25,
        };
        let (plain, changed) =
            (unit_with(&fields, BASE), unit_with(&fields, &format!("{BASE} {attribute}={change}")));
        let control = outcomes(&plain, &plain, &battery);
        outcomes(&changed, &plain, &battery) != control
            || outcomes(&plain, &changed, &battery) != control
    };
    let mut unwired: Vec<_> =
        Attribute::all().filter(|&attribute| !is_wired(attribute)).map(String::from).collect();
    unwired.retain(|name| !REAL_TIME_ONLY.contains(&&**name));
    assert_eq!(unwired, GRID_ATTRIBUTES.map(|stat| stat.to_string()));
}

#[test]
fn every_field_of_a_hit_changes_an_outcome() {
    let changes = [
        ("power", "9"),
        ("formula", "Adding"),
        ("kind", "Magical"),
        ("attack_type", "Slash"),
        ("weapon", "(power: 3)"),
        ("element", "Wind"),
        ("element_value", "9"),
        ("ignore_defense", "-50"),
        ("flank_defense", "(0, -50)"),
        ("spread", "50"),
        ("hp_term", "9"),
        ("ap_term", "9"),
        ("fallen_term", "9"),
        ("level_term", "9"),
        ("killer", r#"["beast"]"#),
        ("uses_height", "true"),
        ("takes_ap", "true"),
        ("suicide", "true"),
    ];
    let written = serde_json::to_value(crate::content::Damage::default()).unwrap();
    assert_eq!(
        written.as_object().unwrap().len(),
        changes.len(),
        "a field of `Damage` is missing here"
    );

    let defender = blank(r#"element: Fire, kind: "beast""#, "pdef=20 slash_resist=20");
    let (attacker, defender) =
        (unit(BASE), enlist(&Content::shipped(), defender, "level: 5", &[], false));
    let facts =
        Facts { flank: Flank::Back, height: Height::Above, fallen_allies: 1, ..Facts::default() };
    let most = |change: (&str, &str)| {
        let fields =
            std::collections::BTreeMap::from([("power", "100"), ("element", "Water"), change]);
        let fields: Vec<_> =
            fields.iter().map(|(name, value)| format!("{name}: {value}")).collect();
        forecast(&attacker, &defender, &fields.join(","), facts).most.damage
    };
    for change in changes {
        assert_ne!(most(change), most(("power", "100")), "{change:?}");
    }
}
