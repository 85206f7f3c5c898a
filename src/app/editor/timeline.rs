//! The timeline: a move's phases, its clip's keys and its cues, on one scale of ticks.

use egui_macroquad::egui::{
    self, Align2, Color32, FontId, Painter, Pos2, Rect, Shape, Stroke, Ui, pos2, vec2,
};

use super::bar::{GOLD, PLAIN, TROUGH};
use super::boxes::threat_colour;
use super::drag::{Drag, press};
use super::keying::Copied;
use super::{Editor, Picked, Subject};
use crate::base::Ticks;
use crate::workshop::forms::{VERBS, variant_name};
use crate::workshop::{Documents, MovePhase, Value, verb_ticks};

/// The top and the bottom of each row, in points from the top.
const PHASES_ROW: [f32; 2] = [16.0, 34.0];
const KEYS_ROW: [f32; 2] = [36.0, 56.0];
const LANES_TOP: f32 = 58.0;
const LANE: f32 = 16.0;
const LANES: usize = 3;
const PHASE_COLOURS: [Color32; 3] = [
    Color32::from_rgb(0x9a, 0x6a, 0x1c),
    Color32::from_rgb(0xb8, 0x32, 0x3c),
    Color32::from_rgb(0x35, 0x55, 0xa8),
];

#[derive(Clone, Copy)]
enum Handle {
    Playhead,
    /// With its index, and the tick that it had when it was taken hold of.
    Cue(usize, Ticks),
    Key(usize),
    PhaseEnd(MovePhase),
}

#[derive(Default)]
pub(super) struct Timeline {
    drag: Drag<Handle>,
    /// The ticks that its width stands for. It holds still during a drag.
    span: f32,
    pub copied: Option<Copied>,
}

/// How long a cue is drawn: an eruption until it is over.
fn shown_ticks(verb: &Value) -> Ticks {
    if verb.word == "Erupt" {
        verb.ticks_of("delay") + verb.ticks_of("ticks")
    } else {
        verb_ticks(verb)
    }
}

/// The rows, and the scale of ticks across them.
struct Ruler {
    area: Rect,
    span: f32,
}

impl Ruler {
    fn x(&self, tick: f32) -> f32 {
        self.area.left() + 8.0 + (self.area.width() - 16.0) * tick / self.span
    }

    fn tick(&self, x: f32) -> f32 {
        (x - self.area.left() - 8.0) / (self.area.width() - 16.0) * self.span
    }

    fn band(&self, from: f32, to: f32, [top, bottom]: [f32; 2]) -> Rect {
        Rect::from_x_y_ranges(
            self.x(from)..=self.x(to),
            self.area.top() + top..=self.area.top() + bottom,
        )
    }

    fn draw(&self, painter: &Painter) {
        painter.rect_filled(self.area, 3.0, TROUGH);
        for tick in
            (0..=self.span as u32).step_by(10 * (self.span / 250.0).ceil().max(1.0) as usize)
        {
            let x = self.x(tick as f32);
            painter.vline(x, self.area.y_range(), Stroke::new(1.0, Color32::from_white_alpha(6)));
            painter.text(
                pos2(x + 2.0, self.area.top() + 2.0),
                Align2::LEFT_TOP,
                tick,
                FontId::proportional(10.0),
                PLAIN,
            );
        }
    }
}

impl Editor {
    fn show_timeline_tools(&mut self, ui: &mut Ui, documents: &Documents) {
        self.is_playing ^= self.button(
            ui,
            if self.is_playing { "Stop" } else { "Play" },
            "Space. The arrow keys step one tick",
        );
        ui.add_sized([52.0, 18.0], egui::Label::new(format!("Tick {}", self.tick())));
        if self.button(ui, "Add key", "K. At the playhead") {
            self.add_key();
        }
        let verbs = |_: &Self| {
            VERBS.iter().map(|&(text, _, help)| (variant_name(text).to_owned(), help)).collect()
        };
        if let Some((verb, _)) =
            self.attack().and_then(|_| self.choose(ui, "Add cue", "Add cue", verbs))
        {
            self.add_cue(&self.first_written(VERBS[verb].0, VERBS[verb].1, documents));
        }
        let (is_picked, has_copy) =
            (self.picked != Picked::Nothing, self.timeline.copied.is_some());
        let tools: [(_, _, _, fn(&mut Self)); _] = [
            (is_picked, "Copy", "C. The picked key or cue", Self::copy_picked),
            (has_copy, "Paste", "V. At the playhead", Self::paste),
            (is_picked, "Delete", "Delete. The picked key or cue", Self::remove_picked),
        ];
        for (is_enabled, label, help, tool) in tools {
            if ui.add_enabled_ui(is_enabled, |ui| self.button(ui, label, help)).inner {
                tool(self);
            }
        }
    }

