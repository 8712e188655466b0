//! What a brain that loops for ever costs the game.

use anyhow::{Result, ensure};
use mobwright::{Command, EntityId, EventKind, Value};

use crate::report::{Goal, Report, figure, grouped};
use crate::timing::Samples;
use crate::trial::{Trial, race};
use crate::{Settings, workload};

const ROUNDS: u32 = 5;
const TICKS: u32 = 40;

pub fn run(settings: &Settings, report: &mut Report) -> Result<()> {
    let (mobs, brains) = (settings.mobs(10_000), workload::brains()?);
    let half = format!("count = {}\n", mobs / 2);
    let field = workload::field(mobs).replace(&format!("count = {mobs}\n"), &half);
    let field = format!("{field}[[spawn]]\nname = 'faulty'\nkind = 'zombie'\nbrain = 'faulty'\n{half}");
    let (mut ordinary, mut worst) = (Samples::default(), Samples::default());
    for _ in 0..ROUNDS {
        let mut trial = [Trial::start(&field, &brains, 1)?];
        race(&mut trial, TICKS)?;
        let [trial] = &mut trial;
        ordinary.push(trial.ticks.median());

        let faulty = trial.host().entities().filter(|mob| mob.brain() == Some("faulty"));
        for who in faulty.map(|mob| mob.id()).collect::<Vec<EntityId>>() {
            trial.host_mut().apply(Command::Set {
                who,
                key: "fault".into(),
                value: Value::Text("spin".into()),
            })?;
        }
        trial.start_timing();
        let mut quarantined = false;
        for _ in 0..TICKS {
            quarantined |=
                trial.tick()?.iter().any(|event| matches!(event.kind, EventKind::Quarantine { .. }));
        }
        ensure!(quarantined, "the looping brain was never quarantined");
        worst.push(trial.ticks.worst());
    }
    report.line(format!(
        "Half of {} mobs begin to loop for ever. Over {ROUNDS} rounds an ordinary tick takes {} ms, and the worst \
         until their brain is quarantined {} ms.",
        grouped(mobs),
        figure(ordinary.median()),
        worst.spread()
    ));
    let ratio = worst.against(&ordinary).median();
    report.target(
        "The worst tick when half the mobs loop, against an ordinary one",
        ratio,
        Goal::AtMost(3.0),
        "x",
    );
    Ok(())
}
