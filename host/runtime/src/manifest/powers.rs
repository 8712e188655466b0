//! The powers that a brain says it uses, and what it names for each.

use mobwright_world::Content;

use super::look_up_leniently;
use super::outline::{place, refuse};
use super::properties::Properties;
use crate::types::{BrainError, Name, Power, check_name, quoted, unknown};

/// Of each sort, for one power.
const MAX_NAMES: usize = 64;

pub(crate) struct DeclaredPower {
    pub power: Power,
    pub part: u8,
    /// What it may spawn or become.
    pub kinds: Vec<Name>,
    /// The brains that its offspring may have, besides its own.
    pub brains: Vec<Name>,
    /// The states that it may set, besides air.
    pub blocks: Vec<Name>,
}

fn names(props: &mut Properties, key: &'static str, is_taken: bool) -> Result<Vec<Name>, String> {
    let names = if is_taken { props.texts(key)? } else { Vec::new() };
    if names.len() > MAX_NAMES {
        return Err(format!("it can name at most {MAX_NAMES} of `{key}`"));
    }
    names.into_iter().map(|name| check_name(name).map(|()| name.into())).collect()
}

impl DeclaredPower {
    pub fn parse(props: &mut Properties) -> Result<Self, String> {
        let power: Power = props.name().parse().map_err(|unknown: BrainError| unknown.to_string())?;
        let needs_kinds = matches!(power, Power::Spawn | Power::Become);
        let declared = Self {
            power,
            part: props.part(),
            kinds: names(props, "kind", needs_kinds)?,
            brains: names(props, "brain", power == Power::Spawn)?,
            blocks: names(props, "block", power == Power::Blocks)?,
        };
        if needs_kinds && declared.kinds.is_empty() {
            return Err("it names no `kind`".to_owned());
        }
        Ok(declared)
    }

    /// Checks that the content has all that it names.
    pub fn check(&self, content: &Content) -> Result<(), BrainError> {
        let check_kind = |kind: &Name| look_up_leniently(content, |it| it.kind_id(kind).map(drop));
        let kinds = self.kinds.iter().filter_map(|kind| Some(check_kind(kind).err()?.to_string()));
        let blocks = self.blocks.iter().filter_map(|state| check_block(state, content).err());
        kinds
            .chain(blocks)
            .next()
            .map_or(Ok(()), |cause| Err(refuse(place("power", 0, self.power.name()), cause)))
    }

    /// `name` among those of one of its lists.
    pub fn named<'a>(&self, what: &'static str, list: &'a [Name], name: &str) -> Result<&'a Name, String> {
        list.iter().find(|known| ***known == *name).ok_or_else(|| {
            let unknown = unknown(what, name, list.iter().map(|known| &**known));
            format!("its manifest does not name this {what} for the power `{}`: {unknown}", self.power.name())
        })
    }
}

/// What a mob sets, it or another must be able to take away again.
fn check_block(state: &str, content: &Content) -> Result<(), String> {
    let is_lasting = |tags: &[String]| tags.iter().any(|tag| tag == "container" || tag == "unbreakable");
    match look_up_leniently(content, |it| it.check_block_state(state).map(is_lasting)) {
        Ok(false) => Ok(()),
        Ok(true) => {
            Err(format!("a mob cannot set {}, which is a container or is unbreakable", quoted(state)))
        }
        Err(unknown) => Err(unknown.to_string()),
    }
}

pub(crate) fn find_power(
    declared: &[DeclaredPower],
    part: u8,
    power: Power,
) -> Result<&DeclaredPower, String> {
    let found = declared.iter().find(|it| (it.part, it.power) == (part, power));
    found.ok_or_else(|| {
        format!("it uses the power {}, which its manifest does not declare", quoted(power.name()))
    })
}
