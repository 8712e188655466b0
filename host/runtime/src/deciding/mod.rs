//! Deciding: runs each brain over its pages of minds, within its budget, and moves minds between brains.
//!
//! - A **part** is a brain's own component (part 0) or one of its add-ons (from 1).
//! - A **group** here is all the mobs that run one brain. It is not a pack or a flock, which is a `MobGroup`.
//! - A **shard** is a group's unit of work for one thread: every eighth page, and an instance of each part.
//! - A **guest** is one such instance, with its budget for the tick.
//! - A **variant** is a brain's built-in actions and sensors, made again with one mob's own parameters.

mod allowance;
mod answer;
mod ask;
mod call_context;
mod custom_actions;
mod delegates;
mod effects;
pub(crate) mod explain;
mod filters;
mod gate;
mod gather;
mod group;
mod guest;
mod imports;
mod lists;
mod migration;
mod minds;
mod planning;
mod prices;
mod publishing;
mod refusal;
mod remap;
mod reply;
mod reply_deeds;
mod runner;
mod swap;
mod thinker;
mod throttle;
mod tree;
mod turn;
mod variants;
mod verb;
mod watch;

pub(crate) use self::explain::{name_of, number, show, ticks};
pub(crate) use self::group::{Group, RetryState, ThinkJob};
pub(crate) use self::guest::FuelState;
pub(crate) use self::migration::{Origin, migrate_data};
pub(crate) use self::minds::{Minds, Quarantine};
pub(crate) use self::swap::Successor;
pub(crate) use self::turn::Turn;
