//! Clicks and taps, in view units, and the rows of tabs that they pick from.

use macroquad::prelude::{Rect, Vec2};

use crate::app::input::{Action, Controls};

/// Where the pointer clicked on this frame.
pub fn click(controls: &Controls) -> Option<Vec2> {
    let pointer = controls.pointer();
    pointer.clicked.then_some(pointer.position)
}

/// Where the pointer is, while it is pressed.
pub fn drag(controls: &Controls) -> Option<Vec2> {
    let pointer = controls.pointer();
    (pointer.is_down || pointer.clicked).then_some(pointer.position)
}

pub fn is_clicked(controls: &Controls, area: Rect) -> bool {
    click(controls).is_some_and(|at| area.contains(at))
}

/// Which of `count` tabs is open after this frame: a clicked one, or a neighbour of the `open` one.
pub fn tabbed(
    controls: &Controls,
    open: usize,
    count: usize,
    tab: impl Fn(usize) -> Rect,
) -> usize {
    let step = usize::from(controls.repeated(Action::Right))
        + (count - 1) * usize::from(controls.repeated(Action::Left));
    (0..count).find(|&index| is_clicked(controls, tab(index))).unwrap_or((open + step) % count)
}
