//! Buildings, ships and the land around them.

use container_rules::{Color, Seat};

use super::containers::symbol;
use super::{Figure, ISLAND_WIDTH, PLOT, SHIP_WIDTH};
use crate::picture::shapes::{flat, shape, stroke};
use crate::picture::theme::{
    GOLD, INK, LAND, LEAF, OCEAN, PAPER, Rgb, SAND, SHALLOWS, STEEL, STONE, TIMBER, WHITE, container_colors,
    seat_colors,
};

pub fn factory(color: Color) -> Figure {
    let fill = container_colors(color).fill;
    let body = shape("M37 14l1-13h6l1 13z", STONE)
        + shape("M4 27v-16l10-8v7l10-7v7l10-7v9h12v15z", fill)
        + flat("M27 16h6v6h-6zM36 16h6v6h-6z", fill.mix(INK, 55))
        + symbol(color, 15.0, 18.5, 0.9)
        + flat("M0 27h50v3h-50z", INK);
    (PLOT, 30, body)
}

/// Pale, so that they stay scenery.
pub fn trees(pair: bool) -> Figure {
    let tree = stroke("M12 37v-12", TIMBER.mix(LAND, 25), 3.0)
        + flat("M12 3q8 0 9 10q5 14-9 15q-14-1-9-15q1-10 9-10z", LEAF.mix(LAND, 48))
        + flat("M15 4q5 2 6 9q5 14-9 15q8-8 3-24z", LEAF.mix(LAND, 32));
    (46, 40, if pair { tree.clone().placed(22.0, 11.0, 0.72) + tree } else { tree.placed(10.0, 5.0, 0.86) })
}

pub fn small_factory(color: Color) -> Figure {
    let fill = container_colors(color).fill;
    (26, 28, flat("M0 27v-17l9-6v5l9-5v5h2v-9h5v27z", fill) + symbol(color, 12.5, 18.0, 0.9))
}

pub fn warehouse() -> Figure {
    let body = shape("M1 16L25 5l24 11v35h-48z", STEEL.mix(WHITE, 62))
        + shape("M1 12L25 1l24 11v6L25 7 1 18z", STEEL)
        + flat("M21 13h8v5h-8z", STEEL);
    (PLOT, 52, body)
}

pub fn crane() -> Figure {
    let frame = STEEL.mix(INK, 35);
    let body = stroke("M6 104L10 26M26 104L22 26M7 84h18L8 64h16L9 44h14M7 84l19 18", frame, 2.5)
        + stroke("M3 20L16 2 84 20M16 2v20", frame, 1.5)
        + stroke("M70 26v14", INK, 1.5)
        + stroke("M70 40q5 3 2 7t-6-1", INK, 2.0)
        + shape("M1 19h88l-5 7h-83z", GOLD.mix(TIMBER, 45))
        + shape("M8 26h17v8l-4 5h-13z", PAPER)
        + flat("M16 28h7v5h-7z", OCEAN)
        + flat("M1 102h10v5h-10zM21 102h10v5h-10z", INK);
    (92, 108, body)
}

/// The deck lies at y = 29, and the cargo starts at x = 30.
pub fn ship(seat: Seat) -> Figure {
    let fill = seat_colors(seat).fill;
    let hull = "M1 29h134l3-3h7q-3 14-14 22h-122q-7-6-8-19z";
    let body = shape("M9 9l1-8h9l1 8z", fill)
        + shape("M4 29v-14h-2v-7h26v7h-1v14z", PAPER)
        + flat("M6 10h5v4h-5zM13 10h5v4h-5zM20 10h5v4h-5z", OCEAN)
        + shape(hull, fill)
        + stroke("M34 34h98", fill.mix(WHITE, 55), 2.0)
        + flat("M6 43h131l-6 5h-122z", fill.mix(INK, 55));
    (SHIP_WIDTH, 50, body)
}

pub fn small_ship(fill: Rgb) -> Figure {
    let body = shape("M7 7l1-6h5l1 6z", fill) + shape("M4 17v-10h14v10z", PAPER) + shape("M1 17h37l-8 12h-25z", fill);
    (39, 30, body)
}

pub fn island(width: i32, height: i32) -> Figure {
    let side = (height - 84) as f32 / 2.0;
    let more = (width - ISLAND_WIDTH) as f32 / 3.0;
    // The long shores are three curves each, which share the extra width.
    let [first, long, last] = [80.0, 84.0, 68.0].map(|it| it + more);
    let bend = 40.0 + more / 2.0;
    let half = side / 2.0;
    let coast = format!(
        "M52 12q{bend}-6 {first}-1t{long}-1t{long} 2q42 2 42 32q5 {half} 0 {side}t1 {side}q0 28-46 28\
         q-{bend} 5-{first} 1t-{long} 0t-{last} 0q-52 0-52-30q-5-{half} 0-{side}t-1-{side}q0-28 40-31z"
    );
    let body = stroke(&coast, SHALLOWS, 16.0) + stroke(&coast, WHITE, 6.0) + flat(&coast, SAND);
    (width, height, body)
}

pub fn palm() -> Figure {
    let fronds = "M22 14q-10-10-21 2q11-4 21-2q-13 1-15 13q7-10 15-13q11 3 13 14q3-14-13-14q10-3 21 3q-8-14-21-3\
                  q3-10 12-12q-12-2-12 12q-3-13-13-11q9 2 13 11z";
    (44, 48, stroke("M17 45q0-18 5-30", TIMBER, 4.0) + stroke(fronds, LEAF, 1.5) + flat(fronds, LEAF))
}

pub fn bank() -> Figure {
    let body = shape("M4 10h4v12h-4zM12 10h4v12h-4zM20 10h4v12h-4z", PAPER)
        + shape("M1 10l13-9 13 9z", GOLD)
        + shape("M1 22h26v3h-26z", PAPER);
    (28, 26, body)
}
