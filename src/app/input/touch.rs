//! What each finger holds: the stick, a button, or the pointer.
//!
//! Invariant: a finger that lands on the stick stays with the stick. Any other may slide from one
//! button to the next. All places are in view units, and may be outside the view.

use std::collections::BTreeMap;

use macroquad::math::{Vec2, vec2};
use macroquad::miniquad::TouchPhase;
use strum::IntoEnumIterator;

use super::controls::Pointer;
use super::seats::Device;
use super::touch_layout::{Control, Ring, TouchLayout};
use super::{Action, Controls, InputSource, Scheme};
use crate::app::gfx::View;

/// How far the stick must lean, across and up or down, in its radii. A run that is a little off
/// level is no crouch.
const LEAN: Vec2 = vec2(0.23, 0.5);

#[derive(Clone, Copy, Debug)]
enum Finger {
    /// With how far it leans, in the stick's radii.
    Stick(Vec2),
    Button(Action),
}

impl Finger {
    fn on(ring: Ring, at: Vec2) -> Self {
        ring.control.action().map_or(Self::Stick((at - ring.centre) / ring.radius), Self::Button)
    }
}

/// The fingers that are on the touch controls, by id.
#[derive(Clone, Debug, Default)]
pub(crate) struct Fingers(BTreeMap<u64, Finger>);

impl Fingers {
    /// Returns whether it came down on a control.
    fn land(&mut self, layout: &TouchLayout, id: u64, at: Vec2) -> bool {
        layout.control_at(at).map(|ring| self.0.insert(id, Finger::on(ring, at))).is_some()
    }

    /// Returns whether it is on a control.
    fn slide(&mut self, layout: &TouchLayout, id: u64, to: Vec2) -> bool {
        let Some(finger) = self.0.get_mut(&id) else { return false };
        let ring = match finger {
            Finger::Stick(_) => Some(layout.ring(Control::Stick)),
            Finger::Button(_) => layout.control_at(to).filter(|to| to.control != Control::Stick),
        };
        *finger = ring.map_or(*finger, |ring| Finger::on(ring, to));
        true
    }

    /// From the stick's centre, in its radii.
    pub(crate) fn lean(&self) -> Vec2 {
        let lean = |finger: &Finger| if let Finger::Stick(by) = finger { Some(*by) } else { None };
        self.0.values().find_map(lean).unwrap_or_default()
    }

    fn holds(&self, action: Action) -> bool {
        let lean = self.lean();
        let is_steep = lean.y.abs() > LEAN.y.max(lean.x.abs() * 0.6);
        let is_level = lean.x.abs() > LEAN.x.max(lean.y.abs() * 0.5);
        match action {
            Action::Left => is_level && lean.x < 0.0,
            Action::Right => is_level && lean.x > 0.0,
            Action::Up => is_steep && lean.y < 0.0,
            Action::Down => is_steep && lean.y > 0.0,
            _ => self
                .0
                .values()
                .any(|finger| matches!(finger, Finger::Button(held) if *held == action)),
        }
    }
}

impl Controls {
    /// Names the touch controls in prompts, until something else is pressed.
    pub(crate) fn expect_touch(&mut self) {
        self.scheme = Scheme::Touch;
    }

    /// Takes in one event of a finger. Returns whether that finger is on a control; any other is
    /// the pointer.
    pub(super) fn touch(&mut self, view: &View, phase: TouchPhase, id: u64, at: Vec2) -> bool {
        self.expect_touch();
        let layout = self.placements.layout(view);
        let is_on_a_control = match phase {
            TouchPhase::Started => self.has_touch_controls && self.fingers.land(&layout, id, at),
            TouchPhase::Moved => self.fingers.slide(&layout, id, at),
            TouchPhase::Ended | TouchPhase::Cancelled => self.fingers.0.remove(&id).is_some(),
        };
        match phase {
            _ if is_on_a_control => self.hear_fingers(),
            TouchPhase::Started => self.pinching.land(id, at),
            TouchPhase::Moved => self.pinching.slide(id, at),
            TouchPhase::Ended | TouchPhase::Cancelled => self.pinching.lift(id),
        }
        is_on_a_control
    }

