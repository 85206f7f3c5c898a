//! Tells a tap on the board from a drag, and steers the camera by drag, wheel, pinch and stick.

use macroquad::prelude::Vec2;

use super::event_player::BattleView;
use crate::app::gfx::VIEW;
use crate::app::input::{Action, Controls};

/// How far a press may slide and still be a tap.
const SLOP: f32 = 6.0;
const ZOOM_PER_NOTCH: f32 = 1.12;
/// At the stick's full lean, in a second: the view units panned, and the times zoomed.
const PAN_RATE: f32 = 320.0;
const ZOOM_RATE: f32 = 2.5;

/// A point of the board that the pointer has moved to, or tapped.
#[derive(Clone, Copy)]
pub struct Pointing {
    pub at: Vec2,
    pub is_tap: bool,
}

#[derive(Default)]
pub struct Gestures {
    /// A press that began on the board: where it has panned to so far, and whether it has at all.
    press: Option<(Vec2, bool)>,
}

impl Gestures {
    /// `is_covered` says that the pointer is over something that takes clicks.
    pub fn update(
        &mut self,
        controls: &Controls,
        is_covered: bool,
        view: &mut BattleView,
        seconds: f32,
    ) -> Option<Pointing> {
        let (pointer, look, board) =
            (controls.pointer(), controls.look() * seconds, view.field.bounds());
        let (at, camera) = (pointer.position, &mut view.camera);
        if let Some(pinch) = controls.pinch() {
            camera.steer((pinch.centre, pinch.spread), pinch.shift, board);
            self.press = None;
            return None;
        }
        if look != Vec2::ZERO {
            let (factor, shift) = match controls.held(Action::Dash) {
                true => (ZOOM_RATE.powf(-look.y), Vec2::ZERO),
                false => (1.0, -look * PAN_RATE),
            };
            camera.steer((VIEW.center(), factor), shift, board);
        }
        if pointer.wheel != 0.0 && !is_covered {
            camera.steer((at, ZOOM_PER_NOTCH.powf(-pointer.wheel)), Vec2::ZERO, board);
        }
        if pointer.clicked {
            self.press = (!is_covered && VIEW.contains(at)).then_some((at, false));
        }
        let Some((from, has_panned)) = self.press.take() else {
            let hovers = pointer.moved && !is_covered && !controls.is_touch();
            return hovers.then(|| Pointing { at: camera.now.to_board(at), is_tap: false });
        };
        let pans = has_panned || from.distance(at) > SLOP;
        if pans && at != from {
            camera.steer((at, 1.0), at - from, board);
        }
        self.press = pointer.is_down.then_some((if pans { at } else { from }, pans));
        (!pointer.is_down && !pans).then(|| Pointing { at: camera.now.to_board(at), is_tap: true })
    }
}
