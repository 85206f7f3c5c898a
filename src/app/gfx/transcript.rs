//! What a frame said and offered, kept so that an upright window can show it again, larger.
//!
//! Invariant: a line of text belongs to the latest entry that it was drawn in, and one that is in
//! none is left out. Places are in view units, whatever the scope.

use macroquad::prelude::{Color, Rect, Vec2};

use super::{Gfx, TextStyle};

/// What a part of the picture is to the player.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    /// Something to read.
    Card,
    /// A few words to read, which are left out during a fight.
    Plate,
    Button {
        is_lit: bool,
    },
    /// A button of a menu.
    Choice {
        is_focused: bool,
    },
    /// A gauge of a fight, with its name and its figure. The colours go from light to dark.
    Gauge {
        share: f32,
        colours: [Color; 3],
    },
    ListHeading,
    ListRow {
        index: usize,
        is_selected: bool,
    },
    /// A row of a form. Its first line is its name, and its second its value.
    Field {
        handle: Handle,
        is_focused: bool,
    },
}

/// Where to click to change a field.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Handle {
    Value(Vec2),
    /// Backward, and forward.
    Arrows([Vec2; 2]),
    Slider {
        bar: Rect,
        share: f32,
    },
}

/// One line of text, as it was drawn.
#[derive(Clone, Debug, PartialEq)]
pub struct Phrase {
    pub text: String,
    pub at: Vec2,
    pub size: f32,
    pub colour: Color,
    pub is_heavy: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub role: Role,
    pub area: Rect,
    pub phrases: Vec<Phrase>,
}

#[derive(Default)]
pub(super) struct Transcript {
    pub entries: Vec<Entry>,
    is_open: bool,
}

impl Gfx {
    /// Adds what `draw` says and offers to the frame's transcript, if the window is upright.
    pub fn transcribed<R>(&mut self, draw: impl FnOnce(&mut Self) -> R) -> R {
        self.with_transcript(self.view.is_upright(), draw)
    }

    /// Leaves what `draw` says out of the transcript.
    pub fn untranscribed<R>(&mut self, draw: impl FnOnce(&mut Self) -> R) -> R {
        self.with_transcript(false, draw)
    }

    fn with_transcript<R>(&mut self, is_open: bool, draw: impl FnOnce(&mut Self) -> R) -> R {
        let outer = std::mem::replace(&mut self.transcript.is_open, is_open);
        let result = draw(self);
        self.transcript.is_open = outer;
        result
    }

    /// Runs `draw` for the transcript alone, if one is being kept. None of it is seen.
    pub fn only_transcribed(&mut self, draw: impl FnOnce(&mut Self)) {
        if self.transcript.is_open {
            let seen = std::mem::take(&mut self.batch);
            draw(self);
            self.batch = seen;
        }
    }

    /// Makes a menu of the buttons that `draw` notes, so that they come and go apart from the rest.
    pub fn as_a_menu(&mut self, draw: impl FnOnce(&mut Self)) {
        let first = self.transcript.entries.len();
        draw(self);
        for entry in &mut self.transcript.entries[first..] {
            if let Role::Button { is_lit } = entry.role {
                entry.role = Role::Choice { is_focused: is_lit };
            }
        }
    }

    /// Begins an entry, for the text that is drawn in `area` from now on.
    pub fn note(&mut self, role: Role, area: Rect) {
        if self.transcript.is_open {
            let [a, b] = [area.point(), area.point() + area.size()].map(|at| self.in_view(at));
            let (corner, size) = (a.min(b), (a - b).abs());
            let area = Rect::new(corner.x, corner.y, size.x, size.y);
            self.transcript.entries.push(Entry { role, area, phrases: Vec::new() });
        }
    }

    /// Adds a whole entry, for something that the picture shows without words.
    pub fn offer(&mut self, role: Role, area: Rect, texts: &[&str]) {
        self.note(role, area);
        for text in texts {
            self.transcribe(text, area.center(), &TextStyle::bold(1.0));
        }
    }

    /// Of the last frame, until the next begins.
    pub fn transcript(&self) -> &[Entry] {
        &self.transcript.entries
    }

    /// Adds a line as if it had been drawn.
    pub fn transcribe(&mut self, text: &str, at: Vec2, style: &TextStyle) {
        if !self.transcript.is_open {
            return;
        }
        let phrase = Phrase {
            text: text.to_owned(),
            at: self.in_view(at),
            size: style.size * self.pixels_per_unit() / self.view.scale(),
            colour: style.fill.1.with_alpha(self.scope.alpha),
            is_heavy: style.weight > TextStyle::bold(0.0).weight,
        };
        let entry = self.transcript.entries.iter_mut().rfind(|own| own.area.contains(phrase.at));
        entry.into_iter().for_each(|entry| entry.phrases.push(phrase.clone()));
    }

    fn in_view(&self, point: Vec2) -> Vec2 {
        self.pixel(point) / self.view.scale()
    }
}
