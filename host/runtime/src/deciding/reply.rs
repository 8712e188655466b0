//! Reads the effects in a guest's reply, trusting none of it. `wit/brain.wit` gives the encoding.

use glam::DVec3;

use super::effects::Effect;
use super::verb::Verb;
use crate::manifest::{Callback, KeyRef, LocalIndices, Manifest, Role};
use crate::mob::{Interaction, MAX_CANDIDATES};
use crate::sandbox::{Export, Reply};
use crate::scene::Scene;
use crate::store::{Candidate, ItemType, PAGE_ROWS};
use crate::types::{EntityId, EquipmentSlot, Urgency, ValueRef, ValueType, check_name, quoted};

/// The effects in a reply, each with its index in the batch, in order.
pub(super) fn read_effects<'a>(
    reply: &'a Reply,
    callback: &Callback,
    mobs: usize,
    manifest: &Manifest,
    scene: &Scene,
) -> Result<Vec<(usize, Effect<'a>)>, String> {
    let mut stream = Stream { integers: &reply.integers, numbers: &reply.numbers, bytes: &reply.bytes };
    let mut effects: Vec<(usize, Effect)> = Vec::with_capacity(reply.integers.len().min(4 * PAGE_ROWS) / 4);
    while !stream.integers.is_empty() {
        let index = stream.index("row", mobs)?;
        if effects.last().is_some_and(|(last, _)| *last > index) {
            return Err("its effects are not in the order of their rows".to_owned());
        }
        effects.push((index, stream.effect(callback, manifest, scene)?));
    }
    if !stream.numbers.is_empty() || !stream.bytes.is_empty() {
        return Err("its effects leave numbers or bytes over".to_owned());
    }
    Ok(effects)
}

/// Refuses a non-finite number or an invented handle. A stale handle passes, since a brain may
/// honestly remember one; it never resolves to anything.
pub(super) fn check_value(value: ValueRef, scene: &Scene) -> Result<(), String> {
    match value {
        ValueRef::Entity(id) if !scene.entities.issued(id) => {
            Err(format!("{:#x} is an invented handle", id.to_bits()))
        }
        _ => value.check_finite(),
    }
}

pub(super) struct Stream<'a> {
    integers: &'a [u64],
    numbers: &'a [f64],
    bytes: &'a [u8],
}

fn typed(slot: u16, wanted: ValueType, manifest: &Manifest) -> Result<u16, String> {
    let (name, holds) = manifest.keys.describe(slot);
    if holds == wanted {
        manifest.keys.check_is_own(slot)
    } else {
        Err(format!("the key {} does not hold a {}", quoted(name), wanted.name()))
    }
}

#[cold]
fn out_of_range(what: &str, index: u64, count: usize) -> String {
    format!("{what} {index} is out of range: there are {count}")
}

#[cold]
fn cut_short() -> String {
    "its effects end in the middle of one".to_owned()
}

