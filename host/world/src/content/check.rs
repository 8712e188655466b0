//! What every entry must satisfy, whether it comes from code, TOML or a save.

use super::{BlockType, BlockVariant, ContentError, Item, Kind, Tables, require};
use crate::body::{Legs, Size};

pub(super) const TOO_MANY: &str = "there may be at most 65,535 each of kinds, items and blocks";

/// Enough for four variants for each of the 256 values of a numeric property.
const MAX_VARIANTS: usize = 1024;
const MAX_BOXES: usize = 128;
const MAX_WHEN_BYTES: usize = 512;

pub(super) fn name(name: &str) -> Result<(), ContentError> {
    require(!name.is_empty(), name, "a name cannot be empty")?;
    require(!name.contains(char::is_control), name, "a name cannot hold a control character")
}

pub(super) fn kind(kind: &Kind) -> Result<(), ContentError> {
    name(&kind.name)?;
    let size = Size::new(kind.width, kind.height);
    let sized = (size.width, size.height) == (kind.width, kind.height);
    require(sized, &kind.name, "width must be from 0.1 to 4, and height from 0.1 to 8")?;
    require(kind.health.is_finite() && kind.health > 0.0, &kind.name, "health must be above 0")?;
    require((0.0..=4.0).contains(&kind.speed), &kind.name, "speed must be from 0 to 4")?;
    require((0.0..=Legs::HIGHEST).contains(&kind.step), &kind.name, "step must be from 0 to 8")?;
    require((0.0..=Legs::HIGHEST).contains(&kind.jump), &kind.name, "jump must be from 0 to 8")?;
    require((0.0..=16.0).contains(&kind.blast_radius), &kind.name, "blast_radius must be from 0 to 16")?;
    require(
        (0.0..=1e6).contains(&kind.blast_damage),
        &kind.name,
        "blast_damage must be from 0 to 1,000,000",
    )?;
    require(kind.melee.is_finite() && kind.melee >= 0.0, &kind.name, "melee must be 0 or more")
}

pub(super) fn item(item: &Item) -> Result<(), ContentError> {
    name(&item.name)?;
    require(item.numbers.values().all(|number| number.is_finite()), &item.name, "numbers must be finite")
}

pub(super) fn block(called: &str, block: Option<&BlockType>) -> Result<(), ContentError> {
    name(called)?;
    let problem = block.map_or(Some("it has no type"), block_problem);
    problem.map_or(Ok(()), |problem| require(false, called, problem))
}

pub(super) fn block_problem(block: &BlockType) -> Option<&'static str> {
    let variants = || block.variants.iter();
    let brightest = variants().filter_map(|it| it.light).fold(block.light, u8::max);
    let longest_list = variants().flat_map(|it| &it.boxes).map(Vec::len).max().unwrap_or(0);
    let most_boxes = longest_list + variants().map(|it| it.more_boxes.len()).sum::<usize>();
    let mut measures = variants().flat_map(|it| it.boxes.iter().flatten().chain(&it.more_boxes)).flatten();
    let rules = [
        (
            (1..=16).contains(&block.height) && block.inset <= 7 && brightest <= 15,
            "height must be from 1 to 16, inset at most 7, light at most 15",
        ),
        ((0.1..=1.0).contains(&block.speed), "speed must be from 0.1 to 1"),
        (block.variants.len() <= MAX_VARIANTS, "a block may have at most 1,024 variants"),
        (variants().all(|it| it.when.len() <= MAX_WHEN_BYTES), "`when` may be at most 512 bytes long"),
        (most_boxes <= MAX_BOXES, "the longest list of boxes and all `more_boxes` may hold 128 in all"),
        (
            measures.all(|measure| (-4.0..=5.0).contains(measure)),
            "a box must be within 4 blocks of its cell, which runs from 0 to 1; for sixteenths, set `box_units = 16`",
        ),
    ];
    rules.into_iter().find(|(holds, _)| !holds).map(|(_, problem)| problem)
}

/// A variant that asks for an unknown property or value would never fit a state, and nobody would be told.
pub(super) fn conditions(tables: &Tables, called: &str, block: &BlockType) -> Result<(), ContentError> {
    for (key, values) in block.variants.iter().flat_map(BlockVariant::conditions) {
        for value in values {
            require(!value.is_empty(), called, "`when` must be like `half=top,facing=east|west`")?;
            let placed =
                |error| ContentError::Malformed(format!("`{}`: in `when`: {error}", called.escape_debug()));
            tables.check_property(key, value).map_err(placed)?;
        }
    }
    Ok(())
}
