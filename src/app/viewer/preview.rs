//! The puppet on its stand, with its pivots and boxes laid over it.

use std::rc::Rc;

use macroquad::prelude::{Color, Rect, Vec2, WHITE, vec2};

use super::catalogue::{BodyBoxes, Exhibit, in_view};
use crate::app::gfx::{ArtError, Gfx, INK, TextStyle};
use crate::app::puppet::{ClipTiming, Costume, Figure, LoadedPuppet};
use crate::app::ui::palette::{BLUE, CREAM, CYAN, DIM, GOLD, GREEN, PINK, RED};
use crate::base::{self, Ticks};
use crate::content::presentation::puppet::Puppet;
use crate::content::{Content, Id, Threat};

pub const AREA: Rect = Rect { x: 160.0, y: 6.0, w: 474.0, h: 264.0 };
const FEET: Vec2 = vec2(380.0, 238.0);
/// The rest pose is fitted to this, which leaves room for a raised arm and a long blow.
const ROOM: Vec2 = vec2(230.0, 170.0);
const LARGEST: f32 = 2.4;
/// View units from one mark on the floor to the next.
const RULER_STEP: usize = 20;
pub const HURT: Color = GREEN.base;
pub const PUSH: Color = BLUE.base;
pub const WEAK_POINT: Color = PINK.shade;

pub fn threat_colour(threat: Threat) -> Color {
    match threat {
        Threat::Blockable => GOLD,
        Threat::Unblockable => RED.base,
        Threat::Reflectable => CYAN.base,
    }
}

pub struct PuppetStand {
    puppet: Rc<LoadedPuppet>,
    /// How many times its size in a fight it is drawn.
    size: f32,
}

impl PuppetStand {
    pub fn load(gfx: &mut Gfx, content: &Content, id: &Id<Puppet>) -> Result<Self, ArtError> {
        // This one is dropped before anything is rasterised: it only gives the measurements.
        let draft = LoadedPuppet::load(gfx, content, &Costume::plain(id), 1.0)?;
        let bounds = draft.bounds(&draft.posed(&[]));
        let size = (ROOM / bounds.size().max(Vec2::ONE)).min_element().clamp(0.2, LARGEST);
        Ok(Self { puppet: LoadedPuppet::load(gfx, content, &Costume::plain(id), size)?, size })
    }

    pub fn figure(&self, exhibit: &Exhibit, tick: Ticks) -> Figure {
        let mut figure = match exhibit {
            Exhibit::Heading(_) => self.puppet.posed(&[]),
            Exhibit::Pose(name) => self.puppet.posed(std::slice::from_ref(name)),
            Exhibit::Clip(name, _) => self.puppet.frame(name, tick as f32, None),
            Exhibit::Move(skill) => {
                let timing = ClipTiming::of(&skill.action, skill.action.length());
                self.puppet.frame(skill.clip(), tick as f32, Some(&timing))
            }
        };
        (figure.feet, figure.size) = (FEET, self.size);
        figure
    }

    /// The floor is a ruler in view units, as hitboxes are written.
    pub fn draw(&self, gfx: &mut Gfx, figure: &Figure) {
        gfx.wash(
            Rect::new(AREA.x, FEET.y, AREA.w, AREA.h),
            INK.with_alpha(0.55),
            INK.with_alpha(0.9),
        );
        gfx.polyline(&[vec2(AREA.x, FEET.y), vec2(AREA.right(), FEET.y)], 0.8, DIM);
        let step = RULER_STEP * (1.0 / self.size).ceil() as usize;
        for units in (0..1_500).step_by(step).flat_map(|units| [units, -units]) {
            let at = FEET + vec2(units as f32 * self.size, 0.0);
            if (AREA.x + 12.0..AREA.right() - 12.0).contains(&at.x) {
                gfx.polyline(&[at, at + vec2(0.0, 3.0)], 0.6, DIM);
                gfx.text(
                    &units.to_string(),
                    at + vec2(0.0, 8.0),
                    &TextStyle::bold(4.5).centred().coloured(DIM),
                );
            }
        }
        self.puppet.draw(gfx, figure, WHITE);
    }

