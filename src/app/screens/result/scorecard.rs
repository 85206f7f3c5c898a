//! The panel of bonuses, which count up one after another into the total.

use macroquad::prelude::{Rect, WHITE, vec2};

use crate::app::easing::{ease_out, jolt, span};
use crate::app::gfx::{Gfx, TextStyle, placed};
use crate::app::ui::palette::{AMBER, CREAM, DIM, GOLD, MINT};
use crate::app::ui::{Art, ModeTerms, Theme, grouped, plural};
use crate::campaign::Stakes;
use crate::combat::{Bonuses, Outcome, Tally};
use crate::replay::Summary;

/// In seconds: when the first row starts, how long each takes, and when EP has finished too.
const FIRST_ROW: f32 = 0.4;
const ROW_TIME: f32 = 0.36;
pub(super) const COUNTED: f32 = FIRST_ROW + 6.0 * ROW_TIME;
const PANEL: Rect = Rect { x: 203.0, y: 40.0, w: 238.0, h: 197.0 };

struct BonusRow {
    icon: Art,
    name: &'static str,
    detail: String,
    points: u32,
    most: u32,
}

/// What stands under the total.
enum Earnings {
    /// What the foes were worth, and what each hero gained.
    Ep(u32, u32),
    /// The bosses beaten, how many there are, and the score so far.
    Rush(usize, usize, u32),
    /// With the reason.
    Nothing(&'static str),
}

pub(super) struct Scorecard {
    earnings: Earnings,
    foe: String,
    /// What each of two players did. It takes the place of the foe's name.
    shares: Option<String>,
    rows: Vec<BonusRow>,
    outcome: Outcome,
}

/// How far the count of a row, from 0, has come.
fn counted(row: usize, age: f32) -> f32 {
    span(age, FIRST_ROW + row as f32 * ROW_TIME, ROW_TIME * 0.8)
}

fn part(points: u32, share: f32) -> u32 {
    (f64::from(points) * f64::from(share)) as u32
}

impl Scorecard {
    pub fn new(
        Summary { content, heading, mode, outcome, tally, shares, goals, .. }: &Summary,
        stakes: &Stakes,
        ep: u32,
    ) -> Self {
        let earnings = match stakes {
            Stakes::Rewards => Earnings::Ep(outcome.enemy_ep, ep),
            Stakes::Rush(rush, bosses) => Earnings::Rush(rush.fights_won, *bosses, rush.total),
            Stakes::Trial => Earnings::Nothing("A Trial gives no EP or loot."),
            Stakes::Skirmish => Earnings::Nothing("A skirmish gives no EP or loot."),
            Stakes::Lesson => Earnings::Nothing("The lesson is not passed yet."),
            Stakes::Race => Earnings::Nothing("A race gives no EP or loot."),
            Stakes::Practice => Earnings::Nothing("Practice gives no EP or loot."),
            Stakes::NoSave => Earnings::Nothing("Outside a save there is no EP or loot."),
            Stakes::AlreadyPaid => Earnings::Nothing("Another window has had its rewards."),
        };
        let time = (ModeTerms::of(*mode).time)(outcome.ticks);
        let unless_resumed =
            |detail| if tally.is_resumed { "from checkpoint".to_owned() } else { detail };
        let of_each = |count: fn(&Tally) -> u32, join| {
            (!shares.is_empty())
                .then(|| Vec::from_iter(shares.iter().map(|own| grouped(count(own)))).join(join))
        };
        let texts = [
            (Art::BonusTime, "Time Bonus", unless_resumed(time)),
            (
                Art::BonusCombo,
                "Combo Bonus",
                format!(
                    "best {}",
                    of_each(|own| own.best_combo, " and ").unwrap_or(tally.best_combo.to_string())
                ),
            ),
            (Art::BonusRevive, "Revive Bonus", unless_resumed(plural(tally.revives, "revive"))),
            (
                Art::BonusDamage,
                "Damage Bonus",
                format!(
                    "{} HP lost",
                    of_each(|own| own.damage_taken, " + ").unwrap_or(grouped(tally.damage_taken))
                ),
            ),
            match goals.coins {
                Some(coins) => {
                    (Art::BonusSpecial, "Coin Bonus", format!("{} of {coins}", tally.coins))
                }
                None => (
                    Art::BonusSpecial,
                    "Special Bonus",
                    format!("{} of {}", tally.specials, goals.specials),
                ),
            },
        ];
        let most = Bonuses::most(&content.tuning().score);
        let points = outcome.bonuses.in_order().into_iter().zip(most.in_order());
        let rows = texts.into_iter().zip(points).map(|((icon, name, detail), (points, most))| {
            BonusRow { icon, name, detail, points, most }
        });
        let deeds = shares
            .iter()
            .zip(1..)
            .map(|(own, player)| format!("P{player}: {}", plural(own.tiers.total(), "hit")));
        let shares = (!shares.is_empty()).then(|| Vec::from_iter(deeds).join(".   "));
        Self {
            earnings,
            foe: heading.clone(),
            shares,
            rows: rows.collect(),
            outcome: outcome.clone(),
        }
    }

