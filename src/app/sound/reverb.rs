//! The place that a sound is heard in: its echo and its reverberation.
//!
//! Every loop loses energy on each pass, so each tail ends within [`tail_seconds`].

use super::SAMPLE_RATE;
use crate::content::presentation::sound::{Echo, Reverb, Sound};

/// The level at which a tail counts as over: -60 dB.
pub(super) const SILENCE: f32 = 0.001;
/// The hall's paths, in samples. They are primes, so that their repeats never line up and ring.
const PATHS: [usize; 8] = [809, 1051, 1277, 1543, 1823, 2089, 2411, 2749];
/// Short all-pass loops that smear an attack before it enters the hall.
const DIFFUSERS: [usize; 3] = [113, 281, 419];
const DIFFUSION: f32 = 0.6;
/// How much of the highest treble survives each path; walls soak it up first.
const BRIGHTNESS: f32 = 0.6;

/// How long `sound` goes on after its last note.
pub(super) fn tail_seconds(sound: &Sound) -> f32 {
    let echo = sound.echo.map_or(0.0, |echo| echo.delay * SILENCE.log(echo.feedback).ceil());
    echo.max(sound.reverb.map_or(0.0, |reverb| reverb.decay))
}

#[derive(Debug)]
pub(super) struct Space {
    echo: Option<PingPongDelay>,
    hall: Option<Hall>,
}

impl Space {
    pub(super) fn new(sound: &Sound) -> Self {
        Self { echo: sound.echo.map(PingPongDelay::new), hall: sound.reverb.map(Hall::new) }
    }

    /// Adds to the next frame what is still ringing from those before it.
    pub(super) fn surround(&mut self, frame: &mut [f32; 2]) {
        let dry = f32::midpoint(frame[0], frame[1]);
        let echo = self.echo.as_mut().map_or([0.0; 2], |echo| echo.ring(dry));
        let hall = self.hall.as_mut().map_or([0.0; 2], |hall| hall.ring(dry));
        *frame = [0, 1].map(|side| frame[side] + echo[side] + hall[side]);
    }
}

#[derive(Debug)]
struct Delay {
    samples: Vec<f32>,
    place: usize,
}

impl Delay {
    fn new(length: usize) -> Self {
        Self { samples: vec![0.0; length], place: 0 }
    }

    fn oldest(&self) -> f32 {
        self.samples[self.place]
    }

    fn push(&mut self, sample: f32) {
        self.samples[self.place] = sample;
        self.place = if self.place + 1 == self.samples.len() { 0 } else { self.place + 1 };
    }
}

/// Two delays that feed each other: one is heard on the left and one on the right.
#[derive(Debug)]
struct PingPongDelay {
    sides: [Delay; 2],
    feedback: f32,
}

impl PingPongDelay {
    fn new(Echo { delay, feedback }: Echo) -> Self {
        Self { sides: [(); 2].map(|()| Delay::new((delay * SAMPLE_RATE) as usize)), feedback }
    }

    fn ring(&mut self, dry: f32) -> [f32; 2] {
        let [left, right] = self.sides.each_ref().map(Delay::oldest);
        self.sides[0].push((dry + right) * self.feedback);
        self.sides[1].push(left * self.feedback);
        [left, right]
    }
}

/// A feedback delay network: every path feeds all the others through a Householder reflection.
#[derive(Debug)]
pub(super) struct Hall {
    diffusers: [Delay; DIFFUSERS.len()],
    paths: [Path; PATHS.len()],
    level: f32,
}

#[derive(Debug)]
struct Path {
    delay: Delay,
    /// What is left after one pass.
    gain: f32,
    dulled: f32,
}

impl Hall {
    pub(super) fn new(Reverb { level, decay }: Reverb) -> Self {
        let path = |length| Path {
            delay: Delay::new(length),
            gain: SILENCE.powf(length as f32 / SAMPLE_RATE / decay),
            dulled: 0.0,
        };
        Self { diffusers: DIFFUSERS.map(Delay::new), paths: PATHS.map(path), level }
    }

    pub(super) fn ring(&mut self, dry: f32) -> [f32; 2] {
        let diffused = self.diffusers.iter_mut().fold(dry, |sample, diffuser| {
            let delayed = diffuser.oldest();
            let fed = sample + DIFFUSION * delayed;
            diffuser.push(fed);
            delayed - DIFFUSION * fed
        });
        let mut sides = [0.0; 2];
        for (index, path) in self.paths.iter_mut().enumerate() {
            path.dulled += BRIGHTNESS * (path.delay.oldest() * path.gain - path.dulled);
            sides[index % 2] += path.dulled;
        }
        let reflected = (sides[0] + sides[1]) * 2.0 / PATHS.len() as f32;
        // Opposite signs keep the bass, which is alike on every path, from piling up.
        for (path, sign) in self.paths.iter_mut().zip([1.0, 1.0, -1.0, -1.0].into_iter().cycle()) {
            path.delay.push(sign * diffused + path.dulled - reflected);
        }
        sides.map(|side| side * self.level / 2.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn click_then_silence(samples: usize) -> impl Iterator<Item = f32> {
        (0..samples).map(|index| if index == 0 { 1.0 } else { 0.0 })
    }

    #[test]
    fn an_echo_crosses_sides_and_fades_by_its_feedback() {
        let mut echo = PingPongDelay::new(Echo { delay: 0.25, feedback: 0.5 });
        let heard = click_then_silence(30_000).map(|dry| echo.ring(dry)).enumerate();
        let repeats: Vec<_> = heard.filter(|(_, frame)| *frame != [0.0; 2]).collect();
        assert_eq!(repeats, [(8_000, [0.5, 0.0]), (16_000, [0.0, 0.25]), (24_000, [0.125, 0.0])]);
    }

    #[test]
    fn a_hall_rings_and_is_silent_after_its_decay() {
        let mut hall = Hall::new(Reverb { level: 1.0, decay: 1.0 });
        let left: Vec<_> = click_then_silence(35_200).map(|dry| hall.ring(dry)[0].abs()).collect();
        let loudest = |samples: &[f32]| samples.iter().copied().fold(0.0, f32::max);
        assert!(loudest(&left[8_000..]) > 0.001);
        assert!(loudest(&left[32_000..]) < loudest(&left) / 1000.0);
    }
}
