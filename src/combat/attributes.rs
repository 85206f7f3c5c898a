//! The five-layer formula behind every attribute.
//!
//! `((base + adds) * scales + buff adds) * buff scales`. Invariant: a value is always derived from
//! its modifiers and never stored, so the order in which they arrived cannot matter.

use crate::content::{Attribute, Change, HIGHEST_LEVEL, Id};

/// What a modifier comes from. That also decides its layer, and whether it stacks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    Gear(Id),
    /// The passive buff of a boss's phase.
    Phase,
}

#[derive(Clone, Debug)]
pub(super) struct Modifier {
    pub source: Source,
    pub change: Change,
}

/// One attribute, layer by layer. Scales are percents to add to 100.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Layers {
    pub base: i64,
    pub base_adds: i64,
    pub base_scales: i64,
    pub buff_adds: i64,
    pub buff_scales: i64,
}

impl Layers {
    pub fn of(attribute: Attribute, base: i32, modifiers: &[Modifier]) -> Self {
        let mut layers = Self { base: base.into(), ..Self::default() };
        let mut best_gear = None;
        for Modifier { source, change } in modifiers {
            let is_gear = matches!(source, Source::Gear(_));
            match *change {
                Change::Add(changed, amount) if changed == attribute => {
                    let amount = i64::from(attribute.held(amount));
                    if is_gear {
                        best_gear = best_gear.max(Some(amount));
                    } else {
                        layers.buff_adds += amount;
                    }
                }
                Change::Scale(changed, percent) if changed == attribute => {
                    let sum =
                        if is_gear { &mut layers.base_scales } else { &mut layers.buff_scales };
                    *sum += i64::from(percent);
                }
                _ => {}
            }
        }
        layers.base_adds += best_gear.unwrap_or(0);
        layers
    }

    pub fn value(&self, attribute: Attribute) -> i32 {
        let final_base = scaled(self.base + self.base_adds, self.base_scales);
        let value = scaled(final_base + self.buff_adds, self.buff_scales);
        let (least, most) = attribute.bounds().into_inner();
        value.clamp(least.into(), most.into()) as i32
    }
}

/// `amount` changed by `percent`, where no reduction goes past nothing.
pub(super) fn scaled(amount: i64, percent: i64) -> i64 {
    amount.saturating_mul((100 + percent).max(0)) / 100
}

/// The value at `level` of something that is `first` at level 1 and `last` at the highest.
pub fn grown(first: i32, last: i32, level: u32) -> i32 {
    let gain = (i64::from(last) - i64::from(first)) * i64::from(level - 1);
    first + (gain / i64::from(HIGHEST_LEVEL - 1)) as i32
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::{Decimal, Stat};

    const PATK: Attribute = Attribute::Stat(Stat::Patk);

    fn patk(base: i32, modifiers: &[(Source, Change)]) -> i32 {
        let modifiers =
            modifiers.iter().cloned().map(|(source, change)| Modifier { source, change });
        Layers::of(PATK, base, &modifiers.collect::<Vec<_>>()).value(PATK)
    }

    fn add(amount: i32) -> Change {
        Change::Add(PATK, Decimal::whole(amount))
    }

    fn gear() -> Source {
        Source::Gear("ring".into())
    }

    #[test]
    fn only_the_highest_add_among_gear_counts() {
        assert_eq!(patk(100, &[(gear(), add(10)), (gear(), add(25)), (gear(), add(5))]), 125);
    }

    #[test]
    fn scales_are_summed_before_they_multiply() {
        let scale = |percent| (Source::Phase, Change::Scale(PATK, percent));
        assert_eq!(patk(200, &[scale(30), scale(10)]), 280);
    }

    #[test]
    fn the_five_layers_apply_in_order() {
        // (100 + 20) * 110% = 132; (132 + 9) * 150% = 211.
        let modifiers = [
            (Source::Phase, Change::Scale(PATK, 50)),
            (Source::Phase, add(9)),
            (gear(), Change::Scale(PATK, 10)),
            (gear(), add(20)),
        ];
        assert_eq!(patk(100, &modifiers), 211);
    }

    #[test]
    fn a_stat_never_goes_below_nothing() {
        assert_eq!(patk(10, &[(Source::Phase, add(-50))]), 0);
    }

    #[test]
    fn growth_runs_from_the_first_value_to_the_last() {
        assert_eq!([1, 50, 100].map(|level| grown(50, 230, level)), [50, 139, 230]);
    }
}
