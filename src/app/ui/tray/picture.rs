//! How the tray is drawn, with the interface's art at a larger size.

use macroquad::prelude::{Color, Rect, Vec2, WHITE, vec2};

use super::items::{LETTER, Shape};
use super::layout::{FRAME, Pane};
use crate::app::gfx::{ArtError, Gfx, INK, Sprite, Svg, placed, rgb};
use crate::app::ui::palette::{AMBER, GOLD, PANEL, RULE, TROUGH};
use crate::app::ui::{Art, Gauge, Level, Theme};
use crate::content::Content;

/// The points to a unit of the art.
const BUTTON_SIZE: f32 = 2.0;
const PANEL_SIZE: f32 = 1.1;
/// The most view units that there are to a point.
const ZOOM: f32 = 1.8;

pub(super) struct TrayArt {
    panel: Sprite,
    row: Sprite,
    /// Dull, and lit.
    buttons: [Sprite; 2],
}

fn frame(gfx: &mut Gfx, sprite: &Sprite, size: f32, area: Rect, tint: Color) {
    let own = area.size() / size;
    gfx.transformed(placed(area.center(), 0.0, size), |gfx| {
        gfx.sliced(sprite, Rect::new(-own.x / 2.0, -own.y / 2.0, own.x, own.y), tint)
    });
}

/// The wall behind the panes and the touch controls, with a pattern of eight-point stars.
pub(super) fn draw_wall(gfx: &mut Gfx, size: Vec2) {
    gfx.wash(Rect::new(0.0, 0.0, size.x, size.y), rgb(0x2e2170), PANEL);
    let pitch = size.x / 4.0;
    for row in 1..=(2.0 * size.y / pitch) as usize + 1 {
        for column in 0..=4 {
            let centre = vec2(column as f32 + 0.5 * (row % 2) as f32, row as f32 / 2.0) * pitch;
            let star: [Vec2; 16] = std::array::from_fn(|nth| {
                let reach = pitch * if nth % 2 == 0 { 0.3 } else { 0.23 };
                centre + Vec2::from_angle(nth as f32 * std::f32::consts::TAU / 16.0) * reach
            });
            gfx.outline(&star, 1.2, RULE.with_alpha(0.16));
        }
    }
    let edge = [vec2(0.0, 2.0), vec2(size.x, 2.0)];
    gfx.polyline(&edge, 5.0, INK);
    gfx.polyline(&edge, 2.0, GOLD);
}

impl TrayArt {
    pub fn load(gfx: &mut Gfx, content: &Content) -> Result<Self, ArtError> {
        let svg = Svg::parse(content.art(Theme::SHEET).unwrap_or_default())?;
        let mut load = |art: Art, size: f32| {
            gfx.load_sprite(&svg, art.into(), size * ZOOM).inspect(|sprite| gfx.hurry(sprite))
        };
        Ok(Self {
            panel: load(Art::Panel, PANEL_SIZE)?,
            row: load(Art::Row, PANEL_SIZE)?,
            buttons: [load(Art::Button, BUTTON_SIZE)?, load(Art::ButtonFocus, BUTTON_SIZE)?],
        })
    }

    /// What is at the edges fades, since text cannot be cut. `pressed` is the target under a finger.
    pub fn draw_pane(&self, gfx: &mut Gfx, pane: &Pane, scroll: f32, pressed: Option<Rect>) {
        let inside = pane.inside();
        if inside.h <= 0.0 {
            return;
        }
        if pane.is_framed {
            frame(gfx, &self.panel, PANEL_SIZE, pane.area, WHITE);
        }
        let window = Rect::new(-FRAME, scroll, inside.w + 2.0 * FRAME, inside.h);
        let outside = |top: f32, foot: f32| (window.y - top).max(foot - window.bottom()).max(0.0);
        gfx.moved(inside.point() - vec2(0.0, scroll), |gfx| {
            for &(shape, area) in &pane.column.shapes {
                let Some(seen) = area.intersect(window) else { continue };
                let (area, opacity) = match shape {
                    Shape::Row { .. } | Shape::Button { .. } => (seen, (seen.h - 12.0) / 14.0),
                    _ => (area, 1.0 - outside(area.y, area.bottom()) / 4.0),
                };
                let is_pressed = pressed.is_some_and(|own| own.contains(area.center()));
                gfx.faded(opacity, |gfx| self.draw_shape(gfx, shape, area, is_pressed));
            }
            for line in &pane.column.lines {
                let half = line.style.size / 2.0;
                let opacity = 1.0 - outside(line.at.y - half, line.at.y + half) / (LETTER * 0.6);
                gfx.faded(opacity, |gfx| gfx.text(&line.text, line.at, &line.style));
            }
        });
        if pane.most_scroll() > 0.0 {
            let along =
                |y: f32| vec2(inside.right() + 3.0, inside.y + inside.h * y / pane.column.height);
            gfx.polyline(&[along(0.0), along(pane.column.height)], 3.0, TROUGH);
            gfx.polyline(&[along(scroll), along(scroll + inside.h)], 3.0, GOLD);
        }
    }

    fn draw_shape(&self, gfx: &mut Gfx, shape: Shape, area: Rect, is_pressed: bool) {
        let (middle, within) =
            (area.center(), Rect::new(area.x + 1.0, area.y + 1.5, area.w - 2.0, area.h - 3.0));
        match shape {
            Shape::Button { is_lit } => {
                let sprite = &self.buttons[usize::from(is_lit || is_pressed)];
                // One that is partly scrolled away is squeezed, as it cannot be cut.
                let size = (within.h / sprite.bounds().h).clamp(0.1, BUTTON_SIZE);
                frame(gfx, sprite, size, within, WHITE);
            }
            Shape::Row { is_lit } => {
                let opacity = if is_lit || is_pressed { 1.0 } else { 0.4 };
                frame(gfx, &self.row, PANEL_SIZE, within, WHITE.with_alpha(opacity));
                if is_lit {
                    let mark =
                        [within.y + 4.0, within.bottom() - 4.0].map(|y| vec2(area.x + 2.0, y));
                    gfx.polyline(&mark, 3.0, GOLD);
                }
            }
            Shape::Rule => {
                gfx.polyline(&[area.x, area.right()].map(|x| vec2(x, middle.y)), 1.0, RULE)
            }
            Shape::Arrow(way) => {
                let corners = [(way, 0.0), (-way, -1.0), (-way, 1.0)];
                gfx.polygon(&corners.map(|own| middle + Vec2::from(own) * area.size() / 2.0), GOLD);
            }
            Shape::Gauge(share, ramp) => Gauge::new(area, ramp).draw(gfx, Level::at(share)),
            Shape::Slider(share) => {
                Gauge::new(area, AMBER).draw(gfx, Level::at(share));
                let knob = vec2(area.x + area.w * share, middle.y);
                for (radius, colour) in [(11.0, INK), (9.0, GOLD), (5.0, AMBER.light)] {
                    gfx.disc(knob, radius, colour);
                }
            }
        }
    }
}
