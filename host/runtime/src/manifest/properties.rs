//! Reads the properties of one manifest item: typed, in range, and with none left over.

use std::ops::RangeInclusive;

use xxhash_rust::xxh3::Xxh3Default;

use super::callback::{Callback, Caller, Role};
use super::facts::Source;
use super::keys::Keys;
use super::parameter::{MAX_ELEMENTS, PARAM_PREFIX, Points};
use crate::sandbox::Export;
use crate::types::{Item, ParamValue, Setting, Value, ValueType, is_sane, quoted, unknown};

/// The longest time that a brain may name: about 58 days.
const MAX_TICKS: u32 = 100_000_000;

/// A batch has one word of presence bits for each mob.
const MAX_READS: usize = 64;

/// The sections in which a parameter can stand for a number, and the numbers that all of a brain's mobs must share.
const TUNABLE_SECTIONS: [&str; 4] = ["action", "sensor", "node", "signal"];
const FIXED_NUMBERS: [(&str, &str); 2] = [("action", "number"), ("action", "try_every")];

pub(crate) struct Properties<'a> {
    item: &'a Item,
    /// The item's place in its section.
    pub index: u16,
    pub keys: &'a Keys,
    pub known: Vec<&'static str>,
    /// Keys that start with one of these are known too.
    prefixes: Vec<&'static str>,
    /// The indices of the parameters whose values it has handed out.
    pub built_with: Vec<u16>,
    /// Of the values that are not defaults, so that spelling a default out changes nothing.
    signature: Xxh3Default,
}

impl<'a> Properties<'a> {
    pub fn new(item: &'a Item, index: u16, keys: &'a Keys) -> Self {
        let (known, prefixes, built_with) = Default::default();
        Self { item, index, keys, known, prefixes, built_with, signature: Xxh3Default::new() }
    }