    /// Switches the touch controls on or off. A thumb that is waiting on the stick takes it. One
    /// over a button does not, since it may have just closed a menu.
    pub(crate) fn set_in_play(&mut self, view: &View, is_in_play: bool) {
        let begins = !std::mem::replace(&mut self.has_touch_controls, is_in_play) && is_in_play;
        if !begins {
            return;
        }
        let layout = self.placements.layout(view);
        let is_on_the_stick = |&(_, at): &(u64, Vec2)| {
            layout.control_at(at).is_some_and(|ring| ring.control == Control::Stick)
        };
        if let Some((id, at)) = self.pinching.fingers().iter().copied().find(is_on_the_stick) {
            self.pinching.lift(id);
            self.pointer.is_down = false;
            self.fingers.land(&layout, id, at);
            self.hear_fingers();
        }
    }

    fn hear_fingers(&mut self) {
        for action in Action::iter() {
            self.hear(Device::Keyboard, InputSource::Touch(action), self.fingers.holds(action));
        }
    }

    /// Runs `work` with `pointer` in place of the real one, if there is one to put there.
    pub(crate) fn pointing<R>(
        &mut self,
        pointer: Option<Pointer>,
        work: impl FnOnce(&mut Self) -> R,
    ) -> R {
        let real = pointer.map(|pointer| std::mem::replace(&mut self.pointer, pointer));
        let result = work(self);
        self.pointer = real.unwrap_or(self.pointer);
        result
    }
}

#[cfg(test)]
mod tests {
    use TouchPhase::{Ended, Moved, Started};

    use super::*;
    use crate::action::{Button, Input};

    fn held(controls: &Controls) -> Vec<Action> {
        Action::iter().filter(|&action| controls.held(action)).collect()
    }

    /// Lying and upright, each with the place of a control, some radii from its centre.
    fn phones() -> [(View, impl Fn(Control, f32, f32) -> Vec2); 2] {
        [vec2(844.0, 390.0), vec2(390.0, 844.0)].map(View::fit).map(|view| {
            (view, move |control, x, y| {
                let ring = TouchLayout::usual(&view).ring(control);
                ring.centre + vec2(x, y) * ring.radius
            })
        })
    }

    #[test]
    fn one_thumb_steers_while_the_other_slides_from_guard_to_attack() {
        for (view, on) in phones() {
            let mut controls = Controls::default();
            controls.set_in_play(&view, true);
            assert!(controls.touch(&view, Started, 1, on(Control::Stick, 0.8, 0.1)));
            assert!(controls.touch(&view, Started, 2, on(Control::Guard, 0.0, 0.0)));
            assert_eq!(held(&controls), [Action::Right, Action::Guard]);
            assert!(controls.touch(&view, Moved, 2, on(Control::Attack, 0.1, 0.1)));
            assert!(controls.touch(&view, Moved, 1, on(Control::Stick, -2.0, 2.0)));
            assert_eq!(held(&controls), [Action::Left, Action::Down, Action::Attack]);
            assert!(controls.touch(&view, Ended, 1, Vec2::ZERO));
            assert!(!controls.touch(&view, Started, 3, vec2(320.0, 180.0)));
            assert_eq!(held(&controls), [Action::Attack]);
        }
    }

    #[test]
    fn a_thumb_that_landed_before_the_fight_takes_the_stick_but_presses_no_button() {
        for (view, on) in phones() {
            let mut controls = Controls::default();
            assert!(!controls.touch(&view, Started, 1, on(Control::Jump, 0.0, 0.0)));
            assert!(!controls.touch(&view, Started, 2, on(Control::Stick, 0.8, 0.0)));
            assert_eq!(held(&controls), []);
            controls.enter_fight();
            controls.set_in_play(&view, true);
            assert_eq!(controls.next_tick(), Input::NONE.with(Button::Right));
            assert!(controls.touch(&view, Moved, 2, on(Control::Stick, -0.8, 0.0)));
            assert_eq!(held(&controls), [Action::Left]);
        }
    }

    #[test]
    fn a_button_that_is_moved_works_in_its_new_place_only() {
        let [(view, on), _] = phones();
        let mut controls = Controls::default();
        controls.placements.put(&view, Control::Special, vec2(320.0, 180.0));
        controls.set_in_play(&view, true);
        assert!(!controls.touch(&view, Started, 1, on(Control::Special, 0.0, 0.0)));
        assert!(controls.touch(&view, Started, 2, vec2(320.0, 180.0)));
        assert_eq!(held(&controls), [Action::Special]);
    }
}
