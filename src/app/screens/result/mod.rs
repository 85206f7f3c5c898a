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
use crate::app::ui::{Art, Menu, MenuButton, ModeTerms, Theme, is_clicked, rays};
use crate::campaign::{Attempt, AttemptResult, Destination};
use crate::combat::Outcome;
use crate::content::Content;
use crate::language::Message;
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
    advice: (Message, Message),
    /// For a screen reader, in place of that heading.
    next_rank: Option<Message>,
    /// What the save gained.
    loot: Vec<Message>,
    growth: Option<GrowthPanel>,
    is_new_best: bool,
    news: Vec<Message>,
    hero: Poster,
    /// The seconds since her picture was ready. The screen does not wait for it.
    hero_age: f32,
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
        let retry = MenuButton::new(ResultChoice::Retry, msg!("retry")).or(Action::Retry);
        let onward = MenuButton::new(ResultChoice::Continue, msg!("result-continue"));
        let review =
            MenuButton::new(ResultChoice::Review, msg!("result-review")).or(Action::Inspect);
        let buttons = if outcome.won { [onward, retry, review] } else { [retry, onward, review] };
        let items = gains.items.iter().map(|(id, count)| {
            let item = content.items.get(id).or(summary.content.items.get(id));
            let name = item.map_or(Message::from(&**id), |item| Message::content(&item.name));
            (*count, msg!("result-items", item = name, count = *count))
        });
        let counted = [
            (gains.coins, msg!("result-coins", count = gains.coins)),
            (gains.crystals, msg!("result-crystals", count = gains.crystals)),
        ]
        .into_iter()
        .chain(items);
        let growth = gains.growth.get(&summary.star.hero);
        Self {
            attempt: attempt.clone(),
            growth: growth.map(|growth| GrowthPanel::new(*growth, content)),
            is_new_best: gains.is_new_best,
            news: gains.news.iter().filter_map(|news| news::words(news, content)).collect(),
            loot: counted.filter(|&(count, _)| count > 0).map(|(_, words)| words).collect(),
            card: Scorecard::new(&summary, stakes, gains.ep),
            advice: advice(&summary),
            next_rank: (summary.next_rank().filter(|_| outcome.won))
                .map(|next| msg!("result-said-next-rank", rank = next.rank.to_string())),
            hero: Poster::new(
                hero,
                if outcome.won { "victory" } else { "defeat" },
                Poster::ZOOM * if growth.is_some() { 0.85 } else { 0.95 },
            ),
            hero_age: 0.0,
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
        self.hero_age += if self.hero.is_ready() { seconds } else { 0.0 };
        self.hero.update(if self.hero.is_ready() { seconds } else { 0.0 });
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
        gfx.text(&heading.local(), vec2(area.center().x, area.y + 15.0), &style);
        let body = Rect::new(area.x + 12.0, area.y + 20.0, room, 31.0);
        theme.fitted(gfx, &sentence.local(), body, &theme.label(6.0, room).centred());
    }
}

fn advice(summary: &Summary) -> (Message, Message) {
    let terms = ModeTerms::of(summary.mode);
    if !summary.outcome.won {
        return (msg!("result-next-time"), (terms.lesson)(summary.worst_attack()));
    }
    let Some(next) = summary.next_rank() else {
        return (msg!("result-top-rank"), msg!("result-top-rank-advice"));
    };
    let steps = next.advice.iter().map(|step| step.words(summary.mode));
    let steps = steps.reduce(|first, second| msg!("result-both", first = first, second = second));
    (
        msg!("result-short", points = next.points_short, rank = next.rank.to_string()),
        Message::sentences(steps.map(|steps| msg!("result-to-earn", steps = steps))),
    )
}

impl Screen for ResultScreen {
    fn update(&mut self, cx: &mut ScreenContext<'_>) -> Response {
        Ok(match (self.choice(cx.controls, cx.sounds, cx.seconds), self.attempt.ending()) {
            (Some(ResultChoice::Retry), _) => question::retry(&self.attempt),
            (Some(ResultChoice::Continue), _) => Request::Go(self.attempt.onward()),
            (Some(ResultChoice::Review), Some(ending)) => review(ending.viewing.clone(), cx),
            _ => Request::Stay,
        })
    }

