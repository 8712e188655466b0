//! The Moving AI readers.

use mobwright_world::*;

use crate::support::*;

const MAP: &str = "type octile\nheight 3\nwidth 6\nmap\n..@.T.\n.G@.T.\n.S..T.\n";

#[test]
fn a_map_loads_however_it_was_saved_and_its_walls_cannot_be_topped() {
    let terrain = read_moving_ai_map(&CONTENT, MAP).unwrap();
    let untidy =
        format!("\u{feff}{}", MAP.trim_end().replace(' ', "\t").replace('\n', " \r\n\r\n").to_uppercase());
    assert_eq!(
        postcard::to_stdvec(&read_moving_ai_map(&CONTENT, &untidy).unwrap()),
        postcard::to_stdvec(&terrain)
    );

    let start = at(0.5, 1.0, 0.5);
    let path = path_between(&terrain, zombie(), start, at(3.5, 1.0, 0.5));
    assert!((path.length() - (5.0 + 2.0_f64.sqrt())).abs() < 1e-9);
    cannot_reach(&terrain, Mover { crawls: true, ..Mover::new(0.6, 0.5) }, start, at(5.5, 1.0, 0.5));
    cannot_reach(&terrain, zombie(), start, at(2.5, 1.0, 0.5));
    cannot_reach(&terrain, zombie(), at(2.5, 1.0, 0.5), start);
    assert_eq!(terrain.standing_spot(&zombie(), at(2.5, 3.0, 0.5), 9), None);
}

#[test]
fn a_bad_map_names_its_line() {
    for (text, message) in [
        (String::new(), "line 1: the file ends before the line `map`"),
        (MAP.replace("width 6", "width 99999"), "line 3: expected a size from 1 to 4096, found \"99999\""),
        (MAP.replace(".G@", ".G"), "line 6: the row has 5 cells, but the width is 6"),
        (MAP.replace('G', "?"), "line 6: column 2: '?' is not one of .GS@OTW"),
        (MAP.replace("height 3", "height 4"), "line 8: the map ends after 3 of its 4 rows"),
        (MAP.replace("height 3", "height 2"), "line 7: there are more rows than the height, 2"),
    ] {
        assert_eq!(read_moving_ai_map(&CONTENT, &text).unwrap_err().to_string(), message);
    }
}

#[test]
fn queries_are_read_with_tabs_or_spaces() {
    let queries = read_moving_ai_queries(
        "version 1.0\r\n\r\n0\tmy map.map\t6\t3\t0\t1\t3\t2\t3.5\r\n1 m 6 3 1 1 2 2 1",
    )
    .unwrap();
    let Query { line, start, goal, length, .. } = queries[0];
    assert_eq!(
        (queries.len(), line, start, goal, length),
        (2, 3, IVec3::new(0, 1, 1), IVec3::new(3, 1, 2), 3.5)
    );
    let error = read_moving_ai_queries("version 1\n0 m 6 3 0 x 3 2 3.5").unwrap_err();
    assert_eq!(error.to_string(), "line 2: expected a cell number of 0 or more, found \"x\"");
}

#[test]
fn every_line_ending_gives_the_same_queries_and_map() {
    let (scen, map) = ("version 1\n\n0 m 2 1 0 0 1 0 1\n0 m 2 1 1 0 0 0 1\n", "height 1\nwidth 2\nmap\n.@\n");
    let stored = |text: &str| postcard::to_stdvec(&read_moving_ai_map(&CONTENT, text).unwrap()).unwrap();
    for ending in ["\r", "\r\n", "\r\r\n"] {
        let queries = read_moving_ai_queries(&scen.replace('\n', ending)).unwrap();
        assert_eq!((queries.len(), queries), (2, read_moving_ai_queries(scen).unwrap()));
        assert_eq!(stored(&map.replace('\n', ending)), stored(map));
    }
}
