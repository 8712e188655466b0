use std::collections::BTreeMap;
use std::io::Write;

use fastnbt::{ByteArray, IntArray, LongArray, Value, nbt};
use flate2::write::GzEncoder;
use integer_encoding::VarInt;
use rand::{RngExt, SeedableRng};
use serde::{Serialize, Serializer};

use super::site::cells;
use super::{Build, BuildError, read_build};
use crate::{Content, IVec3};

/// No two sides are equal, so that a mix-up of axes shows.
const SIZE: IVec3 = IVec3::new(7, 4, 5);
const CHEST: IVec3 = IVec3::new(2, 0, 1);

/// A state for each cell, in file order. There are over 127, so varints take two bytes and packed values span words.
fn states() -> Vec<String> {
    let state = |(index, at): (usize, IVec3)| match index {
        _ if at == CHEST => "chest".to_owned(),
        0 => "air".to_owned(),
        1 => "oak_door[facing=east,half=lower,open=true]".to_owned(),
        2 => "oak_slab[type=top,waterlogged=true]".to_owned(),
        3 => "mod:marble_fence".to_owned(),
        _ => format!("mod:marble[vein={index}]"),
    };
    cells(SIZE).enumerate().map(state).collect()
}

fn namespaced(state: &str) -> String {
    if state.contains(':') { state.to_owned() } else { format!("minecraft:{state}") }
}

pub(super) fn palette_entry(state: &str) -> Value {
    let Some((name, properties)) = state.trim_end_matches(']').split_once('[') else {
        return nbt!({ "Name": namespaced(state) });
    };
    let pairs = properties.split(',').filter_map(|pair| pair.split_once('='));
    let properties = Value::Compound(pairs.map(|(key, value)| (key.to_owned(), nbt!(value))).collect());
    nbt!({ "Name": namespaced(name), "Properties": properties })
}

fn palette_list() -> Vec<Value> {
    states().iter().map(|state| palette_entry(state)).collect()
}

pub(super) fn items() -> Value {
    nbt!([
        { "id": "minecraft:bread", "Count": 3_i8 },
        { "id": "minecraft:arrow" },
        { "id": "minecraft:bread", "count": 64 },
    ])
}

fn varints(indices: impl Iterator<Item = u64>) -> Value {
    nbt!(ByteArray::new(indices.flat_map(VarInt::encode_var_vec).map(u8::cast_signed).collect()))
}

pub(super) fn with(mut compound: Value, key: &str, value: Value) -> Value {
    let Value::Compound(fields) = &mut compound else { panic!("not a compound") };
    fields.insert(key.to_owned(), value);
    compound
}

fn sponge(version: i32) -> Value {
    let palette = Value::Compound(
        states().iter().zip(0..).map(|(state, n)| (namespaced(state), Value::Int(n))).collect(),
    );
    let (data, pos) = (varints(0..140), IntArray::new(CHEST.to_array().into()));
    let header = nbt!({ "Version": version, "Width": 7_i16, "Height": 4_i16, "Length": 5_i16 });
    if version == 3 {
        let chest = nbt!({ "Pos": pos, "Data": { "Items": items() } });
        return with(header, "Blocks", nbt!({ "Palette": palette, "Data": data, "BlockEntities": [chest] }));
    }
    let chest = nbt!({ "Pos": pos, "Items": items(), "Data": "a mod's own" });
    with(with(with(header, "Palette", palette), "BlockData", data), "BlockEntities", nbt!([chest]))
}

fn structure() -> Value {
    let block = |(at, state): (IVec3, i32)| {
        let block = nbt!({ "pos": [at.x, at.y, at.z], "state": state });
        with(
            block,
            "nbt",
            if at == CHEST { nbt!({ "Items": items() }) } else { nbt!({ "Items": { "Size": 9 } }) },
        )
    };
    nbt!({ "size": [7, 4, 5], "palette": palette_list(), "blocks": cells(SIZE).zip(0..).map(block).collect::<Vec<_>>() })
}

fn region(position: [i32; 3], size: [i32; 3], palette: Vec<Value>, bits: usize, indices: &[usize]) -> Value {
    let mut words = vec![0_i64; (indices.len() * bits).div_ceil(64)];
    for bit in (0..indices.len() * bits).filter(|bit| indices[bit / bits] >> (bit % bits) & 1 == 1) {
        words[bit / 64] |= 1 << (bit % 64);
    }
    let vector = |[x, y, z]: [i32; 3]| nbt!({ "x": x, "y": y, "z": z });
    nbt!({
        "Position": vector(position),
        "Size": vector(size),
        "BlockStatePalette": palette,
        "BlockStates": LongArray::new(words),
    })
}

