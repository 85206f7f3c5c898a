//! What every pass shares: the fight's fixed rules, its running state, and this step's events.

use std::collections::{BTreeSet, VecDeque};
use std::sync::Arc;

use super::body::KinematicBody;
use super::buttons::Buttons;
use super::coop::Teamwork;
use super::foe::Company;
use super::habits::RecentActions;
use super::hero::{Bench, HeroState};
use super::objective::FightObjective;
use super::stage::{self, StageProgress};
use super::terrain::ArenaTerrain;
use super::{FightEvent, Happening, Routine, ScriptedAttack, Setup, Side};
use crate::base::{Checksum, Deck, Dice, DiceStream, Facing, Point, Ticks};
use crate::combat::{CombatantId, Draws, Tally};
use crate::content::{
    Arena, Bond, Challenge, Content, Defence, Document, Habit, Id, Offset, SetupError, Tuning, Unit,
};

/// Each card of the tier deck stands for 2% of the range, and each of the Shield deck for 5%.
const TIER_CARDS: u32 = 50;
const SHIELD_CARDS: u32 = 20;

/// Names a fighter or a hazard for the whole fight. They count up in order of arrival.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Serial(pub(super) u32);

impl Serial {
    /// No fighter's. A stage's foes serve it, and it deals the blows of a stage's terrain.
    pub(super) const STAGE: Self = Self(0);
}

impl From<Serial> for CombatantId {
    fn from(serial: Serial) -> Self {
        Self(serial.0)
    }
}

/// What does not change during a fight.
#[derive(Debug)]
pub struct FightRules {
    pub content: Arc<Content>,
    pub setup: Setup,
    pub challenge: Challenge,
    /// In the first phase.
    pub arena: Arc<Arena>,
    pub tuning: Arc<Tuning>,
}

impl FightRules {
    /// All that they can read in the content.
    pub fn reached(&self) -> Document {
        let members = Vec::from_iter(self.setup.members().cloned());
        self.content.reached_in(&self.challenge, &members, self.setup.mercenary.as_ref())
    }

    /// What a lesson of the tutorial asks for.
    pub fn drill(&self) -> Option<(Defence, u32)> {
        self.challenge.encounter()?.drill
    }

    /// Where the heroes' feet are at first.
    pub(super) fn start(&self) -> Offset {
        self.setup.resumes_at.unwrap_or(self.arena.hero_place())
    }

    pub(super) fn routine(&self) -> &Routine {
        self.setup.staging.as_ref().map_or(&Routine::Own, |staging| &staging.routine)
    }

    pub(super) fn is_endless(&self) -> bool {
        self.setup.staging.as_ref().is_some_and(|staging| staging.is_endless)
    }

    pub(super) fn is_harsh(&self) -> bool {
        self.setup.staging.as_ref().is_some_and(|staging| staging.is_harsh)
    }

