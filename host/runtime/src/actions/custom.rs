//! An action that the guest drives. Its callbacks are batched by the thinker; only its settings are here.

use super::Behaviour;
use crate::manifest::{Callback, Category, Properties, Role};
use crate::mob::Mob;
use crate::sandbox::Export;
use crate::types::{Ending, Outcome, quoted};

pub(crate) struct Custom {
    pub on_start: Option<Callback>,
    pub on_tick: Option<Callback>,
    pub on_stop: Option<Callback>,
    pub every: u32,
    cooldown: u32,
}

impl Custom {
    pub fn callbacks(&self) -> impl Iterator<Item = &Callback> {
        [&self.on_start, &self.on_tick, &self.on_stop].into_iter().flatten()
    }
}

impl Behaviour for Custom {
    type State = ();

    fn parse(props: &mut Properties) -> Result<Self, String> {
        let (action, name) = (props.index, quoted(props.name()));
        let mut callback = |keys, export, moment: &str, role: Role| {
            let found = props.callback_as(keys, export, format!("the {moment} of action {name}"))?;
            Ok::<_, String>(found.map(|callback| callback.in_role(role)))
        };
        Ok(Self {
            on_start: callback(
                ["start_callback", "start_reads"],
                Export::Hooks,
                "start",
                Role::Running(action),
            )?,
            on_tick: callback(
                ["tick_callback", "tick_reads"],
                Export::Actions,
                "tick",
                Role::Running(action),
            )?,
            on_stop: callback(["stop_callback", "stop_reads"], Export::Hooks, "stop", Role::Stopped(action))?,
            every: props.ticks("every", 1, 1)?,
            cooldown: props.ticks("cooldown", 0, 0)?,
        })
    }

    fn usual_rank(&self) -> (u32, Category) {
        (10, Category::Normal)
    }

    fn tick(&self, (): &mut (), _: &mut Mob) -> Outcome {
        if self.on_tick.is_some() { Outcome::Running } else { Outcome::Success }
    }

    fn cooldown(&self, ending: Ending) -> Option<u32> {
        (ending == Ending::Success && self.cooldown > 0).then_some(self.cooldown)
    }
}
