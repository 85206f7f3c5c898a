//! Which screen is up, and what carries over from one to the next.
//!
//! A fight that is named at launch, or played by a bot, belongs to no slot and changes no save.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::gfx::Gfx;
use super::hud::Lesson;
use super::input::Controls;
use super::puppet::{Costume, Poster, Puppet};
use super::screens::*;
use super::sound::Sounds;
use super::stage::StageArt;
use super::ui::Theme;
use super::{Launch, StartError, journey};
use crate::action::{Fight, Setup, SetupError};
use crate::campaign::Slot;
use crate::content::Id;
use crate::platform::status::Status;
use crate::replay::Recording;

/// A fresh seed is short enough to read off the result screen and type in again.
const SEEDS: f64 = 1e6;

/// Where to go once the art is there.
#[derive(Clone)]
enum Goal {
    Title,
    Map,
    Fight { id: Id, has_entrance: bool },
}

enum Screen {
    Loading(Goal),
    Title(Box<TitleScreen>),
    Map(MapScreen),
    Fight(Box<FightScreen>),
    Result(Id, Box<ResultScreen>),
}

pub struct Game {
    launch: Launch,
    theme: Theme,
    /// Of the hero on the title screen.
    title_puppet: Costume,
    /// By puppet: the heroes who have been needed large.
    posters: BTreeMap<Costume, Rc<Puppet>>,
    map_art: Option<Rc<MapArt>>,
    /// For the last fight that was asked for, so that a retry loads nothing.
    stage_art: Option<(Id, Rc<StageArt>)>,
    lesson: Lesson,
    slot: Option<Slot>,
    screen: Screen,
    pub has_quit: bool,
}

impl Game {
    pub fn new(launch: Launch, gfx: &mut Gfx) -> Result<Self, StartError> {
        let content = &launch.content;
        let first = content.campaign().first().map_or("".into(), |fight| fight.id.clone());
        let opener = Fight::new(content, Setup::new(content, &first, 0)?)?.scene();
        let goal = match launch.fight.clone().or(launch.bot.map(|_| first)) {
            Some(id) => Goal::Fight { id, has_entrance: true },
            None => Goal::Title,
        };
        let mut game = Self {
            theme: Theme::load(gfx, content)?,
            title_puppet: Costume::worn_by(&opener.hero.fighter.combatant),
            posters: BTreeMap::new(),
            map_art: None,
            stage_art: None,
            lesson: Lesson::default(),
            slot: None,
            screen: Screen::Loading(Goal::Title),
            has_quit: false,
            launch,
        };
        game.screen = game.head_for(goal, gfx)?;
        Ok(game)
    }

    pub fn is_loading(&self) -> bool {
        matches!(self.screen, Screen::Loading(_))
    }

    pub fn update(
        &mut self,
        gfx: &mut Gfx,
        controls: &mut Controls,
        sounds: &mut Sounds,
        seconds: f32,
    ) -> Result<(), StartError> {
        let onward = if self.slot.is_some() { Goal::Map } else { Goal::Title };
        let retry = |id: &Id| Goal::Fight { id: id.clone(), has_entrance: false };
        let goal = match &mut self.screen {
            Screen::Loading(goal) => Some(goal.clone()),
            Screen::Title(screen) => screen.update(controls, sounds, seconds).map(|choice| {
                match choice {
                    TitleChoice::Play(slot) => self.slot = Some(slot),
                    TitleChoice::Quit => self.has_quit = true,
                }
                Goal::Map
            }),
            Screen::Map(screen) => {
                let choice = self
                    .slot
                    .as_mut()
                    .and_then(|slot| screen.update(slot, controls, sounds, seconds));
                choice.map(|choice| match choice {
                    MapChoice::Fight(id) => Goal::Fight { id, has_entrance: true },
                    MapChoice::Title => Goal::Title,
                })
            }
            Screen::Fight(screen) => {
                let choice = screen.update(controls, sounds, seconds);
                self.lesson = screen.lesson().unwrap_or(self.lesson);
                // A win is saved as it happens, whatever is pressed or closed afterward.
                if let Some(slot) = self.slot.as_mut().filter(|_| self.launch.bot.is_none()) {
                    screen.collect_once(|fight, outcome| {
                        journey::change(slot, |save| {
                            save.collect(fight, outcome, &self.launch.content)
                        })
                    });
                }
                let id = screen.recording().fight().rules().encounter.id.clone();
                match choice {
                    None => None,
                    Some(FightChoice::Retry) => Some(retry(&id)),
                    Some(FightChoice::Leave) => Some(onward),
                    Some(FightChoice::Result) => {
                        let poster = &self.posters[&last_hero(screen.recording())];
                        let trouble = self.slot.as_ref().and_then(|slot| slot.trouble.clone());
                        match ResultScreen::new(screen.recording(), poster, screen.gains(), trouble)
                        {
                            Some(result) => {
                                self.screen = Screen::Result(id, Box::new(result));
                                None
                            }
                            None => Some(onward),
                        }
                    }
                }
            }
            Screen::Result(id, screen) => {
                screen.update(controls, sounds, seconds).map(|choice| match choice {
                    ResultChoice::Retry => retry(id),
                    ResultChoice::Continue => onward,
                })
            }
        };
        if let Some(goal) = goal {
            self.screen = self.head_for(goal, gfx)?;
        }
        Ok(())
    }

