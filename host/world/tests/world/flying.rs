//! Bodies that fly.
