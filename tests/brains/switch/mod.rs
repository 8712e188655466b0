//! Branches of a tree that a test switches on from the blackboard.

use mobwright_sdk::prelude::*;

/// Runs `child` while the key named `switch` is true.
pub fn on<G: Goal>(switch: &'static str, child: impl Into<Node<G>>) -> Node<G> {
    provided(Test::is_true(Key::<bool>::new(switch)), child)
}
