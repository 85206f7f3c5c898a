//! Things that hold other things: panels, plates, banners and medallions.

use std::f32::consts::TAU;

use macroquad::prelude::{Affine2, Color, Rect, Vec2, WHITE, vec2};

use super::palette::{AMBER, CREAM, CYAN, DIM, GOLD, PANEL, RULE};
use super::{Art, Theme, grouped};
use crate::app::gfx::{Gfx, INK, Role, TextStyle, VIEW, placed};
use crate::app::input::{Action, Controls};
use crate::app::puppet::LoadedPuppet;
use crate::content::Element;

/// Of `text`, wrapped to its style's room.
fn height(gfx: &Gfx, text: &str, style: &TextStyle) -> f32 {
    gfx.wrap(text, style, style.max_width).len() as f32 * style.size * 1.7
}

impl Theme {
    /// The radius of a full-size portrait's picture.
    pub const PORTRAIT_RADIUS: f32 = 21.5;

    /// A sentence about something that went wrong, across the view at the height `y`.
    pub fn trouble(&self, gfx: &mut Gfx, sentence: &str, y: f32) {
        let style = self.label(6.5, 590.0).centred();
        self.plate(gfx, Art::PlateFoe, vec2(320.0, y), gfx.measure(sentence, &style) + 32.0);
        gfx.text(sentence, vec2(320.0, y), &style);
    }

    /// A panel with a heading on its upper edge, over a veil that dims all else.
    pub fn dialog(&self, gfx: &mut Gfx, heading: &str, panel: Rect) {
        gfx.wash(VIEW, PANEL.with_alpha(0.6), INK.with_alpha(0.8));
        self.frame(gfx, Art::Panel, panel);
        let (style, at) = (
            self.heading(10.0, panel.w - 80.0).outlined().centred().tracked(8.0),
            vec2(panel.center().x, panel.y),
        );
        self.plate(gfx, Art::PlateLarge, at, gfx.measure(heading, &style) + 48.0);
        gfx.text(heading, at, &style.gradient(WHITE, AMBER.base));
    }

    /// A message across the view from the height `top` down, on as many lines as it takes.
    pub fn notice(&self, gfx: &mut Gfx, words: &str, top: f32) {
        let style = self.label(7.0, 520.0).centred();
        let lines = gfx.wrap(words, &style, style.max_width).len().clamp(1, 6) as f32;
        let size = vec2(gfx.measure(words, &style) + 32.0, lines * style.size * 1.7 + 18.0);
        let panel = Rect::new(320.0 - size.x / 2.0, top, size.x, size.y);
        self.frame(gfx, Art::Panel, panel);
        let inside = Rect::new(panel.x + 14.0, panel.y + 8.0, panel.w - 28.0, panel.h - 16.0);
        self.fitted(gfx, words, inside, &style.coloured(GOLD));
    }

    /// Stretches a panel, row, plate, button or key cap over `area`.
    pub fn frame(&self, gfx: &mut Gfx, art: Art, area: Rect) {
        match art {
            Art::Panel => gfx.note(Role::Card, area),
            Art::Plate | Art::PlateLarge | Art::PlateSkill | Art::PlateFoe => {
                gfx.note(Role::Plate, Rect { y: area.y - 8.0, h: 16.0, ..area })
            }
            _ => {}
        }
        gfx.sliced(self.sprite(art), area, WHITE);
    }

    /// Stretches a plate or button to `width`, at the height it was drawn at.
    pub fn plate(&self, gfx: &mut Gfx, art: Art, centre: Vec2, width: f32) {
        self.frame(gfx, art, Rect::new(centre.x - width / 2.0, centre.y, width, 0.0));
    }

    /// The highlight and the cursor on the selected row of a list.
    pub fn selection(&self, gfx: &mut Gfx, row: Rect) {
        self.frame(gfx, Art::Row, row);
        self.draw(gfx, Art::Cursor, placed(vec2(row.x - 1.0, row.center().y), 0.0, 0.7), WHITE);
    }

    /// A heading in a list, at the height `y`, with a line from its end to the end of the row.
    pub fn list_heading(&self, gfx: &mut Gfx, name: &str, row: Rect, y: f32) {
        let style = self.heading(6.0, row.w - 20.0).coloured(GOLD);
        let width = gfx.text(&name.to_uppercase(), vec2(row.x + 2.0, y), &style);
        gfx.polyline(&[vec2(row.x + width + 7.0, y), vec2(row.right(), y)], 0.7, RULE);
    }

    /// A row of tabs. `area` gives the place of each, by its index.
    pub fn tabs(&self, gfx: &mut Gfx, names: &[&str], open: usize, area: fn(usize) -> Rect) {
        for (index, name) in names.iter().enumerate() {
            self.button(gfx, name, area(index), index == open);
        }
    }

    /// A tab, or a button that is only for the pointer.
    pub fn button(&self, gfx: &mut Gfx, label: &str, area: Rect, is_lit: bool) {
        let style = self.heading(7.5, area.w - 20.0).outlined().centred();
        let (art, style) = if is_lit {
            (Art::ButtonFocus, style.gradient(WHITE, AMBER.light))
        } else {
            (Art::Button, style.coloured(DIM))
        };
        gfx.note(Role::Button { is_lit }, area);
        self.plate(gfx, art, area.center(), area.w - 3.0);
        gfx.text(label, area.center(), &style);
    }

    /// A button for the pointer that also has an action of its own, whose cap it shows.
    pub fn shortcut(
        &self,
        gfx: &mut Gfx,
        controls: &Controls,
        shortcut: (&str, Action),
        area: Rect,
    ) {
        self.lit_shortcut(gfx, controls, shortcut, area, false);
    }

