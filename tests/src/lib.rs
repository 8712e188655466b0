//! What the end-to-end tests and benchmarks share: brains, files, and ways to play a scenario.

pub mod assemble;
mod built;
pub mod envelope;
mod files;
mod log;
mod play;
pub mod tables;

pub use built::{brain, brains, brains_dir, prepare_as, prepare_with, rebuilt, resumed, wasm};
pub use files::folder;
pub use log::logged;
pub use play::{Play, assert_same_stream, check, check_seeds, point, scenario, text};

#[cfg(doctest)]
#[doc = include_str!("../../docs/embedding.md")]
struct Embedding;
