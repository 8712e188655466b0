//! Minecraft builds. The readers take NBT that is not gzipped too, so changed bytes reach it directly.

use fastnbt::{ByteArray, IntArray, LongArray, Value, nbt};
use mobwright::DVec3;
use mobwright_world::{Mover, PathRequest, find_path, read_build};

use crate::CONTENT;

pub fn build(input: &[u8]) -> bool {
    match read_build(&CONTENT, input) {
        Ok(build) => {
            let [from, to] = [0.5, 2.5].map(|across| DVec3::new(across, 1.0, across));
            if build.size.max_element() <= 16 {
                find_path(&build.terrain, &PathRequest::new(from, to, Mover::new(0.6, 1.95)));
            }
            true
        }
        Err(refusal) => {
            assert!(!refusal.to_string().contains(char::is_control), "{refusal:?}");
            false
        }
    }
}

pub fn encode(files: &[Value]) -> Vec<Vec<u8>> {
    files.iter().map(|file| fastnbt::to_bytes(file).expect("a compound")).collect()
}

pub fn loot() -> Value {
    nbt!([{ "id": "minecraft:bread", "Count": 3_i8 }, { "id": "arrow", "count": 64 }])
}

pub fn palette() -> Value {
    nbt!([
        { "Name": "minecraft:air" },
        { "Name": "minecraft:chest" },
        { "Name": "minecraft:oak_stairs", "Properties": { "facing": "east", "half": "top" } },
        { "Name": "mod:pine_door", "Properties": { "open": "true", "waterlogged": "true" } },
    ])
}

pub fn schem_seeds() -> Vec<Vec<u8>> {
    let palette = nbt!({ "minecraft:air": 0, "chest": 1, "oak_slab[type=top]": 2, "mod:pine_fence": 3 });
    let (cells, at) = (ByteArray::new(vec![1, 0, 2, 3, 0, 0]), IntArray::new(vec![0; 3]));
    let old = nbt!({
        "Version": 2, "Width": 3_i16, "Height": 1_i16, "Length": 2_i16,
        "Palette": palette, "BlockData": cells, "BlockEntities": [{ "Pos": at, "Items": loot() }],
    });
    let new = nbt!({ "Schematic": {
        "Version": 3, "Width": 1_i16, "Height": 2_i16, "Length": 3_i16,
        "Blocks": { "Palette": palette, "Data": cells, "BlockEntities": [{ "Pos": at, "Data": { "Items": loot() } }] },
    } });
    encode(&[old, new])
}

pub fn structure_seeds() -> Vec<Vec<u8>> {
    let blocks = nbt!([
        { "pos": [0, 0, 0], "state": 1, "nbt": { "Items": loot() } },
        { "pos": [1, 0, 1], "state": 2 },
        { "pos": [2, 1, 2], "state": 3 },
    ]);
    encode(&[
        nbt!({ "size": [3, 2, 3], "palette": palette(), "blocks": blocks }),
        nbt!({ "size": [4, 3, 3], "palettes": [palette(), palette()], "blocks": blocks }),
    ])
}

pub fn litematic_seeds() -> Vec<Vec<u8>> {
    let region = |x: i32, width: i32| {
        nbt!({
            "Position": { "x": x, "y": 0, "z": 0 },
            "Size": { "x": width, "y": 2, "z": 3 },
            "BlockStatePalette": palette(),
            "BlockStates": LongArray::new(vec![0x00e4_0321]),
            "TileEntities": [{ "x": 0, "y": 0, "z": 0, "Items": loot() }],
        })
    };
    encode(&[nbt!({ "Version": 6, "Regions": { "a": region(0, 3), "b": region(5, -2) } })])
}
