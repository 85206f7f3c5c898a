//! The review: a run played again in a window, over its timeline and beside what can be learnt from it.

mod fight_playback;
mod figures;
mod picture;
mod playback;
pub(super) mod take_over;

use std::rc::Rc;

use macroquad::prelude::{Rect, vec2};

use super::battle::BattlePlayback;
use super::timeline_chart::Chart;
use super::{Request, Response, Screen, ScreenContext, Shared, routes};
use crate::app::StartError;
use crate::app::gfx::{Gfx, VIEW};
use crate::app::input::{Action, Controls};
use crate::app::sound::Sounds;
use crate::app::ui::{List, ModeTerms, Toolbar, cycled, drag, is_clicked};
use crate::campaign::{Occasion, Viewing};
use crate::language::Message;
use crate::platform::exchange;
use crate::platform::status::ScreenStatus;
use crate::platform::storage::Storage;
use crate::replay::{Run, Summary};
use fight_playback::FightPlayback;
use figures::DamageLine;
pub use playback::{Incident, Playback};

type Words = fn() -> Message;

const ZOOM: f32 = 0.615;
pub(super) const WINDOW: Rect = Rect { x: 7.0, y: 6.0, w: VIEW.w * ZOOM, h: VIEW.h * ZOOM };
const SIDE: Rect = Rect { x: 406.0, y: 27.0, w: 230.0, h: 203.0 };
const INSIDE: Rect = Rect { x: 418.0, y: 38.0, w: 208.0, h: 182.0 };
const INCIDENTS: Rect = Rect { h: 112.0, ..INSIDE };
const TIMELINE: Rect = Rect { x: 4.0, y: 233.0, w: 632.0, h: 106.0 };
/// Each with what is shown while it is on.
const SPEEDS: [(f32, Option<Words>); 4] = [
    (1.0, None),
    (0.5, Some(|| msg!("review-half-speed"))),
    (0.25, Some(|| msg!("review-quarter-speed"))),
    (2.0, Some(|| msg!("review-double-speed"))),
];
/// A step button that is held for this many seconds starts to seek, by this many frames a second.
const FAST_SEEK_AFTER: f32 = 0.7;
const FAST_SEEK_RATE: f32 = 420.0;

#[derive(Clone, Copy, PartialEq, Eq)]
enum ReviewTool {
    Play,
    Backward,
    Forward,
    Speed,
    Overlay,
    Page,
    TakeOver,
    Race,
    Save,
    Leave,
}

fn tools(viewing: &Viewing) -> Toolbar<ReviewTool> {
    let mut tools = vec![
        (ReviewTool::Play, msg!("review-play"), Action::Confirm),
        (ReviewTool::Backward, msg!("review-step-back"), Action::Left),
        (ReviewTool::Forward, msg!("review-step-on"), Action::Right),
        (ReviewTool::Speed, msg!("review-speed"), Action::Attack),
        (ReviewTool::Overlay, (ModeTerms::of(viewing.label.mode).overlay)(), Action::Guard),
        (ReviewTool::Page, msg!("review-page"), Action::Skill),
        (ReviewTool::TakeOver, msg!("review-take-over"), Action::Special),
        (ReviewTool::Race, msg!("review-race"), Action::Retry),
        (ReviewTool::Save, msg!("review-save"), Action::Tag),
        (ReviewTool::Leave, msg!("review-leave"), Action::Back),
    ];
    tools.retain(|&(tool, ..)| tool != ReviewTool::Race || viewing.recording_to_race().is_some());
    let width = 634.5 / tools.len() as f32;
    Toolbar { first: Rect::new(3.0, 340.0, width, 20.0), step: vec2(width, 0.0), tools }
}

/// In the order of the tabs.
#[derive(Clone, Copy, PartialEq, Eq)]
enum ReviewPage {
    Incidents,
    Damage,
    Best,
}

const PAGES: [ReviewPage; 3] = [ReviewPage::Incidents, ReviewPage::Damage, ReviewPage::Best];

struct ReviewScreen {
    viewing: Rc<Viewing>,
    playback: Box<dyn Playback>,
    summary: Summary,
    tools: Toolbar<ReviewTool>,
    page: ReviewPage,
    incidents: List,
    explanation: Message,
    damage: (Vec<DamageLine>, List),
    is_playing: bool,
    speed: usize,
    shows_overlay: bool,
    is_scrubbing: bool,
    /// The seconds for which a step has been held.
    stepping: f32,
}

