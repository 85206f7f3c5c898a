//! The bar at the top, the keys, and the questions that stop everything else.

use egui_macroquad::egui::{self, Color32, Event, Key, Modifiers};
use macroquad::input::{KeyCode, is_key_down, is_key_pressed};

use super::trial::Trial;
use super::{Editor, Picked, Subject};

pub(super) const GOOD: Color32 = Color32::from_rgb(0x6f, 0xe3, 0xa5);
pub(super) const BAD: Color32 = Color32::from_rgb(0xff, 0x6b, 0x63);
pub(super) const GOLD: Color32 = Color32::from_rgb(0xff, 0xd0, 0x4a);
pub(super) const PLAIN: Color32 = Color32::from_rgb(0xd8, 0xd2, 0xee);
pub(super) const FAINT: Color32 = Color32::from_rgb(0xa8, 0x9f, 0xd0);
pub(super) const TROUGH: Color32 = Color32::from_rgb(0x15, 0x10, 0x2b);

pub(super) enum Dialog {
    /// Asks for the name of a new attack, which may be a copy of another.
    NewAttack {
        name: String,
        like: Option<String>,
    },
    Quit,
    Conflict,
}

/// What waits for a frame, so that a field which is being typed in counts first.
#[derive(Clone, Copy)]
pub(super) enum Command {
    Save,
    Quit,
    TryIt,
    WholeFight,
}

/// In points. In a smaller window everything is drawn smaller.
const LEAST_ROOM: egui::Vec2 = egui::vec2(1_100.0, 600.0);

pub(super) fn fit_to_window(egui: &egui::Context) {
    let room = egui.screen_rect().size() * egui.zoom_factor();
    let zoom = (room / LEAST_ROOM).min_elem().clamp(0.25, 1.0);
    if (zoom - egui.zoom_factor()).abs() > 0.01 {
        egui.set_zoom_factor(zoom);
    }
}

/// X11 sends the letter of a shortcut as text too, just before its key.
fn drop_letters_of_shortcuts(events: &mut Vec<Event>) {
    let has_control = [KeyCode::LeftControl, KeyCode::RightControl].into_iter().any(is_key_down);
    for index in (0..events.len()).rev() {
        let is_of_a_shortcut = match (&events[index], events.get(index + 1)) {
            (Event::Text(_), Some(Event::Key { modifiers, pressed: true, key, .. })) => {
                modifiers.command && !modifiers.alt && key.name().len() == 1
            }
            (Event::Text(_), Some(Event::Copy | Event::Cut)) => true,
            (Event::Text(text), _) => has_control && text == "v",
            _ => false,
        };
        is_of_a_shortcut.then(|| events.remove(index));
    }
}

pub(super) fn set_style(egui: &egui::Context) {
    let mut visuals = egui::Visuals::dark();
    let panel = Color32::from_rgb(0x24, 0x1c, 0x44);
    (visuals.panel_fill, visuals.window_fill, visuals.extreme_bg_color) = (panel, panel, TROUGH);
    visuals.selection.bg_fill = Color32::from_rgb(0x5a, 0x4c, 0xc0);
    visuals.selection.stroke.color = Color32::WHITE;
    let widgets = &mut visuals.widgets;
    for (state, fill) in
        [(&mut widgets.inactive, [0x3a, 0x31, 0x6c]), (&mut widgets.hovered, [0x4c, 0x42, 0x8c])]
    {
        let fill = Color32::from_rgb(fill[0], fill[1], fill[2]);
        (state.bg_fill, state.weak_bg_fill, state.fg_stroke.color) = (fill, fill, Color32::WHITE);
    }
    widgets.noninteractive.fg_stroke.color = PLAIN;
    widgets.noninteractive.bg_stroke.color = Color32::from_rgb(0x45, 0x3b, 0x78);
    egui.set_visuals(visuals);
    egui.style_mut(|style| {
        (style.animation_time, style.interaction.selectable_labels) = (0.0, false)
    });
    // egui-macroquad takes a notch of the wheel to be 90, but X11 reports it as 1.
    egui.options_mut(|options| {
        options.line_scroll_speed *= if cfg!(target_os = "linux") { 90.0 } else { 1.0 }
    });
}

