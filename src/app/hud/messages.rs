//! The words for an event: its Attack Name, or its Live Message.

use macroquad::prelude::{Color, WHITE};

use super::ticker::{TickerLine, Weight};
use crate::action::{Happening, MoveRole};
use crate::app::ui::Art;
use crate::app::ui::palette::{CREAM, CYAN, GOLD, GREEN, PINK, RED};
use crate::combat::{CombatNote, Landed, Refusal, Side, Tier};
use crate::content::Threat;
use crate::language::Message;

/// A plain strike never pushes a foe's attack off the plate before it can be read.
pub(super) fn attack_name(what: &Happening) -> Option<TickerLine> {
    let Happening::MoveBegan(skill, role) = what else { return None };
    let (plate, weight) = match role {
        MoveRole::FoeAttack => (Art::PlateFoe, Weight::News),
        MoveRole::Skill | MoveRole::Special | MoveRole::BondSpecial => {
            (Art::PlateSkill, Weight::News)
        }
        _ => (Art::PlateSkill, Weight::Remark),
    };
    Some(TickerLine {
        text: Message::content(&skill.name),
        colour: WHITE,
        plate,
        icon: None,
        weight,
    })
}

pub(super) fn live_message(what: &Happening) -> Option<TickerLine> {
    use Weight::{News, Remark, Urgent};
    let (text, colour, icon, weight): (Message, Color, Art, Weight) = match what {
        Happening::Hit(Landed { side: Side::Party, .. }, Threat::Unblockable) => {
            (msg!("live-unblockable"), RED.light, Art::MarkHit, Urgent)
        }
        Happening::Hit(Landed { side: Side::Party, .. }, _) => return None,
        Happening::Hit(hit, _) => match hit.tier {
            Tier::Perfect => (msg!("live-perfect"), GOLD, Art::TierPerfect, News),
            Tier::Lucky => (msg!("live-lucky"), GREEN.light, Art::TierLucky, News),
            Tier::Magical => (msg!("live-magical"), PINK.light, Art::TierMagical, News),
            _ if hit.weak_point => (msg!("live-weak-point"), CYAN.light, Art::Stagger, Remark),
            _ => return None,
        },
        Happening::Glanced(_, Side::Foes) => (msg!("live-glanced"), CREAM, Art::Guard, Remark),
        Happening::BarrierBroken => (msg!("live-barrier-break"), CREAM, Art::TierNormal, Remark),
        Happening::Blocked => (msg!("live-blocked"), CREAM, Art::Guard, Remark),
        Happening::FlashGuarded => (msg!("live-flash-guard"), CYAN.light, Art::Guard, News),
        Happening::Mirrored => (msg!("live-mirrored"), CYAN.light, Art::Guard, News),
        Happening::RoomLocked => (msg!("live-locked-in"), RED.light, Art::MarkHit, Urgent),
        Happening::RoomCleared => (msg!("live-way-open"), CYAN.light, Art::Guard, Urgent),
        Happening::Feinted => (msg!("live-feint"), CREAM, Art::MarkHit, Remark),
        Happening::Countered => (msg!("live-countered"), RED.light, Art::MarkHit, Urgent),
        Happening::Reflected => (msg!("live-reflected"), CYAN.light, Art::Guard, News),
        Happening::Shielded(Side::Party) => (msg!("live-shielded"), CYAN.light, Art::Guard, News),
        Happening::GuardBroken => (msg!("live-guard-broken"), RED.light, Art::MarkHit, Urgent),
        Happening::Staggered(_) => (msg!("live-staggered"), CYAN.light, Art::Stagger, Urgent),
        Happening::SpecialReady => {
            (msg!("live-special-ready"), PINK.light, Art::BonusSpecial, Urgent)
        }
        Happening::Denied(Refusal::Ap) => (msg!("live-no-ap"), CREAM, Art::Pip, Urgent),
        Happening::Denied(Refusal::Sp) => (msg!("live-no-sp"), CREAM, Art::BonusSpecial, Urgent),
        Happening::Denied(Refusal::Hp) => (msg!("live-no-hp"), CREAM, Art::BonusDamage, Urgent),
        Happening::Denied(Refusal::NoUses) => (msg!("live-no-uses"), CREAM, Art::MarkHit, Urgent),
        Happening::Denied(Refusal::Disabled(_)) => {
            (msg!("live-disabled"), CREAM, Art::MarkHit, Urgent)
        }
        Happening::Befell(CombatNote::Scared) => {
            (msg!("live-scared"), GOLD, Art::TierCritical, Urgent)
        }
        Happening::Befell(CombatNote::Guts) => (msg!("live-guts"), GOLD, Art::BonusDamage, Urgent),
        Happening::TaggedIn => (msg!("live-tag-in"), GOLD, Art::BonusCombo, Urgent),
        Happening::SpiritRevived => (msg!("live-back-up"), GREEN.light, Art::BonusRevive, Urgent),
        Happening::GuardedTogether => (msg!("live-both-guarded"), GOLD, Art::Guard, Urgent),
        Happening::Joined => (msg!("live-joined"), GOLD, Art::BonusCombo, Urgent),
        Happening::Revived => (msg!("live-revived"), GREEN.light, Art::Elixir, Urgent),
        _ => return None,
    };
    Some(TickerLine { text, colour, plate: Art::Plate, icon: Some(icon), weight })
}
