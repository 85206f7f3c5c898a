//! Following a fight or a battle as it is played: suspending it, and settling it when it ends.
//!
//! Invariant: a run is settled once, on the tick that ends it. Its replay and its rewards are stored
//! then, whatever is pressed or closed afterward.

use super::{Attempt, AttemptResult, Occasion, Stakes};
use crate::action::{Fight, Happening};
use crate::campaign::suspended::SuspendedBattle;
use crate::campaign::{Gains, Mission, Playthrough, Record};
use crate::combat::Victory;
use crate::content::{Difficulty, Id, Offset, Scenario};
use crate::replay::{Author, Journal, Log, Recording, Run};

impl Playthrough {
    /// Call it after every step of a fight.
    pub fn follow_fight(&mut self, attempt: &mut Attempt, recording: &Recording) {
        self.follow_stage(attempt, recording.fight());
        if attempt.ending.is_none() && recording.fight().is_over() {
            let (fight, run) = (recording.fight(), Run::Fight(Box::new(recording.clone())));
            self.settle(attempt, run, fight.victory(), fight.rules().setup.difficulty);
        }
    }

    /// A secret is saved at once, and a checkpoint with the coins gathered on the way to it.
    fn follow_stage(&mut self, attempt: &mut Attempt, fight: &Fight) {
        let Some(stage) = attempt.occasion.mission().and_then(Mission::stage).cloned() else {
            return;
        };
        for event in fight.events() {
            match &event.what {
                &Happening::CheckpointReached(piece) => {
                    let (stage, at) =
                        (stage.clone(), Offset::of(fight.terrain().state(piece).area.feet()));
                    (attempt.checkpoint, self.checkpoint) = (Some(at), Some(at));
                    let gathered = fight.scene().tally.coins;
                    let coins = gathered - std::mem::replace(&mut attempt.banked_coins, gathered);
                    self.change_slot(attempt.slot, move |save, _| {
                        save.coins = save.coins.saturating_add(coins);
                        save.travels.checkpoints.insert(stage.clone(), at)
                    });
                }
                Happening::SecretFound(id) => {
                    let id = id.clone();
                    self.change_slot(attempt.slot, move |save, content| save.find(&id, content));
                }
                _ => {}
            }
        }
    }

    /// Call it after every command of a battle, and after going back. The battle is suspended
    /// whenever it waits for the player, so closing the window suspends it too.
    pub fn follow_battle(&mut self, attempt: &mut Attempt, journal: &Journal) {
        match journal.battle().won() {
            None => {
                // A defeat can be rewound.
                attempt.ending = None;
                if journal.battle().awaits_the_player() {
                    self.suspend(attempt, journal);
                }
            }
            Some(_) if attempt.ending.is_some() => {}
            Some(won) => {
                let (run, difficulty) =
                    (Box::new(journal.clone()), journal.log().deployment.difficulty);
                self.settle(attempt, Run::Battle(run), journal.victory(), difficulty);
                if !won {
                    self.give_up(attempt, journal);
                }
            }
        }
    }

    /// Saves a battle that is not over, as it stands.
    pub fn suspend(&mut self, attempt: &mut Attempt, journal: &Journal) {
        if journal.battle().won().is_none() {
            let log = Some(journal.log()).filter(|log| !log.commands.is_empty());
            self.store_battle(attempt, &journal.log().deployment.battle, log);
        }
    }

    pub fn give_up(&mut self, attempt: &mut Attempt, journal: &Journal) {
        self.store_battle(attempt, &journal.log().deployment.battle, None);
    }

    fn store_battle(&mut self, attempt: &mut Attempt, battle: &Id<Scenario>, log: Option<&Log>) {
        let Some(suspension) = attempt.suspension.as_mut() else { return };
        if suspension.is_outdated || suspension.known.as_ref().map(|known| &known.log) == log {
            return;
        }
        let new = log.map(|log| SuspendedBattle {
            attempt: attempt.id.clone(),
            log: log.clone(),
            rules: suspension.rules.clone(),
        });
        let (battle, known) =
            (battle.clone(), std::mem::replace(&mut suspension.known, new.clone()));
        let is_stored = self.change_slot(attempt.slot, move |save, _| {
            save.replace_suspended(&battle, known.as_ref(), new.as_ref())
        });
        suspension.is_outdated = is_stored == Some(false);
    }

    fn settle(
        &mut self,
        attempt: &mut Attempt,
        run: Run,
        victory: Option<Victory>,
        difficulty: Difficulty,
    ) {
        let Some(mut replay) = run.replay() else { return };
        let mission = attempt.occasion.mission().filter(|_| !run.is_practice());
        let won = mission.zip(victory.as_ref());
        let next =
            won.and_then(|(mission, victory)| mission.next(victory, difficulty, &self.content));
        let mut stakes = attempt.stakes.clone();
        if let (Stakes::Rush(rush, _), Some(victory)) = (&mut stakes, &victory) {
            *rush = rush.after(victory, difficulty, &self.content);
        }

        let is_of_the_slot =
            |(mission, _): &(&Mission, _)| !matches!(mission, Mission::Skirmish(_));
        let paid = won.filter(is_of_the_slot).and_then(|(mission, victory)| {
            let (mission, mut victory) = (mission.clone(), victory.clone());
            let (id, banked) = (attempt.id.clone(), attempt.banked_coins);
            victory.outcome.coins -= banked;
            self.change_slot(attempt.slot, move |save, content| {
                if save.claim_win(&id) {
                    let gains = save.collect(&mission, &victory, difficulty, content);
                    return Ok(Gains { coins: gains.coins + banked, ..gains });
                }
                let record = Record::of(&victory);
                Err(record.is_some_and(|record| save.enter_record(&mission, difficulty, record)))
            })
        });

        let is_own = !attempt.is_played_by_bot;
        if is_own {
            let is_borrowed =
                matches!(&attempt.occasion, Occasion::Race(raced) if raced.is_borrowed());
            let (id, played_at) = (self.library.player().clone(), self.now() / 1_000);
            replay.sign(Author::Player { id, played_at, is_borrowed });
        }
        if is_own && !run.is_a_drill() {
            replay = self.keep(replay);
        }
        let viewing = self.viewing(run, &replay, replay.to_bytes(), is_own);
        let beats_a_record = viewing.rival.as_ref().is_some_and(|rival| !rival.is_record);
        let gains = match paid {
            Some(Ok(gains)) => gains,
            Some(Err(is_new_best)) => {
                stakes = Stakes::AlreadyPaid;
                Gains { is_new_best, ..Gains::default() }
            }
            None => Gains { is_new_best: beats_a_record, ..Gains::default() },
        };
        attempt.ending = Some(AttemptResult { viewing, stakes, gains, next });
    }
}
