//! The order in which pictures are rasterised, and which of them share a page.
//!
//! Sprites that are asked for between two frames are a group, and a group has a page of its own.
//! The staples, and the lettering with them, move to the page of the last group that asked for them.
//!
//! Invariant: staples that move are redone before the group that they join, so once that can be
//! drawn, all of it is on the one page.

use std::cell::RefCell;
use std::collections::{BTreeSet, VecDeque};
use std::mem::take;
use std::rc::{Rc, Weak};

use super::atlas::{self, AtlasRegion};
use super::raster::{Detail, Kind, Picture, Pixels, RasterJob};
use super::svg::VectorDrawing;
use super::text::Font;
use crate::base::cores;
use crate::platform::{clock, memory};

/// Seconds that the window must keep a new scale before art is redone: a drag passes through many.
const SETTLE_SECONDS: f64 = 0.3;
/// A batch is full at either: enough to keep the cores busy, and little to hold or to upload.
const BATCH_PICTURES: usize = 48;
const BATCH_PIXELS: f32 = 2e6;
/// The seconds for which a layer keeps its texture while it is not drawn, at least.
const UNUSED_SECONDS: f64 = 0.5;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Group(u32);

const STAPLES: Group = Group(0);

#[derive(Clone)]
struct RasterOrder {
    picture: Weak<Picture>,
    group: Group,
    region: Option<AtlasRegion>,
}

/// Every picture in use, and those still to be painted at the current scale.
pub struct Queue {
    scale: f32,
    /// A different scale that the window has had, and since when.
    candidate: Option<(f32, f64)>,
    /// None of these has a region.
    orders: Vec<RasterOrder>,
    waiting: VecDeque<RasterOrder>,
    jobs: Vec<RasterJob>,
    /// The group that new pictures join, the last that was begun, and the staples' host.
    open: Group,
    last: Group,
    host: Group,
    /// The groups that have no page yet.
    homeless: BTreeSet<Group>,
    /// The longest side of a page.
    page_side: i32,
    /// Of the pictures that are asked for now.
    pub detail: Detail,
    turnover: Turnover,
    /// When unused layers were last freed, in seconds.
    swept: f64,
}

/// A fight's page is the largest thing in memory, so the last one goes before the next is made.
/// macroquad frees a texture only at the end of a frame.
#[derive(Clone, Copy, PartialEq)]
enum Turnover {
    Idle,
    Due,
    Waiting,
}

impl Queue {
    pub fn new(scale: f32, page_side: i32) -> Self {
        Self {
            scale,
            candidate: None,
            orders: Vec::new(),
            waiting: VecDeque::new(),
            jobs: Vec::new(),
            open: Group(1),
            last: Group(1),
            host: STAPLES,
            homeless: BTreeSet::from([STAPLES]),
            page_side,
            detail: Detail::Fine,
            turnover: Turnover::Idle,
            swept: 0.0,
        }
    }

    pub fn begin_group(&mut self) {
        self.last.0 += 1;
        self.open = self.last;
    }

    pub fn begin_staples(&mut self) {
        self.open = STAPLES;
        self.move_staples_to(STAPLES);
    }

    /// The staples cannot be drawn until they have been redone.
    pub fn begin_group_with_staples(&mut self) {
        self.begin_group();
        self.move_staples_to(self.open);
        let staples = self.orders.iter().filter(|order| order.group == STAPLES);
        staples.filter_map(|order| order.picture.upgrade()).for_each(|own| drop(own.pixels.take()));
        self.turnover = Turnover::Due;
    }

    fn move_staples_to(&mut self, host: Group) {
        self.host = host;
        self.homeless.insert(host);
        self.waiting.retain(|order| order.group != STAPLES);
        for staple in self.orders.iter().filter(|order| order.group == STAPLES) {
            self.jobs.retain(|job| Rc::as_ptr(&job.picture) != staple.picture.as_ptr());
            self.waiting.push_back(staple.clone());
        }
    }

    pub fn add(&mut self, drawing: VectorDrawing, kind: Kind) -> Rc<Picture> {
        let picture =
            Rc::new(Picture { drawing, kind, detail: self.detail, pixels: RefCell::new(None) });
        let order =
            RasterOrder { picture: Rc::downgrade(&picture), group: self.open, region: None };
        self.orders.retain(|known| known.picture.strong_count() > 0);
        self.orders.push(order.clone());
        self.waiting.push_back(order);
        self.homeless.insert(self.open);
        picture
    }

    /// Starts again once the window has kept a new `scale` for long enough. `now` is in seconds.
    pub fn follow_scale(&mut self, scale: f32, now: f64) {
        match self.candidate {
            _ if scale == self.scale => self.candidate = None,
            Some((candidate, since)) if candidate == scale => {
                if now - since >= SETTLE_SECONDS {
                    self.scale = scale;
                    self.redo_all();
                }
            }
            _ => self.candidate = Some((scale, now)),
        }
    }

    /// Call it on each frame. `now` is in seconds.
    pub fn free_unused_layers(&mut self, now: f64) {
        if now - self.swept < UNUSED_SECONDS && self.turnover != Turnover::Due {
            return;
        }
        self.swept = now;
        for picture in self.orders.iter().filter_map(|order| order.picture.upgrade()) {
            picture.pixels.borrow_mut().iter_mut().for_each(Pixels::free_if_unused);
        }
    }

    /// Starts again with no pixels to draw meanwhile, since the textures have been lost.
    #[cfg(target_arch = "wasm32")]
    pub fn forget_pixels(&mut self) {
        for picture in self.orders.iter().filter_map(|order| order.picture.upgrade()) {
            picture.pixels.take();
        }
        self.redo_all();
    }

