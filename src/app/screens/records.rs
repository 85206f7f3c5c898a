//! The records screen: the best runs, the latest, and those that were saved or put there as files.

use std::sync::Arc;

use macroquad::prelude::{Rect, WHITE, vec2};

use crate::app::gfx::{Gfx, TextStyle, rgb};
use crate::app::input::{Action, Controls};
use crate::app::sound::Sounds;
use crate::app::ui::palette::{AMBER, CREAM, CYAN, DIM, GOLD, RED};
use crate::app::ui::{Art, List, Theme, Toolbar, grouped, is_clicked, tabbed, time};
use crate::content::Content;
use crate::replay::{Entry, Shelf};

const PANEL: Rect = Rect { x: 24.0, y: 42.0, w: 592.0, h: 290.0 };
const ROWS: Rect = Rect { x: 38.0, y: 70.0, w: 568.0, h: 252.0 };
const PITCH: f32 = 21.0;
/// Each page's name, and what it says while it is empty.
const PAGES: [(&str, &str); 3] = [
    ("Best", "Win a fight or a battle, and your best run is kept here."),
    ("Recent", "Your latest runs are kept here, won or lost."),
    ("Saved", "Runs that you save are kept here for good."),
];
/// Each column's heading, and its x from the left of a row. The last two are set to the right.
const COLUMNS: [(&str, f32); 6] = [
    ("RANK", 8.0),
    ("FIGHT", 44.0),
    ("DIFFICULTY", 176.0),
    ("NOTES", 244.0),
    ("TIME", 478.0),
    ("SCORE", 548.0),
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum RecordsChoice {
    Watch,
    Race,
    Save,
    Open,
    Leave,
}

const TOOLS: Toolbar<RecordsChoice, 5> = Toolbar {
    first: Rect { x: 70.0, y: 336.0, w: 100.0, h: 22.0 },
    step: vec2(100.0, 0.0),
    tools: [
        (RecordsChoice::Watch, "Review", Action::Confirm),
        (RecordsChoice::Race, "Race its ghost", Action::Attack),
        (RecordsChoice::Save, "Save file", Action::Tag),
        (RecordsChoice::Open, "Open a file", Action::Skill),
        (RecordsChoice::Leave, "Back", Action::Back),
    ],
};

pub struct RecordsScreen {
    content: Arc<Content>,
    pages: [Vec<Entry>; 3],
    page: usize,
    list: List,
}

fn tab(index: usize) -> Rect {
    Rect::new(346.0 + 90.0 * index as f32, 12.0, 90.0, 24.0)
}

impl RecordsScreen {
    pub fn new(shelf: &Shelf, content: &Arc<Content>) -> Self {
        let mut screen = Self {
            content: Arc::clone(content),
            pages: Default::default(),
            page: 0,
            list: List::new(ROWS, PITCH, Vec::new()),
        };
        screen.refresh(shelf);
        // With no win yet, the losses are what there is to see.
        screen.turn_to(screen.pages.iter().position(|it| !it.is_empty()).unwrap_or(0));
        screen
    }

    pub fn refresh(&mut self, shelf: &Shelf) {
        let (content, selected) = (&self.content, self.selected().map(|it| it.name.clone()));
        let mut bests: Vec<_> = shelf.bests().cloned().collect();
        bests.sort_by_key(|Entry { label, is_altered, .. }| {
            let order = if label.is_battle {
                content.battles.get(&label.fight).map(|it| it.order)
            } else {
                content.fights.get(&label.fight).map(|it| it.order)
            };
            (*is_altered, label.is_battle, order, label.difficulty, label.outcome.assisted)
        });
        self.pages = [bests, shelf.recent().cloned().collect(), shelf.saved().cloned().collect()];
        self.turn_to(self.page);
        if let Some(row) =
            self.pages[self.page].iter().position(|it| Some(&it.name) == selected.as_ref())
        {
            self.list.select(row);
        }
    }

    fn turn_to(&mut self, page: usize) {
        (self.page, self.list) =
            (page, List::new(ROWS, PITCH, vec![false; self.pages[page].len()]));
    }

    pub fn selected(&self) -> Option<&Entry> {
        self.pages[self.page].get(self.list.selected())
    }

    pub fn update(
        &mut self,
        controls: &Controls,
        sounds: &mut Sounds,
        seconds: f32,
    ) -> Option<RecordsChoice> {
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
        let choice = TOOLS
            .picked(controls, |it| controls.pressed(it))
            .or(is_picked_again.then_some(RecordsChoice::Watch));
        choice.inspect(|_| sounds.play("menu-confirm"))
    }

    fn name<'a>(&'a self, Entry { label, .. }: &'a Entry) -> &'a str {
        let content = &self.content;
        let known = if label.is_battle {
            content.battles.get(&label.fight).map(|it| &it.name)
        } else {
            content.fights.get(&label.fight).map(|it| &content.boss_of(it).name)
        };
        known.map_or(&label.fight, String::as_str)
    }

    pub fn draw(&self, gfx: &mut Gfx, theme: &Theme, controls: &Controls) {
        theme.backdrop(gfx, rgb(0x8078c0));
        gfx.text(
            "RECORDS",
            vec2(PANEL.x + 8.0, 24.0),
            &TextStyle::heavy(17.0).outlined().tracked(8.0).gradient(WHITE, AMBER.base),
        );
        PAGES
            .iter()
            .enumerate()
            .for_each(|(index, (name, _))| theme.button(gfx, name, tab(index), index == self.page));
        theme.frame(gfx, Art::Panel, PANEL);
        let entries = &self.pages[self.page];
        if entries.is_empty() {
            gfx.text(
                PAGES[self.page].1,
                PANEL.center(),
                &theme.label(8.0, PANEL.w - 40.0).centred().coloured(DIM),
            );
        }
        for (index, (heading, x)) in COLUMNS.into_iter().enumerate().filter(|_| !entries.is_empty())
        {
            let style = theme.heading(5.6, 62.0).coloured(GOLD);
            gfx.text(
                heading,
                vec2(ROWS.x + x, ROWS.y - 10.0),
                &if index >= 4 { style.right() } else { style },
            );
        }
        self.list.draw(gfx, |gfx, index, row| {
            self.draw_row(gfx, theme, &entries[index], row, index == self.list.selected())
        });
        TOOLS.draw(gfx, theme, controls, |_| false);
    }

    fn draw_row(&self, gfx: &mut Gfx, theme: &Theme, entry: &Entry, row: Rect, is_selected: bool) {
        let (label, outcome) = (&entry.label, &entry.label.outcome);
        let at = |column: usize| vec2(row.x + COLUMNS[column].1, row.center().y);
        if is_selected {
            theme.frame(gfx, Art::Row, Rect { y: row.y + 1.0, h: row.h - 2.0, ..row });
        }
        match outcome.rank {
            Some(rank) => gfx.text(
                &rank.to_string(),
                at(0) + vec2(11.0, 0.0),
                &TextStyle::heavy(11.0).centred().outlined().gradient(WHITE, AMBER.base),
            ),
            None => gfx.text("LOST", at(0), &theme.heading(5.8, 30.0).coloured(DIM)),
        };
        gfx.text(
            self.name(entry),
            at(1),
            &theme.label(7.6, 126.0).coloured(if is_selected { GOLD } else { WHITE }),
        );
        gfx.text(&label.difficulty.to_string(), at(2), &theme.label(6.6, 60.0).coloured(CREAM));
        gfx.text(
            &notes(entry),
            at(3),
            &theme.label(6.0, 172.0).coloured(if entry.is_altered { RED.light } else { CYAN.base }),
        );
        gfx.text(
            &time(outcome.ticks, label.is_battle),
            at(4),
            &theme.label(7.0, 56.0).right().coloured(CREAM),
        );
        let score = if outcome.won { grouped(outcome.total) } else { "-".to_owned() };
        gfx.text(&score, at(5), &theme.heading(8.0, 60.0).right().coloured(CREAM));
    }

    pub fn summary(&self) -> String {
        let (page, empty) = PAGES[self.page];
        let told = |it: &Entry| {
            let result =
                it.label.outcome.rank.map_or("lost".to_owned(), |rank| format!("rank {rank}"));
            format!("{page}: {}, {result}. {}", self.name(it), notes(it)).trim_end().to_owned()
        };
        self.selected().map_or(empty.to_owned(), told)
    }
}

fn notes(Entry { label, is_altered, .. }: &Entry) -> String {
    let all = [
        (*is_altered, "other content, no record"),
        (label.is_practice, "practice"),
        (label.is_from_a_rush, "Boss Rush"),
        (label.outcome.assisted, "with assists"),
        (label.outcome.rewound, "rewound"),
    ];
    Vec::from_iter(all.into_iter().filter(|(is_so, _)| *is_so).map(|(_, note)| note)).join(", ")
}
