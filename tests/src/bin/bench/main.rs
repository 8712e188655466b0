//! The benchmarks. Each compares its cases within one run; give names to run only those.

mod crowd;
mod faults;
mod field;
mod minds;
mod swap;
mod timing;
mod unreachable;

use anyhow::{Result, bail};

type Benchmark = (&'static str, fn() -> Result<()>);

const BENCHMARKS: [Benchmark; 5] = [
    ("crowd", crowd::run),
    ("swap", swap::run),
    ("faults", faults::run),
    ("unreachable", unreachable::run),
    ("minds", minds::run),
];

fn main() -> Result<()> {
    let names = BENCHMARKS.map(|(name, _)| name);
    let wanted: Vec<String> = std::env::args().skip(1).collect();
    if let Some(unknown) = wanted.iter().find(|name| !names.contains(&name.as_str())) {
        bail!("there is no benchmark `{unknown}`; there are {}", names.join(", "));
    }
    for (name, run) in BENCHMARKS {
        if wanted.is_empty() || wanted.iter().any(|wanted| wanted == name) {
            println!("\n== {name}");
            run()?;
        }
    }
    Ok(())
}
