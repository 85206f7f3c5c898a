//! The review's pages of figures: damage by source and by tier, and this run beside the best.

use macroquad::prelude::{Rect, WHITE, vec2};

use crate::app::gfx::Gfx;
use crate::app::ui::palette::{AMBER, CREAM, DIM, GOLD, MINT, RED, Ramp};
use crate::app::ui::{Art, ModeTerms, Theme, grouped};
use crate::campaign::Rival;
use crate::combat::{Outcome, Tier};
use crate::language::Message;
use crate::replay::{Share, Summary};

/// A row of the damage page.
pub(super) enum DamageLine {
    Heading(Message),
    /// With its share of its section.
    Source(Share<Message>, f32, Ramp),
}

fn named<T>(shares: Vec<Share<T>>, name: impl Fn(T) -> Message) -> Vec<Share<Message>> {
    let rename = |Share { of, hits, damage }| Share { of: name(of), hits, damage };
    shares.into_iter().map(rename).collect()
}

pub(super) fn damage(Summary { timeline, content, outcome, .. }: &Summary) -> Vec<DamageLine> {
    let by_move = timeline.damage_dealt(|skill, _| content.skills[skill].name.as_str());
    let mut taken =
        named(timeline.damage_taken(), |skill| Message::content(&content.skills[&skill].name));
    let lingering =
        i64::from(outcome.damage_taken) - taken.iter().map(|share| share.damage).sum::<i64>();
    taken.extend((lingering > 0).then(|| Share {
        of: msg!("review-poison"),
        hits: 0,
        damage: lingering,
    }));
    let sections = [
        (msg!("review-taken"), taken, RED),
        (
            msg!("review-dealt-by-tier"),
            named(timeline.damage_dealt(|_, tier| tier), Tier::label),
            AMBER,
        ),
        (msg!("review-dealt-by-move"), named(by_move, Message::content), AMBER),
    ];
    let lines = |(heading, shares, ramp): (_, Vec<Share<Message>>, _)| {
        let whole = shares.iter().map(|share| share.damage).sum::<i64>().max(1) as f32;
        let rows = shares.into_iter().map(move |source| {
            let share = source.damage as f32 / whole;
            DamageLine::Source(source, share, ramp)
        });
        [DamageLine::Heading(heading)].into_iter().chain(rows)
    };
    sections.into_iter().filter(|(_, shares, _)| !shares.is_empty()).flat_map(lines).collect()
}

impl DamageLine {
    pub fn draw(&self, gfx: &mut Gfx, theme: &Theme, row: Rect, is_selected: bool) {
        let y = row.center().y;
        match self {
            Self::Heading(words) => {
                let style = theme.heading(5.6, row.w).coloured(GOLD);
                gfx.text(&words.local(), vec2(row.x + 2.0, y + 1.0), &style);
            }
            Self::Source(Share { of, hits, damage }, share, ramp) => {
                if is_selected {
                    theme.frame(gfx, Art::Row, row);
                }
                let bar = Rect::new(row.x + 2.0, row.y + 1.5, (row.w - 4.0) * share, row.h - 3.0);
                gfx.wash(bar, ramp.base.with_alpha(0.42), ramp.shade.with_alpha(0.42));
                gfx.text(&of.local(), vec2(row.x + 6.0, y), &theme.label(6.0, row.w - 96.0));
                let count = if *hits > 0 { format!("×{hits}") } else { String::new() };
                let style = theme.label(5.6, 34.0).right().coloured(DIM);
                gfx.text(&count, vec2(row.right() - 52.0, y), &style);
                gfx.text(
                    &grouped(u32::try_from(*damage).unwrap_or(u32::MAX)),
                    vec2(row.right() - 6.0, y),
                    &theme.heading(6.2, 42.0).right().coloured(CREAM),
                );
            }
        }
    }
}

pub(super) fn draw_comparison(
    gfx: &mut Gfx,
    theme: &Theme,
    area: Rect,
    summary: &Summary,
    rival: Option<&Rival>,
) {
    let best = rival.map(|rival| &rival.outcome);
    let heading = if rival.is_none_or(|rival| rival.is_record) {
        tr!("review-your-best")
    } else {
        tr!("review-next-best")
    };
    let terms = ModeTerms::of(summary.mode);
    // Each row has a name, a text, and a number to compare by, in which greater is better.
    let best_rank = best.and_then(|best| best.rank);
    let rows = |run: &Outcome| {
        let rank = run.rank.map_or("-".to_owned(), |rank| rank.to_string());
        [
            (
                tr!("review-rank"),
                rank,
                i64::from(run.rank >= best_rank) + i64::from(run.rank > best_rank),
            ),
            (tr!("review-score"), grouped(run.total), run.total.into()),
            (
                tr!("review-time"),
                (terms.time)(run.ticks),
                if run.won { -i64::from(run.ticks) } else { i64::MIN },
            ),
            (tr!("review-hp-lost"), grouped(run.damage_taken), -i64::from(run.damage_taken)),
            ((terms.guards)().local(), grouped(run.flash_guards), run.flash_guards.into()),
            (tr!("review-best-combo"), grouped(run.best_combo), run.best_combo.into()),
            (tr!("review-hits-landed"), grouped(run.tiers.total()), 0),
        ]
    };
    let (columns, theirs) = ([area.right() - 68.0, area.right() - 8.0], best.map(rows));
    for (x, heading) in columns.into_iter().zip([tr!("review-this-run"), heading]) {
        gfx.text(&heading, vec2(x, area.y + 7.0), &theme.heading(5.6, 56.0).right().coloured(GOLD));
    }
    for (index, (name, figure, measure)) in rows(&summary.outcome).into_iter().enumerate() {
        let (y, other) =
            (area.y + 25.0 + 19.0 * index as f32, theirs.as_ref().map(|rows| &rows[index]));
        theme.frame(gfx, Art::Row, Rect::new(area.x, y - 8.5, area.w, 17.0));
        gfx.text(&name, vec2(area.x + 7.0, y), &theme.label(6.4, 66.0).coloured(CREAM));
        let style = theme.heading(6.8, 46.0).right();
        let (mark, colour) = match other.map(|(.., theirs)| measure.cmp(theirs)) {
            Some(std::cmp::Ordering::Greater) => ("★ ", MINT),
            Some(std::cmp::Ordering::Less) => ("", RED.light),
            _ => ("", WHITE),
        };
        let (ours, theirs) = (format!("{mark}{figure}"), other.map_or("-", |(_, text, _)| text));
        gfx.text(&ours, vec2(columns[0], y), &style.fit(58.0).coloured(colour));
        gfx.text(theirs, vec2(columns[1], y), &style.coloured(DIM));
    }
    let note = if best.is_some() { tr!("review-star") } else { tr!("review-no-rival") };
    let style = theme.label(5.6, area.w - 8.0).centred().coloured(DIM);
    theme.fitted(gfx, &note, Rect::new(area.x + 4.0, area.y + 151.0, area.w - 8.0, 31.0), &style);
}
