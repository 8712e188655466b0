//! The WIT. A type can never change, and neither can an interface that brains export. New functions, interfaces
//! and later patch versions are free.

use crate::{Facts, bare, pattern};

pub fn facts(wit: &str) -> Facts {
    let (wit, mut facts) = (bare(wit), Facts::new());
    facts.extend(pattern(r"package [\w:-]+@\d+\.\d+").find(&wit).map(|series| series.as_str().to_owned()));
    let item = pattern(r"(?:record|variant|enum|flags) [^}]*\}|[^ ;][^;]*;");
    for block in pattern(r"(interface|world) (\S+) \{((?:[^{}]|\{[^{}]*\})*)\}").captures_iter(&wit) {
        let (sort, name) = (&block[1], &block[2]);
        let items = item.find_iter(&block[3]).map(|it| it.as_str()).filter(|it| !it.starts_with("use "));
        if sort == "interface" && wit.contains(&format!("export {name};")) {
            facts.insert(format!("{sort} {name} is exactly: {}", Vec::from_iter(items).join(" ")));
        } else {
            facts.extend(items.map(|item| format!("{sort} {name} has: {item}")));
        }
    }
    facts
}

#[cfg(test)]
mod tests {
    fn breaks(old: &str, new: &str) -> bool {
        let wit = include_str!("../../../wit/brain.wit");
        assert!(wit.contains(old), "{old}");
        !super::facts(wit).is_subset(&super::facts(&wit.replacen(old, new, 1)))
    }

    #[test]
    fn a_changed_type_function_export_or_series_breaks() {
        assert!(breaks("z: f64,", "z: f64, w: f64,"));
        assert!(breaks("entity(entity),", "entity(entity), none,"));
        assert!(breaks(
            "light: func(mob: row, at: vec3) -> option<u8>;",
            "light: func(mob: row, at: vec3) -> u8;"
        ));
        assert!(breaks("panicked: func(message: string);", ""));
        assert!(breaks("warm-up: func();", "warm-up: func(); cool-down: func();"));
        assert!(breaks("import items;", ""));
        assert!(breaks("@0.1.", "@0.2."));
    }

    #[test]
    fn a_new_import_interface_or_comment_does_not() {
        assert!(!breaks(
            "panicked: func(message: string);",
            "panicked: func(message: string); flush: func();"
        ));
        assert!(!breaks("world brain {", "interface dreams { dream: func(); } world brain { import dreams;"));
        assert!(!breaks("/// Removes a key.", "/// Forgets."));
        assert!(!breaks("@0.1.", "@0.1.9"));
    }
}
