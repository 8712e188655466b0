//! What mobs do.
