//! The picture that `run --picture` draws.

use tiny_skia::Pixmap;

use crate::harness::{Folder, HUNT};

/// The pixels to a block, in the picture of a world that is 16 wide.
const BLOCK: u32 = 48;

fn picture_of(scenario: &str) -> Pixmap {
    let folder = Folder::with_scenario(scenario);
    folder.exits(0, "run s.toml --picture p.png");
    Pixmap::decode_png(&folder.read("p.png")).unwrap()
}

#[test]
fn the_picture_shows_walls_and_a_track() {
    let wall = "[world]\nfill = [{ from = [0, 1, 20], to = [23, 3, 20], block = \"stone\" }]";
    let picture = picture_of(&HUNT.replace("[world]", wall));
    let scale = picture.width() as f32 / 24.0;
    let colour = |x: f32, z: f32| picture.pixel((x * scale) as u32, (z * scale) as u32).unwrap();
    let (floor, wall, track) = (colour(8.5, 12.5), colour(8.5, 20.5), colour(8.5, 4.5));
    assert!(floor.red() > wall.red() + 60, "{floor:?} {wall:?}");
    assert!(track.blue() > track.red() + 60, "{track:?}");
}

#[test]
fn the_picture_looks_under_a_roof_that_covers_everything() {
    let cellar = r#"[world]
        fill = [{ from = [0, 4, 0], to = [23, 5, 23], block = "stone" },
                { from = [0, 1, 20], to = [23, 3, 20], block = "stone" }]"#;
    let picture = picture_of(&HUNT.replace("[world]", cellar));
    let red = |z: u32| picture.pixel(5, z * picture.width() / 24 + 5).unwrap().red();
    assert!(red(12) > red(20) + 60, "{} {}", red(12), red(20));
}

#[test]
fn a_hill_is_darker_than_a_valley() {
    let terraces =
        (1..16).map(|x| format!("{{ from = [{x}, 1, 0], to = [{x}, {x}, 15], block = 'grass_block' }},"));
    let picture = picture_of(&format!(
        "ticks = 1\n[world]\nsize = [16, 20, 16]\nfill = [{}]",
        String::from_iter(terraces)
    ));
    let greens = Vec::from_iter((1..16).map(|x| picture.pixel(x * BLOCK + BLOCK / 2, 400).unwrap().green()));
    assert!(greens.is_sorted_by(|lower, higher| lower > higher), "{greens:?}");
}

#[test]
fn a_view_from_the_side_shows_each_entity_at_its_height() {
    let scenario = |second: i32| {
        format!(
            "ticks = 5
            spawn = [
              {{ name = 'a', kind = 'player', at = [4.5, 1, 4.5] }},
              {{ name = 'b', kind = 'player', at = [8.5, {second}, 4.5] }},
              {{ name = 'c', kind = 'player', at = [12.5, {}, 4.5] }},
            ]
            [world]
            size = [16, 20, 16]
            fill = [{{ from = [8, {}, 4], block = 'stone' }}, {{ from = [12, {}, 4], block = 'stone' }}]",
            second * 2 - 1,
            second - 1,
            second * 2 - 2,
        )
    };
    // The middle of the first blue mark below the map, in the column of pixels at an entity's x.
    let row_of = |picture: &Pixmap, x: u32| {
        let is_blue = |y: &u32| {
            picture.pixel(x * BLOCK + BLOCK / 2, *y).is_some_and(|it| (it.red(), it.blue()) == (0, 178))
        };
        let top = (16 * BLOCK..picture.height()).find(is_blue)?;
        Some(top + (top..).take_while(is_blue).count() as u32 / 2)
    };
    let stairs = picture_of(&scenario(5));
    let [a, b, c] = [4, 8, 12].map(|x| row_of(&stairs, x).unwrap());
    assert!(a > b + 40 && (a - b).abs_diff(b - c) <= 2, "{a} {b} {c}");
    assert_eq!(row_of(&picture_of(&scenario(1)), 8), None);
}

#[test]
fn the_roof_over_the_tracks_is_cut_away() {
    let picture = picture_of(
        "ticks = 1
        spawn = [{ name = 'p', kind = 'player', at = [2.5, 5, 2.5] }]
        [world]
        size = [16, 30, 16]
        fill = [{ from = [0, 1, 0], to = [7, 20, 15], block = 'stone' },
                { from = [2, 5, 1], to = [2, 6, 14], block = 'air' }]",
    );
    let red = |x: u32| picture.pixel(x * BLOCK + BLOCK / 2, 10 * BLOCK + BLOCK / 2).unwrap().red();
    assert!(red(2) > red(4) + 15, "{} {}", red(2), red(4));
}

#[test]
fn an_empty_or_tiny_world_and_long_names_can_be_drawn() {
    assert_eq!(picture_of("ticks = 0\nworld = { size = [1, 2, 1] }").width(), 480);
    let spawn = format!("spawn = [{{ name = '{}', kind = 'player', count = 12 }}]", "僵".repeat(30));
    assert_eq!(picture_of(&format!("ticks = 3\nworld = {{ size = [1, 4, 1] }}\n{spawn}")).width(), 480);
}
