//! The settings that all the brains of an engine share.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use mobwright::{Brain, Engine, EngineConfig, EngineError, Limits, Value};

use crate::arena::Arena;
use crate::assemble::{component, load, over_template};

fn engine(adjust: impl FnOnce(&mut EngineConfig)) -> Result<Engine, EngineError> {
    let mut config = EngineConfig::default();
    adjust(&mut config);
    Engine::new(&config)
}

fn prepare_with(wasm: &[u8], adjust: impl FnOnce(&mut EngineConfig)) -> Brain {
    engine(adjust).unwrap().prepare("mod", wasm, &Limits::default()).unwrap()
}

/// wasmtime's own records beside the code all have a dot in their names.
fn compiled_code(folder: &Path) -> Vec<PathBuf> {
    let paths = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    let paths = paths.flat_map(|path| if path.is_dir() { compiled_code(&path) } else { vec![path] });
    paths.filter(|path| !path.file_name().unwrap().to_string_lossy().contains('.')).collect()
}

#[test]
fn compiled_code_is_cached_and_reused_and_a_damaged_entry_is_replaced() {
    let folder = tempfile::tempdir().unwrap();
    let start = || {
        let brain =
            prepare_with(&component("template"), |config| config.cache_dir = Some(folder.path().into()));
        Arena::played(&brain, "any").assert_no_trouble();
    };
    start();
    let [entry] = &compiled_code(folder.path())[..] else { panic!("there is not exactly one entry") };

    // Compiling again would write the entry again.
    File::options().write(true).open(entry).unwrap().set_modified(SystemTime::UNIX_EPOCH).unwrap();
    start();
    assert_eq!(entry.metadata().unwrap().modified().unwrap(), SystemTime::UNIX_EPOCH);

    std::fs::write(entry, "cut").unwrap();
    start();
    assert!(entry.metadata().unwrap().len() > 1000);
}

/// wasmtime empties its folder of strange files, on a thread of its own.
#[test]
fn the_cache_keeps_to_a_folder_of_its_own() {
    let folder = tempfile::tempdir().unwrap();
    prepare_with(&component("template"), |config| config.cache_dir = Some(folder.path().into()));
    let names: Vec<_> = folder.path().read_dir().unwrap().map(|entry| entry.unwrap().file_name()).collect();
    assert_eq!(names, ["mobwright-compiled"]);
}

#[test]
fn a_cache_folder_that_cannot_be_made_is_an_error() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let outcome = engine(|config| config.cache_dir = Some(file.path().join("cache")));
    assert!(matches!(outcome, Err(EngineError::Cache(_))));
}

#[test]
fn the_stack_is_limited() {
    Arena::played(&load("recursion"), "deep").assert_no_trouble();
    let cramped = prepare_with(&component("recursion"), |config| config.stack_bytes = 16 << 10);
    let expected = "10 bad trap: in hook `chores`: wasm trap: call stack exhausted";
    assert_eq!(Arena::played(&cramped, "deep").troubles(), [expected]);
}

#[test]
fn the_largest_stack_fits_a_worker_thread_and_a_larger_is_refused() {
    let mut limits = Limits::default();
    limits.fuel_per_mob = 10_000_000;
    let engine_with = |bytes| engine(|config| config.stack_bytes = bytes);
    let brain = engine_with(1 << 20).unwrap().prepare("mod", &component("recursion"), &limits).unwrap();
    let mut arena = Arena::crowd(&brain, 300);
    arena.host.set_threads(2).unwrap();
    ["0", "299"].into_iter().for_each(|mob| arena.tell(mob, "stack"));
    assert_eq!(
        arena.until(1).all("fault").iter().map(|fault| &fault["kind"]).collect::<Vec<_>>(),
        ["trap"; 2]
    );

    for bytes in [0, (1 << 20) + 1] {
        assert!(matches!(engine_with(bytes), Err(EngineError::Unsupported(_))));
    }
}

#[test]
fn canonical_nans_have_the_same_bits_on_every_processor() {
    let divides = over_template(
        r#"(func $in_hook (call $put (text "bits") (i32.const 1) (i64.reinterpret_f64
             (f64.div (f64.load (global.get $ZEROS)) (f64.load (global.get $ZEROS)))) (i64.const 0)))"#,
    );
    let arena = Arena::played(&prepare_with(&divides, |config| config.canonical_nans = true), "any");
    assert_eq!(arena.mob("bad").get("bits"), Some(Value::Integer(0x7ff8 << 48)));
}
