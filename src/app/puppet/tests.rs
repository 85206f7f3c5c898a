//! Puppets as editors save them, and as damage leaves them, drawn with no window.

use std::rc::Rc;

use macroquad::math::Vec2;
use resvg::tiny_skia::{Pixmap, Transform};

use super::rig::Rig;
use super::{Animator, Motion};
use crate::app::gfx::Svg;
use crate::content::Content;
use crate::lint::load_folder;
use crate::lint::tests::mutation::{sweep, take_bounds};
use crate::lint::tests::{starter, text_of};

const SIDE: u32 = 160;

/// The starter's rig, and the pixels of each drawing and silhouette about its pivot.
fn drawn(content: &Content) -> Option<(Rig, Vec<Pixmap>)> {
    let puppet = content.puppets.get("starter")?;
    let text = content.art(&puppet.art).unwrap();
    let (rig, svg) = (Rig::new(puppet, text).unwrap(), Svg::parse(text).unwrap());
    let mut pictures = Vec::new();
    for drawing in &rig.skeleton.drawings {
        for id in drawing.ink.iter().chain([&drawing.id]) {
            let art = svg.framed_drawing(id, rig.skeleton.parts[drawing.part].frame).unwrap();
            let mut pixmap = Pixmap::new(SIDE, SIDE).unwrap();
            let centred = Transform::from_translate(SIDE as f32 / 2.0, SIDE as f32 / 2.0);
            (0..art.piece_count()).for_each(|piece| art.paint(piece, centred, &mut pixmap));
            pictures.push(pixmap);
        }
    }
    Some((rig, pictures))
}

fn with_picture(svg: &str) -> (Rig, Vec<Pixmap>) {
    let mut files = starter();
    *text_of(&mut files, ".svg") = svg.to_owned();
    drawn(&load_folder(files).unwrap_or_else(|problems| panic!("{problems}"))).unwrap()
}

#[test]
fn a_picture_that_inkscape_has_saved_again_keeps_its_parts_pivots_and_pixels() {
    let (clean, pixels) = with_picture(text_of(&mut starter(), ".svg"));
    assert!(
        pixels.iter().filter(|part| part.pixels().iter().any(|pixel| pixel.alpha() > 0)).count()
            > 15
    );
    let saved = [
        include_str!("../../../tests/fixtures/inkscape/layered.svg"),
        include_str!("../../../tests/fixtures/inkscape/plain-on-a-resized-page.svg"),
    ];
    for (rig, again) in saved.map(with_picture) {
        let parts = |rig: &Rig| {
            let parts = rig.skeleton.parts.iter();
            Vec::from_iter(parts.map(|part| (part.parent, part.pivot, part.angle, part.hidden)))
        };
        assert_eq!((parts(&rig), again.len()), (parts(&clean), pixels.len()));
        for (index, (a, b)) in pixels.iter().zip(&again).enumerate() {
            // Rounded coordinates move the odd sample along an edge.
            let differs = a.data().iter().zip(b.data()).filter(|(a, b)| a.abs_diff(**b) > 80);
            assert_eq!(differs.count(), 0, "picture {index}");
        }
    }
}

#[test]
fn a_part_that_is_moved_or_scaled_in_the_file_is_so_in_the_game() {
    let marker = r#"data-pivot="54 -38" transform="translate(54 -38)"/>"#;
    let square = r#"data-pivot="54 -38" transform="translate(60 -38) scale(2)"><rect width="1" height="1"/></g>"#;
    let (_, pictures) = with_picture(&text_of(&mut starter(), ".svg").replace(marker, square));
    let is_at = |part: &Pixmap| {
        let covered = part.pixels().iter().zip(0..).filter(|(pixel, _)| pixel.alpha() > 0);
        covered.map(|(_, at)| (at % SIDE, at / SIDE)).eq([(83, 80)])
    };
    assert!(pictures.iter().any(is_at));
}

#[test]
fn a_damaged_puppet_that_passes_check_can_be_drawn_in_every_clip() {
    sweep(8, |mutator| {
        let (mut files, part) = (starter(), mutator.pick(&["puppets/starter.ron", ".svg"]));
        mutator.damage(text_of(&mut files, part));
        let loaded = load_folder(files.clone()).or_else(|problems| {
            take_bounds(text_of(&mut files, part), &format!("assets/{part}"), &problems);
            load_folder(files)
        });
        let Some((rig, _)) = loaded.ok().as_ref().and_then(drawn) else { return false };
        let rig = Rc::new(rig);
        let mut animator = Animator::new(&rig);
        for (clip, tick) in
            rig.clips.keys().flat_map(|clip| (0..40).map(move |step| (clip, step * 4)))
        {
            let (tick, feet) = (tick as f32, Vec2::splat(tick as f32));
            animator.advance(Motion { feet, ..Motion::in_place(clip, tick) }, 4.0);
            assert!(animator.figure().pieces().all(|piece| piece.place.is_finite()), "{clip}");
        }
        true
    });
}

#[test]
fn planted_feet_rest_on_a_slope_whichever_way_the_figure_faces() {
    let content = Content::shipped();
    for id in ["nadira", "idris", "sumbul", "barq"] {
        let puppet = content.puppets.get(id).unwrap();
        let rig = Rc::new(Rig::new(puppet, content.art(&puppet.art).unwrap()).unwrap());
        // By foot: its x, and its height above the ground there.
        let feet = |slope: f32, facing: f32| {
            let mut animator = Animator::new(&rig);
            for tick in 0..40u8 {
                let motion =
                    Motion { slope: Some(slope), facing, ..Motion::in_place("idle", tick.into()) };
                animator.advance(motion, 1.0);
            }
            let ankles = animator.figure().ankles();
            Vec::from_iter(ankles.map(|at| (at.x, -at.y - slope * at.x)))
        };
        for (slope, facing) in [(0.5, 1.0), (-0.5, 1.0), (0.5, -1.0), (1.0, 1.0)] {
            let (level, sloped) = (feet(0.0, facing), feet(slope, facing));
            assert!(level.len() == 2 && (level[0].0 - level[1].0).abs() > 4.0, "{id}");
            for (level, sloped) in level.into_iter().zip(sloped) {
                assert!((level.1 - sloped.1).abs() < 1.0, "{id} on {slope}: {level:?} {sloped:?}");
            }
        }
    }
}
