//! Follows one expectation on state, to tell what came nearest if it is not met.

use std::fmt;

use mobwright::{EntityId, EntityView, Host, Value};

use super::SHOWN;
use super::lead::{Account, Lead};
use crate::console::counted;
use crate::scenario::{Condition, Entry, Spot, StateExpectation, written};

/// How far a tick is from matching. Fields rank in this order.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
struct Miss {
    conditions: usize,
    /// Beyond `within`.
    blocks: f64,
}

#[derive(Debug)]
pub(super) struct StateAccount {
    expectation: StateExpectation,
    count: u64,
    /// What was so on the first matches past the maximum.
    excess: Vec<String>,
    /// What was so on the counted tick that came closest.
    nearest_miss: Option<(Miss, String)>,
    /// The tick of the first of those matches, or else of that miss.
    telling_tick: Option<u64>,
    /// The match nearest to the counted ticks, outside them.
    uncounted_match: Option<u64>,
    /// The first counted tick on which the entity was not alive, and how many there were.
    absence: Option<(u64, u64)>,
    /// The entity that `value` names. A key can still hold it when it is gone, and has no name.
    named_by_value: Option<EntityId>,
}

impl StateAccount {
    pub(super) fn new(expectation: StateExpectation) -> Self {
        Self {
            expectation,
            count: 0,
            excess: Vec::new(),
            nearest_miss: None,
            telling_tick: None,
            uncounted_match: None,
            absence: None,
            named_by_value: None,
        }
    }

    pub(super) fn observe(&mut self, tick: u64, host: &Host) {
        let StateExpectation { who, ticks, bounds, .. } = &self.expectation;
        let (first, last, bounds) = (*ticks.start(), *ticks.end(), *bounds);
        let is_short = bounds.is_short(self.count);
        if self.count > 0 && !is_short && (bounds.max.is_none() || tick > last) {
            return;
        }
        let away = |tick: u64| tick.abs_diff(tick.clamp(first, last));
        self.named_by_value = self.named_by_value.or_else(|| self.find_value(host));
        let Some(entity) = living(host, who) else {
            if away(tick) == 0 {
                self.absence.get_or_insert((tick, 0)).1 += 1;
            }
            return;
        };
        let miss = self.miss(host, entity);
        match (miss.conditions, away(tick)) {
            (0, 0) => {
                self.count += 1;
                if bounds.is_over(self.count) && self.excess.len() < SHOWN {
                    self.telling_tick = self.telling_tick.filter(|_| !self.excess.is_empty()).or(Some(tick));
                    self.excess.push(self.describe(tick, host, entity));
                }
            }
            (0, ticks) if self.uncounted_match.is_none_or(|other| ticks < away(other)) => {
                self.uncounted_match = Some(tick);
            }
            (_, 0) if is_short && self.nearest_miss.as_ref().is_none_or(|(other, _)| miss < *other) => {
                self.telling_tick = Some(tick);
                self.nearest_miss = Some((miss, self.describe(tick, host, entity)));
            }
            _ => {}
        }
    }

    /// From now on the entity that the expectation calls `alias` is found by another name.
    pub(super) fn rename(&mut self, alias: &str, name: &str) {
        let StateExpectation { who, conditions, .. } = &mut self.expectation;
        let spots = conditions.iter_mut().filter_map(|(_, condition)| match condition {
            Condition::Near { spot: Spot::Entity(other), .. } => Some(other),
            _ => None,
        });
        spots.chain([who]).filter(|it| *it == alias).for_each(|it| name.clone_into(it));
    }

    fn find_value(&self, host: &Host) -> Option<EntityId> {
        self.expectation.conditions.iter().find_map(|(_, condition)| match condition {
            Condition::Holds { value: Entry::Entity(name), .. } => host.find(name),
            _ => None,
        })
    }

    fn miss(&self, host: &Host, entity: EntityView) -> Miss {
        let mut miss = Miss::default();
        for (_, condition) in &self.expectation.conditions {
            let is_met = match condition {
                Condition::Near { spot, within } => {
                    miss.blocks = (distance(host, entity, spot).unwrap_or(f64::INFINITY) - within).max(0.0);
                    miss.blocks == 0.0
                }
                Condition::InWater(wanted) => entity.in_water() == *wanted,
                Condition::OnGround(wanted) => entity.on_ground() == *wanted,
                Condition::Goal(goal) => entity.goal() == Some(goal),
                Condition::Action(wanted) => entity.actions().any(|action| action == wanted),
                Condition::Holds { key, value } => entity.get(key).is_some_and(|held| match value {
                    Entry::Value(value) => same_value(value, &held),
                    Entry::Entity(_) => self.named_by_value.map(Value::Entity) == Some(held),
                }),
            };
            miss.conditions += usize::from(!is_met);
        }
        miss
    }

