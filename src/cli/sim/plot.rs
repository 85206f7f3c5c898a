//! The picture that `sim --plot` writes: where the hero spent her time, over the arena's terrain.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::path::Path;

use crate::base::{Length, Point};
use crate::cli::Failure;
use crate::content::{Area, Arena, PieceKind, Span, Units};
use crate::platform::files;

const KIND: &str = "a plot";
const OPENING: &str = r#"<svg xmlns="http://www.w3.org/2000/svg" class="flashguard-plot""#;
/// The side of a cell, in units.
const CELL: i32 = 12;

/// By cell: the ticks for which the hero's feet were in it, and the boss's.
#[derive(Default)]
pub(super) struct Visits(BTreeMap<(i32, i32), [u64; 2]>);

impl Visits {
    pub fn note(&mut self, hero: Point, boss: Point) {
        let cell = |length: Length| length.steps().div_euclid(CELL * Length::STEPS_PER_UNIT);
        for (who, feet) in [hero, boss].into_iter().enumerate() {
            self.0.entry((cell(feet.x), cell(feet.y))).or_default()[who] += 1;
        }
    }

    pub fn add(&mut self, other: Self) {
        for (cell, [hero, boss]) in other.0 {
            let own = self.0.entry(cell).or_default();
            *own = [own[0] + hero, own[1] + boss];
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

    pub fn write(&self, arena: &Arena, visits: &Visits) -> Result<(), Failure> {
        files::replace(self.0, svg(arena, visits).as_bytes(), KIND, is_plot)
            .map_err(Failure::unusable)
    }
}

/// Each dot's area is in proportion to the time. The hero's are orange, and the boss's violet rings.
fn svg(arena: &Arena, visits: &Visits) -> String {
    let (left, width) = (arena.walls.0.0, arena.walls.1.0 - arena.walls.0.0);
    let top = visits.0.keys().map(|(_, y)| y * CELL).max().unwrap_or(0).max(240) + 60;
    let view = format!(r#"x="{left}" y="{}" width="{width}" height="{}""#, -top, top + 64);
    let mut svg = format!(
        "{OPENING} viewBox=\"{left} {} {width} {}\">\n<rect {view} fill=\"#fbf6ec\"/>\n",
        -top,
        top + 64
    );
    let thin = |x, top: Units| Area { x, y: Span(Units(top.0 - 4), top) };
    let floor = (!arena.no_floor).then_some(Area { x: arena.walls, y: Span(Units(-64), Units(0)) });
    let plain = floor.into_iter().chain(arena.blocks.iter().copied());
    let plain = plain.chain(arena.platforms.iter().map(|platform| thin(platform.x, platform.top)));
    let pieces = arena.pieces.iter().map(|piece| match piece.kind {
        PieceKind::Platform => (thin(piece.area.x, piece.area.y.1), &piece.kind, piece.off),
        _ => (piece.area, &piece.kind, piece.off),
    });
    for (Area { x, y }, kind, is_off) in
        plain.map(|area| (area, &PieceKind::Solid, false)).chain(pieces)
    {
        let (fill, [left_top, right_top]) = match kind {
            PieceKind::Mark | PieceKind::Pit(_) => continue,
            PieceKind::SlopeUp => ("#4b4460", [y.0, y.1]),
            PieceKind::SlopeDown => ("#4b4460", [y.1, y.0]),
            PieceKind::Solid | PieceKind::Platform => ("#4b4460", [y.1; 2]),
            PieceKind::Water => ("#8fcfe8", [y.1; 2]),
            PieceKind::Wind(..) => ("#dcefe4", [y.1; 2]),
            PieceKind::Hurt(_) => ("#f08a8a", [y.1; 2]),
            PieceKind::Mirror(_) => ("#3fc6c0", [y.1; 2]),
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
    let total = visits.0.values().map(|ticks| ticks[0]).sum::<u64>().max(1);
    for (who, style) in
        [(1, r##"fill="none" stroke="#7a4fd0""##), (0, r##"fill="#f26a1b" opacity="0.7""##)]
    {
        _ = writeln!(svg, "<g {style}>");
        for ((x, y), ticks) in &visits.0 {
            let radius = 70.0 * (ticks[who] as f64 / total as f64).sqrt();
            if radius >= 1.0 {
                let (x, y) = (x * CELL + CELL / 2, -y * CELL - CELL / 2);
                _ = writeln!(svg, r#"<circle cx="{x}" cy="{y}" r="{radius:.1}"/>"#);
            }
        }
        svg += "</g>\n";
    }
    svg + "</svg>\n"
}
