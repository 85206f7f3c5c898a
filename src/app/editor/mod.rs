//! The workshop's window: a boss on a stage to pose, a timeline, forms, the proof and the bots.
//!
//! Invariant: the panels keep only what is selected. Every change goes through [`Editor::edit`], so
//! all of it can be undone.

mod arena;
mod bar;
mod boxes;
mod drag;
mod form;
mod inspector;
mod keying;
mod model;
mod names;
mod outline;
mod posing;
mod stage;
mod timeline;
mod trial;

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use egui_macroquad::egui;
use macroquad::prelude::{is_quit_requested, next_frame, prevent_quit};

use super::gfx::Gfx;
use super::{LETTERING, LOADING_BUDGET, LONGEST_FRAME, StartError, in_window};
use crate::base::{TICKS_PER_SECOND, Ticks};
use crate::content::Content;
use crate::platform::clock::FrameClock;
use crate::platform::status::{Observers, ScreenStatus};
use crate::workshop::{Boss, ClipPlace, Documents, Project, ProofScope, Trials};
use bar::{Command, Dialog};
use model::Model;
use stage::Stage;
use timeline::Timeline;
use trial::{Gym, Trial};

/// In seconds, from one look at the folder to the next.
const DISK_PERIOD: f32 = 0.25;
/// In seconds. The longer that nothing moves, the longer it leaves the machine to the proof after
/// each frame, up to this.
const LONGEST_REST: f32 = 0.15;

/// What the panels are about.
#[derive(Clone, Debug, PartialEq, Eq)]
enum Subject {
    /// With its skill's id.
    Attack(String),
    Clip(String),
    Phase(usize),
    Body,
    Fight,
}

/// What is picked on the timeline, with its index.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Picked {
    Nothing,
    Key(usize),
    Cue(usize),
}

struct Editor {
    project: Project,
    boss: Boss,
    subject: Subject,
    picked: Picked,
    /// In ticks of the move, or of a clip that is shown by itself.
    time: f32,
    is_playing: bool,
    model: Option<Model>,
    stage: Stage,
    timeline: Timeline,
    /// There are none until the draft has been without problems.
    trials: Option<Trials>,
    proves_everything: bool,
    /// What is to be played in place of the panels, from the next frame.
    wanted_trial: Option<Trial>,
    commands: Vec<Command>,
    dialog: Option<Dialog>,
    /// What came of the last thing that was asked for.
    message: String,
    since_disk: f32,
    /// Where each control is in the window, for scripts, and where it was on the frame before.
    places: BTreeMap<String, [i32; 2]>,
    earlier_places: BTreeMap<String, [i32; 2]>,
    has_quit: bool,
}

/// Returns when the window closes.
pub fn edit(project: Project, window: Option<(u16, u16)>) -> Result<(), StartError> {
    in_window(window, async move {
        // The mod's own interface art may be what is broken.
        let plain = Arc::new(Content::builtin()?);
        let mut gfx = Gfx::new(plain.art(LETTERING).unwrap_or_default())?;
        let (mut gym, mut editor) = (Gym::open(&mut gfx, &plain)?, Editor::new(project));
        let (mut clock, mut observers) = (FrameClock::start(), Observers::open());
        egui_macroquad::cfg(bar::set_style);
        prevent_quit();
        let mut idle_for = 0.0;
        while !editor.has_quit {
            let (seconds, mut is_idle) = (clock.begin_frame().min(LONGEST_FRAME), false);
            if is_quit_requested() {
                gym.stop();
                editor.commands.push(Command::Quit);
            }
            editor.follow_project(&mut gfx, seconds);
            if let Some(Err(why)) =
                editor.wanted_trial.take().map(|trial| gym.start(trial, &mut gfx))
            {
                editor.message = why.to_string();
            }
            let is_in_the_gym = gym.update(&gfx, seconds);
            egui_macroquad::ui(|egui| match is_in_the_gym {
                true => gym.show_hint(egui),
                false => is_idle = editor.show(egui, seconds),
            });
            if is_in_the_gym {
                editor.places.clear();
                gfx.begin_frame();
                gym.draw(&mut gfx);
            } else {
                gfx.begin_frame_covering();
                editor.draw_stage(&mut gfx);
            }
            gfx.rasterise(LOADING_BUDGET);
            gfx.end_frame();
            egui_macroquad::draw();
            observers.report(gym.status().unwrap_or_else(|| editor.status()));
            idle_for = if is_idle && gfx.progress() >= 1.0 { idle_for + seconds } else { 0.0 };
            std::thread::sleep(Duration::from_secs_f32(LONGEST_REST.min(idle_for / 10.0)));
            next_frame().await;
        }
        Ok(())
    })
}

