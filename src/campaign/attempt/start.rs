//! Setting up a fight or a battle from the save, or resuming one.

use super::{Attempt, GhostRun, Occasion, Stakes, Start, StartOptions, StartRefusal, Suspension};
use crate::action::{Fight, Setup, Staging};
use crate::base::Tile;
use crate::campaign::suspended::{AttemptId, StoredRules};
use crate::campaign::{Mission, Playthrough};
use crate::combat::{Assists, Mode};
use crate::content::{Content, Hero, Id, Member, Scenario, SetupError};
use crate::replay::{Category, Journal, Log, Recording, Run};
use crate::tactics::{Battle, Deployment};

/// A fresh seed is short enough to read off the result screen and type in again.
const SEEDS: u64 = 1_000_000;

impl Playthrough {
    pub fn start(
        &mut self,
        occasion: Occasion,
        options: &StartOptions,
    ) -> Result<Start, StartRefusal> {
        // Read the replays now, so that the game does not stall on that when the fight ends.
        _ = self.library.refresh(&*self.store);
        self.sync();
        let is_played_by_bot =
            options.has_bot && self.slot().is_none() && occasion.mission().is_some();
        let assists = if is_played_by_bot { Assists::default() } else { options.assists };
        let seed = options.seed.unwrap_or_else(|| self.now() % SEEDS);
        let fought = |fight| Run::Fight(Box::new(Recording::new(fight)));
        let seated = |setup: Setup, content: &Content| {
            let is_a_drill =
                content.fights.get(&setup.fight).is_some_and(|own| own.drill.is_some());
            let alone = Setup { assists, partner: None, ..setup };
            match options.partner.filter(|_| !is_a_drill) {
                Some(assists) => alone.with_partner(assists, false, content),
                None => alone,
            }
        };
        let (mut suspension, mut ghost) = (None, None);
        let run = match &occasion {
            Occasion::Mission(Mission::Battle(id)) => {
                let journal;
                (journal, suspension) =
                    self.battle(id, seed, assists, options.edited_battle.as_ref())?;
                Run::Battle(Box::new(journal))
            }
            &Occasion::Mission(Mission::Skirmish(skirmish)) => {
                let usual = Deployment::of_skirmish(&self.content, skirmish)?;
                let deployment = Deployment { less_damage: assists.less_damage, ..usual };
                Run::Battle(Box::new(Journal::new(Battle::new(&self.content, deployment)?)))
            }
            Occasion::Mission(mission) => {
                let setup = seated(self.setup(mission, seed, options)?, &self.content);
                ghost = options.wants_ghost.then(|| self.ghost_of_record(&setup)).flatten();
                fought(Fight::new(&self.content, setup)?)
            }
            Occasion::TakeOver(run) => Run::clone(run),
            Occasion::Race(raced) => {
                let recording = raced.recording_to_race().ok_or(StartRefusal::NoGhost)?;
                let (rules, is_best) =
                    (recording.fight().rules(), self.library.is_record(&raced.label));
                ghost = Some(GhostRun { recording: recording.clone(), is_best });
                fought(Fight::new(&rules.content, seated(rules.setup.clone(), &rules.content))?)
            }
        };
        let mission = occasion.mission().filter(|_| !run.is_practice());
        let resumed = suspension.as_ref().and_then(|suspension| suspension.known.as_ref());
        let attempt = Attempt {
            id: resumed
                .map_or_else(|| AttemptId::new(seed, self.now()), |known| known.attempt.clone()),
            is_played_by_bot,
            is_first_time: occasion.mission().is_some() && self.is_new_to(&run),
            stakes: self.stakes(&occasion, &run),
            slot: mission.and(self.slot()).map(|slot| slot.number),
            suspension,
            checkpoint: match &run {
                Run::Fight(recording) => recording.fight().rules().setup.resumes_at,
                Run::Battle(_) => None,
            },
            banked_coins: 0,
            ending: None,
            occasion,
        };
        Ok(Start { run, attempt, ghost })
    }

    fn is_new_to(&self, run: &Run) -> bool {
        let save = self.save();
        match run {
            Run::Fight(recording) => {
                let id = &recording.fight().rules().setup.fight;
                save.is_none_or(|save| !save.has_won(id) && !save.is_tutored)
            }
            Run::Battle(journal) => {
                save.is_none_or(|save| !save.has_won(&journal.log().deployment.battle))
            }
        }
    }

    fn stakes(&self, occasion: &Occasion, run: &Run) -> Stakes {
        match occasion.mission() {
            _ if run.is_practice() => Stakes::Practice,
            None => Stakes::Race,
            Some(Mission::Rush(rush)) => Stakes::Rush(rush.clone(), self.content.campaign().len()),
            Some(Mission::Lesson(_)) => Stakes::Lesson,
            Some(Mission::Skirmish(_)) => Stakes::Skirmish,
            Some(_) if self.slot().is_none() => Stakes::NoSave,
            Some(Mission::Trial(_)) => Stakes::Trial,
            Some(_) => Stakes::Rewards,
        }
    }

