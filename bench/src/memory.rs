//! Memory, as what a new process gains in resident pages.

use std::hint::black_box;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::area::Patch;
use crate::paths::Course;
use crate::report::{Goal, Report, figure, grouped};
use crate::trial::Trial;
use crate::{Settings, workload};

const STATUS: &str = "/proc/self/status";
const TICKS: u32 = 200;

/// Small enough to fit the holes that freed memory leaves.
type Ballast = [u8; 24];

/// What a new process is asked to weigh.
#[derive(clap::Subcommand)]
pub enum Subject {
    /// Zombies on the open field.
    #[command(name = "weigh-zombies", hide = true)]
    Zombies { count: usize },
    /// The searches of a Moving AI map.
    #[command(name = "weigh-searches", hide = true)]
    Searches { map: PathBuf },
    /// Copies of a map, with so many zombies on each.
    #[command(name = "weigh-area", hide = true)]
    Area { map: PathBuf, zombies: usize, copies: u32 },
}

pub fn run(settings: &Settings, report: &mut Report) -> Result<()> {
    let [small, large] = [10_000, 100_000].map(|mobs| settings.mobs(mobs));
    let each =
        |mobs: usize| weigh(&Subject::Zombies { count: mobs }).map(|all| all.map(|all| all / mobs as f64));
    let Some((of_small, of_large)) = each(small)?.zip(each(large)?) else {
        report.line("Skipped: this system does not say what is resident.");
        return Ok(());
    };
    let (small, large) = (grouped(small), grouped(large));
    report.line(format!(
        "After {TICKS} ticks on the open field, on one thread, a zombie takes {} KB among {small}, and {} KB \
         among {large}.",
        figure(of_small),
        figure(of_large)
    ));
    report.target(format!("Memory a zombie, of {small}"), of_small, Goal::Under(1.0), " KB");
    Ok(())
}

/// In KB of 1,024 bytes. None where the system does not say what is resident.
pub fn weigh(subject: &Subject) -> Result<Option<f64>> {
    if !Path::new(STATUS).exists() {
        return Ok(None);
    }
    let mut command = Command::new(std::env::current_exe()?);
    match subject {
        Subject::Zombies { count } => command.arg("weigh-zombies").arg(count.to_string()),
        Subject::Searches { map } => command.arg("weigh-searches").arg(map),
        Subject::Area { map, zombies, copies } => {
            command.arg("weigh-area").arg(map).args([zombies.to_string(), copies.to_string()])
        }
    };
    let output = command.output()?;
    ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    Ok(Some(String::from_utf8(output.stdout)?.trim().parse()?))
}

/// The new process's side of [`weigh`].
pub fn weigh_here(subject: &Subject) -> Result<()> {
    let kilobytes = match subject {
        Subject::Zombies { count } => weigh_zombies(*count)?,
        Subject::Searches { map } => weigh_searches(map)?,
        Subject::Area { map, zombies, copies } => weigh_area(map, *zombies, *copies)?,
    };
    println!("{kilobytes}");
    Ok(())
}

fn weigh_searches(map: &Path) -> Result<f64> {
    let mut course = Course::read(map)?;
    growth(|| {
        course.answer_all();
        Ok(())
    })
}

/// It drives the host itself, since a scenario's lists of spots and of events would be counted.
fn weigh_zombies(count: usize) -> Result<f64> {
    let brains = workload::brains()?;
    let zombie = [brains.get("zombie")?];
    let mut trial = Trial::start(&workload::field_without_zombies(count), &brains, 1)?;
    growth(|| {
        workload::spawn_zombies(trial.host_mut(), count, &zombie)?;
        play(&mut trial)
    })
}

/// The terrain is loaded between the readings, and so is counted.
fn weigh_area(map: &Path, zombies: usize, copies: u32) -> Result<f64> {
    let patch = Patch::read(map, zombies)?;
    growth(|| {
        let mut trial = patch.repeat(copies)?;
        play(&mut trial).map(|()| trial)
    })
}

fn play(trial: &mut Trial) -> Result<()> {
    for _ in 0..TICKS {
        trial.walk_players()?;
        trial.host_mut().tick();
        trial.host_mut().drain_events().for_each(drop);
    }
    Ok(())
}

/// Memory that the set-up freed is still resident, and `work` could grow into it unseen. There cannot be
/// more of it than all that is resident, so taking that much as ballast uses it up.
/// What `work` returns is held until the second reading.
fn growth<T>(work: impl FnOnce() -> Result<T>) -> Result<f64> {
    let pieces = resident_kilobytes()? as usize * 1024 / size_of::<Ballast>();
    let ballast: Vec<Box<Ballast>> = black_box((0..pieces).map(|_| Box::new([1; _])).collect());
    let before = resident_kilobytes()?;
    let made = work()?;
    let after = resident_kilobytes()?;
    drop(black_box((ballast, made)));
    Ok(after - before)
}

/// The program's own code, which is paged in as it first runs, is left out.
fn resident_kilobytes() -> Result<f64> {
    let status = std::fs::read_to_string(STATUS)?;
    let line = status.lines().find_map(|line| line.strip_prefix("RssAnon:")).context("no RssAnon")?;
    Ok(line.trim_end_matches("kB").trim().parse()?)
}
