//! What a running game learns from the browser round it, and tells the page.

use super::page::{self, Topic};

/// Whether, since the last call, the graphics have come back from being lost. Every texture is then blank.
pub(crate) fn graphics_came_back() -> bool {
    page::flashguard_graphics_came_back()
}

/// The browser may refuse to fill the screen, and the player may leave it without the game.
pub(crate) fn is_fullscreen() -> bool {
    page::flashguard_is_fullscreen()
}

/// `messages` are the page's own, by id, in the language of this `tag`.
pub(crate) fn give_words(tag: &str, messages: impl Iterator<Item = (&'static str, String)>) {
    let messages = std::collections::BTreeMap::from_iter(messages);
    page::send(Topic::Words, &serde_json::json!([tag, messages]).to_string());
}

/// Gives the keys and the gamepads to the bar that exports and imports saves.
pub(crate) fn go_to_saves_bar() {
    page::send(Topic::SavesBar, "");
}