    /// Asks for the art that `goal` needs, and gives its screen, or a loading one until then.
    fn head_for(&mut self, goal: Goal, gfx: &mut Gfx) -> Result<Screen, StartError> {
        let content = std::sync::Arc::clone(&self.launch.content);
        let screen = match (&goal, &self.slot) {
            (Goal::Title, _) | (Goal::Map, None) => {
                self.slot = None;
                let poster = self.poster(&self.title_puppet.clone(), gfx)?;
                let is_ready = self.theme.is_ready() && poster.is_ready();
                // Queued last, so that the title does not wait for it.
                self.map_art(gfx)?;
                is_ready.then(|| Screen::Title(Box::new(TitleScreen::new(&poster))))
            }
            (Goal::Map, Some(slot)) => {
                let (slot, art) = (slot.clone(), self.map_art(gfx)?);
                (gfx.progress() >= 1.0).then(|| Screen::Map(MapScreen::new(&content, &art, &slot)))
            }
            (Goal::Fight { id, has_entrance }, _) => {
                let fight = self.new_fight(id)?;
                let art = self.stage_art(&fight, gfx)?;
                let is_new =
                    self.slot.as_ref().is_none_or(|slot| !slot.save.records.contains_key(id));
                let teaches = fight.rules().encounter.teaches_flash_guard
                    && self.launch.bot.is_none()
                    && is_new;
                let lesson = teaches.then_some(self.lesson);
                let attempt =
                    Attempt { art, bot: self.launch.bot, lesson, has_entrance: *has_entrance };
                (gfx.progress() >= 1.0)
                    .then(|| Screen::Fight(Box::new(FightScreen::new(fight, attempt))))
            }
        };
        Ok(screen.unwrap_or(Screen::Loading(goal)))
    }

    fn new_fight(&self, id: &Id) -> Result<Fight, SetupError> {
        let fresh = || (macroquad::miniquad::date::now() * 1000.0 % SEEDS) as u64;
        let (content, seed) = (&self.launch.content, self.launch.seed.unwrap_or_else(fresh));
        let setup = match &self.slot {
            Some(slot) => slot.save.setup(content.fights.find(id)?, content, seed),
            None => Setup::new(content, id, seed),
        };
        Fight::new(content, setup?)
    }

    fn poster(&mut self, id: &Costume, gfx: &mut Gfx) -> Result<Rc<Puppet>, StartError> {
        if !self.posters.contains_key(id) {
            self.posters.insert(
                id.clone(),
                Puppet::load(gfx, &self.launch.content, id, Poster::ZOOM * 1.15)?,
            );
        }
        Ok(Rc::clone(&self.posters[id]))
    }

    fn map_art(&mut self, gfx: &mut Gfx) -> Result<Rc<MapArt>, StartError> {
        let art =
            self.map_art.take().map_or_else(|| MapArt::load(gfx, &self.launch.content), Ok)?;
        Ok(Rc::clone(self.map_art.insert(art)))
    }

    fn stage_art(&mut self, fight: &Fight, gfx: &mut Gfx) -> Result<Rc<StageArt>, StartError> {
        let (id, start) = (&fight.rules().encounter.id, fight.scene());
        let kept = self.stage_art.take().filter(|(kept, _)| kept == id).map(|(_, art)| art);
        let art = kept.map_or_else(|| StageArt::load(gfx, fight.rules(), &start), Ok)?;
        for hero in start.party() {
            self.poster(&Costume::worn_by(hero), gfx)?;
        }
        self.stage_art = Some((id.clone(), Rc::clone(&art)));
        Ok(art)
    }

    pub fn draw(&self, gfx: &mut Gfx, controls: &Controls) {
        match &self.screen {
            Screen::Loading(_) => draw_loading(gfx),
            Screen::Title(screen) => screen.draw(gfx, &self.theme, controls),
            Screen::Map(screen) => {
                self.slot.iter().for_each(|slot| screen.draw(slot, gfx, &self.theme, controls))
            }
            Screen::Fight(screen) => screen.draw(gfx, &self.theme, controls),
            Screen::Result(_, screen) => screen.draw(gfx, &self.theme, controls),
        }
    }

    pub fn status(&self) -> Status {
        let plain = |screen, summary: &str| Status {
            screen,
            summary: summary.to_owned(),
            ..Status::default()
        };
        match (&self.screen, &self.slot) {
            (Screen::Loading(_), _) | (Screen::Map(_), None) => plain("loading", "Loading."),
            (Screen::Title(screen), _) if screen.is_choosing_a_slot() => {
                plain("slots", "Choose a save slot.")
            }
            (Screen::Title(_), _) => plain("title", "Flashguard. Press Enter to play."),
            (Screen::Map(screen), Some(slot)) => plain("map", &screen.summary(slot)),
            (Screen::Fight(screen), _) => screen.status(),
            (Screen::Result(_, screen), _) => screen.status(),
        }
    }
}

/// The puppet of whoever was fighting at the end.
fn last_hero(recording: &Recording) -> Costume {
    Costume::worn_by(&recording.fight().scene().hero.fighter.combatant)
}
