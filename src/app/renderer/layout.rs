//! How a scenery is fitted to an arena that it may not have been painted for.
//!
//! Invariant: each platform and block of the arena is either painted in the scenery at its very
//! place or listed here to be drawn, and each painted one that the arena lacks is hidden.

use std::ops::Range;
use std::sync::{Arc, LazyLock};

use macroquad::prelude::{Color, Rect, Vec2, vec2};

use super::art::colour;
use super::camera::{MOST_SHAKE, Track, cropped};
use super::coordinates::{FLOOR, area};
use super::framing::MOST_ZOOM;
use super::tiling::WidthFit;
use crate::app::gfx::{Svg, VIEW};
use crate::content::presentation::scenery::{Layer, PaintedTerrain, Scenery};
use crate::content::{Area, Arena, Content, Span, Units};

/// The room beside each wall of a scenery that does not say where its walls are.
const USUAL_MARGIN: i32 = 24;
/// How far above and below a painted platform its art is, unless the scenery says.
const PLATFORM_ART_REACH: f32 = 12.0;
/// Layers are loaded with a margin for shakes. Its last unit is left out, as it may be half covered.
pub(super) const OVERHANG: f32 = MOST_SHAKE - 1.0;

pub(super) struct SceneryLayout {
    pub track: Track,
    pub walls: Range<f32>,
    /// Whether the scenery has a floor and walls of its own, or needs none.
    pub has_floor: bool,
    /// The arena's platforms and blocks that the scenery does not show.
    pub platforms: Vec<Rect>,
    pub blocks: Vec<Rect>,
    pub stone: Color,
    /// The surfaces of the scenery's own platforms, where they were painted.
    pub painted_platforms: Vec<Rect>,
    painted_walls: Range<f32>,
    /// The width of the scenery's floor.
    painted_width: f32,
    /// Art that lies wholly in one of these areas is left out, unless it also lies in a kept one.
    hidden: Vec<Rect>,
    kept: Vec<Rect>,
}

impl SceneryLayout {
    /// With no `arena`, the scenery is as it was painted.
    pub fn new(content: &Content, scenery: &Scenery, svg: &Svg, arena: Option<&Arena>) -> Self {
        let stated = scenery.terrain.as_ref().or_else(|| shipped_terrain(scenery));
        let floor = floor_layer(scenery).filter(|layer| {
            svg.bounds(&layer.group)
                .is_some_and(|art| art.w >= VIEW.w / 2.0 && art.bottom() > FLOOR)
        });
        let guessed = PaintedTerrain::bare(guessed_walls(content, scenery, floor, svg));
        let painted = stated.unwrap_or(&guessed);

        let (painted_walls, walls) =
            (range(painted.walls), range(arena.map_or(painted.walls, |arena| arena.walls)));
        let painted_width = (painted_walls.start + painted_walls.end).max(VIEW.w);
        let (left_shift, right_shift) =
            (walls.start - painted_walls.start, walls.end - painted_walls.end);
        let mut layout = Self {
            track: Track::over(left_shift..painted_width + right_shift),
            has_floor: stated.is_some()
                || floor.is_some()
                || arena.is_some_and(|arena| arena.no_floor),
            platforms: Vec::new(),
            blocks: Vec::new(),
            stone: colour(painted.stone),
            painted_platforms: Vec::new(),
            hidden: Vec::new(),
            kept: painted.except.iter().copied().map(drawn).collect(),
            walls,
            painted_walls,
            painted_width,
        };
        if let Some(arena) = arena {
            layout.match_terrain(painted, arena, (left_shift == right_shift).then_some(left_shift));
        }
        layout
    }

    /// `shift` is how far the scenery is moved, if it is in one piece. If it is not, parts of it are
    /// cut or repeated, so none of its platforms and blocks is kept.
    fn match_terrain(&mut self, painted: &PaintedTerrain, arena: &Arena, shift: Option<f32>) {
        self.platforms = arena.platforms.iter().map(|ledge| surface(ledge.x, ledge.top)).collect();
        self.blocks = arena.blocks.iter().copied().map(drawn).collect();
        let mut pair_off = |unpainted: &mut Vec<Rect>, shape: Rect, art: Rect| match shift
            .map(|shift| shape.offset(vec2(shift, 0.0)))
        {
            Some(shown) if unpainted.contains(&shown) => unpainted.retain(|&other| other != shown),
            _ => self.hidden.push(art),
        };
        for platform in &painted.platforms {
            let surface = surface(platform.x, platform.top);
            let around =
                Rect { y: surface.y - PLATFORM_ART_REACH, h: 2.0 * PLATFORM_ART_REACH, ..surface };
            pair_off(&mut self.platforms, surface, platform.art.map_or(around, drawn));
            self.painted_platforms.push(surface);
        }
        for block in &painted.blocks {
            let shape = drawn(Area { x: block.x, y: block.y });
            pair_off(&mut self.blocks, shape, block.art.map_or(shape, drawn));
        }
        // Whatever is inside a wall cannot be reached, and would hide the wall.
        for shapes in [&mut self.platforms, &mut self.blocks] {
            shapes.retain_mut(|shape| {
                let (left, right) =
                    (shape.x.max(self.walls.start), shape.right().min(self.walls.end));
                (shape.x, shape.w) = (left, right - left);
                left < right
            });
        }
    }

