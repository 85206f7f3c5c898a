//! The files and pictures of scenery while one fight's art is asked for, so that what its arenas and its
//! effects share is read and rasterised once.

use std::collections::BTreeMap;
use std::rc::Rc;

use macroquad::prelude::Rect;

use crate::app::gfx::{ArtError, BackdropLayer, Gfx, Sprite, Svg};
use crate::content::Content;

pub(super) struct SceneryShelf<'a> {
    pub content: &'a Content,
    files: BTreeMap<String, Rc<Svg>>,
    /// By file, id, and the bits of its zoom or its width.
    sprites: BTreeMap<(String, String, u32), Sprite>,
    layers: BTreeMap<(String, String, u32), BackdropLayer>,
}

impl<'a> SceneryShelf<'a> {
    pub fn new(content: &'a Content) -> Self {
        Self { content, files: BTreeMap::new(), sprites: BTreeMap::new(), layers: BTreeMap::new() }
    }

    /// Loading content has checked that the file is there.
    pub fn svg(&mut self, path: &str) -> Result<Rc<Svg>, ArtError> {
        if !self.files.contains_key(path) {
            let svg = Svg::parse(self.content.art(path).unwrap_or_default())?;
            self.files.insert(path.to_owned(), Rc::new(svg));
        }
        Ok(Rc::clone(&self.files[path]))
    }

    pub fn sprite(
        &mut self,
        gfx: &mut Gfx,
        (path, id): (&str, &str),
        zoom: f32,
    ) -> Result<Sprite, ArtError> {
        let key = (path.to_owned(), id.to_owned(), zoom.to_bits());
        if !self.sprites.contains_key(&key) {
            let svg = self.svg(path)?;
            self.sprites.insert(key.clone(), gfx.load_soft(|gfx| gfx.load_sprite(&svg, id, zoom))?);
        }
        Ok(self.sprites[&key].clone())
    }

    /// One that is behind the floor, and so is never zoomed and has nothing left out.
    pub fn far_layer(
        &mut self,
        gfx: &mut Gfx,
        (path, id): (&str, &str),
        seen: Rect,
    ) -> Result<BackdropLayer, ArtError> {
        let key = (path.to_owned(), id.to_owned(), seen.w.to_bits());
        if !self.layers.contains_key(&key) {
            let svg = self.svg(path)?;
            self.layers
                .insert(key.clone(), gfx.load_soft(|gfx| gfx.load_layer(&svg, &[id], seen))?);
        }
        Ok(self.layers[&key].clone())
    }
}
