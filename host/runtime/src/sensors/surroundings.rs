//! The sensors that each keep one key of the brain's choosing.

use glam::IVec3;
use mobwright_world::{Block, Content, canonical};

use super::target::{CANDIDATE_PRICE, search_price};
use super::{Interests, key_of};
use crate::manifest::{CommonSense, Properties, look_up_leniently};
use crate::mob::Mob;
use crate::scene::{MAX_BLOCK_RANGE, MAX_SENSE_RANGE, base_of, is_named};
use crate::types::{ValueRef, ValueType, printable};

pub(super) struct KeySensor {
    pub slot: u16,
    pub subject: Subject,
}

pub(super) enum Subject {
    NearestEntity { range: f64 },
    EntityCount { range: f64 },
    NearestBlock { range: f64, names: Vec<String> },
    NearestHazard { range: f64 },
    HurtBy { memory: u32 },
    Light,
    InWater,
    Doorway,
}

impl KeySensor {
    pub const TYPES: [&str; 8] = [
        "nearest_entity",
        "entity_count",
        "nearest_block",
        "nearest_hazard",
        "hurt_by",
        "light",
        "in_water",
        "doorway",
    ];

    /// None if the type is not one of these.
    pub fn parse(sensor_type: &str, props: &mut Properties) -> Result<Option<Self>, String> {
        let mut range = |most: f64| props.number("range", 8.0, 0.0..=most);
        let (subject, holds) = match sensor_type {
            "nearest_entity" => {
                (Subject::NearestEntity { range: range(MAX_SENSE_RANGE)? }, ValueType::Entity)
            }
            "entity_count" => (Subject::EntityCount { range: range(MAX_SENSE_RANGE)? }, ValueType::Integer),
            "nearest_block" => {
                let range = range(MAX_BLOCK_RANGE)?;
                let names = props.names("block")?.into_iter().map(|name| canonical(&printable(name, 128)));
                (Subject::NearestBlock { range, names: names.collect() }, ValueType::Position)
            }
            "nearest_hazard" => {
                (Subject::NearestHazard { range: range(MAX_BLOCK_RANGE)? }, ValueType::Position)
            }
            "hurt_by" => (Subject::HurtBy { memory: props.ticks("memory", 100, 1)? }, ValueType::Entity),
            "light" => (Subject::Light, ValueType::Integer),
            "in_water" => (Subject::InWater, ValueType::Bool),
            "doorway" => (Subject::Doorway, ValueType::Position),
            _ => return Ok(None),
        };
        Ok(Some(Self { slot: key_of(props, &[holds])?, subject }))
    }

    pub fn check(&self, content: &Content) -> Result<(), String> {
        match &self.subject {
            Subject::NearestBlock { names, .. } if !(1..=16).contains(&names.len()) => {
                Err("it must name from 1 to 16 of `block` to look for".to_owned())
            }
            Subject::NearestBlock { names, .. } => names
                .iter()
                .try_for_each(|name| look_up_leniently(content, |it| it.check_block_or_tag(name)))
                .map_err(|it| it.to_string()),
            _ => Ok(()),
        }
    }

    pub fn seeks_entities(&self) -> bool {
        matches!(self.subject, Subject::NearestEntity { .. } | Subject::EntityCount { .. })
    }

    pub fn usual_interval(&self) -> u32 {
        if matches!(
            self.subject,
            Subject::HurtBy { .. } | Subject::Light | Subject::InWater | Subject::Doorway
        ) {
            1
        } else {
            10
        }
    }

    /// Writes the key, or removes it if there is nothing to tell. Returns the price in fuel.
    pub fn sense(&self, interests: &Interests, mob: &mut Mob) -> u64 {
        let (scene, me, mut price) = (mob.scene, mob.me, CANDIDATE_PRICE);
        if let Subject::NearestEntity { range } | Subject::EntityCount { range } = self.subject {
            price += search_price(mob, range);
        }
        let mut is_wanted = |slot: u32| {
            price += CANDIDATE_PRICE;
            scene.entities.at(slot).is_some_and(|other| other.id != me.id && interests.include(other))
        };
        let nearest_block = |range: f64, wanted: &dyn Fn(&Block) -> bool| {
            let cell = scene.terrain.nearest_block(me.centre(), range, wanted)?;
            Some(ValueRef::Position(base_of(cell)))
        };
        let value = match &self.subject {
            Subject::NearestEntity { range } => {
                let found = scene.sought.nearest(me.body.position, *range, is_wanted);
                found.and_then(|slot| scene.entities.at(slot)).map(|other| ValueRef::Entity(other.id))
            }
            Subject::EntityCount { range } => {
                let mut count = 0;
                scene
                    .sought
                    .for_each_within(me.body.position, *range, |slot, _| count += i64::from(is_wanted(slot)));
                Some(ValueRef::Integer(count))
            }
            Subject::NearestBlock { range, names } => {
                price += block_search_price(*range);
                nearest_block(*range, &|block| is_named(block, names))
            }
            Subject::NearestHazard { range } => {
                price += block_search_price(*range);
                nearest_block(*range, &Block::is_hazard)
            }
            Subject::HurtBy { memory } => {
                let recent = scene
                    .entities
                    .details(me)
                    .last_hurt
                    .filter(|&(at, _)| scene.tick.saturating_sub(at) <= u64::from(*memory));
                recent.and_then(|(_, attacker)| attacker).map(ValueRef::Entity)
            }
            Subject::Light => Some(ValueRef::Integer(scene.light_on(me).into())),
            Subject::InWater => Some(ValueRef::Bool(me.body.in_water)),
            Subject::Doorway => doorway(mob).map(|door| ValueRef::Position(base_of(door))),
        };
        mob.blackboard_mut().put(self.slot, value);
        price
    }
}

/// The open door that a mob is in. That is the door ahead too, unless its path waits at another.
fn doorway(mob: &mut Mob) -> Option<IVec3> {
    let (terrain, tick) = (&mob.scene.terrain, mob.scene.tick);
    let door =
        terrain.open_door_at(&mob.me.body).filter(|_| mob.manifest.has(CommonSense::ShutsOpenDoors))?;
    if !mob.mind().door_ahead(tick).is_some_and(|other| terrain.door_bars_the_way(other)) {
        mob.mind_mut().extras_mut().door_ahead = Some((door, tick));
    }
    Some(door)
}

fn block_search_price(range: f64) -> u64 {
    1000 + (range * range * range) as u64
}
