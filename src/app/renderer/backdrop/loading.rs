//! Asks for the art of a scenery, as one arena needs it.

use std::collections::BTreeMap;
use std::sync::Arc;

use macroquad::prelude::{Rect, vec2};

use super::{Backdrop, FRONT_PARALLAX, Plane};
use crate::app::gfx::{ArtError, Gfx, VIEW};
use crate::app::renderer::camera::MOST_SHAKE;
use crate::app::renderer::fixtures;
use crate::app::renderer::framing::MOST_ZOOM;
use crate::app::renderer::layout::SceneryLayout;
use crate::app::renderer::scenery_shelf::SceneryShelf;
use crate::content::Arena;
use crate::content::presentation::scenery::Scenery;
use crate::content::presentation::sprites::FIXTURES_SHEET;

impl Backdrop {
    /// With no `arena`, the scenery is as it was painted.
    pub(in crate::app::renderer) fn load(
        gfx: &mut Gfx,
        shelf: &mut SceneryShelf<'_>,
        scenery: &Arc<Scenery>,
        arena: Option<&Arena>,
    ) -> Result<Self, ArtError> {
        let svg = shelf.svg(&scenery.sheet)?;
        let layout = SceneryLayout::new(shelf.content, scenery, &svg, arena);
        let (is_stage, mut layers) = (arena.is_some_and(Arena::has_exit), Vec::new());
        let most_zoom = if is_stage { 1.0 } else { MOST_ZOOM };
        // A stage brings all its own ground, and never heats up.
        let count =
            scenery.layers.iter().take_while(|layer| !is_stage || layer.parallax < 1.0).count();
        for layer in &scenery.layers[..count.max(1)] {
            let size = vec2(layout.plane_width(layer.parallax), VIEW.h) + 2.0 * MOST_SHAKE;
            let seen = Rect::new(-MOST_SHAKE, -MOST_SHAKE, size.x, size.y);
            let is_hidden = |bounds| layer.parallax == 1.0 && layout.hides(bounds);
            let zoom = if arena.is_some() { MOST_ZOOM } else { 1.0 };
            let mut load = |group: &String| match layer.parallax < 1.0 {
                true => shelf.far_layer(gfx, (&scenery.sheet, group), seen),
                false => gfx
                    .load_soft(|gfx| gfx.load_layer_without(&svg, &[group], seen, zoom, is_hidden)),
            };
            let (cool, hot) = (
                load(&layer.group)?,
                layer.hot.as_ref().filter(|_| !is_stage).map(load).transpose()?,
            );
            layers.push(Plane { cool, hot, fit: layout.fit(layer.parallax) });
        }
        // Far planes are never zoomed. A prop that is on a near one too comes later, and wins.
        let zoom = |parallax: f32| if parallax < 1.0 { 1.0 } else { most_zoom };
        let planes = scenery.layers.iter().map(|layer| (&layer.props, zoom(layer.parallax)));
        let (mut zooms, mut sprites) = (BTreeMap::new(), BTreeMap::new());
        for (props, zoom) in planes.chain([(&scenery.front, most_zoom)]) {
            zooms.extend(props.iter().flat_map(|prop| &prop.sprites).map(|id| (id, zoom)));
        }
        for (id, zoom) in zooms {
            sprites.insert(id.clone(), shelf.sprite(gfx, (&scenery.sheet, id), zoom)?);
        }
        let of_grounds = scenery.grounds.iter().flat_map(|ground| ground.sprites());
        let tiles = scenery.tiles.iter().flat_map(|tile| tile.sprites()).chain(of_grounds);
        let mut tile_sprites = BTreeMap::new();
        for id in tiles.filter(|_| arena.is_some()) {
            let sprite = shelf.sprite(gfx, (scenery.tile_sheet(), id), most_zoom)?;
            tile_sprites.insert(id.clone(), sprite);
        }
        let front_fit = layout.fit(FRONT_PARALLAX);
        let fixtures = arena.filter(|arena| fixtures::are_in(arena));
        let fixtures =
            fixtures.map(|_| gfx.load_sheet(&*shelf.svg(FIXTURES_SHEET)?)).transpose()?;
        let scenery = Arc::clone(scenery);
        Ok(Self { scenery, layout, layers, front_fit, sprites, tile_sprites, fixtures, is_stage })
    }
}
