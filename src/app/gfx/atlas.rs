//! Packs pictures that are drawn together onto one texture, so that they share a draw call.
//!
//! Invariant: a page is no larger than what it was made for, and lives for as long as a region on it
//! does. So memory follows what is in use, however many fights have gone before.

use std::cmp::Reverse;

use macroquad::prelude::{IVec2, Image, Texture2D, Vec2, ivec2};

/// The largest texture side, in pixels, that every WebGL device in use accepts.
pub const MAX_SIDE: i32 = 4096;
/// A page is larger than that where the device allows, up to this.
pub const LARGEST_PAGE: i32 = 8192;

/// One picture's room on a page.
#[derive(Clone)]
pub struct AtlasRegion {
    pub page: Texture2D,
    page_size: Vec2,
    corner: IVec2,
}

impl AtlasRegion {
    /// A page that holds `image` alone.
    pub fn of(image: &Image) -> Self {
        let page_size = Vec2::new(image.width.into(), image.height.into());
        Self { page: Texture2D::from_image(image), page_size, corner: IVec2::ZERO }
    }

    /// `image` has the size that the region was made for.
    pub fn fill(&self, image: &Image) {
        let IVec2 { x, y } = self.corner;
        self.page.update_part(image, x, y, image.width.into(), image.height.into());
    }

    /// The texture coordinates of a point, given in pixels of the picture.
    pub fn uv(&self, pixel: Vec2) -> Vec2 {
        (self.corner.as_vec2() + pixel) / self.page_size
    }
}

/// Makes room for pictures of these sizes, none over [`MAX_SIDE`], on one page if
/// one of this `side` holds them.
pub fn regions(sizes: &[IVec2], side: i32) -> Vec<AtlasRegion> {
    let on_a_page = |PageLayout { size, corners }| {
        let bytes = vec![0; size.element_product() as usize * 4];
        let page = AtlasRegion::of(&Image { bytes, width: size.x as u16, height: size.y as u16 });
        corners.into_iter().map(move |corner| AtlasRegion { corner, ..page.clone() })
    };
    pages(sizes, side).into_iter().flat_map(on_a_page).collect()
}

/// Too many for one page are parted in the order given, since neighbours are drawn together.
fn pages(sizes: &[IVec2], side: i32) -> Vec<PageLayout> {
    let layout = PageLayout::of(sizes, side);
    if layout.size.y <= side || sizes.len() == 1 {
        return Vec::from_iter((!sizes.is_empty()).then_some(layout));
    }
    let mut to_go = area(sizes) / 2.0;
    let half = sizes.iter().take_while(|&&size| {
        let is_before_the_middle = to_go > 0.0;
        to_go -= area(&[size]);
        is_before_the_middle
    });
    let (first, second) = sizes.split_at(half.count().clamp(1, sizes.len() - 1));
    [first, second].into_iter().flat_map(|half| pages(half, side)).collect()
}

fn area(sizes: &[IVec2]) -> f32 {
    sizes.iter().map(|size| size.as_vec2().element_product()).sum()
}

struct PageLayout {
    size: IVec2,
    /// The top left of each picture.
    corners: Vec<IVec2>,
}

impl PageLayout {
    /// Lays the pictures in rows, tallest first. Allocators that take pictures in any order waste
    /// twice as much.
    fn of(sizes: &[IVec2], side: i32) -> Self {
        let widest = sizes.iter().map(|size| size.x).max().unwrap_or(0);
        // Wider than square, so that the gaps between pictures do not take it past the limit.
        let width = ((area(sizes).sqrt() * 1.1) as i32).min(side).max(widest);
        let mut left = Vec::from_iter(0..sizes.len());
        left.sort_by_key(|&picture| Reverse(sizes[picture].y));
        let mut layout = Self { size: IVec2::ZERO, corners: vec![IVec2::ZERO; sizes.len()] };
        while let Some(&tallest) = left.first() {
            let row = (ivec2(0, layout.size.y), ivec2(width, sizes[tallest].y));
            layout.fill(row, sizes, &mut left);
        }
        layout
    }

    /// Puts as many of those `left` as fit side by side in a room, and then more in the gap under each.
    fn fill(&mut self, (mut pen, room): (IVec2, IVec2), sizes: &[IVec2], left: &mut Vec<usize>) {
        let (end, mut gaps) = (pen + room, Vec::new());
        left.retain(|&picture| {
            let size = sizes[picture];
            let fits = (pen + size).cmple(end).all();
            if fits {
                self.corners[picture] = pen;
                self.size = self.size.max(pen + size);
                gaps.push((pen + size.with_x(0), size.with_y(room.y - size.y)));
                pen.x += size.x;
            }
            !fits
        });
        gaps.into_iter().for_each(|gap| self.fill(gap, sizes, left));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pictures_lie_apart_on_one_page_with_little_to_spare() {
        let sizes = Vec::from_iter((0..600).map(|n| ivec2(9 + n * 37 % 190, 9 + n * 53 % 170)));
        let [page] = &pages(&sizes, MAX_SIDE)[..] else { panic!("they fit on one") };
        let boxes =
            Vec::from_iter(page.corners.iter().zip(&sizes).map(|(&at, &size)| (at, at + size)));
        for (place, (low, high)) in boxes.iter().enumerate() {
            assert!(high.cmple(page.size).all());
            let apart = |(a, b): &(IVec2, IVec2)| a.cmpge(*high).any() || b.cmple(*low).any();
            assert!(boxes[..place].iter().all(apart));
        }
        assert!(area(&[page.size]) < area(&sizes) * 1.1, "{}", page.size);
    }

    #[test]
    fn small_pictures_fill_the_gaps_under_middling_ones() {
        let sizes = [vec![ivec2(100, 200), ivec2(100, 100)], vec![ivec2(20, 20); 25]].concat();
        assert_eq!(PageLayout::of(&sizes, MAX_SIDE).size, ivec2(220, 200));
    }

    #[test]
    fn too_many_for_a_page_are_parted_between_neighbours() {
        let sizes = [10, 3000, 20, 2000, 30].map(|height| ivec2(MAX_SIDE, height));
        let heights = pages(&sizes, MAX_SIDE).into_iter().map(|page| page.size.y);
        assert_eq!(Vec::from_iter(heights), [3010, 2050]);
    }
}
