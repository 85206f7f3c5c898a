//! Content at the very edge of what loads can be played, proved and practised.

use std::sync::Arc;

use super::mutants::play;
use super::mutation::{Mutator, sweep, take_bounds};
use super::{folder, starter, text_of};
use crate::action::{Button, Fight, Input};
use crate::bots::proof::{demonstrate, lemmas};
use crate::campaign::Exercise;
use crate::combat::{Combatant, Facts, Forecast};
use crate::content::{Content, Document, Encounter, RULES_VERSION, Units};
use crate::lint::{load_folder, warnings};

/// Stages every attack of one phase, and fights it for two seconds. Returns the boss's last phase.
fn practise(content: &Arc<Content>, exercise: &Exercise) -> usize {
    let mut phase = exercise.phase;
    for attack in exercise.attacks(content).into_iter().map(Some).chain([None]) {
        if let Some(attack) = &attack {
            Fight::new(content, exercise.demonstration(attack, content).unwrap()).unwrap();
        }
        let setup = Exercise { attack, ..exercise.clone() }.setup(content, 1).unwrap();
        let mut fight = Fight::new(content, setup).unwrap();
        for tick in 0..120 {
            fight.step(Input::NONE.with(if tick % 8 < 4 { Button::Right } else { Button::Attack }));
        }
        phase = phase.max(fight.scene().the_boss().phase);
    }
    phase
}

fn only_fight(content: &Content) -> &Arc<Encounter> {
    content.fights.iter().next().unwrap()
}

/// The rules of the walk-through's golem, which has two phases, with an escort.
fn golem() -> Document {
    let content = load_folder(folder("tests/fixtures/walk-through")).unwrap();
    let mut fight = Encounter::clone(&content.fights[&"golem".into()]);
    fight.escort.push(("jarra".into(), Units(600)));
    let mut document = content.reached(&fight, &[], None);
    // It keeps the proof of a very long move short.
    document.tunings[0].action.time_limit = 400;
    document
}

fn loaded(document: &Document) -> Arc<Content> {
    Arc::new(Content::carried(&document.to_ron(), RULES_VERSION).unwrap())
}

/// Proves one lemma in every `step`, and plays the replay of each flaw. Returns the cases.
fn prove(content: &Arc<Content>, first: usize, step: usize) -> u64 {
    let lemmas = lemmas(only_fight(content), content);
    let findings = lemmas.iter().skip(first).step_by(step).map(|lemma| lemma.prove(content));
    let cases = findings.map(|finding| {
        finding.flaws.iter().for_each(|flaw| _ = flaw.replay(content).unwrap().verify().unwrap());
        finding.cases
    });
    cases.sum()
}

#[test]
fn no_phase_ends_in_the_practice_room_however_little_hp_the_boss_has() {
    for hp in ["-5", "0", "1", "2", "3"] {
        let mut files = folder("tests/fixtures/walk-through");
        let boss = text_of(&mut files, "bosses/");
        *boss = boss.replace("24000", hp);
        let content = Arc::new(load_folder(files).unwrap());
        for phase in 0..2 {
            let exercise = Exercise { phase, ..Exercise::new(&content.fights[&"golem".into()]) };
            assert_eq!(practise(&content, &exercise), phase, "{hp} HP");
        }
    }
}

#[test]
fn a_fight_at_the_edge_of_the_world_can_be_proved_and_practised() {
    let mut document = golem();
    let arena = &mut document.arenas[0];
    (arena.walls.0, arena.walls.1) = (Units(9_840), Units(10_000));
    (arena.hero_start, arena.boss_start) = (Units(9_860), Units(9_960));
    (arena.platforms, arena.blocks) = (Vec::new(), Vec::new());
    document.fights[0].escort[0].1 = Units(9_900);
    document.foes.iter_mut().for_each(|foe| foe.push_box.1 = Units(10_000));
    let content = loaded(&document);
    assert!(prove(&content, 2, 41) > 0);
    assert_eq!(practise(&content, &Exercise::new(only_fight(&content))), 0);
}

