//! Lays add-ons over a brain's description, in order, to make one description of the whole.

use std::collections::BTreeMap;

use super::outline::{place, refuse};
use crate::types::{BrainError, Description, Item, Value, quoted, unknown};

impl Item {
    fn property(&self, key: &str) -> Option<&Value> {
        self.properties.iter().find(|(name, _)| name == key).map(|(_, value)| value)
    }

    fn children(&mut self) -> impl Iterator<Item = &mut i64> {
        self.properties.iter_mut().filter_map(|property| match property {
            (key, Value::Integer(child)) if key == "child" => Some(child),
            _ => None,
        })
    }

    /// Takes the mark off an item that is to replace the base's, and says whether it had one.
    fn take_replaces(&mut self) -> bool {
        let replaces = self.property("replaces") == Some(&Value::Bool(true));
        self.properties.retain(|(key, _)| key != "replaces");
        replaces
    }

    fn is_listed(&self) -> bool {
        self.section == "action" && self.property("list").is_some()
    }
}

impl Description {
    /// The name of the brain that it extends, if it is an add-on.
    pub fn base(&self) -> Option<&str> {
        self.items.iter().find(|item| item.section == "extends").map(|item| item.name.as_str())
    }

    /// Makes each `child` an integer, for languages that have one type of number.
    pub fn make_children_whole(&mut self) {
        for (key, value) in self.items.iter_mut().flat_map(|item| &mut item.properties) {
            match *value {
                Value::Number(child) if key == "child" && f64::from(child as u32) == child => {
                    *value = Value::Integer(child as i64)
                }
                _ => {}
            }
        }
    }

    /// What can be checked of an add-on without its base.
    pub fn check_as_add_on(&self) -> Result<(), BrainError> {
        let nodes = self.items.iter().filter(|item| item.section == "node").count();
        for item in &self.items {
            let refuse = |cause: &str| Err(refuse(place(&item.section, 0, &item.name), cause));
            if matches!(item.section.as_str(), "data" | "movement" | "group") {
                return refuse("only the base can have this, not an add-on");
            }
            let is_own =
                |child: &Value| matches!(*child, Value::Integer(it) if (0..nodes as i64).contains(&it));
            if !item.properties.iter().all(|(key, value)| key != "child" || is_own(value)) {
                return refuse("one of its children does not exist");
            }
        }
        Ok(())
    }
}

struct Composer<'a> {
    /// The name of each part: the base, and then each add-on.
    parts: Vec<&'a str>,
    /// Everything but the nodes.
    items: Vec<Item>,
    nodes: Vec<Item>,
    roots: Vec<usize>,
    /// The part that has removed or replaced each goal, task or branch of the base.
    changed_by: BTreeMap<(String, String), u8>,
}

/// Each part comes with the name that the game gave it.
pub(crate) fn compose(
    base: (&str, &Description),
    add_ons: &[(&str, &Description)],
) -> Result<Description, BrainError> {
    let (nodes, items): (Vec<Item>, Vec<Item>) =
        base.1.items.iter().cloned().partition(|item| item.section == "node");
    let roots = Vec::from_iter((!nodes.is_empty()).then_some(0));
    let mut whole = Composer { parts: vec![base.0], items, nodes, roots, changed_by: BTreeMap::new() };
    for &(name, add_on) in add_ons {
        if add_on.base() != Some(&base.1.name) {
            let (add_on, extends) = (name.to_owned(), add_on.base().unwrap_or_default().to_owned());
            return Err(BrainError::WrongBase { add_on, extends, base: base.1.name.clone() });
        }
        whole.parts.push(name);
        whole.lay_over(add_on)?;
    }
    Ok(Description { items: whole.finish(), ..base.1.clone() })
}

