//! The review: a run played again in a window, over its timeline and beside what can be learnt from it.

mod figures;
mod footage;
mod picture;
mod reel;
pub(super) mod take_over;

use macroquad::prelude::{Rect, vec2};

use super::chart::Chart;
use crate::app::gfx::VIEW;
use crate::app::input::{Action, Controls};
use crate::app::sound::Sounds;
use crate::app::ui::{List, Toolbar, cycled, drag, is_clicked};
use crate::combat::Outcome;
use crate::platform::status::Status;
use crate::replay::{Run, Summary, Timeline};
use figures::Line;
pub use footage::Footage;
pub use reel::{Incident, Reel};

const ZOOM: f32 = 0.615;
const WINDOW: Rect = Rect { x: 7.0, y: 6.0, w: VIEW.w * ZOOM, h: VIEW.h * ZOOM };
const SIDE: Rect = Rect { x: 406.0, y: 27.0, w: 230.0, h: 203.0 };
const INSIDE: Rect = Rect { x: 418.0, y: 38.0, w: 208.0, h: 182.0 };
const INCIDENTS: Rect = Rect { h: 112.0, ..INSIDE };
const TIMELINE: Rect = Rect { x: 4.0, y: 233.0, w: 632.0, h: 106.0 };
const SPEEDS: [(f32, &str); 4] =
    [(1.0, ""), (0.5, "HALF SPEED"), (0.25, "QUARTER SPEED"), (2.0, "DOUBLE SPEED")];
/// A step that is held for this many seconds starts to wind, by this many frames a second.
const WINDS_AFTER: f32 = 0.7;
const WINDING: f32 = 420.0;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Tool {
    Play,
    Backward,
    Forward,
    Speed,
    Workings,
    Page,
    TakeOver,
    Save,
    Leave,
}

