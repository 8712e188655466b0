//! Lines of text: Latin letters in Noto Sans Mono, and other scripts in Unifont.
//!
//! Both fonts are compiled in as pixels, so every machine draws the same ones.

use glam::Vec2;
use noto_sans_mono_bitmap::{FontWeight, RasterHeight, RasterizedChar, get_raster};

/// The height of a line, in pixels.
pub(super) const LINE: f32 = 20.0;
/// How far down Unifont's 16 rows start, for both fonts to share a baseline.
const UNIFONT_TOP: usize = 2;

pub(super) struct Text {
    /// Each with its left edge.
    glyphs: Vec<(usize, Glyph)>,
    width: usize,
}

enum Glyph {
    Noto(RasterizedChar),
    Unifont(&'static unifont::Glyph),
}

impl Text {
    pub(super) fn new(text: &str) -> Self {
        let mut line = Self { glyphs: Vec::new(), width: 0 };
        for letter in text.chars() {
            match Glyph::of(letter) {
                // An accent that is a character of its own goes over the letter before it.
                Some(glyph) if ('\u{300}'..='\u{36f}').contains(&letter) => {
                    line.glyphs.push((line.width.saturating_sub(glyph.width()), glyph));
                }
                Some(glyph) => line.push(glyph),
                None => {
                    let spelled = deunicode::deunicode_char(letter).unwrap_or("?");
                    spelled.chars().filter_map(Glyph::of).for_each(|glyph| line.push(glyph));
                }
            }
        }
        line
    }

    /// A name from a file, cut short if it would hide too much.
    pub(super) fn name(name: &str) -> Self {
        const MOST_LETTERS: usize = 24;
        match name.char_indices().nth(MOST_LETTERS) {
            Some((end, _)) => Self::new(&format!("{}...", &name[..end])),
            None => Self::new(name),
        }
    }

    fn push(&mut self, glyph: Glyph) {
        let left = self.width;
        self.width += glyph.width();
        self.glyphs.push((left, glyph));
    }

    pub(super) fn width(&self) -> f32 {
        self.width as f32
    }

    /// Each pixel that has ink, and how much of it.
    pub(super) fn pixels(&self) -> impl Iterator<Item = (Vec2, u8)> {
        let all = self.glyphs.iter().flat_map(|(left, glyph)| {
            let cells = (0..LINE as usize).flat_map(|y| (0..glyph.width()).map(move |x| (x, y)));
            cells.map(move |(x, y)| (Vec2::new((left + x) as f32, y as f32), glyph.coverage(x, y)))
        });
        all.filter(|&(_, coverage)| coverage > 0)
    }
}

impl Glyph {
    fn of(letter: char) -> Option<Self> {
        // These scripts run from right to left, or join their letters, so one glyph after another would be wrong.
        let needs_shaping = matches!(
            letter,
            '\u{590}'..='\u{109f}' | '\u{1780}'..='\u{18af}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{feff}'
        );
        let other = || unifont::get_glyph(letter).filter(|_| !needs_shaping).map(Self::Unifont);
        get_raster(letter, FontWeight::Regular, RasterHeight::Size20).map(Self::Noto).or_else(other)
    }

    fn width(&self) -> usize {
        match self {
            Self::Noto(raster) => raster.width(),
            Self::Unifont(bits) => bits.get_width(),
        }
    }

    fn coverage(&self, x: usize, y: usize) -> u8 {
        match self {
            Self::Noto(raster) => raster.pixel(x, y).unwrap_or(0),
            Self::Unifont(bits) => u8::from(y >= UNIFONT_TOP && bits.get_pixel(x, y - UNIFONT_TOP)) * u8::MAX,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Text;

    fn ink(text: &str) -> Vec<(glam::Vec2, u8)> {
        Text::new(text).pixels().collect()
    }

    #[test]
    fn each_letter_of_any_script_has_a_shape_of_its_own() {
        let shapes = ["?", "e", "é", "ę", "e\u{301}", "ж", "з", "λ", "僵", "尸", "ゾ", "좀"].map(ink);
        for (index, shape) in shapes.iter().enumerate() {
            assert!(!shape.is_empty() && !shapes[..index].contains(shape), "{index}");
        }
        assert_eq!(Text::new("e\u{301}").width(), Text::new("é").width());
    }

    #[test]
    fn what_cannot_be_drawn_is_spelled_in_latin_letters() {
        assert_eq!(ink("من"), ink("mn"));
        assert_eq!(ink("🦇"), ink("bat"));
    }
}
