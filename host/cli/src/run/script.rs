//! Turns spawns and script steps into the host's commands.

use anyhow::{Error, Result};
use mobwright::world::Terrain;
use mobwright::{
    Audience, Brain, BrainError, Command, CommandError, DVec3, EntityId, EquipmentReport, Host, HostConfig,
    IVec3, Signal, SwapError, Value, Who,
};

use super::Run;
use super::scatter::{self, Scatter};
use crate::Scenario;
use crate::scenario::{BrainRef, Entry, Fill, Group, Hearers, Place, Placement, Step, Subject, Verb};

/// An entity that the scenario names has died or despawned.
#[derive(Debug, thiserror::Error)]
#[error("{0:?} is gone")]
struct Gone(String);

/// A value does not suit a brain that was swapped in from outside the scenario.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
struct Unsuited(CommandError);

impl Run {
    /// An error is of the first group that had one. The others are still spawned.
    pub(super) fn spawn(&mut self, groups: &[Group]) -> Result<()> {
        let (mut scatter, mut spawned, mut outcome) = (None, Vec::new(), Ok(()));
        for group in groups {
            let spots = match group.placement {
                Placement::At(at) => Ok(vec![at]),
                Placement::Scattered(count) => scatter
                    .get_or_insert_with(|| Scatter::around(&self.host, groups, self.ground_floor_only))
                    .spots(self.host.content(), self.host.terrain(), group, count),
            };
            outcome = outcome.and(spots.and_then(|spots| self.spawn_group(group, spots, &mut spawned)));
        }
        // Only now does every entity that a blackboard may name have a handle.
        for (who, group) in spawned {
            for (key, entry) in &group.blackboard {
                let set =
                    self.value(entry.clone()).map(|value| Command::Set { who, key: key.clone(), value });
                let set = set.and_then(|command| self.give_values(command));
                outcome = outcome.and_then(|()| warn_or_fail(set, &group.place, self.host.now()));
            }
        }
        outcome
    }

    fn spawn_group<'a>(
        &mut self,
        group: &'a Group,
        spots: Vec<DVec3>,
        spawned: &mut Vec<(EntityId, &'a Group)>,
    ) -> Result<()> {
        let brain = self.loaded_brains.brain_of(group, self.host.content())?;
        for (name, at) in group.names().zip(spots) {
            let mut spawn = group.template.clone();
            (spawn.name, spawn.at, spawn.brain) = (Some(name), at, brain.clone());
            spawn.params = group.params.as_ref().map(|params| params.values.clone()).unwrap_or_default();
            let who = self.host.spawn(spawn).map_err(|cause| match cause {
                CommandError::Brain(BrainError::MissingVerb { .. }) => {
                    group.place.error(format_args!("{cause}; a `[game]` table can stand in for it"))
                }
                cause => group.place.error(cause),
            })?;
            spawned.push((who, group));
        }
        Ok(())
    }

    pub(super) fn run_step(&mut self, step: Step) -> Result<()> {
        warn_or_fail(self.apply(step.verb), &step.place, step.tick)
    }

