//! A brain's use of one of the game's own actions or sensors.

use std::sync::Arc;

use super::facts::Source;
use super::properties::Properties;
use crate::types::{Name, Value, check_name, quoted};

const MAX_ARGUMENTS: usize = 32;

pub(crate) struct Verb {
    pub name: Name,
    pub arguments: Vec<(String, Value)>,
    /// Those that are read from the mob at each call.
    pub sources: Vec<(String, Source)>,
}

impl Verb {
    pub const MAX_ARGUMENT_BYTES: usize = 4096;

    pub fn parse(props: &mut Properties) -> Result<Arc<Self>, String> {
        let name = props.text("verb")?;
        check_name(name)?;
        let (arguments, sources) = (props.prefixed("with."), props.prefixed_sources("from.")?);
        sources.iter().try_for_each(|(key, _)| check_name(key))?;
        if arguments.len() + sources.len() > MAX_ARGUMENTS {
            return Err(format!("it can pass the game at most {MAX_ARGUMENTS} arguments"));
        }
        for (key, value) in &arguments {
            check_name(key).and_then(|()| value.borrowed().check_finite())?;
            if value.borrowed().weight() > Self::MAX_ARGUMENT_BYTES || matches!(value, Value::Entity(_)) {
                return Err(format!(
                    "{} cannot be an entity, or over {} bytes",
                    quoted(key),
                    Self::MAX_ARGUMENT_BYTES
                ));
            }
        }
        Ok(Arc::new(Self { name: name.into(), arguments, sources }))
    }
}
