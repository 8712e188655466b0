//! Makes a component of a brain that is written in Lua. `guest-sdk/lua` has the interpreter's source.

use std::collections::{BTreeSet, VecDeque};
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use crate::sandbox::join;
use crate::types::{BrainError, printable};

const INTERPRETER: &[u8] = include_bytes!("interpreter.wasm");

/// Far more than a brain has. It bounds the search for them.
const MAX_MODULE_NAMES: usize = 1024;

/// The text of a brain or an add-on in Lua, and of the modules that it requires.
///
/// ```
/// use mobwright::{Engine, EngineConfig, Limits, LuaSource};
///
/// let source = LuaSource::new("drifter.lua", r#"
///     return { name = "drifter", actions = { wander = { radius = 6 } }, tree = "wander" }
/// "#);
/// let engine = Engine::new(&EngineConfig::default())?;
/// let brain = engine.prepare("drifter", &source.component()?, &Limits::default())?;
/// assert_eq!(brain.manifest().name(), "drifter");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct LuaSource {
    /// The brain's own is the first.
    modules: Vec<Module>,
    paths: Vec<PathBuf>,
    /// The name of each module that they require.
    required: BTreeSet<String>,
    /// Those that `next_required` has yet to give.
    unread: VecDeque<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Module {
    name: String,
    file: String,
    text: Vec<u8>,
}

impl LuaSource {
    /// A brain of one file. `file` is what messages call it.
    pub fn new(file: &str, text: impl AsRef<[u8]>) -> Self {
        let (modules, paths, required, unread) = Default::default();
        Self { modules, paths, required, unread }.with_module("", file, text)
    }

    /// The same with one more module, which `require(name)` finds.
    #[must_use]
    pub fn with_module(mut self, name: &str, file: &str, text: impl AsRef<[u8]>) -> Self {
        let text = tidy(text.as_ref());
        // The SDK is in the interpreter, and a file of that name has only its annotations.
        for other in required(&text).filter(|it| it.split(['.', '/']).next() != Some("mobwright")) {
            if self.required.len() <= MAX_MODULE_NAMES && self.required.insert(other.to_owned()) {
                self.unread.push_back(other.to_owned());
            }
        }
        self.modules.push(Module { name: name.to_owned(), file: file.to_owned(), text });
        self
    }

    /// The same, with messages giving each file as under this folder.
    #[must_use]
    #[doc(hidden)]
    pub fn in_folder(mut self, folder: &str) -> Self {
        self.modules.iter_mut().for_each(|module| module.file = format!("{folder}/{}", module.file));
        self
    }

    /// Whether a file's name ends in `.lua`.
    #[doc(hidden)]
    pub fn is_named_by(path: impl AsRef<Path>) -> bool {
        path.as_ref().extension().is_some_and(|ending| ending.eq_ignore_ascii_case("lua"))
    }

    /// Reads a brain's file, and each module that it or they require: `require("a.b")` is `a/b.lua` or `a/b/init.lua`
    /// in the brain's folder. One that is missing is an error only if that `require` is run.
    ///
    /// # Errors
    /// If a file cannot be read, or all together are over `max_bytes`.
    pub fn read(path: impl AsRef<Path>, max_bytes: u64) -> io::Result<Self> {
        let (path, mut room) = (path.as_ref(), max_bytes);
        let file = path.file_name().unwrap_or_default().to_string_lossy();
        let mut source = Self::new(&file, read_within(path, &mut room, max_bytes)?);
        source.paths.push(path.to_owned());
        while let Some((name, files)) = source.next_required()? {
            if let Some(file) = files.iter().find(|file| path.with_file_name(file).is_file()) {
                let text =
                    read_within(&path.with_file_name(file), &mut room, max_bytes).map_err(|cause| {
                        io::Error::new(cause.kind(), format!("its module {}: {cause}", printable(file, 512)))
                    })?;
                source = source.with_module(&name, file, text);
                source.paths.push(path.with_file_name(file));
            }
        }
        Ok(source)
    }

    /// For a game that reads files in its own way: the next module that the text so far requires, and the two files in
    /// the brain's folder that may hold it. Give the first that exists to [`Self::with_module`], and ask again.
    ///
    /// # Errors
    /// If it requires over 1,024 modules.
    pub fn next_required(&mut self) -> io::Result<Option<(String, [String; 2])>> {
        if self.required.len() > MAX_MODULE_NAMES {
            return Err(io::Error::other(format!("it requires over {MAX_MODULE_NAMES} modules")));
        }
        Ok(self.unread.pop_front().map(|name| {
            let files = [".lua", "/init.lua"].map(|ending| name.replace('.', "/") + ending);
            (name, files)
        }))
    }

