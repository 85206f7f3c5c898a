//! Which piece of music goes with each screen.

use super::{Game, Screen};
use crate::app::sound::Music;

impl Game {
    pub fn music(&self) -> Music {
        match &self.screen {
            Screen::Title(_) | Screen::Records(_) | Screen::Credits(_) => Music::Title,
            // A verdict has a fanfare of its own among the effects, which the music makes way for.
            Screen::Fight(screen, _) if screen.scene().won.is_some() => Music::Silence,
            Screen::Battle(screen, ..) if screen.journal().battle().won().is_some() => {
                Music::Silence
            }
            Screen::Fight(screen, _) => Music::Fight {
                id: screen.recording().fight().rules().encounter.id.clone(),
                is_lifted: screen.scene().boss.is_in_last_phase(),
            },
            Screen::Practice(screen) => Music::Fight {
                id: screen.exercise().fight.clone(),
                is_lifted: screen.scene().boss.is_in_last_phase(),
            },
            Screen::Battle(..) => Music::Tactics,
            Screen::Result(screen, ..) if screen.is_a_win() => Music::Victory,
            Screen::Result(..) => Music::Defeat,
            _ => Music::Map,
        }
    }
}
