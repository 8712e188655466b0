//! The cache of compiled brains.

use std::fs;
use std::path::PathBuf;

use crate::brains::with_zombie;
use crate::harness::{Folder, assert_has, finishes, names_in};

/// The one entry of the cache in that folder.
#[track_caller]
fn only_entry(folder: &Folder, cache: &str) -> PathBuf {
    let compiled = folder.path(cache).join("mobwright-compiled");
    let [name] = <[String; 1]>::try_from(names_in(&compiled)).unwrap();
    compiled.join(name)
}

/// A folder whose `cache` holds the zombie, and that entry.
fn with_cached_zombie() -> (Folder, PathBuf) {
    let folder = with_zombie();
    folder.exits(0, "check z.wasm --cache-dir cache");
    let entry = only_entry(&folder, "cache");
    (folder, entry)
}

#[test]
fn compiled_code_is_cached_unless_that_is_turned_off() {
    let folder = with_zombie();
    let check = |flags: &str| {
        let mut command = folder.command(&format!("check z.wasm{flags}"));
        finishes(command.env("HOME", folder.path("home")).env_remove("XDG_CACHE_HOME"), 0);
    };
    check(" --no-cache");
    check(" --cache-dir given");
    assert_eq!(folder.listing(), ["given", "s.toml", "z.wasm"]);
    assert!(only_entry(&folder, "given").is_file());
    check("");
    assert!(folder.path("home").is_dir());
}

#[test]
fn a_cache_folder_that_cannot_be_used_is_only_a_warning() {
    let printed = with_zombie().exits(0, "run s.toml --cache-dir z.wasm/cache");
    assert_has(&printed.err, &["z.wasm/cache", "without this cache"]);
}

#[test]
fn a_flipped_bit_in_the_cache_changes_no_run() {
    let (folder, entry) = with_cached_zombie();
    let whole = fs::read(&entry).unwrap();
    let run = || folder.exits(0, "run s.toml --cache-dir cache --events -").out;
    let events = run();
    for place in 1..=6 {
        let mut damaged = whole.clone();
        damaged[whole.len() * place / 7] ^= 1;
        fs::write(&entry, damaged).unwrap();
        assert!(run() == events && fs::read(&entry).unwrap() == whole, "place {place} of 7");
    }
}

#[test]
fn an_entry_that_was_cut_short_is_written_again() {
    let (folder, entry) = with_cached_zombie();
    let whole = fs::read(&entry).unwrap();
    for length in [0, whole.len() / 2, whole.len() - 1] {
        fs::write(&entry, &whole[..length]).unwrap();
        folder.exits(0, "check z.wasm --cache-dir cache");
        assert!(fs::read(&entry).unwrap() == whole, "cut to {length} bytes");
    }
}
