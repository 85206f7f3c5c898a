//! Presses real keys and clicks in a real window, on a private X server. `scripts/test` installs the tools.

use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use serde_json::Value;

use crate::program::{command, edited};

/// Only a hang comes near this; the test waits on what the game reports.
const PATIENCE: Duration = Duration::from_secs(180);

/// A child that is ended when the test is over, however that comes about.
struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

/// The game, on a display of its own.
struct Desk {
    game: Process,
    _server: Process,
    display: String,
    folder: PathBuf,
}

impl Desk {
    /// Runs `play` with these arguments. The content, the saves and the logs are in `folder`.
    fn open(folder: &Path, arguments: &str) -> Self {
        Self::run(folder, "play", arguments)
    }

    fn run(folder: &Path, subcommand: &str, arguments: &str) -> Self {
        let mut xvfb = Command::new("Xvfb");
        xvfb.args(["-displayfd", "1", "-screen", "0", "1280x720x24"])
            .stdout(Stdio::piped())
            .stderr(Stdio::null());
        let mut server = Process(xvfb.spawn().expect("Xvfb is missing: run scripts/test"));
        let number =
            BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let (display, output) =
            (format!(":{number}"), std::fs::File::create(folder.join("terminal")).unwrap());
        let mut game = command();
        game.arg(subcommand).args(arguments.split(' ')).arg("--data").arg(folder);
        game.env("FLASHGUARD_HOME", folder.join("home"));
        game.env("DISPLAY", &display).env("FLASHGUARD_STATUS", folder.join("statuses"));
        let game =
            Process(game.stdout(output.try_clone().unwrap()).stderr(output).spawn().unwrap());
        Self { game, _server: server, display, folder: folder.to_owned() }
    }

    fn terminal(&self) -> String {
        std::fs::read_to_string(self.folder.join("terminal")).unwrap()
    }

    /// Makes each call, and waits for its summary.
    fn follow(&self, steps: &[(&str, &str)]) {
        for (call, summary) in steps {
            self.xdotool(call);
            self.until(|status| status["summary"] == *summary, || {});
        }
    }

    fn xdotool(&self, call: &str) {
        let status =
            Command::new("xdotool").args(call.split(' ')).env("DISPLAY", &self.display).status();
        assert!(status.expect("xdotool is missing: run scripts/test").success());
    }

    /// Does `meanwhile` again and again until the game's latest status passes `test`.
    fn until(&self, test: impl Fn(&Value) -> bool, meanwhile: impl Fn()) -> Value {
        let began = Instant::now();
        loop {
            let log = std::fs::read_to_string(self.folder.join("statuses")).unwrap_or_default();
            let latest = log.lines().rev().find_map(|line| serde_json::from_str(line).ok());
            if let Some(status) = latest.filter(&test) {
                return status;
            }
            assert!(began.elapsed() < PATIENCE, "the game is stuck after:\n{log}");
            meanwhile();
            std::thread::sleep(Duration::from_millis(50));
        }
    }

    fn reach(&self, screen: &str) -> Value {
        self.until(|status| status["screen"] == screen, || {})
    }
}

#[test]
fn the_viewer_steps_through_a_move_and_takes_up_an_edit_at_the_same_frame() {
    let folder = tempfile::TempDir::new().unwrap();
    crate::program::run_in(folder.path(), "new boss golem --data .");
    let mut desk = Desk::run(folder.path(), "view", "golem");
    desk.reach("viewer");
    desk.follow(&[
        ("mousemove 772 620 click 1", "golem: golem-hammer. Tick 44 of 94, active."),
        ("key Left", "golem: golem-hammer. Tick 43 of 94, windup."),
    ]);
    let file = folder.path().join("assets/bosses/golem.ron");
    let text = std::fs::read_to_string(&file).unwrap();
    for (recovery, said) in [("x", "a whole number is needed"), ("50", "Tick 43 of 100")] {
        std::fs::write(&file, text.replace("recovery: 44", &format!("recovery: {recovery}")))
            .unwrap();
        desk.until(|status| status["summary"].as_str().unwrap().contains(said), || {});
    }
    desk.follow(&[
        ("key v", "golem: death. Tick 0 of 90."),
        ("key v", "golem: breathe. A still pose."),
        ("key Return", "golem: breathe. Playing."),
    ]);
    desk.xdotool("key Escape");
    assert!(desk.game.0.wait().unwrap().success() && desk.terminal().is_empty());
}

