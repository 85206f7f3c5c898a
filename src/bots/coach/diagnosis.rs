//! The reasons for which a hit lands, and the sentence that the review shows for each.

use std::fmt;

use crate::base::Ticks;
use crate::bots::gesture::Gesture;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Diagnosis {
    /// The guard that was pressed on step `press` should have come this many frames sooner.
    Late {
        press: Ticks,
        frames: Ticks,
    },
    /// It should have come this many frames later.
    Early {
        press: Ticks,
        frames: Ticks,
    },
    /// An earlier press had shut the window.
    Mashed,
    /// The guard was up, and the blow came from behind it.
    FacedAway,
    /// The guard was down, with nothing to keep it down.
    Unguarded {
        press_works: bool,
    },
    /// The button was held through a move or a dash, which only a new press cuts short.
    HeldDuring {
        deed: String,
    },
    GuardBroken,
    /// A move of her own could not be cut short.
    Busy {
        deed: String,
        holding_back_works: bool,
    },
    /// A status kept the guard down.
    Restrained {
        status: String,
        can_tag_out: bool,
    },
    Reeling,
    Unblockable(Escape),
    /// She went down a pit.
    Fell,
    HurtingGround(Option<Escape>),
    /// What led up to the hit, and then why it landed.
    Tricked(Ruse, Box<Diagnosis>),
    /// No escape worked against an unblockable blow. With any status that kept her from moving.
    Cornered {
        status: Option<String>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ruse {
    Feint,
    Counter,
    Grab,
}

/// A way out of an unblockable blow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Escape {
    Jump,
    Dash,
    JumpThenDash,
    DashThenJump,
    Run,
    Vault,
    Drop,
}

impl Escape {
    pub(super) fn by(gesture: Gesture) -> Option<Self> {
        match gesture {
            Gesture::Guard | Gesture::Block(_) => None,
            Gesture::Jump(_) => Some(Self::Jump),
            Gesture::Dash(..) => Some(Self::Dash),
            Gesture::JumpThenDash(_) => Some(Self::JumpThenDash),
            Gesture::DashThenJump(_) => Some(Self::DashThenJump),
            Gesture::Run(..) => Some(Self::Run),
            Gesture::Vault { .. } => Some(Self::Vault),
            Gesture::Drop => Some(Self::Drop),
        }
    }

    fn words(self) -> &'static str {
        match self {
            Self::Jump => "jump it",
            Self::Dash => "dash clear",
            Self::JumpThenDash => "jump, then dash",
            Self::DashThenJump => "dash, then jump",
            Self::Run => "move away",
            Self::Vault => "jump to other ground",
            Self::Drop => "drop through the platform",
        }
    }
}

impl fmt::Display for Diagnosis {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let counted =
            |frames: Ticks| format!("{frames} frame{}", if frames == 1 { "" } else { "s" });
        let remedy =
            |works: bool, words: &str| if works { format!(": {words}") } else { String::new() };
        match self {
            Self::Late { frames, .. } => write!(out, "Guard was {} late.", counted(*frames)),
            Self::Early { frames, .. } => write!(out, "Guard was {} early.", counted(*frames)),
            Self::Mashed => {
                out.write_str("Guard was tapped too fast, which shuts the window: press it once.")
            }
            Self::FacedAway => out
                .write_str("Your guard faced away: a Block stops only what comes from the front."),
            Self::Unguarded { press_works } => {
                let remedy = remedy(*press_works, "press it just as the blow lands");
                write!(out, "No guard was up{remedy}.")
            }
            Self::HeldDuring { deed } => {
                write!(out, "Holding guard does not end your {deed}: press it as the blow lands.")
            }
            Self::GuardBroken => {
                out.write_str("Your guard was broken. A Flash Guard costs no gauge.")
            }
            Self::Busy { deed, holding_back_works } => {
                let remedy = remedy(*holding_back_works, "hold back once the warning shows");
                write!(out, "Your {deed} left no time to guard{remedy}.")
            }
            Self::Restrained { status, can_tag_out } => {
                let remedy = remedy(*can_tag_out, "tag out to cure it");
                write!(out, "{status} kept your guard down{remedy}.")
            }
            Self::Reeling => out.write_str("You were still reeling from the hit before."),
            Self::Unblockable(escape) => write!(out, "Unblockable: {}.", escape.words()),
            Self::Fell => out.write_str("You fell. A dash in the air adds to a jump."),
            Self::HurtingGround(Some(escape)) => {
                write!(out, "That ground hurts: {}.", escape.words())
            }
            Self::HurtingGround(None) => {
                out.write_str("That ground hurts: leave it once it starts to glow.")
            }
            Self::Tricked(Ruse::Feint, then) => write!(out, "A hollow sign is a feint. {then}"),
            Self::Tricked(Ruse::Counter, then) => {
                write!(out, "You struck a counter stance. {then}")
            }
            Self::Tricked(Ruse::Grab, then) => write!(out, "A grab. {then}"),
            Self::Cornered { status: Some(status) } => {
                write!(out, "Unblockable, and {status} held you in place.")
            }
            Self::Cornered { status: None } => {
                out.write_str("Unblockable, and no way out was found from where you were.")
            }
        }
    }
}