    /// The files that [`Self::read`] read, the brain's own first.
    #[doc(hidden)]
    pub fn paths(&self) -> impl Iterator<Item = &Path> {
        self.paths.iter().map(PathBuf::as_path)
    }

    /// An ordinary component, for [`Engine::prepare`](crate::Engine::prepare), which is what finds any mistakes in the
    /// text. An engine compiles the interpreter once, however many Lua brains it prepares.
    ///
    /// # Errors
    /// If the text is too long for any component.
    pub fn component(&self) -> Result<Vec<u8>, BrainError> {
        // As `guest-sdk/lua/interpreter/modules.c` reads it.
        let mut files = Vec::new();
        for Module { name, file, text } in &self.modules {
            for part in [name.as_bytes(), file.as_bytes(), text] {
                files.extend((part.len() as u32).to_le_bytes());
                files.extend(part);
            }
        }
        let (found, limit) = (files.len() as u64, i32::MAX as u64);
        join(INTERPRETER, &files).ok_or(BrainError::TooBig { what: "its size in bytes", found, limit })
    }
}

fn read_within(path: &Path, room: &mut u64, max_bytes: u64) -> io::Result<Vec<u8>> {
    // Opening a pipe would block for ever.
    if !path.metadata()?.is_file() {
        return Err(io::Error::other("this is not a file"));
    }
    let mut text = Vec::new();
    let length = File::open(path)?.take(room.saturating_add(1)).read_to_end(&mut text)?;
    let too_long = || io::Error::other(format!("its text is over the limit of {max_bytes} bytes"));
    *room = room.checked_sub(length as u64).ok_or_else(too_long)?;
    Ok(text)
}

/// With no byte-order mark, `#!` line or CRLF, so that the component is the same however the file was saved.
fn tidy(text: &[u8]) -> Vec<u8> {
    let mut text = text.strip_prefix(b"\xef\xbb\xbf").unwrap_or(text);
    if text.starts_with(b"#") {
        text = &text[text.iter().position(|byte| b"\r\n".contains(byte)).unwrap_or(text.len())..];
    }
    tidy_ends(text)
}

fn tidy_ends(text: &[u8]) -> Vec<u8> {
    let is_kept = |&(at, _): &(usize, &u8)| !text[at..].starts_with(b"\r\n");
    text.iter().enumerate().filter(is_kept).map(|(_, &byte)| byte).collect()
}

/// The name after each `require`, even in a comment. None can lead out of the brain's folder.
fn required(text: &[u8]) -> impl Iterator<Item = &str> {
    (0..text.len()).filter_map(move |at| {
        let rest = text[at..].strip_prefix(b"require")?.trim_ascii_start();
        let rest = rest.strip_prefix(b"(").unwrap_or(rest).trim_ascii_start();
        let rest = [&b"\""[..], b"'", b"[["].iter().find_map(|quote| rest.strip_prefix(*quote))?;
        let end = rest.iter().take(256).position(|byte| b"\"']".contains(byte))?;
        let is_plain =
            |part: &str| !part.is_empty() && part.chars().all(|c| c.is_alphanumeric() || "_-".contains(c));
        str::from_utf8(&rest[..end]).ok().filter(|name| name.split(['.', '/']).all(is_plain))
    })
}

#[cfg(test)]
mod tests {
    use sha2::{Digest, Sha256};

    use super::*;

    #[test]
    fn the_interpreter_was_built_from_the_source_as_it_is_now() {
        let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
        let folders = ["guest-sdk/lua/interpreter", "guest-sdk/lua/mobwright"]
            .map(|it| root.join(it).read_dir().unwrap());
        let sources = folders.into_iter().flatten().map(|entry| entry.unwrap().path());
        let sources = sources.chain(["tools/lua/build", "tools/lua/compile_sdk.c"].map(|it| root.join(it)));
        let files = sources.map(|file| (tidy_ends(&std::fs::read(&file).unwrap()), file));
        for (bytes, file) in files.chain([(INTERPRETER.to_vec(), "interpreter.wasm".into())]) {
            let sum = format!("{:x}", Sha256::digest(bytes));
            assert!(
                include_str!("interpreter.sums").contains(&sum),
                "{} has changed; run `make lua`",
                file.display()
            );
        }
    }

    #[test]
    fn a_module_is_found_however_it_is_required_and_never_outside_the_folder() {
        let text =
            br#"require "a" require('b.c') require ( [[d/e]] ) require(f) require("../g") require("/h")
            require("c:i") require("j..k") require("")"#;
        assert_eq!(Vec::from_iter(required(text)), ["a", "b.c", "d/e"]);
    }
}
