//! The stage: the puppet at the playhead, with onion skins, on a grid that can be moved and zoomed.
//!
//! Invariant: its coordinates are the figure's: units from the feet, forward and down.

use egui_macroquad::egui::{self, Align2, Color32, FontId, Pos2, Rect, Stroke, Ui, pos2};
use macroquad::prelude::{Vec2, WHITE, vec2};

use super::bar::PLAIN;
use super::boxes::{BoxHandle, OPPONENT};
use super::drag::Drag;
use super::posing::PoseHandle;
use super::{Editor, Picked, Subject};
use crate::app::gfx::{Gfx, Paint, VIEW, View, placed, rgb};
use crate::app::puppet::Figure;

/// In units, from one line of the grid to the next.
const GRID: usize = 20;
/// In points to a unit.
const ZOOMS: [f32; 2] = [0.2, 10.0];
/// The dots of more parts than this would hide them.
const FEW_PARTS: usize = 20;
/// The size of a hero, who is shown for scale.
const HERO: Vec2 = vec2(16.0, 44.0);

/// From units to points of the window.
#[derive(Clone, Copy)]
pub(super) struct StageView {
    feet: Pos2,
    zoom: f32,
}

impl StageView {
    pub fn point(self, at: Vec2) -> Pos2 {
        self.feet + egui::vec2(at.x, at.y) * self.zoom
    }

    pub fn units(self, at: Pos2) -> Vec2 {
        vec2(at.x - self.feet.x, at.y - self.feet.y) / self.zoom
    }
}

#[derive(Default)]
pub(super) struct Stage {
    /// With none, it is fitted to the puppet on the next frame.
    view: Option<StageView>,
    pixels_per_point: f32,
    hides_onion_skins: bool,
    /// With none, it goes by how many there are.
    shows_bones: Option<bool>,
    pub mirrors: bool,
    /// The part that was last taken hold of.
    pub part: Option<String>,
    /// The part that a press would take hold of.
    pub hovered: Option<String>,
    pub pose_drag: Drag<PoseHandle>,
    pub box_drag: Drag<BoxHandle>,
}

impl Editor {
    /// At a tick of the move.
    pub(super) fn figure(&self, time: f32) -> Option<Figure> {
        let documents = self.project.draft.documents();
        let tick = self.warp(documents).to_clip(time);
        Some(self.model.as_ref()?.puppet.frame(&self.clip(documents).name, tick + 1e-3, None))
    }

    pub(super) fn shows_bones(&self) -> bool {
        let are_few = || self.model.iter().all(|model| model.puppet.parts().count() <= FEW_PARTS);
        self.stage.shows_bones.unwrap_or_else(are_few)
    }

    fn fitted(&self, area: Rect) -> Option<StageView> {
        let puppet = &self.model.as_ref()?.puppet;
        let height = -puppet.bounds(&puppet.posed(&[])).y;
        let zoom = (area.height() * 0.58 / height.max(1.0)).clamp(ZOOMS[0], 4.0);
        Some(StageView {
            feet: pos2(area.left() + area.width() * 0.36, area.bottom() - 34.0),
            zoom,
        })
    }

    pub(super) fn show_stage(&mut self, ui: &mut Ui) {
        egui::TopBottomPanel::top("stage tools")
            .show_inside(ui, |ui| ui.horizontal(|ui| self.show_stage_tools(ui)));
        let whole = ui.available_rect_before_wrap();
        let area = ui.allocate_response(ui.available_size(), egui::Sense::drag());
        let Some(mut view) = self.stage.view.or_else(|| self.fitted(whole)) else { return };
        if area.dragged_by(egui::PointerButton::Secondary)
            || area.dragged_by(egui::PointerButton::Middle)
        {
            view.feet += area.drag_delta();
        }
        if let Some(at) = area.hover_pos() {
            let zoom = (view.zoom * (ui.input(|input| input.raw_scroll_delta.y) / 300.0).exp())
                .clamp(ZOOMS[0], ZOOMS[1]);
            view = StageView { feet: at + (view.feet - at) * zoom / view.zoom, zoom };
        }
        (self.stage.view, self.stage.pixels_per_point) = (Some(view), ui.ctx().pixels_per_point());
        ui.set_clip_rect(whole);
        draw_grid(ui, view, whole);
        let is_taken = self.show_boxes(ui, &area, view);
        let edits_boxes = !matches!(self.subject, Subject::Attack(_) | Subject::Clip(_))
            || self.has_a_hitbox_in_hand();
        self.stage.hovered = None;
        if !edits_boxes {
            self.show_handles(ui, &area, view, is_taken);
        }
        let hint = match edits_boxes {
            true => "Drag a box to move it, and a corner to size it.",
            false => {
                "Drag a part to turn it, its dot to move it, and a diamond to reach. Pick a cue to drag its hitbox."
            }
        };
        ui.painter().text(
            whole.left_bottom() + egui::vec2(8.0, -4.0),
            Align2::LEFT_BOTTOM,
            hint,
            FontId::proportional(11.0),
            PLAIN,
        );
    }

