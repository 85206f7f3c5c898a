//! A tactics battle on screen: orders go to the journal, and its events to the show.
//!
//! Invariant: a command is given, by the player or a script, only while the show is idle, and a
//! script gives at most one in a frame.

mod board;
mod chronicle;
mod field;
mod forecast;
mod orders;
mod panels;
mod picture;
mod preview;
mod show;
mod token;
mod tools;

use std::collections::BTreeSet;

use super::combatant::{CombatantScreen, Page};
use crate::app::gfx::{ArtError, Gfx};
use crate::app::input::{Action, Controls};
use crate::app::sound::Sounds;
use crate::app::stage::Vista;
use crate::app::ui::{Menu, click};
use crate::base::{TICKS_PER_SECOND, Tile};
use crate::content::show::needs;
use crate::platform::status::Status;
use crate::replay::Journal;
use crate::tactics::{Command, Illegal};
use board::Tiles;
pub use chronicle::Chronicle;
use orders::{Mode, Orders, Request};
use preview::Preview;
use show::Show;
pub use tools::Leaving;
use tools::Tool;

/// In seconds: the battle's name, and its verdict.
const OPENING: f32 = 2.0;
const VERDICT: f32 = 2.6;
const FAST: f32 = 3.5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BattleChoice {
    Leave(Leaving),
    Result,
}

/// How a battle is to be played.
pub struct Briefing {
    pub is_auto: bool,
    pub has_tips: bool,
    pub can_suspend: bool,
}

pub struct BattleScreen {
    journal: Journal,
    sky: Vista,
    tiles: Tiles,
    show: Show,
    /// While it is the player's to give them.
    orders: Option<Orders>,
    preview: Preview,
    danger: BTreeSet<Tile>,
    shows_danger: bool,
    is_auto: bool,
    is_fast: bool,
    can_suspend: bool,
    /// The place of the tip on show.
    tip: Option<usize>,
    /// With the age at which it was given.
    refusal: Option<(Illegal, f32)>,
    pause: Option<Menu<Leaving>>,
    combatants: Option<CombatantScreen>,
    /// Seconds since it opened, and since the end was shown.
    age: f32,
    ended: f32,
}

impl BattleScreen {
    /// Queues its art and its sounds.
    pub fn load(
        gfx: &mut Gfx,
        journal: Journal,
        briefing: Briefing,
        sounds: &mut Sounds,
    ) -> Result<Self, ArtError> {
        let (battle, rules) = (journal.battle(), &journal.battle().rules);
        let reached = rules.content.reached_in_battle(&rules.scenario, &rules.deployment.party);
        sounds.keep_only(&needs::sounds(&rules.content, &reached));
        Ok(Self {
            sky: Vista::load(gfx, &rules.content, &rules.scenario.scenery)?,
            tiles: Tiles::load(gfx, &rules.content, &reached)?,
            show: Show::load(gfx, battle, &reached)?,
            orders: None,
            preview: Preview::new(battle, None, &BTreeSet::new()),
            danger: BTreeSet::new(),
            shows_danger: false,
            is_auto: briefing.is_auto,
            is_fast: false,
            can_suspend: briefing.can_suspend,
            tip: briefing.has_tips.then_some(0),
            refusal: None,
            pause: None,
            combatants: None,
            age: 0.0,
            ended: 0.0,
            journal,
        })
    }

    pub fn journal(&self) -> &Journal {
        &self.journal
    }

    /// Whether the party won, once all of the battle has been shown.
    fn verdict(&self) -> Option<bool> {
        self.journal.battle().won().filter(|_| self.show.is_idle())
    }

    pub fn update(
        &mut self,
        controls: &Controls,
        sounds: &mut Sounds,
        seconds: f32,
    ) -> Option<BattleChoice> {
        if self.combatants.is_some() {
            self.combatants.take_if(|screen| !screen.update(controls, sounds, seconds));
            return None;
        }
        if let Some(menu) = &mut self.pause {
            let choice = menu.update(controls, true, sounds, seconds)?;
            self.pause.take_if(|_| choice != Leaving::Settings);
            return (choice != Leaving::No).then_some(BattleChoice::Leave(choice));
        }
        let skips = controls.pressed(Action::Confirm) || click(controls).is_some();
        let is_opening = self.age < OPENING;
        self.age = if is_opening && skips { OPENING } else { self.age + seconds };
        self.show.update(
            seconds * TICKS_PER_SECOND as f32 * if self.is_fast { FAST } else { 1.0 },
            self.verdict(),
            sounds,
        );
        if let Some(won) = self.verdict() {
            if self.ended == 0.0 {
                (self.preview, self.show.actor) = (Preview::default(), None);
                sounds.play(if won { "victory" } else { "defeat" });
            }
            self.ended += seconds;
            return (self.ended > VERDICT || (skips && self.ended > 0.5))
                .then_some(BattleChoice::Result);
        }
        if let Some(tool) = tools::picked(controls, self.orders.is_some())
            .or((controls.interrupted() && !self.is_auto).then_some(Tool::Menu))
        {
            sounds.play("menu-confirm");
            self.use_tool(tool);
        } else if self.show.is_idle() && !is_opening {
            self.play(controls, sounds, seconds);
        }
        None
    }

