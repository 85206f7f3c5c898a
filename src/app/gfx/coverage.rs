//! Which parts of a picture have any colour, and which hide all that is behind them. Fill rate is what
//! limits a slow GPU, so the rest is not drawn.
//!
//! Invariant: every pixel that has any colour lies inside the runs, and inside the outline.

use macroquad::prelude::{Image, Rect, Vec2, vec2};

/// A tile's side in pixels.
const TILE: usize = 16;
/// An outline follows a picture's sides in this many steps, if that spares enough pixels to pay for
/// its triangles.
const BANDS: usize = 8;
const LEAST_SPARED: f32 = 3_000.0;

/// All in pixels of the picture.
#[derive(Debug, Default, PartialEq)]
pub struct Coverage {
    /// Rectangles of tiles that are not empty.
    pub runs: Vec<Rect>,
    /// The row from which it is opaque, from side to side, down to its foot.
    pub solid_from: Option<usize>,
    /// From the top down, the left and the right corner at each step. With none, it is drawn whole.
    pub outline: Vec<Vec2>,
}

impl Coverage {
    pub fn of(image: &Image) -> Self {
        let rows = Vec::from_iter(image.get_image_data().chunks(image.width.into()));
        Self { runs: runs(&rows), solid_from: solid_from(&rows), outline: outline(&rows) }
    }

    pub fn touches(&self, area: Rect) -> bool {
        self.runs.iter().any(|run| run.overlaps(&area))
    }

    /// The triangles of the outline.
    pub fn triangles(&self) -> impl Iterator<Item = u16> {
        let steps = (2..self.outline.len() as u16).step_by(2);
        steps.flat_map(|left| [left - 2, left - 1, left + 1, left - 2, left + 1, left])
    }
}

type Row<'a> = &'a [[u8; 4]];

fn has_colour(pixel: &[u8; 4]) -> bool {
    pixel[3] != 0
}

fn runs(rows: &[Row<'_>]) -> Vec<Rect> {
    let (width, mut runs) = (rows[0].len(), Vec::<Rect>::new());
    for (band, rows) in rows.chunks(TILE).enumerate() {
        for left in (0..width).step_by(TILE) {
            let right = (left + TILE).min(width);
            if !rows.iter().any(|row| row[left..right].iter().any(has_colour)) {
                continue;
            }
            let [x, y, w, h] = [left, band * TILE, right - left, rows.len()].map(|own| own as f32);
            match runs.last_mut() {
                Some(run) if run.y == y && run.right() == x => run.w += w,
                _ => runs.push(Rect { x, y, w, h }),
            }
        }
    }
    // Long thin triangles are slow to set up, so equal runs are stacked into one.
    runs.dedup_by(|below, above| {
        let stacks = (below.x, below.w, below.y) == (above.x, above.w, above.bottom());
        above.h += if stacks { below.h } else { 0.0 };
        stacks
    });
    runs
}

/// The outermost pixels are only partly covered unless the scale is a whole number, so they do not count.
fn solid_from(rows: &[Row<'_>]) -> Option<usize> {
    let is_solid = |row: &&Row<'_>| {
        row.len() > 2 && row[1..row.len() - 1].iter().all(|pixel| pixel[3] == u8::MAX)
    };
    match rows.iter().skip(1).rev().skip(1).take_while(is_solid).count() {
        0 => None,
        count if count + 2 == rows.len() => Some(0),
        count => Some(rows.len() - 1 - count),
    }
}

fn outline(rows: &[Row<'_>]) -> Vec<Vec2> {
    let size = vec2(rows[0].len() as f32, rows.len() as f32);
    if size.element_product() < 2.0 * LEAST_SPARED {
        return Vec::new();
    }
    let top_of = |band: usize| band.min(BANDS) * rows.len() / BANDS;
    // Filtering spreads each pixel's colour to its neighbours, so they are kept too.
    let sides = |band: usize| {
        let near = rows[top_of(band).saturating_sub(1)..].iter().take(rows.len() / BANDS + 3);
        let ends = near.filter_map(|row| {
            Some((row.iter().position(has_colour)?, row.iter().rposition(has_colour)?))
        });
        let (left, right) = ends.reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)))?;
        Some((left as f32 - 1.0, right as f32 + 2.0))
    };
    let bands = Vec::from_iter((0..BANDS).map(sides));
    let step = |step: usize| {
        let beside = bands[step.saturating_sub(1)..BANDS.min(step + 1)].iter().flatten().copied();
        let widest = beside.reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)));
        let (left, right) = widest.unwrap_or((size.x / 2.0, size.x / 2.0));
        [left, right].map(|x| vec2(x, top_of(step) as f32))
    };
    let steps = Vec::from_iter((0..=BANDS).map(step));
    let width = |[left, right]: [Vec2; 2]| right.x - left.x;
    let area =
        |two: &[[Vec2; 2]]| width(two[0]).midpoint(width(two[1])) * (two[1][0] - two[0][0]).y;
    let spared = size.element_product() - steps.windows(2).map(area).sum::<f32>();
    if spared < LEAST_SPARED { Vec::new() } else { steps.concat() }
}

