//! Finds spots for a spawn's `count`.

use std::collections::HashSet;

use anyhow::Result;
use glam::{DVec3, IVec2, IVec3, Vec3Swizzles};
use mobwright::Host;
use mobwright_world::{Content, Locomotion, Mover, Terrain};
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use xxhash_rust::xxh3::xxh3_64_with_seed;

use crate::Scenario;
use crate::maps::CHUNK_SIDE;
use crate::maps::spots::{floors, pools};
use crate::scenario::{Group, Placement, Verb};

/// Random columns to try for each entity, before listing every spot is the cheaper way.
const TRIES_EACH: usize = 64;

/// Places the crowds of one tick. It depends only on the host's state, so a resumed run places them the same.
pub(super) struct Scatter {
    seed: u64,
    ground_floor_only: bool,
    taken: HashSet<IVec3>,
}

impl Scatter {
    /// Keeps clear of the host's entities, and of those among `groups` that have a spot of their own.
    pub(super) fn around(host: &Host, groups: &[Group], ground_floor_only: bool) -> Self {
        let given = groups.iter().filter_map(|group| match group.placement {
            Placement::At(at) => Some(at),
            Placement::Scattered(_) => None,
        });
        let taken = host.entities().map(|entity| entity.position()).chain(given).map(cell).collect();
        Self { seed: host.seed(), ground_floor_only, taken }
    }

    /// `count` spots, each in a cell of its own for as long as there are free cells.
    pub(super) fn spots(
        &mut self,
        content: &Content,
        terrain: &Terrain,
        group: &Group,
        count: usize,
    ) -> Result<Vec<DVec3>> {
        let kind = content.kind(content.kind_id(&group.template.kind)?);
        let mover = Mover { swims: false, ..Mover::new(kind.width, kind.height) };
        let ground_floor_only = self.ground_floor_only;
        let floors = |column| {
            floors(terrain, &mover, column).filter(|spot| !ground_floor_only || spot.y == 1.0).collect()
        };
        let pools = |column| pools(terrain, &mover, column).collect();
        let mut random = Pcg64Mcg::seed_from_u64(xxh3_64_with_seed(group.name.as_bytes(), self.seed));
        let columns = Columns::of(terrain);

        let swims = kind.locomotion == Locomotion::Swim;
        let in_water = swims.then(|| self.choose(&columns, &pools, count, &mut random)).flatten();
        in_water
            .or_else(|| self.choose(&columns, &floors, count, &mut random))
            .ok_or_else(|| group.place.error(format_args!("there is nowhere for a {} to stand", kind.name)))
    }

    /// `None` if no column has a spot.
    fn choose(
        &mut self,
        columns: &Columns,
        spots_in: &dyn Fn(IVec2) -> Vec<DVec3>,
        count: usize,
        random: &mut Pcg64Mcg,
    ) -> Option<Vec<DVec3>> {
        let mut spots = Vec::with_capacity(count);
        for _ in 0..(count * TRIES_EACH).min(columns.count()) {
            let column = spots_in(columns.any(random));
            spots.extend(column.choose(random).filter(|&&spot| self.taken.insert(cell(spot))));
            if spots.len() == count {
                break;
            }
        }
        if spots.len() < count {
            let mut all: Vec<_> = columns.all().flat_map(spots_in).collect();
            all.shuffle(random);
            let free = all.iter().filter(|&&spot| self.taken.insert(cell(spot)));
            spots.extend(free.chain(all.iter().cycle()).take(count - spots.len()));
        }
        (spots.len() == count).then_some(spots)
    }
}

/// The x and z that a world has blocks at, as rectangles of one size: a finite world is one, and so is each chunk of
/// any other.
struct Columns {
    corners: Vec<IVec2>,
    size: IVec2,
}

impl Columns {
    fn of(terrain: &Terrain) -> Self {
        if terrain.is_finite() {
            return Self { corners: vec![IVec2::ZERO], size: terrain.size().xz() };
        }
        let corners = terrain.loaded_chunks().into_iter().map(|key| key * CHUNK_SIDE).collect();
        Self { corners, size: IVec2::splat(CHUNK_SIDE) }
    }

    fn count(&self) -> usize {
        self.corners.len() * self.size.element_product() as usize
    }

    fn any(&self, random: &mut Pcg64Mcg) -> IVec2 {
        let corner = match self.corners[..] {
            [only] => only,
            _ => self.corners.choose(random).copied().unwrap_or_default(),
        };
        corner + IVec2::new(random.random_range(0..self.size.x), random.random_range(0..self.size.y))
    }

    fn all(&self) -> impl Iterator<Item = IVec2> {
        let IVec2 { x: width, y: depth } = self.size;
        let offsets = (0..depth).flat_map(move |z| (0..width).map(move |x| IVec2::new(x, z)));
        self.corners.iter().flat_map(move |&corner| offsets.clone().map(move |offset| corner + offset))
    }
}

/// Fails if a crowd that comes late is sure to find nowhere to stand.
pub(super) fn check_room(scenario: &Scenario) -> Result<()> {
    let fills = scenario.script.iter().filter(|step| matches!(step.verb, Verb::Fill(_)));
    let first_fill = fills.map(|step| step.tick).min().unwrap_or(u64::MAX);
    let mut kinds = HashSet::new();
    for group in scenario.groups.iter().filter(|group| (1..=first_fill).contains(&group.tick)) {
        if matches!(group.placement, Placement::Scattered(1..)) && kinds.insert(&group.template.kind) {
            let mut trial =
                Scatter { seed: 0, ground_floor_only: scenario.ground_floor_only, taken: HashSet::new() };
            trial.spots(&scenario.content, &scenario.terrain, group, 1)?;
        }
    }
    Ok(())
}

fn cell(at: DVec3) -> IVec3 {
    at.floor().as_ivec3()
}
