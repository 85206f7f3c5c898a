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
        if self.scope.alpha > 0.9 {
            let area = self.proof_area(area);
            let panel = self.font.proof.panels.iter().rfind(|panel| panel.contains(area.center()));
            let line = Line { text: text.to_owned(), area, panel: panel.copied() };
            self.font.proof.lines.push(line);
        }
    }

    /// It hides the lines that it is drawn over.
    pub(super) fn proof_panel(&mut self, area: Rect) {
        let area = self.proof_area(area);
        self.font.proof.lines.retain(|line| !area.contains(line.area.center()));
        self.font.proof.panels.push(area);
    }

    fn proof_area(&self, area: Rect) -> Rect {
        let corners = [area.point(), vec2(area.right(), area.bottom())];
        let [a, b] = corners.map(|corner| self.pixel(corner) / self.view.scale());
        let (corner, size): (Vec2, Vec2) = (a.min(b), (a - b).abs());
        Rect::new(corner.x, corner.y, size.x, size.y)
    }
}
