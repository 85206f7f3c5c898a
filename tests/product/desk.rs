//! The game in a real window, on a private X server. `scripts/test` installs the tools.

use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use serde_json::Value;

use crate::program::command;

/// Only a hang comes near this; the test waits on what the game reports.
pub const PATIENCE: Duration = Duration::from_secs(180);

/// A child that is ended when the test is over, however that comes about.
pub struct Process(pub Child);

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

/// The game, on a display of its own.
pub struct Desk {
    pub game: Process,
    _server: Process,
    display: String,
    folder: PathBuf,
}

impl Desk {
    /// Runs `play` with these arguments. Any content, the saves and the logs are in `folder`.
    pub fn open(folder: &Path, arguments: &str) -> Self {
        Self::run(folder, "play", arguments)
    }

    pub fn run(folder: &Path, subcommand: &str, arguments: &str) -> Self {
        Self::with_variables(folder, subcommand, arguments, &[])
    }

    pub fn with_variables(
        folder: &Path,
        subcommand: &str,
        arguments: &str,
        variables: &[(&str, &str)],
    ) -> Self {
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
        game.arg(subcommand).args(arguments.split(' ')).current_dir(folder);
        if ["assets", "levels"].iter().any(|name| folder.join(name).exists()) {
            game.arg("--data").arg(folder);
        }
        game.env("FLASHGUARD_HOME", folder.join("home")).envs(variables.iter().copied());
        game.env("DISPLAY", &display).env("FLASHGUARD_STATUS", folder.join("statuses"));
        let game =
            Process(game.stdout(output.try_clone().unwrap()).stderr(output).spawn().unwrap());
        Self { game, _server: server, display, folder: folder.to_owned() }
    }

    pub fn statuses(&self) -> String {
        std::fs::read_to_string(self.folder.join("statuses")).unwrap_or_default()
    }

    pub fn terminal(&self) -> String {
        std::fs::read_to_string(self.folder.join("terminal")).unwrap()
    }

    /// Makes each call, and waits for its summary.
    pub fn follow(&self, steps: &[(&str, &str)]) {
        for (call, summary) in steps {
            self.xdotool(call);
            self.until(|status| status["summary"] == *summary, || {});
        }
    }

    /// Presses each run of keys, and waits for its screen.
    pub fn visit(&self, steps: &[(&str, &str)]) {
        for (keys, screen) in steps {
            self.xdotool(&format!("mousemove 20 20 key {keys}"));
            self.reach(screen);
        }
    }

    /// From a new save's map, which opens on the tutorial, along a shortened stage and into its boss's fight.
    pub fn cross_the_first_stage(&self) {
        self.visit(&[("Right Return", "story"), ("Escape", "fight")]);
        self.until(|status| status["tick"].as_u64() > Some(0), || {});
        self.xdotool("keydown Right");
        self.reach("result");
        self.xdotool("keyup Right");
        self.until(|status| status["screen"] == "story", || self.xdotool("key Return sleep 0.3"));
        self.visit(&[("Escape", "fight")]);
    }

    pub fn use_layout(&self, layout: &str) {
        let status = Command::new("setxkbmap").args(["-display", &self.display, layout]).status();
        assert!(status.expect("setxkbmap is missing: run scripts/test").success());
    }

    pub fn xdotool(&self, call: &str) {
        let status =
            Command::new("xdotool").args(call.split(' ')).env("DISPLAY", &self.display).status();
        assert!(status.expect("xdotool is missing: run scripts/test").success());
    }

    /// Does `meanwhile` again and again until the game's latest status passes `test`.
    pub fn until(&self, test: impl Fn(&Value) -> bool, meanwhile: impl Fn()) -> Value {
        let began = Instant::now();
        loop {
            let log = self.statuses();
            let latest = log.lines().rev().find_map(|line| serde_json::from_str(line).ok());
            if let Some(status) = latest.filter(&test) {
                return status;
            }
            assert!(
                began.elapsed() < PATIENCE,
                "the game is stuck after: {:#?}",
                Vec::from_iter(log.lines().rev().take(6))
            );
            meanwhile();
            std::thread::sleep(Duration::from_millis(50));
        }
    }

    /// Waits for the game to end, and returns whether it ended well.
    pub fn closes(&mut self) -> bool {
        let began = Instant::now();
        while self.game.0.try_wait().unwrap().is_none() && began.elapsed() < PATIENCE {
            std::thread::sleep(Duration::from_millis(50));
        }
        self.game.0.try_wait().unwrap().is_some_and(|exit| exit.success())
    }

    pub fn reach(&self, screen: &str) -> Value {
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

/// From the title, for [`Desk::follow`]. It leaves the focus on the room's button.
pub const TO_THE_PRACTICE_ROOM: &[(&str, &str)] = &[
    ("mousemove 20 20 key Down", "Flashguard. Quick fight."),
    ("key Down", "Flashguard. Practice room."),
];
