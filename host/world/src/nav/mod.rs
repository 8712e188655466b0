//! Finding paths and following them.
//!
//! `moves` says which short moves a body can make, and `places` where it can stay. A `tile` is their graph for
//! one section, made from a `survey` of its blocks and kept in a `tile_cache`. A `search` runs over tiles for one mob
//! and a `horde` for many, the `navigator` shares a budget among each `lane` of searches, and a `follower` turns a
//! path into intents. Flyers and swimmers have a search and a follower of their own, in `volume`.
//!
//! | Term | Means |
//! |---|---|
//! | square | The n x n columns that a body stands on, where n is its width rounded up |
//! | place, node | A height on a square at which the body can stay |
//! | open floor | Level, harmless floor with room above. Moves over it are stored as bits |
//! | rough move | Any other move, such as a step, jump, swim or climb. It is stored as an edge |
//! | leap | A straight run over open floor that a search takes at once, as in jump point search |
//! | region | Nodes of one tile that can all reach each other |
//! | atlas, sheet | The tiles that one search has opened, and one of them |
//! | run | One call of [`Navigator::run`], so one tick |
//! | work | Effort, counted in node expansions and never by a clock |

mod atlas;
mod columns;
mod edge;
mod ends;
mod flood;
mod follower;
mod frontier;
mod guide;
mod headings;
mod horde;
mod intents;
mod job;
mod lane;
mod ledger;
mod mover;
mod moves;
mod navigator;
mod neighbours;
mod path;
mod places;
mod plain_moves;
mod prices;
mod queue;
mod regions;
mod safety;
mod search;
mod slack;
mod survey;
#[cfg(test)]
mod tests;
mod tile;
mod tile_cache;
mod tile_search;
mod touch;
mod volume;

pub use follower::{Follower, Steering};
pub use mover::{Costs, Mover};
pub use navigator::Navigator;
pub use path::{Path, PathOutcome, PathRequest};
pub use search::{Searcher, find_path};
pub use slack::Slack;
pub(crate) use volume::Medium;
pub use volume::Pilot;
