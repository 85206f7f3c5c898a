//! The words for an event: its Attack Name, or its Live Message.

use macroquad::prelude::{Color, WHITE};

use super::ticker::{TickerLine, Weight};
use crate::action::{Happening, MoveRole};
use crate::app::ui::Art;
use crate::app::ui::palette::{CREAM, CYAN, GOLD, GREEN, PINK, RED};
use crate::combat::{CombatNote, Landed, Refusal, Side, Tier};
use crate::content::Threat;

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
    Some(TickerLine { text: skill.name.clone(), colour: WHITE, plate, icon: None, weight })
}

pub(super) fn live_message(what: &Happening) -> Option<TickerLine> {
    use Weight::{News, Remark, Urgent};
    let (text, colour, icon, weight): (&str, Color, Art, Weight) = match what {
        Happening::Hit(Landed { side: Side::Party, .. }, Threat::Unblockable) => {
            ("That one can't be guarded!", RED.light, Art::MarkHit, Urgent)
        }
        Happening::Hit(Landed { side: Side::Party, .. }, _) => return None,
        Happening::Hit(hit, _) => match hit.tier {
            Tier::Perfect => ("Perfect Hit!", GOLD, Art::TierPerfect, News),
            Tier::Lucky => ("Lucky Hit!", GREEN.light, Art::TierLucky, News),
            Tier::Magical => ("Magical Hit!", PINK.light, Art::TierMagical, News),
            _ if hit.weak_point => ("Weak point struck!", CYAN.light, Art::Stagger, Remark),
            _ => return None,
        },
        Happening::Glanced(_, Side::Foes) => ("Glanced off the barrier", CREAM, Art::Guard, Remark),
        Happening::BarrierBroken => ("Barrier Break!", CREAM, Art::TierNormal, Remark),
        Happening::Blocked => ("Blocked", CREAM, Art::Guard, Remark),
        Happening::FlashGuarded => ("Flash Guard! Strike back!", CYAN.light, Art::Guard, News),
        Happening::Mirrored => ("The mirror turns it!", CYAN.light, Art::Guard, News),
        Happening::RoomLocked => ("Locked in!", RED.light, Art::MarkHit, Urgent),
        Happening::RoomCleared => ("The way is open!", CYAN.light, Art::Guard, Urgent),
        Happening::Feinted => ("A feint!", CREAM, Art::MarkHit, Remark),
        Happening::Countered => ("Countered! Guard!", RED.light, Art::MarkHit, Urgent),
        Happening::Reflected => ("Reflected!", CYAN.light, Art::Guard, News),
        Happening::Shielded(Side::Party) => {
            ("The magic shield saves you!", CYAN.light, Art::Guard, News)
        }
        Happening::GuardBroken => ("Guard broken! Get clear!", RED.light, Art::MarkHit, Urgent),
        Happening::Staggered(_) => {
            ("Staggered! Hit the weak point!", CYAN.light, Art::Stagger, Urgent)
        }
        Happening::SpecialReady => ("Special ready!", PINK.light, Art::BonusSpecial, Urgent),
        Happening::Denied(Refusal::Ap) => {
            ("Not enough AP: land some hits", CREAM, Art::Pip, Urgent)
        }
        Happening::Denied(Refusal::Sp) => {
            ("The Special needs 100 SP", CREAM, Art::BonusSpecial, Urgent)
        }
        Happening::Denied(Refusal::Hp) => ("Not enough HP", CREAM, Art::BonusDamage, Urgent),
        Happening::Denied(Refusal::NoUses) => ("No uses left", CREAM, Art::MarkHit, Urgent),
        Happening::Denied(Refusal::Disabled(_)) => {
            ("A status forbids that", CREAM, Art::MarkHit, Urgent)
        }
        Happening::Befell(CombatNote::Scared) => {
            ("Scared! Every hit is Critical", GOLD, Art::TierCritical, Urgent)
        }
        Happening::Befell(CombatNote::Guts) => {
            ("Hanging on by Guts!", GOLD, Art::BonusDamage, Urgent)
        }
        Happening::TaggedIn => ("Tag In!", GOLD, Art::BonusCombo, Urgent),
        Happening::SpiritRevived => ("Back on their feet!", GREEN.light, Art::BonusRevive, Urgent),
        Happening::GuardedTogether => ("Both guarded! Strike together!", GOLD, Art::Guard, Urgent),
        Happening::Joined => ("Player 2 joins!", GOLD, Art::BonusCombo, Urgent),
        Happening::Revived => ("The elixir revives you!", GREEN.light, Art::Elixir, Urgent),
        _ => return None,
    };
    Some(TickerLine { text: text.to_owned(), colour, plate: Art::Plate, icon: Some(icon), weight })
}
