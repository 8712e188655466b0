use mobwright_sdk::prelude::*;

fn brain() -> Brain {
    Brain::new("villager")
}

export_brain!(brain);
