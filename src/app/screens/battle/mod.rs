//! A tactics battle on screen: orders go to the journal, and its events to the view.
//!
//! Invariant: a command is given, by the player or the computer, only while the view is idle. The
//! computer gives at most one in a frame, and thinks for only a part of each.

mod board;
mod camera;
mod event_player;
mod forecast;
mod framing;
mod gestures;
mod isometric;
mod lineup;
mod menaces;
mod muster;
mod orders;
mod panels;
mod pause;
mod picture;
mod playback;
mod preview;
mod signs;
mod status;
#[cfg(test)]
mod tests;
mod token;
mod tools;

use std::collections::BTreeSet;

use super::result::show_result;
use super::{Cover, Request, Response, Screen, ScreenContext, Shared, routes};
use crate::app::StartError;
use crate::app::gfx::Gfx;
use crate::app::input::{Action, Controls};
use crate::app::sound::Music;
use crate::app::ui::click;
use crate::base::{TICKS_PER_SECOND, Tile};
use crate::bots::BotName;
use crate::campaign::{Attempt, StartOptions};
use crate::content::SetupError;
use crate::language::Message;
use crate::platform::clock;
use crate::platform::status::ScreenStatus;
use crate::replay::Journal;
use crate::tactics::{Battle, Command, Commander, tip_after};
use event_player::BattleView;
use gestures::{Gestures, Pointing};
use lineup::Lineup;
use muster::{Muster, MusterOrder};
use orders::{Order, OrderStep, Orders};
pub use playback::BattlePlayback;
use preview::Preview;
use tools::BattleTool;

/// Seconds for which the battle's name is shown, and then the victory or defeat banner.
const OPENING: f32 = 2.0;
const VERDICT: f32 = 2.6;
const FAST: f32 = 3.5;
/// The seconds of a frame that the computer may think for.
const THINKING: f64 = 0.003;

pub struct BattleScreen {
    attempt: Attempt,
    journal: Journal,
    view: BattleView,
    gestures: Gestures,
    commander: Commander,
    /// Whether Auto is the planner, as for a bot that is being watched.
    auto_plans: bool,
    /// Present only until the battle begins.
    muster: Option<Muster>,
    /// Present only while the battle waits for the player's command.
    orders: Option<Orders>,
    preview: Preview,
    danger: BTreeSet<Tile>,
    shows_danger: bool,
    is_auto: bool,
    is_fast: bool,
    tip: Option<String>,
    /// Why the last order was refused, and the screen's age at that moment.
    refusal: Option<(Message, f32)>,
    /// Seconds since it opened, and since the end was shown.
    age: f32,
    ended: f32,
}

impl BattleScreen {
    /// Queues its art and its sounds.
    pub fn load(
        ScreenContext { gfx, sounds, shared, .. }: &mut ScreenContext<'_>,
        journal: Journal,
        attempt: Attempt,
    ) -> Result<Self, StartError> {
        let (battle, log, playthrough) = (journal.battle(), journal.log(), &shared.playthrough);
        let is_new = log.commands.is_empty() && !log.is_taken_over && battle.won().is_none();
        let muster = (is_new && !attempt.is_played_by_bot).then(|| {
            let (usual, scenario) = (&log.deployment, &battle.rules.scenario);
            let (candidates, last) =
                (playthrough.candidates(&attempt, usual), playthrough.last_lineup(&usual.battle));
            Muster::new(Lineup::new(scenario, usual, candidates, last))
        });
        let candidates = muster.as_ref().map_or(&[][..], |muster| &muster.lineup.candidates);
        let auto_plans = attempt.is_played_by_bot && shared.bot == Some(BotName::Planner);
        let mut screen = Self {
            view: BattleView::load(gfx, sounds, battle, candidates)?,
            gestures: Gestures::default(),
            commander: Commander::new(auto_plans),
            auto_plans,
            muster,
            orders: None,
            preview: Preview::default(),
            danger: BTreeSet::new(),
            shows_danger: false,
            is_auto: attempt.is_played_by_bot,
            is_fast: false,
            tip: None,
            refusal: None,
            age: 0.0,
            ended: 0.0,
            journal,
            attempt,
        };
        screen.redeploy()?;
        screen.frame(true);
        Ok(screen)
    }

    /// Sets the battle up again, for the squad as it is now picked and placed.
    fn redeploy(&mut self) -> Result<(), SetupError> {
        if let Some(muster) = &self.muster {
            let rules = &self.journal.battle().rules;
            self.journal = Journal::new(Battle::new(
                &rules.content,
                muster.lineup.deployment(&rules.deployment),
            )?);
            self.view.cut_to(self.journal.battle());
            self.view.actor = None;
        }
        self.refresh_danger();
        Ok(())
    }

