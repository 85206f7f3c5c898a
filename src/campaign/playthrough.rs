//! The player's game with no window: the save slots, the kept replays, and every decision about them.
//!
//! Screens ask it for things and show what it returns. Other windows may share its store.
//!
//! Invariant: it is the only writer of saves and replays, it reads before it writes, and what it
//! could not write stays here until it can.

use std::sync::Arc;

use super::{Backup, Destination, Occasion, Offer, SLOTS, Save, SaveSlot, StoryScene, Ware};
use crate::base::{Store, Tile};
use crate::content::{Content, Difficulty, Encounter, Hero, Id, Offset, Scenario};
use crate::language::Message;
use crate::replay::{PlayerId, Replay, ReplayLibrary};

/// Gives the milliseconds since the start of 1970.
pub type Clock = Box<dyn Fn() -> u64>;

pub(super) type Lineup = Vec<(Id<Hero>, Tile)>;

pub struct Playthrough {
    pub(super) store: Box<dyn Store>,
    clock: Clock,
    pub(super) content: Arc<Content>,
    slots: Vec<SaveSlot>,
    /// The index of the slot that is being played.
    playing: Option<usize>,
    pub(super) library: ReplayLibrary,
    /// Finished runs that the store would not take, the oldest first.
    pub(super) unkept: Vec<Replay>,
    /// The last one that was reached, for a stage that is played outside any slot.
    pub(super) checkpoint: Option<Offset>,
    /// The battle that was begun last, and who stood where.
    pub(super) lineup: Option<(Id<Scenario>, Lineup)>,
    notices: Vec<Message>,
}

impl Playthrough {
    pub fn open(mut store: Box<dyn Store>, clock: Clock, content: &Arc<Content>) -> Self {
        Self {
            slots: (1..=SLOTS).map(|number| SaveSlot::open(&mut *store, number)).collect(),
            playing: None,
            library: ReplayLibrary::new(content, PlayerId::from_entropy(clock())),
            content: Arc::clone(content),
            unkept: Vec::new(),
            checkpoint: None,
            lineup: None,
            notices: Vec::new(),
            store,
            clock,
        }
    }

    pub fn content(&self) -> &Arc<Content> {
        &self.content
    }

    /// Switches to edited content.
    pub fn take_up(&mut self, content: &Arc<Content>) {
        self.library = ReplayLibrary::new(content, self.library.player().clone());
        self.content = Arc::clone(content);
    }

    /// In milliseconds since the start of 1970.
    pub fn now(&self) -> u64 {
        (self.clock)()
    }

    /// Loads what other windows have saved, and tries again to write what could not be written.
    pub fn sync(&mut self) {
        self.slots.iter_mut().for_each(|slot| slot.sync(&mut *self.store));
        _ = self.keep_waiting_runs();
    }

    /// Whether closing the game now would lose progress, or the replay of a win.
    pub fn has_unsaved_progress(&self) -> bool {
        self.slots.iter().any(SaveSlot::has_unsaved_changes)
            || self.unkept.iter().any(|replay| replay.label().outcome.won)
    }

    /// The sentences for the player that have come up since the last call.
    pub fn take_notices(&mut self) -> Vec<Message> {
        std::mem::take(&mut self.notices)
    }

    pub(super) fn tell(&mut self, notice: Message) {
        self.notices.push(notice);
    }

    pub fn slots(&self) -> &[SaveSlot] {
        &self.slots
    }

    /// The one that is being played.
    pub fn slot(&self) -> Option<&SaveSlot> {
        self.playing.map(|index| &self.slots[index])
    }

    pub fn save(&self) -> Option<&Save> {
        self.slot().map(SaveSlot::save)
    }

    /// The slot of this number, as the store has it now.
    fn numbered(&mut self, number: usize) -> Result<(&mut SaveSlot, &mut dyn Store), Message> {
        let slot = self.slots.iter_mut().find(|slot| slot.number == number);
        let slot = slot.ok_or_else(|| msg!("trouble-no-slot", slot = number))?;
        slot.sync(&mut *self.store);
        Ok((slot, &mut *self.store))
    }

