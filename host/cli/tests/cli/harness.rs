//! A scratch folder to run the binary in, scenarios to put there, and ways to read what it prints.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Child, Command};

use serde_json::Value;
use tempfile::TempDir;

pub const BINARY: &str = env!("CARGO_BIN_EXE_mobwright");

/// A zombie that reaches a player after about 60 ticks.
pub const HUNT: &str = r#"ticks = 200
[world]
size = [24, 8, 24]
[[spawn]]
name = "z"
kind = "zombie"
brain = "zombie"
at = [4.5, 1, 4.5]
[[spawn]]
name = "p"
kind = "player"
at = [14.5, 1, 4.5]
health = 200
"#;

/// [`HUNT`], with another brain for the zombie.
pub fn hunt_with_brain(brain: &str) -> String {
    HUNT.replace("brain = \"zombie\"", &format!("brain = {brain:?}"))
}

/// Wandering zombies, where the seed decides everything.
pub const CROWD: &str = r#"seed = 5
ticks = 120
world = { size = [40, 8, 40] }
spawn = [
  { name = "z", kind = "zombie", brain = "zombie", count = 20 },
  { name = "p", kind = "player", count = 2, tick = 30 },
  { name = "late", kind = "zombie", brain = "zombie", count = 5, tick = 70 },
]
script = [
  { tick = 50, do = "swap", who = "z-3", brain = "coward" },
  { tick = 60, do = "damage", who = "z-4", amount = 2 },
]
"#;

/// The folder that `make brains` fills.
pub fn brains_dir() -> PathBuf {
    Path::new(BINARY).ancestors().nth(2).unwrap().join("brains")
}

/// The bytes of a brain that `make brains` has built.
pub fn built_brain(name: &str) -> Vec<u8> {
    let file = brains_dir().join(format!("{name}.wasm"));
    fs::read(&file).unwrap_or_else(|error| panic!("{}: {error}; run `make brains`", file.display()))
}

/// A file or folder of the checkout.
pub fn in_checkout(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(path)
}

/// The names of what a folder holds, sorted.
pub fn names_in(folder: &Path) -> Vec<String> {
    let entries = folder.read_dir().unwrap();
    let mut names: Vec<_> = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

pub struct Folder(TempDir);

impl Folder {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    /// A folder with this text in `s.toml`.
    pub fn with_scenario(text: &str) -> Self {
        let folder = Self::new();
        folder.write("s.toml", text);
        folder
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
    }

    /// Writes a shell script that can be run.
    #[cfg(unix)]
    pub fn write_script(&self, name: &str, commands: &str) {
        use std::os::unix::fs::PermissionsExt;

        self.write(name, format!("#!/bin/sh\n{commands}\n"));
        fs::set_permissions(self.path(name), PermissionsExt::from_mode(0o755)).unwrap();
    }

    /// Writes a copy of a file of the checkout.
    pub fn copy_in(&self, name: &str, source: &str) {
        self.write(name, fs::read(in_checkout(source)).unwrap());
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    pub fn text(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// Replaces the first `old` in a file, which must have one.
    #[track_caller]
    pub fn edit(&self, name: &str, old: &str, new: &str) {
        let text = self.text(name);
        assert_has(&text, &[old]);
        self.write(name, text.replacen(old, new, 1));
    }

    /// The number of the first line of a file that has these words.
    pub fn line_of(&self, name: &str, words: &str) -> usize {
        self.text(name).lines().position(|line| line.contains(words)).unwrap() + 1
    }

    pub fn listing(&self) -> Vec<String> {
        names_in(self.0.path())
    }

    /// The binary with these arguments, which are split at spaces.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(BINARY);
        // All tests share one cache of compiled brains, and leave the user's alone.
        command.env("XDG_CACHE_HOME", env!("CARGO_TARGET_TMPDIR"));
        command.current_dir(self.0.path()).args(arguments.split(' '));
        command
    }

    /// Runs the binary, and asserts its exit status.
    #[track_caller]
    pub fn exits(&self, status: i32, arguments: &str) -> Printed {
        finishes(&mut self.command(arguments), status)
    }

    /// Asserts that the binary refuses its input, with each of `words` in the message.
    #[track_caller]
    pub fn refuses(&self, arguments: &str, words: &[&str]) {
        let printed = self.exits(2, arguments);
        assert_eq!(printed.out, "");
        assert_has(&printed.err, words);
    }

    /// The events of `s.toml`.
    #[track_caller]
    pub fn events(&self) -> Vec<Value> {
        self.exits(0, "run s.toml --events -").events()
    }
}

/// Runs a command, and asserts its exit status.
#[track_caller]
pub fn finishes(command: &mut Command, status: i32) -> Printed {
    let output = command.output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    assert_eq!(output.status.code(), Some(status), "{command:?}\n{out}{err}");
    Printed { out, err }
}

/// A process that is killed when the test ends, if it has not ended before.
pub struct Running(pub Child);

impl Drop for Running {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

pub struct Printed {
    pub out: String,
    pub err: String,
}

impl Printed {
    pub fn events(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

#[track_caller]
pub fn assert_has(text: &str, words: &[&str]) {
    for word in words {
        assert!(text.contains(word), "{word:?} is not in:\n{text}");
    }
}

pub fn named<'a>(events: &'a [Value], name: &str) -> Vec<&'a Value> {
    events.iter().filter(|event| event["event"] == name).collect()
}

/// Printed events, less the last line, which is the `end` event.
pub fn without_end(events: &str) -> &str {
    &events[..events.trim_end().rfind('\n').map_or(0, |newline| newline + 1)]
}

/// The entities of the `end` event.
pub fn survivors(events: &[Value]) -> &[Value] {
    events.last().unwrap()["entities"].as_array().unwrap()
}

pub fn position(entity: &Value) -> [f64; 3] {
    serde_json::from_value(entity["at"].clone()).unwrap()
}
