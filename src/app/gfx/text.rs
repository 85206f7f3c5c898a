//! Text: styles, measuring, wrapping and drawing.
//!
//! Invariant: a line is placed by the middle of its capitals, and all its outlines are drawn
//! before any of its letters.

use std::collections::BTreeMap;
use std::rc::Rc;

use macroquad::prelude::{Color, IVec2, Rect, Vec2, WHITE, vec2, vec4};

use super::atlas::{self, AtlasRegion};
use super::batch::{MaterialPass, QUAD, TextureSource};
use super::lettering::{
    BOLD, CAP_HEIGHT, FIELD_RANGE, FIELD_STEP, Glyph, Lettering, field_area, field_size,
};
use super::pack_fonts::PackFonts;
use super::{Gfx, INK, mix, placed};

/// In pixels: the room for the field of a glyph from a language pack.
const BORROWED_SIDE: i32 = 104;
const BORROWED_TO_A_PAGE: usize = 144;

/// Which part of a line sits at the point it is drawn at.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

/// How text looks. Stroke widths are in font units, 126 to the height of a capital; half the
/// weight plus both outlines can reach about 50.
#[derive(Clone, Copy, Debug)]
pub struct TextStyle {
    /// The height of a capital, in view units.
    pub size: f32,
    pub weight: f32,
    /// The colours at the top of the capitals and at the baseline.
    pub fill: (Color, Color),
    /// Width and colour.
    pub outline: Option<(f32, Color)>,
    /// A second outline, round the first.
    pub rim: Option<(f32, Color)>,
    pub align: Align,
    /// Extra room between letters, in font units.
    pub tracking: f32,
    /// A longer line shrinks to this width, in view units.
    pub max_width: f32,
}

impl TextStyle {
    /// White, left-aligned and bold, with capitals `size` high.
    pub const fn bold(size: f32) -> Self {
        Self {
            size,
            weight: BOLD,
            fill: (WHITE, WHITE),
            outline: None,
            rim: None,
            align: Align::Left,
            tracking: 0.0,
            max_width: f32::INFINITY,
        }
    }

    /// Heavier than bold, for headings and numbers.
    pub const fn heavy(size: f32) -> Self {
        Self { weight: 32.0, tracking: 2.0, ..Self::bold(size) }
    }

    pub const fn coloured(self, colour: Color) -> Self {
        self.gradient(colour, colour)
    }

    pub const fn gradient(self, top: Color, bottom: Color) -> Self {
        Self { fill: (top, bottom), ..self }
    }

    /// With the usual ink outline.
    pub const fn outlined(self) -> Self {
        Self { outline: Some((17.0, INK)), ..self }
    }

    /// With a second outline round the first.
    pub const fn rimmed(self, colour: Color) -> Self {
        Self { rim: Some((11.0, colour)), ..self }
    }

    pub const fn centred(self) -> Self {
        Self { align: Align::Centre, ..self }
    }

    pub const fn right(self) -> Self {
        Self { align: Align::Right, ..self }
    }

    pub const fn tracked(self, tracking: f32) -> Self {
        Self { tracking, ..self }
    }

    /// Shrunk when need be to fit in `max_width`.
    pub const fn fit(self, max_width: f32) -> Self {
        Self { max_width, ..self }
    }
}

/// A glyph's field.
#[derive(Clone)]
struct GlyphCell {
    /// The box round the centre lines and the area of the field, in font units.
    lines: Rect,
    area: Rect,
    region: AtlasRegion,
    is_filled: bool,
}

/// The lettering, with the fields that have been made so far.
///
/// Only the loading screen and the title ever draw a glyph before [`Self::step`] has reached it.
pub(super) struct Font {
    lettering: Lettering,
    cells: BTreeMap<char, GlyphCell>,
    /// The last is next.
    waiting: Vec<char>,
    pub fields_made: usize,
    packs: PackFonts,
    /// The glyphs of `packs` are on pages of their own, which are made as they fill.
    borrowed_cells: BTreeMap<char, GlyphCell>,
    spare_regions: Vec<AtlasRegion>,
    #[cfg(test)]
    pub proof: super::proofreading::Proof,
}

impl Font {
    pub fn new(lettering: Lettering) -> Self {
        Self {
            lettering,
            cells: BTreeMap::new(),
            waiting: Vec::new(),
            fields_made: 0,
            packs: PackFonts::default(),
            borrowed_cells: BTreeMap::new(),
            spare_regions: Vec::new(),
            #[cfg(test)]
            proof: Default::default(),
        }
    }

