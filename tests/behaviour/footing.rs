//! Blocks that slow, hurt or bear a mob.
