//! Reads the effects by which a mob gives cues, sends signals and uses its powers.

use super::reply::{Stream, check_value};
use super::verb::Verb;
use crate::manifest::{Manifest, find_power, param_value};
use crate::mob::{Offspring, PowerUse};
use crate::scene::{MAX_SENSE_RANGE, Scene};
use crate::types::{
    Audience, EntityId, LEADER_DIED, MEMBER_DIED, Name, ParamValue, Power, Signal, Value, ValueRef,
    ValueType, check_name, quoted,
};

const MAX_CUE_VALUES: usize = 8;
const MAX_OFFSPRING_KEYS: usize = 16;
/// Each element of a list counts.
const MAX_OFFSPRING_PARAMS: usize = 512;
/// Of text or bytes that leave the mob: in a cue, or in a key of its offspring.
const MAX_VALUE_BYTES: usize = 512;

pub(super) struct Cue<'a> {
    pub name: &'a str,
    pub values: Vec<ValueRef<'a>>,
}

/// A signal, before it is known whose it is.
pub(super) struct Outgoing<'a> {
    name: &'a str,
    /// None for the sender's group.
    audience: Option<Audience>,
    about: Option<EntityId>,
    number: Option<f64>,
}

impl Outgoing<'_> {
    pub fn audience(&self, sender: EntityId) -> Audience {
        self.audience.unwrap_or(Audience::GroupOf(sender))
    }

    pub fn sent_by(&self, sender: EntityId) -> Signal {
        Signal {
            about: self.about,
            number: self.number,
            ..Signal::new(self.name, self.audience(sender)).by(sender)
        }
    }
}

