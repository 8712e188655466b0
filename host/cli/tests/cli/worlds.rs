//! Saved worlds as maps.
