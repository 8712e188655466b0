//! Blocks, chunks and sections.

use mobwright::{Command, IVec2};

use crate::error::{MW_ERROR_SIZE, Result, guard_search, mw_result};
use crate::foreign::{Text, Texts, array, required};
use crate::host::{apply, mw_host};
use crate::reading::look;
use crate::sized::{growable, read};
use crate::value::mw_cell;

const BLOCKS_A_LAYER: usize = 16 * 16;

/// Replaces the blocks between two corners, both included, with a state such as "oak_door[facing=east]". Each gets
/// `items`, as a chest does; that list ends with NULL, or is NULL.
#[unsafe(no_mangle)]
pub extern "C" fn mw_fill(
    host: *mut mw_host,
    from: mw_cell,
    to: mw_cell,
    block: Text,
    items: Texts,
) -> mw_result {
    apply(host, || {
        let (block, items) = (block.owned("block")?, items.owned("items")?);
        Ok(Command::Fill { from: from.into(), to: to.into(), block, items })
    })
}

/// A column of 16 by 16 blocks.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct mw_chunk {
    /// The sizeof of this struct.
    pub size: usize,
    /// Its lowest x and z, divided by 16.
    pub x: i32,
    /// Likewise.
    pub z: i32,
    /// Block states. The list ends with NULL.
    pub palette: Texts,
    /// Indices into `palette`, in whole layers from the world's bottom: blocks[(layer * 16 + z) * 16 + x]. Above
    /// them is air.
    pub blocks: *const u16,
    /// How many of those there are.
    pub block_count: usize,
}

growable!(mw_chunk);

/// Loads a chunk, or replaces it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mw_load_chunk(host: *mut mw_host, chunk: *const mw_chunk) -> mw_result {
    apply(host, || {
        // SAFETY: the header's contract.
        let mw_chunk { x, z, palette, blocks, block_count, .. } = unsafe { read(chunk, "chunk") }?;
        // SAFETY: likewise.
        let blocks = unsafe { layers(blocks, block_count) }?;
        Ok(Command::LoadChunk { chunk: IVec2::new(x, z), palette: palette.owned("palette")?, blocks })
    })
}

/// Makes a chunk of an unbounded world unknown: no path or sight crosses it. Entities in it stay, and stand still.
#[unsafe(no_mangle)]
pub extern "C" fn mw_unload_chunk(host: *mut mw_host, x: i32, z: i32) -> mw_result {
    apply(host, || Ok(Command::UnloadChunk { chunk: IVec2::new(x, z) }))
}

/// A cube of 16 by 16 by 16 blocks.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct mw_section {
    /// The sizeof of this struct.
    pub size: usize,
    /// Its lowest x, y and z, divided by 16.
    pub at: mw_cell,
    /// Block states. The list ends with NULL.
    pub palette: Texts,
    /// Indices into `palette`, in up to 16 whole layers from the section's bottom: blocks[(y * 16 + z) * 16 + x].
    /// Above them is air.
    pub blocks: *const u16,
    /// How many of those there are.
    pub block_count: usize,
}

growable!(mw_section);

/// Loads a section of an unbounded world, or replaces it. The host then works out its light.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mw_load_section(host: *mut mw_host, section: *const mw_section) -> mw_result {
    apply(host, || {
        // SAFETY: the header's contract.
        let mw_section { at, palette, blocks, block_count, .. } = unsafe { read(section, "section") }?;
        // SAFETY: likewise.
        let blocks = unsafe { layers(blocks, block_count) }?;
        Ok(Command::LoadSection { section: at.into(), palette: palette.owned("palette")?, blocks })
    })
}

/// Makes a section of an unbounded world unknown: no path or sight crosses it. Entities in it stay, and stand still.
#[unsafe(no_mangle)]
pub extern "C" fn mw_unload_section(host: *mut mw_host, section: mw_cell) -> mw_result {
    apply(host, || Ok(Command::UnloadSection { section: section.into() }))
}

/// Gives a loaded section the game's own light, until it is set or loaded again. `sky` is the daylight at noon, and
/// `lamps` all other light. Each is 4,096 levels from 0 to 15 in the order of the blocks, or NULL for darkness. With
/// both NULL, the host works the light out again.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mw_set_light(
    host: *mut mw_host,
    section: mw_cell,
    sky: *const u8,
    lamps: *const u8,
) -> mw_result {
    apply(host, || {
        let count = |levels: *const u8| if levels.is_null() { 0 } else { 16 * BLOCKS_A_LAYER };
        // SAFETY: the header's contract.
        let (sky, lamps) = unsafe { (array(sky, count(sky), "sky")?, array(lamps, count(lamps), "lamps")?) };
        Ok(Command::SetLight { section: section.into(), sky: sky.to_vec(), lamps: lamps.to_vec() })
    })
}

/// # Safety
/// As for [`array`].
unsafe fn layers(blocks: *const u16, count: usize) -> Result<Vec<u16>> {
    if !count.is_multiple_of(BLOCKS_A_LAYER) {
        let cause = format!("`block_count` is {count}, which is not whole layers of {BLOCKS_A_LAYER}");
        return Err(MW_ERROR_SIZE.because(cause));
    }
    // SAFETY: the caller's promise.
    Ok(unsafe { array(blocks, count, "blocks") }?.to_vec())
}

/// Names the state of a block, or gives MW_NONE outside the world and where nothing is loaded.
#[unsafe(no_mangle)]
pub extern "C" fn mw_block_at(host: *const mw_host, at: mw_cell, out: Option<&mut Text>) -> mw_result {
    guard_search(|| {
        let out = required(out, "out")?;
        look(host, |host, lent| {
            let state = host.terrain().block(at.into()).map(|block| block.state());
            *out = lent.optional(state);
            Ok(state.is_some())
        })
    })
}
