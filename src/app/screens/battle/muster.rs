//! Before a battle: the player looks at the map and the foes, picks the squad, and places it.

use std::collections::BTreeSet;

use macroquad::prelude::{Rect, Vec2, vec2};

use super::board::Overlay;
use super::event_player::BattleView;
use super::gestures::Pointing;
use super::lineup::Lineup;
use super::orders::{arrow, next_tile};
use super::preview::Preview;
use crate::app::gfx::Gfx;
use crate::app::input::{Action, Controls};
use crate::app::sound::Sounds;
use crate::app::ui::palette::GOLD;
use crate::app::ui::{Art, List, Theme, is_clicked};
use crate::base::Tile;
use crate::combat::Side;
use crate::language::{Message, translated};
use crate::tactics::Battle;

pub const PANEL: Rect = Rect { x: 6.0, y: 62.0, w: 124.0, h: 228.0 };
const ROWS: Rect = Rect { x: 14.0, y: 86.0, w: 116.0, h: 198.0 };
const PITCH: f32 = 18.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum MusterStep {
    /// In the list, whose rows are Begin, each candidate, and Look round.
    List,
    Look,
    /// With the candidate who is being placed.
    Place(usize),
}

pub enum MusterOrder {
    Begin,
    Changed,
    Refused(Message),
    Pause,
}

/// What a candidate does in the battle.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Part {
    Leads,
    Goes,
    Stays,
}

pub struct Muster {
    pub lineup: Lineup,
    pub step: MusterStep,
    pub cursor: Tile,
    list: List,
}

fn button(index: usize) -> Rect {
    Rect::new(14.0, 216.0 + 25.0 * index as f32, 96.0, 24.0)
}

impl Muster {
    pub fn new(lineup: Lineup) -> Self {
        let list = List::new(ROWS, PITCH, vec![false; lineup.candidates.len() + 2]);
        Self { step: MusterStep::List, cursor: lineup.starts[0], list, lineup }
    }

    pub fn covers(&self, at: Vec2) -> bool {
        match self.step {
            MusterStep::List => PANEL.contains(at),
            _ => self.buttons().any(|(area, _)| area.contains(at)),
        }
    }

    fn buttons(&self) -> impl Iterator<Item = (Rect, (Message, Action))> + use<> {
        let all = [
            (msg!("battle-muster-lead"), Action::Special),
            (msg!("battle-muster-leave-out"), Action::Skill),
            (msg!("back"), Action::Back),
        ];
        let first = if self.step == MusterStep::Look { all.len() - 1 } else { 0 };
        (0..).map(button).zip(all).skip(first)
    }

    /// The one whose row is selected.
    fn listed(&self) -> Option<usize> {
        self.list.selected().checked_sub(1).filter(|&index| index < self.lineup.candidates.len())
    }

    pub fn update(
        &mut self,
        battle: &Battle,
        view: &BattleView,
        (controls, pointing): (&Controls, Option<Pointing>),
        sounds: &mut Sounds,
        seconds: f32,
    ) -> Option<MusterOrder> {
        let before = (self.step, self.cursor, self.list.selected());
        let is_start = |tile: &Tile| {
            matches!(self.step, MusterStep::Place(_)) && self.lineup.starts.contains(tile)
        };
        let pointed = pointing.and_then(|own| view.pointed(own.at, is_start));
        let taps = pointed.is_some() && pointing.is_some_and(|own| own.is_tap);
        self.cursor = pointed.unwrap_or(self.cursor);
        let order = match self.step {
            MusterStep::List if !taps => self.work_the_list(controls, seconds),
            _ => self.work_the_board(battle, view, controls, taps),
        };
        if pointed.is_none() && before != (self.step, self.cursor, self.list.selected()) {
            sounds.play("menu-move");
        }
        order
    }

    fn work_the_list(&mut self, controls: &Controls, seconds: f32) -> Option<MusterOrder> {
        let before = self.list.selected();
        self.list.update(controls, seconds);
        let is_chosen =
            controls.pressed(Action::Confirm) || is_clicked(controls, self.list.selected_area());
        let place = self.listed().and_then(|candidate| self.lineup.place_of(candidate));
        if let Some((_, tile)) = place.filter(|_| is_chosen || before != self.list.selected()) {
            self.cursor = tile;
        }
        match self.listed() {
            _ if controls.pressed(Action::Back) => return Some(MusterOrder::Pause),
            _ if controls.pressed(Action::Left) || controls.pressed(Action::Right) => {
                self.step = MusterStep::Look
            }
            _ if !is_chosen => {}
            Some(candidate) => {
                self.step = MusterStep::Place(candidate);
                self.cursor = Some(self.cursor)
                    .filter(|tile| self.lineup.starts.contains(tile))
                    .unwrap_or(self.lineup.starts[0]);
            }
            None if self.list.selected() == 0 => return Some(MusterOrder::Begin),
            None => self.step = MusterStep::Look,
        }
        None
    }

