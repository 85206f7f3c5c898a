//! The boxes on the stage: hitboxes, the places that shots start from, the body and its weak point.
//!
//! Invariant: they are read from the text itself, so one that has a problem can still be dragged.

use egui_macroquad::egui::{self, Align2, Color32, FontId, Rect, Response, Stroke, StrokeKind, Ui};
use macroquad::prelude::{Vec2, vec2};

use super::bar::{BAD, GOLD, GOOD, TROUGH};
use super::drag::press;
use super::stage::StageView;
use super::{Editor, Picked, Subject};
use crate::workshop::{Documents, Place, Value, number, verb_ticks};

/// There is no arena here, so what is aimed at the hero is put this far ahead.
pub(super) const OPPONENT: f32 = 120.0;
/// In points: how near a press must be to a corner.
const REACH: f32 = 8.0;
const CORNERS: [(Vec2, &str); 4] = [
    (Vec2::ZERO, "bottom left"),
    (Vec2::X, "bottom right"),
    (Vec2::Y, "top left"),
    (Vec2::ONE, "top right"),
];
const CYAN: Color32 = Color32::from_rgb(0x58, 0xd8, 0xf0);
const VIOLET: Color32 = Color32::from_rgb(0xb0, 0x94, 0xff);
const PINK: Color32 = Color32::from_rgb(0xff, 0x8a, 0xd0);

/// How a box is written.
#[derive(Clone)]
enum Written {
    /// As `x` and `y`, each from and to.
    Area(Place),
    /// As a verb's `size`, about its `from`.
    Centred(Place),
    /// As a beam's `from`, and the length and width of its `size`.
    Beam(Place),
    /// As a size that stands on the ground. An eruption's is moved by its `at`.
    Standing(Place, Option<Place>),
}

#[derive(Clone)]
struct StageBox {
    name: String,
    written: Written,
    /// Its corners, forward and up from the feet.
    low: Vec2,
    high: Vec2,
    colour: Color32,
    is_live: bool,
    can_be_dragged: bool,
    /// A cue's index.
    cue: Option<usize>,
}

#[derive(Clone)]
pub(super) struct BoxHandle {
    held: StageBox,
    /// One of [`CORNERS`], or else the whole box.
    corner: Option<Vec2>,
}

pub(super) fn threat_colour(verb: &Value) -> Color32 {
    match verb.field("blow").map(|blow| blow.field("threat").map(|threat| &*threat.word)) {
        None => VIOLET,
        Some(Some("Unblockable")) => BAD,
        Some(Some("Reflectable")) => CYAN,
        Some(_) => GOLD,
    }
}

fn pair(place: &Place, documents: &Documents) -> Option<Vec2> {
    documents.get(place)?.pair().map(Vec2::from)
}

impl Written {
    fn of_verb(verb: &Value, place: Place) -> Option<Self> {
        Some(match &*verb.word {
            "Strike" | "Feint" | "Grab" => Self::Area(place.field("area")),
            "Shoot" => Self::Centred(place),
            "Beam" => Self::Beam(place),
            "Erupt" => Self::Standing(place.field("size"), Some(place.field("at"))),
            _ => return None,
        })
    }

    fn read(&self, documents: &Documents) -> Option<(Vec2, Vec2)> {
        let of = |place: &Place, field| pair(&place.field(field), documents);
        Some(match self {
            Self::Area(area) => {
                let (x, y) = (of(area, "x")?, of(area, "y")?);
                (vec2(x.x, y.x), vec2(x.y, y.y))
            }
            Self::Centred(verb) => (
                of(verb, "from")? - of(verb, "size")? / 2.0,
                of(verb, "from")? + of(verb, "size")? / 2.0,
            ),
            Self::Beam(verb) => {
                let low = of(verb, "from")? - of(verb, "size")? * vec2(0.0, 0.5);
                (low, low + of(verb, "size")?)
            }
            Self::Standing(size, site) => {
                let (size, at) =
                    (pair(size, documents)?, site.as_ref().and_then(|site| documents.get(site)));
                let by = at.and_then(|at| at.index(0)?.number()).unwrap_or(0.0) as f32;
                let x = match at.map(|at| &*at.word) {
                    _ if site.is_none() => 0.0,
                    Some("Ahead") => by,
                    Some("Beyond") => OPPONENT + by,
                    _ => OPPONENT,
                };
                (vec2(x - size.x / 2.0, 0.0), vec2(x + size.x / 2.0, size.y))
            }
        })
    }
}

