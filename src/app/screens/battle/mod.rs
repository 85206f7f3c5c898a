//! A tactics battle on screen: orders go to the journal, and its events to the view.
//!
//! Invariant: a command is given, by the player or a script, only while the view is idle, and a
//! script gives at most one in a frame.

mod board;
mod event_player;
mod forecast;
mod isometric;
mod orders;
mod panels;
mod pause;
mod picture;
mod playback;
mod preview;
mod token;
mod tools;

use std::collections::BTreeSet;

use super::combatant::{CombatantPage, CombatantScreen};
use super::result::show_result;
use super::{Cover, Request, Response, Screen, ScreenContext, Shared, routes};
use crate::app::gfx::{ArtError, Gfx};
use crate::app::input::{Action, Controls};
use crate::app::sound::{Music, Sounds};
use crate::app::ui::click;
use crate::base::{TICKS_PER_SECOND, Tile};
use crate::campaign::{Attempt, StartOptions};
use crate::platform::status::ScreenStatus;
use crate::replay::Journal;
use crate::tactics::{Command, Illegal};
use event_player::BattleView;
use orders::{Order, OrderStep, Orders};
use pause::BattlePause;
pub use playback::BattlePlayback;
use preview::Preview;
use tools::BattleTool;

/// Seconds for which the battle's name is shown, and then the victory or defeat banner.
const OPENING: f32 = 2.0;
const VERDICT: f32 = 2.6;
const FAST: f32 = 3.5;

pub struct BattleScreen {
    attempt: Attempt,
    journal: Journal,
    view: BattleView,
    /// Present only while the battle waits for the player's command.
    orders: Option<Orders>,
    preview: Preview,
    danger: BTreeSet<Tile>,
    shows_danger: bool,
    is_auto: bool,
    is_fast: bool,
    /// The index of the tip that is shown.
    tip: Option<usize>,
    /// Why the last order was refused, and the screen's age at that moment.
    refusal: Option<(Illegal, f32)>,
    /// Seconds since it opened, and since the end was shown.
    age: f32,
    ended: f32,
}

impl BattleScreen {
    /// Queues its art and its sounds.
    pub fn load(
        ScreenContext { gfx, sounds, .. }: &mut ScreenContext<'_>,
        journal: Journal,
        attempt: Attempt,
    ) -> Result<Self, ArtError> {
        let battle = journal.battle();
        Ok(Self {
            view: BattleView::load(gfx, sounds, battle)?,
            orders: None,
            preview: Preview::new(battle, None, &BTreeSet::new()),
            danger: BTreeSet::new(),
            shows_danger: false,
            is_auto: attempt.is_played_by_bot,
            is_fast: false,
            tip: attempt.is_first_time.then_some(0),
            refusal: None,
            age: 0.0,
            ended: 0.0,
            journal,
            attempt,
        })
    }

    /// Whether the party won, once all of the battle has been shown.
    fn verdict(&self) -> Option<bool> {
        self.journal.battle().won().filter(|_| self.view.is_idle())
    }

    fn play(&mut self, controls: &Controls, sounds: &mut Sounds, seconds: f32) -> Request {
        let battle = self.journal.battle();
        if self.is_auto || !battle.awaits_the_player() {
            battle.advice().into_iter().for_each(|command| self.give(&command));
            return Request::Stay;
        }
        let Some(orders) = &mut self.orders else {
            self.orders = Orders::new(&self.journal);
            self.refresh_danger();
            return Request::Stay;
        };
        let at = controls.pointer().position;
        let is_covered = [tools::COLUMN, panels::OWN_CARD].iter().any(|area| area.contains(at));
        let state = |orders: &Orders| {
            (
                orders.intent(battle),
                orders.cursor,
                std::mem::discriminant(&orders.mode),
                orders.skill(battle).map(|skill| skill.id.clone()),
            )
        };
        let before = state(orders);
        match orders.update(&self.journal, &self.view, (controls, is_covered), sounds, seconds) {
            Some(Order::Do(command)) => {
                self.tip =
                    self.tip.map(|tip| tip + usize::from(!matches!(command, Command::Face(_))));
                self.give(&command);
            }
            Some(Order::Undo) => self.go_back(Journal::undo),
            Some(Order::Pause) => return self.use_tool(BattleTool::Menu),
            Some(Order::Refused(why)) => {
                self.refusal = Some((why, self.age));
                sounds.play("denied");
            }
            None if state(orders) != before => self.refresh_preview(),
            None => {}
        }
        Request::Stay
    }

    fn give(&mut self, command: &Command) {
        // The turn strip keeps its predicted order until the command's animation has finished.
        let order = self.journal.battle().order(Some(command), self.preview.order.len().max(1));
        self.orders = None;
        self.preview =
            Preview { order, ..Preview::new(self.journal.battle(), None, &BTreeSet::new()) };
        if self.journal.apply(command).is_ok() {
            self.view.follow(self.journal.battle());
        }
        if matches!(command, Command::Face(_)) {
            self.refresh_preview();
        }
    }

    fn go_back(&mut self, how: fn(&mut Journal)) {
        how(&mut self.journal);
        self.view.cut_to(self.journal.battle());
        (self.orders, self.is_auto) = (None, false);
    }

