//! Gives each block state its id.

use super::{Block, BlockId, State, Terrain, TerrainError, shapes};
use crate::content::{BlockType, Content};
use crate::names::{UnknownName, shortened};

impl Terrain {
    /// The id of a state such as `oak_door[facing=east,half=lower]`. Every name in it must be known.
    pub fn block_id(&mut self, content: &Content, state: &str) -> Result<BlockId, TerrainError> {
        let known = Self::known_state(content, state)?;
        known.map_or(Ok(BlockId::AIR), |(parsed, block_type)| self.intern(parsed, block_type.clone()))
    }

    /// A state with its type, or none for plain air, which any content has.
    pub(crate) fn known_state<'a>(
        content: &'a Content,
        state: &str,
    ) -> Result<Option<(State, &'a BlockType)>, TerrainError> {
        let parsed = State::parse(state)?;
        if parsed.name == "air" && parsed.properties.is_empty() {
            return Ok(None);
        }
        let unknown = || UnknownName::new("block", &parsed.name, content.block_names());
        let block_type = content.block_type(&parsed.name).ok_or_else(unknown)?;
        for (key, value) in &parsed.properties {
            content.check_property(key, value)?;
        }
        if let Some(problem) = shapes::state_problem(block_type.shape, &parsed) {
            return Err(TerrainError::BadState { state: shortened(state), problem });
        }
        Ok(Some((parsed, block_type)))
    }

    /// The id of any well-formed state, and whether the block is known. An unknown one is shaped by its name.
    #[doc(hidden)]
    pub fn intern_block(&mut self, content: &Content, state: &str) -> Result<(BlockId, bool), TerrainError> {
        let parsed = State::parse(state)?;
        let known = content.block_type(&parsed.name);
        let block_type = known.cloned().unwrap_or_else(|| content.guess_block_type(&parsed.name));
        self.intern(parsed, block_type).map(|id| (id, known.is_some() || id == BlockId::AIR))
    }

    pub(super) fn intern(&mut self, state: State, block_type: BlockType) -> Result<BlockId, TerrainError> {
        let text = state.text();
        if let Some(&id) = self.ids.get(&text) {
            return Ok(id);
        }
        // Whatever is stored must read back.
        State::parse(&text)?;
        let id = BlockId(self.palette.len().try_into().map_err(|_| TerrainError::TooManyStates)?);
        let block = Block::new(state, block_type);
        self.has_lamps |= block.glow > 0;
        self.palette.push(block);
        self.ids.insert(text, id);
        Ok(id)
    }
}
