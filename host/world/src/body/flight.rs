//! One tick of a body that flies or swims.
