//! Every place that numbers an effect's verb, a reason or an outcome agrees with `wit/codes.txt`.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

/// Numbers by name, in snake case.
pub type Codes = BTreeMap<String, u32>;

/// A file of the repository.
fn read(path: &str) -> String {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    fs::read_to_string(root.join(path)).unwrap_or_else(|error| panic!("{path}: {error}"))
}

/// The table's lines of one kind.
pub fn table(kind: &str) -> Codes {
    let entry = |line: &str| {
        let (number, name) =
            line.strip_prefix(kind)?.trim().split_once(' ').expect("a line is `kind number name`");
        Some((name.to_owned(), number.parse().expect("a code is a number")))
    };
    read("wit/codes.txt").lines().filter_map(entry).collect()
}

/// What lies in a file between `start` and the next `end`.
fn between(path: &str, start: &str, end: &str) -> String {
    // So that a blank line follows even the last table of a page.
    let text = read(path) + "\n";
    let found = text.split_once(start).and_then(|(_, rest)| rest.split_once(end));
    found.unwrap_or_else(|| panic!("{path} has no {start:?} with {end:?} after it")).0.to_owned()
}

/// From `LookAt`, `lookAt` or `LOOK_AT`.
fn snake_case(name: &str) -> String {
    let mut snake = String::new();
    let mut follows_lower = false;
    for letter in name.chars() {
        snake.extend((follows_lower && letter.is_uppercase()).then_some('_'));
        snake.push(letter.to_ascii_lowercase());
        follows_lower = letter.is_lowercase();
    }
    snake
}

/// Lines such as `LookAt = 9,`, `lookAt: 9n,` or `FAILED: u32 = 16;` that start with `prefix`.
fn numbered(text: &str, prefix: &str) -> Codes {
    let entry = |line: &str| {
        let line = line.trim().strip_prefix(prefix).filter(|line| !line.starts_with("//"))?;
        let number = line.rsplit(' ').next()?.trim_end_matches([',', ';', 'n']).parse().ok()?;
        Some((snake_case(line.split([' ', ':']).next()?), number))
    };
    text.lines().filter_map(entry).collect()
}

/// Numbers names by their place, from 0.
fn in_order<'a>(names: impl IntoIterator<Item = &'a str>) -> Codes {
    names.into_iter().map(snake_case).zip(0..).collect()
}

fn quoted(text: &str) -> Codes {
    in_order(text.split('"').skip(1).step_by(2))
}

/// The rows of a Markdown table, given which cells hold the name and the number.
fn rows(text: &str, name: usize, number: usize) -> Codes {
    let entry = |line: &str| {
        let cells: Vec<&str> = line.split('|').skip(1).map(|cell| cell.trim_matches([' ', '`'])).collect();
        Some(((*cells.get(name)?).to_owned(), cells.get(number)?.parse().ok()?))
    };
    text.lines().filter_map(entry).collect()
}

fn differences(expected: &Codes, place: &str, found: &Codes) -> Vec<String> {
    let wrong = expected.iter().filter_map(|(name, number)| match found.get(name) {
        None => Some(format!("{place} lacks `{name}`, which is {number}")),
        Some(other) if other != number => {
            Some(format!("{place} has `{name}` as {other}, but it is {number}"))
        }
        Some(_) => None,
    });
    let extra = found.keys().filter(|name| !expected.contains_key(*name));
    wrong.chain(extra.map(|name| format!("{place} has `{name}`, which the table lacks"))).collect()
}

#[track_caller]
fn check(expected: &Codes, places: &[(&str, Codes)]) {
    let all: Vec<_> = places.iter().flat_map(|(place, found)| differences(expected, place, found)).collect();
    assert!(all.is_empty(), "these differ from wit/codes.txt:\n{}", all.join("\n"));
}

/// A file, and the codes that `parse` finds in it between `start` and `end`.
fn place<'a>(path: &'a str, start: &str, end: &str, parse: impl Fn(&str) -> Codes) -> (&'a str, Codes) {
    (path, parse(&between(path, start, end)))
}

