//! A game's own kinds, items and blocks, from a file.

use std::path::Path;

use anyhow::{Context, Result};
use mobwright::world::Content;

use crate::files;

const MAX_FILE_BYTES: usize = 4 * files::MIB;

/// The standard content, with the file's entries.
pub(crate) fn load(file: &Path) -> Result<Content> {
    let (mut content, text) = (Content::standard(), files::read_text(file, MAX_FILE_BYTES)?);
    content.extend_from_toml(&text).with_context(|| file.display().to_string())?;
    Ok(content)
}
