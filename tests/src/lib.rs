//! What the end-to-end tests and benchmarks share: the built brains, and ways to play a scenario.

mod built;
mod log;
mod play;
pub mod tables;

pub use built::{brain, brains, brains_dir, prepare_as, rebuilt, resumed, wasm};
pub use log::logged;
pub use play::{Play, check, point, scenario, text};

#[cfg(doctest)]
#[doc = include_str!("../../docs/embedding.md")]
struct Embedding;
