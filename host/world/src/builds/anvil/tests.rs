use std::io::Write;

use fastnbt::{LongArray, Value, nbt};
use flate2::write::ZlibEncoder;
use rand::{RngExt, SeedableRng};

use crate::builds::site::cells;
use crate::builds::tests::{encode, gzip, items, palette_entry, with};
use crate::{BuildError, Content, IVec2, IVec3, RegionFile, SavedWorld, SavedWorldReader, read_build};

const NAME: &str = "r.-1.2.mca";
/// The key of that region's first chunk, and the lowest cell of the mixed section in it.
const FIRST: IVec2 = IVec2::new(-32, 64);
const CORNER: IVec3 = IVec3::new(-512, 16, 1024);
const CHEST: IVec3 = IVec3::new(1, 0, 0);
const PLAIN: u8 = 3;

/// There are 17, so an index has five bits, and four bits of each word are left over.
fn states() -> Vec<String> {
    let known = ["air", "chest", "oak_slab[type=top,waterlogged=true]", "water"].map(str::to_owned);
    known.into_iter().chain((0..13).map(|vein| format!("mod:marble[vein={vein}]"))).collect()
}

/// Indices that count through the palette again and again.
fn packed(bits: usize, states: usize) -> LongArray {
    let word =
        |cells: &[usize]| cells.iter().rev().fold(0, |word, cell| word << bits | (cell % states) as i64);
    LongArray::new(Vec::from_iter(0..4096).chunks(64 / bits).map(word).collect())
}

fn palette() -> Vec<Value> {
    states().iter().map(|state| palette_entry(state)).collect()
}

fn chests(key: IVec2) -> Value {
    let chest = |at: IVec3| nbt!({ "x": key.x * 16 + at.x, "y": 16, "z": key.y * 16, "Items": items() });
    // The second is a stray one, in air.
    nbt!([chest(CHEST), chest(IVec3::ZERO)])
}

/// Stone from y = -64 to -49, and every state from 16 to 31.
fn chunk(key: IVec2) -> Value {
    nbt!({
        "DataVersion": 3465, "Status": "minecraft:full", "xPos": key.x, "yPos": -4, "zPos": key.y,
        "sections": [
            { "Y": 1_i8, "block_states": { "palette": palette(), "data": packed(5, 17) } },
            { "Y": -5_i8 },
            { "Y": -4_i8, "block_states": { "palette": [palette_entry("stone")] } },
        ],
        "block_entities": chests(key),
    })
}

fn chunk_of_1_16(key: IVec2) -> Value {
    nbt!({ "DataVersion": 2586, "Level": {
        "Status": "full", "xPos": key.x, "zPos": key.y, "TileEntities": chests(key),
        "Sections": [{ "Y": -1_i8 }, { "Y": 1_i8, "Palette": palette(), "BlockStates": packed(5, 17) }],
    } })
}

fn with_blocks(blocks: Value) -> Value {
    with(chunk(FIRST), "sections", nbt!([{ "Y": 1_i8, "block_states": blocks }]))
}

