//! Which screen is up, and what carries over from one to the next.
//!
//! A fight that is named at launch, or played by a bot, belongs to no slot and changes no save.

mod bouts;
mod music;

use std::sync::Arc;

use super::cache::Cache;
use super::gfx::Gfx;
use super::hud::Lesson;
use super::input::Controls;
use super::puppet::Costume;
use super::screens::*;
use super::sound::Sounds;
use super::ui::Theme;
use super::{Launch, StartError, journey};
use crate::action::{Fight, Setup};
use crate::campaign::{Gains, Slot, StoryScene, Venture};
use crate::platform::status::Status;

/// Where to go, once the art is there and any scene that is due has been shown.
#[derive(Clone)]
enum Goal {
    Title,
    /// With where the player has just been.
    Map(Option<Venture>),
    Fight {
        venture: Venture,
        has_entrance: bool,
    },
}

impl Goal {
    fn enter(venture: Venture) -> Self {
        Self::Fight { venture, has_entrance: true }
    }

    fn retry(venture: &Venture) -> Self {
        Self::Fight { venture: venture.again(), has_entrance: venture.again() != *venture }
    }
}

enum Screen {
    Title(Box<TitleScreen>),
    /// With the camp, while that is open over it.
    Map(MapScreen, Option<Box<CampScreen>>),
    Story(Box<StoryScreen>, Goal),
    Credits(CreditsScreen),
    Fight(Box<FightScreen>, Venture),
    /// With what a win changed in the save, once it has.
    Battle(Box<BattleScreen>, Option<Gains>),
    /// With what Retry and Continue lead to.
    Result(Box<ResultScreen>, Goal, Goal),
}

pub struct Game {
    launch: Launch,
    theme: Theme,
    title_hero: Costume,
    cache: Cache,
    lesson: Lesson,
    slot: Option<Slot>,
    screen: Screen,
    /// The screen waits behind a loading bar for its art.
    is_loading: bool,
    pub has_quit: bool,
}

impl Game {
    pub fn new(launch: Launch, gfx: &mut Gfx) -> Result<Self, StartError> {
        let (content, mut cache) = (&launch.content, Cache::default());
        let first = content.campaign().first().map_or("".into(), |fight| fight.id.clone());
        let opener = Fight::new(content, Setup::new(content, &first, 0)?)?.scene();
        let (theme, title_hero) =
            (Theme::load(gfx, content)?, Costume::worn_by(&opener.hero.fighter.combatant));
        let screen =
            Screen::Title(Box::new(TitleScreen::new(&cache.poster(gfx, content, &title_hero)?)));
        let goal = launch.fight.clone().or(launch.bot.map(|_| first)).map_or(Goal::Title, |id| {
            Goal::enter(if content.battles.get(&id).is_some() {
                Venture::Battle(id)
            } else {
                Venture::Trial(id)
            })
        });
        let lesson = Lesson::default();
        let mut game = Self {
            launch,
            theme,
            title_hero,
            cache,
            lesson,
            slot: None,
            screen,
            is_loading: true,
            has_quit: false,
        };
        game.head_for(goal, gfx)?;
        Ok(game)
    }

    pub fn is_loading(&self) -> bool {
        self.is_loading
    }

    pub fn update(
        &mut self,
        gfx: &mut Gfx,
        controls: &mut Controls,
        sounds: &mut Sounds,
        seconds: f32,
    ) -> Result<(), StartError> {
        if self.is_loading {
            self.is_loading = !self.has_art(gfx);
            return Ok(());
        }
        let content = Arc::clone(&self.launch.content);
        let goal = match (&mut self.screen, &mut self.slot) {
            (Screen::Title(screen), _) => screen.update(controls, sounds, seconds).map(|choice| {
                match choice {
                    TitleChoice::Play(slot) => self.slot = Some(*slot),
                    TitleChoice::Quit => self.has_quit = true,
                }
                Goal::Map(None)
            }),
            (Screen::Fight(..), _) => self.update_fight(gfx, controls, sounds, seconds)?,
            (Screen::Battle(..), _) => self.update_battle(gfx, controls, sounds, seconds)?,
            (Screen::Result(screen, retry, onward), _) => {
                screen.update(controls, sounds, seconds).map(|choice| match choice {
                    ResultChoice::Retry => retry.clone(),
                    ResultChoice::Continue => onward.clone(),
                })
            }
            (_, None) => Some(Goal::Title),
            (Screen::Map(screen, camp @ None), Some(slot)) => {
                match screen.update(slot, controls, sounds, seconds) {
                    None => None,
                    Some(MapChoice::Go(venture)) => Some(Goal::enter(venture)),
                    Some(MapChoice::Title) => Some(Goal::Title),
                    Some(MapChoice::Camp) => {
                        *camp = Some(Box::new(CampScreen::new(
                            &content,
                            &self.cache.map(gfx, &content)?,
                            &slot.save,
                        )));
                        None
                    }
                }
            }
            (Screen::Map(_, camp), Some(slot)) => {
                camp.take_if(|camp| !camp.update(slot, controls, sounds, seconds));
                camp.iter_mut().try_for_each(|camp| camp.load_model(gfx))?;
                None
            }
            (Screen::Story(screen, goal), Some(slot)) => match screen
                .update(controls, sounds, seconds)
            {
                true => None,
                false => {
                    journey::change(slot, |save| save.note_shown(screen.scene.clone()));
                    let chapter = &content.chapters[screen.scene.chapter()];
                    if matches!(screen.scene, StoryScene::After(_)) && !chapter.credits.is_empty() {
                        (self.screen, self.is_loading) =
                            (Screen::Credits(CreditsScreen::load(gfx, &content, chapter)?), true);
                        return Ok(());
                    }
                    Some(goal.clone())
                }
            },
            (Screen::Credits(screen), _) => {
                (!screen.update(controls, seconds)).then_some(Goal::Map(None))
            }
        };
        goal.map_or(Ok(()), |goal| self.head_for(goal, gfx))
    }

