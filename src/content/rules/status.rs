//! The 25 statuses, and how long they and buffs last.
//!
//! What each status does is the engine's. Its defaults, and what it disables and is ended by, are data.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumIter, EnumString, IntoEnumIterator, IntoStaticStr};

use crate::content::{Content, Id, Item, Report, choices};

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    Display,
    EnumIter,
    EnumString,
    IntoStaticStr,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Status {
    DeathSentence,
    Poison,
    AutoHeal,
    GoodSleep,
    AutoAp,
    DisableHeal,
    Blind,
    Berserk,
    Rage,
    Charm,
    Zombie,
    Petrify,
    Sleep,
    Stun,
    Paralyzed,
    Slow,
    Bind,
    Daze,
    Silence,
    DisableKnockback,
    DisableBuff,
    DisableDebuff,
    Stop,
    Quicken,
    Delay,
}

impl Status {
    pub fn id(self) -> Id<StatusRule> {
        <&str>::from(self).into()
    }

    /// What this status wards off, if it is a ward. Its assist and resist then bear on that
    /// thing's chance, and not on its own.
    pub fn wards_off(self) -> Option<&'static str> {
        match self {
            Self::DisableKnockback => Some("knockback"),
            Self::DisableBuff => Some("buff"),
            Self::DisableDebuff => Some("debuff"),
            _ => None,
        }
    }
}

/// The event that counts a duration down by one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, EnumIter)]
pub enum Timing {
    ActionStart,
    TurnEnd,
    SkillEnd,
    AttackEnd,
    DamageEnd,
    GutsEnd,
    Movement,
    Clock,
}

impl Timing {
    pub fn counts_turns(self) -> bool {
        matches!(self, Self::ActionStart | Self::TurnEnd)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Lasts {
    Eternal,
    For(u32, Timing),
}

impl Lasts {
    pub(super) fn check(self, report: &mut Report<'_>) {
        if let Self::For(count, _) = self {
            report.index(0).within(count, 1..=9_999);
        }
    }
}

/// How strong a status is. `assets/statuses.ron` says what each number means for each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Strength {
    pub value: i32,
    pub secondary: i32,
    pub fixed: i32,
}

impl Strength {
    fn check(self, status: Status, report: &mut Report<'_>) {
        let allowed = match status {
            Status::Blind | Status::Berserk => -100..=999,
            Status::Quicken | Status::Delay => 1..=10,
            _ => 0..=100,
        };
        report.range("value", self.value, allowed.clone());
        report.range("secondary", self.secondary, (*allowed.start()).min(0)..=*allowed.end());
        report.range("fixed", self.fixed, 0..=9_999_999);
    }
}

/// A length and a strength to use in place of a status's own.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Dose {
    pub lasts: Option<Lasts>,
    pub strength: Option<Strength>,
}

impl Dose {
    pub(super) fn check(self, status: Status, report: &mut Report<'_>) {
        if let Some(lasts) = self.lasts {
            lasts.check(&mut report.field("lasts"));
            if status == Status::Stop
                && matches!(lasts, Lasts::For(_, timing) if timing != Timing::Clock)
            {
                let message = "a stopped unit does nothing";
                report.field("lasts").problem(message, "count Stop in `Clock`");
            }
        }
        if let Some(strength) = self.strength {
            strength.check(status, &mut report.field("strength"));
        }
    }
}

/// Something that a status can take away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, EnumIter, Display)]
#[strum(serialize_all = "title_case")]
pub enum Faculty {
    /// Choosing what to do, on the grid. In real time a hero always keeps her steering.
    Control,
    /// Doing anything at all.
    Turn,
    Movement,
    /// Normal attacks.
    Attacks,
    Skills,
    Guard,
    Items,
    TeamAttacks,
    Reactions,
    Dodges,
    Casts,
}

#[cfg(test)]
impl Faculty {
    /// Only a battle has these, and `tactics::tests::wiring` pins each.
    pub const OF_THE_GRID: [Self; 5] =
        [Self::Control, Self::Items, Self::TeamAttacks, Self::Reactions, Self::Casts];
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StatusRule {
    /// One of the statuses, in kebab case.
    pub id: Id<Self>,
    pub name: String,
    pub text: String,
    pub lasts: Lasts,
    #[serde(default)]
    pub strength: Strength,
    #[serde(default)]
    pub disables: Vec<Faculty>,
    #[serde(default)]
    pub ends_on_damage: bool,
    /// A status that it ends as it lands.
    #[serde(default)]
    pub removes: Option<Status>,
    #[serde(default)]
    pub spares_bosses: bool,
}

impl StatusRule {
    /// Whether it can leave its victim unable to get out of harm's way.
    pub fn restrains(&self) -> bool {
        self.disables
            .iter()
            .any(|faculty| matches!(faculty, Faculty::Turn | Faculty::Movement | Faculty::Guard))
    }
}

/// Requires `id` to be a status's.
pub fn check_status_id(id: &str, report: &mut Report<'_>) -> Option<Status> {
    let status = id.parse().ok();
    if status.is_none() {
        let help = choices(id, Status::iter().map(<&str>::from));
        report.field("id").problem(format!("there is no status `{id}`"), help);
    }
    status
}

impl Item for StatusRule {
    listed_as!("statuses", "status");

    fn check(&self, _: &Content, report: &mut Report<'_>) {
        if let Some(status) = check_status_id(&self.id, report) {
            Dose { lasts: Some(self.lasts), strength: Some(self.strength) }.check(status, report);
        }
    }
}
