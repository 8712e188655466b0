//! An add-on for the zombie that names a branch that it does not have.

use mobwright_sdk::prelude::*;

fn add_on() -> Brain {
    Brain::add_on("misspelt", "zombie").remove("investigat")
}

export_brain!(add_on);
