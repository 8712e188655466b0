//! `--picture`.

use tiny_skia::Pixmap;

use crate::harness::{Folder, HUNT};

#[test]
fn the_picture_shows_walls_and_a_track() {
    let wall = "[world]\nfill = [{ from = [0, 1, 20], to = [23, 3, 20], block = \"stone\" }]";
    let folder = Folder::with_scenario(&HUNT.replace("[world]", wall));
    folder.exits(0, "run s.toml --picture p.png");
    let picture = Pixmap::decode_png(&folder.read("p.png")).unwrap();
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
    let folder = Folder::with_scenario(&HUNT.replace("[world]", cellar));
    folder.exits(0, "run s.toml --picture p.png");
    let picture = Pixmap::decode_png(&folder.read("p.png")).unwrap();
    let red = |z: u32| picture.pixel(5, z * picture.width() / 24 + 5).unwrap().red();
    assert!(red(12) > red(20) + 60, "{} {}", red(12), red(20));
}