    pub fn draw_boxes(&self, gfx: &mut Gfx, exhibit: &Exhibit, body: BodyBoxes, tick: Ticks) {
        let BodyBoxes { hurt, push, weak_point, .. } = exhibit.body(body, tick);
        for (area, colour) in [(hurt, HURT), (push, PUSH), (weak_point, WEAK_POINT)] {
            area.inspect(|&area| self.draw_box(gfx, area, colour, 0.06));
        }
        for hitbox in exhibit.hitboxes(body, tick) {
            let (opacity, fill) = if hitbox.is_live { (1.0, 0.4) } else { (0.4, 0.0) };
            gfx.faded(opacity, |gfx| {
                self.draw_box(gfx, hitbox.area, threat_colour(hitbox.threat), fill)
            });
        }
    }

    fn draw_box(&self, gfx: &mut Gfx, area: base::Rect, colour: Color, fill: f32) {
        let area = in_view(area);
        let corners = [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y]
            .map(|corner| FEET + (area.point() + area.size() * corner) * self.size);
        gfx.polygon(&corners, colour.with_alpha(fill));
        gfx.outline(&corners, 2.0, INK.with_alpha(0.6));
        gfx.outline(&corners, 1.0, colour);
    }

    /// Names stand in a column on each side, in the order of the rest pose so that they keep still.
    ///
    /// A name or a pivot under the `pointer` is picked out.
    pub fn draw_pivots(&self, gfx: &mut Gfx, figure: &Figure, pointer: Vec2) {
        let mut picked = Vec::new();
        let (joints, rest) =
            (self.puppet.joints(figure), self.puppet.joints(&self.puppet.posed(&[])));
        let mut order = Vec::from_iter(0..joints.len());
        order.sort_by(|&a, &b| rest[a].1.x.total_cmp(&rest[b].1.x));
        let (back, front) = order.split_at_mut(joints.len() / 2);
        for (column, side) in [(back, -1.0), (front, 1.0)] {
            column.sort_by(|&a, &b| rest[a].1.y.total_cmp(&rest[b].1.y));
            let pitch = ((FEET.y - AREA.y - 36.0) / column.len() as f32).min(30.0);
            let style = TextStyle::bold(pitch.min(9.0) * 0.62).outlined().coloured(CREAM).fit(64.0);
            for (row, &(name, pivot, _)) in
                column.iter().rev().map(|&joint| &joints[joint]).enumerate()
            {
                let x = AREA.center().x + side * (AREA.w / 2.0 - 76.0);
                let at = vec2(x, FEET.y - pitch * (row as f32 + 0.5));
                let beside = (pointer - at) * vec2(side, 1.0);
                let is_on_name = (0.0..70.0).contains(&beside.x) && beside.y.abs() < pitch / 2.0;
                let is_picked = is_on_name || pointer.distance(pivot) < 3.0;
                picked.extend(is_picked.then_some([at, pivot]));
                let style = if is_picked { style.coloured(GOLD) } else { style };
                gfx.polyline(&[at, pivot], 0.4, CREAM.with_alpha(0.35));
                gfx.text(
                    name,
                    at + vec2(side * 3.0, 0.0),
                    &if side < 0.0 { style.right() } else { style },
                );
            }
        }
        for &(_, pivot, parent) in &joints {
            if let Some(parent) = parent.filter(|parent| parent.distance(pivot) > 0.5) {
                gfx.polyline(&[parent, pivot], 0.9, WHITE.with_alpha(0.75));
            }
        }
        for &(_, pivot, _) in &joints {
            gfx.disc(pivot, 2.3, INK);
            gfx.disc(pivot, 1.5, WHITE);
        }
        for line in picked {
            for (width, colour) in [(2.4, INK), (1.1, GOLD)] {
                gfx.polyline(&line, width, colour);
                gfx.ring(line[1], 4.0, width, colour);
            }
        }
    }
}
