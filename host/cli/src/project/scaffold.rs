//! Writes a new project from the templates that are built into the program.

use std::path::Path;
use std::{fs, io};

use anyhow::{Context, Result, bail};
use heck::ToSnakeCase;
use include_dir::{Dir, DirEntry, include_dir};

use super::{Language, MARKER, Project};
use crate::files;

/// A folder for each language. A file that ends in `.in` loses that ending, and has `{{name}}` and
/// `{{version}}` filled in. The SDK and the WIT are links, so there is no copy to keep in step.
static TEMPLATES: Dir = include_dir!("$CARGO_MANIFEST_DIR/templates");

const MAX_NAME_BYTES: usize = 48;

/// What cargo, rustc or Windows would not take as a crate's name, besides the crates that it depends on.
const RESERVED: &str = "abstract alloc as async await become box break build const continue core crate deps do dyn \
    else enum examples extern false final fn for gen if impl in incremental let loop macro match mod move mut \
    override priv proc_macro pub ref return self static std struct super test trait true try type typeof unsafe \
    unsized use virtual where while yield aux con nul prn";

impl Project {
    /// Makes a project in a folder that is empty or does not exist.
    pub(crate) fn create(folder: &Path, language: &'static Language) -> Result<Self> {
        let cannot_make = || format!("{}: cannot make a project here", folder.display());
        match folder.read_dir().map(|mut entries| entries.find(is_in_the_way)) {
            Ok(Some(_)) => bail!(
                "{}: this folder has files in it, and they are left as they are; name a new or empty folder",
                folder.display()
            ),
            Err(cause) if cause.kind() != io::ErrorKind::NotFound => {
                return Err(cause).with_context(cannot_make);
            }
            _ => fs::create_dir_all(folder).with_context(cannot_make)?,
        }
        let root = files::resolve(folder);
        // A path such as `missing/..` leads to its folder only now.
        if root.read_dir().with_context(cannot_make)?.any(|entry| is_in_the_way(&entry)) {
            return Self::create(&root, language);
        }
        let name = name_for(&root.file_name().unwrap_or_default().to_string_lossy());
        let project = Self { root, name, language };
        let template = TEMPLATES.get_dir(language.name).expect("each language has a template");
        project.write(template, &project.root)?;
        let marker = format!(
            "# What scenarios call this brain, and the name of its component.\nname = {:?}\nlanguage = {:?}\n",
            project.name, language.name
        );
        create_file(&project.root.join(MARKER), marker.as_bytes())?;
        Ok(project)
    }

    fn write(&self, template: &Dir, folder: &Path) -> Result<()> {
        fs::create_dir_all(folder).with_context(|| files::cannot_write(folder))?;
        for entry in template.entries() {
            let path = folder.join(entry.path().file_name().unwrap_or_default());
            match entry {
                DirEntry::Dir(inner) => self.write(inner, &path)?,
                DirEntry::File(file) if path.extension().is_some_and(|ending| ending == "in") => {
                    let text = String::from_utf8_lossy(file.contents())
                        .replace("{{name}}", &self.name)
                        .replace("{{version}}", env!("CARGO_PKG_VERSION"));
                    create_file(&path.with_extension(""), text.as_bytes())?;
                }
                DirEntry::File(file) => create_file(&path, file.contents())?,
            }
        }
        Ok(())
    }
}

/// A folder that holds only a new repository counts as empty.
fn is_in_the_way(entry: &io::Result<fs::DirEntry>) -> bool {
    !entry.as_ref().is_ok_and(|entry| entry.file_name() == ".git")
}

fn create_file(path: &Path, bytes: &[u8]) -> Result<()> {
    let written = fs::File::create_new(path).and_then(|mut file| io::Write::write_all(&mut file, bytes));
    written.with_context(|| files::cannot_write(path))
}

/// The nearest thing to a folder's name that suits a brain, a file and a crate.
fn name_for(folder: &str) -> String {
    let mut name = deunicode::deunicode(folder).to_snake_case();
    name.truncate(MAX_NAME_BYTES);
    let name = name.trim_end_matches('_');
    let is_taken = RESERVED.split_whitespace().any(|word| word == name) || is_a_dependency(name);
    match name.chars().next() {
        None => "brain".to_owned(),
        Some(first) if first.is_ascii_digit() || is_taken => format!("brain_{name}"),
        Some(_) => name.to_owned(),
    }
}

fn is_a_dependency(name: &str) -> bool {
    let lock = TEMPLATES.get_file("rust/Cargo.lock.in").and_then(|file| file.contents_utf8());
    lock.is_some_and(|lock| lock.replace('-', "_").contains(&format!("name = \"{name}\"")))
}

#[cfg(test)]
mod tests {
    #[test]
    fn any_folder_gives_a_name_that_cargo_takes() {
        for (folder, name) in [
            ("lurker", "lurker"),
            ("zombie", "zombie"),
            ("My CaveTroll-2", "my_cave_troll_2"),
            ("Bête noire", "bete_noire"),
            ("Be\u{302}te", "bete"),
            ("волк", "volk"),
            ("3d", "brain_3d"),
            ("Loop", "brain_loop"),
            ("test", "brain_test"),
            ("serde", "brain_serde"),
            ("mobwright-sdk", "brain_mobwright_sdk"),
            ("\"{{..}}\"", "brain"),
            (&"a".repeat(200), &"a".repeat(48)),
        ] {
            assert_eq!(super::name_for(folder), name, "{folder}");
        }
    }
}
