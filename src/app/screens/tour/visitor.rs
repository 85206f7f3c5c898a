//! Works the screens by keys with no window, and proofreads all that they draw.

use std::collections::{BTreeMap, BTreeSet};

use macroquad::input::KeyCode;
use macroquad::prelude::{Rect, vec2};

use crate::app::LETTERING;
use crate::app::gfx::{Gfx, Line, VIEW};
use crate::app::input::Controls;
use crate::app::screens::review::WINDOW;
use crate::app::screens::{self, Request, Screen, ScreenContext, Shared};
use crate::app::settings::{Dial, Settings};
use crate::app::sound::Sounds;
use crate::app::ui::Theme;
use crate::base::Memory;
use crate::campaign::{Destination, Playthrough};
use crate::content::Content;
use crate::language::{PSEUDO, speak};

/// In view units: the lowest capitals that can be read at 1280x720, where they are 7 pixels.
const SMALLEST: f32 = 3.5;
/// In view units: how far a line's box may pass an edge, since it includes its letters' margins.
const LEEWAY: f32 = 1.0;
/// In view units: how far a line at rest may bob or scroll in a frame.
const DRIFT: f32 = 8.0;
/// The most that one frame moves a fight on by.
const FRAME: f32 = 8.0 / 60.0;

pub struct Visitor {
    pub shared: Shared,
    pub controls: Controls,
    gfx: Gfx,
    sounds: Sounds,
    screens: Vec<Box<dyn Screen>>,
    is_pseudo: bool,
    /// The names of the screens that have been read.
    pub seen: BTreeSet<&'static str>,
    /// By the screen, the kind and the place: the first of each fault.
    pub faults: BTreeMap<String, String>,
}

impl Visitor {
    /// At the title, with the largest text.
    pub fn new(language: &str) -> Self {
        let content = Content::shipped();
        let mut gfx = Gfx::without_window(content.art(LETTERING).unwrap()).unwrap();
        let mut settings = Settings::default();
        settings.language = Some(language.to_owned());
        settings.text_size = Dial::TEXT_SIZE.most();
        let playthrough = Playthrough::open(Box::new(Memory::default()), Box::new(|| 0), &content);
        let theme = Theme::load(&mut gfx, &content).unwrap();
        speak(content.languages.language(language));
        let mut visitor = Self {
            shared: Shared { settings, seed: Some(1), ..Shared::new(playthrough, theme) },
            controls: Controls::default(),
            gfx,
            sounds: Sounds::on(None, &content),
            screens: Vec::new(),
            is_pseudo: language == PSEUDO,
            seen: BTreeSet::new(),
            faults: BTreeMap::new(),
        };
        visitor.with(screens::apply_settings);
        visitor.go(Destination::Title);
        visitor
    }

    pub fn with<R>(&mut self, work: impl FnOnce(&mut ScreenContext<'_>) -> R) -> R {
        let Self { shared, gfx, controls, sounds, .. } = self;
        work(&mut ScreenContext { shared, gfx, controls, sounds, seconds: FRAME })
    }

    pub fn go(&mut self, destination: Destination) {
        self.screens = vec![self.with(|cx| screens::screen_for(destination, cx)).unwrap()];
        self.wait(8);
    }

    pub fn screen(&self) -> &'static str {
        self.screens.last().unwrap().status(&self.shared).screen
    }

    /// Taps each key, and reads the screen once it has settled.
    pub fn press(&mut self, keys: &[KeyCode]) {
        for &key in keys {
            self.step(Some(key));
            self.wait(5);
        }
    }

    /// The same, which must lead to this screen.
    #[track_caller]
    pub fn reach(&mut self, keys: &[KeyCode], screen: &str) {
        self.press(keys);
        self.wait(5);
        assert_eq!(self.screen(), screen, "after {keys:?}");
    }

    /// Presses Down until the rows have come round.
    pub fn read_every_row(&mut self) {
        let summary = |own: &Self| own.screens.last().unwrap().status(&own.shared).summary;
        let first = summary(self);
        for _ in 0..300 {
            self.press(&[KeyCode::Down]);
            if summary(self) == first {
                break;
            }
        }
    }

    /// Lets the screen run until another takes its place.
    #[track_caller]
    pub fn watch_until(&mut self, screen: &str) {
        let is_there = (0..1_000).any(|_| {
            self.wait(4);
            self.screen() == screen
        });
        assert!(is_there, "it stays at `{}`", self.screen());
    }

    pub fn wait(&mut self, frames: u32) {
        (1..frames).for_each(|_| self.step(None));
        let before = self.lines();
        self.step(None);
        self.read(&before);
    }

