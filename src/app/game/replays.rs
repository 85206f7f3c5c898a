//! Keeping runs, and the screens that use them: the records, and the review.
//!
//! Invariant: a replay that cannot be used becomes a notice, and the game goes on where it was.

use std::error::Error;
use std::rc::Rc;
use std::sync::Arc;

use macroquad::input::get_dropped_files;

use super::{Frame, Game, Goal, Occasion, Opening, Screen};
use crate::app::screens::*;
use crate::platform::exchange;
use crate::platform::storage::Storage;
use crate::replay::{Entry, Label, Replay, Run, Shelf};

type Attempted<T> = Result<T, Box<dyn Error>>;

impl Game {
    pub(super) fn shelf(&mut self) -> &mut Shelf {
        self.shelf.get_or_insert_with(|| Shelf::open(&Storage::Progress, &self.launch.content))
    }

    /// Tells the player of a failure.
    fn or_tell<T>(&mut self, doing: &str, attempt: Attempted<T>) -> Option<T> {
        attempt.inspect_err(|cause| self.tell(format!("Cannot {doing}: {cause}."))).ok()
    }

    /// The record for runs like this one, unless it is this very run.
    fn rival(&mut self, label: &Label) -> Option<Rival> {
        let record = self.shelf().record_for(&label.into()).filter(|it| it.label != *label)?;
        let replay = record.read(&Storage::Progress).ok()?;
        Some(Rival { outcome: replay.label().outcome, timeline: replay.timeline().clone() })
    }

    /// Shelves a finished run. Returns the record that stood before it, and whether it beat that.
    pub(super) fn keep(&mut self, replay: &Replay) -> (Option<Rival>, bool) {
        let (label, content) = (replay.label(), Arc::clone(&self.launch.content));
        let rival = self.rival(&label);
        let kept = self.shelf().keep(replay, &mut Storage::Progress, &content);
        self.or_tell("keep the replay", kept.map_err(Into::into));
        let is_record =
            self.shelf().record_for(&(&label).into()).is_some_and(|it| it.label == label);
        (rival.clone(), is_record && rival.is_some())
    }

    fn review(&mut self, run: Run, rival: Option<Rival>, frame: &mut Frame<'_>) -> Attempted<()> {
        let summary = run.summary().ok_or("it is not over")?;
        let reel: Box<dyn Reel> = match run.clone() {
            Run::Fight(recording) => {
                let art = self.cache.stage(frame.gfx, recording.fight())?;
                Box::new(Footage::new(*recording, art, frame.sounds))
            }
            Run::Battle(journal) => Box::new(Chronicle::load(frame.gfx, *journal, frame.sounds)?),
        };
        let is_altered = !Arc::ptr_eq(&summary.content, &self.launch.content);
        let screen = ReviewScreen::new(reel, summary, rival, is_altered, frame.sounds);
        self.open_over(Screen::Review(Box::new(screen), run), frame);
        Ok(())
    }

    /// Its score is worked out again, and only then is it kept.
    pub(super) fn open_from_outside(&mut self, replay: &Replay, frame: &mut Frame<'_>) {
        let opened = replay.open(&self.launch.content).map_err(Into::into).and_then(|run| {
            let (rival, _) = self.keep(replay);
            self.review(run, rival, frame)
        });
        self.or_tell("open it", opened);
    }

    /// One that was picked, or dropped on the window. It never interrupts play.
    pub(super) fn take_a_file(&mut self, frame: &mut Frame<'_>) {
        let Some(bytes) = exchange::picked().or_else(|| get_dropped_files().pop()?.bytes) else {
            return;
        };
        if !matches!(self.screen, Screen::Title(_) | Screen::Records(_) | Screen::Review(..))
            || self.settings_screen.is_some()
        {
            return self.tell("Replays can be opened at the title, or in the records.");
        }
        if let Some(replay) =
            self.or_tell("open it", Replay::from_bytes(&bytes).map_err(Into::into))
        {
            self.open_from_outside(&replay, frame);
        }
    }

