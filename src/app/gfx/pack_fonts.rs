//! Glyphs from the fonts of language packs, for the letters that the lettering lacks.
//!
//! Invariant: a glyph is made only when a text first has its letter, since a font may hold thousands.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use resvg::tiny_skia::{PathBuilder, Transform};
use ttf_parser::{Face, OutlineBuilder};

use super::lettering::Glyph;

/// A font's em, in the lettering's units. It gives most fonts capitals as high as ours.
const EM: f32 = 170.0;
/// Of a glyph's outline. The most crowded ideographs have a few hundred.
const MOST_STEPS: usize = 2_000;

#[derive(Default)]
pub(super) struct PackFonts {
    /// The first that has a letter draws it.
    files: Vec<Vec<u8>>,
    glyphs: RefCell<BTreeMap<char, Option<Rc<Glyph>>>>,
}

impl PackFonts {
    pub fn new(files: Vec<Vec<u8>>) -> Self {
        Self { files, ..Self::default() }
    }

    pub fn are(&self, files: &[Vec<u8>]) -> bool {
        self.files == files
    }

    pub fn glyph(&self, character: char) -> Option<Rc<Glyph>> {
        let made = || self.files.iter().find_map(|file| read(file, character)).map(Rc::new);
        self.glyphs.borrow_mut().entry(character).or_insert_with(made).clone()
    }
}

fn read(file: &[u8], character: char) -> Option<Glyph> {
    let face = Face::parse(file, 0).ok()?;
    let (id, scale) = (face.glyph_index(character)?, EM / f32::from(face.units_per_em()));
    let mut outline = Outline(PathBuilder::new());
    face.outline_glyph(id, &mut outline);
    let path = outline.0.finish().filter(|path| path.len() <= MOST_STEPS);
    let advance = f32::from(face.glyph_hor_advance(id)?) * scale;
    Some(Glyph::filled(advance, path.as_ref(), Transform::from_scale(scale, -scale)))
}

struct Outline(PathBuilder);

impl OutlineBuilder for Outline {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}
