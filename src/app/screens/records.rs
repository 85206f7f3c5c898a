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
use crate::language::Message;
use crate::platform::exchange;
use crate::platform::status::ScreenStatus;
use crate::platform::storage::Storage;
use crate::replay::{Author, Listing, ReplayEntry, ReplayLibrary};

const PANEL: Rect = Rect { x: 24.0, y: 42.0, w: 592.0, h: 290.0 };
const ROWS: Rect = Rect { x: 38.0, y: 70.0, w: 568.0, h: 252.0 };
const PITCH: f32 = 21.0;
/// Each column's x from the left of a row, and its width. The last two are set to the right.
const COLUMNS: [(f32, f32); 7] = [
    (8.0, 32.0),
    (44.0, 100.0),
    (150.0, 60.0),
    (214.0, 152.0),
    (372.0, 62.0),
    (490.0, 52.0),
    (552.0, 58.0),
];

/// Each page's name, and what it says while it is empty.
fn page_words() -> [(String, String); 4] {
    [
        (tr!("records-best"), tr!("records-best-empty")),
        (tr!("records-recent"), tr!("records-recent-empty")),
        (tr!("records-saved"), tr!("records-saved-empty")),
        (tr!("records-opened"), tr!("records-opened-empty")),
    ]
}

fn column_headings() -> [String; 7] {
    [
        tr!("records-rank"),
        tr!("records-fight"),
        tr!("records-difficulty"),
        tr!("records-notes"),
        tr!("records-when"),
        tr!("records-time"),
        tr!("records-score"),
    ]
}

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
            (RecordsTool::Watch, msg!("records-review"), Action::Confirm),
            (RecordsTool::Race, msg!("records-race"), Action::Attack),
            (RecordsTool::Save, msg!("records-save"), Action::Tag),
            (RecordsTool::Open, msg!("records-open"), Action::Skill),
            (RecordsTool::Delete, msg!("records-delete"), Action::Special),
            (RecordsTool::Leave, msg!("back"), Action::Back),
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
        let trouble = shared.playthrough.library().troubles().next().cloned();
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
            let words = Message::sentences([self.describe(&entry), msg!("records-delete-about")]);
            let question =
                Question::new(msg!("records-delete-heading"), words, msg!("records-delete-no"));
            return Request::push(question.answer(msg!("records-delete-yes"), move |cx| {
                let deleted = cx.shared.playthrough.delete_replay(&entry);
                cx.shared.or_say(deleted, |cause| msg!("records-cannot-delete", cause = cause));
                Ok(Request::Pop)
            }));
        }
        let viewing = cx.shared.playthrough.view(&entry);
        match (tool, cx.shared.or_say(viewing, |cause| msg!("records-cannot-open", cause = cause)))
        {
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

    /// In a sentence.
    fn describe(&self, entry: &ReplayEntry) -> Message {
        match entry.label.outcome.rank {
            Some(rank) => msg!("records-run-won", name = self.name(entry), rank = rank.to_string()),
            None => msg!("records-run-lost", name = self.name(entry)),
        }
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
            (tabbed(controls, self.page, self.pages.len(), tab), (self.page, self.list.selected()));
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

    fn name(&self, ReplayEntry { label, .. }: &ReplayEntry) -> Message {
        let content = &self.content;
        let known = match label.mode {
            Mode::Battle => content.battles.get(&label.fight).map(|battle| &battle.name),
            Mode::Fight => {
                let boss =
                    content.fights.get(&label.fight).map(|fight| &content.boss_of(fight).name);
                boss.or(content.stages.get(&label.fight).map(|stage| &stage.name))
            }
        };
        let skirmish =
            || label.skirmish().map(|code| msg!("battle-skirmish-name", code = code.to_string()));
        let known = known.map(|name| Message::content(name));
        known.or_else(skirmish).unwrap_or_else(|| label.fight.to_string().into())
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
        let at = |column: usize| vec2(row.x + COLUMNS[column].0, row.center().y);
        let room = |column: usize| COLUMNS[column].1;
        if is_selected {
            theme.frame(gfx, Art::Row, Rect { y: row.y + 1.0, h: row.h - 2.0, ..row });
        }
        let medal = TextStyle::heavy(11.0).centred().outlined().gradient(WHITE, AMBER.base);
        match outcome.rank {
            Some(rank) => gfx.text(&rank.to_string(), at(0) + vec2(11.0, 0.0), &medal),
            None => {
                gfx.text(&tr!("records-lost"), at(0), &theme.heading(5.8, room(0)).coloured(DIM))
            }
        };
        let style = theme.label(7.6, room(1)).coloured(if is_selected { GOLD } else { WHITE });
        gfx.text(&self.name(entry).local(), at(1), &style);
        gfx.text(
            &label.difficulty.label().local(),
            at(2),
            &theme.label(6.6, room(2)).coloured(CREAM),
        );
        let ink = if entry.has_other_rules { RED.light } else { CYAN.base };
        gfx.text(&notes(entry).local(), at(3), &theme.label(6.0, room(3)).coloured(ink));
        let when =
            label.played_at().map_or("-".to_owned(), |then| ago(self.now.saturating_sub(then)));
        gfx.text(&when, at(4), &theme.label(6.0, room(4)).coloured(DIM));
        let style = theme.label(7.0, room(5)).right().coloured(CREAM);
        gfx.text(&(ModeTerms::of(label.mode).time)(outcome.ticks), at(5), &style);
        let score = if outcome.won { grouped(outcome.total) } else { "-".to_owned() };
        gfx.text(&score, at(6), &theme.heading(8.0, room(6)).right().coloured(CREAM));
    }
}

fn notes(ReplayEntry { label, has_other_rules, is_own, .. }: &ReplayEntry) -> Message {
    let author = match &label.author {
        _ if *is_own => None,
        Some(Author::Bot(name)) => {
            Some(msg!("records-by-bot", name = String::from_iter(name.chars().take(12))))
        }
        Some(Author::Player { .. }) => Some(msg!("records-by-another")),
        None => None,
    };
    let all = [
        (*has_other_rules && *is_own, msg!("records-earlier-rules")),
        (*has_other_rules && !*is_own, msg!("records-other-rules")),
        (label.is_practice, msg!("records-practice")),
        (label.is_borrowed(), msg!("records-borrowed")),
        (label.is_continued, msg!("records-continued")),
        (label.is_coop, msg!("records-two-players")),
        (label.outcome.assisted, msg!("records-assisted")),
        (label.outcome.rewound, msg!("records-rewound")),
    ];
    let notes = all.into_iter().filter(|(is_so, _)| *is_so).map(|(_, note)| note);
    Message::list(author.into_iter().chain(notes))
}

impl Screen for RecordsScreen {
    fn update(&mut self, cx: &mut ScreenContext<'_>) -> Response {
        Ok(match (self.picked(cx.controls, cx.sounds, cx.seconds), self.selected().cloned()) {
            (Some(RecordsTool::Leave), _) => Request::Go(Destination::Title),
            (Some(RecordsTool::Open), _) if exchange::pick() => Request::Stay,
            (Some(RecordsTool::Open), _) => {
                let folder = Storage::Progress.whereabouts(ReplayLibrary::FOLDER);
                cx.shared.tell(msg!("records-how-to-open", folder = folder));
                Request::replace(Self::new(cx.shared))
            }
            (Some(tool), Some(entry)) => self.use_entry(tool, entry, cx),
            _ => Request::Stay,
        })
    }

    fn draw(&self, gfx: &mut Gfx, Shared { theme, .. }: &Shared, controls: &Controls) {
        theme.backdrop(gfx, rgb(0x8078c0));
        let style = TextStyle::heavy(17.0).outlined().tracked(8.0).gradient(WHITE, AMBER.base);
        gfx.text(&tr!("records-heading"), vec2(PANEL.x + 8.0, 24.0), &style.fit(216.0));
        let words = page_words();
        theme.tabs(gfx, &words.each_ref().map(|(name, _)| &**name), self.page, tab);
        theme.frame(gfx, Art::Panel, PANEL);
        let entries = &self.pages[self.page];
        if entries.is_empty() {
            let style = theme.label(8.0, PANEL.w - 40.0).centred().coloured(DIM);
            gfx.text(&words[self.page].1, PANEL.center(), &style);
        }
        let columns = column_headings().into_iter().zip(COLUMNS).filter(|_| !entries.is_empty());
        for (index, (heading, (x, width))) in columns.enumerate() {
            let style = theme.heading(5.6, width).coloured(GOLD);
            let style = if index >= 5 { style.right() } else { style };
            gfx.text(&heading, vec2(ROWS.x + x, ROWS.y - 10.0), &style);
        }
        self.list.draw(gfx, |gfx, index, row| {
            self.draw_row(gfx, theme, &entries[index], row, index == self.list.selected())
        });
        tools().draw(gfx, theme, controls, |_| false);
    }

    fn status(&self, _: &Shared) -> ScreenStatus {
        let (page, empty) = &page_words()[self.page];
        let told = |entry| {
            let run = msg!("labelled", label = page, value = self.describe(entry));
            Message::sentences([run, notes(entry)]).local()
        };
        ScreenStatus::plain("records", self.selected().map_or(empty.clone(), told).trim_end())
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
