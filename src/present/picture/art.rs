//! Every piece of artwork, as a small SVG drawing that resvg renders.

use anyhow::{Context, Result};
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg;

use super::theme::{
    ALARM, GOLD, INK, LAND, LEAF, MUTED, OCEAN, PAPER, Rgb, SAND, SHALLOWS, STEEL, STONE, TIMBER, WHITE, YARD,
    container_coat, seat_coat,
};
use crate::rules::{Color, Seat};

/// The width of a container seen from its end.
pub const CUBE: i32 = 22;
/// The width of a building, and of a container seen from its side.
pub const PLOT: i32 = 50;
pub const SHIP_WIDTH: i32 = 146;
pub const ISLAND_WIDTH: i32 = 356;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Art {
    /// By its radius.
    Disc(i32, Rgb),
    /// A container from its end.
    Cube(Color),
    /// A container from its side, with room for a price.
    Container(Color),
    BigContainer(Color),
    /// A container that takes up room while it is in a Bank bid.
    Pledged(Color),
    FreeRoom,
    Factory(Color),
    SmallFactory(Color),
    Warehouse,
    SmallWarehouse,
    Crane,
    Ship(Seat),
    Wake,
    /// By the water that it lies on.
    Wave(Rgb),
    Trees {
        pair: bool,
    },
    Buoy,
    Beacon,
    /// By its height.
    Island(i32),
    Palm,
    Bank,
    Gavel,
    Coin,
    Loan,
    Envelope,
    Crown,
    /// Marks what has just changed.
    Spark,
    Strike,
}

/// A drawing's width, height and SVG elements.
type Drawing = (i32, i32, String);

impl Art {
    pub fn render(self) -> Result<Pixmap> {
        let (width, height, body) = self.drawing();
        let svg = format!(
            "<svg xmlns='http://www.w3.org/2000/svg' width='{width}' height='{height}' \
             stroke-linejoin='round' stroke-linecap='round'>{body}</svg>"
        );
        let tree = usvg::Tree::from_str(&svg, &usvg::Options::default(), &usvg::Resolvers::default())?;
        let mut pixmap = Pixmap::new(width.try_into()?, height.try_into()?).context("artwork has no size")?;
        resvg::render(&tree, Transform::identity(), &mut pixmap.as_mut());
        Ok(pixmap)
    }

    fn drawing(self) -> Drawing {
        match self {
            Art::Disc(r, fill) => (2 * r, 2 * r, format!("<circle cx='{r}' cy='{r}' r='{r}' fill='{fill}'/>")),
            Art::Cube(color) => (CUBE, 24, steel_box(color, CUBE, 24) + &symbol(color, 11.0, 12.0, 1.0)),
            Art::Container(color) => (48, 26, steel_box(color, 48, 26) + &symbol(color, 11.5, 13.0, 1.0)),
            Art::BigContainer(color) => big_container(color),
            Art::Pledged(color) => pledged(color),
            Art::FreeRoom => (48, 26, dashed(&stroke("M2 2h44v22h-44z", MUTED.mix(YARD, 25), 2.0))),
            Art::Factory(color) => factory(color),
            Art::SmallFactory(color) => small_factory(color),
            Art::Warehouse => warehouse(),
            Art::SmallWarehouse => (28, 26, shape("M1 10l13-8 13 8v15h-26z", LAND) + &flat("M7 13h14v12h-14z", STEEL)),
            Art::Crane => crane(),
            Art::Ship(seat) => ship(seat),
            Art::Wake => (SHIP_WIDTH, 8, stroke(&format!("M3 4q5-4 10 0{}", "t10 0".repeat(13)), WHITE, 3.0)),
            Art::Trees { pair } => trees(pair),
            Art::Wave(water) => (40, 10, stroke("M2 7q5 0 9-5q4 5 9 5t9-5q4 5 9 5", water.mix(WHITE, 32), 2.0)),
            Art::Buoy => (8, 8, format!("<circle cx='4' cy='4' r='3' fill='{PAPER}' stroke='{STEEL}'/>")),
            Art::Beacon => (12, 22, shape("M2 21l2-14h4l2 14z", PAPER) + &shape("M3 7v-3l3-3 3 3v3z", GOLD)),
            Art::Island(height) => island(height),
            Art::Palm => palm(),
            Art::Bank => bank(),
            Art::Gavel => (24, 24, gavel()),
            Art::Coin => coin(),
            Art::Loan => loan(),
            Art::Envelope => (26, 20, shape("M1 1h24v18h-24z", WHITE) + &stroke("M1 1l12 10 12-10", INK, 1.5)),
            Art::Crown => (30, 24, shape("M4 22l-3-17 8 7 6-11 6 11 8-7-3 17z", GOLD)),
            Art::Spark => (22, 22, shape("M11 1q2 8 10 10q-8 2-10 10q-2-8-10-10q8-2 10-10z", GOLD)),
            Art::Strike => (32, 28, stroke("M3 25L29 3", WHITE, 4.5) + &stroke("M3 25L29 3", ALARM, 2.5)),
        }
    }
}

