//! Runs the target that `FUZZ_TARGET` names under libFuzzer, after writing its seeds to `FUZZ_CORPUS`.

#![no_main]

use std::path::PathBuf;
use std::sync::LazyLock;

use mobwright_fuzz::{TARGETS, Target};

static TARGET: LazyLock<&Target> = LazyLock::new(|| {
    let name = std::env::var("FUZZ_TARGET").unwrap_or_default();
    TARGETS.iter().find(|target| target.name == name).unwrap_or_else(|| {
        let names: Vec<&str> = TARGETS.iter().map(|target| target.name).collect();
        eprintln!("there is no fuzz target {name:?}; there are: {}", names.join(", "));
        std::process::exit(2)
    })
});

fn write_seeds() {
    // Made even with no corpus, so that compiling brains is not counted against the first input.
    let seeds = (TARGET.seeds)();
    if let Some(corpus) = std::env::var_os("FUZZ_CORPUS").map(PathBuf::from) {
        std::fs::create_dir_all(&corpus).expect("the corpus folder can be made");
        for (index, seed) in seeds.iter().enumerate() {
            std::fs::write(corpus.join(format!("seed-{index}")), seed).expect("a seed can be written");
        }
    }
}

libfuzzer_sys::fuzz_target!(init: write_seeds(), |input: &[u8]| {
    (TARGET.run)(input);
});