impl Editor {
    fn new(project: Project) -> Self {
        let boss = Boss::of_fight(&project.fight, project.draft.documents())
            .expect("opening has found it");
        let mut editor = Self {
            project,
            boss,
            subject: Subject::Attack(String::new()),
            picked: Picked::Nothing,
            time: 0.0,
            is_playing: false,
            model: None,
            stage: Stage::default(),
            timeline: Timeline::default(),
            trials: None,
            proves_everything: false,
            wanted_trial: None,
            commands: Vec::new(),
            dialog: None,
            message: String::new(),
            since_disk: 0.0,
            places: BTreeMap::new(),
            earlier_places: BTreeMap::new(),
            has_quit: false,
        };
        editor.mend_selection(&editor.documents());
        editor.take_up_check();
        editor
    }

    /// A copy, which can be read while the draft is edited.
    fn documents(&self) -> Documents {
        self.project.draft.documents().clone()
    }

    /// Changes the draft. The changes that one `gesture` makes in a row are undone together.
    fn edit<T>(
        &mut self,
        gesture: Option<egui::Id>,
        change: impl FnOnce(&mut Documents) -> T,
    ) -> Option<T> {
        let result = self.project.draft.edit(gesture.map(|id| id.value()), change);
        self.message =
            result.as_ref().err().map_or(String::new(), |why| format!("Not changed: {why}."));
        result.ok()
    }

    fn select(&mut self, subject: Subject) {
        (self.subject, self.picked, self.time) = (subject, Picked::Nothing, 0.0);
    }

    fn attack(&self) -> Option<String> {
        if let Subject::Attack(skill) = &self.subject { Some(skill.clone()) } else { None }
    }

    fn clip(&self, documents: &Documents) -> ClipPlace {
        let name = match &self.subject {
            Subject::Attack(skill) => return self.boss.clip_of(skill, documents),
            Subject::Clip(name) => name,
            _ => "idle",
        };
        ClipPlace { puppet: self.boss.puppet(documents), name: name.to_owned() }
    }

    fn tick(&self) -> Ticks {
        self.time.round() as Ticks
    }

    /// What was selected may have been removed, by an undo or in another editor.
    fn mend_selection(&mut self, documents: &Documents) {
        let attacks = self.boss.attacks(documents);
        let is_there = match &self.subject {
            Subject::Attack(skill) => attacks.contains(skill),
            Subject::Clip(_) => documents.get(&self.clip(documents).place()).is_some(),
            &Subject::Phase(index) => {
                documents.get(&self.boss.place().field("phases").index(index)).is_some()
            }
            Subject::Body | Subject::Fight => true,
        };
        if !is_there {
            self.select(attacks.into_iter().next().map_or(Subject::Body, Subject::Attack));
        }
        let is_there = match self.picked {
            Picked::Key(key) => key < self.clip(documents).ticks(documents).len(),
            Picked::Cue(cue) => {
                self.attack().is_some_and(|skill| cue < documents.cues_of(&skill).len())
            }
            Picked::Nothing => true,
        };
        self.picked = if is_there { self.picked } else { Picked::Nothing };
    }

    fn proof_scope(&self) -> ProofScope {
        self.attack()
            .filter(|_| !self.proves_everything)
            .map_or(ProofScope::Whole, ProofScope::Attack)
    }

    fn take_up_check(&mut self) {
        let (Project { checked, fight, .. }, scope) = (&self.project, self.proof_scope());
        match &mut self.trials {
            _ if !checked.problems.is_empty() || checked.content.fights.get(fight).is_none() => {
                self.trials = None
            }
            Some(trials) => trials.take_up(&checked.content),
            None => self.trials = Some(Trials::start(&checked.content, fight, scope)),
        }
    }

