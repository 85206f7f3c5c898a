//! Taking up an edit to the content folder without leaving the fight.
//!
//! Invariant: whatever is wrong with an edit, the game goes on with the last content that was good.

use std::sync::Arc;

use super::{Frame, Game, Goal, Occasion, Opening, Screen};
use crate::app::cache::Cache;
use crate::app::gfx::Gfx;
use crate::app::ui::Theme;
use crate::app::{LETTERING, StartError};
use crate::content::Content;

impl Game {
    /// `news` is the folder's new content, or what is wrong with it.
    pub fn take_up(
        &mut self,
        news: Result<Content, String>,
        frame: &mut Frame<'_>,
    ) -> Result<(), StartError> {
        let good = Arc::clone(&self.launch.content);
        self.broken_edit = match news.map(|content| self.switch_to(Arc::new(content), frame)) {
            Ok(Ok(())) => None,
            Ok(Err(error)) => self.switch_to(good, frame).map(|()| Some(error.to_string()))?,
            Err(problem) => Some(problem),
        };
        if self.broken_edit.is_none() {
            self.notice = Some(("Reloaded.".to_owned(), 1.5));
        }
        Ok(())
    }

    fn switch_to(
        &mut self,
        content: Arc<Content>,
        frame: &mut Frame<'_>,
    ) -> Result<(), StartError> {
        let old = std::mem::replace(&mut self.launch.content, Arc::clone(&content));
        let has_changed = |path: &str| old.art(path) != content.art(path);
        if has_changed(LETTERING) {
            *frame.gfx = Gfx::new(content.art(LETTERING).unwrap_or_default())?;
        }
        if has_changed(LETTERING) || Theme::FILES.into_iter().any(has_changed) {
            self.theme = Theme::load(frame.gfx, &content)?;
        }
        (self.cache, self.shelf) = (Cache::default(), None);
        frame.sounds.take_up(&content);
        self.apply_settings(frame);
        let goal = match &mut self.screen {
            Screen::Practice(screen) => {
                self.is_loading = true;
                return screen.stage(
                    frame.gfx,
                    &mut self.cache,
                    (&content, self.settings.assists()),
                    frame.sounds,
                );
            }
            Screen::Fight(screen, occasion @ Occasion::Venture(_)) => {
                Goal::Bout(occasion.clone(), Opening::InPhase(screen.scene().boss.phase))
            }
            Screen::Battle(_, occasion @ Occasion::Venture(_), _) => {
                Goal::Bout(occasion.clone(), Opening::AtOnce)
            }
            Screen::Result(_, aftermath)
                if matches!(aftermath.retry, Goal::Bout(Occasion::Venture(_), _)) =>
            {
                aftermath.retry.clone()
            }
            _ => Goal::Map(None),
        };
        self.head_for(goal, frame)
    }
}
