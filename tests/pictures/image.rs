//! A picture decoded, once it has proved to keep every limit.

use std::collections::HashMap;
use std::fmt::Debug;
use std::io::Cursor;
use std::ops::Range;

use container_bot::internals::Lang;
use container_bot::internals::picture::Picture;

pub struct Image {
    pub width: usize,
    pub height: usize,
    pixels: Vec<u8>,
}

impl Image {
    pub fn checked(picture: &Picture) -> Image {
        assert!(picture.png.len() < 200_000, "{} bytes", picture.png.len());
        assert!((40..=1024).contains(&picture.alt.encode_utf16().count()), "{}", picture.alt);
        assert!(!picture.alt.contains(char::is_control), "{:?}", picture.alt);
        let mut decoder = png::Decoder::new(Cursor::new(&picture.png));
        decoder.set_transformations(png::Transformations::ALPHA);
        let mut reader = decoder.read_info().unwrap();
        let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
        let frame = reader.next_frame(&mut pixels).unwrap();
        assert_eq!(frame.color_type, png::ColorType::Rgba);
        assert!(frame.height * 10 <= frame.width * 15, "{} by {}", frame.width, frame.height);
        Image { width: frame.width as usize, height: frame.height as usize, pixels }
    }

    pub fn crop(&self, columns: Range<usize>, rows: Range<usize>) -> Vec<u8> {
        let row = |y: usize| &self.pixels[4 * (y * self.width + columns.start)..4 * (y * self.width + columns.end)];
        rows.map(row).collect::<Vec<_>>().concat()
    }

    pub fn grays(&self, columns: Range<usize>, rows: Range<usize>) -> Vec<u32> {
        let gray = |it: &[u8]| (30 * u32::from(it[0]) + 59 * u32::from(it[1]) + 11 * u32::from(it[2])) / 100;
        self.crop(columns, rows).chunks(4).map(gray).collect()
    }

    /// How many pixels of a part differ plainly from the other image's, in grayscale.
    pub fn gray_difference(&self, other: &Image, columns: Range<usize>, rows: Range<usize>) -> usize {
        let [ours, theirs] = [self, other].map(|image| image.grays(columns.clone(), rows.clone()));
        ours.iter().zip(theirs).filter(|&(a, b)| a.abs_diff(b) > 64).count()
    }
}

pub fn languages() -> [Lang; 2] {
    ["en", "es"].map(Lang::named)
}

/// A fact's name, and a change to it.
pub type Change<T> = (&'static str, fn(&mut T));

/// Each change to `start` gives a picture unlike that of `start` and of every other change.
pub fn assert_each_shows<T: Clone>(start: &T, changes: &[Change<T>], draw: impl Fn(&T) -> Picture) {
    let changed = changes.iter().map(|(fact, change)| {
        let mut value = start.clone();
        change(&mut value);
        (*fact, draw(&value))
    });
    assert_all_differ(changed.chain([("nothing", draw(start))]));
}

pub fn assert_all_differ<T: Debug + Clone>(pictures: impl IntoIterator<Item = (T, Picture)>) {
    let mut seen = HashMap::new();
    for (what, picture) in pictures {
        let earlier = seen.insert(picture.png, what.clone());
        assert!(earlier.is_none(), "{what:?} looks the same as {earlier:?}");
    }
}