#[test]
fn verbs() {
    check(
        &table("verb"),
        &[
            place("wit/brain.wit", "| Verb |", "record reply", |text| rows(text, 1, 0)),
            place("host/runtime/src/deciding/verb.rs", "enum Verb {", "}", |text| numbered(text, "")),
            place("guest-sdk/src/codes.rs", "\nverbs! {", "}", |text| numbered(text, "")),
            ("guest-sdk/c/codes.h", numbered(&read("guest-sdk/c/codes.h"), "MWB_VERB_")),
            place("guest-sdk/js/codes.js", "VERB = {", "}", |text| numbered(text, "")),
            place("guest-sdk/lua/mobwright/codes.lua", "VERB = {", "}", |text| numbered(text, "")),
        ],
    );
}

#[test]
fn reasons() {
    // The embedding header keeps 0 for none, so each reason is one higher there.
    let header = |text: &str| {
        in_order(text.lines().filter_map(|line| line.trim().strip_prefix("MW_REASON_")?.strip_suffix(',')))
    };
    let host = mobwright::Reason::ALL.iter().map(|&reason| (reason.name().to_owned(), reason as u32));
    check(
        &table("reason"),
        &[
            ("mobwright::Reason", host.collect()),
            place("host/capi/include/mobwright.h", "MW_REASON_NONE,", "} mw_reason;", header),
            place("guest-sdk/src/reason.rs", "\nreasons! {", "}", quoted),
            place("guest-sdk/c/codes.h", "#define MWB_REASONS", "#endif", quoted),
            place("guest-sdk/js/codes.js", "REASONS = [", "]", quoted),
            place("guest-sdk/lua/mobwright/codes.lua", "REASONS = {", "}", quoted),
            place("docs/reference.md", "| Reason | Number |", "\n\n", |text| rows(text, 0, 1)),
        ],
    );
}

#[test]
fn outcomes() {
    let mut outcomes = table("outcome");
    let wit = between("wit/brain.wit", "The first is the outcome:", "with reasons").replace("///", "");
    let wit = wit.split(',').filter_map(|phrase| {
        let mut words = phrase.split_whitespace().filter(|&word| word != "or");
        Some((words.next_back()?.to_owned(), words.next()?.parse().ok()?))
    });
    check(
        &outcomes,
        &[
            ("wit/brain.wit", wit.collect()),
            place("guest-sdk/src/codes.rs", "mod outcome {", "}", |text| numbered(text, "pub const ")),
            ("guest-sdk/c/codes.h", numbered(&read("guest-sdk/c/codes.h"), "MWB_OUTCOME_")),
            place("guest-sdk/js/codes.js", "OUTCOME = {", "}", |text| numbered(text, "")),
            place("guest-sdk/lua/mobwright/codes.lua", "OUTCOME = {", "}", |text| numbered(text, "")),
        ],
    );

    let room = outcomes["blocked"] - outcomes["failed"];
    assert!(table("reason").values().all(|&reason| reason < room), "only {room} reasons fit in an outcome");

    // The host names only the two that a reason is added to.
    outcomes.retain(|name, _| name == "failed" || name == "blocked");
    let host =
        place("host/runtime/src/types/outcome.rs", "impl Outcome {", "fn ", |text| numbered(text, "const "));
    check(&outcomes, &[host]);
}

#[test]
fn a_missing_misnumbered_or_unknown_entry_is_named() {
    let found = numbered("Set = 1,\nLookAt = 8,\nDance = 21,", "");
    let expected = numbered("set: 1n,\nlookAt: 9n,\njump: 10n,", "");
    assert_eq!(
        differences(&expected, "here", &found),
        [
            "here lacks `jump`, which is 10",
            "here has `look_at` as 8, but it is 9",
            "here has `dance`, which the table lacks"
        ]
    );
}
