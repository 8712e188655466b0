//! Builds a JavaScript project with jco, which puts it in a component together with QuickJS.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;
use std::process::Command;
use std::sync::{Mutex, PoisonError};
use std::{env, fs};

use anyhow::{Result, ensure};
use include_dir::include_dir;
use mobwright::Limits;

use super::scaffold::WIT;
use super::{Language, Member, Profile, Project, files_in, tool};
use crate::{brains, files};

pub(super) const JS: Language = Language {
    name: "js",
    first_step: Some(("npm install", "fetches jco, which builds it")),
    ending: "js",
    main: Some("brain"),
    sdk: &[("sdk", &include_dir!("$CARGO_MANIFEST_DIR/../../guest-sdk/js")), WIT],
    sources: &["src", "sdk"],
    compile,
    declare: |_, _| Ok(()),
    raise_limits,
};

const INSTALL: &str = "npm install (in the project's folder, with Node 20 or later)";

fn raise_limits(limits: &mut Limits) {
    limits.fuel_per_mob = 64_000_000;
}

/// jco never gives the same bytes twice. So that `dev` can tell which brains a save has changed, one whose modules are
/// as they were gets its last component again.
fn compile(project: &Project, member: &Member, _: Profile) -> Result<Vec<u8>> {
    static LAST: Mutex<BTreeMap<PathBuf, (u64, Vec<u8>)>> = Mutex::new(BTreeMap::new());
    let mut last = LAST.lock().unwrap_or_else(PoisonError::into_inner);
    let (main, hash) = (project.root.join(&member.file), || super::hash_of(modules(project, member)));
    let before = hash();
    if let Some((_, component)) = last.get(&main).filter(|(hash, _)| *hash == before) {
        return Ok(component.clone());
    }
    let component = run_jco(project, member)?;
    if hash() == before {
        last.insert(main, (before, component.clone()));
    }
    Ok(component)
}

/// The files that a brain may import, by any chain. A path in a comment counts too, which only costs a build.
fn modules(project: &Project, member: &Member) -> BTreeSet<PathBuf> {
    let mut others = Vec::from_iter(project.sources().iter().flat_map(|folder| files_in(folder)));
    let (mut found, mut unread) = (BTreeSet::new(), vec![project.root.join(&member.file)]);
    while let Some(file) = unread.pop() {
        let text = if file.is_file() { fs::read_to_string(&file).unwrap_or_default() } else { String::new() };
        unread.extend(others.extract_if(.., |other| {
            let stem = other.file_stem().unwrap_or_default().to_string_lossy();
            // A folder's name stands for its index, and no module names the WIT.
            stem == "index"
                || other.extension().is_some_and(|ending| ending == "wit")
                || [".", "\"", "'"].iter().any(|end| text.contains(&format!("/{stem}{end}")))
        }));
        found.insert(file);
    }
    found
}

fn run_jco(project: &Project, member: &Member) -> Result<Vec<u8>> {
    let main = super::shown(&project.root.join(&member.file));
    ensure!(
        files::read_text(&main, 16 * files::MIB)?.contains("sdk/component.js"),
        "{}: it exports no brain; it needs the line `export * from \"../sdk/component.js\";`",
        main.display()
    );
    let scratch = tempfile::tempdir()?;
    let component = scratch.path().join("brain.wasm");
    // As in an npm script, the jco of the project, or of a folder above it, goes before any other.
    let others = env::var_os("PATH").unwrap_or_default();
    let folders = project
        .root
        .ancestors()
        .map(|folder| folder.join("node_modules").join(".bin"))
        .chain(env::split_paths(&others));
    let mut jco = Command::new(if cfg!(windows) { "jco.cmd" } else { "jco" });
    jco.current_dir(&project.root).env("PATH", env::join_paths(folders)?);
    jco.args(["componentize", &member.file, "--cwd", ".", "--wit", "sdk/wit", "--world-name", "brain"]);
    jco.args(["--backend", "qjs", "--backend-qjs-disable-async", "--out"]).arg(&component);
    tool::run(&mut jco, INSTALL)?;
    files::read(&component, brains::MAX_FILE_BYTES)
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_manual_gives_the_limits_that_a_build_is_tried_under() {
        let mut limits = mobwright::Limits::default();
        super::raise_limits(&mut limits);
        let manual = include_str!("../../../../docs/languages.md").replace(['_', '\r'], "");
        assert!(manual.contains(&format!("fuelpermob = {}\n", limits.fuel_per_mob)));
    }
}
