//! The parameters that a brain offers, and the values that each accepts.

use std::ops::RangeInclusive;

use glam::DVec3;

use super::properties::Properties;
use crate::types::{Name, ParamValue, Setting, Value, ValueType, is_sane, printable};

/// Written before a parameter's name wherever it stands for a property's value, and to read it as a fact.
pub(crate) const PARAM_PREFIX: &str = "@param.";

pub(super) const MAX_ELEMENTS: usize = 256;
const MAX_TEXT_BYTES: usize = 128;
const MAX_HELP_BYTES: usize = 256;
/// Every whole number up to this is exact as a decimal one too.
const LARGEST: f64 = 1e15;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum ParamType {
    Bool,
    Integer,
    Number,
    Text,
    Position,
    Numbers,
    Texts,
    Positions,
}

impl ParamType {
    pub const NAMED: [(&str, Self); 8] = [
        ("bool", Self::Bool),
        ("integer", Self::Integer),
        ("number", Self::Number),
        ("text", Self::Text),
        ("position", Self::Position),
        ("numbers", Self::Numbers),
        ("texts", Self::Texts),
        ("positions", Self::Positions),
    ];

    fn of(value: &ParamValue) -> Self {
        match value {
            ParamValue::Bool(_) => Self::Bool,
            ParamValue::Integer(_) => Self::Integer,
            ParamValue::Number(_) => Self::Number,
            ParamValue::Text(_) => Self::Text,
            ParamValue::Position(_) => Self::Position,
            ParamValue::Numbers(_) => Self::Numbers,
            ParamValue::Texts(_) => Self::Texts,
            ParamValue::Positions(_) => Self::Positions,
        }
    }

    pub fn described(self) -> &'static str {
        match self {
            Self::Bool => "true or false",
            Self::Integer => "a whole number",
            Self::Number => "a number",
            Self::Text => "text",
            Self::Position => "a position",
            Self::Numbers => "a list of numbers",
            Self::Texts => "a list of texts",
            Self::Positions => "a list of positions",
        }
    }

    /// What a brain reads it as.
    pub fn read_as(self) -> ValueType {
        match self {
            Self::Bool => ValueType::Bool,
            Self::Integer => ValueType::Integer,
            Self::Number => ValueType::Number,
            Self::Text => ValueType::Text,
            Self::Position => ValueType::Position,
            Self::Numbers | Self::Texts | Self::Positions => ValueType::Bytes,
        }
    }

    /// The value as this type, if it serves as one.
    fn adopt(self, value: &ParamValue) -> Option<ParamValue> {
        use ParamValue::{Integer, Number, Numbers, Position, Positions, Text, Texts};
        let is_empty = matches!(value, Numbers(it) if it.is_empty())
            || matches!(value, Texts(it) if it.is_empty())
            || matches!(value, Positions(it) if it.is_empty());
        Some(match (self, value) {
            _ if Self::of(value) == self => value.clone(),
            (Self::Numbers, _) if is_empty => Numbers(Vec::new()),
            (Self::Texts, _) if is_empty => Texts(Vec::new()),
            (Self::Positions, _) if is_empty => Positions(Vec::new()),
            (Self::Number, &Integer(whole)) => Number(whole as f64),
            (Self::Integer, &Number(number)) if number.fract() == 0.0 => Integer(number as i64),
            (Self::Position, Numbers(axes)) => Position(DVec3::from_array(axes[..].try_into().ok()?)),
            (Self::Numbers, &Integer(whole)) => Numbers(vec![whole as f64]),
            (Self::Numbers, &Number(number)) => Numbers(vec![number]),
            (Self::Texts, Text(text)) => Texts(vec![text.clone()]),
            (Self::Positions, &Position(point)) => Positions(vec![point]),
            _ => return None,
        })
    }
}

/// The values of a manifest's property or a guest's effect, which repeat the key to make a list.
pub(crate) fn param_value(values: &[&Value]) -> Option<ParamValue> {
    let text = |value: &&Value| if let Value::Text(text) = value { Some(text.clone()) } else { None };
    let point = |value: &&Value| if let Value::Position(point) = value { Some(*point) } else { None };
    match values {
        [Value::Bool(flag)] => Some((*flag).into()),
        [Value::Integer(whole)] => Some((*whole).into()),
        [Value::Number(number)] => Some((*number).into()),
        [Value::Text(text)] => Some(text.clone().into()),
        [Value::Position(point)] => Some((*point).into()),
        [Value::Text(_), ..] => values.iter().map(text).collect::<Option<_>>().map(ParamValue::Texts),
        [Value::Position(_), ..] => {
            values.iter().map(point).collect::<Option<_>>().map(ParamValue::Positions)
        }
        _ => values.iter().map(|value| value.as_number()).collect::<Option<_>>().map(ParamValue::Numbers),
    }
}

