//! A recorded battle, as the review plays it: turn by turn.

use std::ops::Range;

use super::board::Overlay;
use super::event_player::BattleView;
use super::picture::Marks;
use super::{panels, preview};
use crate::app::gfx::{ArtError, Gfx};
use crate::app::input::Controls;
use crate::app::screens::ScreenContext;
use crate::app::screens::review::{Incident, Playback, take_over};
use crate::app::sound::Sounds;
use crate::app::ui::Theme;
use crate::base::{TICKS_PER_SECOND, Ticks};
use crate::language::Message;
use crate::replay::{Journal, Run, TurnAccount};
use crate::tactics::Battle;

pub struct BattlePlayback {
    journal: Journal,
    view: BattleView,
    turns: Vec<TurnAccount>,
    /// By turn.
    incidents: Vec<Incident>,
    /// How many commands the view has been given, and the count at which playing stops.
    given: usize,
    stops_at: Option<usize>,
    showing: usize,
    age: f32,
}

impl BattlePlayback {
    pub fn load(cx: &mut ScreenContext<'_>, journal: Journal) -> Result<Self, ArtError> {
        let turns = journal.turns();
        let incident = |turn: &TurnAccount| Incident {
            when: turn.clock.to_string(),
            what: turn.heading.clone(),
            hp_lost: turn.hp_lost,
        };
        let mut view = BattleView::load(cx.gfx, cx.sounds, journal.after(0), &[])?;
        view.moves_in = cx.shared.theme.shake > 0.0;
        view.frame(journal.after(0), &Vec::from_iter(journal.battle().rules.board.tiles()), &[]);
        Ok(Self {
            view,
            incidents: turns.iter().map(incident).collect(),
            turns,
            given: 0,
            stops_at: None,
            showing: 0,
            age: 0.0,
            journal,
        })
    }

    fn battle(&self) -> &Battle {
        self.journal.after(self.given)
    }

    fn commands(&self, turn: usize) -> Range<usize> {
        self.turns.get(turn).map_or(0..0, |turn| turn.commands.clone())
    }

    fn go_to(&mut self, turn: usize) {
        self.showing = turn.min(self.turns.len().saturating_sub(1));
        (self.given, self.stops_at) = (self.commands(self.showing).start, None);
        self.view.cut_to(self.journal.after(self.given));
    }
}

impl Playback for BattlePlayback {
    fn incidents(&self) -> &[Incident] {
        &self.incidents
    }

    fn explain(&self, incident: usize) -> Message {
        self.turns[incident].account.clone()
    }

    fn cue(&mut self, incident: usize, _: &mut Sounds) {
        self.go_to(incident);
        self.stops_at = Some(self.commands(incident).end);
    }

    fn showing(&self) -> Option<usize> {
        (!self.turns.is_empty()).then_some(self.showing)
    }

    fn position(&self) -> Ticks {
        self.turns.get(self.showing).map_or(0, |turn| turn.clock * TICKS_PER_SECOND)
    }

    fn seek(&mut self, tick: Ticks, _: &mut Sounds) {
        self.go_to(self.turns.partition_point(|turn| turn.clock * TICKS_PER_SECOND < tick));
    }

    fn step(&mut self, by: i32, _: &mut Sounds) {
        self.go_to(self.showing.saturating_add_signed(by as isize));
    }

    fn advance(&mut self, seconds: f32, is_playing: bool, sounds: &mut Sounds) -> bool {
        // A pause freezes an action that is under way. Between actions, idle animations go on.
        let seconds = if is_playing || self.view.is_idle() { seconds } else { 0.0 };
        self.age += seconds;
        self.view.update(seconds * TICKS_PER_SECOND as f32, None, sounds);
        if !is_playing || !self.view.is_idle() {
            return is_playing;
        }
        if self.is_at_the_end() || self.stops_at.take_if(|stop| *stop <= self.given).is_some() {
            return false;
        }
        self.showing = self.turns.partition_point(|turn| turn.commands.end <= self.given);
        self.given += 1;
        self.view.follow(self.journal.after(self.given));
        true
    }

    fn is_at_the_end(&self) -> bool {
        self.given == self.journal.log().commands.len()
    }

    fn taken_over(&self) -> Run {
        let start = take_over::battle_start(&self.journal, self.commands(self.showing));
        Run::Battle(Box::new(self.journal.taken_over(start)))
    }

    fn draw(&self, gfx: &mut Gfx, theme: &Theme, _: &Controls, shows_overlay: bool) {
        let (view, danger) = (&self.view, shows_overlay.then(|| preview::danger(self.battle())));
        let overlays = danger.into_iter().flatten().map(|tile| (tile, Overlay::Danger)).collect();
        view.draw(gfx, theme, Marks { overlays, rimmed: &[], arrivals: 0 }, self.age, |_| {});
        panels::goal(gfx, theme, self.battle(), None);
        view.actor
            .iter()
            .for_each(|&who| panels::card(gfx, theme, &view.tokens[who], panels::OWN_CARD));
    }
}
