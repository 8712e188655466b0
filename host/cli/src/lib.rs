//! The scenario harness behind the `mobwright` command. It is a library for the tests and benchmarks, and no part
//! of the API.
//!
//! A [`Scenario`] describes a world, who is in it and what happens to them. A [`Run`] plays it with the components
//! that [`Brains`] loads, and [`judge`] compares the events with the scenario's expectations.

#![warn(missing_docs)]

mod brains;
mod commands;
mod console;
mod content;
mod drafts;
mod expectations;
mod files;
mod interrupt;
mod maps;
mod offspring;
mod project;
mod run;
mod scenario;
mod stock;

pub use brains::Brains;
pub use commands::main;
pub use expectations::{Checker, Failure, judge};
pub use run::{Run, RunOptions};
pub use scenario::Scenario;
