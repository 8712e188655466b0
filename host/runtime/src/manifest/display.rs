//! Prints a manifest for people.

use std::fmt::{self, Display, Formatter};

use super::{Manifest, Parameter};
use crate::types::{Item, Value, printable};

const HEADINGS: [(&str, &str); 17] = [
    ("power", "powers that it asks for"),
    ("remove", "removes"),
    ("goal", "goals"),
    ("key", "keys"),
    ("fact", "facts of the game"),
    ("group", "group"),
    ("signal", "signals that it hears"),
    ("sensor", "sensors"),
    ("filter", "target filters"),
    ("planner", "planner"),
    ("probe", "probes"),
    ("hook", "hooks"),
    ("action", "actions"),
    ("activity", "activities"),
    ("schedule", "schedules"),
    ("movement", "movement"),
    ("data", "data"),
];

impl Display for Manifest {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        let title = format!("{} {}", self.name(), self.version());
        match self.extends() {
            Some(base) => write!(out, "add-on {}, for {base}", title.trim_end())?,
            None => write!(out, "brain {}", title.trim_end())?,
        }
        let section =
            |name: &str| self.description.items.iter().filter(|item| item.section == name).collect();
        for (name, heading) in HEADINGS {
            let items: Vec<&Item> = section(name);
            if !items.is_empty() {
                write!(out, "\n{heading}")?;
            }
            items.iter().try_for_each(|item| write_item(out, item, 1))?;
        }
        if !self.keys.parameters.is_empty() {
            write!(out, "\nparameters")?;
        }
        self.keys.parameters.iter().try_for_each(|parameter| write_parameter(out, parameter))?;
        let nodes = section("node");
        if !nodes.is_empty() {
            write!(out, "\ntree")?;
            match self.extends() {
                Some(_) => nodes.iter().try_for_each(|node| write_item(out, node, 1))?,
                None => self.write_branch(out, &nodes, 0, 1)?,
            }
        }
        Ok(())
    }
}

impl Manifest {
    fn write_branch(&self, out: &mut Formatter, nodes: &[&Item], node: usize, depth: usize) -> fmt::Result {
        write_item(out, nodes[node], depth)?;
        let mut children = self.tree.nodes[node].children.iter();
        children.try_for_each(|&child| self.write_branch(out, nodes, child.into(), depth + 1))
    }
}

/// One line, such as `range = 16 (a number from 0 to 64): How far it sees`.
fn write_parameter(out: &mut Formatter, parameter: &Parameter) -> fmt::Result {
    let Parameter { name, holds, setting, default, help, .. } = parameter;
    write!(out, "\n  {name} = {} ({}", setting.value, holds.described())?;
    parameter.range().map_or(Ok(()), |range| write!(out, ", {range}"))?;
    if setting.value != *default {
        write!(out, "; by default {default}")?;
    }
    write!(out, "){}{help}", if help.is_empty() { "" } else { ": " })
}

/// One line, such as `chase: move_to, speed 1.15`. A repeated key is named once.
fn write_item(out: &mut Formatter, item: &Item, depth: usize) -> fmt::Result {
    let mut phrases: Vec<String> = Vec::new();
    let mut previous = "";
    for (key, value) in &item.properties {
        let shown = match value {
            _ if key == "child" || key == "function" || key.ends_with("callback") => continue,
            Value::Bool(false) if matches!(key.as_str(), "passive" | "negate" | "core" | "overrides") => {
                continue;
            }
            Value::Bool(flag) => flag.to_string(),
            Value::Integer(whole) => whole.to_string(),
            Value::Number(number) => number.to_string(),
            Value::Text(text) => printable(text, 128),
            Value::Position(point) => point.to_string(),
            other => printable(&format!("{other:?}"), 128),
        };
        match phrases.last_mut() {
            Some(list) if key == previous => *list = format!("{list} {shown}"),
            _ if key == "type" => phrases.push(shown),
            _ => phrases.push(format!("{} {shown}", printable(key, 128))),
        }
        previous = key;
    }
    let colon = if item.name.is_empty() || phrases.is_empty() { "" } else { ": " };
    write!(out, "\n{}{}{colon}{}", "  ".repeat(depth), item.name, phrases.join(", "))
}
