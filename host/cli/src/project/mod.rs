//! A project: the folder of brains that `mobwright new` makes, and the other commands work in.

mod c;
mod js;
mod lua;
mod marker;
mod rust;
mod scaffold;
mod tool;
mod watch;

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Error, Result, anyhow, ensure};
use mobwright::Limits;
use mobwright::world::UnknownName;
use xxhash_rust::xxh3::Xxh3;

use crate::files;
use marker::MARKER;
pub(crate) use tool::{Failed, Missing};
pub(crate) use watch::{Change, Watch};

const SCENARIOS: &str = "scenarios";
const PARAMS: &str = "params";

pub(crate) const LANGUAGES: &[Language] = &[lua::LUA, rust::RUST, c::C, js::JS];

/// What differs between projects in different languages.
pub(crate) struct Language {
    /// Its name in `--lang` and `mobwright.toml`, and of its folder in `templates/`.
    pub(crate) name: &'static str,
    /// What to run once in a new project, and what that does.
    pub(crate) first_step: Option<(&'static str, &'static str)>,
    /// The extension of its source files.
    ending: &'static str,
    /// The file in `src/` of the brain that `name` stands for in `mobwright.toml`, less its ending, if the language's
    /// habit is not to use that name.
    main: Option<&'static str>,
    /// What a new project gets besides its template: each folder, from its root, with the files for it.
    sdk: &'static [(&'static str, &'static include_dir::Dir<'static>)],
    /// The files and folders that a build reads, from the project's root.
    sources: &'static [&'static str],
    /// Compiles one brain to a component.
    compile: fn(&Project, &Member, Profile) -> Result<Vec<u8>>,
    /// Tells the language's own tools of a brain that is being added.
    declare: fn(&Project, &Member) -> Result<()>,
    /// Raises the limits that its brains need raised, for `build` to try one under.
    raise_limits: fn(&mut Limits),
}

impl Language {
    pub(crate) fn named(name: &str) -> Result<&'static Self, UnknownName> {
        let known = LANGUAGES.iter().find(|language| language.name.eq_ignore_ascii_case(name));
        known.ok_or_else(|| UnknownName::new("language", name, LANGUAGES.iter().map(|it| it.name)))
    }
}

/// What a build is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Profile {
    /// Quick to build again.
    Dev,
    /// Small, and sparing of fuel.
    Release,
}

#[derive(Clone)]
pub(crate) struct Project {
    /// Absolute, with links followed.
    root: PathBuf,
    language: &'static Language,
    members: Vec<Member>,
}

/// One brain or add-on of a project.
#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Member {
    /// What scenarios call it.
    name: String,
    /// Where it starts, from the project's root.
    file: String,
    /// Whether it is the one that `name` stands for.
    is_main: bool,
}

impl Member {
    fn new(name: String, is_main: bool, language: &Language) -> Self {
        let file = format!("src/{}.{}", language.main.filter(|_| is_main).unwrap_or(&name), language.ending);
        Self { name, file, is_main }
    }

    /// Its name and its file, which no other brain may share. They are in lower case, as many file systems ignore case.
    fn claims(&self) -> [String; 2] {
        [self.name.to_lowercase(), self.file.to_lowercase()]
    }
}

impl Project {
    /// The project that the current folder is in.
    pub(crate) fn current() -> Result<Self> {
        let here = std::env::current_dir().context("cannot find the current folder")?;
        Self::around(&here)?.with_context(|| {
            format!(
                "{}: this is not a brain project: there is no {MARKER} here or in a folder above; \
                 make one with `mobwright new DIR`",
                here.display()
            )
        })
    }

    /// The project that a scenario is in, or else the one that the current folder is in.
    pub(crate) fn of_scenario(path: &Path) -> Result<Option<Self>> {
        Self::around(path)?.map_or_else(|| Self::around(Path::new(".")), |project| Ok(Some(project)))
    }

    /// The project that a file or folder is in, if any.
    pub(crate) fn around(path: &Path) -> Result<Option<Self>> {
        files::resolve(path).ancestors().find(|root| root.join(MARKER).is_file()).map(Self::open).transpose()
    }

    fn open(root: &Path) -> Result<Self> {
        let (language, members) = marker::read(&shown(&root.join(MARKER)))?;
        Ok(Self { root: root.to_owned(), language, members })
    }

    /// The same project, with the brains that it has now.
    pub(crate) fn reopen(&self) -> Result<Self> {
        Self::open(&self.root)
    }

    /// The file that lists its brains.
    pub(crate) fn marker(&self) -> PathBuf {
        self.root.join(MARKER)
    }

    /// What scenarios call its brains and add-ons.
    pub(crate) fn names(&self) -> impl Iterator<Item = &str> {
        self.members.iter().map(|member| member.name.as_str())
    }

    pub(crate) fn has(&self, name: &str) -> bool {
        self.names().any(|known| known == name)
    }

    pub(crate) fn member(&self, name: &str) -> Result<&Member> {
        let found = self.members.iter().find(|member| member.name == name);
        found.ok_or_else(|| {
            let unknown = UnknownName::new("brain", name, self.names());
            self.unlisted(name).unwrap_or_else(|| anyhow!("{MARKER}: {unknown}"))
        })
    }

