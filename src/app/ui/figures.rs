//! Numbers as the player reads them.

use crate::base::TICKS_PER_SECOND;
use crate::language::Message;

/// With the language's sign between thousands: `10,840`.
pub fn grouped(number: u32) -> String {
    Message::from(number).local()
}

/// Minutes and seconds, and the hundredths that are set smaller after them: `1:24` and `.36`.
pub fn clock(ticks: u32) -> (String, String) {
    let (seconds, rest) = (ticks / TICKS_PER_SECOND, ticks % TICKS_PER_SECOND);
    let hundredths = rest * 100 / TICKS_PER_SECOND;
    (
        format!("{}:{:02}", seconds / 60, seconds % 60),
        format!("{}{hundredths:02}", tr!("decimal-separator")),
    )
}

/// `just now`, `1 minute ago`, `3 days ago`.
pub fn ago(seconds: u64) -> String {
    const DAY: u64 = 86_400;
    match seconds {
        0..60 => tr!("ago-now"),
        60..3_600 => tr!("ago-minutes", count = seconds / 60),
        3_600..DAY => tr!("ago-hours", count = seconds / 3_600),
        _ if seconds < 365 * DAY => tr!("ago-days", count = seconds / DAY),
        _ => tr!("ago-years", count = seconds / (365 * DAY)),
    }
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
}
