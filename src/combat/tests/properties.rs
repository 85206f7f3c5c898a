//! What holds for any content and any order of events.

use proptest::array::{uniform3, uniform5};
use proptest::bool::weighted;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use strum::IntoEnumIterator;

use super::*;
use crate::base::{Deck, Dice, DiceStream, for_all};
use crate::content::{Measure, Timing};

const SKILLS: usize = 12;

/// Most often an end of the range.
fn number(least: i32, most: i32) -> impl Strategy<Value = i32> + Clone {
    prop_oneof![Just(1.clamp(least, most)), least..=most, Just(least), Just(most), Just(most)]
}

fn amount(attribute: Attribute) -> impl Strategy<Value = i32> {
    let most = match attribute.measure() {
        _ if attribute == Stat::Hp.into() => 9_999_999,
        Measure::Points => 99_999,
        Measure::Percent => 9_999,
        Measure::Chance => 100,
        Measure::Seconds => 60,
    };
    number(-most, most)
}

fn changes(among: Vec<Attribute>) -> impl Strategy<Value = String> {
    let change = select(among).prop_flat_map(|attribute| {
        prop_oneof![
            amount(attribute).prop_map(move |by| format!(r#"Add("{attribute}", {by}),"#)),
            number(-100, 1_000).prop_map(move |by| format!(r#"Scale("{attribute}", {by}),"#)),
        ]
    });
    vec(change, 4).prop_map(|changes| changes.concat())
}

fn lasts() -> impl Strategy<Value = String> {
    (1..=4, select(Vec::from_iter(Timing::iter())))
        .prop_map(|(count, timing)| format!("lasts: For({count}, {timing:?})"))
}

fn damage() -> impl Strategy<Value = String> {
    let (terms, formula) = (uniform5(number(-999, 999)), select(&["Scaling", "Adding", "Fixed"]));
    (terms, number(0, 99_999), number(0, 999), formula, weighted(0.17), weighted(0.05)).prop_map(
        |([hp, ap, fallen, level, element], power, weapon, formula, takes_ap, suicide)| {
            format!(
                "Damage(hp_term: {hp}, ap_term: {ap}, fallen_term: {fallen}, level_term: {level}, element_value: {element}, power: {power}, spread: 9999, weapon: (power: {weapon}), formula: {formula}, element: Fire, attack_type: Slash, takes_ap: {takes_ap}, suicide: {suicide})"
            )
        },
    )
}

/// Damage or a cure, then a status, then a buff or a debuff.
fn any_effects() -> impl Strategy<Value = String> {
    let cure = select(&["Heal(percent: 9999)", "Calm(amount: 99999)"]).prop_map(str::to_owned);
    let statuses = select(Vec::from_iter(Status::iter()));
    let status = (statuses, number(0, 9_999_999), lasts()).prop_map(|(status, fixed, lasts)| {
        let lasts = if status == Status::Stop { "lasts: For(4, Clock)" } else { &lasts };
        let strength = format!("(value: 10, secondary: 10, fixed: {fixed})");
        format!("Inflict(status: {status:?}, chance: 999, strength: {strength}, {lasts})")
    });
    let stats = changes(Stat::iter().map(Attribute::from).collect());
    let buff = (select(&["Buff", "Debuff"]), stats, lasts(), weighted(0.25)).prop_map(
        |(kind, changes, lasts, waits)| {
            format!("{kind}(changes: [{changes}], {lasts}, starts_next_turn: {waits})")
        },
    );
    (prop_oneof![1 => damage(), 2 => cure], status, buff)
        .prop_map(|(first, status, buff)| format!("{first}, {status}, {buff}"))
}

/// The lists of a document with two units and twelve skills, at the limits of what loads.
fn any_duel() -> impl Strategy<Value = String> {
    let entry = |name| amount(name).prop_map(move |value| format!(r#""{name}": {value},"#));
    let attributes = || Vec::from_iter(Attribute::all().map(entry));
    ([attributes(), attributes()], vec(any_effects(), SKILLS)).prop_map(|(units, skills)| {
        let units = String::from_iter(units.iter().zip(0..).map(|(attributes, id)| {
            let attributes = attributes.concat();
            format!(r#"(id: "{id}", name: "", element: Water, attributes: {{{attributes}}}),"#)
        }));
        let skills = String::from_iter(skills.iter().zip(0..).map(|(effects, id)| {
            let (hp, ap) = (id % 2 * 9_999_999, id % 3 / 2 * 9_999);
            format!(r#"(id: "{id}", name: "", cost: (hp: {hp}, ap: {ap}), effects: [{effects}]),"#)
        }));
        format!("units: [{units}], skills: [{skills}]")
    })
}

fn load_duel(lists: &str) -> ([Combatant; 2], Vec<Arc<Skill>>) {
    let content = Arc::new(Content::shipped_with(lists).unwrap());
    let fighter = |(id, level)| {
        enlist(&content, Unit::clone(&content.units[&Id::from(id)]), level, &[], id == "1")
    };
    let skill = |id: usize| Arc::clone(content.skills.get(&id.to_string()).unwrap());
    ([("0", "level: 1"), ("1", "level: 100")].map(fighter), (0..SKILLS).map(skill).collect())
}

fn exchange(
    attacker: &mut Combatant,
    defender: &mut Combatant,
    skill: &Arc<Skill>,
    dice: &mut Dice,
) {
    _ = attacker.begin_skill(skill);
    let [spread, luck, tier, shield] = [(); 4].map(|()| dice.roll());
    let draws = Draws { spread, luck, tier, shield };
    let facts = Facts {
        helpers: 255,
        fallen_allies: 255,
        weak_point: true,
        is_reaction: true,
        ..Facts::default()
    };
    let forecast = skill.damage().map(|damage| Forecast::of(attacker, defender, damage, &facts));
    let hit = resolve(attacker, defender, skill, &facts, draws, &mut || dice.roll());
    if let Some((forecast, (_, steps))) =
        forecast.zip(hit.damage).filter(|(forecast, (tier, _))| forecast.tier == *tier)
    {
        assert!((forecast.least.damage..=forecast.most.damage).contains(&steps.damage));
    }
    attacker.finish_skill(skill);
    attacker.earn_ap(4);
    attacker.advance_clock();
    attacker.turns(dice.below(2)).note_movement();
    if !defender.is_alive() {
        defender.revive(100);
    }
}

#[test]
fn at_the_limits_of_content_nothing_overflows_and_every_pool_stays_within_bounds() {
    let turns = vec((0..2usize, 0..SKILLS), 150);
    for_all(20, (any_duel(), turns, any::<u64>()), |(lists, turns, seed)| {
        let ((mut units, skills), mut dice) = (load_duel(&lists), Dice::new(seed, DiceStream::Bot));
        for (user, skill) in turns {
            let [attacker, defender] = units.get_disjoint_mut([user, 1 - user]).unwrap();
            exchange(attacker, defender, &skills[skill], &mut dice);
            for unit in &units {
                let pools = [
                    (unit.hp(), Stat::Hp),
                    (unit.ap(), Stat::Ap),
                    (unit.scare(), Stat::ScareLimit),
                ];
                for (now, most) in pools {
                    assert!((0..=unit.get(most)).contains(&now), "{most} {now}");
                }
            }
        }
    });
}

#[test]
fn every_timed_effect_expires() {
    for_all(10, any_duel(), |lists| {
        let mut target = unit("guts_rate=100 hp=9999999");
        for skill in &load_duel(&lists).1 {
            let timed = Skill { effects: skill.effects[1..].to_vec(), ..Skill::clone(skill) };
            target.hit_by(&unit(""), &timed, Facts::default(), POOR);
        }
        assert!(!target.conditions().is_empty() && !target.buffs().is_empty());
        target.override_attribute(Stat::GutsRate.into(), 10_000);
        for _ in 0..10 {
            target.turns(1).arm(&[Timing::SkillEnd, Timing::AttackEnd]);
            target.finish_skill(&effects("Damage(power: 1)"));
            target.takes_from(&unit("patk=99999"), "Damage(power: 99999)", 0);
            target.note_movement();
            target.advance_clock();
        }
        assert!(target.conditions().is_empty() && target.buffs().is_empty());
    });
}

#[test]
fn the_order_in_which_modifiers_arrive_does_not_matter_and_each_breakdown_adds_up() {
    let among =
        ["patk", "hp", "shield", "fire_resist"].map(|name| name.parse::<Attribute>().unwrap());
    let three = || uniform3(changes(among.into()));
    for_all(10, (three(), three()), |(gear, buffs)| {
        let piece = |(changes, id)| format!(r#"(id: "{id}", name: "", changes: [{changes}]),"#);
        let gear = String::from_iter(gear.iter().zip(0..).map(piece));
        let content = Arc::new(Content::shipped_with(&format!("gear: [{gear}]")).unwrap());
        let buffs = [0, 1, 2].map(|id| Skill {
            id: id.to_string().as_str().into(),
            ..skill(&format!("self_effects: [Buff(changes: [{}], lasts: Eternal)]", buffs[id]))
        });
        let in_order = |order: [usize; 3]| {
            let loadout = format!("level: 1, gear: {:?}", order.map(|id| id.to_string()));
            let mut unit = enlist(&content, blank("element: Wind", ""), &loadout, &[], false);
            order.iter().for_each(|&id| _ = unit.uses(&buffs[id]));
            among.map(|attribute| {
                assert_eq!(added_up(&unit.breakdown(attribute)), i64::from(unit.get(attribute)));
                unit.get(attribute)
            })
        };
        assert_eq!([[2, 1, 0], [1, 0, 2], [2, 0, 1]].map(in_order), [in_order([0, 1, 2]); 3]);
    });
}

/// The value that a reader would get from the listed terms, by the formula in the manual.
fn added_up(breakdown: &Breakdown) -> i64 {
    let sum = |layer| -> i64 {
        let terms = breakdown.terms.iter().filter(|term| term.layer == layer);
        let counted = terms.filter(|term| term.standing == Standing::Counts);
        counted.map(|term| i64::from(term.amount)).sum()
    };
    let percent = |layer| (100 + sum(layer)).max(0);
    let base = (sum(AttributeLayer::Base) * percent(AttributeLayer::JobScale) / 100
        + sum(AttributeLayer::BaseAdd))
        * percent(AttributeLayer::BaseScale)
        / 100;
    let (least, most) = breakdown.attribute.bounds().into_inner();
    ((base + sum(AttributeLayer::BuffAdd)) * percent(AttributeLayer::BuffScale) / 100)
        .clamp(least.into(), most.into())
}

#[test]
fn each_tier_and_shield_occur_at_the_displayed_rate_from_dice_and_from_decks() {
    const HITS: i32 = 100_000;
    let attacker = unit("crit=29 luck=40 magical_chance=4 lucky_chance=1.1 perfect_chance=0.5");
    let (defender, skill) = (unit("luck=16 shield=12.5"), effects("Damage(power: 0)"));
    let shown = Forecast::of(&attacker, &defender, skill.damage().unwrap(), &Facts::default());
    for cards in [1, 50] {
        let [mut tiers, mut shields] = [DiceStream::Tiers, DiceStream::Shield]
            .map(|stream| Deck::new(Dice::new(1, stream), cards));
        let (mut counts, mut defender) = ([0; 6], defender.clone());
        for _ in 0..HITS {
            let draws = Draws { tier: tiers.draw(), shield: shields.draw(), ..POOR };
            let hit = defender.hit_by(&attacker, &skill, Facts::default(), draws);
            counts[hit.damage.map_or(5, |(tier, _)| tier as usize)] += 1;
        }
        let totals = [HITS - counts[5]; 5].into_iter().chain([HITS]);
        for ((count, total), odds) in
            counts.into_iter().zip(totals).zip(shown.tier_odds.into_iter().chain([shown.shield]))
        {
            let expected = f64::from(total) * f64::from(odds.in_hundredths()) / 10_000.0;
            assert!(
                expected > 0.0 && (f64::from(count) - expected).abs() < 4.0 * expected.sqrt(),
                "{counts:?} {odds:?}"
            );
        }
    }
}
