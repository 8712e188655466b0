//! No brain can hurt the game. The misbehaving brains are in `tests/brains/wat`.

mod address_space;
mod arena;
mod budgets;
mod cache;
mod catching_up;
mod cheats;
mod codes;
mod containment;
mod deeds;
mod engine;
mod files;
mod floods;
mod generated;
mod limits;
mod loading;
mod migration;
mod outputs;
mod runaways;
mod sharing;
mod starting;
mod wasi;
