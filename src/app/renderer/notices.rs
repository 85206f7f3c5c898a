//! What the popup for a hit or a note says, in either mode.

use macroquad::prelude::{Color, WHITE};

use super::art::Stock;
use super::popups::Notice;
use crate::app::gfx::rgb;
use crate::combat::{CombatNote, Tier};
use crate::content::{Content, Status};
use crate::language::{Message, translated};

pub(super) const CYAN: (Color, Color) = (WHITE, rgb(0x5ff3ff));
pub(super) const GOLD: (Color, Color) = (rgb(0xfff3a8), rgb(0xffc420));
pub(super) const GREEN: (Color, Color) = (rgb(0xf0ffd8), rgb(0x3fd65a));
pub(super) const VIOLET: (Color, Color) = (rgb(0xf4e8ff), rgb(0xb07cf8));
pub(super) const RED: (Color, Color) = (rgb(0xffb0a0), rgb(0xff2e4d));

/// A tier's effect, its mark, the size of its number, and its colours.
pub(super) fn tier_look(tier: Tier) -> (&'static str, Stock, f32, (Color, Color)) {
    match tier {
        Tier::Normal => ("hit-normal", Stock::MarkNormal, 9.5, (WHITE, rgb(0xd8d0f4))),
        Tier::Critical => {
            ("hit-critical", Stock::MarkCritical, 14.0, (rgb(0xffe8a8), rgb(0xff9a2a)))
        }
        Tier::Magical => ("hit-magical", Stock::MarkMagical, 19.0, (rgb(0xffe0fb), rgb(0xe83ce0))),
        Tier::Lucky => ("hit-lucky", Stock::MarkLucky, 22.0, (rgb(0xf0ffd8), rgb(0x7df05a))),
        Tier::Perfect => ("hit-perfect", Stock::MarkPerfect, 25.0, GOLD),
    }
}

/// The effect and the sound of a note; either may be empty.
pub(super) fn note_look(note: &CombatNote) -> (&'static str, &'static str) {
    let both = |name| (name, name);
    match note {
        CombatNote::Healed(_) => both("heal"),
        CombatNote::Poisoned(_) => ("aura-poison", "poison"),
        CombatNote::Burned(_) => both("hurt"),
        CombatNote::Buffed(_) => both("buff"),
        CombatNote::Debuffed(_) => both("debuff"),
        CombatNote::Inflicted(_)
        | CombatNote::Scared
        | CombatNote::Seized
        | CombatNote::ApLost(_) => ("", "afflict"),
        CombatNote::Guts => ("gust", "shield"),
        CombatNote::ApGained(_) | CombatNote::Resisted(_) | CombatNote::Freed(_) => both(""),
    }
}

impl Notice {
    pub fn of_hit(tier: Tier, tier_percent: i64, damage: i64) -> Self {
        let (_, mark, size, colours) = tier_look(tier);
        let mut notice = Self {
            mark: Some(mark),
            rimmed: tier >= Tier::Magical,
            ..Self::new(damage.to_string(), size, colours)
        };
        let times = Message::Hundredths(tier_percent);
        let caption = match tier {
            Tier::Normal => return notice,
            Tier::Critical => tr!("popup-critical", times = times),
            Tier::Magical => tr!("popup-magical", times = times),
            Tier::Lucky => tr!("popup-lucky", times = times),
            Tier::Perfect => tr!("popup-perfect", times = times),
        };
        notice.captions.push((caption, colours.0));
        notice
    }

    pub fn of_note(note: &CombatNote, content: &Content) -> Option<Self> {
        let name =
            |status: &Status| translated(&content.statuses[&status.id()].name).to_uppercase();
        let (text, colours) = match note {
            CombatNote::Healed(amount) => (format!("+{amount}"), GREEN),
            CombatNote::Poisoned(amount) => (format!("-{amount}"), VIOLET),
            CombatNote::Burned(amount) => (tr!("popup-burn", amount = *amount), RED),
            CombatNote::ApGained(amount) => (tr!("popup-ap-gained", amount = *amount), CYAN),
            CombatNote::ApLost(amount) => (tr!("popup-ap-lost", amount = *amount), CYAN),
            CombatNote::Inflicted(status) => (name(status), VIOLET),
            CombatNote::Resisted(status) => (tr!("popup-resists", status = name(status)), CYAN),
            CombatNote::Buffed(name) => (translated(name).to_uppercase(), GREEN),
            CombatNote::Debuffed(name) => (translated(name).to_uppercase(), RED),
            CombatNote::Guts => (tr!("popup-guts"), GOLD),
            CombatNote::Scared => (tr!("popup-scared"), VIOLET),
            CombatNote::Seized => (tr!("popup-seized"), GOLD),
            CombatNote::Freed(_) => return None,
        };
        Some(Self::new(text, 8.5, colours))
    }
}
