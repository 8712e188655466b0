//! The benchmarks. Each section compares its cases within one run, and writes Markdown.

mod chart;
mod command;
mod crowd;
mod deciding;
mod faults;
mod memory;
mod minds;
mod native;
mod paths;
mod report;
mod sizes;
mod swap;
mod timing;
mod trial;
mod unreachable;
mod workload;

use std::path::PathBuf;
use std::time::Instant;

use anyhow::{Context, Result};
use clap::Parser;
use clap::builder::PossibleValuesParser;

use crate::report::Report;

type Section = (&'static str, &'static str, fn(&Settings, &mut Report) -> Result<()>);

const SECTIONS: &[Section] = &[
    ("crowd", "A crowd", crowd::run),
    ("deciding", "Deciding", deciding::run),
    ("paths", "Long paths", paths::run),
    ("scale", "From 1,000 to 100,000", sizes::scale),
    ("command", "Through the command line", command::run),
    ("workloads", "Other workloads", sizes::workloads),
    ("swap", "Loading and swapping", swap::run),
    ("faults", "Faults", faults::run),
    ("unreachable", "Unreachable targets", unreachable::run),
    ("minds", "Other minds", minds::run),
];

/// Measures Mobwright beside what a studio would pick instead
#[derive(Parser)]
pub struct Settings {
    /// Run only these sections
    #[arg(value_parser = PossibleValuesParser::new(SECTIONS.iter().map(|section| section.0)))]
    sections: Vec<String>,
    /// The folder with `movingai` and `builds` in it
    #[arg(long, value_name = "DIR", default_value = "../shared/data")]
    data: PathBuf,
    /// A tenth of the mobs and fewer ticks, to try the program. Its figures do not answer the targets
    #[arg(long)]
    pub quick: bool,
    /// Put the figures under the heading `## Figures` of this page, and the chart beside it
    #[arg(long, value_name = "FILE.md")]
    update: Option<PathBuf>,
    /// Print the memory that a scenario's mobs or a map's searches take, and do nothing else
    #[arg(long, value_name = "FILE", hide = true)]
    weigh: Option<PathBuf>,
}

impl Settings {
    /// A file of the data folder. If it is absent, the report says what was skipped.
    pub fn data(&self, name: &str, report: &mut Report) -> Option<PathBuf> {
        let file = self.data.join(name).canonicalize().ok();
        if file.is_none() {
            report.line(format!("Skipped `{name}`, which is not in `{}`.", self.data.display()));
        }
        file
    }

    pub fn mobs(&self, full: usize) -> usize {
        if self.quick { full / 10 } else { full }
    }

    pub fn ticks(&self, full: u32) -> u32 {
        if self.quick { full / 2 } else { full }
    }
}

fn main() -> Result<()> {
    let settings = Settings::parse();
    if let Some(scenario) = &settings.weigh {
        return memory::weigh_here(scenario);
    }
    let mut report = Report::default();
    for &(name, title, run) in SECTIONS {
        if settings.sections.is_empty() || settings.sections.iter().any(|wanted| wanted == name) {
            let start = Instant::now();
            report.line(format!("### {title} (`{name}`)"));
            run(&settings, &mut report).with_context(|| format!("in the section `{name}`"))?;
            eprintln!("({name} took {:.0} s)\n", start.elapsed().as_secs_f64());
        }
    }
    report.finish(&settings)
}
