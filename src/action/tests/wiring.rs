//! Every status, timing and effect changes a real fight. `combat::tests::wiring` does the attributes.

use strum::IntoEnumIterator;

use super::Button::*;
use super::*;
use crate::content::{Effect, Faculty, Stat, Status, Timing};

/// All that can be seen of one busy round, apart from the statuses and buffs themselves.
fn round(mut bench: Bench, on_hero: &str) -> Vec<String> {
    let hero = bench.hero().fighter;
    hero.combatant.override_attribute(Stat::GutsRate.into(), 10_000);
    hero.combatant.start_from(120, 4, 8);
    affect(hero, on_hero);
    let mut seen = Vec::new();
    let mut note = |bench: &mut Bench| {
        let (scene, mut happened) = (bench.scene(), bench.take());
        happened.retain(|name| !name.starts_with("Freed"));
        let (hero, boss) = (&scene.hero.fighter, &scene.the_boss().fighter);
        seen.push(format!(
            "{:?}",
            (happened, hero.feet, hero.combatant.hp(), hero.combatant.ap(), boss.combatant.hp())
        ));
    };
    let presses: [&[Button]; _] =
        [&[Attack], &[Skill], &[Left], &[Right], &[Jump], &[Guard], &[Attack]];
    for _ in 0..2 {
        for held in presses {
            note(bench.hold(held, 30).wait(20));
        }
        note(bench.boss_starts("poke").press(&[Guard]).wait(80));
        note(bench.boss_starts("poke").wait(80));
        note(bench.hero_starts_if_able("tap").wait(80));
        affect(
            bench.hero().fighter,
            r#"Heal(percent: 10, of: MaxHp), Buff(changes: [Add("patk", 20)], lasts: Eternal), Debuff(changes: [Add("patk", -5)], lasts: Eternal)"#,
        );
        note(&mut bench);
        note(bench.boss_starts("crush").wait(80));
    }
    note(bench.hero_starts_if_able("tap").wait(9));
    seen
}

impl Bench {
    fn hero_starts_if_able(&mut self, skill: &str) -> &mut Self {
        let (skill, tuning) = (&CONTENT.skills[&skill.into()], &CONTENT.tuning().action);
        _ = self.hero().fighter.perform(skill, MoveRole::Skill, false, tuning);
        self
    }
}

fn with(on_hero: &str) -> Vec<String> {
    round(Bench::new(), on_hero)
}

#[test]
fn every_status_changes_a_fight() {
    for status in Status::iter() {
        let effect = format!("Inflict(status: {status:?}, lasts: For(9, ActionStart)),");
        let differs = match status {
            Status::GoodSleep => {
                with(&format!("{effect} Inflict(status: Sleep)")) != with("Inflict(status: Sleep)")
            }
            // On a hero it changes only the picture.
            Status::Blind => bosss_path(&effect) != bosss_path(""),
            Status::DeathSentence => with("Inflict(status: DeathSentence)") != with(""),
            _ => with(&effect) != with(""),
        };
        assert!(differs, "{status}");
    }
}

fn bosss_path(on_boss: &str) -> Vec<Point> {
    let mut bench = Bench::invulnerable().at(100, 0).with_boss_at(650);
    affect(bench.boss().fighter, &on_boss.replace("For(9, ActionStart)", "Eternal"));
    (0..3_000).map(|_| (bench.fight.step(Input::NONE), bench.boss().body.feet).1).collect()
}

#[test]
fn every_timing_runs_out_in_a_fight() {
    let lasting = |lasts: &str| with(&format!(r#"Inflict(status: Quicken, lasts: {lasts})"#));
    for timing in Timing::iter() {
        assert_ne!(lasting(&format!("For(1, {timing:?})")), lasting("Eternal"), "{timing:?}");
    }
}

#[test]
fn every_effect_changes_a_fight() {
    let poison = "Inflict(status: Poison),";
    let effects = [
        "Heal(percent: 50)",
        "Inflict(status: Slow)",
        "Cure(statuses: [Poison])",
        r#"Buff(changes: [Add("patk", 9)], lasts: Eternal)"#,
        r#"Debuff(changes: [Add("patk", -9)], lasts: Eternal)"#,
        "Calm(amount: 8)",
        "Burn(percent: 8)",
    ];
    let mut kinds = [false; 8];
    kinds[0] = true; // Every round deals damage.
    for effect in effects {
        assert_ne!(with(&format!("{poison} {effect}")), with(poison), "{effect}");
        // A new kind of effect does not compile until it has a place here.
        kinds[match skill(&format!("effects: [{effect}]")).effects[0] {
            Effect::Damage(_) => 0,
            Effect::Heal(_) => 1,
            Effect::Inflict(_) => 2,
            Effect::Cure { .. } => 3,
            Effect::Buff(_) => 4,
            Effect::Debuff(_) => 5,
            Effect::Calm { .. } => 6,
            Effect::Burn { .. } => 7,
        }] = true;
    }
    assert_eq!(kinds, [true; 8]);
}

#[test]
fn disabling_any_faculty_changes_a_fight_but_those_that_need_a_grid() {
    let disabling = |faculty: &str| {
        let rule = format!(
            r#"statuses: [(id: "blind", name: "", text: "", lasts: Eternal, disables: [{faculty}])], {PROPS}"#
        );
        let content = Arc::new(Content::shipped_with(&rule).unwrap());
        let fight = Fight::new(&content, Bench::new().fight.rules().setup.clone()).unwrap();
        round(
            Bench { fight, happened: Vec::new() }.at(300, 0).with_boss_at(400),
            "Inflict(status: Blind)",
        )
    };
    let control = disabling("");
    // Dodges are the forecast's: see `nobody_dodges_a_team_attack_or_while_asleep`.
    let unwired = Faculty::iter().filter(|&faculty| {
        faculty != Faculty::Dodges && disabling(&format!("{faculty:?}")) == control
    });
    assert_eq!(Vec::from_iter(unwired), Faculty::OF_THE_GRID);
}
