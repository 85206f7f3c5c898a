//! The `flashguard` program.

// Windows would open a console beside the game. The command line joins the terminal that it came from.
#![cfg_attr(all(feature = "app", not(test)), windows_subsystem = "windows")]

fn main() -> std::process::ExitCode {
    flashguard::run()
}
