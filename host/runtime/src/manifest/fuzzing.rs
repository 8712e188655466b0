//! Entry points for the fuzz target of manifest validation.

use std::sync::LazyLock;

use mobwright_world::Content;

use crate::{Brain, Manifest};

/// Decodes a description, and validates, binds and prints it as loading a brain would.
///
/// # Panics
/// If what would be shown to a user holds a control character.
pub fn fuzz_manifest(bytes: &[u8]) {
    static CONTENT: LazyLock<Content> = LazyLock::new(Content::standard);
    let Ok(description) = postcard::from_bytes(bytes) else { return };
    let shown = Manifest::parse(description)
        .and_then(|manifest| crate::sensors::bind(&manifest, &CONTENT).map(|_| manifest.to_string()))
        .unwrap_or_else(|refusal| refusal.to_string());
    assert!(!shown.contains(|letter: char| letter.is_control() && letter != '\n'), "{shown:?}");
}

/// A brain's description, as [`fuzz_manifest`] takes it.
pub fn fuzz_manifest_seed(brain: &Brain) -> Vec<u8> {
    postcard::to_stdvec(&brain.manifest().description).unwrap_or_default()
}
