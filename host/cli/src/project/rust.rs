//! Builds a Rust project with cargo.

use std::path::Path;
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Error, Result, ensure};
use cargo_metadata::Message;
use wit_component::ComponentEncoder;
use xxhash_rust::xxh3::Xxh3;

use super::tool::{self, Failed, Missing};
use super::{Language, Profile, Project, files_in};
use crate::{brains, files};

pub(super) const RUST: Language = Language {
    name: "rust",
    first_step: None,
    sources: &["src", "sdk/src", "build.rs", "Cargo.toml"],
    compile,
    raise_limits: |_| {},
};

const TARGET: &str = "wasm32-unknown-unknown";
const INSTALL_RUST: &str = "curl --proto '=https' --tlsv1.2 -sSf https://sh.rustup.rs | sh";
const INSTALL_LINKER: &str = if cfg!(target_os = "macos") {
    "xcode-select --install"
} else {
    "sudo apt install gcc (or your system's like)"
};

fn compile(project: &Project, profile: Profile) -> Result<Vec<u8>> {
    let mut cargo = toolchain(project, "cargo");
    cargo.args(["build", "--lib", "--target", TARGET, "--message-format=json-render-diagnostics"]);
    cargo.arg("--color=never").args((profile == Profile::Release).then_some("--release"));
    cargo.env("MOBWRIGHT_SOURCE_HASH", source_hash(project).to_string());
    let report =
        tool::run(&mut cargo, INSTALL_RUST).map_err(|error| explain_missing_toolchain(project, error))?;

    // The project is the last to be built, and only cargo knows where to.
    let modules = Message::parse_stream(&report[..]).flat_map(|message| match message {
        Ok(Message::CompilerArtifact(artifact)) => artifact.filenames,
        _ => Vec::new(),
    });
    let module = modules.filter(|file| file.extension() == Some("wasm")).last();
    let module = module.context(r#"Cargo.toml: a brain needs `crate-type = ["cdylib"]` under [lib]"#)?;
    let module = files::read(module.as_std_path(), brains::MAX_FILE_BYTES)?;

    let export = b"mobwright:brain/manifest";
    ensure!(
        module.windows(export.len()).any(|bytes| bytes == export),
        "src/lib.rs: it exports no brain; it needs a line like `export_brain!(brain);`"
    );
    let component = ComponentEncoder::default().validate(true).module(&module).and_then(|mut it| it.encode());
    component.context("the compiled crate cannot be made a component")
}

/// `CARGO` and `RUSTC` choose the programs, as they do for cargo itself.
fn toolchain(project: &Project, program: &str) -> Command {
    let mut command = Command::new(env::var_os(program.to_uppercase()).unwrap_or_else(|| program.into()));
    command.current_dir(&project.root);
    command
}

/// Puts a missing part of the toolchain in the place of the errors that it caused.
fn explain_missing_toolchain(project: &Project, error: Error) -> Error {
    let Some(Failed { messages, .. }) = error.downcast_ref() else { return error };
    let libraries =
        toolchain(project, "rustc").args(["--print", "target-libdir", "--target", TARGET]).output();
    let (part, remedy) = match libraries {
        Ok(found) if found.status.success() && !is_folder(&found.stdout) => {
            (format!("Rust's {TARGET} target"), format!("rustup target add {TARGET}"))
        }
        _ if messages.contains("linker `cc` not found") => {
            ("the linker `cc`".to_owned(), INSTALL_LINKER.to_owned())
        }
        _ => return error,
    };
    Missing { part, remedy }.into()
}

fn is_folder(printed: &[u8]) -> bool {
    Path::new(String::from_utf8_lossy(printed).trim_end()).is_dir()
}

/// `export_brain!` makes the build depend on this, so that it follows the source and not its dates.
fn source_hash(project: &Project) -> u64 {
    let mut hash = Xxh3::new();
    for file in project.sources().iter().flat_map(|source| files_in(source)).filter(|file| file.is_file()) {
        hash.update(file.as_os_str().as_encoded_bytes());
        hash.update(&fs::read(file).unwrap_or_default());
    }
    hash.digest()
}
