//! Presses, repeats and holds, as menus and the rules see them.

use macroquad::input::KeyCode;

use super::*;
use crate::platform::gamepad::PadButton;

fn holding(keys: &[KeyCode]) -> Controls {
    let mut controls = Controls::default();
    keys.iter().for_each(|&key| controls.set(InputSource::Key(key), true));
    controls
}

#[test]
fn a_press_lasts_one_frame_whatever_the_keyboard_repeats() {
    let mut controls = holding(&[KeyCode::X]);
    assert!(controls.pressed(Action::Attack));
    controls.begin_frame(0.016);
    controls.set(InputSource::Key(KeyCode::X), true);
    assert!(!controls.pressed(Action::Attack));
    assert!(controls.held(Action::Attack));
}

#[test]
fn a_tap_waits_through_frames_that_run_no_tick() {
    let mut controls = holding(&[KeyCode::C]);
    controls.set(InputSource::Key(KeyCode::C), false);
    controls.begin_frame(0.004);
    controls.begin_frame(0.004);
    assert_eq!(controls.next_tick(), Input::NONE.with(Button::Guard));
    assert_eq!(controls.next_tick(), Input::NONE);
}

#[test]
fn a_second_key_presses_an_action_again_and_the_first_keeps_it_held() {
    let guard = Input::NONE.with(Button::Guard);
    let mut controls = holding(&[KeyCode::C]);
    assert_eq!(controls.next_tick(), guard);
    controls.set(InputSource::Key(KeyCode::K), true);
    controls.set(InputSource::Key(KeyCode::K), false);
    assert_eq!([(); 3].map(|()| controls.next_tick()), [Input::NONE, guard, guard]);
}

#[test]
fn a_held_action_repeats_after_a_delay() {
    let mut controls = holding(&[KeyCode::Down]);
    assert!(controls.repeated(Action::Down));
    let repeats_on = |_: &u32| {
        controls.begin_frame(0.04);
        controls.repeated(Action::Down)
    };
    // Due at 0.35, 0.44 and 0.53 seconds; the middle one falls on a frame's very edge.
    let frames: Vec<u32> = (1..=14).filter(repeats_on).collect();
    assert!(matches!(frames[..], [9, 11 | 12, 14]), "{frames:?}");
}

#[test]
fn an_interruption_releases_everything_and_is_reported_for_one_frame() {
    let mut controls = holding(&[KeyCode::Right, KeyCode::C]);
    controls.next_tick();
    controls.interrupt();
    assert!(controls.interrupted());
    assert_eq!(controls.next_tick(), Input::NONE);
    controls.begin_frame(0.016);
    assert!(!controls.interrupted());
}

#[test]
fn the_key_that_closes_a_menu_does_not_jump_but_a_held_direction_runs() {
    let mut controls = holding(&[KeyCode::X, KeyCode::Right, KeyCode::Z]);
    controls.set(InputSource::Key(KeyCode::X), false);
    controls.enter_fight();
    assert_eq!(controls.next_tick(), Input::NONE.with(Button::Right));
}

#[test]
fn after_a_fight_jump_confirms_nothing_until_the_player_has_paused_but_enter_always_does() {
    let mut controls = Controls::default();
    controls.wait_for_a_lull();
    let mut confirms = |key, after| {
        controls.begin_frame(after);
        [true, false].into_iter().for_each(|down| controls.set(InputSource::Key(key), down));
        controls.pressed(Action::Confirm)
    };
    let mashed = [KeyCode::Z, KeyCode::X, KeyCode::Right, KeyCode::Space, KeyCode::Z, KeyCode::Z];
    assert_eq!(mashed.map(|key| confirms(key, 0.3)), [false; 6]);
    assert!(confirms(KeyCode::Z, 0.8) && confirms(KeyCode::Z, 0.1));
    controls.wait_for_a_lull();
    controls.begin_frame(0.0);
    controls.set(InputSource::Key(KeyCode::Enter), true);
    assert!(controls.pressed(Action::Confirm));
}

#[test]
fn after_a_fight_a_tap_is_no_click_until_the_thumb_has_paused() {
    let mut controls = Controls { scheme: Scheme::Touch, ..Controls::default() };
    controls.wait_for_a_lull();
    let clicks = [0.3, 0.7, 0.7, 0.8].map(|after| {
        controls.begin_frame(0.0);
        controls.begin_frame(after);
        controls.pointer.clicked = true;
        controls.pointer().clicked
    });
    assert_eq!(clicks, [false, false, false, true]);
}

#[test]
fn prompts_follow_the_scheme_used_last_and_shared_keys_do_not_change_it() {
    assert_eq!(holding(&[]).label(Action::Guard), "C");
    let mut controls = holding(&[KeyCode::D, KeyCode::Enter, KeyCode::F7]);
    assert_eq!(controls.label(Action::Guard), "K");
    controls.set(InputSource::Pad(PadButton::South), true);
    assert_eq!(controls.label(Action::Guard), "LB");
}

#[test]
fn of_left_and_right_the_later_wins_and_the_earlier_comes_back_when_it_is_let_go() {
    for [(first, back), (second, later)] in [
        [(KeyCode::Left, Button::Left), (KeyCode::Right, Button::Right)],
        [(KeyCode::D, Button::Right), (KeyCode::Left, Button::Left)],
    ] {
        let mut controls = holding(&[first, second]);
        assert_eq!([(); 2].map(|()| controls.next_tick()), [Input::NONE.with(later); 2]);
        controls.enter_fight();
        assert_eq!(controls.next_tick(), Input::NONE.with(later));
        controls.set(InputSource::Key(second), false);
        assert_eq!(controls.next_tick(), Input::NONE.with(back));
    }
}

#[test]
fn the_command_key_lets_go_of_the_keys_but_not_of_a_pad_and_pauses_nothing() {
    let mut controls = holding(&[KeyCode::Right]);
    controls.set(InputSource::Pad(PadButton::LeftBumper), true);
    controls.next_tick();
    controls.let_go_of_keys();
    assert_eq!(controls.next_tick(), Input::NONE.with(Button::Guard));
    assert!(!controls.interrupted());
}