    fn redo_all(&mut self) {
        self.waiting = self.orders.clone().into();
        self.jobs.clear();
        self.homeless.extend(self.orders.iter().map(|order| order.group).chain([self.host]));
    }

    /// Makes a page for each group that lacks one.
    pub fn make_pages(&mut self, font: &mut Font) {
        if self.homeless.contains(&self.open) {
            self.begin_group();
        }
        if self.turnover == Turnover::Due {
            self.turnover = Turnover::Waiting;
            return font.move_to(std::iter::empty());
        }
        self.turnover = Turnover::Idle;
        let host_of = |group| if group == STAPLES { self.host } else { group };
        if !self.homeless.is_empty() {
            memory::return_free_heap();
        }
        for group in take(&mut self.homeless).into_iter().filter(|&group| host_of(group) == group) {
            let members = self.waiting.iter_mut().filter(|order| host_of(order.group) == group);
            let (sprites, members): (Vec<_>, Vec<_>) = members
                .filter_map(|order| Some((order.picture.upgrade()?.room(self.scale)?, order)))
                .unzip();
            let glyphs = Vec::from_iter(font.rooms().filter(|_| group == self.host));
            let mut regions =
                atlas::regions(&[&glyphs[..], &sprites].concat(), self.page_side).into_iter();
            if group == self.host {
                font.move_to(regions.by_ref().take(glyphs.len()));
            }
            for order in members {
                order.region = regions.next();
            }
        }
    }

    /// The share of all pieces that belong to drawable pictures or are already painted.
    pub fn progress(&self) -> f32 {
        let (mut done, mut total) = (0, 0);
        for picture in self.orders.iter().filter_map(|order| order.picture.upgrade()) {
            // The upload counts as one more piece.
            let steps = picture.drawing.piece_count() + 1;
            total += steps;
            let job = || self.jobs.iter().find(|job| Rc::ptr_eq(&job.picture, &picture));
            let begun = || job().map_or(0, |job| job.canvas.next_piece);
            done += if picture.is_ready() { steps } else { begun() };
        }
        if done == total { 1.0 } else { done as f32 / total as f32 }
    }

    /// Moves `picture` to the head of the queue.
    pub fn hurry(&mut self, picture: &Rc<Picture>) {
        let place =
            self.waiting.iter().position(|order| order.picture.as_ptr() == Rc::as_ptr(picture));
        if let Some(order) = place.and_then(|place| self.waiting.remove(place)) {
            self.waiting.push_front(order);
        }
    }

    /// Paints a batch of pictures side by side, until they are done or the clock passes `deadline`,
    /// though at least a piece. Returns how many it took up: none once there is no work left.
    pub fn work(&mut self, deadline: f64) -> usize {
        while self.turnover == Turnover::Idle
            && self.jobs.len() < BATCH_PICTURES
            && self.jobs.iter().map(|job| job.canvas.area()).sum::<f32>() < BATCH_PIXELS
            && let Some(RasterOrder { picture, region, .. }) = self.waiting.pop_front()
        {
            self.jobs.extend(
                picture.upgrade().and_then(|picture| RasterJob::start(picture, region, self.scale)),
            );
        }
        let work = self.jobs.iter_mut().map(|job| (&job.picture.drawing, &mut job.canvas));
        cores::map(work.enumerate().collect(), |(place, (drawing, canvas))| {
            let mut is_owed = place == 0;
            while !canvas.is_finished() && (take(&mut is_owed) || clock::seconds() < deadline) {
                canvas.step(drawing);
            }
        });
        let count = self.jobs.len();
        self.jobs = take(&mut self.jobs).into_iter().filter_map(RasterJob::upload).collect();
        count
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn art_is_redone_only_once_the_window_keeps_its_size() {
        let mut queue = Queue::new(2.0, atlas::MAX_SIDE);
        let _kept = queue.add(VectorDrawing::default(), Kind::Layer { zoom: 1.0 });
        queue.work(0.0);
        for (scale, now) in [(2.5, 0.0), (3.0, 0.25), (3.0, 0.5)] {
            queue.follow_scale(scale, now);
            assert!(queue.waiting.is_empty());
        }
        queue.follow_scale(3.0, 0.6);
        assert_eq!(queue.waiting.len(), 1);
    }

    #[test]
    fn a_hurried_picture_goes_first_and_only_once() {
        let mut queue = Queue::new(2.0, atlas::MAX_SIDE);
        let pictures =
            [(); 3].map(|()| queue.add(VectorDrawing::default(), Kind::Layer { zoom: 1.0 }));
        queue.hurry(&pictures[2]);
        let order = Vec::from_iter(queue.waiting.iter().map(|order| order.picture.as_ptr()));
        assert_eq!(order, [2, 0, 1].map(|place| Rc::as_ptr(&pictures[place])));
    }

    #[test]
    fn staples_are_redone_ahead_of_the_group_that_they_join() {
        let mut queue = Queue::new(2.0, atlas::MAX_SIDE);
        queue.begin_staples();
        let staple = queue.add(VectorDrawing::default(), Kind::Layer { zoom: 1.0 });
        queue.begin_group();
        let _other = queue.add(VectorDrawing::default(), Kind::Layer { zoom: 1.0 });
        queue.work(0.0);
        queue.begin_group_with_staples();
        let new = queue.add(VectorDrawing::default(), Kind::Layer { zoom: 1.0 });
        let order = Vec::from_iter(queue.waiting.iter().map(|order| order.picture.as_ptr()));
        assert_eq!(order, [&staple, &new].map(Rc::as_ptr));
    }
}
