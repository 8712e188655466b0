//! The villager.
