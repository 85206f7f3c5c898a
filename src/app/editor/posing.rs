//! Posing by hand: turning a part, moving it by its pivot, and reaching with a limb.
//!
//! Invariant: a drag changes the key that is nearest the playhead, and the playhead goes there first.

use egui_macroquad::egui::{self, Align2, Color32, FontId, Pos2, Response, Stroke, Ui};
use macroquad::prelude::{Vec2, vec2};

use super::bar::{GOLD, GOOD, TROUGH};
use super::drag::press;
use super::stage::StageView;
use super::timeline::diamond;
use super::{Editor, Picked};
use crate::app::puppet::Grip;
use crate::content::presentation::puppet::ROOT;
use crate::workshop::{Documents, Place, counterpart, number};

/// In points: how near a press must be to a pivot.
const REACH: f32 = 6.0;

#[derive(Clone)]
pub(super) struct PoseHandle {
    key: usize,
    /// The part, and then its mirror image.
    grips: Vec<Grip>,
    is_pivot: bool,
    /// The radians that the pointer has gone round the pivot, which may be more than a turn.
    swept: f32,
}

fn write_pair(place: &Place, (x, y): (f32, f32), documents: &mut Documents) {
    let [x, y] = [x, y].map(|units| number((units * 2.0).round() / 2.0));
    documents.set_all(place, &[x, y]);
}

impl Editor {
    /// The picked key if the playhead is on it, and else the nearest.
    fn key_at_hand(&self) -> Option<usize> {
        let times = self.key_times(self.project.draft.documents());
        let distance =
            |key: &usize| ((times[*key] - self.time).abs(), self.picked != Picked::Key(*key));
        (0..times.len()).min_by(|a, b| {
            distance(a).partial_cmp(&distance(b)).unwrap_or(std::cmp::Ordering::Equal)
        })
    }

    /// `is_taken` says that this frame's press was on a box.
    pub(super) fn show_handles(
        &mut self,
        ui: &Ui,
        area: &Response,
        view: StageView,
        is_taken: bool,
    ) {
        let (Some(figure), Some(model)) = (self.figure(self.time), &self.model) else { return };
        let puppet = model.puppet.clone();
        // A part is found by its pixels.
        if !puppet.is_ready() {
            return;
        }
        let mut pivots = puppet.joints(&figure);
        pivots.push((ROOT, Vec2::ZERO, None));
        let is_limb_end = |part: &str| puppet.limb_ends().any(|end| end == part);
        pivots.retain(|&(part, ..)| {
            self.shows_bones()
                || is_limb_end(part)
                || part == ROOT
                || self.stage.part.as_deref() == Some(part)
        });
        // Of pivots that lie together, a limb's end is the one that is meant, and then the part in hand.
        let held = self.stage.part.clone();
        let under = |at: Pos2| {
            let near =
                pivots.iter().filter(|(_, pivot, _)| view.point(*pivot).distance(at) <= REACH);
            let pivot = near.min_by_key(|&&(part, pivot, _)| {
                (
                    !is_limb_end(part),
                    held.as_deref() != Some(part),
                    view.point(pivot).distance(at) as u32,
                )
            });
            pivot
                .map(|&(part, ..)| (part, true))
                .or(puppet.part_at(&figure, view.units(at)).map(|part| (part, false)))
        };
        let (painter, hovered) = (ui.painter(), area.hover_pos().and_then(under));
        for &(_, pivot, parent) in pivots.iter().filter(|_| !self.is_playing && self.shows_bones())
        {
            parent.inspect(|&parent| {
                _ = painter.line_segment(
                    [parent, pivot].map(|at| view.point(at)),
                    Stroke::new(1.0, Color32::from_white_alpha(70)),
                )
            });
        }
        for &(part, pivot, _) in pivots.iter().filter(|_| !self.is_playing).collect::<Vec<_>>() {
            let is_lit =
                held.as_deref() == Some(part) || hovered.is_some_and(|(own, _)| own == part);
            match is_limb_end(part) {
                true => {
                    painter.add(diamond(view.point(pivot), 7.0, if is_lit { GOLD } else { GOOD }))
                }
                false => painter.circle(
                    view.point(pivot),
                    if is_lit { 5.0 } else { 3.0 },
                    if is_lit { GOLD } else { Color32::WHITE },
                    Stroke::new(1.0, TROUGH),
                ),
            };
            self.mark(format!("pivot {part}"), view.point(pivot), ui);
        }
        if let Some((part, is_pivot)) = hovered.filter(|_| self.stage.pose_drag.handle().is_none())
        {
            self.stage.hovered = Some(part.to_owned());
            let words =
                match puppet.grip(&figure, &[], part).is_some_and(|grip| grip.reaches(is_pivot)) {
                    true => format!("reach with {part}"),
                    false => format!("{} {part}", if is_pivot { "move" } else { "turn" }),
                };
            painter.text(
                area.rect.right_top() + egui::vec2(-10.0, 6.0),
                Align2::RIGHT_TOP,
                words,
                FontId::proportional(15.0),
                GOLD,
            );
        }
        if let Some((at, (part, is_pivot))) =
            press(area).filter(|_| !is_taken).and_then(|at| Some((at, under(at)?)))
        {
            self.stage.part = Some(part.to_owned());
            let parts = [part.to_owned()]
                .into_iter()
                .chain(counterpart(part).filter(|_| self.stage.mirrors));
            if let Some((key, grips)) = self.grips(parts.collect()) {
                self.stage.pose_drag.begin(PoseHandle { key, grips, is_pivot, swept: 0.0 }, at);
            }
        }
        if let Some((handle, from, to)) = self.stage.pose_drag.follow(area) {
            self.drag_part(handle, [from, to].map(|at| view.units(at)), area.id);
        }
    }

