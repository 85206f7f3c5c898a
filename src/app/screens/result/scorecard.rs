//! The panel of bonuses, which count up one after another into the total.

use macroquad::prelude::{Rect, WHITE, vec2};

use crate::app::easing::{ease_out, jolt, span};
use crate::app::gfx::{Gfx, TextStyle, placed};
use crate::app::ui::palette::{AMBER, CREAM, DIM, GOLD, MINT};
use crate::app::ui::{Art, ModeTerms, Theme, grouped};
use crate::campaign::Stakes;
use crate::combat::Bonuses;
use crate::language::Message;
use crate::replay::Summary;

/// In seconds: when the first row starts, how long each takes, and when EP has finished too.
const FIRST_ROW: f32 = 0.4;
const ROW_TIME: f32 = 0.36;
pub(super) const COUNTED: f32 = FIRST_ROW + 6.0 * ROW_TIME;
const PANEL: Rect = Rect { x: 203.0, y: 40.0, w: 238.0, h: 197.0 };

struct BonusRow {
    icon: Art,
    name: String,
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
    Nothing(Message),
}

pub(super) struct Scorecard {
    earnings: Earnings,
    summary: Summary,
}

/// How far the count of a row, from 0, has come.
fn counted(row: usize, age: f32) -> f32 {
    span(age, FIRST_ROW + row as f32 * ROW_TIME, ROW_TIME * 0.8)
}

fn part(points: u32, share: f32) -> u32 {
    (f64::from(points) * f64::from(share)) as u32
}

impl Scorecard {
    pub fn new(summary: &Summary, stakes: &Stakes, ep: u32) -> Self {
        let earnings = match stakes {
            Stakes::Rewards => Earnings::Ep(summary.outcome.enemy_ep, ep),
            Stakes::Rush(rush, bosses) => Earnings::Rush(rush.fights_won, *bosses, rush.total),
            Stakes::Trial => Earnings::Nothing(msg!("result-trial")),
            Stakes::Skirmish => Earnings::Nothing(msg!("result-skirmish-gives")),
            Stakes::Lesson => Earnings::Nothing(msg!("result-lesson")),
            Stakes::Race => Earnings::Nothing(msg!("result-race")),
            Stakes::Practice => Earnings::Nothing(msg!("result-practice")),
            Stakes::NoSave => Earnings::Nothing(msg!("result-no-save")),
            Stakes::AlreadyPaid => Earnings::Nothing(msg!("result-already-paid")),
        };
        Self { earnings, summary: summary.clone() }
    }

    fn rows(&self) -> Vec<BonusRow> {
        let Summary { content, mode, outcome, tally, shares, goals, .. } = &self.summary;
        let time = (ModeTerms::of(*mode).time)(outcome.ticks);
        let unless_resumed =
            |detail| if tally.is_resumed { tr!("result-from-checkpoint") } else { detail };
        let (combo, lost) = match &shares[..] {
            [one, two] => (
                tr!("result-best-combos", first = one.best_combo, second = two.best_combo),
                tr!("result-hp-lost-each", first = one.damage_taken, second = two.damage_taken),
            ),
            _ => (
                tr!("result-best-combo", hits = tally.best_combo),
                tr!("result-hp-lost", hp = tally.damage_taken),
            ),
        };
        let revives = tr!("result-revives", count = tally.revives);
        let (last, count, goal) = match goals.coins {
            Some(coins) => (tr!("result-coin-bonus"), tally.coins, coins),
            None => (tr!("result-special-bonus"), tally.specials, goals.specials),
        };
        let texts = [
            (Art::BonusTime, tr!("result-time-bonus"), unless_resumed(time)),
            (Art::BonusCombo, tr!("result-combo-bonus"), combo),
            (Art::BonusRevive, tr!("result-revive-bonus"), unless_resumed(revives)),
            (Art::BonusDamage, tr!("result-damage-bonus"), lost),
            (Art::BonusSpecial, last, tr!("result-out-of", count = count.min(goal), goal = goal)),
        ];
        let most = Bonuses::most(&content.tuning().score);
        let points = outcome.bonuses.in_order().into_iter().zip(most.in_order());
        let rows = texts.into_iter().zip(points).map(|((icon, name, detail), (points, most))| {
            BonusRow { icon, name, detail, points, most }
        });
        rows.collect()
    }

    pub fn earnings_in_words(&self) -> Message {
        match self.earnings {
            Earnings::Ep(_, ep) => msg!("result-said-ep", ep = ep),
            Earnings::Rush(won, bosses, total) => {
                msg!("result-said-rush", won = won, bosses = bosses, points = total)
            }
            Earnings::Nothing(ref why) => why.clone(),
        }
    }

