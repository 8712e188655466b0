//! Keeps text from a brain or a file harmless in a log or a terminal.

use std::sync::Arc;

/// The name of a goal, action, key, mob or the like. Cheap to copy into events.
pub(crate) type Name = Arc<str>;

const MAX_NAME_BYTES: usize = 128;

fn steers_a_terminal(letter: char) -> bool {
    letter.is_control() || matches!(letter, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// The text with control characters escaped, and cut short after about `max_bytes`.
pub(crate) fn printable(text: &str, max_bytes: usize) -> String {
    let kept = &text[..text.floor_char_boundary(max_bytes)];
    let mut safe = String::with_capacity(kept.len());
    for letter in kept.chars() {
        if steers_a_terminal(letter) {
            safe.extend(letter.escape_default());
        } else {
            safe.push(letter);
        }
    }
    if kept.len() < text.len() {
        safe.push('…');
    }
    safe
}

/// A name as it may appear in a message, whether or not it is a valid one.
pub(crate) fn quoted(name: &str) -> String {
    format!("`{}`", printable(name, MAX_NAME_BYTES))
}

/// Names are printed as they are, so they must be short and printable.
pub(crate) fn check_name(name: &str) -> Result<(), String> {
    if name.is_empty() {
        Err("a name cannot be empty".to_owned())
    } else if name.len() > MAX_NAME_BYTES {
        Err(format!("the name {} is longer than {MAX_NAME_BYTES} bytes", quoted(name)))
    } else if name.contains(steers_a_terminal) {
        Err(format!("the name {} holds a control character", quoted(name)))
    } else {
        Ok(())
    }
}

/// "unknown goal `x`; did you mean `y`?"
pub(crate) fn unknown<'a>(
    what: &'static str,
    name: &str,
    known: impl IntoIterator<Item = &'a str>,
) -> String {
    mobwright_world::UnknownName::new(what, &printable(name, MAX_NAME_BYTES), known).to_string()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn escapes_what_would_steer_a_terminal_and_nothing_else() {
        assert_eq!(printable("it's é\u{1b}[2J\n\u{9b}\u{202e}", 99), r"it's é\u{1b}[2J\n\u{9b}\u{202e}");
    }

    #[test]
    fn cuts_between_letters() {
        assert_eq!(printable("ééé", 3), "é…");
    }
}
