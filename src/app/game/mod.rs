//! Which screen is up, and what carries over from one to the next.
//!
//! A fight that is named at launch, or played by a bot, belongs to no slot and changes no save.

mod bouts;
mod music;
mod picture;
mod preferences;
#[cfg(not(target_arch = "wasm32"))]
mod reload;
mod replays;

use std::rc::Rc;
use std::sync::Arc;

use super::cache::Cache;
use super::gfx::Gfx;
use super::hud::Lesson;
use super::input::Controls;
use super::puppet::Costume;
use super::screens::*;
use super::settings::Settings;
use super::sound::Sounds;
use super::ui::Theme;
use super::{Launch, StartError, journey};
use crate::action::{Fight, Setup};
use crate::campaign::{Gains, Slot, StoryScene, Venture};
use crate::content::Content;
use crate::platform::storage::Storage;
use crate::replay::{Recording, Run, Shelf};

/// The seconds for which a notice stays up.
const NOTICE_SECONDS: f32 = 6.0;

/// What one frame's update works with.
pub struct Frame<'a> {
    pub gfx: &'a mut Gfx,
    pub controls: &'a mut Controls,
    pub sounds: &'a mut Sounds,
    pub seconds: f32,
}

/// Why a fight or a battle is being played.
#[derive(Clone)]
enum Occasion {
    Venture(Venture),
    /// It was taken over from a replay.
    TakeOver(Rc<Run>),
    /// The fight of this run again, against its ghost.
    Race(Rc<Recording>),
}

/// How a fight begins.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Opening {
    Entrance,
    AtOnce,
    /// As practice, in this phase of the boss's.
    InPhase(usize),
}

/// Where to go, once the art is there and any scene that is due has been shown.
#[derive(Clone)]
enum Goal {
    Title,
    /// With where the player has just been.
    Map(Option<Venture>),
    Bout(Occasion, Opening),
    Practice,
    Records,
    /// To the screen that this one was opened from.
    Back,
}

impl Goal {
    fn enter(venture: Venture) -> Self {
        Self::Bout(Occasion::Venture(venture), Opening::Entrance)
    }
}

impl Occasion {
    fn venture(&self) -> Option<&Venture> {
        if let Self::Venture(venture) = self { Some(venture) } else { None }
    }

    fn retry(&self) -> Goal {
        match self.venture() {
            Some(venture) if venture.again() != *venture => Goal::enter(venture.again()),
            _ => Goal::Bout(self.clone(), Opening::AtOnce),
        }
    }

    fn home(&self) -> Goal {
        self.venture().map_or(Goal::Back, |it| Goal::Map(Some(it.again())))
    }
}

/// What the result screen can lead to.
struct Aftermath {
    run: Run,
    /// The record that stood before it.
    rival: Option<Rival>,
    retry: Goal,
    onward: Goal,
}

enum Screen {
    Title(Box<TitleScreen>),
    /// With the camp, while that is open over it.
    Map(MapScreen, Option<Box<CampScreen>>),
    Story(Box<StoryScreen>, Goal),
    Credits(CreditsScreen),
    Fight(Box<FightScreen>, Occasion),
    /// With what a win changed in the save, once it has.
    Battle(Box<BattleScreen>, Occasion, Option<Gains>),
    Result(Box<ResultScreen>, Box<Aftermath>),
    Review(Box<ReviewScreen>, Run),
    Records(Box<RecordsScreen>),
    Practice(Box<PracticeScreen>),
}

pub struct Game {
    launch: Launch,
    theme: Theme,
    cache: Cache,
    lesson: Lesson,
    /// As the practice room was last left.
    practice_options: Option<PracticeOptions>,
    slot: Option<Slot>,
    /// Read when it is first needed.
    shelf: Option<Shelf>,
    settings: Settings,
    screen: Screen,
    /// The screens that [`Goal::Back`] returns to, the nearest last.
    behind: Vec<Screen>,
    /// While it is open, the screen under it stands still.
    settings_screen: Option<SettingsScreen>,
    /// With the seconds that it has left.
    notice: Option<(String, f32)>,
    /// What is wrong with the content folder as it is now.
    broken_edit: Option<String>,
    /// The screen waits behind a loading bar for its art and sounds.
    is_loading: bool,
    pub has_quit: bool,
}