fn litematic() -> Value {
    // Unused entries bring the values to nine bits.
    let palette = [palette_list(), vec![palette_entry("mod:unused"); 120]].concat();
    let region = region([10, -3, 4], [-7, 4, -5], palette, 9, &Vec::from_iter(0..140));
    let chest = nbt!({ "x": CHEST.x, "y": CHEST.y, "z": CHEST.z, "Items": items() });
    nbt!({ "Version": 6, "Regions": { "house": with(region, "TileEntities", nbt!([chest])) } })
}

fn samples() -> [Value; 8] {
    let Value::Compound(mut old) = sponge(2) else { unreachable!() };
    let entities = old.remove("BlockEntities").unwrap();
    let both = with(sponge(2), "TileEntities", entities.clone());
    let first = with(with(Value::Compound(old), "TileEntities", entities), "Version", nbt!(1));
    let Value::Compound(mut variants) = structure() else { unreachable!() };
    let palette = variants.remove("palette").unwrap();
    let variants = with(Value::Compound(variants), "palettes", nbt!([palette]));
    [first, both, sponge(2), sponge(3), nbt!({ "Schematic": sponge(3) }), structure(), variants, litematic()]
}

/// Writes compounds in key order, so that a sample's bytes are the same in every run.
struct Sorted<'a>(&'a Value);

impl Serialize for Sorted<'_> {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        match self.0 {
            Value::Compound(fields) => {
                BTreeMap::from_iter(fields.iter().map(|(key, value)| (key, Sorted(value)))).serialize(out)
            }
            Value::List(values) => out.collect_seq(values.iter().map(Sorted)),
            other => other.serialize(out),
        }
    }
}

pub(super) fn encode(value: &Value) -> Vec<u8> {
    fastnbt::to_bytes(&Sorted(value)).unwrap()
}

pub(super) fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), flate2::Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

#[track_caller]
fn assert_refused(bytes: &[u8], cause: &str) {
    let message = read_build(&Content::standard(), bytes).map(|build| build.size).unwrap_err().to_string();
    assert!(message.contains(cause), "{cause:?} is not in {message:?}");
}

#[test]
fn every_format_gives_the_same_build_gzipped_or_not() {
    for bytes in samples().iter().map(encode).flat_map(|bytes| [gzip(&bytes), bytes]) {
        let Build { terrain, size, unknown_blocks } = read_build(&Content::standard(), &bytes).unwrap();
        let block = |at| terrain.block(at).unwrap();
        assert_eq!(size, SIZE);
        assert_eq!(cells(SIZE).map(|at| block(at + IVec3::Y).state()).collect::<Vec<_>>(), states());
        for at in cells(SIZE.with_y(1)) {
            assert_eq!((block(at).name(), block(at.with_y(5)).name()), ("stone", "air"));
        }
        assert!(block(IVec3::new(1, 1, 0)).is_open() && block(IVec3::new(2, 1, 0)).is_water());
        assert_eq!(terrain.container(CHEST + IVec3::Y), [("arrow".to_owned(), 1), ("bread".to_owned(), 67)]);
        assert_eq!(unknown_blocks, ["mod:marble", "mod:marble_fence"]);
    }
}

#[test]
fn regions_keep_their_places_and_air_clears_nothing() {
    let palette = |name| vec![palette_entry("air"), palette_entry(name)];
    let regions = nbt!({
        "a": region([-5, 0, 0], [3, 1, 1], palette("glass"), 2, &[1, 1, 1]),
        "b": region([-1, 0, 0], [-3, 1, 1], palette("dirt"), 2, &[0, 0, 1]),
        "c": region([-5, 0, 0], [1; 3], palette("structure_void"), 2, &[1]),
        "empty": region([90, 0, 0], [0, 1, 1], palette("dirt"), 2, &[]),
    });
    let build = read_build(&Content::standard(), &encode(&nbt!({ "Regions": regions }))).unwrap();
    let names: Vec<_> =
        cells(build.size).map(|at| build.terrain.block(at + IVec3::Y).unwrap().name()).collect();
    assert_eq!(names, ["glass", "glass", "glass", "air", "dirt"]);
}

#[test]
fn a_palette_is_read_as_its_version_of_the_game_meant_it() {
    let first_block = |file: Value| {
        let build = read_build(&Content::standard(), &encode(&file)).unwrap();
        build.terrain.block(IVec3::Y).unwrap().state().to_owned()
    };
    let all_of = |entry: Value| with(structure(), "palette", Value::List(vec![entry; states().len()]));
    let slab = nbt!({ "id": "minecraft:oak_slab", "properties": { "type": "top" } });
    assert_eq!(first_block(all_of(slab)), "oak_slab[type=top]");

    assert_eq!(first_block(all_of(nbt!("minecraft:oak_slab"))), "oak_slab");
    let post = "oak_fence[east=false,north=false,south=false,west=false]";
    assert_eq!(first_block(all_of(nbt!({ "": "minecraft:oak_fence" }))), post);
}

