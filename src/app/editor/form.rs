//! The controls for any value, by its shape. Each writes straight into the draft.

use egui_macroquad::egui::{self, DragValue, Response, Ui};

use super::Editor;
use super::bar::FAINT;
use crate::workshop::forms::{Field, Names, Shape, variant_name};
use crate::workshop::{Documents, Place, Value, number, quoted};

const LABEL_WIDTH: f32 = 84.0;

/// Whether its controls fit on one line.
fn is_short(shape: Shape, value: &Value) -> bool {
    match shape {
        Shape::Fields(_) | Shape::List(..) | Shape::Map(..) => false,
        Shape::Choice(variants) => variants
            .iter()
            .all(|(text, inner)| variant_name(text) != value.word || is_short(*inner, value)),
        _ => true,
    }
}

/// A number that is dragged or typed. `step` is how far a point of dragging moves it.
pub(super) fn spinner(
    value: &mut f64,
    range: std::ops::RangeInclusive<f64>,
    step: f64,
) -> DragValue<'_> {
    DragValue::new(value)
        .range(range)
        .clamp_existing_to_range(false)
        .speed(step)
        .custom_parser(|text| text.trim().parse().ok().filter(|typed: &f64| typed.is_finite()))
        .custom_formatter(|value, _| number(value))
        .update_while_editing(false)
}

impl Editor {
    fn write(&mut self, place: &Place, gesture: Option<&Response>, text: &str) {
        self.edit(gesture.map(|response| response.id), |documents| documents.set(place, text));
    }

