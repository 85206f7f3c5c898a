//! One attempt at a fight: the boss's entrance, the fight itself, pausing, and the verdict.

mod picture;

use std::collections::BTreeSet;
use std::rc::Rc;

use super::combatant::CombatantScreen;
use super::pause::{PauseChoice, PauseScreen};
use super::ringside::rumble;
use crate::action::{Fight, Happening, Scene};
use crate::app::hud::{Hud, Lesson, banner};
use crate::app::input::{Action, Controls, Pacer};
use crate::app::sound::Sounds;
use crate::app::stage::{Act, Ghost, Stage, StageArt};
use crate::app::ui::click;
use crate::app::ui::palette::{AMBER, CYAN, RED, Ramp};
use crate::base::{TICKS_PER_SECOND, Ticks};
use crate::bots::{Bot, BotName};
use crate::campaign::Gains;
use crate::combat::Victory;
use crate::content::Id;
use crate::platform::status::Status;
use crate::replay::Recording;

const TICKS: f32 = TICKS_PER_SECOND as f32;
/// In ticks: how long a defeat takes to sink in, and a verdict stays.
const DEFEAT_DELAY: f32 = 50.0;
const VERDICT_TICKS: f32 = 120.0;
/// Three beats before the player takes over.
const COUNT_IN: Ticks = 3 * COUNT_BEAT;
const COUNT_BEAT: Ticks = 45;
/// The keys that were fighting a moment ago must not skip the ending.
const SKIP_FROM: f32 = 45.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FightChoice {
    Retry,
    Leave,
    Result,
    Settings,
}

/// What an attempt takes besides the fight.
pub struct Attempt {
    pub art: Rc<StageArt>,
    pub bot: Option<BotName>,
    pub lesson: Option<Lesson>,
    /// In a campaign: the monsters whose combatant screen is open.
    pub beaten: Option<BTreeSet<Id>>,
    /// A retry goes straight in.
    pub has_entrance: bool,
    pub ghost: Option<Ghost>,
}

/// Each holds the ticks since it began, but for the count, which holds those that are left.
#[derive(Clone, Copy)]
enum Beat {
    Entrance(f32),
    CountIn(Ticks),
    Fighting,
    Ending(f32),
}

pub struct FightScreen {
    recording: Recording,
    /// The last moments of what was taken over, which are played during the count.
    run_up: Fight,
    bot: Option<Bot>,
    art: Rc<StageArt>,
    stage: Stage,
    hud: Hud,
    lesson: Option<Lesson>,
    beaten: Option<BTreeSet<Id>>,
    /// What the outcome changed in the save, once it has.
    gains: Option<Gains>,
    pacer: Pacer,
    beat: Beat,
    pause: Option<PauseScreen>,
    /// Over the pause menu, if that is open too.
    combatants: Option<CombatantScreen>,
    /// With its age in seconds.
    shout: Option<(String, Ramp, f32)>,
}

impl FightScreen {
    /// A `recording` that is already under way is counted in to.
    pub fn new(recording: Recording, attempt: Attempt) -> Self {
        let fight = recording.seek(recording.fight().ticks().saturating_sub(COUNT_IN));
        let scene = fight.scene();
        let entrance = attempt.art.puppet(&scene.boss.fighter.combatant).clip_length("entrance");
        let hud = Hud::new(&scene, &fight.rules().encounter.goals);
        let mut stage = Stage::new(&attempt.art, scene);
        stage.ghost = attempt.ghost;
        Self {
            bot: attempt.bot.map(|name| Bot::new(name, &fight)),
            hud,
            stage,
            art: attempt.art,
            lesson: attempt.lesson.map(Lesson::resumed),
            beaten: attempt.beaten,
            gains: None,
            pacer: Pacer::default(),
            beat: match recording.is_taken_over() {
                true => Beat::CountIn(COUNT_IN),
                false => Beat::Entrance(if attempt.has_entrance { 0.0 } else { entrance }),
            },
            run_up: fight,
            recording,
            pause: None,
            combatants: None,
            shout: None,
        }
    }

