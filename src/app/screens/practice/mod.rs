//! The practice room: an exercise that never ends, with a timing meter and a demonstration on call.

mod board;

use std::rc::Rc;
use std::sync::Arc;

use macroquad::prelude::{Rect, vec2};

use super::ringside::{Ringside, rumble};
use crate::action::{Assists, Fight, Happening, Input, Role, Scene, Setup};
use crate::app::StartError;
use crate::app::cache::Cache;
use crate::app::gfx::Gfx;
use crate::app::hud::{Hud, Meter, inputs};
use crate::app::input::{Action, Controls, Pacer};
use crate::app::sound::Sounds;
use crate::app::stage::StageArt;
use crate::app::ui::palette::CYAN;
use crate::app::ui::{Art, Theme, Toolbar};
use crate::base::{TICKS_PER_SECOND, Ticks};
use crate::bots::{Plan, proof};
use crate::campaign::{Attack, Exercise};
use crate::content::Content;
use crate::platform::status::Status;
use board::{Board, Row};

/// The ticks that a demonstration holds still before it starts, and goes on once it is safe.
const POISE: Ticks = 45;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Tool {
    Menu,
    Reset,
    ShowMe,
    Step,
}

const TOOLS: Toolbar<Tool, 4> = Toolbar {
    first: Rect { x: 562.0, y: 96.0, w: 74.0, h: 18.0 },
    step: vec2(0.0, 18.0),
    tools: [
        (Tool::Menu, "Menu", Action::Pause),
        (Tool::Reset, "Reset", Action::Retry),
        (Tool::ShowMe, "Show me", Action::Tag),
        (Tool::Step, "One frame", Action::Inspect),
    ],
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PracticeChoice {
    /// It needs [`PracticeScreen::stage`] to be called.
    Stage,
    Leave,
}

/// "Show me": a clean answer, from the search that the fairness proof uses.
struct Demonstration {
    /// With none, the search found no answer, and the hero stands still.
    plan: Option<Plan>,
    attack: String,
    /// What is left of the stillness before it, and of the time after it.
    poise: (Ticks, Ticks),
}

pub struct PracticeScreen {
    content: Arc<Content>,
    board: Board,
    is_choosing: bool,
    /// What is on the stage, which the board may have moved on from.
    staged: Exercise,
    art: Rc<StageArt>,
    fight: Fight,
    side: Ringside,
    pacer: Pacer,
    meter: Meter,
    /// The latest that was begun, for "show me" in a whole phase.
    last_attack: Option<Attack>,
    wants_showing: bool,
    demonstration: Option<Demonstration>,
    input: Input,
}

impl PracticeScreen {
    /// It opens on its menu.
    pub fn load(
        gfx: &mut Gfx,
        cache: &mut Cache,
        content: &Arc<Content>,
        exercise: Exercise,
        sounds: &mut Sounds,
    ) -> Result<Self, StartError> {
        let fight = Fight::new(content, exercise.setup(content, 0)?)?;
        let art = cache.stage(gfx, &fight)?;
        sounds.keep_only(&art.sounds);
        Ok(Self {
            content: Arc::clone(content),
            board: Board::new(exercise.clone()),
            is_choosing: true,
            staged: exercise,
            side: Ringside::new(&art, &fight, sounds),
            art,
            fight,
            pacer: Pacer::default(),
            meter: Meter::default(),
            last_attack: None,
            wants_showing: false,
            demonstration: None,
            input: Input::NONE,
        })
    }

    /// Starts afresh what the board has chosen, on this `content`. It may ask for art.
    pub fn stage(
        &mut self,
        gfx: &mut Gfx,
        cache: &mut Cache,
        (content, assists): (&Arc<Content>, Assists),
        sounds: &mut Sounds,
    ) -> Result<(), StartError> {
        self.board.exercise.mend(content);
        let (exercise, seed) = (self.board.exercise.clone(), self.fight.rules().setup.seed + 1);
        let last = self.last_attack.take().filter(|it| exercise.attacks(content).contains(it));
        let shown =
            exercise.attack.clone().or(last).or(exercise.attacks(content).into_iter().next());
        let shown = shown.filter(|_| std::mem::take(&mut self.wants_showing));
        let setup: Setup = shown
            .as_ref()
            .map_or(exercise.setup(content, seed), |it| exercise.demonstration(it, content))?;
        self.fight = Fight::new(content, Setup { seed, assists, ..setup })?;
        self.demonstration = shown.as_ref().map(|it| Demonstration {
            plan: proof::demonstrate(&self.fight),
            attack: content.skills[&it.skill].name.clone(),
            poise: (POISE, POISE),
        });
        let art = cache.stage(gfx, &self.fight)?;
        if !Rc::ptr_eq(&std::mem::replace(&mut self.art, art), &self.art) {
            sounds.keep_only(&self.art.sounds);
        }
        (self.side, self.meter) = (Ringside::new(&self.art, &self.fight, sounds), Meter::default());
        (self.content, self.staged, self.last_attack, self.wants_showing) =
            (Arc::clone(content), exercise, shown, false);
        Ok(())
    }

    pub fn scene(&self) -> &Scene {
        self.side.stage.scene()
    }

    pub fn exercise(&self) -> &Exercise {
        &self.staged
    }

    /// Whether the hero is in the player's hands.
    pub fn is_in_play(&self) -> bool {
        !self.is_choosing && self.demonstration.is_none()
    }

    pub fn update(
        &mut self,
        controls: &mut Controls,
        sounds: &mut Sounds,
        seconds: f32,
    ) -> Option<PracticeChoice> {
        if self.is_choosing {
            let row = self.board.update(&self.content, controls, sounds)?;
            (self.is_choosing, self.wants_showing) = (false, row == Row::ShowMe);
            controls.enter_fight();
            let is_new =
                self.wants_showing || self.board.exercise != self.staged || self.fight.ticks() == 0;
            return if row == Row::Leave {
                Some(PracticeChoice::Leave)
            } else {
                is_new.then_some(PracticeChoice::Stage)
            };
        }
        let tool = TOOLS.picked(controls, |it| {
            if it == Action::Inspect { controls.repeated(it) } else { controls.pressed(it) }
        });
        match tool.or(controls.interrupted().then_some(Tool::Menu)) {
            Some(Tool::Menu) => self.is_choosing = true,
            Some(tool @ (Tool::Reset | Tool::ShowMe)) => {
                self.wants_showing = tool == Tool::ShowMe;
                return Some(PracticeChoice::Stage);
            }
            Some(Tool::Step) => {
                self.board.is_stepping = true;
                self.tick(controls, sounds);
                self.side.animate(1.0, 1.0, sounds);
            }
            None if self.board.is_stepping => {}
            None => {
                (0..self.pacer.advance(seconds)).for_each(|_| self.tick(controls, sounds));
                self.side.animate(seconds * TICKS_PER_SECOND as f32, self.pacer.blend(), sounds);
            }
        }
        let is_shown = self.demonstration.as_ref().is_some_and(|it| it.poise.1 == 0);
        (is_shown || self.fight.is_over()).then_some(PracticeChoice::Stage)
    }

    fn tick(&mut self, controls: &mut Controls, sounds: &mut Sounds) {
        self.input = controls.next_tick();
        if let Some(Demonstration { plan, poise: (before, after), .. }) = &mut self.demonstration {
            self.input = plan.as_ref().map_or(Input::NONE, |it| it.input(self.fight.ticks()));
            if *before > 0 {
                *before -= 1;
                return self.side.tick(&self.fight, sounds);
            }
            *after = after.saturating_sub(self.fight.is_quiet().into());
        }
        self.fight.step(self.input);
        self.side.tick(&self.fight, sounds);
        controls.rumble(rumble(self.fight.events()));
        let rules = self.fight.rules();
        let window = rules.tuning.guard.window + rules.setup.assists.wider_flash_guard;
        self.meter.tick((self.input, window), self.side.stage.scene(), self.fight.events());
        for event in self.fight.events() {
            if let Happening::MoveBegan(skill, Role::FoeAttack) = &event.what {
                let begun =
                    self.staged.attacks(&self.content).into_iter().find(|it| it.skill == skill.id);
                self.last_attack = begun.or(self.last_attack.take());
            }
        }
    }

    fn caption(&self) -> Option<String> {
        self.demonstration.as_ref().map(|it| match it.plan {
            Some(_) => format!("A clean answer to {}", it.attack),
            None => format!("No clean answer to {} was found", it.attack),
        })
    }

    pub fn draw(&self, gfx: &mut Gfx, theme: &Theme, controls: &Controls) {
        self.side.draw(gfx, theme, controls, self.board.shows_hitboxes);
        if self.is_choosing {
            return self.board.draw(&self.content, gfx, theme, controls);
        }
        let badge = if self.board.is_stepping {
            format!("FRAME {}", self.fight.ticks())
        } else {
            "PRACTICE".to_owned()
        };
        Hud::draw_badge(gfx, theme, &badge, CYAN.base);
        self.meter.draw(gfx, theme, vec2(6.0, 78.0));
        TOOLS.draw(gfx, theme, controls, |tool| {
            (tool == Tool::Step && self.board.is_stepping)
                || (tool == Tool::ShowMe && self.demonstration.is_some())
        });
        if let Some(caption) = self.caption() {
            theme.plate(gfx, Art::PlateSkill, vec2(372.0, 72.0), 230.0);
            gfx.text(&caption, vec2(372.0, 72.0), &theme.label(7.0, 206.0).centred());
            inputs::draw(gfx, self.input, vec2(372.0, 94.0));
        }
    }

    pub fn status(&self) -> Status {
        let tally = self.scene().tally;
        let (screen, summary) = match self.is_choosing {
            true => ("practice-menu", self.board.summary(&self.content)),
            false => ("practice", self.caption().unwrap_or_else(|| self.meter.words()) + "."),
        };
        Status { screen, tick: tally.ticks, hits: tally.tiers.total(), summary, notice: None }
    }
}
