//! The result screen: the bonuses counting up, the rank, the way to the next, and the timeline.
//!
//! Invariant: all of it is drawn from the screen's age, so skipping the count only sets that age.

mod growth;
mod medal;
mod news;
mod scorecard;

use std::rc::Rc;

use macroquad::prelude::{Rect, WHITE, vec2};

use super::review::review;
use super::timeline_chart::{self, Chart};
use super::{Request, Response, Screen, ScreenContext, Shared, question};
use crate::app::easing::{ease_out, overshoot, span};
use crate::app::gfx::{Gfx, VIEW, placed, rgb};
use crate::app::input::{Action, Controls};
use crate::app::puppet::{Costume, LoadedPuppet, Poster};
use crate::app::sound::{Music, Sounds};
use crate::app::ui::palette::{DIM, GOLD, MINT};
use crate::app::ui::{Art, Menu, MenuButton, ModeTerms, Theme, grouped, is_clicked, plural, rays};
use crate::campaign::{Attempt, AttemptResult, Destination};
use crate::combat::Outcome;
use crate::content::Content;
use crate::platform::status::ScreenStatus;
use crate::replay::{Summary, Timeline};
use growth::GrowthPanel;
use scorecard::Scorecard;

/// In seconds from the screen's opening: when the medal is stamped, and when all is at rest.
const STAMP: f32 = scorecard::COUNTED + 0.25;
const SETTLED: f32 = STAMP + 0.4;
const CHART: Rect = Rect { x: 12.0, y: 244.0, w: 500.0, h: 108.0 };
/// Seconds between the ticks that the count makes.
const COUNT_PERIOD: f32 = 0.06;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum ResultChoice {
    Retry,
    Review,
    Continue,
}

struct ResultScreen {
    attempt: Attempt,
    outcome: Outcome,
    timeline: Timeline,
    terms: &'static ModeTerms,
    is_practice: bool,
    card: Scorecard,
    /// A heading and a sentence.
    advice: (String, String),
    /// What the save gained.
    loot: Vec<String>,
    growth: Option<GrowthPanel>,
    is_new_best: bool,
    news: Vec<String>,
    hero: Poster,
    menu: Menu<ResultChoice>,
    age: f32,
}

/// Puts the result of an attempt that has ended in the place of its screen.
pub(super) fn show_result(attempt: &Attempt, cx: &mut ScreenContext<'_>) -> Response {
    let told = attempt.ending().and_then(|ending| Some((ending, ending.viewing.run.summary()?)));
    let Some((ending, summary)) = told else { return Ok(Request::Go(attempt.onward())) };
    let (content, star) = (&summary.content, &summary.star);
    let costume = Costume::of(content.unit_of(star), &star.loadout, content);
    let hero = cx.shared.cache.poster(cx.gfx, content, &costume)?;
    Ok(Request::replace(ResultScreen::new(attempt, ending, summary, &hero, &cx.shared.content())))
}

impl ResultScreen {
    /// `content` is what is installed, by which the rewards are named.
    fn new(
        attempt: &Attempt,
        AttemptResult { gains, stakes, .. }: &AttemptResult,
        summary: Summary,
        hero: &Rc<LoadedPuppet>,
        content: &Content,
    ) -> Self {
        let outcome = summary.outcome.clone();
        let retry = MenuButton::new(ResultChoice::Retry, "Retry").or(Action::Retry);
        let onward = MenuButton::new(ResultChoice::Continue, "Continue");
        let review = MenuButton::new(ResultChoice::Review, "Review").or(Action::Inspect);
        let buttons = if outcome.won { [onward, retry, review] } else { [retry, onward, review] };
        let items = gains.items.iter().map(|(id, count)| {
            let item = content.items.get(id).or(summary.content.items.get(id));
            (*count, item.map_or(&**id, |item| &item.name))
        });
        let counted =
            [(gains.coins, "coin"), (gains.crystals, "Synth Crystal")].into_iter().chain(items);
        let growth = gains.growth.get(&summary.star.hero);
        Self {
            attempt: attempt.clone(),
            growth: growth.map(|growth| GrowthPanel::new(*growth, content)),
            is_new_best: gains.is_new_best,
            news: gains.news.iter().filter_map(|news| news::words(news, content)).collect(),
            loot: counted
                .filter(|&(count, _)| count > 0)
                .map(|(count, noun)| plural(count, noun))
                .collect(),
            card: Scorecard::new(&summary, stakes, gains.ep),
            advice: advice(&summary),

            hero: Poster::new(
                hero,
                if outcome.won { "victory" } else { "defeat" },
                Poster::ZOOM * if growth.is_some() { 0.85 } else { 0.95 },
            ),
            menu: Menu::new(buttons.into(), vec2(578.0, 282.0), 96.0),
            // A defeat has nothing to count.
            age: if outcome.won { 0.0 } else { STAMP - 0.2 },
            outcome,
            terms: ModeTerms::of(summary.mode),
            is_practice: summary.is_practice,
            timeline: summary.timeline,
        }
    }

