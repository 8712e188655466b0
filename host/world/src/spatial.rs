//! Finds the bodies near a point.

use glam::{DVec2, DVec3, IVec2, Vec3Swizzles};

use crate::Body;
use crate::geometry::{bounded, cell};

/// How many bodies one push looks at in each cell, and how many may push back.
const PUSH_LOOKS: usize = 16;
const PUSH_CONTACTS: usize = 8;
/// The share of an overlap that a body gives up in a tick, and the most that it moves.
const PUSH_RATE: f64 = 0.25;
const MAX_PUSH: f64 = 0.1;

#[derive(Clone, Copy, Debug, Default)]
struct Entry {
    position: DVec3,
    cell: IVec2,
    id: u32,
    width: f32,
    height: f32,
}

/// A snapshot of where bodies are: a grid over x and z, hashed into as many buckets as there are bodies.
#[derive(Clone, Debug)]
pub struct SpatialIndex {
    cell_size: f64,
    /// Grouped by bucket.
    entries: Vec<Entry>,
    /// Where each bucket starts in `entries`, and where the last ends.
    starts: Vec<u32>,
    unsorted: Vec<Entry>,
    widest: f64,
}

impl Default for SpatialIndex {
    fn default() -> Self {
        Self::new(4.0)
    }
}

impl SpatialIndex {
    /// An empty index. Queries are quickest when `cell_size` is near their radius.
    pub fn new(cell_size: f64) -> Self {
        let cell_size = bounded(cell_size, 0.5, 4096.0);
        Self { cell_size, entries: Vec::new(), starts: vec![0; 2], unsorted: Vec::new(), widest: 0.0 }
    }