    /// The error for a name that has a source file, and is not in the list.
    pub(crate) fn unlisted(&self, name: &str) -> Option<Error> {
        let Member { file, .. } = Member::new(name.to_owned(), false, self.language);
        let is_free = self.members.iter().all(|member| member.file != file);
        (is_free && marker::is_plain(name) && self.root.join(&file).is_file()).then(|| {
            anyhow!("{MARKER} does not list `{name}`; `mobwright add {name}` makes a brain of {file}")
        })
    }

    /// The file that a brain starts in.
    pub(crate) fn main_file(&self, name: &str) -> Option<PathBuf> {
        self.member(name).ok().map(|member| self.root.join(&member.file))
    }

    /// Where a brain's component is kept.
    pub(crate) fn component(&self, name: &str) -> PathBuf {
        shown(&self.root.join("target").join("brains").join(format!("{name}.wasm")))
    }

    /// The folder with a file of parameters for any brain. It need not exist.
    pub(crate) fn params(&self) -> PathBuf {
        shown(&self.root.join(PARAMS))
    }

    /// The files and folders that a build reads. Some may not exist.
    pub(crate) fn sources(&self) -> Vec<PathBuf> {
        self.language.sources.iter().map(|source| self.root.join(source)).collect()
    }

    /// The files in those folders, less the ones that other brains start in.
    fn files_for(&self, member: &Member) -> Vec<PathBuf> {
        let others = self.members.iter().filter(|other| *other != member);
        let others = BTreeSet::from_iter(others.map(|other| self.root.join(&other.file)));
        self.sources().iter().flat_map(|source| files_in(source)).filter(|it| !others.contains(it)).collect()
    }

    pub(crate) fn limits(&self) -> Limits {
        let mut limits = Limits::default();
        (self.language.raise_limits)(&mut limits);
        limits
    }

    /// Its scenarios in alphabetical order, of which there is at least one.
    pub(crate) fn scenarios(&self) -> Result<Vec<PathBuf>> {
        let folder = self.root.join(SCENARIOS);
        let mut scenarios = files_in(&folder);
        scenarios.retain(|file| files::has_extension(file, "toml"));
        ensure!(!scenarios.is_empty(), "{}: there are no .toml scenarios here", shown(&folder).display());
        Ok(scenarios.iter().map(|file| shown(file)).collect())
    }

    /// Runs the language's tools, whose messages go to standard error, and returns the component.
    pub(crate) fn compile(&self, name: &str, profile: Profile) -> Result<Vec<u8>> {
        (self.language.compile)(self, self.member(name)?, profile).map_err(|error| {
            match error.downcast::<Failed>() {
                Ok(failed) => Error::new(failed).context(format!("{name} did not build")),
                Err(other) => other,
            }
        })
    }

    /// Keeps a component. A game that watches the file never sees half of one, or the same one twice.
    pub(crate) fn store(&self, name: &str, component: &[u8]) -> Result<()> {
        let file = self.component(name);
        if fs::read(&file).is_ok_and(|old| old == component) {
            return Ok(());
        }
        fs::create_dir_all(file.parent().unwrap_or(&self.root))
            .with_context(|| files::cannot_write(&file))?;
        files::write(&file, component)
    }
}

/// The path from the current folder if it lies under that, since it will be in messages.
fn shown(path: &Path) -> PathBuf {
    let below = path.strip_prefix(files::resolve(Path::new("."))).unwrap_or(path);
    if below.as_os_str().is_empty() { ".".into() } else { below.to_owned() }
}

/// The text with more lines at its end, which end as its own do.
fn with_lines(text: &str, lines: &str) -> String {
    let lines = format!("{}{lines}", if text.ends_with('\n') { "" } else { "\n" });
    text.to_owned() + &if text.contains("\r\n") { lines.replace('\n', "\r\n") } else { lines }
}

/// A file's text exactly as it is, for writing it back.
fn read_to_edit(file: &Path) -> Result<String> {
    String::from_utf8(files::read(file, files::MIB)?)
        .with_context(|| format!("{}: cannot read it", file.display()))
}

/// A hash of the files' names and contents.
fn hash_of(files: impl IntoIterator<Item = PathBuf>) -> u64 {
    let mut hash = Xxh3::new();
    for file in files.into_iter().filter(|file| file.is_file()) {
        hash.update(file.as_os_str().as_encoded_bytes());
        hash.update(&fs::read(file).unwrap_or_default());
    }
    hash.digest()
}

/// Whether a file is hidden, or an editor's backup or lock.
fn is_hidden_or_backup(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    name.starts_with(['.', '#']) || name.ends_with('~')
}

/// The files in a folder and those below it, in order. Links to folders are not followed, as they may loop.
fn files_in(folder: &Path) -> Vec<PathBuf> {
    let mut found = Vec::new();
    for entry in folder.read_dir().into_iter().flatten().flatten() {
        match entry.path() {
            path if is_hidden_or_backup(&path) => {}
            path if entry.file_type().is_ok_and(|kind| kind.is_dir()) => found.extend(files_in(&path)),
            path => found.push(path),
        }
    }
    found.sort();
    found
}
