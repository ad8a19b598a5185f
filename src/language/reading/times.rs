//! Hours of the day.

use super::{Meaning, fold};
use crate::table::QuietHours;

/// `23`, `23:00`, `23h` or `11 pm`.
fn hour(text: &str) -> Option<u8> {
    let text = text.replace(":00", "").replace(".00", "").replace([' ', '.'], "");
    let (digits, suffix) = text.split_at(text.find(|c: char| !c.is_ascii_digit()).unwrap_or(text.len()));
    match (digits.parse().ok()?, suffix) {
        (hour, "" | "h") => Some(hour),
        (hour @ 1..=12, "am") => Some(hour % 12),
        (hour @ 1..=12, "pm") => Some(hour % 12 + 12),
        _ => None,
    }
}

/// `23-8`, `23:00 to 08:00` or `11pm-8am`; `Some(None)` for `off`.
pub fn read_quiet_hours(typed: &str) -> Option<Option<QuietHours>> {
    let typed = fold(typed);
    if Meaning::Off.is(&typed) {
        return Some(None);
    }
    let (from, until) = typed
        .split_once('-')
        .or_else(|| Meaning::Until.words().find_map(|word| typed.split_once(&format!(" {word} "))))?;
    // In `1-3pm` and `10pm-12`, the bare hour could be of either half of the day.
    let halved = from.contains('m') != until.contains('m');
    QuietHours::new(hour(from)?, hour(until)?).filter(|_| !halved).map(Some)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quiet_hours_are_read_on_either_clock_and_refused_if_half_of_each() {
        for typed in ["23-8", "23:00–8:00", "23h a 8h", "11pm to 8 AM", "11 p.m. - 8 a.m.", "23.00-08.00"] {
            assert_eq!(read_quiet_hours(typed), Some(QuietHours::new(23, 8)), "{typed}");
        }
        assert_eq!(read_quiet_hours("12am-7am"), Some(QuietHours::new(0, 7)));
        for typed in ["9-5pm", "23:30-8", "13pm-8am", "8", "21-8"] {
            assert_eq!(read_quiet_hours(typed), None, "{typed}");
        }
    }
}
