//! A run goes on unchanged across threads, swaps, saves and replays.

mod commands;
mod locomotion;
mod migration;
mod recordings;
mod restores;
mod sameness;
mod saves;
mod support;
mod swaps;