    fn cursor(&self) -> Option<Tile> {
        self.orders
            .as_ref()
            .map(|orders| orders.cursor)
            .or(self.muster.as_ref().map(|muster| muster.cursor))
    }

    /// A camera that followed the pointer would move the board away from under it, so it takes in
    /// the cursor only when told to.
    fn frame(&mut self, with_cursor: bool) {
        let (battle, cursor) = (self.journal.battle(), self.cursor().filter(|_| with_cursor));
        let (tiles, own) = match (&self.muster, &self.orders) {
            (Some(_), _) => (
                Vec::from_iter(battle.rules.board.tiles()),
                vec![muster::PANEL, panels::OTHER_CARD],
            ),
            (None, orders) => {
                let is_listing =
                    orders.as_ref().is_some_and(|own| matches!(own.mode, OrderStep::Skills(_)));
                let tiles = orders.iter().flat_map(|own| &own.reach).copied().chain(cursor);
                let own = [if is_listing { orders::SKILLS } else { orders::MENU }, forecast::ROOM];
                (
                    tiles.collect(),
                    own.into_iter().chain(self.tip.as_ref().map(|_| picture::TIP)).collect(),
                )
            }
        };
        self.view.frame(battle, &tiles, &own);
    }

    fn refuse(&mut self, why: Message, cx: &mut ScreenContext<'_>) {
        self.refusal = Some((why, self.age));
        cx.sounds.play("denied");
    }

    fn muster(&mut self, pointing: Option<Pointing>, cx: &mut ScreenContext<'_>) -> Response {
        let Some(muster) = &mut self.muster else { return Ok(Request::Stay) };
        let before = muster.cursor;
        match muster.update(
            self.journal.battle(),
            &self.view,
            (cx.controls, pointing),
            cx.sounds,
            cx.seconds,
        ) {
            Some(MusterOrder::Begin) => {
                cx.sounds.play("menu-confirm");
                cx.shared.playthrough.deploy(&mut self.attempt, &self.journal);
                (self.muster, self.view.actor) =
                    (None, self.journal.battle().actor().map(|own| own.who));
                self.refresh_danger();
            }
            Some(MusterOrder::Changed) => {
                cx.sounds.play("step");
                self.redeploy()?;
            }
            Some(MusterOrder::Refused(why)) => self.refuse(why, cx),
            Some(MusterOrder::Pause) => return Ok(self.use_tool(BattleTool::Menu)),
            None if muster.cursor != before => {
                self.refresh_preview();
                pointing.is_none().then(|| self.frame(true));
            }
            None => {}
        }
        Ok(Request::Stay)
    }

    fn is_the_computers_turn(&self) -> bool {
        self.muster.is_none() && (self.is_auto || !self.journal.battle().awaits_the_player())
    }

    /// Returns whether the computer has its command ready. It thinks while the last is being shown.
    fn think(&mut self) -> bool {
        let deadline = clock::seconds() + THINKING;
        while self.commander.think(self.journal.battle()) {
            if clock::seconds() > deadline {
                return false;
            }
        }
        true
    }

    /// Whether the party won, once all of the battle has been shown.
    fn verdict(&self) -> Option<bool> {
        self.journal.battle().won().filter(|_| self.view.is_idle())
    }

    fn take_orders(&mut self, pointing: Option<Pointing>, cx: &mut ScreenContext<'_>) -> Request {
        let battle = self.journal.battle();
        let Some(orders) = &mut self.orders else {
            self.orders = Orders::new(&self.journal);
            let tip = self.attempt.is_first_time.then(|| tip_after(self.journal.history()));
            self.tip = tip.flatten().map(str::to_owned);
            self.refresh_danger();
            self.frame(true);
            return Request::Stay;
        };
        let state = |orders: &Orders| {
            (
                orders.intent(battle),
                orders.cursor,
                std::mem::discriminant(&orders.mode),
                orders.skill(battle).map(|skill| skill.id.clone()),
            )
        };
        let before = state(orders);
        match orders.update(
            &self.journal,
            &self.view,
            (cx.controls, pointing),
            cx.sounds,
            cx.seconds,
        ) {
            Some(Order::Do(command)) => self.give(&command),
            Some(Order::Undo) => self.go_back(Journal::undo),
            Some(Order::Pause) => return self.use_tool(BattleTool::Menu),
            Some(Order::Refused(why)) => self.refuse(why.label(), cx),
            None if state(orders) != before => {
                self.refresh_preview();
                pointing.is_none().then(|| self.frame(true));
            }
            None => {}
        }
        Request::Stay
    }

