//! Taking over from hits, and from the ends of fights and battles.

use super::*;
use crate::action::{Button, Setup};
use crate::bots::{Bot, BotName, General, play_out, play_watched};
use crate::combat::Assists;
use crate::content::Content;
use crate::replay::MomentKind;
use crate::tactics::Deployment;

fn played(fight: &str, bot: BotName) -> Recording {
    let content = Content::shipped();
    play_out(bot, Fight::new(&content, Setup::new(&content, fight, 1).unwrap()).unwrap())
}

fn hits(recording: &Recording) -> Vec<(Ticks, Id<Skill>)> {
    let hits = recording.timeline().moments.iter().filter_map(|moment| match &moment.beat {
        MomentKind::HitTaken { skill, .. } => Some((moment.tick, skill.clone())),
        _ => None,
    });
    hits.collect()
}

/// Whether the warning of `skill` begins between these ticks of the recording.
fn is_warned_of(recording: &Recording, ticks: Range<Ticks>, skill: &Id<Skill>) -> bool {
    let mut fight = recording.seek(ticks.start);
    ticks.into_iter().any(|_| {
        recording.play_on(&mut fight);
        (fight.events().iter()).any(
            |event| matches!(&event.what, Happening::MoveBegan(begun, _) if begun.id == *skill),
        )
    })
}

#[test]
fn every_chosen_hit_is_taken_over_before_its_warning() {
    let content = Content::shipped();
    for boss in content.campaign() {
        let recording = played(&boss.id, BotName::Masher);
        assert!(!hits(&recording).is_empty());
        for (hit, skill) in hits(&recording) {
            // The review stops three ticks after the hit.
            let start = fight_start(&recording, hit + 3, Some(hit));
            let is_touch = content.foes.iter().any(|foe| foe.harmful_body.as_ref() == Some(&skill));
            let mut pieces = boss.arenas().flat_map(|id| &content.arenas[id].pieces);
            let is_touch = is_touch || pieces.any(|piece| piece.harm() == Some(&skill));
            assert!(start + 44 <= hit, "{} at {hit}", boss.id);
            assert!(
                is_touch || is_warned_of(&recording, start..hit, &skill),
                "{} at {hit}",
                boss.id
            );
        }
    }
}

#[test]
fn the_blow_that_lost_a_fight_can_be_answered_from_its_last_frame() {
    let recording = play_out(BotName::Idle, Fight::of(&Content::flat(), "tannur", 1));
    let (end, (hit, skill)) = (recording.fight().ticks(), hits(&recording).pop().unwrap());
    assert_eq!(hit, end);
    let start = fight_start(&recording, end, None);
    assert!(is_warned_of(&recording, start..end, &skill));
    // It goes back no further, so the attack before it does not have to be played again.
    let (earlier_hit, _) =
        hits(&recording).into_iter().rfind(|(_, other)| *other != skill).unwrap();
    assert!(earlier_hit < start);
    let survives = |button: Button, from: Ticks| {
        let mut fight = recording.seek(start);
        for tick in start..end + 10 {
            fight.step(if tick < from { Input::NONE } else { Input::NONE.with(button) });
        }
        !fight.is_over()
    };
    assert!(!survives(Button::Guard, end + 10));
    let answers = [(Button::Guard, 5), (Button::Jump, 14), (Button::Left, 44), (Button::Right, 44)];
    assert!(answers.into_iter().any(|(button, lead)| survives(button, end - lead)));
}

#[test]
fn no_moment_near_the_end_of_a_win_or_a_loss_ends_at_once() {
    for boss in Content::shipped().campaign() {
        for bot in [BotName::Expert, BotName::Masher] {
            let recording = played(&boss.id, bot);
            let end = recording.fight().ticks();
            // A loss goes back to the last attack, which has the lead and the shortest warning.
            let least = if recording.fight().scene().won == Some(true) { 180 } else { 20 + 24 };
            for position in [end, end - 1, end - 30, end - 100, end - 200] {
                let start = fight_start(&recording, position, None);
                let mut taken = recording.taken_over(start);
                (0..40).for_each(|_| taken.step(Input::NONE));
                assert!(start <= position && start + least <= end, "{} {bot} {position}", boss.id);
                assert!(!taken.fight().is_over(), "{} {bot} {position}", boss.id);
            }
        }
    }
}

#[test]
fn a_frame_that_the_player_wound_to_is_kept() {
    let recording = played("tannur", BotName::Idle);
    let (first_hit, _) = hits(&recording)[0];
    assert_eq!(fight_start(&recording, first_hit - 5, None), first_hit - 5);
}

#[test]
fn a_battle_is_taken_over_on_a_turn_of_whoever_was_hit() {
    let (content, mut lost, mut answered) = (Content::shipped(), 0, 0);
    for scenario in content.battles.iter() {
        let deployment = Deployment::new(&content, &scenario.id, 1).unwrap();
        let journal = General::Random.play_out(Battle::new(&content, deployment).unwrap());
        lost += u32::from(journal.battle().won() == Some(false));
        let turns = journal.turns();
        let first_own =
            turns.iter().position(|turn| journal.after(turn.commands.start).awaits_the_player());
        for (index, turn) in turns.iter().enumerate().skip(first_own.unwrap()) {
            let (shown, start) =
                (turn.commands.start, battle_start(&journal, turn.commands.clone()));
            assert!(start <= shown && journal.taken_over(start).battle().awaits_the_player());
            if journal.after(shown).awaits_the_player() && index + 1 < turns.len() {
                assert_eq!(start, shown);
                continue;
            }
            for event in
                turn.commands.clone().flat_map(|command| journal.after(command + 1).events())
            {
                let BattleEvent::Hit(Landed { victim, .. }) = event else { continue };
                let acts_from = |first: usize| {
                    (first..=shown).map(|commands| journal.after(commands)).any(|battle| {
                        battle.awaits_the_player() && battle.turn().unwrap().who == *victim
                    })
                };
                assert_eq!(acts_from(start), acts_from(0), "{} turn {index}", scenario.id);
                answered += u32::from(acts_from(start));
            }
        }
    }
    assert!(lost > 0 && answered > 20, "{lost} and {answered}");
}

#[test]
fn a_hit_on_either_of_two_players_is_taken_over_before_its_warning_with_both_in_place() {
    let content = Content::shipped();
    let setup = Setup::new(&content, "tannur", 1).unwrap();
    let setup = setup.with_partner(Assists::default(), false, &content);
    let fight = Fight::new(&content, setup).unwrap();
    let bots = (Bot::new(BotName::Masher, &fight), Some(Bot::new(BotName::Idle, &fight)));
    let (recording, mut reached) = (play_watched(bots, fight, |_| {}), [0; 2]);
    for (hit, skill) in hits(&recording) {
        let start = fight_start(&recording, hit + 3, Some(hit));
        let is_touch = content.foes[&"tannur".into()].harmful_body.as_ref() == Some(&skill);
        assert!(start + 44 <= hit, "{hit}");
        assert!(
            is_touch
                || content.skills[&skill].action.blows().count() == 0
                || is_warned_of(&recording, start..hit, &skill),
            "{hit}"
        );
        let taken = recording.taken_over(start);
        assert!(taken.fight().scene().partner.is_some() && !ends_at_once(taken.fight().clone()));
        reached[player_reached(&landing(&recording, hit)).unwrap()] += 1;
    }
    assert!(reached.iter().all(|&count| count > 0), "{reached:?}");
}
