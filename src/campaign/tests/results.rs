//! What a result shows, and where it leads.

use std::rc::Rc;

use super::window::{Machine, seeded};
use super::*;
use crate::replay::Run;

#[test]
fn a_win_and_its_replay_are_stored_on_the_tick_that_ends_it_and_the_gains_are_what_the_save_gained()
{
    let machine = Machine::default();
    let AttemptResult { gains, stakes, .. } = machine.window(1).win(story("tannur"), 1);
    let (save, mut reloaded) = (machine.stored(1), machine.window(1));
    assert_eq!((stakes, gains.coins, gains.crystals), (Stakes::Rewards, 300, 2));
    assert_eq!((save.coins, save.crystals, &save.items), (300, 2, &gains.items));
    assert_eq!(reloaded.library().bests().count(), 1);
}

#[test]
fn races_trials_rushes_take_overs_defeats_and_fights_outside_a_save_show_and_give_nothing() {
    let machine = Machine::with_released(&["slot-1.json"]);
    let (mut window, before) = (machine.window(1), machine.stored(1));
    let trial = window.win(Mission::Trial("tannur".into()), 1);
    let taken_over =
        Run::Fight(Box::new(trial.viewing.recording_to_race().unwrap().taken_over(600)));
    let mut play = |occasion, bot| window.fight(occasion, bot, 1).ending().unwrap().clone();
    let endings = [
        (play(Occasion::Race(Rc::new(trial.viewing.clone())), BotName::Expert), Some(Stakes::Race)),
        (play(Occasion::TakeOver(Rc::new(taken_over)), BotName::Expert), Some(Stakes::Practice)),
        (play(Occasion::Mission(Mission::Rush(Rush::default())), BotName::Expert), None),
        (play(Occasion::Mission(story("kusuf")), BotName::Idle), Some(Stakes::Rewards)),
        (machine.open(&Content::shipped()).win(story("tannur"), 1), Some(Stakes::NoSave)),
        (trial, Some(Stakes::Trial)),
    ];
    for (AttemptResult { gains, stakes, viewing, .. }, expected) in endings {
        assert!(expected.is_none_or(|expected| expected == stakes), "{stakes:?}");
        assert_eq!(viewing.label.outcome.won, stakes != Stakes::Rewards);
        assert_eq!((gains.ep, gains.coins, gains.crystals, gains.items.len()), (0, 0, 0, 0));
    }
    let after = machine.stored(1);
    assert_eq!(
        (after.coins, after.items, after.heroes),
        (before.coins, before.items, before.heroes)
    );
}

#[test]
fn a_boss_rush_keeps_its_total_and_its_difficulty_and_knows_what_leaving_would_lose() {
    let machine = Machine::with_released(&["slot-1.json"]);
    let mut window = machine.window(1);
    let first = window.fight(Occasion::Mission(Mission::Rush(Rush::default())), BotName::Expert, 1);
    machine.window(1).set_difficulty(Difficulty::Hard);
    let Destination::Play(next, _) = first.onward() else { panic!("the rush is over") };
    assert_eq!(window.start(next.clone(), &seeded(1)).unwrap().attempt.rush_wins_at_stake(), 1);
    let second = window.fight(next, BotName::Expert, 1);
    let labels = [&first, &second].map(|attempt| attempt.ending().unwrap().viewing.label.clone());
    let Stakes::Rush(rush, 6) = second.stakes() else { panic!("{:?}", second.stakes()) };
    assert_eq!(
        (rush.fights_won, rush.total),
        (2, labels[0].outcome.total + labels[1].outcome.total)
    );
    assert_eq!((labels[1].difficulty, second.rush_wins_at_stake()), (Difficulty::Normal, 2));
    let third = second.ending().unwrap().next.clone().unwrap();
    let lost = window.fight(Occasion::Mission(third), BotName::Idle, 1);
    assert_eq!(lost.rush_wins_at_stake(), 0);
}

#[test]
fn a_lost_drill_does_not_finish_the_tutorial_and_is_not_kept() {
    let machine = Machine::default();
    let mut window = machine.window(1);
    let lost = window.fight(Occasion::Mission(Mission::Lesson(2)), BotName::Idle, 1);
    assert!(!lost.ending().unwrap().viewing.label.outcome.won && !machine.stored(1).is_tutored);
    assert!(matches!(lost.retry(), Destination::Play(Occasion::Mission(Mission::Lesson(2)), _)));
    assert_eq!(window.library().recent().count(), 0);
}

#[test]
fn a_new_save_is_played_through_every_scene_fight_and_battle_to_the_credits() {
    let (machine, content) = (Machine::default(), Content::shipped());
    let (mut window, mut scenes, mut credits) = (machine.window(1), 0, 0);
    let mut arrive = |window: &mut Playthrough, destination: &Destination| {
        while let Some(scene) = window.scene_due(destination) {
            scenes += 1;
            credits += usize::from(scene.credits(&content).is_some());
            window.note_shown(&scene);
        }
    };
    let fights = content.campaign().into_iter().flat_map(|fight| {
        [Mission::Stage(content.stage_before(&fight.id).unwrap().id.clone()), story(&fight.id)]
    });
    for mission in fights
        .chain(content.battles_in_order().iter().map(|battle| Mission::Battle(battle.id.clone())))
    {
        assert!(window.save().unwrap().is_open(&mission, &content), "{mission:?}");
        arrive(&mut window, &Destination::enter(mission.clone()));
        let attempt = |seed| match &mission {
            Mission::Battle(id) => {
                window.enter_battle(id, seed).play(&mut window, usize::MAX).attempt.clone()
            }
            _ => window.fight(Occasion::Mission(mission.clone()), BotName::Expert, seed),
        };
        let won =
            (1..=10).map(attempt).find(|attempt| attempt.ending().unwrap().gains.ep > 0).unwrap();
        arrive(&mut window, &won.onward());
    }
    assert_eq!((scenes, credits), (25, 1));
    assert!(machine.stored(1).is_open(&Mission::Rush(Rush::default()), &content));
}
