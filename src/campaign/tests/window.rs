//! A playthrough as one window has it, on a store that others share, played by bots.

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::sync::Arc;

use crate::base::Memory;
use crate::bots::{Bot, BotName};
use crate::campaign::*;
use crate::content::{Content, SourceFile, builtin_files};
use crate::replay::{Journal, Run};

const RELEASED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/released/dcd8f34");

pub fn released(path: &str) -> Vec<u8> {
    std::fs::read(format!("{RELEASED}/{path}")).unwrap()
}

/// Slot 1 is a finished campaign, and slot 2 the same with Yard Drill suspended.
pub fn released_save(slot: usize) -> Save {
    save_file::from_bytes(&released(&format!("home/slot-{slot}.json"))).ok().unwrap()
}

/// The game's own content as a later release might have it: with one file changed.
pub fn rebalanced(path: &str, from: &str, to: &str) -> Arc<Content> {
    let mut files = builtin_files();
    let file = files.iter_mut().find(|file| file.path == path).unwrap();
    assert!(file.text.contains(from), "{path} has no `{from}`");
    *file = SourceFile { text: file.text.replacen(from, to, 1).into(), ..file.clone() };
    Arc::new(Content::load(vec![files]).unwrap())
}

/// A store, and a clock that moves on by a second whenever it is read.
#[derive(Clone, Default)]
pub struct Machine {
    pub store: Rc<RefCell<Memory>>,
    pub clock: Rc<Cell<u64>>,
}

impl Machine {
    /// With these files of the released data folder.
    pub fn with_released(names: &[&str]) -> Self {
        let machine = Self::default();
        names.iter().for_each(|name| machine.put(name, &released(&format!("home/{name}"))));
        machine
    }

    pub fn put(&self, name: &str, bytes: &[u8]) {
        self.store.borrow_mut().files.insert(name.to_owned(), bytes.to_vec());
    }

    pub fn set_full(&self, is_full: bool) {
        self.store.borrow_mut().writes_left = is_full.then_some(0);
    }

    pub fn open(&self, content: &Arc<Content>) -> Playthrough {
        let clock = Rc::clone(&self.clock);
        let now = move || clock.replace(clock.get() + 1_000);
        Playthrough::open(Box::new(Rc::clone(&self.store)), Box::new(now), content)
    }

    /// A window on the shipped content, playing this slot.
    pub fn window(&self, slot: usize) -> Playthrough {
        let mut playthrough = self.open(&Content::shipped());
        playthrough.play_slot(slot);
        playthrough
    }

    /// What a window that opened now would find.
    pub fn stored(&self, slot: usize) -> Save {
        self.window(slot).save().unwrap().clone()
    }
}

pub fn seeded(seed: u64) -> StartOptions {
    StartOptions { seed: Some(seed), ..StartOptions::default() }
}

impl Playthrough {
    /// Stops on the tick that ends it, before any animation or result.
    pub fn fight(&mut self, occasion: Occasion, bot: BotName, seed: u64) -> Attempt {
        let Start { run, mut attempt, .. } = self.start(occasion, &seeded(seed)).unwrap();
        let Run::Fight(mut recording) = run else { panic!("it is a battle") };
        let mut bot = Bot::new(bot, recording.fight());
        while !recording.fight().is_over() {
            recording.step(bot.play(recording.fight().scene()));
            self.follow_fight(&mut attempt, &recording);
        }
        attempt
    }

    pub fn win(&mut self, mission: Mission, seed: u64) -> AttemptResult {
        let attempt = self.fight(Occasion::Mission(mission), BotName::Expert, seed);
        attempt.ending().filter(|ending| ending.viewing.label.outcome.won).unwrap().clone()
    }

    pub fn enter_battle(&mut self, id: &str, seed: u64) -> OpenBattle {
        self.enter(Mission::Battle(id.into()), seed)
    }

    pub fn enter(&mut self, battle: Mission, seed: u64) -> OpenBattle {
        let occasion = Occasion::Mission(battle);
        let Start { run, attempt, .. } = self.start(occasion, &seeded(seed)).unwrap();
        let Run::Battle(journal) = run else { panic!("it is a fight") };
        OpenBattle { journal: *journal, attempt }
    }
}

pub struct OpenBattle {
    pub journal: Journal,
    pub attempt: Attempt,
}

impl OpenBattle {
    /// The scripts give at most this many commands.
    pub fn play(&mut self, playthrough: &mut Playthrough, commands: usize) -> &mut Self {
        for _ in 0..commands {
            let Some(command) = self.journal.battle().advice() else { break };
            self.journal.apply(&command).unwrap();
            playthrough.follow_battle(&mut self.attempt, &self.journal);
        }
        self
    }

    pub fn suspend(&mut self, playthrough: &mut Playthrough) -> &mut Self {
        playthrough.suspend(&mut self.attempt, &self.journal);
        self
    }

    pub fn win(&mut self, playthrough: &mut Playthrough) -> AttemptResult {
        self.play(playthrough, usize::MAX);
        assert_eq!(self.journal.battle().won(), Some(true));
        self.attempt.ending().unwrap().clone()
    }

    pub fn checksum(&self) -> u64 {
        self.journal.battle().checksum()
    }
}
