//! Key caps, and the table of controls made from them.
//!
//! Invariant: a cap shows whatever its action is bound to in the scheme that the player used last.

use macroquad::prelude::{Rect, Vec2, WHITE, vec2};

use super::palette::{CREAM, CYAN, GOLD};
use super::{Art, Theme};
use crate::app::gfx::{Gfx, INK, Paint, TextStyle, VIEW, placed};
use crate::app::input::{Action, Controls};
use crate::language::Message;

const CAP_HEIGHT: f32 = 17.0;
const CAP_TEXT: TextStyle = TextStyle::heavy(6.0).centred().coloured(INK).fit(50.0);

/// Where each column's caps end and its words begin, from the left of the panel.
const COLUMNS: [f32; 3] = [62.0, 166.0, 252.0];

impl Theme {
    /// The size of [`Self::controls_table`].
    pub const CONTROLS_SIZE: Vec2 = vec2(320.0, 112.0);

    /// How wide [`Self::key_cap`] draws.
    pub fn key_width(&self, gfx: &Gfx, controls: &Controls, action: Action) -> f32 {
        (gfx.measure(&controls.label(action), &CAP_TEXT) + 9.0).max(16.0)
    }

    /// The button for `action`, which sinks and lights up while it is held.
    pub fn key_cap(&self, gfx: &mut Gfx, controls: &Controls, action: Action, centre: Vec2) {
        let size = vec2(self.key_width(gfx, controls, action), CAP_HEIGHT);
        let (sink, tint) = if controls.held(action) { (1.2, GOLD) } else { (0.0, WHITE) };
        let corner = centre - size / 2.0 + vec2(0.0, sink);
        let area = Rect::new(corner.x, corner.y, size.x, size.y);
        gfx.sliced(self.sprite(Art::KeyCap), area, Paint::from(tint));
        gfx.text(&controls.label(action), centre + vec2(0.0, sink - 1.2), &CAP_TEXT);
    }

    /// A line of small key caps with their meanings, centred on `centre`. It shrinks to stay in the view.
    pub fn hints(
        &self,
        gfx: &mut Gfx,
        controls: &Controls,
        hints: &[(&[Action], &str)],
        centre: Vec2,
    ) {
        const GAP: f32 = 22.0;
        if controls.is_touch() {
            return;
        }
        let style = self.label(7.5, 90.0).coloured(CREAM);
        let caps = |actions: &[Action]| {
            actions.iter().map(|&action| self.key_width(gfx, controls, action)).sum::<f32>()
        };
        let whole: f32 = hints
            .iter()
            .map(|(actions, text)| caps(actions) + gfx.measure(text, &style) + GAP)
            .sum();
        let room = 2.0 * centre.x.min(VIEW.w - centre.x) - 2.0 * GAP;
        gfx.transformed(placed(centre, 0.0, (room / whole).min(0.8)), |gfx| {
            let mut x = (GAP - whole) / 2.0;
            for (actions, text) in hints {
                for &action in *actions {
                    let width = self.key_width(gfx, controls, action);
                    self.key_cap(gfx, controls, action, vec2(x + width / 2.0, 0.0));
                    x += width;
                }
                x += gfx.text(text, vec2(x + 4.0, 0.0), &style) + GAP;
            }
        });
    }

    /// A panel of all the fighting controls, with its top left at `corner`.
    pub fn controls_table(&self, gfx: &mut Gfx, controls: &Controls, corner: Vec2) {
        if controls.is_touch() {
            return;
        }
        let size = Self::CONTROLS_SIZE;
        self.frame(gfx, Art::Panel, Rect::new(corner.x, corner.y, size.x, size.y));
        let words = self.label(7.0, 68.0).coloured(CREAM);
        let table = table();
        for (column, x) in COLUMNS.into_iter().enumerate() {
            for (row, (actions, meaning)) in table[column].iter().enumerate() {
                let mut at = corner + vec2(x, 19.0 + 18.0 * row as f32);
                let end = table.get(column + 1).map_or(size.x - 9.0, |next| {
                    COLUMNS[column + 1] - self.key_width(gfx, controls, next[row].0[0])
                });
                let style = words.fit(words.max_width.min(end - x - 7.0));
                gfx.text(&meaning.local(), at + vec2(4.0, 0.0), &style);
                for &action in actions.iter().rev() {
                    let width = self.key_width(gfx, controls, action);
                    self.key_cap(gfx, controls, action, at - vec2(width / 2.0, 0.0));
                    at.x -= width;
                }
            }
        }
        let style = self.label(6.2, size.x - 56.0).coloured(CYAN.base).centred();
        let middle = corner + vec2(size.x / 2.0 + 7.0, 93.0);
        let width = gfx.text(&tr!("keys-tip"), middle, &style);
        self.icon(gfx, Art::Guard, middle - vec2(width / 2.0 + 9.0, 0.0));
    }
}

/// The table of controls, column by column.
fn table() -> [[(&'static [Action], Message); 4]; 3] {
    let plain = |actions: &'static [Action]| (actions, actions[0].label());
    [
        [
            (&[Action::Left, Action::Right], msg!("keys-run")),
            (&[Action::Up, Action::Down], msg!("keys-aim")),
            plain(&[Action::Dash]),
            plain(&[Action::Inspect]),
        ],
        [&[Action::Jump], &[Action::Attack], &[Action::Guard], &[Action::Retry]]
            .map(|own| plain(own)),
        [
            plain(&[Action::Skill]),
            plain(&[Action::Special]),
            (&[Action::Tag], msg!("keys-tag")),
            plain(&[Action::Pause]),
        ],
    ]
}