/// It shows the hero of the first fight.
fn title(content: &Arc<Content>, cache: &mut Cache, gfx: &mut Gfx) -> Result<Screen, StartError> {
    let first = content.campaign().first().map_or("".into(), |fight| fight.id.clone());
    let opener = Fight::new(content, Setup::new(content, &first, 0)?)?.scene();
    let poster = cache.poster(gfx, content, &Costume::worn_by(&opener.hero.fighter.combatant))?;
    Ok(Screen::Title(Box::new(TitleScreen::new(&poster))))
}

impl Game {
    pub fn new(mut launch: Launch, frame: &mut Frame<'_>) -> Result<Self, StartError> {
        let (replay, content, mut cache) =
            (launch.replay.take(), &launch.content, Cache::default());
        let first = || Some(Venture::Trial(launch.bot.and(content.campaign().first())?.id.clone()));
        let goal = launch.venture.clone().or_else(first).map_or(Goal::Title, Goal::enter);
        let (settings, trouble) = Settings::load(&mut Storage::Settings);
        let screen = title(content, &mut cache, frame.gfx)?;
        let theme = Theme::load(frame.gfx, content)?;
        theme.hurry_the_title(frame.gfx);
        let mut game = Self {
            theme,
            screen,
            launch,
            cache,
            lesson: Lesson::default(),
            practice_options: None,
            slot: None,
            shelf: None,
            settings,
            behind: Vec::new(),
            settings_screen: None,
            notice: trouble.map(|it| (it, NOTICE_SECONDS)),
            broken_edit: None,
            is_loading: true,
            has_quit: false,
        };
        game.start_with_settings(frame);
        game.head_for(goal, frame)?;
        replay.iter().for_each(|replay| game.open_from_outside(replay, frame));
        Ok(game)
    }

    pub fn is_loading(&self) -> bool {
        self.is_loading
    }

    /// The title does not.
    pub fn waits_for_sounds(&self) -> bool {
        !matches!(self.screen, Screen::Title(_))
    }

    fn tell(&mut self, notice: impl ToString) {
        self.notice = Some((notice.to_string(), NOTICE_SECONDS));
    }

    pub fn update(&mut self, frame: &mut Frame<'_>) -> Result<(), StartError> {
        if self.is_loading {
            self.is_loading = !self.is_ready(frame.gfx, frame.sounds);
            return Ok(());
        }
        self.notice.take_if(|(_, left)| {
            *left -= frame.seconds;
            *left < 0.0
        });
        if self.settings_screen.is_some() {
            self.update_settings(frame);
        } else if let Some(goal) = self.update_screen(frame)? {
            self.head_for(goal, frame)?;
        }
        self.take_a_file(frame);
        self.follow_play(frame.controls);
        Ok(())
    }

