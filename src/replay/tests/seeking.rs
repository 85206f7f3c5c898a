//! Looking at any moment of a run, and taking over from it.

use super::*;
use crate::action::Staging;
use crate::base::{Dice, DiceStream};
use crate::bots::{BotName, General, play_out};

fn start(boss: &str) -> Fight {
    Fight::of(&Content::shipped(), boss, 3)
}

/// More than the checksum covers.
fn state(fight: &Fight) -> String {
    let scene = fight.scene();
    let fighters = scene.fighters().map(|view| {
        (view.serial, view.feet, view.hurt_area, view.lasts, std::mem::discriminant(&view.activity))
    });
    let threats = (&scene.hazards, &scene.warnings, &scene.terrain.arena.id);
    format!("{:?}", (fight.checksum(), scene.tally, threats, Vec::from_iter(fighters)))
}

#[test]
fn seeking_to_any_tick_gives_the_state_that_playing_to_it_gives() {
    let bosses = ["shamsa", "kusuf", "tinnin", "tannur", "barq", "anqa"];
    for boss in bosses.into_iter().take(seeds(1).count()) {
        let (recording, mut played) = (play_out(BotName::Expert, start(boss)), start(boss));
        while !played.is_over() {
            assert_eq!(state(&recording.seek(played.ticks())), state(&played), "{boss}");
            played.step(recording.input(played.ticks()));
        }
        assert_eq!(recording.seek(u32::MAX).outcome(), played.outcome());
    }
}

#[test]
fn a_fight_that_is_taken_over_plays_on_as_it_would_have_and_is_practice() {
    let whole = play_out(BotName::Expert, start("barq"));
    for tick in [0, 59, 60, 1_234, u32::MAX] {
        let mut taken = whole.taken_over(tick);
        assert!(!taken.fight().is_over());
        while !taken.fight().is_over() {
            taken.step(whole.input(taken.fight().ticks()));
        }
        let replay = taken.replay().unwrap();
        assert_eq!(
            (replay.verify().ok(), replay.label().is_practice),
            (whole.fight().outcome(), true)
        );
    }
}

#[test]
fn a_battle_is_told_turn_by_turn_and_can_be_taken_over_at_any() {
    let whole = General::Auto.play_out(journal(1).battle().clone());
    let turns = whole.turns();
    assert_eq!(
        turns.iter().map(|turn| turn.commands.len()).sum::<usize>(),
        whole.log().commands.len()
    );
    let taken: i64 = whole.timeline().damage_taken().iter().map(|share| share.damage).sum();
    assert_eq!(turns.iter().map(|turn| i64::from(turn.hp_lost)).sum::<i64>(), taken);
    assert!(turns.iter().any(|turn| turn.heading.to_string() == "Nadira: Slash"
        && turn.account.to_string().starts_with("Slash hit ")));
    let wounds = Vec::from_iter(
        turns.iter().filter(|turn| turn.hp_lost > 0).map(|turn| turn.account.to_string()),
    );
    assert!(wounds.iter().any(|text| text.contains("Guard")), "{wounds:?}");
    let mut taken = whole.taken_over(turns[5].commands.start);
    whole.log().commands[turns[5].commands.start..]
        .iter()
        .for_each(|command| taken.apply(command).unwrap());
    let replay = taken.replay().unwrap();
    assert_eq!((replay.verify().ok(), replay.label().is_practice), (whole.outcome(), true));
}

#[test]
fn three_minutes_of_any_boss_with_twenty_changes_a_second_stay_under_50_kb() {
    let content = Content::shipped();
    for boss in content.campaign() {
        let staging = Staging {
            is_endless: true,
            lasts: Some(3 * 60 * 60),
            ..Staging::at_phase(boss, 1, &content)
        };
        let setup = Setup { staging: Some(staging), ..Setup::new(&content, &boss.id, 1).unwrap() };
        let (mut recording, mut dice) =
            (Recording::new(Fight::new(&content, setup).unwrap()), Dice::new(1, DiceStream::Bot));
        while !recording.fight().is_over() {
            let input =
                Input::from_bits((dice.below(1 << 11) & dice.below(1 << 11)) as u16).unwrap();
            (0..3).for_each(|_| recording.step(input));
        }
        let bytes = recording.replay().unwrap().to_bytes().len();
        assert!(recording.fight().ticks() == 10_800 && bytes < 50_000, "{}: {bytes}", boss.id);
    }
}