    /// A list that drops down. Returns what was chosen, with its index.
    pub(super) fn choose(
        &mut self,
        ui: &mut Ui,
        name: &str,
        shown: &str,
        options: impl FnOnce(&Self) -> Vec<(String, &'static str)>,
    ) -> Option<(usize, String)> {
        let list = egui::ComboBox::from_id_salt(name)
            .selected_text(shown)
            .width(0.0)
            .height(440.0)
            .show_ui(ui, |ui| {
                let mut chosen = None;
                ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
                for (index, (option, help)) in options(self).into_iter().enumerate() {
                    let label =
                        if help.is_empty() { option.clone() } else { format!("{option}: {help}") };
                    let response = ui.selectable_label(option == shown, label);
                    if self.clicked(&format!("option {option}"), &response, ui) {
                        chosen = Some((index, option));
                    }
                }
                chosen
            });
        self.mark(name, list.response.rect.center(), ui);
        list.inner.flatten()
    }

    fn choose_name(
        &mut self,
        ui: &mut Ui,
        name: &str,
        shown: &str,
        kind: Names,
        documents: &Documents,
    ) -> Option<String> {
        let options =
            |own: &Self| own.names(kind, documents).into_iter().map(|name| (name, "")).collect();
        self.choose(ui, name, shown, options).map(|(_, name)| name)
    }

    fn remover(&mut self, ui: &mut Ui, place: &Place) {
        let response = ui.small_button("×").on_hover_text("Remove");
        if self.clicked(&format!("remove {}", place.path()), &response, ui) {
            self.edit(None, |documents| documents.remove(place));
        }
    }

    /// A value under a label: beside it if it is short, and else indented below.
    fn labelled(
        &mut self,
        ui: &mut Ui,
        (label, help): (&str, &str),
        (shape, place): (Shape, &Place),
        can_go: bool,
        documents: &Documents,
    ) {
        let Some(value) = documents.get(place) else { return };
        ui.horizontal_wrapped(|ui| {
            if !label.is_empty() {
                let layout = egui::Layout::left_to_right(egui::Align::Center);
                ui.allocate_ui_with_layout(egui::vec2(LABEL_WIDTH, 18.0), layout, |ui| {
                    ui.set_min_width(LABEL_WIDTH);
                    let label = ui.label(label.replace('_', " "));
                    (!help.is_empty()).then(|| label.on_hover_text(help));
                });
            }
            if is_short(shape, value) {
                self.show_value(ui, shape, place, documents);
            }
            if can_go {
                self.remover(ui, place);
            }
        });
        if !is_short(shape, value) {
            ui.indent(place, |ui| self.show_value(ui, shape, place, documents));
        }
    }

    /// The fields that are written, and a list from which to add the others.
    pub(super) fn show_fields(
        &mut self,
        ui: &mut Ui,
        fields: &'static [Field],
        place: &Place,
        documents: &Documents,
    ) {
        let mut missing = Vec::new();
        for field in fields {
            let place = place.field(field.name);
            missing.extend(
                field
                    .starts_as
                    .filter(|_| documents.get(&place).is_none())
                    .map(|text| (field, text)),
            );
            self.labelled(
                ui,
                (field.name, field.help),
                (field.shape, &place),
                field.starts_as.is_some(),
                documents,
            );
        }
        let options = |_: &Self| {
            missing.iter().map(|(field, _)| (field.name.to_owned(), field.help)).collect()
        };
        let name = format!("more {}", place.path());
        if let Some((index, _)) = (!missing.is_empty())
            .then(|| self.choose(ui, name.trim_end(), "more…", options))
            .flatten()
        {
            let (field, text) = missing[index];
            self.write(
                &place.field(field.name),
                None,
                &self.first_written(text, field.shape, documents),
            );
        }
    }

    pub(super) fn show_value(
        &mut self,
        ui: &mut Ui,
        shape: Shape,
        place: &Place,
        documents: &Documents,
    ) {
        let Some(value) = documents.get(place) else { return };
        let name = place.path();
        match shape {
            Shape::Whole(least, most) => {
                self.show_number(ui, (least.into()..=most.into(), 0), place, value)
            }
            Shape::Decimal(least, most) => {
                self.show_number(ui, (least.into()..=most.into(), 2), place, value)
            }
            Shape::ClipTick => {
                let mut shown = self.warp(documents).to_move(value.ticks() as f32).round().into();
                let response = ui.add(spinner(&mut shown, 0.0..=3_600.0, 0.25).max_decimals(0));
                self.mark(name, response.rect.center(), ui);
                if response.changed() {
                    let set = |_: &_, tick: u32, documents: &mut Documents| {
                        documents.set(place, &tick.to_string())
                    };
                    self.edit_clip_at(shown.round() as u32, Some(response.id), set);
                }
            }
            Shape::Text => {
                let mut text = value.text.clone().unwrap_or_default();
                let response = ui.add(
                    egui::TextEdit::singleline(&mut text)
                        .id_salt(place)
                        .desired_width(170.0)
                        .char_limit(200),
                );
                self.mark(name, response.rect.center(), ui);
                if response.changed() {
                    self.write(place, Some(&response), &quoted(&text));
                }
            }
            Shape::Flag => {
                let mut is_on = value.word == "true";
                let response = ui.checkbox(&mut is_on, "");
                if self.clicked(&name, &response, ui) {
                    self.write(place, None, &is_on.to_string());
                }
            }
            Shape::Name(kind) => {
                if let Some(chosen) = self.choose_name(
                    ui,
                    &name,
                    value.text.as_deref().unwrap_or("?"),
                    kind,
                    documents,
                ) {
                    self.write(place, None, &quoted(&chosen));
                }
            }
            Shape::Tuple(parts) => {
                for (index, &(label, shape)) in parts.iter().enumerate() {
                    (!label.is_empty()).then(|| ui.colored_label(FAINT, label));
                    self.show_value(ui, shape, &place.index(index), documents);
                }
            }
            Shape::Fields(fields) => self.show_fields(ui, fields, place, documents),
            Shape::Choice(variants) => {
                let options = |_: &Self| {
                    variants.iter().map(|(text, _)| (variant_name(text).to_owned(), "")).collect()
                };
                if let Some((index, _)) = self
                    .choose(ui, &name, &value.word, options)
                    .filter(|(_, name)| *name != value.word)
                {
                    self.write(
                        place,
                        None,
                        &self.first_written(variants[index].0, variants[index].1, documents),
                    );
                }
                if let Some(&(_, inner)) =
                    variants.iter().find(|(text, _)| variant_name(text) == value.word)
                {
                    self.show_value(ui, inner, place, documents);
                }
            }
            Shape::List(&inner, first) => {
                for (index, entry) in value.items().enumerate() {
                    let label = if is_short(inner, entry) {
                        String::new()
                    } else {
                        format!("{}.", index + 1)
                    };
                    self.labelled(ui, (&label, ""), (inner, &place.index(index)), true, documents);
                }
                let response = ui.small_button("add");
                if self.clicked(&format!("add {name}"), &response, ui) {
                    let first = self.first_written(first, inner, documents);
                    self.edit(None, |documents| documents.push(place, &first));
                }
            }
            Shape::Map(kind, &inner, first) => {
                for key in value.entries.iter().flat_map(|entry| &entry.name) {
                    self.labelled(ui, (key, ""), (inner, &place.key(key)), true, documents);
                }
                let key = self.choose_name(ui, &format!("add {name}"), "add…", kind, documents);
                if let Some(place) =
                    key.map(|key| place.key(&key)).filter(|place| documents.get(place).is_none())
                {
                    self.write(&place, None, &self.first_written(first, inner, documents));
                }
            }
            Shape::Written => self.show_written(ui, place, documents),
        }
    }

    fn show_number(
        &mut self,
        ui: &mut Ui,
        (range, decimals): (std::ops::RangeInclusive<f64>, usize),
        place: &Place,
        value: &Value,
    ) {
        let mut shown = value.number().unwrap_or(0.0);
        let step = if range.end() - range.start() <= 20.0 && decimals > 0 { 0.01 } else { 0.5 };
        let response =
            ui.add(spinner(&mut shown, range, step).min_decimals(0).max_decimals(decimals));
        self.mark(place.path(), response.rect.center(), ui);
        if response.changed() {
            self.write(
                place,
                Some(&response),
                &number(if decimals == 0 { shown.round() } else { shown }),
            );
        }
    }

    /// What is typed counts once the field is left, since half of a value is seldom one.
    fn show_written(&mut self, ui: &mut Ui, place: &Place, documents: &Documents) {
        let (id, written) = (egui::Id::new(place), documents.written(place).unwrap_or_default());
        let mut text = ui.data_mut(|data| data.remove_temp(id)).unwrap_or(written);
        let response = ui.add(
            egui::TextEdit::singleline(&mut text)
                .id(id)
                .desired_width(ui.available_size_before_wrap().x - 44.0),
        );
        self.mark(place.path(), response.rect.center(), ui);
        if response.lost_focus() {
            self.edit(None, |documents| documents.set_typed(place, &text));
        } else if response.has_focus() {
            ui.data_mut(|data| data.insert_temp(id, text));
        }
    }
}
