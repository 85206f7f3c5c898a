//! Measures what comes out of the synthesiser, for made-up recipes and for every shipped one.

use std::collections::BTreeMap;
use std::f32::consts::TAU;
use std::path::Path;
use std::sync::LazyLock;

use super::*;
use crate::content::{Content, written};

type Frames = Vec<[f32; 2]>;

static SHIPPED: LazyLock<BTreeMap<String, (Arc<Sound>, Frames)>> = LazyLock::new(|| {
    let content = Content::shipped();
    let made = |sound: &Arc<Sound>| (sound.id.to_string(), (sound.clone(), make(sound.clone())));
    content.sounds.iter().map(made).collect()
});

pub(in crate::app::sound) fn make(sound: Arc<Sound>) -> Frames {
    let mut synthesis = Synthesis::new(sound);
    loop {
        if let Some(frames) = synthesis.step() {
            return frames.to_vec();
        }
    }
}

fn recipe(fields: &str) -> Arc<Sound> {
    written(&format!(r#"(id: "test", peak: 0.5, {fields})"#))
}

pub(in crate::app::sound) fn peak(frames: &[[f32; 2]]) -> f32 {
    assert!(frames.as_flattened().iter().all(|sample| sample.is_finite()));
    frames.as_flattened().iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

/// The amplitude of `hertz` in the left channel.
fn amplitude(frames: &[[f32; 2]], hertz: f32) -> f32 {
    let (mut across, mut along) = (0.0, 0.0);
    for (index, [left, _]) in frames.iter().enumerate() {
        let (sine, cosine) = (TAU * hertz * index as f32 / SAMPLE_RATE).sin_cos();
        (across, along) = (across + left * sine, along + left * cosine);
    }
    2.0 * f32::hypot(across, along) / frames.len() as f32
}

/// A coarse spectrogram of the first 0.3 s, as a unit vector: quarter octaves by 10 ms. It
/// leaves out the bass, which a laptop cannot play.
fn fingerprint(frames: &[[f32; 2]]) -> Vec<f32> {
    let bands = || (0..20).map(|band| 250.0 * (band as f32 / 4.0).exp2());
    let slices = frames.chunks_exact(441).take(30);
    let cells: Vec<_> =
        slices.flat_map(|slice| bands().map(|hertz| amplitude(slice, hertz))).collect();
    let size = cells.iter().map(|cell| cell * cell).sum::<f32>().sqrt();
    cells.iter().map(|cell| cell / size).collect()
}

/// Fails if any two of `ids` have spectrograms that correlate by more than `most`.
fn assert_distinct(ids: &[&str], most: f32) {
    let prints: Vec<_> = ids.iter().map(|&id| (id, fingerprint(&SHIPPED[id].1))).collect();
    for (place, (id, print)) in prints.iter().enumerate() {
        for (other_id, other) in &prints[..place] {
            let likeness: f32 = print.iter().zip(other).map(|(a, b)| a * b).sum();
            assert!(likeness <= most, "{id} and {other_id} correlate by {likeness}");
        }
    }
}

#[test]
fn a_note_sounds_at_its_time_and_its_transposed_pitch() {
    let layer = "(wave: Sine, pitch: [500], notes: [(0.1, 12)], hold: 0.3, decay: 0.1)";
    let frames = make(recipe(&format!("layers: [{layer}]")));
    assert_eq!(peak(&frames[..3200]), 0.0);
    assert!((amplitude(&frames[6400..9600], 1000.0) - 0.5).abs() < 0.02);
    assert!(amplitude(&frames[6400..9600], 500.0) < 0.01);
}

#[test]
fn recipes_at_the_edge_of_what_is_allowed_stay_finite_and_under_their_peak() {
    for wave in ["Sine", "Triangle", "Saw", "Square", "Bell", "Metal", "Crackle"] {
        let wild = format!(
            "punch: 8, echo: (delay: 0.01, feedback: 0.6), reverb: (level: 1, decay: 0.1), layers: [
                (wave: {wave}, pitch: [16000, 10], notes: [(0, 48), (0, -48)], decay: 0.2, drive: 20,
                 fm: (ratio: 16, depth: 12), vibrato: (rate: 200, depth: 12),
                 filter: (pass: Low, cutoff: [10, 16000, 10], q: 30))]"
        );
        assert!((peak(&make(recipe(&wild))) - 0.5).abs() < 1e-4, "{wave}");
    }
    assert_eq!(peak(&make(recipe("layers: [(wave: Noise, level: 0, decay: 0.01)]"))), 0.0);
}

#[test]
fn a_long_sound_is_made_in_many_slices() {
    let mut synthesis = Synthesis::new(recipe("layers: [(wave: Noise, decay: 1)]"));
    // 32,000 samples are 8 slices, in each of three passes.
    assert_eq!((1..).find(|_| synthesis.step().is_some()), Some(24));
}

#[test]
fn no_shipped_sound_clips_clicks_or_sits_off_centre() {
    for (id, (sound, frames)) in &*SHIPPED {
        assert!((peak(frames) - sound.peak).abs() < 1e-4 && sound.peak > 0.05, "{id}'s peak");
        assert!(peak(&frames[..2]) < 0.01, "{id} starts with a click");
        let before_the_fade = &frames[frames.len() - 2 * FADE_OUT..];
        assert!(peak(before_the_fade) < 0.003, "{id} is cut off");
        let mean = frames.as_flattened().iter().sum::<f32>() / (2 * frames.len()) as f32;
        assert!(mean.abs() < 0.003, "{id} is offset by {mean}");
    }
}

#[test]
fn each_tier_carries_more_energy_than_the_one_below() {
    let tiers = ["hit-normal", "hit-critical", "hit-magical", "hit-lucky", "hit-perfect"];
    let energy = |id| SHIPPED[id].1.as_flattened().iter().map(|s| s * s).sum::<f32>();
    let energies = tiers.map(energy);
    assert!(energies.windows(2).all(|pair| pair[1] > 1.1 * pair[0]), "{energies:?}");
    assert_distinct(&tiers, 0.8);
}

#[test]
fn warnings_and_guards_cannot_be_mistaken_for_one_another() {
    assert_distinct(&["warn-blockable", "warn-unblockable", "warn-reflectable"], 0.4);
    assert_distinct(&["block", "flash-guard", "guard-break", "hurt"], 0.7);
}

#[test]
fn a_warning_is_heard_within_a_tick() {
    for id in ["warn-blockable", "warn-unblockable", "warn-reflectable"] {
        let (sound, frames) = &SHIPPED[id];
        assert!(peak(&frames[..SAMPLE_RATE as usize / 60]) > sound.peak / 2.0, "{id}");
    }
}

pub(in crate::app::sound) fn write_audio_file(folder: &Path, name: &str, frames: &[[f32; 2]]) {
    // A Sun audio file: data offset, unknown length, 32-bit floats, rate, channels.
    let header = [24, u32::MAX, 6, SAMPLE_RATE as u32, 2].map(u32::to_be_bytes);
    let samples = frames.as_flattened().iter().flat_map(|sample| sample.to_be_bytes());
    let file: Vec<_> =
        b".snd".iter().chain(header.as_flattened()).copied().chain(samples).collect();
    std::fs::create_dir_all(folder).unwrap();
    std::fs::write(folder.join(format!("{name}.au")), file).unwrap();
}

/// With `FLASHGUARD_SOUNDS=DIR` this also leaves every sound in DIR, to listen to.
#[test]
fn the_sounds_of_any_fight_with_any_party_fit_in_32_megabytes() {
    let content = Content::shipped();
    let (fights, bonds) = (content.campaign(), Vec::from_iter(content.bonds.iter()));
    let size = |fight, party: &[_]| -> usize {
        let needed = crate::content::presentation::needs::sounds(
            &content,
            &content.reached(fight, party, None),
        );
        needed.iter().map(|sound| size_of_val(&SHIPPED[&*sound.id].1[..])).sum()
    };
    let heaviest = fights.iter().map(|fight| {
        let mut party = fights.last().unwrap().party.clone();
        for place in 0..party.len() {
            let weighed = bonds.iter().map(|bond| {
                party[place].loadout.bond = Some((bond.id.clone(), 1));
                (size(fight, &party), &bond.id)
            });
            party[place].loadout.bond = weighed.max().map(|(_, id)| (id.clone(), 1));
        }
        size(fight, &party)
    });
    let bytes = heaviest.max().unwrap();
    if let Some(folder) = std::env::var_os("FLASHGUARD_SOUNDS") {
        for (id, (_, frames)) in &*SHIPPED {
            write_audio_file(Path::new(&folder), id, frames);
        }
    }
    assert!((1..32 << 20).contains(&bytes), "{bytes} bytes");
}