    fn update_screen(&mut self, frame: &mut Frame<'_>) -> Result<Option<Goal>, StartError> {
        let content = Arc::clone(&self.launch.content);
        let Frame { gfx, controls, sounds, seconds } = frame;
        let seconds = *seconds;
        Ok(match (&mut self.screen, &mut self.slot) {
            (Screen::Title(screen), _) => match screen.update(controls, sounds, seconds) {
                Some(TitleChoice::Play(slot)) => {
                    self.slot = Some(*slot);
                    Some(Goal::Map(None))
                }
                Some(TitleChoice::Practice) => Some(Goal::Practice),
                Some(TitleChoice::Records) => Some(Goal::Records),
                Some(TitleChoice::Settings) => self.open_settings(),
                None if screen.is_choosing_a_slot() => {
                    // The map is made while the player chooses.
                    self.cache.map(gfx, &content)?;
                    None
                }
                choice => {
                    self.has_quit = matches!(choice, Some(TitleChoice::Quit));
                    None
                }
            },
            (Screen::Fight(..), _) => self.update_fight(frame)?,
            (Screen::Battle(..), _) => self.update_battle(frame)?,
            (Screen::Result(..), _) => self.update_result(frame),
            (Screen::Review(..), _) => self.update_review(frame),
            (Screen::Records(_), _) => self.update_records(frame),
            (Screen::Practice(screen), _) => {
                match screen.update(controls, sounds, seconds * self.settings.pace()) {
                    Some(PracticeChoice::Stage) => {
                        screen.stage(
                            gfx,
                            &mut self.cache,
                            (&content, self.settings.assists()),
                            sounds,
                        )?;
                        self.is_loading = !self.is_ready(gfx, sounds);
                        None
                    }
                    Some(PracticeChoice::Leave) => {
                        self.practice_options = Some(screen.options().clone());
                        Some(Goal::Title)
                    }
                    None => None,
                }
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
            (Screen::Story(screen, goal), Some(slot)) => {
                if screen.update(controls, sounds, seconds) {
                    return Ok(None);
                }
                journey::change(slot, |save| save.note_shown(screen.scene.clone()));
                let chapter = &content.chapters[screen.scene.chapter()];
                if !matches!(screen.scene, StoryScene::After(_)) || chapter.credits.is_empty() {
                    return Ok(Some(goal.clone()));
                }
                (self.screen, self.is_loading) =
                    (Screen::Credits(CreditsScreen::load(gfx, &content, chapter)?), true);
                None
            }
            (Screen::Credits(screen), _) => {
                (!screen.update(controls, seconds)).then_some(Goal::Map(None))
            }
        })
    }

    /// The title waits for its own art alone.
    pub fn is_ready(&self, gfx: &Gfx, sounds: &Sounds) -> bool {
        match &self.screen {
            Screen::Title(screen) => self.theme.can_draw_the_title() && screen.is_ready(),
            _ => gfx.progress() >= 1.0 && sounds.is_ready(),
        }
    }

    /// Puts `screen` up, with the present one behind it.
    fn open_over(&mut self, screen: Screen, frame: &Frame<'_>) {
        self.behind.push(std::mem::replace(&mut self.screen, screen));
        self.is_loading = !self.is_ready(frame.gfx, frame.sounds);
    }

    /// Makes the screen for `goal`, or for a scene on the way, and asks for its art.
    fn head_for(&mut self, goal: Goal, frame: &mut Frame<'_>) -> Result<(), StartError> {
        let (content, save) =
            (Arc::clone(&self.launch.content), self.slot.as_ref().map(|slot| &slot.save));
        let scene = save.and_then(|save| match &goal {
            Goal::Map(_) => save.scene_after(&content),
            Goal::Bout(Occasion::Venture(venture), _) => save.scene_before(venture, &content),
            _ => None,
        });
        let keeps_the_way_back =
            matches!(goal, Goal::Back | Goal::Bout(Occasion::TakeOver(_) | Occasion::Race(_), _));
        self.behind.retain(|_| keeps_the_way_back);
        self.screen = match (goal, save, scene) {
            (goal, _, Some(scene)) => {
                Screen::Story(Box::new(StoryScreen::load(frame.gfx, &content, scene)?), goal)
            }
            (Goal::Map(was), Some(save), _) => Screen::Map(
                MapScreen::new(&content, &self.cache.map(frame.gfx, &content)?, save, was.as_ref()),
                None,
            ),
            (Goal::Bout(occasion, opening), ..) => self.new_bout(occasion, opening, frame)?,
            (Goal::Practice, ..) => Screen::Practice(Box::new(PracticeScreen::load(
                frame.gfx,
                &mut self.cache,
                &content,
                self.practice_options.clone(),
                frame.sounds,
            )?)),
            (Goal::Records, ..) => self.new_records(),
            (Goal::Back, ..) if let Some(mut screen) = self.behind.pop() => {
                if let Screen::Records(screen) = &mut screen {
                    screen.refresh(self.shelf());
                }
                screen
            }
            (Goal::Title | Goal::Map(_) | Goal::Back, ..) => {
                self.slot = None;
                title(&content, &mut self.cache, frame.gfx)?
            }
        };
        self.is_loading = !self.is_ready(frame.gfx, frame.sounds);
        Ok(())
    }
}
