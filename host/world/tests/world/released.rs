//! What release 0.1 stored is still read.

use mobwright_world::stored::{v1, v2};
use mobwright_world::*;

use crate::support::*;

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

#[test]
fn a_corrupt_terrain_is_refused_with_the_reason() {
    let refusal = |spoil: fn(&mut v2::Terrain)| {
        let mut stored = v2::Terrain::from(&world([20, 2, 4], &[]));
        spoil(&mut stored);
        Terrain::try_from(stored).unwrap_err().to_string()
    };
    assert_eq!(refusal(|it| it.chunks.clear()), "the chunks do not match the world's size");
    assert_eq!(refusal(|it| it.palette.clear()), "a block is not in the palette");
    assert_eq!(refusal(|it| it.palette.push(it.palette[0].clone())), "a block state is listed twice");
    assert_eq!(refusal(|it| it.revision = 0), "a chunk is newer than the world");
    assert_eq!(
        refusal(|it| it.chunks[0].stacks[0].1.push([0; 2].into_iter())),
        "a layer of blocks is corrupt"
    );
    assert_eq!(
        refusal(|it| (0..2).for_each(|_| it.chunks[0].stacks[0].1.push([0].into_iter()))),
        "a chunk is taller than the world"
    );
}
