//! The records screen: the player's best and latest runs, and the files that were saved or opened.

use std::rc::Rc;
use std::sync::Arc;

use macroquad::prelude::{Rect, WHITE, vec2};

use super::question::Question;
use super::review::{review, save_as_a_file};
use super::{Request, Response, Screen, ScreenContext, Shared, routes};
use crate::app::gfx::{Gfx, TextStyle, rgb};
use crate::app::input::{Action, Controls};
use crate::app::sound::{Music, Sounds};
use crate::app::ui::palette::{AMBER, CREAM, CYAN, DIM, GOLD, RED};
use crate::app::ui::{Art, List, ModeTerms, Theme, Toolbar, ago, grouped, is_clicked, tabbed};
use crate::campaign::{Destination, Occasion};
use crate::combat::Mode;
use crate::content::Content;
use crate::platform::exchange;
use crate::platform::status::ScreenStatus;
use crate::platform::storage::Storage;
use crate::replay::{Author, Listing, ReplayEntry, ReplayLibrary};

const PANEL: Rect = Rect { x: 24.0, y: 42.0, w: 592.0, h: 290.0 };
const ROWS: Rect = Rect { x: 38.0, y: 70.0, w: 568.0, h: 252.0 };
const PITCH: f32 = 21.0;
/// Each page's name, and what it says while it is empty.
const PAGES: [(&str, &str); 4] = [
    ("Best", "Win a fight or a battle, and your best run is kept here."),
    ("Recent", "Your latest runs are kept here, won or lost."),
    ("Saved", "Runs that you save are kept here for good."),
    ("Opened", "Files that you open are listed here. They never replace your own runs."),
];
/// Each column's heading, and its x from the left of a row. The last two are set to the right.
const COLUMNS: [(&str, f32); 7] = [
    ("RANK", 8.0),
    ("FIGHT", 44.0),
    ("DIFFICULTY", 150.0),
    ("NOTES", 214.0),
    ("WHEN", 372.0),
    ("TIME", 490.0),
    ("SCORE", 552.0),
];

#[derive(Clone, Copy, PartialEq, Eq)]
enum RecordsTool {
    Watch,
    Race,
    Save,
    Open,
    Delete,
    Leave,
}

fn tools() -> Toolbar<RecordsTool> {
    Toolbar {
        first: Rect { x: 26.0, y: 336.0, w: 98.0, h: 22.0 },
        step: vec2(98.0, 0.0),
        tools: vec![
            (RecordsTool::Watch, "Review".into(), Action::Confirm),
            (RecordsTool::Race, "Race its ghost".into(), Action::Attack),
            (RecordsTool::Save, "Save file".into(), Action::Tag),
            (RecordsTool::Open, "Open a file".into(), Action::Skill),
            (RecordsTool::Delete, "Delete".into(), Action::Special),
            (RecordsTool::Leave, "Back".into(), Action::Back),
        ],
    }
}

pub struct RecordsScreen {
    content: Arc<Content>,
    pages: [Vec<ReplayEntry>; 4],
    page: usize,
    list: List,
    /// When the pages were made, in seconds since the start of 1970.
    now: u64,
}

fn tab(index: usize) -> Rect {
    Rect::new(256.0 + 90.0 * index as f32, 12.0, 90.0, 24.0)
}

impl RecordsScreen {
    pub fn new(shared: &mut Shared) -> Self {
        let (content, list) = (shared.content(), List::new(ROWS, PITCH, Vec::new()));
        let mut screen = Self { content, pages: Default::default(), page: 0, list, now: 0 };
        screen.refresh(shared);
        let trouble = shared.playthrough.library().troubles().next().map(str::to_owned);
        trouble.into_iter().for_each(|trouble| shared.tell(trouble));
        // With no win yet, the losses are what there is to see.
        screen.turn_to(screen.pages.iter().position(|page| !page.is_empty()).unwrap_or(0));
        screen
    }

    fn refresh(&mut self, shared: &mut Shared) {
        self.now = shared.playthrough.now() / 1_000;
        let (content, library) = (&self.content, shared.playthrough.library());
        let selected = self.selected().map(|entry| entry.name.clone());
        let mut bests: Vec<_> = library.bests().cloned().collect();
        bests.sort_by_key(|ReplayEntry { label, has_other_rules, .. }| {
            let order = match label.mode {
                Mode::Battle => content.battles.get(&label.fight).map(|battle| battle.order),
                Mode::Fight => {
                    let stage = content.stages.get(&label.fight);
                    let fight = stage.and_then(|stage| stage.leads_to.as_deref());
                    content.fights.get(fight.unwrap_or(&label.fight)).map(|fight| fight.order)
                }
            };
            (
                *has_other_rules,
                label.mode,
                order,
                label.difficulty,
                label.is_coop,
                label.outcome.assisted,
            )
        });
        let listed = |listing| library.listed(listing).cloned().collect();
        self.pages = [
            bests,
            library.recent().cloned().collect(),
            listed(Listing::Saved),
            listed(Listing::Opened),
        ];
        self.turn_to(self.page);
        let rows = &self.pages[self.page];
        if let Some(row) = rows.iter().position(|entry| Some(&entry.name) == selected.as_ref()) {
            self.list.select(row);
        }
    }

