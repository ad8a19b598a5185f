//! A picture decoded, once it has proved to keep every limit.

use std::io::Cursor;
use std::ops::Range;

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
        let mut reader = png::Decoder::new(Cursor::new(&picture.png)).read_info().unwrap();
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

    /// How many pixels of a part differ plainly from the other image's, in grayscale.
    pub fn gray_difference(&self, other: &Image, columns: Range<usize>, rows: Range<usize>) -> usize {
        let gray =
            |pixel: &[u8]| (30 * u32::from(pixel[0]) + 59 * u32::from(pixel[1]) + 11 * u32::from(pixel[2])) / 100;
        let [ours, theirs] = [self, other].map(|image| image.crop(columns.clone(), rows.clone()));
        ours.chunks(4).zip(theirs.chunks(4)).filter(|(a, b)| gray(a).abs_diff(gray(b)) > 64).count()
    }
}
