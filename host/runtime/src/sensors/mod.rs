//! The built-in sensors, which write what a mob perceives to its blackboard.

mod surroundings;
mod target;

use std::sync::Arc;

use mobwright_world::Content;

use self::surroundings::{KeySensor, Subject};
use self::target::TargetSensor;
use crate::manifest::{Callback, CommonSense, Keys, Properties, Verb, kinds_named};
use crate::mob::{Mob, Mobs, Output, RequestKind, VerbRequest};
use crate::sandbox::Export;
use crate::store::{Entity, Page, Rows};
use crate::types::{BrainError, ValueType, printable, unknown};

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
    KeySensor(KeySensor),
    Custom(Callback),
    /// With the slot that it writes.
    Game(Arc<Verb>, u16),
    /// It senses nothing, and turns these rules off.
    RulesOff(Vec<CommonSense>),
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Interest {
    None,
    OnLand,
    Anywhere,
}

/// One sensor's interest in each kind of one host's content.
#[derive(PartialEq)]
pub(crate) struct Interests {
    by_kind: Vec<Interest>,
    /// Whether it has any, by kind. Empty unless it is the target sensor.
    prey: Vec<bool>,
    /// The standard kinds and tags that it names, and this content lacks.
    pub lacking: Vec<String>,
}

impl Interests {
    #[inline]
    fn include(&self, entity: &Entity) -> bool {
        match self.by_kind[entity.kind.index()] {
            Interest::None => false,
            Interest::OnLand => !entity.body.in_water,
            Interest::Anywhere => true,
        }
    }

    /// Marks the kinds that it looks for.
    pub fn mark(&self, sought: &mut [bool]) {
        sought
            .iter_mut()
            .zip(&self.by_kind)
            .for_each(|(sought, &interest)| *sought |= interest != Interest::None);
    }
}

/// By kind, whether a brain's target sensor accepts it.
pub(crate) fn prey(interests: &[Interests]) -> &[bool] {
    interests.iter().find(|it| !it.prey.is_empty()).map_or(&[], |it| &it.prey)
}

/// Looks up the names in each of a brain's sensors.
pub(crate) fn bind(sensors: &[Sensor], content: &Content) -> Result<Vec<Interests>, BrainError> {
    let bind_one = |sensor: &Sensor| {
        let refuse = |cause: String| BrainError::Manifest { place: sensor.place.clone(), cause };
        if let Sense::KeySensor(sensor) = &sensor.sense {
            sensor.check(content).map_err(refuse)?;
        }
        let (mut interests, mut lacking) = (vec![Interest::None; content.kind_count()], Vec::new());
        for (name, interest) in &sensor.wanted {
            let kinds = kinds_named(content, name).map_err(|unknown| refuse(unknown.to_string()))?;
            lacking.extend(kinds.is_empty().then(|| name.clone()));
            for kind in kinds {
                interests[kind.index()] = interests[kind.index()].max(*interest);
            }
        }
        let prey =
            interests.iter().filter(|_| sensor.picks_target()).map(|&it| it != Interest::None).collect();
        Ok(Interests { by_kind: interests, prey, lacking })
    };
    sensors.iter().map(bind_one).collect()
}

/// The slot that a sensor writes.
fn key_of(props: &mut Properties, types: &[ValueType]) -> Result<u16, String> {
    props.key_to_write("key", types)?.ok_or_else(|| "`key` must name a key for it to write".to_owned())
}

