//! One scoring card, and all five.

use std::collections::HashSet;

use container_bot::internals::Lang;
use container_bot::internals::picture::{card, cards};
use container_rules::{Card, Color};

use crate::image::{Image, languages};

#[test]
fn every_card_has_its_own_picture_in_each_language() {
    let mut seen = HashSet::new();
    for lang in ["en", "es"].map(Lang::named) {
        for color in Color::ALL {
            let picture = card(Card(color), lang).unwrap();
            Image::checked(&picture);
            assert!(seen.insert(picture.png));
        }
    }
}

#[test]
fn a_cards_alt_text_gives_its_values_the_full_set_and_the_discard() {
    let alt = card(Card(Color::White), Lang::default()).unwrap().alt;
    for part in ["yellow $10, white $5, green $6, red $4, blue $2", "each white is worth $10", "discarded"] {
        assert!(alt.contains(part), "{alt}");
    }
}

#[test]
fn all_five_cards_fit_a_phone_and_differ_in_grayscale_in_every_row() {
    for lang in languages() {
        let image = Image::checked(&cards(lang).unwrap());
        assert!(image.height <= 520);
        for top in (0..5).map(|row| 144 + row * 56) {
            let containers = (0..5).map(|card| 23 + card * 158).map(|x| image.grays(x..x + 30, top..top + 30));
            assert_eq!(containers.collect::<HashSet<_>>().len(), 5, "row at {top}");
        }
    }
}

#[test]
fn the_alt_text_of_all_five_gives_each_cards_values() {
    let [en, es] = languages().map(|lang| cards(lang).unwrap().alt);
    assert!(en.contains("The white card: yellow $10, white $5/10, green $6, red $4, blue $2."), "{en}");
    assert!(es.contains("Carta del rojo: verde $10, rojo $5/10, azul $6, amarillo $4, blanco $2."), "{es}");
    assert_eq!([en, es].map(|alt| alt.matches("$5/10").count()), [5, 5]);
}
