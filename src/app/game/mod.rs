//! The stack of screens, which does what the top one requests.
//!
//! Invariant: it depends on no particular screen. The bottom screen always covers the whole view.

mod content;
mod touch;

use std::sync::Arc;

use macroquad::input::{get_dropped_files, is_quit_requested, prevent_quit};

use super::gfx::Gfx;
use super::input::Controls;
use super::screens::{self, Cover, Request, Screen, ScreenContext, Shared, draw_loading};
use super::settings::Settings;
use super::sound::{Music, Sounds};
use super::ui::{Theme, Tray};
use super::{Launch, StartError};
use crate::bots::Seat;
use crate::campaign::{Destination, Mission, Occasion, Playthrough};
use crate::content::Content;
use crate::language::Message;
use crate::platform::exchange;
use crate::platform::mods::{is_a_zip, library};
use crate::platform::motion::has_a_touch_screen;
use crate::platform::status::ScreenStatus;
use crate::platform::storage::Storage;

/// In seconds: how often the saves are compared with what other windows have written.
const SYNC_PERIOD: f32 = 1.0;

/// What one frame's update works with.
pub struct Frame<'a> {
    pub gfx: &'a mut Gfx,
    pub controls: &'a mut Controls,
    pub sounds: &'a mut Sounds,
    pub seconds: f32,
}

impl Frame<'_> {
    fn with<'a>(&'a mut self, shared: &'a mut Shared) -> ScreenContext<'a> {
        let Self { gfx, controls, sounds, seconds } = self;
        ScreenContext { shared, gfx, controls, sounds, seconds: *seconds }
    }
}

pub struct Game {
    pub shared: Shared,
    /// The top one is last.
    screens: Vec<Box<dyn Screen>>,
    /// What is wrong with the content folder as it is now.
    broken_edit: Option<String>,
    tray: Tray,
    since_sync: f32,
    /// The screen waits behind a loading bar for its art and sounds.
    is_loading: bool,
    is_starting_a_mod: bool,
    pub has_quit: bool,
}

pub fn open_playthrough(content: &Arc<Content>) -> Playthrough {
    let clock = || (macroquad::miniquad::date::now() * 1_000.0) as u64;
    Playthrough::open(Box::new(Storage::Progress), Box::new(clock), content)
}

impl Game {
    pub fn new(launch: Launch, frame: &mut Frame<'_>) -> Result<Self, StartError> {
        let Launch { content, mission, seed, bot, partner, replay, mod_in_use, notice, .. } =
            launch;
        let first = || Some(Mission::Trial(bot.and(content.campaign().first())?.id.clone()));
        let destination = mission.or_else(first).map_or(Destination::Title, Destination::enter);
        let (settings, trouble) = Settings::load(&mut Storage::Settings);
        let (partners_settings, more_trouble) = Settings::load_partners(&mut Storage::Settings);
        let mut shared = Shared {
            settings,
            partners_settings,
            seed,
            asked_language: launch.language,
            bot,
            partner_bot: if let Some(Seat::Bot(name)) = partner { Some(name) } else { None },
            mod_in_use,
            ..Shared::new(open_playthrough(&content), Theme::load(frame.gfx, &content)?)
        };
        trouble.or(more_trouble).into_iter().for_each(|trouble| shared.tell(trouble));
        notice.into_iter().for_each(|notice| shared.tell(notice));
        if has_a_touch_screen() {
            frame.controls.expect_touch();
        }
        if partner == Some(Seat::Person) {
            frame.controls.seats.join_by_keys();
        }
        let mut cx = frame.with(&mut shared);
        screens::start_with_settings(&mut cx);
        let screens = vec![screens::screen_for(destination, &mut cx)?];
        let request = replay.map_or(Request::Stay, |bytes| screens::review_file(&bytes, &mut cx));
        // Closing the window then asks first, as Quit does.
        prevent_quit();
        let mut game = Self {
            shared,
            screens,
            broken_edit: None,
            tray: Tray::default(),
            since_sync: 0.0,
            is_loading: true,
            is_starting_a_mod: false,
            has_quit: false,
        };
        game.handle(request, frame)?;
        if launch.resumes_mod {
            game.resume_mod(frame)?;
        }
        Ok(game)
    }