    /// Each character that has a field, with its [`GlyphCell::lines`] and [`GlyphCell::area`].
    fn fields(&self) -> impl Iterator<Item = (char, Rect, Rect)> {
        self.lettering.characters().filter_map(|character| {
            let lines = self.lettering.glyph(character).bounds()?;
            Some((character, lines, field_area(lines)))
        })
    }

    /// The size of each field, in pixels.
    pub fn rooms(&self) -> impl Iterator<Item = IVec2> {
        self.fields().map(|(.., area)| field_size(area))
    }

    /// Starts again on `regions`, which were made for [`Self::rooms`].
    pub fn move_to(&mut self, regions: impl Iterator<Item = AtlasRegion>) {
        let cells = self.fields().zip(regions).map(|((character, lines, area), region)| {
            (character, GlyphCell { lines, area, region, is_filled: false })
        });
        self.cells = cells.collect();
        self.waiting = self.cells.keys().rev().copied().collect();
    }

    /// Their pages are not among those that the queue makes again.
    #[cfg(target_arch = "wasm32")]
    pub fn forget_borrowed_fields(&mut self) {
        self.borrowed_cells.clear();
        self.spare_regions.clear();
    }

    /// Makes one field. Returns false when there was none left.
    pub fn step(&mut self) -> bool {
        self.waiting.pop().map(|character| self.cell(character)).is_some()
    }

    pub fn is_ready(&self) -> bool {
        self.waiting.is_empty()
    }

    fn cell(&mut self, character: char) -> Option<GlyphCell> {
        if let Some(glyph) = self.borrowed(character) {
            return self.borrowed_cell(character, &glyph);
        }
        let cell = self.cells.get_mut(&self.lettering.drawn_as(character))?;
        if !std::mem::replace(&mut cell.is_filled, true) {
            cell.region.fill(&self.lettering.glyph(character).field(cell.area));
            self.fields_made += 1;
        }
        Some(cell.clone())
    }
}

impl Font {
    /// A glyph from a language pack, if the lettering has none.
    fn borrowed(&self, character: char) -> Option<Rc<Glyph>> {
        let is_lacking = self.lettering.drawn_as(character) != character;
        is_lacking.then(|| self.packs.glyph(character)).flatten()
    }

    fn borrowed_cell(&mut self, character: char, glyph: &Glyph) -> Option<GlyphCell> {
        if let Some(cell) = self.borrowed_cells.get(&character) {
            return Some(cell.clone());
        }
        let lines = glyph.bounds()?;
        let mut area = field_area(lines);
        let side = BORROWED_SIDE as f32 * FIELD_STEP;
        (area.w, area.h) = (area.w.min(side), area.h.min(side));
        if self.spare_regions.is_empty() {
            self.spare_regions =
                atlas::regions(&[IVec2::splat(BORROWED_SIDE); BORROWED_TO_A_PAGE], atlas::MAX_SIDE);
        }
        let cell = GlyphCell { lines, area, region: self.spare_regions.pop()?, is_filled: true };
        cell.region.fill(&glyph.field(area));
        self.fields_made += 1;
        self.borrowed_cells.insert(character, cell.clone());
        Some(cell)
    }

    fn advance(&self, character: char) -> f32 {
        let own = || self.lettering.glyph(character).advance;
        self.borrowed(character).map_or_else(own, |glyph| glyph.advance)
    }

    /// In view units, before any shrinking to fit.
    fn width(&self, text: &str, style: &TextStyle) -> f32 {
        let advances = text.chars().map(|character| self.advance(character) + style.tracking);
        (advances.sum::<f32>() - style.tracking).max(0.0) * style.size / CAP_HEIGHT
    }

    fn wrap(&self, text: &str, style: &TextStyle, width: f32) -> Vec<String> {
        let mut lines = Vec::new();
        for paragraph in text.lines() {
            let (mut start, mut end) = (0, 0);
            for (next, _) in unicode_linebreak::linebreaks(paragraph) {
                if end > start && self.width(paragraph[start..next].trim(), style) > width {
                    lines.push(paragraph[start..end].trim().to_owned());
                    start = end;
                }
                end = next;
            }
            lines.push(paragraph[start..].trim().to_owned());
        }
        lines
    }
}

impl Gfx {
    /// Draws the letters that the lettering lacks from the first of these font files that has them.
    pub fn use_fonts(&mut self, files: Vec<Vec<u8>>) {
        if !self.font.packs.are(&files) {
            self.font.packs = PackFonts::new(files);
            self.font.borrowed_cells.clear();
        }
    }

    /// The width that [`Self::text`] would draw.
    pub fn measure(&self, text: &str, style: &TextStyle) -> f32 {
        self.font.width(text, style).min(style.max_width)
    }

