//! Asks the processor for a page's memory before it is read.
//!
//! A crowd does not fit the nearer caches, and the code that decides branches on what it loads, so its misses cannot
//! overlap. Asked for a row at a time while the page before is busy, they cost little.

use branches::prefetch_read_data;
use glam::DVec3;

use super::entities::Entities;
use super::page::Page;
use super::rows::Row;
use crate::manifest::slot;

const CACHE_LINE: usize = 64;
/// The second-level cache, as `branches` numbers them.
const LEVEL: i32 = 1;
/// A body and the extras are found through a mind, and a waypoint through its route, so they are asked for this many rows later,
/// when those have arrived.
const BODY_LAG: usize = 16;

pub(crate) struct Prefetcher<'a> {
    page: &'a Page,
    destinations: &'a [DVec3],
    entities: &'a Entities,
    row: Row,
}

#[inline(always)]
fn prefetch<T>(column: &[T], index: usize) {
    let cell = column.as_ptr().wrapping_add(index);
    for line in 0..size_of::<T>().div_ceil(CACHE_LINE) {
        prefetch_read_data::<T, LEVEL>(cell.wrapping_byte_add(line * CACHE_LINE));
    }
}

impl<'a> Prefetcher<'a> {
    pub fn new(page: &'a Page, entities: &'a Entities) -> Self {
        Self { page, destinations: page.blackboards.positions(slot::DESTINATION), entities, row: 0 }
    }

    /// Asks for the next row.
    #[inline(always)]
    pub fn step(&mut self) {
        let Self { page, row, .. } = *self;
        if row < page.len() {
            prefetch(&page.minds, row);
            prefetch(&page.plans, row);
            prefetch(&page.running, row);
            prefetch(&page.routes, row);
            prefetch(&page.intents, row);
        }
        if row < self.destinations.len() {
            prefetch(self.destinations, row);
        }
        if let Some(mind) = page.minds.get(row.wrapping_sub(BODY_LAG)) {
            prefetch(&self.entities.slots, mind.id.slot as usize);
            page.routes[row - BODY_LAG].prefetch();
            let extras = mind.extras();
            prefetch_read_data::<_, LEVEL>(&raw const extras.unreachable);
            prefetch_read_data::<_, LEVEL>(&raw const extras.fault_record.held_until);
        }
        self.row += 1;
    }

    /// Asks for the rest.
    pub fn finish(mut self) {
        (self.row..self.page.len() + BODY_LAG).for_each(|_| self.step());
    }
}
