//! The workloads of `benches/rules.rs`, which reach past the public API. Nothing here is promised.
//!
//! Each is set up outside the timing, and panics if it is not the workload that it claims to be.

use std::sync::Arc;

use crate::action::{Fight, Input, Routine, ScriptedAttack, Setup, Staging};
use crate::base::{TICKS_PER_SECOND, Ticks};
use crate::bots::{Bot, BotName, General, play_out, play_watched};
use crate::content::Content;
use crate::replay::Recording;
use crate::tactics::{Battle, Commander, Deployment};

const SEED: u64 = 1;

/// A fight that `expert` has played to its end.
pub struct Played(Recording);

impl Played {
    pub fn first_boss(content: &Arc<Content>) -> Self {
        Self::of(content, Setup::new(content, &content.campaign()[0].id, SEED).unwrap())
    }

    /// The last phase of the last boss, in which nobody falls.
    pub fn for_minutes(content: &Arc<Content>, minutes: u32) -> Self {
        let fight = *content.campaign().last().unwrap();
        let ticks = minutes * 60 * TICKS_PER_SECOND;
        let staging = Staging {
            is_endless: true,
            lasts: Some(ticks),
            ..Staging::at_phase(fight, content.foes[&fight.boss].phases.len() - 1, content)
        };
        let setup = Setup::new(content, &fight.id, SEED).unwrap();
        let played = Self::of(content, Setup { staging: Some(staging), ..setup });
        assert_eq!(played.ticks(), ticks);
        played
    }

    /// By two of it.
    pub fn last_boss_as_two(content: &Arc<Content>) -> Self {
        let setup = Setup::new(content, &content.campaign().last().unwrap().id, SEED).unwrap();
        let fight =
            Fight::new(content, setup.with_partner(Default::default(), false, content)).unwrap();
        let bot = |player| Bot::guided(BotName::Expert, (player, &fight), &Default::default());
        Self(play_watched((bot(0), Some(bot(1))), fight, |_| {}))
    }

    /// Goes back to a copy of `fight`, and plays `ticks` steps of it again, keeping a copy of each.
    pub fn roll_back(&self, fight: &Fight, ticks: Ticks) -> Vec<Fight> {
        let mut fight = fight.clone();
        let step = |_| {
            self.0.play_on(&mut fight);
            fight.clone()
        };
        (0..ticks).map(step).collect()
    }

    fn of(content: &Arc<Content>, setup: Setup) -> Self {
        Self(play_out(BotName::Expert, Fight::new(content, setup).unwrap()))
    }

    pub fn ticks(&self) -> Ticks {
        self.0.fight().ticks()
    }

    /// Steps the rules through its inputs, from the start.
    pub fn play_again(&self) -> Fight {
        let mut fight = self.0.seek(0);
        (0..self.ticks()).for_each(|_| self.0.play_on(&mut fight));
        fight
    }

    pub fn seek(&self, tick: Ticks) -> Fight {
        self.0.seek(tick)
    }

    pub fn to_file(&self) -> Vec<u8> {
        self.0.replay().unwrap().to_bytes()
    }
}

/// A fight in which the foe `boss` repeats `skill` at a hero who stands still, `seconds` into it.
pub fn repeating(content: &Arc<Content>, boss: &str, skill: &str, seconds: u32) -> Fight {
    let acts = vec![ScriptedAttack::by(0, &skill.into())];
    let staging = Staging {
        routine: Routine::Script { acts, rest: 0, repeats: true },
        is_endless: true,
        ..Staging::at_phase(content.fights.find(boss).unwrap(), 0, content)
    };
    let setup = Setup { staging: Some(staging), ..Setup::new(content, boss, SEED).unwrap() };
    let mut fight = Fight::new(content, setup).unwrap();
    (0..seconds * TICKS_PER_SECOND).for_each(|_| fight.step(Input::NONE));
    fight
}

/// Builds the scene that a frame is drawn from, and counts its hazards.
pub fn hazards_in_view(fight: &Fight) -> usize {
    fight.scene().hazards.len()
}

/// A battle as it stands when someone's turn begins.
#[derive(Clone)]
pub struct BattleTurn(Battle);

impl BattleTurn {
    /// Every turn of the battle of this id, with the scripts on both sides.
    pub fn all_of(content: &Arc<Content>, battle: &str) -> Vec<Self> {
        let battle = Battle::new(content, Deployment::new(content, battle, SEED).unwrap());
        let journal = General::Auto.play_out(battle.unwrap());
        journal.history().filter(|battle| is_fresh(battle)).cloned().map(Self).collect()
    }

    pub fn is_the_partys(&self) -> bool {
        self.0.awaits_the_player()
    }

    /// Decides and carries out each of its commands. A unit of the party `plans`, or follows its script.
    pub fn play(&mut self, plans: bool) {
        let mut commander = Commander::new(plans);
        while let Some(command) = commander.command(&self.0) {
            self.0.apply(&command).unwrap();
            if is_fresh(&self.0) {
                break;
            }
        }
    }
}

fn is_fresh(battle: &Battle) -> bool {
    battle.turn().is_some_and(|turn| !turn.has_moved && !turn.has_acted)
}
