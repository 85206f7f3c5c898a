//! How the review is laid out and drawn.

use macroquad::prelude::{Rect, WHITE, vec2};

use super::{
    INCIDENTS, INSIDE, Incident, ReviewPage, ReviewScreen, ReviewTool, SIDE, SPEEDS, WINDOW, ZOOM,
    figures, tab,
};
use crate::app::gfx::{Gfx, INK, VIEW, placed, rgb};
use crate::app::input::Controls;
use crate::app::screens::timeline_chart;
use crate::app::ui::palette::{CREAM, CYAN, DIM, GOLD, PANEL, RED};
use crate::app::ui::{Art, Theme};

impl ReviewScreen {
    pub(super) fn draw_all(&self, gfx: &mut Gfx, theme: &Theme, controls: &Controls) {
        gfx.transformed(placed(WINDOW.point(), 0.0, ZOOM), |gfx| {
            gfx.untranscribed(|gfx| self.playback.draw(gfx, theme, controls, self.shows_overlay))
        });
        self.draw_surround(gfx, theme);
        let names = [(self.terms().incidents)().local(), tr!("review-damage"), tr!("review-best")];
        theme.tabs(gfx, &names.each_ref().map(String::as_str), self.page as usize, tab);
        theme.frame(gfx, Art::Panel, SIDE);
        let (lines, list) = &self.damage;
        match self.page {
            ReviewPage::Incidents => self.draw_incidents(gfx, theme),
            ReviewPage::Damage => list.draw(gfx, |gfx, index, row| {
                lines[index].draw(gfx, theme, row, index == list.selected())
            }),
            ReviewPage::Best => {
                let rival = self.viewing.rival.as_ref();
                figures::draw_comparison(gfx, theme, INSIDE, &self.summary, rival);
            }
        }
        let chart = self.chart();
        gfx.untranscribed(|gfx| {
            timeline_chart::draw(gfx, theme, &chart, &self.summary.timeline, 1.0)
        });
        if let (Some(rival), ReviewPage::Best) = (&self.viewing.rival, self.page) {
            chart.draw_rival(gfx, &rival.timeline);
        }
        chart.draw_playhead(gfx, self.playback.position());
        self.tools.draw(gfx, theme, controls, |tool| match tool {
            ReviewTool::Play => self.is_playing,
            ReviewTool::Speed => self.speed != 0,
            ReviewTool::Overlay => self.shows_overlay,
            _ => false,
        });
    }

    /// Hides whatever of the picture spills past the window, and says what kind of run it shows.
    fn draw_surround(&self, gfx: &mut Gfx, theme: &Theme) {
        let wall = rgb(0x241a5c);
        let [left, top, right, foot] = [WINDOW.x, WINDOW.y, WINDOW.right(), WINDOW.bottom()];
        for part in [
            Rect { w: left, h: foot, ..VIEW },
            Rect { h: top, ..VIEW },
            Rect { x: right, h: foot, ..VIEW },
        ] {
            gfx.wash(part, wall, wall);
        }
        gfx.wash(Rect { y: foot, h: VIEW.h - foot, ..VIEW }, wall, PANEL);
        let edge = [vec2(left, top), vec2(right, top), vec2(right, foot), vec2(left, foot)];
        gfx.outline(&edge, 4.4, INK);
        gfx.outline(&edge, 1.5, GOLD);
        let pace = if self.is_playing || !self.terms().has_frames {
            SPEEDS[self.speed].1.map(|words| words())
        } else {
            Some(msg!("practice-frame", frame = self.playback.position()))
        };
        let marks = [
            self.viewing.has_other_rules.then(|| (msg!("review-other-rules"), RED.light)),
            self.summary.is_practice.then(|| (msg!("fight-practice"), CYAN.base)),
            self.summary.outcome.assisted.then(|| (msg!("review-assisted"), CYAN.base)),
            pace.map(|pace| (pace, WHITE)),
        ];
        for (row, (words, colour)) in marks.into_iter().flatten().enumerate() {
            let style = theme.heading(6.0, 160.0).right().outlined().coloured(colour);
            gfx.text(&words.local(), vec2(right - 7.0, foot - 42.0 - 10.0 * row as f32), &style);
        }
    }

    fn draw_incidents(&self, gfx: &mut Gfx, theme: &Theme) {
        self.incidents.draw(gfx, |gfx, index, row| {
            let (Incident { when, what, hp_lost }, y) =
                (&self.playback.incidents()[index], row.center().y);
            let is_selected = index == self.incidents.selected();
            if is_selected {
                theme.frame(gfx, Art::Row, row);
            }
            gfx.text(when, vec2(row.x + 28.0, y), &theme.label(5.8, 24.0).right().coloured(DIM));
            let colour = if is_selected { GOLD } else { CREAM };
            gfx.text(
                &what.local(),
                vec2(row.x + 35.0, y),
                &theme.label(6.4, row.w - 76.0).coloured(colour),
            );
            if *hp_lost > 0 {
                let style = theme.heading(6.4, 32.0).right().coloured(RED.light);
                gfx.text(&format!("-{hp_lost}"), vec2(row.right() - 6.0, y), &style);
            }
        });
        let height = INSIDE.h - INCIDENTS.h - 6.0;
        let card = Rect::new(INSIDE.x, INCIDENTS.bottom() + 5.0, INSIDE.w - 2.0, height);
        theme.frame(gfx, Art::Row, card);
        let (x, room) = (card.center().x, card.w - 14.0);
        let heading = self
            .selected()
            .map_or(tr!("review-untouched"), |incident| incident.what.local().to_uppercase());
        let style = theme.heading(7.0, room).centred().coloured(GOLD);
        gfx.text(&heading, vec2(x, card.y + 11.0), &style);
        let body = Rect::new(card.x + 7.0, card.y + 20.0, room, card.h - 24.0);
        theme.fitted(gfx, &self.explanation.local(), body, &theme.label(7.5, room).centred());
    }
}
