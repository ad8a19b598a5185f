//! The scoring card.

use std::collections::HashSet;

use container_bot::internals::Lang;
use container_bot::internals::picture::card;
use container_bot::internals::rules::{Card, Color};

use crate::image::Image;

#[test]
fn every_card_has_its_own_picture_in_each_language() {
    let mut seen = HashSet::new();
    for lang in Lang::ALL {
        for color in Color::ALL {
            let picture = card(Card(color), lang).unwrap();
            Image::checked(&picture);
            assert!(seen.insert(picture.png));
        }
    }
}

#[test]
fn a_cards_alt_text_gives_its_values_the_full_set_and_the_discard() {
    let alt = card(Card(Color::White), Lang::En).unwrap().alt;
    for part in ["yellow $10, white $5, green $6, red $4, blue $2", "each white is worth $10", "discarded"] {
        assert!(alt.contains(part), "{alt}");
    }
}