    fn show_stage_tools(&mut self, ui: &mut Ui) {
        let (Stage { hides_onion_skins, mirrors, .. }, shows_bones) =
            (&self.stage, self.shows_bones());
        let (hides_onion_skins, mirrors) = (*hides_onion_skins, *mirrors);
        let mut switch = |label: &str, help: &str, mut is_on: bool| {
            let response = ui.checkbox(&mut is_on, label).on_hover_text(help);
            self.mark(label, response.rect.center(), ui);
            is_on
        };
        let switched = (
            !switch(
                "Onion skins",
                "The key before in red, and the key after in green",
                !hides_onion_skins,
            ),
            Some(switch("Bones", "Every pivot, and what it hangs from", shows_bones)),
            switch("Mirror", "The part on the other side moves the other way", mirrors),
        );
        (self.stage.hides_onion_skins, self.stage.shows_bones, self.stage.mirrors) = switched;
        if self.button(
            ui,
            "Swap sides",
            "Near and far parts take each other's pose, as in the next step of a walk",
        ) {
            self.swap_sides();
        }
        if self.button(ui, "Fit", "The wheel zooms, and the right button moves the view") {
            self.stage.view = None;
        }
    }

    /// All that lies under the panels.
    pub(super) fn draw_stage(&self, gfx: &mut Gfx) {
        gfx.wash(VIEW, rgb(0x3a3070), rgb(0x54488e));
        let (Some(view), Some(model)) = (self.stage.view, &self.model) else { return };
        let locate = |at: Vec2| {
            let pixel = view.point(at) * self.stage.pixels_per_point;
            View::covering_window().locate(vec2(pixel.x, pixel.y))
        };
        let (keys, feet) = (self.key_times(self.project.draft.documents()), locate(Vec2::ZERO));
        gfx.transformed(placed(feet, 0.0, locate(Vec2::X).x - feet.x), |gfx| {
            if let Picked::Key(key) = self.picked
                && !self.stage.hides_onion_skins
                && !self.is_playing
            {
                let documents = self.project.draft.documents();
                let run = self.clip(documents).run_of(key, documents);
                for (key, colour) in [(run.start.wrapping_sub(1), 0xff6b63), (run.end, 0x6fe3a5)] {
                    let skin = keys.get(key).and_then(|&time| self.figure(time));
                    let paint = Paint::flash(rgb(colour), 1.0);
                    gfx.faded(0.16, |gfx| {
                        skin.inspect(|skin| model.puppet.draw_skin(gfx, skin, paint))
                    });
                }
            }
            let Some(figure) = self.figure(self.time) else { return };
            model.puppet.draw(gfx, &figure, WHITE);
            if let Some(part) = &self.stage.hovered {
                gfx.faded(0.35, |gfx| {
                    model.puppet.draw_part(gfx, &figure, part, Paint::flash(WHITE, 1.0))
                });
            }
        });
    }
}

fn draw_grid(ui: &Ui, view: StageView, area: Rect) {
    let (painter, line) = (ui.painter(), Stroke::new(1.0, Color32::from_white_alpha(2)));
    let step = GRID * (1.5 / view.zoom).ceil() as usize;
    for units in (0..2_000).step_by(step).flat_map(|units| [units, -units]) {
        let at = view.point(vec2(units as f32, -units as f32));
        painter.vline(at.x, area.y_range(), line);
        painter.hline(area.x_range(), at.y, line);
        painter.text(
            pos2(at.x, view.feet.y + 2.0),
            Align2::CENTER_TOP,
            units,
            FontId::proportional(9.0),
            PLAIN,
        );
    }
    painter.hline(area.x_range(), view.feet.y, Stroke::new(1.0, PLAIN));
    let hero = Rect::from_two_pos(
        view.point(vec2(OPPONENT - HERO.x / 2.0, 0.0)),
        view.point(vec2(OPPONENT + HERO.x / 2.0, -HERO.y)),
    );
    painter.rect_filled(hero, 6.0, Color32::from_white_alpha(14));
    painter.text(
        hero.center_top(),
        Align2::CENTER_BOTTOM,
        "hero",
        FontId::proportional(10.0),
        PLAIN,
    );
}