fn tab(index: usize) -> Rect {
    Rect::new(SIDE.x + 1.0 + 76.0 * index as f32, 2.0, 76.0, 24.0)
}

/// A run that cannot be shown becomes a notice, and the game goes on where it was.
pub(super) fn review(viewing: Viewing, cx: &mut ScreenContext<'_>) -> Request {
    let screen = ReviewScreen::load(viewing, cx);
    cx.shared
        .or_say(screen, |cause| msg!("review-cannot-review", cause = cause))
        .map_or(Request::Stay, Request::push)
}

/// Opens the bytes of a replay file from anywhere.
pub fn review_file(bytes: &[u8], cx: &mut ScreenContext<'_>) -> Request {
    let viewing = cx.shared.playthrough.view_file(bytes);
    cx.shared
        .or_say(viewing, |cause| msg!("review-cannot-open", cause = cause))
        .map_or(Request::Stay, |viewing| review(viewing, cx))
}

/// A page also downloads it.
pub(super) fn save_as_a_file(viewing: &Viewing, shared: &mut Shared) {
    let (name, saved) = (viewing.label.file_name(), shared.playthrough.save_replay(viewing));
    match shared.or_say(saved, |cause| msg!("review-cannot-save", cause = cause)) {
        _ if exchange::download(&name, &viewing.bytes) => {
            shared.tell(msg!("review-downloaded", name = &name))
        }
        Some(path) => {
            shared.tell(msg!("review-saved", path = Storage::Progress.whereabouts(&path)))
        }
        None => {}
    }
}

impl ReviewScreen {
    /// It opens on the first hit taken, or plays from the start.
    fn load(viewing: Viewing, cx: &mut ScreenContext<'_>) -> Result<Self, Message> {
        let summary = viewing.run.summary().ok_or(msg!("review-not-over"))?;
        let playback: Box<dyn Playback> = match viewing.run.clone() {
            Run::Fight(recording) => {
                let art =
                    cx.shared.cache.fight(cx.gfx, recording.fight()).map_err(StartError::from)?;
                Box::new(FightPlayback::new(*recording, art, cx.sounds))
            }
            Run::Battle(journal) => {
                Box::new(BattlePlayback::load(cx, *journal).map_err(StartError::from)?)
            }
        };
        let lines = figures::damage(&summary);
        let is_heading = lines.iter().map(|line| matches!(line, DamageLine::Heading(_)));
        let list = List::new(INSIDE, 13.0, is_heading.collect());
        let mut screen = Self {
            incidents: List::new(INCIDENTS, 14.0, vec![false; playback.incidents().len()]),
            playback,
            summary,
            tools: tools(&viewing),
            viewing: Rc::new(viewing),
            page: ReviewPage::Incidents,
            explanation: msg!("review-no-hits"),
            damage: (lines, list),
            is_playing: true,
            speed: 0,
            shows_overlay: false,
            is_scrubbing: false,
            stepping: 0.0,
        };
        screen.show_selected(cx.sounds);
        Ok(screen)
    }

