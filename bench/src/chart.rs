//! Draws panels of bars, two abreast. A bar is a median, and its whisker spans the quartiles.

use std::path::Path;

use anyhow::Result;
use plotters::coord::Shift;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

use crate::report::figure;
use crate::timing::Spread;

const PANEL_WIDTH: i32 = 520;
const LABEL_WIDTH: i32 = 215;
const LONGEST_BAR: f64 = 225.0;
const TITLE_HEIGHT: i32 = 52;
const ROW_HEIGHT: i32 = 26;
const HALF_BAR: i32 = 9;
const MARGIN: i32 = 16;

const BAR: RGBColor = RGBColor(86, 146, 204);
const INK: RGBColor = RGBColor(36, 41, 47);

pub struct Panel {
    pub title: String,
    pub unit: String,
    pub bars: Vec<(String, Spread)>,
}

pub fn draw(path: &Path, panels: &[Panel]) -> Result<()> {
    let height_of = |pair: &[Panel]| {
        TITLE_HEIGHT + ROW_HEIGHT * pair.iter().map(|panel| panel.bars.len()).max().unwrap_or(0) as i32
    };
    let height = panels.chunks(2).map(height_of).sum::<i32>() + MARGIN;
    let width = PANEL_WIDTH * panels.len().min(2) as i32;
    let page = SVGBackend::new(path, (width as u32, height as u32)).into_drawing_area();
    page.fill(&WHITE)?;
    let mut top = 0;
    for pair in panels.chunks(2) {
        for (panel, left) in pair.iter().zip([0, PANEL_WIDTH]) {
            panel.draw(&page.margin(top, 0, left, 0))?;
        }
        top += height_of(pair);
    }
    Ok(page.present()?)
}

impl Panel {
    fn draw(&self, area: &DrawingArea<SVGBackend, Shift>) -> Result<()> {
        let text = |align| ("sans-serif", 16).into_font().color(&INK).pos(Pos::new(align, VPos::Center));
        let bold = ("sans-serif", 18, FontStyle::Bold).into_font().color(&INK);
        area.draw(&Text::new(format!("{} ({})", self.title, self.unit), (MARGIN, MARGIN + 4), bold))?;
        let most = self.bars.iter().map(|(_, spread)| spread.high).fold(f64::MIN_POSITIVE, f64::max);
        let x = |value: f64| LABEL_WIDTH + (LONGEST_BAR * value / most).ceil() as i32;
        for (row, (label, spread)) in (0..).zip(&self.bars) {
            let y = TITLE_HEIGHT + row * ROW_HEIGHT + HALF_BAR;
            area.draw(&Text::new(label.as_str(), (LABEL_WIDTH - 8, y), text(HPos::Right)))?;
            area.draw(&Rectangle::new(
                [(x(0.0), y - HALF_BAR), (x(spread.median), y + HALF_BAR)],
                BAR.filled(),
            ))?;
            area.draw(&PathElement::new([(x(spread.low), y), (x(spread.high), y)], INK.stroke_width(2)))?;
            area.draw(&Text::new(figure(spread.median), (x(spread.high) + 8, y), text(HPos::Left)))?;
        }
        Ok(())
    }
}
