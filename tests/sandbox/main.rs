//! Brains that misbehave.