/// A build of one block in each format, with the game's data version if one is given.
fn one_block(state: &str, data_version: Option<i32>) -> [Vec<u8>; 3] {
    let sponge = nbt!({
        "Width": 1_i16, "Height": 1_i16, "Length": 1_i16, "BlockData": varints(0..1),
        "Palette": with(nbt!({}), &namespaced(state), nbt!(0)),
    });
    let palette = vec![palette_entry(state)];
    let structure =
        nbt!({ "size": [1, 1, 1], "palette": palette, "blocks": [{ "pos": [0, 0, 0], "state": 0 }] });
    let litematic = nbt!({ "Regions": { "a": region([0; 3], [1; 3], palette, 2, &[0]) } });
    [(sponge, "DataVersion"), (structure, "DataVersion"), (litematic, "MinecraftDataVersion")].map(
        |(file, key)| encode(&data_version.map_or(file.clone(), |version| with(file, key, nbt!(version)))),
    )
}

#[test]
fn a_build_from_before_the_blocks_were_renamed_is_refused_in_every_format() {
    let sure = ["stone_slab[half=top]", "snow_layer[layers=3]", "grass[snowy=false]", "wool[color=red]"];
    let by_version = ["snow", "grass", "birch_fence[east=false]", "iron_door[half=upper]"];
    let cases = [(sure, None), (sure, Some(1343)), (by_version, Some(1343))];
    for (state, version) in cases.iter().flat_map(|(states, version)| states.map(|state| (state, *version))) {
        let cause = format!("before Minecraft 1.13, whose blocks are not read (it has `minecraft:{state}`)");
        one_block(state, version).iter().for_each(|file| assert_refused(file, &cause));
    }
    let lawn = region([0; 3], [1; 3], vec![palette_entry("grass")], 2, &[0]);
    assert_refused(&encode(&nbt!({ "Version": 4, "Regions": { "a": lawn } })), "before Minecraft 1.13");
}

#[test]
fn todays_blocks_are_read_under_an_old_version_or_none() {
    let slab = "oak_slab[type=top,waterlogged=false]";
    for (state, version) in
        [(slab, Some(1343)), ("cobblestone", Some(1343)), (slab, None), ("snow", Some(1519))]
    {
        for file in one_block(state, version) {
            let build = read_build(&Content::standard(), &file).unwrap();
            assert_eq!(build.terrain.block(IVec3::Y).unwrap().state(), state);
        }
    }
}

#[test]
fn a_games_own_content_needs_only_stone() {
    let (mut content, file) = (Content::empty(), encode(&sponge(2)));
    assert!(matches!(read_build(&content, &file), Err(BuildError::NoFloor(_))));
    content.add_block("stone", crate::BlockType::default()).unwrap();
    assert!(!read_build(&content, &file).unwrap().unknown_blocks.contains(&"air".to_owned()));
}

#[test]
fn other_formats_are_named() {
    let old =
        nbt!({ "Width": 1_i16, "Height": 1_i16, "Length": 1_i16, "Materials": "Alpha", "Blocks": [B; 1] });
    assert_refused(&gzip(&encode(&old)), "old MCEdit .schematic");
    assert_refused(&encode(&nbt!({ "Data": { "LevelName": "home" } })), "a world's level.dat");
    assert_refused(&encode(&nbt!({ "Health": 20 })), "no build in it");
    let tar = [&[b'a'; 257][..], b"ustar"].concat();
    let others: [(&[u8], &str); 7] = [
        (b"\x0a\0\0\x03\x0e\0format_version\x01\0\0\0\0", "Bedrock Edition .mcstructure"),
        (b"\x0a\0\0\0\x04\0\0\0\x0a\0\0\0", "level.dat of a Bedrock Edition world"),
        (b"MTSM\0\x04", "Luanti .mts"),
        (b"SQLite format 3\0", "map.sqlite"),
        (b"PK\x03\x04", "zip archive"),
        (b"{DataVersion: 3465}", "SNBT"),
        (&gzip(&tar), "tar archive"),
    ];
    others.iter().for_each(|(file, format)| assert_refused(file, format));
    assert_refused(&encode(&sponge(4)), "version 4");
    assert_refused(&gzip(b"type octile"), "not NBT");
    assert_refused(b"", "empty");
}