    pub fn earnings_in_words(&self) -> String {
        match self.earnings {
            Earnings::Ep(_, ep) => format!("{} EP.", grouped(ep)),
            Earnings::Rush(won, bosses, total) => {
                format!("{won} of {bosses} bosses, {} points in all.", grouped(total))
            }
            Earnings::Nothing(why) => why.to_owned(),
        }
    }

    /// What each of two players did, to follow a sentence.
    pub fn shares_in_words(&self) -> String {
        self.shares.as_ref().map_or(String::new(), |shares| format!(" {shares}."))
    }

    pub fn is_counting(&self, age: f32) -> bool {
        let ep = if let Earnings::Ep(_, ep) = self.earnings { ep } else { 0 };
        let points = self.rows.iter().map(|row| row.points).chain([ep]);
        points.enumerate().any(|(row, points)| points > 0 && counted(row, age).fract() > 0.0)
    }

    pub fn draw(&self, gfx: &mut Gfx, theme: &Theme, age: f32) {
        theme.frame(gfx, Art::Panel, PANEL);
        let middle = PANEL.center().x;
        gfx.text(
            self.shares.as_ref().unwrap_or(&self.foe),
            vec2(middle, 56.0),
            &theme.label(6.2, 200.0).centred().coloured(DIM),
        );
        let mut total = 0;
        for (index, row) in self.rows.iter().enumerate() {
            let (y, share) = (72.0 + 19.4 * index as f32, counted(index, age));
            total += part(row.points, share);
            theme.frame(gfx, Art::Row, Rect::new(214.0, y - 8.6, 216.0, 17.2));
            let shown = ease_out(span(age, FIRST_ROW + (index as f32 - 0.5) * ROW_TIME, 0.2));
            gfx.faded(0.25 + 0.75 * shown, |gfx| {
                theme.icon(gfx, row.icon, vec2(224.0, y));
                gfx.text(row.name, vec2(234.0, y), &theme.label(7.2, 80.0));
            });
            gfx.faded(shown, |gfx| {
                gfx.text(&row.detail, vec2(320.0, y + 0.4), &theme.label(5.8, 62.0).coloured(DIM));
                let points = part(row.points, share);
                let figure = if self.outcome.won { grouped(points) } else { "-".to_owned() };
                let colour = if points == row.most { GOLD } else { CREAM };
                let style = theme.heading(7.8, 40.0).right().coloured(colour);
                gfx.text(&figure, vec2(424.0, y), &style);
            });
        }

        theme.plate(gfx, Art::PlateTotal, vec2(middle, 178.0), 222.0);
        gfx.text("TOTAL SCORE", vec2(227.0, 178.0), &theme.heading(8.0, 90.0).outlined());
        let figure =
            TextStyle::heavy(15.0).outlined().right().fit(96.0).gradient(AMBER.light, AMBER.shade);
        let swell = 1.0 + 0.2 * jolt(age - (COUNTED - ROW_TIME), 0.3);
        gfx.transformed(placed(vec2(418.0, 178.0), 0.0, swell), |gfx| {
            gfx.text(&grouped(total), vec2(0.0, 0.0), &figure)
        });

        self.draw_earnings(gfx, theme, counted(self.rows.len(), age));
    }

    /// `share` is how far the count of EP has come.
    fn draw_earnings(&self, gfx: &mut Gfx, theme: &Theme, share: f32) {
        let boxes = match self.earnings {
            Earnings::Ep(enemy_ep, ep) => {
                [("Enemy EP", grouped(enemy_ep)), ("EP", format!("+{}", grouped(part(ep, share))))]
            }
            Earnings::Rush(won, bosses, total) => {
                [("Bosses", format!("{won} of {bosses}")), ("Rush total", grouped(total))]
            }
            Earnings::Nothing(why) => {
                let area = Rect::new(214.0, 200.0, 216.0, 25.0);
                theme.frame(gfx, Art::Row, area);
                let style = theme.label(6.8, area.w - 14.0).centred().coloured(DIM);
                gfx.text(why, area.center(), &style);
                return;
            }
        };
        for ((name, figure), (left, colour)) in
            boxes.into_iter().zip([(214.0, CREAM), (324.5, MINT)])
        {
            theme.frame(gfx, Art::Row, Rect::new(left, 200.0, 105.5, 25.0));
            gfx.text(name, vec2(left + 7.0, 212.5), &theme.label(6.8, 50.0).coloured(WHITE));
            let style = theme.heading(9.0, 44.0).right().coloured(colour);
            gfx.text(&figure, vec2(left + 99.0, 212.5), &style);
        }
    }
}
