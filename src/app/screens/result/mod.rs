//! The result screen: the bonuses counting up, the rank, the way to the next, and the timeline.
//!
//! Invariant: all of it is drawn from the screen's age, so skipping the count is setting a clock.

mod growth;
mod medal;
mod news;
mod scorecard;

use std::collections::BTreeMap;
use std::rc::Rc;

use macroquad::prelude::{Rect, WHITE, vec2};

use super::chart::{self, Chart};
use crate::app::gfx::{Gfx, VIEW, placed, rgb};
use crate::app::input::{Action, Controls};
use crate::app::puppet::{Poster, Puppet};
use crate::app::sound::Sounds;
use crate::app::ui::motion::{ease_out, overshoot, span};
use crate::app::ui::palette::{DIM, GOLD, MINT};
use crate::app::ui::{Art, Button, Menu, Theme, grouped, is_clicked, plural, rays};
use crate::campaign::Gains;
use crate::combat::{Advice, Outcome};
use crate::platform::status::Status;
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
pub enum ResultChoice {
    Retry,
    Review,
    Continue,
}

pub struct ResultScreen {
    outcome: Outcome,
    timeline: Timeline,
    is_battle: bool,
    is_practice: bool,
    card: Scorecard,
    /// A heading and a sentence.
    advice: (String, String),
    /// What the defeated dropped.
    loot: Vec<String>,
    growth: Option<GrowthPanel>,
    is_new_best: bool,
    news: Vec<String>,
    /// Why the win is not saved.
    trouble: Option<String>,
    hero: Poster,
    menu: Menu<ResultChoice>,
    age: f32,
}

impl ResultScreen {
    /// `is_new_best` is for a run that belongs to no save.
    pub fn new(
        summary: Summary,
        hero: &Rc<Puppet>,
        gains: Option<&Gains>,
        is_new_best: bool,
        trouble: Option<String>,
    ) -> Self {
        let (outcome, content) = (summary.outcome.clone(), &summary.content);
        let retry = Button::new(ResultChoice::Retry, "Retry").or(Action::Retry);
        let onward = Button::new(ResultChoice::Continue, "Continue");
        let (first, second) = if outcome.won { (onward, retry) } else { (retry, onward) };
        // A Trial and a Boss Rush give no loot.
        let crystals = gains.map_or(0, |it| it.crystals);
        let mut counted = vec![(outcome.coins, "coin"), (crystals, "Synth Crystal")];
        let mut items = BTreeMap::new();
        let given = gains.iter().flat_map(|it| &it.items).map(|(id, count)| (&**id, *count));
        for (id, count) in outcome.items.iter().map(|id| (&**id, 1)).chain(given) {
            *items.entry(id).or_insert(0) += count;
        }
        counted.extend(
            items
                .into_iter()
                .filter_map(|(id, count)| Some((count, &*content.items.get(id)?.name))),
        );
        let loot = counted
            .into_iter()
            .filter(|&(count, _)| count > 0)
            .map(|(count, noun)| plural(count, noun));
        let loot = loot
            .filter(|_| !summary.is_practice && gains.is_none_or(|it| !it.growth.is_empty()))
            .collect();
        let growth = gains.and_then(|it| it.growth.get(&summary.star.hero));
        Self {
            growth: growth.map(|growth| GrowthPanel::new(*growth, content)),
            is_new_best: gains.map_or(is_new_best, |it| it.is_new_best),
            news: gains.iter().flat_map(|it| &it.news).map(|it| news::words(it, content)).collect(),
            trouble,
            loot,
            card: Scorecard::new(&summary),
            advice: advice(&summary),

            hero: Poster::new(
                hero,
                if outcome.won { "victory" } else { "defeat" },
                Poster::ZOOM * if growth.is_some() { 0.85 } else { 0.95 },
            ),
            menu: Menu::new(first, vec2(578.0, 282.0), 96.0)
                .and(second)
                .and(Button::new(ResultChoice::Review, "Review").or(Action::Inspect)),
            // A defeat has nothing to count.
            age: if outcome.won { 0.0 } else { STAMP - 0.2 },
            outcome,
            is_battle: summary.is_battle,
            is_practice: summary.is_practice,
            timeline: summary.timeline,
        }
    }

