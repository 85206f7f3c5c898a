//! Changing the content under a running game: a designer's edit, or another mod.
//!
//! Invariant: whatever is wrong with the new content, the game goes on with content that works.

use std::sync::Arc;

use super::{Frame, Game, open_playthrough};
use crate::app::gfx::Gfx;
use crate::app::mods::{LoadedMod, ModInUse};
use crate::app::screens::{self, ArtCache, Request};
use crate::app::ui::Theme;
use crate::app::{LETTERING, StartError};
use crate::campaign::Destination;
use crate::content::Content;
use crate::platform::mods::library;
use crate::platform::storage::Storage;

impl Game {
    /// `edit` is the content folder's new content, or what is wrong with it.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn reload_content(
        &mut self,
        edit: Result<Content, String>,
        frame: &mut Frame<'_>,
    ) -> Result<(), StartError> {
        let good = self.shared.content();
        self.broken_edit = match edit.map(|content| self.take_up(&Arc::new(content), frame)) {
            Ok(Ok(())) => None,
            Ok(Err(error)) => self.take_up(&good, frame).map(|()| Some(error.to_string()))?,
            Err(problem) => Some(problem),
        };
        if self.broken_edit.is_none() {
            self.shared.notice = Some((msg!("mods-reloaded"), 1.5));
        }
        Ok(())
    }

    #[cfg(not(target_arch = "wasm32"))]
    fn take_up(&mut self, content: &Arc<Content>, frame: &mut Frame<'_>) -> Result<(), StartError> {
        let old = self.shared.content();
        self.shared.playthrough.take_up(content);
        self.replace_art_of(&old, frame)?;
        // The other screens hold art and ids of the old content.
        self.screens = vec![self.screens.swap_remove(self.base())];
        let request = self.screens[0].reload(&mut frame.with(&mut self.shared))?;
        self.handle(request, frame)
    }

    /// Goes on with the mod that the player chose last, if there is one.
    pub(super) fn resume_mod(&mut self, frame: &mut Frame<'_>) -> Result<(), StartError> {
        let Some(id) = library::chosen(&Storage::Settings) else { return Ok(()) };
        self.is_starting_a_mod = true;
        let zip = library::begin_start(&mut Storage::Settings, &id);
        match zip.and_then(|zip| LoadedMod::from_zip(&zip)) {
            Ok(loaded) => self.play_mod(Some(loaded), frame),
            Err(why) => {
                self.shared.tell(msg!("mods-not-resumed", id = id, cause = why));
                self.remember_the_mod();
                Ok(())
            }
        }
    }

    /// Goes to the title of a mod, with its saves, or to that of the game with none.
    pub(super) fn play_mod(
        &mut self,
        chosen: Option<LoadedMod>,
        frame: &mut Frame<'_>,
    ) -> Result<(), StartError> {
        self.shared.playthrough.sync();
        if self.shared.playthrough.has_unsaved_progress() {
            self.shared.tell(msg!("mods-unsaved"));
            return Ok(());
        }
        if let Err(error) = self.enter(chosen, frame) {
            self.enter(None, frame)?;
            self.shared.tell(msg!("mods-switched-off", cause = error));
        }
        self.remember_the_mod();
        Ok(())
    }

    fn remember_the_mod(&mut self) {
        let id = self.shared.mod_in_use.manifest().map(|manifest| &*manifest.id);
        let kept = library::choose(&mut Storage::Settings, id);
        self.shared.or_say(kept, |cause| msg!("mods-cannot-remember", cause = cause));
    }

    fn enter(
        &mut self,
        chosen: Option<LoadedMod>,
        frame: &mut Frame<'_>,
    ) -> Result<(), StartError> {
        let (old, (manifest, content)) =
            (self.shared.content(), chosen.map(|own| (own.manifest, own.content)).unzip());
        let content = content.map_or_else(|| Content::builtin().map(Arc::new), Ok)?;
        Storage::use_saves_of(manifest.as_ref().map(|manifest| &*manifest.id));
        self.shared.mod_in_use = manifest.map_or(ModInUse::None, ModInUse::Added);
        self.shared.playthrough = open_playthrough(&content);
        self.replace_art_of(&old, frame)?;
        let title = screens::screen_for(Destination::Title, &mut frame.with(&mut self.shared))?;
        self.screens.clear();
        self.handle(Request::Push(title), frame)
    }

    /// Drops the art and the sounds of the `old` content for those of the playthrough's.
    fn replace_art_of(&mut self, old: &Content, frame: &mut Frame<'_>) -> Result<(), StartError> {
        let content = self.shared.content();
        let has_changed = |path: &str| old.art(path) != content.art(path);
        if has_changed(LETTERING) {
            *frame.gfx = Gfx::new(content.art(LETTERING).unwrap_or_default())?;
        }
        if has_changed(LETTERING) || Theme::FILES.into_iter().any(has_changed) {
            self.shared.theme = Theme::load(frame.gfx, &content)?;
        }
        self.shared.cache = ArtCache::default();
        frame.sounds.take_up(&content);
        screens::apply_settings(&mut frame.with(&mut self.shared));
        Ok(())
    }
}
