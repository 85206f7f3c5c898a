//! Damage numbers and shouted words.
//!
//! Invariant: each starts at its cause and keeps to the free place nearest to its path. It never
//! overlaps another, or anything that must stay clear. With no such place, it is dropped.

use macroquad::prelude::{Color, FloatExt, Rect, Vec2, WHITE, vec2};

use super::art::{LoadedSheets, Stock};
use crate::action::Serial;
use crate::app::easing::{ease_out, pop, share, stretched};
use crate::app::gfx::{Gfx, TextStyle, VIEW, placed};

/// The part of the view that is above the boss's bar.
const SKY: Rect = Rect { x: 4.0, y: 4.0, w: VIEW.w - 8.0, h: 300.0 };
const MOST: usize = 4;
/// In ticks: for a popup to grow, to fly out from its cause, and to shrink away.
const POP_TICKS: f32 = 8.0;
const FLIGHT_TICKS: f32 = 14.0;
const FADE_TICKS: f32 = 8.0;
/// The width of a popup that flies twice as far sideways as one with none.
const SLIM: f32 = 40.0;
/// How far it then floats up in a tick.
const FLOAT: f32 = 0.15;
/// A small number joins one that is no older than this.
const MERGE_TICKS: f32 = 30.0;
/// How much larger it may grow by that.
const MOST_SWELL: f32 = 4.0;
/// The least room round a popup.
const GAP: f32 = 1.0;
/// How much staying where it is counts against reaching its path, so that it does not hop about.
const INERTIA: f32 = 1.5;
/// One that has been read gives way rather than be pushed further than this in a tick.
const MOST_PUSH: f32 = 40.0;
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
    /// The victim and the damage of a small hit, which adds up with the next of its kind.
    pub sum: Option<(Serial, i64)>,
}

impl Notice {
    pub fn new(headline: impl Into<String>, size: f32, colours: (Color, Color)) -> Self {
        let headline = headline.into();
        Self { headline, size, colours, rimmed: false, mark: None, captions: Vec::new(), sum: None }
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
        vec2(widest, height + widest * self.tilt().abs())
    }

    fn tilt(&self) -> f32 {
        if self.rimmed { TILT } else { 0.0 }
    }

    /// In ticks.
    fn life(&self) -> f32 {
        22.0 + self.size * 1.7
    }
}

#[derive(Debug)]
struct Popup {
    notice: Notice,
    /// In the view: where its cause was, and how far it flies from there.
    origin: Vec2,
    flight: Vec2,
    /// What it covered on the tick before last, and on the last.
    rooms: Option<[Rect; 2]>,
    /// The ticks since it appeared, and since it last changed.
    age: f32,
    shown_for: f32,
}

impl Popup {
    /// It shrinks away: fading would show the outlines through the letters.
    fn scale(&self) -> f32 {
        let (life, swell) = (self.notice.life(), share(self.shown_for, 6.0, 0.0));
        let leaving = share(self.shown_for, life - FADE_TICKS, life);
        let merging = if self.age > self.shown_for { 0.25 * swell } else { 0.0 };
        (pop(share(self.age + 0.8, 0.0, POP_TICKS)) + merging) * (1.0 - leaving * leaving)
    }

    /// All that it covers on its way from the tick before last to the last.
    fn path(&self) -> Rect {
        self.rooms.map_or(Rect::default(), |[before, now]| before.combine_with(now))
    }

    /// Moves it to a free place, and returns whether there was one.
    fn settle(&mut self, sky: Rect, taken: &[Rect], is_newest: bool) -> bool {
        // One that flies sideways goes as much further as it is wide, to clear whoever was hit.
        let flight = self.flight * vec2(1.0 + self.notice.extent().x / SLIM, 1.0);
        let flown = flight * ease_out(share(self.age, 0.0, FLIGHT_TICKS));
        let path = self.origin + flown - vec2(0.0, FLOAT * self.age);
        let last = self.rooms.map(|[_, last]| last);
        let size = self.notice.extent() * self.scale();
        // The newest may fly to the far side of something. Any other keeps to its own.
        let stays =
            last.filter(|_| !is_newest || self.age > FLIGHT_TICKS).map(|last| last.center());
        let Some(room) = nearest_free(sky, size, path, stays, taken) else {
            return false;
        };
        let last = last.unwrap_or(room);
        self.rooms = Some([last, room]);
        self.shown_for < FLIGHT_TICKS || room.center().distance(last.center()) < MOST_PUSH
    }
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

