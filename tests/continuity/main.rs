//! Swaps, saves, recordings and threads.
