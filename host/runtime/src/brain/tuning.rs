//! Gives a brain other values for its parameters. Nothing is compiled again.

use std::collections::BTreeMap;
use std::sync::Arc;

use glam::DVec3;
use mobwright_world::Content;
use toml::Spanned;

use super::{Assembly, Brain, Component, Terms};
use crate::manifest::{Manifest, Parameter};
use crate::types::{BrainError, Name, ParamValue, Setting, Settings, printable, quoted, unknown};

/// A brain has at most 128 parameters, and the longest list takes a few kilobytes.
pub(crate) const MAX_PARAMS_FILE_BYTES: usize = 1 << 20;

fn refuse(name: &str, cause: impl ToString) -> BrainError {
    BrainError::Parameter { name: printable(name, 128), line: None, cause: cause.to_string() }
}

impl Manifest {
    /// Checks a value for one of its parameters, or with no value just the name.
    pub(crate) fn accept(
        &self,
        name: &str,
        value: Option<&ParamValue>,
    ) -> Result<(Name, Option<ParamValue>), BrainError> {
        let parameters = &self.keys.parameters;
        let Some(parameter) = self.keys.parameter(name) else {
            let known = parameters.iter().map(|parameter| &*parameter.name);
            let none =
                parameters.is_empty().then(|| format!("the brain `{}` has no parameters", self.name()));
            return Err(refuse(name, none.unwrap_or_else(|| unknown("name", name, known))));
        };
        let value = value.map(|value| parameter.accept(value)).transpose();
        Ok((parameter.name.clone(), value.map_err(|cause| refuse(name, cause))?))
    }

    pub(crate) fn accept_all(&self, values: &[(String, ParamValue)]) -> Result<Settings, BrainError> {
        let accepted = values.iter().map(|(name, value)| self.accept(name, Some(value)));
        accepted.filter_map(|one| one.map(|(name, value)| Some((name, value?))).transpose()).collect()
    }
}

impl Brain {
    /// This brain, or this add-on, with these values for its parameters and the defaults for the rest.
    ///
    /// [Swap](crate::Host::swap) it in to apply them to running mobs, whose actions go on. A later swap to a build
    /// of the same name that was given no values keeps them, and so does a save.
    ///
    /// # Errors
    /// If a name is unknown, or a value is of the wrong type or out of range.
    pub fn with_params<N: Into<String>>(
        &self,
        values: impl IntoIterator<Item = (N, ParamValue)>,
    ) -> Result<Self, BrainError> {
        let values = Vec::from_iter(values.into_iter().map(|(name, value)| (name.into(), value)));
        let settings = self.0.own.program.manifest.accept_all(&values)?;
        self.with_settings(&settings).map_err(|cause| self.blame(&settings, cause))
    }

    /// As [`Self::with_params`], from the text of a TOML file with a line such as `range = 16` for each.
    ///
    /// # Errors
    /// As there, with the line; or if the text is not TOML.
    pub fn with_params_from_toml(&self, text: &str) -> Result<Self, BrainError> {
        self.with_toml_then(text, Ok)
    }

    /// A parameter that `next` refuses gets its line too.
    pub(crate) fn with_toml_then<T>(
        &self,
        text: &str,
        next: impl FnOnce(Self) -> Result<T, BrainError>,
    ) -> Result<T, BrainError> {
        if text.len() > MAX_PARAMS_FILE_BYTES {
            let (found, limit) = (text.len() as u64, MAX_PARAMS_FILE_BYTES as u64);
            return Err(BrainError::TooBig { what: "the size of its parameters", found, limit });
        }
        let line_at = |offset: usize| 1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count();
        let table: BTreeMap<String, Spanned<toml::Value>> = toml::from_str(text).map_err(|error| {
            let line = line_at(error.span().map_or(0, |span| span.start));
            BrainError::Settings(format!("line {line}: {}", printable(error.message(), 512)))
        })?;
        let values = table.iter().map(|(name, value)| {
            Ok((name.as_str(), param_from_toml(value.get_ref()).map_err(|cause| refuse(name, cause))?))
        });
        values.collect::<Result<Vec<_>, _>>().and_then(|values| next(self.with_params(values)?)).map_err(
            |mut error| {
                if let BrainError::Parameter { name, line, .. } = &mut error {
                    *line = table.get(name).map(|value| line_at(value.span().start));
                }
                error
            },
        )
    }

    /// Each parameter's name, with its value for the mobs that have none of their own.
    pub fn params(&self) -> impl Iterator<Item = (&str, &ParamValue)> {
        self.manifest().keys.parameters.iter().map(|parameter| (&*parameter.name, &parameter.setting.value))
    }

    /// Values that it has no use for are kept, for a later build that may.
    pub(crate) fn with_settings(&self, settings: &Settings) -> Result<Self, BrainError> {
        let own = &self.0.own;
        let value_of = |parameter: &Parameter| settings.get(&parameter.name).cloned();
        let program = Arc::new(own.program.tuned(&[&own.program], &value_of)?);
        let terms = Terms { settings: Some(settings.clone()), ..own.terms };
        let component = Component { program, terms, ..Component::clone(own) };
        Self::assemble(Arc::new(component), self.0.add_ons.clone())
    }

