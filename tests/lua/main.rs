//! Brains in Lua, run by the interpreter that is built into the runtime.

mod annotations;
mod arrivals;
mod bad_input;
mod data;
mod files;
mod library;
mod manual;
mod parts;
mod sharing;
mod stock;
mod support;