    /// Whether a shape of the floor's layer with these bounds is left out.
    pub fn hides(&self, bounds: Rect) -> bool {
        let holds = |area: &Rect| {
            area.point().cmple(bounds.point()).all()
                && bounds.right() <= area.right()
                && bounds.bottom() <= area.bottom()
        };
        self.hidden.iter().any(holds) && !self.kept.iter().any(holds)
    }

    /// Whether a prop of the floor's layer at this place is left out.
    pub fn hides_prop(&self, at: Vec2) -> bool {
        self.hides(Rect::new(at.x, at.y, 0.0, 0.0))
    }

    /// The width that a plane with this `parallax` was painted at.
    pub fn plane_width(&self, parallax: f32) -> f32 {
        VIEW.w + (self.painted_width - VIEW.w) * parallax
    }

    /// Where the camera is for the planes behind the floor. They move slowly enough
    /// that they never run out, and never show a second moon.
    pub fn distant_scroll(&self, scroll: f32) -> f32 {
        let painted = self.painted_width - VIEW.w;
        let pace = (painted / (self.track.length() + 2.0 * cropped(MOST_ZOOM))).min(1.0);
        (painted / 2.0 + (scroll - self.track.middle()) * pace).clamp(0.0, painted)
    }

    /// How a plane with this `parallax` is laid out.
    pub fn fit(&self, parallax: f32) -> WidthFit {
        let width = self.plane_width(parallax);
        let picture = -OVERHANG..width + OVERHANG;
        if parallax < 1.0 {
            WidthFit::new(-MOST_SHAKE..width + MOST_SHAKE, 0.0..width, 0.0..width)
        } else if parallax == 1.0 {
            WidthFit::new(picture, self.painted_walls.clone(), self.walls.clone())
        } else {
            let left = self.track.least * parallax;
            WidthFit::new(
                picture,
                0.0..width,
                left..left + (VIEW.w + self.track.length() * parallax),
            )
        }
    }
}

fn range(span: Span) -> Range<f32> {
    span.0.0 as f32..span.1.0 as f32
}

fn drawn(shape: Area) -> Rect {
    area(shape.rect())
}

fn surface(x: Span, top: Units) -> Rect {
    drawn(Area { x, y: Span(top, top) })
}

fn floor_layer(scenery: &Scenery) -> Option<&Layer> {
    scenery.layers.iter().find(|layer| layer.parallax == 1.0)
}

/// The terrain of the game's own scenery with the same floor. A folder that was exported before
/// sceneries stated their terrain has copies of ours that lack it.
fn shipped_terrain(scenery: &Scenery) -> Option<&'static PaintedTerrain> {
    static SHIPPED: LazyLock<Vec<Arc<Scenery>>> = LazyLock::new(|| {
        Content::builtin().map_or(Vec::new(), |ours| ours.sceneries.iter().cloned().collect())
    });
    let floor = &floor_layer(scenery)?.group;
    let has_that_floor = |ours: &&Arc<Scenery>| {
        ours.sheet == scenery.sheet && floor_layer(ours).is_some_and(|layer| layer.group == *floor)
    };
    // One with tiles borrows that floor for a map, and says only what the map needs of it.
    SHIPPED.iter().filter(|ours| ours.tiles.is_empty()).find(has_that_floor)?.terrain.as_ref()
}

