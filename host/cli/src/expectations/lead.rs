//! Where to look for the cause of an expectation that was not met.

use serde_json::Value;

use crate::Scenario;

/// A mob, a tick, and the goal or action to ask about. What is missing is for the scenario to suggest.
#[derive(Clone, Debug, Default)]
pub(crate) struct Lead {
    /// Those that it concerns, the likeliest first.
    pub mobs: Vec<String>,
    pub tick: u64,
    pub topic: Option<String>,
}

impl Lead {
    /// From the fields of an event, or of an expectation on events.
    pub(super) fn of_fields<'a>(field: impl Fn(&str) -> Option<&'a Value>, tick: u64) -> Self {
        let text = |key: &str| Some(field(key)?.as_str()?.to_owned());
        // It is the attacker or the parent that decides.
        let mobs = ["by", "mob"].into_iter().filter_map(text).collect();
        Self { mobs, tick, topic: ["action", "goal", "activity", "power"].into_iter().find_map(text) }
    }

    /// The arguments of `mobwright why` after the scenario. None if the scenario has no mob or no tick to ask about.
    pub fn arguments(&self, scenario: &Scenario) -> Option<Vec<String>> {
        let tick = self.tick.min(scenario.ticks?.checked_sub(1)?);
        let group_of = |name: &str| scenario.groups.iter().find(|group| group.names().any(|it| it == name));
        // One that no group has is an offspring.
        let named = self.mobs.iter().find(|name| group_of(name).is_none_or(|group| group.brain.is_some()));
        let any = || scenario.groups.iter().find(|it| it.brain.is_some() && it.tick <= tick)?.names().next();
        let mob = named.cloned().or_else(any)?;
        let tick = tick.max(group_of(&mob).map_or(0, |group| group.tick));
        let topic = self.topic.clone().filter(|_| named.is_some());
        Some(
            ["--mob".to_owned(), mob, "--tick".to_owned(), tick.to_string()]
                .into_iter()
                .chain(topic)
                .collect(),
        )
    }
}

/// Follows one expectation, to tell what came nearest if it is not met.
pub(super) trait Account: std::fmt::Display {
    /// None if no one mob's decisions can explain it.
    fn lead(&self) -> Option<Lead>;
}
