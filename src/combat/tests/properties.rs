//! What holds for any content and any order of events. Each test is seeded.

use strum::IntoEnumIterator;

use super::*;
use crate::base::{Deck, Dice, DiceStream, seeds};
use crate::content::{Measure, Timing};

struct Chaos(Dice);

impl Chaos {
    fn new(seed: u64) -> Self {
        Self(Dice::new(seed, DiceStream::Bot))
    }

    fn one_of<T>(&mut self, items: impl IntoIterator<Item = T>) -> T {
        let mut items = Vec::from_iter(items);
        items.swap_remove(self.0.below(items.len() as u32) as usize)
    }

    /// Most often an end of the range.
    fn number(&mut self, least: i32, most: i32) -> i32 {
        let inside = least + self.0.below((most - least + 1) as u32) as i32;
        self.one_of([least, most, most, inside, 1.clamp(least, most)])
    }

    fn amount(&mut self, attribute: Attribute) -> i32 {
        let most = match attribute.measure() {
            _ if attribute == Stat::Hp.into() => 9_999_999,
            Measure::Points => 99_999,
            Measure::Percent => 9_999,
            Measure::Chance => 100,
            Measure::Seconds => 60,
        };
        self.number(-most, most)
    }

    fn changes(&mut self, among: &[Attribute]) -> String {
        let mut change = |_| match (self.one_of(among.to_vec()), self.0.below(2)) {
            (attribute, 0) => format!(r#"Add("{attribute}", {}),"#, self.amount(attribute)),
            (attribute, _) => format!(r#"Scale("{attribute}", {}),"#, self.number(-100, 1_000)),
        };
        (0..4).map(&mut change).collect()
    }

    fn lasts(&mut self) -> String {
        format!("lasts: For({}, {:?})", self.0.between(1, 4), self.one_of(Timing::iter()))
    }

    fn effects(&mut self) -> String {
        let mut term = |name: &str| format!("{name}: {},", self.number(-999, 999));
        let terms = ["hp_term", "ap_term", "fallen_term", "level_term", "element_value"]
            .map(&mut term)
            .concat();
        let damage = format!(
            "Damage({terms} power: {}, spread: 9999, weapon: (power: {}), formula: {}, element: Fire, attack_type: Slash, takes_ap: {}, suicide: {})",
            self.number(0, 99_999),
            self.number(0, 999),
            self.one_of(["Scaling", "Adding", "Fixed"]),
            self.0.below(6) == 0,
            self.0.below(20) == 0,
        );
        let (status, stats) =
            (self.one_of(Status::iter()), Vec::from_iter(Stat::iter().map(Attribute::from)));
        let lasts =
            if status == Status::Stop { "lasts: For(4, Clock)".to_owned() } else { self.lasts() };
        let strength =
            format!("strength: (value: 10, secondary: 10, fixed: {})", self.number(0, 9_999_999));
        format!(
            "{}, Inflict(status: {status:?}, chance: 999, {strength}, {lasts}), {}(changes: [{}], {}, starts_next_turn: {})",
            self.one_of([&*damage, "Heal(percent: 9999)", "Calm(amount: 99999)"]),
            self.one_of(["Buff", "Debuff"]),
            self.changes(&stats),
            self.lasts(),
            self.0.below(4) == 0,
        )
    }

    /// Two units and twelve skills at the limits of what loads.
    fn duel(&mut self) -> ([Combatant; 2], Vec<Arc<Skill>>) {
        let mut unit = |id| {
            let attributes: String =
                Attribute::all().map(|it| format!(r#""{it}": {},"#, self.amount(it))).collect();
            format!(r#"(id: "{id}", name: "", element: Water, attributes: {{{attributes}}}),"#)
        };
        let units = [0, 1].map(&mut unit).concat();
        let skill = |id| {
            format!(
                r#"(id: "{id}", name: "", cost: (hp: {}, ap: {}), effects: [{}]),"#,
                id % 2 * 9_999_999,
                id % 3 / 2 * 9_999,
                self.effects()
            )
        };
        let skills: String = (0..12).map(skill).collect();
        let content = Arc::new(
            Content::shipped_with(&format!("units: [{units}], skills: [{skills}]")).unwrap(),
        );
        let fighter = |(id, level)| {
            enlist(&content, Unit::clone(&content.units[&Id::from(id)]), level, &[], id == "1")
        };
        (
            [("0", "level: 1"), ("1", "level: 100")].map(fighter),
            (0..12)
                .map(|id| Arc::clone(&content.skills[&id.to_string().as_str().into()]))
                .collect(),
        )
    }

    fn happen(&mut self, [a, b]: &mut [Combatant; 2], skills: &[Arc<Skill>]) {
        let (attacker, defender) = if self.0.below(2) == 0 { (a, b) } else { (b, a) };
        let (skill, dice) = (self.one_of(skills), &mut self.0);
        _ = attacker.begin_skill(skill);
        let draws = Draws {
            spread: dice.roll(),
            luck: dice.roll(),
            tier: dice.roll(),
            shield: dice.roll(),
        };
        let facts = Facts {
            helpers: 255,
            fallen_allies: 255,
            weak_point: true,
            is_reaction: true,
            ..Facts::default()
        };
        let forecast =
            skill.damage().map(|damage| Forecast::of(attacker, defender, damage, &facts));
        let hit = resolve(attacker, defender, skill, &facts, draws, &mut || dice.roll());
        if let Some((forecast, (_, steps))) =
            forecast.zip(hit.damage).filter(|(it, (tier, _))| it.tier == *tier)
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
}

#[test]
fn at_the_limits_of_content_nothing_overflows_and_every_pool_stays_within_bounds() {
    for seed in seeds(20) {
        let mut chaos = Chaos::new(seed);
        let (mut units, skills) = chaos.duel();
        for _ in 0..150 {
            chaos.happen(&mut units, &skills);
            for it in &units {
                for (now, most) in
                    [(it.hp(), Stat::Hp), (it.ap(), Stat::Ap), (it.scare(), Stat::ScareLimit)]
                {
                    assert!((0..=it.get(most)).contains(&now), "seed {seed}: {most} {now}");
                }
            }
        }
    }
}

#[test]
fn every_timed_effect_expires() {
    for seed in seeds(10) {
        let mut chaos = Chaos::new(seed);
        let (_, skills) = chaos.duel();
        let mut it = unit("guts_rate=100 hp=9999999");
        for skill in &skills {
            resolve(
                &unit(""),
                &mut it,
                &Skill { effects: skill.effects[1..].to_vec(), ..Skill::clone(skill) },
                &Facts::default(),
                POOR,
                &mut || Chance::NEVER,
            );
        }
        assert!(!it.conditions().is_empty() && !it.buffs().is_empty());
        it.override_attribute(Stat::GutsRate.into(), 10_000);
        for _ in 0..10 {
            it.turns(1).arm(&[Timing::SkillEnd, Timing::AttackEnd]);
            it.finish_skill(&effects("Damage(power: 1)"));
            it.takes_from(&unit("patk=99999"), "Damage(power: 99999)", 0);
            it.note_movement();
            it.advance_clock();
        }
        assert!(it.conditions().is_empty() && it.buffs().is_empty(), "seed {seed}");
    }
}

#[test]
fn the_order_in_which_modifiers_arrive_does_not_matter_and_each_breakdown_adds_up() {
    let among =
        ["patk", "hp", "shield", "fire_resist"].map(|name| name.parse::<Attribute>().unwrap());
    for seed in seeds(10) {
        let mut chaos = Chaos::new(seed);
        let gear: String = (0..3)
            .map(|id| format!(r#"(id: "{id}", name: "", changes: [{}]),"#, chaos.changes(&among)))
            .collect();
        let content = Arc::new(Content::shipped_with(&format!("gear: [{gear}]")).unwrap());
        let buffs = [0, 1, 2].map(|id| Skill {
            id: format!("{id}").as_str().into(),
            ..skill(&format!(
                "self_effects: [Buff(changes: [{}], lasts: Eternal)]",
                chaos.changes(&among)
            ))
        });
        let in_order = |order: [usize; 3]| {
            let loadout = format!("level: 1, gear: {:?}", order.map(|id| id.to_string()));
            let mut it = enlist(&content, blank("element: Wind", ""), &loadout, &[], false);
            order.iter().for_each(|&id| _ = it.uses(&buffs[id]));
            among.map(|attribute| {
                assert_eq!(
                    added_up(&it.breakdown(attribute)),
                    i64::from(it.get(attribute)),
                    "seed {seed}"
                );
                it.get(attribute)
            })
        };
        assert_eq!(
            [[2, 1, 0], [1, 0, 2], [2, 0, 1]].map(in_order),
            [in_order([0, 1, 2]); 3],
            "seed {seed}"
        );
    }
}

/// The value that a reader would get from the listed terms, by the formula in the manual.
fn added_up(breakdown: &Breakdown) -> i64 {
    let sum = |layer| -> i64 {
        let counted = breakdown
            .terms
            .iter()
            .filter(|it| it.layer == layer && it.standing == Standing::Counts);
        counted.map(|it| i64::from(it.amount)).sum()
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
        let [mut tiers, mut shields] =
            [DiceStream::Tiers, DiceStream::Shield].map(|it| Deck::new(Dice::new(1, it), cards));
        let (mut counts, mut defender) = ([0; 6], defender.clone());
        for _ in 0..HITS {
            let draws = Draws { tier: tiers.draw(), shield: shields.draw(), ..POOR };
            let hit =
                resolve(&attacker, &mut defender, &skill, &Facts::default(), draws, &mut || {
                    Chance::NEVER
                });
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
