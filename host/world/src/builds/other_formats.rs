//! Names the files that people take for builds, so that none is called damaged.

use super::RegionFile;

/// How a file starts, and what it then is.
const SIGNATURES: [(&[u8], &str); 15] = [
    (b"PK\x03\x04", "a zip archive, such as a packed world or a Bedrock .mcworld (unpack it first)"),
    (b"PK\x05\x06", "an empty zip archive"),
    (b"7z\xbc\xaf\x27\x1c", "a 7z archive (unpack it first)"),
    (b"Rar!\x1a\x07", "a RAR archive (unpack it first)"),
    (b"\x28\xb5\x2f\xfd", "a Zstandard archive (unpack it first)"),
    (b"\xfd7zXZ\0", "an xz archive (unpack it first)"),
    (b"MTSM", "a Luanti .mts schematic"),
    (b"5:return", "a Luanti WorldEdit .we file"),
    (b"SQLite format 3\0", "an SQLite database, such as a Luanti world's map.sqlite"),
    (b"VOX ", "a MagicaVoxel .vox model"),
    (b"\x0a\xe5\xbb\x36", "an Axiom .bp blueprint"),
    (b"\xc3\xff\x13\x18\x3c\xca\x9d\x9a", "a Linear .linear region"),
    (b"\x89PNG", "a PNG picture"),
    (b"\x78\x9c", "zlib data, such as one chunk's .mcc file (give the folder that it is in)"),
    (b"{", "JSON or SNBT text"),
];

pub(super) const NOT_NBT: &str = "not NBT data";

const LEVELDB_ENDING: [u8; 8] = 0xdb47_7524_8b80_fb57_u64.to_le_bytes();
const TAR_SIGNATURE_AT: usize = 257;

/// What unpacked bytes are, unless they may be the NBT of Java Edition.
pub(super) fn name(bytes: &[u8]) -> Option<&'static str> {
    if let Some((_, format)) = SIGNATURES.iter().find(|(start, _)| bytes.starts_with(start)) {
        return Some(format);
    }
    Some(match *bytes {
        [] => "an empty file",
        // Bedrock's NBT is little-endian, which shows in the length of the first key.
        [10, 0, 0, 1..=12, 1..=64, 0, b'A'..=b'z', ..] => "a Bedrock Edition .mcstructure",
        // Its level.dat has a version and a length before that.
        [_, 0, 0, 0, a, b, c, d, 10, ..] if u32::from_le_bytes([a, b, c, d]) as usize == bytes.len() - 8 => {
            "the level.dat of a Bedrock Edition world"
        }
        _ if bytes.ends_with(&LEVELDB_ENDING) => "a LevelDB table, such as part of a Bedrock Edition world",
        [10, ..] => return None,
        _ if RegionFile::is_region(bytes) => "a region of a saved world, not a build",
        _ if bytes.get(TAR_SIGNATURE_AT..).is_some_and(|rest| rest.starts_with(b"ustar")) => {
            "a tar archive (unpack it first)"
        }
        _ => NOT_NBT,
    })
}
