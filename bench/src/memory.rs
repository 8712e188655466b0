//! Memory, as what a new process holds resident once the allocator has given back its free pages.

use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use mobwright_cli::{Run, RunOptions, Scenario};

use crate::paths::Course;
use crate::trial::{Trial, race};
use crate::workload;

const STATUS: &str = "/proc/self/status";
const TICKS: u32 = 40;

/// In KB of 1,024 bytes a mob. None where the system does not say what is resident.
pub fn weigh(scenario: &str) -> Result<Option<f64>> {
    let file = workload::scratch("weighed.toml")?;
    std::fs::write(&file, scenario)?;
    weigh_file(&file)
}

/// The same for a scenario's file. For a Moving AI map, the KB in all that its longest queries leave taken.
pub fn weigh_file(file: &Path) -> Result<Option<f64>> {
    if !Path::new(STATUS).exists() {
        return Ok(None);
    }
    let output = Command::new(std::env::current_exe()?).arg("--weigh").arg(file).output()?;
    ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    Ok(Some(String::from_utf8(output.stdout)?.trim().parse()?))
}

pub fn weigh_here(file: &Path) -> Result<()> {
    let is_map = file.extension().is_some_and(|ending| ending == "map");
    println!("{}", if is_map { weigh_searches(file)? } else { weigh_mobs(file)? });
    Ok(())
}

fn weigh_searches(map: &Path) -> Result<f64> {
    let mut course = Course::read(map)?;
    let before = resident_kilobytes()?;
    course.answer_all();
    Ok(resident_kilobytes()? - before)
}

fn weigh_mobs(scenario: &Path) -> Result<f64> {
    let options = RunOptions { ticks: Some(u32::MAX.into()), ..RunOptions::default() };
    let (scenario, brains) = (Scenario::load(scenario)?, workload::brains()?);
    let run = Run::start(&scenario, &brains, &options)?;
    let before = resident_kilobytes()?;
    let mut trial = [Trial::of(run)?];
    race(&mut trial, TICKS)?;
    Ok((resident_kilobytes()? - before) / trial[0].mobs() as f64)
}

/// The program's own code, which is paged in as it first runs, is left out.
fn resident_kilobytes() -> Result<f64> {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    #[allow(unsafe_code, reason = "this is the C library's, and takes no pointer")]
    {
        unsafe extern "C" {
            safe fn malloc_trim(pad: usize) -> std::ffi::c_int;
        }
        malloc_trim(0);
    }
    let status = std::fs::read_to_string(STATUS)?;
    let line = status.lines().find_map(|line| line.strip_prefix("RssAnon:")).context("no RssAnon")?;
    Ok(line.trim_end_matches("kB").trim().parse()?)
}
