//! The list at the left: the foe, its attacks, its phases and its other clips.

use egui_macroquad::egui::{self, Ui};

use super::bar::{Dialog, GOLD};
use super::{Editor, Subject};
use crate::workshop::{Boss, Documents, Place};

impl Editor {
    pub(super) fn show_outline(&mut self, ui: &mut Ui) {
        let documents = &self.documents();
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Truncate);
        egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            self.show_cast(ui);
            self.row(ui, Subject::Body, "Body", "Body");
            self.row(ui, Subject::Fight, "Fight", "Fight");
            let attacks = self.boss.attacks(documents);
            self.show_attacks(ui, &attacks, documents);
            self.show_phases(ui, documents);
            heading(ui, "Other clips");
            let played = Vec::from_iter(
                attacks.iter().map(|skill| self.boss.clip_of(skill, documents).name),
            );
            let clips = documents.get(&self.boss.puppet(documents).field("clips"));
            for name in clips.iter().flat_map(|clips| &clips.entries).flat_map(|clip| &clip.name) {
                if !played.contains(name) {
                    self.row(ui, Subject::Clip(name.clone()), &format!("clip {name}"), name);
                }
            }
        });
    }

    fn row(&mut self, ui: &mut Ui, subject: Subject, name: &str, label: &str) {
        let layout = egui::Layout::top_down_justified(egui::Align::LEFT);
        let response =
            ui.with_layout(layout, |ui| ui.selectable_label(self.subject == subject, label)).inner;
        let response = if name.ends_with(label) { response } else { response.on_hover_text(name) };
        if self.clicked(name, &response, ui) {
            self.select(subject);
        }
    }

    /// A fight with lesser foes lets any of them be edited.
    fn show_cast(&mut self, ui: &mut Ui) {
        let Some(content) = self.trials.as_ref().map(|trials| trials.content.clone()) else {
            return;
        };
        let cast = content
            .fights
            .get(&self.project.fight)
            .map_or(Vec::new(), |fight| fight.cast(&content));
        if cast.len() > 1 {
            egui::ComboBox::from_id_salt("cast")
                .selected_text(&self.boss.foe)
                .width(150.0)
                .show_ui(ui, |ui| {
                    for foe in cast {
                        ui.selectable_value(&mut self.boss, Boss { foe: foe.to_string() }, &**foe);
                    }
                });
        }
    }

    fn show_attacks(&mut self, ui: &mut Ui, attacks: &[String], documents: &Documents) {
        heading(ui, "Attacks");
        egui::ScrollArea::vertical().id_salt("attacks").max_height(300.0).show(ui, |ui| {
            for skill in attacks {
                let name = documents
                    .get(&Place::item("skills", skill))
                    .and_then(|own| own.text_of("name"));
                self.row(
                    ui,
                    Subject::Attack(skill.clone()),
                    skill,
                    name.filter(|name| !name.is_empty()).unwrap_or(skill),
                );
            }
        });
        ui.horizontal(|ui| {
            if self.button(ui, "New", "A plain strike with a clip of its own") {
                self.dialog = Some(Dialog::NewAttack { name: String::new(), like: None });
            }
            let (Some(skill), boss) = (self.attack(), self.boss.clone()) else { return };
            if self.button(ui, "Duplicate", "A new attack like this one") {
                self.dialog =
                    Some(Dialog::NewAttack { name: String::new(), like: Some(skill.clone()) });
            }
            if self.button(ui, "Drop", "Removes this attack, and takes it out of every phase") {
                self.edit(None, |documents| boss.remove_attack(&skill, documents));
            }
        });
    }

    fn show_phases(&mut self, ui: &mut Ui, documents: &Documents) {
        heading(ui, "Phases");
        let phases = self.boss.place().field("phases");
        let starts = Vec::from_iter(
            documents
                .get(&phases)
                .iter()
                .flat_map(|all| all.items())
                .map(|own| own.ticks_of("from")),
        );
        for (index, from) in starts.iter().enumerate() {
            let name = format!("Phase {}", index + 1);
            self.row(ui, Subject::Phase(index), &name, &format!("{name}, from {from}%"));
        }
        ui.horizontal(|ui| {
            let last =
                starts.len().checked_sub(1).and_then(|last| documents.written(&phases.index(last)));
            if let Some(last) = last
                .filter(|_| self.button(ui, "Add phase", "A copy of the last, which begins later"))
            {
                self.edit(None, |documents| {
                    documents.push(&phases, &last);
                    documents.set(
                        &phases.index(starts.len()).field("from"),
                        &(starts[starts.len() - 1] / 2).to_string(),
                    );
                });
                self.select(Subject::Phase(starts.len()));
            }
            if let Subject::Phase(index @ 1..) = self.subject
                && self.button(ui, "Drop phase", "Removes this phase")
            {
                self.edit(None, |documents| documents.remove(&phases.index(index)));
            }
        });
    }
}

pub(super) fn heading(ui: &mut Ui, text: &str) {
    ui.add_space(6.0);
    ui.label(egui::RichText::new(text).color(GOLD).size(14.0));
}
