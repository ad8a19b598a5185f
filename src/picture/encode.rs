//! Pixels into a PNG file. The background is opaque, so premultiplied pixels are already plain RGBA.

use std::cmp::Reverse;

use anyhow::Result;
use rustc_hash::FxHashMap;
use tiny_skia::{BYTES_PER_PIXEL, Pixmap};

/// In bytes. The rare file that reaches it is compressed again, more slowly.
const LARGE_FILE: usize = 200_000;
const QUICK_LEVEL: u8 = 3;
const THOROUGH_LEVEL: u8 = 7;
const PALETTE_LEVEL: u8 = 1;
const PALETTE_SIZE: usize = 256;
/// A color with this many pixels is a surface rather than a smoothed edge, and is kept exactly.
const SURFACE: usize = 400;
/// An edge's color takes no entry of its own if the palette has one within this squared distance.
const NEAR: i32 = 24 * 24;

type Pixel = [u8; BYTES_PER_PIXEL];

/// With every color as it is.
pub fn exact(pixmap: &Pixmap) -> Result<Vec<u8>> {
    let quick = write(pixmap, pixmap.data(), None, QUICK_LEVEL)?;
    if quick.len() < LARGE_FILE { Ok(quick) } else { write(pixmap, pixmap.data(), None, THOROUGH_LEVEL) }
}

/// With 256 colors, which leaves a quarter of the bytes to compress. Only smoothed edges change, and slightly.
pub fn indexed(pixmap: &Pixmap) -> Result<Vec<u8>> {
    let mut numbers: FxHashMap<u32, usize> = FxHashMap::default();
    let mut colors: Vec<(Pixel, usize)> = Vec::new();
    let mut runs = Vec::new();
    for run in pixmap.data().as_chunks::<BYTES_PER_PIXEL>().0.chunk_by(|a, b| a == b) {
        let number = *numbers.entry(u32::from_le_bytes(run[0])).or_insert_with(|| {
            colors.push((run[0], 0));
            colors.len() - 1
        });
        colors[number].1 += run.len();
        runs.push((number as u32, run.len() as u32));
    }
    let (palette, entries) = palette(&colors);
    let mut indexes = Vec::with_capacity(pixmap.pixels().len());
    for (number, length) in runs {
        indexes.resize(indexes.len() + length as usize, entries[number as usize]);
    }
    write(pixmap, &indexes, Some(palette.iter().flat_map(|color| &color[..3]).copied().collect()), PALETTE_LEVEL)
}

/// A palette for these colors and their numbers of pixels, and the entry that stands for each.
fn palette(colors: &[(Pixel, usize)]) -> (Vec<Pixel>, Vec<u8>) {
    let mut commonest: Vec<usize> = (0..colors.len()).collect();
    commonest.sort_by_key(|&number| Reverse(colors[number].1));
    let mut palette = Vec::new();
    let mut entries = vec![0; colors.len()];
    for number in commonest {
        let (color, pixels) = colors[number];
        let (distance, mut entry) = nearest(&palette, color);
        if palette.len() < PALETTE_SIZE && (pixels >= SURFACE || distance > NEAR) {
            entry = palette.len();
            palette.push(color);
        }
        entries[number] = entry as u8;
    }
    (palette, entries)
}

/// The squared distance to the nearest entry, and its index.
fn nearest(palette: &[Pixel], color: Pixel) -> (i32, usize) {
    let mut best = (i32::MAX, 0);
    for (index, entry) in palette.iter().enumerate() {
        let apart = |channel: usize| entry[channel] as i32 - color[channel] as i32;
        let red = apart(0);
        let green = apart(1);
        let blue = apart(2);
        let distance = red * red + green * green + blue * blue;
        if distance < best.0 {
            best = (distance, index);
        }
    }
    best
}

fn write(pixmap: &Pixmap, data: &[u8], palette: Option<Vec<u8>>, level: u8) -> Result<Vec<u8>> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, pixmap.width(), pixmap.height());
    encoder.set_color(if palette.is_some() { png::ColorType::Indexed } else { png::ColorType::Rgba });
    if let Some(palette) = palette {
        encoder.set_palette(palette);
    }
    encoder.set_deflate_compression(png::DeflateCompression::Level(level));
    // Repeated sprites match best unfiltered.
    encoder.set_filter(png::Filter::NoFilter);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(data)?;
    writer.finish()?;
    Ok(file)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A ramp of 900 greens and blues, then two surfaces that are nearly alike.
    fn colors() -> Vec<Pixel> {
        let ramp = (0..900).map(|step: u32| [0, (step / 30 * 8) as u8, (step % 30 * 8) as u8, 255]);
        ramp.chain([[250, 245, 232, 255]; SURFACE]).chain([[250, 245, 230, 255]; SURFACE]).collect()
    }

    #[test]
    fn an_indexed_file_keeps_surfaces_exactly_and_edges_nearly() {
        let colors = colors();
        let size = tiny_skia::IntSize::from_wh(100, colors.len() as u32 / 100).unwrap();
        let file = indexed(&Pixmap::from_vec(colors.concat(), size).unwrap()).unwrap();
        let mut decoder = png::Decoder::new(std::io::Cursor::new(file));
        decoder.set_transformations(png::Transformations::ALPHA);
        let mut decoded = vec![[0; 4]; colors.len()];
        decoder.read_info().unwrap().next_frame(decoded.as_flattened_mut()).unwrap();
        assert_eq!(decoded[900..], colors[900..]);
        assert!(decoded.iter().zip(colors).all(|(&got, color)| nearest(&[got], color).0 <= NEAR));
    }
}
