//! Packs sprites into shared textures, so that they draw together.
//!
//! Invariant: only the newest page takes sprites, which keeps a file's sprites on one page. A
//! page lives for as long as a sprite on it does.

use etagere::{AtlasAllocator, size2};
use macroquad::prelude::{Image, Texture2D, Vec2, vec2};

/// The largest texture side, in pixels, that every WebGL device in use accepts.
pub const MAX_SIDE: u32 = 4096;

/// One texture and the record of its free space.
pub struct Page {
    pub texture: Texture2D,
    space: AtlasAllocator,
}

impl Page {
    pub fn new(width: u16, height: u16) -> Self {
        let clear = vec![0; usize::from(width) * usize::from(height) * 4];
        Self {
            texture: Texture2D::from_rgba8(width, height, &clear),
            space: AtlasAllocator::new(size2(width.into(), height.into())),
        }
    }

    /// Copies `image` in and returns its top left corner, or `None` when there is no room.
    pub fn insert(&mut self, image: &Image) -> Option<Vec2> {
        let (width, height) = (image.width.into(), image.height.into());
        let corner = self.space.allocate(size2(width, height))?.rectangle.min;
        self.texture.update_part(image, corner.x, corner.y, width, height);
        Some(vec2(corner.x as f32, corner.y as f32))
    }

    pub fn size(&self) -> Vec2 {
        vec2(self.space.size().width as f32, self.space.size().height as f32)
    }
}

/// The pages for one window scale.
pub struct Atlas {
    side: u16,
    open: Option<Page>,
}

impl Atlas {
    /// Pages grow with the `scale`, so a fight needs as few of them in a large window as in a small.
    pub fn new(scale: f32) -> Self {
        Self { side: (scale.ceil() * 1024.0).clamp(1024.0, MAX_SIDE as f32) as u16, open: None }
    }

    /// Returns the texture that now holds `image`, its size and the image's corner in it.
    pub fn insert(&mut self, image: &Image) -> (Texture2D, Vec2, Vec2) {
        let place = |page: &mut Page| {
            page.insert(image).map(|corner| (page.texture.clone(), page.size(), corner))
        };
        let shares = image.width.max(image.height) <= self.side / 2;
        let shared = shares.then(|| {
            (self.open.as_mut().and_then(place))
                .or_else(|| place(self.open.insert(Page::new(self.side, self.side))))
        });
        shared.flatten().unwrap_or_else(|| {
            let size = vec2(image.width.into(), image.height.into());
            (Texture2D::from_image(image), size, Vec2::ZERO)
        })
    }
}
