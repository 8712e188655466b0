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

/// Puts an extreme number in the place of one of postcard's. A longer varint needs the rest moved along,
/// which libFuzzer's own mutations seldom hit upon.
fn plant_extreme(input: &[u8], seed: usize) -> Vec<u8> {
    const WHOLE: [u64; 8] =
        [0, 255, 0xffff, (1 << 31) - 1, (1 << 32) - 2, (1 << 32) - 1, u64::MAX - 1, u64::MAX];
    const REAL: [f64; 8] = [f64::NAN, f64::INFINITY, f64::MAX, -1e300, 3e9, -1e8, -1.0, 0.0];
    let (before, rest) = input.split_at(seed / 16 % input.len());
    let (planted, replaced) = if seed % 16 < 8 {
        let length = rest.iter().take_while(|&&byte| byte >= 0x80).count() + 1;
        (postcard::to_stdvec(&WHOLE[seed % 8]).expect("a varint"), length)
    } else {
        (REAL[seed % 8].to_le_bytes().to_vec(), 8)
    };
    [before, &planted, rest.get(replaced..).unwrap_or_default()].concat()
}

libfuzzer_sys::fuzz_mutator!(|input: &mut [u8], length: usize, room: usize, seed: u32| {
    let is_postcard = matches!(TARGET.name, "save" | "recording" | "mob" | "manifest");
    if !is_postcard || length == 0 || seed.is_multiple_of(2) {
        return libfuzzer_sys::fuzzer_mutate(input, length, room);
    }
    let planted = plant_extreme(&input[..length], seed as usize / 2);
    let length = planted.len().min(room);
    input[..length].copy_from_slice(&planted[..length]);
    length
});
