//! How names are compared, and what is said about one that is not known.

use std::fmt;

/// Longer names are cut in messages, which also bounds the search for a near one.
const LONGEST_SHOWN: usize = 80;

/// A name that is not known, with the known one that it most resembles.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct UnknownName {
    /// What was looked for: "kind", "block" and so on.
    pub what: &'static str,
    /// The name as given.
    pub name: String,
    /// The most similar known name, if any is similar.
    pub nearest: Option<String>,
}

impl UnknownName {
    /// Picks the nearest of `known`. Ties go to the first in alphabetical order.
    #[doc(hidden)]
    pub fn new<'a>(what: &'static str, name: &str, known: impl IntoIterator<Item = &'a str>) -> Self {
        let name = shortened(name);
        let wanted = canonical(&name);
        let likeness = |other: &str| {
            let other = shortened(other).to_lowercase();
            strsim::normalized_damerau_levenshtein(&wanted, &other) + strsim::jaro_winkler(&wanted, &other)
        };
        let nearest = known
            .into_iter()
            .map(|other| (likeness(other), other))
            .filter(|(likeness, _)| *likeness >= 0.9)
            .max_by(|a, b| a.0.total_cmp(&b.0).then(b.1.cmp(a.1)))
            .map(|(_, other)| other.to_owned());
        Self { what, name, nearest }
    }
}

impl fmt::Display for UnknownName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "unknown {} `{}`", self.what, self.name.escape_debug())?;
        match &self.nearest {
            Some(nearest) => write!(f, "; did you mean `{}`?", nearest.escape_debug()),
            None => Ok(()),
        }
    }
}

impl std::error::Error for UnknownName {}

/// The spelling under which a name is stored.
pub fn canonical(name: &str) -> String {
    let lower = name.trim().to_lowercase();
    lower.trim_start_matches("minecraft:").trim_start().to_owned()
}

/// As much of a text as belongs in a message.
pub(crate) fn shortened(text: &str) -> String {
    text.chars().take(LONGEST_SHOWN).collect()
}
