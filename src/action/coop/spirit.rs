//! A beaten hero's spirit, which the other revives with a Flash Guard or by striking it.
//!
//! Invariant: each time takes longer to be ready than the last, so falling is never free.

use crate::action::Happening;
use crate::action::context::{Context, Progress};
use crate::action::fighter::Fighter;
use crate::action::world::Cast;
use crate::base::{Length, Rect, Ticks};
use crate::content::Tuning;

/// Where it can be struck, from where she lies.
const SPIRIT: (Length, Length) = (Length::units(44), Length::units(72));

/// The ticks until the spirit of a player's `hero` can be revived, if she is one.
pub(in crate::action) fn spirit_wait(
    (player, hero): (usize, &Fighter),
    progress: &Progress,
    tuning: &Tuning,
) -> Option<Ticks> {
    let delay =
        tuning.coop.spirit_delay.saturating_mul(1 + progress.players[player].teamwork.returns);
    (progress.playing > 1 && progress.ending.is_none() && hero.is_beaten())
        .then(|| delay.saturating_sub(hero.elapsed))
}

pub(in crate::action) fn revive_spirits(cast: &mut Cast<'_>, context: &mut Context) {
    if context.progress.playing < 2 {
        return;
    }
    for player in 0..2 {
        let row = cast.hero(player);
        if spirit_wait((player, row.fighter), &context.progress, &context.rules.tuning) != Some(0) {
            continue;
        }
        let spirit = Rect::standing(SPIRIT.0, SPIRIT.1).shifted(row.body.feet);
        let other = cast.hero(1 - player).fighter.serial;
        let is_struck = cast.hazards.iter().any(|blow| {
            blow.dealer == other && blow.danger.delay == 0 && blow.danger.touch(spirit).is_some()
        });
        if is_struck || context.progress.players[1 - player].teamwork.has_just_guarded {
            context.progress.players[player].teamwork.returns += 1;
            let percent = context.rules.tuning.coop.spirit_hp_percent;
            cast.hero(player).get_up(percent, Happening::SpiritRevived, context);
        }
    }
}
