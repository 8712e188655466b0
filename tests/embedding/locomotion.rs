//! A game's own bodies that fly and swim.