    /// Starts `notice` at a point of the view. [`Self::lay_out`] must follow before it is drawn.
    pub fn show(&mut self, notice: Notice, origin: Vec2, flight: Vec2) {
        if let Some((victim, damage)) = notice.sum {
            let recent = self.shown.iter_mut().filter(|old| old.shown_for <= MERGE_TICKS);
            for old in recent.filter(|old| old.notice.mark == notice.mark) {
                if let Some((_, sum)) =
                    old.notice.sum.as_mut().filter(|(whose, _)| *whose == victim)
                {
                    *sum += damage;
                    old.notice.size = (old.notice.size + 1.0).min(notice.size + MOST_SWELL);
                    (old.notice.headline, old.shown_for) = (sum.to_string(), 0.0);
                    return;
                }
            }
        }
        // A word or a caption that is said again is only said the once.
        self.shown
            .retain(|old| old.notice.mark.is_some() || old.notice.headline != notice.headline);
        for old in &mut self.shown {
            if old.notice.captions.iter().any(|line| notice.captions.contains(line)) {
                old.shown_for = old.shown_for.max(old.notice.life() - FADE_TICKS);
            }
        }
        self.shown.drain(..self.shown.len().saturating_sub(self.most - 1));
        self.shown.push(Popup { notice, origin, flight, rooms: None, age: 0.0, shown_for: 0.0 });
    }

    pub fn tick(&mut self) {
        self.shown.retain_mut(|popup| {
            (popup.age, popup.shown_for) = (popup.age + 1.0, popup.shown_for + 1.0);
            popup.shown_for < popup.notice.life()
        });
    }

    /// Finds each a place for this tick, off the `busy` parts of the view. The newest chooses first.
    /// One may start on one of the `bodies`, but is pushed off them as it flies.
    pub fn lay_out(&mut self, mut busy: Vec<Rect>, bodies: &[Rect]) {
        let mut is_newest = true;
        self.shown.reverse();
        self.shown.retain_mut(|popup| {
            let grown = share(popup.age, 0.0, FLIGHT_TICKS);
            let grow = |body: &Rect| {
                let corner = body.center() - body.size() * grown / 2.0;
                Rect::new(corner.x, corner.y, body.w * grown, body.h * grown)
            };
            let taken = Vec::from_iter(bodies.iter().map(grow).filter(|_| grown > 0.0));
            let stays = popup.settle(
                self.sky,
                &[&busy[..], &taken].concat(),
                std::mem::take(&mut is_newest),
            );
            busy.extend(popup.rooms.filter(|_| stays).map(|[_, room]| room));
            stays
        });
        self.shown.reverse();
        // One that would slide across another between two ticks jumps instead.
        let paths = Vec::from_iter(self.shown.iter().map(Popup::path));
        for (index, popup) in self.shown.iter_mut().enumerate() {
            let crosses =
                |(other, path): (usize, &Rect)| other != index && path.overlaps(&paths[index]);
            if paths.iter().enumerate().any(crosses) {
                popup.rooms = popup.rooms.map(|[_, now]| [now; 2]);
            }
        }
    }

    /// Each popup's age, how far it is from its cause, and what it covers.
    #[cfg(test)]
    pub fn places(&self) -> Vec<(f32, f32, Rect)> {
        let place = |popup: &Popup| {
            popup.rooms.map(|[_, room]| (popup.age, room.center().distance(popup.origin), room))
        };
        self.shown.iter().filter_map(place).collect()
    }

