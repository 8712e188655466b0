//! The command line: one module per command.

mod add;
mod build;
mod check;
mod completions;
mod demo;
mod dev;
mod event_stream;
mod inspect;
mod mishaps;
mod new;
mod options;
mod path;
mod picture;
mod replay;
mod rewindable;
mod run;
mod stats;
mod summary;
mod test;
mod why;
mod world;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

use self::options::{EngineArguments, PlayArguments, assignment};
use crate::console;

/// Runs game mobs whose brains are sandboxed WebAssembly components.
#[derive(Parser)]
#[command(name = "mobwright", version, after_help = EXIT_STATUS)]
struct CommandLine {
    #[command(subcommand)]
    command: Command,
}

const EXIT_STATUS: &str = "Exit status: 0 fine, 1 an expectation failed or a replay differs, 2 bad input.";

#[derive(Subcommand)]
enum Command {
    /// Play a demo: by default a hunt, and a brain swapped in mid-run
    Demo(demo::Arguments),
    /// Make a project with a small working brain and a scenario
    New(new::Arguments),
    /// Add a brain or an add-on to this project
    Add(add::Arguments),
    /// Compile this project's brains to components
    Build(build::Arguments),
    /// Play a scenario at game speed with the inspector, and swap in each brain that a save changes
    Dev(dev::Arguments),
    /// Play a scenario as fast as it goes, and tell what happened
    Run(run::Arguments),
    /// Play scenarios and judge their expectations
    Test(test::Arguments),
    /// Say what a mob of a scenario or a recording is doing on a tick, and why it does nothing else
    Why(why::Arguments),
    /// Play a recording again, and name the first decision that differs
    Replay(replay::Arguments),
    /// Print the length of the shortest path for each query on a Moving AI map
    Path(path::Arguments),
    /// Validate a brain and print its manifest
    Check(check::Arguments),
    /// Print the size and block counts of a Minecraft build or world, or a Moving AI map
    World(world::Arguments),
    /// Print a script that completes these commands in a shell
    Completions(completions::Arguments),
}

/// How a command ended.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Status {
    Fine = 0,
    Differs = 1,
    BadInput = 2,
}

/// Runs the `mobwright` command with the arguments of this process.
pub fn main() -> ExitCode {
    let command = CommandLine::parse().command;
    console::show_logs();
    let outcome = match command {
        Command::Demo(arguments) => arguments.execute(),
        Command::New(arguments) => arguments.execute(),
        Command::Add(arguments) => arguments.execute(),
        Command::Build(arguments) => arguments.execute(),
        Command::Dev(arguments) => arguments.execute(),
        Command::Run(arguments) => arguments.execute(),
        Command::Test(arguments) => arguments.execute(),
        Command::Why(arguments) => arguments.execute(),
        Command::Replay(arguments) => arguments.execute(),
        Command::Path(arguments) => arguments.execute(),
        Command::Check(arguments) => arguments.execute(),
        Command::World(arguments) => arguments.execute(),
        Command::Completions(arguments) => arguments.execute(),
    };
    let status = match outcome {
        Ok(status) => status,
        Err(error) if console::is_closed_pipe(&error) => Status::Fine,
        Err(error) => {
            console::report(&error);
            Status::BadInput
        }
    };
    ExitCode::from(status as u8)
}
