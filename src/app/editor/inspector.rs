//! The panel at the right: the fields of whatever is selected, and what `check` has to say.

use egui_macroquad::egui::{self, Ui};

use super::bar::{BAD, FAINT, GOLD};
use super::form::spinner;
use super::outline::heading;
use super::{Editor, Picked, Subject};
use crate::base::Ticks;
use crate::workshop::forms::{self, variant_name};
use crate::workshop::{Documents, MovePhase, Place};

impl Editor {
    pub(super) fn show_inspector(&mut self, ui: &mut Ui) {
        self.show_findings(ui);
        let documents = &self.documents();
        let scroll = egui::ScrollArea::vertical().id_salt(format!("{:?}", self.subject));
        scroll.auto_shrink(false).show(ui, |ui| match (self.subject.clone(), self.picked) {
            (_, Picked::Key(key)) => self.show_key(ui, key, documents),
            (Subject::Attack(skill), Picked::Cue(cue)) => self.show_cue(ui, &skill, cue, documents),
            (Subject::Attack(skill), _) => self.show_attack(ui, &skill, documents),
            (Subject::Clip(_), _) => self.show_clip(ui, documents),
            (Subject::Phase(index), _) => {
                heading(ui, &format!("Phase {}", index + 1));
                self.show_fields(
                    ui,
                    forms::PHASE_FIELDS,
                    &self.boss.place().field("phases").index(index),
                    documents,
                );
            }
            (Subject::Body, _) => {
                heading(ui, "Who it is");
                ui.push_id("unit", |ui| {
                    self.show_fields(ui, forms::UNIT_FIELDS, &self.boss.unit(documents), documents)
                });
                heading(ui, "Its body");
                self.show_fields(ui, forms::FOE_FIELDS, &self.boss.place(), documents);
            }
            (Subject::Fight, _) => {
                heading(ui, "The fight");
                self.show_fields(
                    ui,
                    forms::FIGHT_FIELDS,
                    &Place::item("fights", &self.project.fight),
                    documents,
                );
            }
        });
    }

    fn show_findings(&self, ui: &mut Ui) {
        let checked = &self.project.checked;
        let (findings, colour) = match checked.problems.is_empty() {
            true => (&checked.warnings, GOLD),
            false => (&checked.problems, BAD),
        };
        if findings.is_empty() {
            return;
        }
        egui::TopBottomPanel::bottom("findings").exact_height(120.0).show_inside(ui, |ui| {
            egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
                for finding in findings.iter().take(20) {
                    ui.colored_label(
                        colour,
                        format!("{}; {}", finding.message, finding.suggestion),
                    );
                    ui.colored_label(FAINT, format!("{}, line {}", finding.file, finding.line));
                }
            });
        });
    }

    /// Returns the new number, and the gesture that is changing it.
    fn show_ticks(
        &mut self,
        ui: &mut Ui,
        label: &str,
        ticks: Ticks,
    ) -> Option<(Ticks, Option<egui::Id>)> {
        let mut shown = ticks.into();
        ui.label(label);
        let response = ui.add(spinner(&mut shown, 0.0..=3_600.0, 0.25).max_decimals(0));
        self.mark(label, response.rect.center(), ui);
        response.changed().then_some((shown.round() as Ticks, Some(response.id)))
    }

    fn show_attack(&mut self, ui: &mut Ui, skill: &str, documents: &Documents) {
        let place = Place::item("skills", skill);
        heading(ui, "The attack");
        self.show_fields(ui, forms::SKILL_FIELDS, &place, documents);
        ui.horizontal(|ui| {
            for (phase, length) in MovePhase::ALL.into_iter().zip(documents.phases_of(skill)) {
                if let Some((length, gesture)) = self.show_ticks(ui, phase.field(), length) {
                    self.edit(gesture, |documents| documents.set_phase(skill, phase, length));
                }
            }
        });
        self.show_fields(ui, forms::MOVE_FIELDS, &place.field("action"), documents);
        self.show_clip(ui, documents);
    }

    fn show_clip(&mut self, ui: &mut Ui, documents: &Documents) {
        let clip = self.clip(documents);
        if documents.get(&clip.place()).is_some() {
            heading(ui, &format!("The clip {}", clip.name));
            self.show_fields(ui, forms::CLIP_FIELDS, &clip.place(), documents);
        }
    }

    fn show_cue(&mut self, ui: &mut Ui, skill: &str, cue: usize, documents: &Documents) {
        let Some(&(tick, verb)) = documents.cues_of(skill).get(cue) else { return };
        let Some(&(_, shape, help)) =
            forms::VERBS.iter().find(|own| variant_name(own.0) == verb.word)
        else {
            return;
        };
        heading(ui, &verb.word);
        ui.colored_label(FAINT, help);
        if let Some((tick, gesture)) = ui.horizontal(|ui| self.show_ticks(ui, "tick", tick)).inner {
            let index = self.edit(gesture, |documents| documents.move_cue(skill, cue, tick));
            (self.picked, self.time) = (Picked::Cue(index.unwrap_or(cue)), tick as f32);
        }
        let place = Place::item("skills", skill).field("action").field("cues").index(cue).index(1);
        let before = self.project.draft.documents().written(&place);
        self.show_value(ui, shape, &place, documents);
        // A longer blow needs a longer phase, which is undone with it.
        if self.project.draft.documents().written(&place) != before {
            self.project.draft.amend(|documents| documents.fit_phases(skill));
        }
    }

    fn show_key(&mut self, ui: &mut Ui, key: usize, documents: &Documents) {
        let clip = self.clip(documents);
        heading(ui, &format!("Key {} of {}", key + 1, clip.name));
        ui.horizontal(|ui| {
            let time = self.key_times(documents).get(key).map_or(0, |time| time.round() as Ticks);
            if let Some((time, gesture)) = self.show_ticks(ui, "tick", time) {
                self.move_key(key, time, gesture);
            }
            ui.label("ease").on_hover_text("How the motion arrives at this key.");
            self.show_value(ui, forms::EASE, &clip.key(key).index(1), documents);
        });
        ui.label("poses").on_hover_text("Each is laid over the one before.");
        ui.indent("poses", |ui| {
            self.show_value(ui, forms::POSES, &clip.key(key).index(2), documents)
        });
        match clip.own_pose(key, documents) {
            Some(pose) => {
                heading(ui, &format!("Its own pose, {pose}"));
                self.show_fields(ui, forms::POSE_FIELDS, &clip.pose(&pose), documents);
            }
            None => {
                ui.colored_label(FAINT, "Other keys show these poses too, so posing this one lays a new pose over them.");
                if self.button(ui, "Give it its own pose", "To scale, stretch or swap parts") {
                    self.edit(None, |documents| clip.claim_pose(key, documents));
                }
            }
        }
    }
}