    /// Keeps up with the disk, the checks, the proof and the bots.
    fn follow_project(&mut self, gfx: &mut Gfx, seconds: f32) {
        self.since_disk += seconds;
        if self.since_disk >= DISK_PERIOD {
            self.since_disk = 0.0;
            if let Err(why) = self.project.follow_disk() {
                self.message = why;
            }
        }
        if self.project.keep_checking() {
            self.take_up_check();
        }
        let scope = self.proof_scope();
        self.trials.iter_mut().for_each(|trials| trials.follow(scope.clone()));
        let documents = self.documents();
        let puppet = documents.written(&self.boss.puppet(&documents)).unwrap_or_default();
        Model::follow(&mut self.model, &puppet, &self.project.checked.content, gfx);
    }

    /// Lays out and works every panel. Returns whether nothing is moving.
    fn show(&mut self, egui: &egui::Context, seconds: f32) -> bool {
        self.earlier_places = std::mem::take(&mut self.places);
        bar::fit_to_window(egui);
        self.take_keys(egui);
        self.mend_selection(&self.documents());
        self.time += seconds * TICKS_PER_SECOND as f32 * f32::from(self.is_playing);
        egui::TopBottomPanel::top("bar").show(egui, |ui| self.show_bar(ui));
        // Before the outline, so that what is being typed counts before another subject is picked.
        egui::SidePanel::right("inspector")
            .exact_width(350.0)
            .resizable(false)
            .show(egui, |ui| self.show_inspector(ui));
        egui::SidePanel::left("outline")
            .exact_width(170.0)
            .resizable(false)
            .show(egui, |ui| self.show_outline(ui));
        egui::TopBottomPanel::bottom("trials")
            .exact_height(150.0)
            .show(egui, |ui| self.show_trials(ui));
        egui::TopBottomPanel::bottom("timeline")
            .exact_height(142.0)
            .show(egui, |ui| self.show_timeline(ui));
        egui::CentralPanel::default().frame(egui::Frame::NONE).show(egui, |ui| self.show_stage(ui));
        self.show_dialog(egui);
        self.carry_out_commands(egui);
        let is_held = egui.input(|input| input.pointer.any_down());
        if !is_held && !egui.wants_keyboard_input() {
            self.project.draft.end_gesture();
        }
        !self.is_playing && !is_held && egui.input(|input| input.events.is_empty())
    }

    /// Notes where a control is, under a name for scripts.
    fn mark(&mut self, name: impl ToString, at: egui::Pos2, ui: &egui::Ui) {
        let pixel = at * ui.ctx().pixels_per_point();
        if ui.clip_rect().contains(at) && ui.is_visible() && !ui.is_sizing_pass() {
            self.places.insert(name.to_string(), [pixel.x.round() as i32, pixel.y.round() as i32]);
        }
    }

    /// Whether the control, which scripts know by this `name`, was clicked.
    fn clicked(&mut self, name: &str, response: &egui::Response, ui: &egui::Ui) -> bool {
        self.mark(name, response.rect.center(), ui);
        response.clicked()
    }

    fn button(&mut self, ui: &mut egui::Ui, label: &str, help: &str) -> bool {
        let response = ui.button(label).on_hover_text(help);
        self.clicked(label, &response, ui)
    }

    fn status(&self) -> ScreenStatus {
        let subject = match &self.subject {
            Subject::Attack(name) | Subject::Clip(name) => name.clone(),
            Subject::Phase(index) => format!("Phase {}", index + 1),
            Subject::Body => "Body".to_owned(),
            Subject::Fight => "Fight".to_owned(),
        };
        let unsaved = !self.project.unsaved().is_empty();
        let summary = format!("{subject}, tick {}. {}", self.tick(), self.verdict().0);
        let notice = self.dialog.as_ref().map(|dialog| self.question(dialog));
        // A control that has just come or moved may move again before a click reaches it.
        let mut places = self.places.clone();
        places.retain(|name, place| self.earlier_places.get(name) == Some(place));
        ScreenStatus {
            notice: notice.or(Some(self.message.clone()).filter(|message| !message.is_empty())),
            unsaved,
            places,
            ..ScreenStatus::plain("workshop", summary)
        }
    }
}
