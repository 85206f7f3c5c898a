//! `view --sheet`, which needs no window.

use serde_json::Value;
use tempfile::TempDir;

use crate::film::Picture;
use crate::program::run_in;

#[test]
fn a_sheet_has_the_clips_asked_for_in_colour_or_in_ink_and_measures_every_attack() {
    let folder = TempDir::new().unwrap();
    let draw = |options: &str| {
        let run = run_in(folder.path(), &format!("view tannur --sheet sheet.png --json {options}"));
        (run.json(), Picture::of_file(&folder.path().join("sheet.png")))
    };
    let brassy = |sheet: &Picture| {
        sheet
            .pixels
            .iter()
            .filter(|&&[red, green, blue, _]| red > 200 && green > 120 && blue < 90)
            .count()
    };
    let ((report, idle), (_, ink)) = (draw("--clip idle"), draw("--clip idle --silhouette"));
    assert!(brassy(&idle) > 1000 && brassy(&ink) == 0);
    assert!(draw("--height 30").1.height > 4 * idle.height);
    let haymaker = &report["attacks"][0];
    assert_eq!(
        (&haymaker["skill"], &haymaker["held_on"]),
        (&Value::from("haymaker"), &Value::from(38))
    );
}

#[test]
fn a_sheet_names_a_wrong_clip_and_replaces_only_a_picture() {
    let folder = TempDir::new().unwrap();
    let wrong = run_in(folder.path(), "view tannur --sheet sheet.png --clip idel");
    assert!(wrong.code == 2 && wrong.err.contains("did you mean `idle`"), "{}", wrong.err);
    let notes = folder.path().join("notes.txt");
    std::fs::write(&notes, "mine").unwrap();
    assert_ne!(run_in(folder.path(), "view dummy --sheet notes.txt").code, 0);
    assert_eq!(std::fs::read_to_string(notes).unwrap(), "mine");
}
