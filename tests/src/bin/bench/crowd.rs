//! The cost of a tick, and the memory of a mob.

use anyhow::{Context, Result};
use mobwright_tests::brain;

use crate::field::{Field, PLAYERS, SIDE, ZOMBIES, share_moving};
use crate::timing::{Samples, clock, report_target};

const TICKS: u32 = 600;

pub fn run() -> Result<()> {
    println!("{ZOMBIES} zombies and {PLAYERS} walking players on {SIDE} x {SIDE}, ticks 0 to {}", TICKS - 1);
    let zombie = brain("zombie");
    let before = resident_bytes();
    let mut one = Field::new(&[&zombie])?;
    let (on_one, moving) = play(&mut one)?;
    let grown = resident_bytes().and_then(|after| Ok(after - before?));
    let mut two = Field::new(&[&zombie])?;
    two.host.set_threads(2)?;
    let (on_two, _) = play(&mut two)?;

    for (threads, ticks) in [("one thread", &on_one), ("two threads", &on_two)] {
        let (median, slow, worst) = (ticks.median(), ticks.percentile(0.99), ticks.worst());
        println!("{threads}: median {median:.2} ms, 99th percentile {slow:.2} ms, worst {worst:.2} ms");
    }
    println!("two threads are {:.2}x as fast as one", on_one.median() / on_two.median());
    let stats = one.host.stats();
    let each_tick = |time: std::time::Duration| time.as_secs_f64() * 1000.0 / f64::from(TICKS);
    let phases: Vec<String> =
        stats.phases.iter().map(|(name, time)| format!("{name} {:.2}", each_tick(*time))).collect();
    println!("ms a tick on one thread: {}", phases.join(", "));
    let own = &stats.brains["zombie"];
    let (in_guest, fuel) = (each_tick(own.guest_time), own.fuel / own.mob_ticks);
    println!("of think, in the guest: {in_guest:.2} ms; {fuel} fuel a mob a tick; {} deferred", own.deferred);
    println!("{:.0}% of mobs moving, {} paths a tick", 100.0 * moving, stats.paths / u64::from(TICKS));
    report_target("median tick on one thread", on_one.median(), 25.0, " ms");
    match grown {
        Ok(bytes) => {
            report_target("resident memory a mob, world and all", bytes / ZOMBIES as f64 / 1024.0, 4.0, " KB")
        }
        Err(why) => println!("memory was not measured: {why}"),
    }
    Ok(())
}

/// Returns the ticks, and the mean share of mobs that were moving.
fn play(field: &mut Field) -> Result<(Samples, f64)> {
    let (mut ticks, mut moving) = (Samples::default(), Samples::default());
    field.host.set_clock(clock);
    for tick in 0..TICKS {
        field.stir()?;
        ticks.tick(&mut field.host);
        if tick % 20 == 19 {
            moving.push(share_moving(&field.host));
        }
    }
    Ok((ticks, moving.mean()))
}

fn resident_bytes() -> Result<f64> {
    let status = std::fs::read_to_string("/proc/self/status").context("it needs Linux")?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmRSS:")).context("no VmRSS")?;
    Ok(line.trim().trim_end_matches("kB").trim().parse::<f64>()? * 1024.0)
}