    fn choice(
        &mut self,
        controls: &Controls,
        sounds: &mut Sounds,
        seconds: f32,
    ) -> Option<ResultChoice> {
        let (before, is_settled) = (self.age, self.age >= STAMP);
        self.age += seconds;
        self.hero.update(seconds);
        if !is_settled && (controls.pressed(Action::Confirm) || controls.pointer().clicked) {
            self.age = self.age.max(STAMP);
        }
        if self.outcome.won && !is_settled {
            if self.age >= STAMP {
                sounds.play("rank");
            } else if self.card.is_counting(self.age)
                && (before / COUNT_PERIOD).floor() < (self.age / COUNT_PERIOD).floor()
            {
                sounds.play("count");
            }
        }
        self.menu
            .update(controls, is_settled, sounds, seconds)
            .or((is_settled && is_clicked(controls, CHART)).then_some(ResultChoice::Review))
    }

    fn draw_advice(&self, gfx: &mut Gfx, theme: &Theme) {
        let area = Rect::new(448.0, 180.0, 182.0, 57.0);
        theme.frame(gfx, Art::Panel, area);
        let (heading, sentence) = &self.advice;
        let room = area.w - 24.0;
        let style = theme.heading(7.0, room).centred().coloured(GOLD);
        gfx.text(heading, vec2(area.center().x, area.y + 15.0), &style);
        let body = Rect::new(area.x + 12.0, area.y + 20.0, room, 31.0);
        theme.fitted(gfx, sentence, body, &theme.label(6.0, room).centred());
    }
}

fn advice(summary: &Summary) -> (String, String) {
    let terms = ModeTerms::of(summary.mode);
    if !summary.outcome.won {
        return ("FOR NEXT TIME".to_owned(), (terms.lesson)(summary.worst_attack()));
    }
    let Some(next) = summary.next_rank() else {
        return ("THE TOP RANK".to_owned(), "No rank is higher. Now beat your time!".to_owned());
    };
    let steps: Vec<_> = next.advice.iter().map(terms.advice).collect();
    let heading = format!("{} SHORT OF RANK {}", grouped(next.points_short), next.rank);
    (heading, format!("To earn it, {}.", steps.join(" and ")))
}

impl Screen for ResultScreen {
    fn update(&mut self, cx: &mut ScreenContext<'_>) -> Response {
        Ok(match (self.choice(cx.controls, cx.sounds, cx.seconds), self.attempt.ending()) {
            (Some(ResultChoice::Retry), _) => question::leave(&self.attempt, self.attempt.retry()),
            (Some(ResultChoice::Continue), _) => Request::Go(self.attempt.onward()),
            (Some(ResultChoice::Review), Some(ending)) => review(ending.viewing.clone(), cx),
            _ => Request::Stay,
        })
    }

