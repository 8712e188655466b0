//! How long a swap's commit holds up the game.

use anyhow::Result;
use mobwright::{Limits, Swap};
use mobwright_tests::{brain, brains, wasm};

use crate::field::{Field, ZOMBIES};
use crate::timing::{Samples, report_target};

const ROUNDS: u32 = 9;

pub fn run() -> Result<()> {
    let (zombie, coward) = (brain("zombie"), brain("coward"));
    let (mut prepares, mut ticks) = (Samples::default(), Samples::default());
    let (mut to_rebuilt, mut to_coward) = (Samples::default(), Samples::default());
    for _ in 0..ROUNDS {
        // An empty custom section makes it another build, as after an edit.
        let bytes = [wasm("zombie"), vec![0, 2, 1, b'x']].concat();
        let rebuilt = prepares.time(|| brains().engine().prepare("zombie", &bytes, &Limits::default()))?;
        let mut field = Field::new(&[&zombie])?;
        field.warm_up()?;
        for (next, commits) in [(&rebuilt, &mut to_rebuilt), (&coward, &mut to_coward)] {
            for _ in 0..20 {
                field.stir()?;
                ticks.tick(&mut field.host);
            }
            commits.time(|| field.host.commit_swap(Swap::Brain("zombie".into()), next))?;
        }
    }
    println!("{ZOMBIES} mobs, medians of {ROUNDS} rounds: an ordinary tick {:.2} ms", ticks.median());
    println!("prepare, which need not hold up the game: {:.0} ms", prepares.median());
    for (to, commits) in [("a new build of the zombie", to_rebuilt), ("the coward", to_coward)] {
        let what = format!("commit to {to}, {:.2} ms, against a tick", commits.median());
        report_target(&what, commits.median() / ticks.median(), 1.0, "x");
    }
    Ok(())
}
