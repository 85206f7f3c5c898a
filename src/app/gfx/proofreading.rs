//! For tests: where each line of text and each panel of a frame was drawn.

use macroquad::prelude::{Rect, Vec2, vec2};

use super::Gfx;

/// In view units.
#[derive(Clone, Debug)]
pub struct Line {
    pub text: String,
    /// From the top of its capitals to its baseline.
    pub area: Rect,
    /// The last panel, plate or button that was drawn under its middle.
    pub panel: Option<Rect>,
}

#[derive(Default)]
pub(super) struct Proof {
    lines: Vec<Line>,
    panels: Vec<Rect>,
}

impl Gfx {
    /// The lines that can be seen of all that was drawn since the last call.
    pub fn take_lines(&mut self) -> Vec<Line> {
        self.batch.take();
        std::mem::take(&mut self.font.proof).lines
    }

    /// One that is fading in or out may be on its way to its place, and is left out.
    pub(super) fn proof_line(&mut self, text: &str, area: Rect) {
        if self.scope.alpha > 0.9 && self.pixels_per_unit() > 0.01 {
            let area = self.proof_area(area);
            let panel = self.font.proof.panels.iter().rfind(|panel| panel.contains(area.center()));
            let line = Line { text: text.to_owned(), area, panel: panel.copied() };
            self.font.proof.lines.push(line);
        }
    }

    /// It hides the lines that it is drawn over.
    pub(super) fn proof_panel(&mut self, centre: Vec2, size: Vec2) {
        let corner = centre - size / 2.0;
        let area = self.proof_area(Rect::new(corner.x, corner.y, size.x, size.y));
        self.font.proof.lines.retain(|line| !area.contains(line.area.center()));
        self.font.proof.panels.push(area);
    }

    /// Anything tilted counts as level, about its middle.
    fn proof_area(&self, area: Rect) -> Rect {
        let axes = self.scope.to_pixels.matrix2;
        let size = area.size() * vec2(axes.x_axis.length(), axes.y_axis.length());
        let (corner, scale) = (self.pixel(area.center()) - size / 2.0, self.view.scale());
        Rect::new(corner.x / scale, corner.y / scale, size.x / scale, size.y / scale)
    }
}
