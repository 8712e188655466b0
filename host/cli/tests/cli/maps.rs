//! `path`, `world`, and scenarios on map files.

use fastnbt::nbt;

use crate::harness::{Folder, assert_has, position, survivors};

/// The top right cell is walled off.
const MAP: &str = "type octile\nheight 3\nwidth 5\nmap\n...@.\n.T.@@\n.....\n";

fn with_queries(rows: &[&str]) -> Folder {
    let folder = Folder::new();
    folder.write("a.map", MAP);
    let rows: String =
        rows.iter().map(|row| format!("0\ta.map\t5\t3\t{}\t0\n", row.replace(' ', "\t"))).collect();
    folder.write("a.scen", format!("version 1\n{rows}"));
    folder
}

fn lengths(folder: &Folder) -> Vec<Option<f64>> {
    let out = folder.exits(0, "path a.map --scen a.scen").out;
    out.lines().map(|line| (line != "none").then(|| line.parse().unwrap())).collect()
}

#[test]
fn path_prints_a_length_or_none_for_each_query() {
    let folder = with_queries(&["0 0 4 2", "0 0 0 0", "0 0 4 0", "0 0 1 1", "1 1 0 0"]);
    assert_eq!(lengths(&folder), [Some(6.0), Some(0.0), None, None, None]);
    folder.write("a.map", MAP.replace('T', "."));
    assert!((lengths(&folder)[0].unwrap() - (2.0 + 8_f64.sqrt())).abs() < 1e-6);
}

#[test]
fn path_reads_files_as_they_are_found_in_the_wild() {
    let folder = Folder::new();
    folder.write("a.map", format!("\u{feff}{}", MAP.replace('\n', "\r\n").trim_end()));
    folder.write("a.scen", "version 1.0\r\n\r\n0 a.map 5 3 0 0 4 2 6\r\n\r\n0  a.map  5 3 0 0 2 0 2");
    assert_eq!(lengths(&folder), [Some(6.0), Some(2.0)]);
    folder.write("a.map", MAP.replace('\n', "\r"));
    folder.write("a.scen", "version 1\r0 a.map 5 3 0 0 4 2 6\r");
    assert_eq!(lengths(&folder), [Some(6.0)]);
    folder.write("a.txt", format!("\u{feff}\n{}", MAP.to_uppercase()));
    assert_eq!(folder.exits(0, "path a.txt --scen a.scen").out, "6.00000000\n");
}

#[test]
fn path_refuses_bad_files_before_it_prints() {
    let command = "path a.map --scen a.scen";
    with_queries(&["0 0 1 0", "0 0 5 0"]).refuses(command, &["a.scen: line 3", "outside"]);
    with_queries(&["0 0 1 0", "0 x 1 0"]).refuses(command, &["a.scen: line 3"]);
    let folder = with_queries(&[]);
    folder.refuses("path a.map --scen gone.scen", &["gone.scen", "cannot read"]);
    folder.refuses("path gone.map --scen a.scen", &["gone.map", "cannot read"]);
    for map in [MAP.replace(".T.", ".T"), MAP.replace('T', "?"), MAP.replace("height 3", "height 999999999")]
    {
        folder.write("a.map", map);
        folder.refuses(command, &["a.map"]);
    }
}

#[test]
fn a_crowd_on_a_moving_ai_map_keeps_off_the_walls() {
    let folder = Folder::new();
    folder.write("in/a.map", MAP);
    folder.write(
        "in/s.toml",
        "ticks = 1\nworld.map = 'a.map'\nspawn = [{ name = 'p', kind = 'player', count = 30 }]",
    );
    let events = folder.exits(0, "run in/s.toml --events -").events();
    assert_eq!(survivors(&events).len(), 30);
    assert!(survivors(&events).iter().all(|entity| position(entity)[1] == 1.0));
}

/// A door, a chest, two blocks of a mod, and air.
fn structure() -> Vec<u8> {
    fastnbt::to_bytes(&nbt!({
        "size": [3, 2, 1],
        "palette": [
            { "Name": "minecraft:oak_door", "Properties": { "half": "lower" } },
            { "Name": "minecraft:oak_door", "Properties": { "half": "upper" } },
            { "Name": "minecraft:chest" },
            { "Name": "mod:marble" },
        ],
        "blocks": [
            { "pos": [0, 0, 0], "state": 0 },
            { "pos": [0, 1, 0], "state": 1 },
            { "pos": [1, 0, 0], "state": 2 },
            { "pos": [2, 0, 0], "state": 3 },
            { "pos": [2, 1, 0], "state": 3 },
        ],
    }))
    .unwrap()
}

#[test]
fn world_prints_the_size_and_the_counts() {
    let folder = Folder::new();
    folder.write("b.nbt", structure());
    let printed = folder.exits(0, "world b.nbt");
    let words = printed.out.split_whitespace().collect::<Vec<_>>().join(" ");
    assert_has(
        &words,
        &["size 3 x 2 x 1", "not air 5", "door 2", "chest 1", "water 0", "2 oak_door", "1 air"],
    );
    assert_eq!(printed.err.matches("mod:marble").count(), 1, "{}", printed.err);
}

#[test]
fn a_scenario_stands_on_a_build() {
    let folder = Folder::with_scenario(
        "ticks = 40\nworld.map = 'b.nbt'\nspawn = [{ name = 'p', kind = 'player', at = [2.5, 4, 0.5] }]",
    );
    folder.write("b.nbt", structure());
    let printed = folder.exits(0, "run s.toml --events -");
    assert_eq!(position(&survivors(&printed.events())[0]), [2.5, 3.0, 0.5]);
    assert_eq!(printed.err.matches("mod:marble").count(), 1, "{}", printed.err);
}

#[test]
fn a_bad_build_is_refused_for_what_it_is() {
    let folder = Folder::with_scenario("ticks = 1\nworld.map = 'b.schem'");
    let old =
        nbt!({ "Width": 1_i16, "Height": 1_i16, "Length": 1_i16, "Materials": "Alpha", "Blocks": [B; 1] });
    let files = [
        (structure()[..60].to_vec(), "cut short"),
        (fastnbt::to_bytes(&old).unwrap(), "old MCEdit .schematic"),
        (b"PK\x03\x04".to_vec(), "zip archive"),
        (b"\x0a\0\0\x03\x0e\0format_version\x01\0\0\0\0".to_vec(), "Bedrock Edition .mcstructure"),
        (b"a list of blocks".to_vec(), "not NBT"),
        (Vec::new(), "empty"),
    ];
    for (bytes, cause) in files {
        folder.write("b.schem", bytes);
        folder.refuses("world b.schem", &["b.schem: ", cause]);
        folder.refuses("run s.toml", &["s.toml:2:13", "b.schem: ", cause]);
    }
}

#[test]
fn path_does_not_enter_water_from_land() {
    let folder = Folder::new();
    folder.write("w.map", "type octile\nheight 3\nwidth 5\nmap\n.W.W.\n.W.W.\n...W.\n");
    let queries = ["0 0 2 0", "0 0 4 0", "0 0 1 0", "3 0 3 2"];
    folder.write("w.scen", queries.map(|ends| format!("0 w.map 5 3 {ends} 0\n")).concat());
    assert_eq!(folder.exits(0, "path w.map --scen w.scen").out, "6.00000000\nnone\nnone\n2.00000000\n");
}
