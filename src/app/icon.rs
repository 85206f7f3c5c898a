//! The window's icon, which is the web page's too.

use macroquad::miniquad::conf::Icon;
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Options, Resolvers, Tree};

pub(super) fn icon() -> Option<Icon> {
    let text = include_str!("../../web/icon.svg");
    let tree = Tree::from_str(text, &Options::default(), &Resolvers::default()).ok()?;
    Some(Icon { small: drawn(&tree, 16)?, medium: drawn(&tree, 32)?, big: drawn(&tree, 64)? })
}

/// In straight RGBA.
fn drawn<const BYTES: usize>(tree: &Tree, side: u32) -> Option<[u8; BYTES]> {
    let (mut pixmap, scale) = (Pixmap::new(side, side)?, side as f32 / tree.size().width());
    resvg::render(tree, Transform::from_scale(scale, scale), &mut pixmap.as_mut());
    let colours = pixmap.pixels().iter().map(|pixel| pixel.demultiply());
    let bytes = colours.flat_map(|own| [own.red(), own.green(), own.blue(), own.alpha()]);
    Vec::from_iter(bytes).try_into().ok()
}

#[cfg(test)]
mod tests {
    #[test]
    fn it_has_a_white_heart_and_clear_corners() {
        let big = super::icon().unwrap().big;
        assert_eq!([&big[..4], &big[4 * (32 * 64 + 32)..][..4]], [[0; 4], [255; 4]]);
    }
}
