//! What drawings are made of: filled and stroked paths, written as SVG path data.

use std::ops::Add;

use anyhow::{Context, Result};
use svgtypes::{SimplePathSegment as Segment, SimplifyingPathParser};
use tiny_skia::{FillRule, LineCap, LineJoin, Path, PathBuilder, Pixmap, Stroke, StrokeDash, Transform};

use super::theme::{INK, Rgb};

/// From the back to the front: `a + b` has `b` on top.
#[derive(Clone)]
pub struct Shapes(Vec<Shape>);

#[derive(Clone)]
struct Shape {
    path: String,
    color: Rgb,
    /// Without one, the path is filled.
    stroke: Option<Stroke>,
    place: Transform,
}

/// Filled and outlined.
pub fn shape(path: &str, fill: Rgb) -> Shapes {
    flat(path, fill) + stroke(path, INK, 1.5)
}

pub fn flat(path: &str, color: Rgb) -> Shapes {
    Shapes(vec![Shape { path: path.to_owned(), color, stroke: None, place: Transform::identity() }])
}

pub fn stroke(path: &str, color: Rgb, width: f32) -> Shapes {
    stroked(path, color, round_stroke(width, &[]))
}

pub fn dashed(path: &str, color: Rgb, width: f32) -> Shapes {
    stroked(path, color, round_stroke(width, &[3.0, 5.0]))
}

fn stroked(path: &str, color: Rgb, stroke: Stroke) -> Shapes {
    Shapes(vec![Shape { path: path.to_owned(), color, stroke: Some(stroke), place: Transform::identity() }])
}

/// `dashes` gives the lengths of ink and gap in turn; none is a solid line.
pub fn round_stroke(width: f32, dashes: &[f32]) -> Stroke {
    let dash = StrokeDash::new(dashes.to_vec(), 0.0);
    Stroke { width, dash, line_cap: LineCap::Round, line_join: LineJoin::Round, ..Stroke::default() }
}

/// The path of a circle. The line after each quarter keeps that arc's rounding error out of the next.
pub fn circle(x: i32, y: i32, radius: i32) -> String {
    let ends = [(x, y + radius), (x - radius, y), (x, y - radius), (x + radius, y)];
    let quarters = ends.map(|(x, y)| format!("A{radius} {radius} 0 0 1 {x} {y}L{x} {y}"));
    format!("M{} {y}{}z", x + radius, quarters.concat())
}

impl Shapes {
    pub fn placed(mut self, x: f32, y: f32, scale: f32) -> Shapes {
        for shape in &mut self.0 {
            shape.place = shape.place.post_scale(scale, scale).post_translate(x, y);
        }
        self
    }

    /// On a clear background.
    pub fn render(&self, width: i32, height: i32) -> Result<Pixmap> {
        let mut pixmap = Pixmap::new(width.try_into()?, height.try_into()?).context("a drawing has no size")?;
        for shape in &self.0 {
            let path = parse(&shape.path)?;
            let paint = shape.color.paint();
            match &shape.stroke {
                Some(stroke) => pixmap.stroke_path(&path, &paint, stroke, shape.place, None),
                None => pixmap.fill_path(&path, &paint, FillRule::Winding, shape.place, None),
            }
        }
        Ok(pixmap)
    }
}

impl Add for Shapes {
    type Output = Shapes;

    fn add(mut self, front: Shapes) -> Shapes {
        self.0.extend(front.0);
        self
    }
}

fn parse(data: &str) -> Result<Path> {
    let mut path = PathBuilder::new();
    for segment in SimplifyingPathParser::from(data) {
        match segment? {
            Segment::MoveTo { x, y } => path.move_to(x as f32, y as f32),
            // A thin stroke would show a line of no length as a dot.
            Segment::LineTo { x, y } if path.last_point() == Some((x as f32, y as f32).into()) => {}
            Segment::LineTo { x, y } => path.line_to(x as f32, y as f32),
            Segment::Quadratic { x1, y1, x, y } => path.quad_to(x1 as f32, y1 as f32, x as f32, y as f32),
            Segment::CurveTo { x1, y1, x2, y2, x, y } => {
                path.cubic_to(x1 as f32, y1 as f32, x2 as f32, y2 as f32, x as f32, y as f32);
            }
            Segment::ClosePath => path.close(),
        }
    }
    path.finish().context("a path is empty")
}