    pub fn recording(&self) -> &Recording {
        &self.recording
    }

    pub fn scene(&self) -> &Scene {
        self.stage.scene()
    }

    /// Hands a victory to `collect`, the first time that there is one.
    pub fn collect_once(&mut self, collect: impl FnOnce(&Victory) -> Gains) {
        if self.gains.is_none() {
            self.gains = self.recording.fight().victory().map(|victory| collect(&victory));
        }
    }

    pub fn gains(&self) -> Option<&Gains> {
        self.gains.as_ref()
    }

    /// Whether the hero is in the player's hands, or about to be.
    pub fn is_in_play(&self) -> bool {
        self.bot.is_none()
            && self.pause.is_none()
            && self.combatants.is_none()
            && matches!(self.beat, Beat::Fighting | Beat::CountIn(_))
    }

    pub fn lesson(&self) -> Option<Lesson> {
        self.lesson
    }

    /// `speed` is the share of its usual pace that the fight runs at.
    pub fn update(
        &mut self,
        controls: &mut Controls,
        sounds: &mut Sounds,
        (seconds, speed): (f32, f32),
    ) -> Option<FightChoice> {
        if let Some(screen) = &mut self.combatants {
            if !screen.update(controls, sounds, seconds) {
                self.combatants = None;
                controls.enter_fight();
            }
            return None;
        }
        if let Some(pause) = &mut self.pause {
            match pause.update(controls, sounds, seconds)? {
                PauseChoice::Retry => return Some(FightChoice::Retry),
                PauseChoice::Leave => return Some(FightChoice::Leave),
                PauseChoice::Settings => return Some(FightChoice::Settings),
                PauseChoice::Inspect => self.inspect(0),
                PauseChoice::Resume => self.pause = None,
            }
            controls.enter_fight();
            return None;
        }
        if let Some(page) = self.asked_to_inspect(controls) {
            sounds.play("menu-confirm");
            self.inspect(page);
            return None;
        }
        let skips = controls.pressed(Action::Confirm) || click(controls).is_some();
        match self.beat {
            _ if controls.pressed(Action::Retry) => return Some(FightChoice::Retry),
            Beat::Ending(age)
                if age > self.verdict_from() + VERDICT_TICKS || (skips && age > SKIP_FROM) =>
            {
                return Some(FightChoice::Result);
            }
            Beat::Ending(_) => {}
            _ if controls.pressed(Action::Pause)
                || (controls.interrupted() && self.bot.is_none()) =>
            {
                sounds.play("menu-confirm");
                self.pause = Some(PauseScreen::new());
                return None;
            }
            Beat::Entrance(age) if skips || age >= self.boss_clip_length("entrance") => {
                self.begin(controls, sounds);
            }
            Beat::Entrance(_) | Beat::CountIn(_) | Beat::Fighting => {}
        }
        let seconds = seconds * speed;
        for _ in 0..self.pacer.advance(seconds) {
            self.tick(controls, sounds);
        }
        self.stage.animate(seconds * TICKS, self.pacer.blend(), sounds);
        let wants_hud = match self.beat {
            Beat::Entrance(_) => false,
            Beat::CountIn(_) | Beat::Fighting => true,
            Beat::Ending(age) => age < self.verdict_from(),
        };
        self.hud.update(self.stage.scene(), wants_hud, seconds);
        self.shout.take_if(|(.., age)| {
            *age += seconds;
            *age > banner::SHOUT_SECONDS
        });
        None
    }

    fn begin(&mut self, controls: &mut Controls, sounds: &mut Sounds) {
        (self.beat, self.shout) = (Beat::Fighting, Some(("FIGHT!".to_owned(), AMBER, 0.0)));
        sounds.play("fight");
        controls.enter_fight();
    }