impl<'a> Stream<'a> {
    fn effect(
        &mut self,
        callback: &Callback,
        manifest: &Manifest,
        scene: &Scene,
    ) -> Result<Effect<'a>, String> {
        let own = callback.local_indices(manifest);
        let slot = |stream: &mut Self| stream.one_of("key", &own.keys);
        let item_type = |label: &str| ItemType::find(&scene.content, label);
        let number = self.integer()?;
        let forbidden = || format!("{number} is not an effect that it may have");
        Ok(match Verb::from_number(number).ok_or_else(forbidden)? {
            Verb::Set => {
                let (slot, lifetime) = (slot(self)?, self.ticks()?);
                let (name, holds) = manifest.keys.describe(slot);
                let value = self.value(holds)?;
                check_value(value, scene).map_err(|why| format!("the key {}: {why}", quoted(name)))?;
                Effect::Write {
                    key: KeyRef::Slot(slot),
                    value: Some(value),
                    lifetime: Some(lifetime).filter(|&it| it > 0),
                }
            }
            Verb::Remove => Effect::Write { key: KeyRef::Slot(slot(self)?), value: None, lifetime: None },
            Verb::Cooldown => {
                let name = self.text()?;
                check_name(name).map_err(|why| format!("a cooldown: {why}"))?;
                Effect::Cooldown { name, ticks: self.ticks()? }
            }
            Verb::Failure => Effect::Failure { goal: self.one_of("goal", &own.goals)?, fade: self.ticks()? },
            Verb::Data if manifest.layout.data.is_some() && callback.caller.part == 0 => {
                Effect::Data(self.bytes()?)
            }
            Verb::Data => return Err("it stored mob data, which its manifest does not declare".to_owned()),
            Verb::Offer if callback.export == Export::Planner => {
                Effect::Offer(self.candidate(own, manifest, scene)?)
            }
            Verb::State if matches!(callback.caller.role, Role::Running(_)) => Effect::State(self.bytes()?),
            Verb::Pick => {
                let slot = typed(slot(self)?, ValueType::Entity, manifest)?;
                let count = self.index("a count of candidates", MAX_CANDIDATES + 1)?;
                let candidates = self.integers.split_off(..count).ok_or_else(cut_short)?;
                candidates
                    .iter()
                    .try_for_each(|&bits| check_value(ValueRef::Entity(EntityId::from_bits(bits)), scene))?;
                Effect::Pick { slot, candidates }
            }
            Verb::LookAt => Effect::LookAt(self.point()?),
            Verb::Jump => Effect::Jump,
            Verb::Claim => Effect::Interaction(Some(Interaction::Claim {
                slot: typed(slot(self)?, ValueType::Position, manifest)?,
                at: self.cell()?,
            })),
            Verb::Release => Effect::Interaction(Some(Interaction::Release(self.cell()?))),
            Verb::Crouch => Effect::Interaction(Some(Interaction::Crouch(self.flag()?))),
            Verb::Shield => Effect::Interaction(Some(Interaction::Shield(self.flag()?))),
            Verb::Equip => Effect::Interaction(match (self.place()?, self.text()?) {
                (place, "") => Some(Interaction::Equip(place, None)),
                (place, label) => {
                    item_type(label).map(|item_type| Interaction::Equip(place, Some(item_type)))
                }
            }),
            Verb::Drop => {
                let (label, count, towards) = (self.text()?, self.count()?, self.point()?);
                Effect::Interaction(item_type(label).map(|item_type| Interaction::Drop {
                    item_type,
                    count,
                    towards,
                }))
            }
            Verb::Take => {
                let (from, label, count) = (self.cell()?, self.text()?, self.count()?);
                Effect::Interaction(item_type(label).map(|item_type| Interaction::Take {
                    from,
                    item_type,
                    count,
                }))
            }
            Verb::Trade => {
                let stand = EntityId::from_bits(self.integer()?);
                check_value(ValueRef::Entity(stand), scene)?;
                Effect::Interaction(Some(Interaction::Trade(stand, self.place()?)))
            }
            Verb::Door => {
                Effect::Interaction(Some(Interaction::Door { at: self.cell()?, open: self.flag()? }))
            }
            Verb::Harvest => Effect::Interaction(Some(Interaction::Harvest(self.cell()?))),
            Verb::Cue => Effect::Cue(self.cue(scene)?),
            Verb::Signal => Effect::Signal(self.signal(scene)?),
            Verb::Join => Effect::Join(self.optional_name("a group")?),
            verb @ (Verb::Spawn
            | Verb::Despawn
            | Verb::Become
            | Verb::Teleport
            | Verb::Block
            | Verb::Blast) => {
                Effect::Power(Box::new(self.power_use(verb, callback.caller.part, manifest, scene)?))
            }
            Verb::Offer | Verb::State => return Err(forbidden()),
        })
    }

    pub fn point(&mut self) -> Result<DVec3, String> {
        let point = self.position()?;
        ValueRef::Position(point).check_finite().map(|()| point)
    }

    pub fn cell(&mut self) -> Result<glam::IVec3, String> {
        Ok(self.point()?.floor().as_ivec3())
    }

    fn place(&mut self) -> Result<EquipmentSlot, String> {
        Ok(EquipmentSlot::NAMED[self.index("slot", EquipmentSlot::NAMED.len())?].1)
    }

    /// 0 stands for none.
    #[inline(always)]
    pub fn handle(&mut self) -> Result<Option<EntityId>, String> {
        Ok(Some(self.integer()?).filter(|&bits| bits != 0).map(EntityId::from_bits))
    }

    fn count(&mut self) -> Result<u32, String> {
        Ok(u32::try_from(self.integer()?).unwrap_or(u32::MAX))
    }

    fn candidate(
        &mut self,
        own: &LocalIndices,
        manifest: &Manifest,
        scene: &Scene,
    ) -> Result<Candidate<'a>, String> {
        let plan = Candidate {
            goal: self.one_of("goal", &own.goals)?,
            score: self.number()?,
            urgency: Urgency::ALL[self.index("urgency", Urgency::ALL.len())?],
            min_commit: self.ticks()?,
            max_commit: self.ticks()?,
            interruptible: self.flag()?,
            target: self.handle()?,
            destination: if self.flag()? { Some(self.position()?) } else { None },
            reason: self.text()?,
        };
        for (field, value) in [
            ("score", Some(ValueRef::Number(plan.score))),
            ("target", plan.target.map(ValueRef::Entity)),
            ("destination", plan.destination.map(ValueRef::Position)),
        ] {
            let goal = &manifest.goals[usize::from(plan.goal)].name;
            let checked = value.map_or(Ok(()), |value| check_value(value, scene));
            checked.map_err(|why| format!("the {field} of the plan `{goal}`: {why}"))?;
        }
        Ok(plan)
    }

    #[inline(always)]
    pub fn value(&mut self, holds: ValueType) -> Result<ValueRef<'a>, String> {
        Ok(match holds {
            ValueType::Bool => ValueRef::Bool(self.flag()?),
            ValueType::Integer => ValueRef::Integer(self.integer()? as i64),
            ValueType::Number => ValueRef::Number(self.number()?),
            ValueType::Text => ValueRef::Text(self.text()?),
            ValueType::Position => ValueRef::Position(self.position()?),
            ValueType::Entity => ValueRef::Entity(EntityId::from_bits(self.integer()?)),
            ValueType::Bytes => ValueRef::Bytes(self.bytes()?),
        })
    }

    #[inline(always)]
    pub fn integer(&mut self) -> Result<u64, String> {
        self.integers.split_off_first().copied().ok_or_else(cut_short)
    }

    #[inline(always)]
    pub fn number(&mut self) -> Result<f64, String> {
        self.numbers.split_off_first().copied().ok_or_else(cut_short)
    }

    #[inline(always)]
    fn bytes(&mut self) -> Result<&'a [u8], String> {
        let length = usize::try_from(self.integer()?).unwrap_or(usize::MAX);
        self.bytes.split_off(..length).ok_or_else(cut_short)
    }

    #[inline(always)]
    pub fn text(&mut self) -> Result<&'a str, String> {
        str::from_utf8(self.bytes()?).map_err(|_| "its text is not UTF-8".to_owned())
    }

    #[inline(always)]
    fn position(&mut self) -> Result<DVec3, String> {
        Ok(DVec3::new(self.number()?, self.number()?, self.number()?))
    }

    #[inline(always)]
    pub fn index(&mut self, what: &str, count: usize) -> Result<usize, String> {
        let index = self.integer()?;
        if index < count as u64 { Ok(index as usize) } else { Err(out_of_range(what, index, count)) }
    }

    #[inline(always)]
    fn one_of(&mut self, what: &str, known: &[u16]) -> Result<u16, String> {
        Ok(known[self.index(what, known.len())?])
    }

    #[inline(always)]
    pub fn flag(&mut self) -> Result<bool, String> {
        Ok(self.index("truth value", 2)? == 1)
    }

    #[inline(always)]
    fn ticks(&mut self) -> Result<u32, String> {
        let ticks = self.integer()?;
        u32::try_from(ticks).map_err(|_| format!("{ticks} ticks is too long a time"))
    }
}
