//! Which scene of the story is due.
//!
//! Invariant: a scene stays due until it has been shown, so a retry or a closed window misses none.

use serde::{Deserialize, Serialize};

use super::{Arrival, Mission, Save};
use crate::content::{Chapter, Content, Id, Speaker};
use crate::language::Message;

/// Of the chapter of this id.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum StoryScene {
    Before(Id<Chapter>),
    After(Id<Chapter>),
}

pub struct SceneLine {
    /// With none, it is narration.
    pub speaker: Option<Id<Speaker>>,
    pub words: Message,
}

impl StoryScene {
    pub fn chapter(&self) -> &Id<Chapter> {
        let (Self::Before(id) | Self::After(id)) = self;
        id
    }

    /// The chapter whose credits roll after it, if they do.
    pub fn credits<'a>(&self, content: &'a Content) -> Option<&'a Chapter> {
        let Self::After(id) = self else { return None };
        let chapter = content.chapters.get(id)?;
        (!chapter.credits.is_empty()).then_some(chapter)
    }

    /// A closing scene ends by naming the bonds that were met.
    pub fn lines(&self, content: &Content) -> Vec<SceneLine> {
        let Some(chapter) = content.chapters.get(self.chapter()) else { return Vec::new() };
        let (lines, bonds) = match self {
            Self::Before(_) => (&chapter.before, &[][..]),
            Self::After(_) => (&chapter.after, &chapter.bonds[..]),
        };
        let names = bonds.iter().map(|id| Message::content(&content.bonds[id].name));
        let names = names.reduce(|first, second| msg!("bonds-and", first = first, second = second));
        let met = names.map(|names| SceneLine {
            speaker: None,
            words: msg!("bonds-met", names = names, count = bonds.len()),
        });
        let written = lines.iter().map(|line| SceneLine {
            speaker: line.speaker().cloned(),
            words: Message::content(line.text()),
        });
        written.chain(met).collect()
    }
}

impl Save {
    pub(super) fn is_due(&self, scene: &StoryScene, content: &Content) -> bool {
        !self.scenes.contains(scene) && !scene.lines(content).is_empty()
    }

    pub fn scene_before(&self, mission: &Mission, content: &Content) -> Option<StoryScene> {
        let id = match mission {
            Mission::Story(id) | Mission::Door(Arrival { fight: id, .. }) => id.cast(),
            Mission::Battle(id) => id.cast(),
            Mission::Lesson(_) => mission.fight(content)?.id.cast(),
            Mission::Stage(id) => id.cast(),
            Mission::Trial(_)
            | Mission::Rush(_)
            | Mission::Checkpoint(_)
            | Mission::Skirmish(_) => return None,
        };
        Some(StoryScene::Before(id)).filter(|scene| self.is_due(scene, content))
    }

    /// The close of a chapter that has been won.
    pub fn scene_after(&self, content: &Content) -> Option<StoryScene> {
        let is_won = |id: &str| self.has_won(id) || self.has_crossed(id);
        let won = content.chapters.iter().filter(|chapter| is_won(&chapter.id));
        won.map(|chapter| StoryScene::After(chapter.id.clone()))
            .find(|scene| self.is_due(scene, content))
    }

    pub fn note_shown(&mut self, scene: StoryScene) {
        self.scenes.insert(scene);
    }
}
