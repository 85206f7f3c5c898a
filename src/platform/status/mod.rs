//! Tells the outside what the game is showing, for screen readers, scripts and tests.
//!
//! A report goes out when anything but the tick changes, and once a second of fight besides. It
//! only goes out: nothing that reads it can change the game.

#[cfg_attr(target_arch = "wasm32", path = "web.rs")]
#[cfg_attr(not(target_arch = "wasm32"), path = "desktop.rs")]
mod driver;

use std::collections::BTreeMap;

use serde::Serialize;

const TICKS_BETWEEN_REPORTS: u32 = 60;

/// What is on screen. Readers get it as one JSON object.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub(crate) struct ScreenStatus {
    /// Such as `title`, `fight` or `review`; `docs/command-line.md` lists them.
    pub(crate) screen: &'static str,
    /// How far the fight has run; 0 outside one.
    pub(crate) tick: u32,
    /// The hits that the party has landed in this fight.
    pub(crate) hits: u32,
    /// A sentence for a screen reader, spoken whenever it changes.
    pub(crate) summary: String,
    /// A message that is shown over the screen.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) notice: Option<String>,
    /// The number of the save slot that is highlighted.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) slot: Option<usize>,
    /// Whether closing the game now would lose progress that could not be saved.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub(crate) unsaved: bool,
    /// The pixel of the window at which each control is: in the workshop, for touch, and in the tray.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub(crate) places: BTreeMap<String, [i32; 2]>,
}

impl ScreenStatus {
    pub(crate) fn plain(screen: &'static str, summary: impl ToString) -> Self {
        Self { screen, summary: summary.to_string(), ..Self::default() }
    }

    fn is_news_after(&self, last: &Self) -> bool {
        *last != Self { tick: last.tick, ..self.clone() }
            || !(last.tick..last.tick.saturating_add(TICKS_BETWEEN_REPORTS)).contains(&self.tick)
    }
}

/// Where statuses go: the page on the web, and the file `FLASHGUARD_STATUS` names on a desktop.
pub(crate) struct Observers {
    driver: driver::StatusSink,
    last: ScreenStatus,
}

impl Observers {
    pub(crate) fn open() -> Self {
        Self { driver: driver::StatusSink::open(), last: ScreenStatus::default() }
    }

    /// Passes `status` on if it is news. Call it every frame.
    pub(crate) fn report(&mut self, status: ScreenStatus) {
        if status.is_news_after(&self.last)
            && let Ok(json) = serde_json::to_string(&status)
        {
            self.driver.send(&json);
            self.last = status;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn fight(tick: u32, hits: u32) -> ScreenStatus {
        ScreenStatus { screen: "fight", tick, hits, ..ScreenStatus::default() }
    }

    #[test]
    fn the_tick_alone_is_news_once_a_second() {
        assert!(!fight(159, 0).is_news_after(&fight(100, 0)));
        assert!(fight(160, 0).is_news_after(&fight(100, 0)));
    }

    #[test]
    fn a_hit_a_retry_and_a_new_screen_are_news_at_once() {
        assert!(fight(101, 1).is_news_after(&fight(100, 0)));
        assert!(fight(0, 0).is_news_after(&fight(10, 0)));
        assert!(ScreenStatus { screen: "pause", ..fight(100, 0) }.is_news_after(&fight(100, 0)));
    }
}
