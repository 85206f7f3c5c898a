//! Starting a fight or a battle, saving what comes of it, and going on to its result.

use super::{Game, Goal, Screen};
use crate::action::Fight;
use crate::app::gfx::Gfx;
use crate::app::hud::Lesson;
use crate::app::input::Controls;
use crate::app::puppet::Costume;
use crate::app::screens::*;
use crate::app::sound::Sounds;
use crate::app::{Launch, StartError, journey};
use crate::campaign::{Gains, Save, Venture};
use crate::content::Id;
use crate::replay::{Journal, Summary};
use crate::tactics::{Battle, Deployment};

/// A fresh seed is short enough to read off the result screen and type in again.
const SEEDS: f64 = 1e6;

impl Game {
    fn seed(&self) -> u64 {
        self.launch
            .seed
            .unwrap_or_else(|| (macroquad::miniquad::date::now() * 1000.0 % SEEDS) as u64)
    }

    pub(super) fn new_fight(
        &mut self,
        venture: &Venture,
        has_entrance: bool,
        gfx: &mut Gfx,
    ) -> Result<FightScreen, StartError> {
        let Launch { content, bot, .. } = &self.launch;
        let (blank, kept) = (Save::default(), self.slot.as_ref().map(|slot| &slot.save));
        let save = kept.unwrap_or(&blank);
        let fight = Fight::new(content, save.setup(venture, content, self.seed())?)?;
        let encounter = &fight.rules().encounter;
        let teaches = encounter.teaches_flash_guard
            && bot.is_none()
            && !save.has_won(&encounter.id)
            && !save.is_tutored;
        let attempt = Attempt {
            art: self.cache.stage(gfx, &fight)?,
            bot: bot.filter(|_| kept.is_none()),
            lesson: encounter.drill.map(Lesson::of_drill).or(teaches.then_some(self.lesson)),
            beaten: kept.map(|save| save.beaten.clone()),
            has_entrance,
        };
        Ok(FightScreen::new(fight, attempt))
    }

    pub(super) fn update_fight(
        &mut self,
        gfx: &mut Gfx,
        controls: &mut Controls,
        sounds: &mut Sounds,
        seconds: f32,
    ) -> Result<Option<Goal>, StartError> {
        let (Screen::Fight(screen, venture), content) = (&mut self.screen, &self.launch.content)
        else {
            return Ok(None);
        };
        let choice = screen.update(controls, sounds, seconds);
        if screen.recording().fight().rules().encounter.drill.is_none() {
            self.lesson = screen.lesson().unwrap_or(self.lesson);
        }
        // A win is saved as it happens, whatever is pressed or closed afterward.
        if let Some(slot) = &mut self.slot {
            screen.collect_once(|victory| {
                journey::change(slot, |save| save.collect(venture, victory, content))
            });
        }
        let Some(choice) = choice else { return Ok(None) };
        let (fight, home) = (screen.recording().fight(), Goal::Map(Some(venture.again())));
        let onward = fight
            .victory()
            .and_then(|victory| venture.next(&victory, content))
            .map_or(home.clone(), Goal::enter);
        Ok(match choice {
            FightChoice::Retry => Some(Goal::retry(venture)),
            FightChoice::Leave => Some(home),
            FightChoice::Result if matches!(venture, Venture::Lesson(_)) => Some(onward),
            FightChoice::Result => {
                let Some(summary) = Summary::of_fight(screen.recording()) else {
                    return Ok(Some(onward));
                };
                let (gains, retry) = (screen.gains().cloned(), Goal::retry(venture));
                self.show_result(summary, gains.as_ref(), (retry, onward), gfx)?;
                None
            }
        })
    }

    /// It goes on from where it was left, if it was.
    pub(super) fn new_battle(
        &mut self,
        id: &Id,
        gfx: &mut Gfx,
    ) -> Result<BattleScreen, StartError> {
        let (content, save) = (&self.launch.content, self.slot.as_ref().map(|slot| &slot.save));
        let log =
            save.and_then(|it| it.suspended.as_ref()).filter(|it| it.deployment.battle == *id);
        let deployment = save.map_or(Deployment::new(content, id, self.seed()), |it| {
            it.deployment(id, content, self.seed())
        })?;
        let journal = match log.and_then(|log| Journal::resume(content, log).ok()) {
            Some(journal) => journal,
            None => Journal::new(Battle::new(content, deployment)?),
        };
        let briefing = Briefing {
            is_auto: self.launch.bot.is_some(),
            has_tips: log.is_none() && save.is_none_or(|it| !it.has_won(id)),
            can_suspend: save.is_some(),
        };
        Ok(BattleScreen::load(gfx, journal, briefing)?)
    }

    pub(super) fn update_battle(
        &mut self,
        gfx: &mut Gfx,
        controls: &Controls,
        sounds: &mut Sounds,
        seconds: f32,
    ) -> Result<Option<Goal>, StartError> {
        let (Screen::Battle(screen, gains), content) = (&mut self.screen, &self.launch.content)
        else {
            return Ok(None);
        };
        let choice = screen.update(controls, sounds, seconds);
        let (journal, battle) = (screen.journal(), screen.journal().battle());
        let venture = Venture::Battle(battle.rules.scenario.id.clone());
        let is_dropped = battle.won().is_some()
            || matches!(choice, Some(BattleChoice::Leave(Leaving::Restart | Leaving::GiveUp)));
        // It is saved whenever it waits for the player, so closing the window suspends it too.
        let is_due = is_dropped || choice.is_some() || battle.awaits_the_player();
        let log = Some(journal.log()).filter(|it| !is_dropped && !it.commands.is_empty());
        if let Some(slot) = self.slot.as_mut().filter(|_| is_due) {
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
                    Some(journey::change(slot, |save| save.collect(&venture, &victory, content)));
            }
        }
        let home = Goal::Map(Some(venture.clone()));
        Ok(match (choice, choice.and_then(|_| Summary::of_battle(journal))) {
            (Some(BattleChoice::Result), Some(summary)) => {
                let gains = gains.take();
                self.show_result(summary, gains.as_ref(), (Goal::retry(&venture), home), gfx)?;
                None
            }
            (Some(BattleChoice::Leave(Leaving::Restart)), _) => Some(Goal::retry(&venture)),
            (choice, _) => choice.map(|_| home),
        })
    }

    fn show_result(
        &mut self,
        summary: Summary,
        gains: Option<&Gains>,
        (retry, onward): (Goal, Goal),
        gfx: &mut Gfx,
    ) -> Result<(), StartError> {
        let content = &self.launch.content;
        let poster = self.cache.poster(
            gfx,
            content,
            &Costume::of(content.unit_of(&summary.star), &summary.star.loadout, content),
        )?;
        let trouble = self.slot.as_ref().and_then(|slot| slot.trouble.clone());
        self.screen = Screen::Result(
            Box::new(ResultScreen::new(summary, &poster, gains, trouble)),
            retry,
            onward,
        );
        self.is_loading = !poster.is_ready();
        Ok(())
    }
}
