//! The tick on two threads, as the ground and the crowd's life change.

use anyhow::Result;

use crate::churn::Churn;
use crate::report::{Report, grouped};
use crate::trial::{self, Trial, WARM_UP_TICKS, race};
use crate::{Settings, workload};

const THREADS: usize = 2;
const MAPS: [(&str, &str); 3] = [
    ("Coast", workload::COAST),
    ("Moving AI map", "movingai/16room_000.map"),
    ("Real build", "builds/interieur-exterieur.schem"),
];

pub fn run(settings: &Settings, report: &mut Report) -> Result<()> {
    let (mobs, ticks, brains) = (settings.mobs(10_000), settings.ticks(300), workload::brains()?);
    let start = |scenario: String| Trial::start(&scenario, &brains, THREADS);
    let mut dying = start(workload::field(mobs))?;
    dying.churn = Some(Churn::new(dying.host(), brains.get("zombie")?));
    let mut cases = vec![("Open field", start(workload::field(mobs))?), ("Deaths and spawns", dying)];
    for (name, file) in MAPS {
        if let Some(file) = settings.data(file, report) {
            cases.push((name, start(workload::on_map(&file, mobs))?));
        }
    }
    cases.push(("Villages", start(workload::villages(mobs, WARM_UP_TICKS)?)?));
    cases.push(("Horde", start(workload::horde(mobs))?));
    let (names, mut trials): (Vec<_>, Vec<_>) = cases.into_iter().unzip();
    race(&mut trials, ticks)?;

    report.line(format!("On two threads, for {ticks} ticks."));
    trial::table(report, "Workload", names.iter().zip(&trials));
    report.bars(
        format!("A tick of {} mobs, on two threads", grouped(mobs)),
        "ms",
        trial::bars(&names, &trials),
    );
    Ok(())
}
