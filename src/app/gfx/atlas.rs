//! Packs sprites into shared textures, so that they draw together.
//!
//! Invariant: a sprite's room is free again once it is dropped, and a page lives for as long as a
//! sprite on it does. So memory follows what is in use, however many fights have gone before.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use etagere::{AllocId, AtlasAllocator, size2};
use macroquad::prelude::{Image, Texture2D, Vec2, vec2};

/// The largest texture side, in pixels, that every WebGL device in use accepts.
pub const MAX_SIDE: u32 = 4096;

/// One texture and the record of its free space.
pub struct Page {
    pub texture: Texture2D,
    space: RefCell<AtlasAllocator>,
}

impl Page {
    pub fn new(width: u16, height: u16) -> Self {
        let clear = vec![0; usize::from(width) * usize::from(height) * 4];
        Self {
            texture: Texture2D::from_rgba8(width, height, &clear),
            space: AtlasAllocator::new(size2(width.into(), height.into())).into(),
        }
    }

    /// Copies `image` in and returns its top left corner, or `None` when there is no room.
    pub fn insert(&self, image: &Image) -> Option<(Vec2, AllocId)> {
        let (width, height) = (image.width.into(), image.height.into());
        let room = self.space.borrow_mut().allocate(size2(width, height))?;
        let corner = room.rectangle.min;
        self.texture.update_part(image, corner.x, corner.y, width, height);
        Some((vec2(corner.x as f32, corner.y as f32), room.id))
    }

    pub fn size(&self) -> Vec2 {
        let size = self.space.borrow().size();
        vec2(size.width as f32, size.height as f32)
    }
}

/// One sprite's room on a page.
pub struct Berth {
    pub page: Rc<Page>,
    pub corner: Vec2,
    id: AllocId,
}

impl Berth {
    fn on(page: Rc<Page>, image: &Image) -> Option<Self> {
        page.insert(image).map(|(corner, id)| Self { page, corner, id })
    }
}

impl Drop for Berth {
    fn drop(&mut self) {
        self.page.space.borrow_mut().deallocate(self.id);
    }
}

/// The pages for one window scale.
pub struct Atlas {
    side: u16,
    pages: Vec<Weak<Page>>,
}

impl Atlas {
    /// Pages grow with the `scale`, so a fight needs as few of them in a large window as in a small.
    pub fn new(scale: f32) -> Self {
        let side = (scale.ceil() * 1024.0).clamp(1024.0, MAX_SIDE as f32) as u16;
        Self { side, pages: Vec::new() }
    }

    /// `None` if `image` is larger than a page.
    pub fn insert(&mut self, image: &Image) -> Option<Berth> {
        if image.width.max(image.height) > self.side {
            return None;
        }
        self.pages.retain(|page| page.strong_count() > 0);
        let mut pages = self.pages.iter().filter_map(Weak::upgrade);
        pages.find_map(|page| Berth::on(page, image)).or_else(|| {
            let page = Rc::new(Page::new(self.side, self.side));
            self.pages.push(Rc::downgrade(&page));
            Berth::on(page, image)
        })
    }
}
