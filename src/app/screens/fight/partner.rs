//! The second player in a fight: who she is just now, and letting her into one that began without her.

use super::{FightPhase, FightScreen};
use crate::action::{Fight, Input};
use crate::app::StartError;
use crate::app::screens::{ScreenContext, joining};
use crate::bots::{Bot, Seat};
use crate::campaign::Opening;
use crate::language::Message;

/// Returns whether a bot that is to be the partner needs a loading screen first.
pub(super) fn ask_for_guides(fight: &Fight, cx: &mut ScreenContext<'_>) -> bool {
    matches!(joining::partner(cx.shared, cx.controls), Some(Seat::Bot(_)))
        && fight.rules().setup.partner.is_some()
        && cx.shared.guide_cache.ask_for(fight.rules())
}

impl FightScreen {
    /// Returns the screen to go on in, if this one has no place for her. That one counts in.
    pub(super) fn seat_the_partner(
        &mut self,
        cx: &mut ScreenContext<'_>,
    ) -> Result<Option<Self>, StartError> {
        let is_open = !self.is_a_drill() && !matches!(self.phase, FightPhase::Ending(_));
        let wanted = joining::partner(cx.shared, cx.controls);
        if !is_open || wanted == self.partner.as_ref().map(|(seat, _)| *seat) {
            return Ok(None);
        }
        if let Some(seat) = wanted.filter(|_| !self.recording.is_coop()) {
            let opened = self.recording.opened_to_a_partner(joining::assists(seat, cx.shared));
            let say = |cause: Message| msg!("joining-cannot-seat", cause = cause);
            let Some(recording) = cx.shared.or_say(opened.map_err(StartError::from), say) else {
                cx.controls.seats.leave();
                cx.shared.partner_bot = None;
                return Ok(None);
            };
            return Ok(Some(Self::load(
                cx,
                recording,
                self.attempt.clone(),
                None,
                Opening::AtOnce,
            )?));
        }
        self.partner = wanted.map(|seat| match seat {
            Seat::Person => (seat, None),
            Seat::Bot(name) => {
                let guides = cx.shared.guide_cache.guides();
                (seat, Some(Bot::guided(name, (1, self.recording.fight()), guides)))
            }
        });
        Ok(None)
    }

    /// `held` is what a person holds.
    pub(super) fn partners_input(&mut self, held: Option<Input>) -> Option<Input> {
        let (_, bot) = self.partner.as_mut()?;
        bot.as_mut().map(|bot| bot.play(self.backdater.latest().scene_of(1))).or(held)
    }
}
