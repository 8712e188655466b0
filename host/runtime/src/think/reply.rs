//! Reads the effects in a guest's reply, trusting none of it. `wit/brain.wit` gives the encoding.

use glam::DVec3;

use super::effects::Effect;
use crate::inventory::{Article, EquipmentSlot};
use crate::manifest::{Callback, Dialect};
use crate::mind::{Candidate, Deed, KeyRef, MAX_CANDIDATES, Role};
use crate::sandbox::{Export, Reply};
use crate::scene::Scene;
use crate::text::{check_name, quoted};
use crate::value::{Datum, ValueType};
use crate::{EntityId, Manifest, Urgency};

/// The effects in a reply, each with its index in the batch, in order.
pub(super) fn read_effects<'a>(
    reply: &'a Reply,
    callback: &Callback,
    mobs: usize,
    manifest: &Manifest,
    scene: &Scene,
) -> Result<Vec<(usize, Effect<'a>)>, String> {
    let mut stream = Stream { integers: &reply.integers, numbers: &reply.numbers, bytes: &reply.bytes };
    let mut effects: Vec<(usize, Effect)> = Vec::new();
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
pub(super) fn check_datum(datum: Datum, scene: &Scene) -> Result<(), String> {
    match datum {
        Datum::Entity(id) if !scene.entities.issued(id) => {
            Err(format!("{:#x} is an invented handle", id.to_bits()))
        }
        _ => datum.check_finite(),
    }
}

struct Stream<'a> {
    integers: &'a [u64],
    numbers: &'a [f64],
    bytes: &'a [u8],
}