#[test]
fn a_file_that_contradicts_itself_is_corrupt() {
    let lone = |region| nbt!({ "Regions": { "r": region } });
    let cases = [
        (with(sponge(2), "BlockData", varints(0..139)), "ends at cell [6, 3, 4]"),
        (with(sponge(2), "BlockData", varints((0..140).chain([0]))), "more block data"),
        (with(sponge(2), "BlockData", varints(1..141)), "block 140, which is not in the palette"),
        (with(sponge(2), "Palette", nbt!({ "oak_door[half": 0 })), "must end with `]`"),
        (with(sponge(2), "Width", nbt!(0_i16)), "its size is [0, 4, 5]"),
        (with(sponge(2), "Version", nbt!(3)), "block data of version 2"),
        (with(structure(), "size", nbt!([7, 4, 4])), "outside"),
        (with(structure(), "size", nbt!([7, 4, 5, 1])), "not three numbers"),
        (lone(region([0; 3], [9, 9, 9], palette_list(), 8, &[1; 8])), "region \"r\" ends"),
        (nbt!({ "Regions": {} }), "no region"),
    ];
    for (file, cause) in cases {
        assert_refused(&encode(&file), cause);
    }
    let mut packed = gzip(&encode(&sponge(2)));
    let checksum = packed.len() - 8;
    packed[checksum] ^= 1;
    assert_refused(&packed, "corrupt");
    // An unread key whose value is a list of five end tags.
    assert_refused(b"\x0a\0\0\x09\0\x01x\0\0\0\0\x05\0", "corrupt");
}

/// Each way to put a list of numbers in the place of one of the compounds below a value.
fn with_a_list_for_a_compound(value: &Value) -> Vec<Value> {
    let swapped = |inner: &Value| {
        let itself = matches!(inner, Value::Compound(_)).then(|| nbt!([1, 2, 3, 4, 5]));
        itself.into_iter().chain(with_a_list_for_a_compound(inner))
    };
    match value {
        // Mods keep anything under these two keys.
        Value::Compound(fields) => {
            (fields.iter().filter(|(key, _)| !["Items", "Data"].contains(&key.as_str())))
                .flat_map(|(key, inner)| swapped(inner).map(|inner| with(value.clone(), key, inner)))
                .collect()
        }
        Value::List(values) => values.iter().take(1).flat_map(swapped).map(|first| nbt!([first])).collect(),
        _ => Vec::new(),
    }
}

#[test]
fn a_list_in_place_of_a_compound_is_refused() {
    for sample in samples() {
        let files = with_a_list_for_a_compound(&sample);
        assert!(files.len() >= 2);
        files.iter().for_each(|file| assert_refused(&encode(file), "invalid type: sequence, expected a "));
    }
    // Read as tags, the second and third numbers would be a list of end tags.
    let block = nbt!({ "nbt": [0, 0x0900_0000, 0x49] });
    assert_refused(&encode(&nbt!({ "blocks": [block] })), "expected a compound for a block's data");
}

#[test]
fn a_cut_file_says_so() {
    let content = Content::standard();
    for whole in [encode(&sponge(3)), gzip(&encode(&litematic()))] {
        for length in 2..whole.len() {
            assert_eq!(read_build(&content, &whole[..length]).err(), Some(BuildError::Cut), "at {length}");
        }
    }
}

#[test]
fn claims_past_a_limit_are_refused() {
    let at = |position, size| region(position, size, palette_list(), 8, &[0]);
    let files = [
        with(sponge(2), "Width", nbt!(-1_i16)),
        with(structure(), "size", nbt!([1000, 1000, 1000])),
        nbt!({ "Regions": { "a": at([i32::MIN; 3], [i32::MIN; 3]) } }),
        nbt!({ "Regions": { "a": at([i32::MIN; 3], [1; 3]), "b": at([i32::MAX; 3], [1; 3]) } }),
        nbt!({ "Regions": { "a": at([0; 3], [400; 3]), "b": at([0; 3], [400; 3]) } }),
    ];
    files.iter().for_each(|file| assert_refused(&encode(file), "too large"));

    assert_refused(&b"\x0a\0\0".repeat(1_000_000), &format!("nest more than {}", super::nbt::MAX_DEPTH));
    let empty_compounds = [b"\x0a\0\0\x09\0\x01x\x0a\x01\x10\0\0".as_slice(), &vec![0; 17 << 20]].concat();
    assert_refused(&empty_compounds, "tags");
    assert_refused(&gzip(&vec![0; 1 << 20]).repeat(257), "unpacks to more than 256 MiB");
}

#[test]
fn altered_bytes_give_an_error_or_a_build_that_fits_its_terrain() {
    let content = Content::standard();
    let mut random = rand_pcg::Pcg64::seed_from_u64(1);
    for whole in samples().iter().map(encode) {
        for _ in 0..300 {
            let mut bytes = whole.clone();
            for _ in 0..random.random_range(1..4) {
                bytes[random.random_range(0..whole.len())] = random.random();
            }
            if let Ok(build) = read_build(&content, &bytes) {
                assert!(build.terrain.block(build.size - IVec3::new(1, 0, 1)).is_some());
            }
        }
    }
}
