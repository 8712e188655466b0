//! The memory of a mob. It is measured in a new process, where no freed memory lies ready to be reused.

use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use mobwright_cli::{Run, RunOptions, Scenario};

use crate::trial::{Trial, race};
use crate::workload;

const STATUS: &str = "/proc/self/status";
const TICKS: u32 = 40;

/// In KB of 1,024 bytes a mob. None where the system does not say what is resident.
pub fn weigh(scenario: &str) -> Result<Option<f64>> {
    if !Path::new(STATUS).exists() {
        return Ok(None);
    }
    let file = workload::scratch("weighed.toml")?;
    std::fs::write(&file, scenario)?;
    let output = Command::new(std::env::current_exe()?).arg("--weigh").arg(file).output()?;
    ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    Ok(Some(String::from_utf8(output.stdout)?.trim().parse()?))
}

pub fn weigh_here(scenario: &Path) -> Result<()> {
    let options = RunOptions { ticks: Some(u32::MAX.into()), ..RunOptions::default() };
    let (scenario, brains) = (Scenario::load(scenario)?, workload::brains()?);
    let run = Run::start(&scenario, &brains, &options)?;
    let before = resident_kilobytes()?;
    let mut trial = [Trial::of(run)?];
    race(&mut trial, TICKS)?;
    println!("{}", (resident_kilobytes()? - before) / trial[0].mobs() as f64);
    Ok(())
}

/// The program's own code, which is paged in as it first runs, is left out.
fn resident_kilobytes() -> Result<f64> {
    let status = std::fs::read_to_string(STATUS)?;
    let line = status.lines().find_map(|line| line.strip_prefix("RssAnon:")).context("no RssAnon")?;
    Ok(line.trim_end_matches("kB").trim().parse()?)
}
