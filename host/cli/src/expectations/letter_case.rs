//! Notices a text that an expectation gives in other letter case than the run does, which would always meet `max = 0`.
//!
//! A brain makes up the names of its cues and the texts in its keys as it runs, so no list of them can be checked first.

use std::collections::{BTreeMap, HashMap};

use serde_json::Value;

use crate::scenario::{Condition, Entry, Expectation, Place, StateExpectation};

/// The fields of events that can hold any text.
const FREE_TEXT: [&str; 4] = ["name", "args", "reason", "message"];

/// The ways in which one text has been written.
#[derive(Debug, Default)]
struct Spellings {
    /// By expectations, each with its first place. One is taken out when the run has it.
    unseen: BTreeMap<String, Place>,
    /// The first of the run.
    seen: Option<String>,
}

/// By the event or the blackboard key that has the text, and then by the text in lower case.
#[derive(Debug, Default)]
pub(super) struct LetterCase(HashMap<String, HashMap<String, Spellings>>);

impl LetterCase {
    pub(super) fn new(on_events: &[Expectation], on_state: &[StateExpectation]) -> Self {
        let mut case = Self::default();
        for Expectation { place, event, fields, .. } in on_events {
            for (_, value) in fields.iter().filter(|(field, _)| FREE_TEXT.contains(&&**field)) {
                for_each_text(value, &mut |text| case.expect(event, text, place));
            }
        }
        for (place, condition) in on_state.iter().flat_map(|it| &it.conditions) {
            if let Condition::Holds { key, value: Entry::Value(mobwright::Value::Text(text)) } = condition {
                case.expect(key, text, place);
            }
        }
        case
    }

    fn expect(&mut self, holder: &str, text: &str, place: &Place) {
        let spellings = self.0.entry(holder.to_owned()).or_default().entry(text.to_lowercase()).or_default();
        spellings.unseen.entry(text.to_owned()).or_insert_with(|| place.clone());
    }

    pub(super) fn observe_event(&mut self, name: &str, event: &Value) {
        for field in FREE_TEXT {
            for_each_text(&event[field], &mut |text| self.observe(name, text));
        }
    }

    pub(super) fn observe(&mut self, holder: &str, text: &str) {
        if let Some(spellings) = self.0.get_mut(holder).and_then(|all| all.get_mut(&text.to_lowercase())) {
            spellings.unseen.remove(text);
            spellings.seen.get_or_insert_with(|| text.to_owned());
        }
    }

    /// Each place with what it wrote and what the run had, in file order.
    pub(super) fn mismatches(&self) -> Vec<(&Place, &str, &str)> {
        let mut found = Vec::new();
        for Spellings { unseen, seen } in self.0.values().flat_map(HashMap::values) {
            found.extend(unseen.iter().filter_map(|(text, place)| Some((place, &**text, seen.as_deref()?))));
        }
        found.sort_by_key(|&(place, text, _)| (place.offset(), text));
        found
    }
}

/// The keys of a table count too.
fn for_each_text(value: &Value, visit: &mut impl FnMut(&str)) {
    match value {
        Value::String(text) => visit(text),
        Value::Array(items) => items.iter().for_each(|item| for_each_text(item, visit)),
        Value::Object(fields) => {
            for (key, value) in fields {
                visit(key);
                for_each_text(value, visit);
            }
        }
        _ => {}
    }
}
