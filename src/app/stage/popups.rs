//! Damage numbers and shouted words.
//!
//! Invariant: each takes the free patch of sky nearest to its cause, and no two ever overlap. When
//! the sky is full, the oldest give way.

use macroquad::prelude::{Color, Rect, Vec2, WHITE, vec2};

use super::art::{LoadedSheets, Stock};
use crate::app::easing::{ease_out, pop, share, stretched};
use crate::app::gfx::{Gfx, TextStyle, VIEW, placed};

/// The part of the view that is clear of the HUD, the walls and the floor.
const SKY: Rect = Rect { x: 28.0, y: 62.0, w: VIEW.w - 56.0, h: 196.0 };
/// The spacing of the places that are tried.
const STEP: usize = 6;
const MOST: usize = 4;
/// How far a popup floats up; the room that it takes includes this.
const RISE: f32 = 5.0;
const POP_TICKS: f32 = 8.0;
const FADE_TICKS: f32 = 8.0;
/// Radians.
const TILT: f32 = -0.1;
/// A generous width for a letter, and the room for a mark, each over the height of a capital.
const LETTER_WIDTH: f32 = 0.9;
const MARK_WIDTH: f32 = 1.15;
const CAPTION_SIZE: f32 = 6.5;
const CAPTION_HEIGHT: f32 = 13.0;
/// The width of the `mark-` sprites, and of the flat part of `label`.
const MARK_SPRITE: f32 = 22.0;
const LABEL_SPRITE: f32 = 90.0;

/// What a popup says, and how loudly.
#[derive(Clone, Debug)]
pub(super) struct Notice {
    pub headline: String,
    /// The height of its capitals. A larger notice also stays longer.
    pub size: f32,
    /// At the top and the bottom of the letters.
    pub colours: (Color, Color),
    pub rimmed: bool,
    pub mark: Option<Stock>,
    /// Lines on plates under the headline.
    pub captions: Vec<(String, Color)>,
}

impl Notice {
    pub fn new(headline: impl ToString, size: f32, colours: (Color, Color)) -> Self {
        let headline = headline.to_string();
        Self { headline, size, colours, rimmed: false, mark: None, captions: Vec::new() }
    }

    fn mark_width(&self) -> f32 {
        self.mark.map_or(0.0, |_| self.size * MARK_WIDTH)
    }

    fn headline_height(&self) -> f32 {
        self.size * 1.5
    }

    fn extent(&self) -> Vec2 {
        let width = |text: &str, size: f32| (text.chars().count() + 1) as f32 * size * LETTER_WIDTH;
        let captions = self.captions.iter().map(|(text, _)| width(text, CAPTION_SIZE));
        let widest = captions.fold(width(&self.headline, self.size) + self.mark_width(), f32::max);
        let height = self.headline_height() + self.captions.len() as f32 * CAPTION_HEIGHT;
        vec2(widest, height + RISE)
    }

    /// In ticks.
    fn life(&self) -> f32 {
        22.0 + self.size * 1.7
    }
}

#[derive(Debug)]
struct Popup {
    notice: Notice,
    /// In the arena.
    room: Rect,
    age: f32,
}

#[derive(Debug)]
pub(super) struct Popups {
    shown: Vec<Popup>,
    sky: Rect,
    most: usize,
}

impl Default for Popups {
    fn default() -> Self {
        Self::within(SKY, MOST)
    }
}

impl Popups {
    pub fn within(sky: Rect, most: usize) -> Self {
        Self { shown: Vec::new(), sky, most }
    }

    /// Shows `notice` as `near` as it can, off the `busy` parts of the arena if there is any room.
    pub fn show(&mut self, notice: Notice, near: Vec2, busy: &[Rect], corner: Vec2) {
        // A word or a caption that is said again is only said the once.
        self.shown
            .retain(|old| old.notice.mark.is_some() || old.notice.headline != notice.headline);
        for old in &mut self.shown {
            let repeated = |line: &_| notice.captions.contains(line);
            if old.notice.captions.iter().any(repeated) {
                old.age = old.age.max(old.notice.life() - FADE_TICKS);
            }
        }
        self.shown.drain(..self.shown.len().saturating_sub(self.most - 1));
        let (sky, extent) = (self.sky.offset(corner), notice.extent());
        let room = loop {
            let taken: Vec<_> = self.shown.iter().map(|it| it.room).chain(busy.to_vec()).collect();
            match nearest_free(sky, extent, near, &taken) {
                Some(room) => break room,
                None if self.shown.is_empty() => break Rect::new(sky.x, sky.y, extent.x, extent.y),
                None => drop(self.shown.remove(0)),
            }
        };
        self.shown.push(Popup { notice, room, age: 0.0 });
    }

    pub fn tick(&mut self) {
        self.shown.retain_mut(|popup| {
            popup.age += 1.0;
            popup.age < popup.notice.life()
        });
    }

