//! The command lines, scenario and recordings that each release stored.

use std::path::Path;

use crate::harness::{Folder, assert_has, finishes, in_checkout};

fn copy(from: &Path, to: &Path) {
    std::fs::create_dir_all(to).unwrap();
    for entry in from.read_dir().unwrap().map(Result::unwrap) {
        let (from, to) = (entry.path(), to.join(entry.file_name()));
        if from.is_dir() { copy(&from, &to) } else { _ = std::fs::copy(from, to).unwrap() }
    }
}

#[test]
fn each_releases_commands_still_work() {
    let releases = in_checkout("tests/releases").read_dir().unwrap().map(|entry| entry.unwrap().path());
    let mut commands = 0;
    for release in releases.filter(|path| path.is_dir()) {
        let folder = Folder::new();
        copy(&release, &folder.path(""));
        let (lines, mut inside) = (folder.text("commands.txt"), "");
        for line in lines.lines().filter(|line| !line.starts_with('#')) {
            match line.strip_prefix("cd ") {
                Some(subfolder) => inside = subfolder,
                None => _ = finishes(folder.command(line).current_dir(folder.path(inside)), 0),
            }
            commands += 1;
        }
    }
    assert!(commands >= 27);
}

#[test]
fn a_recording_of_an_earlier_simulation_is_played_with_a_warning() {
    let folder = Folder::new();
    folder.copy_in("old", "tests/releases/0.1/own-bodies.recording");
    let warning = ["old: made by simulation 1", "the run may differ"];
    let same = folder.exits(0, "replay old").out;
    assert_has(&same, &warning);
    assert_has(&same, &["verified, 80 ticks"]);
    let other = folder.exits(1, "replay old --with zombie=coward").out;
    assert_has(&other, &warning);
    assert_has(&other, &["first differs at tick", "recorded:", "replayed:"]);
}
