//! The brains that `make brains` has built.

use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use mobwright::{Brain, Engine, EngineConfig, Host, Limits, Save};
use mobwright_cli::Brains;

/// The folder that `make brains` fills.
pub fn brains_dir() -> PathBuf {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../target/brains");
    assert!(folder.join("zombie.wasm").exists(), "the brains are not built; run `make brains`");
    folder
}

/// Every built brain, compiled once for all the tests of one executable.
pub fn brains() -> &'static Brains {
    static BRAINS: LazyLock<Brains> = LazyLock::new(|| {
        Brains::new(Engine::new(&EngineConfig::default()).expect("an engine"), brains_dir())
    });
    &BRAINS
}

/// A built brain, by name.
pub fn brain(name: &str) -> Brain {
    brains().get(name).unwrap_or_else(|error| panic!("{error:#}"))
}

/// A built brain's bytes.
pub fn wasm(name: &str) -> Vec<u8> {
    std::fs::read(brains_dir().join(format!("{name}.wasm"))).expect("the brain is built")
}

/// Compiles a built brain anew, under any name.
pub fn prepare_as(name: &str, built: &str) -> Brain {
    prepare_with(name, built, &Limits::default())
}

/// The same, under other limits.
pub fn prepare_with(name: &str, built: &str, limits: &Limits) -> Brain {
    brains().engine().prepare(name, &wasm(built), limits).expect("the brain loads")
}

/// The same brain in other bytes, so that nothing can tell that it is the same.
pub fn rebuilt(name: &str) -> Brain {
    let with_custom_section = [wasm(name).as_slice(), b"\0\x06\x05again"].concat();
    brains().engine().prepare(name, &with_custom_section, &Limits::default()).expect("the brain loads")
}

/// The host of a save file, with the built brains that it names.
#[track_caller]
pub fn resumed(file: &[u8]) -> Host {
    let save = Save::from_bytes(file).expect("the save opens");
    let needed: Vec<Brain> = save.brain_names().map(brain).collect();
    Host::resume(save, &needed).expect("the save resumes")
}
