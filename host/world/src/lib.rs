//! Blocks, bodies, physics, sight and navigation for Mobwright.
//!
//! A game uses this crate through `mobwright::world`. Bodies and search, which the example shows, are hidden: they
//! are for the runtime, and any release may change them.
//!
//! Nothing here reads a clock or a file, and no result depends on a thread count or a cache.
//!
//! ```
//! use mobwright_world::*;
//!
//! let content = Content::standard();
//! let mut terrain = Terrain::flat(&content, IVec3::new(16, 8, 16))?;
//! let fence = terrain.block_id(&content, "oak_fence")?;
//! terrain.fill(IVec3::new(8, 1, 0), IVec3::new(8, 1, 12), fence)?;
//!
//! let mut body = Body::new(DVec3::new(2.5, 1.0, 2.5), 0.6, 1.95);
//! let goal = DVec3::new(13.5, 1.0, 2.5);
//! let path = find_path(&terrain, &PathRequest::new(body.position, goal, Mover::new(0.6, 1.95)));
//! let mut follower = Follower::new(path, &terrain, &body);
//! while let Steering::Go(intent) = follower.steer(&terrain, &body, 0.12) {
//!     body.step(&terrain, &Gravity::default(), &intent, DVec3::ZERO);
//! }
//! assert!(body.position.distance(goal) < 0.1);
//! # Ok::<(), TerrainError>(())
//! ```

#![warn(missing_docs)]

mod body;
mod builds;
mod content;
mod crowd;
mod geometry;
mod moving_ai;
mod names;
mod nav;
mod spatial;
#[doc(hidden)]
pub mod stored;
mod terrain;
mod workers;

pub use builds::{Build, BuildError, MAX_BUILD_BYTES, RegionFile, SavedWorld, SavedWorldReader, read_build};
pub use content::{
    BlockType, BlockVariant, Content, ContentError, Hazard, Item, ItemId, Kind, KindId, Locomotion, Shape,
};
pub use glam::{DVec3, IVec2, IVec3};
pub use moving_ai::{MapError, read_moving_ai_map};
pub use names::UnknownName;
pub use terrain::{Block, BlockId, Terrain, TerrainError};
pub use workers::{ThreadPool, WorkersError};

// The runtime's machinery. It is no part of the API, so that physics and search stay free to change.
#[doc(hidden)]
pub use self::{
    body::{Body, Gravity, Harm, Intent, Legs},
    crowd::Crowd,
    moving_ai::{Query, read_moving_ai_queries},
    names::canonical,
    nav::{
        Costs, Follower, Mover, Navigator, Path, PathOutcome, PathRequest, Pilot, Searcher, Slack, Steering,
        find_path,
    },
    spatial::SpatialIndex,
    workers::Workers,
};
