//! Decides where to dim a frame so that the screen never flashes more than twice a second.
//!
//! A flash is a rise and a fall of 10% in the mean relative luminance of a square that covers 2.8%
//! of the view. A square that has fallen twice in the last second is dimmed just enough that it
//! does not rise again. Only rises are held back, so dimming is always enough, and nothing of an
//! earlier frame is ever mixed into a later one.
//!
//! Invariant: the luminance that is followed is that of the frame as shown, after its dimming.

use std::array;

/// The small copy of a frame that is measured is divided into square cells. Each corner of a cell has a gain.
pub const COLUMNS: usize = 32;
pub const ROWS: usize = 18;
/// The pixels along a cell's side, where the window has that many. Fewer would not keep to [`TOLERANCE`].
pub const FINEST_CELL: usize = 10;
/// The cells along the side of a square. A square starts at every cell that leaves room for one.
const SQUARE: usize = 4;

/// The change of luminance that counts as half a flash.
const CHANGE: f32 = 0.1;
/// How far the sample may be from the full frame in its measure of a change.
const TOLERANCE: f32 = 0.024;
/// Dimming aims this far under a square's ceiling, so that it takes few passes.
const UNDERSHOOT: f32 = 0.003;
/// One second, and a little for the uneven time that frames take to reach the screen.
const WINDOW_SECONDS: f64 = 1.05;
/// The gain that a dimmed corner gets back each second.
const RECOVERY: f32 = 1.5;
/// The share of a square's dimming that a corner gets, by its distance from the square in cells.
const FEATHER: [f32; 4] = [1.0, 0.75, 0.4, 0.12];
/// Luminance goes about as this power of a gain.
const GAMMA: f32 = 2.2;

/// What the colour at each corner of the cells is multiplied by, from 0 to 1, by row and column.
type Dimming = [[f32; COLUMNS + 1]; ROWS + 1];
type CellLuminances = [[f32; COLUMNS]; ROWS];

fn corners(dimming: &Dimming, row: usize, column: usize) -> [f32; 4] {
    [(0, 0), (0, 1), (1, 1), (1, 0)].map(|(down, right)| dimming[row + down][column + right])
}

#[derive(Clone, Copy)]
enum Trend {
    Rising { peak: f32 },
    Falling { peak: f32, trough: f32 },
}

/// The recent history of one square.
struct Square {
    /// Its top left cell.
    row: usize,
    column: usize,
    trend: Trend,
    /// The times of its last two falls in seconds, the earlier first.
    falls: [f64; 2],
}

impl Square {
    fn luminance(&self, cells: &CellLuminances) -> f32 {
        let rows = cells[self.row..][..SQUARE].iter();
        rows.flat_map(|row| &row[self.column..][..SQUARE]).sum::<f32>() / (SQUARE * SQUARE) as f32
    }

    /// The luminance that it must stay under, if another rise would begin a third flash.
    fn ceiling(&self, now: f64) -> Option<f32> {
        let Trend::Falling { trough, .. } = self.trend else { return None };
        (now - self.falls[0] < WINDOW_SECONDS).then_some(trough + (CHANGE - TOLERANCE))
    }

    fn follow(&mut self, luminance: f32, now: f64) {
        self.trend = match self.trend {
            Trend::Rising { peak } if luminance <= peak - (CHANGE - TOLERANCE) => {
                self.falls = [self.falls[1], now];
                Trend::Falling { peak, trough: luminance }
            }
            Trend::Rising { peak } => Trend::Rising { peak: peak.max(luminance) },
            Trend::Falling { trough, .. } if luminance >= trough + (CHANGE - TOLERANCE) => {
                Trend::Rising { peak: luminance }
            }
            Trend::Falling { peak, trough } => {
                // A fall is dated by the last frame on which it may have reached the full change.
                if luminance < trough && peak - trough < CHANGE + TOLERANCE {
                    self.falls[1] = now;
                }
                Trend::Falling { peak, trough: trough.min(luminance) }
            }
        };
    }

