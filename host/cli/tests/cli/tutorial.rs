//! Follows both parts of the tutorial as a reader would.

use std::process::Command;

use crate::authoring::{exits_in, with_toolchain};
use crate::harness::{Folder, assert_has, finishes, in_checkout};

#[test]
fn the_tutorial_in_lua_works_as_written() {
    let folder = follow("docs/tutorial.md");
    for name in ["ghoul", "lich", "possum"] {
        assert!(folder.path(&format!("ghoul/target/brains/{name}.wasm")).exists());
    }
}

#[test]
fn the_tutorial_in_rust_works_as_written() {
    assert!(follow("docs/tutorial-rust.md").path("greeter/scenarios/swap.toml").exists());
}

/// Runs each `sh` block, looks for each `text` block in the output before it, puts each `rust` block into the
/// source, and saves each `lua` or `toml` block under the name that comes just before it.
fn follow(page: &str) -> Folder {
    let page = std::fs::read_to_string(in_checkout(page)).unwrap();
    let pieces: Vec<_> = page.split("```").collect();
    let mut reader = Reader { folder: Folder::new(), here: ".".to_owned(), printed: String::new() };
    for [prose, block] in pieces.as_chunks().0 {
        let (language, text) = block.split_once('\n').unwrap();
        match language {
            "sh" => text.lines().for_each(|line| reader.type_in(line)),
            "text" => assert_has(&reader.printed, &[text]),
            "rust" => reader.put_in(text),
            "lua" | "toml" => reader.folder.write(&reader.file(prose.rsplit('`').nth(1).unwrap()), text),
            _ => assert_eq!(language, "console"),
        }
    }
    reader.folder
}

struct Reader {
    folder: Folder,
    here: String,
    printed: String,
}

impl Reader {
    fn file(&self, name: &str) -> String {
        format!("{}/{name}", self.here)
    }

    fn type_in(&mut self, line: &str) {
        match line.split_once(' ').unwrap() {
            ("cd", folder) => self.here = self.file(folder),
            ("cp", files) => {
                let (from, to) = files.split_once(' ').unwrap();
                self.folder.write(&self.file(to), self.folder.read(&self.file(from)));
            }
            ("cargo", "test") => {
                let mut cargo = Command::new(env!("CARGO"));
                with_toolchain(&mut cargo).env_remove("RUSTC").current_dir(self.folder.path(&self.here));
                assert_has(&finishes(cargo.arg("test"), 0).out, &["2 passed"]);
            }
            ("mobwright", arguments) => {
                self.printed = exits_in(&self.folder, &self.here, 0, arguments).out;
            }
            _ => panic!("cannot run {line}"),
        }
    }

    /// Puts a function in the place of the one of its name, or else adds the code. It must compile either way.
    fn put_in(&mut self, code: &str) {
        let file = self.file("src/lib.rs");
        let mut source = self.folder.text(&file);
        match source.find(code.lines().next().filter(|line| line.starts_with("fn ")).unwrap_or(code)) {
            Some(start) => {
                source.replace_range(start..start + source[start..].find("\n}\n").unwrap() + 3, code)
            }
            None => source.extend(["\n", code]),
        }
        self.folder.write(&file, source);
        self.type_in("mobwright build");
    }
}