    pub fn draw(&self, gfx: &mut Gfx, sheets: &LoadedSheets, blend: f32) {
        for Popup { notice, room, age } in &self.shown {
            let (age, life) = (age + blend, notice.life());
            // It shrinks away: fading would show the outlines through the letters.
            let leaving = share(age, life - FADE_TICKS, life);
            let size = pop(share(age + 2.0, 0.0, POP_TICKS)) * (1.0 - leaving * leaving);
            let top = room.y + RISE * (1.0 - ease_out(age / life));
            let at = vec2(room.center().x, top + notice.headline_height() / 2.0);
            let tilt = if notice.rimmed { TILT } else { 0.0 };
            gfx.transformed(placed(at, tilt, size), |gfx| draw_notice(gfx, sheets, notice));
        }
    }
}

/// About the middle of the headline.
fn draw_notice(gfx: &mut Gfx, sheets: &LoadedSheets, notice: &Notice) {
    let mut y = (notice.headline_height() + CAPTION_HEIGHT) / 2.0;
    for (text, colour) in &notice.captions {
        let style = TextStyle::bold(CAPTION_SIZE).coloured(*colour).centred();
        let scale = vec2((gfx.measure(text, &style) + 4.0) / LABEL_SPRITE, 0.92);
        sheets.stock(gfx, Stock::Label, stretched(vec2(0.0, y), scale), WHITE);
        gfx.text(text, vec2(0.0, y), &style);
        y += CAPTION_HEIGHT;
    }
    let (top, bottom) = notice.colours;
    let style = TextStyle::heavy(notice.size).gradient(top, bottom).outlined().centred();
    let style = if notice.rimmed { style.rimmed(WHITE) } else { style };
    let width = gfx.text(&notice.headline, vec2(notice.mark_width() / 2.0, 0.0), &style);
    if let Some(mark) = notice.mark {
        let at = vec2(-width / 2.0 - notice.size * 0.18, 0.0);
        sheets.stock(gfx, mark, placed(at, 0.0, notice.size / MARK_SPRITE), WHITE);
    }
}

/// The box of this `extent` within `sky` and off all that is `taken` that is closest to `near`.
fn nearest_free(sky: Rect, extent: Vec2, near: Vec2, taken: &[Rect]) -> Option<Rect> {
    let steps = |slack: f32| (0..=slack as i32).step_by(STEP).map(|step| step as f32);
    let slack = sky.size() - extent;
    let distance = |room: &Rect| room.center().distance_squared(near);
    steps(slack.x)
        .flat_map(|x| steps(slack.y).map(move |y| (x, y)))
        .map(|(x, y)| Rect::new(sky.x + x, sky.y + y, extent.x, extent.y))
        .filter(|room| !taken.iter().any(|other| other.overlaps(room)))
        .min_by(|a, b| distance(a).total_cmp(&distance(b)))
}

#[cfg(test)]
mod tests {
    use super::*;

    const BOSS: Rect = Rect { x: 340.0, y: 110.0, w: 120.0, h: 188.0 };

    fn number(size: f32) -> Notice {
        Notice { mark: Some(Stock::MarkNormal), ..Notice::new(2500, size, (WHITE, WHITE)) }
    }

    #[test]
    fn a_hail_of_numbers_stays_in_the_sky_off_the_boss_and_off_each_other() {
        let mut popups = Popups::default();
        for hit in 0..40 {
            popups.show(
                number([10.0, 26.0, 18.0][hit % 3]),
                BOSS.center(),
                &[BOSS],
                vec2(100.0, 0.0),
            );
            assert_eq!(popups.shown.len(), (hit + 1).min(4));
            for (index, Popup { room, .. }) in popups.shown.iter().enumerate() {
                assert!(room.left() >= 128.0 && room.right() <= 712.0 && room.top() >= 62.0);
                assert!(!room.overlaps(&BOSS));
                assert!(popups.shown[..index].iter().all(|other| !other.room.overlaps(room)));
            }
        }
    }

    #[test]
    fn with_no_room_anywhere_only_the_newest_shows() {
        let mut popups = Popups::default();
        popups.show(number(10.0), Vec2::ZERO, &[VIEW], Vec2::ZERO);
        popups.show(number(20.0), Vec2::ZERO, &[VIEW], Vec2::ZERO);
        assert_eq!(Vec::from_iter(popups.shown.iter().map(|popup| popup.notice.size)), [20.0]);
    }

    #[test]
    fn a_word_said_twice_shows_once() {
        let mut popups = Popups::default();
        for _ in 0..2 {
            popups.show(Notice::new("BLOCK", 8.0, (WHITE, WHITE)), Vec2::ZERO, &[], Vec2::ZERO);
        }
        assert_eq!(popups.shown.len(), 1);
    }
}
