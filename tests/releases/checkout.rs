//! A checkout works on Windows, where git writes a symbolic link as a text file.

use std::fs;
use std::path::Path;

/// A published crate can hold only what is in its own folder.
const CRATES: [&str; 6] =
    ["guest-sdk", "guest-sdk/macros", "host/bevy", "host/inspector", "host/runtime", "host/world"];

#[test]
fn what_the_crates_carry_is_the_same_as_the_original() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let licences =
        CRATES.iter().flat_map(|folder| ["LICENSE-APACHE", "LICENSE-MIT"].map(|file| (*folder, file)));
    for (folder, file) in licences.chain([("guest-sdk", "wit/brain.wit")]) {
        let [original, copy] =
            [root.join(file), root.join(folder).join(file)].map(|path| fs::read(path).unwrap());
        assert!(original == copy, "copy {file} to {folder}/{file}");
    }
}
