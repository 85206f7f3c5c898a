//! A one-line notice on a plate, used for the Attack Name and the Live Message.
//!
//! Invariant: a notice is on show long enough to be read before a lesser one can replace it.

use macroquad::prelude::{Color, Vec2, WHITE, vec2};

use crate::app::easing::{jolt, overshoot, span};
use crate::app::gfx::{Gfx, mix};
use crate::app::ui::{Art, Theme};
use crate::language::Message;

/// Seconds for which only a notice at least as weighty can replace the one on show.
const READING_TIME: f32 = 1.3;
const FADE_TIME: f32 = 0.25;

/// How much a notice matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Weight {
    Remark,
    News,
    Urgent,
}

#[derive(Clone, Debug, PartialEq)]
pub struct TickerLine {
    pub text: Message,
    pub colour: Color,
    pub plate: Art,
    pub icon: Option<Art>,
    pub weight: Weight,
}

pub struct Ticker {
    centre: Vec2,
    /// The least and the most that the plate may measure.
    widths: (f32, f32),
    /// Seconds that a notice stays.
    life: f32,
    /// With its age in seconds.
    showing: Option<(TickerLine, f32)>,
}

impl Ticker {
    pub fn new(centre: Vec2, widths: (f32, f32), life: f32) -> Self {
        Self { centre, widths, life, showing: None }
    }

    pub fn post(&mut self, notice: TickerLine) {
        let outranked =
            |(shown, age): &(TickerLine, f32)| shown.weight > notice.weight && *age < READING_TIME;
        if !self.showing.as_ref().is_some_and(outranked) {
            self.showing = Some((notice, 0.0));
        }
    }

    pub fn update(&mut self, seconds: f32) {
        self.showing.take_if(|(_, age)| {
            *age += seconds;
            *age >= self.life
        });
    }

    pub fn draw(&self, gfx: &mut Gfx, theme: &Theme) {
        let Some((notice, age)) = &self.showing else { return };
        let indent = if notice.icon.is_some() { 14.0 } else { 0.0 };
        let margins = 26.0 + indent;
        let style = theme.label(7.0, self.widths.1 - margins).centred();
        let style = style.coloured(mix(notice.colour, WHITE, jolt(*age, 0.4)));
        let text = notice.text.local();
        let words = gfx.measure(&text, &style);
        let width = (words + margins).max(self.widths.0);
        gfx.faded(1.0 - span(*age, self.life - FADE_TIME, FADE_TIME), |gfx| {
            let open = 0.9 + 0.1 * overshoot(span(*age, 0.0, 0.16));
            theme.plate(gfx, notice.plate, self.centre, width * open);
            gfx.faded(span(*age, -0.04, 0.08), |gfx| {
                gfx.text(&text, self.centre + vec2(indent / 2.0, -0.3), &style);
                if let Some(icon) = notice.icon {
                    theme.icon(gfx, icon, self.centre - vec2(words / 2.0 + 2.0, 0.0));
                }
            });
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn post(ticker: &mut Ticker, weight: Weight) -> Option<Weight> {
        let text = Message::from("");
        ticker.post(TickerLine { text, colour: WHITE, plate: Art::Plate, icon: None, weight });
        ticker.showing.as_ref().map(|(notice, _)| notice.weight)
    }

    #[test]
    fn a_lesser_notice_is_dropped_until_the_greater_has_been_read() {
        let mut ticker = Ticker::new(Vec2::ZERO, (0.0, 100.0), 3.0);
        post(&mut ticker, Weight::News);
        assert_eq!(post(&mut ticker, Weight::Urgent), Some(Weight::Urgent));
        ticker.update(1.25);
        assert_eq!(post(&mut ticker, Weight::Remark), Some(Weight::Urgent));
        ticker.update(0.1);
        assert_eq!(post(&mut ticker, Weight::Remark), Some(Weight::Remark));
        ticker.update(3.0);
        assert_eq!(ticker.showing, None);
    }
}