    fn top(&self) -> &dyn Screen {
        &**self.screens.last().expect("there is always a screen")
    }

    /// The index of the highest screen that covers the whole view. Those above it are its menus.
    fn base(&self) -> usize {
        self.screens.iter().rposition(|screen| screen.cover() == Cover::Whole).unwrap_or(0)
    }

    pub fn is_loading(&self) -> bool {
        self.is_loading
    }

    pub fn is_still(&self) -> bool {
        !self.is_loading && self.top().is_still() && self.notice().is_none()
    }

    /// Goes back behind the loading bar.
    #[cfg(target_arch = "wasm32")]
    pub fn wait_for_art(&mut self) {
        self.is_loading = true;
    }

    fn is_own_art_ready(&self) -> Option<bool> {
        self.screens[self.base()].is_own_art_ready(&self.shared.theme)
    }

    pub fn waits_for_sounds(&self) -> bool {
        self.is_own_art_ready().is_none()
    }

    pub fn is_ready(&self, gfx: &Gfx, sounds: &Sounds) -> bool {
        let has_all = || gfx.progress() >= 1.0 && sounds.is_ready();
        self.is_own_art_ready().unwrap_or_else(has_all) && self.shared.guide_cache.is_ready()
    }

    pub fn update(&mut self, frame: &mut Frame<'_>) -> Result<(), StartError> {
        if is_quit_requested() {
            self.shared.playthrough.sync();
            return self.handle(screens::quit(&self.shared), frame);
        }
        self.arrange_the_tray(frame)?;
        if self.is_loading {
            self.is_loading = !self.is_ready(frame.gfx, frame.sounds);
            self.shared.guide_cache.work();
            return Ok(());
        }
        if std::mem::take(&mut self.is_starting_a_mod) {
            library::has_started(&mut Storage::Settings);
        }
        self.shared.notice.take_if(|(_, left)| {
            *left -= frame.seconds;
            *left < 0.0
        });
        self.since_sync += frame.seconds;
        if self.since_sync >= SYNC_PERIOD && !self.top().is_in_play() {
            self.shared.playthrough.sync();
            self.since_sync = 0.0;
        }
        screens::follow_seats(&mut frame.with(&mut self.shared));
        let request = self.update_the_top(frame)?;
        self.handle(request, frame)?;
        self.open_incoming_file(frame)?;
        let notices = self.shared.playthrough.take_notices();
        if !notices.is_empty() {
            self.shared.tell(Message::sentences(notices));
        }
        frame.controls.seats.are_open = self.top().takes_players();
        frame.controls.set_in_play(&frame.gfx.view(), self.top().is_in_play());
        Ok(())
    }

    fn handle(&mut self, request: Request, frame: &mut Frame<'_>) -> Result<(), StartError> {
        // Whether the request leads to a screen that may need art.
        let may_load = match request {
            Request::Stay => false,
            Request::Load => true,
            Request::Quit => {
                self.has_quit = true;
                false
            }
            Request::Push(screen) => {
                self.screens.push(screen);
                self.top().cover() == Cover::Whole
            }
            Request::Replace(screen) => {
                self.screens.pop();
                return self.handle(Request::Push(screen), frame);
            }
            Request::Pop => {
                let left = self.screens.pop();
                match self.screens.last_mut() {
                    Some(screen) => screen.resume(&mut frame.with(&mut self.shared)),
                    None => return self.go(Destination::Title, frame),
                }
                left.is_some_and(|screen| screen.cover() == Cover::Whole)
            }
            Request::Go(destination) => return self.go(destination, frame),
            Request::PlayMod(chosen) => return self.play_mod(chosen, frame),
        };
        if may_load {
            self.is_loading = !self.is_ready(frame.gfx, frame.sounds);
        }
        Ok(())
    }

