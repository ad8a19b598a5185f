//! Containers, with the symbols that tell their colors apart.

use container_rules::Color;

use super::{CUBE, Figure, TILE_HEIGHT, TILE_WIDTH};
use crate::picture::shapes::{Shapes, circle, dashed, flat, shape, stroke};
use crate::picture::theme::{INK, MUTED, TIMBER, container_colors};

/// What tells a color without color: a dot, a diamond, a triangle, a cross, two bars.
pub fn symbol(color: Color, x: f32, y: f32, scale: f32) -> Shapes {
    let ink = container_colors(color).ink;
    let mark = match color {
        Color::Blue => flat(&circle(0, 0, 6), ink),
        Color::White => stroke("M0-6.5L6 0 0 6.5-6 0z", ink, 2.6),
        Color::Yellow => flat("M0-7L7.5 6h-15z", ink),
        Color::Red => stroke("M-5-5L5 5M5-5L-5 5", ink, 3.4),
        Color::Green => flat("M-7-6h14v4h-14zM-7 2h14v4h-14z", ink),
    };
    mark.placed(x, y, scale)
}

pub fn plain_box(color: Color, width: i32, height: i32) -> Shapes {
    let fill = container_colors(color).fill;
    flat(&format!("M0 0H{width}V{height}H0z"), fill.mix(INK, 72))
        + flat(&format!("M1 1H{}V{}H1z", width - 1, height - 2), fill)
}

pub fn ribbed_box(color: Color, width: i32, height: i32) -> Shapes {
    let ribs: String = (1..width / 4).map(|rib| format!("M{} 3V{}", rib * 4 + 1, height - 3)).collect();
    plain_box(color, width, height) + stroke(&ribs, container_colors(color).fill.mix(INK, 9), 2.0)
}

pub fn cube(color: Color) -> Shapes {
    ribbed_box(color, CUBE, 24) + symbol(color, 11.0, 12.0, 1.0)
}

pub fn big_container(color: Color) -> Figure {
    let fill = container_colors(color).fill;
    let ribs: String = (0..13).map(|rib| format!("M{} 10V62", 16 + rib * 14)).collect();
    let body = shape("M1 1h198v70h-198z", fill)
        + stroke(&ribs, fill.mix(INK, 16), 4.0)
        + flat("M68 7h64v58h-64z", fill)
        + flat("M1 1h9v7h-9zM190 1h9v7h-9zM1 64h9v7h-9zM190 64h9v7h-9z", fill.mix(INK, 60))
        + symbol(color, 100.0, 36.0, 3.2);
    (200, 72, body)
}

pub fn in_bid(color: Color) -> Shapes {
    cube(color).placed(1.0, 1.0, 1.0) + gavel().placed(25.0, 3.0, 0.85)
}

pub fn tile(body: Shapes) -> Figure {
    (TILE_WIDTH, TILE_HEIGHT, body)
}

pub fn free_tile() -> Shapes {
    dashed("M2 2h46v34h-46z", MUTED, 2.5)
}

pub fn gavel() -> Shapes {
    shape("M11 9l12 11-3 3-11-12z", TIMBER) + shape("M1 11L11 1l6 6L7 17z", TIMBER.mix(INK, 30))
}
