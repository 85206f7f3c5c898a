//! Shares the tray out among its panes: tabs, choices, things to read, and buttons.
//!
//! Invariant: nothing that can be tapped moves when only the words to read change. Everything is in
//! points, from the tray's top left.

use macroquad::prelude::{Rect, Vec2};

use super::items::{Column, Setter, TARGET};
use crate::app::gfx::{Entry, Gfx, Role, VIEW};

const MARGIN: f32 = 6.0;
const WIDEST: f32 = 480.0;
/// Between a framed pane's edge and what it holds.
pub(super) const FRAME: f32 = 12.0;
/// The most of the tray that buttons take, and of the rest that choices take from things to read.
const BUTTONS_SHARE: f32 = 0.55;
const CHOICES_SHARE: f32 = 0.58;
/// Choices may take all but this, if they then need no scrolling.
const LEAST_TO_READ: f32 = 94.0;
/// Gauges are left to the picture in a tray that is lower than this.
const GAUGES_FROM: f32 = 210.0;

/// A window on a column, which scrolls if it is too long.
#[derive(Clone, Debug, Default)]
pub(super) struct Pane {
    pub area: Rect,
    pub is_framed: bool,
    pub column: Column,
}

impl Pane {
    fn new(column: Column, is_framed: bool) -> Self {
        Self { area: Rect::default(), is_framed, column }
    }

    fn edge(&self) -> f32 {
        if self.is_framed { FRAME } else { 0.0 }
    }

    /// The height that shows all of it.
    fn need(&self) -> f32 {
        if self.column.height > 0.0 { self.column.height + 2.0 * self.edge() } else { 0.0 }
    }

    /// Where the column shows.
    pub fn inside(&self) -> Rect {
        let (Rect { x, y, w, h }, edge) = (self.area, self.edge());
        Rect::new(x + edge, y + edge, w - 2.0 * edge, (h - 2.0 * edge).max(0.0))
    }

    pub fn most_scroll(&self) -> f32 {
        (self.column.height - self.inside().h - 0.01).max(0.0)
    }
}

/// Tabs or gauges, choices, things to read, and buttons. During a fight, plates are left to the picture.
pub(super) fn panes(
    gfx: &Gfx,
    entries: &[Entry],
    size: Vec2,
    text_scale: f32,
    is_a_fight: bool,
) -> [Pane; 4] {
    let width = (size.x - 2.0 * MARGIN).min(WIDEST);
    let setter =
        |is_framed| Setter::new(gfx, text_scale, width - if is_framed { 2.0 * FRAME } else { 0.0 });
    let of = |test: fn(&Role) -> bool| entries.iter().filter(move |entry| test(&entry.role));
    let is_high = |entry: &&Entry| entry.area.center().y < VIEW.h / 5.0;
    let (high, low): (Vec<_>, Vec<_>) =
        of(|role| matches!(role, Role::Button { .. })).partition(is_high);
    let [mut tabs, mut buttons] = [high, low].map(|entries| {
        let mut setter = setter(false);
        setter.buttons(&entries);
        Pane::new(setter.column, false)
    });
    if tabs.need() == 0.0 && size.y >= GAUGES_FROM {
        let mut gauges = setter(false);
        for entry in entries {
            if let Role::Gauge { share, colours } = entry.role {
                gauges.gauge(entry, share, colours);
            }
        }
        tabs = Pane::new(gauges.column, false);
    }
    // What is drawn last lies on top, and is what the player is attending to.
    let mut cards = setter(true);
    let is_read = |own: &&Entry| own.role == Role::Card || (own.role == Role::Plate && !is_a_fight);
    cards.cards(entries.iter().rev().filter(is_read));
    let mut reading = Pane::new(cards.column, true);

    let whole = size.y - 2.0 * MARGIN - 4.0;
    let allowed = (whole * BUTTONS_SHARE).max(TARGET) / (tabs.need() + buttons.need()).max(1.0);
    for pane in [&mut tabs, &mut buttons] {
        // Half a row shows that there are more.
        let cut = ((pane.need() * allowed / TARGET - 0.5).floor().max(1.0) + 0.5) * TARGET;
        pane.area.h = if allowed < 1.0 { cut.min(pane.need()) } else { pane.need() };
    }
    let rest = (whole - tabs.area.h - buttons.area.h - 2.0 * MARGIN).max(0.0);
    let least_to_read = if reading.need() > 0.0 { LEAST_TO_READ } else { 0.0 };
    let room = if reading.need() > 0.0 { rest * CHOICES_SHARE } else { rest };

    let menu = Vec::from_iter(of(|role| matches!(role, Role::Choice { .. })));
    let is_a_form = of(|role| matches!(role, Role::Field { .. })).count() > 1;
    let (is_a_list, is_long) =
        (menu.is_empty() || is_a_form, menu.len() as f32 * TARGET > room * 0.8);
    let mut rows = setter(is_a_list);
    for entry in entries {
        match entry.role {
            Role::ListHeading | Role::ListRow { .. } => rows.list_row(entry),
            Role::Field { handle, is_focused } => rows.field(entry, handle, is_focused),
            Role::Choice { .. } if is_a_form || !is_long => rows.button_row(&[entry]),
            _ => {}
        }
    }
    if is_long && !is_a_form {
        let pairs = menu.iter().all(|entry| rows.button_width(entry) <= width / 2.0);
        menu.chunks(1 + usize::from(pairs)).for_each(|row| rows.button_row(row));
    }
    let mut choices = Pane::new(rows.column, is_a_list);
    choices.area.h = if choices.need() <= rest - least_to_read {
        choices.need()
    } else {
        choices.need().min(room)
    };
    let gap = if choices.area.h > 0.0 { MARGIN } else { 0.0 };
    reading.area.h = reading.need().min(rest - choices.area.h - gap).max(0.0);

    let (top, foot) = (MARGIN + 4.0, size.y - MARGIN);
    let start = top + tabs.area.h + if tabs.area.h > 0.0 { MARGIN } else { 0.0 };
    (tabs.area.y, buttons.area.y) = (top, foot - buttons.area.h);
    // A list is followed by what it selects. A menu answers what is above it, and is near the thumbs.
    (choices.area.y, reading.area.y) = match is_a_list {
        true => (start, start + choices.area.h + gap),
        false if buttons.area.h > 0.0 => (buttons.area.y - 2.0 * MARGIN - choices.area.h, start),
        false if reading.area.h > 0.0 => (foot - MARGIN - choices.area.h, start),
        false => (start + (rest - choices.area.h) / 2.0, start),
    };
    [tabs, choices, reading, buttons].map(|pane| Pane {
        area: Rect { x: (size.x - width) / 2.0, w: width, ..pane.area },
        ..pane
    })
}
