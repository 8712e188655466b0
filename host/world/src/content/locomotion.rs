//! How a kind of body gets about.

use serde::{Deserialize, Serialize};

/// How a body gets about. It is the body's, so any brain can drive any of them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Locomotion {
    /// On the ground. It wades and floats in water.
    #[default]
    Walk,
    /// Through the air. It keeps out of water.
    Fly,
    /// Through water only.
    Swim,
    /// On the ground and through water.
    Amphibious,
}