    fn setup(
        &self,
        mission: &Mission,
        seed: u64,
        options: &StartOptions,
    ) -> Result<Setup, SetupError> {
        let content = &self.content;
        let mut setup = match self.save() {
            Some(save) => save.setup(mission, content, seed),
            None => mission.setup(content, seed),
        }?;
        match content.fights.get(&setup.fight) {
            Some(fight) if options.phase > 0 => {
                let phase = options.phase.min(content.foes[&fight.boss].phases.len() - 1);
                setup.staging = Some(Staging::at_phase(fight, phase, content));
            }
            Some(_) => {}
            None => {
                let unsaved = self.checkpoint.filter(|_| matches!(mission, Mission::Checkpoint(_)));
                setup.resumes_at = options
                    .place
                    .or(setup.resumes_at)
                    .or(unsaved.filter(|_| self.slot().is_none()));
            }
        }
        Ok(setup)
    }

    fn ghost_of_record(&self, setup: &Setup) -> Option<GhostRun> {
        let category = Category {
            fight: setup.fight.cast(),
            mode: Mode::Fight,
            difficulty: setup.difficulty,
            is_assisted: setup.is_assisted(),
            is_coop: setup.partner.is_some(),
        };
        let record = self
            .library
            .record_for(&category, None)
            .filter(|_| setup.staging.is_none() && setup.resumes_at.is_none())?;
        match record.read(&*self.store).ok()?.open(&self.content).ok()? {
            Run::Fight(recording) => Some(GhostRun { recording: *recording, is_best: true }),
            Run::Battle(_) => None,
        }
    }

    /// It goes on from where it was left, if it was.
    fn battle(
        &self,
        id: &Id<Scenario>,
        seed: u64,
        assists: Assists,
        edited: Option<&Log>,
    ) -> Result<(Journal, Option<Suspension>), StartRefusal> {
        let (content, save) = (&self.content, self.save());
        let known = save.and_then(|save| save.suspended.get(id)).cloned();
        let journal = match (edited.and_then(|log| Journal::resume(content, log).ok()), &known) {
            (Some(journal), _) => journal,
            (None, Some(suspended)) => suspended
                .resume(content)
                .map_err(|why| StartRefusal::CannotResume { battle: id.clone(), why })?,
            (None, None) => {
                let deployment = match save {
                    Some(save) => save.deployment(id, content, seed),
                    None => Deployment::new(content, id, seed),
                }?;
                let less_damage = assists.less_damage;
                Journal::new(Battle::new(content, Deployment { less_damage, ..deployment })?)
            }
        };
        let suspension = save.map(|_| Suspension {
            rules: StoredRules::of(&journal),
            known,
            is_outdated: false,
        });
        Ok((journal, suspension))
    }

    /// Those from whom the player may pick the party of a battle that has not begun.
    pub fn candidates(&self, attempt: &Attempt, deployment: &Deployment) -> Vec<Member> {
        let save = self.save().filter(|_| attempt.can_suspend());
        let others =
            save.map_or(Vec::new(), |save| save.candidates(&deployment.battle, &self.content));
        let is_new = |other: &Member| deployment.party.iter().all(|own| own.hero != other.hero);
        deployment.party.iter().cloned().chain(others.into_iter().filter(is_new)).collect()
    }

    /// Call it once the party has been picked and placed, and before the first command.
    pub fn deploy(&mut self, attempt: &mut Attempt, journal: &Journal) {
        let Deployment { battle, party, places, .. } = &journal.log().deployment;
        let heroes = party.iter().map(|member| member.hero.clone());
        self.lineup = Some((battle.clone(), heroes.zip(places.iter().copied()).collect()));
        if let Some(suspension) = &mut attempt.suspension {
            suspension.rules = StoredRules::of(journal);
        }
    }

    /// Who stood where, if this battle was the last to be begun.
    pub fn last_lineup(&self, battle: &Id<Scenario>) -> &[(Id<Hero>, Tile)] {
        self.lineup.as_ref().filter(|(id, _)| id == battle).map_or(&[], |(_, lineup)| lineup)
    }

    /// Gives up a battle that [`StartRefusal::CannotResume`].
    pub fn discard_suspended(&mut self, battle: &Id<Scenario>) {
        let known = self.save().and_then(|save| save.suspended.get(battle)).cloned();
        let battle = battle.clone();
        self.change(move |save, _| save.replace_suspended(&battle, known.as_ref(), None));
    }
}