    /// The same, for something that is switched on and off.
    pub fn lit_shortcut(
        &self,
        gfx: &mut Gfx,
        controls: &Controls,
        (label, action): (&str, Action),
        area: Rect,
        is_lit: bool,
    ) {
        const CAP_SIZE: f32 = 0.86;
        let cap = if controls.is_touch() {
            0.0
        } else {
            CAP_SIZE * self.key_width(gfx, controls, action) + 4.0
        };
        let style = self.heading(7.5, area.w - 24.0 - cap).outlined().centred().coloured(CREAM);
        let art = if is_lit { Art::ButtonFocus } else { Art::Button };
        gfx.note(Role::Button { is_lit }, area);
        self.plate(gfx, art, area.center(), area.w - 3.0);
        let width = gfx.text(label, area.center() + vec2(cap / 2.0, 0.0), &style);
        let beside = placed(area.center() - vec2(width / 2.0 + 2.0, 0.0), 0.0, CAP_SIZE);
        if !controls.is_touch() {
            gfx.transformed(beside, |gfx| self.key_cap(gfx, controls, action, Vec2::ZERO));
        }
    }

    /// Coins and Synth Crystals side by side.
    pub fn purse(&self, gfx: &mut Gfx, (coins, crystals): (u32, u32), centre: Vec2) {
        for (icon, name, amount, x, colour) in [
            ("coin", msg!("touch-coins"), coins, -46.0, GOLD),
            ("synth-crystal", msg!("touch-crystals"), crystals, 20.0, CYAN.base),
        ] {
            self.ware(gfx, icon, centre + vec2(x, 0.0), 0.8);
            let style = self.heading(7.5, if x < 0.0 { 42.0 } else { 22.0 }).coloured(colour);
            gfx.untranscribed(|gfx| {
                gfx.text(&grouped(amount), centre + vec2(x + 11.0, 0.0), &style)
            });
            let words = tr!("labelled", label = name, value = amount);
            gfx.transcribe(&words, centre + vec2(x, 0.0), &self.label(7.5, 0.0).coloured(colour));
        }
    }

    /// Wraps `text` to its style's room, from `at` down, and returns the height after the last line.
    pub fn paragraph(&self, gfx: &mut Gfx, text: &str, mut at: Vec2, style: &TextStyle) -> f32 {
        for line in gfx.wrap(text, style, style.max_width) {
            gfx.text(&line, at, style);
            at.y += style.size * 1.7;
        }
        at.y
    }

    /// Wraps centred `text` in the middle of `area`, smaller than its style if it has to be.
    pub fn fitted(&self, gfx: &mut Gfx, text: &str, area: Rect, style: &TextStyle) {
        let style = self.shrunk(gfx, text, area.size(), style);
        let first = area.center() - vec2(0.0, (height(gfx, text, &style) - style.size * 1.7) / 2.0);
        self.paragraph(gfx, text, first, &style);
    }

    /// `style`, made small enough for `text` to wrap within `room`.
    pub fn shrunk(&self, gfx: &Gfx, text: &str, room: Vec2, style: &TextStyle) -> TextStyle {
        let sized = |share: f32| TextStyle { size: style.size * share, ..style.fit(room.x) };
        [1.0, 0.88, 0.76, 0.66, 0.56]
            .map(sized)
            .into_iter()
            .find(|style| height(gfx, text, style) <= room.y)
            .unwrap_or(sized(0.48))
    }

    /// A soft shadow on the ground under a poster.
    pub fn shadow(&self, gfx: &mut Gfx, feet: Vec2, width: f32) {
        let scale = vec2(1.5, 0.2) * width / self.sprite(Art::Glow).bounds().w;
        self.draw(gfx, Art::Glow, Affine2::from_scale_angle_translation(scale, 0.0, feet), INK);
    }

    /// The ribbon that announces how a fight ended, about the origin.
    pub fn verdict(&self, gfx: &mut Gfx, won: bool) {
        let (ribbon, word, foot) = match won {
            true => (Art::RibbonVictory, tr!("fight-victory"), AMBER.base),
            false => (Art::RibbonDefeat, tr!("fight-defeat"), DIM),
        };
        self.draw(gfx, ribbon, placed(Vec2::ZERO, 0.0, 1.0), WHITE);
        let style = TextStyle::heavy(18.0).fit(140.0).outlined().centred().tracked(8.0);
        gfx.text(&word, vec2(0.0, -3.0), &style.gradient(WHITE, foot));
    }

    /// A portrait in an eight-point star about the origin, with the badge of an element.
    pub fn portrait(
        &self,
        gfx: &mut Gfx,
        puppet: &LoadedPuppet,
        mood: &str,
        field: Color,
        facing: f32,
        element: Option<Element>,
    ) {
        let disc: [Vec2; 20] = std::array::from_fn(|n| {
            Vec2::from_angle(n as f32 * TAU / 20.0) * Self::PORTRAIT_RADIUS
        });
        self.icon(gfx, Art::Medallion, Vec2::ZERO);
        gfx.sprite_at(self.sprite(Art::MedallionField), Vec2::ZERO, field);
        gfx.clipped(&disc, |gfx| puppet.draw_portrait(gfx, mood, Self::PORTRAIT_RADIUS, facing));
        self.icon(gfx, Art::MedallionRing, Vec2::ZERO);
        let badge = element.map(|element| match element {
            Element::Fire => Art::ElementFire,
            Element::Water => Art::ElementWater,
            Element::Wind => Art::ElementWind,
            Element::Thunder => Art::ElementThunder,
            Element::Light => Art::ElementLight,
            Element::Dark => Art::ElementDark,
        });
        badge.into_iter().for_each(|badge| self.icon(gfx, badge, vec2(19.0, 20.0)));
    }
}
