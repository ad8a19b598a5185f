//! Lists of containers: `red@2 blue@4`, `Red $2, 2x blue 4`, `ROJO 2`.

use super::{LONGEST_INPUT, Mistake, fold, without_note};
use crate::rules::Color;

/// More than a player can have in any one place. A larger count is cut to this, and is still refused.
const MOST_OF_A_KIND: u32 = 15;

/// One container. The price is as typed, in range or not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Item {
    pub color: Color,
    pub price: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum List {
    All,
    /// A number and nothing else.
    Lone(u32),
    Items(Vec<Item>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Token {
    Color(Color),
    Number(u32),
    /// `@` or `$`.
    Price,
    Times,
    /// A comma, or "and": what follows cannot belong to the color before.
    Break,
    All,
}

fn word(word: &str) -> Result<Option<Token>, Mistake> {
    Ok(Some(match word {
        "blue" | "blues" | "azul" | "azules" | "🟦" => Token::Color(Color::Blue),
        "white" | "whites" | "blanco" | "blanca" | "blancos" | "blancas" | "⬜" => Token::Color(Color::White),
        "yellow" | "yellows" | "amarillo" | "amarilla" | "amarillos" | "amarillas" | "🟨" => {
            Token::Color(Color::Yellow)
        }
        "red" | "reds" | "rojo" | "roja" | "rojos" | "rojas" | "🟥" => Token::Color(Color::Red),
        "green" | "greens" | "verde" | "verdes" | "🟩" => Token::Color(Color::Green),
        "@" | "$" | "at" | "for" | "a" | "por" => Token::Price,
        "x" | "×" | "*" => Token::Times,
        "," | ";" | "+" | "&" | "and" | "y" => Token::Break,
        "all" | "everything" | "todo" | "todos" | "todas" => Token::All,
        ":" | "=" | "\"" | "`" | "none" | "nothing" | "nada" | "ninguno" | "container" | "containers"
        | "contenedor" | "contenedores" => return Ok(None),
        _ if word.bytes().all(|byte| byte.is_ascii_digit()) => Token::Number(word.parse().unwrap_or(u32::MAX)),
        _ => return Err(Mistake::UnknownWord(word.to_owned())),
    }))
}

fn tokens(text: &str) -> Result<Vec<Token>, Mistake> {
    let (mut tokens, mut rest) = (Vec::new(), text.trim_start());
    while let Some(first) = rest.chars().next() {
        let same_kind = |c: char| {
            if first.is_ascii_digit() { c.is_ascii_digit() } else { first.is_alphabetic() && c.is_alphabetic() }
        };
        let end = rest.find(|c| !same_kind(c)).unwrap_or(rest.len()).max(first.len_utf8());
        // In `2xred` and `redx2` the x clings to the color.
        let clinging = match (rest[..end].strip_prefix('x'), rest[..end].strip_suffix('x')) {
            (Some(color), _) if matches!(word(color), Ok(Some(Token::Color(_)))) => 1,
            (_, Some(color)) if matches!(word(color), Ok(Some(Token::Color(_)))) => end - 1,
            _ => end,
        };
        tokens.extend(word(&rest[..clinging])?);
        rest = rest[clinging..].trim_start();
    }
    Ok(tokens)
}

/// One color with its count and price, taken off the front.
fn group(tokens: &mut &[Token]) -> Result<(u32, Item), Mistake> {
    use Token::{Color, Number, Price, Times};
    let stray = |number: u32| Mistake::StrayNumber(number.to_string());
    let (mut count, color, mut rest) = match **tokens {
        [Number(count), Times, Color(color), ref rest @ ..] | [Number(count), Color(color), ref rest @ ..] => {
            (Some(count), color, rest)
        }
        [Color(color), ref rest @ ..] => (None, color, rest),
        [Number(number), ..] | [Price | Times, Number(number), ..] => return Err(stray(number)),
        _ => return Err(Mistake::NoContainers),
    };
    let mut price = None;
    loop {
        rest = match *rest {
            // A count for the next color.
            [Number(_), Times, Color(_), ..] => break,
            [Times, Number(number), ref after @ ..] if count.is_none() => {
                count = Some(number);
                after
            }
            [Price, Price, Number(number), ref after @ ..]
            | [Price, Number(number), ref after @ ..]
            | [Number(number), ref after @ ..]
                if price.is_none() =>
            {
                price = Some(number);
                // The sign may come last, as in `2$`.
                match after {
                    [Price, Number(_), ..] => after,
                    _ => after.strip_prefix(&[Price]).unwrap_or(after),
                }
            }
            _ => break,
        };
    }
    *tokens = rest;
    match count {
        Some(0) => Err(stray(0)),
        _ => Ok((count.unwrap_or(1).min(MOST_OF_A_KIND), Item { color, price })),
    }
}

pub fn read_list(text: &str) -> Result<List, Mistake> {
    if text.len() > LONGEST_INPUT {
        return Err(Mistake::TooLong);
    }
    let text = fold(without_note(text));
    let tokens = tokens(if text == "-" { "" } else { text.trim_end_matches('.') })?;
    let plain: Vec<Token> = tokens.iter().copied().filter(|&token| token != Token::Price).collect();
    match plain[..] {
        [Token::All] => return Ok(List::All),
        [Token::Number(number)] | [Token::All, Token::Number(number)] => return Ok(List::Lone(number)),
        _ => {}
    }
    let mut items = Vec::new();
    for mut part in tokens.split(|&token| token == Token::Break) {
        while !part.is_empty() {
            let (count, item) = group(&mut part)?;
            items.extend(std::iter::repeat_n(item, count as usize));
        }
    }
    Ok(List::Items(items))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Result<String, Mistake> {
        let List::Items(items) = read_list(text)? else { panic!("{text} is no list") };
        let spell =
            |item: &Item| format!("{}{}", item.color.id(), item.price.map_or(String::new(), |p| format!("@{p}")));
        Ok(items.iter().map(spell).collect::<Vec<_>>().join(" "))
    }

    #[test]
    fn lists_are_read_as_people_type_them() {
        for (typed, meant) in [
            ("red@2 red@3 blue@4", "red@2 red@3 blue@4"),
            ("Red $2, 2x blue 4", "red@2 blue@4 blue@4"),
            ("ROJO 2", "red@2"),
            ("red 2 blue 3", "red@2 blue@3"),
            ("2 red", "red red"),
            ("red@2 2 blue@4", "red@2 blue@4 blue@4"),
            ("red 2x blue", "red blue blue"),
            ("red, 2 blue", "red blue blue"),
            ("2 rojos a $3 y azul 4$", "red@3 red@3 blue@4"),
            ("2xred@1 greenx2 3", "red@1 red@1 green@3 green@3"),
            ("red @ $2 · $2", "red@2"),
            ("🟥2 ⬜️3", "red@2 white@3"),
            ("none", ""),
        ] {
            assert_eq!(read(typed).as_deref(), Ok(meant), "{typed}");
        }
        assert_eq!(read_list(" $3 "), Ok(List::Lone(3)));
        assert_eq!(read_list("TODO"), Ok(List::All));
    }

    #[test]
    fn what_could_mean_two_things_is_refused() {
        for typed in ["red 2 3", "$2 red", "2 3", "red 2.5", "red -2", "0 red", "purple", "red all", "red@", "red 2,5"]
        {
            assert!(read_list(typed).is_err(), "{typed}");
        }
    }
}