    fn give(&mut self, command: &Command) {
        // The turn strip keeps its predicted order until the command's animation has finished.
        let order = self.journal.battle().order(Some(command), self.preview.order.len().max(1));
        (self.orders, self.view.focus) = (None, Vec::new());
        self.preview =
            Preview { order, ..Preview::new(self.journal.battle(), None, &BTreeSet::new()) };
        if self.journal.apply(command).is_ok() {
            self.view.follow(self.journal.battle());
        }
        match command {
            Command::Face(_) => self.refresh_preview(),
            Command::Move(_) => self.frame(false),
            _ => {}
        }
    }

    fn go_back(&mut self, how: fn(&mut Journal)) {
        how(&mut self.journal);
        self.view.cut_to(self.journal.battle());
        self.set_auto(false);
    }

    fn set_auto(&mut self, is_auto: bool) {
        (self.is_auto, self.orders, self.view.focus) = (is_auto, None, Vec::new());
        self.commander = Commander::new(self.auto_plans);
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
        let battle = self.journal.battle();
        self.preview = match &self.muster {
            Some(muster) => muster.preview(battle, &self.danger),
            None => Preview::new(battle, self.orders.as_ref(), &self.danger),
        };
        let targets = self.preview.plan.iter().flat_map(|(_, plan)| &plan.prospects);
        let targets = targets.map(|prospect| battle.soldiers()[prospect.target].tile);
        let user = self.orders.as_ref().and(battle.actor()).filter(|_| self.preview.plan.is_some());
        self.view.focus =
            self.cursor().into_iter().chain(targets).chain(user.map(|user| user.tile)).collect();
    }
}

impl Screen for BattleScreen {
    fn update(&mut self, cx: &mut ScreenContext<'_>) -> Response {
        let (controls, seconds, at) = (&*cx.controls, cx.seconds, cx.controls.pointer().position);
        let skips = controls.pressed(Action::Confirm) || click(controls).is_some();
        let is_opening = self.age < OPENING;
        self.age = if is_opening && skips { OPENING } else { self.age + seconds };
        let speed = if self.is_fast { FAST } else { 1.0 };
        self.view.moves_in = !self.is_fast && cx.shared.theme.shake > 0.0;
        self.view.update(seconds * TICKS_PER_SECOND as f32 * speed, self.verdict(), cx.sounds);
        let is_covered = is_opening
            || [tools::COLUMN, panels::OWN_CARD].iter().any(|area| area.contains(at))
            || self.orders.as_ref().is_some_and(|orders| orders.covers(at))
            || self.muster.as_ref().is_some_and(|muster| muster.covers(at));
        let pointing = self.gestures.update(controls, is_covered, &mut self.view, seconds);
        let is_ordering = self.cursor().is_some() && !is_opening;
        let tool = tools::picked(controls, self.muster.is_none(), is_ordering)
            .or((controls.interrupted() && !self.is_auto).then_some(BattleTool::Menu));
        let (mut request, is_waiting) = (Request::Stay, self.view.is_idle() && !is_opening);
        if let Some(won) = self.verdict().filter(|_| self.muster.is_none()) {
            if self.ended == 0.0 {
                (self.preview, self.view.actor) = (Preview::default(), None);
                cx.sounds.play(if won { "victory" } else { "defeat" });
            }
            self.ended += seconds;
        } else if let Some(tool) = tool {
            cx.sounds.play("menu-confirm");
            request = self.use_tool(tool);
        } else if self.is_the_computers_turn() {
            if self.think() && is_waiting {
                let command = self.commander.command(self.journal.battle());
                command.into_iter().for_each(|command| self.give(&command));
            }
        } else if is_waiting && self.muster.is_some() {
            request = self.muster(pointing, cx)?;
        } else if is_waiting {
            request = self.take_orders(pointing, cx);
        }
        if self.muster.is_none() {
            cx.shared.playthrough.follow_battle(&mut self.attempt, &self.journal);
        }
        match self.ended > VERDICT || (skips && self.ended > 0.5) {
            true => show_result(&self.attempt, cx),
            false => Ok(request),
        }
    }

    fn draw(&self, gfx: &mut Gfx, shared: &Shared, controls: &Controls) {
        self.draw_board(gfx, &shared.theme);
        self.draw_over_the_board(gfx, &shared.theme, controls);
        let trouble = self.attempt.is_outdated().then(|| tr!("battle-outdated"));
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
        let hits = battle.tally().tiers.total();
        ScreenStatus { tick: battle.clock(), hits, ..ScreenStatus::plain("battle", self.summary()) }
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
