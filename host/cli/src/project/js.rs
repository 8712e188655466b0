//! Builds a JavaScript project with jco, which puts it in a component together with QuickJS.

use std::env;
use std::process::Command;

use anyhow::{Result, ensure};
use mobwright::Limits;

use super::{Language, Profile, Project, tool};
use crate::{brains, files};

pub(super) const JS: Language = Language {
    name: "js",
    first_step: Some(("npm install", "fetches jco, which builds it")),
    sources: &["src", "sdk"],
    compile,
    raise_limits,
};

const INSTALL: &str = "npm install (in the project's folder, with Node 20 or later)";

/// The same as in the scaffold's scenario.
fn raise_limits(limits: &mut Limits) {
    limits.fuel_per_mob = 64_000_000;
}

fn compile(project: &Project, _: Profile) -> Result<Vec<u8>> {
    let main = super::shown(&project.root.join("src/brain.js"));
    ensure!(
        files::read_text(&main, 16 * files::MIB)?.contains("sdk/component.js"),
        "{}: it exports no brain; it needs the line `export * from \"../sdk/component.js\";`",
        main.display()
    );
    let scratch = tempfile::tempdir()?;
    let component = scratch.path().join("brain.wasm");
    // The project's own jco goes before any other, as in an npm script.
    let others = env::var_os("PATH").unwrap_or_default();
    let folders = ["node_modules/.bin".into()].into_iter().chain(env::split_paths(&others));
    let mut jco = Command::new(if cfg!(windows) { "jco.cmd" } else { "jco" });
    jco.current_dir(&project.root).env("PATH", env::join_paths(folders)?);
    jco.args(["componentize", "src/brain.js", "--cwd", ".", "--wit", "sdk/wit", "--world-name", "brain"]);
    jco.args(["--backend", "qjs", "--backend-qjs-disable-async", "--out"]).arg(&component);
    tool::run(&mut jco, INSTALL)?;
    files::read(&component, brains::MAX_FILE_BYTES)
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_scaffold_and_the_manual_give_the_limits_that_a_build_is_tried_under() {
        let mut limits = mobwright::Limits::default();
        super::raise_limits(&mut limits);
        let scaffold = include_str!("../../templates/js/scenarios/meadow.toml.in");
        for text in [scaffold, include_str!("../../../../docs/languages.md")] {
            let wanted = format!("fuelpermob = {}\n", limits.fuel_per_mob);
            assert!(text.replace(['_', '\r'], "").contains(&wanted), "{text}");
        }
    }
}
