//! Bounded access to NBT data.

use std::borrow::Cow;
use std::io::{self, Read};

use fastnbt::{DeOpts, Tag};
use flate2::bufread::MultiGzDecoder;
use serde::Deserialize;

use super::{BuildError, MAX_BUILD_BYTES, other_formats};

/// fastnbt recurses once per level. Shulker boxes inside chests reach about 20.
pub(super) const MAX_DEPTH: u32 = 128;
/// A tag may be one byte in the file and tens in memory. A structure of a million blocks has six million.
const MAX_TAGS: usize = 1 << 24;
/// What a build may unpack to before its whole length is known to be within the limit.
const UNCOUNTED_BYTES: usize = 16 << 20;

const GZIP_MAGIC: [u8; 2] = [0x1f, 0x8b];

/// Unpacked NBT that is well formed and within the limits.
pub(super) struct Document<'a> {
    bytes: Cow<'a, [u8]>,
    pub(super) tags: usize,
}

impl<'a> Document<'a> {
    /// A whole file, gzipped or not.
    pub(super) fn open(file: &'a [u8]) -> Result<Self, BuildError> {
        let bytes =
            if file.starts_with(&GZIP_MAGIC) { Cow::Owned(unpack(file)?) } else { Cow::Borrowed(file) };
        if let Some(format) = other_formats::name(&bytes) {
            return Err(BuildError::OtherFormat(format));
        }
        check_length(bytes.len(), MAX_BUILD_BYTES)?;
        Self::checked(bytes, MAX_TAGS)
    }

    pub(super) fn checked(bytes: Cow<'a, [u8]>, most_tags: usize) -> Result<Self, BuildError> {
        let mut validator = Validator { rest: &bytes, tags: 0, most_tags };
        if validator.tag()? != Tag::Compound {
            return Err(BuildError::Corrupt("its data is not NBT".into()));
        }
        validator.value(Tag::String, 0)?;
        validator.value(Tag::Compound, 1)?;
        Ok(Self { tags: validator.tags, bytes })
    }

    pub(super) fn read<'de, T: Deserialize<'de>>(&'de self) -> Result<T, BuildError> {
        let options = DeOpts::new().max_seq_len(MAX_BUILD_BYTES);
        // fastnbt's errors may quote a whole string from the file.
        fastnbt::from_bytes_with_opts(&self.bytes, options).map_err(|error| {
            BuildError::Corrupt(error.to_string().chars().filter(|c| !c.is_control()).take(200).collect())
        })
    }
}

pub(super) fn check_length(length: usize, most: usize) -> Result<(), BuildError> {
    if length > most {
        return Err(BuildError::TooLarge(format!("it unpacks to more than {} MiB", most >> 20)));
    }
    Ok(())
}

pub(super) fn unpacking_error(error: io::Error) -> BuildError {
    match error.kind() {
        io::ErrorKind::UnexpectedEof => BuildError::Cut,
        _ => BuildError::Corrupt(error.to_string()),
    }
}

/// A large file is unpacked twice, first only to count, so that one past the limit takes little memory.
fn unpack(file: &[u8]) -> Result<Vec<u8>, BuildError> {
    let (mut decoder, mut bytes) = (MultiGzDecoder::new(file), Vec::new());
    decoder.by_ref().take(UNCOUNTED_BYTES as u64).read_to_end(&mut bytes).map_err(unpacking_error)?;
    let mut rest = decoder.take((MAX_BUILD_BYTES - bytes.len()) as u64 + 1);
    let more = io::copy(&mut rest, &mut io::sink()).map_err(unpacking_error)? as usize;
    if more > 0 {
        check_length(bytes.len() + more, MAX_BUILD_BYTES)?;
        bytes = vec![0; bytes.len() + more];
        MultiGzDecoder::new(file).read_exact(&mut bytes).map_err(unpacking_error)?;
    }
    Ok(bytes)
}

/// Steps over every tag. fastnbt's own way to skip a value has no depth limit and panics on a list of end tags, so
/// it sees nothing until this has passed.
struct Validator<'a> {
    rest: &'a [u8],
    tags: usize,
    most_tags: usize,
}

impl Validator<'_> {
    fn take<const N: usize>(&mut self) -> Result<[u8; N], BuildError> {
        let (bytes, rest) = self.rest.split_first_chunk().ok_or(BuildError::Cut)?;
        self.rest = rest;
        Ok(*bytes)
    }

    fn skip(&mut self, bytes: usize) -> Result<(), BuildError> {
        self.rest = self.rest.get(bytes..).ok_or(BuildError::Cut)?;
        Ok(())
    }

    fn tag(&mut self) -> Result<Tag, BuildError> {
        let [byte] = self.take()?;
        Tag::try_from(byte).map_err(|()| BuildError::Corrupt(format!("{byte} is not a type of NBT tag")))
    }

    fn length(&mut self) -> Result<usize, BuildError> {
        let length = i32::from_be_bytes(self.take()?);
        usize::try_from(length).map_err(|_| BuildError::Corrupt(format!("a list has the length {length}")))
    }

    fn array(&mut self, bytes_each: usize) -> Result<(), BuildError> {
        let length = self.length()?;
        self.skip(length.saturating_mul(bytes_each))
    }

    fn string(&mut self) -> Result<(), BuildError> {
        let length = u16::from_be_bytes(self.take()?);
        self.skip(length.into())
    }

    fn value(&mut self, tag: Tag, depth: u32) -> Result<(), BuildError> {
        self.tags += 1;
        if depth > MAX_DEPTH {
            return Err(BuildError::TooLarge(format!("its tags nest more than {MAX_DEPTH} deep")));
        } else if self.tags > self.most_tags {
            return Err(BuildError::TooLarge(format!("it has more than {} tags", self.most_tags)));
        }
        match tag {
            Tag::End => Err(BuildError::Corrupt("it has a list of end tags".into())),
            Tag::Byte => self.skip(1),
            Tag::Short => self.skip(2),
            Tag::Int | Tag::Float => self.skip(4),
            Tag::Long | Tag::Double => self.skip(8),
            Tag::String => self.string(),
            Tag::ByteArray => self.array(1),
            Tag::IntArray => self.array(4),
            Tag::LongArray => self.array(8),
            Tag::List => {
                let (tag, length) = (self.tag()?, self.length()?);
                (0..length).try_for_each(|_| self.value(tag, depth + 1))
            }
            Tag::Compound => loop {
                let tag = self.tag()?;
                if tag == Tag::End {
                    return Ok(());
                }
                self.string()?;
                self.value(tag, depth + 1)?;
            },
        }
    }
}
