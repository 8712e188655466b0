//! The worst tick when mobs ask for their first paths in a real build, against release 0.1.
//!
//! Release 0.1 prints no worst tick. So both programs are timed from outside, by when their events come.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use mobwright_cli::{Run, RunOptions, Scenario};
use mobwright_world::Navigator;
use toml::{Table, Value, toml};

use crate::program::{BUILDS, Printed, Program};
use crate::report::{AS_MUCH_DONE, Goal, Report, figure, grouped};
use crate::timing::Samples;
use crate::{Settings, workload};

const FILE: &str = "first-paths.toml";
/// One of that file's players.
const PLAYER: &str = "p-1";
const ROUNDS: usize = 5;

pub fn run(settings: &Settings, report: &mut Report) -> Result<()> {
    let Some(file) = settings.data(&format!("../workloads/{FILE}"), report) else { return Ok(()) };
    if let Some(programs) = Program::old_and_new(settings, report)? {
        compare(&programs, &file, if settings.quick { 1 } else { ROUNDS }, report)?;
    }
    let (wait, deadline) = (longest_wait(&file)?, Navigator::DEADLINE);
    report.line(format!("In this build the longest wait for a path, in ticks, is at most {wait}."));
    let what = format!("Longest wait for a path in `{FILE}`, against its deadline of {deadline} ticks");
    report.target(what, wait as f64 / deadline as f64, Goal::Under(1.0), "x");
    Ok(())
}

fn compare(programs: &[Program; 2], file: &Path, rounds: usize, report: &mut Report) -> Result<()> {
    let (marked, ticks) = with_an_event_on_each_tick(file)?;
    // These runs also fill the caches of compiled brains.
    let plain = [programs[0].play(file, None)?, programs[1].play(file, None)?];
    let mut worst = <[Samples; 2]>::default();
    for _ in 0..rounds {
        for ((program, plain), worst) in programs.iter().zip(&plain).zip(&mut worst) {
            worst.push(time_each_tick(program, &marked, ticks, plain)?.worst());
        }
    }
    let rows = BUILDS.iter().zip(&plain).zip(&worst).map(|((&build, plain), worst)| {
        let (paths, wait) = (grouped(plain.paths()? as usize), figure(plain.wait_for_a_path()?));
        Ok(vec![build.to_owned(), worst.spread().to_string(), paths, wait])
    });
    report.line(format!("`{FILE}` on one thread. Rounds: {rounds}."));
    let header = ["Build", "Worst tick, ms", "Paths answered", "Wait for a path, ticks"];
    report.table(&header, rows.collect::<Result<_>>()?);

    let what = format!("Speed of the worst tick of `{FILE}`, against release 0.1");
    report.target(what, worst[0].against(&worst[1]).median(), Goal::AtLeast(20.0), "x");
    let answered = plain[1].paths()? / plain[0].paths()?;
    report.target("Paths answered there, against release 0.1", answered, AS_MUCH_DONE, "x");
    Ok(())
}

/// A copy of the scenario, whose script takes a trifle of a player's health on each tick, and its length.
fn with_an_event_on_each_tick(file: &Path) -> Result<(PathBuf, usize)> {
    let mut scenario: Table = std::fs::read_to_string(file)?.parse()?;
    let ticks = scenario.get("ticks").and_then(Value::as_integer).context("it has no `ticks`")?;
    if let Some(Value::String(map)) = scenario.get_mut("world").and_then(|world| world.get_mut("map")) {
        *map = file.with_file_name(&map).to_string_lossy().into_owned();
    }
    let steps = (0..ticks).map(|tick| {
        toml! {
            tick = tick
            do = "damage"
            who = PLAYER
            amount = 0.001
        }
    });
    let earlier = scenario.insert("script".to_owned(), Vec::from_iter(steps).into());
    ensure!(earlier.is_none(), "{FILE} has a script of its own");
    let copy = workload::scratch(FILE)?;
    std::fs::write(&copy, scenario.to_string())?;
    Ok((copy, ticks as usize))
}

/// A program writes each tick's events as it ends, so a tick lasts from the last one's events to its own.
fn time_each_tick(program: &Program, marked: &Path, ticks: usize, plain: &Printed) -> Result<Samples> {
    let (printed, events) = program.stream(marked, None)?;
    let is_same = printed.paths()? == plain.paths()? && printed.hits()? == plain.hits()? + ticks as f64;
    ensure!(is_same, "the script changed what the mobs did");
    let marks = events.iter().filter(|(_, event)| event["cause"] == "script");
    let ends = Vec::from_iter(marks.map(|&(moment, _)| moment));
    ensure!(ends.len() == ticks, "{} of {ticks} ticks have the script's event", ends.len());

    let mut times = Samples::default();
    // No event comes before the first tick, so it is played alone, and goes by the program's own clock.
    times.push(program.play(marked, Some(1))?.mean_tick()?);
    ends.windows(2).for_each(|pair| times.push(1000.0 * (pair[1] - pair[0]).as_secs_f64()));
    Ok(times)
}

/// No request waited for more ticks than this: the longest that the queue went without emptying.
fn longest_wait(file: &Path) -> Result<u64> {
    let mut run = Run::start(&Scenario::load(file)?, &workload::brains()?, &RunOptions::default())?;
    let (mut wait, mut longest) = (1, 1);
    // It plays on past the end for the requests that are still open.
    while !run.is_finished() || (2..Navigator::DEADLINE).contains(&wait) {
        let before = run.host().stats().path_delays;
        run.advance()?;
        wait = if run.host().stats().path_delays > before { wait + 1 } else { 1 };
        longest = longest.max(wait);
    }
    Ok(longest)
}
