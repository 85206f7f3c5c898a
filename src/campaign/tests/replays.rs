//! Whose runs are bests and ghosts, and which are kept.

use std::rc::Rc;

use super::window::{Machine, rebalanced, released, seeded};
use super::*;
use crate::bots::{Bot, play_watched};
use crate::replay::{Listing, ReplayEntry, Run};

const TANNUR: &str = "assets/bosses/tannur.ron";

fn trial() -> Mission {
    Mission::Trial("tannur".into())
}

fn lose(window: &mut Playthrough, times: u64) {
    (0..times).for_each(|seed| _ = window.fight(Occasion::Mission(trial()), BotName::Idle, seed));
}

fn totals<'a>(entries: impl Iterator<Item = &'a ReplayEntry>) -> Vec<u32> {
    entries.map(|entry| entry.label.outcome.total).collect()
}

fn total(ending: &AttemptResult) -> u32 {
    ending.viewing.label.outcome.total
}

/// The seeds of two of `expert`'s wins, the lower score first.
fn worse_and_better() -> [u64; 2] {
    let (mut seeds, mut window) = ([1, 2], Machine::default().window(1));
    seeds.sort_by_cached_key(|&seed| total(&window.win(trial(), seed)));
    seeds
}

#[test]
fn a_friends_better_run_is_listed_apart_and_is_never_the_best_or_the_ghost() {
    let ([worse, better], machine, friends) =
        (worse_and_better(), Machine::default(), Machine::default());
    friends.clock.set(777_000);
    let (mut window, theirs) = (machine.window(1), friends.window(1).win(trial(), better));
    let mine = total(&window.win(trial(), worse));
    let opened = window.view_file(&theirs.viewing.bytes).unwrap();
    // Even under the name that the game gives its own.
    machine.put("replays/run-000099.replay", &friends.window(1).win(trial(), better).viewing.bytes);
    lose(&mut window, 21);

    let library = window.library();
    assert!(mine < total(&theirs) && !opened.is_own);
    assert_eq!(totals(library.bests()), [mine]);
    assert_eq!(totals(library.listed(Listing::Opened)), [total(&theirs); 2]);
    assert!(
        library.recent().all(|entry| entry.label.played_at().is_some() && !entry.label.outcome.won)
    );
    let ghost =
        window.start(Occasion::Mission(trial()), &StartOptions { wants_ghost: true, ..seeded(1) });
    assert_eq!(ghost.unwrap().ghost.unwrap().recording.fight().outcome().unwrap().total, mine);

    // Her party is not the player's, so a race in it sets no record either.
    let race = Occasion::Race(Rc::new(opened));
    assert!(!window.start(race.clone(), &seeded(1)).unwrap().ghost.unwrap().is_best);
    assert_eq!(total(window.fight(race, BotName::Expert, 1).ending().unwrap()), total(&theirs));
    for entry in Vec::from_iter(window.library().listed(Listing::Opened).cloned()) {
        window.delete_replay(&entry).unwrap();
    }
    let library = window.library();
    assert_eq!((totals(library.bests()), library.listed(Listing::Opened).count()), (vec![mine], 0));
}

#[test]
fn the_latest_twenty_and_the_best_are_kept_across_windows_and_nothing_else_is_touched() {
    let machine = Machine::default();
    machine.put("replays/run-000001.replay", b"damaged");
    let (mut first, mut second) = (machine.window(1), machine.window(1));
    lose(&mut second, 1);
    let best = total(&first.win(trial(), 1));
    let lost = first.fight(Occasion::Mission(trial()), BotName::Idle, 99);
    let saved = first.save_replay(&lost.ending().unwrap().viewing).unwrap();
    lose(&mut second, 25);
    let library = first.library();
    assert_eq!(
        Vec::from_iter(library.recent().map(|entry| entry.label.outcome.seed)),
        Vec::from_iter((5..25).rev())
    );
    assert_eq!(totals(library.bests()), [best]);
    assert!(saved.ends_with(&library.listed(Listing::Saved).next().unwrap().name));
    assert_eq!(
        Vec::from_iter(library.troubles().map(ToString::to_string)),
        ["run-000001.replay: this is not a Flashguard replay."]
    );
    assert_eq!(
        machine.store.borrow().files.keys().filter(|name| name.ends_with(".replay")).count(),
        23
    );
}

#[test]
fn the_best_of_two_is_compared_with_the_other_and_only_it_has_the_best_ghost() {
    let ([worse, better], mut window) =
        (worse_and_better(), Machine::default().open(&Content::shipped()));
    let (first, second) = (window.win(trial(), worse), window.win(trial(), better));
    assert_eq!([first.gains.is_new_best, second.gains.is_new_best], [false, true]);
    lose(&mut window, 1);
    let entries = Vec::from_iter(window.library().recent().cloned());
    let seen = entries.iter().map(|entry| {
        let viewing = window.view(entry).unwrap();
        let rival = viewing.rival.as_ref().map(|rival| (rival.outcome.total, rival.is_record));
        let race = window.start(Occasion::Race(Rc::new(viewing)), &seeded(1)).unwrap();
        (rival.unwrap(), race.ghost.unwrap().is_best)
    });
    let (low, high) = (total(&first), total(&second));
    assert_eq!(
        Vec::from_iter(seen),
        [((high, true), false), ((low, false), true), ((high, true), false)]
    );
}