#[test]
fn the_proof_leaves_out_a_hero_who_cannot_enter() {
    let content = load_folder(starter()).unwrap();
    let mut document = content.reached(&content.fights[&"starter".into()], &[], None);
    let count = |content: &Arc<Content>| lemmas(only_fight(content), content).len();
    let for_one_hero = count(&loaded(&document));
    let mut other = document.heroes[0].clone();
    other.id = "other".into();
    document.heroes.push(other);
    assert_eq!(count(&loaded(&document)), 2 * for_one_hero);
    document.heroes[1].size.0 = Units(9_000);
    assert_eq!(count(&loaded(&document)), for_one_hero);
}

/// Pushes many numbers of `text` to their bounds, one at a time, and keeps each change that loads.
/// Each of the items that begin with `starts` is as likely to be hit as any other.
fn stretched(mut text: String, starts: &[&str], mutator: &mut Mutator) -> Arc<Content> {
    /// The bytes of an item in which numbers are changed.
    const REACH: usize = 900;
    let load = |text: &str| Content::carried(text, RULES_VERSION);
    for _ in 0..24 {
        let (mut next, start) = (text.clone(), text.find(mutator.pick(starts)).unwrap());
        let end = next.floor_char_boundary(start + mutator.pick(&[REACH / 3, REACH]));
        mutator.stretch(&mut next, start..end);
        let loaded = load(&next).or_else(|problems| {
            take_bounds(&mut next, "content.ron", &problems);
            load(&next)
        });
        if loaded.is_ok() {
            text = next;
        }
    }
    let content = Arc::new(load(&text).unwrap());
    warnings(&content);
    forecast_every_hit(&content);
    content
}

/// As `calc hit` does.
fn forecast_every_hit(content: &Arc<Content>) {
    let loadout = crate::content::written("(level: 100)");
    let units = content.units.iter().map(|unit| Combatant::alone(content, unit, &loadout, false));
    let units = Vec::from_iter(units);
    for damage in content.skills.iter().filter_map(|skill| skill.damage()) {
        for (attacker, defender) in units.iter().zip(units.iter().rev()) {
            let forecast = Forecast::of(attacker, defender, damage, &Facts::default());
            assert!((0..=forecast.most.damage).contains(&forecast.least.damage));
        }
    }
}

#[test]
fn a_fight_of_extreme_numbers_can_be_played_proved_and_practised() {
    const ITEMS: [&str; 14] = [
        "feel:(",
        "guard:(",
        "action:(ap_per_hit",
        "easy:(",
        "units:[",
        "(id:\"nadira\",name",
        "heroes:[",
        "foes:[",
        "phases:[",
        "(id:\"jarra\",unit",
        "(id:\"golem-geysers\"",
        "(id:\"golem-spark\"",
        "arenas:[",
        "fights:[",
    ];
    let text = golem().to_ron();
    sweep(12, move |mutator| {
        let content = stretched(text.clone(), &ITEMS, mutator);
        let fight = only_fight(&content);
        play(&content, &fight.id, mutator).verify().unwrap();
        let exercise = Exercise { phase: mutator.below(2), ..Exercise::new(fight) };
        assert_eq!(practise(&content, &exercise), exercise.phase);
        prove(&content, mutator.below(150), 150);
        let attack = mutator.pick(&exercise.attacks(&content));
        demonstrate(
            &Fight::new(&content, exercise.demonstration(&attack, &content).unwrap()).unwrap(),
        )
        .is_some()
    });
}

#[test]
fn a_battle_of_extreme_numbers_can_be_played() {
    const ITEMS: [&str; 9] = [
        "hits:(",
        "tactics:(",
        "units:[",
        "(id:\"nadira\",name",
        "jobs:[",
        "statuses:[(id",
        "grid:(range",
        "clock_limit",
        "troops:[",
    ];
    let content = Content::shipped();
    let text = content.reached_in_battle(content.battles_in_order()[0], &[]).to_ron();
    sweep(12, move |mutator| {
        let content = stretched(text.clone(), &ITEMS, mutator);
        play(&content, &content.battles_in_order()[0].id, mutator).verify().unwrap().won
    });
}
