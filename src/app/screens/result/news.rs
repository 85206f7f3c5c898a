//! Titles earned, bonds deepened and a Boss Rush finished, shown in turn over the hero's head.

use macroquad::prelude::{Vec2, vec2};

use crate::app::easing::{overshoot, span};
use crate::app::gfx::{Gfx, placed};
use crate::app::ui::palette::GOLD;
use crate::app::ui::{Art, Theme, clock};
use crate::campaign::News;
use crate::content::Content;
use crate::language::Message;

const SECONDS_EACH: f32 = 2.0;

pub(super) fn words(news: &News, content: &Content) -> Option<Message> {
    let hero = |id| Some(Message::content(&content.units.get(id)?.name));
    Some(match news {
        News::JobLevel(id, level) => msg!("result-job-level", hero = hero(id)?, level = *level),
        News::Mastered(id) => msg!("result-mastered", hero = hero(id)?),
        News::Title(id) => {
            msg!("result-new-title", title = Message::content(&content.titles.get(id)?.name))
        }
        News::BondRank(id, rank) => {
            let name = Message::content(&content.bonds.get(id)?.name);
            msg!("result-bond-rank", name = name, rank = *rank)
        }
        News::RushFinished(rush) => {
            let (rank, time) = (rush.rank.to_string(), clock(rush.ticks).0);
            msg!("result-rush-finished", rank = rank, points = rush.total, time = time)
        }
    })
}

pub(super) fn draw(gfx: &mut Gfx, theme: &Theme, news: &[Message], age: f32) {
    if news.is_empty() || age < 0.0 {
        return;
    }
    let (turn, shown) = match news.len() {
        1 => (0, age),
        count => ((age / SECONDS_EACH) as usize % count, age % SECONDS_EACH),
    };
    gfx.transformed(placed(vec2(106.0, 18.0), 0.0, overshoot(span(shown, 0.0, 0.25))), |gfx| {
        theme.plate(gfx, Art::PlateLarge, Vec2::ZERO, 196.0);
        gfx.text(
            &news[turn].local(),
            Vec2::ZERO,
            &theme.label(7.0, 168.0).centred().coloured(GOLD),
        );
    });
}
