//! The crate's tests, through its public interface.

mod budget;
mod clutter;
mod content;
mod crowds;
mod following;
mod hordes;
mod maps;
mod physics;
mod random_worlds;
mod released;
mod routes;
mod searching;
mod senses;
mod storage;
mod streaming;
mod support;
mod terrain;