impl BoxHandle {
    /// `by` is in whole units, forward and up.
    fn write(&self, by: Vec2, documents: &mut Documents) {
        let StageBox { low, high, .. } = self.held;
        let mut set = |place: &Place, pair: Vec2| {
            documents.set_all(place, &pair.round().to_array().map(number))
        };
        let outward = self.corner.map(|corner| by * (corner * 2.0 - 1.0));
        let grown = |times: Vec2| (high - low + outward.unwrap_or_default() * times).max(Vec2::ONE);
        match (&self.held.written, self.corner) {
            (Written::Area(area), corner) => {
                let [a, b] = corner.map_or([low + by, high + by], |corner| {
                    [low + by * (1.0 - corner), high + by * corner]
                });
                let (low, high) = (a.min(b), a.max(b).max(a.min(b) + 1.0));
                set(&area.field("x"), vec2(low.x, high.x));
                set(&area.field("y"), vec2(low.y, high.y));
            }
            (Written::Centred(verb), Some(_)) => set(&verb.field("size"), grown(vec2(2.0, 2.0))),
            (Written::Beam(verb), Some(_)) => set(&verb.field("size"), grown(vec2(1.0, 2.0))),
            (Written::Standing(size, _), Some(_)) => set(size, grown(vec2(2.0, 1.0))),
            (Written::Centred(verb), None) => set(&verb.field("from"), (low + high) / 2.0 + by),
            (Written::Beam(verb), None) => {
                set(&verb.field("from"), vec2(low.x, (low.y + high.y) / 2.0) + by)
            }
            (Written::Standing(_, Some(site)), None) => {
                let x = (low.x + high.x) / 2.0 + by.x;
                let site_text = match documents.get(site).is_some_and(|at| at.word == "Ahead") {
                    true => format!("Ahead({})", number(x.round())),
                    false => format!("Beyond({})", number((x - OPPONENT).round())),
                };
                documents.set(site, &site_text);
            }
            (Written::Standing(_, None), None) => {}
        }
    }
}

impl Editor {
    /// From back to front.
    fn boxes(&self, documents: &Documents) -> Vec<StageBox> {
        let (foe, mut boxes) = (self.boss.place(), Vec::new());
        let mut add = |name: String, written: Written, colour, is_live, can_be_dragged, cue| {
            let corners = written.read(documents);
            boxes.extend(corners.map(|(low, high)| StageBox {
                name,
                written,
                low,
                high,
                colour,
                is_live,
                can_be_dragged,
                cue,
            }));
        };
        match &self.subject {
            Subject::Attack(skill) => {
                for (cue, (tick, verb)) in documents.cues_of(skill).into_iter().enumerate() {
                    let place = Place::item("skills", skill)
                        .field("action")
                        .field("cues")
                        .index(cue)
                        .index(1);
                    let begins = tick + verb.ticks_of("delay");
                    let is_live = (begins..begins + verb_ticks(verb).max(verb.ticks_of("ticks")))
                        .contains(&self.tick());
                    if let Some(written) = Written::of_verb(verb, place) {
                        add(
                            verb.word.clone(),
                            written,
                            threat_colour(verb),
                            is_live,
                            self.picked == Picked::Cue(cue),
                            Some(cue),
                        );
                    }
                }
            }
            Subject::Clip(name) if name == "stagger" => add(
                "weak point".into(),
                Written::Area(foe.field("stagger").field("weak_point")),
                PINK,
                true,
                true,
                None,
            ),
            Subject::Clip(_) => {}
            _ => {
                add(
                    "hurt box".into(),
                    Written::Standing(foe.field("hurt_box"), None),
                    GOOD,
                    false,
                    true,
                    None,
                );
                add(
                    "push box".into(),
                    Written::Standing(foe.field("push_box"), None),
                    CYAN,
                    false,
                    true,
                    None,
                );
                add(
                    "weak point".into(),
                    Written::Area(foe.field("weak_point")),
                    PINK,
                    true,
                    true,
                    None,
                );
            }
        }
        boxes
    }

