//! Moving and resizing the touch controls, for the way that the screen is being held.

use macroquad::prelude::{Rect, Vec2, vec2};

use super::{Cover, Request, Response, Screen, ScreenContext, Shared, TouchControls, settings};
use crate::app::gfx::{Gfx, rgb};
use crate::app::hud::touch::name;
use crate::app::input::{Action, Control, Controls};
use crate::app::ui::palette::CREAM;
use crate::app::ui::{Art, click, is_clicked};
use crate::platform::status::ScreenStatus;

const HELP: Rect = Rect { x: 140.0, y: 52.0, w: 360.0, h: 62.0 };

#[derive(Clone, Copy)]
enum EditorTool {
    Smaller,
    Larger,
    Reset,
    Done,
}

const TOOLS: [EditorTool; 4] =
    [EditorTool::Smaller, EditorTool::Larger, EditorTool::Reset, EditorTool::Done];

fn button(index: usize) -> Rect {
    Rect::new(HELP.x + 90.0 * index as f32, HELP.bottom() + 2.0, 90.0, 42.0)
}

pub struct TouchEditor {
    chosen: Control,
    /// While it is being dragged: from the finger to its centre.
    grip: Option<Vec2>,
}

impl TouchEditor {
    pub fn new() -> Self {
        Self { chosen: Control::Stick, grip: None }
    }
}

impl Screen for TouchEditor {
    fn update(&mut self, cx: &mut ScreenContext<'_>) -> Response {
        let (view, controls) = (cx.gfx.view(), &mut *cx.controls);
        let (pointer, layout) = (controls.pointer(), controls.placements.layout(&view));
        let grabbed = click(controls).and_then(|at| layout.ring_under(at));
        if let Some(ring) = grabbed {
            (self.chosen, self.grip) = (ring.control, Some(ring.centre - pointer.position));
            cx.sounds.play("menu-move");
        } else if let Some(grip) = self.grip.filter(|_| pointer.moved) {
            controls.placements.put(&view, self.chosen, pointer.position + grip);
        }
        self.grip.take_if(|_| !pointer.is_down);
        let clicked = (0..TOOLS.len()).find(|&index| is_clicked(controls, button(index)));
        let tool = clicked.filter(|_| grabbed.is_none()).map(|index| TOOLS[index]);
        let tool = tool.or(controls.pressed(Action::Back).then_some(EditorTool::Done));
        match tool {
            Some(EditorTool::Smaller) => controls.placements.resize(&view, self.chosen, -1),
            Some(EditorTool::Larger) => controls.placements.resize(&view, self.chosen, 1),
            Some(EditorTool::Reset) => controls.placements.reset(&view),
            Some(EditorTool::Done) => self.grip = None,
            None => {}
        }
        tool.inspect(|_| cx.sounds.play("menu-confirm"));
        if self.grip.is_none() && controls.placements != cx.shared.settings.touch {
            settings::keep_placements(cx);
        }
        Ok(if matches!(tool, Some(EditorTool::Done)) { Request::Pop } else { Request::Stay })
    }

    fn draw(&self, gfx: &mut Gfx, Shared { theme, .. }: &Shared, _: &Controls) {
        theme.backdrop(gfx, rgb(0x8078c0));
        theme.frame(gfx, Art::Panel, HELP);
        let words = Rect { w: HELP.w - 32.0, h: HELP.h - 16.0, ..HELP }.offset(vec2(16.0, 8.0));
        let style = theme.label(9.0, words.w).centred().coloured(CREAM);
        theme.fitted(gfx, &tr!("touch-editor-help"), words, &style);
        for (index, tool) in TOOLS.into_iter().enumerate() {
            let label = match tool {
                EditorTool::Smaller => tr!("touch-editor-smaller"),
                EditorTool::Larger => tr!("touch-editor-larger"),
                EditorTool::Reset => tr!("touch-editor-reset"),
                EditorTool::Done => tr!("touch-editor-done"),
            };
            theme.button(gfx, &label, button(index), matches!(tool, EditorTool::Done));
        }
    }

    fn status(&self, _: &Shared) -> ScreenStatus {
        let summary = tr!("touch-editor-summary", control = name(self.chosen));
        ScreenStatus::plain("touch-editor", summary)
    }

    fn cover(&self) -> Cover {
        Cover::Panels
    }

    fn touch_controls(&self) -> TouchControls {
        TouchControls::Edited(self.chosen)
    }
}
