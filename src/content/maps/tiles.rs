//! Joins the tiles of a layer into as few rectangles as it easily can.

use std::collections::BTreeMap;

use tiled::{ChunkData, Layer, LayerTile, TileLayer};

use super::objects::{Bounds, MapObject, MapPlace};
use crate::base::Complaint;

/// Each tile acts as an object of its tile's class, with the layer's properties over the tile's.
pub(super) fn merged(
    layer: &Layer<'_>,
    grid: &TileLayer<'_>,
    offset: (f32, f32),
    at: &MapPlace,
) -> Vec<Result<MapObject, Complaint>> {
    let (mut cells, mut objects) = (cells(grid), Vec::new());
    let (width, height) = (layer.map().tile_width as f32, layer.map().tile_height as f32);
    while let Some(((top, left), first)) = cells.pop_first() {
        let tile = first.get_tile();
        let class = tile.as_ref().map(|tile| tile.user_type.clone()).unwrap_or_default();
        let is_alike = |other: Option<&LayerTile<'_>>| {
            let kind = |tile: &LayerTile<'_>| (tile.tileset_index(), tile.id());
            !class.starts_with("slope") && other.map(kind) == Some(kind(&first))
        };
        let right = (left + 1..).find(|&x| !is_alike(cells.get(&(top, x)))).unwrap_or(left);
        // Each row of platforms has a top of its own, and each row of coins is laid by itself.
        let is_row = |y| {
            !matches!(&*class, "platform" | "coin")
                && (left..right).all(|x| is_alike(cells.get(&(y, x))))
        };
        let bottom = (top + 1..).find(|&y| !is_row(y)).unwrap_or(top);
        (top..bottom).for_each(|y| (left..right).for_each(|x| _ = cells.remove(&(y, x))));

        let mut properties = tile.map(|tile| tile.properties.clone()).unwrap_or_default();
        properties.extend(layer.properties.clone());
        let corner = |x: i32, y: i32| (offset.0 + x as f32 * width, offset.1 + y as f32 * height);
        let class = match (&*class, first.flip_h) {
            ("slope-up", true) => "slope-down".to_owned(),
            ("slope-down", true) => "slope-up".to_owned(),
            _ => class,
        };
        objects.push(Bounds::around(&[corner(left, top), corner(right, bottom)]).map(|bounds| {
            MapObject { class, name: layer.name.clone(), bounds, properties, at: at.clone() }
        }));
    }
    objects
}

/// By row and then column.
fn cells<'map>(grid: &TileLayer<'map>) -> BTreeMap<(i32, i32), LayerTile<'map>> {
    let areas = match grid {
        TileLayer::Finite(grid) => vec![(0, 0, grid.width() as i32, grid.height() as i32)],
        TileLayer::Infinite(grid) => {
            let (width, height) = (ChunkData::WIDTH as i32, ChunkData::HEIGHT as i32);
            grid.chunk_data().map(|((x, y), _)| (x * width, y * height, width, height)).collect()
        }
    };
    let places = areas.into_iter().flat_map(|(left, top, width, height)| {
        (top..top + height).flat_map(move |y| (left..left + width).map(move |x| (y, x)))
    });
    places.filter_map(|(y, x)| Some(((y, x), grid.get_tile(x, y)?))).collect()
}
