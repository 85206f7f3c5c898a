//! What is drawn of an arena is what the rules have in it, whichever scenery it borrows.
//!
//! Each test films two arenas that differ in one thing, and finds where the pictures differ. The
//! camera's zoom is off, so a pixel is a unit, and the floor is at y = 298.

use std::fs;
use std::ops::Range;
use std::path::Path;
use std::process::Command;

use tempfile::TempDir;

use crate::desk::Desk;
use crate::film::Picture;
use crate::program::{project, run_in};

const LEDGE: &str = "platforms: [(x: (200, 300), top: 76)]";

/// The released starter mod with a boss from `tests/fixtures/cases`, after these replacements.
fn case(name: &str, replacements: &[(&str, &str)]) -> TempDir {
    let (folder, fixtures) = (TempDir::new().unwrap(), project().join("tests/fixtures"));
    let mut boss = fs::read_to_string(fixtures.join(format!("cases/{name}.ron"))).unwrap();
    for (from, to) in replacements {
        assert!(boss.contains(from), "{name} has no `{from}`");
        boss = boss.replacen(from, to, 1);
    }
    let released =
        |path| fs::read_to_string(fixtures.join("released/dcd8f34/mods/starter").join(path));
    let borrowed = ["assets/art/golem.svg", "assets/puppets/golem.ron"];
    let files = borrowed.map(|path| (path, released(path).unwrap()));
    for (path, text) in files.into_iter().chain([("assets/bosses/golem.ron", boss)]) {
        let file = folder.path().join(path);
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(file, text).unwrap();
    }
    folder
}

