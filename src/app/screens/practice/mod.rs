//! The practice room: an exercise that never ends, with a timing meter and a demonstration on call.

mod menu;
mod room;

use std::rc::Rc;

use macroquad::prelude::{Rect, vec2};

use super::fight_view::{FightView, rumble};
use super::{Request, Response, Screen, ScreenContext, Shared};
use crate::action::Fight;
use crate::app::StartError;
use crate::app::gfx::Gfx;
use crate::app::hud::{Hud, Meter, inputs};
use crate::app::input::{Action, Controls, Pacer};
use crate::app::renderer::FightArt;
use crate::app::sound::{Music, Sounds};
use crate::app::ui::palette::CYAN;
use crate::app::ui::{Art, Toolbar};
use crate::base::TICKS_PER_SECOND;
use crate::campaign::Destination;
use crate::platform::status::ScreenStatus;
use menu::{PracticeMenu, PracticeRow};
pub use room::PracticeOptions;
use room::Room;

/// The timing meter, and the caption of a demonstration with its buttons.
const PANELS: [Rect; 2] = [Rect::new(0.0, 70.0, 186.0, 56.0), Rect::new(254.0, 56.0, 236.0, 50.0)];

#[derive(Clone, Copy, PartialEq, Eq)]
enum PracticeTool {
    Menu,
    Reset,
    ShowMe,
    Step,
}

fn tools() -> Toolbar<PracticeTool> {
    let tools = vec![
        (PracticeTool::Menu, msg!("practice-menu"), Action::Pause),
        (PracticeTool::Reset, msg!("practice-reset"), Action::Retry),
        (PracticeTool::ShowMe, msg!("practice-show-me"), Action::Tag),
        (PracticeTool::Step, msg!("practice-one-frame"), Action::Inspect),
    ];
    Toolbar { first: Rect { x: 556.0, y: 96.0, w: 80.0, h: 18.0 }, step: vec2(0.0, 18.0), tools }
}

enum PracticeChoice {
    /// Start afresh what the menu has chosen.
    Renderer,
    Leave,
}

pub struct PracticeScreen {
    room: Room,
    menu: PracticeMenu,
    is_choosing: bool,
    art: Rc<FightArt>,
    view: FightView,
    pacer: Pacer,
    meter: Meter,
    /// Whether the next restart is to be a demonstration.
    wants_demo: bool,
}

impl PracticeScreen {
    /// It opens on its menu, with the options of any earlier visit.
    pub fn load(
        ScreenContext { shared, gfx, sounds, .. }: &mut ScreenContext<'_>,
    ) -> Result<Self, StartError> {
        let room = Room::new(&shared.content(), shared.practice_options.clone())?;
        let art = shared.cache.fight(gfx, &room.fight)?;
        sounds.keep_only(&art.sounds);
        Ok(Self {
            menu: PracticeMenu::new(),
            is_choosing: true,
            view: FightView::new(&art, &room.fight, &PANELS, sounds),
            room,
            art,
            pacer: Pacer::default(),
            meter: Meter::default(),
            wants_demo: false,
        })
    }

    fn renderer(
        &mut self,
        ScreenContext { shared, gfx, sounds, .. }: &mut ScreenContext<'_>,
    ) -> Response {
        let wants_demo = std::mem::take(&mut self.wants_demo);
        self.room.renderer(&shared.content(), shared.settings.assists(), wants_demo)?;
        let art = shared.cache.fight(gfx, &self.room.fight)?;
        if !Rc::ptr_eq(&std::mem::replace(&mut self.art, art), &self.art) {
            sounds.keep_only(&self.art.sounds);
        }
        self.view = FightView::new(&self.art, &self.room.fight, &PANELS, sounds);
        let rules = self.room.fight.rules();
        let window = rules.tuning.guard.window + rules.setup.assists.wider_flash_guard;
        self.meter = Meter::new(window, self.room.first_threat());
        Ok(Request::Load)
    }

