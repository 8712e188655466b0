//! The shapes and light of blocks, standard and a game's own.
