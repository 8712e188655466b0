//! The Lua that brains are written in, from its annotations, and what the Luanti mod gives other mods.

use crate::{Facts, pattern};

/// Each function with its parameters, each field of a class, and each word that an alias allows.
pub fn brain_facts(annotations: &str) -> Facts {
    let (owner, word) = (pattern(r"^---@(class|alias) ([\w.]+)"), pattern(r#""\w+""#));
    let (field, mut facts, mut name) =
        (pattern(r"^---@field (\w+)(\?)?"), functions(annotations, r"\w+"), "");
    for line in annotations.lines() {
        name = owner.captures(line).and_then(|parts| parts.get(2)).map_or(name, |it| it.as_str());
        if let Some(parts) = field.captures(line) {
            facts.insert(format!("{name} has {}", &parts[1]));
            facts.extend(parts.get(2).map(|_| format!("{name} does not need {}", &parts[1])));
        } else if line.starts_with("---@alias") || line.starts_with("---|") {
            facts.extend(word.find_iter(line).map(|word| format!("{name} may be {}", word.as_str())));
        }
    }
    facts
}

/// The functions of the table `mobwright`, its chat commands, the fields of a mob's definition and of a rule for
/// spawning with their types, and the settings. `source` reads a file of the mod.
pub fn luanti_facts(source: impl Fn(&str) -> anyhow::Result<String>) -> anyhow::Result<Facts> {
    let mut facts = functions(&source("src/api.lua")?, "api");
    let commands = source("src/commands.lua")?;
    facts.extend(
        pattern(r"(?m)^function commands\.(\w+)")
            .captures_iter(&commands)
            .map(|it| format!("command {}", &it[1])),
    );
    for (what, file) in [("a mob", "src/definitions.lua"), ("a rule for spawning", "src/spawning.lua")] {
        for field in pattern(r#"(?m)^    (\w+) = \{ "([\w ]+)""#).captures_iter(&source(file)?) {
            facts
                .extend(field[2].split(" or ").map(|holds| format!("{what} takes {} as {holds}", &field[1])));
        }
    }
    for setting in pattern(r"(?m)^([\w.]+) \(.*\) (\w+)").captures_iter(&source("settingtypes.txt")?) {
        facts.insert(format!("setting {} is {}", &setting[1], &setting[2]));
    }
    Ok(facts)
}

/// Parameters may be added at the end. A name that starts with `_` is private.
fn functions(source: &str, table: &str) -> Facts {
    let mut facts = Facts::new();
    for parts in pattern(&format!(r"(?m)^function ({table}[.:][a-z]\w*)\((.*?)\)")).captures_iter(source) {
        let (name, parameters) = (&parts[1], parts[2].split(", ").filter(|it| !it.is_empty()));
        facts.insert(format!("function {name}"));
        facts.extend(parameters.enumerate().map(|(at, it)| format!("function {name} takes at {at}: {it}")));
    }
    facts
}

#[cfg(test)]
mod tests {
    fn breaks(old: &str, new: &str) -> bool {
        let source = "---@alias mw.Slot\n---| \"head\"\n---@class mw.Signal\n---@field radius? number\nfunction mob:cue(name) end";
        assert!(source.contains(old), "{old}");
        !super::brain_facts(source).is_subset(&super::brain_facts(&source.replacen(old, new, 1)))
    }

    #[test]
    fn a_loss_breaks_and_growth_does_not() {
        assert!(breaks("head", "hat") && breaks("radius?", "radius") && breaks("(name)", "(volume, name)"));
        assert!(!breaks("\"head\"", "\"head\"|\"back\"") && !breaks("(name)", "(name, volume)"));
    }
}
