//! Battles that are left and come back to.

use super::window::{Machine, rebalanced, released, seeded};
use super::*;
use crate::replay::{Replay, Run};

const YARD: &str = "yard-drill";

fn finished() -> Machine {
    Machine::with_released(&["slot-1.json", "slot-2.json"])
}

/// Nadira starts across the yard, from where her first move is out of reach.
fn with_other_rules() -> Arc<Content> {
    rebalanced("levels/battles/yard-drill.ron", "((5, 6), North)", "((0, 5), North)")
}

#[test]
fn job_levels_bought_while_a_battle_is_suspended_are_kept_and_the_win_adds_one() {
    let machine = finished();
    let mut window = machine.window(1);
    window.enter_battle(YARD, 1).play(&mut window, 9).suspend(&mut window);
    let habiba = |save: &Save| in_roster(save, "habiba");
    for _ in 3..=4 {
        let save = window.save().unwrap();
        let offer = save.offer(&habiba(save), &Ware::JobLevel, window.content());
        assert!(window.choose(&"habiba".into(), &Ware::JobLevel, offer));
    }
    let gains = window.enter_battle(YARD, 2).win(&mut window).gains;
    assert_eq!(habiba(&machine.stored(1)).loadout.job, Some(("tea-mender".into(), 5)));
    assert!(gains.news.contains(&News::JobLevel("habiba".into(), 5)));
}

#[test]
fn each_battle_keeps_its_own_suspension() {
    let machine = finished();
    let mut window = machine.window(1);
    let left = [YARD, "quay-watch"]
        .map(|id| window.enter_battle(id, 1).play(&mut window, 9).suspend(&mut window).checksum());
    window.enter_battle("furnace-gate", 1).win(&mut window);
    assert_eq!(
        [YARD, "quay-watch"].map(|id| machine.window(1).enter_battle(id, 2).checksum()),
        left
    );
}

#[test]
fn a_suspended_battle_resumes_on_its_own_rules_after_a_rebalancing_and_can_be_won() {
    let machine = finished();
    let mut window = machine.window(1);
    let left = window.enter_battle(YARD, 1).play(&mut window, 12).suspend(&mut window).checksum();
    let mut later = machine.open(&with_other_rules());
    later.play_slot(1);
    let mut resumed = later.enter_battle(YARD, 2);
    assert_eq!((resumed.checksum(), resumed.journal.log().commands.len()), (left, 12));
    let ending = resumed.win(&mut later);
    assert!(ending.viewing.has_other_rules && ending.gains.ep > 0);
}

#[test]
fn the_battle_that_the_first_release_suspended_resumes_on_the_same_board_after_a_rebalancing() {
    let boards = [Content::shipped(), with_other_rules()].map(|content| {
        let mut window = finished().open(&content);
        window.play_slot(2);
        let resumed = window.enter_battle(YARD, 1);
        assert_eq!(
            (resumed.journal.battle().clock(), resumed.journal.log().commands.len()),
            (19, 18)
        );
        resumed.checksum()
    });
    // The checksum under that release's content.
    assert_eq!(boards, [2_388_572_898_310_079_724; 2]);
}

#[test]
fn the_first_releases_rules_give_every_battle_that_it_recorded() {
    let installed = with_other_rules();
    for battle in installed.battles_in_order() {
        let replay =
            Replay::from_bytes(&released(&format!("replays/{}.replay", battle.id))).unwrap();
        let Ok(Run::Battle(recorded)) = replay.open(&installed) else { panic!("{}", battle.id) };
        let suspended = suspended::SuspendedBattle::of_first_release(recorded.log().clone());
        assert_eq!(suspended.resume(&installed).unwrap().outcome(), Some(replay.label().outcome));
    }
}

#[test]
fn a_battle_that_cannot_be_resumed_whole_is_refused_and_kept_until_it_is_discarded() {
    let machine = finished();
    let text = String::from_utf8(released("home/slot-2.json")).unwrap();
    machine.put("slot-2.json", text.replace("smith-goad", "smith-gone").as_bytes());
    let mut window = machine.window(2);
    let refusal =
        window.start(Occasion::Mission(Mission::Battle(YARD.into())), &seeded(1)).err().unwrap();
    assert!(refusal.to_string().ends_with("command 11 of 18 is no longer allowed"), "{refusal}");
    assert!(machine.stored(2).suspended(&YARD.into()).is_some());
    window.discard_suspended(&YARD.into());
    assert!(window.enter_battle(YARD, 1).journal.log().commands.is_empty());
}

#[test]
fn a_battle_counts_at_the_difficulty_that_it_began_at_and_the_map_shows_who_is_in_it() {
    let machine = finished();
    let (mut window, yard) = (machine.window(1), Mission::Battle(YARD.into()));
    window.set_difficulty(Difficulty::Easy);
    window.enter_battle(YARD, 1).play(&mut window, 9).suspend(&mut window);
    window.set_difficulty(Difficulty::Hard);
    assert!(window.choose(&"idris".into(), &Ware::Squad, Offer::Wear));
    let leader = |save: Save| save.party_for(&yard, &Content::shipped())[0].hero.to_string();
    assert_eq!(leader(machine.stored(1)), "nadira");
    window.enter_battle(YARD, 2).win(&mut window);
    let has_record = |difficulty| Save { difficulty, ..machine.stored(1) }.record(&yard).is_some();
    assert_eq!([Difficulty::Easy, Difficulty::Hard].map(has_record), [true, false]);
    assert_eq!(leader(machine.stored(1)), "idris");
}

#[test]
fn a_win_cannot_be_rewound_and_is_paid_once() {
    let machine = finished();
    let mut window = machine.window(1);
    let mut battle = window.enter_battle(YARD, 1);
    let (gains, end) = (battle.win(&mut window).gains, battle.checksum());
    battle.journal.undo();
    battle.journal.rewind();
    battle.play(&mut window, 99).suspend(&mut window);
    let save = machine.stored(1);
    assert_eq!(
        (battle.checksum(), save.coins, save.suspended.len()),
        (end, 20_000 + gains.coins, 0)
    );
}

#[test]
fn a_stale_window_neither_overwrites_a_battle_nor_is_paid_for_it_again() {
    let machine = finished();
    let (mut first, mut second) = (machine.window(2), machine.window(2));
    let (mut ahead, mut behind) = (first.enter_battle(YARD, 1), second.enter_battle(YARD, 1));
    ahead.play(&mut first, 6).suspend(&mut first);
    behind.play(&mut second, 1).suspend(&mut second);
    second.give_up(&mut behind.attempt, &behind.journal);
    assert!(behind.attempt.is_outdated() && !ahead.attempt.is_outdated());
    assert_eq!(machine.window(2).enter_battle(YARD, 1).checksum(), ahead.checksum());

    let (paid, again) = (ahead.win(&mut first), behind.win(&mut second));
    assert_eq!(
        (paid.stakes, again.stakes, again.gains),
        (Stakes::Rewards, Stakes::AlreadyPaid, Gains::default())
    );
    assert!(paid.gains.coins > 0 && machine.stored(2).coins == 20_000 + paid.gains.coins);
}
