//! `run --stats`: where the time went.

use std::time::Duration;

use mobwright::{BrainStats, Host};

use crate::console::counted;

/// In blocks a tick. Slower than this, a mob is only drifting.
const MOVING_SPEED: f64 = 0.05;

pub(super) fn lines(host: &Host) -> Vec<String> {
    let stats = host.stats();
    let ms_per_tick = |time: Duration| time.as_secs_f64() * 1000.0 / stats.ticks.max(1) as f64;
    let total: Duration = stats.phases.iter().map(|(_, time)| *time).sum();
    let mut lines = vec![String::new(), format!("{:<16}{:>10}{:>8}", "phase", "ms a tick", "share")];
    for &(phase, time) in stats.phases.iter().chain([&("whole tick", total)]) {
        let share = 100.0 * time.div_duration_f64(total.max(Duration::from_nanos(1)));
        lines.push(format!("{phase:<16}{:>10.3}{share:>7.0}%", ms_per_tick(time)));
    }
    lines.push(format!("Search: {}, {}", counted(stats.paths, "path"), counted(stats.search_nodes, "node")));
    if stats.paths > 0 {
        let wait = 1.0 + stats.path_delays as f64 / stats.paths as f64;
        lines.push(format!("Wait for a path: {wait:.2} ticks on average"));
    }
    let mobs = || host.entities().filter(|entity| entity.brain().is_some());
    let moving = mobs().filter(|mob| mob.velocity().with_y(0.0).length() > MOVING_SPEED).count();
    lines.push(format!("Moving: {}% of mobs in the last tick", 100 * moving / mobs().count().max(1)));

    lines.push(String::new());
    lines.push(format!(
        "{:<16}{:>10}{:>10}{:>11}{:>16}{:>8}{:>10}",
        "brain", "ms a tick", "in guest", "calls", "fuel a mob-tick", "faults", "deferred"
    ));
    for (name, brain) in &stats.brains {
        let BrainStats { calls, faults, deferred, .. } = brain;
        let (time, guest) = (ms_per_tick(brain.time), ms_per_tick(brain.guest_time));
        let fuel = brain.fuel / brain.mob_ticks.max(1);
        lines.push(format!(
            "{name:<16}{time:>10.3}{guest:>10.3}{calls:>11}{fuel:>16}{faults:>8}{deferred:>10}"
        ));
        if !brain.slow_keys.is_empty() {
            let keys: Vec<_> =
                brain.slow_keys.iter().map(|(key, times)| format!("{key:?} x {times}")).collect();
            lines.push(format!("  keys that took the slow way: {}", keys.join(", ")));
        }
        if brain.dropped_log_lines > 0 {
            lines.push(format!("  {} dropped", counted(brain.dropped_log_lines, "log line")));
        }
    }
    lines.push(String::new());
    lines
}