impl Editor {
    pub(super) fn show_bar(&mut self, ui: &mut egui::Ui) {
        ui.horizontal(|ui| {
            let (is_unsaved, draft) = (!self.project.unsaved().is_empty(), &self.project.draft);
            let (can_undo, can_redo) = (draft.can_undo(), draft.can_redo());
            if ui.add_enabled_ui(is_unsaved, |ui| self.button(ui, "Save", "Ctrl+S")).inner {
                self.save();
            }
            if ui.add_enabled_ui(can_undo, |ui| self.button(ui, "Undo", "Ctrl+Z")).inner {
                self.project.draft.undo();
            }
            if ui.add_enabled_ui(can_redo, |ui| self.button(ui, "Redo", "Ctrl+Y")).inner {
                self.project.draft.redo();
            }
            ui.separator();
            if self.button(ui, "Try it (F5)", "Face this attack, or this phase, again and again") {
                self.try_it(false);
            }
            if self.button(ui, "Whole fight (F6)", "Fight the boss from the start") {
                self.try_it(true);
            }
            ui.separator();
            let state = if is_unsaved { "not saved" } else { "saved" };
            ui.colored_label(
                FAINT,
                format!("{} in {}: {state}", self.project.fight, self.project.folder.display()),
            );
            ui.colored_label(GOLD, &self.message);
        });
    }

    pub(super) fn take_keys(&mut self, egui: &egui::Context) {
        egui.input_mut(|input| drop_letters_of_shortcuts(&mut input.events));
        // A drag goes by indices, which an edit from the keys would move.
        if self.dialog.is_some() || egui.input(|input| input.pointer.primary_down()) {
            return;
        }
        if !self.commands.is_empty() {
            egui.memory_mut(|memory| memory.stop_text_input());
        }
        let take =
            |modifiers, key| egui.input_mut(|input| input.count_and_consume_key(modifiers, key));
        let commands = [
            (take(Modifiers::COMMAND, Key::S) > 0, Command::Save),
            (take(Modifiers::COMMAND, Key::Q) > 0, Command::Quit),
            // egui is not told of the function keys.
            (is_key_pressed(KeyCode::F5), Command::TryIt),
            (is_key_pressed(KeyCode::F6), Command::WholeFight),
        ];
        self.commands.extend(commands.into_iter().filter(|own| own.0).map(|own| own.1));
        if egui.wants_keyboard_input() {
            return;
        }
        let redos =
            take(Modifiers::COMMAND | Modifiers::SHIFT, Key::Z) + take(Modifiers::COMMAND, Key::Y);
        (0..redos).for_each(|_| self.project.draft.redo());
        (0..take(Modifiers::COMMAND, Key::Z)).for_each(|_| self.project.draft.undo());
        self.is_playing ^= take(Modifiers::NONE, Key::Space) > 0;
        let step = take(Modifiers::NONE, Key::ArrowRight) as f32
            - take(Modifiers::NONE, Key::ArrowLeft) as f32;
        if step != 0.0 {
            (self.time, self.is_playing) = ((self.time.round() + step).max(0.0), false);
        }
        if take(Modifiers::NONE, Key::Escape) > 0 {
            self.picked = Picked::Nothing;
        }
        let tools = [Self::add_key, Self::copy_picked, Self::paste, Self::remove_picked];
        for (key, tool) in [Key::K, Key::C, Key::V, Key::Delete].into_iter().zip(tools) {
            (0..take(Modifiers::NONE, key)).for_each(|_| tool(self));
        }
    }

