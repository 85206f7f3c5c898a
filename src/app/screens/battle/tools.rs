//! The buttons beside the board, which work at any time.

use macroquad::prelude::{Rect, vec2};

use super::BattleScreen;
use super::pause::BattlePause;
use crate::app::input::{Action, Controls};
use crate::app::screens::Request;
use crate::app::screens::combatant::{CombatantPage, CombatantScreen};
use crate::app::ui::Toolbar;
use crate::language::Message;
use crate::replay::Journal;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BattleTool {
    Danger,
    Turn,
    Zoom,
    Inspect,
    Rewind,
    Auto,
    Fast,
    Menu,
}

impl BattleTool {
    fn label(self) -> Message {
        match self {
            Self::Danger => msg!("battle-tool-danger"),
            Self::Turn => msg!("battle-tool-turn"),
            Self::Zoom => msg!("battle-tool-zoom"),
            Self::Inspect => msg!("battle-tool-inspect"),
            Self::Menu => msg!("battle-tool-menu"),
            Self::Rewind => msg!("battle-tool-rewind"),
            Self::Auto => msg!("battle-tool-auto"),
            Self::Fast => msg!("battle-tool-fast"),
        }
    }
}

const TOOLS: [(BattleTool, Action); 8] = [
    (BattleTool::Danger, Action::Guard),
    (BattleTool::Turn, Action::Tag),
    (BattleTool::Zoom, Action::Attack),
    (BattleTool::Inspect, Action::Inspect),
    (BattleTool::Menu, Action::Pause),
    (BattleTool::Rewind, Action::Retry),
    (BattleTool::Auto, Action::Special),
    (BattleTool::Fast, Action::Skill),
];
pub const COLUMN: Rect = Rect { x: 568.0, y: 72.0, w: 68.0, h: PITCH * TOOLS.len() as f32 };
const PITCH: f32 = 17.5;
/// How many of them, from the first, are of use before the battle begins.
const EARLY: usize = 5;

pub fn bar(has_begun: bool) -> Toolbar<BattleTool> {
    let tools = if has_begun { &TOOLS[..] } else { &TOOLS[..EARLY] };
    let tools = tools.iter().map(|&(tool, action)| (tool, tool.label(), action)).collect();
    Toolbar { first: Rect { h: PITCH, ..COLUMN }, step: vec2(0.0, PITCH), tools }
}

/// While orders are being given, the key that is both Pause and Back is Back.
pub fn picked(controls: &Controls, has_begun: bool, is_ordering: bool) -> Option<BattleTool> {
    let is_pressed =
        |action| controls.pressed(action) && !(is_ordering && controls.pressed(Action::Back));
    bar(has_begun).picked(controls, is_pressed)
}

impl BattleScreen {
    pub(super) fn use_tool(&mut self, tool: BattleTool) -> Request {
        match tool {
            BattleTool::Danger => {
                self.shows_danger ^= true;
                self.refresh_danger();
            }
            BattleTool::Turn => {
                self.view.turn();
                self.frame(true);
            }
            BattleTool::Zoom => {
                self.view.camera.step_zoom(self.view.middle());
                self.frame(true);
            }
            BattleTool::Inspect => return self.inspect(),
            BattleTool::Rewind if self.journal.can_undo() => self.go_back(Journal::undo),
            BattleTool::Rewind if self.journal.can_rewind() => self.go_back(Journal::rewind),
            BattleTool::Rewind => {}
            BattleTool::Auto => self.set_auto(!self.is_auto),
            BattleTool::Fast => self.is_fast ^= true,
            BattleTool::Menu => {
                return Request::push(BattlePause::new(&self.attempt, &self.journal));
            }
        }
        Request::Stay
    }

    /// Opens on whoever is under the cursor. The odds of each are against the nearest of the other side.
    fn inspect(&self) -> Request {
        let present: Vec<_> =
            self.view.tokens.iter().filter(|token| token.soldier.is_on_the_map()).collect();
        let pages = present.iter().map(|token| {
            let soldier = &token.soldier;
            let others = present
                .iter()
                .map(|token| &token.soldier)
                .filter(|other| other.side != soldier.side);
            let opponent =
                others.min_by_key(|other| other.tile.distance(soldier.tile)).unwrap_or(soldier);
            let skills = soldier.skills.iter().map(|skill| &skill.id);
            CombatantPage::new(&soldier.combatant, skills, &opponent.combatant, token.portrait())
        });
        let pointed = self
            .cursor()
            .and_then(|tile| present.iter().position(|token| token.soldier.covers(tile)));
        let page =
            pointed.or(present.iter().position(|token| Some(token.soldier.who) == self.view.actor));
        let screen =
            (!present.is_empty()).then(|| CombatantScreen::of(pages.collect(), page.unwrap_or(0)));
        screen.map_or(Request::Stay, Request::push)
    }
}