    fn go(&mut self, destination: Destination, frame: &mut Frame<'_>) -> Result<(), StartError> {
        self.screens.truncate(self.base() + 1);
        let keeps_the_way_back = match destination {
            Destination::Back => return self.handle(Request::Pop, frame),
            Destination::Play(Occasion::TakeOver(_) | Occasion::Race(_), _) => true,
            _ => false,
        };
        match screens::screen_for(destination.clone(), &mut frame.with(&mut self.shared)) {
            Ok(screen) => {
                self.screens.truncate(if keeps_the_way_back { self.base() } else { 0 });
                self.handle(Request::Push(screen), frame)
            }
            Err(StartError::Refused(refusal)) => {
                let was = match &destination {
                    Destination::Play(occasion, _) => occasion.mission(),
                    _ => None,
                };
                self.go(Destination::Map(was.cloned()), frame)?;
                let request =
                    screens::explain(refusal, destination, &mut frame.with(&mut self.shared));
                self.handle(request, frame)
            }
            Err(error) => Err(error),
        }
    }

    /// Opens a replay or a mod that was picked or dropped on the window, unless that would interrupt play.
    fn open_incoming_file(&mut self, frame: &mut Frame<'_>) -> Result<(), StartError> {
        let Some(bytes) = exchange::picked().or_else(|| get_dropped_files().pop()?.bytes) else {
            return Ok(());
        };
        if !self.top().takes_files() {
            self.shared.tell(msg!("menus-no-files-here"));
            return Ok(());
        }
        let request = match is_a_zip(&bytes) {
            true => screens::add_mod(&bytes, &mut self.shared),
            false => screens::review_file(&bytes, &mut frame.with(&mut self.shared)),
        };
        self.handle(request, frame)
    }

    pub fn music(&self) -> Music {
        self.screens[self.base()].music()
    }

    pub fn draw(&self, gfx: &mut Gfx, controls: &Controls) {
        if self.is_loading {
            if self.is_own_art_ready().is_none() {
                gfx.rehearse();
            }
            return draw_loading(gfx);
        }
        for (place, screen) in self.screens.iter().enumerate().skip(self.base()) {
            match self.screens[place + 1..].iter().map(|above| above.cover()).max() {
                Some(cover) => screen.draw_under(cover, gfx, &self.shared, controls),
                None => gfx.transcribed(|gfx| screen.draw(gfx, &self.shared, controls)),
            }
        }
        if self.top().takes_players() {
            screens::draw_invitation(gfx, &self.shared, controls);
        }
        gfx.transcribed(|gfx| {
            self.notice()
                .iter()
                .for_each(|words| self.shared.theme.notice(gfx, words, self.top().notice_top()))
        });
        self.draw_outside(gfx, controls);
    }

    fn notice(&self) -> Option<String> {
        self.broken_edit.clone().or_else(|| Some(self.shared.notice.as_ref()?.0.local()))
    }

    pub fn status(&self) -> ScreenStatus {
        let status = match self.is_loading {
            true => ScreenStatus::plain("loading", tr!("sentence", words = msg!("loading"))),
            false => self.top().status(&self.shared),
        };
        // A menu has no clock of its own, and reports that of the fight under it.
        let is_a_menu = !self.is_loading && self.top().cover() != Cover::Whole;
        let below = is_a_menu.then(|| self.screens[self.base()].status(&self.shared));
        let &ScreenStatus { tick, hits, .. } = below.as_ref().unwrap_or(&status);
        let unsaved = self.shared.playthrough.has_unsaved_progress();
        ScreenStatus { tick, hits, notice: self.notice(), unsaved, ..status }
    }
}