    fn draw(&self, gfx: &mut Gfx, shared: &Shared, controls: &Controls) {
        let theme = &shared.theme;
        let (won, age) = (self.outcome.won, self.age);
        theme.backdrop(gfx, if won { rgb(0xa8a0e0) } else { rgb(0x5c5490) });
        let feet = vec2(
            122.0 - 180.0 * (1.0 - ease_out(span(age, 0.0, 0.4))),
            if self.growth.is_some() { 200.0 } else { 234.0 },
        );
        let glow = MINT.with_alpha(if won { 0.55 } else { 0.15 });
        rays(gfx, feet - vec2(0.0, 100.0), 210.0, age, glow);
        gfx.transformed(placed(vec2(540.0, 88.0), 0.0, 1.0), |gfx| {
            medal::draw(gfx, theme, self.outcome.rank, age - STAMP);
        });
        if won {
            theme.confetti(gfx, VIEW, 36, age + 3.0);
        }
        theme.shadow(gfx, feet, 120.0);
        self.hero.draw(gfx, feet);
        news::draw(gfx, theme, &self.news, age - SETTLED);
        if let Some(growth) = &self.growth {
            growth.draw(gfx, theme, span(age, scorecard::COUNTED - 0.5, 0.7));
        }
        if self.is_new_best && age > SETTLED {
            let style = theme.heading(9.0, 110.0).centred().outlined().rimmed(WHITE).coloured(GOLD);
            gfx.transformed(
                placed(vec2(592.0, 22.0), 0.2, overshoot(span(age, SETTLED, 0.25))),
                |gfx| gfx.text("NEW BEST!", vec2(0.0, 0.0), &style),
            );
        }

        self.card.draw(gfx, theme, age);
        let ribbon = placed(vec2(322.0, 31.0), 0.0, overshoot(span(age, 0.0, 0.3)));
        gfx.transformed(ribbon, |gfx| theme.verdict(gfx, won));
        gfx.faded(span(age, SETTLED - 0.25, 0.25), |gfx| self.draw_advice(gfx, theme));
        let drawn = span(age, 0.2, scorecard::COUNTED - 0.2);
        let chart = Chart::new(CHART, &self.outcome, self.terms);
        timeline_chart::draw(gfx, theme, &chart, &self.timeline, drawn);
        // There is room for two lines at full size.
        let lines = self.loot.chunks(self.loot.len().div_ceil(3).clamp(1, 2));
        let pitch = (26.0 / lines.len() as f32).min(12.0);
        for (row, found) in lines.map(|line| line.join(", ")).enumerate() {
            let style = theme.label(pitch * 0.55, 108.0).centred().outlined().coloured(GOLD);
            let at = vec2(578.0, 247.0 + pitch * row as f32);
            gfx.faded(span(age, SETTLED, 0.25), |gfx| gfx.text(&format!("+ {found}"), at, &style));
        }
        self.menu.draw(gfx, theme, controls);
        shared.trouble().iter().for_each(|trouble| theme.trouble(gfx, trouble, 350.0));
        let remark = match self.outcome {
            _ if self.is_practice => ", practice",
            Outcome { rewound: true, .. } => ", rewound",
            Outcome { assisted: true, .. } => ", with assists",
            _ => "",
        };
        let note = format!("Seed {}{remark}", self.outcome.seed);
        let style = theme.label(5.5, 104.0).centred().outlined().coloured(DIM);
        gfx.text(&note, vec2(578.0, 351.0), &style);
    }

    fn status(&self, _: &Shared) -> ScreenStatus {
        let Outcome { rank, total, ticks, tiers, .. } = &self.outcome;
        let verdict = rank.map_or("Defeat.".to_owned(), |rank| {
            format!("Victory. Rank {rank}, {} points.", grouped(*total))
        });
        let loot = if self.loot.is_empty() {
            String::new()
        } else {
            format!(" Gained {}.", self.loot.join(", "))
        };
        let (earnings, shares) = (self.card.earnings_in_words(), self.card.shares_in_words());
        let summary = format!("{verdict} {} {earnings}{loot}{shares}", self.advice.1);
        ScreenStatus { tick: *ticks, hits: tiers.total(), ..ScreenStatus::plain("result", summary) }
    }

    fn music(&self) -> Music {
        if self.outcome.won { Music::Victory } else { Music::Defeat }
    }

    fn reload(&mut self, _: &mut ScreenContext<'_>) -> Response {
        let is_a_mission = self.attempt.occasion.mission().is_some();
        Ok(Request::Go(if is_a_mission { self.attempt.retry() } else { Destination::Map(None) }))
    }
}
