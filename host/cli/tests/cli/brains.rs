//! `check`, files that are no brain, and limits.

use crate::harness::{Folder, HUNT, assert_has, built_brain, hunt_with_brain, named};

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

/// A folder with the hunt in `s.toml`, and the zombie in `z.wasm`.
pub fn with_zombie() -> Folder {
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
    let folder = Folder::with_scenario(&hunt_with_brain("b.wasm"));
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