#[test]
fn real_keys_go_from_the_title_to_a_ranked_victory_and_a_retry_without_a_word_on_the_terminal() {
    let folder = edited("assets/bosses/tannur.ron", &[(r#""hp": "#, r#""hp": 200, "matk": "#)]);
    let mut desk = Desk::open(folder.path(), "--seed 1");
    desk.reach("title");
    // A new save opens on the tutorial, with the first boss to its right.
    for (keys, screen) in
        [("Return", "slots"), ("Return", "map"), ("Right Return", "story"), ("Escape", "fight")]
    {
        desk.xdotool(&format!("mousemove 20 20 key {keys}"));
        desk.reach(screen);
    }
    desk.until(|status| status["tick"].as_u64() > Some(0), || {});
    desk.xdotool("keydown Right");
    let result = desk.until(|status| status["screen"] == "result", || desk.xdotool("key x"));
    desk.xdotool("keyup Right");
    assert!(result["hits"].as_u64() > Some(1), "{result}");
    assert!(result["summary"].as_str().unwrap().starts_with("Victory. Rank "), "{result}");

    let save = std::fs::read_to_string(folder.path().join("home/slot-1.json")).unwrap();
    assert_eq!(serde_json::from_str::<Value>(&save).unwrap()["save"]["coins"], 300);

    desk.xdotool("key r");
    assert_eq!(desk.reach("fight")["hits"], 0);
    // A click on the boss's bar opens its page, and one on a row selects that.
    desk.xdotool("mousemove 700 680 click 1");
    assert_eq!(desk.reach("combatant")["summary"], "Tannur: HP 200");
    desk.xdotool("mousemove 560 200 click 1");
    desk.until(|status| status["summary"] == "Tannur: PATK 42", || {});
    desk.xdotool("key Left");
    desk.until(|status| status["summary"] == "Nadira: HP 250", || {});
    desk.xdotool("key Tab");
    desk.reach("fight");
    desk.xdotool("key Escape");
    desk.reach("pause");
    // The pointer picks Leave, and the win's scene is still shown.
    desk.xdotool("mousemove 640 386 click 1");
    assert!(desk.reach("story")["summary"].as_str().unwrap().starts_with("Tannur: Oh."));
    desk.xdotool("key Escape");
    assert_eq!(desk.reach("map")["summary"], "Barq: not yet won.");
    // Then Camp, Bonds, Hold in the heart and Close.
    desk.xdotool("mousemove 288 40 click 1");
    desk.reach("camp");
    desk.follow(&[
        ("mousemove 506 40 click 1", "Bonds: Habiba, rank 1. Hold in the heart"),
        ("mousemove 1036 622 click 1", "Bonds: Habiba, Nadira. Let go"),
        ("mousemove 1204 40 click 1", "Barq: not yet won."),
        ("key Left", "Yard Drill: not yet won."),
    ]);
    // By keys alone: a turn of a battle, which is then suspended, resumed and given up.
    desk.xdotool("key Return");
    desk.reach("story");
    desk.follow(&[
        ("key Escape", "Nadira: choose."),
        ("key Up Return", "Nadira: face North."),
        ("key Right", "Nadira: face East."),
        ("key Return", "Habiba: choose."),
        ("key Escape", "Paused."),
        ("key Down Return", "Yard Drill: not yet won."),
        ("key Return", "Habiba: choose."),
        ("key Escape", "Paused."),
        ("key Up Return", "Yard Drill: not yet won."),
    ]);
    // Title, and Quit.
    desk.xdotool("mousemove 98 40 click 1");
    desk.reach("title");
    desk.xdotool("mousemove 880 446 click 1");
    let began = Instant::now();
    while desk.game.0.try_wait().unwrap().is_none() && began.elapsed() < PATIENCE {
        std::thread::sleep(Duration::from_millis(50));
    }
    assert!(desk.game.0.try_wait().unwrap().is_some_and(|status| status.success()));
    assert_eq!(desk.terminal(), "");
}

#[test]
fn clicks_alone_play_a_turn_of_a_battle_and_rewind_it() {
    let folder = edited("levels/battles/yard-drill.ron", &[]);
    let desk = Desk::open(folder.path(), "yard-drill --seed 1");
    desk.until(|status| status["summary"] == "Nadira: choose.", || {});
    desk.follow(&[
        ("mousemove 460 505", "Nadira: move to (3, 6)."),
        ("click 1", "Nadira: choose."),
        ("mousemove 400 450", "Nadira: Slash at (2, 6)."),
        ("click 1", "Nadira: face West."),
        ("mousemove 560 450", "Nadira: face North."),
        ("click 1", "Habiba: choose."),
        ("mousemove 1204 268 click 1", "Nadira: choose."),
        ("mousemove 460 505", "Nadira: move to (3, 6)."),
    ]);
    assert_eq!(desk.terminal(), "");
}
