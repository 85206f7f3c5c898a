//! The reasons for which a hit lands, and the sentence that the review shows for each.

use crate::base::Ticks;
use crate::bots::gesture::Gesture;
use crate::language::Message;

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
        deed: Deed,
    },
    GuardBroken,
    /// A move of her own could not be cut short.
    Busy {
        deed: Deed,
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

/// What the hero was doing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Deed {
    Dash,
    /// With its name.
    Move(String),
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

    fn words(self) -> Message {
        match self {
            Self::Jump => msg!("coach-jump"),
            Self::Dash => msg!("coach-dash"),
            Self::JumpThenDash => msg!("coach-jump-dash"),
            Self::DashThenJump => msg!("coach-dash-jump"),
            Self::Run => msg!("coach-run"),
            Self::Vault => msg!("coach-vault"),
            Self::Drop => msg!("coach-drop"),
        }
    }
}

impl Diagnosis {
    pub fn words(&self) -> Message {
        let named = Message::content;
        match self {
            Self::Late { frames, .. } => msg!("coach-late", count = *frames),
            Self::Early { frames, .. } => msg!("coach-early", count = *frames),
            Self::Mashed => msg!("coach-mashed"),
            Self::FacedAway => msg!("coach-faced-away"),
            Self::Unguarded { press_works: false } => msg!("coach-unguarded"),
            Self::Unguarded { press_works: true } => msg!("coach-unguarded-press"),
            Self::HeldDuring { deed: Deed::Dash } => msg!("coach-held-in-dash"),
            Self::HeldDuring { deed: Deed::Move(skill) } => {
                msg!("coach-held-in-move", skill = named(skill))
            }
            Self::GuardBroken => msg!("coach-guard-broken"),
            Self::Busy { deed, holding_back_works } => match (deed, holding_back_works) {
                (Deed::Dash, false) => msg!("coach-dashing"),
                (Deed::Dash, true) => msg!("coach-dashing-hold-back"),
                (Deed::Move(skill), false) => msg!("coach-busy", skill = named(skill)),
                (Deed::Move(skill), true) => msg!("coach-busy-hold-back", skill = named(skill)),
            },
            Self::Restrained { status, can_tag_out: false } => {
                msg!("coach-restrained", status = named(status))
            }
            Self::Restrained { status, can_tag_out: true } => {
                msg!("coach-restrained-tag-out", status = named(status))
            }
            Self::Reeling => msg!("coach-reeling"),
            Self::Unblockable(escape) => msg!("coach-unblockable", escape = escape.words()),
            Self::Fell => msg!("coach-fell"),
            Self::HurtingGround(Some(escape)) => msg!("coach-ground", escape = escape.words()),
            Self::HurtingGround(None) => msg!("coach-glowing-ground"),
            Self::Tricked(ruse, then) => {
                let ruse = match ruse {
                    Ruse::Feint => msg!("coach-feint"),
                    Ruse::Counter => msg!("coach-counter"),
                    Ruse::Grab => msg!("coach-grab"),
                };
                Message::sentences([ruse, then.words()])
            }
            Self::Cornered { status: Some(status) } => {
                msg!("coach-held-in-place", status = named(status))
            }
            Self::Cornered { status: None } => msg!("coach-cornered"),
        }
    }
}
