//! The shape of a priority tree.

use super::callback::Callback;
use super::facts::Source;
use super::index_of;
use super::outline::refuse;
use super::properties::{Properties, missing};
use super::proposal::Category;
use crate::sandbox::Export;
use crate::types::{BrainError, Name, ValueType, check_name, unknown};

pub(crate) const MAX_PRIORITY: u32 = 1_000_000;

/// Evaluation recurses, so this bounds the host's stack.
const MAX_DEPTH: usize = 32;

pub(crate) const NODE_TYPES: [&str; 8] =
    ["action", "selector", "fallback", "steps", "condition", "cooldown_gate", "custom", "silent"];
pub(crate) const TESTS: [&str; 6] =
    ["goal", "has", "is_true", "target_within", "health_at_most", "predicate"];

/// The root is node 0. Every other node has exactly one parent.
pub(crate) struct Tree {
    pub nodes: Vec<Node>,
    pub has_committed_steps: bool,
}

pub(crate) struct Node {
    pub kind: NodeKind,
    pub children: Vec<u16>,
    pub part: u8,
    parent: Option<u16>,
    place: String,
}

impl Node {
    pub fn commits(&self) -> bool {
        matches!(self.kind, NodeKind::Steps { commits: true })
    }
}

pub(crate) enum NodeKind {
    Action {
        action: u16,
        priority: Option<u32>,
        category: Option<Category>,
    },
    /// Where an add-on has removed a branch.
    Silent,
    Selector,
    Fallback,
    /// One that commits goes on to its end, whatever the conditions above it say.
    Steps {
        commits: bool,
    },
    Condition {
        test: Test,
        negate: bool,
    },
    Predicate {
        callback: Callback,
        negate: bool,
    },
    Custom(Callback),
}

/// A condition that the host tests by itself.
pub(crate) enum Test {
    Goal(u16),
    Has(Source),
    IsTrue(Source),
    TargetWithin(f64),
    HealthAtMost(f64),
}

pub(crate) fn parse_node(
    props: &mut Properties,
    place: String,
    goals: &[Name],
    actions: &[Name],
) -> Result<Node, String> {
    let node_type = props.text("type")?;
    let kind = match node_type {
        "action" => NodeKind::Action {
            action: index_of("action", props.text("action")?, actions)?,
            priority: props.optional_whole("priority", 0..=MAX_PRIORITY)?,
            category: props.choice(
                "category",
                &Category::NAMED.map(|(name, it)| (name, Some(it))),
                Some(None),
            )?,
        },
        "silent" => NodeKind::Silent,
        "selector" => NodeKind::Selector,
        "fallback" => NodeKind::Fallback,
        "steps" => NodeKind::Steps { commits: props.flag("commits", false)? },
        "condition" => parse_condition(props, &place, goals)?,
        "cooldown_gate" => {
            let cooldown = props.text("cooldown")?;
            check_name(cooldown)?;
            NodeKind::Condition { test: Test::Has(Source::cooldown(cooldown, props.keys)), negate: true }
        }
        "custom" => NodeKind::Custom(props.node_callback(Export::Nodes, place.clone())?),
        _ => return Err(unknown("node type", node_type, NODE_TYPES)),
    };
    let children = props.wholes("child")?;
    let (fits, wanted) = match kind {
        NodeKind::Action { .. } | NodeKind::Custom(_) | NodeKind::Silent => {
            (children.is_empty(), "no children")
        }
        NodeKind::Condition { .. } | NodeKind::Predicate { .. } => (children.len() == 1, "exactly one child"),
        _ => (!children.is_empty(), "at least one child"),
    };
    if !fits {
        return Err(format!("a node of type {node_type} takes {wanted}"));
    }
    let children = children.into_iter().map(|child| u16::try_from(child).map_err(|_| no_such_child(child)));
    Ok(Node { kind, children: children.collect::<Result<_, _>>()?, part: props.part(), parent: None, place })
}

fn no_such_child(child: u32) -> String {
    format!("its child {child} does not exist")
}

fn parse_condition(props: &mut Properties, place: &str, goals: &[Name]) -> Result<NodeKind, String> {
    let negate = props.flag("negate", false)?;
    let limit =
        |props: &mut Properties, most| props.optional_number("limit", 0.0..=most)?.ok_or(missing("limit"));
    let test = match props.text("test")? {
        "goal" => Test::Goal(index_of("goal", props.text("goal")?, goals)?),
        "has" => Test::Has(props.source("key", &[])?.ok_or(missing("key"))?),
        "is_true" => Test::IsTrue(props.source("key", &[ValueType::Bool])?.ok_or(missing("key"))?),
        "target_within" => Test::TargetWithin(limit(props, 1e9)?),
        "health_at_most" => Test::HealthAtMost(limit(props, 1.0)?),
        "predicate" => {
            let callback = props.node_callback(Export::Predicates, format!("the predicate of {place}"))?;
            return Ok(NodeKind::Predicate { callback, negate });
        }
        other => return Err(unknown("test", other, TESTS)),
    };
    Ok(NodeKind::Condition { test, negate })
}

impl Tree {
    /// Joins nodes to their parents, refusing anything that is not one tree.
    pub fn link(nodes: Vec<Node>) -> Result<Self, BrainError> {
        let mut tree = Self { has_committed_steps: nodes.iter().any(Node::commits), nodes };
        let mut waiting: Vec<u16> = if tree.nodes.is_empty() { vec![] } else { vec![0] };
        while let Some(index) = waiting.pop() {
            let refuse = |tree: &Self, cause: String| refuse(&tree.nodes[usize::from(index)].place, cause);
            if tree.lineage(index).count() > MAX_DEPTH {
                return Err(refuse(&tree, format!("the tree is more than {MAX_DEPTH} deep")));
            }
            for child in tree.nodes[usize::from(index)].children.clone() {
                if tree.lineage(index).any(|ancestor| ancestor == child) {
                    return Err(refuse(&tree, format!("its child {child} makes a cycle")));
                }
                match tree.nodes.get_mut(usize::from(child)) {
                    None => return Err(refuse(&tree, no_such_child(child.into()))),
                    Some(Node { parent: Some(_), .. }) => {
                        return Err(refuse(&tree, format!("its child {child} already has a parent")));
                    }
                    Some(node) => node.parent = Some(index),
                }
                waiting.push(child);
            }
        }
        match tree.nodes.iter().skip(1).find(|node| node.parent.is_none()) {
            Some(stray) => {
                Err(refuse(&stray.place, "the root does not lead to it: it is stray or in a cycle"))
            }
            None => Ok(tree),
        }
    }

    /// A node and its ancestors, up to the root.
    pub fn lineage(&self, node: u16) -> impl Iterator<Item = u16> {
        std::iter::successors(Some(node), |&node| self.nodes.get(usize::from(node))?.parent)
    }

    /// How many children a node has, if it is a `steps` node.
    pub fn step_count(&self, node: u16) -> Option<usize> {
        let node = self.nodes.get(usize::from(node))?;
        matches!(node.kind, NodeKind::Steps { .. }).then_some(node.children.len())
    }

    pub fn callbacks(&self) -> impl Iterator<Item = &Callback> {
        self.nodes.iter().filter_map(|node| match &node.kind {
            NodeKind::Predicate { callback, .. } | NodeKind::Custom(callback) => Some(callback),
            _ => None,
        })
    }
}
