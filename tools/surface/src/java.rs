//! The Java library and the Minestom adapter, from what `javap -protected` prints of their classes.

use crate::{Facts, pattern};

/// Each public class, what it inherits from, and each of its members.
pub fn facts(listing: &str) -> Facts {
    let head = pattern(r"^public (?:\w+ )*?(class|interface) ([\w.$]+)(.*) \{$");
    let (mut facts, mut class) = (Facts::new(), None);
    for line in listing.lines() {
        if let Some(member) = line.strip_prefix("  ") {
            facts.extend(class.as_ref().map(|class| format!("{class}: {member}")));
            continue;
        }
        class = head.captures(line).map(|parts| {
            facts.insert(format!("{} {}", &parts[1], &parts[2]));
            let parents = parts[3].split([' ', ',']).filter(|word| word.contains('.'));
            facts.extend(parents.map(|parent| format!("{} is a {parent}", &parts[2])));
            parts[2].to_owned()
        });
    }
    facts
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_public_classes_are_listed() {
        let listing = "public final class a.Host implements java.lang.AutoCloseable {\n  public void tick();\n}\n\
                       final class a.Hidden {\n  public void run();\n}\n";
        let facts = ["a.Host is a java.lang.AutoCloseable", "a.Host: public void tick();", "class a.Host"];
        assert_eq!(Vec::from_iter(super::facts(listing)), facts);
    }
}
