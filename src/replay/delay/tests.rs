//! Scripted players whose presses arrive late.

use super::*;
use crate::action::Setup;
use crate::base::{Dice, DiceStream, seeds};
use crate::combat::Assists;
use crate::content::{Content, Threat};
use crate::replay::Recording;

const GUARD: Input = Input::NONE.with(Button::Guard);
const RIGHT: Input = Input::NONE.with(Button::Right);

fn start(id: &str) -> Fight {
    Fight::of(&Content::shipped(), id, 7)
}

fn late_by(delay: Ticks) -> Delays {
    Delays { presses: [delay, 0], sound: 0 }
}

/// A fight as a screen plays it.
struct Session {
    recording: Recording,
    backdater: Backdater,
    /// Each with the tick that it was shown on.
    shown: Vec<Dated<Happening>>,
}

impl Session {
    fn play(
        fight: Fight,
        delays: Delays,
        ticks: usize,
        mut held: impl FnMut(usize) -> Inputs,
    ) -> Self {
        Self::watch(fight, delays, ticks, |tick, _| held(tick))
    }

    /// The same for a player who sees the fight.
    fn watch(
        fight: Fight,
        delays: Delays,
        ticks: usize,
        mut held: impl FnMut(usize, &Fight) -> Inputs,
    ) -> Self {
        let (mut backdater, mut shown) = (Backdater::new(&fight), Vec::new());
        let mut recording = Recording::new(fight);
        for tick in 0..ticks {
            let inputs = held(tick, backdater.latest());
            let events = backdater.step(recording.fight(), inputs, delays);
            shown.extend(events.into_iter().flatten().map(|event| (tick, event.what)));
            while let Some(inputs) = backdater.settle() {
                recording.step(inputs);
            }
            if recording.fight().is_over() {
                break;
            }
        }
        Self { recording, backdater, shown }
    }

    fn ticks_of(&self, is_wanted: fn(&Happening) -> bool) -> Vec<usize> {
        self.shown.iter().filter(|(_, what)| is_wanted(what)).map(|(tick, _)| *tick).collect()
    }

    /// The Flash Guards and the wounds that were shown.
    fn score(&self) -> (usize, usize) {
        let flashes = self.ticks_of(|what| matches!(what, Happening::FlashGuarded));
        (flashes.len(), self.ticks_of(is_a_wound).len())
    }
}

fn is_a_wound(what: &Happening) -> bool {
    matches!(what, Happening::Reached(Side::Party, ..))
}

/// The tick of the first blow on a hero who stands still.
fn first_blow(fight: Fight) -> usize {
    Session::play(fight, late_by(0), 900, |_| Inputs::default()).ticks_of(is_a_wound)[0]
}

/// A player who taps Guard three ticks before each blow that she sees coming, on a device that is
/// `lateness` ticks late.
fn score_when(lateness: usize, delay: Ticks) -> (usize, usize) {
    let is_guardable = |event: &FightEvent| match event.what {
        Happening::Reached(Side::Party, _, threat) => threat != Threat::Unblockable,
        _ => false,
    };
    let mut arrivals = Vec::new();
    let held = |tick, seen: &Fight| {
        let mut ahead = seen.clone();
        (0..4).for_each(|_| ahead.step(Input::NONE));
        arrivals.extend(ahead.events().iter().any(is_guardable).then_some(tick + lateness));
        if arrivals.contains(&tick) { GUARD } else { Input::NONE }.into()
    };
    Session::watch(start("tannur"), late_by(delay), 1_200, held).score()
}

#[test]
fn a_late_player_misses_her_flash_guards_until_her_delay_is_made_up_for() {
    let (flashes, wounds) = score_when(0, 0);
    assert!(flashes >= 5, "{flashes}");
    for lateness in [6, 9] {
        assert_eq!(score_when(lateness, 0).0, 0, "of {flashes}");
        assert_eq!(score_when(lateness, lateness as Ticks), (flashes, wounds));
    }
}

#[test]
fn the_window_shifts_and_grows_no_wider_in_a_fight_or_a_stage_whatever_delay_is_claimed() {
    let stage = Content::with_stage(
        r#"(kind: Solid, area: (x: (0, 3200), y: (-60, 0))), (kind: Foe(foe: "jarra"), area: (x: (220, 244), y: (0, 32)))"#,
    );
    for (id, mut before) in [("fight", start("tannur")), ("stage", Fight::of(&stage, "test", 1))] {
        let blow = first_blow(before.clone());
        (0..blow - 30).for_each(|_| before.step(Input::NONE));
        // By the ticks from the blow to the press.
        let window = |delay| {
            let flashes = |press: &i32| {
                let (mut settled, mut backdater) = (before.clone(), Backdater::new(&before));
                for tick in -30..15 {
                    let input = if tick == *press { GUARD } else { Input::NONE };
                    backdater.step(&settled, input.into(), late_by(delay));
                    std::iter::from_fn(|| backdater.settle())
                        .for_each(|own| settled.step_players(own));
                }
                backdater.latest().scene().tally.flash_guards > 0
            };
            Vec::from_iter((-14..14).filter(flashes))
        };
        assert_eq!(window(0), Vec::from_iter(-9..=0), "{id}");
        assert_eq!(window(6), Vec::from_iter(-3..=6), "{id}");
        assert_eq!(window(600), Vec::from_iter(0..=9), "{id}");
    }
}

