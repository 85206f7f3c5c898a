//! Which screen is up, and what carries over from one to the next.
//!
//! A fight that is named at launch, or played by a bot, belongs to no slot and changes no save.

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
use crate::campaign::{Save, Slot, StoryScene, Venture};
use crate::platform::status::Status;
use crate::replay::Summary;

/// A fresh seed is short enough to read off the result screen and type in again.
const SEEDS: f64 = 1e6;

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
        let goal = launch
            .fight
            .clone()
            .or(launch.bot.map(|_| first))
            .map_or(Goal::Title, |id| Goal::enter(Venture::Trial(id)));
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

    fn update_fight(
        &mut self,
        gfx: &mut Gfx,
        controls: &mut Controls,
        sounds: &mut Sounds,
        seconds: f32,
    ) -> Result<Option<Goal>, StartError> {
        let (Screen::Fight(screen, venture), content) = (&mut self.screen, &self.launch.content)
        else {
            return Ok(None);
        };
        let choice = screen.update(controls, sounds, seconds);
        if screen.recording().fight().rules().encounter.drill.is_none() {
            self.lesson = screen.lesson().unwrap_or(self.lesson);
        }
        // A win is saved as it happens, whatever is pressed or closed afterward.
        if let Some(slot) = &mut self.slot {
            screen.collect_once(|victory| {
                journey::change(slot, |save| save.collect(venture, victory, content))
            });
        }
        let Some(choice) = choice else { return Ok(None) };
        let (fight, home) = (screen.recording().fight(), Goal::Map(Some(venture.again())));
        let onward = fight
            .victory()
            .and_then(|victory| venture.next(&victory, content))
            .map_or(home.clone(), Goal::enter);
        Ok(match choice {
            FightChoice::Retry => Some(Goal::retry(venture)),
            FightChoice::Leave => Some(home),
            FightChoice::Result if matches!(venture, Venture::Lesson(_)) => Some(onward),
            FightChoice::Result => {
                let Some(summary) = Summary::of_fight(screen.recording()) else {
                    return Ok(Some(onward));
                };
                let poster = self.cache.poster(
                    gfx,
                    content,
                    &Costume::worn_by(&fight.scene().hero.fighter.combatant),
                )?;
                let trouble = self.slot.as_ref().and_then(|slot| slot.trouble.clone());
                let result = ResultScreen::new(summary, &poster, screen.gains(), trouble);
                self.screen = Screen::Result(Box::new(result), Goal::retry(venture), onward);
                None
            }
        })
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

    fn new_fight(
        &mut self,
        venture: &Venture,
        has_entrance: bool,
        gfx: &mut Gfx,
    ) -> Result<FightScreen, StartError> {
        let fresh = || (macroquad::miniquad::date::now() * 1000.0 % SEEDS) as u64;
        let Launch { content, seed, bot, .. } = &self.launch;
        let (blank, kept) = (Save::default(), self.slot.as_ref().map(|slot| &slot.save));
        let save = kept.unwrap_or(&blank);
        let fight = Fight::new(content, save.setup(venture, content, seed.unwrap_or_else(fresh))?)?;
        let encounter = &fight.rules().encounter;
        let teaches = encounter.teaches_flash_guard
            && bot.is_none()
            && !save.has_won(&encounter.id)
            && !save.is_tutored;
        let attempt = Attempt {
            art: self.cache.stage(gfx, &fight)?,
            bot: bot.filter(|_| kept.is_none()),
            lesson: encounter.drill.map(Lesson::of_drill).or(teaches.then_some(self.lesson)),
            beaten: kept.map(|save| save.beaten.clone()),
            has_entrance,
        };
        Ok(FightScreen::new(fight, attempt))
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
            Screen::Result(screen, ..) => screen.status(),
        }
    }
}