    /// What each of two players did. It takes the place of the foe's name.
    pub fn shares_in_words(&self) -> Option<Message> {
        let shares = &self.summary.shares;
        let deeds = shares.iter().zip(1..).map(|(own, player)| {
            msg!("result-player-hits", player = player, count = own.tiers.total())
        });
        (!shares.is_empty()).then(|| Message::sentences(deeds))
    }

    pub fn is_counting(&self, age: f32) -> bool {
        let ep = if let Earnings::Ep(_, ep) = self.earnings { ep } else { 0 };
        let points = self.summary.outcome.bonuses.in_order().into_iter().chain([ep]);
        points.enumerate().any(|(row, points)| points > 0 && counted(row, age).fract() > 0.0)
    }

    pub fn draw(&self, gfx: &mut Gfx, theme: &Theme, age: f32) {
        theme.frame(gfx, Art::Panel, PANEL);
        let middle = PANEL.center().x;
        gfx.text(
            &self.shares_in_words().as_ref().unwrap_or(&self.summary.heading).local(),
            vec2(middle, 56.0),
            &theme.label(6.2, 136.0).centred().coloured(DIM),
        );
        let (rows, mut total) = (self.rows(), 0);
        for (index, row) in rows.iter().enumerate() {
            let (y, share) = (72.0 + 19.4 * index as f32, counted(index, age));
            total += part(row.points, share);
            theme.frame(gfx, Art::Row, Rect::new(214.0, y - 8.6, 216.0, 17.2));
            let shown = ease_out(span(age, FIRST_ROW + (index as f32 - 0.5) * ROW_TIME, 0.2));
            gfx.faded(0.25 + 0.75 * shown, |gfx| {
                theme.icon(gfx, row.icon, vec2(224.0, y));
                gfx.text(&row.name, vec2(234.0, y), &theme.label(7.2, 80.0));
            });
            gfx.faded(shown, |gfx| {
                gfx.text(&row.detail, vec2(320.0, y + 0.4), &theme.label(5.8, 62.0).coloured(DIM));
                let points = part(row.points, share);
                let figure =
                    if self.summary.outcome.won { grouped(points) } else { "-".to_owned() };
                let colour = if points == row.most { GOLD } else { CREAM };
                let style = theme.heading(7.8, 40.0).right().coloured(colour);
                gfx.text(&figure, vec2(424.0, y), &style);
            });
        }

        theme.plate(gfx, Art::PlateTotal, vec2(middle, 178.0), 222.0);
        gfx.text(&tr!("result-total"), vec2(227.0, 178.0), &theme.heading(8.0, 90.0).outlined());
        let figure =
            TextStyle::heavy(15.0).outlined().right().fit(96.0).gradient(AMBER.light, AMBER.shade);
        let swell = 1.0 + 0.2 * jolt(age - (COUNTED - ROW_TIME), 0.3);
        gfx.transformed(placed(vec2(418.0, 178.0), 0.0, swell), |gfx| {
            gfx.text(&grouped(total), vec2(0.0, 0.0), &figure)
        });

        self.draw_earnings(gfx, theme, counted(rows.len(), age));
    }

    /// `share` is how far the count of EP has come.
    fn draw_earnings(&self, gfx: &mut Gfx, theme: &Theme, share: f32) {
        let boxes = match self.earnings {
            Earnings::Ep(enemy_ep, ep) => [
                (tr!("result-enemy-ep"), grouped(enemy_ep)),
                (tr!("result-ep"), format!("+{}", grouped(part(ep, share)))),
            ],
            Earnings::Rush(won, bosses, total) => [
                (tr!("result-bosses"), tr!("result-out-of", count = won, goal = bosses)),
                (tr!("result-rush-total"), grouped(total)),
            ],
            Earnings::Nothing(ref why) => {
                let area = Rect::new(214.0, 200.0, 216.0, 25.0);
                theme.frame(gfx, Art::Row, area);
                let style = theme.label(6.8, area.w - 14.0).centred().coloured(DIM);
                gfx.text(&why.local(), area.center(), &style);
                return;
            }
        };
        for ((name, figure), (left, colour)) in
            boxes.into_iter().zip([(214.0, CREAM), (324.5, MINT)])
        {
            theme.frame(gfx, Art::Row, Rect::new(left, 200.0, 105.5, 25.0));
            gfx.text(&name, vec2(left + 7.0, 212.5), &theme.label(6.8, 47.0).coloured(WHITE));
            let style = theme.heading(9.0, 44.0).right().coloured(colour);
            gfx.text(&figure, vec2(left + 99.0, 212.5), &style);
        }
    }
}
