//! Blocks, bodies, physics, sight and navigation for Mobwright.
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
//!     body.step(&terrain, &intent, DVec3::ZERO);
//! }
//! assert!(body.position.distance(goal) < 0.1);
//! # Ok::<(), TerrainError>(())
//! ```

mod body;
mod builds;
mod content;
mod geometry;
mod moving_ai;
mod names;
mod nav;
mod spatial;
mod terrain;
mod workers;

pub use body::{Body, Harm, Intent};
pub use builds::{Build, BuildError, MAX_BUILD_BYTES, read_build};
pub use content::{BlockType, Content, ContentError, Hazard, Item, ItemId, Kind, KindId, Shape};
pub use glam::{DVec3, IVec2, IVec3};
pub use moving_ai::{MapError, Query, read_moving_ai_map, read_moving_ai_queries};
pub use names::UnknownName;
pub use nav::{
    Costs, Follower, Mover, Navigator, Path, PathOutcome, PathRequest, Searcher, Steering, find_path,
};
pub use spatial::SpatialIndex;
pub use terrain::{Block, BlockId, Terrain, TerrainError};
pub use workers::{ThreadPool, Workers, WorkersError};