/// Filled and outlined.
fn shape(path: &str, fill: Rgb) -> String {
    format!("<path d='{path}' fill='{fill}' stroke='{INK}' stroke-width='1.5'/>")
}

fn flat(path: &str, fill: Rgb) -> String {
    format!("<path d='{path}' fill='{fill}'/>")
}

fn stroke(path: &str, color: Rgb, width: f32) -> String {
    format!("<path d='{path}' fill='none' stroke='{color}' stroke-width='{width}'/>")
}

fn dashed(elements: &str) -> String {
    format!("<g stroke-dasharray='3 5'>{elements}</g>")
}

fn placed(x: f32, y: f32, scale: f32, elements: &str) -> String {
    format!("<g transform='translate({x} {y}) scale({scale})'>{elements}</g>")
}

/// What tells a color without color: a dot, a diamond, a triangle, a cross, two bars.
fn symbol(color: Color, x: f32, y: f32, scale: f32) -> String {
    let ink = container_coat(color).ink;
    let mark = match color {
        Color::Blue => format!("<circle r='6' fill='{ink}'/>"),
        Color::White => stroke("M0-6.5L6 0 0 6.5-6 0z", ink, 2.6),
        Color::Yellow => flat("M0-7L7.5 6h-15z", ink),
        Color::Red => stroke("M-5-5L5 5M5-5L-5 5", ink, 3.4),
        Color::Green => flat("M-7-6h14v4h-14zM-7 2h14v4h-14z", ink),
    };
    placed(x, y, scale, &mark)
}

fn steel_box(color: Color, width: i32, height: i32) -> String {
    let fill = container_coat(color).fill;
    let ribs: String = (1..width / 4).map(|rib| format!("M{} 3V{}", rib * 4 + 1, height - 3)).collect();
    flat(&format!("M0 0H{width}V{height}H0z"), fill.mix(INK, 72))
        + &flat(&format!("M1 1H{}V{}H1z", width - 1, height - 2), fill)
        + &stroke(&ribs, fill.mix(INK, 9), 2.0)
}

fn big_container(color: Color) -> Drawing {
    let fill = container_coat(color).fill;
    let ribs: String = (0..13).map(|rib| format!("M{} 10V62", 16 + rib * 14)).collect();
    let body = shape("M1 1h198v70h-198z", fill)
        + &stroke(&ribs, fill.mix(INK, 16), 4.0)
        + &flat("M68 7h64v58h-64z", fill)
        + &flat("M1 1h9v7h-9zM190 1h9v7h-9zM1 64h9v7h-9zM190 64h9v7h-9z", fill.mix(INK, 60))
        + &symbol(color, 100.0, 36.0, 3.2);
    (200, 72, body)
}

fn pledged(color: Color) -> Drawing {
    let cube = steel_box(color, CUBE, 24) + &symbol(color, 11.0, 12.0, 1.0);
    (48, 26, Art::FreeRoom.drawing().2 + &placed(1.0, 1.0, 1.0, &cube) + &placed(25.0, 3.0, 0.85, &gavel()))
}

fn factory(color: Color) -> Drawing {
    let fill = container_coat(color).fill;
    let body = shape("M37 14l1-13h6l1 13z", STONE)
        + &shape("M4 27v-16l10-8v7l10-7v7l10-7v9h12v15z", fill)
        + &flat("M27 16h6v6h-6zM36 16h6v6h-6z", fill.mix(INK, 55))
        + &symbol(color, 15.0, 18.5, 0.9)
        + &flat("M0 27h50v3h-50z", INK);
    (PLOT, 30, body)
}

/// Pale, so that they stay scenery.
fn trees(pair: bool) -> Drawing {
    let tree = stroke("M12 37v-12", TIMBER.mix(LAND, 25), 3.0)
        + &flat("M12 3q8 0 9 10q5 14-9 15q-14-1-9-15q1-10 9-10z", LEAF.mix(LAND, 48))
        + &flat("M15 4q5 2 6 9q5 14-9 15q8-8 3-24z", LEAF.mix(LAND, 32));
    (46, 40, if pair { placed(22.0, 11.0, 0.72, &tree) + &tree } else { placed(10.0, 5.0, 0.86, &tree) })
}

