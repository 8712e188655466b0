//! Mobs that fly and swim.
