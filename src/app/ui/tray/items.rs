//! Sets each kind of entry at a size that can be read and tapped: buttons, rows, fields and cards.
//!
//! Invariant: no letter is smaller than [`LETTER`] and no target than [`TARGET`]. Text wraps rather
//! than shrink, except beside a gauge, and for a word that is wider than its room. Everything is
//! in points.

use macroquad::prelude::{Color, Rect, Vec2, WHITE, vec2};

use super::reading::{Passage, Run, is_a_key, passages};
use crate::app::gfx::{Entry, Gfx, Handle, Role, TextStyle};
use crate::app::ui::palette::{AMBER, CREAM, GOLD, Ramp};

/// The height of a capital.
pub(super) const LETTER: f32 = 13.0;
pub(super) const TARGET: f32 = 46.0;
/// What the pointed ends of a button take from its words.
const BUTTON_ENDS: f32 = 36.0;
const PADDING: f32 = 8.0;

#[derive(Clone, Debug)]
pub(super) struct Line {
    pub text: String,
    pub at: Vec2,
    pub style: TextStyle,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Shape {
    Button {
        is_lit: bool,
    },
    Row {
        is_lit: bool,
    },
    Rule,
    /// It points left at -1, and right at 1.
    Arrow(f32),
    Slider(f32),
    Gauge(f32, Ramp),
}

/// What a target does to the picture above.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Effect {
    /// With the row of a list, which may have to be scrolled there first.
    Click(Vec2, Option<usize>),
    /// The ends of this slider, and the picture's bar.
    Slide((f32, f32), Rect),
}

#[derive(Clone, Debug)]
pub(super) struct Target {
    pub name: String,
    pub area: Rect,
    pub effect: Effect,
}

/// A column of things, from 0 down.
#[derive(Clone, Debug, Default)]
pub(super) struct Column {
    pub shapes: Vec<(Shape, Rect)>,
    pub lines: Vec<Line>,
    pub targets: Vec<Target>,
    /// The top and the foot of what has the focus.
    pub focus: Option<(f32, f32)>,
    pub height: f32,
}

/// Adds to a column.
pub(super) struct Setter<'a> {
    gfx: &'a Gfx,
    letter: f32,
    width: f32,
    pub column: Column,
}

fn label(entry: &Entry) -> String {
    let words = entry.phrases.iter().filter(|phrase| !is_a_key(phrase));
    Vec::from_iter(words.map(|phrase| &*phrase.text)).join(" ")
}

impl<'a> Setter<'a> {
    pub fn new(gfx: &'a Gfx, text_scale: f32, width: f32) -> Self {
        Self { gfx, letter: LETTER * text_scale, width, column: Column::default() }
    }

    fn pitch(&self) -> f32 {
        self.letter * 1.6
    }

    fn style(&self, is_heavy: bool, colour: Color) -> TextStyle {
        if is_heavy { TextStyle::heavy(self.letter) } else { TextStyle::bold(self.letter) }
            .coloured(colour)
    }

    fn wrap(&self, text: &str, style: &TextStyle) -> Vec<String> {
        self.gfx.wrap(text, style, style.max_width)
    }

    /// The height of a target that holds `text`.
    fn height_for(&self, text: &str, style: &TextStyle) -> f32 {
        (self.wrap(text, style).len() as f32 * self.pitch() + PADDING).max(TARGET)
    }

    /// Whether it takes two lines at most, with no word shrunk.
    fn fits(&self, text: &str, style: &TextStyle) -> bool {
        let (lines, free) = (self.wrap(text, style), style.fit(f32::INFINITY));
        lines.len() <= 2 && lines.iter().all(|own| self.gfx.measure(own, &free) <= style.max_width)
    }

    /// Wraps `text` with its middle at the height of `at`.
    fn put(&mut self, text: &str, at: Vec2, style: TextStyle) {
        let (lines, pitch) = (self.wrap(text, &style), self.pitch());
        let first = at.y - (lines.len() as f32 - 1.0) * pitch / 2.0;
        for (row, text) in lines.into_iter().enumerate() {
            let at = vec2(at.x, first + row as f32 * pitch);
            self.column.lines.push(Line { text, at, style });
        }
    }

    fn aim(&mut self, name: &str, area: Rect, effect: Effect) {
        self.column.targets.push(Target { name: name.to_owned(), area, effect });
    }

    /// Takes the next `height` of the column.
    fn take(&mut self, height: f32) -> Rect {
        self.column.height += height;
        Rect::new(0.0, self.column.height - height, self.width, height)
    }

