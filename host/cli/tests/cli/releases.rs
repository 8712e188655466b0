//! The command lines and the scenario that each release stored.

use crate::harness::{Folder, in_checkout};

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
