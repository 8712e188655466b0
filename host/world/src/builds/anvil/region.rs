//! A region file: a table of 32 x 32 chunks, and each chunk's packed bytes.

use std::io::Read;

use flate2::bufread::{GzDecoder, ZlibDecoder};
use glam::IVec2;
use twox_hash::XxHash32;

use crate::BuildError;
use crate::builds::nbt::{check_length, unpacking_error};
use crate::builds::other_formats;

/// Chunks along each side.
pub(super) const SIDE: i32 = 32;
/// The unit of the table's offsets. The table fills the first, and times of saving fill the second.
const SECTOR: usize = 4096;
/// A chunk of plain terrain unpacks to about 50 KB, and one full of written books to several MB.
const MAX_CHUNK_BYTES: usize = 32 << 20;
/// Set in a chunk's compression byte if it outgrew the region, and is in a file of its own.
const IN_OWN_FILE: u8 = 0x80;

type ChunkFiles<'a> = &'a dyn Fn(&str) -> Result<Vec<u8>, String>;

/// The bytes of an Anvil region file (`.mca`), which holds up to 32 x 32 chunks of a saved world.
#[derive(Clone, Copy)]
pub struct RegionFile<'a> {
    bytes: &'a [u8],
    /// The region's x and z, in regions.
    pub(super) key: Option<IVec2>,
    chunk_files: Option<ChunkFiles<'a>>,
}

impl<'a> RegionFile<'a> {
    /// How many bytes at the start of a file say which chunks it has.
    #[doc(hidden)]
    pub const TABLE_BYTES: usize = SECTOR;

    /// As in the game, a file `name` such as `r.0.-1.mca` says where the region lies. With any other name, its
    /// first chunk does.
    pub fn new(name: &str, bytes: &'a [u8]) -> Self {
        Self { bytes, key: Self::key_of(name), chunk_files: None }
    }

    /// The game keeps a chunk of over 1 MiB in a file of its own, beside the region. `read` gets that file's name,
    /// such as `c.3.-7.mcc`, and gives its bytes or says why it cannot. Without this, such a chunk is an error.
    pub fn with_chunk_files(self, read: &'a dyn Fn(&str) -> Result<Vec<u8>, String>) -> Self {
        Self { chunk_files: Some(read), ..self }
    }

    /// The x and z in a file name such as `r.0.-1.mca`, in any letter case.
    #[doc(hidden)]
    pub fn key_of(name: &str) -> Option<IVec2> {
        let name = name.to_ascii_lowercase();
        let (x, z) = name.strip_prefix("r.")?.strip_suffix(".mca")?.split_once('.')?;
        // Small enough that a block's coordinates cannot overflow.
        let number = |text: &str| text.parse().ok().filter(|number: &i32| number.unsigned_abs() < 1 << 20);
        Some(IVec2::new(number(x)?, number(z)?))
    }

    /// Whether bytes look like a region, which has no signature: they start with a table that lists a chunk, and
    /// none in an unlikely place.
    #[doc(hidden)]
    pub fn is_region(bytes: &[u8]) -> bool {
        let is_likely = |(_, start): (IVec2, usize)| (2 * SECTOR..1 << 28).contains(&start);
        let region = RegionFile::new("", bytes);
        bytes.len() >= 2 * SECTOR && region.table().next().is_some() && region.table().all(is_likely)
    }

