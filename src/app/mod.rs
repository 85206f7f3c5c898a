//! The game in a window: the frame loop, input, screens, puppets, effects and sound.
//!
//! Invariant: drawing interpolates between ticks and reacts to events. It never changes the rules'
//! state, so the same inputs give the same fight at any frame rate.

mod easing;
#[cfg(all(feature = "workshop", not(target_arch = "wasm32")))]
mod editor;
mod filming;
mod frame_log;
mod game;
mod gfx;
mod hud;
#[cfg(not(target_arch = "wasm32"))]
mod icon;
mod input;
mod languages;
mod mods;
mod puppet;
mod renderer;
mod rest;
mod screens;
mod settings;
mod sound;
mod ui;
#[cfg(not(target_arch = "wasm32"))]
mod viewer;
#[cfg(not(target_arch = "wasm32"))]
mod watch;
#[cfg(target_arch = "wasm32")]
mod web;

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

use macroquad::miniquad::conf::Platform;
use macroquad::prelude::{Conf, next_frame};

use crate::bots::{BotName, Seat};
use crate::campaign::{Mission, StartRefusal};
use crate::content::{Content, Problems, SetupError};
use crate::language::Message;
use crate::platform::clock::{self, FrameClock};
use crate::platform::desktop;
use crate::platform::display::{self, NoWindow};
use crate::platform::film::Film;
use crate::platform::status::{Observers, ScreenStatus};
#[cfg(all(feature = "workshop", not(target_arch = "wasm32")))]
pub use editor::edit;
use frame_log::FrameLog;
use game::{Frame, Game};
use gfx::{ArtError, Effort, Gfx};
use input::{Controls, Devices};
pub use mods::ModInUse;
use rest::{Drawing, RESTING_FRAME, Rest};
use sound::Sounds;
#[cfg(target_arch = "wasm32")]
pub use web::open_in_page;
#[cfg(not(target_arch = "wasm32"))]
pub use {
    renderer::stage_sheet,
    viewer::{contact_sheet, view},
};

const LETTERING: &str = "assets/art/lettering.svg";
/// The seconds of each frame that go to rasterising, and again to synthesis: behind a loading bar,
/// and behind a screen.
const LOADING_BUDGET: f64 = 0.1;
const SPARE_BUDGET: f64 = 0.005;
/// In seconds. After a stall, menus and gauges move on by no more than this.
const LONGEST_FRAME: f32 = 0.25;

