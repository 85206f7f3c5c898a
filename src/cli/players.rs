//! The options that give a fight a second player.

use clap::{Args, value_parser};

use super::Failure;
use crate::bots::BotName;
use crate::content::Content;

#[derive(Args, Default)]
pub(super) struct Players {
    /// How many play a fight or a stage: 1 or 2 [default: 1, or 2 with `--partner`]
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..=2))]
    players: Option<u8>,
    /// The bot that is the second player [default: the same as `--bot`]
    #[arg(long, value_name = "NAME")]
    pub partner: Option<BotName>,
}

impl Players {
    /// Whether two are to play, and can play the `fight` if one is named.
    pub fn are_two(&self, fight: Option<&str>, content: &Content) -> Result<bool, Failure> {
        let are_two = self.players == Some(2) || self.partner.is_some();
        let is_for_one = |id| {
            content
                .challenge(id)
                .ok()
                .is_none_or(|own| own.encounter().is_some_and(|own| own.drill.is_some()))
        };
        match (self.partner, fight) {
            (Some(_), _) if self.players == Some(1) => {
                Err(Failure::wrong_call("`--partner` needs `--players 2`"))
            }
            (Some(bot), _) if bot.general().is_some() => {
                Err(Failure::WrongCall(format!("`{bot}` plays battles, which are for one player")))
            }
            (_, Some(id)) if are_two && is_for_one(id) => Err(Failure::WrongCall(format!(
                "`{id}` is for one player; two can play a boss or a stage"
            ))),
            _ => Ok(are_two),
        }
    }
}
