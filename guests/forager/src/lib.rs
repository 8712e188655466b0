use mobwright_sdk::prelude::*;

fn brain() -> Brain {
    Brain::new("forager")
}

export_brain!(brain);