    pub(super) fn new(content: &Arc<Content>, setup: Setup) -> Result<Arc<Self>, SetupError> {
        setup.check(content)?;
        let challenge = content.challenge(&setup.fight)?;
        Ok(Arc::new(Self {
            arena: Arc::clone(&content.arenas[challenge.arena()]),
            tuning: Arc::clone(content.tuning()),
            content: Arc::clone(content),
            challenge,
            setup,
        }))
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Ending {
    pub won: bool,
    pub checksum: u64,
}

/// Each side has its own decks, so that one's hits never use up the other's good cards.
#[derive(Clone, Debug)]
pub(super) struct FightDice {
    pub foe_choice: Dice,
    /// For statuses, buffs, Guts, knockback and paralysis.
    pub effects: Dice,
    luck: Dice,
    /// By side.
    tiers: [Deck; 2],
    shields: [Deck; 2],
}

impl FightDice {
    fn new(seed: u64) -> Self {
        let deck = |cards| move |stream| Deck::new(Dice::new(seed, stream), cards);
        Self {
            foe_choice: Dice::new(seed, DiceStream::FoeChoice),
            effects: Dice::new(seed, DiceStream::Effects),
            luck: Dice::new(seed, DiceStream::Luck),
            tiers: [DiceStream::Tiers, DiceStream::FoeTiers].map(deck(TIER_CARDS)),
            shields: [DiceStream::Shield, DiceStream::FoeShield].map(deck(SHIELD_CARDS)),
        }
    }

    pub fn for_a_hit(&mut self, attacker: Side, defender: Side) -> Draws {
        Draws {
            spread: self.luck.roll(),
            luck: self.luck.roll(),
            tier: self.tiers[attacker as usize].draw(),
            shield: self.shields[defender as usize].draw(),
        }
    }

    pub fn add_to(&self, checksum: &mut Checksum) {
        for dice in [&self.foe_choice, &self.effects, &self.luck] {
            checksum.bits(dice.fingerprint());
        }
        for deck in self.tiers.iter().chain(&self.shields) {
            checksum.bits(deck.fingerprint());
        }
    }
}

/// Someone with a controller. Her active hero is an entity, which knows this player's index.
#[derive(Clone, Debug, Default)]
pub(super) struct Player {
    pub buttons: Buttons,
    pub teamwork: Teamwork,
    pub recent: RecentActions,
    /// Its `ticks` stay 0: the clock is the fight's.
    pub tally: Tally,
}

/// All of a fight's state that belongs to no entity.
#[derive(Clone, Debug)]
pub(super) struct Progress {
    /// All who may play.
    pub players: Vec<Player>,
    /// How many of them are playing, and how many of those had a hero on her feet as the tick began.
    pub playing: usize,
    pub standing: usize,
    /// The player whom a stage follows.
    pub leader: usize,
    /// The point between two heroes that the view holds.
    pub middle: Option<Point>,
    /// The players share it.
    pub bench: Bench,
    pub objective: FightObjective,
    /// The steps taken before the end, hit-stop included.
    pub ticks: Ticks,
    pub terrain: ArenaTerrain,
    pub stage: Option<StageProgress>,
    /// The units that have been beaten.
    pub felled: BTreeSet<Id<Unit>>,
    /// The bonds whose Special has been used.
    pub bonds_called: BTreeSet<Id<Bond>>,
    /// While this runs nothing moves and no timer ages.
    pub hit_stop: Ticks,
    pub since_clock: Ticks,
    /// What the bosses began with, together. SP is earned as a share of it.
    pub boss_hp: i32,
    pub rolls: FightDice,
    /// The players share them.
    pub elixirs: u32,
    /// What is left of a staged script.
    pub acts: VecDeque<ScriptedAttack>,
    pub ending: Option<Ending>,
    serials: u32,
}

impl Progress {
    /// Of all the players together.
    pub fn tally(&self) -> Tally {
        let is_resumed = self.stage.as_ref().is_some_and(|stage| stage.is_resumed);
        let start = Tally { ticks: self.ticks, is_resumed, ..Tally::default() };
        self.players.iter().fold(start, |sum, player| sum.together_with(player.tally))
    }
}

pub(super) struct Context {
    pub rules: Arc<FightRules>,
    pub progress: Progress,
    pub events: Vec<FightEvent>,
    /// Worked out anew on each tick. It is kept only for its memory.
    pub company: Company,
}

impl Context {
    pub fn new(rules: Arc<FightRules>) -> Self {
        let phase = rules.setup.staging.as_ref().map_or(0, |staging| staging.marks[0].phase);
        let carried = rules.setup.carried.as_ref();
        let progress = Progress {
            players: vec![Player::default(); 1 + rules.setup.partner.iter().len()],
            playing: 1,
            standing: 1,
            leader: 0,
            middle: None,
            bench: Bench::default(),
            objective: FightObjective::of(&rules),
            ticks: 0,
            terrain: match &rules.challenge {
                Challenge::Boss(fight) => ArenaTerrain::in_phase(fight, phase, &rules.content),
                Challenge::Stage(_) => {
                    ArenaTerrain::of_stage(&rules.arena, rules.start().point(), stage::IN_PLAY)
                }
            },
            stage: rules.challenge.stage().map(|_| StageProgress::new(&rules)),
            felled: BTreeSet::new(),
            bonds_called: BTreeSet::new(),
            hit_stop: 0,
            since_clock: 0,
            boss_hp: 1,
            rolls: FightDice::new(rules.setup.seed),
            elixirs: carried.map_or(rules.challenge.elixirs(), |carried| carried.elixirs),
            acts: VecDeque::new(),
            ending: None,
            serials: 0,
        };
        Self::resume(rules, progress)
    }

    pub fn resume(rules: Arc<FightRules>, progress: Progress) -> Self {
        Self { rules, progress, events: Vec::new(), company: Company::default() }
    }

    pub fn next_serial(&mut self) -> Serial {
        self.progress.serials += 1;
        Serial(self.progress.serials)
    }

    pub fn announce(&mut self, what: Happening, at: Point, facing: Facing) {
        self.announce_of(None, what, at, facing);
    }

    /// For what a `hero` has done, or has had done to her.
    pub fn announce_of(
        &mut self,
        hero: Option<&HeroState>,
        what: Happening,
        at: Point,
        facing: Facing,
    ) {
        self.events.push(FightEvent { what, at, facing, player: hero.map(|hero| hero.player) });
    }

    /// Announces an event at the centre of `body`.
    pub fn announce_on(&mut self, what: Happening, body: &KinematicBody) {
        self.announce(what, body.area().centre(), body.facing);
    }

    pub fn player(&mut self, hero: &HeroState) -> &mut Player {
        &mut self.progress.players[hero.player]
    }

    pub fn note_habit(&mut self, hero: &HeroState, habit: Habit) {
        let now = self.progress.ticks;
        self.player(hero).recent.note(habit, now);
    }

    pub fn buttons(&self, hero: &HeroState) -> &Buttons {
        &self.progress.players[hero.player].buttons
    }

    /// Stops on one tick do not add up: the longest wins.
    pub fn stop_for(&mut self, ticks: Ticks) {
        self.progress.hit_stop = self.progress.hit_stop.max(ticks);
    }
}
