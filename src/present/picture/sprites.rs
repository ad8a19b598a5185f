//! Keeps rendered artwork and words, since copying pixels is much faster than drawing curves.
//!
//! A sprite depends on its key alone and lands on whole pixels, so what is kept never shows in a picture.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use anyhow::Result;
use resvg::tiny_skia::Pixmap;

use super::art::Art;
use super::text::{self, Style};

/// Names come without end, so everything is dropped once this many bytes are kept.
const BUDGET: usize = 4 << 20;

#[derive(PartialEq, Eq, Hash)]
pub enum Sprite {
    Art(Art),
    Text(String, Style),
}

#[derive(Default)]
struct Kept {
    sprites: HashMap<Sprite, Arc<Pixmap>>,
    bytes: usize,
}

static KEPT: LazyLock<Mutex<Kept>> = LazyLock::new(Mutex::default);

impl Sprite {
    pub fn pixels(self) -> Result<Arc<Pixmap>> {
        let kept = || KEPT.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(pixels) = kept().sprites.get(&self) {
            return Ok(Arc::clone(pixels));
        }
        let pixels = Arc::new(match &self {
            Sprite::Art(art) => art.render()?,
            Sprite::Text(words, style) => text::render(words, *style)?,
        });
        let mut kept = kept();
        if kept.bytes > BUDGET {
            *kept = Kept::default();
        }
        kept.bytes += pixels.data().len();
        kept.sprites.insert(self, Arc::clone(&pixels));
        Ok(pixels)
    }
}