    fn turn_to(&mut self, page: usize) {
        (self.page, self.list) =
            (page, List::new(ROWS, PITCH, vec![false; self.pages[page].len()]));
    }

    fn use_entry(
        &mut self,
        tool: RecordsTool,
        entry: ReplayEntry,
        cx: &mut ScreenContext<'_>,
    ) -> Request {
        if tool == RecordsTool::Delete {
            let words = format!("{}. The replay is deleted for good.", self.describe(&entry));
            let question = Question::new("DELETE IT?", words, "Keep it");
            return Request::push(question.answer("Delete it", move |cx| {
                let deleted = cx.shared.playthrough.delete_replay(&entry);
                cx.shared.or_tell("delete it", deleted);
                Ok(Request::Pop)
            }));
        }
        let viewing = cx.shared.playthrough.view(&entry);
        match (tool, cx.shared.or_tell("open it", viewing)) {
            (RecordsTool::Watch, Some(viewing)) => return review(viewing, cx),
            (RecordsTool::Race, Some(viewing)) => {
                return routes::play_over(Occasion::Race(Rc::new(viewing)), cx);
            }
            (_, Some(viewing)) => save_as_a_file(&viewing, cx.shared),
            (_, None) => {}
        }
        self.refresh(cx.shared);
        Request::Stay
    }

    fn describe(&self, entry: &ReplayEntry) -> String {
        let result =
            entry.label.outcome.rank.map_or("lost".to_owned(), |rank| format!("rank {rank}"));
        format!("{}, {result}", self.name(entry))
    }

    fn selected(&self) -> Option<&ReplayEntry> {
        self.pages[self.page].get(self.list.selected())
    }

    fn picked(
        &mut self,
        controls: &Controls,
        sounds: &mut Sounds,
        seconds: f32,
    ) -> Option<RecordsTool> {
        let (page, before) =
            (tabbed(controls, self.page, PAGES.len(), tab), (self.page, self.list.selected()));
        if page != self.page {
            self.turn_to(page);
        }
        self.list.update(controls, seconds);
        if (self.page, self.list.selected()) != before {
            sounds.play("menu-move");
        }
        let is_picked_again = (self.page, self.list.selected()) == before
            && is_clicked(controls, self.list.selected_area());
        let choice = tools()
            .picked(controls, |action| controls.pressed(action))
            .or(is_picked_again.then_some(RecordsTool::Watch));
        choice.inspect(|_| sounds.play("menu-confirm"))
    }

    fn name(&self, ReplayEntry { label, .. }: &ReplayEntry) -> String {
        let content = &self.content;
        let known = match label.mode {
            Mode::Battle => content.battles.get(&label.fight).map(|battle| &battle.name),
            Mode::Fight => {
                let boss =
                    content.fights.get(&label.fight).map(|fight| &content.boss_of(fight).name);
                boss.or(content.stages.get(&label.fight).map(|stage| &stage.name))
            }
        };
        let skirmish = || label.skirmish().map(|code| format!("Skirmish {code}"));
        known.cloned().or_else(skirmish).unwrap_or_else(|| label.fight.to_string())
    }

    fn draw_row(
        &self,
        gfx: &mut Gfx,
        theme: &Theme,
        entry: &ReplayEntry,
        row: Rect,
        is_selected: bool,
    ) {
        let (label, outcome) = (&entry.label, &entry.label.outcome);
        let at = |column: usize| vec2(row.x + COLUMNS[column].1, row.center().y);
        if is_selected {
            theme.frame(gfx, Art::Row, Rect { y: row.y + 1.0, h: row.h - 2.0, ..row });
        }
        let medal = TextStyle::heavy(11.0).centred().outlined().gradient(WHITE, AMBER.base);
        match outcome.rank {
            Some(rank) => gfx.text(&rank.to_string(), at(0) + vec2(11.0, 0.0), &medal),
            None => gfx.text("LOST", at(0), &theme.heading(5.8, 30.0).coloured(DIM)),
        };
        let style = theme.label(7.6, 100.0).coloured(if is_selected { GOLD } else { WHITE });
        gfx.text(&self.name(entry), at(1), &style);
        gfx.text(&label.difficulty.to_string(), at(2), &theme.label(6.6, 60.0).coloured(CREAM));
        let ink = if entry.has_other_rules { RED.light } else { CYAN.base };
        gfx.text(&notes(entry), at(3), &theme.label(6.0, 152.0).coloured(ink));
        let when =
            label.played_at().map_or("-".to_owned(), |then| ago(self.now.saturating_sub(then)));
        gfx.text(&when, at(4), &theme.label(6.0, 62.0).coloured(DIM));
        let style = theme.label(7.0, 56.0).right().coloured(CREAM);
        gfx.text(&(ModeTerms::of(label.mode).time)(outcome.ticks), at(5), &style);
        let score = if outcome.won { grouped(outcome.total) } else { "-".to_owned() };
        gfx.text(&score, at(6), &theme.heading(8.0, 60.0).right().coloured(CREAM));
    }
}

