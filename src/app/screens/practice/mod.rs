//! The practice room: an exercise that never ends, with a timing meter and a demonstration on call.

mod board;
mod room;

use std::rc::Rc;
use std::sync::Arc;

use macroquad::prelude::{Rect, vec2};

use super::ringside::{Ringside, rumble};
use crate::action::{Assists, Scene};
use crate::app::StartError;
use crate::app::cache::Cache;
use crate::app::gfx::Gfx;
use crate::app::hud::{Hud, Meter, inputs};
use crate::app::input::{Action, Controls, Pacer};
use crate::app::sound::Sounds;
use crate::app::stage::StageArt;
use crate::app::ui::palette::CYAN;
use crate::app::ui::{Art, Theme, Toolbar};
use crate::base::TICKS_PER_SECOND;
use crate::campaign::Exercise;
use crate::content::Content;
use crate::platform::status::Status;
use board::{Board, Row};
pub use room::PracticeOptions;
use room::Room;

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

pub struct PracticeScreen {
    room: Room,
    board: Board,
    is_choosing: bool,
    art: Rc<StageArt>,
    side: Ringside,
    pacer: Pacer,
    meter: Meter,
    /// Whether the next staging is to be a demonstration.
    wants_showing: bool,
}

impl PracticeScreen {
    /// It opens on its menu, with the options of any `earlier` visit.
    pub fn load(
        gfx: &mut Gfx,
        cache: &mut Cache,
        content: &Arc<Content>,
        earlier: Option<PracticeOptions>,
        sounds: &mut Sounds,
    ) -> Result<Self, StartError> {
        let room = Room::new(content, earlier)?;
        let art = cache.stage(gfx, &room.fight)?;
        sounds.keep_only(&art.sounds);
        Ok(Self {
            board: Board::new(),
            is_choosing: true,
            side: Ringside::new(&art, &room.fight, sounds),
            room,
            art,
            pacer: Pacer::default(),
            meter: Meter::default(),
            wants_showing: false,
        })
    }

    /// Starts afresh what the menu has chosen, on this `content`. It may ask for art.
    pub fn stage(
        &mut self,
        gfx: &mut Gfx,
        cache: &mut Cache,
        (content, assists): (&Arc<Content>, Assists),
        sounds: &mut Sounds,
    ) -> Result<(), StartError> {
        self.room.stage(content, assists, std::mem::take(&mut self.wants_showing))?;
        let art = cache.stage(gfx, &self.room.fight)?;
        if !Rc::ptr_eq(&std::mem::replace(&mut self.art, art), &self.art) {
            sounds.keep_only(&self.art.sounds);
        }
        self.side = Ringside::new(&self.art, &self.room.fight, sounds);
        let window = content.tuning().guard.window + assists.wider_flash_guard;
        self.meter = Meter::new(window, self.room.first_threat());
        Ok(())
    }

    pub fn scene(&self) -> &Scene {
        self.side.stage.scene()
    }

    pub fn exercise(&self) -> &Exercise {
        &self.room.staged
    }

    pub fn options(&self) -> &PracticeOptions {
        &self.room.options
    }

    /// Whether the hero is in the player's hands.
    pub fn is_in_play(&self) -> bool {
        !self.is_choosing && !self.room.is_demonstrating()
    }

    pub fn update(
        &mut self,
        controls: &mut Controls,
        sounds: &mut Sounds,
        seconds: f32,
    ) -> Option<PracticeChoice> {
        if self.is_choosing {
            let room = &mut self.room;
            let row = self.board.update(&mut room.options, &room.content, controls, sounds)?;
            (self.is_choosing, self.wants_showing) = (false, row == Row::ShowMe);
            controls.enter_fight();
            let is_new = self.wants_showing
                || room.options.exercise != room.staged
                || room.fight.ticks() == 0;
            return if row == Row::Leave {
                Some(PracticeChoice::Leave)
            } else {
                is_new.then_some(PracticeChoice::Stage)
            };
        }
        let tool = TOOLS.picked(controls, |action| {
            if action == Action::Inspect {
                controls.repeated(action)
            } else {
                controls.pressed(action)
            }
        });
        match tool.or(controls.interrupted().then_some(Tool::Menu)) {
            Some(Tool::Menu) => self.is_choosing = true,
            Some(tool @ (Tool::Reset | Tool::ShowMe)) => {
                self.wants_showing = tool == Tool::ShowMe;
                return Some(PracticeChoice::Stage);
            }
            Some(Tool::Step) => {
                self.room.stop_time();
                self.tick(controls, sounds);
                self.side.animate(1.0, 1.0, sounds);
            }
            None if self.room.is_stopped() => {}
            None => {
                (0..self.pacer.advance(seconds)).for_each(|_| self.tick(controls, sounds));
                self.side.animate(seconds * TICKS_PER_SECOND as f32, self.pacer.blend(), sounds);
            }
        }
        self.room.is_finished().then_some(PracticeChoice::Stage)
    }

    fn tick(&mut self, controls: &mut Controls, sounds: &mut Sounds) {
        let has_moved = self.room.tick(controls.next_tick());
        let Room { fight, input, .. } = &self.room;
        self.side.tick(fight, sounds);
        if has_moved {
            controls.rumble(rumble(fight.events()));
            self.meter.tick(*input, self.side.stage.scene(), fight.events());
        }
    }

    pub fn draw(&self, gfx: &mut Gfx, theme: &Theme, controls: &Controls) {
        let room = &self.room;
        self.side.draw(gfx, theme, controls, room.options.shows_hitboxes);
        if self.is_choosing {
            return self.board.draw(&room.options, &room.content, gfx, theme, controls);
        }
        let badge = if room.is_stopped() {
            format!("FRAME {}", room.fight.ticks())
        } else {
            "PRACTICE".to_owned()
        };
        Hud::draw_badge(gfx, theme, &badge, CYAN.base);
        self.meter.draw(gfx, theme, vec2(6.0, 78.0));
        TOOLS.draw(gfx, theme, controls, |tool| {
            (tool == Tool::Step && room.is_stopped())
                || (tool == Tool::ShowMe && room.is_demonstrating())
        });
        if let Some(caption) = room.caption() {
            theme.plate(gfx, Art::PlateSkill, vec2(372.0, 72.0), 230.0);
            gfx.text(&caption, vec2(372.0, 72.0), &theme.label(7.0, 206.0).centred());
            inputs::draw(gfx, room.input, vec2(372.0, 94.0));
        }
    }

    pub fn status(&self) -> Status {
        let (tally, room) = (self.scene().tally, &self.room);
        let (screen, summary) = match self.is_choosing {
            true => ("practice-menu", self.board.summary(&room.options, &room.content)),
            false => ("practice", room.caption().unwrap_or_else(|| self.meter.words()) + "."),
        };
        Status { screen, tick: tally.ticks, hits: tally.tiers.total(), summary, notice: None }
    }
}