impl Composer<'_> {
    fn part(&self) -> u8 {
        self.parts.len() as u8 - 1
    }

    fn clash(&self, earlier: u8, over: &Item) -> BrainError {
        let [first, second] = [earlier, self.part()].map(|part| self.parts[usize::from(part)].to_owned());
        BrainError::Clash { first, second, over: place(&over.section, 0, &over.name) }
    }

    fn lay_over(&mut self, add_on: &Description) -> Result<(), BrainError> {
        let mut nodes = Vec::new();
        for item in &add_on.items {
            let mut item = Item { part: self.part(), ..item.clone() };
            let replaces = item.section == "action" && item.take_replaces();
            match item.section.as_str() {
                "extends" => {}
                "node" => nodes.push(item),
                "power" => self.items.push(self.signed(item)),
                "remove" => self.remove(&item.name)?,
                _ if replaces => {
                    let index =
                        self.claim_listed(&item.name).ok_or_else(|| self.no_such_slot(&item.name))??;
                    self.items[index] = self.signed(item);
                }
                _ => self.add(item)?,
            }
        }
        self.graft(nodes)
    }

    /// Adds the add-on's name to its item, so that messages can give it and a swap can tell it from a namesake.
    fn signed(&self, mut item: Item) -> Item {
        item.properties
            .push(("add_on".to_owned(), Value::Text(self.parts[usize::from(item.part)].to_owned())));
        item
    }

    fn add(&mut self, item: Item) -> Result<(), BrainError> {
        let is_namesake =
            |known: &&Item| !item.name.is_empty() && known.section == item.section && known.name == item.name;
        let Some(known) = self.items.iter().find(is_namesake) else {
            // The first schedule that applies is followed, and the base's last applies to every mob.
            let index = if item.section == "schedule" { 0 } else { self.items.len() };
            self.items.insert(index, self.signed(item));
            return Ok(());
        };
        let is_alike = || known.properties.iter().filter(|(key, _)| key != "add_on").eq(&item.properties);
        let is_shared = match item.section.as_str() {
            "goal" => true,
            "key" | "fact" | "param" => known.property("type") == item.property("type"),
            "signal" => is_alike(),
            "action" => {
                let is_plain =
                    !item.is_listed() && item.property("type") != Some(&Value::Text("custom".into()));
                is_plain && is_alike()
            }
            _ => false,
        };
        if !is_shared {
            return Err(self.clash(known.part, &item));
        }
        // A key that any part wants to be one of these is.
        for mark in ["persistent", "shared", "public"] {
            if item.property(mark) == Some(&Value::Bool(true))
                && let Some(known) = self.items.iter_mut().find(|known| is_namesake(&&**known))
            {
                known.properties.retain(|(key, _)| key != mark);
                known.properties.push((mark.to_owned(), Value::Bool(true)));
            }
        }
        Ok(())
    }

    fn no_such_slot(&self, name: &str) -> BrainError {
        let slots = self.items.iter().filter(|item| item.is_listed()).chain(&self.nodes);
        let known = slots.map(|item| item.name.as_str()).filter(|name| !name.is_empty());
        refuse(
            format!("the add-on {}", quoted(self.parts[usize::from(self.part())])),
            unknown("goal, task or branch", name, known),
        )
    }

    /// Only the base's own can be changed, and only by one add-on.
    fn claim(&mut self, item: &Item) -> Result<(), BrainError> {
        let earlier = self.changed_by.insert((item.section.clone(), item.name.clone()), self.part());
        earlier
            .or(Some(item.part).filter(|&part| part > 0))
            .map_or(Ok(()), |earlier| Err(self.clash(earlier, item)))
    }

    fn claim_listed(&mut self, name: &str) -> Option<Result<usize, BrainError>> {
        let index = self.items.iter().position(|item| item.is_listed() && item.name == name)?;
        Some(self.claim(&self.items[index].clone()).map(|()| index))
    }

    /// Claims a branch, and every named one inside it.
    fn claim_branch(&mut self, name: &str) -> Result<usize, BrainError> {
        let is_it = |node: &Item| !name.is_empty() && node.name == name;
        let index = self.nodes.iter().position(is_it).ok_or_else(|| self.no_such_slot(name))?;
        // The base's tree has been checked, and the walk ends at the first node that is not the base's.
        let mut waiting = vec![index];
        while let Some(mut node) = waiting.pop().map(|index| self.nodes[index].clone()) {
            if !node.name.is_empty() {
                self.claim(&node)?;
            }
            waiting.extend(node.children().map(|child| *child as usize));
        }
        Ok(index)
    }

    fn remove(&mut self, name: &str) -> Result<(), BrainError> {
        if let Some(index) = self.claim_listed(name).transpose()? {
            // It stays as an action, which the base's code may still name.
            self.items[index].properties.push(("removed".to_owned(), Value::Bool(true)));
        } else {
            let index = self.claim_branch(name)?;
            self.nodes[index] = Item { name: name.to_owned(), part: self.part(), ..node("silent", []) };
        }
        Ok(())
    }

    fn graft(&mut self, mut nodes: Vec<Item>) -> Result<(), BrainError> {
        let (offset, mut has_parent) = (self.nodes.len(), vec![false; nodes.len()]);
        for child in nodes.iter_mut().flat_map(Item::children) {
            has_parent[*child as usize] = true;
            *child += offset as i64;
        }
        let mut replacements = Vec::new();
        for (node, has_parent) in nodes.iter_mut().zip(&has_parent) {
            let replaced =
                (node.take_replaces() && !has_parent).then(|| self.claim_branch(&node.name)).transpose()?;
            replacements.push(replaced);
        }
        for ((mut added, has_parent), replaced) in nodes.into_iter().zip(has_parent).zip(replacements) {
            // An inner name is only for messages, and may well be one that the base uses too.
            if replaced.is_none() && self.nodes.iter().any(|known| known.name == added.name) {
                added.name.clear();
            }
            let added = self.signed(added);
            match replaced {
                // A stand-in keeps the numbering, and is pruned as part of no tree.
                Some(index) => {
                    self.nodes[index] = std::mem::replace(self.nodes.push_mut(added), node("silent", []))
                }
                None => {
                    self.roots.extend((!has_parent).then_some(self.nodes.len()));
                    self.nodes.push(added);
                }
            }
        }
        Ok(())
    }

    /// Puts the roots under one selector, and numbers the nodes afresh without those that were cut off.
    fn finish(mut self) -> Vec<Item> {
        let mut order = match self.roots[..] {
            [] | [_] => self.roots.clone(),
            _ => {
                self.nodes.push(node("selector", self.roots.iter().copied()));
                vec![self.nodes.len() - 1]
            }
        };
        for next in 0.. {
            let Some(mut node) = order.get(next).map(|&index| self.nodes[index].clone()) else { break };
            for child in node.children() {
                let known = order.iter().position(|&index| index == *child as usize);
                order.extend(known.is_none().then_some(*child as usize));
                *child = known.unwrap_or(order.len() - 1) as i64;
            }
            self.items.push(node);
        }
        self.items
    }
}

fn node(node_type: &str, children: impl IntoIterator<Item = usize>) -> Item {
    let mut properties = vec![("type".to_owned(), Value::Text(node_type.to_owned()))];
    properties.extend(children.into_iter().map(|child| ("child".to_owned(), Value::Integer(child as i64))));
    Item { section: "node".to_owned(), name: String::new(), properties, part: 0 }
}
