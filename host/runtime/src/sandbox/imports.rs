//! What the sandbox needs of its caller in order to serve a guest's imports.

use std::any::Any;

use glam::DVec3;

use super::{Failure, Stack};
use crate::types::{EntityId, Value};

pub(crate) type Served<T> = Result<T, Failure>;

/// An item's named numbers.
pub(crate) type Figures = Vec<(String, f64)>;

/// Serves one call. Most methods are the imports of `wit/brain.wit`, and `row` is the guest's, so unchecked.
pub(crate) trait Imports: Any + Send + Sync {
    /// The fuel owed for the import that was just served.
    fn take_price(&mut self) -> u64;

    /// For WASI's clocks.
    fn tick(&self) -> u64;
    /// For WASI's random numbers. It must not depend on the instance, or on the thread.
    fn seed(&self) -> u64;
    /// Takes a line of stdout or stderr.
    fn print(&mut self, level: tracing::Level, line: &str);

    fn log(&mut self, row: u32, level: tracing::Level, message: &str) -> Served<()>;

    fn get(&mut self, row: u32, key: &str) -> Served<Option<Value>>;
    fn write(&mut self, row: u32, key: String, value: Option<Value>, lifetime: Option<u32>) -> Served<()>;

    fn block(&mut self, row: u32, at: DVec3) -> Served<Option<String>>;
    fn light(&mut self, row: u32, at: DVec3) -> Served<Option<u8>>;
    fn can_see(&mut self, row: u32, start: DVec3, end: DVec3) -> Served<bool>;
    fn ray(&mut self, row: u32, start: DVec3, end: DVec3) -> Served<Option<f64>>;
    fn can_strike(&mut self, row: u32, other: EntityId) -> Served<bool>;
    fn nearby(&mut self, row: u32, radius: f64, kind: Option<&str>) -> Served<Vec<u64>>;
    fn inspect(&mut self, row: u32, other: EntityId, fact: &str) -> Served<Option<Value>>;
    fn is_a(&mut self, row: u32, other: EntityId, wanted: &str) -> Served<bool>;
    fn find_blocks(
        &mut self,
        row: u32,
        radius: f64,
        names: &[String],
        unclaimed: bool,
    ) -> Served<Vec<(DVec3, String)>>;
    fn standing_spot(&mut self, row: u32, near: DVec3) -> Served<Option<DVec3>>;

    fn backpack(&mut self, row: u32) -> Served<Vec<Stack>>;
    fn equipped(&mut self, row: u32, other: Option<EntityId>, slot: u32) -> Served<Option<Stack>>;
    fn container(&mut self, row: u32, at: DVec3) -> Served<Vec<Stack>>;
    fn on_ground(&mut self, row: u32, radius: f64) -> Served<Vec<(DVec3, Stack)>>;
    fn describe(&mut self, row: u32, name: &str) -> Served<(Vec<String>, Figures)>;
}

/// Lent to an instance for the length of a call. A store can hold no borrow, so it is moved in and out.
pub(crate) type LentImports = Option<Box<dyn Imports>>;
