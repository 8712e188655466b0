//! `[world]`, and the positions and blocks that other tables give.

use std::collections::BTreeMap;

use anyhow::Result;
use glam::{DVec3, IVec3};
use mobwright::world::{BlockId, Content, Terrain, TerrainError};

use super::Reader;
use super::source::{Field, Table};
use crate::maps::{Bounds, Map, dimensions};

pub(super) const FILL_KEYS: [&str; 4] = ["from", "to", "block", "items"];

/// Each cell of the box gets its own copy of the items.
const MAX_ITEMS: i64 = 10_000;

/// A box of one block.
#[derive(Clone, Debug)]
pub(crate) struct Fill {
    pub(crate) from: IVec3,
    pub(crate) to: IVec3,
    pub(crate) block: String,
    pub(crate) items: Vec<String>,
}

impl Fill {
    fn apply(&self, terrain: &mut Terrain, block: BlockId) -> Result<(), TerrainError> {
        let Self { from, to, .. } = *self;
        terrain.fill(from, to, block)?;
        if !self.items.is_empty() {
            let mut stacks = BTreeMap::new();
            self.items.iter().for_each(|item| *stacks.entry(item.clone()).or_insert(0) += 1);
            for (x, y) in (from.x..=to.x).flat_map(|x| (from.y..=to.y).map(move |y| (x, y))) {
                for z in from.z..=to.z {
                    terrain.set_container(IVec3::new(x, y, z), stacks.clone().into_iter().collect())?;
                }
            }
        }
        Ok(())
    }
}

pub(super) fn read(content: &Content, world: Field) -> Result<Map> {
    let table = world.table_of(&["size", "map", "from", "to", "fill"])?;
    let part = part(&table)?;
    let mut map = match (table.get("size"), table.get("map")) {
        (Some(size), None) => {
            Map::of(Terrain::flat(content, size.cell()?).map_err(|cause| size.error(cause))?)
        }
        (None, Some(file)) => Map::load(content, &file.path()?, part).map_err(|cause| file.error(cause))?,
        (Some(_), Some(map)) => return Err(map.key_error("give `size` or `map`, not both")),
        (None, None) => return Err(world.error("the world needs `size` or `map`")),
    };
    table.list("fill", |field| {
        let (fill, block) = fill(content, &mut map.terrain, &field.table_of(&FILL_KEYS)?)?;
        fill.apply(&mut map.terrain, block).map_err(|cause| field.error(cause))
    })?;
    Ok(map)
}

/// The box that `from` and `to` take out of a saved world.
fn part(table: &Table) -> Result<Option<Bounds>> {
    let Some(either) = table.get("from").or(table.get("to")) else { return Ok(None) };
    if table.get("size").is_some() {
        return Err(either.key_error("`from` and `to` take a box out of a `map`, and do not go with `size`"));
    }
    let (from, to) = (table.need("from")?, table.need("to")?);
    let corner = |field: Field| match field.list(|axis| axis.whole(i32::MIN..=i32::MAX))? {
        axes if matches!(axes.len(), 2 | 3) => Ok(axes),
        _ => Err(field.must_be("[x, y, z] or [x, z]")),
    };
    let bounds = Bounds::between(&corner(from)?, &corner(to)?);
    bounds.map(Some).ok_or_else(|| to.error("give a height in both `from` and `to`, or in neither"))
}

pub(super) fn fill(content: &Content, terrain: &mut Terrain, table: &Table) -> Result<(Fill, BlockId)> {
    let cell = |field: Field| {
        field.cell().and_then(|cell| inside(terrain, field, cell.as_dvec3() + 0.5).map(|()| cell))
    };
    let from = cell(table.need("from")?)?;
    let to = table.optional("to", cell)?.unwrap_or(from);
    let block = table.need("block")?;
    let id = terrain.block_id(content, block.text()?).map_err(|cause| block.error(cause))?;
    let items = table.list("items", |field| item(content, field))?;
    if let Some(list) = table.get("items").filter(|_| !items.is_empty()) {
        if !is_container(content, block.text()?) {
            return Err(list.key_error("only a container, such as a chest or a barrel, can hold `items`"));
        }
        if ((from - to).abs() + 1).as_i64vec3().element_product() * items.len() as i64 > MAX_ITEMS {
            return Err(list.error(format_args!("a fill may place at most {MAX_ITEMS} items in all")));
        }
    }
    Ok((Fill { from: from.min(to), to: from.max(to), block: block.text()?.to_owned(), items }, id))
}

pub(super) fn item(content: &Content, field: Field) -> Result<String> {
    let name = field.text()?;
    mobwright::check_item(content, name).map(|()| name.to_owned()).map_err(|cause| field.error(cause))
}

/// A block's tags can be read only where it has been placed.
fn is_container(content: &Content, state: &str) -> bool {
    let placed = Terrain::flat(content, IVec3::splat(2)).and_then(|mut sample| {
        let id = sample.block_id(content, state)?;
        sample.set_block(IVec3::ZERO, id).map(|()| sample)
    });
    placed.is_ok_and(|sample| sample.block(IVec3::ZERO).is_some_and(|block| block.has_tag("container")))
}

fn inside(terrain: &Terrain, field: Field, at: DVec3) -> Result<()> {
    if terrain.block(at.floor().as_ivec3()).is_some() {
        return Ok(());
    }
    let bounds = Bounds::of(terrain);
    let (key, size, low) = (field.key, dimensions(bounds.size()), bounds.low);
    Err(if at.cmpge(low.as_dvec3()).all() && at.cmplt((bounds.high + 1).as_dvec3()).all() {
        let chunk = Terrain::chunk_at(at.floor().as_ivec3());
        field.error(format_args!("`{key}` is in the chunk {chunk}, which the game has not fully generated"))
    } else {
        field.error(format_args!("`{key}` is outside the world, which is {size} from {low}"))
    })
}

impl Reader<'_> {
    /// A position in the world.
    pub(super) fn position(&self, field: Field) -> Result<DVec3> {
        let at = field.position()?;
        inside(&self.terrain, field, at).map(|()| at)
    }
}