    /// Lowers `factors` to `factor` at this square's corners, and less and less around them.
    fn spread(&self, factor: f32, factors: &mut Dimming) {
        let shares = |first: usize, last_of_all: usize| {
            let (last, reach) = (first + SQUARE, FEATHER.len() - 1);
            (first.saturating_sub(reach)..=(last + reach).min(last_of_all))
                .map(move |corner| (corner, FEATHER[corner.abs_diff(corner.clamp(first, last))]))
        };
        for (row, down) in shares(self.row, ROWS) {
            for (column, across) in shares(self.column, COLUMNS) {
                let here = 1.0 - (1.0 - factor) * down * across;
                factors[row][column] = factors[row][column].min(here);
            }
        }
    }
}

pub struct FlashLimiter {
    squares: Vec<Square>,
    gains: Dimming,
    /// The time of the last frame, in seconds.
    then: f64,
    /// The linear light of each sRGB level.
    linear: [f32; 256],
}

impl FlashLimiter {
    pub fn new() -> Self {
        let square = |row, column| Square {
            row,
            column,
            trend: Trend::Rising { peak: 0.0 },
            falls: [f64::NEG_INFINITY; 2],
        };
        Self {
            squares: (0..=ROWS - SQUARE)
                .flat_map(|row| (0..=COLUMNS - SQUARE).map(move |column| square(row, column)))
                .collect(),
            gains: [[1.0; _]; _],
            then: 0.0,
            linear: array::from_fn(|level| match level as f32 / 255.0 {
                dark @ ..=0.04045 => dark / 12.92,
                light => ((light + 0.055) / 1.055).powf(2.4),
            }),
        }
    }

    /// Works out the gains for a frame that is shown at `now` seconds. `sample` is its small copy,
    /// in rows of RGBA from the top.
    pub fn limit(&mut self, sample: &[[u8; 4]], now: f64) {
        let regained = RECOVERY * (now - std::mem::replace(&mut self.then, now)) as f32;
        for gain in self.gains.as_flattened_mut() {
            *gain = (*gain + regained).min(1.0);
        }
        let mut cells =
            array::from_fn(|row| array::from_fn(|column| self.cell_luminance(sample, row, column)));
        while let Some(factors) = self.dimming_needed(&cells, now) {
            for (gain, factor) in
                self.gains.as_flattened_mut().iter_mut().zip(factors.as_flattened())
            {
                *gain *= factor;
            }
            for (index, luminance) in cells.as_flattened_mut().iter_mut().enumerate() {
                let (row, column) = (index / COLUMNS, index % COLUMNS);
                if corners(&factors, row, column) != [1.0; 4] {
                    *luminance = self.cell_luminance(sample, row, column);
                }
            }
        }
        for square in &mut self.squares {
            square.follow(square.luminance(&cells), now);
        }
    }

    /// The gains at a cell's corners, clockwise from the top left. Between them the gain is blended
    /// over two triangles, which meet on the diagonal from the top left.
    pub fn corner_gains(&self, row: usize, column: usize) -> [f32; 4] {
        corners(&self.gains, row, column)
    }

    /// What the gains must be multiplied by, if any square is over its ceiling.
    fn dimming_needed(&self, cells: &CellLuminances, now: f64) -> Option<Dimming> {
        let mut factors = None;
        for square in &self.squares {
            let luminance = square.luminance(cells);
            if let Some(ceiling) = square.ceiling(now).filter(|&ceiling| luminance >= ceiling) {
                let factor = ((ceiling - UNDERSHOOT) / luminance).powf(1.0 / GAMMA);
                square.spread(factor, factors.get_or_insert([[1.0; _]; _]));
            }
        }
        factors
    }

