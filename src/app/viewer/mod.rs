//! The puppet viewer: a window of its own that shows any pose, clip or move, frame by frame.
//!
//! Invariant: a frame depends only on its tick, so stepping back shows what stepping on did.

mod catalogue;
mod contact_sheet;
mod panels;
mod preview;
mod silhouette;

use std::path::Path;
use std::sync::Arc;

use macroquad::prelude::next_frame;

use super::gfx::{ArtError, Gfx};
use super::input::{Action, Controls, Devices};
use super::ui::{List, Theme, is_clicked};
use super::{LETTERING, LOADING_BUDGET, LONGEST_FRAME, StartError, in_window};
use crate::app::watch::Watch;
use crate::base::{TICKS_PER_SECOND, Ticks};
use crate::content::presentation::puppet::Puppet;
use crate::content::{Content, Id};
use crate::platform::clock::FrameClock;
use crate::platform::status::{Observers, ScreenStatus};
use catalogue::{BodyBoxes, Exhibit, catalogue};
pub use contact_sheet::contact_sheet;
use preview::PuppetStand;

/// Returns when the window closes. With no `puppet`, it starts at the first.
pub fn view(
    content: Arc<Content>,
    folder: Option<&Path>,
    puppet: Option<&str>,
) -> Result<(), StartError> {
    let watched = folder.map(Watch::new);
    let puppet = Id::from(puppet.unwrap_or_default());
    in_window(None, async move {
        let mut gfx = Gfx::new(content.art(LETTERING).unwrap_or_default())?;
        let theme = Theme::load(&mut gfx, &content)?;
        let subject = Subject::load(&mut gfx, &content, &puppet)?;
        let mut viewer = Viewer {
            content,
            watched,

            trouble: None,
            subject,
            time: 0.0,
            is_playing: true,
            shows_pivots: true,
            shows_boxes: true,
        };
        let (mut devices, mut controls) = (Devices::open(), Controls::default());
        let (mut clock, mut observers) = (FrameClock::start(), Observers::open());
        while !controls.pressed(Action::Back) {
            let seconds = clock.begin_frame().min(LONGEST_FRAME);
            devices.poll(&mut controls, seconds);
            viewer.watch(&mut gfx);
            viewer.choose(&mut gfx, &controls, seconds)?;
            viewer.play(&controls, seconds);
            gfx.begin_frame();
            gfx.rasterise(LOADING_BUDGET);
            viewer.draw(&mut gfx, &theme, &controls);
            gfx.end_frame();
            observers.report(viewer.status());
            next_frame().await;
        }
        Ok(())
    })
}

/// One puppet, and all that can be shown of it.
struct Subject {
    id: Id<Puppet>,
    stand: PuppetStand,
    exhibits: Vec<Exhibit>,
    body: BodyBoxes,
    list: List,
}

impl Subject {
    /// The puppet of this id, or else the first.
    fn load(gfx: &mut Gfx, content: &Content, id: &Id<Puppet>) -> Result<Self, ArtError> {
        let data = content.puppets.get(id).or(content.puppets.iter().next());
        let data = data.expect("the game's own puppets can be replaced, but not removed");
        let (exhibits, body) = catalogue(content, data);
        let headings = exhibits.iter().map(|exhibit| matches!(exhibit, Exhibit::Heading(_)));
        let list = List::new(panels::LIST, panels::PITCH, headings.collect());
        Ok(Self {
            id: data.id.clone(),
            stand: PuppetStand::load(gfx, content, &data.id)?,
            exhibits,
            body,
            list,
        })
    }

    fn exhibit(&self) -> &Exhibit {
        &self.exhibits[self.list.selected()]
    }
}

struct Viewer {
    content: Arc<Content>,
    watched: Option<Watch>,
    /// What is wrong with the folder as it is now.
    trouble: Option<String>,
    subject: Subject,
    /// In ticks.
    time: f32,
    is_playing: bool,
    shows_pivots: bool,
    shows_boxes: bool,
}