    /// Works out the danger zone and the preview again, after the battle has changed.
    fn refresh_danger(&mut self) {
        self.danger = if self.shows_danger {
            preview::danger(self.journal.battle())
        } else {
            BTreeSet::new()
        };
        self.refresh_preview();
    }

    fn refresh_preview(&mut self) {
        self.preview = Preview::new(self.journal.battle(), self.orders.as_ref(), &self.danger);
    }

    fn use_tool(&mut self, tool: BattleTool) -> Request {
        match tool {
            BattleTool::Danger => {
                self.shows_danger ^= true;
                self.refresh_danger();
            }
            BattleTool::Turn => self.view.field = self.view.field.turned(),
            BattleTool::Inspect => return self.inspect(),
            BattleTool::Rewind if self.journal.can_undo() => self.go_back(Journal::undo),
            BattleTool::Rewind if self.journal.can_rewind() => self.go_back(Journal::rewind),
            BattleTool::Rewind => {}
            BattleTool::Auto => (self.is_auto, self.orders) = (!self.is_auto, None),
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
        let pointed = self.orders.as_ref().and_then(|orders| {
            present.iter().position(|token| token.soldier.covers(orders.cursor))
        });
        let page =
            pointed.or(present.iter().position(|token| Some(token.soldier.who) == self.view.actor));
        let screen =
            (!present.is_empty()).then(|| CombatantScreen::of(pages.collect(), page.unwrap_or(0)));
        screen.map_or(Request::Stay, Request::push)
    }
}

impl Screen for BattleScreen {
    fn update(&mut self, cx: &mut ScreenContext<'_>) -> Response {
        let ScreenContext { shared, controls, sounds, seconds, .. } = cx;
        let skips = controls.pressed(Action::Confirm) || click(controls).is_some();
        let is_opening = self.age < OPENING;
        self.age = if is_opening && skips { OPENING } else { self.age + *seconds };
        let speed = if self.is_fast { FAST } else { 1.0 };
        self.view.update(*seconds * TICKS_PER_SECOND as f32 * speed, self.verdict(), sounds);
        let tool = tools::picked(controls, self.orders.is_some())
            .or((controls.interrupted() && !self.is_auto).then_some(BattleTool::Menu));
        let mut request = Request::Stay;
        if let Some(won) = self.verdict() {
            if self.ended == 0.0 {
                (self.preview, self.view.actor) = (Preview::default(), None);
                sounds.play(if won { "victory" } else { "defeat" });
            }
            self.ended += *seconds;
        } else if let Some(tool) = tool {
            sounds.play("menu-confirm");
            request = self.use_tool(tool);
        } else if self.view.is_idle() && !is_opening {
            request = self.play(controls, sounds, *seconds);
        }
        shared.playthrough.follow_battle(&mut self.attempt, &self.journal);
        match self.ended > VERDICT || (skips && self.ended > 0.5) {
            true => show_result(&self.attempt, cx),
            false => Ok(request),
        }
    }

    fn draw(&self, gfx: &mut Gfx, shared: &Shared, controls: &Controls) {
        self.draw_board(gfx, &shared.theme);
        self.draw_over_the_board(gfx, &shared.theme, controls);
        let trouble = self.attempt.is_outdated().then(|| pause::OUTDATED.to_owned());
        let trouble = trouble.or(shared.trouble().filter(|_| self.attempt.can_suspend()));
        trouble.iter().for_each(|trouble| shared.theme.trouble(gfx, trouble, 52.0));
    }

    fn draw_under(&self, cover: Cover, gfx: &mut Gfx, shared: &Shared, controls: &Controls) {
        match cover {
            Cover::Overlay => self.draw(gfx, shared, controls),
            _ => self.draw_board(gfx, &shared.theme),
        }
    }

    fn status(&self, _: &Shared) -> ScreenStatus {
        let battle = self.journal.battle();
        let name = battle.actor().map_or("", |actor| &actor.combatant.unit.name);
        let doing = self.orders.as_ref().map(|orders| {
            match (
                &orders.mode,
                orders.intent(battle).filter(|intent| battle.check(intent).is_ok()),
            ) {
                (OrderStep::Face(heading), _) => format!("face {heading:?}"),
                (_, Some(Command::Move(tile))) => format!("move to {tile}"),
                (_, Some(Command::Use(id, tile))) => {
                    format!("{} at {tile}", battle.rules.content.skills[&id].name)
                }
                _ => "choose".to_owned(),
            }
        });
        let summary =
            doing.map_or("The battle goes on.".to_owned(), |doing| format!("{name}: {doing}."));
        ScreenStatus {
            tick: battle.clock(),
            hits: battle.tally().tiers.total(),
            ..ScreenStatus::plain("battle", summary)
        }
    }

    fn music(&self) -> Music {
        if self.journal.battle().won().is_some() { Music::Silence } else { Music::Tactics }
    }

    /// Replays the commands on the edited content, up to the first that is no longer legal.
    fn reload(&mut self, cx: &mut ScreenContext<'_>) -> Response {
        let edited_battle =
            self.journal.battle().won().is_none().then(|| self.journal.log().clone());
        let options = StartOptions { edited_battle, ..routes::options(cx) };
        routes::replay_edited(&self.attempt, &options, cx)
    }
}
