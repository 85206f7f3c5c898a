//! Titles earned, bonds deepened and a Boss Rush finished, shown in turn over the hero's head.

use macroquad::prelude::{Vec2, vec2};

use crate::app::easing::{overshoot, span};
use crate::app::gfx::{Gfx, placed};
use crate::app::ui::palette::GOLD;
use crate::app::ui::{Art, Theme, clock, grouped};
use crate::campaign::News;
use crate::content::Content;

const SECONDS_EACH: f32 = 2.0;

pub(super) fn words(news: &News, content: &Content) -> Option<String> {
    Some(match news {
        News::JobLevel(id, level) => format!("{}: job level {level}", content.units.get(id)?.name),
        News::Mastered(id) => format!("{}: master ability", content.units.get(id)?.name),
        News::Title(id) => format!("New title: {}", content.titles.get(id)?.name),
        News::BondRank(id, rank) => {
            format!("Bond with {}: rank {rank}", content.bonds.get(id)?.name)
        }
        News::RushFinished(rush) => {
            format!("Boss Rush: {}, {} in {}", rush.rank, grouped(rush.total), clock(rush.ticks).0)
        }
    })
}

pub(super) fn draw(gfx: &mut Gfx, theme: &Theme, news: &[String], age: f32) {
    if news.is_empty() || age < 0.0 {
        return;
    }
    let (turn, shown) = match news.len() {
        1 => (0, age),
        count => ((age / SECONDS_EACH) as usize % count, age % SECONDS_EACH),
    };
    gfx.transformed(placed(vec2(106.0, 18.0), 0.0, overshoot(span(shown, 0.0, 0.25))), |gfx| {
        theme.plate(gfx, Art::PlateLarge, Vec2::ZERO, 196.0);
        gfx.text(&news[turn], Vec2::ZERO, &theme.label(7.0, 168.0).centred().coloured(GOLD));
    });
}
