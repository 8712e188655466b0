//! Holds the tables of `docs/reference.md` to the code.

use std::collections::BTreeSet;

use super::program::Program;
use crate::actions::Action;
use crate::manifest::{
    BodyFact, Category, GroupFact, Keys, MindFact, NODE_TYPES, ParamType, Properties, SECTIONS, Source, TESTS,
};
use crate::sensors::Sensor;
use crate::types::{Description, Item, Power, Reason, Value, ValueType};

const PAGE: &str = include_str!("../../../../docs/reference.md");

/// The cells of each row of the table under a heading.
fn table(heading: &str) -> Vec<Vec<&'static str>> {
    let (_, below) = PAGE.split_once(&format!("# {heading}\n")).expect(heading);
    let rows = below.lines().skip_while(|line| !line.starts_with('|')).take_while(|line| !line.is_empty());
    rows.skip(2).map(|row| row.split('|').skip(1).map(str::trim).collect()).collect()
}

/// What a cell has between backticks.
fn names(cell: &'static str) -> impl Iterator<Item = &'static str> {
    cell.split('`').skip(1).step_by(2)
}

fn name(row: &[&'static str]) -> &'static str {
    row[0].trim_matches('`')
}

fn listed(heading: &str) -> Vec<&'static str> {
    table(heading).iter().map(|row| name(row)).collect()
}

fn number(text: &str) -> Option<f64> {
    text.replace(',', "").parse().ok()
}

fn item(section: &str, properties: &[(&str, Value)]) -> Item {
    let properties = properties.iter().map(|(key, value)| ((*key).to_owned(), value.clone())).collect();
    Item { section: section.to_owned(), name: "it".to_owned(), properties, part: 0 }
}

/// The least that an action of this type needs.
fn of_type(name: &str) -> Vec<(&'static str, Value)> {
    let keys = if name == "game" { &["type", "verb"][..] } else { &["type"] };
    keys.iter().map(|&key| (key, Value::Text(name.to_owned()))).collect()
}

#[test]
fn it_lists_every_name() {
    assert_eq!(listed("Types"), ValueType::NAMED.map(|(name, _)| name));
    assert_eq!(listed("Nodes"), NODE_TYPES);
    assert_eq!(listed("Tests"), TESTS);
    assert_eq!(listed("Actions"), Action::TYPES);
    assert_eq!(listed("Sensors"), Sensor::types().collect::<Vec<_>>());
    assert_eq!(listed("Facts of a mind"), MindFact::NAMES);
    assert_eq!(listed("Facts of a group"), GroupFact::NAMES);
    assert_eq!(listed("Parameters"), ParamType::NAMED.map(|(name, _)| name));
    assert_eq!(listed("Powers"), Vec::from_iter(Power::ALL.iter().map(|power| power.name())));
    let body: Vec<String> = BodyFact::NAMES.iter().map(|fact| format!("@{fact}")).collect();
    assert_eq!(listed("Facts of a body"), body);
    let keys = Keys::default();
    assert_eq!(listed("Keys that every mob has"), keys.names().map(|key| &**key).collect::<Vec<_>>());
}

#[test]
fn it_gives_each_section_its_limit() {
    let rows = table("Sections");
    let found = rows.iter().map(|row| (name(row), row[1].parse().unwrap(), row[2] == "needed"));
    assert_eq!(found.collect::<BTreeSet<_>>(), SECTIONS.into());
}

#[test]
fn it_numbers_the_reasons() {
    let rows = table("Reasons");
    let found: Vec<(&str, usize)> = rows.iter().map(|row| (name(row), row[1].parse().unwrap())).collect();
    assert_eq!(found, Reason::ALL.iter().map(|reason| reason.name()).zip(0..).collect::<Vec<_>>());
}

#[test]
fn it_gives_each_fact_its_type() {
    for heading in [
        "Facts of a body",
        "Facts of a mind",
        "Facts of a group",
        "Facts that take a name",
        "Keys that every mob has",
    ] {
        for row in table(heading) {
            let (_, holds) = Source::declared(name(&row), &Keys::default()).unwrap();
            assert_eq!(row[1], holds.name(), "{}", row[0]);
        }
    }
}

#[test]
fn it_gives_each_action_its_rank_and_all_its_parameters() {
    let (keys, parameters) = (Keys::default(), table("Action properties"));
    // Some parameters are asked for only when another is given.
    let unlocking = ["min_charge", "start_callback", "tick_callback", "stop_callback"];
    for row in table("Actions") {
        let plain = of_type(name(&row));
        let full = [plain.clone(), unlocking.map(|key| (key, Value::Integer(1))).into()].concat();
        let mut asked = BTreeSet::new();
        let [(priority, category), _] = [plain, full].map(|properties| {
            let action = item("action", &properties);
            let mut props = Properties::new(&action, 0, &keys);
            let rank = Action::parse(&mut props).unwrap().usual_rank();
            asked.extend(props.known);
            rank
        });
        assert_eq!(row[1], priority.to_string(), "{}", row[0]);
        assert!(Category::NAMED.contains(&(row[2], category)), "{}", row[0]);
        let own = parameters.iter().filter(|it| names(it[0]).any(|action| action == name(&row)));
        assert_eq!(own.flat_map(|it| names(it[1])).chain(["type"]).collect::<BTreeSet<_>>(), asked);
    }
}

/// Checks the default and the range in a row that goes "property, default, range".
fn check_numbers(section: &str, given: &[(&str, Value)], row: &[&'static str]) {
    let load = |value: Option<f64>| {
        let extra = value.map(|value| (name(row), Value::Number(value)));
        let power = Item { name: "teleport".to_owned(), ..item("power", &[]) };
        let items = vec![item(section, &[given, extra.as_slice()].concat()), power];
        let manifest =
            Program::parse(Description { name: "test".into(), version: "1".into(), items }).ok()?.manifest;
        Some((manifest.layout.actions, manifest.layout.movement))
    };
    let range = match row[2].strip_prefix("from ") {
        Some(least) => Some((least, "100,000,000")),
        None => row[2].split_once(" to "),
    };
    let Some((least, most)) = range.and_then(|(least, most)| number(least).zip(number(most))) else { return };
    let loads = [least - 1.0, least, most, most + 1.0].map(|value| load(Some(value)).is_some());
    assert_eq!(loads, [false, true, true, false], "{row:?}");
    // Spelling out a default leaves an item's signature as it was.
    assert!(load(number(row[1])) == load(None), "{row:?}");
}

#[test]
fn its_defaults_and_ranges_are_those_of_the_parser() {
    for row in table("Action properties") {
        names(row[0]).for_each(|action| check_numbers("action", &of_type(action), &row[1..]));
    }
    table("Movement").iter().for_each(|row| check_numbers("movement", &[], row));
}
