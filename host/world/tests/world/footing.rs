//! Blocks that slow, hurt or bear a body, and bodies that step and jump higher or lower.
