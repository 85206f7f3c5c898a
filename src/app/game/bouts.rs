//! Starting a fight or a battle, saving what comes of it, and going on to its result.
//!
//! Invariant: only a venture that is played from its start changes a save.

use std::rc::Rc;
use std::sync::Arc;

use super::{Aftermath, Frame, Game, Goal, Occasion, Opening, Screen};
use crate::action::{Assists, Fight, Setup, Staging};
use crate::app::gfx::Gfx;
use crate::app::hud::Lesson;
use crate::app::puppet::Costume;
use crate::app::screens::*;
use crate::app::stage::Ghost;
use crate::app::{StartError, journey};
use crate::campaign::{Gains, Save, Venture};
use crate::content::Id;
use crate::platform::storage::Storage;
use crate::replay::{Category, Journal, Recording, Run};
use crate::tactics::{Battle, Deployment};

/// A fresh seed is short enough to read off the result screen and type in again.
const SEEDS: f64 = 1e6;

impl Game {
    fn seed(&self) -> u64 {
        self.launch
            .seed
            .unwrap_or_else(|| (macroquad::miniquad::date::now() * 1000.0 % SEEDS) as u64)
    }

    fn save(&self) -> Option<&Save> {
        self.slot.as_ref().map(|slot| &slot.save)
    }

    /// A bot plays with none.
    fn assists(&self) -> Assists {
        if self.launch.bot.is_some() && self.slot.is_none() {
            Assists::default()
        } else {
            self.settings.assists()
        }
    }

    pub(super) fn new_bout(
        &mut self,
        occasion: Occasion,
        opening: Opening,
        frame: &mut Frame<'_>,
    ) -> Result<Screen, StartError> {
        let fought = |fight| Run::Fight(Box::new(Recording::new(fight)));
        let run = match &occasion {
            Occasion::Venture(Venture::Battle(id)) => Run::Battle(Box::new(self.journal_for(id)?)),
            Occasion::Venture(venture) => fought(self.fight_for(venture, opening)?),
            Occasion::TakeOver(run) => Run::clone(run),
            Occasion::Race(best) => {
                let rules = best.fight().rules();
                fought(Fight::new(
                    &rules.content,
                    Setup { assists: self.assists(), ..rules.setup.clone() },
                )?)
            }
        };
        let (save, venture) = (self.save(), occasion.venture());
        Ok(match run {
            Run::Fight(recording) => Screen::Fight(
                Box::new(self.fight_screen(*recording, &occasion, opening, frame)?),
                occasion,
            ),
            Run::Battle(journal) => {
                let is_new = journal.log().commands.is_empty()
                    && save.is_none_or(|it| !it.has_won(&journal.log().deployment.battle));
                let briefing = Briefing {
                    is_auto: self.launch.bot.is_some() && venture.is_some(),
                    has_tips: is_new && venture.is_some(),
                    can_suspend: save.is_some() && venture.is_some(),
                };
                Screen::Battle(
                    Box::new(BattleScreen::load(frame.gfx, *journal, briefing, frame.sounds)?),
                    occasion,
                    None,
                )
            }
        })
    }

    fn fight_for(&self, venture: &Venture, opening: Opening) -> Result<Fight, StartError> {
        let content = &self.launch.content;
        let mut setup = match self.save() {
            Some(save) => save.setup(venture, content, self.seed()),
            None => venture.setup(content, self.seed()),
        }?;
        let fight = &content.fights[&setup.fight];
        if let Opening::InPhase(phase @ 1..) = opening {
            setup.staging = Some(Staging::at_phase(
                fight,
                phase.min(content.foes[&fight.boss].phases.len() - 1),
                content,
            ));
        }
        Ok(Fight::new(content, Setup { assists: self.assists(), ..setup })?)
    }