    pub fn name(&self) -> &'a str {
        &self.item.name
    }

    pub fn part(&self) -> u8 {
        self.item.part
    }

    pub fn has(&self, key: &str) -> bool {
        self.item.properties.iter().any(|(name, _)| name == key)
    }

    pub fn all(&mut self, key: &'static str) -> Vec<&'a Value> {
        self.known.push(key);
        self.item.properties.iter().filter(|(name, _)| name == key).map(|(_, value)| value).collect()
    }

    fn one(&mut self, key: &'static str) -> Result<Option<&'a Value>, String> {
        match self.all(key)[..] {
            [] => Ok(None),
            [value] => Ok(Some(value)),
            _ => Err(format!("`{key}` is given more than once")),
        }
    }

    fn sign(&mut self, key: &str, bytes: &[u8]) {
        for part in [key.as_bytes(), bytes] {
            self.signature.update(&(part.len() as u64).to_le_bytes());
            self.signature.update(part);
        }
    }

    /// The parameter that a value stands for, if it does. Its name is signed, so a new value interrupts no action.
    fn parameter(&mut self, key: &str, value: &Value) -> Result<Option<(u16, &'a str, &'a Setting)>, String> {
        let Value::Text(text) = value else { return Ok(None) };
        let Some(name) = text.strip_prefix(PARAM_PREFIX) else { return Ok(None) };
        let section = self.item.section.as_str();
        if !TUNABLE_SECTIONS.contains(&section) || FIXED_NUMBERS.contains(&(section, key)) {
            return Err(format!("a parameter cannot stand for `{key}`"));
        }
        let index = self.keys.parameter_index(name)?;
        self.sign(key, text.as_bytes());
        let parameter = &self.keys.parameters[usize::from(index)];
        Ok(Some((index, &parameter.name, &parameter.setting)))
    }

    fn number_unless(
        &mut self,
        key: &'static str,
        default: Option<f64>,
        range: RangeInclusive<f64>,
    ) -> Result<Option<f64>, String> {
        let Some(value) = self.one(key)? else { return Ok(default) };
        if let Some((index, name, setting)) = self.parameter(key, value)? {
            self.built_with.push(index);
            return in_range(key, &setting.as_read, &range)
                .map(Some)
                .map_err(|why| format!("{why}, by `{name}`"));
        }
        let number = in_range(key, value, &range)?;
        if Some(number) == default {
            return Ok(default);
        }
        self.sign(key, &number.to_le_bytes());
        Ok(Some(number))
    }

    pub fn optional_number(
        &mut self,
        key: &'static str,
        range: RangeInclusive<f64>,
    ) -> Result<Option<f64>, String> {
        self.number_unless(key, None, range)
    }

    pub fn number(
        &mut self,
        key: &'static str,
        default: f64,
        range: RangeInclusive<f64>,
    ) -> Result<f64, String> {
        Ok(self.number_unless(key, Some(default), range)?.unwrap_or(default))
    }

    pub fn optional_whole(
        &mut self,
        key: &'static str,
        range: RangeInclusive<u32>,
    ) -> Result<Option<u32>, String> {
        self.optional_number(key, widen(range))?.map(|number| whole(key, number)).transpose()
    }

    pub fn whole(
        &mut self,
        key: &'static str,
        default: u32,
        range: RangeInclusive<u32>,
    ) -> Result<u32, String> {
        whole(key, self.number(key, default.into(), widen(range))?)
    }

    pub fn wholes(&mut self, key: &'static str) -> Result<Vec<u32>, String> {
        let range = widen(0..=u32::MAX);
        let values = self.all(key).into_iter().map(|value| whole(key, in_range(key, value, &range)?));
        values.map(|read| read.inspect(|number| self.sign(key, &number.to_le_bytes()))).collect()
    }

    /// A time of at least `least` ticks.
    pub fn ticks(&mut self, key: &'static str, default: u32, least: u32) -> Result<u32, String> {
        self.whole(key, default, least..=MAX_TICKS)
    }

    pub fn flag(&mut self, key: &'static str, default: bool) -> Result<bool, String> {
        match self.one(key)? {
            Some(&Value::Bool(flag)) if flag != default => {
                self.sign(key, &[flag.into()]);
                Ok(flag)
            }
            Some(Value::Bool(_)) | None => Ok(default),
            Some(_) => Err(format!("`{key}` must be true or false")),
        }
    }

    pub fn texts(&mut self, key: &'static str) -> Result<Vec<&'a str>, String> {
        let values = self.all(key).into_iter().map(|value| as_text(key, value));
        values.map(|read| read.inspect(|text| self.sign(key, text.as_bytes()))).collect()
    }

    /// As [`Self::texts`], where a parameter can stand for any number of them.
    pub fn names(&mut self, key: &'static str) -> Result<Vec<&'a str>, String> {
        let mut names = Vec::new();
        for value in self.all(key) {
            let Some((index, name, setting)) = self.parameter(key, value)? else {
                names.push(as_text(key, value).inspect(|text| self.sign(key, text.as_bytes()))?);
                continue;
            };
            self.built_with.push(index);
            match &setting.value {
                ParamValue::Text(text) => names.push(text),
                ParamValue::Texts(texts) => names.extend(texts.iter().map(String::as_str)),
                _ => return Err(format!("`{key}` takes texts, and the parameter `{name}` holds none")),
            }
        }
        Ok(names)
    }

    /// Positions, or one parameter that holds a list of them.
    pub fn points(&mut self, key: &'static str) -> Result<Points, String> {
        let values = self.all(key);
        if let [value] = values[..]
            && let Some((index, name, setting)) = self.parameter(key, value)?
        {
            let is_list = matches!(setting.value, ParamValue::Positions(_));
            let misfit = || format!("`{key}` takes a list of positions, and the parameter `{name}` is none");
            return is_list.then_some(Points::Parameter(index)).ok_or_else(misfit);
        }
        let mut points = Vec::new();
        for value in values {
            match *value {
                Value::Position(point) if is_sane(point) && points.len() < MAX_ELEMENTS => points.push(point),
                _ => {
                    return Err(format!(
                        "`{key}` must be up to {MAX_ELEMENTS} finite positions, or one parameter"
                    ));
                }
            }
        }
        points.iter().for_each(|point| self.sign(key, point.to_array().map(f64::to_le_bytes).as_flattened()));
        Ok(Points::Fixed(points))
    }

    /// Accepts texts that are only for people to read, and so are no part of the signature.
    pub fn remarks(&mut self, key: &'static str) -> Result<(), String> {
        self.all(key).into_iter().try_for_each(|value| as_text(key, value).map(drop))
    }

    pub fn optional_text(&mut self, key: &'static str) -> Result<Option<&'a str>, String> {
        let text = self.one(key)?.map(|value| as_text(key, value)).transpose()?;
        Ok(text.inspect(|text| self.sign(key, text.as_bytes())))
    }

    pub fn text(&mut self, key: &'static str) -> Result<&'a str, String> {
        self.optional_text(key)?.ok_or_else(|| missing(key))
    }

    /// Every property whose key starts with `prefix`, under the rest of its key.
    pub fn prefixed(&mut self, prefix: &'static str) -> Vec<(String, Value)> {
        self.prefixes.push(prefix);
        let properties = self.item.properties.iter();
        let found: Vec<(String, Value)> = properties
            .filter_map(|(key, value)| Some((key.strip_prefix(prefix)?.to_owned(), value.clone())))
            .collect();
        self.sign(prefix, &signed_form(&found));
        found
    }

    /// As [`Self::prefixed`], where each value names a declared key or a fact.
    pub fn prefixed_sources(&mut self, prefix: &'static str) -> Result<Vec<(String, Source)>, String> {
        if !self.item.properties.iter().any(|(key, _)| key.starts_with(prefix)) {
            return Ok(Vec::new());
        }
        let found = self.prefixed(prefix).into_iter();
        found.map(|(key, name)| Ok((key, Source::declared(as_text(prefix, &name)?, self.keys)?.0))).collect()
    }

    /// One of some named options. Without a default it must be given.
    pub fn choice<T: Copy + PartialEq>(
        &mut self,
        key: &'static str,
        options: &[(&str, T)],
        default: Option<T>,
    ) -> Result<T, String> {
        let Some(value) = self.one(key)? else { return default.ok_or_else(|| missing(key)) };
        let word = as_text(key, value)?;
        let found = options.iter().find(|(name, _)| *name == word);
        let &(_, chosen) = found.ok_or_else(|| unknown(key, word, options.iter().map(|(name, _)| *name)))?;
        if Some(chosen) != default {
            self.sign(key, word.as_bytes());
        }
        Ok(chosen)
    }

    /// A declared key or a fact that holds one of these types, or any if none are listed.
    pub fn source(&mut self, key: &'static str, types: &[ValueType]) -> Result<Option<Source>, String> {
        let Some(name) = self.optional_text(key)? else { return Ok(None) };
        let (source, holds) = Source::declared(name, self.keys)?;
        if types.is_empty() || types.contains(&holds) {
            return Ok(Some(source));
        }
        Err(format!("`{key}` cannot use {}, which holds values of type {}", quoted(name), holds.name()))
    }

    /// The slot of a declared key that the host is to fill.
    pub fn key_to_write(&mut self, key: &'static str, types: &[ValueType]) -> Result<Option<u16>, String> {
        match self.source(key, types)? {
            Some(Source::Slot(slot)) => self.keys.check_is_own(slot).map(Some),
            Some(_) => Err(format!("`{key}` must name a key for it to write")),
            None => Ok(None),
        }
    }

    /// Its number and reads are not in the signature: how guest code is reached does not change what the item is.
    pub fn callback(&mut self, export: Export, label: String) -> Result<Callback, String> {
        self.callback_as(["callback", "reads"], export, label)?.ok_or_else(|| missing("callback"))
    }

    /// As [`Self::callback`], for an item that may have no name: then its label tells which function it runs.
    pub fn node_callback(&mut self, export: Export, label: String) -> Result<Callback, String> {
        let function = self.one("function")?.map(|value| as_text("function", value)).transpose()?;
        match function.filter(|_| self.name().is_empty()) {
            Some(function) => self.callback(export, format!("{label} ({})", quoted(function))),
            None => self.callback(export, label),
        }
    }

    /// One of an item's several callbacks, by the keys of its number and its reads.
    pub fn callback_as(
        &mut self,
        [id_key, reads_key]: [&'static str; 2],
        export: Export,
        label: String,
    ) -> Result<Option<Callback>, String> {
        let Some(id) = self.one(id_key)? else { return Ok(None) };
        let id = in_range(id_key, id, &widen(0..=u32::MAX))?;
        self.sign(id_key, &[]);
        let names = self.all(reads_key);
        if names.len() > MAX_READS {
            return Err(format!("it reads {} keys and facts; the most is {MAX_READS}", names.len()));
        }
        let mut reads = Vec::new();
        for (index, name) in names.iter().enumerate() {
            let text = as_text(reads_key, name)?;
            if names[..index].contains(name) {
                return Err(format!("it reads {} twice", quoted(text)));
            }
            reads.push(Source::declared(text, self.keys)?);
        }
        Ok(Some(Callback {
            export,
            caller: Caller { id: whole(id_key, id)?, part: self.item.part, role: Role::None },
            label,
            reads,
        }))
    }

    /// Refuses properties that nobody asked for, and returns the signature.
    pub fn finish(self) -> Result<u64, String> {
        let is_known =
            |key: &str| self.known.contains(&key) || self.prefixes.iter().any(|it| key.starts_with(it));
        match self.item.properties.iter().find(|(key, _)| !is_known(key)) {
            Some((key, _)) => Err(unknown("property", key, self.known)),
            None => Ok(self.signature.digest()),
        }
    }
}

pub(super) fn missing(key: &str) -> String {
    format!("`{key}` is missing")
}

fn widen(range: RangeInclusive<u32>) -> RangeInclusive<f64> {
    f64::from(*range.start())..=f64::from(*range.end())
}

fn in_range(key: &str, value: &Value, range: &RangeInclusive<f64>) -> Result<f64, String> {
    let number = value.as_number().ok_or_else(|| format!("`{key}` must be a number"))?;
    let (least, most) = (range.start(), range.end());
    range
        .contains(&number)
        .then_some(number)
        .ok_or_else(|| format!("`{key}` is {number}, not {least} to {most}"))
}

fn whole(key: &str, number: f64) -> Result<u32, String> {
    (number.fract() == 0.0).then_some(number as u32).ok_or_else(|| format!("`{key}` must be a whole number"))
}

fn as_text<'v>(key: &str, value: &'v Value) -> Result<&'v str, String> {
    match value {
        Value::Text(text) => Ok(text),
        _ => Err(format!("`{key}` must be text")),
    }
}

/// Saves hold signatures, so these bytes must never change.
fn signed_form(properties: &[(String, Value)]) -> Vec<u8> {
    let encoded = |(key, value): &(String, Value)| match value {
        Value::Bool(flag) => postcard::to_stdvec(&(key, 0_u8, flag)),
        Value::Integer(whole) => postcard::to_stdvec(&(key, 1_u8, whole)),
        Value::Number(number) => postcard::to_stdvec(&(key, 2_u8, number)),
        Value::Text(text) => postcard::to_stdvec(&(key, 3_u8, text)),
        Value::Position(point) => postcard::to_stdvec(&(key, 4_u8, point.to_array())),
        Value::Entity(id) => postcard::to_stdvec(&(key, 5_u8, id.slot, id.generation)),
        Value::Bytes(bytes) => postcard::to_stdvec(&(key, 6_u8, bytes)),
    };
    let count = postcard::to_stdvec(&properties.len());
    [count].into_iter().chain(properties.iter().map(encoded)).flatten().flatten().collect()
}