#[test]
fn the_first_releases_runs_are_still_records_under_its_rules_whatever_a_boss_is_called() {
    let machine = Machine::with_released(&[
        "replays/run-000001.replay",
        "replays/run-000002.replay",
        "replays/run-000003.replay",
    ]);
    let renamed = Content::flat().units[&"tannur".into()].as_ref().clone();
    let units = vec![crate::content::Unit { title: "the Other".into(), ..renamed }];
    let renamed = crate::content::Document { units, ..Default::default() }.to_ron();
    let renamed = Content::flat_with(&renamed[renamed.find("units").unwrap()..renamed.len() - 1]);
    for content in [Content::flat(), renamed.unwrap().into()] {
        let mut window = machine.open(&content);
        let bests = Vec::from_iter(window.library().bests().cloned());
        assert_eq!(bests.len(), 3);
        for best in &bests {
            assert_eq!(best.has_other_rules, &*best.label.fight == "yard-drill");
            assert!(window.view(best).unwrap().is_own);
        }
    }
}

#[test]
fn the_best_under_each_earlier_set_of_rules_stays_for_good_marked_and_watchable() {
    let ([worse, better], machine) = (worse_and_better(), Machine::with_released(&["slot-1.json"]));
    let mut window = machine.window(1);
    let mut earlier = vec![total(&window.win(trial(), worse)), total(&window.win(trial(), better))];
    // Other gear under the same rules has no best of its own.
    assert!(window.choose(
        &"nadira".into(),
        &Ware::Talisman("stoic-bead".into()),
        Offer::Buy(Price::Coins(100))
    ));
    earlier.push(total(&window.win(story("tannur"), worse)));
    let mut expected = vec![earlier.into_iter().max().unwrap()];
    let with_longer_rest =
        |hundreds: u32| rebalanced(TANNUR, "recovery: ", &format!("recovery: {hundreds}"));
    expected.insert(0, total(&machine.open(&with_longer_rest(1)).win(trial(), 1)));

    let mut latest = machine.open(&with_longer_rest(2));
    lose(&mut latest, 21);
    let bests = Vec::from_iter(latest.library().bests().cloned());
    assert_eq!(totals(bests.iter()), expected);
    assert!(
        bests.iter().all(|best| best.has_other_rules && latest.view(best).unwrap().has_other_rules)
    );
}

#[test]
fn neither_practice_nor_a_bot_nor_a_forged_score_sets_a_record() {
    let machine = Machine::default();
    let mut window = machine.open(&Content::shipped());
    let bots = window.view_file(&released("replays/tannur-expert.replay")).unwrap();
    let taken_over =
        crate::replay::Run::Fight(Box::new(bots.recording_to_race().unwrap().taken_over(600)));
    let practice = window.fight(Occasion::TakeOver(Rc::new(taken_over)), BotName::Expert, 1);
    assert!(practice.ending().unwrap().viewing.label.outcome.won);
    let mut forged = serde_json::to_value(bots.run.replay().unwrap()).unwrap();
    forged["outcome"]["total"] = 10_001.into();
    forged["author"] =
        serde_json::to_value(&practice.ending().unwrap().viewing.label.author).unwrap();
    let forged = crate::replay::Replay::Fight(serde_json::from_value(forged).unwrap());
    machine.put("replays/forged.replay", &forged.to_bytes());
    let library = window.library();
    assert!(
        library.bests().count() == 0
            && library.troubles().next().unwrap().to_string().ends_with("the results differ.")
    );
}

#[test]
fn a_win_by_two_has_records_of_its_own() {
    let machine = Machine::with_released(&["slot-1.json"]);
    let mut window = machine.window(1);
    let alone = total(&window.win(trial(), 1));
    let before = machine.stored(1).record(&trial());
    let options = StartOptions { partner: Some(Default::default()), ..seeded(1) };
    let Start { run, mut attempt, .. } =
        window.start(Occasion::Mission(trial()), &options).unwrap();
    let Run::Fight(start) = run else { panic!("it is a battle") };
    let bot = |player| Bot::guided(BotName::Expert, (player, start.fight()), &Default::default());
    let played = play_watched((bot(0), Some(bot(1))), start.fight().clone(), |_| {});
    window.follow_fight(&mut attempt, &played);

    let together = total(attempt.ending().unwrap());
    assert!(together > 0 && machine.stored(1).record(&trial()) == before);
    assert!(machine.stored(1).all_records()[2].trials.contains_key("tannur"));
    let mut bests = Vec::from_iter(
        window.library().bests().map(|best| (best.label.is_coop, best.label.outcome.total)),
    );
    bests.sort_unstable();
    assert_eq!(bests, [(false, alone), (true, together)]);
}
