//! `[game]`: stand-ins for a game's own verbs, so that a brain which needs them can be tried without it.

use anyhow::Result;
use mobwright::{Command, Host, Outcome, Value, Verbs};

use super::source::{Field, Place};
use super::{MAX_TICKS, Reader};

#[derive(Clone, Debug)]
pub(crate) struct Game {
    place: Place,
    /// Each with the steps that it takes to succeed.
    actions: Vec<(String, u64)>,
    sensors: Vec<(String, Value)>,
    facts: Vec<(String, Value)>,
}

impl Reader<'_> {
    pub(super) fn game(&self, field: Field) -> Result<Game> {
        let table = field.table_of(&["actions", "sensors", "facts"])?;
        let section =
            |key| Ok::<_, anyhow::Error>(table.optional(key, Field::table)?.map_or(vec![], |it| it.fields));
        let steps = |field: Field| Ok((field.key.to_owned(), field.whole(1..=MAX_TICKS)?));
        let value = |field: Field| Ok((field.key.to_owned(), self.plain_value(field)?));
        Ok(Game {
            place: field.place(),
            actions: section("actions")?.into_iter().map(steps).collect::<Result<_>>()?,
            sensors: section("sensors")?.into_iter().map(value).collect::<Result<_>>()?,
            facts: section("facts")?.into_iter().map(value).collect::<Result<_>>()?,
        })
    }
}

impl Game {
    /// Tells a host of the verbs and sets the facts. The host must be served the result after each tick.
    pub(crate) fn install(&self, host: &mut Host) -> Result<Verbs> {
        let mut verbs = Verbs::new();
        for &(ref name, steps) in &self.actions {
            let is_done = move |step: u32| u64::from(step) + 1 >= steps;
            verbs.action(
                name,
                move |(), call| if is_done(call.steps()) { Outcome::Success } else { Outcome::Running },
            );
        }
        for (name, value) in &self.sensors {
            let answer = Some(value.clone());
            verbs.sensor(name, value.holds(), move |(), _| answer.clone());
        }
        self.facts.iter().for_each(|(name, value)| _ = verbs.fact(name, value.holds()));
        let set = |(name, value): (String, Value)| Command::SetFact { who: None, name, value: Some(value) };
        host.register(&verbs)
            .and_then(|()| self.facts.iter().cloned().try_for_each(|fact| host.apply(set(fact))))
            .map_err(|cause| self.place.error(cause))?;
        Ok(verbs)
    }
}