    fn save_as_a_file(&mut self, replay: &Replay) {
        let (name, content) = (replay.label().file_name(), Arc::clone(&self.launch.content));
        let is_downloaded = exchange::download(&name, &replay.to_bytes());
        let saved = self.shelf().save(replay, &mut Storage::Progress, &content);
        match self.or_tell("save it", saved.map_err(Into::into)) {
            _ if is_downloaded => self.tell(format!("Downloaded as {name}")),
            Some(path) => self.tell(format!("Saved as {}", Storage::Progress.whereabouts(&path))),
            None => {}
        }
    }

    pub(super) fn update_result(&mut self, frame: &mut Frame<'_>) -> Option<Goal> {
        let Screen::Result(screen, aftermath) = &mut self.screen else { return None };
        match screen.update(frame.controls, frame.sounds, frame.seconds)? {
            ResultChoice::Retry => Some(aftermath.retry.clone()),
            ResultChoice::Continue => Some(aftermath.onward.clone()),
            ResultChoice::Review => {
                let (run, rival) = (aftermath.run.clone(), aftermath.rival.clone());
                let opened = self.review(run, rival, frame);
                self.or_tell("review it", opened).and(None)
            }
        }
    }

    pub(super) fn update_review(&mut self, frame: &mut Frame<'_>) -> Option<Goal> {
        let Screen::Review(screen, run) = &mut self.screen else { return None };
        match screen.update(frame.controls, frame.sounds, frame.seconds)? {
            ReviewChoice::Leave => return Some(Goal::Back),
            ReviewChoice::Save => run.replay().iter().for_each(|it| self.save_as_a_file(it)),
            ReviewChoice::TakeOver(run) => self.play_over(Occasion::TakeOver(Rc::new(run)), frame),
        }
        None
    }

    fn play_over(&mut self, occasion: Occasion, frame: &mut Frame<'_>) {
        let bout = self.new_bout(occasion, Opening::AtOnce, frame);
        if let Some(screen) = self.or_tell("play it", bout.map_err(Into::into)) {
            self.open_over(screen, frame);
        }
    }

    pub(super) fn new_records(&mut self) -> Screen {
        // Files may have been put in the folder since it was last read.
        self.shelf = None;
        if let Some(trouble) = self.shelf().troubles.first().cloned() {
            self.tell(trouble);
        }
        let content = Arc::clone(&self.launch.content);
        Screen::Records(Box::new(RecordsScreen::new(self.shelf(), &content)))
    }

    pub(super) fn update_records(&mut self, frame: &mut Frame<'_>) -> Option<Goal> {
        let Screen::Records(screen) = &mut self.screen else { return None };
        match (
            screen.update(frame.controls, frame.sounds, frame.seconds)?,
            screen.selected().cloned(),
        ) {
            (RecordsChoice::Leave, _) => return Some(Goal::Title),
            (RecordsChoice::Open, _) if exchange::pick() => {}
            (RecordsChoice::Open, _) => {
                self.screen = self.new_records();
                self.tell(format!(
                    "Drop a replay on this window, or put it in {} to have it listed under Saved.",
                    Storage::Progress.whereabouts(Shelf::FOLDER)
                ));
            }
            (choice, Some(entry)) => {
                let done = self.use_entry(choice, &entry, frame);
                self.or_tell("use it", done);
            }
            (_, None) => {}
        }
        None
    }

    fn use_entry(
        &mut self,
        choice: RecordsChoice,
        entry: &Entry,
        frame: &mut Frame<'_>,
    ) -> Attempted<()> {
        let replay = entry.read(&Storage::Progress)?;
        match (choice, replay.open(&self.launch.content)?) {
            (RecordsChoice::Race, Run::Fight(best)) if !entry.label.is_practice => {
                self.play_over(Occasion::Race(best.into()), frame)
            }
            (RecordsChoice::Race, _) => self.tell("Only a whole real-time fight has a ghost."),
            (RecordsChoice::Save, _) => {
                self.save_as_a_file(&replay);
                if let (Screen::Records(screen), Some(shelf)) = (&mut self.screen, &self.shelf) {
                    screen.refresh(shelf);
                }
            }
            (_, run) => {
                let rival = self.rival(&entry.label);
                self.review(run, rival, frame)?;
            }
        }
        Ok(())
    }
}