    fn terms(&self) -> &'static ModeTerms {
        ModeTerms::of(self.summary.mode)
    }

    fn chart(&self) -> Chart {
        Chart::new(TIMELINE, &self.summary.outcome, self.terms())
    }

    fn selected(&self) -> Option<&Incident> {
        self.playback.incidents().get(self.incidents.selected())
    }

    fn show_selected(&mut self, sounds: &mut Sounds) {
        if self.selected().is_some() {
            self.playback.cue(self.incidents.selected(), sounds);
            (self.explanation, self.is_playing) =
                (self.playback.explain(self.incidents.selected()), true);
        }
    }

    fn advance(&mut self, controls: &Controls, sounds: &mut Sounds, seconds: f32) {
        self.page = (0..PAGES.len())
            .find(|&index| is_clicked(controls, tab(index)))
            .map_or(self.page, |index| PAGES[index]);
        self.scrub(controls, sounds, seconds);
        let before = self.incidents.selected();
        match self.page {
            ReviewPage::Incidents => self.incidents.update(controls, seconds),
            ReviewPage::Damage => self.damage.1.update(controls, seconds),
            ReviewPage::Best => {}
        }
        if self.incidents.selected() != before
            || (self.page == ReviewPage::Incidents
                && is_clicked(controls, self.incidents.selected_area()))
        {
            self.show_selected(sounds);
        }
        self.is_playing =
            self.playback.advance(seconds * SPEEDS[self.speed].0, self.is_playing, sounds);
        if let Some(incident) =
            self.playback.showing().filter(|&shown| shown != self.incidents.selected())
        {
            self.incidents.select(incident);
            self.explanation = self.playback.explain(incident);
        }
    }

    fn use_tool(&mut self, tool: ReviewTool, sounds: &mut Sounds) {
        match tool {
            ReviewTool::Play if self.playback.is_at_the_end() => {
                self.playback.seek(0, sounds);
                self.is_playing = true;
            }
            ReviewTool::Play => self.is_playing ^= true,
            ReviewTool::Backward | ReviewTool::Forward => {
                self.is_playing = false;
                return self
                    .playback
                    .step(if tool == ReviewTool::Forward { 1 } else { -1 }, sounds);
            }
            ReviewTool::Speed => self.speed = (self.speed + 1) % SPEEDS.len(),
            ReviewTool::Overlay => self.shows_overlay ^= true,
            ReviewTool::Page => self.page = cycled(&PAGES, &self.page, 1),
            ReviewTool::TakeOver | ReviewTool::Race | ReviewTool::Save | ReviewTool::Leave => {}
        }
        sounds.play("menu-move");
    }

    /// Seeks when the player drags along the timeline, or holds a step button.
    fn scrub(&mut self, controls: &Controls, sounds: &mut Sounds, seconds: f32) {
        self.is_scrubbing =
            drag(controls).is_some() && (self.is_scrubbing || is_clicked(controls, TIMELINE));
        let pointed = drag(controls).filter(|_| {
            self.is_scrubbing && (controls.pointer().moved || controls.pointer().clicked)
        });
        if let Some(at) = pointed {
            self.is_playing = false;
            self.playback.seek(self.chart().tick_at(at), sounds);
        }
        let way = i32::from(controls.held(Action::Right)) - i32::from(controls.held(Action::Left));
        self.stepping = if way == 0 { 0.0 } else { self.stepping + seconds };
        if self.stepping > FAST_SEEK_AFTER && self.terms().has_frames {
            self.playback.step(way * (FAST_SEEK_RATE * seconds).max(2.0) as i32, sounds);
        }
    }
}

impl Screen for ReviewScreen {
    fn update(&mut self, cx: &mut ScreenContext<'_>) -> Response {
        let is_pressed = |action| match action {
            Action::Left | Action::Right => cx.controls.repeated(action),
            _ => cx.controls.pressed(action),
        };
        let tool = self.tools.picked(cx.controls, is_pressed);
        match tool.or(is_clicked(cx.controls, WINDOW).then_some(ReviewTool::Play)) {
            Some(ReviewTool::Leave) => return Ok(Request::Pop),
            Some(ReviewTool::Save) => save_as_a_file(&self.viewing, cx.shared),
            Some(tool @ (ReviewTool::TakeOver | ReviewTool::Race)) => {
                self.is_playing = false;
                let occasion = match tool {
                    ReviewTool::Race => Occasion::Race(Rc::clone(&self.viewing)),
                    _ => Occasion::TakeOver(Rc::new(self.playback.taken_over())),
                };
                return Ok(routes::play_over(occasion, cx));
            }
            Some(tool) => self.use_tool(tool, cx.sounds),
            None => {}
        }
        self.advance(cx.controls, cx.sounds, cx.seconds);
        Ok(Request::Stay)
    }

    fn draw(&self, gfx: &mut Gfx, shared: &Shared, controls: &Controls) {
        self.draw_all(gfx, &shared.theme, controls);
    }

    fn status(&self, _: &Shared) -> ScreenStatus {
        let told = self.selected().map_or(self.explanation.clone(), |incident| {
            msg!("labelled", label = &incident.what, value = &self.explanation)
        });
        let mark = self.viewing.has_other_rules.then(|| msg!("review-said-other-rules"));
        let summary = Message::sentences([told].into_iter().chain(mark)).local();
        ScreenStatus {
            tick: self.playback.position(),
            hits: self.summary.outcome.tiers.total(),
            ..ScreenStatus::plain("review", summary)
        }
    }

    fn takes_files(&self) -> bool {
        true
    }
}
