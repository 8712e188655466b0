//! Wraps core modules that were compiled against the brain WIT as components.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::Parser;
use wit_component::ComponentEncoder;

#[derive(Parser)]
#[command(about)]
struct Arguments {
    /// The folder for the components, which keep their modules' file names
    #[arg(long)]
    out: PathBuf,
    /// Core modules
    #[arg(required = true)]
    modules: Vec<PathBuf>,
}

fn main() -> Result<()> {
    let Arguments { out, modules } = Arguments::parse();
    fs::create_dir_all(&out).with_context(|| out.display().to_string())?;
    modules.iter().try_for_each(|module| wrap(module, &out).with_context(|| module.display().to_string()))
}

fn wrap(module: &Path, out: &Path) -> Result<()> {
    let component = ComponentEncoder::default().validate(true).module(&fs::read(module)?)?.encode()?;
    let destination = out.join(module.file_name().context("not a file")?);
    // A running game may be watching the folder, so it must never see half a file.
    let partial = destination.with_extension("partial");
    fs::write(&partial, component)?;
    Ok(fs::rename(partial, destination)?)
}