    fn is_own_art_ready(&self, theme: &Theme) -> Option<bool> {
        Some(theme.is_ready())
    }

    fn draw(&self, gfx: &mut Gfx, shared: &Shared, controls: &Controls) {
        let theme = &shared.theme;
        let (won, age) = (self.outcome.won, self.age);
        theme.backdrop(gfx, if won { rgb(0xa8a0e0) } else { rgb(0x5c5490) });
        let feet = vec2(
            122.0 - 180.0 * (1.0 - ease_out(span(self.hero_age, 0.0, 0.4))),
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
        if self.hero_age > 0.0 {
            self.hero.draw(gfx, feet);
        }
        news::draw(gfx, theme, &self.news, age - SETTLED);
        if let Some(growth) = &self.growth {
            growth.draw(gfx, theme, span(age, scorecard::COUNTED - 0.5, 0.7));
        }
        if self.is_new_best && age > SETTLED {
            let style = theme.heading(9.0, 88.0).centred().outlined().rimmed(WHITE).coloured(GOLD);
            gfx.transformed(
                placed(vec2(592.0, 22.0), 0.2, overshoot(span(age, SETTLED, 0.25))),
                |gfx| gfx.text(&tr!("result-new-best"), vec2(0.0, 0.0), &style),
            );
        }

        self.card.draw(gfx, theme, age);
        let ribbon = placed(vec2(322.0, 31.0), 0.0, overshoot(span(age, 0.0, 0.3)));
        gfx.transformed(ribbon, |gfx| theme.verdict(gfx, won));
        gfx.faded(span(age, SETTLED - 0.25, 0.25), |gfx| self.draw_advice(gfx, theme));
        let drawn = span(age, 0.2, scorecard::COUNTED - 0.2);
        let chart = Chart::new(CHART, &self.outcome, self.terms);
        gfx.untranscribed(|gfx| timeline_chart::draw(gfx, theme, &chart, &self.timeline, drawn));
        // There is room for two lines at full size.
        let lines = self.loot.chunks(self.loot.len().div_ceil(3).clamp(1, 2));
        let pitch = (30.0 / lines.len() as f32).min(11.0);
        for (row, found) in lines.map(|line| Message::list(line).local()).enumerate() {
            let style = theme.label(pitch * 0.6, 108.0).centred().outlined().coloured(GOLD);
            let at = vec2(578.0, 243.0 + pitch * row as f32);
            gfx.faded(span(age, SETTLED, 0.25), |gfx| gfx.text(&format!("+ {found}"), at, &style));
        }
        self.menu.draw(gfx, theme, controls);
        shared.trouble().iter().for_each(|trouble| theme.trouble(gfx, trouble, 350.0));
        let seed = self.outcome.seed.to_string();
        let note = match self.outcome {
            _ if self.is_practice => tr!("result-seed-practice", seed = seed),
            Outcome { rewound: true, .. } => tr!("result-seed-rewound", seed = seed),
            Outcome { assisted: true, .. } => tr!("result-seed-assisted", seed = seed),
            _ => tr!("result-seed", seed = seed),
        };
        let style = theme.label(5.5, 104.0).centred().outlined().coloured(DIM);
        gfx.text(&note, vec2(578.0, 351.0), &style);
    }

    fn status(&self, _: &Shared) -> ScreenStatus {
        let Outcome { rank, total, ticks, tiers, .. } = &self.outcome;
        let verdict = rank.map_or(msg!("result-said-defeat"), |rank| {
            msg!("result-said-victory", rank = rank.to_string(), points = *total)
        });
        let mut said = Vec::from_iter([verdict].into_iter().chain(self.next_rank.clone()));
        said.extend([self.advice.1.clone(), self.card.earnings_in_words()]);
        if !self.loot.is_empty() {
            said.push(msg!("result-said-loot", loot = Message::list(&self.loot)));
        }
        said.extend(self.card.shares_in_words());
        let summary = Message::sentences(said).local();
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