    /// The record for a fight that is set up like this, if ghosts are wanted.
    fn ghost_for(&mut self, setup: &Setup) -> Option<Rc<Recording>> {
        let category = Category {
            fight: setup.fight.clone(),
            is_battle: false,
            difficulty: setup.difficulty,
            is_assisted: setup.assists != Assists::default(),
        };
        let is_wanted = self.settings.ghost && setup.staging.is_none();
        let replay = is_wanted
            .then(|| self.shelf().record_for(&category)?.read(&Storage::Progress).ok())??;
        if let Ok(Run::Fight(best)) = replay.open(&self.launch.content) {
            Some(best.into())
        } else {
            None
        }
    }

    fn fight_screen(
        &mut self,
        recording: Recording,
        occasion: &Occasion,
        opening: Opening,
        frame: &mut Frame<'_>,
    ) -> Result<FightScreen, StartError> {
        let (rules, art) = (
            Arc::clone(recording.fight().rules()),
            self.cache.stage(frame.gfx, recording.fight())?,
        );
        frame.sounds.keep_only(&art.sounds);
        let best = match occasion {
            Occasion::Venture(_) => self.ghost_for(&rules.setup),
            Occasion::Race(best) => Some(Rc::clone(best)),
            Occasion::TakeOver(_) => None,
        };
        let (encounter, save, is_a_venture) =
            (&rules.encounter, self.save(), occasion.venture().is_some());
        let bot = self.launch.bot.filter(|_| save.is_none() && is_a_venture);
        let is_a_novice = save.is_none_or(|it| !it.has_won(&encounter.id) && !it.is_tutored);
        let teaches = encounter.teaches_flash_guard && bot.is_none() && is_a_venture && is_a_novice;
        let attempt = Attempt {
            ghost: best.map(|best| Ghost::load(frame.gfx, &art, &best)).transpose()?,
            art,
            bot,
            lesson: encounter.drill.map(Lesson::of_drill).or(teaches.then_some(self.lesson)),
            beaten: save.map(|save| save.beaten.clone()),
            has_entrance: opening == Opening::Entrance,
        };
        Ok(FightScreen::new(recording, attempt))
    }

    pub(super) fn update_fight(
        &mut self,
        frame: &mut Frame<'_>,
    ) -> Result<Option<Goal>, StartError> {
        let (Screen::Fight(screen, occasion), content) = (&mut self.screen, &self.launch.content)
        else {
            return Ok(None);
        };
        let choice =
            screen.update(frame.controls, frame.sounds, (frame.seconds, self.settings.pace()));
        let is_a_lesson = screen.recording().fight().rules().encounter.drill.is_some();
        if !is_a_lesson {
            self.lesson = screen.lesson().unwrap_or(self.lesson);
        }
        let venture = occasion.venture().filter(|_| !screen.recording().is_practice());
        // A win is saved as it happens, whatever is pressed or closed afterward.
        if let Some((slot, venture)) = self.slot.as_mut().zip(venture) {
            screen.collect_once(|victory| {
                journey::change(slot, |save| save.collect(venture, victory, content))
            });
        }
        let Some(choice) = choice else { return Ok(None) };
        let next = venture
            .zip(screen.recording().fight().victory())
            .and_then(|(it, victory)| it.next(&victory, content));
        let (retry, onward) = (occasion.retry(), next.map_or(occasion.home(), Goal::enter));
        let (run, gains) =
            (Run::Fight(Box::new(screen.recording().clone())), screen.gains().cloned());
        Ok(match choice {
            FightChoice::Settings => self.open_settings(),
            FightChoice::Leave => Some(occasion.home()),
            FightChoice::Result if is_a_lesson => Some(onward),
            FightChoice::Result => {
                self.show_result(run, gains.as_ref(), (retry, onward), frame.gfx)?
            }
            FightChoice::Retry if is_a_lesson => Some(retry),
            FightChoice::Retry => {
                self.keep_if_played(&run);
                Some(retry)
            }
        })
    }

