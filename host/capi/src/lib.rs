//! Mobwright as a C library. `include/mobwright.h` is generated from this crate, so its public names and doc
//! comments are written for C, and the modules are listed in the header's order.

#![warn(missing_docs)]
#![allow(non_camel_case_types, reason = "types have their C names")]
#![allow(unsafe_code, reason = "this crate is a foreign boundary")]
#![allow(clippy::missing_safety_doc, reason = "the header opens with the contract of every function")]

mod error;
mod foreign;
mod handle;
mod log;
mod pinning;
mod rules;
mod sized;
mod value;

// Setting up.
mod brains;
mod content;
mod host;
mod params;
mod powers;

// Playing.
mod commands;
mod events;
mod reading;
mod signals;
mod swaps;
mod terrain;

// What a game may bring of its own.
mod bodies;
mod intents;
mod polling;
mod threads;
mod verbs;

// Files and bytes.
mod mods;
mod stored;

// Looking in.
mod inspector;

#[cfg(test)]
mod tests;
