//! Lists the public surface as lines, each a fact that a user may rely on. A release stores its lines, and a change
//! breaks that release when one of them is no longer true.

mod header;
mod java;
mod lua;
mod rust;
mod wit;

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::Parser;

type Facts = BTreeSet<String>;

const CRATES: [&str; 5] =
    ["mobwright", "mobwright_world", "mobwright_inspector", "mobwright_sdk", "bevy_mobwright"];

#[derive(Parser)]
#[command(about)]
struct Arguments {
    /// The folder of rustdoc's JSON, and of javap's listing as java.txt
    docs: PathBuf,
    /// The `surface` folder of each release
    releases: Vec<PathBuf>,
    /// Also write the lists to this folder, which must be new
    #[arg(long, value_name = "DIR")]
    store: Option<PathBuf>,
}

fn main() -> Result<()> {
    let Arguments { docs, releases, store } = Arguments::parse();
    let annotations = ["brain", "mob", "mobwright"]
        .map(|name| read(Path::new(&format!("guest-sdk/lua/editor/{name}.lua"))));
    let mut lists = vec![
        ("lua", lua::brain_facts(&annotations.into_iter().collect::<Result<String>>()?)),
        ("luanti", lua::luanti_facts(|file| read(&Path::new("host/luanti/mobwright").join(file)))?),
        ("java", java::facts(&read(&docs.join("java.txt"))?)),
        ("wit", wit::facts(&read(Path::new("wit/brain.wit"))?)),
        ("header", header::facts(&read(Path::new("host/capi/include/mobwright.h"))?)),
    ];
    for name in CRATES {
        lists.push((
            name,
            rust::facts(&docs.join(format!("{name}.json"))).with_context(|| format!("the crate {name}"))?,
        ));
    }
    ensure!(store.is_some() || !releases.is_empty(), "there is no release to compare with");
    for release in releases {
        check(&release, &lists)?;
    }
    if let Some(folder) = store {
        fs::create_dir(&folder).with_context(|| folder.display().to_string())?;
        for (name, facts) in &lists {
            fs::write(
                folder.join(format!("{name}.txt")),
                String::from_iter(facts.iter().flat_map(|it| [it, "\n"])),
            )?;
        }
    }
    Ok(())
}

fn check(release: &Path, lists: &[(&str, Facts)]) -> Result<()> {
    let (mut promised, mut broken) = (0, Vec::new());
    for file in release.read_dir().with_context(|| release.display().to_string())? {
        let file = file?.path();
        let list = lists.iter().find(|(name, _)| file.file_stem().is_some_and(|stem| stem == *name));
        for fact in read(&file)?.lines().inspect(|_| promised += 1) {
            if !list.is_some_and(|(_, facts)| facts.contains(fact)) {
                broken.push(format!("{}: {fact}", file.display()));
            }
        }
    }
    ensure!(broken.is_empty(), "these were promised, and are no longer so:\n{}", broken.join("\n"));
    println!("{}: all {promised} lines hold", release.display());
    Ok(())
}

fn read(file: &Path) -> Result<String> {
    fs::read_to_string(file).with_context(|| file.display().to_string())
}

fn pattern(source: &str) -> regex_lite::Regex {
    regex_lite::Regex::new(source).expect("the pattern is valid")
}

/// The text on one line, with no `//` comments.
fn bare(text: &str) -> String {
    let code = text.lines().map(|line| line.split_once("//").map_or(line, |(code, _)| code));
    code.flat_map(str::split_whitespace).collect::<Vec<_>>().join(" ")
}
