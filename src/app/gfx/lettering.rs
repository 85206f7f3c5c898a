//! The font: glyphs as centre lines, and the distance fields that every weight is drawn from.
//!
//! Invariant: lengths are in the font's own units, with the origin on the baseline at the left of
//! the glyph and y down. Every character has a glyph, if only a box.

use std::collections::BTreeMap;

use macroquad::prelude::{IVec2, Image, Rect, Vec2, vec2};
use resvg::tiny_skia::{Path, PathSegment, Point, Transform};
use resvg::usvg::{Group, Node};

use super::sprite::corners;
use super::svg::positive;
use super::{ArtError, Svg};
use crate::app::LETTERING;
use crate::content::builtin_text;

/// The height of a bold capital.
pub const CAP_HEIGHT: f32 = 126.0;
/// The stroke width that the glyphs are designed at.
pub const BOLD: f32 = 26.0;
/// The greatest distance from a centre line that a field records.
pub const FIELD_RANGE: f32 = 56.0;
/// The side of a field's pixel.
pub const FIELD_STEP: f32 = 3.0;
const CURVE_STEPS: usize = 10;

#[derive(Clone, Copy)]
struct Segment {
    from: Vec2,
    to: Vec2,
    /// Added to distances, to thin the stroke of accents and other scaled-down marks.
    thinning: f32,
}

pub struct Glyph {
    pub advance: f32,
    segments: Vec<Segment>,
    /// Whether its segments are the outline of a shape, as in other fonts, and not centre lines.
    is_filled: bool,
}

pub struct Lettering {
    glyphs: BTreeMap<char, Glyph>,
    missing: Glyph,
}

impl Lettering {
    /// Reads the children of the group `glyphs`, each with an id such as `u0041`. Any that a mod's
    /// lettering lacks are the game's own.
    pub fn parse(text: &str) -> Result<Self, ArtError> {
        let ours = builtin_text(LETTERING).filter(|&ours| ours != text);
        let mut glyphs =
            ours.map(Self::parse).transpose()?.map(|ours| ours.glyphs).unwrap_or_default();
        let svg = Svg::parse(text)?;
        let Some(Node::Group(all)) = svg.node("glyphs") else {
            return Err(ArtError::MissingGroup("glyphs".to_owned()));
        };
        for node in all.children() {
            let code =
                node.id().strip_prefix('u').and_then(|hex| u32::from_str_radix(hex, 16).ok());
            if let (Some(character), Node::Group(group)) = (code.and_then(char::from_u32), node) {
                let advance =
                    positive("data-advance", svg.data(node.id(), "advance").unwrap_or(""))?;
                let mut segments = Vec::new();
                collect(group, Transform::identity(), &mut segments);
                glyphs.insert(character, Glyph { advance, segments, is_filled: false });
            }
        }
        let frame = corners(Rect::new(20.0, -113.0, 60.0, 100.0));
        let sides =
            (0..4).map(|n| Segment { from: frame[n], to: frame[(n + 1) % 4], thinning: 4.0 });
        Ok(Self {
            glyphs,
            missing: Glyph { advance: 100.0, segments: sides.collect(), is_filled: false },
        })
    }

    /// The character itself if the font has it; otherwise the one that stands for all it lacks.
    pub fn drawn_as(&self, character: char) -> char {
        if self.glyphs.contains_key(&character) { character } else { char::REPLACEMENT_CHARACTER }
    }

    /// One character for each glyph that can be drawn.
    pub fn characters(&self) -> impl DoubleEndedIterator<Item = char> {
        self.glyphs.keys().copied().chain([char::REPLACEMENT_CHARACTER])
    }

    pub fn glyph(&self, character: char) -> &Glyph {
        self.glyphs.get(&character).unwrap_or(&self.missing)
    }
}