    /// Where the entity is, and what is so of each thing that the expectation asks about.
    fn describe(&self, tick: u64, host: &Host, entity: EntityView) -> String {
        let at = (entity.position() * 1000.0).round() / 1000.0;
        let facts = self.expectation.conditions.iter().map(|(_, condition)| match condition {
            Condition::Near { spot, within } => match distance(host, entity, spot) {
                // Rounding must not make a miss look like a match.
                Some(blocks) if (blocks - within).abs() < 0.001 => format!("{blocks} from {spot}"),
                Some(blocks) => format!("{} from {spot}", (blocks * 1000.0).round() / 1000.0),
                None => format!("{spot} is not alive"),
            },
            Condition::InWater(_) => Condition::InWater(entity.in_water()).to_string(),
            Condition::OnGround(_) => Condition::OnGround(entity.on_ground()).to_string(),
            Condition::Goal(_) => {
                entity.goal().map_or("no goal".to_owned(), |goal| format!("goal = {goal:?}"))
            }
            Condition::Action(_) => match Vec::from_iter(entity.actions())[..] {
                [] => "no action".to_owned(),
                [action] => format!("action = {action:?}"),
                ref actions => format!("actions = {actions:?}"),
            },
            Condition::Holds { key, .. } => match entity.get(key) {
                Some(held) => format!("{} = {}", key.escape_debug(), written(&named(host, held))),
                None => format!("{} is not set", key.escape_debug()),
            },
        });
        facts.fold(format!("tick {tick}: at {at}"), |line, fact| format!("{line}, {fact}"))
    }
}

impl Account for StateAccount {
    fn lead(&self) -> Option<Lead> {
        let StateExpectation { who, conditions, ticks, .. } = &self.expectation;
        let topic = conditions.iter().find_map(|(_, condition)| match condition {
            Condition::Goal(name) | Condition::Action(name) => Some(name.clone()),
            _ => None,
        });
        Some(Lead { mobs: vec![who.clone()], tick: self.telling_tick.unwrap_or(*ticks.end()), topic })
    }
}

impl fmt::Display for StateAccount {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { expectation, count, .. } = self;
        if expectation.bounds.is_over(*count) {
            write!(f, "\n  the first ones too many:")?;
            return self.excess.iter().try_for_each(|tick| write!(f, "\n    {tick}"));
        }
        match (&self.nearest_miss, self.absence) {
            (Some((_, tick)), _) => write!(f, "\n  the nearest miss:\n    {tick}")?,
            (None, None) => write!(f, "\n  the run had only {} to count", counted(count, "tick"))?,
            (None, Some(_)) => {}
        }
        if let Some((first, ticks)) = self.absence {
            let (who, ticks) = (&expectation.who, counted(ticks, "counted tick"));
            write!(f, "\n  {who:?} was not alive on {ticks}, starting with tick {first}")?;
        }
        self.uncounted_match
            .map_or(Ok(()), |tick| write!(f, "\n  it matched on tick {tick}, which does not count"))
    }
}

fn living<'a>(host: &'a Host, name: &str) -> Option<EntityView<'a>> {
    host.entity(host.find(name)?)
}

fn distance(host: &Host, entity: EntityView, spot: &Spot) -> Option<f64> {
    Some(entity.position().distance(match spot {
        Spot::Position(at) => *at,
        Spot::Entity(name) => living(host, name)?.position(),
    }))
}

fn named(host: &Host, value: Value) -> Entry {
    let entity = if let Value::Entity(id) = value { host.entity(id) } else { None };
    entity.map_or(Entry::Value(value), |entity| Entry::Entity(entity.name().to_owned()))
}

/// Equality in which 17 equals 17.0.
fn same_value(a: &Value, b: &Value) -> bool {
    match (a, b) {
        (Value::Integer(whole), Value::Number(number)) | (Value::Number(number), Value::Integer(whole)) => {
            *whole as f64 == *number
        }
        _ => a == b,
    }
}
