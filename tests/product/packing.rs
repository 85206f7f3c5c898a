//! A mod as one file: `pack`, `--data` with a zip, a site, and the Mods screen on a desktop.

use std::fs;
use std::path::Path;

use tempfile::TempDir;

use crate::program::{is_full, project, run_in, run_with, sweep_in};

fn with_a_mod() -> TempDir {
    let home = TempDir::new().unwrap();
    run_in(home.path(), "new boss golem --data my-mod");
    home
}

fn zip(folder: &Path, call: &str) {
    let zipped =
        std::process::Command::new("zip").args(call.split(' ')).current_dir(folder).output();
    assert!(zipped.expect("zip is missing: run scripts/test").status.success());
}

#[test]
fn a_zip_from_pack_or_from_another_program_plays_as_its_folder_does_with_the_same_saves() {
    let home = with_a_mod();
    let run = |call: &str| run_in(home.path(), call);
    let packed = run("pack my-mod --author Flashguard --json").json();
    let id = fs::read_to_string(home.path().join("my-mod/mod-id.txt")).unwrap();
    let manifest = serde_json::json!({ "id": id.trim(), "name": "my-mod", "author": "Flashguard", "version": "1" });
    assert_eq!((&packed["file"], &packed["manifest"]), (&"my-mod.zip".into(), &manifest));
    zip(home.path(), "-qr by-hand.zip my-mod");

    let save = project().join("tests/fixtures/save-v1.json");
    assert_eq!(
        run_with(home.path(), &["save", "import", "2", save.to_str().unwrap(), "--data", "my-mod"])
            .code,
        0
    );
    assert_eq!(run("pack my-mod --version 2 --out update.zip").code, 0);
    let played = run("sim golem --data my-mod --json").json();
    for zip in ["my-mod.zip", "by-hand.zip", "update.zip"] {
        assert_eq!(run(&format!("sim golem --data {zip} --json")).json(), played, "{zip}");
        assert_eq!(run(&format!("save export 2 out.json --data {zip}")).code, 0, "{zip}");
    }
    assert_eq!(run("save export 2 out.json").code, 1);
}

#[test]
fn what_cannot_be_packed_or_unpacked_is_refused_with_the_reason_and_nothing_is_written() {
    let home = with_a_mod();
    let run = |call: &str| run_in(home.path(), call);
    fs::write(home.path().join("notes.zip"), "my notes").unwrap();
    zip(&home.path().join("my-mod"), "-qr ../outside.zip assets ../notes.zip");
    for (call, code, reason) in [
        ("pack my-mod --out notes.zip", 1, "is not a mod"),
        ("pack nowhere", 1, "cannot read nowhere"),
        ("pack my-mod --name \x1b[2J", 2, "name is one line"),
        ("pack my-mod --site site --web my-mod", 1, "is not a web build"),
        ("check --data notes.zip", 1, "not a zip file"),
        ("list --data outside.zip", 1, "`../notes.zip` leads outside the mod"),
        ("new boss ogre --data outside.zip", 1, "unpack it"),
        ("edit golem", 2, "--data DIR"),
    ] {
        let refused = run(call);
        assert!(refused.code == code && refused.err.contains(reason), "{call}: {}", refused.err);
    }
    fs::write(home.path().join("my-mod/assets/broken.ron"), "(").unwrap();
    assert!(run("pack my-mod").err.contains("assets/broken.ron:1:1"));
    assert!(["my-mod.zip", "site"].iter().all(|name| !home.path().join(name).exists()));
    assert_eq!(fs::read_to_string(home.path().join("notes.zip")).unwrap(), "my notes");
}

#[test]
fn a_site_has_its_mods_name_as_text_and_replaces_only_a_site() {
    let (home, web) = (with_a_mod(), project().join("web"));
    let site = |name: &str, out: &str| {
        run_with(
            home.path(),
            &["pack", "my-mod", "--name", name, "--site", out, "--web", web.to_str().unwrap()],
        )
    };
    let read = |name: &str| fs::read_to_string(home.path().join("site").join(name)).unwrap();
    assert_eq!(site("Old", "site").code, 0);
    let old_worker = read("worker.js");
    assert_eq!(site("</title><script>&", "site").code, 0);
    assert!(read("index.html").contains("<title>&lt;/title>&lt;script>&amp; - Flashguard</title>"));
    assert!(read("worker.js") != old_worker && read("plugin.js").contains("flashguard"));
    assert_eq!(run_in(home.path(), "check --data site/mod.zip").code, 0);
    assert!(site("Old", "my-mod").err.contains("holds other files"));
}

#[test]
fn the_example_mod_is_clean_and_fair() {
    let run =
        |call: &str| sweep_in(&project(), &format!("{call} --data docs/example-mod --json")).json();
    assert_eq!(run("check"), serde_json::json!({ "problems": [], "warnings": [] }));
    assert_eq!(
        run(&format!("prove jaras --sample {}", if is_full() { 1 } else { 199 }))["fair"],
        true
    );
    assert_eq!(
        ["expert", "masher"].map(|bot| run(&format!("sim jaras --bot {bot}"))["wins"].take()),
        [1, 0]
    );
}

#[cfg(all(target_os = "linux", feature = "app"))]
#[test]
fn a_mod_is_added_chosen_remembered_and_removed_and_a_broken_one_locks_nobody_out() {
    use crate::desk::Desk;
    let home = with_a_mod();
    let id = run_in(home.path(), "pack my-mod --json").json()["manifest"]["id"].take();
    let open = || {
        _ = fs::remove_file(home.path().join("statuses"));
        let downloads = home.path().to_str().unwrap();
        let desk =
            Desk::with_variables(home.path(), "play", "--window 320x180", &[("HOME", downloads)]);
        let title = desk.reach("title");
        (desk, title)
    };
    let to_the_mods = |desk: &Desk| {
        for item in ["Quit.", "Settings.", "Mods."] {
            desk.xdotool("mousemove 5 5 key Up");
            desk.until(|status| status["summary"].as_str().unwrap().ends_with(item), || {});
        }
        desk.visit(&[("Return", "mods")]);
    };
    let (desk, _) = open();
    to_the_mods(&desk);
    desk.xdotool("key v");
    desk.until(|status| status["summary"].as_str().unwrap().starts_with("my-mod.zip in "), || {});
    desk.follow(&[("key Return", "my-mod 1."), ("key Return", "Flashguard, with my-mod 1. Play.")]);
    drop(desk);

    let (desk, title) = open();
    assert_eq!(title["summary"], "Flashguard, with my-mod 1. Play.");
    to_the_mods(&desk);
    drop(desk);

    let kept = home.path().join(format!("home/installed-mods/{}.zip", id.as_str().unwrap()));
    fs::write(&kept, "PK, cut short").unwrap();
    let (desk, title) = open();
    assert!(
        title["summary"] == "Flashguard. Play."
            && title["notice"].as_str().unwrap().contains("damaged")
    );
    to_the_mods(&desk);
    desk.follow(&[("key Down", "my-mod 1.")]);
    desk.visit(&[("f", "question")]);
    desk.until(|status| status["summary"].as_str().unwrap().ends_with("Keep it."), || {});
    desk.xdotool("key Down");
    desk.until(|status| status["summary"].as_str().unwrap().ends_with("Remove it."), || {});
    desk.follow(&[("key Return", "Flashguard with no mod. In use.")]);
    assert!(!kept.exists() && desk.terminal().is_empty());
}
