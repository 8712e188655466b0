//! Swaps freshly prepared brains into a running crowd 1,000 times, and fails unless the process's memory
//! and mappings level off. It reads them from `/proc`, so it needs Linux.

use anyhow::{Context, Result, ensure};
use mobwright::{Engine, EngineConfig, Limits, Who};
use mobwright_tests::{Play, wasm};

const SWAPS: usize = 1000;
const SWAPS_A_SAMPLE: usize = 50;
const TICKS_A_SWAP: usize = 3;

/// Allowances for the allocator's moods. A leak of 8 KiB a swap, or of a mapping in 30 swaps, exceeds them.
const SPARE_KIB: usize = 4000;
const SPARE_MAPPINGS: usize = 16;

const CROWD: &str = r#"
    ticks = 1
    world = { size = [64, 4, 64], fill = [{ from = [32, 1, 8], to = [32, 3, 55], block = "stone" }] }
    spawn = [
      { name = "z", kind = "zombie", brain = "zombie", count = 300 },
      { name = "p", kind = "player", count = 4, health = 1e9 },
    ]
"#;

fn resident_kib() -> Result<usize> {
    let status = std::fs::read_to_string("/proc/self/status").context("/proc/self/status")?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmRSS:")).context("no VmRSS")?;
    Ok(line.trim_end_matches("kB").trim().parse()?)
}

fn mappings() -> Result<usize> {
    Ok(std::fs::read_to_string("/proc/self/maps").context("/proc/self/maps")?.lines().count())
}

/// The first quarter is for warming up. The peak of the last may not be above that of the second.
fn ensure_level(what: &str, samples: &[usize], spare: usize) -> Result<()> {
    let peaks: Vec<usize> =
        samples.chunks(samples.len() / 4).filter_map(|part| part.iter().copied().max()).collect();
    println!("{what}: a peak of {} in the second quarter, and {} in the last", peaks[1], peaks[3]);
    ensure!(peaks[3] <= peaks[1] + spare, "{what} did not level off");
    Ok(())
}

fn main() -> Result<()> {
    let cache = tempfile::tempdir()?;
    let mut config = EngineConfig::default();
    config.cache_dir = Some(cache.path().to_owned());
    let engine = Engine::new(&config)?;
    // The two builds of the tally are neighbours, so that one swap in each round migrates data.
    let builds = ["coward", "tally_v1", "tally_v2", "skeleton", "zombie"].map(wasm);

    let mut play = Play::through(CROWD);
    let host = play.run.host_mut();
    let (mut memory, mut maps) = (Vec::new(), Vec::new());
    println!("swaps  resident KiB  mappings");
    for (swap, build) in (1..=SWAPS).zip(builds.iter().cycle()) {
        let mut build = build.clone();
        let is_sampled = swap % SWAPS_A_SAMPLE == 0;
        if is_sampled {
            // A custom section with a new name misses the cache, so the compiler is soaked too.
            build.extend(format!("\0\x05\x04{swap:04}").bytes());
        }
        let brain = engine.prepare("zombie", &build, &Limits::default())?;
        ensure!(host.swap(Who::Brain("zombie".to_owned()), &brain)? == 300, "mobs were lost");
        (0..TICKS_A_SWAP).for_each(|_| host.tick());
        host.drain_events().for_each(drop);
        if is_sampled {
            let (resident, mapped) = (resident_kib()?, mappings()?);
            println!("{swap:5}  {resident:12}  {mapped:8}");
            memory.push(resident);
            maps.push(mapped);
        }
    }
    ensure!(host.stats().brains.values().all(|brain| brain.faults == 0), "a brain faulted");
    ensure_level("resident KiB", &memory, SPARE_KIB)?;
    ensure_level("mappings", &maps, SPARE_MAPPINGS)
}
