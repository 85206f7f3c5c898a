//! One row of a page at camp, with all that the panels beside it show.

use macroquad::prelude::{Color, Rect, Vec2, WHITE, vec2};

use super::super::portraits::{Face, Portraits};
use super::bestiary::Monster;
use crate::app::gfx::Gfx;
use crate::app::puppet::Costume;
use crate::app::ui::palette::{AMBER, CREAM, DIM, GOLD, RULE};
use crate::app::ui::{Art, Theme};
use crate::campaign::{Offer, Ware};
use crate::language::Message;

#[derive(Clone, Debug)]
pub(super) enum Icon {
    None,
    Ware(String),
    Face(Face),
}

/// What choosing a row does.
#[derive(Clone, Debug)]
pub(super) enum CampChoice {
    /// With the offer that was shown.
    Take(Ware, Offer),
    InspectHero,
    InspectFoe(Box<Monster>),
}

#[derive(Clone, Debug)]
pub(super) struct CampEntry {
    pub name: Message,
    pub is_heading: bool,
    pub icon: Icon,
    /// At the right of the row.
    pub note: Option<Message>,
    pub note_colour: Option<Color>,
    /// Paragraphs, each with its colour.
    pub about: Vec<(Message, Color)>,
    /// Who is shown in the hero's place.
    pub model: Option<Costume>,
    /// The name and title under the model, if it is not the hero.
    pub caption: Option<(Message, Message)>,
    pub choice: Option<CampChoice>,
    /// The label of the button, which is lit if there is a choice.
    pub verb: Option<Message>,
    /// What the choice changes: a name, and its value before and after.
    pub changes: Vec<[Message; 3]>,
}

impl Icon {
    fn draw(&self, gfx: &mut Gfx, theme: &Theme, portraits: &Portraits, at: Vec2, size: f32) {
        match self {
            Self::None => {}
            Self::Ware(id) => theme.ware(gfx, id, at, size),
            Self::Face(face) => portraits.draw(gfx, theme, face, at, size * 0.33),
        }
    }
}

impl CampEntry {
    pub fn new(name: Message, icon: Icon) -> Self {
        Self {
            name,
            is_heading: false,
            icon,
            note: None,
            note_colour: None,
            about: Vec::new(),
            model: None,
            caption: None,
            choice: None,
            verb: None,
            changes: Vec::new(),
        }
    }

    /// With a name and a description from a data file.
    pub fn of_content(name: &str, icon: Icon, about: &str) -> Self {
        Self::new(Message::content(name), icon).and(Message::content(about), CREAM)
    }

    pub fn heading(name: Message) -> Self {
        Self { is_heading: true, ..Self::new(name, Icon::None) }
    }

    pub fn nothing() -> Self {
        Self::new(msg!("camp-nothing"), Icon::None)
    }

    /// With one more paragraph, unless there is nothing in it.
    pub fn and(mut self, text: impl Into<Option<Message>>, colour: Color) -> Self {
        let text = text.into().filter(|text| !text.local().is_empty());
        self.about.extend(text.map(|text| (text, colour)));
        self
    }

    pub fn draw_row(
        &self,
        gfx: &mut Gfx,
        theme: &Theme,
        portraits: &Portraits,
        area: Rect,
        is_selected: bool,
    ) {
        let y = area.center().y;
        if self.is_heading {
            return theme.list_heading(gfx, &self.name.local(), area, y + 2.0);
        }
        if is_selected {
            theme.selection(gfx, area);
        }
        self.icon.draw(gfx, theme, portraits, vec2(area.x + 17.0, y), 1.05);
        let (left, right) =
            (area.x + if matches!(self.icon, Icon::None) { 9.0 } else { 31.0 }, area.right() - 4.0);
        let room = if matches!(self.icon, Icon::None) { 120.0 } else { 50.0 };
        let note = theme.label(6.4, room).right().coloured(self.note_colour.unwrap_or(CREAM));
        let width =
            self.note.as_ref().map_or(0.0, |text| gfx.text(&text.local(), vec2(right, y), &note));
        gfx.text(&self.name.local(), vec2(left, y), &theme.label(7.0, right - width - 6.0 - left));
    }

    /// However much there is to say, it shrinks until it fits above the button.
    pub fn draw_details(
        &self,
        gfx: &mut Gfx,
        theme: &Theme,
        portraits: &Portraits,
        panel: Rect,
        button: Rect,
    ) {
        theme.frame(gfx, Art::Panel, panel);
        let (left, room, mut y) = (panel.x + 16.0, panel.w - 32.0, panel.y + 28.0);
        let indent = if matches!(self.icon, Icon::None) { 0.0 } else { 42.0 };
        self.icon.draw(gfx, theme, portraits, vec2(left + 17.0, y + 1.0), 2.0);
        let name = theme.heading(10.0, room - indent).outlined().gradient(WHITE, AMBER.base);
        gfx.text(&self.name.local(), vec2(left + indent, y), &name);
        y += 30.0;

        let bottom = if self.verb.is_none() { panel.bottom() - 10.0 } else { button.y };
        let height = |size: f32| {
            let style = theme.label(size, room);
            let lines: f32 = self
                .about
                .iter()
                .map(|(text, _)| gfx.wrap(&text.local(), &style, room).len() as f32 + 0.5)
                .sum();
            style.size * (1.7 * lines + 1.9 * self.changes.len() as f32)
        };
        let size = [7.4, 7.0, 6.6, 6.2, 5.8, 5.4, 5.0, 4.5]
            .into_iter()
            .find(|&size| y + height(size) <= bottom)
            .unwrap_or(4.0);
        let style = theme.label(size, room);
        for (text, colour) in &self.about {
            y = theme.paragraph(gfx, &text.local(), vec2(left, y), &style.coloured(*colour))
                + 0.85 * style.size;
        }
        if !self.changes.is_empty() {
            let above = y - style.size;
            gfx.polyline(&[vec2(left, above), vec2(left + room, above)], 0.7, RULE);
        }
        for change in &self.changes {
            let [name, now, then] = change.each_ref().map(Message::local);
            let figure = style.right().fit(room * 0.3);
            y += 0.4 * style.size;
            let mut right = left + room;
            right -= gfx.text(&then, vec2(right, y), &figure.coloured(GOLD)) + 4.0;
            right -= gfx.text(&format!("{now} →"), vec2(right, y), &figure.coloured(DIM)) + 4.0;
            gfx.text(&name, vec2(left, y), &style.fit(right - left));
            y += 1.5 * style.size;
        }
        if let Some(verb) = &self.verb {
            theme.button(gfx, &verb.local(), button, self.choice.is_some());
        }
    }
}
