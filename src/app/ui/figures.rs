//! Numbers as the player reads them.

use crate::base::TICKS_PER_SECOND;

/// With a comma between thousands: `10,840`.
pub fn grouped(number: u32) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

/// Minutes and seconds, and the hundredths that are set smaller after them: `1:24` and `.36`.
pub fn clock(ticks: u32) -> (String, String) {
    let (seconds, rest) = (ticks / TICKS_PER_SECOND, ticks % TICKS_PER_SECOND);
    let hundredths = rest * 100 / TICKS_PER_SECOND;
    (format!("{}:{:02}", seconds / 60, seconds % 60), format!(".{hundredths:02}"))
}

/// `no hits`, `1 hit`, `2 hits`.
pub fn plural(count: u32, noun: &str) -> String {
    match count {
        0 => format!("no {noun}s"),
        1 => format!("1 {noun}"),
        _ => format!("{} {noun}s", grouped(count)),
    }
}

/// `just now`, `1 minute ago`, `3 days ago`.
pub fn ago(seconds: u64) -> String {
    let units = [(365 * 86_400, "year"), (86_400, "day"), (3_600, "hour"), (60, "minute")];
    let unit = units.into_iter().find(|(length, _)| seconds >= *length);
    unit.map_or("just now".to_owned(), |(length, name)| {
        format!("{} ago", plural(u32::try_from(seconds / length).unwrap_or(u32::MAX), name))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn thousands_are_grouped() {
        assert_eq!([999, 1000, 1_020_003].map(grouped), ["999", "1,000", "1,020,003"]);
    }

    #[test]
    fn the_clock_never_rounds_up() {
        assert_eq!(clock(3599), ("0:59".to_owned(), ".98".to_owned()));
        assert_eq!(clock(3903), ("1:05".to_owned(), ".05".to_owned()));
    }

    #[test]
    fn an_age_is_told_in_its_largest_whole_unit() {
        assert_eq!(
            [59, 60, 7_199, 259_200].map(ago),
            ["just now", "1 minute ago", "1 hour ago", "3 days ago"]
        );
    }

    #[test]
    fn only_one_is_singular() {
        assert_eq!([0, 1, 2].map(|count| plural(count, "hit")), ["no hits", "1 hit", "2 hits"]);
    }
}
