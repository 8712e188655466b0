//! Anvil regions. Each input is read as a whole file, and also as one chunk, so that changed bytes reach a chunk's
//! NBT without having to keep the file's table right.

use std::io::Write;

use fastnbt::{LongArray, nbt};
use flate2::write::ZlibEncoder;
use mobwright_world::{IVec3, RegionFile, SavedWorldReader};

use crate::CONTENT;
use crate::builds::{encode, loot, palette};

pub fn region(input: &[u8]) -> bool {
    let cut_out = SavedWorldReader::within(&CONTENT, IVec3::new(-40, 3, 0), IVec3::new(40, 21, 40));
    let beside = |_: &str| Ok(input.get(1..).unwrap_or_default().to_vec());
    let wrapped = holding(input);
    let as_a_file = read(SavedWorldReader::new(&CONTENT), RegionFile::new("renamed.mca", input));
    as_a_file | read(cut_out, RegionFile::new("r.0.0.mca", &wrapped).with_chunk_files(&beside))
}

fn read(mut reader: SavedWorldReader, file: RegionFile) -> bool {
    match reader.read(file).and_then(|()| reader.finish()) {
        Ok(world) => {
            let key = world.terrain.loaded_chunks()[0];
            let lowest = IVec3::new(key.x * 16, world.terrain.heights().start, key.y * 16);
            assert!(world.terrain.block(lowest).is_some());
            true
        }
        Err(refusal) => {
            assert!(!refusal.to_string().contains(char::is_control), "{refusal:?}");
            false
        }
    }
}

/// A region of one chunk, whose first byte is its compression.
fn holding(chunk: &[u8]) -> Vec<u8> {
    [&[0, 0, 2, 1][..], &[0; 8188], &(chunk.len() as u32).to_be_bytes(), chunk].concat()
}

/// An LZ4 stream of one block, which holds a chunk with no sections.
fn lz4_seed() -> Vec<u8> {
    let chunk = &encode(&[nbt!({ "DataVersion": 3955, "Status": "full" })])[0];
    let block = lz4_flex::block::compress(chunk);
    let checksum = twox_hash::XxHash32::oneshot(0x9747_b28c, chunk) & 0x0fff_ffff;
    let numbers = [block.len() as u32, chunk.len() as u32, checksum].map(u32::to_le_bytes);
    [b"\x04LZ4Block\x26", numbers.as_flattened(), &block].concat()
}

pub fn seeds() -> Vec<Vec<u8>> {
    let cells = LongArray::new(vec![0x0321; 256]);
    let chests = nbt!([{ "x": 0, "y": 16, "z": 0, "Items": loot() }]);
    let names = nbt!([{ "": "minecraft:oak_fence" }, { "id": "snow", "properties": { "layers": "2" } }]);
    let chunks = encode(&[
        nbt!({ "DataVersion": 2586, "Level": {
            "Status": "full", "xPos": 0, "zPos": 0, "TileEntities": chests,
            "Sections": [{ "Y": -1_i8 }, { "Y": 1_i8, "Palette": palette(), "BlockStates": cells }],
        } }),
        nbt!({
            "DataVersion": 5023, "Status": "minecraft:full", "xPos": -32, "yPos": -4, "zPos": 64,
            "block_entities": chests,
            "sections": [
                { "Y": -1_i8, "block_states": { "palette": names, "data": LongArray::new(vec![1; 256]) } },
                { "Y": 0_i8, "block_states": { "palette": ["minecraft:stone"] } },
                { "Y": 1_i8, "block_states": { "palette": palette(), "data": cells } },
            ],
        }),
    ]);
    let mut seeds = vec![lz4_seed()];
    for chunk in chunks {
        let mut zlib = ZlibEncoder::new(vec![2], flate2::Compression::fast());
        zlib.write_all(&chunk).expect("a vector takes any bytes");
        seeds.push(holding(&zlib.finish().expect("a vector takes any bytes")));
        // Not compressed, in the region and in a file of its own.
        seeds.extend([3, 0x83].map(|compression| [&[compression][..], &chunk].concat()));
    }
    seeds
}