impl Glyph {
    /// One that is drawn to the edge of `outline` at the weight [`BOLD`]. A space has no outline.
    pub fn filled(advance: f32, outline: Option<&Path>, transform: Transform) -> Self {
        let mut segments = Vec::new();
        outline.iter().for_each(|outline| flatten(outline, transform, &mut segments));
        segments.iter_mut().for_each(|segment| segment.thinning = BOLD / 2.0);
        Self { advance, segments, is_filled: true }
    }

    /// By the non-zero rule.
    fn encloses(&self, point: Vec2) -> bool {
        let crossings = self.segments.iter().map(|&Segment { from, to, .. }| {
            let way = i32::from(from.y <= point.y) - i32::from(to.y <= point.y);
            if (to - from).perp_dot(point - from) * way as f32 > 0.0 { way } else { 0 }
        });
        crossings.sum::<i32>() != 0
    }

    /// The ends of each straight piece of its centre lines.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn lines(&self) -> impl Iterator<Item = [Vec2; 2]> {
        self.segments.iter().map(|segment| [segment.from, segment.to])
    }

    /// The box round the centre lines; `None` for a space.
    pub fn bounds(&self) -> Option<Rect> {
        let ends = self.segments.iter().flat_map(|segment| [segment.from, segment.to]);
        let (low, high) = (ends.clone().reduce(Vec2::min)?, ends.reduce(Vec2::max)?);
        Some(Rect::new(low.x, low.y, high.x - low.x, high.y - low.y))
    }

    /// The distance to the nearest centre line all over `area`, where 255 is [`FIELD_RANGE`].
    pub fn field(&self, area: Rect) -> Image {
        let (corner, size) = (area.point(), field_size(area).as_vec2());
        let width = size.x as usize;
        let mut levels = vec![u8::MAX; width * size.y as usize];
        for &Segment { from, to, thinning } in &self.segments {
            let low = (from.min(to) - FIELD_RANGE - corner) / FIELD_STEP;
            let high = ((from.max(to) + FIELD_RANGE - corner) / FIELD_STEP).ceil().min(size);
            let along = (to - from) / (to - from).length_squared().max(1e-6);
            for y in low.y as usize..high.y as usize {
                for x in low.x as usize..high.x as usize {
                    let point = corner + (vec2(x as f32, y as f32) + 0.5) * FIELD_STEP;
                    let nearest = from.lerp(to, (point - from).dot(along).clamp(0.0, 1.0));
                    let level = (point.distance(nearest) + thinning) * (255.0 / FIELD_RANGE) + 0.5;
                    levels[y * width + x] = levels[y * width + x].min(level as u8);
                }
            }
        }
        for (index, level) in levels.iter_mut().enumerate().filter(|_| self.is_filled) {
            let point =
                corner + (vec2((index % width) as f32, (index / width) as f32) + 0.5) * FIELD_STEP;
            if self.encloses(point) {
                // Inside, the level falls from the edge as fast as it rises outside.
                *level = (BOLD * 255.0 / FIELD_RANGE - f32::from(*level)) as u8;
            }
        }
        let bytes = levels.into_iter().flat_map(|level| [level; 4]).collect();
        Image { bytes, width: size.x as u16, height: size.y as u16 }
    }
}

/// What the field of a glyph with these bounds covers, in font units.
pub fn field_area(bounds: Rect) -> Rect {
    /// No glyph of a sound font comes near this; it bounds the work on a broken one.
    const MAX_SIDE: f32 = 256.0;
    let pixels = ((bounds.size() + 2.0 * FIELD_RANGE) / FIELD_STEP).ceil();
    let size = pixels.min(Vec2::splat(MAX_SIDE)) * FIELD_STEP;
    Rect::new(bounds.x - FIELD_RANGE, bounds.y - FIELD_RANGE, size.x, size.y)
}

/// In pixels.
pub fn field_size(area: Rect) -> IVec2 {
    (area.size() / FIELD_STEP).round().as_ivec2()
}

fn collect(group: &Group, transform: Transform, segments: &mut Vec<Segment>) {
    for child in group.children() {
        match child {
            Node::Group(inner) => collect(inner, transform.pre_concat(inner.transform()), segments),
            Node::Path(path) => flatten(path.data(), transform, segments),
            Node::Image(_) | Node::Text(_) => {}
        }
    }
}

