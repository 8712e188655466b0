//! Expectations on the state of an entity.
