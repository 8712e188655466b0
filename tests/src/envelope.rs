//! Takes the body out of a save or a recording, and wraps another so that it passes the checksum.

const HEADER_BYTES: usize = 20;
const CHECKSUM_BYTES: usize = 8;

pub fn body(file: &[u8]) -> &[u8] {
    &file[HEADER_BYTES..file.len() - CHECKSUM_BYTES]
}

pub fn seal(magic: &[u8; 8], version: u32, body: &[u8]) -> Vec<u8> {
    let mut file = [magic, &version.to_le_bytes()[..], &(body.len() as u64).to_le_bytes(), body].concat();
    file.extend(xxhash_rust::xxh3::xxh3_64(&file).to_le_bytes());
    file
}

/// Where `part` ends in `whole`.
pub fn end_of(part: &[u8], whole: &[u8]) -> usize {
    whole.windows(part.len()).position(|window| window == part).expect("the part is there") + part.len()
}