fn notes(ReplayEntry { label, has_other_rules, is_own, .. }: &ReplayEntry) -> String {
    let author = match &label.author {
        _ if *is_own => None,
        Some(Author::Bot(name)) => {
            Some(format!("by the bot {}", String::from_iter(name.chars().take(12))))
        }
        Some(Author::Player { .. }) => Some("by another player".to_owned()),
        None => None,
    };
    let all = [
        (*has_other_rules, if *is_own { "earlier rules" } else { "other rules" }),
        (label.is_practice, "practice"),
        (label.is_borrowed(), "a race, no record"),
        (label.is_continued, "continued"),
        (label.is_coop, "two players"),
        (label.outcome.assisted, "with assists"),
        (label.outcome.rewound, "rewound"),
    ];
    let notes = all.into_iter().filter(|(is_so, _)| *is_so).map(|(_, note)| note.to_owned());
    Vec::from_iter(author.into_iter().chain(notes)).join(", ")
}

impl Screen for RecordsScreen {
    fn update(&mut self, cx: &mut ScreenContext<'_>) -> Response {
        Ok(match (self.picked(cx.controls, cx.sounds, cx.seconds), self.selected().cloned()) {
            (Some(RecordsTool::Leave), _) => Request::Go(Destination::Title),
            (Some(RecordsTool::Open), _) if exchange::pick() => Request::Stay,
            (Some(RecordsTool::Open), _) => {
                let folder = Storage::Progress.whereabouts(ReplayLibrary::FOLDER);
                cx.shared.tell(format!(
                    "Drop a replay on this window, or put it in {folder} to have it listed."
                ));
                Request::replace(Self::new(cx.shared))
            }
            (Some(tool), Some(entry)) => self.use_entry(tool, entry, cx),
            _ => Request::Stay,
        })
    }

    fn draw(&self, gfx: &mut Gfx, Shared { theme, .. }: &Shared, controls: &Controls) {
        theme.backdrop(gfx, rgb(0x8078c0));
        let style = TextStyle::heavy(17.0).outlined().tracked(8.0).gradient(WHITE, AMBER.base);
        gfx.text("RECORDS", vec2(PANEL.x + 8.0, 24.0), &style);
        theme.tabs(gfx, &PAGES.map(|(name, _)| name), self.page, tab);
        theme.frame(gfx, Art::Panel, PANEL);
        let entries = &self.pages[self.page];
        if entries.is_empty() {
            let style = theme.label(8.0, PANEL.w - 40.0).centred().coloured(DIM);
            gfx.text(PAGES[self.page].1, PANEL.center(), &style);
        }
        for (index, (heading, x)) in COLUMNS.into_iter().enumerate().filter(|_| !entries.is_empty())
        {
            let style = theme.heading(5.6, 62.0).coloured(GOLD);
            let style = if index >= 5 { style.right() } else { style };
            gfx.text(heading, vec2(ROWS.x + x, ROWS.y - 10.0), &style);
        }
        self.list.draw(gfx, |gfx, index, row| {
            self.draw_row(gfx, theme, &entries[index], row, index == self.list.selected())
        });
        tools().draw(gfx, theme, controls, |_| false);
    }

    fn status(&self, _: &Shared) -> ScreenStatus {
        let (page, empty) = PAGES[self.page];
        let told = |entry| format!("{page}: {}. {}", self.describe(entry), notes(entry));
        ScreenStatus::plain("records", self.selected().map_or(empty.to_owned(), told).trim_end())
    }

    fn music(&self) -> Music {
        Music::Title
    }

    fn resume(&mut self, cx: &mut ScreenContext<'_>) {
        self.refresh(cx.shared);
    }

    fn takes_files(&self) -> bool {
        true
    }
}
