//! What every entry must satisfy, whether it comes from code, TOML or a save.

use super::{BlockType, ContentError, Item, Kind, require};
use crate::body::{Legs, Size};

pub(super) const TOO_MANY: &str = "there may be at most 65,535 each of kinds, items and blocks";

fn name(name: &str) -> Result<(), ContentError> {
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
    require(kind.melee.is_finite() && kind.melee >= 0.0, &kind.name, "melee must be 0 or more")
}

pub(super) fn item(item: &Item) -> Result<(), ContentError> {
    name(&item.name)?;
    require(item.numbers.values().all(|number| number.is_finite()), &item.name, "numbers must be finite")
}

pub(super) fn block(called: &str, block: Option<&BlockType>) -> Result<(), ContentError> {
    name(called)?;
    let valid = block.is_some_and(BlockType::is_valid);
    require(valid, called, "height must be from 1 to 16, inset at most 7, light at most 15")
}
