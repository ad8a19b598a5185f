//! The surface that a picture is put together on, in whole pixels, and its way into a PNG file.

use std::sync::Arc;

use anyhow::{Context, Result};
use resvg::tiny_skia::{
    self, LineCap, LineJoin, Paint, PathBuilder, Pixmap, PixmapPaint, Stroke, StrokeDash, Transform,
};

use super::art::Art;
use super::sprites::Sprite;
use super::text::Style;
use super::theme::Rgb;

/// Twice what a phone shows, so no text is set much below 20 pixels.
pub const WIDTH: i32 = 800;
/// In bytes. The rare file that reaches it is packed again, more slowly.
const SIZE_TARGET: usize = 200_000;
const QUICK_LEVEL: u8 = 3;
const THOROUGH_LEVEL: u8 = 7;
/// glibc gives a block of this size back to the system when it is freed, and keeps a smaller one for good. Only the
/// pages that are drawn on take memory.
const RESERVED: usize = 33 << 20;

#[derive(Clone, Copy)]
pub struct Area {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

pub const fn area(x: i32, y: i32, width: i32, height: i32) -> Area {
    Area { x, y, width, height }
}

impl Area {
    pub const fn grown(self, by: i32) -> Area {
        area(self.x - by, self.y - by, self.width + 2 * by, self.height + 2 * by)
    }

    pub const fn right(self) -> i32 {
        self.x + self.width
    }

    pub const fn bottom(self) -> i32 {
        self.y + self.height
    }
}

/// Which part of a text stands at a given x.
#[derive(Clone, Copy)]
pub enum Anchor {
    Left(i32),
    Center(i32),
    Right(i32),
}

pub fn paint(color: Rgb) -> Paint<'static> {
    let [red, green, blue] = color.channels();
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, u8::MAX);
    paint
}

pub struct Canvas {
    pixmap: Pixmap,
    /// Held back for [`Canvas::png`], so that layout code reads straight through.
    failure: Option<anyhow::Error>,
}

impl Canvas {
    pub fn new(height: i32, ground: Rgb) -> Result<Canvas> {
        let size = tiny_skia::IntSize::from_wh(WIDTH as u32, height.try_into()?).context("a picture has no height")?;
        let mut pixels = Vec::with_capacity(RESERVED);
        pixels.resize(size.width() as usize * size.height() as usize * tiny_skia::BYTES_PER_PIXEL, 0);
        let pixmap = Pixmap::from_vec(pixels, size).context("a picture's size is wrong")?;
        let mut canvas = Canvas { pixmap, failure: None };
        canvas.fill(area(0, 0, WIDTH, height), ground);
        Ok(canvas)
    }

    pub fn fill(&mut self, at: Area, color: Rgb) {
        if let Some(rect) = tiny_skia::Rect::from_xywh(at.x as f32, at.y as f32, at.width as f32, at.height as f32) {
            self.pixmap.fill_rect(rect, &Paint { anti_alias: false, ..paint(color) }, Transform::identity(), None);
        }
    }

    /// A rectangle with round corners. Only the corners need smoothing, which is slow.
    pub fn panel(&mut self, at: Area, radius: i32, color: Rgb) {
        self.fill(area(at.x + radius, at.y, at.width - 2 * radius, at.height), color);
        for x in [at.x, at.right() - radius] {
            self.fill(area(x, at.y + radius, radius, at.height - 2 * radius), color);
        }
        for x in [at.x, at.right() - 2 * radius] {
            for y in [at.y, at.bottom() - 2 * radius] {
                self.art(x, y, Art::Disc(radius, color));
            }
        }
    }

    /// A line through the points. `dashes` gives the lengths of ink and gap in turn; none is a solid line.
    pub fn line(&mut self, points: &[(f32, f32)], width: f32, dashes: &[f32], color: Rgb) {
        let Some((&(x, y), rest)) = points.split_first() else { return };
        let mut builder = PathBuilder::new();
        builder.move_to(x, y);
        rest.iter().for_each(|&(x, y)| builder.line_to(x, y));
        let dash = StrokeDash::new(dashes.to_vec(), 0.0);
        let stroke = Stroke { width, dash, line_cap: LineCap::Round, line_join: LineJoin::Round, ..Stroke::default() };
        if let Some(outline) = builder.finish() {
            self.pixmap.stroke_path(&outline, &paint(color), &stroke, Transform::identity(), None);
        }
    }

    /// Artwork by its top left corner.
    pub fn art(&mut self, x: i32, y: i32, art: Art) {
        if let Some(pixels) = self.pixels(Sprite::Art(art)) {
            self.stamp(x, y, &pixels);
        }
    }

    /// Artwork by the middle of its left edge, as in a line of text. Returns where it ends.
    pub fn icon(&mut self, x: i32, middle: i32, art: Art) -> i32 {
        let Some(pixels) = self.pixels(Sprite::Art(art)) else { return x };
        self.stamp(x, middle - pixels.height() as i32 / 2, &pixels);
        x + pixels.width() as i32
    }

    /// Returns where the text ends: its left edge if it is anchored on the right, else its right edge.
    pub fn text(&mut self, anchor: Anchor, middle: i32, text: &str, style: Style) -> i32 {
        let Some(pixels) = self.pixels(Sprite::Text(text.to_owned(), style)) else { return 0 };
        let width = pixels.width() as i32;
        let (left, end) = match anchor {
            Anchor::Left(x) => (x, x + width),
            Anchor::Center(x) => (x - width / 2, x - width / 2 + width),
            Anchor::Right(x) => (x - width, x - width),
        };
        self.stamp(left, middle - pixels.height() as i32 / 2, &pixels);
        end
    }

    pub fn measure(&mut self, text: &str, style: Style) -> i32 {
        self.pixels(Sprite::Text(text.to_owned(), style)).map_or(0, |pixels| pixels.width() as i32)
    }

    fn pixels(&mut self, sprite: Sprite) -> Option<Arc<Pixmap>> {
        sprite.pixels().map_err(|failure| self.failure = Some(failure)).ok()
    }

    fn stamp(&mut self, x: i32, y: i32, pixels: &Pixmap) {
        self.pixmap.draw_pixmap(x, y, pixels.as_ref(), &PixmapPaint::default(), Transform::identity(), None);
    }

    pub fn png(self) -> Result<Vec<u8>> {
        if let Some(failure) = self.failure {
            return Err(failure);
        }
        let quick = encode(&self.pixmap, QUICK_LEVEL)?;
        if quick.len() < SIZE_TARGET { Ok(quick) } else { encode(&self.pixmap, THOROUGH_LEVEL) }
    }
}

fn encode(pixmap: &Pixmap, level: u8) -> Result<Vec<u8>> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, pixmap.width(), pixmap.height());
    // The ground is opaque, so premultiplied pixels are already plain RGBA.
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_deflate_compression(png::DeflateCompression::Level(level));
    // Repeated sprites match best unfiltered.
    encoder.set_filter(png::Filter::NoFilter);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(pixmap.data())?;
    writer.finish()?;
    Ok(file)
}
