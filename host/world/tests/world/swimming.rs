//! Bodies that swim.