    /// For each stored chunk, its x and z within the region, and where its bytes start.
    pub(super) fn table(&self) -> impl Iterator<Item = (IVec2, usize)> + use<'a> {
        let entries = (0..SIDE * SIDE).zip(self.bytes.as_chunks::<4>().0);
        entries.filter(|(_, entry)| **entry != [0; 4]).map(|(index, entry)| {
            let sector = u32::from_be_bytes(*entry) >> 8;
            (IVec2::new(index % SIDE, index / SIDE), (sector as usize).saturating_mul(SECTOR))
        })
    }

    pub(super) fn check_header(&self) -> Result<(), BuildError> {
        // The first byte is the top of an offset, and is zero unless that chunk starts past 256 MiB.
        match self.bytes {
            [] => Err(BuildError::NothingToLoad("the file is empty".into())),
            [0, ..] if self.bytes.len() < 2 * SECTOR => Err(BuildError::Cut),
            [0, ..] => Ok(()),
            _ => Err(match other_formats::name(self.bytes) {
                None => BuildError::OtherFormat("NBT data, not a region"),
                Some(other_formats::NOT_NBT) => {
                    BuildError::Corrupt("it does not start with a region's table of chunks".into())
                }
                Some(format) => BuildError::OtherFormat(format),
            }),
        }
    }

    /// Replaces `out` with the NBT of the chunk that starts at a byte of the file.
    pub(super) fn unpack(&self, slot: IVec2, start: usize, out: &mut Vec<u8>) -> Result<(), BuildError> {
        if start < 2 * SECTOR {
            return Err(BuildError::Corrupt("the table places this chunk inside the file's header".into()));
        }
        let (length, rest) =
            self.bytes.get(start..).and_then(<[u8]>::split_first_chunk).ok_or(BuildError::Cut)?;
        let length = u32::from_be_bytes(*length) as usize;
        // The table has one byte for a chunk's count of sectors.
        if length == 0 || (length > rest.len() && length > 256 * SECTOR) {
            return Err(BuildError::Corrupt(format!("this chunk's length is given as {length} bytes")));
        }
        let (&compression, packed) =
            rest.get(..length).and_then(<[u8]>::split_first).ok_or(BuildError::Cut)?;
        if compression & IN_OWN_FILE == 0 {
            return decompress(compression, packed, out);
        }
        let unnamed =
            || BuildError::NoChunkFile("finding it needs the region's own name, as in r.0.0.mca".into());
        let IVec2 { x, y: z } = self.key.ok_or_else(unnamed)? * SIDE + slot;
        let name = format!("c.{x}.{z}.mcc");
        let packed =
            self.chunk_files.map_or_else(|| Err(format!("{name} was not given")), |read| read(&name));
        decompress(compression & !IN_OWN_FILE, &packed.map_err(BuildError::NoChunkFile)?, out)
    }
}

fn decompress(compression: u8, packed: &[u8], out: &mut Vec<u8>) -> Result<(), BuildError> {
    out.clear();
    let mut drain = |from: &mut dyn Read| {
        from.take(MAX_CHUNK_BYTES as u64 + 1).read_to_end(out).map(drop).map_err(unpacking_error)
    };
    match compression {
        1 => drain(&mut GzDecoder::new(packed)),
        2 => drain(&mut ZlibDecoder::new(packed)),
        3 => drain(&mut &*packed),
        4 => decompress_lz4(packed, out),
        127 => Err(BuildError::OtherFormat("a region with a mod's own compression")),
        _ => Err(BuildError::Corrupt(format!("{compression} is not a known type of compression"))),
    }?;
    check_length(out.len(), MAX_CHUNK_BYTES)
}

/// The game uses lz4-java's stream of blocks, and not the standard LZ4 frame.
fn decompress_lz4(mut packed: &[u8], out: &mut Vec<u8>) -> Result<(), BuildError> {
    const STORED: u8 = 0x10;
    const COMPRESSED: u8 = 0x20;
    const CHECKSUM_SEED: u32 = 0x9747_b28c;
    const CHECKSUM_BITS: u32 = 0x0fff_ffff;

    let corrupt = || BuildError::Corrupt("its LZ4 data is damaged".into());
    while !packed.is_empty() {
        let (header, rest) = packed.split_first_chunk::<21>().ok_or(BuildError::Cut)?;
        let Some([method, numbers @ ..]) = header.strip_prefix(b"LZ4Block") else { return Err(corrupt()) };
        let number = |index: usize| u32::from_le_bytes(numbers.as_chunks().0[index]);
        let (block, rest) = rest.split_at_checked(number(0) as usize).ok_or(BuildError::Cut)?;
        let (start, length, checksum) = (out.len(), number(1) as usize, number(2));
        if length == 0 {
            break;
        }
        check_length(start.saturating_add(length), MAX_CHUNK_BYTES)?;
        match method & 0xf0 {
            STORED => out.extend(block),
            COMPRESSED => {
                out.resize(start + length, 0);
                lz4_flex::block::decompress_into(block, &mut out[start..]).map_err(|_| corrupt())?;
            }
            _ => return Err(corrupt()),
        }
        if XxHash32::oneshot(CHECKSUM_SEED, &out[start..]) & CHECKSUM_BITS != checksum {
            return Err(corrupt());
        }
        packed = rest;
    }
    Ok(())
}
