//! The picture that `sim --plot` writes: where the hero spent her time, over the arena's terrain.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;
use std::path::Path;

use crate::action::{ArenaTerrain, Scene};
use crate::base::Length;
use crate::cli::Failure;
use crate::content::{Area, Arena, Content, Encounter, Id, PieceKind, Span, Units};
use crate::platform::files;

const KIND: &str = "a plot";
const OPENING: &str = r#"<svg xmlns="http://www.w3.org/2000/svg" class="flashguard-plot""#;
/// The side of a cell, in units.
const CELL: i32 = 12;
/// How much is drawn below height 0, and the space between two arenas.
const DEPTH: i32 = 64;
const GAP: i32 = 12;

/// By cell: the ticks for which the hero's feet were in it, and the boss's.
type Cells = BTreeMap<(i32, i32), [u64; 2]>;

/// By arena, since a fight can have one for each phase.
#[derive(Default)]
pub(super) struct Visits(BTreeMap<Id<Arena>, Cells>);

impl Visits {
    pub fn note(&mut self, scene: &Scene) {
        let cell = |length: Length| length.steps().div_euclid(CELL * Length::STEPS_PER_UNIT);
        let cells = self.0.entry(scene.terrain.arena.id.clone()).or_default();
        for (who, feet) in
            [scene.hero.fighter.feet, scene.the_boss().fighter.feet].into_iter().enumerate()
        {
            cells.entry((cell(feet.x), cell(feet.y))).or_default()[who] += 1;
        }
    }

    pub fn add(&mut self, other: Self) {
        for (arena, cells) in other.0 {
            let own = self.0.entry(arena).or_default();
            for (cell, [hero, boss]) in cells {
                let ticks = own.entry(cell).or_default();
                *ticks = [ticks[0] + hero, ticks[1] + boss];
            }
        }
    }
}

/// A path where a plot may be written.
pub(super) struct PlotFile<'a>(&'a Path);

fn is_plot(bytes: &[u8]) -> bool {
    bytes.starts_with(OPENING.as_bytes())
}

impl<'a> PlotFile<'a> {
    pub fn checked(path: &'a Path) -> Result<Self, Failure> {
        files::check_writable(path, KIND, is_plot).map_err(Failure::unusable)?;
        Ok(Self(path))
    }

    /// Draws each of the fight's arenas that was reached, the first at the top.
    pub fn write(
        &self,
        fight: &Encounter,
        visits: &Visits,
        content: &Content,
    ) -> Result<(), Failure> {
        let (mut panels, mut drawn) = (String::new(), BTreeSet::new());
        let (mut width, mut height) = (0, 0);
        for phase in 0..content.foes[&fight.boss].phases.len() {
            let id = fight.arena_in(phase);
            let Some(cells) = visits.0.get(id).filter(|_| drawn.insert(id)) else { continue };
            let (arena, ground) =
                (&content.arenas[id], ArenaTerrain::in_phase(fight, phase, content));
            let (left, wide) = (arena.walls.0.0, arena.walls.1.0 - arena.walls.0.0);
            let top = cells.keys().map(|(_, y)| y * CELL).max().unwrap_or(0).max(240) + 60;
            let size = format!(r#"width="{wide}" height="{}""#, top + DEPTH);
            _ = writeln!(
                panels,
                r##"<svg y="{height}" {size} viewBox="{left} -{top} {wide} {}">
<rect x="{left}" y="-{top}" {size} fill="#fbf6ec"/>
{}{}</svg>"##,
                top + DEPTH,
                terrain(&ground),
                dots(cells)
            );
            (width, height) = (width.max(wide), height + top + DEPTH + GAP);
        }
        let svg = format!("{OPENING} viewBox=\"0 0 {width} {}\">\n{panels}</svg>\n", height - GAP);
        files::replace(self.0, svg.as_bytes(), KIND, is_plot).map_err(Failure::unusable)
    }
}

/// A piece that is not there to begin with is faint.
fn terrain(terrain: &ArenaTerrain) -> String {
    let (arena, mut svg) = (&terrain.arena, String::new());
    let thin = |x, top: Units| Area { x, y: Span(Units(top.0 - 4), top) };
    let floor =
        (!arena.no_floor).then_some(Area { x: arena.walls, y: Span(Units(-DEPTH), Units(0)) });
    let plain = floor.into_iter().chain(arena.blocks.iter().copied());
    let plain = plain.chain(arena.platforms.iter().map(|platform| thin(platform.x, platform.top)));
    let pieces = terrain.pieces().map(|(piece, state)| match piece.kind {
        PieceKind::Platform => (thin(piece.area.x, piece.area.y.1), &piece.kind, !state.is_on),
        _ => (piece.area, &piece.kind, !state.is_on),
    });
    for (Area { x, y }, kind, is_off) in
        plain.map(|area| (area, &PieceKind::Solid, false)).chain(pieces)
    {
        let (fill, [left_top, right_top]) = match kind {
            PieceKind::SlopeUp => ("#4b4460", [y.0, y.1]),
            PieceKind::SlopeDown => ("#4b4460", [y.1, y.0]),
            PieceKind::Solid | PieceKind::Platform | PieceKind::Door => ("#4b4460", [y.1; 2]),
            PieceKind::Water => ("#8fcfe8", [y.1; 2]),
            PieceKind::Wind(..) => ("#dcefe4", [y.1; 2]),
            PieceKind::Spring(_) => ("#58b84a", [y.1; 2]),
            PieceKind::Hurt(_) | PieceKind::Spikes(_) => ("#f08a8a", [y.1; 2]),
            PieceKind::Mirror(_) => ("#3fc6c0", [y.1; 2]),
            PieceKind::Ladder | PieceKind::Rope => ("#d9b98a", [y.1; 2]),
            _ => continue,
        };
        let corners = [(x.0, y.0), (x.0, left_top), (x.1, right_top), (x.1, y.0)]
            .map(|(x, y)| format!("{},{}", x.0, -y.0));
        let opacity = if is_off { 0.45 } else { 1.0 };
        _ = writeln!(
            svg,
            r#"<polygon points="{}" fill="{fill}" opacity="{opacity}"/>"#,
            corners.join(" ")
        );
    }
    svg
}

/// Each dot's area is in proportion to the time. The hero's are orange, and the boss's violet rings.
fn dots(cells: &Cells) -> String {
    let mut svg = String::new();
    let total = cells.values().map(|ticks| ticks[0]).sum::<u64>().max(1);
    for (who, style) in
        [(1, r##"fill="none" stroke="#7a4fd0""##), (0, r##"fill="#f26a1b" opacity="0.7""##)]
    {
        _ = writeln!(svg, "<g {style}>");
        for ((x, y), ticks) in cells {
            let radius = 70.0 * (ticks[who] as f64 / total as f64).sqrt();
            if radius >= 1.0 {
                let (x, y) = (x * CELL + CELL / 2, -y * CELL - CELL / 2);
                _ = writeln!(svg, r#"<circle cx="{x}" cy="{y}" r="{radius:.1}"/>"#);
            }
        }
        svg += "</g>\n";
    }
    svg
}
