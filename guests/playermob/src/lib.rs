use mobwright_sdk::prelude::*;

fn brain() -> Brain {
    Brain::new("playermob")
}

export_brain!(brain);