    /// The title does not wait for the map's art, which is queued behind its own.
    fn has_art(&self, gfx: &Gfx) -> bool {
        match &self.screen {
            Screen::Title(screen) => self.theme.is_ready() && screen.is_ready(),
            _ => gfx.progress() >= 1.0,
        }
    }

    /// Makes the screen for `goal`, or for a scene on the way, and asks for its art.
    fn head_for(&mut self, goal: Goal, gfx: &mut Gfx) -> Result<(), StartError> {
        let (content, save) =
            (Arc::clone(&self.launch.content), self.slot.as_ref().map(|slot| &slot.save));
        let scene = save.and_then(|save| match &goal {
            Goal::Title => None,
            Goal::Map(_) => save.scene_after(&content),
            Goal::Fight { venture, .. } => save.scene_before(venture, &content),
        });
        self.screen = match (goal, save, scene) {
            (goal, _, Some(scene)) => {
                Screen::Story(Box::new(StoryScreen::load(gfx, &content, scene)?), goal)
            }
            (Goal::Map(was), Some(save), _) => Screen::Map(
                MapScreen::new(&content, &self.cache.map(gfx, &content)?, save, was.as_ref()),
                None,
            ),
            (Goal::Fight { venture: Venture::Battle(id), .. }, ..) => {
                Screen::Battle(Box::new(self.new_battle(&id, gfx)?), None)
            }
            (Goal::Fight { venture, has_entrance }, ..) => {
                Screen::Fight(Box::new(self.new_fight(&venture, has_entrance, gfx)?), venture)
            }
            (Goal::Title | Goal::Map(_), ..) => {
                self.slot = None;
                let screen =
                    TitleScreen::new(&self.cache.poster(gfx, &content, &self.title_hero)?);
                self.cache.map(gfx, &content)?;
                Screen::Title(Box::new(screen))
            }
        };
        self.is_loading = !self.has_art(gfx);
        Ok(())
    }

    pub fn draw(&self, gfx: &mut Gfx, controls: &Controls) {
        let theme = &self.theme;
        match (&self.screen, &self.slot) {
            _ if self.is_loading => draw_loading(gfx),
            (Screen::Title(screen), _) => screen.draw(gfx, theme, controls),
            (Screen::Map(screen, None), Some(slot)) => screen.draw(slot, gfx, theme, controls),
            (Screen::Map(_, Some(screen)), Some(slot)) => screen.draw(slot, gfx, theme, controls),
            (Screen::Map(..), None) => {}
            (Screen::Story(screen, _), _) => screen.draw(gfx, theme, controls),
            (Screen::Credits(screen), _) => screen.draw(gfx, theme, controls),
            (Screen::Fight(screen, _), _) => screen.draw(gfx, theme, controls),
            (Screen::Battle(screen, _), _) => screen.draw(gfx, theme, controls),
            (Screen::Result(screen, ..), _) => screen.draw(gfx, theme, controls),
        }
    }

    pub fn status(&self) -> Status {
        let plain = |screen, summary: &str| Status {
            screen,
            summary: summary.to_owned(),
            ..Status::default()
        };
        match &self.screen {
            _ if self.is_loading => plain("loading", "Loading."),
            Screen::Title(screen) if screen.is_choosing_a_slot() => {
                plain("slots", "Choose a save slot.")
            }
            Screen::Title(_) => plain("title", "Flashguard. Press Enter to play."),
            Screen::Map(screen, None) => plain(
                "map",
                &self.slot.as_ref().map_or(String::new(), |slot| screen.summary(&slot.save)),
            ),
            Screen::Map(_, Some(screen)) => plain("camp", &screen.summary()),
            Screen::Story(screen, _) => plain("story", &screen.summary()),
            Screen::Credits(_) => plain("credits", "The credits."),
            Screen::Fight(screen, _) => screen.status(),
            Screen::Battle(screen, _) => screen.status(),
            Screen::Result(screen, ..) => screen.status(),
        }
    }
}
