//! The wrapping that stored files share: magic number, format version, length, postcard body, checksum.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

/// Well above a save of a million mobs.
const MAX_FILE_BYTES: u64 = 2 << 30;

const HEADER_BYTES: usize = 20;
const CHECKSUM_BYTES: usize = 8;

/// Why a save, a recording or an exported mob cannot be read or written. The caller knows the file's name.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum FileError {
    /// The system refused.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// It is some other file.
    #[error("this is {found}, not a Mobwright {expected}")]
    WrongKind {
        /// What was wanted.
        expected: &'static str,
        /// What it is, as far as can be told.
        found: &'static str,
    },
    /// A later version of Mobwright wrote it.
    #[error("it has format version {found}, and this build reads up to {known}; use a later Mobwright")]
    TooNew {
        /// The file's version.
        found: u32,
        /// The latest that this build reads.
        known: u32,
    },
    /// It ends too soon.
    #[error("the file is cut short: it ends at byte {0}")]
    Truncated(u64),
    /// It is not as it was written.
    #[error("the file has been altered or damaged: its checksum does not match")]
    Altered,
    /// It is whole, but holds something impossible.
    #[error("the file is corrupt: {0}")]
    Corrupt(String),
    /// It is over 2 GiB.
    #[error("the file is over the limit of {MAX_FILE_BYTES} bytes")]
    TooBig,
}

#[derive(Serialize, Deserialize)]
struct Header {
    magic: [u8; 8],
    #[serde(with = "postcard::fixint::le")]
    version: u32,
    /// Of the body.
    #[serde(with = "postcard::fixint::le")]
    length: u64,
}

pub(super) struct Format {
    name: &'static str,
    described: &'static str,
    magic: [u8; 8],
    version: u32,
}

pub(super) const SAVE: Format = Format { name: "save", described: "a save", magic: *b"MOBWSAVE", version: 2 };
pub(super) const RECORDING: Format =
    Format { name: "recording", described: "a recording", magic: *b"MOBWRCRD", version: 2 };
pub(super) const MOB: Format =
    Format { name: "mob", described: "an exported mob", magic: *b"MOBWXMOB", version: 1 };

pub(crate) fn encode(state: &impl Serialize) -> Vec<u8> {
    postcard::to_stdvec(state).expect("the host's own types all have a postcard form")
}

pub(crate) fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, FileError> {
    match postcard::take_from_bytes(bytes) {
        Ok((state, [])) => Ok(state),
        Ok(_) => Err(FileError::Corrupt("there are bytes left over".to_owned())),
        Err(error) => Err(FileError::Corrupt(error.to_string())),
    }
}

impl Format {
    pub fn seal(&self, state: &impl Serialize) -> Vec<u8> {
        let body = encode(state);
        let mut file =
            encode(&Header { magic: self.magic, version: self.version, length: body.len() as u64 });
        file.extend(body);
        file.extend(xxh3_64(&file).to_le_bytes());
        file
    }

    /// Returns the file's version, which is no later than ours, and its body.
    pub fn open<'a>(&self, file: &'a [u8]) -> Result<(u32, &'a [u8]), FileError> {
        self.check_magic(file)?;
        let truncated = || FileError::Truncated(file.len() as u64);
        let (sealed, checksum) = file.split_last_chunk::<CHECKSUM_BYTES>().ok_or_else(truncated)?;
        let (header, body) = sealed.split_first_chunk::<HEADER_BYTES>().ok_or_else(truncated)?;
        let Header { version, length, .. } = decode(header)?;
        if xxh3_64(sealed) != u64::from_le_bytes(*checksum) {
            return Err(if (body.len() as u64) < length { truncated() } else { FileError::Altered });
        }
        if version > self.version {
            return Err(FileError::TooNew { found: version, known: self.version });
        }
        Ok((version, body))
    }

    fn check_magic(&self, file: &[u8]) -> Result<(), FileError> {
        if !file.is_empty() && file.starts_with(&self.magic[..file.len().min(self.magic.len())]) {
            return Ok(());
        }
        let other = [SAVE, RECORDING, MOB].into_iter().find(|other| file.starts_with(&other.magic));
        let unknown = if file.is_empty() { "an empty file" } else { "some other file" };
        Err(FileError::WrongKind {
            expected: self.name,
            found: other.map_or(unknown, |other| other.described),
        })
    }

    /// Another kind of file, or one that is too big, is refused before the rest of it is read.
    pub fn read(&self, path: &Path) -> Result<Vec<u8>, FileError> {
        let (file, mut bytes) = (File::open(path)?, Vec::new());
        (&file).take(self.magic.len() as u64).read_to_end(&mut bytes)?;
        self.check_magic(&bytes)?;
        if file.metadata()?.len() > MAX_FILE_BYTES {
            return Err(FileError::TooBig);
        }
        file.take(MAX_FILE_BYTES).read_to_end(&mut bytes)?;
        Ok(bytes)
    }
}

/// Either the whole new file is there afterwards, or the old one is untouched.
pub(super) fn write_atomically(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    if bytes.len() as u64 > MAX_FILE_BYTES {
        return Err(FileError::TooBig);
    }
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    // Made by `File`, so that it gets the permissions of an ordinary file and not a temporary one's.
    let mut file = tempfile::Builder::new().make_in(folder, |partial| File::create_new(partial))?;
    file.write_all(bytes)?;
    file.as_file().sync_all()?;
    file.persist(path).map_err(io::Error::from)?;
    Ok(())
}