impl<'a> Stream<'a> {
    fn name(&mut self, what: &str) -> Result<&'a str, String> {
        let name = self.text()?;
        check_name(name).map(|()| name).map_err(|why| format!("{what}: {why}"))
    }

    /// Empty text stands for none.
    pub fn optional_name(&mut self, what: &str) -> Result<Option<&'a str>, String> {
        let name = Some(self.text()?).filter(|name| !name.is_empty());
        name.map_or(Ok(()), check_name).map(|()| name).map_err(|why| format!("{what}: {why}"))
    }

    fn optional_entity(&mut self, scene: &Scene) -> Result<Option<EntityId>, String> {
        let id = self.handle()?;
        id.map_or(Ok(()), |id| check_value(ValueRef::Entity(id), scene)).map(|()| id)
    }

    /// A value that follows the number of its type.
    fn typed_value(&mut self, scene: &Scene) -> Result<ValueRef<'a>, String> {
        let (_, holds) = ValueType::NAMED[self.index("type", ValueType::NAMED.len())?];
        let value = self.value(holds)?;
        if value.weight() > MAX_VALUE_BYTES {
            return Err(format!("a value is over {MAX_VALUE_BYTES} bytes"));
        }
        check_value(value, scene).map(|()| value)
    }

    fn list<T>(
        &mut self,
        what: &str,
        most: usize,
        mut element: impl FnMut(&mut Self) -> Result<T, String>,
    ) -> Result<Vec<T>, String> {
        match self.integer()? {
            count if count > most as u64 => Err(format!("it has {count} {what}; the most is {most}")),
            count => (0..count).map(|_| element(self)).collect(),
        }
    }

    fn named_values(
        &mut self,
        what: &str,
        most: usize,
        scene: &Scene,
    ) -> Result<Vec<(String, Value)>, String> {
        self.list(what, most, |stream| {
            Ok((stream.name(what)?.to_owned(), stream.typed_value(scene)?.to_value()))
        })
    }

    pub fn cue(&mut self, scene: &Scene) -> Result<Cue<'a>, String> {
        let name = self.name("a cue")?;
        let values = self.list("values", MAX_CUE_VALUES, |stream| match stream.typed_value(scene)? {
            ValueRef::Bytes(_) => Err("a value cannot be bytes".to_owned()),
            value => Ok(value),
        });
        Ok(Cue { name, values: values.map_err(|why| format!("the cue {}: {why}", quoted(name)))? })
    }

    pub fn signal(&mut self, scene: &Scene) -> Result<Outgoing<'a>, String> {
        let name = self.name("a signal")?;
        if [MEMBER_DIED, LEADER_DIED].contains(&name) {
            return Err(format!("only the host sends the signal `{name}`"));
        }
        let mut read = || {
            let audience = match self.index("audience", 3)? {
                0 => Some(Audience::Within(self.finite()?.clamp(0.0, MAX_SENSE_RANGE))),
                1 => Some(Audience::Entity(self.optional_entity(scene)?.ok_or("it is to nobody")?)),
                _ => None,
            };
            let about = self.optional_entity(scene)?;
            let number = if self.flag()? { Some(self.finite()?) } else { None };
            Ok(Outgoing { name, audience, about, number })
        };
        read().map_err(|why: String| format!("the signal {}: {why}", quoted(name)))
    }

    fn finite(&mut self) -> Result<f64, String> {
        let number = self.number()?;
        ValueRef::Number(number).check_finite().map(|()| number)
    }

    /// `part` is the brain or the add-on that uses it.
    pub fn power_use(
        &mut self,
        verb: Verb,
        part: u8,
        manifest: &Manifest,
        scene: &Scene,
    ) -> Result<PowerUse, String> {
        let declared = |power: Power| find_power(&manifest.powers, part, power);
        let kind = |stream: &mut Self, power: Power| {
            let declared = declared(power)?;
            declared.named("kind", &declared.kinds, stream.text()?).cloned()
        };
        let deed = match verb {
            Verb::Spawn => {
                let (kind, declared) = (kind(self, Power::Spawn)?, declared(Power::Spawn)?);
                let brain = self.optional_name("its offspring's brain")?;
                PowerUse::Spawn(Offspring {
                    kind: scene
                        .content
                        .kind_id(&kind)
                        .map_or(kind.to_string(), |id| scene.content.kind(id).name.clone()),
                    brain: brain
                        .map(|name| declared.named("brain", &declared.brains, name).cloned())
                        .transpose()?,
                    at: self.point()?,
                    group: self.optional_name("its offspring's group")?.map(Name::from),
                    keys: self.named_values("keys for its offspring", MAX_OFFSPRING_KEYS, scene)?,
                    params: self.offspring_params(scene)?,
                })
            }
            Verb::Become => PowerUse::Become(scene.content.kind_id(&kind(self, Power::Become)?).ok()),
            Verb::Teleport => PowerUse::Teleport(self.point()?),
            Verb::Block => {
                let (at, declared) = (self.cell()?, declared(Power::Blocks)?);
                let block = match self.text()? {
                    "air" => "air".into(),
                    state => declared.named("block", &declared.blocks, state)?.clone(),
                };
                PowerUse::SetBlock { at, block }
            }
            Verb::Blast if self.flag()? => {
                declared(Power::Blocks).map(|_| PowerUse::Blast { breaks_blocks: true })?
            }
            Verb::Blast => PowerUse::Blast { breaks_blocks: false },
            _ => PowerUse::Despawn,
        };
        declared(deed.power()).map(|_| deed)
    }

    /// A name that is repeated makes a list.
    fn offspring_params(&mut self, scene: &Scene) -> Result<Vec<(String, ParamValue)>, String> {
        let given = self.named_values("parameters for its offspring", MAX_OFFSPRING_PARAMS, scene)?;
        let joined = given.chunk_by(|a, b| a.0 == b.0).map(|run| {
            let (name, values) = (&run[0].0, Vec::from_iter(run.iter().map(|(_, value)| value)));
            let value = param_value(&values)
                .ok_or_else(|| format!("{} is no value for a parameter", quoted(name)))?;
            Ok((name.clone(), value))
        });
        joined.collect()
    }
}
