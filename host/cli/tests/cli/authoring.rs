//! What an author does in a project: edits files, and runs commands that compile.

use std::env;
use std::path::Path;
use std::process::Command;

use crate::harness::{Folder, assert_has};

/// Has cargo build in a folder that all tests share, with the toolchain that `make` uses for brains.
pub fn with_toolchain(command: &mut Command) -> &mut Command {
    command.env("CARGO_TARGET_DIR", Path::new(env!("CARGO_TARGET_TMPDIR")).join("projects"));
    for word in env::var("GUEST_CARGO").unwrap_or_default().split_whitespace().filter(|&word| word != "env") {
        let (name, value) = word.split_once('=').unwrap_or(("CARGO", word));
        command.env(name, value);
    }
    command
}

/// The binary, to be run in a folder of the scratch folder.
pub fn mobwright_in(folder: &Folder, inside: &str, arguments: &str) -> Command {
    let mut command = folder.command(arguments);
    with_toolchain(&mut command).current_dir(folder.path(inside));
    command
}

pub fn edit(folder: &Folder, file: &str, old: &str, new: &str) {
    let text = String::from_utf8(folder.read(file)).unwrap();
    assert_has(&text, &[old]);
    folder.write(file, text.replacen(old, new, 1));
}
