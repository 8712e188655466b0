//! Builds a Rust project with cargo. Its main brain is the package's library. A package has only one of those, so each
//! other brain is what cargo calls an example.

use std::env;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Error, Result, ensure};
use cargo_metadata::Message;
use include_dir::include_dir;
use toml::{Table, Value};
use wit_component::ComponentEncoder;

use super::scaffold::WIT;
use super::tool::{self, Failed, Missing};
use super::{Language, Member, Profile, Project};
use crate::{brains, files};

pub(super) const RUST: Language = Language {
    name: "rust",
    first_step: None,
    ending: "rs",
    main: Some("lib"),
    sdk: &[
        ("sdk/src", &include_dir!("$CARGO_MANIFEST_DIR/../../guest-sdk/src")),
        ("sdk/macros/src", &include_dir!("$CARGO_MANIFEST_DIR/../../guest-sdk/macros/src")),
        WIT,
    ],
    sources: &["src", "sdk/src", "build.rs", MANIFEST],
    compile,
    declare,
    raise_limits: |_| {},
};

const MANIFEST: &str = "Cargo.toml";
const TARGET: &str = "wasm32-unknown-unknown";
const INSTALL_RUST: &str = if cfg!(windows) {
    "winget install Rustlang.Rustup"
} else {
    "curl --proto '=https' --tlsv1.2 -sSf https://sh.rustup.rs | sh"
};

fn compile(project: &Project, member: &Member, profile: Profile) -> Result<Vec<u8>> {
    let mut cargo = toolchain(project, "cargo");
    cargo.args(["build", "--target", TARGET, "--message-format=json-render-diagnostics", "--color=never"]);
    if member.is_main {
        cargo.arg("--lib");
    } else {
        let name = &member.name;
        ensure!(
            is_declared(project, member)?,
            "{MANIFEST}: the brain `{name}` needs this:{}",
            example(member).trim_end()
        );
        cargo.arg(format!("--example={name}"));
    }
    cargo.args((profile == Profile::Release).then_some("--release"));
    // `export_brain!` makes the build depend on this, so that it follows the source and not its dates.
    cargo.env("MOBWRIGHT_SOURCE_HASH", super::hash_of(project.files_for(member)).to_string());
    let report =
        tool::run(&mut cargo, INSTALL_RUST).map_err(|error| explain_missing_toolchain(project, error))?;

    // The brain is the last to be built, and only cargo knows where to.
    let modules = Message::parse_stream(&report[..]).flat_map(|message| match message {
        Ok(Message::CompilerArtifact(artifact)) => artifact.filenames,
        _ => Vec::new(),
    });
    let module = modules.filter(|file| file.extension() == Some("wasm")).last();
    let module = module.context(r#"Cargo.toml: a brain needs `crate-type = ["cdylib"]`"#)?;
    let module = files::read(module.as_std_path(), brains::MAX_FILE_BYTES)?;

    let export = b"mobwright:brain/manifest";
    ensure!(
        module.windows(export.len()).any(|bytes| bytes == export),
        "{}: it exports no brain; it needs a line like `export_brain!(brain);`",
        member.file
    );
    let component = ComponentEncoder::default().validate(true).module(&module).and_then(|mut it| it.encode());
    component.context("the compiled crate cannot be made a component")
}

fn example(Member { name, file, .. }: &Member) -> String {
    format!("\n[[example]]\nname = {name:?}\npath = {file:?}\ncrate-type = [\"cdylib\"]\ntest = true\n")
}

fn manifest(project: &Project) -> Result<Table> {
    let file = super::shown(&project.root.join(MANIFEST));
    files::read_text(&file, files::MIB)?.parse().with_context(|| file.display().to_string())
}

fn is_declared(project: &Project, member: &Member) -> Result<bool> {
    let manifest = manifest(project)?;
    let mut examples = manifest.get("example").and_then(Value::as_array).into_iter().flatten();
    Ok(examples.any(|example| example.get("name").and_then(Value::as_str) == Some(&member.name)))
}

fn declare(project: &Project, member: &Member) -> Result<()> {
    if is_declared(project, member)? {
        return Ok(());
    }
    let file = super::shown(&project.root.join(MANIFEST));
    files::write(&file, super::with_lines(&super::read_to_edit(&file)?, &example(member)).as_bytes())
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
        _ => match missing_linker(messages) {
            Some(linker) => {
                (format!("the linker `{linker}`"), how_to_install(linker, env::consts::OS).to_owned())
            }
            None => return error,
        },
    };
    Missing { part, remedy }.into()
}

/// The SDK's macros are compiled for this machine, so a brain needs its linker too.
fn missing_linker(messages: &str) -> Option<&str> {
    messages.lines().find_map(|line| line.strip_prefix("error: linker `")?.strip_suffix("` not found"))
}

fn how_to_install(linker: &str, system: &str) -> &'static str {
    match (linker, system) {
        ("link.exe", _) => {
            "winget install Microsoft.VisualStudio.2022.BuildTools --override \
             \"--passive --add Microsoft.VisualStudio.Workload.VCTools --includeRecommended\""
        }
        (_, "windows") => "rustup component add rust-mingw",
        (_, "macos") => "xcode-select --install",
        _ => "sudo apt install gcc (or your system's like)",
    }
}

fn is_folder(printed: &[u8]) -> bool {
    Path::new(String::from_utf8_lossy(printed).trim_end()).is_dir()
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_advice_for_a_missing_linker_suits_the_system() {
        for (linker, system, word) in
            [("link.exe", "windows", "BuildTools"), ("cc", "macos", "xcode-select"), ("cc", "linux", "apt")]
        {
            let messages = format!("   Compiling syn v2.0.0\nerror: linker `{linker}` not found\n  |\n");
            assert_eq!(super::missing_linker(&messages), Some(linker));
            assert!(super::how_to_install(linker, system).contains(word));
        }
    }
}
