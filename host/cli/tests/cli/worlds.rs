//! Saved worlds: region files and folders of them.

use fastnbt::{LongArray, Value, nbt};

use crate::harness::{Folder, assert_has, named, position, survivors};

/// Stone from y = -64 to -49. On it, at the chunk's lowest x and z, are a chest of bread and then water.
fn chunk(x: i32, z: i32) -> Value {
    let mut words = vec![0; 256];
    words[0] = 0x21;
    nbt!({
        "DataVersion": 3955, "Status": "minecraft:full", "xPos": x, "yPos": -4, "zPos": z,
        "sections": [
            { "Y": -4_i8, "block_states": { "palette": [{ "Name": "minecraft:stone" }] } },
            { "Y": -3_i8, "block_states": {
                "palette": ["minecraft:air", "minecraft:chest", "minecraft:water"],
                "data": LongArray::new(words),
            } },
        ],
        "block_entities": [{ "x": x * 16, "y": -48, "z": z * 16, "Items": [{ "id": "minecraft:bread" }] }],
    })
}

/// These chunks, not compressed.
fn region(keys: &[(i32, i32)]) -> Vec<u8> {
    let mut file = vec![0; 8192];
    for &(x, z) in keys {
        let entry = ((file.len() / 4096) << 8 | 1) as u32;
        file[((z & 31) * 32 + (x & 31)) as usize * 4..][..4].copy_from_slice(&entry.to_be_bytes());
        let chunk = fastnbt::to_bytes(&chunk(x, z)).unwrap();
        file.extend([&(chunk.len() as u32 + 1).to_be_bytes()[..], &[3], &chunk].concat());
        file.resize(file.len().next_multiple_of(4096), 0);
    }
    file
}

/// Three chunks in an L. The fourth of their square, (0, -63), is not there.
fn write_world(folder: &Folder, place: &str) {
    folder.write(&format!("{place}/r.-1.-2.mca"), region(&[(-1, -64), (-1, -63)]));
    folder.write(&format!("{place}/r.0.-2.mca"), region(&[(0, -64)]));
    folder.write(&format!("{place}/r.5.5.mca"), "");
    folder.write(&format!("{place}/._r.0.-2.mca"), "left by macOS");
}

fn with_world(scenario: &str) -> Folder {
    let folder = Folder::with_scenario(scenario);
    write_world(&folder, "w/region");
    folder
}

/// The first five lines that `world` prints, as one.
fn summary(folder: &Folder, arguments: &str) -> String {
    let out = folder.exits(0, &format!("world {arguments}")).out;
    out.lines().take(5).flat_map(str::split_whitespace).collect::<Vec<_>>().join(" ")
}

#[test]
fn world_counts_a_region_a_folder_of_them_or_a_worlds_folder() {
    for place in ["w", "w/region", "w/dimensions/minecraft/overworld/region", "w/DIM-1/region"] {
        let folder = Folder::new();
        write_world(&folder, place);
        folder.write("w/entities/r.0.0.mca", "not blocks");
        assert_eq!(summary(&folder, "w"), "size 32 x 384 x 32 not air 12294 door 0 chest 3 water 3");
    }
    let folder = with_world("");
    assert_has(&folder.exits(0, "world w").err, &["3, from [-16, -64, -1024] to [15, 319, -993]"]);
    folder.write("copies/coast.mca", folder.read("w/region/r.0.-2.mca"));
    folder.write("download", folder.read("w/region/r.0.-2.mca"));
    for map in ["w/region/r.0.-2.mca", "copies", "download"] {
        assert_eq!(summary(&folder, map), "size 16 x 384 x 16 not air 4098 door 0 chest 1 water 1");
    }
}

#[test]
fn a_box_opens_only_the_regions_that_it_needs() {
    let scenario = "ticks = 1\nspawn = [{ name = 'p', kind = 'player', count = 40 }]\n[world]\nmap = 'w'\n";
    let folder = with_world(&format!("{scenario}from = [9, -1020]\nto = [3, -1010]"));
    folder.write("w/region/r.-1.-2.mca", [0; 100]);
    folder.refuses("world w", &["r.-1.-2.mca: ", "cut short"]);
    let found = summary(&folder, "w --from 9,-50,-1020 --to 3,-40,-1010");
    assert_eq!(found, "size 16 x 11 x 16 not air 514 door 0 chest 1 water 1");
    assert_eq!(survivors(&folder.events()).iter().filter(|player| position(player)[0] > 0.0).count(), 40);

    folder.refuses("world w --from -900,0 --to -800,9", &["w: ", "no chunk stored in the box"]);
    folder.refuses("world w --from 0,0 --to 1,1,1", &["height in both"]);
    folder.refuses("world w --from 0,0", &["--to"]);
    for (keys, cause) in [
        ("from = [0, 0]", "needs `to`"),
        ("from = [0]\nto = [1, 1]", "s.toml:5:8: `from` must be [x, y, z] or [x, z]"),
        ("from = [0, 0]\nto = [1, 1, 1]", "height in both"),
    ] {
        folder.write("s.toml", format!("{scenario}{keys}"));
        folder.refuses("run s.toml", &[cause]);
    }
    folder.write("a.map", "height 1\nwidth 1\nmap\n.\n");
    folder.refuses("world a.map --from 0,0 --to 1,1", &["a.map: only a saved world"]);
}