    /// Replaces its contents, reusing its memory.
    pub fn rebuild<'a>(&mut self, bodies: impl Iterator<Item = (u32, &'a Body)>) {
        self.unsorted.clear();
        self.widest = 0.0;
        for (id, body) in bodies.filter(|(_, body)| body.position.is_finite()) {
            let (position, size) = (body.position, body.size());
            let cell = self.cell_at(position.xz());
            self.unsorted.push(Entry {
                position,
                cell,
                id,
                width: size.width as f32,
                height: size.height as f32,
            });
            self.widest = self.widest.max(size.width);
        }
        self.starts.clear();
        self.starts.resize((2 * self.unsorted.len()).next_power_of_two() + 1, 0);
        for entry in &self.unsorted {
            let bucket = self.bucket(entry.cell);
            self.starts[bucket] += 1;
        }
        let mut total = 0;
        for start in &mut self.starts {
            total += *start;
            *start = total;
        }
        self.entries.resize(self.unsorted.len(), Entry::default());
        for entry in self.unsorted.iter().rev() {
            let bucket = self.bucket(entry.cell);
            self.starts[bucket] -= 1;
            self.entries[self.starts[bucket] as usize] = *entry;
        }
    }

    #[inline]
    fn cell_at(&self, point: DVec2) -> IVec2 {
        let scaled = point / self.cell_size;
        IVec2::new(cell(scaled.x), cell(scaled.y))
    }

    /// Cells that are neighbours along x get neighbouring buckets, which the processor's cache likes.
    #[inline]
    fn bucket(&self, cell: IVec2) -> usize {
        let stretch = (cell.y as u64).wrapping_add(((cell.x >> 8) as u64).wrapping_mul(0x2545_f491));
        let row = stretch.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32;
        (row as usize).wrapping_add(cell.x as usize) & (self.starts.len() - 2)
    }

    #[inline]
    fn bucket_entries(&self, cell: IVec2) -> &[Entry] {
        let bucket = self.bucket(cell);
        &self.entries[self.starts[bucket] as usize..self.starts[bucket + 1] as usize]
    }

    /// Visits each body whose feet are within `radius`, with its id and distance squared, in a repeatable order.
    pub fn for_each_within(&self, centre: DVec3, radius: f64, mut visit: impl FnMut(u32, f64)) {
        if !(centre.is_finite() && radius >= 0.0) {
            return;
        }
        let mut consider = |entry: &Entry| {
            let squared = entry.position.distance_squared(centre);
            if squared <= radius * radius {
                visit(entry.id, squared);
            }
        };
        let (low, high) = (self.cell_at(centre.xz() - radius), self.cell_at(centre.xz() + radius));
        if (high - low + 1).as_i64vec2().element_product() > self.entries.len() as i64 {
            return self.entries.iter().for_each(consider);
        }
        for z in low.y..=high.y {
            for cell in (low.x..=high.x).map(|x| IVec2::new(x, z)) {
                self.bucket_entries(cell).iter().filter(|entry| entry.cell == cell).for_each(&mut consider);
            }
        }
    }

    /// How many cells and bodies a query of this radius looks at, for a caller that keeps a budget.
    pub fn work_within(&self, centre: DVec3, radius: f64) -> usize {
        if !(centre.is_finite() && radius >= 0.0) {
            return 0;
        }
        let (low, high) = (self.cell_at(centre.xz() - radius), self.cell_at(centre.xz() + radius));
        if (high - low + 1).as_i64vec2().element_product() > self.entries.len() as i64 {
            return self.entries.len();
        }
        let cells = (low.y..=high.y).flat_map(|z| (low.x..=high.x).map(move |x| IVec2::new(x, z)));
        cells.map(|cell| 1 + self.bucket_entries(cell).len()).sum()
    }

    /// The nearest accepted body within `radius`; ties go to the lower id. Only improvements are put to `accept`.
    pub fn nearest(&self, centre: DVec3, radius: f64, mut accept: impl FnMut(u32) -> bool) -> Option<u32> {
        let mut best = None;
        self.for_each_within(centre, radius, |id, squared| {
            if best.is_none_or(|best| (squared, id) < best) && accept(id) {
                best = Some((squared, id));
            }
        });
        best.map(|(_, id)| id)
    }

    /// How far the bodies that overlap this one move it in a tick. Give the result to [`Body::step`].
    pub fn push(&self, id: u32, body: &Body) -> DVec3 {
        if !body.position.is_finite() {
            return DVec3::ZERO;
        }
        let (centre, reach) = (body.position.xz(), (body.size().width + self.widest) / 2.0);
        let (low, high) = (self.cell_at(centre - reach), self.cell_at(centre + reach));
        let (mut total, mut contacts) = (DVec2::ZERO, 0);
        for z in low.y..=high.y {
            for cell in (low.x..=high.x).map(|x| IVec2::new(x, z)) {
                let entries = self.bucket_entries(cell);
                // In a dense crowd each body samples different neighbours.
                let first =
                    if entries.len() > PUSH_LOOKS { id as usize % (entries.len() - PUSH_LOOKS) } else { 0 };
                for other in entries[first..].iter().take(PUSH_LOOKS) {
                    if other.cell == cell
                        && other.id != id
                        && contacts < PUSH_CONTACTS
                        && let Some(away) = separation(id, body, other)
                    {
                        total += away;
                        contacts += 1;
                    }
                }
            }
        }
        let push = total.clamp_length_max(MAX_PUSH);
        DVec3::new(push.x, 0.0, push.y)
    }
}

#[inline]
fn separation(id: u32, body: &Body, other: &Entry) -> Option<DVec2> {
    let offset = body.position - other.position;
    let touching = (body.width + f64::from(other.width)) / 2.0;
    let beside = offset.y < f64::from(other.height) && -offset.y < body.height;
    if !(beside && offset.xz().length_squared() < touching * touching) {
        return None;
    }
    let distance = offset.xz().length();
    let away = if distance > 1e-9 { offset.xz() / distance } else { parting_direction(id, other.id) };
    // A body that walks into another also slides round it, to the side that it is already on.
    let heading = body.velocity.xz().normalize_or_zero();
    let side = if heading.perp_dot(away) < 0.0 { -heading.perp() } else { heading.perp() };
    Some((away + side * (-heading.dot(away)).max(0.0)) * (touching - distance) * PUSH_RATE)
}

/// Opposite directions for two bodies on the same spot, different for each pair.
fn parting_direction(id: u32, other: u32) -> DVec2 {
    let angle = f64::from(id.min(other)) * 2.399_963 + f64::from(id.max(other)) * 0.754_877;
    let direction = DVec2::new(libm::cos(angle), libm::sin(angle));
    if id < other { direction } else { -direction }
}
