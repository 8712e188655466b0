//! Gathers what the sections find, as Markdown and as a chart.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::chart::{self, Panel};
use crate::timing::Spread;
use crate::{Settings, workload};

const HEADING: &str = "\n## Figures\n";

#[derive(Clone, Copy)]
pub enum Goal {
    AtLeast(f64),
    AtMost(f64),
    Under(f64),
    Between(f64, f64),
    Zero,
}

/// For work done, against release 0.1, so that doing less does not pass as speed.
pub const AS_MUCH_DONE: Goal = Goal::AtLeast(0.9);

/// Each part is printed as it is added.
#[derive(Default)]
pub struct Report {
    text: String,
    targets: Vec<Vec<String>>,
    panels: Vec<Panel>,
}

impl Report {
    /// Adds a paragraph.
    pub fn line(&mut self, paragraph: impl AsRef<str>) {
        println!("{}\n", paragraph.as_ref());
        self.text.extend([paragraph.as_ref(), "\n\n"]);
    }

    pub fn table(&mut self, header: &[&str], rows: Vec<Vec<String>>) {
        self.line(table(header, &rows));
    }

    /// The full path of a file or folder. If it is absent, the report says that it was skipped.
    pub fn existing(&mut self, path: &Path) -> Option<PathBuf> {
        let found = path.canonicalize().ok();
        if found.is_none() {
            self.line(format!("Skipped: there is no `{}`.", path.display()));
        }
        found
    }

    /// Adds a row to the table of targets.
    pub fn target(&mut self, what: impl Into<String>, measured: f64, goal: Goal, unit: &str) {
        let (words, is_met) = match goal {
            Goal::AtLeast(limit) => (format!("at least {limit}"), measured >= limit),
            Goal::AtMost(limit) => (format!("at most {limit}"), measured <= limit),
            Goal::Under(limit) => (format!("under {limit}"), measured < limit),
            Goal::Between(low, high) => (format!("{low} to {high}"), (low..=high).contains(&measured)),
            Goal::Zero => ("0".to_owned(), measured == 0.0),
        };
        let verdict = if is_met { "met" } else { "**missed**" };
        let figure = if matches!(goal, Goal::Zero) { grouped(measured as usize) } else { figure(measured) };
        self.targets.push(vec![what.into(), words + unit, figure + unit, verdict.to_owned()]);
    }

    /// Adds a row that has no goal to the table of targets.
    pub fn headline(&mut self, what: String, figure: String) {
        self.targets.push(vec![what, String::new(), figure, String::new()]);
    }

    /// Adds a panel to the chart.
    pub fn bars(&mut self, title: impl Into<String>, unit: &str, bars: Vec<(String, Spread)>) {
        self.panels.push(Panel { title: title.into(), unit: unit.to_owned(), bars });
    }

    pub fn finish(self, settings: &Settings) -> Result<()> {
        let caveat =
            if settings.quick { " It was `--quick`, so it does not answer the targets." } else { "" };
        let targets = table(&["Measure", "Target", "Figure", "Verdict"], &self.targets);
        let summary = format!("From one run on {}.{caveat}\n\n{targets}", hardware());
        println!("### Targets\n\n{summary}\n");

        let page = settings.update.as_deref();
        let picture = page.map_or(workload::scratch("chart.svg")?, |page| page.with_extension("svg"));
        if !self.panels.is_empty() {
            chart::draw(&picture, &self.panels)?;
            eprintln!("Drew {}", picture.display());
        }
        let name = picture.file_name().unwrap_or_default().display();
        let figures =
            format!("\n{summary}\n\n![The main figures as bars]({name})\n\n{}", self.text.trim_end());
        page.map_or(Ok(()), |page| update(page, &figures).with_context(|| page.display().to_string()))
    }
}

fn update(page: &Path, figures: &str) -> Result<()> {
    let old = std::fs::read_to_string(page)?.replace("\r\n", "\n");
    let (before, rest) = old.split_once(HEADING).context("it has no heading `## Figures`")?;
    let after = rest.find("\n## ").map_or("", |next| &rest[next..]);
    Ok(std::fs::write(page, format!("{before}{HEADING}{figures}\n{after}"))?)
}

fn table(header: &[&str], rows: &[Vec<String>]) -> String {
    let rows: String = rows.iter().map(|row| format!("\n| {} |", row.join(" | "))).collect();
    format!("| {} |\n{}|{rows}", header.join(" | "), "|---".repeat(header.len()))
}

fn hardware() -> String {
    let listing = std::fs::read_to_string("/proc/cpuinfo").unwrap_or_default();
    let model = listing.lines().find_map(|line| line.strip_prefix("model name")?.split_once(": "));
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    format!("{cores} cores of {}", model.map_or(std::env::consts::ARCH, |(_, name)| name))
}

/// To three significant digits, or whole.
pub fn figure(number: f64) -> String {
    match number.abs() {
        99.95.. => grouped(number.round() as usize),
        9.995.. => format!("{number:.1}"),
        _ => format!("{number:.2}"),
    }
}

/// With commas between thousands.
pub fn grouped(count: usize) -> String {
    if count < 1_000 { count.to_string() } else { format!("{},{:03}", grouped(count / 1_000), count % 1_000) }
}

pub fn percent(share: f64) -> String {
    format!("{:.0}%", 100.0 * share)
}
