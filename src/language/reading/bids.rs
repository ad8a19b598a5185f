//! A bid as it is typed in a DM or a form.

use container_rules::Money;

use super::{LONGEST_INPUT, Meaning, fold};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    /// `7`, `$7`, `7$`, `bid 7`, `pujo 7`; `pass` and `paso` are 0.
    Amount(Money),
    /// `+2`: the extra in a runoff.
    Extra(Money),
}

impl Answer {
    pub fn dollars(self) -> Money {
        let (Answer::Amount(dollars) | Answer::Extra(dollars)) = self;
        dollars
    }
}

/// `None` unless the whole text is a bid: a number in the middle of a sentence is not one.
pub fn read_answer(text: &str) -> Option<Answer> {
    let text = fold(Some(text).filter(|text| text.len() <= LONGEST_INPUT)?);
    let text = text.trim_start_matches('¡').trim_end_matches(['.', '!']);
    if Meaning::Pass.is(text) {
        return Some(Answer::Amount(0));
    }
    let text =
        Meaning::Bid.words().find_map(|verb| text.strip_prefix(verb)).unwrap_or(text).trim_start_matches(':').trim();
    let extra = text.strip_prefix('+');
    let text = extra.unwrap_or(text).trim();
    let unit = |sign| text.strip_suffix(sign);
    let digits =
        text.strip_prefix('$').or_else(|| Meaning::Dollars.words().chain(["$"]).find_map(unit)).unwrap_or(text).trim();
    if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    // A number too large to hold is still a bid, and is refused as too large.
    let dollars = digits.parse().unwrap_or(Money::MAX);
    Some(if extra.is_some() { Answer::Extra(dollars) } else { Answer::Amount(dollars) })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bid_is_read_in_every_usual_form() {
        for text in ["7", " $7 ", "7$", "$ 7", "bid 7", "Pujo $7", "BID: 7.", "¡7!"] {
            assert_eq!(read_answer(text), Some(Answer::Amount(7)), "{text}");
        }
        assert_eq!(read_answer("Paso"), Some(Answer::Amount(0)));
        assert_eq!(read_answer("+0"), Some(Answer::Extra(0)));
        assert_eq!(read_answer("pujo + $2"), Some(Answer::Extra(2)));
    }

    #[test]
    fn other_text_with_a_number_is_no_bid() {
        for text in ["", "-7", "7.5", "7,5", "7 or 8", "7?", "see you at 7", "1 000", "bid", "+", "$7$", "٧"] {
            assert_eq!(read_answer(text), None, "{text}");
        }
    }
}