    /// The least width at which a button's words are on one line.
    pub fn button_width(&self, entry: &Entry) -> f32 {
        let words = self.gfx.measure(&label(entry), &self.style(false, WHITE));
        (words + BUTTON_ENDS + 0.1).max(TARGET + 12.0)
    }

    /// As many to a row as fit, spread evenly over the fewest rows.
    pub fn buttons(&mut self, entries: &[&Entry]) {
        let rows_within = |room: f32| {
            let (mut rows, mut used) = (Vec::<Vec<&Entry>>::new(), f32::INFINITY);
            for &entry in entries {
                used += self.button_width(entry);
                match rows.last_mut() {
                    Some(row) if used <= room => row.push(entry),
                    _ => (_, used) = (rows.push(vec![entry]), self.button_width(entry)),
                }
            }
            rows
        };
        let fullest = rows_within(self.width);
        let narrower = [0.6, 0.7, 0.8, 0.9].map(|share| rows_within(self.width * share));
        for row in narrower.into_iter().find(|rows| rows.len() == fullest.len()).unwrap_or(fullest)
        {
            self.button_row(&row);
        }
    }

    /// Side by side across the column, and equally wide if they can be.
    pub fn button_row(&mut self, entries: &[&Entry]) {
        let mut widths = Vec::from_iter(entries.iter().map(|entry| self.button_width(entry)));
        let count = entries.len() as f32;
        let is_even = widths.iter().all(|&width| width <= self.width / count);
        let spare = (self.width - widths.iter().sum::<f32>()) / count;
        for width in &mut widths {
            *width = if is_even { self.width / count } else { *width + spare };
        }
        let plain = self.style(false, CREAM).centred().outlined();
        let style = |width: f32| plain.fit(width - BUTTON_ENDS);
        let heights =
            entries.iter().zip(&widths).map(|(own, &w)| self.height_for(&label(own), &style(w)));
        let mut area = Rect { w: 0.0, ..self.take(heights.fold(0.0, f32::max)) };
        for (entry, width) in entries.iter().zip(widths) {
            area = Rect { x: area.right(), w: width, ..area };
            let is_focused = entry.role == Role::Choice { is_focused: true };
            let is_lit = is_focused || entry.role == Role::Button { is_lit: true };
            let style =
                if is_lit { style(width).gradient(WHITE, AMBER.light) } else { style(width) };
            self.column.shapes.push((Shape::Button { is_lit }, area));
            self.put(&label(entry), area.center(), style);
            self.aim(&label(entry), area, Effect::Click(entry.area.center(), None));
            if is_focused {
                self.column.focus = Some((area.y, area.bottom()));
            }
        }
    }

    /// Runs that stood side by side stay so while they fit, with the last at the right.
    fn passage(&mut self, passage: &Passage, inset: f32) {
        let room = self.width - 2.0 * inset;
        let mut pen = f32::INFINITY;
        for (place, Run { text, colour, is_heavy }) in passage.iter().enumerate() {
            let style = self.style(*is_heavy, *colour).fit(room);
            let lines = self.wrap(text, &style);
            let is_a_value = place > 0 && place + 1 == passage.len() && lines.len() == 1;
            for text in lines {
                let width = self.gfx.measure(&text, &style);
                if pen + width > room {
                    (_, pen) = (self.take(self.pitch()), 0.0);
                }
                let x = if is_a_value { room - width } else { pen };
                let at = vec2(inset + x, self.column.height - self.pitch() / 2.0);
                self.column.lines.push(Line { text, at, style });
                pen += width + 0.7 * self.letter;
            }
        }
    }