/// A scenery that does not say is taken to be painted for the first arena that uses it, if its
/// sky and floor reach that far. Otherwise its walls are taken to be at the ends of its floor,
/// or of the view if it has none.
fn guessed_walls(content: &Content, scenery: &Scenery, floor: Option<&Layer>, svg: &Svg) -> Span {
    let width_covered = |layer: &Layer| {
        let spare = svg.bounds(&layer.group).map_or(0.0, |art| art.right() - VIEW.w).max(0.0);
        (layer.parallax > 0.0).then(|| (VIEW.w + spare / layer.parallax) as i32)
    };
    let covered = scenery.layers.first().into_iter().chain(floor).filter_map(width_covered).min();
    let first_arena = content.arenas.iter().find(|arena| arena.scenery == scenery.id);
    let fits =
        |Span(left, right): &Span| left.0 >= 0 && covered.is_none_or(|width| right.0 <= width);
    first_arena.map(|arena| arena.walls).filter(fits).unwrap_or_else(|| {
        let width =
            floor.and(covered).map_or(0, |width| width - MOST_SHAKE as i32).max(VIEW.w as i32);
        Span(Units(USUAL_MARGIN), Units(width - USUAL_MARGIN))
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::replay::{Replay, Run};

    fn layout_of(content: &Content, arena: &str) -> SceneryLayout {
        let arena = &content.arenas[&arena.into()];
        let scenery = &content.sceneries[&arena.scenery];
        let svg = Svg::parse(content.art(&scenery.sheet).unwrap()).unwrap();
        SceneryLayout::new(content, scenery, &svg, Some(arena))
    }

    /// The layout of an arena with these fields, beside these `sceneries`.
    fn modded(fields: &str, sceneries: &str) -> SceneryLayout {
        let lists = format!(
            r#"arenas: [(id: "mine", hero_start: 250, boss_start: 280, {fields})], sceneries: [{sceneries}]"#
        );
        layout_of(&Content::shipped_with(&lists).unwrap(), "mine")
    }

    #[test]
    fn every_shipped_arena_is_shown_as_it_was_painted() {
        let content = Content::shipped();
        for arena in content.arenas.iter() {
            let layout = layout_of(&content, &arena.id);
            assert!(layout.has_floor, "{}", arena.id);
            // A map's walls are its own pieces, or the edges of the view.
            if arena.pieces.is_empty() {
                assert!(content.sceneries[&arena.scenery].terrain.is_some(), "{}", arena.id);
                assert_eq!(layout.walls, layout.painted_walls, "{}", arena.id);
            }
            assert_eq!(
                [layout.platforms, layout.blocks, layout.hidden].concat(),
                [],
                "{}",
                arena.id
            );
        }
    }

    #[test]
    fn in_every_released_replay_each_attack_has_its_clip_and_each_platform_is_painted_where_it_is()
    {
        let bosses = ["tannur", "barq", "tinnin", "anqa", "shamsa", "kusuf"];
        for name in bosses
            .iter()
            .flat_map(|boss| ["expert", "hard", "assisted"].map(|run| format!("{boss}-{run}")))
        {
            let root = env!("CARGO_MANIFEST_DIR");
            let file = std::fs::read(format!(
                "{root}/tests/fixtures/released/dcd8f34/replays/{name}.replay"
            ));
            let run = Replay::from_bytes(&file.unwrap()).unwrap().open(&Content::shipped());
            let Ok(Run::Fight(recording)) = run else { panic!("{name}") };
            let content = &recording.fight().rules().content;
            for foe in content.foes.iter() {
                let puppet = &content.puppets[content.units[&foe.unit].puppet.as_ref().unwrap()];
                for skill in foe.skills().map(|id| &content.skills[id]) {
                    let clip = puppet.plays.get(&*skill.id).map_or(skill.clip(), String::as_str);
                    assert!(puppet.clips.contains_key(clip), "{name}: {}", skill.id);
                }
            }
            for arena in content.arenas.iter() {
                let layout = layout_of(content, &arena.id);
                assert_eq!(layout.painted_platforms.len(), arena.platforms.len(), "{name}");
                assert_eq!([layout.platforms, layout.blocks, layout.hidden].concat(), [], "{name}");
            }
        }
    }

    #[test]
    fn a_painted_platform_stays_only_where_the_arena_has_it() {
        let layout = modded(
            r#"scenery: "spire", walls: (-76, 636), platforms: [(x: (-4, 76), top: 70), (x: (200, 300), top: 76)]"#,
            "",
        );
        assert_eq!(layout.platforms, [Rect::new(200.0, 222.0, 100.0, 0.0)]);
        assert_eq!([136.0, 624.0].map(|x| layout.hides_prop(vec2(x, 228.0))), [false, true]);
    }

    #[test]
    fn a_copy_of_our_scenery_that_states_no_terrain_has_ours() {
        let layout = modded(
            r#"scenery: "copy", walls: (24, 776)"#,
            r#"(id: "copy", sheet: "assets/art/mesas.svg", layers: [(group: "sky", parallax: 0.1), (group: "floor", parallax: 1)])"#,
        );
        let (deck, fence_post) =
            (Rect::new(110.0, 234.0, 80.0, 5.0), Rect::new(182.0, 261.0, 4.0, 25.0));
        assert_eq!([layout.hides(deck), layout.hides(fence_post)], [true, false]);
    }

    #[test]
    fn a_scenery_with_only_a_sky_is_given_a_floor_and_never_scrolls_past_its_end() {
        let layout = modded(
            r#"scenery: "bare", walls: (0, 9000)"#,
            r#"(id: "bare", sheet: "assets/art/spire.svg", layers: [(group: "sky", parallax: 0.5)])"#,
        );
        assert!(!layout.has_floor);
        assert_eq!(layout.track, Track::over(-24.0..9024.0));
        assert_eq!(layout.distant_scroll(8384.0), 0.0);
    }
}
