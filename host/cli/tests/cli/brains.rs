//! `check`, files that are no brain, limits, and the cache of compiled code.

use std::path::PathBuf;

use crate::harness::{Folder, HUNT, assert_has, built_brain, named};

/// Files that are no brain, and the word that says which kind each is.
fn impostors() -> [(Vec<u8>, &'static str); 5] {
    let zombie = built_brain("zombie");
    [
        (Vec::new(), "empty"),
        (zombie[..zombie.len() / 2].to_vec(), "cut"),
        (b"print('hello')".to_vec(), "not WebAssembly"),
        (wat::parse_str("(module)").unwrap(), "core"),
        (wat::parse_str("(component)").unwrap(), "brain"),
    ]
}

fn with_zombie() -> Folder {
    let folder = Folder::with_scenario(HUNT);
    folder.write("z.wasm", built_brain("zombie"));
    folder
}

#[test]
fn check_prints_the_manifest() {
    assert_has(&with_zombie().exits(0, "check z.wasm").out, &["zombie", "hunt_target", "melee"]);
}

#[test]
fn check_and_a_spawn_say_what_a_file_is_instead() {
    let folder = Folder::with_scenario(&HUNT.replace("brain = \"zombie\"", "brain = \"b.wasm\""));
    folder.refuses("check b.wasm", &["b.wasm", "cannot read"]);
    for (bytes, word) in impostors() {
        folder.write("b.wasm", bytes);
        folder.refuses("check b.wasm", &["b.wasm: ", word]);
        folder.refuses("run s.toml", &["s.toml:7:9", "b.wasm: ", word]);
    }
}

#[test]
fn a_swap_to_such_a_file_is_refused_and_changes_nothing_else() {
    let plain = Folder::with_scenario(HUNT).events();
    let swap = r#"script = [{ tick = 20, do = "swap", replace = "zombie", brain = "b.wasm" }]"#;
    let folder = Folder::with_scenario(&format!("{swap}\n{HUNT}"));
    for (bytes, word) in impostors() {
        folder.write("b.wasm", bytes);
        let mut events = folder.events();
        let [refusal] = named(&events, "swap_refused")[..] else { panic!("{events:?}") };
        assert_eq!((&refusal["tick"], &refusal["brain"]), (&20.into(), &"b".into()));
        assert_has(refusal["message"].as_str().unwrap(), &[word]);
        events.retain(|event| event["event"] != "swap_refused");
        assert_eq!(events, plain);
    }
}

#[test]
fn limits_come_from_the_scenario_or_from_a_flag() {
    let folder = with_zombie();
    folder.refuses("check z.wasm --limit component_bytes=100", &["z.wasm", "100"]);
    folder.refuses("check z.wasm --limit component_byte=100", &["component_bytes"]);
    folder.refuses("check z.wasm --limit component_bytes=lots", &["whole number"]);
    folder.write("s.toml", format!("{HUNT}[limits.zombie]\ncomponent_bytes = 100"));
    folder.refuses("run s.toml", &["s.toml:7:9", "100"]);
}

#[test]
fn compiled_code_is_cached_unless_that_is_turned_off() {
    let folder = with_zombie();
    let check = |flags: &str| {
        let mut command = folder.command(&format!("check z.wasm{flags}"));
        let output = command.env("HOME", folder.path("home")).env_remove("XDG_CACHE_HOME").output().unwrap();
        assert!(output.status.success());
    };
    check(" --no-cache");
    check(" --cache-dir given");
    assert_eq!(folder.listing(), ["given", "s.toml", "z.wasm"]);
    assert!(folder.path("given").read_dir().unwrap().count() > 0);
    check("");
    assert!(folder.path("home").is_dir());
}

#[test]
fn a_cache_folder_that_cannot_be_used_is_only_a_warning() {
    let printed = with_zombie().exits(0, "run s.toml --cache-dir z.wasm/cache");
    assert_has(&printed.err, &["z.wasm/cache", "without this cache"]);
}

/// A folder whose `cache` holds the zombie, and the largest file there.
fn with_cached_zombie() -> (Folder, PathBuf) {
    let folder = with_zombie();
    folder.exits(0, "check z.wasm --cache-dir cache");
    let (mut found, mut next) = (vec![folder.path("cache")], 0);
    while let Some(path) = found.get(next).cloned() {
        found.extend(path.read_dir().into_iter().flatten().map(|entry| entry.unwrap().path()));
        next += 1;
    }
    let largest = found.into_iter().max_by_key(|path| path.metadata().unwrap().len()).unwrap();
    (folder, largest)
}

#[test]
fn a_flipped_bit_in_the_cache_changes_no_run() {
    let (folder, entry) = with_cached_zombie();
    let whole = std::fs::read(&entry).unwrap();
    let run = || folder.exits(0, "run s.toml --cache-dir cache --events -").out;
    let events = run();
    for place in 1..=6 {
        let mut damaged = whole.clone();
        damaged[whole.len() * place / 7] ^= 1;
        std::fs::write(&entry, damaged).unwrap();
        assert!(run() == events && std::fs::read(&entry).unwrap() == whole, "place {place} of 7");
    }
}

#[test]
fn a_write_to_the_cache_that_was_cut_short_blocks_nothing() {
    let (folder, entry) = with_cached_zombie();
    std::fs::rename(&entry, entry.with_extension("wip-atomic-write-mod")).unwrap();
    folder.exits(0, "check z.wasm --cache-dir cache");
    assert!(entry.exists());
}