fn tools(is_battle: bool) -> Toolbar<Tool, 9> {
    Toolbar {
        first: Rect { x: 3.0, y: 340.0, w: 70.5, h: 20.0 },
        step: vec2(70.5, 0.0),
        tools: [
            (Tool::Play, "Play", Action::Confirm),
            (Tool::Backward, "Step back", Action::Left),
            (Tool::Forward, "Step on", Action::Right),
            (Tool::Speed, "Speed", Action::Attack),
            (Tool::Workings, if is_battle { "Danger" } else { "Hitboxes" }, Action::Guard),
            (Tool::Page, "Page", Action::Skill),
            (Tool::TakeOver, "Take over", Action::Special),
            (Tool::Save, "Save file", Action::Tag),
            (Tool::Leave, "Leave", Action::Back),
        ],
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Page {
    Incidents,
    Damage,
    Best,
}

const PAGES: [Page; 3] = [Page::Incidents, Page::Damage, Page::Best];

pub enum ReviewChoice {
    TakeOver(Run),
    Save,
    Leave,
}

/// The run that another is compared with.
#[derive(Clone)]
pub struct Rival {
    pub outcome: Outcome,
    pub timeline: Timeline,
}

pub struct ReviewScreen {
    reel: Box<dyn Reel>,
    summary: Summary,
    rival: Option<Rival>,
    is_altered: bool,
    page: Page,
    incidents: List,
    explanation: String,
    damage: (Vec<Line>, List),
    is_playing: bool,
    speed: usize,
    shows_workings: bool,
    is_scrubbing: bool,
    /// The seconds for which a step has been held.
    stepping: f32,
}

fn tab(index: usize) -> Rect {
    Rect::new(SIDE.x + 1.0 + 76.0 * index as f32, 2.0, 76.0, 24.0)
}

impl ReviewScreen {
    /// It opens on the first hit taken, or plays from the start.
    pub fn new(
        reel: Box<dyn Reel>,
        summary: Summary,
        rival: Option<Rival>,
        is_altered: bool,
        sounds: &mut Sounds,
    ) -> Self {
        let lines = figures::damage(&summary);
        let list = List::new(
            INSIDE,
            13.0,
            lines.iter().map(|it| matches!(it, Line::Heading(_))).collect(),
        );
        let mut screen = Self {
            incidents: List::new(INCIDENTS, 14.0, vec![false; reel.incidents().len()]),
            reel,
            summary,
            rival,
            is_altered,
            page: Page::Incidents,
            explanation: "Not one hit got through.".to_owned(),
            damage: (lines, list),
            is_playing: true,
            speed: 0,
            shows_workings: false,
            is_scrubbing: false,
            stepping: 0.0,
        };
        screen.show_selected(sounds);
        screen
    }

    fn is_battle(&self) -> bool {
        self.summary.is_battle
    }

    fn chart(&self) -> Chart {
        Chart::new(TIMELINE, &self.summary.outcome, self.summary.is_battle)
    }

    fn selected(&self) -> Option<&Incident> {
        self.reel.incidents().get(self.incidents.selected())
    }

    fn show_selected(&mut self, sounds: &mut Sounds) {
        if self.selected().is_some() {
            self.reel.cue(self.incidents.selected(), sounds);
            (self.explanation, self.is_playing) =
                (self.reel.explain(self.incidents.selected()), true);
        }
    }

    pub fn update(
        &mut self,
        controls: &Controls,
        sounds: &mut Sounds,
        seconds: f32,
    ) -> Option<ReviewChoice> {
        let is_step = |action| matches!(action, Action::Left | Action::Right);
        match tools(self.is_battle()).picked(controls, |it| {
            if is_step(it) { controls.repeated(it) } else { controls.pressed(it) }
        }) {
            Some(Tool::Leave) => return Some(ReviewChoice::Leave),
            Some(Tool::Save) => return Some(ReviewChoice::Save),
            Some(Tool::TakeOver) => {
                self.is_playing = false;
                return Some(ReviewChoice::TakeOver(self.reel.taken_over()));
            }
            Some(tool) => self.use_tool(tool, sounds),
            None if is_clicked(controls, WINDOW) => self.use_tool(Tool::Play, sounds),
            None => {}
        }
        self.page = (0..PAGES.len())
            .find(|&it| is_clicked(controls, tab(it)))
            .map_or(self.page, |it| PAGES[it]);
        self.wind(controls, sounds, seconds);
        let before = self.incidents.selected();
        match self.page {
            Page::Incidents => self.incidents.update(controls, seconds),
            Page::Damage => self.damage.1.update(controls, seconds),
            Page::Best => {}
        }
        if self.incidents.selected() != before
            || (self.page == Page::Incidents
                && is_clicked(controls, self.incidents.selected_area()))
        {
            self.show_selected(sounds);
        }
        self.is_playing =
            self.reel.advance(seconds * SPEEDS[self.speed].0, self.is_playing, sounds);
        if let Some(incident) = self.reel.showing().filter(|&it| it != self.incidents.selected()) {
            self.incidents.select(incident);
            self.explanation = self.reel.explain(incident);
        }
        None
    }

    fn use_tool(&mut self, tool: Tool, sounds: &mut Sounds) {
        match tool {
            Tool::Play if self.reel.is_at_the_end() => {
                self.reel.seek(0, sounds);
                self.is_playing = true;
            }
            Tool::Play => self.is_playing ^= true,
            Tool::Backward | Tool::Forward => {
                self.is_playing = false;
                return self.reel.step(if tool == Tool::Forward { 1 } else { -1 }, sounds);
            }
            Tool::Speed => self.speed = (self.speed + 1) % SPEEDS.len(),
            Tool::Workings => self.shows_workings ^= true,
            Tool::Page => self.page = cycled(&PAGES, &self.page, 1),
            Tool::TakeOver | Tool::Save | Tool::Leave => {}
        }
        sounds.play("menu-move");
    }

    /// By dragging along the timeline, or by holding a step.
    fn wind(&mut self, controls: &Controls, sounds: &mut Sounds, seconds: f32) {
        self.is_scrubbing =
            drag(controls).is_some() && (self.is_scrubbing || is_clicked(controls, TIMELINE));
        let pointed = drag(controls).filter(|_| {
            self.is_scrubbing && (controls.pointer().moved || controls.pointer().clicked)
        });
        if let Some(at) = pointed {
            self.is_playing = false;
            self.reel.seek(self.chart().tick_at(at), sounds);
        }
        let way = i32::from(controls.held(Action::Right)) - i32::from(controls.held(Action::Left));
        self.stepping = if way == 0 { 0.0 } else { self.stepping + seconds };
        if self.stepping > WINDS_AFTER && !self.is_battle() {
            self.reel.step(way * (WINDING * seconds).max(2.0) as i32, sounds);
        }
    }

    pub fn status(&self) -> Status {
        let what = self.selected().map_or(String::new(), |it| format!("{}: ", it.what));
        let mark = if self.is_altered { " Made with other content." } else { "" };
        Status {
            screen: "review",
            tick: self.reel.position(),
            hits: self.summary.outcome.tiers.total(),
            summary: format!("{what}{}{mark}", self.explanation),
            notice: None,
        }
    }
}