/// What to open the game with.
pub struct Launch {
    pub content: Arc<Content>,
    /// The mod that `content` has.
    pub mod_in_use: ModInUse,
    /// Whether to go on with the mod that the player chose last.
    pub resumes_mod: bool,
    /// For the player to read at the start.
    pub notice: Option<Message>,
    /// Skips the title.
    pub mission: Option<Mission>,
    /// With none, each attempt has a new random seed.
    pub seed: Option<u64>,
    pub bot: Option<BotName>,
    pub partner: Option<Seat>,
    /// The bytes of a replay file, which opens in its review.
    pub replay: Option<Vec<u8>>,
    /// A tag, which wins over the settings until the player chooses a language there.
    pub language: Option<String>,
    /// The content folder, which is loaded again whenever it changes.
    #[cfg(not(target_arch = "wasm32"))]
    pub folder: Option<std::path::PathBuf>,
    /// In pixels.
    pub window: Option<(u16, u16)>,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum StartError {
    #[error(transparent)]
    Window(#[from] NoWindow),
    #[error("cannot draw the art: {0}")]
    Art(#[from] ArtError),
    #[error(transparent)]
    Setup(#[from] SetupError),
    #[error(transparent)]
    Refused(#[from] StartRefusal),
    #[error(transparent)]
    Content(#[from] Problems),
    #[error("{0}")]
    Film(String),
}

/// On a desktop it returns when the window closes. In a page it returns at once.
pub fn open(launch: Launch) -> Result<(), StartError> {
    in_window(launch.window, run(launch))
}

fn in_window(
    size: Option<(u16, u16)>,
    frames: impl Future<Output = Result<(), StartError>> + 'static,
) -> Result<(), StartError> {
    let (width, height) = size.unwrap_or((1280, 720));
    let window = Conf {
        window_title: "Flashguard".to_owned(),
        window_width: width.into(),
        window_height: height.into(),
        high_dpi: true,
        #[cfg(not(target_arch = "wasm32"))]
        icon: icon::icon(),
        platform: Platform { linux_wm_class: desktop::WINDOW_CLASS, ..Platform::default() },
        ..Conf::default()
    };
    crate::platform::memory::return_large_blocks();
    let failure = Rc::new(RefCell::new(None));
    let report = Rc::clone(&failure);
    display::open(|| {
        macroquad::Window::from_config(window, async move {
            display::opened();
            #[cfg(target_os = "linux")]
            icon::icon().and_then(|icon| desktop::set_icon(64, &icon.big));
            if let Err(error) = frames.await {
                #[cfg(target_arch = "wasm32")]
                crate::platform::launch::refuse(&error.to_string());
                report.replace(Some(error));
            }
        });
    })?;
    failure.take().map_or(Ok(()), Err)
}

async fn run(launch: Launch) -> Result<(), StartError> {
    // An input method would take the letter keys. Only the workshop has text to type.
    #[cfg(windows)]
    macroquad::miniquad::window::set_ime_enabled(false);
    let mut gfx = Gfx::new(launch.content.art(LETTERING).unwrap_or_default())?;
    // The settings are not read yet, and what is wrong with them has to be said.
    languages::choose(launch.language.as_deref(), &launch.content, &mut gfx);
    let mut sounds = Sounds::open(&launch.content);
    #[cfg(not(target_arch = "wasm32"))]
    let watch = launch.folder.as_deref().map(watch::Watch::new);
    let mut controls = Controls::default();
    let game = Game::new(
        launch,
        &mut Frame { gfx: &mut gfx, controls: &mut controls, sounds: &mut sounds, seconds: 0.0 },
    )?;
    if let Some(film) = Film::asked_for().map_err(StartError::Film)? {
        return filming::run(film, game, gfx, sounds).await;
    }
    let (mut devices, mut clock) = (Devices::open(), FrameClock::start());
    let (mut observers, mut log) = (Observers::open(), FrameLog::open());
    let mut rest = Rest::default();
    // Between frames, the page's scripts reach its saves.
    let running = Rc::new(RefCell::new(game));
    #[cfg(target_arch = "wasm32")]
    let mut page = web::Surroundings::of(&running);
    let mut frame = |game: &mut Game| -> Result<ScreenStatus, StartError> {
        let seconds = clock.begin_frame().min(LONGEST_FRAME);
        gfx.note_frame(seconds);
        devices.poll(&mut controls, seconds);
        let mut frame =
            Frame { gfx: &mut gfx, controls: &mut controls, sounds: &mut sounds, seconds };
        #[cfg(not(target_arch = "wasm32"))]
        if let Some(edit) = watch.as_ref().and_then(watch::Watch::news) {
            game.reload_content(edit, &mut frame)?;
        }
        #[cfg(target_arch = "wasm32")]
        page.before_update(game, frame.controls);
        game.update(&mut frame)?;
        #[cfg(target_arch = "wasm32")]
        page.after_update(game, &mut frame);
        sounds.music(game.music());
        let (lacks_sounds, status) = (!sounds.is_ready(), game.status());
        let budget = if game.is_loading() { LOADING_BUDGET } else { SPARE_BUDGET };
        sounds.prepare(if game.waits_for_sounds() { budget } else { SPARE_BUDGET });

        let is_still = game.is_still() && !devices.is_stirred() && gfx.is_settled();
        let drawing = rest.next(seconds, is_still, devices.is_hidden() && !game.is_loading());
        let resting = match drawing {
            Drawing::Nothing => Some(Effort::default()),
            Drawing::Again => gfx.repeat_frame(),
            Drawing::Anew | Drawing::ToKeep => None,
        };
        let effort = resting.inspect(|_| clock::rest(RESTING_FRAME)).unwrap_or_else(|| {
            gfx.begin_frame();
            gfx.rasterise_until(budget, |gfx| game.is_loading() && game.is_ready(gfx, &sounds));
            game.draw(&mut gfx, &controls);
            if drawing != Drawing::Anew {
                gfx.hold_frame();
            }
            gfx.end_frame()
        });
        log.note(&status, &effort, lacks_sounds);
        Ok(ScreenStatus { places: game.places(&gfx, &controls), ..status })
    };
    while !running.borrow().has_quit {
        let status = frame(&mut running.borrow_mut())?;
        observers.report(status);
        next_frame().await;
    }
    Ok(())
}