    fn count_in(&mut self, left: Ticks, controls: &mut Controls, sounds: &mut Sounds) {
        if left.is_multiple_of(COUNT_BEAT) {
            self.shout = Some(((left / COUNT_BEAT).to_string(), CYAN, 0.0));
            sounds.play("menu-confirm");
        }
        let steps = left <= self.recording.fight().ticks();
        if steps {
            self.run_up.step(self.recording.input(self.run_up.ticks()));
        }
        self.stage.tick(
            self.run_up.scene(),
            if steps { self.run_up.events() } else { &[] },
            Act::Fight,
            sounds,
        );
        self.beat = Beat::CountIn(left - 1);
        if left == 1 {
            self.begin(controls, sounds);
        }
    }

    fn asked_to_inspect(&self, controls: &Controls) -> Option<usize> {
        // A thumb that misses its button must not open anything.
        let pointed = click(controls)
            .filter(|_| !controls.is_touch())
            .and_then(|at| Hud::fighter_at(at).or(self.stage.fighter_at(at)));
        pointed
            .or(controls.pressed(Action::Inspect).then_some(0))
            .filter(|_| !matches!(self.beat, Beat::Ending(_)))
    }

    fn inspect(&mut self, page: usize) {
        self.combatants = Some(CombatantScreen::in_fight(
            self.stage.scene(),
            &self.art,
            page,
            self.beaten.as_ref(),
        ));
    }

    fn boss_clip_length(&self, clip: &str) -> f32 {
        self.art.puppet(&self.stage.scene().boss.fighter.combatant).clip_length(clip)
    }

    fn has_won(&self) -> bool {
        self.stage.scene().won == Some(true)
    }

    /// The ticks from the last blow to the ribbon.
    fn verdict_from(&self) -> f32 {
        if self.has_won() { self.boss_clip_length("death") } else { DEFEAT_DELAY }
    }

    fn tick(&mut self, controls: &mut Controls, sounds: &mut Sounds) {
        let (input, verdict_from) = (controls.next_tick(), self.verdict_from());
        let mut act = Act::Fight;
        match &mut self.beat {
            Beat::Entrance(age) => {
                *age += 1.0;
                return self.stage.tick(self.recording.fight().scene(), &[], Act::Entrance, sounds);
            }
            &mut Beat::CountIn(left) => return self.count_in(left, controls, sounds),
            Beat::Fighting => {}
            Beat::Ending(age) => {
                let won = self.stage.scene().won == Some(true);
                *age += 1.0;
                if *age == verdict_from {
                    sounds.play(if won { "victory" } else { "defeat" });
                }
                if won && *age >= verdict_from {
                    act = Act::Triumph;
                }
            }
        }
        let played = self.bot.as_mut().map(|bot| bot.play(self.recording.fight().scene()));
        self.recording.step(played.unwrap_or(input));

        let fight = self.recording.fight();
        self.stage.tick(fight.scene(), fight.events(), act, sounds);
        self.hud.note(fight.events());
        if self.bot.is_none() {
            controls.rumble(rumble(fight.events()));
        }
        self.stage.ghost.iter_mut().for_each(Ghost::tick);
        if let Some(lesson) = &mut self.lesson {
            lesson.tick(self.stage.scene(), fight.events());
        }
        for event in fight.events() {
            if let Happening::PhaseBegan(serial, phase) = event.what
                && serial == self.stage.scene().boss.fighter.serial
            {
                self.shout = Some((format!("PHASE {}", phase + 1), RED, 0.0));
            }
        }
        if fight.is_over() && matches!(self.beat, Beat::Fighting) {
            self.beat = Beat::Ending(0.0);
        }
    }

    pub fn status(&self) -> Status {
        let scene = self.stage.scene();
        let (screen, summary) = match (&self.combatants, &self.pause) {
            (Some(screen), _) => ("combatant", screen.summary()),
            (None, Some(_)) => ("pause", "Paused.".to_owned()),
            (None, None) => (
                "fight",
                match (&scene.boss.fighter.combatant.unit.name, scene.boss.phase) {
                    (name, 0) => format!("Fighting {name}."),
                    (name, phase) => format!("Fighting {name}, phase {}.", phase + 1),
                },
            ),
        };
        Status {
            screen,
            tick: scene.tally.ticks,
            hits: scene.tally.tiers.total(),
            summary,
            notice: None,
        }
    }
}