    /// It goes on from where it was left, if it was, and with the content as it is now.
    fn journal_for(&self, id: &Id) -> Result<Journal, StartError> {
        let (content, save) = (&self.launch.content, self.save());
        let edited = match &self.screen {
            Screen::Battle(screen, ..)
                if !Arc::ptr_eq(&screen.journal().battle().rules.content, content) =>
            {
                Some(screen.journal().log())
            }
            _ => None,
        };
        let log = save
            .and_then(|it| it.suspended.as_ref())
            .or(edited)
            .filter(|it| it.deployment.battle == *id);
        if let Some(journal) = log.and_then(|log| Journal::resume(content, log).ok()) {
            return Ok(journal);
        }
        let deployment = save.map_or(Deployment::new(content, id, self.seed()), |it| {
            it.deployment(id, content, self.seed())
        })?;
        Ok(Journal::new(Battle::new(
            content,
            Deployment { less_damage: self.assists().less_damage, ..deployment },
        )?))
    }

    pub(super) fn update_battle(
        &mut self,
        frame: &mut Frame<'_>,
    ) -> Result<Option<Goal>, StartError> {
        let (Screen::Battle(screen, occasion, gains), content) =
            (&mut self.screen, &self.launch.content)
        else {
            return Ok(None);
        };
        let choice = screen.update(frame.controls, frame.sounds, frame.seconds);
        let (journal, battle) = (screen.journal(), screen.journal().battle());
        let is_dropped = battle.won().is_some()
            || matches!(choice, Some(BattleChoice::Leave(Leaving::Restart | Leaving::GiveUp)));
        // It is saved whenever it waits for the player, so closing the window suspends it too.
        let is_due = is_dropped || choice.is_some() || battle.awaits_the_player();
        let log = Some(journal.log()).filter(|it| !is_dropped && !it.commands.is_empty());
        if let Some((slot, venture)) = self.slot.as_mut().zip(occasion.venture()).filter(|_| is_due)
        {
            let is_this_one = slot
                .save
                .suspended
                .as_ref()
                .is_some_and(|it| it.deployment == journal.log().deployment);
            if slot.save.suspended.as_ref() != log && (log.is_some() || is_this_one) {
                journey::change(slot, |save| save.suspended = log.cloned());
            }
            if let Some(victory) = gains.is_none().then(|| journal.victory()).flatten() {
                *gains =
                    Some(journey::change(slot, |save| save.collect(venture, &victory, content)));
            }
        }
        Ok(match choice {
            Some(BattleChoice::Result) => {
                let (run, gains, goals) = (
                    Run::Battle(Box::new(journal.clone())),
                    gains.take(),
                    (occasion.retry(), occasion.home()),
                );
                self.show_result(run, gains.as_ref(), goals, frame.gfx)?
            }
            Some(BattleChoice::Leave(Leaving::Settings)) => self.open_settings(),
            Some(BattleChoice::Leave(Leaving::Restart)) => Some(occasion.retry()),
            choice => choice.map(|_| occasion.home()),
        })
    }

    /// A bot's runs are not the player's, and one that is not over has no replay.
    fn keep_if_played(&mut self, run: &Run) -> (Option<Rival>, bool) {
        let is_a_bots = self.launch.bot.is_some() && self.slot.is_none();
        run.replay().filter(|_| !is_a_bots).map_or((None, false), |replay| self.keep(&replay))
    }

    fn show_result(
        &mut self,
        run: Run,
        gains: Option<&Gains>,
        (retry, onward): (Goal, Goal),
        gfx: &mut Gfx,
    ) -> Result<Option<Goal>, StartError> {
        let Some(summary) = run.summary() else { return Ok(Some(onward)) };
        let (rival, is_new_best) = self.keep_if_played(&run);
        let (content, star) = (&summary.content, &summary.star);
        let poster = self.cache.poster(
            gfx,
            content,
            &Costume::of(content.unit_of(star), &star.loadout, content),
        )?;
        let trouble = self.slot.as_ref().and_then(|slot| slot.trouble.clone());
        let screen = ResultScreen::new(summary, &poster, gains, is_new_best, trouble);
        self.screen =
            Screen::Result(Box::new(screen), Box::new(Aftermath { run, rival, retry, onward }));
        self.is_loading = !poster.is_ready();
        Ok(None)
    }
}