    pub(super) fn has_a_hitbox_in_hand(&self) -> bool {
        self.boxes(self.project.draft.documents())
            .iter()
            .any(|own| own.can_be_dragged && own.cue.is_some())
    }

    /// Returns whether this frame's press was on one.
    pub(super) fn show_boxes(&mut self, ui: &Ui, area: &Response, view: StageView) -> bool {
        let (boxes, painter, mut handles) =
            (self.boxes(&self.documents()), ui.painter(), Vec::new());
        let point = |at: Vec2| view.point(vec2(at.x, -at.y));
        for held in &boxes {
            let rect = Rect::from_two_pos(point(held.low), point(held.high));
            let strength = if held.can_be_dragged || held.is_live { 1.0 } else { 0.4 };
            let fill = held.colour.gamma_multiply(if held.is_live { 0.25 } else { 0.0 });
            painter.rect(
                rect,
                0.0,
                fill,
                Stroke::new(1.5, held.colour.gamma_multiply(strength)),
                StrokeKind::Middle,
            );
            if !held.can_be_dragged {
                continue;
            }
            painter.text(
                rect.left_top() + egui::vec2(6.0, -2.0),
                Align2::LEFT_BOTTOM,
                &held.name,
                FontId::proportional(11.0),
                held.colour,
            );
            self.mark(&held.name, rect.center(), ui);
            let is_standing = matches!(held.written, Written::Standing(..));
            if !matches!(held.written, Written::Standing(_, None)) {
                handles.insert(0, (rect, BoxHandle { held: held.clone(), corner: None }));
            }
            for (corner, name) in
                CORNERS.into_iter().filter(|(corner, _)| !is_standing || corner.y > 0.0)
            {
                let at = point(held.low + (held.high - held.low) * corner);
                painter.rect(
                    Rect::from_center_size(at, egui::Vec2::splat(7.0)),
                    0.0,
                    held.colour,
                    Stroke::new(1.0, TROUGH),
                    StrokeKind::Outside,
                );
                self.mark(format!("{} {name}", held.name), at, ui);
                handles.push((
                    Rect::from_center_size(at, egui::Vec2::splat(2.0 * REACH)),
                    BoxHandle { held: held.clone(), corner: Some(corner) },
                ));
            }
        }
        let pressed = press(area);
        let taken = pressed
            .and_then(|at| Some((at, handles.into_iter().rfind(|(rect, _)| rect.contains(at))?.1)));
        let is_taken = taken.map(|(at, handle)| self.stage.box_drag.begin(handle, at)).is_some();
        if let (Some(at), false, Picked::Cue(_)) = (pressed, is_taken, self.picked) {
            let other = boxes
                .iter()
                .find(|own| Rect::from_two_pos(point(own.low), point(own.high)).contains(at));
            self.picked = other.and_then(|own| own.cue).map_or(Picked::Nothing, Picked::Cue);
        }
        if let Some((handle, from, to)) = self.stage.box_drag.follow(area) {
            let by = (view.units(to) - view.units(from)).round() * vec2(1.0, -1.0);
            self.edit(Some(area.id), |documents| handle.write(by, documents));
        }
        is_taken
    }
}
