//! What flying costs against walking: the same zombies on the coast, in two bodies.

use anyhow::Result;
use mobwright::world::Content;
use mobwright::{DVec3, Host};
use toml::{Value, toml};

use crate::report::{Goal, Report, figure, percent};
use crate::trial::{self, Trial, race};
use crate::{Settings, workload};

/// How far below its feet a mob's footing is looked for, in blocks.
const FOOTING: f64 = 0.1;

pub fn run(settings: &Settings, report: &mut Report) -> Result<()> {
    let Some(coast) = settings.data(workload::COAST, report) else { return Ok(()) };
    let (ticks, brains) = (settings.ticks(300), workload::brains()?);
    let walking = workload::on_map(&coast, settings.mobs(workload::ZOMBIES_A_COAST));
    let flying = format!("content = {}\n{walking}", flying_zombie()?);
    let mut trials = [Trial::start(&walking, &brains, 1)?, Trial::start(&flying, &brains, 1)?];
    race(&mut trials, ticks)?;

    report.line(format!("Zombies on the coast, on one thread, for {ticks} ticks."));
    let rows = ["Walks", "Flies"].iter().zip(&trials).map(|(&body, trial)| {
        let more = vec![figure(trial.hits_a_tick()), percent(share_in_the_air(trial.host()))];
        [vec![body.to_owned()], trial.cells(), more].concat()
    });
    let header = [&["Body"], &trial::COLUMNS[..], &["Hits a tick", "In the air at the end"]].concat();
    report.table(&header, rows.collect());
    let [walkers, flyers] = &trials;
    let price = flyers.cost_a_mob() / walkers.cost_a_mob();
    report.target("A flyer's tick against a walker's, on the coast", price, Goal::AtMost(2.0), "x");
    let hits = format!("{} against {}", figure(flyers.hits_a_tick()), figure(walkers.hits_a_tick()));
    report.headline("Hits a tick there, flyers against walkers".to_owned(), hits);
    let moving = format!("{} against {}", percent(flyers.moving.mean()), percent(walkers.moving.mean()));
    report.headline("Mobs moving there, flyers against walkers".to_owned(), moving);
    Ok(())
}

/// Writes a content file in which the zombie flies and is otherwise the same, and gives its path.
fn flying_zombie() -> Result<Value> {
    let content = Content::standard();
    let zombie = content.kind(content.kind_id("zombie")?).clone();
    let kinds = toml! {
        [kinds.zombie]
        locomotion = "fly"
        width = (zombie.width)
        height = (zombie.height)
        health = (zombie.health)
        speed = (zombie.speed)
        melee = (zombie.melee)
        tags = (zombie.tags)
    };
    let file = workload::scratch("flying-zombie.toml")?;
    std::fs::write(&file, kinds.to_string())?;
    Ok(file.to_string_lossy().as_ref().into())
}

fn share_in_the_air(host: &Host) -> f64 {
    let mobs = host.entities().filter(|entity| entity.brain().is_some());
    let below = mobs.map(|mob| (mob.position() - FOOTING * DVec3::Y).floor().as_ivec3());
    let aloft = below.filter(|&cell| host.terrain().block(cell).is_some_and(|block| block.is_air()));
    aloft.count() as f64 / trial::count_mobs(host) as f64
}
