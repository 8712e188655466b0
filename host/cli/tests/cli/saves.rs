//! `--save`, `--resume`, `--record` and `replay`.

use crate::harness::{CROWD, Folder, HUNT, assert_has, built_brain, without_end};

#[test]
fn a_resumed_run_goes_on_with_the_same_bytes() {
    let folder = Folder::with_scenario(CROWD);
    let unbroken = folder.exits(0, "run s.toml --events - --seed 8").out;
    // On and around the ticks of its late spawns and script steps.
    for tick in [0, 1, 30, 31, 50, 51, 60, 70, 120] {
        let first = folder.exits(0, &format!("run s.toml --events - --seed 8 --ticks {tick} --save v")).out;
        let second = folder.exits(0, "run s.toml --events - --resume v --save v").out;
        assert_eq!(format!("{}{second}", without_end(&first)), unbroken, "saved at tick {tick}");
    }
}

#[test]
fn a_save_that_does_not_fit_the_run_is_refused() {
    let folder = Folder::with_scenario(HUNT);
    folder.exits(0, "run s.toml --ticks 50 --save v");
    folder.refuses("run s.toml --resume v --ticks 49", &["from v", "50 ticks", "--ticks"]);
    folder.refuses("run s.toml --resume v --seed 1", &["from v", "seed 0"]);
    folder.refuses("run s.toml --resume v --events v", &["--events", "--resume"]);
    folder.write("other.toml", CROWD);
    folder.refuses("run other.toml --resume v", &["from v", "24 x 8 x 24", "40 x 8 x 40"]);
}

#[test]
fn a_cut_or_altered_save_or_recording_is_refused() {
    let folder = Folder::with_scenario(HUNT);
    folder.exits(0, "run s.toml --ticks 50 --save save --record recording");
    for (file, other, command) in
        [("save", "recording", "run s.toml --resume"), ("recording", "save", "replay")]
    {
        let whole = folder.read(file);
        let mut altered = whole.clone();
        altered[whole.len() / 2] ^= 1;
        for bytes in
            [&[], &whole[..5], &whole[..whole.len() - 1], &altered, &folder.read(other), HUNT.as_bytes()]
        {
            folder.write("bad.bin", bytes);
            folder.refuses(&format!("{command} bad.bin"), &["bad.bin: "]);
        }
        folder.refuses(&format!("{command} gone.bin"), &["gone.bin: "]);
    }
}

#[test]
fn a_recording_needs_no_other_file() {
    let folder = Folder::with_scenario(CROWD);
    folder.exits(0, "run s.toml --ticks 55 --save v --record first");
    folder.exits(0, "run s.toml --resume v --record second --threads 2");
    let elsewhere = Folder::new();
    for (file, ticks) in [("first", "55 ticks"), ("second", "65 ticks")] {
        elsewhere.write(file, folder.read(file));
        assert_has(&elsewhere.exits(0, &format!("replay {file}")).out, &["verified", ticks]);
    }
}

#[test]
fn a_replay_with_another_brain_names_the_first_difference() {
    let folder = Folder::with_scenario(HUNT);
    folder.exits(0, "run s.toml --record r");
    folder.write("same.wasm", built_brain("zombie"));
    folder.write("other.wasm", built_brain("coward"));
    folder.exits(0, "replay r --with zombie=same.wasm");
    let out = folder.exits(1, "replay r --with zombie=other.wasm").out;
    assert_has(&out, &["tick 1, mob z", "hunt_target", "flee"]);

    folder.refuses("replay r --with zombi=other.wasm", &["zombi", "zombie"]);
    folder.refuses("replay r --with zombie=gone.wasm", &["gone.wasm", "cannot read"]);
    folder.refuses("replay r --with zombie=s.toml", &["s.toml"]);
    folder.refuses("replay r --with zombie=same.wasm --with zombie=other.wasm", &["twice"]);
    folder.refuses("replay r --with zombie", &["NAME=FILE.wasm"]);
}