    /// Its own component alone, with no grant and no values.
    pub(crate) fn as_prepared(&self) -> Self {
        let own = &self.0.own;
        let component =
            Component { program: own.defaults.clone(), terms: Terms::default(), ..Component::clone(own) };
        Self(Arc::new(Assembly {
            program: own.defaults.clone(),
            own: Arc::new(component),
            add_ons: Vec::new(),
        }))
    }

    pub(crate) fn with_terms(&self, Terms { settings, powers }: &Terms) -> Result<Self, BrainError> {
        let granted = self.with_powers(powers.iter());
        settings.as_ref().map_or(Ok(granted.clone()), |settings| granted.with_settings(settings))
    }

    /// Each part that was given no values takes those that a part of the same name had, if it can use them.
    pub(crate) fn inheriting(&self, earlier: &[(Name, Terms)]) -> Self {
        let inherited = |part: &Self| {
            let (_, terms) = earlier.iter().find(|(name, _)| **name == *part.name())?;
            terms.settings.as_ref().filter(|_| part.terms().settings.is_none())
        };
        if self.parts().all(|part| inherited(part).is_none()) {
            return self.clone();
        }
        let inherit =
            |part: &Self| inherited(part).and_then(|it| part.with_settings(it).ok()).unwrap_or(part.clone());
        let whole = inherit(&self.bare()).with_add_ons(&Vec::from_iter(self.add_ons().iter().map(inherit)));
        whole.unwrap_or_else(|_| self.clone())
    }

    pub(crate) fn terms_by_part(&self) -> Vec<(Name, Terms)> {
        self.parts().map(|part| (part.shared_name(), part.terms().clone())).collect()
    }

    /// The whole brain as it is for a mob with values of its own.
    pub(crate) fn for_mob(&self, settings: &Settings) -> Result<Self, BrainError> {
        let value_of = |parameter: &Parameter| {
            let own = settings.get(&parameter.name).filter(|own| parameter.fits(own));
            own.or(self.manifest().keys.parameter(&parameter.name).map(|it| &it.setting)).cloned()
        };
        let parts = Vec::from_iter(self.parts().map(|part| &*part.0.own.program));
        let program = self.program().tuned(&parts, &value_of).map_err(|cause| self.blame(settings, cause))?;
        let (own, add_ons) = (self.0.own.clone(), self.0.add_ons.clone());
        Ok(Self(Arc::new(Assembly { own, add_ons, program: Arc::new(program) })))
    }

    /// Checks the values of a [`Spawn`](crate::Spawn), as spawning would.
    #[doc(hidden)]
    pub fn check_params(&self, values: &[(String, ParamValue)], content: &Content) -> Result<(), BrainError> {
        let settings = self.manifest().accept_all(values)?;
        self.for_mob(&settings)?.check_content(content).map_err(|cause| self.blame(&settings, cause))
    }

    /// Names the parameter whose value made a built-in action, sensor or test be refused, if that can be told.
    pub(crate) fn blame(&self, settings: &Settings, error: BrainError) -> BrainError {
        let BrainError::Manifest { place, cause } = error else { return error };
        let is_named = |(name, setting): &&(Name, Setting)| {
            let texts = match &setting.value {
                ParamValue::Text(text) => std::slice::from_ref(text),
                ParamValue::Texts(texts) => texts,
                _ => &[],
            };
            texts.iter().map(String::as_str).chain([&**name]).any(|word| cause.contains(&quoted(word)))
        };
        let mut suspects = settings
            .iter()
            .filter(|(name, _)| self.manifest().keys.parameter(name).is_some_and(|it| it.is_built_in));
        match suspects.find(is_named) {
            Some((name, _)) => refuse(name, format!("in {place}, {cause}")),
            None => BrainError::Manifest { place, cause },
        }
    }
}

/// A parameter's value as a file gives it.
///
/// # Errors
/// If it is a table, a date, or a list of mixed or other things.
pub fn param_from_toml(value: &toml::Value) -> Result<ParamValue, String> {
    let number = |value: &toml::Value| value.as_float().or(value.as_integer().map(|whole| whole as f64));
    let numbers = |list: &[toml::Value]| list.iter().map(number).collect::<Option<Vec<f64>>>();
    let point = |value: &toml::Value| Some(DVec3::from_array(numbers(value.as_array()?)?.try_into().ok()?));
    let text = |value: &toml::Value| value.as_str().map(str::to_owned);
    match value {
        toml::Value::Boolean(flag) => Ok((*flag).into()),
        toml::Value::Integer(whole) => Ok((*whole).into()),
        toml::Value::Float(number) => Ok((*number).into()),
        toml::Value::String(text) => Ok(text.clone().into()),
        toml::Value::Array(list) => numbers(list)
            .map(ParamValue::Numbers)
            .or_else(|| list.iter().map(text).collect::<Option<_>>().map(ParamValue::Texts))
            .or_else(|| list.iter().map(point).collect::<Option<_>>().map(ParamValue::Positions))
            .ok_or_else(|| {
                "a list must be all numbers, all texts, or all positions such as [4.5, 1, 4.5]".to_owned()
            }),
        toml::Value::Table(_) => Err("it cannot be a table; parameters stand under no [heading]".to_owned()),
        toml::Value::Datetime(_) => Err("it cannot be a date or a time".to_owned()),
    }
}
