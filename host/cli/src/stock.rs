//! The stock brains and the demos, which are part of the program so that it needs no checkout.
//!
//! The components are committed, so that installing needs no WebAssembly target. `make stock` builds them again.

use include_dir::{Dir, include_dir};

static BRAINS: Dir = include_dir!("$CARGO_MANIFEST_DIR/stock/brains");
pub(crate) const HUNT: &str = include_str!("../../../scenarios/demo.toml");
pub(crate) const HILLS: &str = include_str!("../../../scenarios/hills.toml");

/// Each one's name and component.
pub(crate) fn brains() -> impl Iterator<Item = (&'static str, &'static [u8])> {
    BRAINS.files().filter_map(|file| Some((file.path().file_stem()?.to_str()?, file.contents())))
}

/// The one of that name.
pub(crate) fn find(wanted: &str) -> Option<(&'static str, &'static [u8])> {
    brains().find(|(name, _)| *name == wanted)
}