fn film(folder: &Path, subcommand: &str, arguments: &str, frame: u64) -> Picture {
    fs::create_dir_all(folder.join("home")).unwrap();
    fs::write(folder.join("home/settings.json"), r#"{"shake": 0}"#).unwrap();
    let film = folder.join("film");
    let frames = format!("{},{frame}", film.display());
    let mut desk =
        Desk::with_variables(folder, subcommand, arguments, &[("FLASHGUARD_FILM", &frames)]);
    assert!(desk.game.0.wait().unwrap().success(), "{}", desk.terminal());
    Picture::of_frame(&film, frame)
}

fn opening(folder: &TempDir) -> Picture {
    film(folder.path(), "play", "golem --bot idle --seed 1 --window 640x360", 2)
}

/// The share of the pixels in these columns and rows at which two pictures plainly differ.
fn difference(one: &Picture, other: &Picture, columns: Range<usize>, rows: Range<usize>) -> f32 {
    let places = rows.clone().flat_map(|y| columns.clone().map(move |x| y * one.width + x));
    let differs = |&at: &usize| {
        (0..3).any(|channel| one.pixels[at][channel].abs_diff(other.pixels[at][channel]) > 12)
    };
    places.filter(differs).count() as f32 / (columns.len() * rows.len()) as f32
}

/// In these arenas the camera starts at x = 44, between the hero at 250 and the boss at 510.
#[test]
fn a_mods_platforms_and_blocks_are_drawn_where_they_are() {
    let bare = opening(&case("safe-ledge", &[(LEDGE, "")]));
    let ledge = opening(&case("safe-ledge", &[]));
    assert!(difference(&ledge, &bare, 158..254, 223..226) > 0.9);
    assert_eq!(difference(&ledge, &bare, 0..640, 0..216), 0.0);
    assert_eq!(difference(&ledge, &bare, 0..140, 0..360), 0.0);
    assert_eq!(difference(&ledge, &bare, 272..640, 0..360), 0.0);

    let block = opening(&case("safe-ledge", &[(LEDGE, "blocks: [(x: (90, 150), y: (0, 50))]")]));
    assert!(difference(&block, &bare, 46..106, 248..298) > 0.9);
    assert_eq!(difference(&block, &bare, 0..640, 0..245), 0.0);
    assert_eq!(difference(&block, &bare, 109..640, 0..360), 0.0);
}

#[test]
fn a_painted_platform_is_shown_only_if_the_arena_has_it_even_in_an_old_export() {
    // The terrace's carpets are props. The mesas' decks are part of the picture of the floor.
    let terrace = (r#""terrace", walls: (24, 736)"#, "platforms: [(x: (96, 176), top: 70)]", 229);
    let mesas = (r#""mesas", walls: (24, 776)"#, "platforms: [(x: (110, 190), top: 64)]", 235);
    let export = project().join("tests/fixtures/released/dcd8f34/export.tar.xz");
    for (scenery, its_own, row) in [terrace, mesas] {
        let folder = |platforms| case("safe-ledge", &[(terrace.0, scenery), (LEDGE, platforms)]);
        let (with, without) = (opening(&folder(its_own)), opening(&folder("")));
        assert!(difference(&with, &without, 70..128, row..row + 3) > 0.9, "{scenery}");

        let old = folder("");
        let mut tar = Command::new("tar");
        tar.arg("-xJf").arg(&export).arg("--strip-components=1").current_dir(old.path());
        assert!(tar.status().unwrap().success() && old.path().join("levels/mesas.ron").exists());
        // The hero is drawn as she is today, so that only the scenery can differ.
        for path in ["assets/art/nadira.svg", "assets/puppets/nadira.ron"] {
            fs::remove_file(old.path().join(path)).unwrap();
        }
        assert_eq!(difference(&opening(&old), &without, 0..640, 200..300), 0.0, "{scenery}");
    }
}

#[test]
fn the_camera_shows_the_fighters_between_negative_walls() {
    let shown = opening(&case("negative-walls", &[]));
    // The view starts 24 short of the wall at -300, so the hero is at 74 in it, and the boss at 224.
    let hero_moved = opening(&case("negative-walls", &[("hero_start: -250", "hero_start: -200")]));
    assert!(difference(&shown, &hero_moved, 68..80, 255..290) > 0.7);
    let boss_moved = opening(&case("negative-walls", &[("boss_start: -100", "boss_start: 100")]));
    assert!(difference(&shown, &boss_moved, 214..234, 255..280) > 0.7);

    let negative = "walls: (-300, 300), hero_start: -250, boss_start: -100";
    let positive = "walls: (700, 1300), hero_start: 750, boss_start: 900";
    let elsewhere = opening(&case("negative-walls", &[(negative, positive)]));
    assert!(difference(&shown, &elsewhere, 0..640, 0..360) < 0.001);
}

#[test]
fn a_phase_brings_its_own_terrain_under_the_same_scenery() {
    // The hero cannot jump as high as this platform, so the two fights go the same way.
    let [ledged, open] = ["platforms: [(x: (24, 736), top: 220)]", ""].map(|platforms| {
        let later = format!(
            r#"arenas: [(id: "later", scenery: "terrace", walls: (24, 736), hero_start: 250, boss_start: 510, {platforms}), "#
        );
        let phases = r#"fallback: "c-hammer"),
            (from: 80, rest: (30, 54), walk: 54, walks_to: 84, picks: [(skill: "c-wave", weight: 1, repeats: 3)], fallback: "c-wave")]"#;
        let folder = case(
            "safe-ledge",
            &[
                ("arenas: [", &later),
                (r#"arena: "ledge","#, r#"arena: "ledge", later_arenas: ["later"],"#),
                (r#"fallback: "c-hammer")]"#, phases),
            ],
        );
        let ticks = run_in(folder.path(), "sim golem --data . --json").json()["runs"][0]["ticks"].as_u64();
        let arguments = "golem --bot expert --seed 1 --window 640x360";
        [2, ticks.unwrap()].map(|frame| film(folder.path(), "play", arguments, frame))
    });
    assert_eq!(difference(&ledged[0], &open[0], 0..640, 0..360), 0.0);
    assert!(difference(&ledged[1], &open[1], 60..580, 79..83) > 0.6);
}

#[test]
fn a_replay_shows_its_own_arena_where_its_mod_is_not_installed() {
    let [ledge, bare] = [LEDGE, ""].map(|platforms| {
        let (folder, home) = (case("safe-ledge", &[(LEDGE, platforms)]), TempDir::new().unwrap());
        run_in(folder.path(), "sim golem --bot idle --data . --record run.replay");
        fs::create_dir(home.path().join("assets")).unwrap();
        let watch = format!("watch {}", folder.path().join("run.replay").display());
        film(home.path(), "replay", &watch, 2)
    });
    // The review shows the view at 1.23 pixels a unit, from 12 pixels down. The ledge is 100 long.
    let pixels_along = |row| difference(&ledge, &bare, 14..801, row..row + 1) * 787.0;
    assert!((115.0..145.0).contains(&pixels_along(288)), "{}", pixels_along(288));
    assert_eq!(pixels_along(270), 0.0);
}
