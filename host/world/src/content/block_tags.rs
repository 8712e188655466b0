//! Checks the names by which a brain asks for blocks.

use super::Content;
use crate::UnknownName;

impl Content {
    /// Checks that some type of block has this name or this tag, spelt in lower case.
    #[doc(hidden)]
    pub fn check_block_or_tag(&self, name: &str) -> Result<(), UnknownName> {
        let known = || {
            let tags =
                self.block_names().filter_map(|block| self.block_type(block)).flat_map(|block| &block.tags);
            self.block_names().chain(tags.map(String::as_str)).chain(["ripe"])
        };
        if known().any(|known| known == name) {
            Ok(())
        } else {
            Err(UnknownName::new("block or tag", name, known()))
        }
    }
}
