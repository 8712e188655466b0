//! What release 0.1 stored is still read.

use mobwright_world::stored::{v1, v2};
use mobwright_world::*;

/// The content and terrain of a real save, and their bytes.
fn camp() -> ((v1::Content, v1::Terrain), Vec<u8>) {
    let file =
        std::fs::read(concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/releases/0.1/camp.save")).unwrap();
    // After the header come five settings, the tick and the time of day.
    let (_, start) = postcard::take_from_bytes::<[u64; 7]>(&file[20..]).unwrap();
    let (parts, rest) = postcard::take_from_bytes(start).unwrap();
    (parts, start[..start.len() - rest.len()].to_vec())
}

#[test]
fn a_save_of_0_1_is_read_whole() {
    let (parts, bytes) = camp();
    assert_eq!(postcard::to_stdvec(&parts).unwrap(), bytes);

    let upgraded = (v2::Content::from(parts.0), v2::Terrain::from(parts.1));
    let bytes = postcard::to_stdvec(&upgraded).unwrap();
    let (content, terrain) = (Content::try_from(upgraded.0).unwrap(), Terrain::try_from(upgraded.1).unwrap());
    assert_eq!(content.kind(content.kind_id("zombie").unwrap()).speed, 0.12);
    assert_eq!(terrain.block(IVec3::ZERO).unwrap().name(), "stone");
    let again = (v2::Content::from(&content), v2::Terrain::from(&terrain));
    assert_eq!(postcard::to_stdvec(&again).unwrap(), bytes);
}
