//! Two windows on one store, driven at random, against a ledger of what their results showed.

use proptest::collection::vec;

use super::window::{Machine, OpenBattle, released_save};
use super::*;
use crate::base::for_all;
use crate::replay::Label;

const STEPS: usize = 70;

/// By each win's seed: the coins and the EP that its result showed.
type Ledger = BTreeMap<u64, (u32, u32)>;

struct Window {
    playthrough: Playthrough,
    battle: Option<OpenBattle>,
    /// Wins that it has shown, and could not yet write.
    unsaved: Ledger,
}

struct World {
    machine: Machine,
    windows: [Window; 2],
    /// The wins that the stored save must hold.
    stored: Ledger,
    exported: Option<(Vec<u8>, Ledger)>,
    wins: Vec<Label>,
    next_seed: u64,
    /// How often each rarer thing has happened.
    seen: BTreeMap<&'static str, u32>,
}

/// The coins that a save holds or has spent, and all the EP that Nadira has had.
fn worth(save: &Save) -> (u32, u32) {
    let content = Content::shipped();
    let spent: u32 = save.talismans.iter().map(|id| content.talismans[id].price).sum();
    let Growth { level, ep } = save.heroes["nadira"];
    // Each level takes 50 EP for each level reached.
    (save.coins + spent, ep + 50 * (1..level).sum::<u32>())
}

#[track_caller]
fn assert_holds(save: &Save, ledger: &Ledger) {
    let add = |(coins, ep): (u32, u32), more: &(u32, u32)| (coins + more.0, ep + more.1);
    assert_eq!(worth(save), ledger.values().fold(worth(&released_save(1)), add), "{ledger:?}");
}

impl World {
    fn new() -> Self {
        let machine = Machine::with_released(&["slot-1.json"]);
        let open =
            |()| Window { playthrough: machine.window(1), battle: None, unsaved: Ledger::new() };
        let (windows, (stored, exported, wins, seen)) = ([(); 2].map(open), Default::default());
        Self { machine, windows, stored, exported, wins, next_seed: 0, seen }
    }

    fn note(&mut self, what: &'static str) {
        *self.seen.entry(what).or_default() += 1;
    }

    /// All that this window's save must hold.
    fn ledger_of(&self, which: usize) -> Ledger {
        self.windows[which].unsaved.clone().into_iter().chain(self.stored.clone()).collect()
    }

    fn note_result(&mut self, which: usize, ending: &AttemptResult) {
        let (label, gains) = (&ending.viewing.label, &ending.gains);
        let is_paid = self.ledger_of(which).contains_key(&label.outcome.seed);
        if label.outcome.won {
            self.wins.push(label.clone());
            assert_eq!((ending.stakes == Stakes::AlreadyPaid, gains.ep == 0), (is_paid, is_paid));
            self.note(if is_paid { "won twice" } else { "won" });
        }
        if gains.ep > 0 {
            self.windows[which].unsaved.insert(label.outcome.seed, (gains.coins, gains.ep));
        }
    }

    fn play_battle(&mut self, which: usize, commands: usize) {
        let Window { playthrough, battle, .. } = &mut self.windows[which];
        let battle =
            battle.get_or_insert_with(|| playthrough.enter_battle("yard-drill", self.next_seed));
        if let Some(ending) = battle.play(playthrough, commands).attempt.ending().cloned() {
            // Pressing Rewind as the last blow is shown changes nothing.
            battle.journal.rewind();
            battle.play(playthrough, commands * usize::from(ending.viewing.label.outcome.won));
            self.windows[which].battle = None;
            self.note_result(which, &ending);
        }
    }

