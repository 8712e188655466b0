//! An add-on for the zombie that wants a branch that `meddler` wants too.

use mobwright_sdk::prelude::*;

fn add_on() -> Brain {
    Brain::add_on("rival", "zombie").replace_branch("wander", idle().named("sulk").priority(5))
}

export_brain!(add_on);
