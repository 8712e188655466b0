//! The signals that a brain hears, the group that its mobs start in, and what others can read of them.

use super::facts::Source;
use super::parameter::PARAM_PREFIX;
use super::properties::Properties;
use crate::types::{Name, ValueType, check_name};

/// A signal that a brain hears, and the slots of the keys that it fills.
pub(crate) struct Hearing {
    pub name: Name,
    pub sender: Option<u16>,
    pub place: Option<u16>,
    pub about: Option<u16>,
    pub number: Option<u16>,
    /// Ticks for which it is remembered, and its keys last.
    pub memory: u32,
    pub wakes: bool,
}

impl Hearing {
    pub fn parse(props: &mut Properties) -> Result<Self, String> {
        Ok(Self {
            name: props.name().into(),
            sender: props.key_to_write("sender", &[ValueType::Entity])?,
            place: props.key_to_write("place", &[ValueType::Position])?,
            about: props.key_to_write("about", &[ValueType::Entity])?,
            number: props.key_to_write("number", &[ValueType::Number])?,
            memory: props.ticks("memory", 100, 1)?,
            wakes: props.flag("wakes", false)?,
        })
    }
}

pub(crate) enum FirstGroup {
    Named(Name),
    /// Empty text stands for none.
    FromParameter(Source),
}

impl FirstGroup {
    pub fn parse(props: &mut Properties) -> Result<Self, String> {
        let name = props.name();
        if !name.starts_with(PARAM_PREFIX) {
            return check_name(name).map(|()| Self::Named(name.into()));
        }
        match Source::declared(name, props.keys)? {
            (source, ValueType::Text) => Ok(Self::FromParameter(source)),
            _ => Err("its parameter must hold text".to_owned()),
        }
    }
}

/// What the indices mean in the part of a mind that any mob can read.
#[derive(PartialEq)]
pub(crate) struct PublicNames {
    /// As its manifest has it.
    pub brain: Name,
    pub goals: Vec<Name>,
    pub actions: Vec<Name>,
    /// With their slots.
    pub keys: Vec<(Name, u16)>,
}
