//! The built-in sensors, which write what a mob perceives to its blackboard.

mod prediction;
mod surroundings;
mod target;

use std::sync::Arc;

use mobwright_world::Content;

pub(crate) use self::prediction::predict;
use self::surroundings::Watch;
use self::target::TargetSensor;
use crate::entity::Entity;
use crate::manifest::{Callback, Params};
use crate::mind::{Keys, Mind, Output, Source, Turn};
use crate::sandbox::Export;
use crate::text::{printable, unknown};
use crate::value::ValueType;
use crate::verbs::{Question, Topic, Verb};
use crate::{BrainError, Manifest};

/// In fuel. What the game does for it is unknown, so it is priced as a few rays.
const GAME_SENSOR_PRICE: u64 = 1000;

pub(crate) struct Sensor {
    place: String,
    pub part: u8,
    every: u32,
    /// Kinds or tags, by name until there is content to look them up in.
    wanted: Vec<(String, Interest)>,
    sense: Sense,
}

enum Sense {
    Target(TargetSensor),
    Watch(Watch),
    Custom(Callback),
    /// With the slot that it writes.
    Game(Arc<Verb>, u16),
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Interest {
    None,
    OnLand,
    Anywhere,
}

/// One sensor's interest in each kind of one host's content.
pub(crate) struct Interests(Vec<Interest>);

impl Interests {
    fn include(&self, entity: &Entity) -> bool {
        match self.0[entity.kind.index()] {
            Interest::None => false,
            Interest::OnLand => !entity.body.in_water,
            Interest::Anywhere => true,
        }
    }

    /// Marks the kinds that it looks for.
    pub fn mark(&self, sought: &mut [bool]) {
        sought.iter_mut().zip(&self.0).for_each(|(sought, &interest)| *sought |= interest != Interest::None);
    }
}

/// Looks up the names in each of a brain's sensors.
pub(crate) fn bind(manifest: &Manifest, content: &Content) -> Result<Vec<Interests>, BrainError> {
    let bind_one = |sensor: &Sensor| {
        let refuse = |cause: String| BrainError::Manifest { place: sensor.place.clone(), cause };
        if let Sense::Watch(watch) = &sensor.sense {
            watch.check(content).map_err(refuse)?;
        }
        let mut interests = vec![Interest::None; content.kind_count()];
        for (name, interest) in &sensor.wanted {
            for kind in content.kinds_matching(name).map_err(|unknown| refuse(unknown.to_string()))? {
                interests[kind.index()] = interests[kind.index()].max(*interest);
            }
        }
        Ok(Interests(interests))
    };
    manifest.sensors.iter().map(bind_one).collect()
}

impl Sensor {
    pub fn types() -> impl Iterator<Item = &'static str> {
        ["target"].into_iter().chain(Watch::TYPES).chain(["custom", "game"])
    }

    pub fn parse(params: &mut Params, place: String) -> Result<Self, String> {
        let sense = match params.text("type")? {
            "target" => Sense::Target(TargetSensor::parse(params)?),
            "custom" => Sense::Custom(params.callback(Export::Hooks, place.clone())?),
            "game" => match params.source("key", &[])? {
                Some(Source::Slot(slot)) => Sense::Game(Verb::parse(params)?, slot),
                _ => return Err("`key` must name a key for it to write".to_owned()),
            },
            other => Sense::Watch(
                Watch::parse(other, params)?.ok_or_else(|| unknown("sensor type", other, Self::types()))?,
            ),
        };
        let (seeks_entities, usually_every) = match &sense {
            Sense::Target(_) => (true, 10),
            Sense::Custom(_) | Sense::Game(..) => (false, 10),
            Sense::Watch(watch) => (watch.seeks_entities(), watch.usual_interval()),
        };
        let mut wanted = Vec::new();
        if seeks_entities {
            for (key, interest) in [("kind", Interest::Anywhere), ("kind_on_land", Interest::OnLand)] {
                wanted.extend(params.texts(key)?.into_iter().map(|name| (printable(name, 128), interest)));
            }
            if wanted.is_empty() {
                return Err("it names no `kind` to look for".to_owned());
            }
        }
        Ok(Self {
            place,
            part: params.part(),
            every: params.ticks("every", usually_every, 1)?,
            wanted,
            sense,
        })
    }

    pub fn picks_target(&self) -> bool {
        matches!(self.sense, Sense::Target(_))
    }

    pub fn callback(&self) -> Option<&Callback> {
        if let Sense::Custom(callback) = &self.sense { Some(callback) } else { None }
    }

    /// What it asks of the game and the type that it expects, if it is one of the game's.
    pub fn verb(&self, keys: &Keys) -> Option<(&Verb, ValueType)> {
        if let Sense::Game(verb, slot) = &self.sense { Some((verb, keys.describe(*slot).1)) } else { None }
    }

    pub fn is_due(&self, mind: &Mind, tick: u64) -> bool {
        !mind.has_sensed || mind.is_due(tick, self.every)
    }

    /// One tick of sensing. Returns its price in fuel; a search waits while `may_search` is false.
    pub fn sense(&self, interests: &Interests, turn: &mut Turn, may_search: bool) -> u64 {
        let is_due = may_search && self.is_due(turn.mind, turn.scene.tick);
        match &self.sense {
            Sense::Target(sensor) => sensor.sense(interests, turn, is_due),
            Sense::Watch(watch) if is_due => watch.sense(interests, turn),
            Sense::Game(verb, slot) if is_due => {
                let key = turn.manifest().layout.keys[usize::from(*slot)].clone();
                turn.output(Output::Ask(Question { verb: verb.clone(), topic: Topic::Sense { key } }));
                GAME_SENSOR_PRICE
            }
            Sense::Watch(_) | Sense::Custom(_) | Sense::Game(..) => 0,
        }
    }

    /// Lets go of a target that this sensor would not keep, so that a new brain never plans around one.
    pub fn review_target(&self, interests: &Interests, turn: &mut Turn) {
        if let Sense::Target(sensor) = &self.sense {
            sensor.keep_or_clear(interests, turn);
        }
    }
}