fn typed(slot: u16, wanted: ValueType, manifest: &Manifest) -> Result<u16, String> {
    let (name, holds) = manifest.keys.describe(slot);
    if holds == wanted {
        Ok(slot)
    } else {
        Err(format!("the key {} does not hold a {}", quoted(name), wanted.name()))
    }
}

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
        let own = callback.dialect(manifest);
        let slot = |stream: &mut Self| stream.one_of("key", &own.keys);
        Ok(match self.integer()? {
            1 => {
                let (slot, lifetime) = (slot(self)?, self.ticks()?);
                let (name, holds) = manifest.keys.describe(slot);
                let value = self.datum(holds)?;
                check_datum(value, scene).map_err(|why| format!("the key {}: {why}", quoted(name)))?;
                Effect::Write {
                    key: KeyRef::Slot(slot),
                    value: Some(value),
                    lifetime: Some(lifetime).filter(|&it| it > 0),
                }
            }
            2 => Effect::Write { key: KeyRef::Slot(slot(self)?), value: None, lifetime: None },
            3 => {
                let name = self.text()?;
                check_name(name).map_err(|why| format!("a cooldown: {why}"))?;
                Effect::Cooldown { name, ticks: self.ticks()? }
            }
            4 => Effect::Failure { goal: self.one_of("goal", &own.goals)?, fade: self.ticks()? },
            5 if manifest.layout.data.is_some() && callback.asker.part == 0 => Effect::Data(self.bytes()?),
            5 => return Err("it stored mob data, which its manifest does not declare".to_owned()),
            6 if callback.export == Export::Planner => Effect::Offer(self.candidate(own, manifest, scene)?),
            7 if matches!(callback.asker.role, Role::Running(_)) => Effect::State(self.bytes()?),
            8 => {
                let slot = typed(slot(self)?, ValueType::Entity, manifest)?;
                let count = self.index("a count of candidates", MAX_CANDIDATES + 1)?;
                let candidates = self.integers.split_off(..count).ok_or_else(cut_short)?;
                candidates
                    .iter()
                    .try_for_each(|&bits| check_datum(Datum::Entity(EntityId::from_bits(bits)), scene))?;
                Effect::Pick { slot, candidates }
            }
            9 => Effect::LookAt(self.point()?),
            10 => Effect::Jump,
            19 => Effect::Deed(Some(Deed::Claim {
                slot: typed(slot(self)?, ValueType::Position, manifest)?,
                at: self.cell()?,
            })),
            verb @ 11..=20 => Effect::Deed(self.deed(verb, scene)?),
            verb => return Err(format!("{verb} is not an effect that it may have")),
        })
    }

    fn deed(&mut self, verb: u64, scene: &Scene) -> Result<Option<Deed>, String> {
        let article = |label: &str| Article::find(&scene.content, label);
        Ok(match verb {
            11 => Some(Deed::Crouch(self.flag()?)),
            12 => Some(Deed::Shield(self.flag()?)),
            13 => match (self.place()?, self.text()?) {
                (place, "") => Some(Deed::Equip(place, None)),
                (place, label) => article(label).map(|article| Deed::Equip(place, Some(article))),
            },
            14 => {
                let (label, count, towards) = (self.text()?, self.count()?, self.point()?);
                article(label).map(|article| Deed::Drop { article, count, towards })
            }
            15 => {
                let (from, label, count) = (self.cell()?, self.text()?, self.count()?);
                article(label).map(|article| Deed::Take { from, article, count })
            }
            16 => {
                let stand = EntityId::from_bits(self.integer()?);
                check_datum(Datum::Entity(stand), scene)?;
                Some(Deed::Trade(stand, self.place()?))
            }
            17 => Some(Deed::Door { at: self.cell()?, open: self.flag()? }),
            18 => Some(Deed::Harvest(self.cell()?)),
            _ => Some(Deed::Release(self.cell()?)),
        })
    }

    fn point(&mut self) -> Result<DVec3, String> {
        let point = self.position()?;
        Datum::Position(point).check_finite().map(|()| point)
    }

    fn cell(&mut self) -> Result<glam::IVec3, String> {
        Ok(self.point()?.floor().as_ivec3())
    }

    fn place(&mut self) -> Result<EquipmentSlot, String> {
        Ok(EquipmentSlot::NAMED[self.index("slot", EquipmentSlot::NAMED.len())?].1)
    }

    fn count(&mut self) -> Result<u32, String> {
        Ok(u32::try_from(self.integer()?).unwrap_or(u32::MAX))
    }

    fn candidate(
        &mut self,
        own: &Dialect,
        manifest: &Manifest,
        scene: &Scene,
    ) -> Result<Candidate<'a>, String> {
        const URGENCIES: [Urgency; 4] = [Urgency::Low, Urgency::Normal, Urgency::High, Urgency::Emergency];
        let plan = Candidate {
            goal: self.one_of("goal", &own.goals)?,
            score: self.number()?,
            urgency: URGENCIES[self.index("urgency", URGENCIES.len())?],
            min_commit: self.ticks()?,
            max_commit: self.ticks()?,
            interruptible: self.flag()?,
            target: Some(self.integer()?).filter(|&bits| bits != 0).map(EntityId::from_bits),
            destination: if self.flag()? { Some(self.position()?) } else { None },
            reason: self.text()?,
        };
        for (field, datum) in [
            ("score", Some(Datum::Number(plan.score))),
            ("target", plan.target.map(Datum::Entity)),
            ("destination", plan.destination.map(Datum::Position)),
        ] {
            let goal = &manifest.goals[usize::from(plan.goal)].name;
            let checked = datum.map_or(Ok(()), |datum| check_datum(datum, scene));
            checked.map_err(|why| format!("the {field} of the plan `{goal}`: {why}"))?;
        }
        Ok(plan)
    }

    fn datum(&mut self, holds: ValueType) -> Result<Datum<'a>, String> {
        Ok(match holds {
            ValueType::Bool => Datum::Bool(self.flag()?),
            ValueType::Integer => Datum::Integer(self.integer()? as i64),
            ValueType::Number => Datum::Number(self.number()?),
            ValueType::Text => Datum::Text(self.text()?),
            ValueType::Position => Datum::Position(self.position()?),
            ValueType::Entity => Datum::Entity(EntityId::from_bits(self.integer()?)),
            ValueType::Bytes => Datum::Bytes(self.bytes()?),
        })
    }

    fn integer(&mut self) -> Result<u64, String> {
        self.integers.split_off_first().copied().ok_or_else(cut_short)
    }

    fn number(&mut self) -> Result<f64, String> {
        self.numbers.split_off_first().copied().ok_or_else(cut_short)
    }

    fn bytes(&mut self) -> Result<&'a [u8], String> {
        let length = usize::try_from(self.integer()?).unwrap_or(usize::MAX);
        self.bytes.split_off(..length).ok_or_else(cut_short)
    }

    fn text(&mut self) -> Result<&'a str, String> {
        str::from_utf8(self.bytes()?).map_err(|_| "its text is not UTF-8".to_owned())
    }

    fn position(&mut self) -> Result<DVec3, String> {
        Ok(DVec3::new(self.number()?, self.number()?, self.number()?))
    }

    fn index(&mut self, what: &str, count: usize) -> Result<usize, String> {
        let index = self.integer()?;
        if index < count as u64 {
            Ok(index as usize)
        } else {
            Err(format!("{what} {index} is out of range: there are {count}"))
        }
    }

    fn one_of(&mut self, what: &str, known: &[u16]) -> Result<u16, String> {
        Ok(known[self.index(what, known.len())?])
    }

    fn flag(&mut self) -> Result<bool, String> {
        Ok(self.index("truth value", 2)? == 1)
    }

    fn ticks(&mut self) -> Result<u32, String> {
        let ticks = self.integer()?;
        u32::try_from(ticks).map_err(|_| format!("{ticks} ticks is too long a time"))
    }
}
