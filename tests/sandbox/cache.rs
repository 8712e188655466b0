//! The folder of compiled brains.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use mobwright::{Brain, EngineError};
use mobwright_tests::assemble::{component, engine, load_on_engine};

use crate::arena::Arena;

fn start(folder: &Path, name: &str) -> Brain {
    load_on_engine(&component(name), |config| config.cache_dir = Some(folder.into()))
}

fn files_in(folder: &Path) -> Vec<PathBuf> {
    let paths = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    let mut files: Vec<_> = paths.flat_map(|it| if it.is_dir() { files_in(&it) } else { vec![it] }).collect();
    files.sort();
    files
}

/// A cache with the template in it, and its only file.
fn filled() -> (tempfile::TempDir, PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    start(folder.path(), "template");
    let [entry] = files_in(folder.path()).try_into().unwrap();
    assert_eq!(entry.parent().unwrap(), folder.path().join("mobwright-compiled"));
    (folder, entry)
}

fn backdate(file: &Path) {
    File::options().write(true).open(file).unwrap().set_modified(SystemTime::UNIX_EPOCH).unwrap();
}

#[test]
fn an_entry_is_used_again_but_not_under_other_settings() {
    let (folder, entry) = filled();
    // Compiling again would write it again.
    backdate(&entry);
    Arena::played(&start(folder.path(), "template"), "any").assert_no_trouble();
    assert_eq!(entry.metadata().unwrap().modified().unwrap(), SystemTime::UNIX_EPOCH);

    load_on_engine(&component("template"), |config| {
        (config.cache_dir, config.reservation_bytes) = (Some(folder.path().into()), 16 << 20);
    });
    assert_eq!(files_in(folder.path()).len(), 2);
}

#[test]
fn an_entry_with_a_flipped_bit_or_cut_short_is_compiled_and_stored_again() {
    let (folder, entry) = filled();
    let whole = fs::read(&entry).unwrap();
    let flipped = (0..8).map(|bit| {
        let mut bytes = whole.clone();
        bytes[(whole.len() - 1) * bit / 7] ^= 1 << bit;
        bytes
    });
    let cut = [0, 15, whole.len() / 2, whole.len() - 1].map(|length| whole[..length].to_vec());
    for damaged in flipped.chain(cut) {
        fs::write(&entry, damaged).unwrap();
        Arena::crowd(&start(folder.path(), "template"), 1).until(3).assert_no_trouble();
        assert!(fs::read(&entry).unwrap() == whole);
    }
}

#[test]
fn one_brains_code_is_never_taken_for_anothers() {
    let (folder, entry) = filled();
    start(folder.path(), "recursion");
    let other = files_in(folder.path()).into_iter().find(|file| *file != entry).unwrap();
    fs::copy(other, entry).unwrap();
    Arena::played(&start(folder.path(), "template"), "stack").assert_no_trouble();
}

#[test]
fn engines_that_start_together_leave_one_whole_entry() {
    let (_alone, whole) = filled();
    let folder = tempfile::tempdir().unwrap();
    std::thread::scope(|scope| (0..4).for_each(|_| _ = scope.spawn(|| start(folder.path(), "template"))));
    let [entry] = files_in(folder.path()).try_into().unwrap();
    assert!(fs::read(entry).unwrap() == fs::read(whole).unwrap());
}

#[test]
fn the_files_of_release_0_1_go_once_it_is_out_of_use_and_no_others_do() {
    let (folder, entry) = filled();
    let write = |name: &String| {
        let file = folder.path().join("mobwright-compiled").join(name);
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(&file, "x").unwrap();
        backdate(&file);
        file
    };
    let code = format!("modules/wasmtime-48.0.11/{}", "A".repeat(43));
    let old =
        [format!("{code}.stats"), format!("{code}.wip-atomic-write-mod"), code, ".cleanup.wip-7".into()];
    let old = old.each_ref().map(write);
    let mut kept = ["notes.txt", "modules/mine/notes.txt"].map(String::from).each_ref().map(write).to_vec();
    kept.push(entry);
    kept.sort();

    fs::write(&old[0], "used today").unwrap();
    start(folder.path(), "template");
    assert!(old.iter().all(|file| file.exists()));
    backdate(&old[0]);
    start(folder.path(), "template");
    assert_eq!(files_in(folder.path()), kept);
    assert!(!old[0].parent().unwrap().exists());
}

#[test]
fn a_folder_that_cannot_be_made_is_an_error() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let outcome = engine(|config| config.cache_dir = Some(file.path().join("cache")));
    assert!(matches!(outcome, Err(EngineError::Cache(_))));
}

/// wasmtime's own cache starts a thread that lowers its priority, and on macOS that of the whole process. A thread
/// inherits the name of the one that starts it, which is how this test would find one.
#[cfg(target_os = "linux")]
#[test]
fn the_cache_starts_no_thread() {
    let count_own_threads = || {
        let folder = tempfile::tempdir().unwrap();
        let _brain = start(folder.path(), "template");
        let threads = fs::read_dir("/proc/self/task").unwrap().flatten();
        threads
            .filter(|it| fs::read(it.path().join("comm")).is_ok_and(|name| name == b"cache-user\n"))
            .count()
    };
    let user = std::thread::Builder::new().name("cache-user".to_owned());
    assert_eq!(user.spawn(count_own_threads).unwrap().join().unwrap(), 1);
}
