//! What a game that embeds the host does: its own bodies, terrain, verbs, threads and mods.

mod bodies;
mod chunks;
mod clock;
mod engine;
mod game;
mod handles;
mod locomotion;
mod loose_bodies;
mod missing_content;
mod mods;
mod thinking;
mod transfer;
mod verbs;