fn flatten(path: &Path, transform: Transform, segments: &mut Vec<Segment>) {
    let thinning = (1.0 - transform.get_scale().0) * BOLD / 2.0;
    let place = |mut point: Point| {
        transform.map_point(&mut point);
        vec2(point.x, point.y)
    };
    let (mut start, mut pen) = (Vec2::ZERO, Vec2::ZERO);
    for command in path.segments() {
        let controls = match command {
            PathSegment::MoveTo(point) => {
                (start, pen) = (place(point), place(point));
                continue;
            }
            PathSegment::LineTo(end) => vec![pen, place(end)],
            PathSegment::QuadTo(a, end) => vec![pen, place(a), place(end)],
            PathSegment::CubicTo(a, b, end) => vec![pen, place(a), place(b), place(end)],
            PathSegment::Close => vec![pen, start],
        };
        let steps = if controls.len() == 2 { 1 } else { CURVE_STEPS };
        for step in 1..=steps {
            let to = bezier(controls.clone(), step as f32 / steps as f32);
            segments.push(Segment { from: pen, to, thinning });
            pen = to;
        }
    }
}

/// De Casteljau's construction.
fn bezier(mut controls: Vec<Vec2>, t: f32) -> Vec2 {
    for last in (1..controls.len()).rev() {
        for index in 0..last {
            controls[index] = controls[index].lerp(controls[index + 1], t);
        }
    }
    controls[0]
}

#[cfg(test)]
pub mod tests {
    use super::*;

    pub fn shipped() -> Lettering {
        Lettering::parse(include_str!("../../../assets/art/lettering.svg")).unwrap()
    }

    #[test]
    fn the_font_has_ascii_and_the_signs_that_the_interface_uses() {
        let font = shipped();
        for character in (' '..='~').chain("×·…←↑→↓★é«»œŒ".chars()) {
            assert_eq!(font.drawn_as(character), character);
            assert_eq!(font.glyph(character).bounds().is_none(), character == ' ');
        }
    }

    #[test]
    fn a_filled_glyph_has_the_edge_of_a_bold_stroke_on_its_outline() {
        let square = resvg::tiny_skia::Rect::from_xywh(0.0, 0.0, 30.0, 30.0).unwrap();
        let outline = resvg::tiny_skia::PathBuilder::from_rect(square);
        let glyph = Glyph::filled(40.0, Some(&outline), Transform::identity());
        let image = glyph.field(field_area(glyph.bounds().unwrap()));
        // Columns 17 to 20 are 3.5 and 0.5 outside it, and 2.5 and 5.5 inside. A bold edge is at 59.
        let row = &image.get_image_data()[23 * usize::from(image.width)..];
        assert_eq!([17, 18, 19, 20].map(|column| row[column][0]), [75, 61, 47, 34]);
    }

    #[test]
    fn a_mods_lettering_takes_what_it_lacks_from_ours() {
        let older = builtin_text(LETTERING).unwrap().replace(r#"id="u0153""#, r#"id="u0416""#);
        let font = Lettering::parse(&older).unwrap();
        assert_eq!(['œ', 'Ж'].map(|letter| font.drawn_as(letter)), ['œ', 'Ж']);
    }

    #[test]
    fn a_missing_glyph_is_a_box() {
        assert_eq!(shipped().glyph('語').bounds(), Some(Rect::new(20.0, -113.0, 60.0, 100.0)));
    }

    #[test]
    fn a_field_holds_the_distance_to_the_centre_line() {
        // The hyphen is level at y = -55, so row 10 is centred at -111 + 31.5: 24.5 from it.
        let area = field_area(shipped().glyph('-').bounds().unwrap());
        let image = shipped().glyph('-').field(area);
        assert_eq!(area.point(), vec2(-36.0, -111.0));
        assert_eq!(image.get_image_data()[10 * usize::from(image.width) + 24][0], 112);
    }
}
