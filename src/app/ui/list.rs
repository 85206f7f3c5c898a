//! A scrolling list, worked by actions, the wheel, or dragging.
//!
//! Invariant: the selection is always on a row that can be selected, and a key that moves it also
//! brings it into view.

use macroquad::prelude::{Rect, Vec2, vec2};

use super::palette::{GOLD, TROUGH};
use crate::app::easing::approach;
use crate::app::gfx::{Gfx, Role};
use crate::app::input::{Action, Controls};

/// The rows that one notch of the wheel scrolls.
const WHEEL_ROWS: f32 = 3.0;
/// The width, at the right, in which a drag works the bar and not the rows.
const BAR_WIDTH: f32 = 9.0;

#[derive(Clone, Copy)]
enum Drag {
    /// With the pointer's last height.
    Rows(f32),
    Bar,
}

pub struct List {
    area: Rect,
    pitch: f32,
    /// By row. A heading cannot be selected.
    is_heading: Vec<bool>,
    selected: usize,
    /// In rows: where it is scrolling to, and where it is drawn.
    goal: f32,
    scroll: f32,
    drag: Option<Drag>,
}

impl List {
    pub fn new(area: Rect, pitch: f32, is_heading: Vec<bool>) -> Self {
        let selected = is_heading.iter().position(|heading| !heading).unwrap_or(0);
        Self { area, pitch, is_heading, selected, goal: 0.0, scroll: 0.0, drag: None }
    }

    pub fn selected(&self) -> usize {
        self.selected
    }

    /// Where the selected row is drawn.
    pub fn selected_area(&self) -> Rect {
        self.area_of(self.selected, self.scroll)
    }

    fn area_of(&self, row: usize, scroll: f32) -> Rect {
        let top = self.area.y + (row as f32 - scroll) * self.pitch;
        Rect::new(self.area.x, top, self.area.w - BAR_WIDTH, self.pitch)
    }

    fn rows_in_view(&self) -> f32 {
        (self.area.h / self.pitch).floor()
    }

    fn most_scroll(&self) -> f32 {
        (self.is_heading.len() as f32 - self.rows_in_view()).max(0.0)
    }

    /// The nearest scroll at which all of `row` is in view.
    fn scroll_showing(&self, row: usize) -> f32 {
        self.scroll.max(row as f32 + 1.0 - self.rows_in_view()).min(row as f32)
    }

    pub fn select(&mut self, row: usize) {
        self.selected = row;
        // One row of room shows the heading above, and that there is more below.
        self.goal = self.goal.clamp(row as f32 + 2.0 - self.rows_in_view(), row as f32 - 1.0);
    }

    /// Moves to the next row that passes `test`, or the one before, coming round at the ends.
    fn step(&mut self, is_down: bool, test: impl Fn(&[bool], usize) -> bool) {
        let count = self.is_heading.len();
        let mut rows =
            (1..count).map(|by| (self.selected + if is_down { by } else { count - by }) % count);
        if let Some(row) = rows.find(|&row| !self.is_heading[row] && test(&self.is_heading, row)) {
            self.select(row);
        }
    }

    /// Goes to the first row under the next heading, and puts that heading at the top.
    pub fn skip_section(&mut self, is_down: bool) {
        self.step(is_down, |is_heading, row| row > 0 && is_heading[row - 1]);
        self.goal = self.selected as f32 - 1.0;
    }

    pub fn update(&mut self, controls: &Controls, seconds: f32) {
        for (action, is_down) in [(Action::Up, false), (Action::Down, true)] {
            if controls.repeated(action) {
                self.step(is_down, |_, _| true);
            }
        }
        let pointer = controls.pointer();
        if let Some(row) = pointer.row.filter(|_| self.area.contains(pointer.position)) {
            (self.scroll, self.goal) = (self.scroll_showing(row), self.scroll_showing(row));
        }
        if pointer.is_down || pointer.clicked {
            self.point(pointer.position, pointer.clicked);
        } else {
            self.drag = None;
        }
        self.goal = (self.goal + pointer.wheel * WHEEL_ROWS).clamp(0.0, self.most_scroll());
        self.scroll = approach(self.scroll, self.goal, 22.0, seconds);
    }

    fn point(&mut self, at: Vec2, is_click: bool) {
        if is_click && self.area.contains(at) {
            let is_on_bar = at.x > self.area.right() - BAR_WIDTH;
            self.drag = Some(if is_on_bar { Drag::Bar } else { Drag::Rows(at.y) });
            let row = (self.scroll + (at.y - self.area.y) / self.pitch) as usize;
            if !is_on_bar && self.is_heading.get(row) == Some(&false) {
                self.selected = row;
            }
        }
        match &mut self.drag {
            Some(Drag::Rows(last)) => {
                self.goal -= (at.y - std::mem::replace(last, at.y)) / self.pitch
            }
            Some(Drag::Bar) => self.goal = (at.y - self.area.y) / self.area.h * self.most_scroll(),
            None => {}
        }
    }

    /// Calls `draw_row` for each row in view. Those at the edges fade, since text cannot be cut.
    pub fn draw(&self, gfx: &mut Gfx, mut draw_row: impl FnMut(&mut Gfx, usize, Rect)) {
        gfx.only_transcribed(|gfx| {
            for (index, &is_heading) in self.is_heading.iter().enumerate() {
                let row = Role::ListRow { index, is_selected: index == self.selected };
                let area = self.area_of(index, self.scroll_showing(index));
                gfx.note(if is_heading { Role::ListHeading } else { row }, area);
                draw_row(gfx, index, area);
            }
        });
        let in_view = self.rows_in_view();
        for row in
            self.scroll as usize..self.is_heading.len().min((self.scroll + in_view).ceil() as usize)
        {
            let place = row as f32 - self.scroll;
            let outside = (-place).max(place + 1.0 - in_view).max(0.0);
            let draw = |gfx: &mut Gfx| draw_row(gfx, row, self.area_of(row, self.scroll));
            gfx.untranscribed(|gfx| gfx.faded(1.0 - 2.2 * outside, draw));
        }
        if self.most_scroll() > 0.0 {
            let (x, rows) = (self.area.right() - BAR_WIDTH / 2.0, self.is_heading.len() as f32);
            let along = |row: f32| vec2(x, self.area.y + self.area.h * row / rows);
            gfx.polyline(&[along(0.0), along(rows)], 3.0, TROUGH);
            gfx.polyline(&[along(self.scroll), along(self.scroll + in_view)], 3.0, GOLD);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Five rows show of twenty, and every fifth is a heading.
    fn list() -> List {
        List::new(Rect::new(0.0, 0.0, 100.0, 50.0), 10.0, (0..20).map(|row| row % 5 == 0).collect())
    }

    #[test]
    fn steps_pass_over_headings_come_round_and_stay_in_view() {
        let mut list = list();
        (0..4).for_each(|_| list.step(true, |_, _| true));
        assert_eq!((list.selected, list.goal), (6, 3.0));
        list.skip_section(false);
        list.step(false, |_, _| true);
        assert_eq!(list.selected, 19);
    }

    #[test]
    fn a_click_selects_the_row_under_it_and_a_drag_scrolls() {
        let mut list = List { scroll: 4.0, goal: 4.0, ..list() };
        list.point(vec2(20.0, 15.0), true);
        assert_eq!(list.selected, 1, "a heading");
        list.point(vec2(20.0, 35.0), true);
        list.point(vec2(20.0, 15.0), false);
        assert_eq!((list.selected, list.goal), (7, 6.0));
    }
}
