//! What a brain that loops for ever costs the game.

use anyhow::{Result, ensure};
use mobwright::{Command, EventKind, Value};
use mobwright_tests::brain;

use crate::field::{Field, ZOMBIES};
use crate::timing::{Samples, report_target};

const ROUNDS: u32 = 9;

pub fn run() -> Result<()> {
    let (zombie, faulty) = (brain("zombie"), brain("faulty"));
    let (mut ordinary, mut worst) = (Samples::default(), Samples::default());
    for _ in 0..ROUNDS {
        let mut field = Field::new(&[&zombie, &faulty])?;
        field.warm_up()?;
        for _ in 0..40 {
            field.stir()?;
            ordinary.tick(&mut field.host);
        }
        for &who in field.zombies.iter().skip(1).step_by(2) {
            field.host.apply(Command::Set { who, key: "fault".into(), value: Value::Text("spin".into()) })?;
        }
        let (mut troubled, mut quarantined) = (Samples::default(), false);
        for _ in 0..40 {
            field.stir()?;
            let events = troubled.tick(&mut field.host);
            quarantined |= events.iter().any(|event| matches!(event.kind, EventKind::Quarantine { .. }));
        }
        ensure!(quarantined, "the looping brain was never quarantined");
        worst.push(troubled.worst());
    }
    let (usual, bad) = (ordinary.median(), worst.median());
    println!("{ZOMBIES} mobs, of which half start to loop; medians of {ROUNDS} rounds");
    println!(
        "an ordinary tick {usual:.2} ms, the worst tick {bad:.2} ms ({:.2} ms in the worst round)",
        worst.worst()
    );
    report_target("the worst tick against an ordinary one", bad / usual, 3.0, "x");
    Ok(())
}
