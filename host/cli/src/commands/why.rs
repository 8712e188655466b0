//! `mobwright why`

use std::fs::File;
use std::io::Read;
use std::ops::Range;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, bail, ensure};
use mobwright::inspect::{self, Playback};
use mobwright::world::UnknownName;
use mobwright::{Event, EventKind, Host, Recording};
use tracing::subscriber::{NoSubscriber, with_default};

use super::{PlayArguments, Status};
use crate::console::say;
use crate::offspring::Offspring;
use crate::{Run, Scenario};

/// The most names that are searched for one like a misspelt one.
const MAX_NAMES_COMPARED: usize = 20_000;

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// A scenario file, or a file written by `run --record`
    #[arg(value_name = "SCENARIO")]
    file: PathBuf,
    /// Answer for only the goal, activity, action or power of this name
    #[arg(value_name = "GOAL_OR_ACTION")]
    topic: Option<String>,
    /// The entity to ask about, or its offspring by number, as in boss#2
    #[arg(long, value_name = "NAME")]
    mob: String,
    /// Answer for the end of this tick [default: the last]
    #[arg(long, value_name = "N")]
    tick: Option<u64>,
    #[command(flatten)]
    play: PlayArguments,
}

/// A scenario or a recording in play.
trait Player {
    fn host(&mut self) -> &mut Host;

    /// Plays one tick, with a watch on the entity of this name, and returns its events.
    fn play(&mut self, watched: &str) -> Result<Vec<Event>>;
}

impl Player for Run {
    fn host(&mut self) -> &mut Host {
        self.host_mut()
    }

    fn play(&mut self, watched: &str) -> Result<Vec<Event>> {
        self.advance_after(|host| inspect::watch(host, host.find(watched)))
    }
}

impl Player for Playback<'_> {
    fn host(&mut self) -> &mut Host {
        self.host_mut()
    }

    fn play(&mut self, watched: &str) -> Result<Vec<Event>> {
        Ok(self.advance_after(|host| inspect::watch(host, host.find(watched)))?)
    }
}

/// Plays with a watch on a mob, and returns the host's name for it, which for an offspring is known only at its birth.
fn follow(player: &mut impl Player, mob: &str, ticks: u64) -> Result<String> {
    let (mut offspring, mut watched) = (Offspring::new(&[mob.to_owned()].into()), mob.to_owned());
    for _ in 0..ticks {
        for event in player.play(&watched)? {
            if let EventKind::Spawn { mob: born, by, .. } = event.kind
                && offspring.count_birth(&born.name, &by.name).is_some_and(|alias| alias == mob)
            {
                watched = born.name.to_string();
            }
        }
    }
    Ok(watched)
}

/// Saves and recordings begin alike. A pipe is taken for a scenario, since it can be read only once.
fn is_stored_file(path: &Path) -> bool {
    let mut head = [0; 4];
    path.is_file()
        && File::open(path).and_then(|mut file| file.read_exact(&mut head)).is_ok()
        && head == *b"MOBW"
}

impl Arguments {
    pub(super) fn execute(self) -> Result<Status> {
        let path = self.file.display();
        let answer = if is_stored_file(&self.file) {
            let recording = Recording::read(&self.file).map_err(|cause| anyhow!("{path}: {cause}"))?;
            let engine = self.play.engine_for_a_recording().map_err(|cause| anyhow!("{path}: {cause}"))?;
            if let Some(made_by) = recording.other_simulation() {
                tracing::warn!(
                    "{path}: made by {made_by}, which is not what runs now, so the run may differ"
                );
            }
            let mut playback =
                Playback::start(&recording, &engine, &[]).map_err(|cause| anyhow!("{path}: {cause}"))?;
            let start = playback.host_mut().now();
            self.ask(&mut playback, start..start + recording.ticks())?
        } else {
            let scenario = Scenario::load(&self.file)?;
            let mut run = Run::start(&scenario, &self.play.brains_for(&scenario)?, &self.play.options())?;
            let end = run.end();
            self.ask(&mut run, 0..end)?
        };
        say(answer).map(|()| Status::Fine)
    }

    fn ask(&self, player: &mut impl Player, ticks: Range<u64>) -> Result<String> {
        let path = self.file.display();
        ensure!(!ticks.is_empty(), "{path}: it has no ticks to ask about");
        let (first, last) = (ticks.start, ticks.end - 1);
        let tick = self.tick.unwrap_or(last);
        ensure!(ticks.contains(&tick), "{path}: it has ticks {first} to {last}, and no tick {tick}");

        inspect::observe(player.host(), 0);
        // The faults and log lines of every mob would bury the answer.
        let name = &*with_default(NoSubscriber::new(), || follow(player, &self.mob, tick - first + 1))?;
        let host = player.host();
        inspect::watch(host, host.find(name));
        let answer = match &self.topic {
            Some(topic) => inspect::why_of(host, topic),
            None => inspect::why(host).map(Ok),
        };
        match answer.or_else(|| inspect::fate(host, name).map(Ok)) {
            Some(Ok(answer)) => Ok(format!("At the end of tick {tick}:\n{answer}")),
            Some(Err(unknown)) => bail!("{path}: the brain that {name} has on tick {tick}: {unknown}"),
            None => {
                let known = host.entities().take(MAX_NAMES_COMPARED).map(|entity| entity.name());
                if name.contains('#') {
                    let offspring = Vec::from_iter(known.filter(|it| it.contains('#')).take(8));
                    ensure!(!offspring.is_empty(), "{path}: by tick {tick} no {name:?} has been spawned");
                    bail!(
                        "{path}: by tick {tick} no {name:?} has been spawned; those alive include {offspring:?}"
                    );
                }
                bail!("{path}: on tick {tick}: {}", UnknownName::new("entity", name, known))
            }
        }
    }
}
