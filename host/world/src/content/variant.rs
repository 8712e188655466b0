//! How some states of a block differ from the rest.

use serde::{Deserialize, Serialize};

use crate::names::canonical;

/// Two opposite corners of a box, in blocks from the lowest corner of its cell.
pub(crate) type Corners = [f64; 6];

/// What holds for those states of a block that have certain properties. Give it to
/// [`BlockType::variant`](crate::BlockType::variant).
///
/// ```
/// use mobwright_world::{BlockType, BlockVariant, Content};
///
/// let shelf = BlockType::default()
///     .boxes([[0.0, 0.0, 0.0, 1.0, 0.25, 1.0]])
///     .variant(BlockVariant::when("half=top").boxes([[0.0, 0.75, 0.0, 1.0, 1.0, 1.0]]))
///     .variant(BlockVariant::when("lit=true").light(9));
/// Content::empty().add_block("shelf", shelf)?;
/// # Ok::<(), mobwright_world::ContentError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct BlockVariant {
    pub(crate) when: String,
    pub(crate) boxes: Option<Vec<Corners>>,
    pub(crate) more_boxes: Vec<Corners>,
    pub(crate) light: Option<u8>,
    pub(crate) stops_sight: Option<bool>,
    pub(crate) stops_light: Option<bool>,
}

impl BlockVariant {
    /// For the states that have all of these properties, such as `half=top,facing=east|west`. A `|` means "or".
    pub fn when(properties: &str) -> Self {
        Self { when: canonical(properties), ..Self::default() }
    }

    /// Replaces their collision boxes. [`BlockType::boxes`](crate::BlockType::boxes) gives the form.
    pub fn boxes(self, boxes: impl IntoIterator<Item = [f64; 6]>) -> Self {
        Self { boxes: Some(Vec::from_iter(boxes)), ..self }
    }

    /// Adds to their collision boxes, such as an arm of a fence.
    pub fn more_boxes(mut self, boxes: impl IntoIterator<Item = [f64; 6]>) -> Self {
        self.more_boxes.extend(boxes);
        self
    }

    /// Sets the light that they give, up to 15.
    pub fn light(self, light: u8) -> Self {
        Self { light: Some(light), ..self }
    }

    /// Sets whether their boxes stop sight.
    pub fn stops_sight(self, stops: bool) -> Self {
        Self { stops_sight: Some(stops), ..self }
    }

    /// Sets whether their cells stop light.
    pub fn stops_light(self, stops: bool) -> Self {
        Self { stops_light: Some(stops), ..self }
    }

    /// Each property that it asks for, with the values that will do.
    pub(crate) fn conditions(&self) -> impl Iterator<Item = (&str, impl Iterator<Item = &str>)> {
        self.when.split(',').filter(|pair| !pair.trim().is_empty()).map(|pair| {
            let (key, values) = pair.split_once('=').unwrap_or((pair, ""));
            (key.trim(), values.split('|').map(str::trim))
        })
    }
}
