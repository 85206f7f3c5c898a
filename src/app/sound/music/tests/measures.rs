//! Level, pitch and clicks, as numbers.

use std::f32::consts::{PI, TAU};

use super::SAMPLE_RATE;

pub(super) type Frames = Vec<[f32; 2]>;

/// The height from which a step in the wave counts as a click: -40 dB.
pub(super) const CLICK: f32 = 0.01;

/// The RMS level against full scale.
pub(super) fn decibels(frames: &[[f32; 2]]) -> f32 {
    let energy: f64 = frames.as_flattened().iter().map(|&sample| f64::from(sample * sample)).sum();
    10.0 * (energy / (2 * frames.len()) as f64).log10() as f32
}

/// The amplitude of `hertz` in the left channel.
pub(super) fn amplitude(frames: &[[f32; 2]], hertz: f32) -> f32 {
    let (mut across, mut along) = (0.0, 0.0);
    for (index, [left, _]) in frames.iter().enumerate() {
        let (sine, cosine) = (TAU * hertz * index as f32 / SAMPLE_RATE).sin_cos();
        let tapered = left * (PI * index as f32 / frames.len() as f32).sin();
        (across, along) = (across + tapered * sine, along + tapered * cosine);
    }
    PI * f32::hypot(across, along) / frames.len() as f32
}

/// About the height of the worst break in the wave. A break spreads over the whole spectrum, so
/// this listens at the very top of it, where even a drum has nothing.
pub(super) fn sharpest_step(frames: &[[f32; 2]]) -> f32 {
    const WIDTH: usize = 48;
    let taps: [f32; WIDTH] = std::array::from_fn(|index| {
        let sign = if index % 2 == 0 { 2.0 } else { -2.0 };
        sign * (PI * index as f32 / WIDTH as f32).sin().powi(4)
    });
    let step = |window: &[[f32; 2]]| {
        let (mut left, mut right) = (0.0_f32, 0.0_f32);
        for (frame, tap) in window.iter().zip(&taps) {
            (left, right) = (left + frame[0] * tap, right + frame[1] * tap);
        }
        left.abs().max(right.abs())
    };
    frames.windows(WIDTH).step_by(WIDTH / 6).map(step).fold(0.0, f32::max)
}