    /// Breaks text, where its script allows, into lines of at most `width`. A longer word gets a
    /// line to itself.
    pub fn wrap(&self, text: &str, style: &TextStyle, width: f32) -> Vec<String> {
        self.font.wrap(text, style, width)
    }

    /// Draws one line with the middle of its capitals at the height of `at`; returns its width.
    pub fn text(&mut self, text: &str, at: Vec2, style: &TextStyle) -> f32 {
        let natural = self.font.width(text, style);
        let width = natural.min(style.max_width);
        self.transcribe(text, at, style);
        if width <= 0.0 || self.scope.alpha <= 0.0 {
            return width;
        }
        let size = style.size * width / natural;
        let indent = match style.align {
            Align::Left => 0.0,
            Align::Centre => width / 2.0,
            Align::Right => width,
        };
        #[cfg(test)]
        self.proof_line(text, Rect::new(at.x - indent, at.y - size / 2.0, width, size));
        let letter = style.weight / 2.0;
        let outline = letter + style.outline.map_or(0.0, |(width, _)| width);
        let coats = [
            style.rim.map(|(width, colour)| (outline + width, (colour, colour))),
            style.outline.map(|(_, colour)| (outline, (colour, colour))),
            Some((letter, style.fill)),
        ];
        self.transformed(placed(at + vec2(-indent, size / 2.0), 0.0, size / CAP_HEIGHT), |gfx| {
            for (radius, colours) in coats.into_iter().flatten() {
                let mut pen = 0.0;
                for character in text.chars() {
                    if let Some(cell) = gfx.font.cell(character) {
                        gfx.glyph(cell, pen, radius, colours);
                    }
                    pen += gfx.font.advance(character) + style.tracking;
                }
            }
        });
        width
    }

    /// Strokes one glyph, `pen` along the baseline. The scope is in font units.
    fn glyph(&mut self, cell: GlyphCell, pen: f32, radius: f32, (top, bottom): (Color, Color)) {
        let pixel = self.pixels_per_unit().recip();
        // The edge must have faded out before the field ends, or the whole cell would show.
        let radius = radius.min(FIELD_RANGE - 2.0 - pixel / 2.0);
        let reach = (radius + pixel).min(FIELD_RANGE - 2.0);
        let edge = vec4(radius / FIELD_RANGE, FIELD_RANGE / pixel, 0.0, 0.0);
        let (left, right) = (cell.lines.left() - reach, cell.lines.right() + reach);
        let (high, low) = (cell.lines.top() - reach, cell.lines.bottom() + reach);
        // The gradient holds its colours above and below this span.
        let (start, end) = (-0.8 * CAP_HEIGHT, -0.1 * CAP_HEIGHT);
        let banded = [high, start.min(low).max(high), end.min(low).max(high), low];
        let rows: &[f32] = if top == bottom { &[high, low] } else { &banded };
        for row in rows.windows(2) {
            let corners = [(left, row[0]), (right, row[0]), (right, row[1]), (left, row[1])];
            let vertices = corners.map(|(x, y)| {
                let shade = self.scope.shade(mix(top, bottom, (y - start) / (end - start)));
                let uv = cell.region.uv((vec2(x, y) - cell.area.point()) / FIELD_STEP);
                TextureSource::Field.vertex(self.pixel(vec2(pen + x, y)), uv, shade.multiply, edge)
            });
            self.batch.push(MaterialPass::General, Some(&cell.region.page), &vertices, &QUAD);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::lettering::tests::shipped;
    use super::*;

    #[test]
    fn width_adds_advances_and_the_tracking_between_them() {
        // Digits advance 104; at size 63 a font unit is half a view unit.
        assert_eq!(Font::new(shipped()).width("123", &TextStyle::bold(63.0).tracked(10.0)), 166.0);
    }

    #[test]
    fn lines_break_at_spaces_and_newlines() {
        // Two digits and a space are 254 wide.
        let lines = Font::new(shipped()).wrap("1 2 3 4444\n5", &TextStyle::bold(126.0), 254.0);
        assert_eq!(lines, ["1 2", "3", "4444", "5"]);
    }

    #[test]
    fn a_script_with_no_spaces_breaks_too_but_never_before_a_full_stop() {
        // A letter that no font has is 100 wide.
        let wrapped = |text| Font::new(shipped()).wrap(text, &TextStyle::bold(126.0), 300.0);
        assert_eq!(wrapped("一二三。四"), ["一二", "三。四"]);
        assert_eq!(wrapped("1 2\u{a0}3"), ["1", "2\u{a0}3"]);
    }
}