#[test]
fn a_scenario_plays_in_the_worlds_own_coordinates() {
    let folder = with_world(
        r#"ticks = 200
        time = 18000
        world = { map = "w", fill = [{ from = [-3, -48, -1020], to = [2, -48, -1018], block = "dirt" }] }
        spawn = [
          { name = "p", kind = "player", at = [1.5, -45, -1018.5], health = 500 },
          { name = "z", kind = "zombie", brain = "zombie", at = [-8.5, -48, -1018.5] },
          { name = "crowd", kind = "player", count = 300, tick = 199 },
        ]"#,
    );
    let events = folder.events();
    assert!(!named(&events, "damage").is_empty());
    let crowd = survivors(&events).iter().filter(|it| it["name"].as_str().unwrap().starts_with("crowd"));
    let mut in_each_chunk = [0; 4];
    for [x, y, z] in crowd.map(position) {
        assert!((-48.0..=-47.0).contains(&y), "{y}");
        in_each_chunk[usize::from(x >= 0.0) + 2 * usize::from(z >= -1008.0)] += 1;
    }
    assert!(in_each_chunk[..3].iter().all(|&count| count > 70) && in_each_chunk[3] == 0, "{in_each_chunk:?}");
}

#[test]
fn swimmers_are_scattered_in_water() {
    let folder = with_world("ticks = 1\nworld.map = 'w'\nspawn = [{ name = 'c', kind = 'cod', count = 3 }]");
    let mut columns =
        Vec::from_iter(survivors(&folder.events()).iter().map(position).map(|[x, _, z]| [x, z]));
    columns.sort_by(|a, b| a.partial_cmp(b).unwrap());
    assert_eq!(columns, [[-14.5, -1023.5], [-14.5, -1007.5], [1.5, -1023.5]]);
}

#[test]
fn a_place_that_is_not_loaded_is_refused() {
    for (at, cause) in [
        ("[4, 1, 4]", "outside the world, which is 32 x 384 x 32 from [-16, -64, -1024]"),
        ("[4, -48, -1000]", "in the chunk [0, -63], which the game has not fully generated"),
    ] {
        let folder = with_world(&format!(
            "ticks = 1\nworld.map = 'w'\nspawn = [{{ name = 'p', kind = 'player', at = {at} }}]"
        ));
        folder.refuses("run s.toml", &["s.toml:3:", cause]);
    }
}

#[test]
fn path_counts_from_the_worlds_corner() {
    let folder = with_world("");
    folder.write("q.scen", "0 w 32 32 2 4 30 4 28\n0 w 32 32 2 4 30 30 0\n");
    assert_eq!(folder.exits(0, "path w --scen q.scen").out, "28.00000000\nnone\n");
}

#[test]
fn a_chunk_in_a_file_of_its_own_is_read_from_beside_the_region() {
    let folder = Folder::new();
    let mut file = region(&[(-1, 2)]);
    file[8192..8197].copy_from_slice(&[0, 0, 0, 1, 0x83]);
    folder.write("w/r.-1.0.mca", file);
    folder.refuses("world w", &["r.-1.0.mca: chunk [-1, 2]: ", "c.-1.2.mcc: cannot read it"]);
    folder.write("w/c.-1.2.mcc", fastnbt::to_bytes(&chunk(-1, 2)).unwrap());
    assert_has(&summary(&folder, "w"), &["not air 4098"]);
}

#[test]
fn a_cut_empty_or_oversized_world_is_refused() {
    let folder = Folder::new();
    folder.write("w/r.0.0.mca", &region(&[(3, 4)])[..9000]);
    folder.refuses("world w", &["r.0.0.mca: chunk [3, 4]: the file is cut short"]);
    folder.write("w/r.0.0.mca", "");
    folder.refuses("world w/r.0.0.mca", &["r.0.0.mca: ", "empty"]);
    folder.refuses("world w", &["w: ", "empty"]);
    std::fs::File::create(folder.path("w/r.0.0.mca")).unwrap().set_len(257 << 20).unwrap();
    folder.refuses("world w", &["r.0.0.mca: the file is over the limit of 256 MiB"]);
    (0..33).for_each(|x| folder.write(&format!("w/r.{x}.0.mca"), [0, 0, 2, 1].repeat(1024)));
    folder.refuses("world w", &["w: there are 33792 chunks", "`from` and `to`"]);
}

#[test]
fn other_worlds_are_named() {
    for (file, name) in [
        ("db/CURRENT", "Bedrock Edition world"),
        ("map.sqlite", "Luanti world"),
        ("region/r.0.0.mcr", "McRegion"),
        ("region/r.0.0.linear", "Linear"),
        ("level.dat", "this world has no region files"),
        ("New World/level.dat", "such as \"New World\""),
        ("notes.txt", "not a world's folder"),
    ] {
        let folder = Folder::new();
        folder.write(&format!("w/{file}"), "");
        folder.refuses("world w", &["w: ", name]);
    }
}
