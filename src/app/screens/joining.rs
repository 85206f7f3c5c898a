//! A second player's coming and going, on the screens that allow it.

use macroquad::prelude::vec2;

use super::{ScreenContext, Shared};
use crate::app::gfx::Gfx;
use crate::app::input::{BOT_KEY, Controls};
use crate::app::ui::palette::CREAM;
use crate::bots::{BotName, Seat};
use crate::combat::Assists;

/// Who the second player is.
pub(super) fn partner(shared: &Shared, controls: &Controls) -> Option<Seat> {
    controls.seats.are_two().then_some(Seat::Person).or(shared.partner_bot.map(Seat::Bot))
}

pub(super) fn assists(partner: Seat, shared: &Shared) -> Assists {
    if partner == Seat::Person { shared.partners_settings.assists() } else { Assists::default() }
}

/// Call it on each frame. A person takes a bot's seat, and a bot a person's.
pub fn follow_seats(ScreenContext { shared, controls, sounds, .. }: &mut ScreenContext<'_>) {
    let mut news = controls.seats.news.take();
    if news.is_some() {
        shared.partner_bot = None;
    } else if controls.seats.are_open && controls.newest() == Some(BOT_KEY) {
        controls.seats.leave();
        shared.partner_bot = shared.partner_bot.xor(Some(BotName::Average));
        news = Some(if shared.partner_bot.is_some() {
            msg!("joining-bot-joined")
        } else {
            msg!("joining-bot-left")
        });
    }
    if let Some(news) = news {
        shared.tell(news);
        sounds.play("menu-confirm");
    }
}

/// A line at the very foot of the view.
pub fn draw_invitation(gfx: &mut Gfx, shared: &Shared, controls: &Controls) {
    let words = match partner(shared, controls) {
        None if controls.is_touch() => return,
        None => tr!("joining-invitation"),
        Some(Seat::Person) => tr!("joining-with-person"),
        Some(Seat::Bot(_)) => tr!("joining-with-bot"),
    };
    gfx.text(&words, vec2(6.0, 354.0), &shared.theme.label(5.0, 190.0).outlined().coloured(CREAM));
}
