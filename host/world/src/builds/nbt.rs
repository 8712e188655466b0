//! Bounded access to an NBT file.

use std::borrow::Cow;
use std::{fmt, io};

use fastnbt::DeOpts;
use flate2::bufread::MultiGzDecoder;
use io::Read;
use serde::de::{self, DeserializeSeed, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};

use super::{BuildError, MAX_BUILD_BYTES};

/// fastnbt recurses once per level. Shulker boxes inside chests reach about 20.
pub(super) const MAX_DEPTH: u32 = 128;
/// A tag may be one byte in the file and tens in memory. A structure of a million blocks has six million.
const MAX_TAGS: u32 = 1 << 24;

const GZIP_MAGIC: [u8; 2] = [0x1f, 0x8b];
const COMPOUND_TAG: u8 = fastnbt::Tag::Compound as u8;

/// Unpacked NBT that is well formed and within the limits.
pub(super) struct Document<'a>(Cow<'a, [u8]>);

impl<'a> Document<'a> {
    pub(super) fn open(file: &'a [u8]) -> Result<Self, BuildError> {
        let bytes =
            if file.starts_with(&GZIP_MAGIC) { Cow::Owned(unpack(file)?) } else { Cow::Borrowed(file) };
        match bytes.first() {
            None => return Err(BuildError::OtherFormat("an empty file")),
            Some(&COMPOUND_TAG) => check_length(bytes.len() as u64)?,
            Some(_) => return Err(BuildError::OtherFormat("not NBT data")),
        }
        let mut survey = Survey::default();
        let walked = (&mut survey).deserialize(&mut fastnbt::de::Deserializer::from_bytes(&bytes, options()));
        match survey.excess {
            Some(excess) => Err(BuildError::TooLarge(excess)),
            None => walked.map_err(decode_error).map(|()| Self(bytes)),
        }
    }

    pub(super) fn read<'de, T: Deserialize<'de>>(&'de self) -> Result<T, BuildError> {
        fastnbt::from_bytes_with_opts(&self.0, options()).map_err(decode_error)
    }
}

fn options() -> DeOpts {
    DeOpts::new().max_seq_len(MAX_BUILD_BYTES)
}

fn decode_error(error: fastnbt::error::Error) -> BuildError {
    // fastnbt's errors are text, and may quote a whole string from the file.
    match error.to_string() {
        text if text.starts_with("eof") => BuildError::Cut,
        text => BuildError::Corrupt(text.chars().filter(|c| !c.is_control()).take(200).collect()),
    }
}

fn check_length(length: u64) -> Result<(), BuildError> {
    if length > MAX_BUILD_BYTES as u64 {
        return Err(BuildError::TooLarge(format!("it unpacks to more than {} MiB", MAX_BUILD_BYTES >> 20)));
    }
    Ok(())
}

/// Unpacks twice: first only to count, so that a small file cannot take memory past the limit.
fn unpack(file: &[u8]) -> Result<Vec<u8>, BuildError> {
    let failed = |error: io::Error| match error.kind() {
        io::ErrorKind::UnexpectedEof => BuildError::Cut,
        _ => BuildError::Corrupt(error.to_string()),
    };
    let mut limited = MultiGzDecoder::new(file).take(MAX_BUILD_BYTES as u64 + 1);
    let length = io::copy(&mut limited, &mut io::sink()).map_err(failed)?;
    check_length(length)?;
    let mut bytes = vec![0; length as usize];
    MultiGzDecoder::new(file).read_exact(&mut bytes).map_err(failed)?;
    Ok(bytes)
}

/// Visits every tag and keeps none. fastnbt's own way to skip a value has no depth limit and panics on a list of
/// end tags, so nothing is skipped until this has passed.
#[derive(Default)]
struct Survey {
    depth: u32,
    tags: u32,
    excess: Option<String>,
}

impl<'de> DeserializeSeed<'de> for &mut Survey {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, tag: D) -> Result<(), D::Error> {
        self.depth += 1;
        self.tags += 1;
        if self.depth > MAX_DEPTH {
            self.excess = Some(format!("its tags nest more than {MAX_DEPTH} deep"));
        } else if self.tags > MAX_TAGS {
            self.excess = Some(format!("it has more than {MAX_TAGS} tags"));
        }
        if let Some(excess) = &self.excess {
            return Err(de::Error::custom(excess));
        }
        tag.deserialize_any(&mut *self)?;
        self.depth -= 1;
        Ok(())
    }
}

impl<'de> Visitor<'de> for &mut Survey {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an NBT tag")
    }

    fn visit_i64<E>(self, _: i64) -> Result<(), E> {
        Ok(())
    }

    fn visit_f64<E>(self, _: f64) -> Result<(), E> {
        Ok(())
    }

    fn visit_str<E>(self, _: &str) -> Result<(), E> {
        Ok(())
    }

    fn visit_bytes<E>(self, _: &[u8]) -> Result<(), E> {
        Ok(())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<(), A::Error> {
        while list.next_element_seed(&mut *self)?.is_some() {}
        Ok(())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut compound: A) -> Result<(), A::Error> {
        while compound.next_key::<de::IgnoredAny>()?.is_some() {
            compound.next_value_seed(&mut *self)?;
        }
        Ok(())
    }
}
