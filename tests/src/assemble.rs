//! Turns the files of `tests/brains/wat` into components, and those into brains. `template.wat` gives the rules.

use std::fmt::Write;
use std::path::Path;

use mobwright::{Brain, BrainError, Engine, EngineConfig, EngineError, Limits};
use wit_component::{ComponentEncoder, StringEncoding, embed_component_metadata};
use wit_parser::Resolve;

const TEMPLATE: &str = include_str!("../brains/wat/template.wat");
pub const WIT: &str = include_str!("../../wit/brain.wit");
const WORLD: &str = "world template {
    import blackboard; import %world; import log;
    export manifest; export planner; export nodes; export probes; export hooks; export migration;
}";
const FIRST_STRING: usize = 0x400;

/// The component of the file with this name.
pub fn component(name: &str) -> Vec<u8> {
    let file = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("brains/wat/{name}.wat"));
    let source = std::fs::read_to_string(&file).unwrap_or_else(|error| panic!("{}: {error}", file.display()));
    if name == "template" {
        over_template("")
    } else if source.lines().any(|line| line == "(component") {
        wat::parse_str(source).unwrap_or_else(|error| panic!("{name}: {error}"))
    } else {
        over_template(&source)
    }
}

/// The component of some WAT, laid over the template.
pub fn over_template(source: &str) -> Vec<u8> {
    let (mut wat, mut wit) = (intern_strings(&(template_without(source) + source)), [WIT, WORLD].concat());
    for edit in source.lines().filter_map(|line| line.strip_prefix(";; replace: ")) {
        let (old, new) = edit.split_once(" => ").expect("an edit has two sides");
        (wat, wit) = (wat.replace(old, new), wit.replace(old, new));
    }
    encode(&wat, &wit, "template")
}

/// The component of a core module that has the imports and exports of a world.
pub fn encode(wat: &str, wit: &str, world: &str) -> Vec<u8> {
    let mut module = wat::parse_str(wat).unwrap_or_else(|error| panic!("{error}"));
    let mut resolve = Resolve::new();
    let package = resolve.push_str("brain.wit", wit).unwrap();
    let world = resolve.select_world(&[package], Some(world)).unwrap();
    embed_component_metadata(&mut module, &resolve, world, StringEncoding::UTF8).unwrap();
    ComponentEncoder::default().module(&module).unwrap().encode().unwrap()
}

/// The start of a line that opens a named form, such as `(func $spin`.
fn head(line: &str) -> Option<&str> {
    let name = ["(func $", "(memory $"].into_iter().find_map(|opening| line.strip_prefix(opening))?;
    Some(&line[..line.len() - name.len() + name.find([' ', ')']).unwrap_or(name.len())])
}

fn template_without(source: &str) -> String {
    let replaced: Vec<&str> = source.lines().filter_map(head).collect();
    let mut is_kept = true;
    let kept = TEMPLATE.split_inclusive('\n').filter(|line| {
        if !line.starts_with(' ') {
            is_kept = head(line.trim_end()).is_none_or(|head| !replaced.contains(&head));
        }
        is_kept
    });
    kept.collect()
}

fn intern_strings(source: &str) -> String {
    let mut pieces = source.split("(text \"");
    let (mut wat, mut data) = (pieces.next().unwrap_or_default().to_owned(), String::new());
    let mut address = FIRST_STRING;
    for piece in pieces {
        let (string, rest) = piece.split_once("\")").expect("a string ends");
        let escaped: usize =
            string.split('\\').skip(1).map(|escape| if escape.starts_with(['n', 'r']) { 1 } else { 2 }).sum();
        let length = string.len() - escaped;
        write!(wat, "(i32.const {address}) (i32.const {length}){rest}").unwrap();
        data.push_str(string);
        address += length;
    }
    format!("(module {wat}\n(data (i32.const {FIRST_STRING}) \"{data}\"))")
}

pub fn prepare(name: &str, wasm: &[u8], limits: &Limits) -> Result<Brain, BrainError> {
    crate::brains().engine().prepare(name, wasm, limits)
}

/// The default limits, but for one.
pub fn limits_with(name: &str, value: u64) -> Limits {
    let mut limits = Limits::default();
    *limits.get_mut(name).expect("there is such a limit") = value;
    limits
}

#[track_caller]
pub fn load_with(name: &str, limits: &Limits) -> Brain {
    prepare(name, &component(name), limits).unwrap_or_else(|error| panic!("{name}: {error}"))
}

#[track_caller]
pub fn load(name: &str) -> Brain {
    load_with(name, &Limits::default())
}

/// Prepares some WAT, laid over the template, as the brain `mod`.
pub fn prepare_wat(source: &str, limits: &Limits) -> Result<Brain, BrainError> {
    prepare("mod", &over_template(source), limits)
}

#[track_caller]
pub fn load_wat(source: &str) -> Brain {
    prepare_wat(source, &Limits::default()).unwrap()
}

/// A new engine, whose settings are the defaults as `adjust` leaves them.
pub fn engine(adjust: impl FnOnce(&mut EngineConfig)) -> Result<Engine, EngineError> {
    let mut config = EngineConfig::default();
    adjust(&mut config);
    Engine::new(&config)
}

/// Prepares a component as the brain `mod`, on a new [`engine`].
pub fn load_on_engine(wasm: &[u8], adjust: impl FnOnce(&mut EngineConfig)) -> Brain {
    engine(adjust).unwrap().prepare("mod", wasm, &Limits::default()).unwrap()
}
