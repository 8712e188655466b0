//! Add-ons: components that extend a compiled brain without its source.

use crate::properties::{With, item};
use crate::tree::Node;
use crate::{Brain, Goal};

impl<G: Goal> Brain<G> {
    /// An add-on for the brain whose manifest is named `base`. Export it as any brain.
    ///
    /// Its sensors, filters, probes, hooks, goals, tasks and activities join the base's, and its planner
    /// offers candidates beside the base's. Keys and goals with the base's names are the base's.
    ///
    /// ```
    /// # use mobwright_sdk::prelude::*;
    /// let stay_low: Brain = Brain::add_on("stay_low", "zombie")
    ///     .target_filter("low", |mob: &Mob| mob.target().is_some_and(|prey| prey.position.y < 10.0))
    ///     .remove("investigate");
    /// ```
    pub fn add_on(name: &str, base: &str) -> Self {
        let mut add_on = Self::new(name);
        add_on.program.add(item("extends", base));
        add_on
    }

    /// In an add-on, removes the base's listed goal, task or tree branch of this name.
    pub fn remove(mut self, name: &str) -> Self {
        self.program.add(item("remove", name));
        self
    }

    /// In an add-on, adds a branch that competes with the base's whole tree, as under a selector.
    pub fn branch(mut self, branch: impl Into<Node<G>>) -> Self {
        self.roots.push(branch.into());
        self
    }

    /// In an add-on, takes the place of the base's branch of this name.
    pub fn replace_branch(self, name: &str, branch: impl Into<Node<G>>) -> Self {
        let branch = branch.into().named(name);
        self.branch(Node { item: branch.item.with("replaces", true), ..branch })
    }
}