pub(crate) struct Parameter {
    pub name: Name,
    pub holds: ParamType,
    /// Of a number, or of each in a list.
    range: RangeInclusive<f64>,
    pub default: ParamValue,
    pub help: String,
    /// For the mobs that have none of their own.
    pub setting: Setting,
    pub part: u8,
    /// Whether a built-in action, sensor or test was made with its value. Mobs that differ in it need their own.
    pub is_built_in: bool,
}

impl Parameter {
    pub fn parse(props: &mut Properties) -> Result<Self, String> {
        let holds = props.choice("type", &ParamType::NAMED, None)?;
        let least = props.number("min", -LARGEST, -LARGEST..=LARGEST)?;
        let mut parameter = Self {
            name: props.name().into(),
            holds,
            range: least..=props.number("max", LARGEST, least..=LARGEST)?,
            default: false.into(),
            help: printable(props.optional_text("help")?.unwrap_or_default(), MAX_HELP_BYTES),
            setting: ParamValue::from(false).into(),
            part: props.part(),
            is_built_in: false,
        };
        let default =
            param_value(&props.all("default")).ok_or("its `default` is no value for a parameter")?;
        parameter.default = parameter.accept(&default).map_err(|cause| format!("its `default`: {cause}"))?;
        parameter.setting = parameter.default.clone().into();
        Ok(parameter)
    }

    /// The value as this parameter's own type, or what is wrong with it.
    pub fn accept(&self, value: &ParamValue) -> Result<ParamValue, String> {
        let (wanted, given) = (self.holds.described(), ParamType::of(value).described());
        let value = self.holds.adopt(value).ok_or_else(|| match value {
            ParamValue::Number(number) => format!("it takes {wanted}, not {number}"),
            _ => format!("it takes {wanted}, not {given}"),
        })?;
        self.objection(&value).map_or(Ok(value), Err)
    }

    /// Whether a value that was accepted under some other build of the brain still serves.
    #[inline]
    pub fn fits(&self, setting: &Setting) -> bool {
        ParamType::of(&setting.value) == self.holds && self.objection(&setting.value).is_none()
    }

    fn objection(&self, value: &ParamValue) -> Option<String> {
        let number = |number: &f64| {
            let allowed = || self.range().unwrap_or_else(|| format!("finite and within {LARGEST:e}"));
            (!self.range.contains(number)).then(|| format!("{number} is not {}", allowed()))
        };
        let text = |text: &String| {
            (text.len() > MAX_TEXT_BYTES || text.contains(char::is_control))
                .then(|| format!("a text must be one line of at most {MAX_TEXT_BYTES} bytes"))
        };
        let point = |point: &DVec3| (!is_sane(*point)).then(|| format!("{point} is not a finite position"));
        let length = |length: usize| {
            (length > MAX_ELEMENTS).then(|| format!("a list can have at most {MAX_ELEMENTS} elements"))
        };
        match value {
            ParamValue::Bool(_) => None,
            ParamValue::Integer(whole) => number(&(*whole as f64)),
            ParamValue::Number(one) => number(one),
            ParamValue::Text(one) => text(one),
            ParamValue::Position(one) => point(one),
            ParamValue::Numbers(all) => length(all.len()).or_else(|| all.iter().find_map(number)),
            ParamValue::Texts(all) => length(all.len()).or_else(|| all.iter().find_map(text)),
            ParamValue::Positions(all) => length(all.len()).or_else(|| all.iter().find_map(point)),
        }
    }

    /// Such as "from 0 to 64". None if the brain sets no bound.
    pub fn range(&self) -> Option<String> {
        let (least, most) = self.range.clone().into_inner();
        match (least > -LARGEST, most < LARGEST) {
            (true, true) => Some(format!("from {least} to {most}")),
            (true, false) => Some(format!("{least} or more")),
            (false, true) => Some(format!("{most} or less")),
            (false, false) => None,
        }
    }
}

/// A list of points that an action takes. One from a parameter is read as the mob goes.
pub(crate) enum Points {
    Fixed(Vec<DVec3>),
    /// By its index among the brain's.
    Parameter(u16),
}
