//! Packs pictures that are drawn together onto one texture, so that they share a draw call.
//!
//! Invariant: a page is no larger than what it was made for, and lives for as long as a berth on it
//! does. So memory follows what is in use, however many fights have gone before.

use std::cmp::Reverse;

use macroquad::prelude::{IVec2, Image, Texture2D, Vec2, ivec2};

/// The largest texture side, in pixels, that every WebGL device in use accepts.
pub const MAX_SIDE: i32 = 4096;

/// One picture's room on a page.
#[derive(Clone)]
pub struct Berth {
    pub page: Texture2D,
    page_size: Vec2,
    corner: IVec2,
}

impl Berth {
    /// A page that holds `image` alone.
    pub fn of(image: &Image) -> Self {
        let page_size = Vec2::new(image.width.into(), image.height.into());
        Self { page: Texture2D::from_image(image), page_size, corner: IVec2::ZERO }
    }

    /// `image` has the size that the berth was made for.
    pub fn fill(&self, image: &Image) {
        let IVec2 { x, y } = self.corner;
        self.page.update_part(image, x, y, image.width.into(), image.height.into());
    }

    /// The texture coordinates of a point, given in pixels of the picture.
    pub fn uv(&self, pixel: Vec2) -> Vec2 {
        (self.corner.as_vec2() + pixel) / self.page_size
    }
}

/// Makes room for pictures of these sizes, none over [`MAX_SIDE`], on as few pages as hold them.
pub fn berths(sizes: &[IVec2]) -> Vec<Berth> {
    let Layout { pages, places } = Layout::of(sizes);
    let clear = |size: &IVec2| {
        let bytes = vec![0; size.element_product() as usize * 4];
        Berth::of(&Image { bytes, width: size.x as u16, height: size.y as u16 })
    };
    let pages = Vec::from_iter(pages.iter().map(clear));
    places.into_iter().map(|(page, corner)| Berth { corner, ..pages[page].clone() }).collect()
}

struct Layout {
    /// The size of each.
    pages: Vec<IVec2>,
    /// By picture: its page, and its top left corner there.
    places: Vec<(usize, IVec2)>,
}

impl Layout {
    /// Lays the pictures in rows, tallest first. Allocators that take pictures in any order waste
    /// twice as much.
    fn of(sizes: &[IVec2]) -> Self {
        let area: f32 = sizes.iter().map(|size| size.as_vec2().element_product()).sum();
        let widest = sizes.iter().map(|size| size.x).max().unwrap_or(0);
        // Wider than square, so that the gaps between pictures do not take it past the limit.
        let width = ((area.sqrt() * 1.1) as i32).min(MAX_SIDE).max(widest);
        let mut left = Vec::from_iter(0..sizes.len());
        left.sort_by_key(|&picture| Reverse(sizes[picture].y));
        let (mut pages, mut places) = (Vec::<IVec2>::new(), vec![(0, IVec2::ZERO); sizes.len()]);
        while let Some(height) = left.first().map(|&tallest| sizes[tallest].y) {
            if pages.last().is_none_or(|page| page.y + height > MAX_SIDE) {
                pages.push(IVec2::ZERO);
            }
            let page = pages.len() - 1;
            let mut pen = ivec2(0, pages[page].y);
            left.retain(|&picture| {
                let fits = pen.x + sizes[picture].x <= width;
                if fits {
                    places[picture] = (page, pen);
                    pen.x += sizes[picture].x;
                }
                !fits
            });
            pages[page] = pages[page].max(pen + ivec2(0, height));
        }
        Self { pages, places }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pictures_lie_apart_on_one_page_with_little_to_spare() {
        let sizes = Vec::from_iter((0..600).map(|n| ivec2(9 + n * 37 % 190, 9 + n * 53 % 170)));
        let Layout { pages, places } = Layout::of(&sizes);
        let boxes =
            Vec::from_iter(places.iter().zip(&sizes).map(|(at, &size)| (at.1, at.1 + size)));
        for (place, (low, high)) in boxes.iter().enumerate() {
            assert!(high.cmple(pages[0]).all());
            let apart = |(a, b): &(IVec2, IVec2)| a.cmpge(*high).any() || b.cmple(*low).any();
            assert!(boxes[..place].iter().all(apart));
        }
        let area: i32 = sizes.iter().map(|size| size.element_product()).sum();
        assert!(pages.len() == 1 && pages[0].element_product() < area * 11 / 10, "{pages:?}");
    }

    #[test]
    fn what_one_page_cannot_hold_goes_on_another() {
        let sizes = [ivec2(30, 20), IVec2::splat(MAX_SIDE), ivec2(MAX_SIDE, MAX_SIDE - 1)];
        assert_eq!(Layout::of(&sizes).pages, [sizes[1], sizes[2], sizes[0]]);
    }
}