    /// One of the two windows does one of 16 things, and `detail` makes any further choices.
    fn step(&mut self, (which, action, detail): (usize, u32, usize)) {
        self.next_seed += 1;
        let file = |machine: &Machine| machine.store.borrow().files["slot-1.json"].clone();
        let (before, waiting) = (file(&self.machine), self.windows[which].unsaved.clone());
        let Window { playthrough, battle, .. } = &mut self.windows[which];
        match action {
            0 => {
                let ending = playthrough.win(story("tannur"), self.next_seed);
                self.note_result(which, &ending);
            }
            1..=4 => self.play_battle(which, 1 + detail % 8),
            5 => self.play_battle(which, usize::MAX),
            6 => battle.iter_mut().for_each(|battle| {
                battle.journal.rewind();
                playthrough.follow_battle(&mut battle.attempt, &battle.journal);
            }),
            7 => battle.take().iter_mut().for_each(|battle| _ = battle.suspend(playthrough)),
            8 => playthrough.set_difficulty([Difficulty::Easy, Difficulty::Normal][detail % 2]),
            9 | 10 => {
                let (save, content) = (playthrough.save().unwrap(), playthrough.content());
                let member = save.roster(content).swap_remove(detail % 3);
                let id = ["stoic-bead", "tortoise-seal", "salamander-scale"][detail / 3 % 3];
                let ware = Ware::Talisman(id.into());
                playthrough.choose(&member.hero, &ware, save.offer(&member, &ware, content));
            }
            11 => self.exported = Some((playthrough.export(1).unwrap(), self.ledger_of(which))),
            12 => self.import(which),
            // The game asks before it is closed with anything unsaved.
            13 if !playthrough.has_unsaved_progress() => {
                (*playthrough, *battle) = (self.machine.window(1), None);
            }
            _ => {
                let writes = [None, None, Some(0), Some(detail as u32 / 4 % 6)][detail % 4];
                self.machine.store.borrow_mut().writes_left = writes;
            }
        }
        // Any write carries all the wins that were waiting, even if a later one in this step failed.
        if file(&self.machine) != before {
            let unsaved = &mut self.windows[which].unsaved;
            for (seed, shown) in unsaved.extract_if(.., |seed, _| waiting.contains_key(seed)) {
                self.stored.entry(seed).or_insert(shown);
            }
        }
        self.audit();
    }

    fn import(&mut self, which: usize) {
        let Some((bytes, ledger)) = self.exported.clone() else { return };
        let replaced = self.ledger_of(which);
        let Ok(backup) = self.windows[which].playthrough.import(1, &bytes) else { return };
        let kept = backup.map_or(bytes, |name| self.machine.store.borrow().files[&name].clone());
        assert_holds(&save_file::from_bytes(&kept).ok().unwrap(), &replaced);
        (self.stored, self.windows[which].unsaved) = (ledger, Ledger::new());
        self.note("imported");
    }

    /// A window that has nothing unsaved has written its wins, and the store holds each once.
    fn audit(&mut self) {
        let save = self.machine.stored(1);
        for which in 0..2 {
            let window = &mut self.windows[which];
            if !window.playthrough.slot().unwrap().has_unsaved_changes() {
                self.stored = self.ledger_of(which);
                self.windows[which].unsaved.clear();
            } else if !window.unsaved.is_empty() {
                self.note("waited");
            }
        }
        assert_holds(&save, &self.stored);
    }
}

#[test]
fn nothing_earned_disappears_or_is_paid_twice_and_what_a_result_shows_is_what_the_save_gains() {
    let mut seen = BTreeMap::new();
    for_all(8, vec((0..2usize, 0..16u32, 0..72usize), STEPS), |steps| {
        let mut world = World { seen: std::mem::take(&mut seen), ..World::new() };
        steps.into_iter().for_each(|step| world.step(step));
        world.machine.set_full(false);
        for which in 0..2 {
            world.windows[which].playthrough.sync();
            assert!(!world.windows[which].playthrough.has_unsaved_progress());
            world.audit();
        }
        let mut reloaded = world.machine.window(1);
        let library = reloaded.library();
        for win in &world.wins {
            assert!(
                library.record_for(&win.into(), None).unwrap().label.outcome.total
                    >= win.outcome.total
            );
        }
        seen = world.seen;
    });
    assert_eq!(Vec::from_iter(seen.into_keys()), ["imported", "waited", "won", "won twice"]);
}