#[test]
fn a_wound_is_shown_once_no_guard_can_come_and_no_time_is_lost() {
    let blow = first_blow(start("tannur"));
    let session = Session::play(start("tannur"), late_by(6), blow + 20, |_| Input::NONE.into());
    assert_eq!(session.ticks_of(is_a_wound), [blow + 6]);
    assert_eq!(session.backdater.latest().ticks() as usize, blow + 20);
}

#[test]
fn a_late_dodge_counts_if_it_was_in_time() {
    let blow = first_blow(start("tannur"));
    let wounds = |press: usize, delay| {
        let away = Input::NONE.with(Button::Left).with(Button::Dash);
        let held = |tick| if tick >= press { away } else { Input::NONE }.into();
        Session::play(start("tannur"), late_by(delay), blow + 12, held).score().1
    };
    let last = (blow - 8..=blow).rev().find(|&press| wounds(press, 0) == 0).unwrap();
    assert_eq!([wounds(last + 9, 0), wounds(last + 9, 9), wounds(last + 10, 9)], [1, 0, 1]);
}

#[test]
fn a_late_jump_still_leaves_the_ledge() {
    let content = Content::with_stage(
        "(kind: Solid, area: (x: (0, 300), y: (-60, 0))), (kind: Solid, area: (x: (420, 3200), y: (-300, 0)))",
    );
    let jumps = |press: usize, delay| {
        let held = |tick| if tick >= press { RIGHT.with(Button::Jump) } else { RIGHT }.into();
        let session =
            Session::play(Fight::of(&content, "test", 1), late_by(delay), press + 1, held);
        !session.ticks_of(|what| matches!(what, Happening::Jumped)).is_empty()
    };
    let too_late = (60..120).find(|&press| !jumps(press, 0)).unwrap();
    assert_eq!([too_late + 5, too_late + 6].map(|press| jumps(press, 6)), [true, false]);
}

#[test]
fn each_player_has_her_own_delay() {
    let content = Content::shipped();
    let setup = Setup::new(&content, "tannur", 7).unwrap();
    let fight = Fight::new(&content, setup.with_partner(Assists::default(), false, &content));
    let delays = Delays { presses: [2, 7], sound: 0 };
    let held = |tick| [if tick == 20 { GUARD } else { Input::NONE }; 2].into();
    let recording = Session::play(fight.unwrap(), delays, 40, held).recording;
    let first = (0..30).find(|&tick| recording.inputs(tick).first == GUARD);
    let second = (0..30).find(|&tick| recording.inputs(tick).second == Some(GUARD));
    assert_eq!((first, second), (Some(18), Some(13)));
}

#[test]
fn a_guard_keeps_its_place_after_an_attack_and_after_another_guard() {
    let attack = Input::NONE.with(Button::Attack);
    let held = |tick| match tick {
        20 => attack.into(),
        23 | 40..=45 | 48 => GUARD.into(),
        _ => Inputs::default(),
    };
    let recording = Session::play(start("tannur"), late_by(6), 60, held).recording;
    let guards = |tick| recording.input(tick).holds(Button::Guard);
    assert_eq!(Vec::from_iter((1..50).filter(|&at| guards(at) && !guards(at - 1))), [21, 34, 42]);
    assert_eq!(recording.input(20), attack);
}

/// Holds any buttons, and changes them about every fifth tick.
fn masher(seed: u64) -> impl FnMut(usize) -> Inputs {
    let (mut dice, mut held) = (Dice::new(seed, DiceStream::Bot), Input::NONE);
    move |_| {
        if dice.below(5) == 0 {
            let buttons = <Button as strum::IntoEnumIterator>::iter();
            held = buttons.filter(|_| dice.below(5) == 0).collect();
        }
        held.into()
    }
}

#[test]
fn with_no_delay_every_tick_is_recorded_and_shown_as_it_comes() {
    let (mut plain, mut held) = (start("tannur"), masher(1));
    let (mut settled, mut backdater) = (plain.clone(), Backdater::new(&plain));
    for tick in 0..900 {
        let inputs = held(tick);
        plain.step_players(inputs);
        let events = backdater.step(&settled, inputs, Delays::default()).unwrap();
        assert!(events.iter().map(likeness).eq(plain.events().iter().map(likeness)));
        assert_eq!([backdater.settle(), backdater.settle()], [Some(inputs), None]);
        settled.step_players(inputs);
    }
    assert_eq!(backdater.latest().checksum(), plain.checksum());
}

#[test]
fn the_replay_of_a_delayed_run_verifies_and_ends_as_it_was_shown() {
    for seed in seeds(2) {
        let delays = Delays { presses: [3 + (seed % 7) as Ticks, 0], sound: 5 };
        let session = Session::play(start("tannur"), delays, usize::MAX, masher(seed));
        let shown = session.backdater.latest().outcome().unwrap();
        assert_eq!(session.recording.replay().unwrap().verify(), Ok(shown), "seed {seed}");
    }
}

#[test]
fn each_warning_sounds_once_and_as_early_or_late_as_the_speakers_need() {
    let heard = |sound| {
        let delays = Delays { sound, ..Delays::default() };
        let session = Session::play(start("tannur"), delays, 900, |_| Input::NONE.into());
        session.ticks_of(|what| matches!(what, Happening::Warned(_)))[..4].to_vec()
    };
    let usual = heard(0);
    for (sound, shift) in [(8, -8), (-5, 5), (90, -12)] {
        let expected = Vec::from_iter(usual.iter().map(|tick| tick.saturating_add_signed(shift)));
        assert_eq!(heard(sound), expected, "{sound}");
    }
}