    /// Ends a frame. While a field has the keys the commands wait, and the next frame leaves the field.
    pub(super) fn carry_out_commands(&mut self, egui: &egui::Context) {
        if egui.wants_keyboard_input() && self.dialog.is_none() {
            return;
        }
        for command in std::mem::take(&mut self.commands) {
            match command {
                Command::Save => _ = self.save(),
                Command::Quit => self.ask_to_quit(),
                Command::TryIt => self.try_it(false),
                Command::WholeFight => self.try_it(true),
            }
        }
    }

    /// Returns whether all is saved.
    fn save(&mut self) -> bool {
        let saved = self.project.save();
        self.message = saved
            .as_ref()
            .map_or_else(|why| format!("Not saved: {why}."), |()| "Saved.".to_owned());
        self.dialog = self.project.conflict().map(|_| Dialog::Conflict);
        saved.is_ok()
    }

    fn ask_to_quit(&mut self) {
        (self.has_quit, self.dialog) = (self.project.unsaved().is_empty(), Some(Dialog::Quit));
    }

    fn try_it(&mut self, is_whole: bool) {
        self.project.finish_checking();
        self.take_up_check();
        let subject = (!is_whole).then_some(&self.subject);
        let trial = match &self.trials {
            Some(trials) => Trial::of(subject, &self.boss, &self.project.fight, &trials.content),
            None => Err("there is something to mend first".to_owned()),
        };
        self.message =
            trial.as_ref().err().map_or(String::new(), |why| format!("Cannot try it: {why}."));
        self.wanted_trial = trial.ok();
    }

    pub(super) fn question(&self, dialog: &Dialog) -> String {
        match dialog {
            Dialog::NewAttack { .. } => "What is the attack called?".to_owned(),
            Dialog::Quit => "Save your changes before closing?".to_owned(),
            Dialog::Conflict => format!(
                "Nothing is saved, because another editor has changed the same lines of {}, or removed it. \
                You can take its version, and yours is then kept beside it as a backup.",
                self.project.conflict().map_or("a file", String::as_str)
            ),
        }
    }

    pub(super) fn show_dialog(&mut self, egui: &egui::Context) {
        let Some(mut dialog) = self.dialog.take() else { return };
        let modal = egui::Modal::new("dialog".into()).show(egui, |ui| {
            ui.set_max_width(380.0);
            ui.label(self.question(&dialog));
            if let Dialog::NewAttack { name, .. } = &mut dialog {
                ui.add(egui::TextEdit::singleline(name).char_limit(40)).request_focus();
            }
            ui.horizontal(|ui| self.answer(&dialog, ui) || self.button(ui, "Cancel", "Esc")).inner
        });
        if !modal.inner && !modal.should_close() {
            self.dialog = Some(dialog);
        } else {
            // It still covers them for one frame.
            self.places.clear();
        }
    }

    /// Shows a dialog's buttons, and returns whether it has been answered.
    fn answer(&mut self, dialog: &Dialog, ui: &mut egui::Ui) -> bool {
        match dialog {
            Dialog::NewAttack { name, like } => {
                let is_asked = self.button(ui, "Add it", "Enter")
                    || ui.input(|input| input.key_pressed(Key::Enter));
                let (boss, name) = (self.boss.clone(), name.trim());
                if is_asked && !name.is_empty() {
                    let id = self
                        .edit(None, |documents| boss.add_attack(name, like.as_deref(), documents));
                    id.into_iter().for_each(|id| self.select(Subject::Attack(id)));
                }
                is_asked && !name.is_empty()
            }
            Dialog::Quit => {
                let saves =
                    self.button(ui, "Save and close", "Writes the changes to the mod's files");
                self.has_quit |= self.button(ui, "Close without saving", "The changes are lost")
                    || (saves && self.save());
                saves
            }
            Dialog::Conflict => {
                let gives_way =
                    self.button(ui, "Take the other editor's", "Your other files stay as they are");
                if gives_way {
                    self.message = self
                        .project
                        .give_way()
                        .map_or_else(|why| why, |backup| format!("Your version is in {backup}."));
                }
                gives_way
            }
        }
    }
}
