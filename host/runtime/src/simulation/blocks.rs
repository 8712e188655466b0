//! Changes blocks for the game or for a mob's power, and ends the claims on those that are gone.

use std::sync::Arc;

use glam::{IVec2, IVec3};
use mobwright_world::UnknownName;

use super::Simulation;
use crate::scene::{Scene, base_of};
use crate::store::ItemType;
use crate::types::CommandError;

/// Each container of a fill gets its own copy of the items.
const MAX_ITEMS_IN_A_FILL: u64 = 1_000_000;

impl Simulation {
    pub(super) fn fill(
        &mut self,
        from: IVec3,
        to: IVec3,
        block: &str,
        items: &[String],
    ) -> Result<(), CommandError> {
        let stack =
            |name: &String| Ok((ItemType::parse(&self.scene.content, name)?.label(&self.scene.content), 1));
        let stacks = items.iter().map(stack).collect::<Result<Vec<(String, u32)>, UnknownName>>()?;
        let (low, high) =
            (self.scene.inside(from.min(to).as_dvec3())?, self.scene.inside(from.max(to).as_dvec3())?);
        if ((high - low + 1.0).element_product() as u64).saturating_mul(stacks.len() as u64)
            > MAX_ITEMS_IN_A_FILL
        {
            return Err(CommandError::BadValue(format!(
                "one fill can place at most {MAX_ITEMS_IN_A_FILL} items"
            )));
        }
        let (low, high) = (low.as_ivec3(), high.as_ivec3());
        self.replace_blocks(low, high, |Scene { terrain, content, .. }| {
            let block = terrain.block_id(content, block)?;
            Ok(terrain.fill(from, to, block)?)
        })?;
        if !stacks.is_empty() {
            let terrain = &mut self.scene_mut().terrain;
            let columns = (low.x..=high.x).flat_map(|x| (low.z..=high.z).map(move |z| (x, z)));
            let mut cells = columns.flat_map(|(x, z)| (low.y..=high.y).map(move |y| IVec3::new(x, y, z)));
            cells.try_for_each(|cell| terrain.set_container(cell, stacks.clone()))?;
        }
        Ok(())
    }

    pub(super) fn load_chunk(
        &mut self,
        chunk: IVec2,
        palette: &[String],
        blocks: &[u16],
    ) -> Result<(), CommandError> {
        let low = IVec3::new(chunk.x.saturating_mul(16), i32::MIN, chunk.y.saturating_mul(16));
        self.replace_blocks(low, low.saturating_add(IVec3::splat(15)).with_y(i32::MAX), |scene| {
            Ok(scene.terrain.load_named_chunk(&scene.content, chunk, palette, blocks)?)
        })
    }

    pub(super) fn load_section(
        &mut self,
        section: IVec3,
        palette: &[String],
        blocks: &[u16],
    ) -> Result<(), CommandError> {
        let low = section.saturating_mul(IVec3::splat(16));
        self.replace_blocks(low, low.saturating_add(IVec3::splat(15)), |scene| {
            Ok(scene.terrain.load_named_section(&scene.content, section, palette, blocks)?)
        })
    }

    /// Makes an edit between two corners, and ends the claim on each block that has become another. A new state of the
    /// same block is no other. A claim outlasts an unloading, and then ends only if its block comes back as air.
    fn replace_blocks(
        &mut self,
        low: IVec3,
        high: IVec3,
        edit: impl FnOnce(&mut Scene) -> Result<(), CommandError>,
    ) -> Result<(), CommandError> {
        let scene = Arc::make_mut(&mut self.scene);
        let named = |(at, holder)| (at, holder, scene.terrain.block(at).map(|block| block.name().to_owned()));
        let claimed = Vec::from_iter(scene.claims.between(low, high).map(named));
        edit(scene)?;
        let Scene { claims, entities, terrain, tick, .. } = scene;
        for (at, holder, name) in claimed {
            if terrain.block(at).is_some_and(|now| name.map_or(!now.is_air(), |name| name == now.name())) {
                continue;
            }
            claims.release(entities, holder, at);
            // Otherwise the holder would share a rebuilt block with whoever claims it next.
            if let Some((_, page, row)) = entities.get(holder).and_then(|holder| self.minds.find_mut(holder))
            {
                page.blackboards.of_mut(row, *tick).forget_place(base_of(at));
            }
        }
        Ok(())
    }
}
