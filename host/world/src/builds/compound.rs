//! Makes a record deserialize only from an NBT compound.
//!
//! A derived `Deserialize` also takes a list of the fields. fastnbt would leave a longer list half read, and take
//! the rest for tags that [`Document::open`](super::nbt::Document::open) never checked.

use std::fmt;

use serde::Deserializer;
use serde::de::{MapAccess, Visitor};

/// Implements `Deserialize` for records that derive it with `#[serde(remote = "Self")]`.
macro_rules! from_compound {
    ($($record:ident $(<$file:lifetime>)?),+) => {$(
        impl<'de $(: $file, $file)?> serde::Deserialize<'de> for $record $(<$file>)? {
            fn deserialize<D: serde::Deserializer<'de>>(tag: D) -> Result<Self, D::Error> {
                $record::deserialize($crate::builds::compound::OnlyCompound(tag))
            }
        }
    )+};
}
pub(super) use from_compound;

/// Wraps a deserializer, and then the visitor that it is given.
pub(super) struct OnlyCompound<T>(pub(super) T);

impl<'de, D: Deserializer<'de>> Deserializer<'de> for OnlyCompound<D> {
    type Error = D::Error;

    fn deserialize_any<V: Visitor<'de>>(self, record: V) -> Result<V::Value, D::Error> {
        self.0.deserialize_map(OnlyCompound(record))
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf option unit unit_struct
        newtype_struct seq tuple tuple_struct map struct enum identifier ignored_any
    }
}

impl<'de, V: Visitor<'de>> Visitor<'de> for OnlyCompound<V> {
    type Value = V::Value;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a compound for ")?;
        self.0.expecting(f)
    }

    fn visit_map<A: MapAccess<'de>>(self, compound: A) -> Result<V::Value, A::Error> {
        self.0.visit_map(compound)
    }
}
