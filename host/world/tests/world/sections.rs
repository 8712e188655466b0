//! Terrain that comes and goes in sections.
