//! Builds a C project. The bindings and the component are made here, so its author needs only clang.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Error, Result};
use include_dir::include_dir;
use wasi_preview1_component_adapter_provider::{
    WASI_SNAPSHOT_PREVIEW1_ADAPTER_NAME, WASI_SNAPSHOT_PREVIEW1_REACTOR_ADAPTER,
};
use wit_bindgen_core::Files;
use wit_bindgen_core::wit_parser::Resolve;
use wit_component::ComponentEncoder;

use super::scaffold::WIT;
use super::tool::{self, Failed, Missing};
use super::{Language, Member, Profile, Project};
use crate::{brains, files};

pub(super) const C: Language = Language {
    name: "c",
    first_step: None,
    ending: "c",
    main: Some("brain"),
    sdk: &[("sdk", &include_dir!("$CARGO_MANIFEST_DIR/../../guest-sdk/c")), WIT],
    sources: &["src", "sdk", FLAGS],
    compile,
    declare: |_, _| Ok(()),
    raise_limits: |_| {},
};

/// The project's own flags, which clangd and clang-tidy read too.
const FLAGS: &str = "compile_flags.txt";
const BINDINGS: &str = "target/bindings";

/// With the stack first in memory, an overflow traps instead of writing over the brain's statics.
const LINK_FLAGS: [&str; 3] = ["-mexec-model=reactor", "-Wl,--stack-first", "-Wl,--strip-debug"];

const INSTALL: &str = if cfg!(target_os = "linux") {
    "sudo apt install clang lld wasi-libc libclang-rt-dev-wasm32 \
     (elsewhere, unpack wasi-sdk and set WASI_SDK_PATH to its folder)"
} else {
    "wasi-sdk (unpack it, and set WASI_SDK_PATH to its folder)"
};

/// How clang complains of each part of itself that is not installed.
const PARTS: [(&str, &str); 5] = [
    ("No available targets are compatible", "a clang that compiles to WebAssembly"),
    ("'stdio.h' file not found", "wasi-libc"),
    ("crt1-reactor.o", "wasi-libc"),
    ("libclang_rt.builtins", "clang's runtime for wasm32"),
    ("Executable \"wasm-ld", "the linker `wasm-ld`"),
];

fn compile(project: &Project, member: &Member, profile: Profile) -> Result<Vec<u8>> {
    let bindings = write_bindings(&project.root).context("sdk/wit: cannot make the C bindings")?;
    let flags = files::read_text(&super::shown(&project.root.join(FLAGS)), files::MIB)?;
    let main = project.root.join(&member.file);
    let shared = project.files_for(member).into_iter();
    let shared = shared.filter(|file| file.extension().is_some_and(|ending| ending == "c") && *file != main);
    // A brain of release 0.1 may be in files of any name.
    let sources = (!member.is_main || main.exists()).then(|| main.clone()).into_iter().chain(shared);
    let module = tempfile::NamedTempFile::new_in(project.root.join(BINDINGS))?.into_temp_path();

    let sdk = env::var_os("WASI_SDK_PATH").filter(|folder| !folder.is_empty());
    let mut clang = Command::new(sdk.map_or("clang".into(), |folder| Path::new(&folder).join("bin/clang")));
    clang.current_dir(&project.root).arg(if profile == Profile::Release { "-O2" } else { "-O1" });
    clang.args(flags.lines().map(str::trim).filter(|flag| !flag.is_empty())).args(LINK_FLAGS);
    // Short paths, since they are in messages and in a failed assertion.
    clang.args(sources.map(|file| file.strip_prefix(&project.root).unwrap_or(&file).to_owned()));
    tool::run(clang.args(bindings).arg("-o").arg(&module), INSTALL).map_err(explain_missing_toolchain)?;

    let module = files::read(&module, brains::MAX_FILE_BYTES)?;
    wrap(&module).context("the compiled brain cannot be made a component")
}

/// Returns the files to compile and link, from the project's root.
fn write_bindings(root: &Path) -> Result<Vec<PathBuf>> {
    let (mut resolve, mut generated) = (Resolve::new(), Files::default());
    let (package, _) = resolve.push_dir(root.join("sdk/wit"))?;
    let world = resolve.select_world(&[package], Some("brain"))?;
    wit_bindgen_c::Opts::default().build().generate(&mut resolve, world, &mut generated)?;
    let folder = root.join(BINDINGS);
    fs::create_dir_all(&folder).with_context(|| files::cannot_write(&folder))?;
    generated.iter().try_for_each(|(name, contents)| files::write(&folder.join(name), contents))?;
    let inputs = generated.iter().filter(|(name, _)| !name.ends_with(".h"));
    Ok(inputs.map(|(name, _)| Path::new(BINDINGS).join(name)).collect())
}

/// wasi-libc speaks WASI 0.1, which the adapter turns into 0.2.
fn wrap(module: &[u8]) -> Result<Vec<u8>> {
    ComponentEncoder::default()
        .validate(true)
        .module(module)?
        .adapter(WASI_SNAPSHOT_PREVIEW1_ADAPTER_NAME, WASI_SNAPSHOT_PREVIEW1_REACTOR_ADAPTER)?
        .encode()
}

/// Puts a missing part of the toolchain in the place of the errors that it caused.
fn explain_missing_toolchain(error: Error) -> Error {
    let Some(Failed { messages, .. }) = error.downcast_ref() else { return error };
    match PARTS.into_iter().find(|(complaint, _)| messages.contains(complaint)) {
        Some((_, part)) => Missing { part: part.to_owned(), remedy: INSTALL.to_owned() }.into(),
        None => error,
    }
}
