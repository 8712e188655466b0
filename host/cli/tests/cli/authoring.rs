//! What an author does in a project: runs commands that compile, and keeps `mobwright dev` open.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::Command;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;
use std::{env, io, thread};

use serde_json::json;

use crate::harness::{Folder, Printed, Running, finishes};
use crate::page::Page;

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

/// Runs the binary there, and asserts its exit status.
#[track_caller]
pub fn exits_in(folder: &Folder, inside: &str, status: i32, arguments: &str) -> Printed {
    finishes(&mut mobwright_in(folder, inside, arguments), status)
}

/// Long enough for a first build on a busy machine.
const PATIENCE: Duration = Duration::from_secs(900);

/// A running `mobwright dev`.
pub struct Dev {
    _process: Running,
    lines: Receiver<String>,
    seen: String,
    url: String,
}

impl Dev {
    pub fn start(folder: &Folder, inside: &str, arguments: &str) -> Self {
        let (output, terminal) = io::pipe().unwrap();
        let mut command = mobwright_in(folder, inside, arguments);
        let process = command.stdout(terminal.try_clone().unwrap()).stderr(terminal).spawn().unwrap();
        let (sender, lines) = mpsc::channel();
        thread::spawn(move || {
            BufReader::new(output).lines().try_for_each(|line| sender.send(line.ok()?).ok())
        });
        let mut dev = Self { _process: Running(process), lines, seen: String::new(), url: String::new() };
        dev.url = dev.until("Inspector: ").split_whitespace().last().unwrap().to_owned();
        dev
    }

    /// What it prints, up to the end of the next line that has these words.
    #[track_caller]
    pub fn until(&mut self, words: &str) -> String {
        let start = self.seen.len();
        while !self.seen[start..].contains(words) {
            let Ok(line) = self.lines.recv_timeout(PATIENCE) else {
                panic!("no {words:?} in:\n{}", self.seen)
            };
            self.seen.extend([&line, "\n"]);
        }
        self.seen[start..].to_owned()
    }

    /// How many times it has printed these words, as far as [`Self::until`] has read.
    pub fn count(&self, words: &str) -> usize {
        self.seen.matches(words).count()
    }

    #[track_caller]
    pub fn assert_count(&self, words: &str, count: usize) {
        assert_eq!(self.count(words), count, "{words:?} in:\n{}", self.seen);
    }

    /// All that the page is told.
    pub fn page(&self) -> String {
        Page::at(&self.url).order(json!({ "do": "state" })).to_string()
    }
}