fn small_factory(color: Color) -> Drawing {
    let fill = container_coat(color).fill;
    (26, 28, flat("M0 27v-17l9-6v5l9-5v5h2v-9h5v27z", fill) + &symbol(color, 12.5, 18.0, 0.9))
}

fn warehouse() -> Drawing {
    let body = shape("M1 16L25 5l24 11v35h-48z", STEEL.mix(WHITE, 62))
        + &shape("M1 12L25 1l24 11v6L25 7 1 18z", STEEL)
        + &flat("M21 13h8v5h-8z", STEEL);
    (PLOT, 52, body)
}

fn crane() -> Drawing {
    let frame = STEEL.mix(INK, 35);
    let body = stroke("M6 104L10 26M26 104L22 26M7 84h18L8 64h16L9 44h14M7 84l19 18", frame, 2.5)
        + &stroke("M3 20L16 2 84 20M16 2v20", frame, 1.5)
        + &stroke("M70 26v14", INK, 1.5)
        + &stroke("M70 40q5 3 2 7t-6-1", INK, 2.0)
        + &shape("M1 19h88l-5 7h-83z", GOLD.mix(TIMBER, 45))
        + &shape("M8 26h17v8l-4 5h-13z", PAPER)
        + &flat("M16 28h7v5h-7z", OCEAN)
        + &flat("M1 102h10v5h-10zM21 102h10v5h-10z", INK);
    (92, 108, body)
}

/// The deck lies at y = 29, and the cargo starts at x = 30.
fn ship(seat: Seat) -> Drawing {
    let fill = seat_coat(seat).fill;
    let hull = "M1 29h134l3-3h7q-3 14-14 22h-122q-7-6-8-19z";
    let body = shape("M9 9l1-8h9l1 8z", fill)
        + &shape("M4 29v-14h-2v-7h26v7h-1v14z", PAPER)
        + &flat("M6 10h5v4h-5zM13 10h5v4h-5zM20 10h5v4h-5z", OCEAN)
        + &shape(hull, fill)
        + &stroke("M34 34h98", fill.mix(WHITE, 55), 2.0)
        + &flat("M6 43h131l-6 5h-122z", fill.mix(INK, 55));
    (SHIP_WIDTH, 50, body)
}

fn island(height: i32) -> Drawing {
    let (side, foot) = ((height - 84) as f32 / 2.0, 68);
    let coast = format!(
        "M52 12q40-6 80-1t84-1t84 2q42 2 42 32q5 {0} 0 {side}t1 {side}q0 28-46 28q-40 5-80 1t-84 0t-{foot} 0\
         q-52 0-52-30q-5-{0} 0-{side}t-1-{side}q0-28 40-31z",
        side / 2.0
    );
    let body = stroke(&coast, SHALLOWS, 16.0) + &stroke(&coast, WHITE, 6.0) + &flat(&coast, SAND);
    (ISLAND_WIDTH, height, body)
}

fn palm() -> Drawing {
    let fronds = "M22 14q-10-10-21 2q11-4 21-2q-13 1-15 13q7-10 15-13q11 3 13 14q3-14-13-14q10-3 21 3q-8-14-21-3\
                  q3-10 12-12q-12-2-12 12q-3-13-13-11q9 2 13 11z";

    (44, 48, stroke("M17 45q0-18 5-30", TIMBER, 4.0) + &stroke(fronds, LEAF, 1.5) + &flat(fronds, LEAF))
}

fn bank() -> Drawing {
    let body = shape("M4 10h4v12h-4zM12 10h4v12h-4zM20 10h4v12h-4z", PAPER)
        + &shape("M1 10l13-9 13 9z", GOLD)
        + &shape("M1 22h26v3h-26z", PAPER);
    (28, 26, body)
}

fn gavel() -> String {
    shape("M11 9l12 11-3 3-11-12z", TIMBER) + &shape("M1 11L11 1l6 6L7 17z", TIMBER.mix(INK, 30))
}

fn coin() -> Drawing {
    let body = format!("<circle cx='10' cy='10' r='9' fill='{GOLD}' stroke='{INK}' stroke-width='1.5'/>")
        + &format!("<circle cx='10' cy='10' r='5' fill='none' stroke='{TIMBER}' stroke-width='1.5'/>");
    (20, 20, body)
}

fn loan() -> Drawing {
    let note = flat("M2 1h11l5 5v15h-16z", WHITE) + &stroke("M5 7h5M5 11h10", STONE, 1.5);
    (20, 22, note + &stroke("M6 17q2-4 3 0t5-1", ALARM, 1.5))
}