    fn advance(
        &mut self,
        controls: &mut Controls,
        sounds: &mut Sounds,
        seconds: f32,
    ) -> Option<PracticeChoice> {
        if self.is_choosing {
            let room = &mut self.room;
            let row = self.menu.update(&mut room.options, &room.content, controls, sounds)?;
            (self.is_choosing, self.wants_demo) = (false, row == PracticeRow::ShowMe);
            controls.enter_fight();
            let is_new =
                self.wants_demo || room.options.exercise != room.staged || room.fight.ticks() == 0;
            return match row {
                PracticeRow::Leave => Some(PracticeChoice::Leave),
                _ => is_new.then_some(PracticeChoice::Renderer),
            };
        }
        let tool = tools().picked(controls, |action| match action {
            Action::Inspect => controls.repeated(action),
            _ => controls.pressed(action),
        });
        match tool.or(controls.interrupted().then_some(PracticeTool::Menu)) {
            Some(PracticeTool::Menu) => self.is_choosing = true,
            Some(tool @ (PracticeTool::Reset | PracticeTool::ShowMe)) => {
                self.wants_demo = tool == PracticeTool::ShowMe;
                return Some(PracticeChoice::Renderer);
            }
            Some(PracticeTool::Step) => {
                self.room.stop_time();
                self.tick(controls, sounds);
                self.view.animate(1.0, 1.0, sounds);
            }
            None if self.room.is_stopped() => {}
            None => {
                (0..self.pacer.advance(seconds)).for_each(|_| self.tick(controls, sounds));
                let blend = if self.room.backdater.is_waiting() { 1.0 } else { self.pacer.blend() };
                self.view.animate(seconds * TICKS_PER_SECOND as f32, blend, sounds);
            }
        }
        self.room.is_finished().then_some(PracticeChoice::Renderer)
    }

    fn tick(&mut self, controls: &mut Controls, sounds: &mut Sounds) {
        let note = |input, fight: &Fight| self.meter.tick(input, &fight.scene(), fight.events());
        if let Some(events) = self.room.play(controls.next_tick(), note) {
            self.view.tick_with(self.room.backdater.latest(), &events, sounds);
            self.meter.watch(self.view.renderer.scene());
            controls.rumble(rumble(&events, 0));
        }
    }
}

impl Screen for PracticeScreen {
    fn update(&mut self, cx: &mut ScreenContext<'_>) -> Response {
        let Shared { settings, partners_settings, .. } = &*cx.shared;
        self.room.delays = settings.delays(partners_settings);
        match self.advance(cx.controls, cx.sounds, cx.seconds * cx.shared.settings.pace()) {
            None => Ok(Request::Stay),
            Some(PracticeChoice::Renderer) => self.renderer(cx),
            Some(PracticeChoice::Leave) => {
                cx.shared.practice_options = Some(self.room.options.clone());
                Ok(Request::Go(Destination::Title))
            }
        }
    }

    fn draw(&self, gfx: &mut Gfx, Shared { theme, .. }: &Shared, controls: &Controls) {
        let room = &self.room;
        self.view.draw(gfx, theme, controls, room.options.shows_hitboxes);
        if self.is_choosing {
            return self.menu.draw(&room.options, &room.content, gfx, theme, controls);
        }
        let badge = if room.is_stopped() {
            tr!("practice-frame", frame = room.fight.ticks())
        } else {
            tr!("fight-practice")
        };
        Hud::draw_badge(gfx, theme, &badge, CYAN.base);
        self.meter.draw(gfx, theme, PANELS[0].point() + vec2(6.0, 8.0));
        tools().draw(gfx, theme, controls, |tool| {
            (tool == PracticeTool::Step && room.is_stopped())
                || (tool == PracticeTool::ShowMe && room.is_demonstrating())
        });
        if let Some(caption) = room.caption() {
            theme.plate(gfx, Art::PlateSkill, vec2(372.0, 72.0), 230.0);
            gfx.text(&caption, vec2(372.0, 72.0), &theme.label(7.0, 206.0).centred());
            inputs::draw(gfx, room.input, vec2(372.0, 94.0));
        }
    }

    fn status(&self, _: &Shared) -> ScreenStatus {
        let (tally, room) = (self.view.renderer.scene().tally, &self.room);
        let (screen, summary) = match self.is_choosing {
            true => ("practice-menu", self.menu.summary(&room.options, &room.content)),
            false => {
                let words = room.caption().unwrap_or_else(|| self.meter.words());
                ("practice", tr!("sentence", words = words))
            }
        };
        ScreenStatus {
            tick: tally.ticks,
            hits: tally.tiers.total(),
            ..ScreenStatus::plain(screen, summary)
        }
    }

    fn music(&self) -> Music {
        let is_lifted = self.view.renderer.scene().is_in_last_phase();
        Music::Fight { id: self.room.staged.fight.clone(), is_lifted }
    }

    fn reload(&mut self, cx: &mut ScreenContext<'_>) -> Response {
        self.renderer(cx)
    }

    fn is_in_play(&self) -> bool {
        !self.is_choosing && !self.room.is_demonstrating()
    }
}