    pub fn play_slot(&mut self, number: usize) {
        self.playing = self.numbered(number).ok().map(|_| number - 1);
    }

    /// What is unsaved stays with its slot, and is written as soon as it can be.
    pub fn leave_slot(&mut self) {
        self.playing = None;
    }

    pub fn export(&mut self, number: usize) -> Result<Vec<u8>, Message> {
        self.numbered(number)?.0.export()
    }

    /// Returns the name of the backup of what the slot held, if it held anything.
    pub fn import(&mut self, number: usize, bytes: &[u8]) -> Result<Option<String>, Message> {
        self.numbered(number).and_then(|(slot, store)| slot.import(store, bytes))
    }

    pub fn erase(&mut self, number: usize) -> Result<(), Message> {
        self.numbered(number).and_then(|(slot, store)| slot.erase(store))
    }

    pub fn backups(&mut self, number: usize) -> Vec<Backup> {
        self.numbered(number).map_or(Vec::new(), |(slot, store)| slot.backups(store))
    }

    pub fn restore(&mut self, number: usize, backup: &Backup) -> Result<(), Message> {
        self.numbered(number).and_then(|(slot, store)| slot.restore(store, backup))
    }

    /// Every change to a save goes through here. With no slot of that `number`, nothing is changed.
    pub(super) fn change_slot<R>(
        &mut self,
        number: Option<usize>,
        edit: impl Fn(&mut Save, &Content) -> R + 'static,
    ) -> Option<R> {
        let slot = self.slots.iter_mut().find(|slot| Some(slot.number) == number)?;
        let content = Arc::clone(&self.content);
        let was_unsaved = slot.has_unsaved_changes();
        let result = slot.change(&mut *self.store, move |save| edit(save, &content));
        self.notices.extend(slot.trouble().filter(|_| slot.has_unsaved_changes() && !was_unsaved));
        Some(result)
    }

    pub(super) fn change<R>(
        &mut self,
        edit: impl Fn(&mut Save, &Content) -> R + 'static,
    ) -> Option<R> {
        self.change_slot(self.slot().map(|slot| slot.number), edit)
    }

    pub fn set_difficulty(&mut self, difficulty: Difficulty) {
        self.change(move |save, _| save.difficulty = difficulty);
    }

    /// Sends the leader of this fight's party to the back.
    pub fn rotate_party(&mut self, fight: &Id<Encounter>) {
        let fight = fight.clone();
        self.change(move |save, content| save.rotate_party(&content.fights[&fight], content));
    }

    /// Takes up the `offer` that the camp showed. If another window has changed the save so that the
    /// offer is now another, nothing is spent and it returns false.
    pub fn choose(&mut self, hero: &Id<Hero>, ware: &Ware, offer: Offer) -> bool {
        let (hero, ware) = (hero.clone(), ware.clone());
        let is_taken = self.change(move |save, content| {
            let member = save.roster(content).into_iter().find(|member| member.hero == hero);
            let member = member.filter(|member| save.offer(member, &ware, content) == offer);
            member.inspect(|member| save.choose(member, &ware, content)).is_some()
        });
        if is_taken == Some(false) {
            self.tell(msg!("slots-changed-elsewhere"));
        }
        is_taken == Some(true) && offer.can_be_taken()
    }

    /// The scene of the story to show on the way there.
    pub fn scene_due(&self, destination: &Destination) -> Option<StoryScene> {
        match destination {
            Destination::Play(Occasion::Mission(mission), _) => {
                self.save()?.scene_before(mission, &self.content)
            }
            Destination::Map(_) => self.save()?.scene_after(&self.content),
            _ => None,
        }
    }

    pub fn note_shown(&mut self, scene: &StoryScene) {
        let scene = scene.clone();
        self.change(move |save, _| save.note_shown(scene.clone()));
    }
}