    pub fn draw(&self, gfx: &mut Gfx, sheets: &LoadedSheets, blend: f32) {
        for Popup { notice, rooms, .. } in &self.shown {
            let Some([before, now]) = rooms else { continue };
            let scale = before.w.lerp(now.w, blend) / notice.extent().x;
            let place = placed(before.center().lerp(now.center(), blend), notice.tilt(), scale);
            let headline = vec2(0.0, -CAPTION_HEIGHT * notice.captions.len() as f32 / 2.0);
            gfx.transformed(place * placed(headline, 0.0, 1.0), |gfx| {
                draw_notice(gfx, sheets, notice)
            });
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

/// The box of this `size`, within `sky` and off all that is `taken`, that is closest to being
/// centred on `wanted` without straying from `last`.
fn nearest_free(
    sky: Rect,
    size: Vec2,
    wanted: Vec2,
    last: Option<Vec2>,
    taken: &[Rect],
) -> Option<Rect> {
    let half = size / 2.0;
    let (least, most) = (sky.point() + half, sky.point() + sky.size() - half);
    // The nearest free place is in line with the wanted one, or up against something.
    let edges = taken
        .iter()
        .flat_map(|other| [other.point() - half - GAP, other.point() + other.size() + half + GAP]);
    let lines = Vec::from_iter(edges.chain([wanted]).map(|line| line.max(least).min(most)));
    let cost = |at: Vec2| {
        at.distance_squared(wanted) + last.map_or(0.0, |last| INERTIA * at.distance_squared(last))
    };
    let ideal = last.map_or(wanted, |last| last.lerp(wanted, 1.0 / (1.0 + INERTIA)));
    let lines = [lines, vec![ideal.max(least).min(most)]].concat();
    let room = |at: Vec2| Rect::new(at.x - half.x, at.y - half.y, size.x, size.y);
    let mut best: Option<Vec2> = None;
    for at in
        lines.iter().rev().flat_map(|across| lines.iter().rev().map(|up| vec2(across.x, up.y)))
    {
        if best.is_none_or(|best| cost(at) < cost(best))
            && !taken.iter().any(|other| other.overlaps(&room(at)))
        {
            best = Some(at);
        }
    }
    best.map(room)
}

#[cfg(test)]
mod tests {
    use super::*;

    const FACE: Rect = Rect { x: 340.0, y: 160.0, w: 60.0, h: 60.0 };
    const HIT: Vec2 = vec2(330.0, 260.0);
    const UP: Vec2 = vec2(0.0, -50.0);

    fn number(size: f32) -> Notice {
        Notice { mark: Some(Stock::MarkNormal), ..Notice::new("2500", size, (WHITE, WHITE)) }
    }

    #[test]
    fn in_a_hail_of_numbers_each_starts_at_its_hit_and_keeps_off_the_face_and_the_others() {
        let (mut popups, mut most) = (Popups::default(), 0);
        for tick in 0..200 {
            popups.tick();
            if tick % 7 == 0 {
                popups.show(number([10.0, 26.0, 18.0][tick % 3]), HIT, UP);
            }
            popups.lay_out(vec![FACE], &[]);
            let places = popups.places();
            for (index, &(age, distance, room)) in places.iter().enumerate() {
                assert!(age > 0.0 || distance < 0.01);
                assert!(!room.overlaps(&FACE));
                assert!(places[..index].iter().all(|(.., other)| !other.overlaps(&room)));
            }
            let paths = Vec::from_iter(popups.shown.iter().map(Popup::path));
            assert!(
                (0..paths.len())
                    .all(|one| paths[..one].iter().all(|path| !path.overlaps(&paths[one])))
            );
            most = most.max(places.len());
        }
        assert_eq!(most, MOST);
    }

    #[test]
    fn with_no_room_anywhere_nothing_is_covered() {
        let mut popups = Popups::default();
        popups.show(number(10.0), HIT, UP);
        popups.lay_out(vec![VIEW], &[]);
        assert_eq!(popups.places(), []);
    }

    #[test]
    fn a_word_said_twice_shows_once() {
        let mut popups = Popups::default();
        for _ in 0..2 {
            popups.show(Notice::new("BLOCK", 8.0, (WHITE, WHITE)), HIT, UP);
        }
        assert_eq!(popups.shown.len(), 1);
    }

    #[test]
    fn small_numbers_add_up_while_they_are_fresh_and_on_one_victim() {
        let content = crate::content::Content::shipped();
        let setup = crate::action::Setup::new(&content, "tannur", 1).unwrap();
        let scene = crate::action::Fight::new(&content, setup).unwrap().scene();
        let (boss, hero) = (scene.the_boss().fighter.serial, scene.hero.fighter.serial);
        let mut popups = Popups::default();
        for (victim, damage, wait) in [(boss, 50, 20), (boss, 7, 0), (hero, 3, 31), (boss, 9, 0)] {
            let notice = Notice { headline: damage.to_string(), ..number(10.0) };
            popups.show(Notice { sum: Some((victim, damage)), ..notice }, HIT, UP);
            (0..wait).for_each(|_| popups.tick());
        }
        let headlines = popups.shown.iter().map(|popup| popup.notice.headline.as_str());
        assert_eq!(Vec::from_iter(headlines), ["57", "3", "9"]);
    }
}