    /// Cards, with a rule between each and the next.
    pub fn cards<'e>(&mut self, entries: impl Iterator<Item = &'e Entry>) {
        for card in entries.map(passages).filter(|card| !card.is_empty()) {
            if self.column.height > 0.0 {
                let rule = self.take(PADDING);
                self.column.shapes.push((Shape::Rule, rule));
            }
            for passage in &card {
                self.passage(passage, PADDING / 2.0);
                self.take(3.0);
            }
        }
    }

    pub fn gauge(&mut self, entry: &Entry, share: f32, [light, base, shade]: [Color; 3]) {
        let [name, figure, ..] = &entry.phrases[..] else { return };
        let row = self.take(self.pitch() + 3.0);
        let (y, left, right) = (row.center().y, row.w * 0.26, row.w * 0.27);
        let bar = Rect::new(left + PADDING, y - 6.0, row.w - left - right - 3.0 * PADDING, 12.0);
        self.column.shapes.push((Shape::Gauge(share, Ramp { light, base, shade }), bar));
        for (phrase, x, style) in [
            (name, PADDING, self.style(false, light).fit(left - PADDING)),
            (figure, row.w - PADDING, self.style(false, CREAM).right().fit(right)),
        ] {
            self.column.lines.push(Line { text: phrase.text.clone(), at: vec2(x, y), style });
        }
    }

    fn row_behind(&mut self, top: f32, is_lit: bool) -> Rect {
        let area = Rect::new(0.0, top, self.width, self.column.height - top);
        self.column.shapes.insert(0, (Shape::Row { is_lit }, area));
        if is_lit {
            self.column.focus = Some((top, area.bottom()));
        }
        area
    }

    /// A row of a list, or one of its headings.
    pub fn list_row(&mut self, entry: &Entry) {
        let (top, first) = (self.column.height, self.column.lines.len());
        let runs = passages(entry).concat();
        self.passage(&runs, PADDING + 2.0);
        let words = self.column.height - top;
        let is_a_row = matches!(entry.role, Role::ListRow { .. });
        let spare = if is_a_row { (TARGET - words).max(PADDING + 4.0) } else { PADDING };
        self.take(spare);
        self.column.lines[first..].iter_mut().for_each(|line| line.at.y += spare / 2.0);
        if let Role::ListRow { index, is_selected } = entry.role {
            let (area, name) = (self.row_behind(top, is_selected), runs.first());
            let effect = Effect::Click(entry.area.center(), Some(index));
            self.aim(name.map_or("", |run| &run.text), area, effect);
        }
    }

    /// Its name is beside its value if both fit, and otherwise above it.
    pub fn field(&mut self, entry: &Entry, handle: Handle, is_focused: bool) {
        let text = |nth: usize| entry.phrases.get(nth).map_or("", |phrase| &phrase.text);
        let (name, value, top) = (text(0), text(1), self.column.height);
        let (plain, figure) = (self.style(false, WHITE), self.style(false, GOLD).centred());
        let ends = match handle {
            Handle::Value(_) => 2.0 * PADDING,
            _ => 2.0 * (TARGET - 14.0),
        };
        let styles =
            |name: f32, value: f32| (plain.fit(name - PADDING - 2.0), figure.fit(value - ends));
        let half = self.width * 0.47;
        let beside = styles(half, self.width - half);
        let is_beside =
            !name.is_empty() && self.fits(name, &beside.0) && self.fits(value, &beside.1);
        let (plain, figure) =
            if is_beside { beside } else { styles(self.width - PADDING, self.width) };
        let (above, below) = (self.height_for(name, &plain), self.height_for(value, &figure));
        let (left, right) = if is_beside {
            let row = self.take(above.max(below));
            (Rect { w: half, ..row }, Rect { x: half, w: row.w - half, ..row })
        } else {
            (self.take(if name.is_empty() { 0.0 } else { above }), self.take(below))
        };
        self.row_behind(top, is_focused);
        if !name.is_empty() {
            self.put(name, vec2(PADDING + 2.0, left.center().y), plain);
            let start = vec2(entry.area.x + 1.0, entry.area.center().y);
            self.aim(name, left, Effect::Click(start, None));
        }
        self.handle(handle, if name.is_empty() { value } else { name }, (value, figure), right);
    }

    fn handle(
        &mut self,
        handle: Handle,
        name: &str,
        (value, style): (&str, TextStyle),
        area: Rect,
    ) {
        let whole = || tr!("labelled", label = name, value = value);
        match handle {
            Handle::Value(at) => {
                self.put(value, area.center(), style);
                self.aim(&whole(), area, Effect::Click(at, None));
            }
            Handle::Arrows([back, forth]) => {
                self.put(value, area.center(), style);
                let half = Rect { w: area.w / 2.0, ..area };
                for (way, at, name, half) in [
                    (-1.0, back, tr!("touch-previous", name = name), half),
                    (1.0, forth, tr!("touch-next", name = name), half.offset(vec2(half.w, 0.0))),
                ] {
                    let x = area.center().x + way * (area.w / 2.0 - 18.0);
                    let arrow = Rect::new(x - 6.0, area.center().y - 9.0, 12.0, 18.0);
                    self.column.shapes.push((Shape::Arrow(way), arrow));
                    self.aim(&name, half, Effect::Click(at, None));
                }
            }
            Handle::Slider { bar, share } => {
                let (figure, y) = (self.letter * 4.2, area.center().y);
                let ours = Rect::new(area.x + 12.0, y - 5.0, area.w - figure - 32.0, 10.0);
                self.column.shapes.push((Shape::Slider(share), ours));
                self.put(value, vec2(area.right() - PADDING, y), style.right().fit(figure));
                self.aim(&whole(), area, Effect::Slide((ours.x, ours.right()), bar));
            }
        }
    }
}