#[cfg(test)]
mod tests {
    use macroquad::prelude::{BLANK, WHITE};

    use super::*;

    fn painted(width: u16, height: u16, is_lit: impl Fn(u32, u32) -> bool) -> Coverage {
        let mut image = Image::gen_image_color(width, height, BLANK);
        for (x, y) in (0..height.into()).flat_map(|y| (0..width.into()).map(move |x| (x, y))) {
            image.set_pixel(x, y, if is_lit(x, y) { WHITE } else { BLANK });
        }
        Coverage::of(&image)
    }

    #[test]
    fn empty_tiles_are_skipped_and_neighbours_joined() {
        let coverage = painted(70, 20, |x, y| [(0, 0), (31, 15), (69, 19)].contains(&(x, y)));
        let runs = vec![Rect::new(0.0, 0.0, 32.0, 16.0), Rect::new(64.0, 16.0, 6.0, 4.0)];
        assert_eq!(coverage, Coverage { runs, ..Coverage::default() });
    }

    #[test]
    fn a_picture_is_solid_from_below_its_last_hole() {
        let runs = vec![Rect::new(0.0, 0.0, 40.0, 40.0)];
        assert_eq!(
            painted(40, 40, |_, _| true),
            Coverage { runs, solid_from: Some(0), outline: Vec::new() }
        );
        assert_eq!(painted(40, 40, |x, y| (x, y) != (7, 25)).solid_from, Some(26));
        assert_eq!(painted(40, 40, |_, y| y < 30).solid_from, None);
    }

    #[test]
    fn an_outline_holds_every_lit_pixel_and_little_else() {
        let is_lit = |x: u32, y: u32| x.abs_diff(y) < 20 && !(90..150).contains(&y);
        let outline = painted(301, 301, is_lit).outline;
        let holds = |at: Vec2| {
            outline.windows(4).step_by(2).any(|band| {
                let share = (at.y - band[0].y) / (band[2].y - band[0].y);
                let [left, right] = [0, 1].map(|side| band[side].lerp(band[side + 2], share).x);
                (0.0..=1.0).contains(&share) && (left..=right).contains(&at.x)
            })
        };
        let pixels = Vec::from_iter((0..301).flat_map(|y| (0..301).map(move |x| (x, y))));
        let middle = |&(x, y): &(u32, u32)| vec2(x as f32, y as f32) + 0.5;
        assert!(pixels.iter().filter(|&&(x, y)| is_lit(x, y)).map(middle).all(holds));
        assert!(pixels.iter().map(middle).filter(|&at| holds(at)).count() < pixels.len() / 3);
    }
}
