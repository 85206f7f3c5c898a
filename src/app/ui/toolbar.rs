//! A row or a column of small buttons, each with an action of its own.

use macroquad::prelude::{Rect, Vec2};

use super::{Theme, is_clicked};
use crate::app::gfx::{Gfx, placed};
use crate::app::input::{Action, Controls};
use crate::language::Message;

/// Of a full-size button.
const SIZE: f32 = 0.7;

pub struct Toolbar<Tool> {
    pub first: Rect,
    /// From each button to the next.
    pub step: Vec2,
    pub tools: Vec<(Tool, Message, Action)>,
}

impl<Tool: Copy> Toolbar<Tool> {
    fn areas(&self) -> impl Iterator<Item = (Rect, &(Tool, Message, Action))> {
        self.tools
            .iter()
            .enumerate()
            .map(|(place, tool)| (self.first.offset(self.step * place as f32), tool))
    }

    /// The one that was clicked on this frame, or whose action `is_pressed`.
    pub fn picked(&self, controls: &Controls, is_pressed: impl Fn(Action) -> bool) -> Option<Tool> {
        self.areas()
            .find(|&(area, &(.., action))| is_pressed(action) || is_clicked(controls, area))
            .map(|(_, tool)| tool.0)
    }

    pub fn draw(
        &self,
        gfx: &mut Gfx,
        theme: &Theme,
        controls: &Controls,
        is_on: impl Fn(Tool) -> bool,
    ) {
        for (area, (tool, label, action)) in self.areas() {
            let whole = Rect::new(-area.w / SIZE / 2.0, -12.0, area.w / SIZE, 24.0);
            gfx.transformed(placed(area.center(), 0.0, SIZE), |gfx| {
                theme.lit_shortcut(gfx, controls, (&label.local(), *action), whole, is_on(*tool))
            });
        }
    }
}