fn zlib(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = ZlibEncoder::new(Vec::new(), flate2::Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

/// A compressed block, a stored one and the empty one that ends a stream.
fn lz4(bytes: &[u8]) -> Vec<u8> {
    let block = |method: u8, packed: &[u8], plain: &[u8]| {
        let checksum = twox_hash::XxHash32::oneshot(0x9747_b28c, plain) & 0x0fff_ffff;
        let numbers = [packed.len() as u32, plain.len() as u32, checksum].map(u32::to_le_bytes);
        [b"LZ4Block", &[method][..], numbers.as_flattened(), packed].concat()
    };
    let (first, second) = bytes.split_at(bytes.len() / 2);
    let end = [b"LZ4Block\x16".as_slice(), &[0; 12]].concat();
    [block(0x26, &lz4_flex::block::compress(first), first), block(0x16, second, second), end].concat()
}

/// Chunks side by side along x, each with its compression. The last is not padded, as in some real files.
fn region_of(chunks: &[(u8, Vec<u8>)]) -> Vec<u8> {
    let mut file = vec![0; 8192];
    for (slot, (compression, bytes)) in chunks.iter().enumerate() {
        file.resize(file.len().next_multiple_of(4096), 0);
        let entry = ((file.len() / 4096) << 8 | (bytes.len() + 5).div_ceil(4096).min(255)) as u32;
        file[slot * 4..][..4].copy_from_slice(&entry.to_be_bytes());
        file.extend([&(bytes.len() as u32 + 1).to_be_bytes()[..], &[*compression], bytes].concat());
    }
    file
}

fn region(chunks: &[Value]) -> Vec<u8> {
    region_of(&Vec::from_iter(chunks.iter().map(|chunk| (PLAIN, encode(chunk)))))
}

fn read_box(file: RegionFile, from: IVec3, to: IVec3) -> Result<SavedWorld, BuildError> {
    let content = Content::standard();
    let mut reader = SavedWorldReader::within(&content, from, to);
    reader.read(file)?;
    reader.finish()
}

fn read(bytes: &[u8]) -> Result<SavedWorld, BuildError> {
    read_box(RegionFile::new(NAME, bytes), IVec3::MIN, IVec3::MAX)
}

#[track_caller]
fn assert_refused(bytes: &[u8], cause: &str) {
    let message = read(bytes).map(drop).unwrap_err().to_string();
    assert!(message.contains(cause), "{cause:?} is not in {message:?}");
}

#[track_caller]
fn assert_has_the_section(world: &SavedWorld, corner: IVec3) {
    let found = cells(IVec3::splat(16)).map(|at| world.terrain.block(corner + at).unwrap().state());
    assert!(found.eq(states().iter().cycle().take(4096)));
    let loot = [("arrow".to_owned(), 1), ("bread".to_owned(), 67)];
    assert_eq!(world.terrain.container(corner + CHEST), loot);
    assert_eq!(world.terrain.container(corner), []);
    assert_eq!(world.unknown_blocks, ["mod:marble"]);
}

#[test]
fn each_layout_and_compression_gives_the_same_blocks_in_the_worlds_own_place() {
    for (chunk, heights) in [(chunk(FIRST), -64..320), (chunk_of_1_16(FIRST), 0..256)] {
        let nbt = encode(&chunk);
        for packed in [(1, gzip(&nbt)), (2, zlib(&nbt)), (4, lz4(&nbt)), (PLAIN, nbt)] {
            let file = region_of(&[packed]);
            assert!(RegionFile::is_region(&file));
            let world = read(&file).unwrap();
            assert_has_the_section(&world, CORNER);
            assert_eq!(
                (world.terrain.loaded_chunks(), world.terrain.heights()),
                (vec![FIRST], heights.clone())
            );
        }
    }
}

#[test]
fn chunks_of_two_versions_share_the_taller_world() {
    let world = read(&region(&[chunk_of_1_16(FIRST), chunk(FIRST + IVec2::X)])).unwrap();
    assert_has_the_section(&world, CORNER);
    assert_has_the_section(&world, CORNER + IVec3::X * 16);
    let name = |x, y| world.terrain.block(CORNER.with_y(y) + IVec3::X * x).unwrap().name();
    assert_eq!([name(0, -64), name(16, -64), name(16, -49), name(16, -48)], ["air", "stone", "stone", "air"]);
}

#[test]
fn a_palette_may_hold_names_alone_and_its_indices_may_be_wide() {
    let names = nbt!(["minecraft:dirt", "minecraft:sand"]);
    let mixed = nbt!([{ "": "minecraft:dirt" }, { "id": "minecraft:snow", "properties": { "layers": "3" } }]);
    for (palette, bits, second) in [(names, 4, "sand"), (mixed, 7, "snow[layers=3]")] {
        let world =
            read(&region(&[with_blocks(nbt!({ "palette": palette, "data": packed(bits, 2) }))])).unwrap();
        let state = |x| world.terrain.block(CORNER + IVec3::new(x, 15, 15)).unwrap().state();
        assert_eq!([state(14), state(15)], ["dirt", second]);
    }
}

#[test]
fn the_files_name_places_a_region_and_otherwise_its_chunks_do() {
    let file = region(&[chunk(FIRST)]);
    for (name, corner) in [("copy.mca", CORNER), ("R.1.0.MCA", IVec3::new(512, 16, 0))] {
        assert_has_the_section(
            &read_box(RegionFile::new(name, &file), IVec3::MIN, IVec3::MAX).unwrap(),
            corner,
        );
    }
    let far = read_box(RegionFile::new("r.99999.0.mca", &file), IVec3::MIN, IVec3::MAX);
    assert!(far.map(drop).unwrap_err().to_string().contains("past the edge"));
}

#[test]
fn unfinished_and_old_chunks_are_left_out() {
    let unfinished = with(chunk(FIRST), "Status", nbt!("minecraft:features"));
    let old = with(chunk_of_1_16(FIRST), "DataVersion", nbt!(2230));
    let world = read(&region(&[unfinished.clone(), old.clone(), chunk(FIRST)])).unwrap();
    assert_eq!((world.terrain.loaded_chunks(), world.old_chunks), (vec![FIRST + IVec2::X * 2], 1));
    assert_refused(&region(&[unfinished]), "no chunk is fully generated, of the 1 stored");
    assert_refused(&region(&[old]), "before Minecraft 1.16");
}

#[test]
fn chunks_that_the_game_has_upgraded_are_read_if_they_were_finished() {
    let with_status = |status: &str| with(chunk(FIRST), "Status", nbt!(status));
    let upgraded = |status: &str| {
        with(with_status("minecraft:empty"), "below_zero_retrogen", nbt!({ "target_status": status }))
    };
    for chunk in [upgraded("heightmaps"), upgraded("minecraft:spawn"), with_status("minecraft:spawn")] {
        assert_has_the_section(&read(&region(&[chunk])).unwrap(), CORNER);
    }
    assert_refused(&region(&[upgraded("minecraft:carvers")]), "no chunk is fully generated");
}

#[test]
fn a_box_takes_whole_chunks_and_exact_heights_and_unpacks_nothing_else() {
    let file = region_of(&[(2, b"damaged".to_vec()), (PLAIN, encode(&chunk(FIRST + IVec2::X)))]);
    let (file, corner) = (RegionFile::new(NAME, &file), CORNER + IVec3::X * 16);
    let whole = read_box(file, corner.with_y(i32::MIN), corner.with_y(i32::MAX)).unwrap().terrain;
    for (low, high) in [(-50, 20), (18, 40), (-200, -60), (16, 31)] {
        let part = read_box(file, (corner + 3).with_y(high), (corner + 5).with_y(low)).unwrap().terrain;
        assert_eq!((part.heights(), part.loaded_chunks()), (low.max(-64)..high + 1, whole.loaded_chunks()));
        for at in cells(IVec3::new(16, part.size().y, 16)).map(|at| at + corner.with_y(part.heights().start))
        {
            assert_eq!(part.block(at).unwrap().state(), whole.block(at).unwrap().state());
            assert_eq!(part.container(at), whole.container(at));
        }
    }
    let refusal = |from, to| read_box(file, from, to).map(drop).unwrap_err().to_string();
    assert!(refusal(IVec3::ZERO, IVec3::ONE).contains("no chunk stored in the box"));
    assert!(refusal(corner.with_y(400), corner.with_y(500)).contains("the heights -64 to 319"));

    let content = Content::standard();
    let reader = SavedWorldReader::within(&content, corner, corner + IVec3::X * 496);
    assert_eq!(
        [NAME, "r.0.2.mca", "r.1.2.mca", "r.0.1.mca"].map(|name| reader.wants(name)),
        [true, true, false, false]
    );
    assert_eq!(reader.chunks_wanted(file), 1);
}

#[test]
fn a_chunk_in_a_file_of_its_own_is_asked_for_by_name() {
    let file = region_of(&[(0x82, Vec::new())]);
    assert_refused(&file, "chunk [-32, 64]: it is kept in a file of its own: c.-32.64.mcc");
    let beside =
        |name: &str| if name == "c.-32.64.mcc" { Ok(zlib(&encode(&chunk(FIRST)))) } else { Err(name.into()) };
    let file = RegionFile::new(NAME, &file).with_chunk_files(&beside);
    assert_has_the_section(&read_box(file, IVec3::MIN, IVec3::MAX).unwrap(), CORNER);
}

#[test]
fn a_cut_or_empty_region_says_so() {
    assert_refused(&[], "the file is empty");
    assert_refused(&[0; 8192], "it is empty");
    let whole = region_of(&[(2, zlib(&encode(&chunk(FIRST))))]);
    for length in (1..whole.len()).step_by(97) {
        let chunk = if length < 8192 { "" } else { "chunk [-32, 64]: " };
        assert_refused(&whole[..length], &format!("{chunk}the file is cut short"));
    }
}

#[test]
fn a_damaged_chunk_is_named_with_the_cause() {
    let blocks =
        |palette: Vec<Value>, data| (PLAIN, encode(&with_blocks(nbt!({ "palette": palette, "data": data }))));
    let sections = |ys: [i32; 2]| {
        let sections = ys.map(|y| nbt!({ "Y": y, "block_states": { "palette": ["stone"] } }));
        (PLAIN, encode(&with(chunk(FIRST), "sections", Value::List(sections.into()))))
    };
    let mut altered = lz4(&encode(&chunk(FIRST)));
    altered[17] ^= 1;
    let cases = [
        ((9, vec![0]), "9 is not a known type of compression"),
        ((4, altered), "its LZ4 data is damaged"),
        ((PLAIN, vec![1; 9]), "its data is not NBT"),
        (blocks(palette(), packed(5, 18)), "section 1 has block 17, which is not in its palette"),
        (
            blocks(palette(), packed(4, 16)),
            "section 1 has 256 words of block data, and its palette needs 342",
        ),
        (blocks(Vec::new(), packed(4, 1)), "section 1 has a palette of 0 states"),
        (blocks(vec![nbt!("oak_door[half")], packed(4, 1)), "bad block state"),
        (sections([2, 2]), "section 2 is given twice"),
        (sections([0, i32::MAX]), "section 2147483647 is past any world's height"),
    ];
    for (bad, cause) in cases {
        let file = region_of(&[(PLAIN, encode(&chunk(FIRST))), bad]);
        assert_refused(&file, &format!("chunk [-31, 64]: the file is corrupt: {cause}"));
    }
}

#[test]
fn other_regions_are_named() {
    let cases = [
        (nbt!({ "DataVersion": 3465, "Position": [I; 0, 0], "Entities": [] }), "region of entities"),
        (nbt!({ "DataVersion": 3465, "Sections": { "4": { "Valid": 1_i8 } } }), "points of interest"),
        (nbt!({ "DataVersion": 2586, "Data": { "Sections": {} } }), "points of interest"),
        (nbt!({ "Level": { "xPos": 0, "zPos": 0, "Blocks": [B; 1] } }), "McRegion"),
        (
            nbt!({ "Level": { "xPos": 0, "zPos": 0, "Sections": [{ "Y": 0_i8, "Blocks": [B; 1] }] } }),
            "before Minecraft 1.16",
        ),
    ];
    cases.into_iter().for_each(|(chunk, format)| assert_refused(&region(&[chunk]), format));
    assert_refused(b"PK\x03\x04", "zip archive");
    let as_a_build = read_build(&Content::standard(), &region(&[chunk(FIRST)]));
    assert!(as_a_build.map(drop).unwrap_err().to_string().contains("a region of a saved world"));
}

#[test]
fn claims_past_a_limit_are_refused() {
    let too_long = "chunk [-32, 64]: the map is too large: it unpacks to more than 32 MiB";
    assert_refused(&region_of(&[(2, zlib(&vec![0; 33 << 20]))]), too_long);
    assert_refused(&region_of(&[(4, b"LZ4Block\x26\0\0\0\0\xff\xff\xff\xff\0\0\0\0".to_vec())]), too_long);
    let empty_compounds = [b"\x0a\0\0\x09\0\x01x\x0a\x7f\0\0\0".as_slice(), &vec![0; 5 << 20]].concat();
    assert_refused(&region_of(&[(PLAIN, empty_compounds)]), "tags");
    let mut endless = region(&[chunk(FIRST)]);
    endless[8192] = 0x7f;
    assert_refused(&endless, "this chunk's length is given as");

    // A few bytes stand for a column of stone that is 4,064 high.
    let ends = [-127, 126].map(|y| nbt!({ "Y": y, "block_states": { "palette": ["stone"] } }));
    let file = region(&vec![with(chunk(FIRST), "sections", Value::List(ends.into())); 1024]);
    let content = Content::standard();
    let mut reader = SavedWorldReader::new(&content);
    let refusal =
        ["r.0.0.mca", "r.0.1.mca"].iter().try_for_each(|name| reader.read(RegionFile::new(name, &file)));
    assert!(refusal.unwrap_err().to_string().contains("layers of 16 x 16 blocks; take a box"));
}

#[test]
fn altered_bytes_give_an_error_or_a_world_with_that_chunk() {
    let content = Content::standard();
    let mut random = rand_pcg::Pcg64::seed_from_u64(1);
    for whole in [chunk(FIRST), chunk_of_1_16(FIRST)].map(|chunk| region(&[chunk])) {
        for _ in 0..300 {
            let mut bytes = whole.clone();
            bytes[random.random_range(8192..whole.len())] = random.random();
            let mut reader = SavedWorldReader::new(&content);
            if let Ok(world) = reader.read(RegionFile::new(NAME, &bytes)).and_then(|()| reader.finish()) {
                assert_eq!(world.terrain.loaded_chunks(), [FIRST]);
            }
        }
    }
}