impl Sensor {
    pub fn types() -> impl Iterator<Item = &'static str> {
        ["target"].into_iter().chain(KeySensor::TYPES).chain(["custom", "game", "common_sense"])
    }

    pub fn parse(props: &mut Properties, place: String) -> Result<Self, String> {
        let sense = match props.text("type")? {
            "target" => Sense::Target(TargetSensor::parse(props)?),
            "custom" => Sense::Custom(props.callback(Export::Hooks, place.clone())?),
            "game" => {
                let slot = key_of(props, &[])?;
                Sense::Game(Verb::parse(props)?, slot)
            }
            "common_sense" => Sense::RulesOff(CommonSense::parse_flags(props)?),
            other => Sense::KeySensor(
                KeySensor::parse(other, props)?
                    .ok_or_else(|| unknown("sensor type", other, Self::types()))?,
            ),
        };
        let (seeks_entities, usually_every) = match &sense {
            Sense::Target(_) => (true, 10),
            Sense::Custom(_) | Sense::Game(..) | Sense::RulesOff(_) => (false, 10),
            Sense::KeySensor(sensor) => (sensor.seeks_entities(), sensor.usual_interval()),
        };
        let mut wanted = Vec::new();
        if seeks_entities {
            for (key, interest) in [("kind", Interest::Anywhere), ("kind_on_land", Interest::OnLand)] {
                wanted.extend(props.names(key)?.into_iter().map(|name| (printable(name, 128), interest)));
            }
            if !(props.has("kind") || props.has("kind_on_land")) {
                return Err("it names no `kind` to look for".to_owned());
            }
        }
        Ok(Self { place, part: props.part(), every: props.ticks("every", usually_every, 1)?, wanted, sense })
    }

    pub fn picks_target(&self) -> bool {
        matches!(self.sense, Sense::Target(_))
    }

    pub fn rules_turned_off(&self) -> &[CommonSense] {
        if let Sense::RulesOff(rules) = &self.sense { rules } else { &[] }
    }

    /// The slot that it writes, if it is a `doorway` sensor.
    pub fn doorway(&self) -> Option<u16> {
        match self.sense {
            Sense::KeySensor(KeySensor { slot, subject: Subject::Doorway }) => Some(slot),
            _ => None,
        }
    }

    pub fn callback(&self) -> Option<&Callback> {
        if let Sense::Custom(callback) = &self.sense { Some(callback) } else { None }
    }

    /// What it asks of the game and the type that it expects, if it is one of the game's.
    pub fn verb(&self, keys: &Keys) -> Option<(&Verb, ValueType)> {
        if let Sense::Game(verb, slot) = &self.sense { Some((verb, keys.describe(*slot).1)) } else { None }
    }

    /// Those of `rows` for whom it is due, or who have never sensed.
    pub fn due(&self, page: &Page, rows: Rows, tick: u64) -> Rows {
        rows.filter(|row| !page.minds[row].has_sensed || page.minds[row].is_due(tick, self.every, self.part))
    }

    /// One tick of sensing for `rows`. Only those who `may_search` do, and only while there is `fuel`, which it pays
    /// from. Returns those whose search was due, and had to wait for fuel.
    pub fn sense(
        &self,
        interests: &Interests,
        mobs: &mut Mobs,
        rows: Rows,
        may_search: Rows,
        fuel: &mut i64,
    ) -> Rows {
        let idle = match &self.sense {
            Sense::Target(sensor) => {
                let kept = sensor.keep_or_clear(interests, mobs, rows);
                (rows - kept) | TargetSensor::may_turn(mobs, kept)
            }
            Sense::KeySensor(_) | Sense::Game(..) => rows,
            Sense::Custom(_) | Sense::RulesOff(_) => return Rows::NONE,
        };
        let due = self.due(mobs.page, idle & may_search, mobs.scene.tick);
        let waiting = due.filter(|row| {
            let is_spent = *fuel <= 0;
            if !is_spent {
                *fuel -= self.search(interests, &mut mobs.mob(row)) as i64;
            }
            is_spent
        });
        if self.picks_target() {
            TargetSensor::track(mobs, rows);
        }
        waiting
    }

    /// Returns its price in fuel.
    fn search(&self, interests: &Interests, mob: &mut Mob) -> u64 {
        match &self.sense {
            Sense::Target(sensor) => sensor.search(interests, mob),
            Sense::KeySensor(sensor) => sensor.sense(interests, mob),
            Sense::Game(verb, slot) => {
                let key = mob.manifest.layout.keys[usize::from(*slot)].clone();
                mob.output(Output::Ask(VerbRequest {
                    verb: mob.view().filled(verb),
                    kind: RequestKind::Sense { key },
                }));
                GAME_SENSOR_PRICE
            }
            Sense::Custom(_) | Sense::RulesOff(_) => 0,
        }
    }

    /// Lets go of each target that this sensor would not keep, so that a new brain never plans around one.
    pub fn review_targets(&self, interests: &Interests, mobs: &mut Mobs, rows: Rows) {
        if let Sense::Target(sensor) = &self.sense {
            sensor.keep_or_clear(interests, mobs, rows);
        }
    }
}