    /// The mean luminance of a cell, under the present gains.
    fn cell_luminance(&self, sample: &[[u8; 4]], row: usize, column: usize) -> f32 {
        let corners @ [top_left, top_right, bottom_right, bottom_left] =
            self.corner_gains(row, column);
        let is_dimmed = corners != [1.0; 4];
        let (cell, mut sum) = ((sample.len() / (COLUMNS * ROWS)).isqrt(), 0.0);
        for y in 0..cell {
            let pixels = &sample[((row * cell + y) * COLUMNS + column) * cell..][..cell];
            for (x, &(mut pixel)) in pixels.iter().enumerate() {
                if is_dimmed {
                    let [far, near] =
                        [x.max(y), x.min(y)].map(|at| (at as f32 + 0.5) / cell as f32);
                    let side = if x > y { top_right } else { bottom_left };
                    let gain = top_left * (1.0 - far) + side * (far - near) + bottom_right * near;
                    pixel = pixel.map(|level| (f32::from(level) * gain + 0.5) as u8);
                }
                let light = |channel: usize| self.linear[usize::from(pixel[channel])];
                sum += 0.2126 * light(0) + 0.7152 * light(1) + 0.0722 * light(2);
            }
        }
        sum / (cell * cell) as f32
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SAMPLE_WIDTH: usize = 160;
    const SAMPLE_HEIGHT: usize = 90;

    /// Shows a frame that is white where `is_lit` says, and black elsewhere.
    fn show(limiter: &mut FlashLimiter, now: f64, is_lit: impl Fn(usize, usize) -> bool) {
        let pixel = |at| [if is_lit(at % SAMPLE_WIDTH, at / SAMPLE_WIDTH) { 255 } else { 0 }; 4];
        limiter.limit(&Vec::from_iter((0..SAMPLE_WIDTH * SAMPLE_HEIGHT).map(pixel)), now);
    }

    /// The times, over 3 s, at which a strobe over the whole view comes on brightly enough to count.
    fn flashes_shown(frames_a_second: u32, frames_lit: u32) -> Vec<f64> {
        let (mut limiter, mut flashes, mut was_bright) = (FlashLimiter::new(), Vec::new(), false);
        for frame in 0..3 * frames_a_second {
            let now = f64::from(frame) / f64::from(frames_a_second);
            let is_lit = (frame / frames_lit).is_multiple_of(2);
            show(&mut limiter, now, |_, _| is_lit);
            // White at a gain of 0.305 has a luminance of 0.076, the least that may be a change.
            let is_bright = is_lit && limiter.corner_gains(9, 16)[0] >= 0.305;
            flashes.extend((is_bright && !was_bright).then_some(now));
            was_bright = is_bright;
        }
        flashes
    }

    #[test]
    fn a_strobe_shows_one_or_two_flashes_a_second_at_any_frame_rate() {
        for (frames_a_second, frames_lit) in [(12, 1), (30, 1), (60, 6), (144, 1), (240, 30)] {
            let flashes = flashes_shown(frames_a_second, frames_lit);
            assert!(flashes.len() >= 3, "{frames_a_second}: {flashes:?}");
            let is_spaced = flashes.windows(3).all(|three| three[2] - three[0] > 1.0);
            assert!(is_spaced, "{frames_a_second}: {flashes:?}");
        }
    }

    #[test]
    fn a_slow_blink_is_never_dimmed() {
        let mut limiter = FlashLimiter::new();
        for frame in 0..300 {
            show(&mut limiter, f64::from(frame) / 60.0, |_, _| frame % 48 < 24);
            assert_eq!(limiter.gains, [[1.0; _]; _], "frame {frame}");
        }
    }

    #[test]
    fn only_what_is_near_a_strobe_is_dimmed_and_it_recovers() {
        let mut limiter = FlashLimiter::new();
        for frame in 0..=4 {
            show(&mut limiter, f64::from(frame) / 60.0, |x, y| frame % 2 == 0 && x < 20 && y < 20);
        }
        assert!(limiter.corner_gains(1, 1)[0] < 0.35);
        assert_eq!(limiter.corner_gains(1, 12), [1.0; 4]);
        show(&mut limiter, 2.0, |x, y| x < 20 && y < 20);
        assert_eq!(limiter.gains, [[1.0; _]; _]);
    }
}