    pub(super) fn show_timeline(&mut self, ui: &mut Ui) {
        ui.add_space(3.0);
        ui.horizontal(|ui| self.show_timeline_tools(ui, &self.documents()));
        let (documents, skill) = (&self.documents(), self.attack().unwrap_or_default());
        let (phases, cues, keys) =
            (documents.phases_of(&skill), documents.cues_of(&skill), self.key_times(documents));
        let ends =
            cues.iter().map(|&(tick, verb)| tick + shown_ticks(verb)).chain([phases.iter().sum()]);
        let length = ends.map(|end| end as f32).chain(keys.last().copied()).fold(1.0, f32::max);
        if self.timeline.drag.handle().is_none() {
            self.timeline.span = length * 1.1 + 4.0;
        }
        self.time =
            if self.is_playing { self.time % length } else { self.time.min(self.timeline.span) };
        let (area, painter) =
            ui.allocate_painter(ui.available_size() - vec2(0.0, 3.0), egui::Sense::drag());
        let (ruler, mut handles) =
            (Ruler { area: area.rect, span: self.timeline.span }, Vec::new());
        ruler.draw(&painter);

        let (mut from, font) = (0.0, FontId::proportional(11.0));
        for phase in
            MovePhase::ALL.into_iter().filter(|_| matches!(self.subject, Subject::Attack(_)))
        {
            let length = phases[phase as usize];
            let band = ruler.band(from, from + length as f32, PHASES_ROW);
            from += length as f32;
            painter.rect_filled(band, 0.0, PHASE_COLOURS[phase as usize]);
            let label = if band.width() > 70.0 {
                format!("{} {length}", phase.field())
            } else {
                length.to_string()
            };
            painter.text(band.center(), Align2::CENTER_CENTER, label, font.clone(), Color32::WHITE);
            painter.vline(band.right() - 1.0, band.y_range(), Stroke::new(2.0, PLAIN));
            let end = Rect::from_center_size(band.right_center(), vec2(10.0, band.height()));
            handles.push((Handle::PhaseEnd(phase), format!("end of {}", phase.field()), end));
        }
        for (key, &time) in keys.iter().enumerate() {
            let (at, colour) = (
                ruler.band(time, time, KEYS_ROW).center(),
                if self.picked == Picked::Key(key) { Color32::WHITE } else { GOLD },
            );
            painter.add(diamond(at, 6.0, colour));
            handles.push((
                Handle::Key(key),
                format!("key {}", key + 1),
                Rect::from_center_size(at, vec2(12.0, 20.0)),
            ));
        }
        for (cue, &(tick, verb)) in cues.iter().enumerate() {
            let top = LANES_TOP + LANE * (cue % LANES) as f32;
            let mut bar =
                ruler.band(tick as f32, (tick + shown_ticks(verb)) as f32, [top, top + LANE - 2.0]);
            bar.set_width(bar.width().max(6.0));
            let colour =
                if self.picked == Picked::Cue(cue) { Color32::WHITE } else { threat_colour(verb) };
            painter.rect_filled(bar, 2.0, threat_colour(verb));
            painter.rect_stroke(bar, 2.0, Stroke::new(1.5, colour), egui::StrokeKind::Outside);
            let label = painter.text(
                bar.right_center() + vec2(4.0, 0.0),
                Align2::LEFT_CENTER,
                &verb.word,
                font.clone(),
                colour,
            );
            handles.push((Handle::Cue(cue, tick), format!("cue {}", cue + 1), bar.union(label)));
        }
        painter.vline(ruler.x(self.time), area.rect.y_range(), Stroke::new(1.5, Color32::WHITE));
        handles.iter().for_each(|(_, name, rect)| self.mark(name, rect.center(), ui));
        for (name, tick) in [("tick 0", 0.0), ("tick 10", 10.0)] {
            self.mark(name, pos2(ruler.x(tick), area.rect.top() + 6.0), ui);
        }

        let under = |at: Pos2| {
            handles.iter().rfind(|(.., rect)| rect.contains(at)).map(|&(handle, ..)| handle)
        };
        if area.hover_pos().and_then(under).is_some() {
            ui.ctx().set_cursor_icon(egui::CursorIcon::ResizeHorizontal);
        }
        if let Some(at) = press(&area) {
            self.take_hold(under(at).unwrap_or(Handle::Playhead), at, &ruler);
        }
        if let Some((handle, from, to)) = self.timeline.drag.follow(&area) {
            self.drag_on_timeline(handle, [from, to].map(|at| ruler.tick(at.x)), area.id);
        }
    }

    fn take_hold(&mut self, handle: Handle, at: Pos2, ruler: &Ruler) {
        self.timeline.drag.begin(handle, at);
        self.is_playing = false;
        match handle {
            Handle::Playhead => {
                (self.picked, self.time) = (Picked::Nothing, ruler.tick(at.x).round().max(0.0))
            }
            Handle::Key(key) => self.pick_key(key),
            Handle::Cue(cue, tick) => (self.picked, self.time) = (Picked::Cue(cue), tick as f32),
            Handle::PhaseEnd(_) => self.picked = Picked::Nothing,
        }
    }

    fn drag_on_timeline(&mut self, handle: Handle, [from, to]: [f32; 2], id: egui::Id) {
        let (documents, skill, gesture) =
            (&self.documents(), self.attack().unwrap_or_default(), Some(id));
        match handle {
            Handle::Playhead => self.time = to.round().max(0.0),
            Handle::Key(key) => self.move_key(key, to.round() as Ticks, gesture),
            // Each move starts from how things were, so that a phase which has grown shrinks back.
            Handle::Cue(cue, start) => {
                let tick = (start as f32 + to - from).round() as Ticks;
                self.project.draft.restart_gesture(id.value());
                let index = self.edit(gesture, |documents| documents.move_cue(&skill, cue, tick));
                (self.picked, self.time) = (Picked::Cue(index.unwrap_or(cue)), tick as f32);
            }
            Handle::PhaseEnd(phase) => {
                let begins: Ticks = documents.phases_of(&skill)[..phase as usize].iter().sum();
                self.project.draft.restart_gesture(id.value());
                self.edit(gesture, |documents| {
                    documents.set_phase(&skill, phase, (to.round() as Ticks).saturating_sub(begins))
                });
            }
        }
    }
}

pub(super) fn diamond(at: Pos2, reach: f32, colour: Color32) -> Shape {
    let corners = [vec2(0.0, -reach), vec2(reach, 0.0), vec2(0.0, reach), vec2(-reach, 0.0)];
    Shape::convex_polygon(
        corners.map(|corner| at + corner).into(),
        colour,
        Stroke::new(1.0, TROUGH),
    )
}
