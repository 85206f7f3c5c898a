//! Rows of labelled values: Up and Down pick a row, and Left, Right or Confirm change it.
//!
//! Invariant: exactly one row has the focus, and a resting pointer never takes it.

use macroquad::prelude::{Rect, WHITE, vec2};

use super::palette::{AMBER, CREAM, DIM, GOLD};
use super::{Art, Gauge, Level, Theme};
use crate::app::gfx::Gfx;
use crate::app::input::{Action, Controls};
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
    /// A percent.
    Slider(u32),
}

impl<Key> FormField<Key> {
    pub fn new(key: Key, label: impl ToString, value: Value) -> Self {
        Self { key, label: label.to_string(), value }
    }

    pub fn choice(key: Key, label: &str, choice: impl ToString) -> Self {
        Self::new(key, label, Value::Choice(choice.to_string()))
    }

    pub fn switch(key: Key, label: &str, is_on: bool) -> Self {
        Self::choice(key, label, if is_on { tr!("on") } else { tr!("off") })
    }
}

impl Value {
    fn has_arrows(&self) -> bool {
        matches!(self, Self::Choice(_) | Self::Slider(_))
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
}

impl Form {
    pub fn new(first: Rect) -> Self {
        Self { first, focus: 0 }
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
            Value::Slider(percent) => {
                let value = msg!("percent", percent = *percent);
                tr!("sentence", words = msg!("labelled", label = label, value = value))
            }
        }
    }

    fn row(&self, index: usize) -> Rect {
        self.first.offset(vec2(0.0, self.first.h * index as f32))
    }

    /// Returns the row that was worked on this frame, with -1 for backward or 1 for forward.
    pub fn update<Key: Copy>(
        &mut self,
        fields: &[FormField<Key>],
        controls: &Controls,
        sounds: &mut Sounds,
    ) -> Option<(Key, i32)> {
        let (pointer, before) = (controls.pointer(), self.focus);
        let axis =
            |less, more| i32::from(controls.repeated(more)) - i32::from(controls.repeated(less));
        let at = pointer.position;
        let hovered = (0..fields.len())
            .find(|&index| (pointer.moved || pointer.clicked) && self.row(index).contains(at));
        self.focus = hovered.unwrap_or(
            (self.focus as i32 + axis(Action::Up, Action::Down)).rem_euclid(fields.len() as i32)
                as usize,
        );
        let field = self.focused(fields);
        let middle = self.first.right() - self.first.w * VALUE_SHARE / 2.0;
        let is_clicked = pointer.clicked && hovered.is_some();
        let is_on_the_left = at.x < middle && at.x > 2.0 * middle - self.first.right() - ARROW;
        let step = match field.value.has_arrows() {
            true if is_clicked && is_on_the_left => -1,
            _ if is_clicked || controls.pressed(Action::Confirm) => 1,
            true => axis(Action::Left, Action::Right),
            false => 0,
        };
        if step != 0 || self.focus != before {
            sounds.play(if step == 0 { "menu-move" } else { "menu-confirm" });
        }
        (step != 0).then_some((field.key, step))
    }

    pub fn draw<Key>(&self, fields: &[FormField<Key>], gfx: &mut Gfx, theme: &Theme) {
        let size = (self.first.h * 0.42).min(7.5);
        for (index, FormField { label, value, .. }) in fields.iter().enumerate() {
            let (row, is_focused) = (self.row(index), index == self.focus.min(fields.len() - 1));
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
                Value::Slider(percent) => {
                    let left = middle.x - width / 2.0 + ARROW + 2.0;
                    let bar = Rect::new(left, y - 2.5, width - 2.0 * ARROW - 38.0, 5.0);
                    Gauge::new(bar, AMBER).draw(gfx, Level::at(*percent as f32 / 100.0));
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

    #[test]
    fn a_choice_comes_round_at_both_ends() {
        assert_eq!(
            [(1, -1), (3, 1), (2, 1)].map(|(now, step)| cycled(&[1, 2, 3], &now, step)),
            [3, 1, 3]
        );
        assert_eq!(cycled(&[], &7, 1), 7);
    }
}
