//! Which screen is up, and what carries over from one to the next.

use std::rc::Rc;

use super::gfx::{ArtError, Gfx};
use super::hud::Lesson;
use super::input::Controls;
use super::puppet::{Poster, Puppet};
use super::screens::*;
use super::sound::Sounds;
use super::stage::StageArt;
use super::ui::Theme;
use super::{Launch, StartError};
use crate::action::{Fight, Setup, SetupError};
use crate::content::Id;
use crate::platform::status::Status;

/// A fresh seed is short enough to read off the result screen and type in again.
const SEEDS: f64 = 1e6;

/// Where to go once the art is there.
#[derive(Clone, Copy)]
enum Goal {
    Title,
    Fight,
}

enum Screen {
    Loading(Goal),
    Title(Box<TitleScreen>),
    Fight(Box<FightScreen>),
    Result(Box<ResultScreen>),
}

pub struct Game {
    launch: Launch,
    fight: Id,
    theme: Theme,
    poster: Rc<Puppet>,
    stage_art: Rc<StageArt>,
    lesson: Option<Lesson>,
    screen: Screen,
    pub has_quit: bool,
}

impl Game {
    /// Queues all the art, the title's first, so that the title need not wait for the fight's.
    pub fn new(launch: Launch, gfx: &mut Gfx) -> Result<Self, StartError> {
        let content = &launch.content;
        let first = || content.campaign().first().map(|fight| fight.id.clone());
        let id = launch.fight.clone().or_else(first).unwrap_or_else(|| "".into());
        let fight = Fight::new(content, Setup::new(content, &id, 0)?)?;
        let mut load = || -> Result<_, ArtError> {
            let theme = Theme::load(gfx, content)?;
            let poster = Puppet::load(
                gfx,
                content,
                Puppet::id_for(&fight.scene().hero.fighter.combatant),
                Poster::ZOOM * 1.15,
            )?;
            Ok((theme, poster, StageArt::load(gfx, fight.rules(), &fight.scene())?))
        };
        let (theme, poster, stage_art) = load()?;
        let teaches = fight.rules().encounter.teaches_flash_guard && launch.bot.is_none();
        let goal = if launch.fight.is_some() { Goal::Fight } else { Goal::Title };
        Ok(Self {
            fight: id,
            theme,
            poster,
            stage_art,
            lesson: teaches.then(Lesson::default),
            screen: Screen::Loading(goal),
            has_quit: false,
            launch,
        })
    }

    pub fn is_loading(&self) -> bool {
        matches!(self.screen, Screen::Loading(_))
    }

    pub fn update(
        &mut self,
        gfx: &Gfx,
        controls: &mut Controls,
        sounds: &mut Sounds,
        seconds: f32,
    ) -> Result<(), SetupError> {
        let title = || Screen::Title(Box::new(TitleScreen::new(&self.poster)));
        self.screen = match &mut self.screen {
            Screen::Loading(Goal::Title) if self.theme.is_ready() && self.poster.is_ready() => {
                title()
            }
            Screen::Loading(Goal::Fight) if gfx.progress() >= 1.0 => self.attempt(true)?,
            Screen::Loading(_) => return Ok(()),
            Screen::Title(screen) => match screen.update(controls, sounds, seconds) {
                Some(TitleChoice::Fight) if gfx.progress() >= 1.0 => self.attempt(true)?,
                Some(TitleChoice::Fight) => Screen::Loading(Goal::Fight),
                choice => {
                    self.has_quit = choice == Some(TitleChoice::Quit);
                    return Ok(());
                }
            },
            Screen::Fight(screen) => {
                let choice = screen.update(controls, sounds, seconds);
                self.lesson = screen.lesson();
                match choice {
                    None => return Ok(()),
                    Some(FightChoice::Retry) => self.attempt(false)?,
                    Some(FightChoice::Title) => title(),
                    Some(FightChoice::Result) => {
                        ResultScreen::new(screen.recording(), &self.poster)
                            .map_or_else(title, |result| Screen::Result(Box::new(result)))
                    }
                }
            }
            Screen::Result(screen) => match screen.update(controls, sounds, seconds) {
                None => return Ok(()),
                Some(ResultChoice::Retry) => self.attempt(false)?,
                Some(ResultChoice::Title) => title(),
            },
        };
        Ok(())
    }

    fn attempt(&self, has_entrance: bool) -> Result<Screen, SetupError> {
        let Launch { content, seed, bot, .. } = &self.launch;
        let fresh = || (macroquad::miniquad::date::now() * 1000.0 % SEEDS) as u64;
        let fight =
            Fight::new(content, Setup::new(content, &self.fight, seed.unwrap_or_else(fresh))?)?;
        let attempt = Attempt {
            art: Rc::clone(&self.stage_art),
            bot: *bot,
            lesson: self.lesson,
            has_entrance,
        };
        Ok(Screen::Fight(Box::new(FightScreen::new(fight, attempt))))
    }

    pub fn draw(&self, gfx: &mut Gfx, controls: &Controls) {
        match &self.screen {
            Screen::Loading(_) => draw_loading(gfx),
            Screen::Title(screen) => screen.draw(gfx, &self.theme, controls),
            Screen::Fight(screen) => screen.draw(gfx, &self.theme, controls),
            Screen::Result(screen) => screen.draw(gfx, &self.theme, controls),
        }
    }

    pub fn status(&self) -> Status {
        let plain = |screen, summary: &str| Status {
            screen,
            summary: summary.to_owned(),
            ..Status::default()
        };
        match &self.screen {
            Screen::Loading(_) => plain("loading", "Loading."),
            Screen::Title(_) => plain("title", "Flashguard. Press Enter to fight."),
            Screen::Fight(screen) => screen.status(),
            Screen::Result(screen) => screen.status(),
        }
    }
}
