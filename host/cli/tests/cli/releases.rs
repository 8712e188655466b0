//! The command lines, scenario and recordings that each release stored.

use crate::harness::{Folder, assert_has, in_checkout};

#[test]
fn each_releases_commands_still_work() {
    let releases = in_checkout("tests/releases").read_dir().unwrap().map(|entry| entry.unwrap().path());
    let mut commands = 0;
    for release in releases.filter(|path| path.is_dir()) {
        let folder = Folder::new();
        for file in release.read_dir().unwrap().map(|entry| entry.unwrap()).filter(|it| it.path().is_file()) {
            std::fs::copy(file.path(), folder.path(file.file_name().to_str().unwrap())).unwrap();
        }
        let lines = String::from_utf8(folder.read("commands.txt")).unwrap();
        for line in lines.lines().filter(|line| !line.starts_with('#')) {
            folder.exits(0, line);
            commands += 1;
        }
    }
    assert!(commands >= 15);
}

#[test]
fn a_recording_of_an_earlier_simulation_is_played_with_a_warning() {
    let folder = Folder::new();
    folder.write("old", std::fs::read(in_checkout("tests/releases/0.1/own-bodies.recording")).unwrap());
    let warning = ["old: made by simulation 1", "the run may differ"];
    let same = folder.exits(0, "replay old").out;
    assert_has(&same, &warning);
    assert_has(&same, &["verified, 80 ticks"]);
    let other = folder.exits(1, "replay old --with zombie=coward").out;
    assert_has(&other, &warning);
    assert_has(&other, &["first differs at tick", "recorded:", "replayed:"]);
}
