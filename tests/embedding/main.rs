//! What a game that embeds the host does: its own bodies, terrain, verbs, threads and mods.

mod bodies;
mod chunks;
mod game;
mod locomotion;
mod mods;
mod thinking;
mod transfer;
mod verbs;
