//! A brain that is written for the standard content also runs in a game that has only some of it.

use std::sync::LazyLock;

use mobwright_world::{Content, KindId, UnknownName};

static STANDARD: LazyLock<Content> = LazyLock::new(Content::standard);

/// A name that only the standard content has is no mistake, and finds nothing.
pub(crate) fn look_up_leniently<T: Default, E>(
    content: &Content,
    look_up: impl Fn(&Content) -> Result<T, E>,
) -> Result<T, E> {
    look_up(content).or_else(|unknown| look_up(&STANDARD).map(|_| T::default()).map_err(|_| unknown))
}

/// The same for a kind or a tag. Brains ask this in every tick, so the nearest name is sought only for a mistake.
pub(crate) fn kinds_named(content: &Content, name: &str) -> Result<Vec<KindId>, UnknownName> {
    let kinds = content.find_kinds(name);
    if kinds.is_empty() && STANDARD.find_kinds(name).is_empty() {
        content.kinds_matching(name)
    } else {
        Ok(kinds)
    }
}
