//! Rows of labelled values: Up and Down pick a row, and Left, Right or Confirm change it.
//!
//! Invariant: exactly one row has the focus, and a resting pointer never takes it.

use macroquad::prelude::{Rect, WHITE, vec2};

use super::palette::{AMBER, CREAM, DIM, GOLD};
use super::{Art, Gauge, Level, Theme};
use crate::app::gfx::{Gfx, Handle, Role};
use crate::app::input::{Action, Controls, Pointer};
use crate::app::sound::Sounds;

/// The share of a row's width that its value takes, and the width of each arrow.
const VALUE_SHARE: f32 = 0.52;
const ARROW: f32 = 16.0;

pub struct FormField<Key> {
    pub key: Key,
    pub label: String,
    pub value: Value,
}

pub enum Value {
    /// The row is a button.
    None,
    /// The row is a button that shows this.
    Note(String),
    Choice(String),
    /// A percent, and how much one step changes it.
    Slider(u32, u32),
}

impl<Key> FormField<Key> {
    pub fn new(key: Key, label: impl Into<String>, value: Value) -> Self {
        Self { key, label: label.into(), value }
    }

    pub fn choice(key: Key, label: &str, choice: impl Into<String>) -> Self {
        Self::new(key, label, Value::Choice(choice.into()))
    }

    pub fn switch(key: Key, label: &str, is_on: bool) -> Self {
        Self::choice(key, label, if is_on { tr!("on") } else { tr!("off") })
    }
}

impl Value {
    fn has_arrows(&self) -> bool {
        matches!(self, Self::Choice(_) | Self::Slider(..))
    }
}

/// The one of `all` that is `step` on from `now`, coming round at the ends.
pub fn cycled<T: PartialEq + Clone>(all: &[T], now: &T, step: i32) -> T {
    let place = all.iter().position(|choice| choice == now).unwrap_or(0) as i32;
    all.get((place + step).rem_euclid(all.len().max(1) as i32) as usize).unwrap_or(now).clone()
}

pub struct Form {
    /// The first row. The rest follow it down.
    first: Rect,
    focus: usize,
    /// While the focused slider is being dragged: the steps from 0 at which the pointer last was.
    held: Option<i32>,
}

impl Form {
    pub fn new(first: Rect) -> Self {
        Self { first, focus: 0, held: None }
    }