    fn work_the_board(
        &mut self,
        battle: &Battle,
        view: &BattleView,
        controls: &Controls,
        taps: bool,
    ) -> Option<MusterOrder> {
        let next = arrow(controls, view).and_then(|way| next_tile(battle, self.cursor, way));
        self.cursor = next.unwrap_or(self.cursor);
        let mut asked = self
            .buttons()
            .filter(|&(area, (_, action))| controls.pressed(action) || is_clicked(controls, area));
        let asked = asked.next().map(|(_, (_, action))| action);
        let chooses = taps || controls.pressed(Action::Confirm);
        let change = match (self.step, asked) {
            (_, Some(Action::Back)) => {
                self.step = MusterStep::List;
                return None;
            }
            (MusterStep::Place(candidate), Some(Action::Special)) => {
                self.lineup.lead_with(candidate)
            }
            (MusterStep::Place(candidate), Some(_)) => self.lineup.leave_out(candidate),
            (MusterStep::Place(candidate), None) if chooses => {
                self.lineup.put(candidate, self.cursor)
            }
            _ => {
                let picked_up = self.lineup.candidate_on(self.cursor).filter(|_| chooses);
                self.step = picked_up.map_or(self.step, MusterStep::Place);
                return None;
            }
        };
        self.step = if change.is_ok() { MusterStep::List } else { self.step };
        Some(change.map_or_else(MusterOrder::Refused, |()| MusterOrder::Changed))
    }

    pub fn preview(&self, battle: &Battle, danger: &BTreeSet<Tile>) -> Preview {
        let mut preview = Preview::new(battle, None, danger);
        let foe = battle.occupant(self.cursor).filter(|unit| unit.side == Side::Foes);
        let reach = foe.into_iter().flat_map(|foe| battle.threatened_by(foe));
        preview.paint(danger.iter().copied().chain(reach), Overlay::Danger);
        preview.paint(self.lineup.starts.iter().copied(), Overlay::Start);
        preview
    }

    fn name(&self, candidate: usize, battle: &Battle) -> String {
        translated(&battle.rules.content.unit_of(&self.lineup.candidates[candidate]).name)
    }

    /// What to do now.
    pub fn prompt(&self, battle: &Battle) -> String {
        match self.step {
            MusterStep::Place(candidate) => {
                tr!("battle-muster-place", name = self.name(candidate, battle))
            }
            _ => tr!("battle-muster-prompt"),
        }
    }

    /// A row's name, and how its unit stands.
    fn row(&self, row: usize, battle: &Battle) -> (String, Option<Part>) {
        match row.checked_sub(1) {
            None => (tr!("battle-muster-begin"), None),
            Some(last) if last == self.lineup.candidates.len() => (tr!("battle-muster-look"), None),
            Some(candidate) => {
                let part = match self.lineup.place_of(candidate) {
                    Some((0, _)) => Part::Leads,
                    Some(_) => Part::Goes,
                    None => Part::Stays,
                };
                (self.name(candidate, battle), Some(part))
            }
        }
    }

    pub fn summary(&self, battle: &Battle) -> String {
        let (name, part) = self.row(self.list.selected(), battle);
        let there = battle.occupant(self.cursor).map(|unit| translated(&unit.combatant.unit.name));
        let tile = self.cursor.to_string();
        let detail = match (self.step, part, there) {
            (MusterStep::List, None, _) => name,
            (MusterStep::List, Some(Part::Leads), _) => {
                tr!("battle-muster-unit-leads", name = name)
            }
            (MusterStep::List, Some(Part::Goes), _) => tr!("battle-muster-unit-goes", name = name),
            (MusterStep::List, Some(Part::Stays), _) => {
                tr!("battle-muster-unit-stays", name = name)
            }
            (.., Some(name)) => tr!("battle-muster-unit-on", tile = tile, name = name),
            (.., None) => tile,
        };
        tr!("battle-muster-summary", prompt = self.prompt(battle), detail = detail)
    }

    pub fn draw(&self, gfx: &mut Gfx, theme: &Theme, controls: &Controls, battle: &Battle) {
        if self.step != MusterStep::List {
            return self.buttons().for_each(|(area, (label, action))| {
                gfx.as_a_menu(|gfx| theme.shortcut(gfx, controls, (&label.local(), action), area))
            });
        }
        let height = (self.lineup.candidates.len() + 2) as f32 * PITCH + 33.0;
        theme.frame(gfx, Art::Panel, Rect { h: height.min(PANEL.h), ..PANEL });
        let heading =
            tr!("battle-muster-count", count = self.lineup.count(), most = self.lineup.room);
        gfx.text(
            &heading,
            vec2(PANEL.center().x, PANEL.y + 14.0),
            &theme.heading(6.4, 96.0).centred().coloured(GOLD),
        );
        self.list.draw(gfx, |gfx, row, area| {
            let ((name, part), y) = (self.row(row, battle), area.center().y);
            if row == self.list.selected() {
                theme.selection(gfx, area);
            }
            gfx.faded(if part == Some(Part::Stays) { 0.55 } else { 1.0 }, |gfx| {
                let style = if part.is_none() {
                    theme.heading(7.2, 90.0).coloured(GOLD)
                } else {
                    theme.label(6.8, 62.0)
                };
                gfx.text(&name, vec2(area.x + 8.0, y), &style);
                let note = match part {
                    Some(Part::Leads) => tr!("battle-muster-leads"),
                    Some(Part::Goes) => tr!("battle-muster-goes"),
                    Some(Part::Stays) => tr!("battle-muster-stays"),
                    None => return,
                };
                gfx.text(
                    &note,
                    vec2(area.right() - 4.0, y),
                    &theme.label(5.6, 30.0).right().coloured(GOLD),
                );
            });
        });
    }
}
