//! A recorded fight, as the review plays it.
//!
//! Invariant: what is shown is the rules playing the recorded inputs, never a stored picture.

use std::rc::Rc;

use macroquad::prelude::Rect;

use super::playback::{Incident, Playback};
use super::take_over;
use crate::action::Fight;
use crate::action::Happening;
use crate::app::gfx::Gfx;
use crate::app::hud::inputs;
use crate::app::input::{Controls, Pacer};
use crate::app::renderer::FightArt;
use crate::app::screens::fight_view::FightView;
use crate::app::sound::Sounds;
use crate::app::ui::{Theme, clock};
use crate::base::{TICKS_PER_SECOND, Ticks};
use crate::bots::diagnose;
use crate::combat::Side;
use crate::language::Message;
use crate::replay::{MomentKind, Recording, Run};

/// Where the buttons that were held are shown.
const BUTTONS: Rect = Rect::new(204.0, 76.0, 232.0, 24.0);

/// The ticks that are shown before a hit, and after it.
const RUN_UP: Ticks = 75;
const FOLLOW_THROUGH: Ticks = 3;
/// After a jump this many ticks are played unseen, so that poses and sparks are as they were.
const SETTLING: Ticks = 14;

pub struct FightPlayback {
    recording: Recording,
    art: Rc<FightArt>,
    fight: Fight,
    view: FightView,
    pacer: Pacer,
    incidents: Vec<Incident>,
    /// The tick of each incident.
    ticks: Vec<Ticks>,
    stops_at: Option<Ticks>,
    /// The tick of the hit that was cued, until the player winds or steps away from it.
    chosen_hit: Option<Ticks>,
}

impl FightPlayback {
    pub fn new(recording: Recording, art: Rc<FightArt>, sounds: &mut Sounds) -> Self {
        sounds.keep_only(&art.sounds);
        let (fight, content) = (recording.seek(0), &art.content);
        let hits = recording.timeline().moments.iter().filter_map(|moment| match &moment.beat {
            MomentKind::HitTaken { skill, damage } => Some((
                moment.tick,
                Incident {
                    when: clock(moment.tick).0,
                    what: Message::content(&content.skills[skill].name),
                    hp_lost: *damage,
                },
            )),
            _ => None,
        });
        let (ticks, incidents) = hits.unzip();
        Self {
            view: FightView::new(&art, &fight, &[BUTTONS], sounds),
            recording,
            art,
            fight,
            pacer: Pacer::default(),
            incidents,
            ticks,
            stops_at: None,
            chosen_hit: None,
        }
    }

    fn play_a_step(&mut self) {
        self.recording.play_on(&mut self.fight);
    }
}

/// The players who were hit on the step that ended at `tick`, in the order of the hits.
fn who_was_hit(recording: &Recording, tick: Ticks) -> Vec<usize> {
    let mut fight = recording.seek(tick.saturating_sub(1));
    recording.play_on(&mut fight);
    let is_wound = |what: &_| matches!(what, Happening::Hit(hit, _) if hit.side == Side::Party);
    fight
        .events()
        .iter()
        .filter(|event| is_wound(&event.what))
        .filter_map(|event| event.player)
        .collect()
}

impl Playback for FightPlayback {
    fn incidents(&self) -> &[Incident] {
        &self.incidents
    }

    fn explain(&self, incident: usize) -> Message {
        let tick = self.ticks[incident];
        let nth = incident - self.ticks.partition_point(|&other| other < tick);
        let player = who_was_hit(&self.recording, tick).get(nth).copied().unwrap_or(0);
        match diagnose(&self.recording, player, tick).map(|diagnosis| diagnosis.words()) {
            Some(why) if self.recording.is_coop() => {
                msg!("review-of-player", player = player + 1, why = why)
            }
            Some(why) => why,
            None => Message::from(""),
        }
    }

    fn cue(&mut self, incident: usize, sounds: &mut Sounds) {
        self.seek(self.ticks[incident].saturating_sub(RUN_UP), sounds);
        self.stops_at = Some(self.ticks[incident] + FOLLOW_THROUGH);
        self.chosen_hit = Some(self.ticks[incident]);
    }

    fn showing(&self) -> Option<usize> {
        None
    }

    fn position(&self) -> Ticks {
        self.fight.ticks()
    }

    fn seek(&mut self, tick: Ticks, sounds: &mut Sounds) {
        let tick = tick.min(self.recording.fight().ticks());
        (self.fight, self.stops_at) = (self.recording.seek(tick.saturating_sub(SETTLING)), None);
        self.chosen_hit = None;
        self.view = FightView::new(&self.art, &self.fight, &[BUTTONS], sounds);
        while self.fight.ticks() < tick {
            self.play_a_step();
            sounds.hushed(|sounds| self.view.show_step(&self.fight, sounds));
        }
    }

    fn step(&mut self, by: i32, sounds: &mut Sounds) {
        if by == 1 && !self.is_at_the_end() {
            self.chosen_hit = None;
            self.play_a_step();
            self.view.show_step(&self.fight, sounds);
        } else {
            self.seek(self.position().saturating_add_signed(by), sounds);
        }
    }

    fn advance(&mut self, seconds: f32, is_playing: bool, sounds: &mut Sounds) -> bool {
        if !is_playing {
            self.view.animate(0.0, 1.0, sounds);
            return false;
        }
        let mut has_stopped = false;
        for _ in 0..self.pacer.advance(seconds) {
            self.play_a_step();
            self.view.tick(&self.fight, sounds);
            has_stopped = self.is_at_the_end()
                || self.stops_at.take_if(|stop| *stop <= self.fight.ticks()).is_some();
            if has_stopped {
                break;
            }
        }
        self.view.animate(seconds * TICKS_PER_SECOND as f32, self.pacer.blend(), sounds);
        !has_stopped
    }

    fn is_at_the_end(&self) -> bool {
        self.fight.is_over()
    }

    fn taken_over(&self) -> Run {
        let chosen_hit = self.chosen_hit.filter(|hit| self.position() <= hit + FOLLOW_THROUGH);
        let start = take_over::fight_start(&self.recording, self.position(), chosen_hit);
        Run::Fight(Box::new(self.recording.taken_over(start)))
    }

    fn draw(&self, gfx: &mut Gfx, theme: &Theme, controls: &Controls, shows_overlay: bool) {
        self.view.draw(gfx, theme, controls, shows_overlay);
        if shows_overlay {
            let held = self.recording.input(self.position().saturating_sub(1));
            inputs::draw(gfx, held, BUTTONS.center());
        }
    }
}