    fn step(&mut self, key: Option<KeyCode>) {
        self.controls.begin_frame_tapping(key, FRAME);
        let mut top = self.screens.pop().unwrap();
        let request = self.with(|cx| top.update(cx)).unwrap();
        self.obey(top, request);
    }

    pub fn open(&mut self, request: Request) {
        let top = self.screens.pop().unwrap();
        self.obey(top, request);
    }

    fn obey(&mut self, top: Box<dyn Screen>, request: Request) {
        match request {
            Request::Push(screen) => self.screens.extend([top, screen]),
            Request::Replace(screen) => self.screens.push(screen),
            Request::Pop | Request::Go(Destination::Back) => {
                let mut below = self.screens.pop().unwrap();
                self.with(|cx| below.resume(cx));
                self.screens.push(below);
            }
            Request::Go(destination) => self.go(destination),
            _ => self.screens.push(top),
        }
    }

    fn lines(&mut self) -> Vec<Line> {
        let top = self.screens.last().unwrap();
        top.draw(&mut self.gfx, &self.shared, &self.controls);
        if top.takes_players() {
            screens::draw_invitation(&mut self.gfx, &self.shared, &self.controls);
        }
        self.gfx.take_lines()
    }

    /// A line's place counts once it has stopped flying in or swelling: when it is as it was `before`.
    fn read(&mut self, before: &[Line]) {
        let (lines, status) = (self.lines(), self.screens.last().unwrap().status(&self.shared));
        self.seen.insert(status.screen);
        let has_settled = |line: &&Line| {
            before.iter().any(|was| {
                was.text == line.text
                    && was.area.center().distance(line.area.center()) < DRIFT
                    && (was.area.h - line.area.h).abs() < 0.1
            })
        };
        // The review shows the fight in miniature. Its words are read at full size in the fight itself.
        let is_own =
            |line: &&Line| status.screen != "review" || !WINDOW.contains(line.area.center());
        let settled = lines.iter().filter(has_settled).filter(is_own);
        let mut found = layout_faults(&Vec::from_iter(settled.cloned()));
        if self.is_pseudo {
            let notice = self.shared.notice.as_ref().map(|(words, _)| words.local());
            for text in lines.iter().map(|line| &line.text).chain([&status.summary]).chain(&notice)
            {
                found.extend(
                    english_in(text).map(|word| (format!("`{word}` is English"), text.clone())),
                );
            }
        }
        for (fault, text) in found {
            self.faults.entry(format!("{}: {fault}", status.screen)).or_insert(text);
        }
    }
}

/// The first word with no accent. One letter may be a key or a rank, and a skirmish's code is no word.
pub fn english_in(text: &str) -> Option<&str> {
    let pieces = text.split_whitespace().filter(|piece| {
        piece.trim_end_matches(['.', ',', ':']).parse::<crate::content::Skirmish>().is_err()
    });
    let mut words = pieces.flat_map(|piece| piece.split(|letter: char| !letter.is_alphabetic()));
    words.find(|word| word.len() > 1 && word.is_ascii())
}

/// Each kind of fault with its place, and the text that has it.
pub fn layout_faults(lines: &[Line]) -> Vec<(String, String)> {
    let inset = |area: Rect| {
        let by = (area.size() / 2.0).min(vec2(LEEWAY, LEEWAY));
        Rect::new(area.x + by.x, area.y + by.y, area.w - 2.0 * by.x, area.h - 2.0 * by.y)
    };
    let is_within = |area: Rect, room: Rect| inset(area).combine_with(room).w <= room.w + 0.01;
    let mut faults = Vec::new();
    for (index, Line { text, area, panel }) in lines.iter().enumerate() {
        let mut note = |kind: &str, text: String| {
            let Rect { x, y, w, h } = *area;
            faults.push((
                format!("{kind} near y {:.0}0", y / 10.0),
                format!("{text} [{x:.0} {y:.0} {w:.0} {h:.1}]"),
            ));
        };
        if area.h < SMALLEST {
            note("too small", text.clone());
        } else if VIEW.contains(area.center()) && !is_within(*area, VIEW) {
            note("cut off", text.clone());
        } else if panel.is_some_and(|panel| !is_within(*area, panel)) {
            note("off its panel", text.clone());
        }
        // A shadow or a glow is the same text again.
        let mut others = lines[..index].iter().filter(|other| other.text != *text);
        if let Some(other) = others.find(|other| inset(other.area).overlaps(&inset(*area))) {
            note("overlap", format!("{} | {text}", other.text));
        }
    }
    faults
}
