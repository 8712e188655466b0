//! The scaffold, built in each way that a Rust component can be. `make test-wasip2` and
//! `make test-cargo-component` run those that need more than the usual toolchain.

use std::io::ErrorKind;
use std::net::TcpListener;
use std::path::Path;
use std::process::Command;
use std::{env, fs};

use crate::authoring::{exits_in, with_toolchain};
use crate::harness::{Folder, assert_has, finishes};

/// A new project, under a name of its own because all share one build folder.
fn scaffold(name: &str) -> Folder {
    let folder = Folder::new();
    folder.exits(0, &format!("new {name}"));
    folder
}

/// Builds with cargo alone, and returns the log of the scaffold's scenario, which must pass.
fn passes(folder: &Folder, name: &str, arguments: &str, target: &str) -> String {
    let guest_cargo = env::var("GUEST_CARGO").unwrap_or_default();
    let mut cargo = Command::new(guest_cargo.split_whitespace().last().unwrap_or("cargo"));
    finishes(with_toolchain(&mut cargo).current_dir(folder.path(name)).args(arguments.split(' ')), 0);
    let built = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("projects/{target}/debug/{name}.wasm"));
    folder.write(&format!("built/{name}.wasm"), fs::read(built).unwrap());
    let printed = exits_in(folder, name, 0, "test --brains ../built");
    assert_has(&printed.out, &["meadow.toml", "expectations met"]);
    assert!(!folder.path(&format!("{name}/target/brains")).exists(), "it judged a build of its own");
    printed.err
}

/// The same, and then again with a hook that tries the standard library's clock, files, environment and sockets.
fn passes_and_is_sandboxed(name: &str, arguments: &str, target: &str, socket_error: &str) {
    let folder = scaffold(name);
    assert_eq!(passes(&folder, name, arguments, target), "");

    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    listener.set_nonblocking(true).unwrap();
    folder.write("secret", "text");
    let (secret, address) = (folder.path("secret"), listener.local_addr().unwrap());
    let hook = format!(
        r#".hook("escape", 1, |mob: &Mob<Aim>| if mob.tick() == 30 {{
            let start = std::time::Instant::now();
            std::thread::sleep(std::time::Duration::from_secs(1_000_000));
            println!("slept {{:?}} at {{:?}}", start.elapsed(), std::time::UNIX_EPOCH.elapsed());
            println!("read {{}}", std::fs::read({secret:?}).is_ok());
            println!("wrote {{}}", std::fs::write({secret:?}, "").is_ok());
            println!("variables {{}}", std::env::vars().count());
            println!("hashed {{}}", std::collections::HashSet::from([1, 2, 1]).len());
            eprintln!("connected {{:?}}", std::net::TcpStream::connect("{address}").map_err(|error| error.kind()));
        }}).planner("#
    );
    folder.edit(&format!("{name}/src/lib.rs"), ".planner(", &hook);
    let connected = format!("WARN connected Err({socket_error})");
    assert_has(
        &passes(&folder, name, arguments, target),
        &["INFO slept 0ns at Ok(1.5s)", "read false", "wrote false", "variables 0", "hashed 2", &connected],
    );
    assert_eq!(listener.accept().unwrap_err().kind(), ErrorKind::WouldBlock);
    assert_eq!(folder.read("secret"), b"text");
}

#[test]
#[ignore = "needs the target wasm32-wasip2"]
fn wasip2() {
    passes_and_is_sandboxed("by_wasip2", "build --target wasm32-wasip2", "wasm32-wasip2", "PermissionDenied");
}

#[test]
#[ignore = "needs cargo-component"]
fn cargo_component() {
    passes_and_is_sandboxed("by_adapter", "component build", "wasm32-wasip1", "Unsupported");
}

#[test]
#[ignore = "needs cargo-component"]
fn cargo_component_without_wasi() {
    let target = "wasm32-unknown-unknown";
    passes(&scaffold("by_component"), "by_component", &format!("component build --target {target}"), target);
}
