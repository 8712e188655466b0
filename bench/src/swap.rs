//! How long a brain takes to load, and how long a swap's commit holds up the game.

use anyhow::Result;
use mobwright::{Engine, EngineConfig, Limits, Who};
use mobwright_tests::wasm;

use crate::report::{Goal, Report, figure, grouped};
use crate::timing::Samples;
use crate::trial::{Trial, race};
use crate::{Settings, workload};

const ROUNDS: u32 = 5;
const TICKS_BETWEEN: u32 = 30;

pub fn run(settings: &Settings, report: &mut Report) -> Result<()> {
    let (without_cache, with_cache) = (Engine::new(&EngineConfig::default())?, workload::engine()?);
    let prepare = |engine: &Engine, name: &str, bytes: &[u8]| engine.prepare(name, bytes, &Limits::default());
    // An empty custom section makes it another build, as after an edit.
    let (zombie, edited) = (wasm("zombie"), [wasm("zombie"), vec![0, 2, 1, b'x']].concat());
    let (original, rebuilt) =
        (prepare(&with_cache, "zombie", &zombie)?, prepare(&with_cache, "zombie", &edited)?);
    let coward = prepare(&with_cache, "coward", &wasm("coward"))?;

    let mobs = settings.mobs(10_000);
    let mut trial = [Trial::start(&workload::field(mobs), &workload::brains()?, 1)?];
    race(&mut trial, TICKS_BETWEEN)?;
    let ([trial], [mut cold, mut cached, mut to_rebuilt, mut to_coward]) =
        (&mut trial, <[Samples; 4]>::default());
    for _ in 0..ROUNDS {
        cold.time(|| prepare(&without_cache, "zombie", &zombie))?;
        // An engine that held the zombie already would load nothing.
        let fresh = workload::engine()?;
        cached.time(|| prepare(&fresh, "zombie", &zombie))?;
        for (next, commits) in [(&rebuilt, &mut to_rebuilt), (&coward, &mut to_coward)] {
            (0..TICKS_BETWEEN).try_for_each(|_| trial.tick().map(drop))?;
            commits.time(|| trial.host_mut().swap(Who::Brain("zombie".into()), next))?;
        }
        trial.host_mut().swap(Who::Brain("coward".into()), &original)?;
    }

    let (mobs, tick) = (grouped(mobs), trial.ticks.median());
    report.line(format!(
        "{mobs} zombies on one thread, whose tick takes {} ms. {ROUNDS} rounds.",
        figure(tick)
    ));
    let cases = [
        ("Loading the zombie cold, on any thread", &cold),
        ("Loading it from the cache", &cached),
        ("The pause to swap them all to a new build", &to_rebuilt),
        ("The pause to swap them all to the coward, which stops their actions", &to_coward),
    ];
    report.table(
        &["Case", "ms"],
        cases.map(|(case, times)| vec![case.into(), times.spread().to_string()]).into(),
    );
    let pause = to_rebuilt.median().max(to_coward.median()) / tick;
    report.target(format!("A swap's pause against a tick, {mobs} zombies"), pause, Goal::AtMost(1.0), "x");
    Ok(())
}
