//! Finds spots for a spawn's `count`.

use std::collections::HashSet;

use anyhow::Result;
use glam::{DVec3, IVec3};
use mobwright::Host;
use mobwright_world::{Content, Mover, Terrain};
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use xxhash_rust::xxh3::xxh3_64_with_seed;

use crate::Scenario;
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
        let floors =
            |x, z| floors(terrain, &mover, x, z).filter(move |spot| !ground_floor_only || spot.y == 1.0);
        let mut random = Pcg64Mcg::seed_from_u64(xxh3_64_with_seed(group.name.as_bytes(), self.seed));
        let IVec3 { x: width, z: depth, .. } = terrain.size();

        let mut spots = Vec::with_capacity(count);
        for _ in 0..(count * TRIES_EACH).min((width * depth) as usize) {
            let column: Vec<_> =
                floors(random.random_range(0..width), random.random_range(0..depth)).collect();
            spots.extend(column.choose(&mut random).filter(|&&spot| self.taken.insert(cell(spot))));
            if spots.len() == count {
                break;
            }
        }
        if spots.len() < count {
            let mut all: Vec<_> =
                (0..depth).flat_map(|z| (0..width).flat_map(move |x| floors(x, z))).collect();
            if all.is_empty() {
                return Err(group.place.error(format_args!("there is nowhere for a {} to stand", kind.name)));
            }
            all.shuffle(&mut random);
            let free = all.iter().filter(|&&spot| self.taken.insert(cell(spot)));
            spots.extend(free.chain(all.iter().cycle()).take(count - spots.len()));
        }
        Ok(spots)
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

/// The centre of each floor in a column that the mover can stand on, dry and unharmed.
fn floors<'a>(terrain: &'a Terrain, mover: &'a Mover, x: i32, z: i32) -> impl Iterator<Item = DVec3> + 'a {
    let solid = move |y| terrain.block(IVec3::new(x, y, z)).is_some_and(|block| block.is_solid());
    let top = terrain.top(x, z).map_or(0, |(y, _)| y);
    (0..=top).filter(move |&y| solid(y) && !solid(y + 1)).filter_map(move |y| {
        terrain.standing_spot(mover, IVec3::new(x, y + 1, z).as_dvec3() + DVec3::new(0.5, 0.0, 0.5), 1)
    })
}

fn cell(at: DVec3) -> IVec3 {
    at.floor().as_ivec3()
}