impl Viewer {
    fn tick(&self) -> Ticks {
        (self.time as Ticks).min(self.subject.exhibit().frames() - 1)
    }

    /// Takes up a saved edit at the same frame. A broken one leaves all as it was.
    fn watch(&mut self, gfx: &mut Gfx) {
        if let Some(news) = self.watched.as_ref().and_then(Watch::news) {
            self.trouble = news.and_then(|content| self.reload(gfx, content)).err();
        }
    }

    fn reload(&mut self, gfx: &mut Gfx, content: Content) -> Result<(), String> {
        let mut subject =
            Subject::load(gfx, &content, &self.subject.id).map_err(|error| error.to_string())?;
        let shown = self.subject.exhibit();
        let is_same = |other: &Exhibit| {
            other.name() == shown.name()
                && std::mem::discriminant(other) == std::mem::discriminant(shown)
        };
        subject.exhibits.iter().position(is_same).inspect(|&row| subject.list.select(row));
        (self.content, self.subject) = (Arc::new(content), subject);
        Ok(())
    }

    fn choose(&mut self, gfx: &mut Gfx, controls: &Controls, seconds: f32) -> Result<(), ArtError> {
        let row = self.subject.list.selected();
        self.subject.list.update(controls, seconds);
        if controls.pressed(Action::Skill) {
            self.subject.list.skip_section(true);
        }
        if row != self.subject.list.selected() {
            self.time = 0.0;
        }
        let asks = |(action, area)| controls.repeated(action) || is_clicked(controls, area);
        let step = isize::from(asks(panels::NEXT)) - isize::from(asks(panels::PREVIOUS));
        if step != 0 {
            let ids = Vec::from_iter(self.content.puppets.iter().map(|puppet| &puppet.id));
            let place = ids.iter().position(|&id| *id == self.subject.id).unwrap_or(0);
            let id = ids[(place as isize + step).rem_euclid(ids.len() as isize) as usize];
            (self.subject, self.time) = (Subject::load(gfx, &self.content, id)?, 0.0);
        }
        Ok(())
    }

    fn play(&mut self, controls: &Controls, seconds: f32) {
        let asks = |(action, area)| controls.pressed(action) || is_clicked(controls, area);
        self.is_playing ^= asks(panels::PLAY);
        self.shows_pivots ^= asks(panels::PIVOTS);
        self.shows_boxes ^= asks(panels::BOXES);
        let frames = self.subject.exhibit().frames() as f32;
        let step =
            i8::from(controls.repeated(Action::Right)) - i8::from(controls.repeated(Action::Left));
        let pointer = controls.pointer();
        let at = pointer.position;
        if (pointer.is_down || pointer.clicked) && panels::TRACK.contains(at) {
            (self.time, self.is_playing) =
                ((at.x - panels::TRACK.x) / panels::TRACK.w * frames, false);
        } else if step != 0 {
            (self.time, self.is_playing) = (self.tick() as f32 + f32::from(step), false);
        } else if self.is_playing {
            self.time += seconds * TICKS_PER_SECOND as f32;
        }
        self.time = self.time.rem_euclid(frames);
    }

    /// `Tick 44 of 94, active`.
    fn moment(&self) -> String {
        let (exhibit, tick) = (self.subject.exhibit(), self.tick());
        match (exhibit, exhibit.phase(tick)) {
            (Exhibit::Clip(_, last), _) => format!("Tick {tick} of {last}"),
            (_, Some(phase)) => format!("Tick {tick} of {}, {phase}", exhibit.frames()),
            _ => "A still pose".to_owned(),
        }
    }

    fn status(&self) -> ScreenStatus {
        let moment = if self.is_playing { "Playing".to_owned() } else { self.moment() };
        let shown = format!("{}: {}. {moment}.", self.subject.id, self.subject.exhibit().name());
        ScreenStatus {
            screen: "viewer",
            summary: self.trouble.clone().unwrap_or(shown),
            ..ScreenStatus::default()
        }
    }
}