    fn play(&mut self, controls: &Controls, sounds: &mut Sounds, seconds: f32) {
        let battle = self.journal.battle();
        if self.is_auto || !battle.awaits_the_player() {
            return battle.advice().into_iter().for_each(|command| self.give(&command));
        }
        let Some(orders) = &mut self.orders else {
            self.orders = Orders::new(&self.journal);
            return self.survey();
        };
        let at = controls.pointer().position;
        let is_covered = [tools::COLUMN, panels::OWN_CARD].iter().any(|it| it.contains(at));
        let state = |it: &Orders| {
            (
                it.intent(battle),
                it.cursor,
                std::mem::discriminant(&it.mode),
                it.skill(battle).map(|it| it.id.clone()),
            )
        };
        let before = state(orders);
        match orders.update(&self.journal, &self.show, (controls, is_covered), sounds, seconds) {
            Some(Request::Do(command)) => {
                self.tip =
                    self.tip.map(|tip| tip + usize::from(!matches!(command, Command::Face(_))));
                self.give(&command);
            }
            Some(Request::Undo) => self.go_back(Journal::undo),
            Some(Request::Pause) => self.use_tool(Tool::Menu),
            Some(Request::Refused(why)) => {
                self.refusal = Some((why, self.age));
                sounds.play("denied");
            }
            None if state(orders) != before => self.look_ahead(),
            None => {}
        }
    }

    fn give(&mut self, command: &Command) {
        // The strip stays as it was foretold until the command has been shown.
        let order = self.journal.battle().order(Some(command), self.preview.order.len().max(1));
        self.orders = None;
        self.preview =
            Preview { order, ..Preview::new(self.journal.battle(), None, &BTreeSet::new()) };
        if self.journal.apply(command).is_ok() {
            self.show.follow(self.journal.battle());
        }
        if matches!(command, Command::Face(_)) {
            self.look_ahead();
        }
    }

    fn go_back(&mut self, how: fn(&mut Journal)) {
        how(&mut self.journal);
        self.show.cut_to(self.journal.battle());
        (self.orders, self.is_auto) = (None, false);
    }

    /// For when the battle has changed.
    fn survey(&mut self) {
        self.danger = if self.shows_danger {
            preview::danger(self.journal.battle())
        } else {
            BTreeSet::new()
        };
        self.look_ahead();
    }

    fn look_ahead(&mut self) {
        self.preview = Preview::new(self.journal.battle(), self.orders.as_ref(), &self.danger);
    }

    fn use_tool(&mut self, tool: Tool) {
        match tool {
            Tool::Danger => {
                self.shows_danger ^= true;
                self.survey();
            }
            Tool::Turn => self.show.field = self.show.field.turned(),
            Tool::Inspect => self.inspect(),
            Tool::Rewind if self.journal.can_undo() => self.go_back(Journal::undo),
            Tool::Rewind if self.journal.can_rewind() => self.go_back(Journal::rewind),
            Tool::Rewind => {}
            Tool::Auto => (self.is_auto, self.orders) = (!self.is_auto, None),
            Tool::Fast => self.is_fast ^= true,
            Tool::Menu => self.pause = Some(tools::pause_menu(self.can_suspend)),
        }
    }

    /// Opens on whoever is under the cursor. The odds of each are against the nearest of the other side.
    fn inspect(&mut self) {
        let present: Vec<_> =
            self.show.tokens.iter().filter(|it| it.soldier.is_on_the_map()).collect();
        let pages = present.iter().map(|token| {
            let it = &token.soldier;
            let others = present.iter().map(|it| &it.soldier).filter(|other| other.side != it.side);
            let opponent = others.min_by_key(|other| other.tile.distance(it.tile)).unwrap_or(it);
            Page::new(
                &it.combatant,
                it.skills.iter().map(|it| &it.id),
                &opponent.combatant,
                token.portrait(),
            )
        });
        let pointed = self
            .orders
            .as_ref()
            .and_then(|orders| present.iter().position(|it| it.soldier.covers(orders.cursor)));
        let page =
            pointed.or(present.iter().position(|it| Some(it.soldier.who) == self.show.actor));
        self.combatants =
            (!present.is_empty()).then(|| CombatantScreen::of(pages.collect(), page.unwrap_or(0)));
    }

    pub fn status(&self) -> Status {
        let battle = self.journal.battle();
        let name = battle.actor().map_or("", |it| &it.combatant.unit.name);
        let doing = self.orders.as_ref().map(|orders| {
            match (&orders.mode, orders.intent(battle).filter(|it| battle.check(it).is_ok())) {
                (Mode::Face(heading), _) => format!("face {heading:?}"),
                (_, Some(Command::Move(tile))) => format!("move to {tile}"),
                (_, Some(Command::Use(id, tile))) => {
                    format!("{} at {tile}", battle.rules.content.skills[&id].name)
                }
                _ => "choose".to_owned(),
            }
        });
        let (screen, summary) = match (&self.combatants, &self.pause, doing) {
            (Some(screen), ..) => ("combatant", screen.summary()),
            (_, Some(_), _) => ("pause", "Paused.".to_owned()),
            (.., Some(doing)) => ("battle", format!("{name}: {doing}.")),
            (.., None) => ("battle", "The battle goes on.".to_owned()),
        };
        Status {
            screen,
            tick: battle.clock(),
            hits: battle.tally().tiers.total(),
            summary,
            notice: None,
        }
    }
}