    pub fn focused<'a, Key>(&self, fields: &'a [FormField<Key>]) -> &'a FormField<Key> {
        &fields[self.focus.min(fields.len() - 1)]
    }

    /// The focused row, for a screen reader.
    pub fn summary<Key>(&self, fields: &[FormField<Key>]) -> String {
        let FormField { label, value, .. } = self.focused(fields);
        match value {
            Value::None => tr!("sentence", words = label),
            Value::Note(text) | Value::Choice(text) => {
                tr!("sentence", words = msg!("labelled", label = label, value = text))
            }
            Value::Slider(percent, _) => {
                let value = msg!("percent", percent = *percent);
                tr!("sentence", words = msg!("labelled", label = label, value = value))
            }
        }
    }

    fn row(&self, index: usize) -> Rect {
        self.first.offset(vec2(0.0, self.first.h * index as f32))
    }

    /// The part of a row that shows its value, with the arrows.
    fn value_area(&self, index: usize) -> Rect {
        let (row, w) = (self.row(index), self.first.w * VALUE_SHARE);
        Rect { x: row.right() - w, w, ..row }
    }

    fn bar(&self, index: usize) -> Rect {
        let area = self.value_area(index);
        Rect::new(area.x + ARROW + 2.0, area.center().y - 2.5, area.w - 2.0 * ARROW - 38.0, 5.0)
    }

    /// Returns the row that was worked on this frame, with its steps: -1 is one backward.
    pub fn update<Key: Copy>(
        &mut self,
        fields: &[FormField<Key>],
        controls: &Controls,
        sounds: &mut Sounds,
    ) -> Option<(Key, i32)> {
        let before = self.focus;
        let axis =
            |less, more| i32::from(controls.repeated(more)) - i32::from(controls.repeated(less));
        let moved = self.focus as i32 + axis(Action::Up, Action::Down);
        self.focus = moved.rem_euclid(fields.len() as i32) as usize;
        let pointed = self.point(fields, controls.pointer());
        let field = self.focused(fields);
        let step = match field.value.has_arrows() {
            _ if pointed != 0 => pointed,
            _ if controls.pressed(Action::Confirm) => 1,
            true => axis(Action::Left, Action::Right),
            false => 0,
        };
        if step != 0 || self.focus != before {
            sounds.play(if step == 0 { "menu-move" } else { "menu-confirm" });
        }
        (step != 0).then_some((field.key, step))
    }

    /// Moves the focus, and returns the steps asked for. A click on a value's name changes nothing.
    fn point<Key>(&mut self, fields: &[FormField<Key>], pointer: Pointer) -> i32 {
        let at = pointer.position;
        // The frame on which it is let go may still have moved it.
        let held =
            self.held.take().filter(|_| !pointer.clicked && (pointer.is_down || pointer.moved));
        let hovered = (0..fields.len())
            .find(|&index| (pointer.moved || pointer.clicked) && self.row(index).contains(at));
        self.focus = if held.is_some() { self.focus } else { hovered.unwrap_or(self.focus) };
        let (area, bar) = (self.value_area(self.focus), self.bar(self.focus));
        let is_clicked = pointer.clicked && hovered.is_some();
        let grips = is_clicked && (bar.x - 3.0..bar.right() + ARROW).contains(&at.x);
        match self.focused(fields).value {
            Value::Slider(percent, step) if grips || held.is_some() => {
                let notch = |percent: f32| (percent / step.max(1) as f32).round() as i32;
                let wanted = notch(100.0 * ((at.x - bar.x) / bar.w).clamp(0.0, 1.0));
                self.held = pointer.is_down.then_some(wanted);
                // A value that has stopped at its limit is not asked for again and again.
                if held == Some(wanted) { 0 } else { wanted - notch(percent as f32) }
            }
            _ if !is_clicked => 0,
            Value::None => 1,
            _ if at.x < area.x => 0,
            Value::Choice(_) | Value::Slider(..) if at.x < area.center().x => -1,
            _ => 1,
        }
    }

    fn role(&self, index: usize, value: &Value, is_focused: bool) -> Role {
        let area = self.value_area(index);
        let end = |way: f32| area.center() + vec2(way * (area.w / 2.0 - 5.0), 0.0);
        let handle = match *value {
            Value::None => return Role::Choice { is_focused },
            Value::Note(_) => Handle::Value(area.center()),
            Value::Choice(_) => Handle::Arrows([end(-1.0), end(1.0)]),
            Value::Slider(percent, _) => {
                Handle::Slider { bar: self.bar(index), share: percent as f32 / 100.0 }
            }
        };
        Role::Field { handle, is_focused }
    }

    pub fn draw<Key>(&self, fields: &[FormField<Key>], gfx: &mut Gfx, theme: &Theme) {
        let size = (self.first.h * 0.42).min(7.5);
        for (index, FormField { label, value, .. }) in fields.iter().enumerate() {
            let (row, is_focused) = (self.row(index), index == self.focus.min(fields.len() - 1));
            gfx.note(self.role(index, value, is_focused), row);
            let (y, width) = (row.center().y, row.w * VALUE_SHARE);
            let (ink, middle) =
                (if is_focused { WHITE } else { DIM }, vec2(row.right() - width / 2.0, y));
            if is_focused {
                theme.frame(gfx, Art::Row, Rect::new(row.x, row.y + 0.5, row.w, row.h - 1.0));
                gfx.polygon(
                    &[vec2(row.x + 4.0, y - 3.5), vec2(row.x + 9.0, y), vec2(row.x + 4.0, y + 3.5)],
                    GOLD,
                );
            }
            let room = if matches!(value, Value::None) { row.w } else { row.w - width } - 18.0;
            gfx.text(label, vec2(row.x + 14.0, y), &theme.label(size, room).coloured(ink));
            let style = theme
                .heading(size, width - 2.0 * ARROW)
                .centred()
                .coloured(if is_focused { GOLD } else { CREAM });
            match value {
                Value::None => {}
                Value::Note(text) | Value::Choice(text) => _ = gfx.text(text, middle, &style),
                Value::Slider(percent, _) => {
                    Gauge::new(self.bar(index), AMBER)
                        .draw(gfx, Level::at(*percent as f32 / 100.0));
                    let style = style.right().fit(30.0);
                    gfx.text(
                        &tr!("percent", percent = *percent),
                        vec2(row.right() - ARROW, y),
                        &style,
                    );
                }
            }
            for way in [-1.0, 1.0].into_iter().filter(|_| value.has_arrows()) {
                let tip = middle + vec2(way * (width / 2.0 - 5.0), 0.0);
                gfx.polygon(
                    &[tip, tip + vec2(-5.0 * way, -3.5), tip + vec2(-5.0 * way, 3.5)],
                    if is_focused { GOLD } else { DIM.with_alpha(0.5) },
                );
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Its rows are 20 high. The values begin at x = 144, and the slider's bar is from 162 to 248.
    fn form() -> (Form, [FormField<()>; 3]) {
        let values = [Value::Slider(75, 25), Value::Choice(String::new()), Value::None];
        let fields = values.map(|value| FormField::new((), "", value));
        (Form::new(Rect::new(0.0, 0.0, 300.0, 20.0)), fields)
    }

    fn pressed(x: f32, y: f32, clicked: bool) -> Pointer {
        Pointer { position: vec2(x, y), moved: true, clicked, is_down: true, ..Pointer::default() }
    }

    #[test]
    fn a_slider_follows_a_drag_even_off_its_row() {
        let (mut form, fields) = form();
        assert_eq!(form.point(&fields, pressed(228.0, 10.0, true)), 0);
        assert_eq!(form.point(&fields, pressed(185.0, 30.0, false)), -2);
        assert_eq!(form.point(&fields, pressed(183.0, 30.0, false)), 0);
        assert_eq!(form.point(&fields, pressed(20.0, 50.0, false)), -3);
        assert_eq!(form.focus, 0);
    }

    #[test]
    fn a_click_on_a_name_only_moves_the_focus_unless_the_row_is_a_button() {
        let clicked = |x, y| {
            let (mut form, fields) = form();
            (form.point(&fields, pressed(x, y, true)), form.focus)
        };
        assert_eq!([10.0, 30.0, 50.0].map(|y| clicked(140.0, y)), [(0, 0), (0, 1), (1, 2)]);
        assert_eq!([150.0, 295.0].map(|x| clicked(x, 10.0).0), [-1, 1]);
        assert_eq!([150.0, 295.0].map(|x| clicked(x, 30.0).0), [-1, 1]);
    }

    #[test]
    fn a_choice_comes_round_at_both_ends() {
        assert_eq!(
            [(1, -1), (3, 1), (2, 1)].map(|(now, step)| cycled(&[1, 2, 3], &now, step)),
            [3, 1, 3]
        );
        assert_eq!(cycled(&[], &7, 1), 7);
    }
}
