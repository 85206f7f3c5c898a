//! Where the touch controls are, and what each finger holds.
//!
//! Invariant: a finger that lands on the stick stays with the stick. Any other may slide from one
//! button to the next. All places are in view units, and may be outside the view.

use std::collections::BTreeMap;

use macroquad::math::{Vec2, vec2};

use super::Action;

/// The stick's centre and radius.
pub(crate) const STICK: (Vec2, f32) = (vec2(66.0, 276.0), 44.0);
/// Each with its centre and radius. The three that have to be timed are the largest.
pub(crate) const BUTTONS: [(Action, Vec2, f32); 8] = [
    (Action::Jump, vec2(604.0, 322.0), 28.0),
    (Action::Attack, vec2(542.0, 308.0), 27.0),
    (Action::Guard, vec2(596.0, 258.0), 28.0),
    (Action::Dash, vec2(484.0, 284.0), 21.0),
    (Action::Skill, vec2(536.0, 246.0), 21.0),
    (Action::Special, vec2(608.0, 200.0), 21.0),
    (Action::Tag, vec2(30.0, 196.0), 21.0),
    (Action::Pause, vec2(250.0, 20.0), 15.0),
];
/// How far outside its ring a button, and the stick, still take a finger.
const BUTTON_SLACK: f32 = 12.0;
const STICK_SLACK: f32 = 75.0;
/// How far the stick must lean, across and up or down. A run that is a little off level is no crouch.
const LEAN: Vec2 = vec2(10.0, 22.0);

#[derive(Clone, Copy, Debug)]
enum Finger {
    Stick(Vec2),
    Button(Action),
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Fingers(BTreeMap<u64, Finger>);

fn button_at(at: Vec2) -> Option<Action> {
    let gaps =
        BUTTONS.iter().map(|&(action, centre, radius)| (action, at.distance(centre) - radius));
    gaps.filter(|(_, gap)| *gap < BUTTON_SLACK)
        .min_by(|a, b| a.1.total_cmp(&b.1))
        .map(|(action, _)| action)
}

impl Fingers {
    /// Returns whether it came down on a control.
    pub(super) fn land(&mut self, id: u64, at: Vec2) -> bool {
        let stick = (at.distance(STICK.0) < STICK.1 + STICK_SLACK).then_some(Finger::Stick(at));
        button_at(at)
            .map(Finger::Button)
            .or(stick)
            .map(|finger| self.0.insert(id, finger))
            .is_some()
    }

    /// Returns whether it is on a control.
    pub(super) fn slide(&mut self, id: u64, to: Vec2) -> bool {
        match self.0.get_mut(&id) {
            Some(Finger::Stick(at)) => *at = to,
            Some(Finger::Button(action)) => *action = button_at(to).unwrap_or(*action),
            None => return false,
        }
        true
    }

    /// Returns whether it was on a control.
    pub(super) fn lift(&mut self, id: u64) -> bool {
        self.0.remove(&id).is_some()
    }

    /// From the stick's centre.
    pub(crate) fn lean(&self) -> Vec2 {
        let on_stick = self
            .0
            .values()
            .find_map(|finger| if let Finger::Stick(at) = finger { Some(*at) } else { None });
        on_stick.map_or(Vec2::ZERO, |at| at - STICK.0)
    }

    pub(super) fn holds(&self, action: Action) -> bool {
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

#[cfg(test)]
mod tests {
    use strum::IntoEnumIterator;

    use super::*;

    fn held(fingers: &Fingers) -> Vec<Action> {
        Action::iter().filter(|&action| fingers.holds(action)).collect()
    }

    #[test]
    fn one_thumb_steers_while_the_other_slides_from_guard_to_attack() {
        let mut fingers = Fingers::default();
        assert!(fingers.land(1, vec2(100.0, 280.0)) && fingers.land(2, vec2(596.0, 258.0)));
        assert_eq!(held(&fingers), [Action::Right, Action::Guard]);
        assert!(fingers.slide(2, vec2(545.0, 305.0)) && fingers.slide(1, vec2(-20.0, 360.0)));
        assert_eq!(held(&fingers), [Action::Left, Action::Down, Action::Attack]);
        assert!(fingers.lift(1) && !fingers.land(3, vec2(320.0, 180.0)));
        assert_eq!(held(&fingers), [Action::Attack]);
    }

    #[test]
    fn no_two_controls_overlap() {
        let rings: Vec<_> =
            BUTTONS.iter().map(|&(_, at, radius)| (at, radius)).chain([STICK]).collect();
        for (index, (at, radius)) in rings.iter().enumerate() {
            assert!(
                rings[..index].iter().all(|other| other.0.distance(*at) > other.1 + radius),
                "{at}"
            );
        }
    }
}
