//! Team Attacks and duets: when a hit counts the other hero as its helper.

use crate::action::context::Context;
use crate::action::hazard::Hazard;
use crate::action::{BlowId, Serial};
use crate::base::{Ticks, count_down};

/// One player's part.
#[derive(Clone, Copy, Debug, Default)]
pub(in crate::action) struct Teamwork {
    /// The foe that she hit last, and for how much longer the other can join in.
    hit: Option<(Serial, Ticks)>,
    /// The blow that she Flash Guarded last, and whether that was on this tick.
    guarded: Option<BlowId>,
    pub(super) has_just_guarded: bool,
    /// While this runs, her next hit is a Team Attack.
    primed: Ticks,
    /// For how much longer the other player can make a duet of her Special.
    special: Ticks,
    is_in_duet: bool,
    /// How long she has left every button alone.
    pub(super) idle: Ticks,
    /// How often her spirit has been revived.
    pub(super) returns: u32,
}

impl Teamwork {
    pub fn age(&mut self, is_idle: bool) {
        self.hit.iter_mut().for_each(|(_, left)| count_down(left));
        count_down(&mut self.special);
        count_down(&mut self.primed);
        (self.has_just_guarded, self.idle) = (false, if is_idle { self.idle + 1 } else { 0 });
    }
}

impl Context {
    /// Her own part and then the other's, if there are two.
    fn team(&mut self, player: usize) -> Option<[&mut Teamwork; 2]> {
        let playing = &mut self.progress.players[..self.progress.playing];
        let players = playing.get_disjoint_mut([player, 1 - player]).ok()?;
        Some(players.map(|own| &mut own.teamwork))
    }

    /// Returns whether the other has Flash Guarded the same blow, which primes them both.
    pub(in crate::action) fn note_flash_guard(&mut self, player: usize, blow: BlowId) -> bool {
        let lasts = 1 + self.rules.tuning.guard.empowered;
        let Some([own, other]) = self.team(player) else { return false };
        (own.guarded, own.has_just_guarded) = (Some(blow), true);
        let is_shared = other.guarded.is_some_and(|theirs| {
            (theirs.owner, theirs.act, theirs.cue) == (blow.owner, blow.act, blow.cue)
        });
        if is_shared {
            (own.primed, other.primed, other.guarded) = (lasts, lasts, None);
        }
        is_shared
    }

    /// Returns whether the Special that she has begun makes a duet with the other's.
    pub(in crate::action) fn note_special(&mut self, player: usize) -> bool {
        let window = 1 + self.rules.tuning.coop.duet_window;
        let Some([own, other]) = self.team(player) else { return false };
        own.special = window;
        own.is_in_duet = other.special > 0;
        other.is_in_duet |= own.is_in_duet;
        own.is_in_duet
    }

    /// Returns how many help with her `blow` on `victim`, and whether that is news.
    pub(in crate::action) fn note_hit(
        &mut self,
        player: usize,
        blow: &Hazard,
        victim: Serial,
    ) -> (u8, bool) {
        let window = 1 + self.rules.tuning.coop.team_window;
        let Some([own, other]) = self.team(player) else { return (0, false) };
        if blow.role.is_special() {
            return (own.is_in_duet.into(), false);
        }
        let joins_in = other.hit.take_if(|&mut (foe, left)| foe == victim && left > 0).is_some();
        own.hit = (!joins_in).then_some((victim, window));
        let is_helped = std::mem::take(&mut own.primed) > 0 || joins_in;
        (is_helped.into(), is_helped)
    }
}
