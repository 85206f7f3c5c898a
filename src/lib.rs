//! Flashguard: a 2D boss-battle action RPG.
//!
//! The rules are a pure function. Content, a seed and inputs go in, and the same fight comes out on
//! every machine:
//!
//! ```
//! use flashguard::{Button, Fight, Input, Setup};
//!
//! let content = flashguard::builtin_content()?;
//! let mut fight = Fight::new(&content, Setup::new(&content, "tannur", 7)?)?;
//! let outcome = loop {
//!     fight.step(Input::NONE.with(Button::Right));
//!     if let Some(outcome) = fight.outcome() {
//!         break outcome;
//!     }
//! };
//! assert!(!outcome.won);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Code map
//!
//! | Module | Job | May import |
//! |---|---|---|
//! | `base` | units, geometry, dice, checksum | nothing |
//! | `language` | messages, and the Fluent files that put them into words | `base` |
//! | `content` | schemas, and parsing of text handed to it | the above |
//! | `combat` | attributes, what a hit does, scoring | the above |
//! | `action` | the real-time fight; the only user of hecs | the above |
//! | `tactics` | the turn-based battle, and its scripts | `base` to `combat` |
//! | `replay` | record, verify, seek, timeline, the library of kept runs | the above |
//! | `campaign` | the playthrough: the party, the camp, missions, records and save slots; the practice room's exercises | the above |
//! | `bots` | players that are programs; the fairness proof; what would have avoided a hit | the above |
//! | `lint` | all that `check` knows about content | the above |
//! | `platform` | files, mods' zips, storage, audio, gamepads, clock; for desktop and for web | `base`, `language` |
//! | `workshop` | a mod as it is being edited: its text, undo, saving, and the checks in the background | the above |
//! | `cli` | subcommands | all but `workshop` and `app` |
//! | `app` | loop, input, screens, puppets, effects; the only user of macroquad | all but `cli` |
//!
//! From `base` to `bots` there are no floats (outside the parsing of content), hash maps, clocks,
//! files, globals or printing, but for the words that `language` keeps. `tests/product/tidy.rs` holds this table and that rule.

// What only the window reads is unused without it. A build with every feature still finds the rest.
#![cfg_attr(any(not(feature = "app"), target_arch = "wasm32"), allow(dead_code, unused_imports))]

// First, for its macros.
#[macro_use]
mod language;

mod action;
#[cfg(feature = "app")]
mod app;
mod base;
mod bots;
mod campaign;
#[cfg(not(target_arch = "wasm32"))]
mod cli;
mod combat;
mod content;
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals;
mod lint;
mod platform;
mod replay;
mod tactics;
#[cfg(all(feature = "workshop", not(target_arch = "wasm32")))]
mod workshop;

use std::process::ExitCode;
use std::sync::Arc;

pub use action::{Button, Fight, Input, Setup};
pub use combat::{Bonuses, Outcome, Rank, TierCounts};
pub use content::{Content, Problem, Problems, SetupError};
pub use replay::ReplayError;

/// The content that ships with the game.
pub fn builtin_content() -> Result<Arc<Content>, Problems> {
    Content::builtin().map(Arc::new)
}

/// The built-in content under these files, each a path such as `assets/my-boss.ron` and its text.
///
/// An item replaces the built-in one of the same id, and a picture the one of the same path.
pub fn content_with<'a>(
    files: impl IntoIterator<Item = (&'a str, &'a str)>,
) -> Result<Arc<Content>, Problems> {
    let files = files.into_iter().map(|(path, text)| content::SourceFile::new(path, text));
    lint::load(vec![files.collect()]).map(Arc::new)
}

/// Plays a replay file's inputs again, and returns its outcome if all that it records is true.
pub fn verify_replay(bytes: &[u8]) -> Result<Outcome, ReplayError> {
    Ok(replay::Replay::from_bytes(bytes)?.verify()?)
}

/// The whole program: the command line on a desktop, and the game in a browser.
pub fn run() -> ExitCode {
    #[cfg(all(not(target_arch = "wasm32"), feature = "app"))]
    platform::desktop::join_the_terminal();
    #[cfg(all(not(target_arch = "wasm32"), feature = "app"))]
    return cli::run(
        cli::Viewer {
            open: |content, folder, puppet| {
                app::view(content, folder, puppet).map_err(cli::Failure::unusable)
            },
            #[cfg(feature = "workshop")]
            edit: |boss, folder, window| {
                let project =
                    workshop::Project::open(folder, boss).map_err(|error| match error {
                        workshop::OpenError::NoSuchBoss(why) => cli::Failure::wrong_call(why),
                        workshop::OpenError::Unusable(why) => cli::Failure::unusable(why),
                    })?;
                app::edit(project, window).map_err(cli::Failure::unusable)
            },
            #[cfg(not(feature = "workshop"))]
            edit: |_, _, _| Err(cli::Failure::unusable("this build lacks the `workshop` feature")),
            draw_sheet: |content, puppet, options| {
                app::contact_sheet(content, puppet, options).map_err(cli::Failure::unusable)
            },
            draw_stage: |content, stage| {
                app::stage_sheet(content, stage).map_err(cli::Failure::unusable)
            },
        },
        |options| {
            let cli::WindowOptions {
                content,
                data,
                resumes_mod,
                mission,
                seed,
                bot,
                partner,
                replay,
                language,
                window,
            } = options;
            let launch = app::Launch {
                mod_in_use: if data.is_some() { app::ModInUse::Named } else { app::ModInUse::None },
                folder: data.filter(|data| data.is_dir()),
                notice: None,
                content,
                resumes_mod,
                mission,
                seed,
                bot,
                partner,
                replay,
                language,
                window,
            };
            app::open(launch).map_err(cli::Failure::unusable)
        },
    );
    #[cfg(all(not(target_arch = "wasm32"), not(feature = "app")))]
    return cli::run(
        cli::Viewer {
            open: |_, _, _| cli::no_window(),
            edit: |_, _, _| cli::no_window(),
            draw_sheet: |_, _, _| cli::no_window(),
            draw_stage: |_, _| cli::no_window(),
        },
        |_| cli::no_window(),
    );
    #[cfg(target_arch = "wasm32")]
    {
        #[cfg(feature = "app")]
        app::open_in_page();
        ExitCode::SUCCESS
    }
}
