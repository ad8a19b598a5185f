//! Keeps rendered drawings and words, since copying pixels is much faster than drawing curves.
//!
//! A sprite depends on its key alone and lands on whole pixels, so what is kept never shows in a picture.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use anyhow::Result;
use tiny_skia::Pixmap;

use super::drawings::{CUBE, Drawing, LARGE_CUBE};
use super::text::{self, Style};

/// Names come without end, so everything is dropped once this many bytes are kept.
const BUDGET: usize = 4 << 20;

#[derive(PartialEq, Eq, Hash)]
pub enum Sprite {
    Drawing(Drawing),
    Large(Drawing),
    Text(String, Style),
}

#[derive(Default)]
struct Cache {
    sprites: HashMap<Sprite, Arc<Pixmap>>,
    bytes: usize,
}

static CACHE: LazyLock<Mutex<Cache>> = LazyLock::new(Mutex::default);

impl Sprite {
    pub fn pixels(self) -> Result<Arc<Pixmap>> {
        let cache = || CACHE.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(pixels) = cache().sprites.get(&self) {
            return Ok(Arc::clone(pixels));
        }
        let pixels = Arc::new(match &self {
            Sprite::Drawing(drawing) => drawing.render(CUBE)?,
            Sprite::Large(drawing) => drawing.render(LARGE_CUBE)?,
            Sprite::Text(words, style) => text::render(words, *style)?,
        });
        let mut cache = cache();
        if cache.bytes > BUDGET {
            *cache = Cache::default();
        }
        cache.bytes += pixels.data().len();
        cache.sprites.insert(self, Arc::clone(&pixels));
        Ok(pixels)
    }
}
