//! Keeps a running game and its page in step: the graphics, fullscreen, and the page's words.

use std::cell::RefCell;
use std::rc::Rc;

use crate::app::game::{Frame, Game};
use crate::app::input::{Action, Controls};
use crate::language::{self, Message};
use crate::platform::browser;

pub struct Surroundings {
    lacks_textures: bool,
    /// What the page's words were last made for: a language, and the button that leads to its bar.
    words_for: (String, String),
}

impl Surroundings {
    pub fn of(game: &Rc<RefCell<Game>>) -> Self {
        super::RUNNING.set(Rc::downgrade(game));
        Self { lacks_textures: false, words_for: Default::default() }
    }

    pub fn before_update(&mut self, game: &mut Game, controls: &mut Controls) {
        game.shared.settings.fullscreen = browser::is_fullscreen();
        self.lacks_textures = browser::graphics_came_back();
        if self.lacks_textures {
            controls.interrupt();
        }
    }

    pub fn after_update(&mut self, game: &mut Game, frame: &mut Frame<'_>) {
        self.give_words(frame.controls);
        if frame.controls.pressed(Action::Inspect) && game.status().screen == "slots" {
            browser::go_to_saves_bar();
        }
        // Only now, since a fight does not hear of an interruption from behind the loading bar.
        if self.lacks_textures {
            frame.gfx.forget_textures();
            game.wait_for_art();
        }
    }

    fn give_words(&mut self, controls: &Controls) {
        let now = (language::spoken(), controls.label(Action::Inspect));
        if now != self.words_for {
            let words = messages(&now.1).into_iter().filter_map(|message| match message {
                Message::Fluent(id, _) => Some((id, message.local())),
                _ => None,
            });
            browser::give_words(&now.0, words);
            self.words_for = now;
        }
    }
}

/// Those that the page may need once the game has started. What only the page knows is left for it to fill in.
fn messages(key: &str) -> Vec<Message> {
    let (slot, file, why) = ("{ $slot }", "{ $file }", "{ $why }");
    vec![
        msg!("page-cannot-start", reason = "{ $reason }"),
        msg!("page-crashed"),
        msg!("page-graphics-lost"),
        msg!("page-reload"),
        msg!("page-sound-locked"),
        msg!("page-unknown-pad"),
        msg!("page-mods-not-kept"),
        msg!("page-slot-list"),
        msg!("page-slot", slot = slot),
        msg!("page-export"),
        msg!("page-import"),
        msg!("page-saves-key", key = key),
        msg!("page-saves-leave"),
        msg!("page-not-exported", why = why),
        msg!("page-not-imported", why = why),
        msg!("page-import-needs-key"),
        msg!("page-imported", slot = slot, file = file),
        msg!("page-slot-in-use", slot = slot, file = file),
        msg!("page-replace"),
        msg!("page-cancel"),
    ]
}