    pub fn update(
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

    pub fn draw(&self, gfx: &mut Gfx, theme: &Theme, controls: &Controls) {
        let (won, age) = (self.outcome.won, self.age);
        theme.backdrop(gfx, if won { rgb(0xa8a0e0) } else { rgb(0x5c5490) });
        let feet = vec2(
            122.0 - 180.0 * (1.0 - ease_out(span(age, 0.0, 0.4))),
            if self.growth.is_some() { 200.0 } else { 234.0 },
        );
        rays(
            gfx,
            feet - vec2(0.0, 100.0),
            210.0,
            age,
            MINT.with_alpha(if won { 0.55 } else { 0.15 }),
        );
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
        chart::draw(
            gfx,
            theme,
            &Chart::new(CHART, &self.outcome, self.is_battle),
            &self.timeline,
            drawn,
        );
        // There is room for two lines at full size.
        let lines = self.loot.chunks(self.loot.len().div_ceil(3).clamp(1, 2));
        let pitch = (26.0 / lines.len() as f32).min(12.0);
        for (row, found) in lines.map(|line| line.join(", ")).enumerate() {
            let style = theme.label(pitch * 0.55, 108.0).centred().outlined().coloured(GOLD);
            let at = vec2(578.0, 247.0 + pitch * row as f32);
            gfx.faded(span(age, SETTLED, 0.25), |gfx| gfx.text(&format!("+ {found}"), at, &style));
        }
        self.menu.draw(gfx, theme, controls);
        self.trouble.iter().for_each(|trouble| theme.trouble(gfx, trouble, 350.0));
        let note = format!(
            "Seed {}{}",
            self.outcome.seed,
            match self.outcome {
                _ if self.is_practice => ", practice",
                Outcome { rewound: true, .. } => ", rewound",
                Outcome { assisted: true, .. } => ", with assists",
                _ => "",
            }
        );
        gfx.text(
            &note,
            vec2(578.0, 351.0),
            &theme.label(5.5, 104.0).centred().outlined().coloured(DIM),
        );
    }

    fn draw_advice(&self, gfx: &mut Gfx, theme: &Theme) {
        let area = Rect::new(448.0, 180.0, 182.0, 57.0);
        theme.frame(gfx, Art::Panel, area);
        let (heading, sentence) = &self.advice;
        let room = area.w - 24.0;
        gfx.text(
            heading,
            vec2(area.center().x, area.y + 15.0),
            &theme.heading(7.0, room).centred().coloured(GOLD),
        );
        theme.fitted(
            gfx,
            sentence,
            Rect::new(area.x + 12.0, area.y + 20.0, room, 31.0),
            &theme.label(6.0, room).centred(),
        );
    }

    pub fn is_a_win(&self) -> bool {
        self.outcome.won
    }

    pub fn status(&self) -> Status {
        let Outcome { rank, total, ticks, tiers, .. } = &self.outcome;
        let verdict = rank.map_or("Defeat.".to_owned(), |rank| {
            format!("Victory. Rank {rank}, {} points.", grouped(*total))
        });
        let summary = format!("{verdict} {}", self.advice.1);
        Status { screen: "result", tick: *ticks, hits: tiers.total(), summary, notice: None }
    }
}

fn advice(summary: &Summary) -> (String, String) {
    if !summary.outcome.won {
        let sentence = match (summary.worst_attack(), summary.is_battle) {
            (Some(skill), false) => {
                format!("{} hurt most: {}.", skill.name, skill.action.answer.hint())
            }
            (Some(skill), true) => {
                format!("{} hurt most. Danger shows where foes can reach.", skill.name)
            }
            (None, false) => "Time ran out. Strike back after each Flash Guard.".to_owned(),
            (None, true) => "The clock ran out.".to_owned(),
        };
        return ("FOR NEXT TIME".to_owned(), sentence);
    }
    let Some(next) = summary.next_rank() else {
        return ("THE TOP RANK".to_owned(), "No rank is higher. Now beat your time!".to_owned());
    };
    let step = |advice: &Advice| match advice {
        Advice::SecondsSooner(ticks) if summary.is_battle => {
            format!("win {} sooner", plural(*ticks, "clock tick"))
        }
        advice => advice.to_string(),
    };
    let steps: Vec<_> = next.advice.iter().map(step).collect();
    let heading = format!("{} SHORT OF RANK {}", grouped(next.points_short), next.rank);
    (heading, format!("To earn it, {}.", steps.join(" and ")))
}