    /// Goes to the key at hand, and takes hold of those of `parts` that the puppet has.
    fn grips(&mut self, parts: Vec<String>) -> Option<(usize, Vec<Grip>)> {
        let key = self.key_at_hand()?;
        self.pick_key(key);
        let puppet = &self.model.as_ref()?.puppet;
        let poses = puppet.poses_of(&self.clip(self.project.draft.documents()).name, key)?;
        let figure = puppet.posed(&poses);
        let grips =
            Vec::from_iter(parts.iter().filter_map(|part| puppet.grip(&figure, &poses, part)));
        (!grips.is_empty()).then_some((key, grips))
    }

    fn drag_part(&mut self, handle: PoseHandle, [from, to]: [Vec2; 2], gesture: egui::Id) {
        let (clip, pivot) = (self.clip(&self.documents()), handle.grips[0].pivot);
        let last = Vec2::from_angle(handle.swept).rotate(from - pivot);
        let swept = handle.swept
            + Some(last.angle_between(to - pivot)).filter(|angle| angle.is_finite()).unwrap_or(0.0);
        self.stage.pose_drag.handle().into_iter().for_each(|own| own.swept = swept);
        self.edit(Some(gesture), |documents| {
            let pose = clip.claim_pose(handle.key, documents);
            for (grip, way) in handle.grips.iter().zip([1.0, -1.0]) {
                let by = (to - from) * vec2(way, 1.0);
                match grip.reached(by).filter(|_| grip.reaches(handle.is_pivot)) {
                    Some((end, goal)) => write_pair(&pose.field("reach").key(end), goal, documents),
                    None if handle.is_pivot => write_pair(
                        &pose.field("shift").key(&grip.part),
                        grip.shifted(by),
                        documents,
                    ),
                    None => documents.set(
                        &pose.field("turn").key(&grip.part),
                        &number(grip.turned(swept * way).round()),
                    ),
                }
            }
        });
    }

    pub(super) fn swap_sides(&mut self) {
        let parts =
            self.model.iter().flat_map(|model| model.puppet.parts()).map(str::to_owned).collect();
        let Some((key, grips)) = self.grips(parts) else { return };
        let clip = self.clip(&self.documents());
        let before = self.documents().written(&clip.puppet);
        self.edit(None, |documents| {
            for grip in &grips {
                let Some(other) = grips
                    .iter()
                    .find(|other| Some(&other.part) == counterpart(&grip.part).as_ref())
                else {
                    continue;
                };
                let pose = clip.claim_pose(key, documents);
                if other.turned(0.0) != grip.turned(0.0) {
                    documents.set(&pose.field("turn").key(&grip.part), &number(other.turned(0.0)));
                }
                if other.shifted(Vec2::ZERO) != grip.shifted(Vec2::ZERO) {
                    write_pair(
                        &pose.field("shift").key(&grip.part),
                        other.shifted(Vec2::ZERO),
                        documents,
                    );
                }
                if let Some((end, goal)) =
                    grip.reached_like(other).filter(|(end, _)| *end == grip.part)
                {
                    write_pair(&pose.field("reach").key(end), goal, documents);
                }
            }
        });
        if self.documents().written(&clip.puppet) == before && self.message.is_empty() {
            self.message = "No two paired parts differ in this key.".to_owned();
        }
    }
}