    fn apply(&mut self, verb: Verb) -> Result<()> {
        let command = match verb {
            Verb::Damage { who, amount, by } => {
                // The blow lands even if the one who gets the credit is gone.
                Command::Damage { who: self.find(who)?, amount, by: by.and_then(|by| self.host.find(&by)) }
            }
            Verb::Teleport { who, to } => Command::Teleport { who: self.find(who)?, to },
            Verb::Walk { who, to } => Command::Walk { who: self.find(who)?, to },
            Verb::Despawn { who } => Command::Despawn { who: self.find(who)? },
            Verb::Ignite { who } => Command::Ignite { who: self.find(who)? },
            Verb::Fill(Fill { from, to, block, items }) => Command::Fill { from, to, block, items },
            Verb::Set { who, key, value } => {
                return self.give_values(Command::Set {
                    who: self.find(who)?,
                    key,
                    value: self.value(value)?,
                });
            }
            Verb::Drop { item, count, at } => Command::Drop { item, count, at },
            Verb::SetTime { time } => Command::SetTime { time },
            Verb::SetAi { who, on } => Command::SetAi { who: self.find(who)?, on },
            Verb::Swap { subject, brain } => return self.change(subject, &brain, Host::swap),
            Verb::Attach { subject, add_on } => return self.change(subject, &add_on, Host::attach),
            Verb::Detach { subject, add_on } => {
                drop(self.host.detach(self.subject(subject)?, &add_on));
                return Ok(());
            }
            Verb::Signal { name, hearers, at, by, about, number } => {
                let [by, about] = [by, about].map(|name| name.map(|name| self.find(name)).transpose());
                let mut signal = Signal::new(
                    name,
                    match hearers {
                        Hearers::Within(radius) => Audience::Within(radius),
                        Hearers::Entity(name) => Audience::Entity(self.find(name)?),
                    },
                );
                (signal.at, signal.by, signal.about, signal.number) = (at, by?, about?, number);
                Command::Signal(signal)
            }
            Verb::Equip { who, items } => {
                let who = self.find(who)?;
                let reports =
                    items.into_iter().map(|(hand, item)| EquipmentReport::new(who, hand, item.as_deref()));
                return Ok(self.host.report_equipment(&Vec::from_iter(reports))?);
            }
            Verb::SetParams { who, params } => {
                let params = params.values.into_iter().map(|(name, value)| (name, Some(value))).collect();
                return self.give_values(Command::SetParams { who: self.find(who)?, params });
            }
            Verb::Join { who, group } => Command::Join { who: self.find(who)?, group, brain: None },
        };
        Ok(self.host.apply(command)?)
    }

    /// For a command that only some brains take.
    fn give_values(&mut self, command: Command) -> Result<()> {
        self.host
            .apply(command)
            .map_err(|cause| if self.has_other_brains { Unsuited(cause).into() } else { cause.into() })
    }

    /// The host tells of either outcome in an event.
    fn change(
        &mut self,
        subject: Subject,
        brain: &BrainRef,
        give: fn(&mut Host, Who, &Brain) -> Result<usize, SwapError>,
    ) -> Result<()> {
        let who = self.subject(subject)?;
        match self.loaded_brains.get(brain) {
            Ok(new) => drop(give(&mut self.host, who, &new)),
            Err(why) => self.host.refuse_swap(&brain.name, &why),
        }
        Ok(())
    }

    fn subject(&self, subject: Subject) -> Result<Who> {
        Ok(match subject {
            Subject::Mob(who) => Who::Mob(self.find(who)?),
            Subject::Brain(name) => Who::Brain(name),
        })
    }

    fn find(&self, name: String) -> Result<EntityId> {
        self.host.find(&name).ok_or_else(|| Gone(name).into())
    }

    fn value(&self, entry: Entry) -> Result<Value> {
        match entry {
            Entry::Value(value) => Ok(value),
            Entry::Entity(name) => self.find(name).map(Value::Entity),
        }
    }
}

/// Tries each late spawn on a host of its own, so that one that the host would refuse does not end a long run.
pub(super) fn check_late_spawns(scenario: &Scenario) -> Result<()> {
    let terrain = Terrain::flat(&scenario.content, IVec3::splat(2))?;
    let mut host = Host::new(scenario.content.clone(), terrain, HostConfig::default());
    for group in scenario.groups.iter().filter(|group| group.tick > 0) {
        let mut spawn = group.template.clone();
        (spawn.name, spawn.at) = (group.names().next(), DVec3::ONE);
        let spawned = host.spawn(spawn).and_then(|who| host.apply(Command::Despawn { who }));
        spawned.map_err(|cause| group.place.error(cause))?;
    }
    scatter::check_room(scenario)
}

/// Who is still alive, and with what brain, depends on the run, so that is a warning.
/// Anything else is the scenario's fault.
fn warn_or_fail(outcome: Result<(), Error>, place: &Place, tick: u64) -> Result<()> {
    match outcome {
        Err(cause)
            if cause.is::<Gone>()
                || cause.is::<Unsuited>()
                || matches!(cause.downcast_ref(), Some(CommandError::NoBrain(_))) =>
        {
            tracing::warn!("{place}: skipped on tick {tick}: {cause}");
            Ok(())
        }
        outcome => outcome.map_err(|cause| place.error(cause)),
    }
}
